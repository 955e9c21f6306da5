/* Finds values by rank without sorting. */
#include "analysis/statistics/select.h"

#include "analysis/statistics/partition.h"

#include <math.h>
#include <stdlib.h>

/* Up to this many values, sorting by insertion is quicker than another partition. */
#define SMALL 24

/* A larger sample gives a better pivot, which repays sorting it only for many values. */
#define LARGE_SAMPLE 47
#define LARGE_SAMPLE_FROM 8192
#define MEDIUM_SAMPLE 15
#define MEDIUM_SAMPLE_FROM 512
#define SMALL_SAMPLE 5

/* Good pivots need fewer than 20 rounds for PS_SELECT_CAPACITY values. */
#define MOST_ROUNDS 48

/* A series that does not fit into memory is searched this many bits of a value at a time. */
#define DIGIT_BITS 16
#define DIGITS ((gsize)1 << DIGIT_BITS)
#define SIGN ((guint64)1 << 63)

static void insertion_sort(double *values, gsize count)
{
    for (gsize i = 1; i < count; i++) {
        double value = values[i];
        gsize at = i;

        for (; at > 0 && values[at - 1] > value; at--)
            values[at] = values[at - 1];
        values[at] = value;
    }
}

static int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void ps_sort_values(double *values, gsize count)
{
    g_return_if_fail(values != NULL || count == 0);

    qsort(values, count, sizeof *values, compare_values);
}

typedef struct {
    double value;
    gboolean repeats; /* It is probably a large share of the values. */
} Pivot;

/* As in Floyd and Rivest's method, a sample gives a pivot just beyond the rank, on the side that
 * leaves the rank in the smaller part. */
static Pivot choose_pivot(const double *values, gsize count, gsize rank)
{
    double sample[LARGE_SAMPLE];
    gsize size = count >= LARGE_SAMPLE_FROM    ? LARGE_SAMPLE
                 : count >= MEDIUM_SAMPLE_FROM ? MEDIUM_SAMPLE
                                               : SMALL_SAMPLE;
    gsize stride = count / size;
    gsize margin = size / 24 + 1;
    gsize at = rank * size / count;

    /* The offsets vary, so that a periodic series does not look constant. */
    for (gsize i = 0; i < size; i++)
        sample[i] = values[i * stride + (i * 2654435761U >> 7) % stride];
    insertion_sort(sample, size);
    at = rank < count / 2 ? at + margin : at - margin;
    return (Pivot){sample[at], sample[at] == sample[at - 1] || sample[at] == sample[at + 1]};
}

/* `ranks` count from `offset` values before `values`. */
static void select_ranks(double *values, gsize count, gsize offset, const gsize *ranks,
                         guint rank_count, double *results, int rounds_left)
{
    while (rank_count > 0 && count > SMALL && rounds_left-- > 0) {
        Pivot pivot = choose_pivot(values, count, ranks[0] - offset);
        gsize below = PS_ON_BEST_PATH(ps_partition)(values, count, pivot.value);
        gsize done = below;
        guint lower = 0;

        while (lower < rank_count && ranks[lower] < offset + below)
            lower++;
        select_ranks(values, below, offset, ranks, lower, results, rounds_left);
        if (lower < rank_count && (pivot.repeats || below == 0))
            done += PS_ON_BEST_PATH(ps_partition)(values + below, count - below,
                                                  nextafter(pivot.value, INFINITY));
        for (; lower < rank_count && ranks[lower] < offset + done; lower++)
            results[lower] = pivot.value;

        values += done;
        count -= done;
        offset += done;
        ranks += lower;
        results += lower;
        rank_count -= lower;
    }
    if (rank_count == 0)
        return;

    /* Sorting is the way out when the pivots keep being poor. */
    if (count > SMALL)
        ps_sort_values(values, count);
    else
        insertion_sort(values, count);
    for (guint i = 0; i < rank_count; i++)
        results[i] = values[ranks[i] - offset];
}

void ps_select_in_memory(double *values, gsize count, const gsize *ranks, guint rank_count,
                         double *results)
{
    select_ranks(values, count, 0, ranks, rank_count, results, MOST_ROUNDS);

    /* -0 and 0 rank alike, so the order of the values would choose between them. */
    for (guint i = 0; i < rank_count; i++)
        results[i] += 0.0;
}

/* An integer that orders as the number does. */
static guint64 to_key(double value)
{
    guint64 bits;

    memcpy(&bits, &value, sizeof bits);
    return bits & SIGN ? ~bits : bits | SIGN;
}

static double from_key(guint64 key)
{
    guint64 bits = key & SIGN ? key & ~SIGN : ~key;
    double value;

    memcpy(&value, &bits, sizeof value);
    return value;
}

typedef struct {
    const PsSeries *series;
    PsRange range;
    double centre;
    guint64 low, high; /* The keys between which the answer lies. */
} Search;

/* Counts the candidates by the digit at `shift`, or without `counts` copies them to `kept`. */
static void scan(const Search *self, int shift, gsize *counts, GArray *kept)
{
    PsSeriesCursor cursor;

    for (ps_series_cursor_init(&cursor, self->series, self->range);
         ps_series_cursor_next(&cursor);) {
        for (gsize i = 0; i < cursor.count; i++) {
            double value =
                isnan(self->centre) ? cursor.values[i] : fabs(cursor.values[i] - self->centre);
            guint64 key = to_key(value);

            if (isnan(value) || key < self->low || key > self->high)
                continue;
            if (counts != NULL)
                counts[(key >> shift) % DIGITS]++;
            else
                g_array_append_val(kept, value);
        }
    }
}

/* Narrows the search digit by digit until the candidates fit into memory. */
double ps_select_in_series(const PsSeries *series, PsRange range, double centre, gsize rank)
{
    Search search = {series, range, centre, 0, G_MAXUINT64};
    gsize candidates = G_MAXSIZE;

    for (int shift = 64 - DIGIT_BITS; shift >= 0 && candidates > PS_SELECT_CAPACITY;
         shift -= DIGIT_BITS) {
        g_autofree gsize *counts = g_new0(gsize, DIGITS);
        gsize digit = 0;

        scan(&search, shift, counts, NULL);
        while (digit + 1 < DIGITS && rank >= counts[digit])
            rank -= counts[digit++];
        candidates = counts[digit];
        search.low |= (guint64)digit << shift;
        search.high = search.low | (((guint64)1 << shift) - 1);
    }
    if (search.low == search.high)
        return from_key(search.low);

    g_autoptr(GArray) kept = g_array_sized_new(FALSE, FALSE, sizeof(double), candidates);
    double result = NAN;
    scan(&search, 0, NULL, kept);
    if (rank < kept->len)
        ps_select_in_memory(&g_array_index(kept, double, 0), kept->len, &rank, 1, &result);
    return result;
}
