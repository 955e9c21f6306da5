/* The instants of a source's rows, and the sample period that they show. */
#include "log/series-private.h"

/* A sample that comes this many periods after the last, or later, follows a gap. The margin is for
 * a busy machine, which takes its samples late. */
#define GAP_PERIODS 2.5

/* The counts for one digit fit into the fastest cache. */
#define DIGIT_BITS 11
#define DIGITS (1 << DIGIT_BITS)

struct PsAxis {
    PsStore *store;
    PsSequence *times;
    PsTime period;
};

/* Counts, by their next digit, the distances that begin with the digits of `prefix`. */
static void count_digits(const PsSequence *times, guint64 prefix, int shift, gsize *counts)
{
    gsize length = ps_sequence_get_length(times);
    PsTime block[PS_SERIES_BLOCK];

    for (gsize first = 0; first + 1 < length; first += PS_SERIES_BLOCK - 1) {
        gsize count = MIN(PS_SERIES_BLOCK, length - first);

        ps_sequence_read(times, first, count, block);
        for (gsize i = 1; i < count; i++) {
            guint64 head = ((guint64)block[i] - (guint64)block[i - 1]) >> shift;

            if (block[i] > block[i - 1] && head >> DIGIT_BITS == prefix)
                counts[head % DIGITS]++;
        }
    }
}

/* Selects digit by digit, so that the distances need not fit into memory. */
PsTime ps_period_measure(const PsSequence *times)
{
    PsSequenceView view;
    guint64 all_bits = 0;
    guint64 median = 0;
    gsize total = 0;
    int shift = 0;

    ps_sequence_view_init(&view, times);
    for (gsize i = 1, length = ps_sequence_get_length(times); i < length; i++) {
        PsTime before = ps_sequence_view_get(&view, i - 1);
        PsTime time = ps_sequence_view_get(&view, i);

        total += time > before;
        all_bits |= time > before ? (guint64)time - (guint64)before : 0;
    }
    if (total == 0)
        return 0;
    while (all_bits >> shift >= DIGITS)
        shift += DIGIT_BITS;

    for (gsize rank = (total - 1) / 2; shift >= 0; shift -= DIGIT_BITS) {
        gsize counts[DIGITS] = {0};
        guint digit = 0;

        count_digits(times, median, shift, counts);
        while (digit + 1 < DIGITS && rank >= counts[digit])
            rank -= counts[digit++];
        median = median << DIGIT_BITS | digit;
    }
    return (PsTime)median;
}

PsAxis *ps_axis_new_take(PsStore *store, PsSequence *times, PsTime period)
{
    PsAxis *self = g_atomic_rc_box_new0(PsAxis);

    self->store = ps_store_ref(store);
    self->times = times;
    self->period = period;
    return self;
}

PsAxis *ps_axis_new(const PsTime *times, gsize length)
{
    g_return_val_if_fail(times != NULL || length == 0, NULL);

    g_autoptr(PsStore) store = ps_store_new(PS_STORE_DEFAULT_BUDGET / 4);
    PsSequence *sequence = ps_sequence_new(store);

    for (gsize i = 0; i < length; i++)
        ps_sequence_append(sequence, times[i]);
    ps_sequence_seal(sequence);
    return ps_axis_new_take(store, sequence, ps_period_measure(sequence));
}

PsAxis *ps_axis_ref(PsAxis *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_axis(gpointer data)
{
    PsAxis *self = data;

    ps_sequence_free(self->times);
    ps_store_unref(self->store);
}

void ps_axis_unref(PsAxis *self)
{
    g_atomic_rc_box_release_full(self, clear_axis);
}

PsStore *ps_axis_get_store(const PsAxis *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->store;
}

const PsSequence *ps_axis_get_times(const PsAxis *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->times;
}

gsize ps_axis_get_length(const PsAxis *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return ps_sequence_get_length(self->times);
}

PsTime ps_axis_get_time(const PsAxis *self, gsize row)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    PsTime time;

    ps_sequence_read(self->times, row, 1, &time);
    return time;
}

void ps_axis_read(const PsAxis *self, gsize first, gsize count, PsTime *times)
{
    g_return_if_fail(self != NULL);

    ps_sequence_read(self->times, first, count, times);
}

gsize ps_axis_find(const PsAxis *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, 0);

    return ps_sequence_find(self->times, time);
}

PsTime ps_axis_get_period(const PsAxis *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->period;
}

gboolean ps_axis_is_gap(const PsAxis *self, PsTime distance)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->period > 0 && (double)distance >= GAP_PERIODS * (double)self->period;
}
