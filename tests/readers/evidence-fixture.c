#include "readers/evidence-fixture.h"

#include "log/log-fixture.h"
#include "readers/blg/blg-fixture.h"
#include "support/options.h"
#include "support/reading.h"

#include <math.h>

PsInput *ps_test_evidence_input(const char *name, const void *data, gssize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size >= 0 ? (gsize)size : strlen(data));
    PsInput *input = ps_input_new_for_bytes(name, bytes);

    g_test_queue_destroy((GDestroyNotify)ps_input_unref, input);
    return input;
}

PsInput *ps_test_evidence_encode(const char *text, const char *encoding)
{
    gsize size;
    g_autofree char *encoded = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);

    g_assert_nonnull(encoded);
    return ps_test_evidence_input("a.txt", encoded, (gssize)size);
}

PsEvidence *ps_test_read_evidence(PsInput *const *inputs, const PsEvidenceOptions *options,
                                  GError **error)
{
    g_autoptr(GPtrArray) array = g_ptr_array_new();
    g_autoptr(GError) unexpected = NULL;

    while (*inputs != NULL)
        g_ptr_array_add(array, *inputs++);

    PsEvidence *evidence =
        ps_test_read_evidence_inputs(array, options != NULL ? options : &PS_EVIDENCE_OPTIONS_INIT,
                                     NULL, error != NULL ? error : &unexpected);
    g_assert_no_error(unexpected);
    if (evidence != NULL)
        g_test_queue_destroy((GDestroyNotify)ps_evidence_unref, evidence);
    return evidence;
}

PsEvidence *ps_test_read_evidence_text(const char *text, const PsEvidenceOptions *options)
{
    return ps_test_read_evidence((PsInput *[]){ps_test_evidence_input("a.txt", text, -1), NULL},
                                 options, NULL);
}

PsLog *ps_test_counter_log(const char *const *computers, const char *begin, const char *end,
                           int utc_offset_minutes, gboolean offset_is_known)
{
    g_autoptr(PsClock) clock = ps_clock_new(utc_offset_minutes, offset_is_known);
    PsTime times[] = {ps_clock_from_wall(clock, ps_test_wall(begin), FALSE),
                      ps_clock_from_wall(clock, ps_test_wall(end), FALSE)};
    g_autoptr(PsAxis) axis = ps_axis_new(times, 2);
    PsLog *log = ps_log_new(clock);

    for (; *computers != NULL; computers++) {
        g_autoptr(PsCounterPath) path =
            ps_counter_path_new(*computers, "Memory", NULL, "Pages/sec");
        g_autoptr(PsSeries) series = ps_series_new(path, axis, 0, (double[]){0, 0}, 2);

        ps_log_add_series(log, series);
    }
    g_test_queue_destroy((GDestroyNotify)ps_log_unref, log);
    return log;
}

const char *ps_test_evidence_series(const PsEvidence *evidence, const char *path)
{
    g_autoptr(PsLog) log = ps_log_new(evidence->clock);

    for (guint i = 0; i < evidence->series->len; i++)
        ps_log_add_series(log, evidence->series->pdata[i]);
    return ps_test_describe_column(log, path);
}

const PsTable *ps_test_evidence_find_table(const PsEvidence *evidence, const char *key)
{
    for (guint i = 0; i < evidence->tables->len; i++) {
        if (strcmp(((const PsTable *)evidence->tables->pdata[i])->key, key) == 0)
            return evidence->tables->pdata[i];
    }
    return NULL;
}

const char *ps_test_evidence_table(const PsEvidence *evidence, const char *key)
{
    const PsTable *table = ps_test_evidence_find_table(evidence, key);
    GString *text = g_string_new(NULL);

    for (guint row = 0; table != NULL && row < table->row_count; row++) {
        for (guint column = 0; column < table->column_count; column++) {
            g_autofree char *shown = ps_table_format_cell(table, row, column, evidence->clock);
            PsColumnType type = table->columns[column].type;
            char number[G_ASCII_DTOSTR_BUF_SIZE];

            if (*shown != '\0' && (type == PS_COLUMN_NUMBER || type == PS_COLUMN_COUNT))
                g_string_append(text,
                                g_ascii_formatd(number, sizeof number, "%.10g",
                                                ps_table_get_cell(table, row, column).number));
            else
                g_string_append(text, shown);
            g_string_append_c(text, column + 1 < table->column_count ? '|' : '\n');
        }
    }
    return ps_test_keep_string(text);
}

const char *ps_test_evidence_dump(const PsEvidence *evidence)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < evidence->tables->len; i++)
        g_string_append(
            text, ps_test_evidence_table(evidence, ((PsTable *)evidence->tables->pdata[i])->key));
    for (guint i = 0; i < evidence->markers->len; i++) {
        const PsMarker *marker = evidence->markers->pdata[i];
        g_autofree char *time = ps_clock_format(evidence->clock, marker->time, PS_TIME_OF_DAY);

        g_string_append_printf(text, "%s %s %s/%u x%zu %s\n", time, marker->computer,
                               marker->provider, marker->id, marker->count, marker->resource);
    }
    for (guint i = 0; i < evidence->series->len; i++) {
        const char *path = ps_series_get_path(evidence->series->pdata[i])->text;

        g_string_append_printf(text, "%s=%s\n", path, ps_test_evidence_series(evidence, path));
    }
    return ps_test_keep_string(text);
}

const char *ps_test_evidence_notes(const PsEvidence *evidence)
{
    return ps_test_describe_notes(evidence->notes);
}

void ps_test_print_peak_memory(void)
{
    g_autofree char *status = NULL;
    const char *peak = g_file_get_contents("/proc/self/status", &status, NULL, NULL)
                           ? strstr(status, "VmHWM:")
                           : NULL;

    if (peak != NULL)
        g_print("Peak memory  %6.0f MiB\n", g_ascii_strtod(peak + 6, NULL) / 1024);
}
