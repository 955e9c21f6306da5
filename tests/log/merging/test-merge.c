/* Several files become one timeline. */
#include "log/log-fixture.h"
#include "readers/blg/blg-writer.h"
#include "support/options.h"
#include "support/reading.h"

#include <math.h>

#define UTC "(PDH-CSV 4.0) (UTC)(0),"
#define AT "03/24/2025 10:"

static PsLog *read_texts(const char *first, const char *second, const PsReadOptions *options)
{
    g_autoptr(GError) error = NULL;
    PsLog *log = ps_test_read_texts((const char *[]){first, second, NULL}, options, &error);

    g_assert_no_error(error);
    return log;
}

static void test_segments(void)
{
    g_autoptr(PsLog) log = read_texts(UTC "\\o\\b,\\O\\C\n" AT "02,3,4\n" AT "03,5,6\n",
                                      UTC "\\O\\A,\\O\\B\n" AT "00,1,2\n" AT "01,1,2\n", NULL);
    const PsLogFile *first = ps_log_get_files(log)->pdata[0];

    ps_assert_printed(ps_test_log_values(log), "\\O\\A=1 1 - -\n\\o\\b=2 2 3 5\n\\O\\C=- - 4 6\n");
    ps_assert_printed(ps_test_log_notes(log), "");
    g_assert_cmpstr(first->name, ==, "b.csv");
    g_assert_cmpuint(first->rows, ==, 2);
    g_assert_cmpint(ps_log_get_period(log), ==, PS_MINUTE);
}

static void test_overlap(void)
{
    g_autoptr(PsLog) log =
        read_texts(UTC "\\O\\A\n" AT "00,1\n" AT "01,2\n" AT "02,\n" AT "03,4\n",
                   UTC "\\O\\A\n" AT "01,2\n" AT "02,3\n" AT "03,9\n" AT "04,5\n", NULL);

    ps_assert_printed(ps_test_log_values(log), "\\O\\A=1 2 3 4 5\n");
    ps_assert_note(log, "b.csv: Values that differ from another file's for the same counter and "
                        "time were left out: 1,");
    g_assert_cmpuint(ps_log_get_row_count(log), ==, 5);
}

static void test_parallel_collectors(void)
{
    g_autoptr(PsLog) log =
        read_texts(UTC "\\O\\A,\\O\\S\n" AT "00:00,1,1\n" AT "00:15,2,3\n" AT "00:30,3,5\n",
                   UTC "\\O\\B,\\O\\S\n" AT "00:01,7,2\n" AT "00:16,8,4\n" AT "00:31,9,6\n", NULL);
    const PsAxis *shared = ps_series_get_axis(ps_log_get_series(log)->pdata[1]);

    ps_assert_printed(ps_test_log_values(log), "\\O\\A=1 2 3\n\\O\\S=1 2 3 4 5 6\n\\O\\B=7 8 9\n");
    ps_assert_printed(ps_test_log_times(log, 2, PS_TIME_OF_DAY), "10:00:01 10:00:16 10:00:31");
    g_assert_false(ps_axis_is_gap(shared, 14 * PS_SECOND));
    g_assert_cmpuint(ps_log_get_row_count(log), ==, 6);
    g_assert_cmpint(ps_log_get_period(log), ==, 15 * PS_SECOND);
}

