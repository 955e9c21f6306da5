/* Sums a line by day and hour, and divides. */
#include "chart/drawing/hourly.h"

#include <math.h>

#define MOST_DAYS 366

static PsTime find_day(const PsChart *chart, PsTime time)
{
    PsTime wall = ps_clock_to_wall(chart->clock, time);

    return wall - (wall % PS_DAY + PS_DAY) % PS_DAY;
}

guint ps_hourly_count_days(const PsChart *chart, PsRange range)
{
    PsTime days = (find_day(chart, range.end) - find_day(chart, range.begin)) / PS_DAY + 1;

    return (guint)CLAMP(days, 1, MOST_DAYS);
}

double *ps_hourly_means_new(const PsChart *chart, PsRange range, PsTime *first_day, PsWork *work,
                            GError **error)
{
    guint days = ps_hourly_count_days(chart, range);
    guint cells = days * PS_HOURS_IN_DAY;
    g_autofree double *hours = g_new0(double, cells);
    g_autofree gsize *counts = g_new0(gsize, cells);
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);

    *first_day = find_day(chart, range.end) - (days - 1) * PS_DAY;
    for (ps_series_cursor_init(cursor, ps_chart_get_line(chart, 0)->series, range);
         ps_series_cursor_next(cursor);) {
        if (!ps_work_continue(work, error))
            return NULL;
        for (gsize i = 0; i < cursor->count; i++) {
            PsTime since = ps_clock_to_wall(chart->clock, cursor->times[i]) - *first_day;

            if (since < 0 || since / PS_HOUR >= cells || !isfinite(cursor->values[i]))
                continue;
            hours[since / PS_HOUR] += cursor->values[i];
            counts[since / PS_HOUR]++;
        }
    }
    for (guint i = 0; i < cells; i++)
        hours[i] = counts[i] > 0 ? hours[i] / (double)counts[i] : (double)NAN;
    return g_steal_pointer(&hours);
}
