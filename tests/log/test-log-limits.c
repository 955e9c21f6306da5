/* The limits of a log, and what happens when the disk or the file gives way. */
#define _POSIX_C_SOURCE 200809L

#include "base/paths.h"
#include "input/lines.h"
#include "log/log-fixture.h"
#include "log/reading/read-ahead.h"
#include "readers/blg/blg-writer.h"
#include "support/options.h"
#include "support/reading.h"

#include <math.h>
#include <signal.h>

#ifdef G_OS_UNIX
#include <sys/resource.h>
#endif
#include <unistd.h>

#define HEADER "\"(PDH-CSV 4.0) (UTC)(0)\",\\O\\A\n"

/* A row each second, with its number and a half as the value. */
static GString *build(int rows)
{
    GString *text = g_string_new(HEADER);

    for (int i = 0; i < rows; i++)
        g_string_append_printf(text, "03/24/2025 %02d:%02d:%02d.000,%d.5\n", i / 3600, i / 60 % 60,
                               i % 60, i);
    return text;
}

static PsCounterChoice count_counter(const PsCounterPath *path, const PsCounterPath *english,
                                     gpointer count)
{
    ++*(gsize *)count;
    return PS_COUNTER_DROP;
}

static void test_counters(void)
{
    g_autoptr(GString) text = g_string_new("(PDH-CSV 4.0)");
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;
    gsize accepted = 0;

    for (int i = 0; i <= 1000000; i++)
        g_string_append_printf(text, ",%d", i);
    g_string_append(text, "\n03/24/2025 10:00:00,1\n");
    options.filter = count_counter;
    options.filter_data = &accepted;
    g_assert_null(ps_test_read_bytes(text->str, text->len, &options, 1, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_LIMIT);
    ps_assert_contains(error->message, "1,000,000 counters");
    g_assert_cmpuint(accepted, ==, 1000000);
}

static void test_headers(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    for (int i = 0; i <= 10000; i++)
        g_string_append_printf(text, "Time,\\O\\%d\n2025-03-24,1\n", i);
    g_assert_null(ps_test_read_bytes(text->str, text->len, NULL, 1, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_LIMIT);
    ps_assert_contains(error->message, "10,000 different headers");
}

static void test_line_length(void)
{
    const char *path = ps_test_write("long.csv", HEADER, -1);

    for (gsize extra = 0; extra < 2; extra++) {
        g_autoptr(GError) error = NULL;
        PsLine line;

        g_assert_cmpint(truncate(path, strlen(HEADER) + PS_MAX_LINE_LENGTH + extra), ==, 0);

        g_autoptr(PsInput) input = ps_input_open(path, NULL);
        if (extra == 0) {
            g_autoptr(PsLines) lines = ps_lines_new(input, NULL, PS_VECTOR_BEST, NULL);

            ps_lines_seek(lines, 1, G_MAXUINT64);
            g_assert_true(ps_lines_next(lines, &line, NULL));
            g_assert_cmpuint(line.length, ==, PS_MAX_LINE_LENGTH);
        } else {
            g_assert_null(ps_test_read_input(input, NULL, 1, &error));
            g_assert_error(error, PS_ERROR, PS_ERROR_LIMIT);
            ps_assert_contains(error->message, "256 MiB");
        }
    }
}

static void test_spilling_leaves_no_file(void)
{
    g_autoptr(GString) text = build(20000);
    g_autofree char *cache = ps_paths_get_cache("");
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    double value;

    options.memory_budget = 50000;

    g_autoptr(PsLog) log = ps_test_read_bytes(text->str, text->len, &options, 2, NULL);
    g_autoptr(GDir) folder = g_dir_open(cache, 0, NULL);
    g_assert_nonnull(folder);
#ifdef G_OS_UNIX
    /* On Windows the file keeps its name until it is closed. */
    g_assert_null(g_dir_read_name(folder));
#endif
    ps_series_read(ps_log_get_series(log)->pdata[0], 19999, 1, &value);
    g_assert_cmpfloat(value, ==, 19999.5);
    g_assert_true(ps_log_check(log, NULL));
}

#ifdef G_OS_UNIX
/* A limit on the size of files fails a write as a full disk does. */
static void test_full_disk(void)
{
    g_autoptr(GString) text = build(20000);
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    struct rlimit usual;

    options.memory_budget = 1;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    for (rlim_t room = 0; room < 700000; room += 65000) {
        g_autoptr(GError) error = NULL;

        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});

        PsLog *log = ps_test_read_bytes(text->str, text->len, &options, 2, &error);
        setrlimit(RLIMIT_FSIZE, &usual);
        g_assert_null(log);
        ps_assert_contains(error->message, "too large for memory");
        ps_assert_contains(error->message, "PERFSLEUTH_CACHE_DIR");
    }
}
#endif

