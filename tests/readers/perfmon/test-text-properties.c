/* Seeded properties: however a log is saved and however it is read, the result is the same. */
#include "input/text/number.h"
#include "log/log-fixture.h"
#include "readers/perfmon/values.h"
#include "support/options.h"

#include <locale.h>
#include <math.h>

#define ROWS 60
#define COLUMNS 40
#define START "2025-03-12T23:55:00"

typedef struct {
    const char *encoding;
    const char *line_end;
    const char *quote;
    const char *padding;
    char separator;
    char mark;
    char thousands;
    int date_form;
    gboolean shuffled;
} Dialect;

static double draw_value(GRand *random, int column)
{
    switch (g_rand_int_range(random, 0, 4) == 0 ? g_rand_int_range(random, 0, 5) : column % 5) {
    case 0:
        return 0;
    case 1:
        return (double)NAN;
    case 2:
        return floor(pow(10, g_rand_double_range(random, 0, 15)));
    case 3:
        return g_rand_double_range(random, -10, 5000);
    default:
        return pow(10, g_rand_double_range(random, -9, 15)) * (column % 2 == 0 ? 1 : 1e30);
    }
}

static void append_value(GString *text, const Dialect *dialect, double value)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE] = " ";

    if (!isnan(value))
        g_ascii_formatd(number, sizeof number, "%.17g", value);

    const char *whole_end = number + strspn(number, "-0123456789");
    for (const char *at = number; *at != '\0'; at++) {
        g_string_append_c(text, (char)(*at == '.' ? dialect->mark : *at));
        if (dialect->thousands != '\0' && *at != '-' && at + 1 < whole_end &&
            (whole_end - at) % 3 == 1)
            g_string_append_c(text, dialect->thousands);
    }
}

static void append_time(GString *text, const Dialect *dialect, PsTime wall)
{
    PsDate d = ps_time_to_date(wall);

    if (dialect->date_form == 0)
        g_string_append_printf(text, "%02d/%02d/%d %02d", d.month, d.day, d.year, d.hour);
    else if (dialect->date_form == 1)
        g_string_append_printf(text, "%02d.%02d.%d %02d", d.day, d.month, d.year, d.hour);
    else if (dialect->date_form == 2)
        g_string_append_printf(text, "%d-%02d-%02dT%02d", d.year, d.month, d.day, d.hour);
    else
        g_string_append_printf(text, "%d/%d/%d %d", d.month, d.day, d.year % 100,
                               (d.hour + 11) % 12 + 1);
    g_string_append_printf(text, ":%02d:%02d%c%03d", d.minute, d.second, dialect->mark,
                           d.microsecond / 1000);
    if (dialect->date_form == 3)
        g_string_append(text, d.hour < 12 ? " AM" : " PM");
}

static PsTime time_of(int row)
{
    return ps_test_wall(START) + row * (15 * PS_SECOND + 7 * PS_MILLISECOND);
}

static GBytes *save(const Dialect *dialect, double values[ROWS][COLUMNS])
{
    g_autoptr(GString) text = g_string_new(NULL);
    gsize size;

    for (int line = -1; line < ROWS; line++) {
        int row = dialect->shuffled ? line * 7 % ROWS : line;

        for (int column = -1; column < COLUMNS; column++) {
            g_string_append_printf(text, "%s%s", dialect->padding, dialect->quote);
            if (line < 0 && column < 0)
                g_string_append(text, "(PDH-CSV 4.0) (Mitteleuropäische Zeit)(-60)");
            else if (line < 0)
                g_string_append_printf(text, "\\\\H\\Gerät(%d)\\Größe", column);
            else if (column < 0)
                append_time(text, dialect, time_of(row));
            else
                append_value(text, dialect, values[row][column]);
            g_string_append_printf(text, "%s%s", dialect->quote, dialect->padding);
            if (column + 1 < COLUMNS)
                g_string_append_c(text, dialect->separator);
        }
        g_string_append(text, dialect->line_end);
    }

    char *bytes = g_convert(text->str, -1, dialect->encoding, "UTF-8", NULL, &size, NULL);
    return g_bytes_new_take(bytes, size);
}

