/* A log's time cut into slices, and what a series does in each. */
#include "analysis/statistics/slices.h"

#include "analysis/statistics/align.h"
#include "analysis/statistics/moments.h"
#include "base/error.h"
#include "base/units.h"

#include <math.h>

/* PAL makes as many, and they fit into one row of a report. */
#define AUTO_SLICES 30

/* Longer than any log, and far from overflowing a PsTime. */
#define LONGEST_INTERVAL (36500 * PS_DAY)

struct PsSlices {
    PsTime begin;
    PsTime interval;
    gsize count;
    PsAxis *rows; /* Not NULL when each of these is a slice. */
};

gboolean ps_interval_parse(const char *text, PsTime *interval, GError **error)
{
    g_return_val_if_fail(text != NULL && interval != NULL, FALSE);

    g_autofree char *word = g_strstrip(g_strdup(text));
    char *end = NULL;
    double microseconds = g_ascii_strtod(word, &end) * (double)PS_SECOND;

    if (g_ascii_strcasecmp(word, "auto") == 0) {
        *interval = PS_INTERVAL_AUTO;
    } else if (g_ascii_strcasecmp(word, "all") == 0) {
        *interval = PS_INTERVAL_ALL;
    } else if (*end == '\0' && microseconds >= (double)PS_MILLISECOND && isfinite(microseconds)) {
        *interval = llround(MIN(microseconds, (double)LONGEST_INTERVAL));
    } else {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "“%s” is not an interval. Use auto, all, or a number of seconds above zero.",
                    text);
        return FALSE;
    }
    return TRUE;
}

PsTime ps_interval_choose(PsTime duration, PsTime period)
{
    static const int round_seconds[] = {
        1,     2,     3,     5,     10,    15,    20,     30,     60,
        120,   180,   300,   600,   900,   1200,  1800,   3600,   7200,
        10800, 14400, 21600, 28800, 43200, 86400, 172800, 259200, 604800,
    };
    const PsTime week = 7 * PS_DAY;
    double ideal = (double)duration / AUTO_SLICES;

    for (guint i = 0; i + 1 < G_N_ELEMENTS(round_seconds); i++) {
        PsTime interval = round_seconds[i] * PS_SECOND;
        double halfway = sqrt((double)interval * (double)(round_seconds[i + 1] * PS_SECOND));

        if (interval >= period && ideal <= halfway)
            return interval;
    }
    return MAX(MAX(llround(ideal / (double)week), 1), (period + week - 1) / week) * week;
}

PsSlices *ps_slices_new(const PsLog *log, PsTime interval, GError **error)
{
    g_autoptr(PsSlices) self = g_new0(PsSlices, 1);
    const GPtrArray *series = ps_log_get_series(log);
    PsRange range = ps_log_get_range(log);
    PsTime period = ps_log_get_period(log);

    if (range.begin == PS_TIME_NONE || range.end == PS_TIME_NONE) {
        self->interval = interval > 0 ? interval : PS_SECOND;
        return g_steal_pointer(&self);
    }
    self->begin = range.begin;
    if (interval == PS_INTERVAL_ALL && series->len > 0) {
        self->rows = ps_align_unite_axes(series);
        self->count = ps_axis_get_length(self->rows);
        self->interval = period > 0 ? period : PS_SECOND;
        return g_steal_pointer(&self);
    }

    self->interval = interval > 0 ? interval : ps_interval_choose(range.end - range.begin, period);
    guint64 count = (range.end - range.begin) / self->interval + 1;
    if (count > MAX(PS_SLICES_MAX, ps_log_get_row_count(log))) {
        g_autofree char *length = ps_format_duration(range.end - range.begin);

        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                    "The interval cuts the log's %s into more than the limit of 1,000,000 slices. "
                    "Choose a longer interval or a shorter range.",
                    length);
        return NULL;
    }
    self->count = count;
    return g_steal_pointer(&self);
}

void ps_slices_free(PsSlices *self)
{
    if (self == NULL)
        return;
    g_clear_pointer(&self->rows, ps_axis_unref);
    g_free(self);
}

gsize ps_slices_get_count(const PsSlices *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->count;
}

