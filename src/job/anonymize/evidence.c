/* Copies evidence member by member. What is not named here is not copied, or is free text. */
#include "job/anonymize/private.h"
#include "threshold/pattern.h"

typedef enum {
    FIELD_FREE,
    FIELD_SAFE,
    FIELD_COMPUTER,
    FIELD_USER,
    FIELD_PROVIDER,
} Field;

/* The columns that are not free text. Safe ones hold the names of programs and their code, the
 * vocabulary of Windows, or our own words. */
static const struct {
    const char *tables;
    const char *columns[16];
    Field field;
} fields[] = {
    {"*", {"computer", "client"}, FIELD_COMPUTER},
    {"*", {"user"}, FIELD_USER},
    {"*", {"provider"}, FIELD_PROVIDER},
    {"notable-events", {"id", "meaning"}, FIELD_SAFE},
    {"errors-and-warnings", {"id"}, FIELD_SAFE},
    {"status-codes", {"status"}, FIELD_SAFE},
    {"slowest-requests", {"status"}, FIELD_SAFE},
    {"rejections", {"reason"}, FIELD_SAFE},
    {"procmon-*",
     {"process", "parent", "class", "operation", "result", "library", "third_party", "base", "mode",
      "location", "company", "exit_status"},
     FIELD_SAFE},
    {"trace-*",
     {"process", "parent", "program", "module", "driver", "function", "operation", "exit_status",
      "xperf_flags", "generation", "reason", "waker", "type", "timeline"},
     FIELD_SAFE},
};

static Field find_field(const PsTable *table, const PsColumn *column)
{
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (g_strv_contains(fields[i].columns, column->key) &&
            ps_wildcard_matches(fields[i].tables, table->key))
            return fields[i].field;
    }
    return FIELD_FREE;
}

static char *copy_field(const PsAnonymizer *self, Field field, const char *text)
{
    if (text == NULL || field == FIELD_SAFE)
        return g_strdup(text);
    switch (field) {
    case FIELD_COMPUTER:
        return ps_anonymize_computer(self, text);
    case FIELD_USER:
        return ps_anonymizer_get_alias(self, PS_ALIAS_USER, text);
    case FIELD_PROVIDER:
        return ps_anonymize_provider(self, text);
    default:
        return ps_anonymize_text(self, text, PS_ANONYMIZE_FREE_TEXT);
    }
}

static PsTable *copy_table(const PsTable *table, gpointer data)
{
    PsTable *copy = ps_table_new(table->key, table->title, table->description, table->columns,
                                 table->column_count);
    g_autofree PsCell *cells = g_new(PsCell, table->column_count);
    g_autofree Field *kinds = g_new(Field, table->column_count);

    memcpy(copy->by, table->by, sizeof copy->by);
    copy->computer = copy_field(data, FIELD_COMPUTER, table->computer);
    copy->range = table->range;
    copy->left_out = table->left_out;
    for (guint column = 0; column < table->column_count; column++)
        kinds[column] = find_field(table, &table->columns[column]);
    for (guint row = 0; row < table->row_count; row++) {
        g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

        for (guint column = 0; column < table->column_count; column++) {
            cells[column] = ps_table_get_cell(table, row, column);
            if (table->columns[column].type != PS_COLUMN_TEXT)
                continue;
            g_ptr_array_add(texts, copy_field(data, kinds[column], cells[column].text));
            cells[column].text = texts->pdata[texts->len - 1];
        }
        ps_table_add_row(copy, cells);
    }
    return copy;
}

static PsEvidenceFile *copy_file(const PsAnonymizer *self, const PsEvidenceFile *file)
{
    PsEvidenceFile copy = {
        .name = ps_anonymize_file(self, file->name),
        .kind = file->kind,
        .format = file->format,
        .description = file->description,
        .computer = copy_field(self, FIELD_COMPUTER, file->computer),
        .range = file->range,
        .records = file->records,
        .skipped = file->skipped,
    };

    return g_memdup2(&copy, sizeof copy);
}

static void copy_markers(const PsAnonymizer *self, const GPtrArray *markers, GPtrArray *copies)
{
    for (guint i = 0; i < markers->len; i++) {
        const PsMarker *marker = markers->pdata[i];
        gboolean is_safe =
            marker->detail_kind == PS_DETAIL_PROGRAM || marker->detail_kind == PS_DETAIL_COMPLAINT;
        PsMarker copy = {
            .time = marker->time,
            .count = marker->count,
            .computer = copy_field(self, FIELD_COMPUTER, marker->computer),
            .provider = copy_field(self, FIELD_PROVIDER, marker->provider),
            .id = marker->id,
            .level = marker->level,
            .resource = marker->resource,
            .meaning = copy_field(self, FIELD_SAFE, marker->meaning),
            .detail = copy_field(self, is_safe ? FIELD_SAFE : FIELD_FREE, marker->detail),
            .detail_kind = marker->detail_kind,
        };

        g_ptr_array_add(copies, g_memdup2(&copy, sizeof copy));
    }
}

