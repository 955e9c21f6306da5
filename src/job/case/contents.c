/* Loads, copies and exports the contents of a case. */
#include "job/case/contents.h"

#include <math.h>

#include "analysis/impossible/impossible.h"
#include "base/error.h"
#include "job/case/edited-json.h"
#include "job/case/stored-job.h"
#include "job/sources/reading.h"
#include "job/writing/output-guard.h"
#include "report/render.h"
#include "report/stacks.h"

static const PsStoredField place_fields[] = {
    PS_STORED_FIELD(PsCasePlace, section, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsCasePlace, range, RANGE, NULL),
    PS_STORED_FIELD(PsCasePlace, focus, RANGE, NULL),
    PS_STORED_FIELD(PsCasePlace, scroll, NUMBER, NULL),
    {NULL},
};
static const PsStoredRecordType place_record = {place_fields};

PsCaseContents *ps_case_contents_new(const PsJob *job, PsCaseResults *results)
{
    g_return_val_if_fail(job != NULL && results != NULL, NULL);

    PsCaseContents self = {NULL,
                           ps_job_copy(job),
                           ps_case_results_ref(results),
                           ps_edits_new(),
                           {NULL, PS_RANGE_ALL, PS_RANGE_ALL}};
    return g_memdup2(&self, sizeof self);
}

PsCaseContents *ps_case_contents_copy(const PsCaseContents *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsCaseContents copy = {g_strdup(self->path), ps_job_copy(self->job),
                           ps_case_results_ref(self->results), ps_edits_copy(self->edits),
                           self->place};
    copy.place.section = g_strdup(self->place.section);
    return g_memdup2(&copy, sizeof copy);
}

void ps_case_contents_free(PsCaseContents *self)
{
    g_free(self->path);
    ps_job_free(self->job);
    ps_case_results_unref(self->results);
    ps_edits_free(self->edits);
    g_free(self->place.section);
    g_free(self);
}

void ps_case_contents_take_work(PsCaseContents *self, const PsCaseContents *other)
{
    g_return_if_fail(self != NULL && other != NULL && self != other);

    ps_edits_free(self->edits);
    self->edits = ps_edits_copy(other->edits);
    g_free(self->place.section);
    self->place = other->place;
    self->place.section = g_strdup(other->place.section);
}

/* The editor opens these files, so they must be this machine's. `found` maps old names to new. */
static void locate_rule_files(const PsCaseContents *self, const GPtrArray *sections,
                              GHashTable *found)
{
    for (guint i = 0; i < sections->len; i++) {
        PsSection *section = sections->pdata[i];

        locate_rule_files(self, section->children, found);
        if (section->file == NULL)
            continue;
        if (!g_hash_table_contains(found, section->file))
            g_hash_table_insert(found, g_strdup(section->file),
                                ps_stored_job_locate_rules(self->job, section->file, self->path,
                                                           self->results->parts[PS_CASE_RULES]));
        ps_set_text(&section->file, g_hash_table_lookup(found, section->file));
    }
}

static PsCaseContents *load(const char *path, GError **error)
{
    g_autoptr(GPtrArray) parts = ps_case_container_read(path, error);
    g_autoptr(JsonNode) state =
        parts != NULL ? ps_case_unpack_json(parts->pdata[PS_CASE_STATE], error) : NULL;
    g_autoptr(PsCaseResults) results = state != NULL ? ps_case_results_unpack(parts, error) : NULL;
    g_autoptr(PsJob) job = results != NULL
                               ? ps_stored_job_read(state, path, parts->pdata[PS_CASE_RULES], error)
                               : NULL;
    PsJsonReader reader = {0};

    if (job == NULL)
        return NULL;

    g_autoptr(PsCaseContents) self = ps_case_contents_new(job, results);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->path = g_strdup(path);
    locate_rule_files(self, results->document->sections, found);
    ps_stored_record_read(&ps_edits_record, self->edits,
                          ps_json_get_object(&reader, state, "edits"), &reader);
    ps_stored_record_read(&place_record, &self->place, ps_json_get_object(&reader, state, "place"),
                          &reader);
    self->place.scroll = isfinite(self->place.scroll) ? self->place.scroll : 0;
    return ps_json_check(&reader, error) ? g_steal_pointer(&self) : NULL;
}

PsCaseContents *ps_case_contents_load(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GError) failure = NULL;
    PsCaseContents *self = load(absolute, &failure);

    if (self != NULL)
        return self;
    if (failure->domain == G_IO_ERROR)
        g_propagate_error(error, g_steal_pointer(&failure));
    else if (g_error_matches(failure, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT))
        g_propagate_prefixed_error(error, g_steal_pointer(&failure), "%s: ", name);
    else
        g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED, "%s: this case is damaged: %s", name,
                    failure->message);
    return NULL;
}

PsDocument *ps_case_contents_build_document(const PsCaseContents *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return ps_edits_apply(self->edits, self->results->document,
                          ps_log_get_clock(self->results->log));
}

