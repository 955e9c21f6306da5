/* What one analysis found on one computer: its lifetime and its names. */
#include "analysis/outcomes/outcome-private.h"

#include "base/message.h"
#include "threshold/matching/match.h"
#include "threshold/pattern.h"

#include <math.h>

/* Fewer values are measured sooner than a thread repays its start. */
#define LEAST_VALUES_FOR_THREADS 50000

typedef struct {
    PsOutcomeChart chart;
    PsChartRule own_rule;
} Chart;

const char *ps_status_to_string(PsStatus status)
{
    static const char *const names[] = {"ok", "warning", "critical", "no-data", "error"};

    return names[status];
}

const char *ps_operator_to_string(PsOperator op)
{
    static const char *const names[] = {"gt", "ge", "lt", "le", "eq", "ne"};

    return names[op];
}

gboolean ps_outcome_is_judged(const PsOutcome *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->analysis->thresholds->len > 0 && self->status <= PS_STATUS_CRITICAL;
}

static void free_series(gpointer data)
{
    PsOutcomeSeries *self = data;

    ps_series_unref(self->series);
    g_clear_pointer(&self->restarts, g_array_unref);
    ps_alert_log_free(self->alerts);
    g_free(self->label);
    g_free(self);
}

static void free_chart(gpointer data)
{
    Chart *self = data;

    g_clear_pointer(&self->own_rule.bands, g_ptr_array_unref);
    g_ptr_array_unref(self->chart.series);
    g_array_unref(self->chart.bands);
    g_free(self);
}

static void free_breach(gpointer data)
{
    PsBreach *self = data;

    g_array_unref(self->runs);
    g_free(self);
}

PsOutcome *ps_outcome_new(const PsAnalysis *analysis, const PsSlices *slices, const char *computer)
{
    g_return_val_if_fail(computer != NULL, NULL);

    PsOutcome *self = g_new0(PsOutcome, 1);

    self->analysis = analysis;
    self->slices = slices;
    self->computer = g_strdup(computer);
    self->series = g_ptr_array_new_with_free_func(free_series);
    self->charts = g_ptr_array_new_with_free_func(free_chart);
    self->breaches = g_ptr_array_new_with_free_func(free_breach);
    self->missing = g_ptr_array_new_with_free_func((GDestroyNotify)ps_missing_free);
    self->failures = ps_notes_new();
    self->defaults = g_ptr_array_new();
    return self;
}

char *ps_outcome_translate_reason(const PsOutcome *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (self->reason_format != NULL)
        return ps_message_translate(self->reason, self->reason_format, NULL);
    if (self->status == PS_STATUS_NO_DATA && self->missing->len > 0)
        return ps_missing_describe(self->missing, TRUE);
    return self->reason != NULL ? g_strdup(_(self->reason)) : NULL;
}

void ps_outcome_free(PsOutcome *self)
{
    if (self == NULL)
        return;
    g_ptr_array_unref(self->series);
    g_ptr_array_unref(self->charts);
    g_ptr_array_unref(self->breaches);
    g_ptr_array_unref(self->missing);
    g_ptr_array_unref(self->defaults);
    g_free(self->computer);
    g_free(self->reason);
    ps_notes_free(self->failures);
    g_free(self);
}

static char *make_label(const PsCounterPath *path, const char *computer)
{
    g_autofree char *sql = ps_object_get_sql_instance(path->object);
    const char *variant = sql != NULL ? sql : ps_object_get_version(path->object);

    if (variant != NULL)
        return g_strjoin("/", variant, path->instance, NULL);
    return g_strdup(path->instance != NULL ? path->instance
                    : *computer != '\0'    ? computer
                                           : path->counter);
}

PsOutcomeSeries *ps_outcome_add_series(PsOutcome *self, const PsAnalysisSource *source,
                                       PsSeries *series, const PsSeries *original, GArray *restarts)
{
    g_return_val_if_fail(self != NULL && source != NULL, NULL);

    PsOutcomeSeries *added = g_new0(PsOutcomeSeries, 1);

    added->outcome = self;
    added->source = source;
    added->series = ps_series_ref(series);
    added->path = ps_series_get_path(original);
    added->english = ps_series_get_english_path(original);
    added->label = make_label(added->path, self->computer);
    added->unit = source->unit;
    added->restarts = restarts;
    added->avg_per_operation = NAN;
    added->statistics = ps_statistics_compute(series, PS_RANGE_ALL, PS_STATISTICS_BASIC);
    if (restarts != NULL) {
        PsRange latest = {g_array_index(restarts, PsTime, restarts->len - 1), PS_TIME_NONE};
        double trend = ps_statistics_compute(series, latest, PS_STATISTICS_BASIC).trend_per_hour;

        added->statistics.trend_per_hour = isnan(trend) ? 0 : trend;
    }
    g_ptr_array_add(self->series, added);
    return added;
}

PsStatistics ps_outcome_series_measure(const PsOutcomeSeries *self)
{
    g_return_val_if_fail(self != NULL, (PsStatistics){0});

    PsStatistics all = ps_statistics_compute(self->series, PS_RANGE_ALL, PS_STATISTICS_ALL);

    /* That one counts from the last restart. */
    all.trend_per_hour = self->statistics.trend_per_hour;
    return all;
}

typedef struct {
    const GPtrArray *series;
    PsStatistics *results;
} Measuring;

static gboolean measure_one(gsize index, guint worker, gpointer data, GError **error)
{
    const Measuring *self = data;

    self->results[index] = ps_outcome_series_measure(self->series->pdata[index]);
    return TRUE;
}

PsStatistics *ps_outcome_series_measure_first(const GPtrArray *series, guint count, PsWork *work)
{
    g_return_val_if_fail(series != NULL && count <= series->len, NULL);

    Measuring self = {series, g_new(PsStatistics, count)};
    gsize values = 0;

    for (guint i = 0; i < count; i++) {
        self.results[i] = ((const PsOutcomeSeries *)series->pdata[i])->statistics;
        values += self.results[i].count;
    }
    ps_work_parallel(values >= LEAST_VALUES_FOR_THREADS ? work : NULL, count, measure_one, &self,
                     NULL);
    return self.results;
}

PsOutcomeChart *ps_outcome_add_chart(PsOutcome *self, const PsChartRule *rule,
                                     const PsAnalysisSource *source)
{
    g_return_val_if_fail(self != NULL && source != NULL, NULL);

    Chart *added = g_new0(Chart, 1);

    if (rule == NULL) {
        added->own_rule = (PsChartRule){
            .line = source->line,
            .title = source->name,
            .source = source,
            .max_limit = NAN,
            .bands = g_ptr_array_new(),
        };
    }
    added->chart = (PsOutcomeChart){
        .rule = rule != NULL ? rule : &added->own_rule,
        .unit = source->unit,
        .series = g_ptr_array_new(),
        .bands = g_array_new(FALSE, FALSE, sizeof(PsOutcomeBand)),
    };
    g_ptr_array_add(self->charts, added);
    return &added->chart;
}
