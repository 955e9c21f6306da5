/* What the pages of one results view share. */
#include "app/results/model/results.h"

#include "app/common/task.h"
#include "base/error.h"

struct _PsResults {
    GObject parent_instance;

    PsLogsState logs_state;
    gboolean is_thinned;

    PsCase *open_case;
    PsTimeline *timeline;
    char *search;
    GQueue undone; /* PsEdits as they were before each change, the latest first. */

    PsLog *log;
    PsEvidence *evidence;
    PsChartSource *stored_charts;
    PsChartData *chart_data;
    PsWork *reading;
    GError *logs_error;
    GStrv located; /* The files that the user pointed to; or NULL. */
    char *password;

    PsChartRecipe *recipe;
    PsRecordList *records;
    PsRange records_range;
    PsRecordOptions record_options;
    GPtrArray *capture_filters;
};

enum {
    PROP_DOCUMENT = 1,
    PROP_LOGS_STATE,
    PROP_SEARCH,
    PROPERTIES
};

static GParamSpec *properties[PROPERTIES];

G_DEFINE_FINAL_TYPE(PsResults, ps_results, G_TYPE_OBJECT)

static void ps_results_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsResults *self = PS_RESULTS(object);

    if (id == PROP_DOCUMENT)
        g_value_set_pointer(value, ps_results_get_document(self));
    else if (id == PROP_LOGS_STATE)
        g_value_set_uint(value, self->logs_state);
    else
        g_value_set_string(value, self->search);
}

static void ps_results_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    PsResults *self = PS_RESULTS(object);

    if (g_strcmp0(self->search, g_value_get_string(value)) == 0)
        return;
    g_free(self->search);
    self->search = g_value_dup_string(value);
    g_object_notify_by_pspec(object, spec);
}

static void ps_results_finalize(GObject *object)
{
    PsResults *self = PS_RESULTS(object);

    ps_task_cancel(&self->reading);
    g_ptr_array_unref(self->capture_filters);
    g_clear_pointer(&self->records, ps_record_list_unref);
    g_free(self->record_options.text);
    g_free(self->record_options.codes);
    g_object_unref(self->recipe);
    g_clear_error(&self->logs_error);
    g_strfreev(self->located);
    g_free(self->password);
    ps_chart_data_unref(self->chart_data);
    ps_chart_source_unref(self->stored_charts);
    g_clear_pointer(&self->evidence, ps_evidence_unref);
    ps_log_unref(self->log);
    g_queue_clear_full(&self->undone, (GDestroyNotify)ps_edits_free);
    g_free(self->search);
    g_object_unref(self->timeline);
    g_object_unref(self->open_case);
    G_OBJECT_CLASS(ps_results_parent_class)->finalize(object);
}

static void ps_results_class_init(PsResultsClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    object_class->get_property = ps_results_get_property;
    object_class->set_property = ps_results_set_property;
    object_class->finalize = ps_results_finalize;
    properties[PROP_DOCUMENT] = g_param_spec_pointer("document", NULL, NULL, readable);
    properties[PROP_LOGS_STATE] = g_param_spec_uint("logs-state", NULL, NULL, PS_LOGS_UNREAD,
                                                    PS_LOGS_FAILED, PS_LOGS_UNREAD, readable);
    properties[PROP_SEARCH] = g_param_spec_string(
        "search", NULL, NULL, "", readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
    g_object_class_install_properties(object_class, PROPERTIES, properties);
}

static void ps_results_init(PsResults *self)
{
    self->search = g_strdup("");
    self->recipe = ps_chart_recipe_new();
    self->records_range = PS_RANGE_ALL;
    self->capture_filters = g_ptr_array_new_with_free_func((GDestroyNotify)ps_capture_filter_free);
}

static void case_changed_cb(PsResults *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DOCUMENT]);
}

static gboolean has_every_value(const PsLog *log)
{
    const GPtrArray *series = ps_log_get_series(log);

    for (guint i = 0; i < series->len; i++)
        if (!ps_series_is_loaded(series->pdata[i]))
            return FALSE;
    return TRUE;
}

