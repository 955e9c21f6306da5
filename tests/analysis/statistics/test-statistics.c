/* Statistics and slices, against arithmetic and against sorting. */
#include "analysis/rig.h"
#include "analysis/statistics/partition.h"
#include "analysis/statistics/select.h"
#include "analysis/statistics/sums.h"
#include "base/error.h"

#include <math.h>
#include <stdlib.h>

static const PsSeries *make(double period, const char *values)
{
    g_autofree char *line = g_strconcat("\\A\\B = ", values, NULL);

    return ps_log_get_series(ps_rig_log(period, line))->pdata[0];
}

static void test_by_arithmetic(void)
{
    PsStatistics all =
        ps_statistics_compute(make(60, "2 4 - 4 4 5 5 7 9"), PS_RANGE_ALL, PS_STATISTICS_ALL);

    g_assert_cmpuint(all.count, ==, 8);
    g_assert_cmpfloat(all.min, ==, 2);
    g_assert_cmpfloat(all.avg, ==, 5);
    g_assert_cmpfloat(all.max, ==, 9);
    g_assert_cmpfloat_with_epsilon(all.stddev, sqrt(32.0 / 7), 1e-14);
    g_assert_cmpfloat(all.p50, ==, 4);
    g_assert_cmpfloat(all.p95, ==, 9);

    /* Of eight values none goes, then 9, then 9 and 2. */
    g_assert_cmpfloat(all.without_outliers[0], ==, 5);
    g_assert_cmpfloat_with_epsilon(all.without_outliers[1], 31.0 / 7, 1e-14);
    g_assert_cmpfloat_with_epsilon(all.without_outliers[2], 29.0 / 6, 1e-14);
}

static void test_range_and_edges(void)
{
    const PsSeries *series = make(60, "- 1 2 3 100");
    PsRange middle = {PS_RIG_START + PS_MINUTE, PS_RIG_START + 3 * PS_MINUTE};
    PsStatistics part = ps_statistics_compute(series, middle, PS_STATISTICS_BASIC);
    PsStatistics one =
        ps_statistics_compute(series, (PsRange){middle.end, middle.end}, PS_STATISTICS_ALL);
    PsStatistics none =
        ps_statistics_compute(series, (PsRange){PS_TIME_NONE, PS_RIG_START}, PS_STATISTICS_ALL);

    g_assert_cmpfloat(part.max, ==, 3);
    g_assert_cmpfloat_with_epsilon(part.trend_per_hour, 60, 1e-10);
    g_assert_true(isnan(part.p50) && isnan(part.without_outliers[0]));
    g_assert_true(one.count == 1 && one.stddev == 0 && one.trend_per_hour == 0 && one.p99 == 3);
    g_assert_true(none.count == 0 && isnan(none.min) && isnan(none.avg) && isnan(none.p50));
}

/* A whole constant series is not read, but a part of one is. */
static void test_constant(void)
{
    const PsSeries *series = make(1, "- 0.1x4500 - 0.1x4500");
    const PsRange ranges[] = {PS_RANGE_ALL, {PS_RIG_START + 2 * PS_SECOND, PS_TIME_NONE}};

    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
        PsStatistics all = ps_statistics_compute(series, ranges[i], PS_STATISTICS_ALL);

        g_assert_cmpuint(all.count, ==, 9000 - i);
        g_assert_true(all.min == 0.1 && all.avg == 0.1 && all.max == 0.1 && all.p95 == 0.1);
        g_assert_true(all.stddev == 0 && all.trend_per_hour == 0 && all.without_outliers[2] == 0.1);
    }
}