static void test_collectors_in_one_file(void)
{
    g_autoptr(GString) text = g_string_new(UTC "\\O\\Fast,\\O\\Slow,\\O\\Rate,\\O\\Flaky\n");

    for (int i = 0; i < 20; i++) {
        g_string_append_printf(text, AT "00:%02d.0,%d,,,%s\n", i, i % 2, i % 5 == 2 ? "" : "7");
        if (i % 4 == 0)
            g_string_append_printf(text, AT "00:%02d.3,,%d,%s,\n", i, i, i > 0 ? "1" : "");
    }

    g_autoptr(PsLog) log = ps_test_read_text(text->str);
    PsSeries **series = (PsSeries **)ps_log_get_series(log)->pdata;
    g_autofree char *values = ps_test_log_values(log);

    ps_assert_contains(values, "Fast=0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1\n");
    ps_assert_contains(values, "Slow=0 4 8 12 16\n\\O\\Rate=- 1 1 1 1\n");
    ps_assert_contains(values, "Flaky=7 7 - 7 7 7 7 - 7 7 7 7 - 7 7 7 7 - 7 7\n");
    g_assert_cmpint(ps_axis_get_period(ps_series_get_axis(series[1])), ==, 4 * PS_SECOND);
    g_assert_cmpint(ps_log_get_period(log), ==, PS_SECOND);
    g_assert_cmpuint(ps_log_get_row_count(log), ==, 25);
}

static void test_zones(void)
{
    const char *west = "(PDH-CSV 4.0) (P)(420),\\\\W\\O\\A\n" AT "00,1\n" AT "01,2\n";
    const char *east =
        "(PDH-CSV 4.0) (E)(240),\\\\E\\O\\A\n03/24/2025 13:00,3\n03/24/2025 13:01,4\n";
    PsReadOptions options = PS_READ_OPTIONS_INIT;

    options.wall_range.begin = options.wall_range.end = ps_test_wall("2025-03-24T10:01");

    g_autoptr(PsLog) log = read_texts(east, west, NULL);
    g_autoptr(PsLog) cut = read_texts(east, west, &options);
    g_autoptr(PsLog) assumed = read_texts("(PDH-CSV 4.0),\\\\U\\O\\A\n" AT "00,5\n", west, NULL);

    ps_assert_printed(ps_test_log_times(log, 1, PS_TIME_OF_DAY), "10:00:00 10:01:00");
    ps_assert_note(log, "a.csv: The file was logged in another time zone, UTC-04:00");
    g_assert_cmpuint(ps_log_get_computers(log)->len, ==, 2);
    ps_assert_printed(ps_test_log_values(cut), "\\\\W\\O\\A=2\n\\\\E\\O\\A=4\n");
    g_assert_cmpuint(ps_log_get_row_count(assumed), ==, 2);
    ps_assert_note(assumed, "taken to be UTC-07:00");
}

static void test_qualified_names(void)
{
    g_autoptr(PsLog) log =
        read_texts(UTC "\\\\WEB1\\O\\A\n" AT "00,1\n",
                   UTC "\\\\web1.east\\O\\A,\\\\web1.west\\O\\A\n" AT "01,2,3\n", NULL);

    ps_assert_printed(ps_test_log_values(log), "\\\\WEB1\\O\\A=1 2\n\\\\web1.west\\O\\A=- 3\n");
    ps_assert_note(log, "b.csv: web1.east was taken to be the same machine as WEB1.");
}

static void test_given_zone(void)
{
    PsReadOptions options = PS_READ_OPTIONS_INIT;

    options.has_utc_offset = TRUE;
    options.utc_offset_minutes = 60;

    g_autoptr(PsLog) log =
        read_texts(UTC "\\O\\A\n" AT "00,1\n", "Time,\\O\\B\n03/24/2025 11:00,2\n", &options);
    g_assert_cmpuint(ps_log_get_row_count(log), ==, 1);
    ps_assert_note(log, "a.csv: The file states its time zone, UTC+00:00");
}

static void test_segments_across_change(void)
{
    g_autoptr(PsLog) log = read_texts(
        "(PDH-CSV 4.0) (Standard)(300),\\O\\A\n11/02/2025 01:00:00,3\n11/02/2025 01:01:00,4\n",
        "(PDH-CSV 4.0) (Daylight)(240),\\O\\A\n11/02/2025 01:58:00,1\n11/02/2025 01:59:00,2\n",
        NULL);

    ps_assert_printed(ps_test_log_values(log), "\\O\\A=1 2 3 4\n");
    ps_assert_printed(ps_test_log_times(log, 0, PS_TIME_OF_DAY),
                      "01:58:00 01:59:00 01:00:00 01:01:00");
    g_assert_cmpint(ps_log_get_range(log).end - ps_log_get_range(log).begin, ==, 3 * PS_MINUTE);
}

