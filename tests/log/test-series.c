/* The store gives back exactly what it was given, from memory and from disk. */
#include "log/log-fixture.h"
#include "log/series-private.h"
#include "log/store/transpose.h"

#include <math.h>

#define SHAPES 13

static double draw(GRand *random, int shape)
{
    static const double ranges[] = {254, 255, 65534, 65535, 2147483646, 2147483647};
    gboolean rare = g_rand_int_range(random, 0, 20) == 0;

    if (shape < 6)
        return rare ? (double)NAN
                    : 2199023255552 +
                          (g_rand_boolean(random) ? ranges[shape] : g_rand_boolean(random));
    switch (shape) {
    case 6:
        return 42.5;
    case 7:
        return rare ? g_rand_double(random) : 0;
    case 8:
        return rare ? g_rand_double(random) : (double)NAN;
    case 9:
        return rare ? -0.0 : g_rand_int_range(random, 0, 9);
    case 10:
        return rare ? (double)NAN : 4096.0 * g_rand_int_range(random, 9000, 9200);
    case 11:
        return rare ? 0x1p52 + 1 : g_rand_int_range(random, -2, 3);
    default:
        return rare ? (double)NAN
                    : ldexp(g_rand_double(random) - 0.5, g_rand_int_range(random, -9, 99));
    }
}

static PsAxis *new_axis(gsize length, gsize budget)
{
    g_autoptr(PsStore) store = ps_store_new(budget);
    PsSequence *times = ps_sequence_new(store);

    for (gsize i = 0; i < length; i++)
        ps_sequence_append(times, (PsTime)(i / 2) * PS_SECOND);
    ps_sequence_seal(times);
    return ps_axis_new_take(store, times, ps_period_measure(times));
}

static void assert_same(const double *actual, const double *expected, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        if (!isnan(expected[i]) || !isnan(actual[i]))
            g_assert_cmpmem(&actual[i], sizeof(double), &expected[i], sizeof(double));
    }
}

static void test_round_trip(gconstpointer budget)
{
    const int length = 10000;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(PsAxis) axis = new_axis(length, GPOINTER_TO_SIZE(budget));
    g_autoptr(PsCounterPath) path = ps_counter_path_parse("\\A\\B");
    g_autofree double *values = g_new(double, length);
    g_autofree double *actual = g_new(double, length);

    for (int round = 0; round < 8 * SHAPES; round++) {
        int first = g_rand_int_range(random, 0, length);
        int count = g_rand_int_range(random, 0, round < SHAPES ? 2 : length - first + 1);
        gsize present = 0;
        double extremes[] = {NAN, NAN};

        for (int i = 0; i < length; i++) {
            values[i] =
                i >= first && i < first + count ? draw(random, round % SHAPES) : (double)NAN;
            present += !isnan(values[i]);
            extremes[0] = fmin(extremes[0], values[i] + 0.0);
            extremes[1] = fmax(extremes[1], values[i] + 0.0);
        }

        g_autoptr(PsSeries) series = ps_series_new(path, axis, first, values + first, count);
        g_assert_cmpuint(ps_series_get_count(series), ==, present);
        assert_same((double[]){ps_series_get_min(series), ps_series_get_max(series)}, extremes, 2);
        for (int read = 0; read < 8; read++) {
            int from = read == 0 ? 0 : g_rand_int_range(random, 0, length);
            int rows = read == 0 ? length : g_rand_int_range(random, 0, length - from);

            ps_series_read(series, from, rows, actual);
            assert_same(actual, values + from, rows);
        }
    }
}

static void test_compact(void)
{
    static const gsize limits[SHAPES] = {1100, 2100, 2100, 4100, 4100, 8100, 16,
                                         900,  900,  8100, 1100, 8100, 8100};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autofree void *block = g_malloc(PS_BLOCK_MAX_SIZE(1000));
    double values[1000];
    PsExtent extent;

    for (int shape = 0; shape < SHAPES; shape++) {
        for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
            values[i] = draw(random, shape);
        g_assert_cmpuint(PS_ON_BEST_PATH(ps_values_pack)(values, 1000, block, &extent), <=,
                         limits[shape]);
    }
    ps_values_clear(values, 1000);
    g_assert_cmpuint(PS_ON_BEST_PATH(ps_values_pack)(values, 1000, block, &extent), ==, 0);
}