static void test_partition(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (int count = 1; count < 800; count++) {
        PsVectorPath path = count % (PS_VECTOR_AVX512 + 1);
        g_autofree double *values = g_new(double, count);
        g_autofree gboolean *seen = g_new0(gboolean, count);
        int bound = count % 7 == 0 ? count % 2 * count : g_rand_int_range(random, 0, count);

        /* The numbers from 0, shuffled. */
        for (int i = 0; i < count; i++) {
            int other = g_rand_int_range(random, 0, i + 1);

            values[i] = other < i ? values[other] : i;
            values[other] = i;
        }
        g_assert_cmpuint(PS_ON_PATH(path, ps_partition)(values, count, bound), ==, bound);
        for (int i = 0; i < count; i++) {
            g_assert_true((values[i] < bound) == (i < bound) && !seen[(int)values[i]]);
            seen[(int)values[i]] = TRUE;
        }
    }
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double draw(GRand *random, int shape, gsize i)
{
    const double shapes[] = {
        g_rand_double_range(random, -100, 100),
        g_rand_int_range(random, 0, 30) == 0 ? g_rand_double(random) : 0,
        g_rand_int_range(random, -1, 3),
        (double)i,
        -(double)(i % 64),
        4e15 + g_rand_int_range(random, 0, 1000),
    };

    return shapes[shape];
}

static void test_sums_on_every_path(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    PsTime times[300];
    double values[G_N_ELEMENTS(times)];

    for (gsize count = 1; count <= G_N_ELEMENTS(times); count++) {
        for (gsize i = 0; i < count; i++) {
            times[i] = PS_RIG_START + (PsTime)i * PS_SECOND + g_rand_int_range(random, 0, 999);
            values[i] = i % 17 == 5 ? NAN : draw(random, (int)count % 6, i);
        }

        PsSums expected = ps_sum_samples_portable(times, values, count);
        PsNearest expected_near = {fabs(values[count / 2] - 1)};
        ps_sum_nearest_portable(values, count, 1, &expected_near);
        for (PsVectorPath path = PS_VECTOR_AVX2; path <= PS_VECTOR_AVX512; path++) {
            PsSums sums = PS_ON_PATH(path, ps_sum_samples)(times, values, count);
            PsNearest nearest = {expected_near.reach};

            PS_ON_PATH(path, ps_sum_nearest)(values, count, 1, &nearest);
            g_assert_cmpmem(&sums, sizeof sums, &expected, sizeof expected);
            g_assert_cmpmem(&nearest, sizeof nearest, &expected_near, sizeof expected_near);
        }
    }
}

static void check_against_sorting(GRand *random, int shape, gsize rows)
{
    g_autofree PsTime *times = g_new(PsTime, rows);
    g_autofree double *values = g_new(double, rows);
    g_autofree double *sorted = g_new(double, rows);
    long double mean = 0, mean_time = 0, squares = 0, products = 0, time_squares = 0;
    gsize count = 0;

    for (gsize i = 0; i < rows; i++) {
        times[i] = PS_RIG_START + (PsTime)i * PS_SECOND;
        values[i] = i % 17 == 5 ? NAN : draw(random, shape, i);
        if (!isnan(values[i])) {
            sorted[count++] = values[i];
            mean += values[i] - values[0];
            mean_time += i;
        }
    }
    mean /= count;
    mean_time /= count;
    for (gsize i = 0; i < rows; i++) {
        long double deviation = values[i] - values[0] - mean;

        squares += isnan(values[i]) ? 0 : deviation * deviation;
        products += isnan(values[i]) ? 0 : deviation * (i - mean_time);
        time_squares += isnan(values[i]) ? 0 : (i - mean_time) * (i - mean_time);
    }
    qsort(sorted, count, sizeof *sorted, compare);

    g_autoptr(PsAxis) axis = ps_axis_new(times, rows);
    g_autoptr(PsCounterPath) path = ps_counter_path_parse("\\A\\B");
    g_autoptr(PsSeries) series = ps_series_new(path, axis, 0, values, rows);
    PsStatistics all = ps_statistics_compute(series, PS_RANGE_ALL, PS_STATISTICS_ALL);
    double stddev = (double)sqrtl(squares / (count - 1));

    g_assert_cmpfloat(all.p50, ==, sorted[(count + 1) / 2 - 1]);
    g_assert_cmpfloat(all.p95, ==, sorted[count - count / 20 - 1]);
    g_assert_cmpfloat(all.p99, ==, sorted[count - count / 100 - 1]);
    g_assert_cmpfloat_with_epsilon(all.stddev, stddev, 1e-9 * (1 + stddev));
    g_assert_cmpfloat_with_epsilon(all.trend_per_hour, (double)(products / time_squares * 3600),
                                   1e-6);

    /* Without ties in distance, the outliers come off the two ends of the sorted values. */
    gsize low = 0, high = count;
    double sum = 0;
    while (high - low > count - count / 5) {
        if (all.avg - sorted[low] > sorted[high - 1] - all.avg)
            low++;
        else
            high--;
    }
    for (gsize i = low; i < high; i++)
        sum += sorted[i];
    if (shape <= 1)
        g_assert_cmpfloat_with_epsilon(all.without_outliers[1], sum / (double)(high - low), 1e-9);
}

static void test_against_sorting(void)
{
    static const gsize lengths[] = {3, 24, 27, 100, 600, 4097, 20000};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (int shape = 0; shape < 6; shape++) {
        for (guint i = 0; i < G_N_ELEMENTS(lengths); i++)
            check_against_sorting(random, shape, lengths[i]);
    }
}

static void test_longer_than_memory(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);

    check_against_sorting(random, 1, PS_SELECT_CAPACITY * 5 / 4);
    check_against_sorting(random, 5, PS_SELECT_CAPACITY * 5 / 4);
}

static void test_in_parallel(void)
{
    PsLog *log = ps_rig_log(1, "\\A\\B = 1 2 3\n\\A\\C = - - -\n\\A\\D = 9 7 8");
    g_autoptr(PsWork) work = ps_work_new(NULL, 3);
    g_autofree PsStatistics *all = ps_statistics_compute_all(ps_log_get_series(log), PS_RANGE_ALL,
                                                             PS_STATISTICS_ALL, work, NULL);

    g_assert_true(all[0].p50 == 2 && all[1].count == 0 && all[2].p50 == 8);
}