static void test_changing_file(void)
{
    g_autoptr(GString) text = build(2000);
    g_autoptr(GString) half = build(1000);
    const char *path = ps_test_write("live.csv", half->str, -1);
    g_autoptr(PsInput) growing = ps_input_open(path, NULL);

    ps_test_write("live.csv", text->str, -1);

    g_autoptr(PsLog) grown = ps_test_read_input(growing, NULL, 2, NULL);
    g_assert_cmpuint(ps_log_get_row_count(grown), ==, 1000);
    ps_assert_note(grown, "grew");

    /* The last row loses the end of its value, and must not pass for 999. */
    g_autoptr(PsInput) shrinking = ps_input_open(path, NULL);
    g_assert_cmpint(truncate(path, half->len - 3), ==, 0);

    g_autoptr(PsLog) shrunk = ps_test_read_input(shrinking, NULL, 2, NULL);
    g_assert_cmpuint(ps_series_get_count(ps_log_get_series(shrunk)->pdata[0]), ==, 999);
    ps_assert_note(shrunk, "shrank");
}

static void test_seeking(void)
{
    g_autoptr(GString) text = build(20000);
    PsReadOptions options = PS_READ_OPTIONS_INIT;

    /* A flaw far from the range is never seen, and one near it is placed by its byte. */
    strstr(text->str, "00:50:00")[0] = '9';
    strstr(text->str, "03:00:01")[0] = '9';
    options.chunk_size = 8192;
    options.wall_range =
        (PsRange){ps_test_wall("2025-03-24T03:00:00"), ps_test_wall("2025-03-24T03:00:03")};

    g_autoptr(PsLog) log = ps_test_read_bytes(text->str, text->len, &options, 2, NULL);
    g_autofree char *place = g_strdup_printf(
        "a.csv: At byte %d: ", (int)(strstr(text->str, "03/24/2025 93:") - text->str));
    ps_assert_printed(ps_test_log_values(log), "\\O\\A=10800.5 10802.5 10803.5\n");
    ps_assert_note(log, place);
    g_assert_cmpuint(ps_notes_get_count(ps_log_get_notes(log)), ==, 1);
}

/* The counter rises by twice the row's number each second. */
static GString *build_binary(int rows)
{
    GString *bytes = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(bytes);
    PsBlgWriter *writer =
        ps_blg_writer_new(output, &(PsBlgWriterOptions){.buffer_size = 1024, .fragment_size = 24});

    ps_blg_writer_put_list(writer, &(PsBlgEntry){"H", "O", NULL, "A", PS_PERF_BULK_COUNT}, 1);
    for (guint64 row = 0; row < (guint64)rows; row++) {
        ps_blg_writer_begin_sample(writer, ps_test_wall("2025-03-24") + (PsTime)row * PS_SECOND);
        ps_blg_writer_put_single(
            writer, 0, (PsBlgReading){NULL, row * (row + 1), (row + 1) * PS_BLG_FREQUENCY});
        ps_blg_writer_end_sample(writer);
    }
    ps_blg_writer_finish(writer);
    g_assert_true(ps_output_commit(output, NULL));
    return bytes;
}

static void test_seeking_in_binary(void)
{
    g_autoptr(GString) bytes = build_binary(1000);
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    /* Damage far from the range is never seen. */
    memset(bytes->str + 21 * 1024, 0xFF, 8);
    options.chunk_size = 8192;
    for (int row = 500; row < 540; row++) {
        g_autofree char *expected = g_strdup_printf("\\\\H\\O\\A=%d %d\n", 2 * row, 2 * row + 2);
        PsTime begin = ps_test_wall("2025-03-24") + row * PS_SECOND;

        options.wall_range = (PsRange){begin, begin + PS_SECOND};

        g_autoptr(PsLog) log = ps_test_read_bytes(bytes->str, bytes->len, &options, 2, NULL);
        ps_assert_printed(ps_test_log_values(log), expected);
        ps_assert_printed(ps_test_log_notes(log), "");
    }

    g_autoptr(PsLog) whole = ps_test_read_bytes(bytes->str, bytes->len, NULL, 2, NULL);
    ps_assert_note(whole, "Damaged");
    options.wall_range = (PsRange){PS_TIME_NONE, ps_test_wall("2025-01-01")};
    g_assert_null(ps_test_read_bytes(bytes->str, bytes->len, &options, 2, &error));
    ps_assert_contains(error->message, "to 2025-03-24T00:16:39.000");
}

