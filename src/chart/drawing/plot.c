/* Reduces series to the lowest, highest and mean value of each pixel column. */
#include "chart/drawing/plot.h"

#include "chart/drawing/hourly.h"

#include <math.h>

typedef struct {
    PsPlotLine *trace;
    PsRange range; /* In the series' own time. */
    guint columns;
    double sum;

    /* The column that is being filled, which takes samples before `column_end`. */
    PsPlotPoint point;
    PsTime column_begin;
    PsTime column_end;
    PsTime last_time;
    gsize column_count;
    double column_sum;
} Reducer;

static void close_column(Reducer *self)
{
    if (self->column_count == 0)
        return;

    double middle = (double)(self->column_begin - self->range.begin) +
                    (double)(self->last_time - self->column_begin) / 2;
    PsPlotPoint *point = &self->point;
    point->position = middle / (double)(self->range.end - self->range.begin);
    point->mean = CLAMP(self->column_sum / (double)self->column_count, point->low, point->high);
    g_array_append_val(self->trace->points, *point);

    if (ps_range_contains(self->range, self->column_begin)) {
        self->trace->count += self->column_count;
        self->trace->min = fmin(self->trace->min, point->low);
        self->trace->max = fmax(self->trace->max, point->high);
        self->sum += self->column_sum;
    }
    self->column_count = 0;
    self->column_sum = 0;
}

static PsTime find_column_end(const Reducer *self, PsTime time)
{
    if (time < self->range.begin)
        return self->range.begin;
    if (time > self->range.end)
        return G_MAXINT64;

    double width = (double)(self->range.end - self->range.begin) / self->columns;
    double next = floor((double)(time - self->range.begin) / width) + 1;

    /* Rounding can put a sample on a boundary into the column before it. */
    if (self->range.begin + (PsTime)ceil(next * width) <= time)
        next++;
    if (next >= self->columns)
        return self->range.end + 1;
    return self->range.begin + (PsTime)ceil(next * width);
}

static void open_column(Reducer *self, PsTime time, double value, gboolean is_joined)
{
    close_column(self);
    self->point = (PsPlotPoint){.low = value, .high = value, .is_joined = is_joined};
    self->column_begin = time;
    self->column_end = find_column_end(self, time);
}

/* Adds the samples from `first` on, until the column ends or one is missing, and returns where that
 * is. The figures are copied so that they stay in registers. */
static gsize fill_column(Reducer *self, const PsSeriesCursor *cursor, gsize first)
{
    double low = self->point.low, high = self->point.high, sum = self->column_sum;
    gsize end = first;

    do {
        low = MIN(low, cursor->values[end]);
        high = MAX(high, cursor->values[end]);
        sum += cursor->values[end++];
    } while (end < cursor->count && cursor->times[end] < self->column_end &&
             isfinite(cursor->values[end]));

    self->point.low = low;
    self->point.high = high;
    self->column_sum = sum;
    self->column_count += end - first;
    self->last_time = cursor->times[end - 1];
    return end;
}

/* One more row on each side lets a line run to the edge of a zoomed chart. */
static PsRange widen_by_one_row(const PsAxis *axis, PsRange range)
{
    gsize first = ps_axis_find(axis, range.begin);
    gsize end = ps_axis_find(axis, range.end + 1);

    if (first > 0)
        range.begin = ps_axis_get_time(axis, first - 1);
    if (end < ps_axis_get_length(axis))
        range.end = ps_axis_get_time(axis, end);
    return range;
}

static gboolean reduce_line(PsPlot *plot, guint index, PsWork *work, GError **error)
{
    const PsChartLine *line = ps_chart_get_line(plot->chart, index);
    const PsAxis *axis = ps_series_get_axis(line->series);
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    Reducer self = {
        .trace = &plot->traces[index],
        .range = {plot->range.begin - line->shift, plot->range.end - line->shift},
        .columns = plot->columns,
        .column_end = G_MININT64,
    };
    gboolean follows_value = FALSE;

    ps_series_cursor_init(cursor, line->series, widen_by_one_row(axis, self.range));
    while (ps_series_cursor_next(cursor)) {
        if (!ps_work_continue(work, error))
            return FALSE;

        for (gsize i = 0, end; i < cursor->count; i = end) {
            double value = cursor->values[i];
            PsTime time = cursor->times[i];

            end = i + 1;
            if (!isfinite(value)) {
                follows_value = FALSE;
                continue;
            }
            if (time >= self.column_end)
                open_column(&self, time, value,
                            follows_value && !ps_axis_is_gap(axis, time - self.last_time));
            end = fill_column(&self, cursor, i);
            follows_value = TRUE;
        }
    }
    close_column(&self);
    if (self.trace->count > 0)
        self.trace->avg = self.sum / (double)self.trace->count;
    return TRUE;
}

static void clear_plot(gpointer data)
{
    PsPlot *self = data;

    for (guint i = 0; i < PS_CHART_MAX_LINES; i++)
        g_clear_pointer(&self->traces[i].points, g_array_unref);
    g_free(self->hours);
    ps_chart_unref(self->chart);
}

PsPlot *ps_plot_new(PsChart *chart, PsRange range, guint columns, PsWork *work, GError **error)
{
    g_return_val_if_fail(chart != NULL, NULL);

    g_autoptr(PsPlot) self = g_atomic_rc_box_new0(PsPlot);

    self->chart = ps_chart_ref(chart);
    self->range = (PsRange){range.begin, MAX(range.end, range.begin + 1)};
    self->columns = MAX(columns, 1);

    for (guint i = 0; i < chart->lines->len; i++) {
        PsPlotLine *trace = &self->traces[i];

        trace->points = g_array_new(FALSE, FALSE, sizeof(PsPlotPoint));
        trace->min = trace->avg = trace->max = (double)NAN;
        if (!reduce_line(self, i, work, error))
            return NULL;
    }
    if (chart->layout == PS_LAYOUT_HEAT_MAP && chart->lines->len > 0) {
        self->hours = ps_hourly_means_new(chart, self->range, &self->first_day, work, error);
        if (!self->hours)
            return NULL;
    }
    return g_steal_pointer(&self);
}

PsPlot *ps_plot_ref(PsPlot *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

void ps_plot_unref(PsPlot *self)
{
    g_atomic_rc_box_release_full(self, clear_plot);
}