static void test_mixed_formats_in_a_folder(void)
{
    g_autoptr(PsOutput) output = ps_output_open(ps_test_path("logs/2.blg"), NULL);
    PsBlgWriter *writer = ps_blg_writer_new(output, NULL);

    ps_blg_writer_put_list(writer, &(PsBlgEntry){"H", "O", NULL, "A", PS_PERF_RAWCOUNT}, 1);
    for (int i = 1; i < 3; i++) {
        ps_blg_writer_begin_sample(writer, ps_test_wall("2025-03-24T10:00") + i * PS_MINUTE);
        ps_blg_writer_put_single(writer, 0, (PsBlgReading){.n = i});
        ps_blg_writer_end_sample(writer);
    }
    ps_blg_writer_finish(writer);
    g_assert_true(ps_output_commit(output, NULL));
    ps_test_write("logs/1.csv", UTC "\\\\H\\O\\A\n" AT "00,0\n" AT "01,1\n", -1);
    ps_test_write("logs/3.csv", UTC "\\\\H\\O\\A\n", -1);
    ps_test_write("logs/readme.txt", "Logs from Monday.\n", -1);

    g_autoptr(PsLog) log = ps_test_read_paths((const char *[]){ps_test_path("logs"), NULL}, NULL);
    ps_assert_printed(ps_test_log_values(log), "\\\\H\\O\\A=0 1 2\n");
    ps_assert_note(log, "3.csv: The file was passed over, as it has no samples");
    ps_assert_note(log, "readme.txt: The file was skipped.");
}

static PsCounterChoice choose(const PsCounterPath *path, const PsCounterPath *english,
                              gpointer data)
{
    return *path->counter == 'A'   ? PS_COUNTER_DROP
           : *path->counter == 'B' ? PS_COUNTER_LIST
                                   : PS_COUNTER_LOAD;
}

