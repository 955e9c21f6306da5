/* What one analysis finds in a log, made ready to show. */
#include "app/editor/preview/alert-preview.h"

/* Each is a widget, made again after every edit. The rest are only counted. */
#define MOST_STRETCHES 40

static int compare_stretches(gconstpointer a, gconstpointer b)
{
    PsTime first = ((const PsAlertStretch *)a)->range.begin;
    PsTime second = ((const PsAlertStretch *)b)->range.begin;

    return (first > second) - (first < second);
}

static void add_stretches(PsAlertPreview *self, const PsOutcomeSeries *series,
                          PsCondition condition)
{
    const PsSlices *slices = self->evaluation->slices;
    g_autoptr(GArray) spans = ps_outcome_series_list_spans(series);
    PsAlertStretch last = {0};

    for (guint i = 0; i < spans->len; i++) {
        const PsAlertSpan *span = &g_array_index(spans, PsAlertSpan, i);
        PsAlertStretch stretch = {series,
                                  span->broken.worst,
                                  {ps_slices_get_begin(slices, span->first),
                                   ps_slices_get_end(slices, span->first + span->count - 1)}};
        gboolean goes_on =
            last.threshold == stretch.threshold && last.range.end == stretch.range.begin;

        last = stretch;
        if (stretch.threshold == NULL || stretch.threshold->condition != condition)
            continue;
        if (goes_on && self->left_out == 0)
            g_array_index(self->stretches, PsAlertStretch, self->stretches->len - 1).range.end =
                stretch.range.end;
        else if (self->stretches->len < MOST_STRETCHES)
            g_array_append_val(self->stretches, stretch);
        else if (!goes_on)
            self->left_out++;
    }
}

static void list_stretches(PsAlertPreview *self)
{
    const GPtrArray *outcomes = self->evaluation->outcomes;

    for (int condition = PS_CONDITION_CRITICAL; condition >= PS_CONDITION_NONE; condition--) {
        for (guint i = 0; i < outcomes->len; i++) {
            const PsOutcome *outcome = outcomes->pdata[i];

            for (guint k = 0; k < outcome->series->len; k++)
                add_stretches(self, outcome->series->pdata[k], condition);
        }
    }
    g_array_sort(self->stretches, compare_stretches);
}

static void mark_stretches(PsAlertPreview *self, PsChart *chart)
{
    for (guint i = 0; i < self->stretches->len; i++) {
        const PsAlertStretch *stretch = &g_array_index(self->stretches, PsAlertStretch, i);

        for (guint line = 0; line < chart->lines->len; line++) {
            if (ps_chart_get_line(chart, line)->series == stretch->series->series)
                ps_chart_add_marker(chart, stretch->range.begin,
                                    ps_tone_for_condition(stretch->threshold->condition),
                                    stretch->threshold->name);
        }
    }
}

static void add_charts(PsAlertPreview *self, const PsOutcome *outcome)
{
    for (guint i = 0; i < outcome->charts->len; i++) {
        g_autoptr(GPtrArray) charts =
            ps_charts_for_outcome(outcome->charts->pdata[i], self->evaluation->log, NULL);

        for (guint k = 0; k < charts->len; k++) {
            PsChart *chart = charts->pdata[k];

            if (self->evaluation->outcomes->len > 1) {
                g_autofree char *title = chart->title;

                chart->title = g_strdup_printf("%s: %s", outcome->computer, title);
            }
            mark_stretches(self, chart);
            g_ptr_array_add(self->charts, ps_chart_ref(chart));
        }
    }
}

/* A computer that lacks the counters does not hide what the others found. */
static int rank(PsStatus status)
{
    return status == PS_STATUS_NO_DATA ? -1 : (int)status;
}

PsAlertPreview *ps_alert_preview_new(PsLog *log, PsThresholdSet *set, const PsAnalysis *analysis,
                                     const PsJob *job, PsWork *work, GError **error)
{
    g_autoptr(PsAnswers) answers = ps_answers_new();
    g_autoptr(PsNotes) notes = ps_notes_new();
    PsEvaluationOptions options = {.answers = answers};

    for (guint i = 0; i < ps_job_list_count(job->answers); i++)
        ps_answers_parse(answers, job->answers[i], NULL);
    if (job->recall_answers)
        ps_answers_recall(answers, ps_log_get_computers(log), notes);
    if (job->interval != NULL && !ps_interval_parse(job->interval, &options.interval, error))
        return NULL;

    PsEvaluation *evaluation = ps_evaluation_run_one(log, set, analysis, &options, work, error);
    if (evaluation == NULL)
        return NULL;

    PsAlertPreview *self = g_new(PsAlertPreview, 1);
    *self = (PsAlertPreview){evaluation, ps_chart_array_new(),
                             g_array_new(FALSE, FALSE, sizeof(PsAlertStretch))};
    list_stretches(self);
    for (guint i = 0; i < evaluation->outcomes->len; i++) {
        const PsOutcome *outcome = evaluation->outcomes->pdata[i];

        add_charts(self, outcome);
        if (i == 0 || rank(outcome->status) > rank(self->status)) {
            self->status = outcome->status;
            self->reason = outcome->reason;
        }
    }
    return self;
}

void ps_alert_preview_free(PsAlertPreview *self)
{
    g_array_unref(self->stretches);
    g_ptr_array_unref(self->charts);
    ps_evaluation_unref(self->evaluation);
    g_free(self);
}
