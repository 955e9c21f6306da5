/* Lays the rows out as runs of consecutive minutes. */
#include "readers/minute-bins.h"

#include "readers/collector.h"

#include <math.h>

/* How many idle minutes stay on each side of a record, from the most generous. A day shows a site
 * that stopped; a quarter of an hour lets a rule's run cross the pauses of a quiet one; and one
 * minute keeps the series' usual step at a minute. */
static const gint64 reaches[] = {G_MAXINT32, 24 * 60, 60, 15, 1};

typedef struct {
    gint64 first;
    gint64 last;
    gsize row; /* Of the first. */
} Run;

struct PsMinuteBins {
    PsRange timeline;
    GArray *runs;
    gsize count;
    gboolean omits;
    PsAxis *axis;
    double *zeros;
};

static int compare_minutes(gconstpointer a, gconstpointer b)
{
    gint64 left = *(const gint64 *)a;
    gint64 right = *(const gint64 *)b;

    return (left > right) - (left < right);
}

/* Adds the minutes from `first` to `last`, which begin no earlier than those added before. */
static void add_minutes(PsMinuteBins *self, gint64 first, gint64 last)
{
    Run *before = self->runs->len > 0 ? &g_array_index(self->runs, Run, self->runs->len - 1) : NULL;

    if (first > last)
        return;
    if (before != NULL && first <= before->last + 1) {
        self->count += MAX(last - before->last, 0);
        before->last = MAX(before->last, last);
        return;
    }
    g_array_append_vals(self->runs, &(Run){first, last, self->count}, 1);
    self->count += last - first + 1;
}

/* The two ends count as records, so that the series is as long as the log. */
static void lay_out(PsMinuteBins *self, const GArray *minutes, gint64 first, gint64 last,
                    gint64 reach)
{
    g_array_set_size(self->runs, 0);
    self->count = 0;
    add_minutes(self, first, MIN(first + reach, last));
    for (guint i = 0; i < minutes->len; i++) {
        gint64 minute = g_array_index(minutes, gint64, i);

        add_minutes(self, MAX(minute - reach, first), MIN(minute + reach, last));
    }
    add_minutes(self, MAX(last - reach, first), last);
    self->omits = self->runs->len > 1;
}

static void make_axis(PsMinuteBins *self)
{
    g_autofree PsTime *times = g_new(PsTime, self->count);

    for (guint i = 0; i < self->runs->len; i++) {
        const Run *run = &g_array_index(self->runs, Run, i);

        for (gint64 minute = run->first; minute <= run->last; minute++)
            times[run->row + (minute - run->first)] = MAX(minute * PS_MINUTE, self->timeline.begin);
    }
    self->axis = ps_axis_new(times, self->count);
}

/* The series of a count that never rose: zero in the minutes that a log covers, and missing between
 * logs. */
static void fill_zeros(PsMinuteBins *self, const GArray *covered)
{
    g_autoptr(GArray) sorted = g_array_copy((GArray *)covered);
    gsize row = 0;

    self->zeros = g_new(double, self->count);
    g_array_sort(sorted, ps_range_compare);
    for (guint i = 0; i < sorted->len; i++) {
        PsRange part = g_array_index(sorted, PsRange, i);

        for (gsize first = ps_minute_bins_find(self, part.begin); row < first; row++)
            self->zeros[row] = NAN;
        for (gsize end = ps_minute_bins_find(self, part.end + PS_MINUTE); row < end; row++)
            self->zeros[row] = 0;
    }
    for (; row < self->count; row++)
        self->zeros[row] = NAN;
}

PsMinuteBins *ps_minute_bins_new(GArray *minutes, const GArray *covered, PsRange timeline,
                                 gsize most_rows)
{
    g_return_val_if_fail(minutes != NULL && covered != NULL && covered->len > 0, NULL);

    PsRange range = PS_RANGE_ALL;
    for (guint i = 0; i < covered->len; i++) {
        ps_range_include(&range, g_array_index(covered, PsRange, i).begin);
        ps_range_include(&range, g_array_index(covered, PsRange, i).end);
    }
    range = ps_range_intersect(range, timeline);
    if (range.end < range.begin)
        return NULL;

    PsMinuteBins *self = g_new(PsMinuteBins, 1);
    *self = (PsMinuteBins){timeline, g_array_new(FALSE, FALSE, sizeof(Run)), G_MAXSIZE};
    g_array_sort(minutes, compare_minutes);
    for (gsize i = 0; i < G_N_ELEMENTS(reaches) && self->count > most_rows; i++)
        lay_out(self, minutes, ps_bin_of(range.begin, PS_MINUTE), ps_bin_of(range.end, PS_MINUTE),
                reaches[i]);
    make_axis(self);
    fill_zeros(self, covered);
    return self;
}

void ps_minute_bins_free(PsMinuteBins *self)
{
    g_array_unref(self->runs);
    ps_axis_unref(self->axis);
    g_free(self->zeros);
    g_free(self);
}

PsAxis *ps_minute_bins_get_axis(const PsMinuteBins *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->axis;
}

gsize ps_minute_bins_get_count(const PsMinuteBins *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->count;
}

gboolean ps_minute_bins_omit_idle_minutes(const PsMinuteBins *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->omits;
}

gsize ps_minute_bins_find(const PsMinuteBins *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, 0);

    const Run *runs = (const Run *)self->runs->data;
    gint64 minute = ps_bin_of(time, PS_MINUTE);
    guint low = 0;
    guint high = self->runs->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (runs[middle].last < minute)
            low = middle + 1;
        else
            high = middle;
    }
    return low < self->runs->len ? runs[low].row + MAX(minute - runs[low].first, 0) : self->count;
}

PsRange ps_minute_bins_get_range(const PsMinuteBins *self, gsize row)
{
    g_return_val_if_fail(self != NULL, PS_RANGE_ALL);

    PsTime start = ps_bin_of(ps_axis_get_time(self->axis, row), PS_MINUTE) * PS_MINUTE;

    return ps_range_intersect((PsRange){start, start + PS_MINUTE - 1}, self->timeline);
}

double *ps_minute_bins_make_zeros(const PsMinuteBins *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_memdup2(self->zeros, self->count * sizeof(double));
}
