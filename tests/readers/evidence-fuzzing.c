#include "readers/evidence-fuzzing.h"

#include "support/options.h"
#include "support/reading.h"

void ps_fuzz_evidence(PsEvidenceKind kind, const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(PsInput) input = ps_input_new_for_bytes("fuzz", bytes);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    const PsReader *reader = ps_reader_find(input);
    g_auto(PsPeek) peek = PS_PEEK_INIT;

    if (reader == NULL || reader->kind != kind)
        return;
    if (reader->peek != NULL)
        reader->peek(input, &PS_READ_OPTIONS_INIT, &peek);
    options.list_records = size / 8 % 2;
    options.include_private = size % 2;
    options.date_order = size / 2 % 4;
    g_ptr_array_add(inputs, input);

    g_autoptr(PsEvidence) evidence = ps_test_read_evidence_inputs(inputs, &options, NULL, NULL);
    const PsRecordList *list = evidence != NULL ? evidence->records : NULL;
    for (guint row = 0; list != NULL && row < ps_record_list_get_count(list); row++) {
        g_autoptr(GArray) fields = ps_record_list_get_fields(list, row);

        g_assert(g_utf8_validate(ps_record_list_get(list, row).text, -1, NULL));
        for (guint i = 0; i < fields->len; i++)
            g_assert(g_utf8_validate(g_array_index(fields, PsRecordField, i).value, -1, NULL));
    }
    for (guint i = 0; evidence != NULL && i < evidence->tables->len; i++) {
        const PsTable *table = evidence->tables->pdata[i];

        for (guint cell = 0; cell < table->row_count * table->column_count; cell++) {
            g_autofree char *text = ps_table_format_cell(
                table, cell / table->column_count, cell % table->column_count, evidence->clock);

            g_assert(g_utf8_validate(text, -1, NULL));
        }
    }
}
