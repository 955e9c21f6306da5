/* Joins the alerts of neighbouring slices and keeps the rows that matter most. */
#include "document/sections/alert-rows.h"

#include "chart/outcome-charts.h"

#include <math.h>

/* A figure keeps the threshold of the slice that it comes from. The mean comes from all of them, so
 * it keeps the mildest. */
static void extend_row(PsAlertRow *row, const PsAlert *alert)
{
    const PsSliceStatistics *slice = &alert->statistics;
    const PsThreshold *const *now = alert->broken.by_figure;
    const PsThreshold **broken = row->broken.by_figure;
    double *figures = row->figures;

    row->range.end = ps_slices_get_end(alert->series->outcome->slices, slice->slice);
    row->slices++;
    row->samples += slice->count;
    if (slice->min < figures[PS_FIGURE_MIN]) {
        figures[PS_FIGURE_MIN] = slice->min;
        broken[PS_FIGURE_MIN] = now[PS_FIGURE_MIN];
    }
    if (slice->max > figures[PS_FIGURE_MAX]) {
        figures[PS_FIGURE_MAX] = slice->max;
        broken[PS_FIGURE_MAX] = now[PS_FIGURE_MAX];
    }
    figures[PS_FIGURE_AVG] +=
        (slice->avg - figures[PS_FIGURE_AVG]) * (double)slice->count / (double)row->samples;
    if (broken[PS_FIGURE_AVG] &&
        (!now[PS_FIGURE_AVG] || now[PS_FIGURE_AVG]->priority < broken[PS_FIGURE_AVG]->priority))
        broken[PS_FIGURE_AVG] = now[PS_FIGURE_AVG];
    figures[PS_FIGURE_TREND] = slice->trend_per_hour;
    broken[PS_FIGURE_TREND] = now[PS_FIGURE_TREND];
}

static void append_rows(GArray *rows, const PsOutcomeSeries *series)
{
    g_autoptr(GArray) alerts = ps_outcome_series_list_alerts(series);

    for (guint i = 0; i < alerts->len; i++) {
        const PsAlert *alert = &g_array_index(alerts, PsAlert, i);

        if (i == 0 || alert[-1].statistics.slice + 1 != alert->statistics.slice ||
            alert[-1].broken.worst != alert->broken.worst) {
            PsAlertRow row = {
                .series = series,
                .broken = alert->broken,
                .range.begin =
                    ps_slices_get_begin(series->outcome->slices, alert->statistics.slice),
                .figures =
                    {[PS_FIGURE_MIN] = (double)INFINITY, [PS_FIGURE_MAX] = -(double)INFINITY},
            };
            g_array_append_val(rows, row);
        }
        extend_row(&g_array_index(rows, PsAlertRow, rows->len - 1), alert);
    }
}

static int compare_weight(gconstpointer a, gconstpointer b)
{
    const PsAlertRow *left = a;
    const PsAlertRow *right = b;
    int worse = (int)right->broken.worst->condition - (int)left->broken.worst->condition;

    return worse ? worse : (left->slices < right->slices) - (left->slices > right->slices);
}

static int compare_time(gconstpointer a, gconstpointer b)
{
    const PsAlertRow *left = a;
    const PsAlertRow *right = b;

    return (left->range.begin > right->range.begin) - (left->range.begin < right->range.begin);
}

GArray *ps_alert_rows_list(const PsOutcome *outcome, guint limit, gsize *left_out)
{
    g_return_val_if_fail(outcome != NULL, NULL);

    g_autoptr(GPtrArray) ranked = ps_outcome_series_rank(outcome->series, FALSE);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(PsAlertRow));
    guint series_read = 0;

    *left_out = 0;
    for (guint i = 0; i < ranked->len; i++) {
        const PsOutcomeSeries *series = ranked->pdata[i];

        *left_out += series->alert_count;
        if (series->alert_count == 0 || series_read++ >= limit)
            continue;
        append_rows(rows, series);
        g_array_sort(rows, compare_weight);
        g_array_set_size(rows, MIN(rows->len, limit));
    }
    for (guint i = 0; i < rows->len; i++)
        *left_out -= g_array_index(rows, PsAlertRow, i).slices;
    g_array_sort(rows, compare_time);
    return rows;
}