/* Each path unpacks what it packed, and packs as the portable one does. */
static void test_blocks_on_every_path(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree void *expected = g_malloc(PS_BLOCK_MAX_SIZE(300));
    g_autofree void *block = g_malloc(PS_BLOCK_MAX_SIZE(300));
    double values[300], actual[300];

    for (gsize count = 1; count <= G_N_ELEMENTS(values); count++) {
        PsExtent expected_extent, extent;

        for (gsize i = 0; i < count; i++)
            values[i] = draw(random, (int)count % SHAPES);

        gsize expected_size = ps_values_pack_portable(values, count, expected, &expected_extent);
        for (PsVectorPath path = PS_VECTOR_PORTABLE; path <= PS_VECTOR_AVX512; path++) {
            gsize size = PS_ON_PATH(path, ps_values_pack)(values, count, block, &extent);

            g_assert_cmpmem(block, size, expected, expected_size);
            g_assert_cmpmem(&extent, sizeof extent, &expected_extent, sizeof extent);
            if (size > 0) {
                PS_ON_PATH(path, ps_values_unpack)(block, 0, count, actual);
                assert_same(actual, values, count);
            }
        }
    }
}

static void test_transpose(void)
{
    const gsize rows = 21, stride = 11;
    g_autofree PsTransposedColumn *columns = g_new(PsTransposedColumn, PS_TRANSPOSE_WIDTH);
    g_autofree double *cells = g_new(double, rows *stride);

    for (PsVectorPath path = PS_VECTOR_PORTABLE; path <= PS_VECTOR_AVX512; path++) {
        for (gsize width = PS_TRANSPOSE_WIDTH; width > 0; width--) {
            for (gsize i = 0; i < rows * stride; i++)
                cells[i] = (double)(i + 1000 * width);
            PS_ON_PATH(path, ps_transpose)(columns, width, cells, stride, rows);
            for (gsize i = 0; i < rows * width; i++)
                g_assert_cmpfloat(columns[i % width].values[i / width], ==,
                                  cells[i / width * stride + i % width]);
        }
    }
}

/* Stripes that hold all, most, few and none of the columns, which have indexes of different kinds.
 */
