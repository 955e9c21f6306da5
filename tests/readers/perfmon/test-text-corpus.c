/* Real text logs against the corpus's manifest. */
#include "log/log-fixture.h"
#include "support/options.h"
#include "support/reading.h"

static PsLog *read_corpus(const char *name, GError **error)
{
    g_autoptr(PsInput) input = ps_input_open(ps_test_corpus(name), error);

    return input != NULL ? ps_test_read_input(input, NULL, 2, error) : NULL;
}

static void check_time(const PsLog *log, PsTime time, const char *expected)
{
    g_autofree char *actual = ps_clock_format(ps_log_get_clock(log), time, PS_TIME_ISO);

    ps_assert_contains(actual, expected);
}

static void check_file(char **fields)
{
    enum {
        NAME,
        COUNTERS = 6,
        SAMPLES,
        FIRST,
        LAST
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(PsLog) log = read_corpus(fields[NAME], &error);

    g_test_message("%s", fields[NAME]);
    if (strstr(fields[NAME], "truncated-header") != NULL) {
        g_assert_error(error, PS_ERROR, PS_ERROR_EMPTY);
        return;
    }
    if (strstr(fields[NAME], "short-header") != NULL) {
        g_assert_error(error, PS_ERROR, PS_ERROR_DAMAGED);
        ps_assert_contains(error->message, "3 values, but the header names 2");
        return;
    }
    g_assert_no_error(error);
    g_assert_cmpuint(ps_log_get_counter_count(log), ==,
                     g_ascii_strtoull(fields[COUNTERS], NULL, 10));
    g_assert_cmpuint(ps_log_get_row_count(log), ==, g_ascii_strtoull(fields[SAMPLES], NULL, 10));
    check_time(log, ps_log_get_range(log).begin, fields[FIRST]);
    check_time(log, ps_log_get_range(log).end, fields[LAST]);

    g_autoptr(PsInput) input = ps_input_open(ps_test_corpus(fields[NAME]), NULL);
    g_auto(PsPeek) peek = PS_PEEK_INIT;
    peek.wants_range = TRUE;
    ps_reader_find(input)->peek(input, &PS_READ_OPTIONS_INIT, &peek);

    PsRange wall = peek.range;
    g_assert_cmpint(wall.begin, ==,
                    ps_clock_to_wall(ps_log_get_clock(log), ps_log_get_range(log).begin));
    g_assert_cmpint(wall.end, ==,
                    ps_clock_to_wall(ps_log_get_clock(log), ps_log_get_range(log).end));

    g_autofree char *notes = ps_test_log_notes(log);
    g_test_message("%s", notes);
    ps_assert_lacks(notes, "not a number");
    ps_assert_lacks(notes, "skipped");
}

static void test_manifest(void)
{
    const char *path = ps_test_corpus("manifest.tsv");

    if (path == NULL)
        return;

    g_auto(GStrv) lines = g_strsplit(ps_test_read(path), "\n", -1);
    gsize checked = 0;
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);

        if (g_str_has_prefix(*line, "text/")) {
            check_file(fields);
            checked++;
        }
    }
    g_assert_cmpuint(checked, >=, 24);
}

static void test_names_and_values(void)
{
    if (ps_test_corpus("text") == NULL)
        return;

    g_autoptr(PsLog) original = read_corpus("text/es-cp1252.csv", NULL);
    g_autoptr(PsLog) resaved = read_corpus("text/es-semicolon-decimal-comma.csv", NULL);
    g_autoptr(PsLog) russian = read_corpus("text/ru-cp1251-process.csv", NULL);
    g_autofree char *spanish_values = ps_test_log_values(original);
    g_autofree char *russian_values = ps_test_log_values(russian);

    ps_assert_contains(spanish_values, "Disco físico(_Total)");
    ps_assert_printed(ps_test_log_values(resaved), spanish_values);
    ps_assert_contains(russian_values, "I/O - чтение байт в сек");
    g_assert_false(ps_clock_is_known(ps_log_get_clock(russian)));
}

static void test_text_named_blg(void)
{
    g_autoptr(GError) error = NULL;

    if (ps_test_corpus("blg") == NULL)
        return;
    g_assert_null(read_corpus("blg/not-binary-csv-text.blg", &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_DAMAGED);
}

static void test_merging(void)
{
    if (ps_test_corpus("text") == NULL)
        return;

    g_autoptr(PsLog) segments =
        ps_test_read_paths((const char *[]){ps_test_corpus("text/zh-segment2-cpu.csv"),
                                            ps_test_corpus("text/zh-segment1-cpu.csv"), NULL},
                           NULL);
    g_assert_cmpuint(ps_log_get_row_count(segments), ==, 120 + 121);
    g_assert_cmpuint(ps_log_get_counter_count(segments), ==, 122);

    g_autoptr(PsLog) twins =
        ps_test_read_paths((const char *[]){ps_test_corpus("blg/win10-wildcard.blg"),
                                            ps_test_corpus("blg/win10-wildcard.csv"),
                                            ps_test_corpus("blg/win10-wildcard.tsv"), NULL},
                           NULL);
    g_assert_cmpuint(ps_log_get_row_count(twins), ==, 25);
    g_assert_cmpuint(ps_log_get_counter_count(twins), ==, 10);
    ps_assert_printed(ps_test_log_notes(twins), "");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/text/corpus/manifest", test_manifest);
    g_test_add_func("/text/corpus/names-and-values", test_names_and_values);
    g_test_add_func("/text/corpus/text-named-blg", test_text_named_blg);
    g_test_add_func("/text/corpus/merging", test_merging);
    return g_test_run();
}