static void test_read_ahead(void)
{
    g_autoptr(GString) text = build(5000);
    g_autoptr(PsInput) input = ps_input_open(ps_test_write("a.csv", text->str, -1), NULL);
    g_autoptr(PsWork) work = ps_work_new(NULL, 2);
    g_autoptr(PsReadAhead) reader = ps_read_ahead_new(input, 1000, work);
    const guint8 *bytes;

    for (gsize step = 1, offset = 0; offset < text->len; offset += 1000, step++) {
        offset -= step % 40 == 0 ? 7500 : 0;

        gssize size = ps_read_ahead_get(reader, offset, &bytes, NULL);
        g_assert_cmpmem(bytes, size, text->str + offset, MIN(1000, text->len - offset));
    }
}

/* Instance n lives in the rows from n to n + 9, with the row's number as its value. */
static void test_short_lived_instances(void)
{
    const int rows = 6000;
    g_autoptr(PsOutput) output = ps_output_open(ps_test_path("a.blg"), NULL);
    PsBlgWriter *writer = ps_blg_writer_new(output, NULL);
    PsReadOptions options = PS_READ_OPTIONS_INIT;

    ps_blg_writer_put_list(writer, &(PsBlgEntry){"H", "O", "*", "A", PS_PERF_RAWCOUNT}, 1);
    for (int row = 0; row < rows; row++) {
        PsBlgReading readings[10];
        char names[10][12];

        for (int i = 0; i < 10; i++) {
            g_snprintf(names[i], sizeof names[i], "%d", row - i);
            readings[i] = (PsBlgReading){names[i], row};
        }
        ps_blg_writer_begin_sample(writer, ps_test_wall("2025-03-24") + row * PS_SECOND);
        ps_blg_writer_put_instances(writer, 0, readings, MIN(row + 1, 10));
        ps_blg_writer_end_sample(writer);
    }
    ps_blg_writer_finish(writer);
    g_assert_true(ps_output_commit(output, NULL));
    options.memory_budget = 20000;

    g_autoptr(PsInput) input = ps_input_open(ps_test_path("a.blg"), NULL);
    g_autoptr(PsLog) log = ps_test_read_input(input, &options, 2, NULL);
    g_assert_cmpuint(ps_log_get_series(log)->len, ==, rows);
    for (int n = 1; n < rows - 11; n++) {
        double values[12];

        ps_series_read(ps_log_get_series(log)->pdata[n], n - 1, 12, values);
        g_assert_true(isnan(values[0]) && isnan(values[11]));
        for (int i = 1; i <= 10; i++)
            g_assert_cmpfloat(values[i], ==, n - 1 + i);
    }
}

static void test_cancel(void)
{
    g_autoptr(GString) text = build(10);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
    g_autoptr(PsWork) work = ps_work_new(NULL, 2);
    g_autoptr(GError) error = NULL;

    g_ptr_array_add(inputs, ps_input_open(ps_test_write("a.csv", text->str, -1), NULL));
    g_cancellable_cancel(ps_work_get_cancellable(work));
    g_assert_null(ps_test_read_counter_inputs(inputs, NULL, work, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/log/limits/counters", test_counters);
    g_test_add_func("/log/limits/headers", test_headers);
    g_test_add_func("/log/limits/line-length", test_line_length);
    g_test_add_func("/log/spilling-leaves-no-file", test_spilling_leaves_no_file);
#ifdef G_OS_UNIX
    g_test_add_func("/log/full-disk", test_full_disk);
#endif
    g_test_add_func("/log/changing-file", test_changing_file);
    g_test_add_func("/log/seeking", test_seeking);
    g_test_add_func("/log/seeking-in-binary", test_seeking_in_binary);
    g_test_add_func("/log/read-ahead", test_read_ahead);
    g_test_add_func("/log/short-lived-instances", test_short_lived_instances);
    g_test_add_func("/log/cancel", test_cancel);
    return g_test_run();
}