static PsHotUrl copy_hot_url(const PsAnonymizer *self, const PsHotUrl *hot)
{
    return (PsHotUrl){
        .range = hot->range,
        .trouble = hot->trouble,
        .computer = copy_field(self, FIELD_COMPUTER, hot->computer),
        .site = copy_field(self, FIELD_FREE, hot->site),
        .url = copy_field(self, FIELD_FREE, hot->url),
        .count = hot->count,
        .total = hot->total,
    };
}

static void mark_subject_cb(const PsTraceEvent *event, gpointer names_code)
{
    ((gboolean *)names_code)[event->operation] = TRUE;
    ((gboolean *)names_code)[event->subject] = TRUE;
}

/* A trace keeps all its texts in one list. Those that name code are safe. One without any sign of a
 * path or an argument may be ours, such as the name of an operation. */
static PsTrace *copy_trace(const PsAnonymizer *self, PsTrace *trace)
{
    g_autofree gboolean *names_code = g_new0(gboolean, trace->texts->len);
    g_autofree char *name = ps_anonymize_file(self, trace->name);
    g_autofree char *computer = copy_field(self, FIELD_COMPUTER, trace->computer);
    GPtrArray *texts = g_ptr_array_new_full(trace->texts->len, g_free);

    for (guint i = 0; i < trace->processes->len; i++)
        names_code[ps_trace_get_process(trace, i)->name] = TRUE;
    for (guint i = 0; i < trace->modules->len; i++)
        names_code[ps_trace_get_module(trace, i)->name] = TRUE;
    for (guint i = 0; i < trace->frames->len; i++)
        names_code[g_array_index(trace->frames, PsTraceFrame, i).function] = TRUE;
    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        if (ps_activity_get_info(activity)->subject_is_safe)
            ps_trace_foreach(trace, activity, PS_RANGE_ALL, mark_subject_cb, names_code, NULL,
                             NULL);
    }
    for (guint i = 0; i < trace->texts->len; i++) {
        const char *text = ps_trace_get_text(trace, i);
        PsAnonymizeMode kind =
            strpbrk(text, "\\/:.-=@") == NULL ? PS_ANONYMIZE_SENTENCE : PS_ANONYMIZE_FREE_TEXT;

        g_ptr_array_add(texts,
                        names_code[i] ? g_strdup(text) : ps_anonymize_text(self, text, kind));
    }
    return ps_trace_new_renamed(trace, name, computer, texts);
}

void ps_anonymizer_add_evidence(PsAnonymizer *self, const PsEvidence *evidence)
{
    g_return_if_fail(self != NULL && evidence != NULL);

    for (guint i = 0; i < evidence->files->len; i++) {
        const PsEvidenceFile *file = evidence->files->pdata[i];

        ps_anonymizer_add(self, PS_ALIAS_HOST, file->computer);
        ps_anonymizer_add(self, PS_ALIAS_FILE, file->name);
    }
    for (guint i = 0; i < evidence->markers->len; i++) {
        const PsMarker *marker = evidence->markers->pdata[i];
        const char *dollar = strchr(marker->provider, '$');

        ps_anonymizer_add(self, PS_ALIAS_HOST, marker->computer);
        if (dollar != NULL)
            ps_anonymizer_add(self, PS_ALIAS_SITE, dollar + 1);
        if (marker->detail != NULL && marker->detail_kind == PS_DETAIL_POOL)
            ps_anonymizer_add(self, PS_ALIAS_SITE, marker->detail);
    }
}

static char *rename_computer(const char *name, gpointer data)
{
    return ps_anonymize_computer(data, name);
}

PsEvidence *ps_anonymize_evidence(PsAnonymizer *self, PsEvidence *evidence)
{
    g_return_val_if_fail(self != NULL && evidence != NULL, NULL);

    PsEvidence *copy = ps_evidence_new_filtered(evidence, copy_table, ps_anonymizer_ref(self),
                                                (GDestroyNotify)ps_anonymizer_free);
    for (guint i = 0; i < evidence->files->len; i++)
        g_ptr_array_add(copy->files, copy_file(self, evidence->files->pdata[i]));
    copy_markers(self, evidence->markers, copy->markers);
    copy_markers(self, evidence->errors, copy->errors);
    for (guint i = 0; i < evidence->hot_urls->len; i++) {
        PsHotUrl hot = copy_hot_url(self, &g_array_index(evidence->hot_urls, PsHotUrl, i));

        g_array_append_val(copy->hot_urls, hot);
    }
    for (guint i = 0; i < evidence->tables->len; i++)
        g_ptr_array_add(copy->tables, copy_table(evidence->tables->pdata[i], self));
    for (guint i = 0; i < evidence->traces->len; i++)
        g_ptr_array_add(copy->traces, copy_trace(self, evidence->traces->pdata[i]));

    /* The list is for the window alone, and needs only its machines to match the series. */
    if (evidence->records != NULL)
        copy->records = ps_record_list_new_renamed(evidence->records, rename_computer, self);
    return copy;
}