#define PICK(random, ...)                                                                          \
    (((const char *[]){__VA_ARGS__})[g_rand_int_range(                                             \
        random, 0, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))])

static Dialect draw_dialect(GRand *random)
{
    Dialect dialect = {0};

    dialect.encoding = PICK(random, "UTF-8", "WINDOWS-1252", "UTF-16", "UTF-16BE");
    dialect.line_end = PICK(random, "\r\n", "\n", "\r", "\r\n\r\n");
    dialect.quote = PICK(random, "\"", "");
    dialect.padding = PICK(random, "", "", " ");
    dialect.separator = *PICK(random, ",", ";", "\t", "|");
    dialect.mark = *PICK(random, ".", ",");
    dialect.thousands = *PICK(random, "", "", " ", dialect.mark == '.' ? "," : ".");
    dialect.date_form = g_rand_int_range(random, 0, 4);
    dialect.shuffled = g_rand_int_range(random, 0, 4) == 0;
    if (dialect.separator == ',' && (dialect.mark == ',' || dialect.thousands == ','))
        dialect.quote = "\"";
    return dialect;
}

static PsCounterChoice choose_some(const PsCounterPath *path, const PsCounterPath *english,
                                   gpointer data)
{
    return g_ascii_strtoll(path->instance, NULL, 10) % GPOINTER_TO_INT(data) == 0 ? PS_COUNTER_LOAD
                                                                                  : PS_COUNTER_LIST;
}

static void check_log(const PsLog *log, double values[ROWS][COLUMNS], int every)
{
    const GPtrArray *series = ps_log_get_series(log);
    double actual[ROWS];

    g_assert_cmpuint(series->len, ==, COLUMNS);
    g_assert_cmpuint(ps_log_get_row_count(log), ==, ROWS);
    g_assert_cmpstr(ps_series_get_path(series->pdata[3])->text, ==, "\\\\H\\Gerät(3)\\Größe");
    for (int column = 0; column < COLUMNS; column += every) {
        const PsAxis *axis = ps_series_get_axis(series->pdata[column]);

        ps_series_read(series->pdata[column], 0, ROWS, actual);
        for (int row = 0; row < ROWS; row++) {
            g_assert_cmpint(ps_axis_get_time(axis, row), ==, time_of(row) - PS_HOUR);
            if (!isnan(actual[row]) || !isnan(values[row][column]))
                g_assert_cmpfloat(actual[row], ==, values[row][column]);
        }
    }
}

static void test_dialects(gconstpointer locale)
{
    if (setlocale(LC_ALL, locale) == NULL) {
        g_test_skip_printf("The locale %s is not installed", (const char *)locale);
        return;
    }
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Dialect dialect = draw_dialect(random);
        PsReadOptions options = PS_READ_OPTIONS_INIT;
        g_autoptr(GError) error = NULL;
        double values[ROWS][COLUMNS];
        int every = g_rand_boolean(random) ? 1 : g_rand_int_range(random, 2, COLUMNS);

        for (int i = 0; i < ROWS * COLUMNS; i++)
            values[i / COLUMNS][i % COLUMNS] = draw_value(random, i % COLUMNS);
        options.filter = choose_some;
        options.filter_data = GINT_TO_POINTER(every);
        options.chunk_size = g_rand_int_range(random, 100, 20000);
        options.vector_path = seed % (PS_VECTOR_AVX512 + 1);
        options.memory_budget = seed % 5 == 0;

        g_autoptr(GBytes) bytes = save(&dialect, values);
        g_autoptr(PsLog) log = ps_test_read_bytes(
            g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &options, 1 + seed % 7, &error);
        g_assert_no_error(error);
        check_log(log, values, every);
    }
    setlocale(LC_ALL, "C");
}