static void test_interval_text(void)
{
    static const char *const wrong[] = {"", "0", "-5", "5s", "1,5", "nan", "inf", "0.0001"};
    PsTime interval = 1;

    g_assert_true(ps_interval_parse("AUTO", &interval, NULL) && interval == PS_INTERVAL_AUTO);
    g_assert_true(ps_interval_parse("All", &interval, NULL) && interval == PS_INTERVAL_ALL);
    g_assert_true(ps_interval_parse(" 1.5 ", &interval, NULL) && interval == 1500 * PS_MILLISECOND);
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(ps_interval_parse(wrong[i], &interval, NULL));
}

static void test_auto_interval(void)
{
    g_assert_cmpint(ps_interval_choose(PS_HOUR, 15 * PS_SECOND), ==, 2 * PS_MINUTE);
    g_assert_cmpint(ps_interval_choose(PS_DAY, 15 * PS_SECOND), ==, PS_HOUR);
    g_assert_cmpint(ps_interval_choose(PS_MINUTE, 15 * PS_SECOND), ==, 15 * PS_SECOND);
    g_assert_cmpint(ps_interval_choose(0, 0), ==, PS_SECOND);
    for (PsTime duration = PS_MINUTE; duration < 2000 * PS_DAY; duration += duration / 9) {
        PsTime count = duration / ps_interval_choose(duration, PS_SECOND);

        g_assert_true(count >= 19 && count <= 46);
    }
}

static void describe_slice(const PsSliceStatistics *slice, gpointer text)
{
    g_string_append_printf(text, "%" G_GSIZE_FORMAT ":%g/%g/%g/%.0f ", slice->slice, slice->min,
                           slice->avg, slice->max, slice->trend_per_hour);
}

static void check_slices(PsLog *log, PsTime interval, guint series, gsize count,
                         const char *expected)
{
    g_autoptr(PsSlices) slices = ps_slices_new(log, interval, NULL);
    g_autoptr(GString) text = g_string_new(NULL);

    ps_slices_measure(slices, ps_log_get_series(log)->pdata[series], NULL, describe_slice, text);
    g_assert_cmpuint(ps_slices_get_count(slices), ==, count);
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_slices(void)
{
    PsLog *log = ps_rig_log(60, "\\A\\B = 0 1 2 3 - - 6\n\\A\\C = - - 5 6 7 8 -");

    check_slices(log, 2 * PS_MINUTE, 0, 4, "0:0/0.5/1/0 1:2/2.5/3/60 3:6/6/6/60");
    check_slices(log, 2 * PS_MINUTE, 1, 4, "1:5/5.5/6/0 2:7/7.5/8/60");
    check_slices(log, PS_DAY, 0, 1, "0:0/2.4/6/0");
    check_slices(log, PS_INTERVAL_ALL, 1, 7, "2:5/5/5/0 3:6/6/6/60 4:7/7/7/60 5:8/8/8/60");
}

static void test_each_sample_a_slice(void)
{
    PsLog *log =
        ps_rig_log(0, "@ 0 10 10 20\n\\A\\B = 1 1 1 1\n@ 5 10 30\n\\\\OTHER\\A\\B = 2 2 2");
    g_autoptr(PsSlices) slices = ps_slices_new(log, PS_INTERVAL_ALL, NULL);

    check_slices(log, PS_INTERVAL_ALL, 0, 6, "0:1/1/1/0 2:1/1/1/0 3:1/1/1/0 4:1/1/1/0");
    check_slices(log, PS_INTERVAL_ALL, 1, 6, "1:2/2/2/0 2:2/2/2/0 5:2/2/2/0");
    g_assert_cmpuint(ps_slices_find(slices, PS_RIG_START + 29 * PS_SECOND), ==, 4);
    g_assert_cmpint(ps_slices_get_end(slices, 0), ==, PS_RIG_START + 5 * PS_SECOND);
}

static void test_too_many_slices(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(ps_slices_new(ps_rig_log(1e6, "\\A\\B = 1 2"), PS_SECOND, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_LIMIT);
    ps_assert_contains(error->message, "1,000,000 slices");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/statistics/by-arithmetic", test_by_arithmetic);
    g_test_add_func("/statistics/range-and-edges", test_range_and_edges);
    g_test_add_func("/statistics/against-sorting", test_against_sorting);
    g_test_add_func("/statistics/longer-than-memory", test_longer_than_memory);
    g_test_add_func("/statistics/in-parallel", test_in_parallel);
    g_test_add_func("/slices/interval-text", test_interval_text);
    g_test_add_func("/slices/auto-interval", test_auto_interval);
    g_test_add_func("/slices/figures", test_slices);
    g_test_add_func("/slices/each-sample", test_each_sample_a_slice);
    g_test_add_func("/slices/too-many", test_too_many_slices);
    g_test_add_func("/statistics/constant", test_constant);
    g_test_add_func("/statistics/partition", test_partition);
    g_test_add_func("/statistics/sums-on-every-path", test_sums_on_every_path);
    return g_test_run();
}
