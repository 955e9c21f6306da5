/* Chooses between the exact and the thinned samples of a chart. */
#include "app/charts/chart-data.h"

#include "analysis/statistics/latency.h"

#include <math.h>

struct PsChartData {
    PsLog *log;
    PsCounterIndex *index; /* Made when it is first needed. */
    PsChartSource *exact;
    PsChartSource *thinned;
};

static void clear_data(gpointer data)
{
    PsChartData *self = data;

    g_clear_pointer(&self->index, ps_counter_index_free);
    ps_log_unref(self->log);
    g_clear_pointer(&self->exact, ps_chart_source_unref);
    ps_chart_source_unref(self->thinned);
}

PsChartData *ps_chart_data_new(PsLog *log, PsChartSource *exact, PsChartSource *thinned)
{
    g_return_val_if_fail(log != NULL && thinned != NULL, NULL);

    PsChartData *self = g_atomic_rc_box_new(PsChartData);

    *self = (PsChartData){ps_log_ref(log), NULL, exact ? ps_chart_source_ref(exact) : NULL,
                          ps_chart_source_ref(thinned)};
    return self;
}

PsChartData *ps_chart_data_ref(PsChartData *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

void ps_chart_data_unref(PsChartData *self)
{
    g_atomic_rc_box_release_full(self, clear_data);
}

static gboolean has_values(PsChartSource *source, PsSeriesOrigin origin, const char *counter,
                           guint nth)
{
    const PsSeries *series = ps_chart_source_find(source, origin, counter, nth);

    return series && ps_series_is_loaded(series);
}

static gboolean has_every_line(PsChartSource *source, const PsChartSpec *spec)
{
    for (guint i = 0; i < spec->lines->len; i++) {
        const PsLineSpec *line = &g_array_index(spec->lines, PsLineSpec, i);

        if (!has_values(source, line->origin, line->counter, line->nth) ||
            (line->other && !has_values(source, PS_ORIGIN_LOG, line->other, 0)))
            return FALSE;
    }
    return TRUE;
}

PsChart *ps_chart_data_resolve(PsChartData *self, const PsChartSpec *spec, gboolean *is_thinned)
{
    g_return_val_if_fail(self != NULL && spec != NULL && is_thinned != NULL, NULL);

    *is_thinned = !self->exact || !has_every_line(self->exact, spec);
    return ps_chart_source_resolve(*is_thinned ? self->thinned : self->exact, spec);
}

PsChartSource *ps_chart_data_get_source(PsChartData *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->thinned;
}

/* For an exact series that is a latency, the rate of its operations; else NULL. */
static const PsSeries *find_rate(PsChartData *self, const PsSeries *series)
{
    const PsCounterPath *path = ps_series_get_path(series);

    /* A baseline's line, or a ratio, is not the log's series of that name. */
    if (!self->exact || ps_chart_source_find(self->exact, PS_ORIGIN_LOG, path->text, 0) != series)
        return NULL;
    if (g_once_init_enter(&self->index))
        g_once_init_leave(&self->index, ps_counter_index_new(self->log));
    return ps_latency_find_rate(self->index, path->computer, series);
}

PsStatistics ps_chart_data_measure(PsChartData *self, const PsSeries *series, PsRange range,
                                   PsStatisticsFlags flags)
{
    PsStatistics statistics = ps_statistics_compute(series, range, flags);
    const PsSeries *rate = self ? find_rate(self, series) : NULL;

    if (rate && ps_series_is_loaded(rate))
        statistics.avg = ps_latency_average(series, rate, range);
    return statistics;
}

PsStatistics ps_chart_data_measure_line(PsChartData *self, const PsLineSpec *line, PsRange range,
                                        gboolean *is_thinned)
{
    const double none = (double)NAN;
    PsStatistics extremes = {0, none, none, none, none, none, none, none, none, {none, none, none}};

    g_return_val_if_fail(self != NULL && line != NULL && is_thinned != NULL, extremes);

    *is_thinned = !self->exact || !has_values(self->exact, line->origin, line->counter, line->nth);

    const PsSeries *series = ps_chart_source_find(*is_thinned ? self->thinned : self->exact,
                                                  line->origin, line->counter, line->nth);
    if (!*is_thinned)
        return ps_chart_data_measure(self, series, range, PS_STATISTICS_ALL);
    if (series) {
        PsStatistics thinned = ps_statistics_compute(series, range, PS_STATISTICS_BASIC);

        extremes.min = thinned.min;
        extremes.max = thinned.max;
    }
    return extremes;
}
