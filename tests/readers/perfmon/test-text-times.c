/* The forms of dates and times, the order of day and month, and changes of the clock. */
#include "input/text/stamp.h"
#include "log/log-fixture.h"
#include "support/options.h"

#define WINDOWS "\"(PDH-CSV 4.0) (Eastern Daylight Time)(240)\""
#define RESAVED "(PDH-CSV 4.0) (Eastern Daylight Time)(240)"

static void test_forms(void)
{
    static const char *const forms[][2] = {
        {"11/20/2025 22:47:09.529", "2025-11-20T22:47:09.529"},
        {"11/20/2025 22:47:09,5", "2025-11-20T22:47:09.5"},
        {"1/2/25 7:05", "2025-01-02T07:05"},
        {"11/20/2025 10:47:09 PM", "2025-11-20T22:47:09"},
        {"11/20/2025 12:00:01 am", "2025-11-20T00:00:01"},
        {"11/20/2025, 12:30\u202FPM", "2025-11-20T12:30"},
        {"11/20/2025 1:30:00.25 p. m.", "2025-11-20T13:30:00.25"},
        {"11/20/2025", "2025-11-20"},
        {"2025-11-20T22:47:09.1234567Z", "2025-11-20T22:47:09.123456"},
        {"2025/11/20 22:47:09 +05:30", "2025-11-20T22:47:09"},
        {"2025. 11. 20. 오후 10:47:09", "2025-11-20T22:47:09"},
        {"2025-11-20 22.47.09", "2025-11-20T22:47:09"},
        {"\u200E11/\u200E20/\u200E2025 \u200F\u200E10:47:09 PM", "2025-11-20T22:47:09"},
        {"?11/?20/?2025 ??22:47", "2025-11-20T22:47"},
        {"20-Nov-25 22:47", "2025-11-20T22:47"},
        {"November 20, 2025 22:47", "2025-11-20T22:47"},
        {"45981.75", "2025-11-20T18:00"},
        {"45981.4494158449", "2025-11-20T10:47:09.529"},
        {"1763635629", "2025-11-20T10:47:09"},
        {"22:42:26", "1970-01-01T22:42:26"},
        {"18:41.5", "1970-01-01T00:18:41.5"},
    };
    static const char *const others[] = {"",         "12",   "1.5",       "1.234.567",
                                         "10.0.0.1", "12:3", "1/2/2025 x"};
    PsStamp stamp;

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_test_message("%s", forms[i][0]);
        g_assert_true(ps_stamp_parse(forms[i][0], strlen(forms[i][0]), &stamp));
        g_assert_cmpint(ps_stamp_to_wall(&stamp, PS_DATE_ORDER_MDY), ==, ps_test_wall(forms[i][1]));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_false(ps_stamp_parse(others[i], strlen(others[i]), &stamp));
}

/* `times` are separated by bars, and the values count the rows. */
static char *build(const char *first_cell, const char *times)
{
    g_auto(GStrv) rows = g_strsplit(times, "|", -1);
    GString *text = g_string_new(first_cell);

    g_string_append(text, ",\\O\\A\n");
    for (int i = 0; rows[i] != NULL; i++)
        g_string_append_printf(text, "%s,%d\n", rows[i], i);
    return g_string_free(text, FALSE);
}