PsResults *ps_results_new(PsCase *open_case)
{
    g_return_val_if_fail(PS_IS_CASE(open_case), NULL);

    PsResults *self = g_object_new(PS_TYPE_RESULTS, NULL);
    const PsCaseResults *run = ps_case_get_contents(open_case)->results;

    self->open_case = g_object_ref(open_case);
    self->timeline = ps_timeline_new(run->document->range, ps_log_get_period(run->log));
    self->log = ps_log_ref(run->log);
    self->is_thinned = run->is_thinned || !has_every_value(run->log);
    self->stored_charts = ps_document_open_charts(run->document, run->log, run->baseline);
    self->chart_data = ps_chart_data_new(run->log, run->is_thinned ? NULL : self->stored_charts,
                                         self->stored_charts);
    if (run->report && run->report->evidence)
        self->evidence = ps_evidence_ref(run->report->evidence);
    if (run->report && !self->is_thinned)
        self->logs_state = PS_LOGS_READ;
    g_signal_connect_object(open_case, "changed", G_CALLBACK(case_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}

PsCase *ps_results_get_case(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->open_case;
}

const PsCaseContents *ps_results_get_contents(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return ps_case_get_contents(self->open_case);
}

PsDocument *ps_results_get_document(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return ps_case_get_document(self->open_case);
}

PsClock *ps_results_get_clock(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return ps_log_get_clock(ps_results_get_contents(self)->results->log);
}

PsTimeline *ps_results_get_timeline(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->timeline;
}

const char *ps_results_get_search(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->search;
}

PsEdits *ps_results_dup_edits(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return ps_edits_copy(ps_results_get_contents(self)->edits);
}

void ps_results_set_edits(PsResults *self, const PsEdits *edits)
{
    g_return_if_fail(PS_IS_RESULTS(self));

    g_queue_push_head(&self->undone, ps_results_dup_edits(self));
    ps_case_set_edits(self->open_case, ps_edits_copy(edits));
}

gboolean ps_results_undo(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), FALSE);

    PsEdits *edits = g_queue_pop_head(&self->undone);

    if (!edits)
        return FALSE;
    ps_cover_assign(ps_edits_get_cover(edits),
                    ps_edits_get_cover(ps_results_get_contents(self)->edits));
    ps_case_set_edits(self->open_case, edits);
    return TRUE;
}

PsLog *ps_results_get_log(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->log;
}

gboolean ps_results_is_thinned(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), FALSE);

    return self->is_thinned;
}

PsChartData *ps_results_get_chart_data(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->chart_data;
}

PsEvidence *ps_results_get_evidence(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->evidence;
}

typedef struct {
    PsCaseContents *contents;
    PsJobSources *sources;
} Reading;

static void free_reading(gpointer data)
{
    g_autofree Reading *reading = data;

    ps_case_contents_free(reading->contents);
    g_clear_pointer(&reading->sources, ps_job_sources_free);
}

static gpointer run_reading(gpointer data, PsWork *work, GError **error)
{
    Reading *reading = data;

    reading->sources = ps_case_contents_read_logs(reading->contents, work, error);
    return reading->sources ? reading : NULL;
}

static void set_logs_state(PsResults *self, PsLogsState state, const GError *error)
{
    g_clear_error(&self->logs_error);
    self->logs_error = error ? g_error_copy(error) : NULL;
    self->logs_state = state;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LOGS_STATE]);
}

/* What rules derived, and a baseline, are not in the logs, and stay as the case has them. */
static void use_exact_log(PsResults *self, PsLog *log)
{
    const PsCaseResults *run = ps_results_get_contents(self)->results;
    g_autoptr(PsChartSource) exact =
        run->is_thinned ? ps_chart_source_new(log, NULL, NULL, run->document->events)
                        : ps_document_open_charts(run->document, log, run->baseline);

    ps_log_unref(self->log);
    self->log = ps_log_ref(log);
    ps_chart_data_unref(self->chart_data);
    self->chart_data = ps_chart_data_new(log, exact, self->stored_charts);
    self->is_thinned = FALSE;
}

static void read_cb(gpointer owner, gpointer result, const GError *error)
{
    PsResults *self = owner;
    const Reading *reading = result;

    if (!reading) {
        /* A locked archive may still prove to be the right one. */
        if (!g_error_matches(error, PS_ERROR, PS_ERROR_PASSWORD))
            g_clear_pointer(&self->located, g_strfreev);
        set_logs_state(self, PS_LOGS_FAILED, error);
        return;
    }
    if (self->is_thinned)
        use_exact_log(self, reading->sources->log);
    if (!self->evidence && reading->sources->evidence)
        self->evidence = ps_evidence_ref(reading->sources->evidence);
    if (self->located)
        ps_case_set_files(self->open_case, (const char *const *)self->located);
    set_logs_state(self, PS_LOGS_READ, NULL);
}

