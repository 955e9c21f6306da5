/* Turns what an analysis found into charts. */
#include "chart/outcome-charts.h"

#include <math.h>

/* A total this much above the highest instance is a sum, not an average. */
#define LEAST_SUM_FACTOR 1.5

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* The mean finds steady users and the extreme finds spikes, so both count. */
static double get_weight(const PsOutcomeSeries *series, gboolean low_is_bad)
{
    const PsStatistics *statistics = &series->statistics;
    double weight = low_is_bad ? -(statistics->avg + statistics->min / 4)
                               : statistics->avg + statistics->max / 4;

    return isnan(weight) ? -(double)INFINITY : weight;
}

static int compare_series(gconstpointer a, gconstpointer b, gpointer low_is_bad)
{
    const PsOutcomeSeries *left = *(PsOutcomeSeries *const *)a;
    const PsOutcomeSeries *right = *(PsOutcomeSeries *const *)b;

    if (left->criticals != right->criticals)
        return COMPARE(right->criticals, left->criticals);
    if (left->warnings != right->warnings)
        return COMPARE(right->warnings, left->warnings);
    if (left->condition != right->condition)
        return COMPARE(right->condition, left->condition);
    return COMPARE(get_weight(right, GPOINTER_TO_INT(low_is_bad)),
                   get_weight(left, GPOINTER_TO_INT(low_is_bad)));
}

GPtrArray *ps_outcome_series_rank(const GPtrArray *series, gboolean low_is_bad)
{
    g_return_val_if_fail(series != NULL, NULL);

    GPtrArray *ranked = g_ptr_array_sized_new(series->len);

    for (guint i = 0; i < series->len; i++)
        g_ptr_array_add(ranked, series->pdata[i]);
    g_ptr_array_sort_with_data(ranked, compare_series, GINT_TO_POINTER(low_is_bad));
    return ranked;
}

GPtrArray *ps_chart_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ps_chart_unref);
}

PsTone ps_tone_for_condition(PsCondition condition)
{
    if (condition == PS_CONDITION_CRITICAL)
        return PS_TONE_CRITICAL;
    return condition == PS_CONDITION_WARNING ? PS_TONE_WARNING : PS_TONE_NEUTRAL;
}

void ps_chart_add_outcome_bands(PsChart *self, const PsOutcomeChart *source)
{
    g_return_if_fail(self != NULL && source != NULL);

    for (guint i = 0; i < source->bands->len; i++) {
        const PsOutcomeBand *band = &g_array_index(source->bands, PsOutcomeBand, i);

        if (band->condition != PS_CONDITION_NONE)
            ps_chart_add_band(self, ps_tone_for_condition(band->condition),
                              band->open_low ? -(double)INFINITY : band->low,
                              band->open_high ? (double)INFINITY : band->high);
    }
}

static PsChart *add_chart(GPtrArray *charts, const PsOutcomeChart *source, const PsLog *log)
{
    const PsOutcomeSeries *first = source->series->pdata[0];
    const char *title = source->rule->title[0] ? source->rule->title : first->english->counter;
    PsChart *chart =
        ps_chart_new(title, source->unit, ps_log_get_clock(log), ps_log_get_range(log));

    if (source->rule->max_limit > 0)
        chart->ceiling = source->rule->max_limit;
    ps_chart_add_outcome_bands(chart, source);
    g_ptr_array_add(charts, chart);
    return chart;
}

static double find_highest_instance(const GPtrArray *ranked)
{
    double highest = (double)NAN;

    for (guint i = 0; i < ranked->len; i++) {
        const PsOutcomeSeries *series = ranked->pdata[i];

        if (!ps_counter_path_is_total(series->english))
            highest = fmax(highest, series->statistics.max);
    }
    return highest;
}

static gboolean is_idle(const PsOutcomeSeries *series)
{
    const PsStatistics *statistics = &series->statistics;

    return series->alert_count == 0 &&
           (statistics->count == 0 || (statistics->min == 0 && statistics->max == 0));
}

static void add_to_last(GPtrArray *charts, guint first, const PsOutcomeChart *source,
                        const PsLog *log, const PsOutcomeSeries *series)
{
    PsChart *chart = charts->len > first ? charts->pdata[charts->len - 1] : NULL;

    if (!chart || chart->lines->len == PS_CHART_MAX_LINES)
        chart = add_chart(charts, source, log);
    ps_chart_add_line(chart, series->series, series->label);
}

GPtrArray *ps_charts_for_outcome(const PsOutcomeChart *source, const PsLog *log, GPtrArray *rest)
{
    g_return_val_if_fail(source != NULL, NULL);

    g_autoptr(GPtrArray) ranked = ps_outcome_series_rank(source->series, source->rule->low_is_bad);
    g_autoptr(GPtrArray) instances = g_ptr_array_new();
    GPtrArray *charts = ps_chart_array_new();
    PsChart *leading = add_chart(charts, source, log);
    PsChart *totals = NULL;
    double highest = find_highest_instance(ranked);
    guint first_of_rest = rest ? rest->len : 0;

    for (guint i = 0; i < ranked->len; i++) {
        PsOutcomeSeries *series = ranked->pdata[i];
        gboolean is_total = ps_counter_path_is_total(series->english);

        if (is_total && series->statistics.max > highest * LEAST_SUM_FACTOR) {
            totals = totals ? totals : add_chart(charts, source, log);
            ps_chart_add_line(totals, series->series, series->label);
        } else if (is_total && leading->lines->len == 0) {
            ps_chart_add_line(leading, series->series, series->label);
        } else {
            g_ptr_array_add(instances, series);
        }
    }

    gboolean is_crowded = leading->lines->len + instances->len > PS_CHART_MAX_LINES;
    for (guint i = 0; i < instances->len; i++) {
        const PsOutcomeSeries *series = instances->pdata[i];
        gboolean is_left_out =
            leading->lines->len == PS_CHART_MAX_LINES || (is_crowded && i > 0 && is_idle(series));

        if (!is_left_out)
            ps_chart_add_line(leading, series->series, series->label);
        else if (rest)
            add_to_last(rest, first_of_rest, source, log, series);
        else
            leading->left_out++;
    }
    return charts;
}