static void test_order(void)
{
    static const struct {
        const char *first_cell;
        const char *times;
        PsDateOrder asked;
        const char *last; /* NULL where it is ambiguous. */
        const char *note;
    } cases[] = {
        {WINDOWS, "03/04/2025 10:00:00.000", PS_DATE_ORDER_AUTO, "2025-03-04T10:00"},
        {WINDOWS, "03/04/2025 10:00:00.000", PS_DATE_ORDER_DMY, "2025-04-03T10:00"},
        {WINDOWS, "12/04/2025 23:00:00|13/04/2025 00:00:00", PS_DATE_ORDER_AUTO, "2025-04-13",
         "day first"},
        {WINDOWS, "03/04/2025 23:59:00|04/04/2025 00:00:00|05/04/2025 00:00:00", PS_DATE_ORDER_DMY,
         "2025-04-05", ""},
        {WINDOWS, "05/04/2025 23:59:00|06/04/2025 00:00:00", PS_DATE_ORDER_AUTO, "2025-04-06",
         "day first"},
        {WINDOWS, "03/04/2025 10:00:00|03/04/2025 10:01:00|03/04/2025 10:02:00|04/04/2025 10:00:00",
         PS_DATE_ORDER_AUTO, "2025-04-04T10:00", "gap of 30 d"},
        {WINDOWS, "03/24/2025 10:00:00", PS_DATE_ORDER_DMY, "2025-03-24T10:00",
         "cannot be day first"},
        {RESAVED, "3/4/2025 10:00", PS_DATE_ORDER_AUTO, "2025-03-04T10:00", "ambiguous"},
        {RESAVED, "03.04.2025 10:00", PS_DATE_ORDER_AUTO},
        {"Time", "03/04/2025 10:00", PS_DATE_ORDER_AUTO},
        {"Time", "03/04/2025 10:00", PS_DATE_ORDER_MDY, "2025-03-04T10:00"},
        {"Time", "25/04/03 10:00", PS_DATE_ORDER_YMD, "2025-04-03T10:00"},
        {"Time", "04/04/2025 10:00", PS_DATE_ORDER_AUTO, "2025-04-04T10:00"},
        {"Time", "04/05/2025 23:59|04/06/2025 0:00", PS_DATE_ORDER_AUTO, "2025-04-06"},
        {"Time", "2025-04-03T10:00+02:00|2025-04-03T09:01+01:00", PS_DATE_ORDER_AUTO,
         "2025-04-03T10:01"},
        {RESAVED, "23:59:50|00:00:05", PS_DATE_ORDER_AUTO, "1970-01-02T00:00:05",
         "lost their date,"},
        {RESAVED, "59:50.0|00:05.5", PS_DATE_ORDER_AUTO, "1970-01-01T01:00:05.5", "date and hour"},
        {RESAVED, "3/24/2025 10:00|3/24/2025 10:00", PS_DATE_ORDER_AUTO, "2025-03-24T10:00",
         "their seconds"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = build(cases[i].first_cell, cases[i].times);
        PsReadOptions options = PS_READ_OPTIONS_INIT;
        g_autoptr(GError) error = NULL;

        g_test_message("%s", text);
        options.date_order = cases[i].asked;

        g_autoptr(PsLog) log = ps_test_read_texts((const char *[]){text, NULL}, &options, &error);
        if (cases[i].last == NULL) {
            g_assert_error(error, PS_ERROR, PS_ERROR_AMBIGUOUS_DATES);
            ps_assert_contains(error->message, "a.csv:2: ");
            ps_assert_contains(error->message, "--date-order");
            continue;
        }
        g_assert_no_error(error);
        g_assert_cmpint(ps_clock_to_wall(ps_log_get_clock(log), ps_log_get_range(log).end), ==,
                        ps_test_wall(cases[i].last));
        if (cases[i].note != NULL)
            ps_assert_note(log, cases[i].note);
        else
            ps_assert_printed(ps_test_log_notes(log), "");
    }
}

/* A row each minute, of which those from `jump_row` on are moved by `jump` minutes. */
static char *build_jump(const char *first_cell, const char *start, int rows, int jump_row, int jump)
{
    g_autoptr(GString) times = g_string_new(NULL);

    for (int i = 0; i < rows; i++) {
        g_autofree char *time = ps_time_format(
            ps_test_wall(start) + (i + (i >= jump_row ? jump : 0)) * PS_MINUTE, PS_TIME_PDH);

        g_string_append_printf(times, "%s%s", i > 0 ? "|" : "", time);
    }
    return build(first_cell, times->str);
}

static void test_jumps(void)
{
    static const struct {
        const char *first_cell;
        const char *start;
        int jump_row;
        int jump;
        int minutes; /* From the first instant to the last. */
        const char *note;
    } cases[] = {
        {WINDOWS, "2025-11-02T00:30", 90, -60, 199, "a.csv:92: The clock went back by 1 h"},
        {WINDOWS, "2025-11-02T01:50:07", 10, -60, 199, "went back"},
        {"(PDH-CSV 4.0)", "2025-10-26T01:00", 120, -60, 199, "went back"},
        {WINDOWS, "2025-06-18T09:10", 100, -60, 199, "went back"},
        {WINDOWS, "2025-03-09T01:00", 60, 60, 199, "a.csv:62: The clock went forward by 1 h"},
        {WINDOWS, "2025-03-12T01:00", 60, 60, 259, "a.csv:62: There is a gap of 1 h 1 min"},
        {WINDOWS, "2025-03-09T13:00", 60, 60, 259, "gap"},
        {"\"(PDH-CSV 4.0) (UTC)(0)\"", "2025-03-09T01:00", 60, 60, 259, "gap"},
        {"\"(PDH-CSV 4.0) (Tokyo Standard Time)(-540)\"", "2025-03-09T01:00", 60, 60, 259, "gap"},
        {"\"(PDH-CSV 4.0) (US Mountain Standard Time)(420)\"", "2025-03-09T01:00", 60, 60, 259,
         "gap"},
        {"\"(PDH-CSV 4.0) (Romance Standard Time)(-60)\"", "2025-03-09T01:00", 60, 60, 259, "gap"},
        {"\"(PDH-CSV 4.0) (Romance Standard Time)(-60)\"", "2025-03-30T01:00", 60, 60, 199,
         "forward"},
        {"\"(PDH-CSV 4.0) (AUS Eastern Standard Time)(-600)\"", "2025-10-05T01:00", 60, 60, 199,
         "forward"},
        {WINDOWS, "2025-06-18T09:10", 100, -7, 192, "a.csv:102: Rows are out of order"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            build_jump(cases[i].first_cell, cases[i].start, 200, cases[i].jump_row, cases[i].jump);
        g_autoptr(PsLog) log = ps_test_read_text(text);
        PsRange range = ps_log_get_range(log);

        ps_assert_note(log, cases[i].note);
        g_assert_cmpuint(ps_notes_get_count(ps_log_get_notes(log)), ==, 1);
        g_assert_cmpuint(ps_log_get_row_count(log), ==, 200);
        g_assert_cmpint(range.end - range.begin, ==, cases[i].minutes * PS_MINUTE);
        g_assert_cmpint(ps_clock_to_wall(ps_log_get_clock(log), range.end), ==,
                        ps_test_wall(cases[i].start) + (199 + cases[i].jump) * PS_MINUTE);
    }
}

static void test_range_and_change(void)
{
    g_autofree char *text = build_jump(WINDOWS, "2025-11-01T12:00", 2000, 840, -60);
    PsReadOptions options = PS_READ_OPTIONS_INIT;

    /* From the first 01:30 to the second 01:40. */
    options.chunk_size = 500;
    options.wall_range =
        (PsRange){ps_test_wall("2025-11-02T01:30"), ps_test_wall("2025-11-02T01:40")};

    g_autoptr(PsLog) across = ps_test_read_bytes(text, strlen(text), &options, 2, NULL);
    g_assert_cmpuint(ps_log_get_row_count(across), ==, 71);

    /* Seeking past the change must not lose it. */
    options.wall_range =
        (PsRange){ps_test_wall("2025-11-02T15:00"), ps_test_wall("2025-11-02T15:01")};

    g_autoptr(PsLog) after = ps_test_read_bytes(text, strlen(text), &options, 2, NULL);
    ps_assert_printed(ps_test_log_values(after), "\\O\\A=1680 1681\n");
    g_assert_cmpint(ps_log_get_range(after).begin, ==, ps_test_wall("2025-11-02T20:00"));
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/text/times/forms", test_forms);
    g_test_add_func("/text/times/order", test_order);
    g_test_add_func("/text/times/jumps", test_jumps);
    g_test_add_func("/text/times/range-and-change", test_range_and_change);
    return g_test_run();
}
