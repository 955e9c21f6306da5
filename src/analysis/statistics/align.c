/* Lines up series that were sampled at different instants. */
#include "analysis/statistics/align.h"

#include <math.h>

/* Merges in sorted order. An instant appears as often as on the side that has it more often. */
static GArray *merge_times(const GArray *times, const PsAxis *axis)
{
    gsize length = ps_axis_get_length(axis);
    GArray *merged = g_array_sized_new(FALSE, FALSE, sizeof(PsTime), MAX(times->len, length));
    PsTime block[PS_SERIES_BLOCK];
    guint at = 0;

    for (gsize first = 0; first < length; first += PS_SERIES_BLOCK) {
        gsize count = MIN(PS_SERIES_BLOCK, length - first);

        ps_axis_read(axis, first, count, block);
        for (gsize i = 0; i < count; i++) {
            for (; at < times->len && g_array_index(times, PsTime, at) < block[i]; at++)
                g_array_append_val(merged, g_array_index(times, PsTime, at));
            at += at < times->len && g_array_index(times, PsTime, at) == block[i];
            g_array_append_val(merged, block[i]);
        }
    }
    for (; at < times->len; at++)
        g_array_append_val(merged, g_array_index(times, PsTime, at));
    return merged;
}

PsAxis *ps_align_unite_axes(const GPtrArray *series)
{
    g_return_val_if_fail(series != NULL, NULL);

    g_autoptr(GHashTable) axes = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(PsTime));
    GHashTableIter iterator;
    gpointer axis;

    for (guint i = 0; i < series->len; i++)
        g_hash_table_add(axes, ps_series_get_axis(series->pdata[i]));
    if (g_hash_table_size(axes) == 1)
        return ps_axis_ref(ps_series_get_axis(series->pdata[0]));

    g_hash_table_iter_init(&iterator, axes);
    while (g_hash_table_iter_next(&iterator, &axis, NULL)) {
        g_autoptr(GArray) before = times;

        times = merge_times(before, axis);
    }
    return ps_axis_new((const PsTime *)(gpointer)times->data, times->len);
}

void ps_align_read(const PsSeries *series, const PsAxis *axis, gsize first, gsize count,
                   double *values)
{
    const PsAxis *own = ps_series_get_axis(series);

    if (own == axis || count == 0) {
        ps_series_read(series, first, count, values);
        return;
    }

    PsTime period =
        ps_axis_get_period(own) > 0 ? ps_axis_get_period(own) : ps_axis_get_period(axis);
    PsTime wanted[PS_SERIES_BLOCK];
    PsTime times[PS_SERIES_BLOCK];
    double samples[PS_SERIES_BLOCK];
    gsize held = 0, at = 0;

    ps_axis_read(axis, first, count, wanted);
    gsize row = ps_axis_find(own, wanted[0] - period);
    gsize end = ps_axis_find(own, wanted[count - 1] + period + 1);
    PsTime before = PS_TIME_NONE;
    double before_value = NAN;

    for (gsize i = 0; i < count; i++) {
        /* Steps to the first sample at or after the wanted instant. */
        while (at < held ? times[at] < wanted[i] : row < end) {
            if (at < held) {
                before = times[at];
                before_value = samples[at++];
                continue;
            }
            held = MIN(PS_SERIES_BLOCK, end - row);
            ps_axis_read(own, row, held, times);
            ps_series_read(series, row, held, samples);
            row += held;
            at = 0;
        }

        PsTime behind = before != PS_TIME_NONE ? wanted[i] - before : G_MAXINT64;
        PsTime ahead = at < held ? times[at] - wanted[i] : G_MAXINT64;
        values[i] = MIN(behind, ahead) > period ? (double)NAN
                    : ahead < behind            ? samples[at]
                                                : before_value;
    }
}
