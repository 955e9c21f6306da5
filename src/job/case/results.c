/* Makes the results of a case from a run, and stores and loads them. */
#include "job/case/results.h"

#include "document/sections/build.h"
#include "document/stored/document-record.h"
#include "job/case/samples.h"
#include "job/job.h"

static void clear_results(gpointer data)
{
    PsCaseResults *self = data;

    g_clear_pointer(&self->document, ps_document_unref);
    g_clear_pointer(&self->log, ps_log_unref);
    g_clear_pointer(&self->baseline, ps_log_unref);
    g_clear_pointer(&self->report, ps_report_unref);
    g_strfreev(self->thresholds);
    for (PsCasePart part = 0; part < PS_CASE_PART_COUNT; part++)
        g_bytes_unref(self->parts[part]);
}

PsCaseResults *ps_case_results_ref(PsCaseResults *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

void ps_case_results_unref(PsCaseResults *self)
{
    g_atomic_rc_box_release_full(self, clear_results);
}

static void add_foreign_series(GPtrArray *foreign, const PsLog *log, const PsFindingChart *chart)
{
    for (guint i = 0; chart->series != NULL && i < chart->series->len; i++) {
        PsSeries *series = chart->series->pdata[i];

        if (!g_ptr_array_find_with_equal_func((GPtrArray *)ps_log_get_computers(log),
                                              ps_series_get_path(series)->computer, ps_name_equal,
                                              NULL) &&
            !g_ptr_array_find(foreign, series, NULL))
            g_ptr_array_add(foreign, series);
    }
}

/* In the report of one machine of a batch, a finding's chain may lead to the counters of others. */
static PsLog *gather_log(const PsReport *report)
{
    g_autoptr(GPtrArray) foreign = g_ptr_array_new();
    const PsNarrative *narrative = report->narrative;

    for (guint i = 0; narrative != NULL && i < narrative->findings->len; i++) {
        const PsFinding *finding = narrative->findings->pdata[i];

        add_foreign_series(foreign, report->log, &finding->chart);
        for (guint j = 0; j < finding->chain->len; j++)
            add_foreign_series(foreign, report->log,
                               &((const PsLink *)finding->chain->pdata[j])->chart);
    }
    if (foreign->len == 0)
        return ps_log_ref(report->log);

    PsLog *log = ps_log_new(ps_log_get_clock(report->log));
    const GPtrArray *own = ps_log_get_series(report->log);
    for (guint i = 0; i < own->len + foreign->len; i++)
        ps_log_add_series(log, i < own->len ? own->pdata[i] : foreign->pdata[i - own->len]);
    return log;
}

PsCaseResults *ps_case_results_new(PsReport *report)
{
    g_return_val_if_fail(report != NULL, NULL);

    PsCaseResults *self = g_atomic_rc_box_new0(PsCaseResults);
    const PsEvidence *evidence = report->evidence;

    self->report = ps_report_ref(report);
    self->log = gather_log(report);
    self->baseline = report->baseline != NULL ? ps_log_ref(report->baseline) : NULL;
    self->thresholds =
        report->evaluation != NULL ? g_strdupv(report->evaluation->set->names) : NULL;
    self->captures = evidence != NULL ? evidence->captures->len : 0;
    for (guint i = 0; evidence != NULL && i < evidence->files->len; i++) {
        PsEvidenceKind kind = ((const PsEvidenceFile *)evidence->files->pdata[i])->kind;

        self->has_records |= kind == PS_EVIDENCE_EVENTS || kind == PS_EVIDENCE_WEB;
    }
    return self;
}

gboolean ps_case_results_lay_out(PsCaseResults *self, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && self->document == NULL, FALSE);

    self->document = ps_document_build(self->report, work, error);
    return self->document != NULL;
}

GBytes *ps_case_pack_json(JsonObject *object, GError **error)
{
    char *text = ps_json_format(object, FALSE);
    g_autoptr(GBytes) plain = g_bytes_new_take(text, strlen(text));

    return ps_case_part_pack(plain, error);
}

JsonNode *ps_case_unpack_json(GBytes *packed, GError **error)
{
    g_autoptr(GBytes) plain = ps_case_part_unpack(packed, error);

    return plain != NULL
               ? ps_json_parse(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), error)
               : NULL;
}

