/* Runs a set of threshold files on a log, one analysis and computer at a time, in parallel. */
#include "analysis/evaluation.h"

#include "analysis/doubts.h"
#include "analysis/host/session.h"
#include "analysis/impossible/impossible.h"
#include "analysis/outcomes/derived-notes.h"

/* When no rule applies, this many counters are charted unasked: enough for a log that was made by
 * hand, and still a report that opens. */
#define MOST_UNASKED_CHARTS 200

typedef struct {
    const PsAnalysis *analysis;
    const char *computer;
} Task;

typedef struct {
    PsEvaluation *evaluation;
    GArray *tasks;
    GHashTable *skipped;
    PsWork *work;
    guint first; /* The place of the first task's outcome. */
    gint finished;
} Batch;

static gboolean run_task(gsize index, guint worker, gpointer data, GError **error)
{
    Batch *batch = data;
    const Task *task = &g_array_index(batch->tasks, Task, index);
    PsOutcome *outcome = ps_host_session_run(batch->evaluation, task->analysis, task->computer,
                                             batch->skipped, batch->work, error);

    batch->evaluation->outcomes->pdata[batch->first + index] = outcome;
    ps_work_set_fraction(batch->work,
                         (g_atomic_int_add(&batch->finished, 1) + 1.0) / batch->tasks->len);
    return outcome != NULL;
}

static gboolean run_tasks(PsEvaluation *self, GArray *tasks, GHashTable *skipped, PsWork *work,
                          GError **error)
{
    Batch batch = {self, tasks, skipped, work, self->outcomes->len};

    g_ptr_array_set_size(self->outcomes, batch.first + tasks->len);
    return ps_work_parallel(work, tasks->len, run_task, &batch, error);
}

static void add_tasks(const PsEvaluation *self, GArray *tasks, const PsAnalysis *analysis)
{
    const GPtrArray *computers = ps_counter_index_get_computers(self->index);

    for (guint i = 0; i < computers->len; i++) {
        Task task = {analysis, computers->pdata[i]};

        g_array_append_val(tasks, task);
    }
}

static gboolean is_left_over(const PsSeries *series, GHashTable *shown)
{
    return ps_series_is_loaded(series) && ps_series_get_count(series) > 0 &&
           !g_hash_table_contains(shown, ps_series_get_path(series));
}

static gboolean has_left_overs(const GPtrArray *series, GHashTable *shown)
{
    for (guint i = 0; series != NULL && i < series->len; i++) {
        if (is_left_over(series->pdata[i], shown))
            return TRUE;
    }
    return FALSE;
}

/* Charts the series that no outcome has, in one analysis for each of at most `most` counters. */
static gboolean chart_the_rest(PsEvaluation *self, guint most, PsWork *work, GError **error)
{
    const GPtrArray *all = ps_log_get_series(self->log);
    const GPtrArray *computers = ps_counter_index_get_computers(self->index);
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) named = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));

    for (guint i = 0; i < self->outcomes->len; i++) {
        const GPtrArray *charts = ((const PsOutcome *)self->outcomes->pdata[i])->charts;

        for (guint c = 0; c < charts->len; c++) {
            const GPtrArray *series = ((const PsOutcomeChart *)charts->pdata[c])->series;

            for (guint s = 0; s < series->len; s++)
                g_hash_table_add(shown,
                                 (gpointer)((const PsOutcomeSeries *)series->pdata[s])->path);
        }
    }

    self->other_counters = ps_threshold_file_new("all counters");
    for (guint i = 0; i < all->len && g_hash_table_size(named) < most; i++) {
        const PsCounterPath *path = ps_series_get_english_path(all->pdata[i]);

        if (!is_left_over(all->pdata[i], shown) ||
            !g_hash_table_add(named, g_strconcat(path->object, "\\", path->counter, NULL)))
            continue;

        Task task = {ps_threshold_file_add_counter(self->other_counters, path)};
        for (guint c = 0; c < computers->len; c++) {
            task.computer = computers->pdata[c];
            if (has_left_overs(
                    ps_counter_index_find(self->index, task.computer, path->object, path->counter),
                    shown))
                g_array_append_val(tasks, task);
        }
    }
    return run_tasks(self, tasks, shown, work, error);
}

static gboolean has_read_anything(const PsEvaluation *self)
{
    for (guint i = 0; i < self->outcomes->len; i++) {
        if (((const PsOutcome *)self->outcomes->pdata[i])->series->len > 0)
            return TRUE;
    }
    return FALSE;
}