PsTime ps_slices_get_interval(const PsSlices *self)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    return self->interval;
}

gboolean ps_slices_are_samples(const PsSlices *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->rows != NULL;
}

PsTime ps_slices_get_begin(const PsSlices *self, gsize slice)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    return self->rows != NULL ? ps_axis_get_time(self->rows, slice)
                              : self->begin + (PsTime)slice * self->interval;
}

PsTime ps_slices_get_end(const PsSlices *self, gsize slice)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    PsTime begin = ps_slices_get_begin(self, slice);
    PsTime next = slice + 1 < self->count ? ps_slices_get_begin(self, slice + 1) : begin;

    /* A sample's slice does not stretch across a gap. */
    return next > begin && next - begin < 2 * self->interval ? next : begin + self->interval;
}

gsize ps_slices_find(const PsSlices *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, 0);

    if (self->count == 0 || time <= self->begin)
        return 0;
    if (self->rows == NULL)
        return MIN((guint64)((time - self->begin) / self->interval), self->count - 1);

    gsize row = ps_axis_find(self->rows, time);
    return row == 0 || (row < self->count && ps_axis_get_time(self->rows, row) == time) ? row
                                                                                        : row - 1;
}

static gsize locate(const PsSlices *self, const PsAxis *axis, gsize row, PsTime time)
{
    if (self->rows == axis)
        return row;

    /* Rows that share an instant have a slice each. */
    gsize repeat = self->rows != NULL ? row - ps_axis_find(axis, time) : 0;
    return MIN(ps_slices_find(self, time) + repeat, self->count - 1);
}

gsize ps_slices_find_row(const PsSlices *self, const PsAxis *axis, gsize row)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->rows == axis ? row : locate(self, axis, row, ps_axis_get_time(axis, row));
}

typedef struct {
    gsize slice;
    PsMoments current;
    PsMoments trend;
    gboolean is_first; /* The trend has no values from before this slice. */
    PsSliceFunc func;
    gpointer data;
} Measurement;

static void finish_slice(Measurement *self)
{
    if (self->current.count == 0)
        return;

    PsSliceStatistics statistics = {
        .slice = self->slice,
        .count = self->current.count,
        .min = self->current.min,
        .avg = ps_moments_get_mean(&self->current),
        .max = self->current.max,
        .trend_per_hour = self->is_first ? 0 : ps_moments_get_trend_per_hour(&self->trend),
    };
    self->func(&statistics, self->data);
    self->current.count = 0;
    self->is_first = self->trend.count == 0;
}

void ps_slices_measure(const PsSlices *self, const PsSeries *series, const GArray *restarts,
                       PsSliceFunc func, gpointer data)
{
    g_return_if_fail(self != NULL && series != NULL && func != NULL);

    Measurement measurement = {.is_first = TRUE, .func = func, .data = data};
    const PsAxis *axis = ps_series_get_axis(series);
    guint restart_count = restarts != NULL ? restarts->len : 0;
    guint restart = 0;
    PsSeriesCursor cursor;

    for (ps_series_cursor_init(&cursor, series, PS_RANGE_ALL);
         self->count > 0 && ps_series_cursor_next(&cursor);) {
        for (gsize i = 0, end; i < cursor.count; i = end) {
            gsize slice = locate(self, axis, cursor.first + i, cursor.times[i]);
            PsTime until = self->rows != NULL ? PS_TIME_NONE : ps_slices_get_end(self, slice);
            PsMoments part = {0};

            if (slice != measurement.slice)
                finish_slice(&measurement);
            measurement.slice = slice;
            for (; restart < restart_count &&
                   g_array_index(restarts, PsTime, restart) <= cursor.times[i];
                 restart++) {
                measurement.trend.count = 0;
                measurement.is_first = TRUE;
            }
            if (restart < restart_count)
                until = MIN(until, g_array_index(restarts, PsTime, restart));
            for (end = i + 1; end < cursor.count && cursor.times[end] < until;)
                end++;

            ps_moments_add(&part, cursor.times + i, cursor.values + i, end - i);
            ps_moments_merge(&measurement.current, &part);
            ps_moments_merge(&measurement.trend, &part);
        }
    }
    finish_slice(&measurement);
}