static char *describe(const GString *text, const PsReadOptions *options, guint threads)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsLog) log = ps_test_read_bytes(text->str, text->len, options, threads, &error);

    if (log == NULL)
        return g_strdup(error->message);

    g_autofree char *values = ps_test_log_values(log);
    g_autofree char *times = ps_test_log_times(log, 0, PS_TIME_ISO);
    g_autofree char *notes = ps_test_log_notes(log);
    return g_strconcat(values, times, notes, NULL);
}

/* Damage puts the notes and their line numbers to the test as well. */
static void test_threads_and_vectors(void)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Dialect dialect = {"UTF-8", "\r\n", "\"", "", ',', '.'};
        PsReadOptions options = PS_READ_OPTIONS_INIT;
        double values[ROWS][COLUMNS];

        for (int i = 0; i < ROWS * COLUMNS; i++)
            values[i / COLUMNS][i % COLUMNS] = draw_value(random, i % COLUMNS);

        g_autoptr(GBytes) bytes = save(&dialect, values);
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        for (int i = 0; i < 30; i++)
            text->str[g_rand_int_range(random, 2000, text->len)] =
                *PICK(random, "\"", ",", "\n", "\r", "x", "");

        g_autofree char *expected = describe(text, &options, 1);
        for (PsVectorPath path = PS_VECTOR_PORTABLE; path <= PS_VECTOR_AVX512; path++) {
            options.vector_path = path;
            options.chunk_size = g_rand_int_range(random, 50, 9000);
            ps_assert_printed(describe(text, &options, 1 + 2 * path), expected);
        }
    }
}

static const PsVectorPath paths[] = {PS_VECTOR_PORTABLE, PS_VECTOR_AVX2, PS_VECTOR_AVX512};

/* Parses a row in which `text` is every cell but a neighbour's, so that it meets each lane of a
 * vector and the cells that are left over. All must agree. */
static gboolean parse_quickly(const char *text, gboolean quoted, PsVectorPath path, double *value)
{
    static const guint32 wanted[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    const gsize count = G_N_ELEMENTS(wanted), neighbour = strlen(text) % count;
    guint32 starts[G_N_ELEMENTS(wanted) + 1] = {0}, others[G_N_ELEMENTS(wanted)];
    double values[G_N_ELEMENTS(wanted)];
    char padded[768];
    char *line = padded + PS_SCAN_PADDING, *end = line;

    /* Digits all around, in place of the separators too, would show if too much were taken. */
    memset(padded, '7', sizeof padded);
    for (gsize i = 0; i < count; i++) {
        end = g_stpcpy(end, quoted ? "\"" : "");
        end = g_stpcpy(g_stpcpy(end, i == neighbour ? "305" : text), quoted ? "\"" : "");
        *end++ = '7';
        starts[i + 1] = end - line;
    }

    PsCellList cells = {line, starts, wanted, count, '.'};
    gsize left = ps_cell_list_parse(&cells, path, values, others);
    *value = values[neighbour == 0];
    g_assert_true(left == 0 || left == count - 1);
    g_assert_cmpfloat(values[neighbour], ==, 305);
    for (gsize i = 0; left == 0 && i < count; i++)
        g_assert_true(i == neighbour || values[i] == *value || (isnan(values[i]) && isnan(*value)));
    return left == 0;
}

static void check_number(const char *text)
{
    double expected = g_ascii_strtod(text, NULL);
    double read[1 + 2 * G_N_ELEMENTS(paths)];

    ps_number_parse(text, strlen(text), '.', &read[0]);
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(paths); i++)
        g_assert_true(parse_quickly(text, i % 2, paths[i / 2], &read[1 + i]));
    for (gsize i = 0; i < G_N_ELEMENTS(read); i++) {
        if (read[i] != expected || !signbit(read[i]) != !signbit(expected))
            g_error("%s was read as %a, but strtod gives %a", text, read[i], expected);
    }
}