static gboolean write_case(const PsCaseContents *self, PsOutput *output, GError **error)
{
    g_return_val_if_fail(self->results->parts[PS_CASE_DOCUMENT] != NULL, FALSE);

    g_autoptr(JsonObject) state = json_object_new();
    GBytes *parts[PS_CASE_PART_COUNT];

    ps_stored_job_write(self->job, self->path, state);
    json_object_set_object_member(state, "edits",
                                  ps_stored_record_write(&ps_edits_record, self->edits));
    json_object_set_object_member(state, "place",
                                  ps_stored_record_write(&place_record, &self->place));

    g_autoptr(GBytes) packed = ps_case_pack_json(state, error);
    if (packed == NULL)
        return FALSE;
    memcpy(parts, self->results->parts, sizeof parts);
    parts[PS_CASE_STATE] = packed;
    ps_case_container_write(parts, output);
    return TRUE;
}

static gboolean write_document(const PsCaseContents *self, PsReportFormat format, PsOutput *output,
                               PsWork *work, GError **error)
{
    g_autoptr(PsDocument) document = ps_case_contents_build_document(self);
    g_autoptr(PsChartSource) source =
        ps_document_open_charts(document, self->results->log, self->results->baseline);

    return ps_document_write(document, source, format, output, work, error);
}

static gboolean write_json(const PsCaseContents *self, PsOutput *output, PsWork *work,
                           GError **error)
{
    gboolean is_edited = ps_edits_have_judgement(self->edits);

    if (self->results->report != NULL && !is_edited)
        return ps_report_write(self->results->report, PS_REPORT_JSON, output, work, error);

    g_autoptr(GBytes) json = ps_case_results_dup_json(self->results, work, error);
    if (json == NULL)
        return FALSE;
    if (is_edited) {
        g_autoptr(PsDocument) edited = ps_case_contents_build_document(self);

        return ps_edited_json_write(json, self->results, edited, output, error);
    }
    ps_output_write(output, g_bytes_get_data(json, NULL), g_bytes_get_size(json));
    return TRUE;
}

gboolean ps_case_contents_write(const PsCaseContents *self, PsJobOutput format, PsOutput *output,
                                PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && output != NULL, FALSE);

    const PsReport *report = self->results->report;

    switch (format) {
    case PS_JOB_OUTPUT_HTML:
        return write_document(self, PS_REPORT_HTML, output, work, error);
    case PS_JOB_OUTPUT_PDF:
        return write_document(self, PS_REPORT_PDF, output, work, error);
    case PS_JOB_OUTPUT_DOCX:
        return write_document(self, PS_REPORT_DOCX, output, work, error);
    case PS_JOB_OUTPUT_JSON:
        return write_json(self, output, work, error);
    case PS_JOB_OUTPUT_CASE:
        return write_case(self, output, error);
    default:
        break;
    }
    if (report == NULL) {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "A case cannot give the format %s. Run its job again for that.",
                    ps_job_output_get_name(format));
        return FALSE;
    }
    return format == PS_JOB_OUTPUT_XML ? ps_report_write(report, PS_REPORT_XML, output, work, error)
                                       : ps_stacks_write(report, output, work, error);
}

gboolean ps_case_contents_export(const PsCaseContents *self, PsJobOutput format, const char *path,
                                 PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && path != NULL, FALSE);

    g_autoptr(PsOutput) output =
        ps_output_guard_check(self->job, path,
                              format == PS_JOB_OUTPUT_CASE ? PS_REPLACE_CASE : PS_REPLACE_REPORT,
                              error)
            ? ps_output_open(path, error)
            : NULL;
    return output != NULL && ps_case_contents_write(self, format, output, work, error) &&
           ps_output_commit(output, error);
}

static gboolean check_files(const PsJob *job, GError **error)
{
    if (ps_job_list_count(job->files) == 0) {
        g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND,
                    "This case does not say where its logs are.");
        return FALSE;
    }
    for (GStrv file = job->files; *file != NULL; file++) {
        g_autofree char *name = g_filename_display_name(*file);

        if (!g_file_test(*file, G_FILE_TEST_EXISTS)) {
            g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND, "%s: this log has moved.", name);
            return FALSE;
        }
    }
    return TRUE;
}

/* Another day's logs of the same machines would put other samples under the case's findings. */
static gboolean is_same_log(const PsLog *stored, const PsLog *read)
{
    PsRange was = ps_log_get_range(stored);
    PsRange is = ps_log_get_range(read);

    return ps_log_get_series(stored)->len == 0 ||
           (ps_logs_share_computer(stored, read) && was.begin <= is.end && is.begin <= was.end);
}

PsJobSources *ps_case_contents_read_logs(const PsCaseContents *self, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autoptr(PsJobSources) sources =
        check_files(self->job, error) ? ps_job_read(self->job, PS_READ_VALUES, work, error) : NULL;
    if (sources == NULL)
        return NULL;
    if (!is_same_log(self->results->log, sources->log)) {
        g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND,
                    "These logs are of other machines or another time than the case.");
        return NULL;
    }

    g_autoptr(PsLog) raw = g_steal_pointer(&sources->log);
    sources->log = ps_impossible_remove(raw, sources->notes, work, error);
    return sources->log != NULL ? g_steal_pointer(&sources) : NULL;
}