static void test_absent_columns(gconstpointer budget)
{
    static const guint percents[] = {100, 70, 30, 0, 50};
    enum {
        WIDTH = 1000,
        ROWS = 20
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(PsStore) store = ps_store_new(GPOINTER_TO_SIZE(budget));
    g_autoptr(PsGrid) grid = ps_grid_new(store);
    g_autoptr(PsStripeWriter) writer = ps_stripe_writer_new(grid);
    g_autofree double *expected = g_new(double, (gsize)WIDTH *ROWS);
    double actual[ROWS];

    for (gsize row = 0; row < ROWS; row++) {
        for (gsize column = WIDTH; column-- > 0;) {
            double *value = &expected[column * ROWS + row];
            guint chance = g_rand_int_range(random, 0, 100);

            *value = chance < percents[row % G_N_ELEMENTS(percents)] ? g_rand_double(random) : NAN;
            ps_stripe_writer_add_column(writer, column, value, 1);
        }
        g_assert_true(ps_stripe_writer_commit(writer, 0, 1, NULL));
    }
    ps_grid_seal(grid, 1);
    for (gsize column = 0; column < WIDTH; column++) {
        ps_grid_read(grid, column, 0, ROWS, actual);
        assert_same(actual, expected + column * ROWS, ROWS);
    }
}

static void test_axis(gconstpointer budget)
{
    g_autoptr(PsAxis) axis = new_axis(20000, GPOINTER_TO_SIZE(budget));

    g_assert_cmpint(ps_axis_get_period(axis), ==, PS_SECOND);
    g_assert_cmpuint(ps_axis_find(axis, -1), ==, 0);
    for (PsTime second = 0; second < 10000; second += 64) {
        g_assert_cmpuint(ps_axis_find(axis, second * PS_SECOND), ==, 2 * second);
        g_assert_cmpuint(ps_axis_find(axis, second * PS_SECOND + 1), ==, 2 * second + 2);
        g_assert_cmpint(ps_axis_get_time(axis, 2 * second + 1), ==, second * PS_SECOND);
    }
    g_assert_cmpuint(ps_axis_find(axis, PS_DAY), ==, 20000);
    g_assert_false(ps_axis_is_gap(axis, 2 * PS_SECOND));
    g_assert_true(ps_axis_is_gap(axis, 3 * PS_SECOND));
}

static void test_period(void)
{
    const PsTime times[] = {0, 15001000, 15001000, 29998000, 45000500, 9 * PS_DAY, 9 * PS_DAY + 35};
    g_autoptr(PsAxis) axis = ps_axis_new(times, G_N_ELEMENTS(times));
    g_autoptr(PsAxis) single = ps_axis_new(times, 1);
    g_autoptr(PsAxis) empty = ps_axis_new(NULL, 0);

    g_assert_cmpint(ps_axis_get_period(axis), ==, 15001000);
    g_assert_cmpint(ps_axis_get_period(single), ==, 0);
    g_assert_cmpuint(ps_axis_find(empty, 5), ==, 0);
}

static void test_cursor(void)
{
    g_autoptr(PsAxis) axis = new_axis(20000, PS_STORE_DEFAULT_BUDGET);
    g_autoptr(PsCounterPath) path = ps_counter_path_parse("\\A\\B");
    g_autofree double *values = g_new(double, 15000);
    PsSeriesCursor cursor;
    gsize row = 1000;

    for (gsize i = 0; i < 15000; i++)
        values[i] = (double)(1000 + i);

    g_autoptr(PsSeries) series = ps_series_new(path, axis, 1000, values, 15000);
    for (ps_series_cursor_init(&cursor, series, (PsRange){0, 6000 * PS_SECOND});
         ps_series_cursor_next(&cursor);) {
        g_assert_cmpuint(cursor.first, ==, row);
        for (gsize i = 0; i < cursor.count; i++, row++) {
            g_assert_cmpfloat(cursor.values[i], ==, row);
            g_assert_cmpint(cursor.times[i], ==, (PsTime)(row / 2) * PS_SECOND);
        }
    }
    g_assert_cmpuint(row, ==, 12002);
}

static char *add_prefix(const char *text, gpointer data)
{
    return g_strconcat("x", text, NULL);
}

static PsCounterPath *prefix_path(const PsCounterPath *path, const PsCounterPath *english,
                                  gpointer data)
{
    g_autofree char *computer = add_prefix(path->computer, NULL);
    g_autofree char *instance = path->instance != NULL ? add_prefix(path->instance, NULL) : NULL;

    return ps_counter_path_new(computer, path->object, instance, path->counter);
}

static void test_rename(void)
{
    g_autoptr(PsLog) log =
        ps_test_read_text("Time,\\\\A\\Process(p)\\IO,\\\\B\\process(q)\\IO,\\\\B\\M\\N\n"
                          "2025-03-03 10:00:00,1,2,3\nend\n");
    g_autoptr(PsLog) renamed =
        ps_log_new_renamed(log, &(PsLogRenamer){prefix_path, add_prefix, add_prefix}, NULL);

    ps_assert_printed(ps_test_log_values(renamed),
                      "\\\\xA\\Process(xp)\\IO=1\n\\\\xB\\process(xq)\\IO=2\n\\\\xB\\M\\N=3\n");
    g_assert_cmpstr(ps_log_get_computers(renamed)->pdata[1], ==, "xB");
    g_assert_cmpstr(((PsLogFile *)ps_log_get_files(renamed)->pdata[0])->name, ==, "xa.csv");
}

int main(int argc, char **argv)
{
    gconstpointer plenty = GSIZE_TO_POINTER(PS_STORE_DEFAULT_BUDGET);

    ps_test_init(&argc, &argv);
    g_test_add_data_func("/series/round-trip/memory", plenty, test_round_trip);
    g_test_add_data_func("/series/round-trip/disk", NULL, test_round_trip);
    g_test_add_func("/series/compact", test_compact);
    g_test_add_data_func("/series/axis/memory", plenty, test_axis);
    g_test_add_data_func("/series/axis/disk", NULL, test_axis);
    g_test_add_func("/series/period", test_period);
    g_test_add_func("/series/cursor", test_cursor);
    g_test_add_func("/series/rename", test_rename);
    g_test_add_data_func("/series/absent-columns/memory", GSIZE_TO_POINTER(PS_STORE_DEFAULT_BUDGET),
                         test_absent_columns);
    g_test_add_data_func("/series/absent-columns/disk", GSIZE_TO_POINTER(0), test_absent_columns);
    g_test_add_func("/series/blocks-on-every-path", test_blocks_on_every_path);
    g_test_add_func("/series/transpose", test_transpose);
    return g_test_run();
}