PsJob *ps_results_dup_job(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    PsJob *job = ps_job_copy(ps_results_get_contents(self)->job);

    if (self->password) {
        g_free(job->password);
        job->password = g_strdup(self->password);
    }
    if (self->located) {
        g_strfreev(job->files);
        job->files = g_strdupv(self->located);
    }
    return job;
}

static void start_reading(PsResults *self)
{
    static const PsTaskKind kind = {run_reading, free_reading, NULL, read_cb};
    Reading reading = {ps_case_contents_copy(ps_results_get_contents(self))};

    ps_job_free(reading.contents->job);
    reading.contents->job = ps_results_dup_job(self);
    ps_task_start(&self->reading, &kind, g_memdup2(&reading, sizeof reading), self);
    set_logs_state(self, PS_LOGS_READING, NULL);
}

void ps_results_read_logs(PsResults *self)
{
    g_return_if_fail(PS_IS_RESULTS(self));

    if (self->logs_state == PS_LOGS_UNREAD)
        start_reading(self);
}

void ps_results_locate_logs(PsResults *self, const char *const *paths)
{
    g_return_if_fail(PS_IS_RESULTS(self));

    g_strfreev(self->located);
    self->located = g_strdupv((GStrv)paths);
    start_reading(self);
}

gboolean ps_results_need_password(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), FALSE);

    return g_error_matches(self->logs_error, PS_ERROR, PS_ERROR_PASSWORD);
}

void ps_results_unlock_logs(PsResults *self, const char *password)
{
    g_return_if_fail(PS_IS_RESULTS(self));

    g_free(self->password);
    self->password = g_strdup(password);
    start_reading(self);
}

PsLogsState ps_results_get_logs_state(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), PS_LOGS_FAILED);

    return self->logs_state;
}

const char *ps_results_get_logs_problem(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->logs_error ? self->logs_error->message : NULL;
}

PsChartRecipe *ps_results_get_recipe(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->recipe;
}

PsRecordList *ps_results_get_records(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return self->records;
}

PsRange ps_results_get_records_range(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), PS_RANGE_ALL);

    return self->records_range;
}

void ps_results_set_records(PsResults *self, PsRecordList *records, PsRange range)
{
    g_return_if_fail(PS_IS_RESULTS(self) && records != NULL && records != self->records);

    g_clear_pointer(&self->records, ps_record_list_unref);
    self->records = ps_record_list_ref(records);
    self->records_range = range;

    /* These are positions among the names in the old records. */
    self->record_options.choices[PS_RECORD_CHOICE_COMPUTER] = 0;
    self->record_options.choices[PS_RECORD_CHOICE_SOURCE] = 0;
}

const PsRecordOptions *ps_results_get_record_options(PsResults *self)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return &self->record_options;
}

void ps_results_set_record_options(PsResults *self, const PsRecordOptions *options)
{
    g_return_if_fail(PS_IS_RESULTS(self) && options != NULL && options != &self->record_options);

    g_free(self->record_options.text);
    g_free(self->record_options.codes);
    self->record_options = *options;
    self->record_options.text = g_strdup(options->text);
    self->record_options.codes = g_strdup(options->codes);
}

static gpointer *find_capture_filter(PsResults *self, guint capture)
{
    while (self->capture_filters->len <= capture)
        g_ptr_array_add(self->capture_filters, ps_capture_filter_new());
    return &self->capture_filters->pdata[capture];
}

const PsCaptureFilter *ps_results_get_capture_filter(PsResults *self, guint capture)
{
    g_return_val_if_fail(PS_IS_RESULTS(self), NULL);

    return *find_capture_filter(self, capture);
}

void ps_results_set_capture_filter(PsResults *self, guint capture, const PsCaptureFilter *filter)
{
    g_return_if_fail(PS_IS_RESULTS(self) && filter != NULL);

    gpointer *kept = find_capture_filter(self, capture);
    PsCaptureFilter *copy = ps_capture_filter_copy(filter);

    ps_capture_filter_free(*kept);
    *kept = copy;
}
