/* Statistics of a series, in memory that does not grow with its length. */
#include "analysis/statistics/statistics.h"

#include "analysis/statistics/moments.h"
#include "analysis/statistics/select.h"
#include "analysis/statistics/sums.h"

#include <math.h>

typedef struct {
    const PsSeries *series;
    PsRange range;
    double *values; /* All that are present, in any order; NULL when they are too many. */
    double *rows;   /* Every row in order, which spares reading them again; may be NULL. */
    gsize row_count;
    PsStatistics result;
} Computation;

static void keep_present(double *kept, const double *values, gsize count, gsize present)
{
    gsize length = 0;

    if (present == count)
        memcpy(kept, values, count * sizeof *values);
    for (gsize i = 0; present < count && length < present; i++) {
        kept[length] = values[i];
        length += !isnan(values[i]);
    }
}

static PsMoments read_values(Computation *self)
{
    PsMoments moments = {0};
    PsSeriesCursor cursor;

    for (ps_series_cursor_init(&cursor, self->series, self->range);
         ps_series_cursor_next(&cursor);) {
        gsize before = moments.count;

        ps_moments_add(&moments, cursor.times, cursor.values, cursor.count);
        if (moments.count > MIN(ps_series_get_count(self->series), PS_SELECT_CAPACITY))
            self->values = NULL;
        if (self->values != NULL)
            keep_present(self->values + before, cursor.values, cursor.count,
                         moments.count - before);
        if (self->rows != NULL)
            memcpy(self->rows + self->row_count, cursor.values, cursor.count * sizeof(double));
        self->row_count += cursor.count;
    }
    return moments;
}

/* Many counters never change, and those need not be read. */
static PsMoments measure(Computation *self)
{
    double value = ps_series_get_min(self->series);
    gsize count = ps_series_get_count(self->series);

    if (self->range.begin != PS_TIME_NONE || self->range.end != PS_TIME_NONE || !isfinite(value) ||
        value != ps_series_get_max(self->series))
        return read_values(self);
    return (PsMoments){.count = count, .sum = value * (double)count, .min = value, .max = value};
}

/* With a `centre`, the values in memory must already be distances from it. */
static void select_three(Computation *self, double centre, const gsize ranks[3], double results[3])
{
    if (self->values != NULL)
        ps_select_in_memory(self->values, self->result.count, ranks, 3, results);
    for (guint i = 0; self->values == NULL && i < 3; i++)
        results[i] = ps_select_in_series(self->series, self->range, centre, ranks[i]);
}

static void compute_percentiles(Computation *self)
{
    guint64 count = self->result.count;
    gsize ranks[] = {(count * 50 - 1) / 100, (count * 95 - 1) / 100, (count * 99 - 1) / 100};
    double results[] = {self->result.min, self->result.min, self->result.min};

    if (self->result.min < self->result.max)
        select_three(self, NAN, ranks, results);
    self->result.p50 = results[0];
    self->result.p95 = results[1];
    self->result.p99 = results[2];
}

static void tally(const double *values, gsize count, double mean, PsNearest nearest[3])
{
    for (guint k = 0; k < 3; k++)
        PS_ON_BEST_PATH(ps_sum_nearest)(values, count, mean, &nearest[k]);
}

/* The mean of the `kept` values nearest to the mean, the furthest of which is `reach` away. Values
 * at exactly that distance share the places that are left. */
static void average_nearest(Computation *self, const gsize kept[3], const double reach[3])
{
    PsNearest nearest[3] = {{reach[0]}, {reach[1]}, {reach[2]}};
    PsSeriesCursor cursor;

    if (self->rows != NULL) {
        tally(self->rows, self->row_count, self->result.avg, nearest);
    } else {
        for (ps_series_cursor_init(&cursor, self->series, self->range);
             ps_series_cursor_next(&cursor);)
            tally(cursor.values, cursor.count, self->result.avg, nearest);
    }
    for (guint k = 0; k < 3; k++) {
        const PsTally *inside = &nearest[k].inside, *edge = &nearest[k].edge;
        double rest = edge->sum / (double)edge->count * (double)(kept[k] - inside->count);

        self->result.without_outliers[2 - k] = (inside->sum + rest) / (double)kept[k];
    }
}