/* A log to which no rule applies is still shown. */
static gboolean add_charts(PsEvaluation *self, const PsEvaluationOptions *options, PsWork *work,
                           GError **error)
{
    if (options->all_counters)
        return chart_the_rest(self, G_MAXUINT, work, error);
    return has_read_anything(self) || chart_the_rest(self, MOST_UNASKED_CHARTS, work, error);
}

static void count_alerts(PsEvaluation *self, const PsOutcomeSeries *series)
{
    g_autoptr(GArray) spans = ps_outcome_series_list_spans(series);

    for (guint i = 0; i < spans->len; i++) {
        const PsAlertSpan *span = &g_array_index(spans, PsAlertSpan, i);
        PsCondition condition = span->broken.worst->condition;

        for (gsize slice = span->first; slice < span->first + span->count; slice++) {
            self->slice_counts[slice].warnings += condition == PS_CONDITION_WARNING;
            self->slice_counts[slice].criticals += condition == PS_CONDITION_CRITICAL;
        }
    }
}

static void sum_up(PsEvaluation *self)
{
    self->slice_counts = g_new0(PsAlertCounts, ps_slices_get_count(self->slices) + 1);
    for (guint i = 0; i < self->outcomes->len; i++) {
        const PsOutcome *outcome = self->outcomes->pdata[i];

        self->status_counts[outcome->status]++;
        self->warnings += outcome->warnings;
        self->criticals += outcome->criticals;
        for (guint s = 0; s < outcome->series->len; s++)
            count_alerts(self, outcome->series->pdata[s]);
    }
    ps_outcomes_note_derived(self->outcomes, self->index, self->notes);
    ps_notes_append(self->notes, self->set->notes);
    ps_notes_append(self->notes, self->interview->notes);
}

/* `only` may be NULL for every enabled analysis. */
static PsEvaluation *evaluate(PsLog *log, PsThresholdSet *set, const PsAnalysis *only,
                              const PsEvaluationOptions *options, PsWork *work, GError **error)
{
    g_autoptr(PsEvaluation) self = g_atomic_rc_box_new0(PsEvaluation);
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));

    self->set = ps_threshold_set_ref(set);
    self->outcomes = g_ptr_array_new_with_free_func((GDestroyNotify)ps_outcome_free);
    self->notes = ps_notes_new();
    if ((self->log = ps_impossible_remove(log, self->notes, work, error)) == NULL)
        return NULL;
    self->index = ps_counter_index_new(self->log);
    if ((self->slices = ps_slices_new(self->log, options->interval, error)) == NULL ||
        (self->interview = ps_interview_new(set, self->index, options->answers, error)) == NULL)
        return NULL;

    for (guint i = 0; i < set->analyses->len; i++) {
        const PsAnalysis *analysis = set->analyses->pdata[i];

        if (only != NULL ? analysis == only : analysis->enabled)
            add_tasks(self, tasks, analysis);
    }
    if (!run_tasks(self, tasks, NULL, work, error))
        return NULL;
    self->doubts = ps_doubts_find(self);
    self->unjudged = ps_doubts_list_unjudged(self);
    if (only == NULL && !add_charts(self, options, work, error))
        return NULL;
    sum_up(self);
    return g_steal_pointer(&self);
}

PsEvaluation *ps_evaluation_run(PsLog *log, PsThresholdSet *set, const PsEvaluationOptions *options,
                                PsWork *work, GError **error)
{
    g_return_val_if_fail(log != NULL && set != NULL && options != NULL, NULL);

    return evaluate(log, set, NULL, options, work, error);
}

PsEvaluation *ps_evaluation_run_one(PsLog *log, PsThresholdSet *set, const PsAnalysis *analysis,
                                    const PsEvaluationOptions *options, PsWork *work,
                                    GError **error)
{
    g_return_val_if_fail(log != NULL && set != NULL && options != NULL, NULL);

    return evaluate(log, set, analysis, options, work, error);
}

PsEvaluation *ps_evaluation_ref(PsEvaluation *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_evaluation(gpointer data)
{
    PsEvaluation *self = data;

    g_ptr_array_unref(self->outcomes);
    g_clear_pointer(&self->doubts, g_array_unref);
    g_clear_pointer(&self->unjudged, g_ptr_array_unref);
    g_free(self->slice_counts);
    ps_notes_free(self->notes);
    ps_threshold_file_unref(self->other_counters);
    ps_interview_free(self->interview);
    ps_slices_free(self->slices);
    ps_counter_index_free(self->index);
    ps_threshold_set_unref(self->set);
    g_clear_pointer(&self->log, ps_log_unref);
}

void ps_evaluation_unref(PsEvaluation *self)
{
    if (self != NULL)
        g_atomic_rc_box_release_full(self, clear_evaluation);
}
