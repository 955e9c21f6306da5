/* Turns the entries of a queue into JSON, and back. */
#include "job/queue/queue-file.h"

#include "base/error.h"
#include "base/json.h"
#include "input/text/encoding.h"
#include "job/arguments.h"
#include "job/queue/queue-entry-private.h"

static const char *const state_names[] = {
    [PS_JOB_WAITING] = "waiting", [PS_JOB_RUNNING] = "waiting",     [PS_JOB_DONE] = "done",
    [PS_JOB_FAILED] = "failed",   [PS_JOB_CANCELLED] = "cancelled",
};

static JsonObject *summary_to_object(const PsReportSummary *summary)
{
    JsonObject *object = json_object_new();

    ps_json_set_text(object, "status", ps_status_to_string(summary->status));
    ps_json_set_text(object, "headline", summary->headline);
    json_object_set_int_member(object, "critical_findings", summary->critical_findings);
    json_object_set_int_member(object, "warning_findings", summary->warning_findings);
    json_object_set_int_member(object, "critical_alerts", (gint64)summary->critical_alerts);
    json_object_set_int_member(object, "warning_alerts", (gint64)summary->warning_alerts);
    json_object_set_int_member(object, "evaluated", summary->evaluated);
    json_object_set_int_member(object, "without_data", summary->without_data);
    json_object_set_int_member(object, "errors", summary->errors);
    ps_json_set_time(object, "begin", summary->wall_range.begin);
    ps_json_set_time(object, "end", summary->wall_range.end);
    return object;
}

static JsonObject *entry_to_object(const PsQueueEntry *entry)
{
    JsonObject *object = json_object_new();
    g_auto(GStrv) arguments = ps_job_to_arguments(entry->job);

    ps_json_set_list(object, "arguments", (const char **)arguments);
    ps_json_set_text(object, "state", state_names[entry->state]);
    json_object_set_boolean_member(object, "paused", entry->paused);
    ps_json_set_text(object, "index", entry->index);
    ps_json_set_text(object, "error", entry->error);
    if (entry->has_crashed)
        json_object_set_boolean_member(object, "crashed", TRUE);
    if (entry->summary != NULL) {
        json_object_set_object_member(object, "summary", summary_to_object(entry->summary));
        ps_json_set_list(object, "written", (const char **)entry->written);
    }
    return object;
}

gboolean ps_queue_file_save(const char *path, const GPtrArray *entries, GError **error)
{
    g_return_val_if_fail(entries != NULL, FALSE);

    g_autoptr(JsonObject) object = json_object_new();
    JsonArray *jobs = json_array_new();

    for (guint i = 0; i < entries->len; i++)
        json_array_add_object_element(jobs, entry_to_object(entries->pdata[i]));
    json_object_set_int_member(object, "perfsleuth_queue", PS_QUEUE_FILE_VERSION);
    json_object_set_array_member(object, "jobs", jobs);

    g_autofree char *text = ps_json_format(object, TRUE);
    return ps_output_save(path, text, strlen(text), error);
}

static PsStatus get_status(PsJsonReader *reader, JsonNode *parent)
{
    g_autofree char *name = ps_json_dup_text(reader, parent, "status");

    for (PsStatus status = PS_STATUS_OK; status <= PS_STATUS_ERROR; status++) {
        if (g_strcmp0(name, ps_status_to_string(status)) == 0)
            return status;
    }
    ps_json_reject(reader, "status");
    return PS_STATUS_ERROR;
}

static PsReportSummary *read_summary(PsJsonReader *reader, JsonNode *node)
{
    g_autofree char *headline = ps_json_dup_text(reader, node, "headline");
    PsReportSummary summary = {
        .status = get_status(reader, node),
        .headline = headline,
        .critical_findings = ps_json_get_integer(reader, node, "critical_findings"),
        .warning_findings = ps_json_get_integer(reader, node, "warning_findings"),
        .critical_alerts = ps_json_get_integer(reader, node, "critical_alerts"),
        .warning_alerts = ps_json_get_integer(reader, node, "warning_alerts"),
        .evaluated = ps_json_get_integer(reader, node, "evaluated"),
        .without_data = ps_json_get_integer(reader, node, "without_data"),
        .errors = ps_json_get_integer(reader, node, "errors"),
        .wall_range = {ps_json_get_time(reader, node, "begin"),
                       ps_json_get_time(reader, node, "end")},
    };

    if (headline == NULL)
        ps_json_reject(reader, "headline");
    return ps_report_summary_copy(&summary);
}

static PsQueueEntry *read_entry(JsonNode *node, GError **error)
{
    PsJsonReader reader = {0};
    g_auto(GStrv) arguments = ps_json_dup_list(&reader, node, "arguments");
    g_autofree char *index = ps_json_dup_text(&reader, node, "index");
    PsJob *job = ps_job_from_arguments((const char *const *)arguments, error);

    if (job == NULL)
        return NULL;

    g_autoptr(PsQueueEntry) entry = ps_queue_entry_new(job, index);
    entry->state =
        ps_json_get_choice(&reader, node, "state", state_names, G_N_ELEMENTS(state_names));
    entry->paused = ps_json_get_boolean(&reader, node, "paused");
    entry->has_crashed = ps_json_get_boolean(&reader, node, "crashed");
    entry->error = ps_json_dup_text(&reader, node, "error");
    if (entry->state == PS_JOB_DONE) {
        entry->summary = read_summary(&reader, ps_json_get_object(&reader, node, "summary"));
        entry->written = ps_json_dup_list(&reader, node, "written");
    }
    if (entry->state == PS_JOB_FAILED && entry->error == NULL)
        ps_json_reject(&reader, "error");
    if (*arguments == NULL)
        ps_json_reject(&reader, "arguments");
    return ps_json_check(&reader, error) ? g_steal_pointer(&entry) : NULL;
}

static GPtrArray *read_queue(JsonNode *root, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_object_unref);
    PsJsonReader reader = {0};
    gint64 version = ps_json_get_integer(&reader, root, "perfsleuth_queue");
    g_autoptr(GPtrArray) jobs = ps_json_list_elements(&reader, root, "jobs");

    if (version > PS_QUEUE_FILE_VERSION) {
        g_set_error(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT,
                    "this queue has format %" G_GINT64_FORMAT ", which needs a newer Perfsleuth.",
                    version);
        return NULL;
    }
    if (version < 1 || reader.wrong_member != NULL ||
        !json_object_has_member(json_node_get_object(root), "jobs")) {
        g_set_error(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT, "this is not a Perfsleuth queue.");
        return NULL;
    }
    for (guint i = 0; i < jobs->len; i++) {
        PsQueueEntry *entry = read_entry(jobs->pdata[i], error);

        if (entry == NULL) {
            g_prefix_error(error, "job %u: ", i + 1);
            return NULL;
        }
        g_ptr_array_add(entries, entry);
    }
    return g_steal_pointer(&entries);
}

static char *read_text(const char *path, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;

    return g_file_get_contents(path, &bytes, &size, error)
               ? ps_text_decode(bytes, size, NULL, error)
               : NULL;
}

GPtrArray *ps_queue_file_load(const char *path, GError **error)
{
    g_autofree char *text = read_text(path, error);
    g_autoptr(JsonNode) root = text != NULL ? ps_json_parse(text, strlen(text), error) : NULL;
    g_autofree char *name = g_filename_display_name(path);
    GPtrArray *entries = root != NULL ? read_queue(root, error) : NULL;

    if (entries == NULL)
        g_prefix_error(error, "%s: ", name);
    return entries;
}