static void compute_outlier_means(Computation *self)
{
    guint64 count = self->result.count;
    gsize kept[3], ranks[3];
    double reach[3];

    for (guint k = 0; k < 3; k++) {
        kept[k] = count - count * (3 - k) / 10;
        ranks[k] = kept[k] - 1;
        self->result.without_outliers[k] = self->result.avg;
    }
    if (self->result.min == self->result.max || !isfinite(self->result.avg))
        return;
    if (self->values != NULL)
        PS_ON_BEST_PATH(ps_measure_distances)(self->values, count, self->result.avg);
    select_three(self, self->result.avg, ranks, reach);
    average_nearest(self, kept, reach);
}

static gsize get_room_for_values(const PsSeries *series, PsStatisticsFlags flags)
{
    return flags != PS_STATISTICS_BASIC ? MIN(ps_series_get_count(series), PS_SELECT_CAPACITY) : 0;
}

static gsize get_room_for_rows(const PsSeries *series, PsStatisticsFlags flags)
{
    gsize first, end;

    ps_series_get_span(series, &first, &end);
    return flags & PS_STATISTICS_OUTLIERS && end - first <= PS_SELECT_CAPACITY ? end - first : 0;
}

static gsize get_scratch_size(const PsSeries *series, PsStatisticsFlags flags)
{
    return get_room_for_values(series, flags) + get_room_for_rows(series, flags);
}

static PsStatistics compute(const PsSeries *series, PsRange range, PsStatisticsFlags flags,
                            double *scratch)
{
    Computation self = {
        .series = series,
        .range = range,
        .values = scratch,
        .rows = get_room_for_rows(series, flags) > 0 ? scratch + get_room_for_values(series, flags)
                                                     : NULL,
        .result = {0, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, {NAN, NAN, NAN}},
    };
    PsMoments moments = measure(&self);

    if (moments.count == 0)
        return self.result;
    self.result.count = moments.count;
    self.result.min = moments.min;
    self.result.max = moments.max;
    self.result.avg = ps_moments_get_mean(&moments);
    self.result.stddev = ps_moments_get_stddev(&moments);
    self.result.trend_per_hour = ps_moments_get_trend_per_hour(&moments);
    if (flags & PS_STATISTICS_PERCENTILES)
        compute_percentiles(&self);
    if (flags & PS_STATISTICS_OUTLIERS)
        compute_outlier_means(&self);
    return self.result;
}

PsStatistics ps_statistics_compute(const PsSeries *series, PsRange range, PsStatisticsFlags flags)
{
    g_return_val_if_fail(series != NULL, (PsStatistics){0});

    g_autofree double *scratch = g_new(double, get_scratch_size(series, flags));

    return compute(series, range, flags, scratch);
}

typedef struct {
    const GPtrArray *series;
    PsRange range;
    PsStatisticsFlags flags;
    PsWork *work;
    GPtrArray *scratch; /* One for each worker. */
    PsStatistics *results;
} Batch;

static gboolean compute_one(gsize index, guint worker, gpointer data, GError **error)
{
    Batch *batch = data;

    batch->results[index] = compute(batch->series->pdata[index], batch->range, batch->flags,
                                    batch->scratch->pdata[worker]);
    ps_work_set_fraction(batch->work, (double)index / batch->series->len);
    return ps_work_continue(batch->work, error);
}

PsStatistics *ps_statistics_compute_all(const GPtrArray *series, PsRange range,
                                        PsStatisticsFlags flags, PsWork *work, GError **error)
{
    g_return_val_if_fail(series != NULL, NULL);

    g_autofree PsStatistics *results = g_new(PsStatistics, series->len + 1);
    g_autoptr(GPtrArray) scratch = g_ptr_array_new_with_free_func(g_free);
    Batch batch = {series, range, flags, work, scratch, results};
    gsize size = 0;

    for (guint i = 0; i < series->len; i++)
        size = MAX(size, get_scratch_size(series->pdata[i], flags));
    for (guint i = 0; i < ps_work_get_threads(work); i++)
        g_ptr_array_add(scratch, g_new(double, size));
    if (!ps_work_parallel(work, series->len, compute_one, &batch, error))
        return NULL;
    return g_steal_pointer(&results);
}