GBytes *ps_case_results_dup_json(const PsCaseResults *self, PsWork *work, GError **error)
{
    if (self->parts[PS_CASE_RESULTS] != NULL)
        return ps_case_part_unpack(self->parts[PS_CASE_RESULTS], error);

    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);
    if (!ps_report_write(self->report, PS_REPORT_JSON, output, work, error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static void list_charted(GHashTable *paths, const PsSection *section)
{
    for (guint i = 0; i < section->blocks->len; i++) {
        const PsChartSpec *chart = ((const PsBlock *)section->blocks->pdata[i])->chart;

        for (guint j = 0; chart != NULL && j < chart->lines->len; j++)
            g_hash_table_add(paths, g_array_index(chart->lines, PsLineSpec, j).counter);
    }
    for (guint i = 0; i < section->children->len; i++)
        list_charted(paths, section->children->pdata[i]);
}

static gboolean pack_logs(PsCaseResults *self, gboolean *is_thinned, PsWork *work, GError **error)
{
    const PsLog *logs[] = {self->log, self->baseline, self->document->derived};
    g_autoptr(GHashTable) charted = g_hash_table_new(g_str_hash, g_str_equal);

    list_charted(charted, ps_document_find(self->document, PS_FINDINGS_ID));
    list_charted(charted, ps_document_find(self->document, PS_OBSERVATIONS_ID));
    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        g_autoptr(GBytes) plain =
            logs[i] != NULL ? ps_case_samples_encode(logs[i], charted, is_thinned, work, error)
                            : g_bytes_new_static("", 0);

        if (plain == NULL ||
            (self->parts[PS_CASE_SAMPLES + i] = ps_case_part_pack(plain, error)) == NULL)
            return FALSE;
    }
    return TRUE;
}

/* A user's own file may name machines and databases, so an anonymised case goes without it. */
static GBytes *pack_rules(const PsReport *report, GError **error)
{
    g_autoptr(JsonObject) object = json_object_new();
    const GPtrArray *files = report->evaluation != NULL ? report->evaluation->set->files : NULL;
    JsonArray *array = json_array_new();

    json_object_set_array_member(object, "files", array);
    for (guint i = 0; files != NULL && i < files->len; i++) {
        const PsThresholdFile *file = files->pdata[i];

        if (report->anonymized && !file->bundled)
            continue;

        JsonObject *element = json_object_new();
        g_autofree char *name = g_path_get_basename(file->path);
        g_autofree char *text =
            g_base64_encode(g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes));
        ps_json_set_text(element, "name", name);
        json_object_set_boolean_member(element, "bundled", file->bundled);
        ps_json_set_text(element, "contents", text);
        json_array_add_object_element(array, element);
    }
    return ps_case_pack_json(object, error);
}

/* A user's own files are named by the job alone, whose paths are checked when it is loaded. */
static GStrv list_bundled(GStrv names)
{
    GStrv bundled = NULL;

    for (guint i = 0; i < ps_job_list_count(names); i++) {
        if (ps_is_bundled_name(names[i]))
            ps_job_list_add(&bundled, names[i]);
    }
    return bundled;
}

gboolean ps_case_results_pack(PsCaseResults *self, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && self->report != NULL, FALSE);

    g_autoptr(JsonObject) document = ps_document_to_json(self->document);
    g_autoptr(GBytes) json = ps_case_results_dup_json(self, work, error);
    gboolean is_thinned = FALSE;

    if (json == NULL || !pack_logs(self, &is_thinned, work, error))
        return FALSE;

    g_auto(GStrv) bundled = list_bundled(self->thresholds);
    ps_json_set_list(document, "thresholds", (const char **)bundled);
    json_object_set_boolean_member(document, "is_thinned", is_thinned);
    json_object_set_boolean_member(document, "has_records", self->has_records);
    json_object_set_int_member(document, "captures", self->captures);
    return (self->parts[PS_CASE_DOCUMENT] = ps_case_pack_json(document, error)) != NULL &&
           (self->parts[PS_CASE_RESULTS] = ps_case_part_pack(json, error)) != NULL &&
           (self->parts[PS_CASE_RULES] = pack_rules(self->report, error)) != NULL;
}

static gboolean unpack_logs(PsCaseResults *self, GError **error)
{
    PsLog **logs[] = {&self->log, &self->baseline, &self->document->derived};

    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        g_autoptr(GBytes) plain = ps_case_part_unpack(self->parts[PS_CASE_SAMPLES + i], error);

        if (plain == NULL || ((i == 0 || g_bytes_get_size(plain) > 0) &&
                              (*logs[i] = ps_case_samples_decode(plain, error)) == NULL))
            return FALSE;
    }
    return TRUE;
}

PsCaseResults *ps_case_results_unpack(const GPtrArray *parts, GError **error)
{
    g_return_val_if_fail(parts != NULL && parts->len == PS_CASE_PART_COUNT, NULL);

    g_autoptr(PsCaseResults) self = g_atomic_rc_box_new0(PsCaseResults);
    g_autoptr(JsonNode) document = ps_case_unpack_json(parts->pdata[PS_CASE_DOCUMENT], error);
    PsJsonReader reader = {0};

    for (PsCasePart part = PS_CASE_DOCUMENT; part < PS_CASE_PART_COUNT; part++)
        self->parts[part] = g_bytes_ref(parts->pdata[part]);
    if (document == NULL || (self->document = ps_document_from_json(document, error)) == NULL)
        return NULL;

    g_auto(GStrv) thresholds = ps_json_dup_list(&reader, document, "thresholds");
    self->thresholds = list_bundled(thresholds);
    self->is_thinned = ps_json_get_boolean(&reader, document, "is_thinned");
    self->has_records = ps_json_get_boolean(&reader, document, "has_records");
    self->captures = (guint8)ps_json_get_integer(&reader, document, "captures");
    return ps_json_check(&reader, error) && unpack_logs(self, error) ? g_steal_pointer(&self)
                                                                     : NULL;
}