static void test_filter_and_empty_range(void)
{
    const char *texts[] = {UTC "\\O\\A,\\O\\B,\\O\\C\n" AT "00,1,2,3\n", NULL};
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    options.filter = choose;

    g_autoptr(PsLog) log = ps_test_read_texts(texts, &options, NULL);
    ps_assert_printed(ps_test_log_values(log), "\\O\\B=-\n\\O\\C=3\n");
    g_assert_false(ps_series_is_loaded(ps_log_get_series(log)->pdata[0]));
    g_assert_true(ps_series_is_loaded(ps_log_get_series(log)->pdata[1]));

    options.wall_range.begin = ps_test_wall("2026-01-01");
    g_assert_null(ps_test_read_texts(texts, &options, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_EMPTY);
    ps_assert_contains(error->message, "runs from 2025-03-24T10:00:00.000");
}

#define ROWS 9000
#define COLUMNS 4

/* A file with some of the columns and some of the rows of a log whose values are row * (column +
 * 1).
 */
static PsInput *draw_piece(GRand *random, int number, gboolean held[COLUMNS][ROWS])
{
    g_autoptr(GString) text = g_string_new("(PDH-CSV 4.0) (UTC)(0)");
    int columns = g_rand_int_range(random, 1, 1 << COLUMNS);
    int first = g_rand_int_range(random, 0, ROWS / 2);
    int end = g_rand_int_range(random, first + 1, ROWS);
    int step = g_rand_int_range(random, 1, 4);
    gboolean reversed = g_rand_int_range(random, 0, 4) == 0;

    for (int column = 0; column < COLUMNS; column++) {
        if (columns >> column & 1)
            g_string_append_printf(text, ",\\O\\%d", column);
    }
    for (int i = first; i < end; i += step) {
        int row = reversed ? first + end - i : i;

        g_string_append_printf(text, "\n03/24/2025 %02d:%02d:%02d.000", row / 3600, row / 60 % 60,
                               row % 60);
        for (int column = 0; column < COLUMNS; column++) {
            if (columns >> column & 1)
                g_string_append_printf(text, ",%d", row * (column + 1));
            held[column][row] |= columns >> column & 1;
        }
    }

    g_autofree char *name = g_strdup_printf("%d.csv", number);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    return ps_input_new_for_bytes(name, bytes);
}

static void check_pieces(const PsSeries *series, PsRange range, gboolean held[COLUMNS][ROWS])
{
    int column = *ps_series_get_path(series)->counter - '0';
    PsTime midnight = ps_test_wall("2025-03-24");
    PsSeriesCursor cursor;
    gsize expected = 0;
    gsize seen = 0;

    for (int row = 0; row < ROWS; row++)
        expected += held[column][row] && ps_range_contains(range, midnight + row * PS_SECOND);
    for (ps_series_cursor_init(&cursor, series, PS_RANGE_ALL); ps_series_cursor_next(&cursor);) {
        for (gsize i = 0; i < cursor.count; i++) {
            PsTime row = (cursor.times[i] - midnight) / PS_SECOND;

            seen += !isnan(cursor.values[i]);
            g_assert_true(held[column][row] ? cursor.values[i] == (double)(row * (column + 1))
                                            : isnan(cursor.values[i]));
        }
    }
    g_assert_cmpuint(seen, ==, expected);
    g_assert_cmpuint(ps_series_get_count(series), ==, expected);
}

static void test_random_pieces(void)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GPtrArray) inputs =
            g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
        gboolean held[COLUMNS][ROWS] = {{0}};
        PsReadOptions options = PS_READ_OPTIONS_INIT;

        for (int i = 0; i < 5; i++)
            g_ptr_array_add(inputs, draw_piece(random, i, held));
        if (seed % 2 == 1)
            options.wall_range =
                (PsRange){ps_test_wall("2025-03-24T00:40"), ps_test_wall("2025-03-24T02:00")};
        options.chunk_size = 5000;
        options.memory_budget = seed % 3 == 0;

        g_autoptr(PsLog) log = ps_test_read_counter_inputs(inputs, &options, NULL, NULL);
        for (guint i = 0; i < ps_log_get_series(log)->len; i++)
            check_pieces(ps_log_get_series(log)->pdata[i], options.wall_range, held);

        g_ptr_array_add(inputs, g_ptr_array_steal_index(inputs, 0));

        g_autoptr(PsLog) rotated = ps_test_read_counter_inputs(inputs, &options, NULL, NULL);
        g_autofree char *notes = ps_test_log_notes(log);
        ps_assert_printed(ps_test_log_notes(rotated), notes);
        for (guint i = 0; i < ps_log_get_series(log)->len; i++)
            g_assert_cmpstr(ps_series_get_path(ps_log_get_series(rotated)->pdata[i])->text, ==,
                            ps_series_get_path(ps_log_get_series(log)->pdata[i])->text);
    }
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/merge/segments", test_segments);
    g_test_add_func("/merge/overlap", test_overlap);
    g_test_add_func("/merge/parallel-collectors", test_parallel_collectors);
    g_test_add_func("/merge/zones", test_zones);
    g_test_add_func("/merge/mixed-formats-in-a-folder", test_mixed_formats_in_a_folder);
    g_test_add_func("/merge/filter-and-empty-range", test_filter_and_empty_range);
    g_test_add_func("/merge/random-pieces", test_random_pieces);
    g_test_add_func("/merge/segments-across-change", test_segments_across_change);
    g_test_add_func("/merge/qualified-names", test_qualified_names);
    g_test_add_func("/merge/given-zone", test_given_zone);
    g_test_add_func("/merge/collectors-in-one-file", test_collectors_in_one_file);
    return g_test_run();
}