static void test_not_numbers(void)
{
    static const char *const texts[] = {".",   "-",   "1.2.3", "1:2", "1/2", "1.5x",
                                        "1 2", "1,5", "inf",   "1e",  "\"1", "1\xB5",
                                        "1\"", "\"",  "1 ",    "0 ",  "  "};
    double value;

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (gsize k = 0; k < 2 * G_N_ELEMENTS(paths); k++)
            g_assert_false(parse_quickly(texts[i], k % 2, paths[k / 2], &value));
    }
}

/* Whatever a path takes of random cells must be what strtod reads there, to the last character. */
static void test_near_numbers(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);

    for (int i = 0; i < 20000; i++) {
        char text[40] = {0}, *end;
        int length = g_rand_int_range(random, 2, 34);
        double value;

        for (int k = 0; k < length; k++)
            text[k] = (char)g_rand_int_range(random, '0', '9' + 1);
        text[g_rand_int_range(random, 0, length)] = '.';
        text[g_rand_int_range(random, 0, length)] = *PICK(random, ".", " ", "\"", ":", "/", "\xB0");

        double expected = g_ascii_strtod(text, &end);
        for (gsize k = 0; k < 2 * G_N_ELEMENTS(paths); k++) {
            if (parse_quickly(text, k % 2, paths[k / 2], &value))
                g_assert_true(*end == '\0' && value == expected);
        }
    }
}

static void test_blanks(void)
{
    double value;

    for (gsize i = 0; i < 4 * G_N_ELEMENTS(paths); i++) {
        g_assert_true(parse_quickly(i & 1 ? " " : "", i & 2, paths[i / 4], &value));
        g_assert_true(isnan(value));
    }
}

static void test_numbers(void)
{
    static const char *const hard[] = {
        "0",
        "-0",
        "0.0",
        "00012",
        "5.",
        ".5",
        "9007199254740993",
        "9007199254740992.999999",
        "9007199254740993.000",
        "9007199254740993.0001",
        "18446744073709551615",
        "18446744073709551616",
        "1.6429814947806965666e-005",
        "2.20E+12",
        "1e23",
        "8.5e-324",
        "2.2250738585072011e-308",
        "1.7976931348623157e308",
        "1e-999",
        "0.00056839049565646281113",
        "0.000000000000000000000000001",
        "1.00000000000000011102230246251565404236316680908203125",
        "4503599627370496.5",
        "4503599627370497.5",
        "99999999999999999999.9",
        "99999999999999",
        "100000000000000",
        "900719925474099199999999",
        "9007199254740993.00000001",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (gsize i = 0; i < G_N_ELEMENTS(hard); i++)
        check_number(hard[i]);
    for (int i = 0; i < 30000; i++) {
        char text[64];
        int length = g_rand_int_range(random, 1, 36);
        double value = pow(10, g_rand_double_range(random, -7, 17));

        for (int k = 0; k < length; k++)
            text[k] = (char)g_rand_int_range(random, '0', '9' + 1);
        text[length] = '\0';
        if (length > 1 && i % 4 > 0)
            text[g_rand_int_range(random, 0, length)] = '.';
        check_number(text);
        check_number(g_ascii_formatd(text, sizeof text, i % 2 == 0 ? "%.17g" : "%.20g", value));
    }
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_data_func("/text/properties/dialects", "C", test_dialects);
    g_test_add_data_func("/text/properties/dialects-in-german", "de_DE.UTF-8", test_dialects);
    g_test_add_func("/text/properties/threads-and-vectors", test_threads_and_vectors);
    g_test_add_func("/text/properties/numbers", test_numbers);
    g_test_add_func("/text/properties/not-numbers", test_not_numbers);
    g_test_add_func("/text/properties/near-numbers", test_near_numbers);
    g_test_add_func("/text/properties/blanks", test_blanks);
    return g_test_run();
}
