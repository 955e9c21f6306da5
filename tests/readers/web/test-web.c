/* IIS and HTTPERR logs of our own. */
#include "log/log-fixture.h"
#include "readers/evidence-fixture.h"
#include "readers/web/histogram.h"
#include "readers/whole-number.h"
#include "support/options.h"
#include "support/reading.h"

#define FIELDS                                                                                     \
    "date time cs-uri-stem cs-uri-query cs-username c-ip sc-status sc-substatus time-taken"
#define HEADER                                                                                     \
    "#Software: Microsoft Internet Information Services 10.0\r\n#Date: 2025-03-04 "                \
    "10:00:00\r\n#Fields: " FIELDS "\r\n"
#define ROWS                                                                                       \
    "2025-03-04 10:00:05 /caf\u00e9 - - ::1 200 0 10\r\n"                                          \
    "2025-03-04 10:00:59 /Orders/17 token=hush CORP\\ann 192.0.2.7 500 19 4000\r\n"                \
    "2025-03-04 10:00:58 /orders/18 - - ::1 401 2 30\r\n"                                          \
    "2025-03-04 10:02:00 /café - - ::1 404 0 20\r\n"

#define assert_series(evidence, counter, expected)                                                 \
    g_assert_cmpstr(ps_test_evidence_series((evidence), "\\Web Requests(IIS)\\" counter), ==,      \
                    (expected))

static void test_series(void)
{
    PsEvidence *evidence = ps_test_read_evidence_text(HEADER ROWS, NULL);

    assert_series(evidence, "Requests/sec", "0.05 0 0.0166666666667");
    assert_series(evidence, "Server Errors/min", "1 0 0");
    assert_series(evidence, "Client Errors/min", "0 0 1");
    assert_series(evidence, "% Server Errors", "33.3333333333 - 0");
    assert_series(evidence, "Average Time Taken (ms)", "1346.66666667 - 20");
    assert_series(evidence, "Median Time Taken (ms)", "30 - 20");
    assert_series(evidence, "95th Percentile Time Taken (ms)", "4000 - 20");
    assert_series(evidence, "Bytes Sent/sec", "absent");
}

static void test_tables(void)
{
    PsEvidence *evidence = ps_test_read_evidence_text(HEADER ROWS, NULL);

    g_assert_cmpstr(ps_test_evidence_table(evidence, "web-sites"), ==,
                    "IIS|4|1|1|1015|20|4000|4000|4000\n");
    g_assert_cmpstr(ps_test_evidence_table(evidence, "slowest-urls"), ==,
                    "/Orders/{id}|IIS|2|4030|2015|4000\n/café|IIS|2|30|15|20\n");
    g_assert_cmpstr(ps_test_evidence_table(evidence, "failing-urls"), ==,
                    "/Orders/{id}|IIS|2|1|0|50\n/café|IIS|2|0|1|50\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "status-codes"),
                       "500.19|The application failed|1|4000\n");
}

static void test_privacy(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    const char *log =
        HEADER ROWS "#Fields: date time cs-uri time-taken\n"
                    "2025-03-04 10:03:00 /a?hush=1 5\n"
                    "2025-03-04 10:03:00 /b;jsessionid=hush 5\n"
                    "2025-03-04 10:03:00 /(S(hush))/u/ann@example.com/logo@2x.png 5\n";
    const char *text = ps_test_evidence_dump(ps_test_read_evidence_text(log, &options));

    ps_assert_lacks(text, "hush");
    ps_assert_lacks(text, "ann");
    ps_assert_lacks(text, "192.0.2.7");
    ps_assert_contains(text, "/{id}/u/{id}/logo@2x.png|");
    options.include_private = TRUE;

    PsEvidence *evidence = ps_test_read_evidence_text(log, &options);
    ps_assert_contains(
        ps_test_evidence_table(evidence, "slowest-requests"),
        "2025-03-04 10:00:59|/Orders/17?token=hush|IIS|500|4000|CORP\\ann|192.0.2.7\n");
}

static PsInput *replace(const char *const *pairs)
{
    g_autoptr(GString) text = g_string_new(HEADER ROWS);

    for (; *pairs != NULL; pairs += 2)
        g_string_replace(text, pairs[0], pairs[1], 0);
    return ps_test_evidence_input("a.txt", text->str, -1);
}

static void test_variants(void)
{
    const char *expected = ps_test_evidence_dump(ps_test_read_evidence_text(HEADER ROWS, NULL));
    PsInput *variants[] = {
        ps_test_evidence_encode(HEADER ROWS, "UTF-16"),
        ps_test_evidence_encode(HEADER ROWS, "UTF-16BE"),
        ps_test_evidence_encode(HEADER ROWS, "CP1252"),
        ps_test_evidence_input("a.txt", HEADER ROWS "\0\0\0\0", sizeof HEADER ROWS + 3),
        replace((const char *[]){"\r\n", "\n\n", "#Software", "\uFEFF#Software", NULL}),
        replace((const char *[]){" ", "\t", "\n2025-03-04", "\n3/4/2025", NULL}),
        replace((const char *[]){"#Fields: ", "", " ", ";", "\n2025-03-04", "\n04.03.2025", "4000",
                                 "4.000", NULL}),
        replace((const char *[]){" ", ",", "10:00:05", "10:00:05 AM", "4000", "\"4,000\"", NULL}),
        replace((const char *[]){"\r\n", "\",,\r\n\"", "#Software", "\"#Software", " 20\",,\r\n\"",
                                 " 20\"", NULL}),
        replace((const char *[]){"/café", "\"/café\"", "time-taken", "TimeTakenMS", "10:00:05",
                                 "10:00:05.000", NULL}),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(variants); i++) {
        PsEvidence *evidence = ps_test_read_evidence((PsInput *[]){variants[i], NULL}, NULL, NULL);

        g_test_message("Variant %zu", i);
        g_assert_cmpstr(ps_test_evidence_dump(evidence), ==, expected);
        ps_assert_lacks(ps_test_evidence_notes(evidence), "skipped");
    }
}

static void test_ambiguous_dates(void)
{
    PsInput *input =
        ps_test_evidence_input("a.csv", "date,time,sc-status\n3/4/2025,10:00:00,200\n", -1);
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    ps_test_read_evidence((PsInput *[]){input, NULL}, &options, &error);
    g_assert_error(error, PS_ERROR, PS_ERROR_AMBIGUOUS_DATES);
    options.date_order = PS_DATE_ORDER_DMY;
    g_assert_cmpint(ps_test_read_evidence((PsInput *[]){input, NULL}, &options, NULL)->range.begin,
                    ==, ps_test_wall("2025-04-03T10:00"));
}

static void test_changing_fields_and_damage(void)
{
    PsEvidence *evidence = ps_test_read_evidence_text("#Date: 2025-03-04 23:59:00\n"
                                                      "#Fields: time sc-status \n"
                                                      "23:59:30 200\n"
                                                      "00:00:01 500\n"
                                                      "23:59:59 200\n"
                                                      "25:00:00 200\n"
                                                      "#Fields: sc-bytes sc-status time date\n"
                                                      "600 200 00:01:00 2025-03-05\n"
                                                      "600 200 00:01:00 2025-03-05 extra\n"
                                                      "600 200 00:0",
                                                      NULL);

    assert_series(evidence, "Server Errors/min", "0 1 0");
    assert_series(evidence, "Bytes Sent/sec", "- - 10");
    ps_assert_contains(
        ps_test_evidence_notes(evidence),
        "a.txt:6: Lines that are cut off or do not fit the #Fields line were skipped (3 in all)");
    ps_assert_contains(ps_test_evidence_notes(evidence), "no time-taken field");
}

static void test_httperr(void)
{
    PsEvidence *evidence = ps_test_read_evidence_text(
        "#Fields: date time cs-uri sc-status s-reason s-queuename\n"
        "2025-03-04 10:00:00 /a 503 QueueFull Shop\n"
        "2025-03-04 10:00:01 /a - Connection_Abandoned_By_ReqQueue Shop\n"
        "2025-03-04 10:00:01 /a - Timer_ReqQueue Shop\n"
        "2025-03-04 10:00:01 - - 3_Connections_Refused Shop\n"
        "2025-03-04 10:00:02 - - Timer_ConnectionIdle -\n",
        NULL);

    g_assert_cmpstr(((PsEvidenceFile *)evidence->files->pdata[0])->format, ==, "httperr");
    g_assert_cmpstr(
        ps_test_evidence_series(evidence, "\\Web Rejections(Shop)\\Rejected Requests/min"), ==,
        "4");
    g_assert_cmpstr(
        ps_test_evidence_series(evidence, "\\Web Rejections(HTTP.sys)\\Rejected Requests/min"), ==,
        "0");
    ps_assert_contains(ps_test_evidence_table(evidence, "rejections"), "QueueFull|Shop|Server|1|");
}

static void test_other_w3c_logs(void)
{
    const char *firewall =
        "#Software: Microsoft Windows Firewall\n#Fields: date time action protocol\n";

    g_assert_cmpint(ps_test_sniff_evidence(ps_test_evidence_input("a", firewall, -1)), ==,
                    PS_EVIDENCE_NONE);
    g_assert_cmpint(ps_test_sniff_evidence(ps_test_evidence_input("a", "", -1)), ==,
                    PS_EVIDENCE_NONE);
}

static void test_names_switched_on_and_off(void)
{
#define PLAIN(minute)                                                                              \
    "#Fields: date time cs-uri-stem sc-status\n2025-03-04 10:0" #minute ":00 /a 200\n"
#define NAMED(minute, site)                                                                        \
    "#Fields: date time s-sitename s-computername cs-uri-stem sc-status\n2025-03-04 10:0" #minute  \
    ":00 " site " WEB1 /a 200\n"
    static const char *const logs[] = {PLAIN(0) NAMED(1, "W3SVC3") PLAIN(2),
                                       NAMED(0, "W3SVC3") PLAIN(1) NAMED(2, "W3SVC3")};

    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        const PsEvidence *evidence = ps_test_read_evidence_text(logs[i], NULL);

        g_assert_cmpuint(ps_test_evidence_find_table(evidence, "web-sites")->row_count, ==, 1);
        ps_assert_contains(ps_test_evidence_table(evidence, "web-sites"), "W3SVC3 on WEB1|3|");
        g_assert_cmpstr(((PsEvidenceFile *)evidence->files->pdata[0])->computer, ==, "WEB1");
    }

    const char *central = ps_test_evidence_table(
        ps_test_read_evidence_text(NAMED(0, "W3SVC1") NAMED(1, "W3SVC2"), NULL), "web-sites");
    ps_assert_contains(central, "W3SVC1 on WEB1|1|");
    ps_assert_contains(central, "W3SVC2 on WEB1|1|");

    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    options.counters = ps_test_counter_log((const char *[]){"SQL1", "WEB1", NULL},
                                           "2025-03-04T10:00:00", "2025-03-04T11:00:00", 0, TRUE);
    ps_assert_lacks(ps_test_evidence_notes(ps_test_read_evidence_text(logs[0], &options)),
                    "does not name");

    PsInput *days[] = {ps_test_evidence_input("W3SVC3/a.log", PLAIN(0), -1),
                       ps_test_evidence_input("W3SVC3/b.log", NAMED(1, "W3SVC3"), -1), NULL};
    ps_assert_contains(ps_test_evidence_table(ps_test_read_evidence(days, NULL, NULL), "web-sites"),
                       "W3SVC3 on WEB1|2|");
}

static void test_spreadsheet_numbers(void)
{
    static const char *const spellings[] = {"1234000",   "1,234,000", "1.234.000", "1234000.0",
                                            "1234000,0", "1.234E+06", "1,234E+06", "1234e3"};

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_assert_cmpint(ps_whole_number_parse(spellings[i], strlen(spellings[i])), ==, 1234000);
}

static void test_open_connections(void)
{
    const PsEvidence *evidence = ps_test_read_evidence_text(
        HEADER
        "2025-03-04 10:00:01 /hub - - ::1 101 0 600000\n"
        "2025-03-04 10:00:02 /Microsoft-Server-ActiveSync User=a&Cmd=Ping - ::1 200 0 600000\n"
        "2025-03-04 10:00:03 /signalr/poll transport=longPolling - ::1 200 0 110000\n"
        "2025-03-04 10:00:04 /Microsoft-Server-ActiveSync User=a&Cmd=Sync - ::1 200 0 5000\n",
        NULL);

    g_assert_cmpstr(ps_test_evidence_table(evidence, "web-sites"), ==,
                    "IIS|4|0|0|5000|5000|5000|5000|5000\n");
    ps_assert_contains(ps_test_evidence_notes(evidence), "response times (3 in all)");
}

static void test_live_copies(void)
{
    static const char live[] = HEADER ROWS "2025-03-04 10:02:01 /late - - ::1 200 0 12\0\0\0";
    PsInput *inputs[] = {
        ps_test_evidence_input("early.log", HEADER "2025-03-04 10:00:05 /café - - ::1 200 0 1", -1),
        ps_test_evidence_input("live.log", live, sizeof live - 1),
        ps_test_evidence_encode(HEADER ROWS, "UTF-16"),
        NULL,
    };
    PsEvidence *evidence = ps_test_read_evidence(inputs, NULL, NULL);

    assert_series(evidence, "Requests/sec", "0.05 0 0.0166666666667");
    ps_assert_contains(ps_test_evidence_notes(evidence), "live.log:8: Lines that are cut off");
    ps_assert_contains(ps_test_evidence_notes(evidence), "early.log: Passed over");
}

static void test_sites_machines_and_copies(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    PsInput *inputs[] = {
        ps_test_evidence_input("logs/web2/W3SVC7/a.log", HEADER ROWS, -1),
        ps_test_evidence_input("logs/web2/again.log", HEADER ROWS, -1),
        ps_test_evidence_input("logs/web2/W3SVC7/b.log",
                               HEADER "2025-03-04 10:05:00 / - - - 500 0 1\n", -1),
        ps_test_evidence_input("c.log",
                               "#Fields: date time s-computername s-sitename sc-status\n"
                               "2025-03-04 10:01:00 web1.example.com Shop 500\n",
                               -1),
        ps_test_evidence_input("logs/web1/W3SVC7/a.log", HEADER ROWS, -1),
        NULL,
    };

    options.counters = ps_test_counter_log((const char *[]){"WEB1", "WEB2", NULL},
                                           "2025-03-04T11:00", "2025-03-04T12:00", 60, TRUE);

    PsEvidence *evidence = ps_test_read_evidence(inputs, &options, NULL);
    const char *text = ps_test_evidence_dump(evidence);
    ps_assert_contains(text, "\\\\WEB2\\Web Requests(W3SVC7)\\Server Errors/min=1 0 0 - - 1\n");
    ps_assert_contains(text, "\\\\WEB1\\Web Requests(Shop)\\Server Errors/min=1\n");
    ps_assert_contains(ps_test_evidence_notes(evidence), "again.log: Passed over");
    ps_assert_contains(text, "\\\\WEB1\\Web Requests(W3SVC7)\\Server Errors/min=1 0 0\n");
}

/* Two idle servers log the same health checks for a while. */
static void test_same_start_is_no_copy(void)
{
    g_autoptr(GString) start = g_string_new(HEADER);

    for (int i = 0; i < 200; i++)
        g_string_append(start, "2025-03-04 10:00:00 /health - - ::1 200 0 1\r\n");

    g_autofree char *sound =
        g_strconcat(start->str, "2025-03-04 10:01:00 /a - - ::1 200 0 100\r\n", NULL);
    g_autofree char *sick =
        g_strconcat(start->str, "2025-03-04 10:01:00 /a - - ::1 500 0 1\r\n", NULL);
    PsInput *inputs[] = {ps_test_evidence_input("a.log", sound, -1),
                         ps_test_evidence_input("b.log", sick, -1), NULL};
    assert_series(ps_test_read_evidence(inputs, NULL, NULL), "Server Errors/min", "0 1");
}

static void test_clock(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    const char *computers[] = {"A", NULL};

    options.counters =
        ps_test_counter_log(computers, "2025-03-04T15:30:30", "2025-03-04T15:31:59", 330, TRUE);
    PsEvidence *evidence = ps_test_read_evidence_text(HEADER ROWS, &options);
    g_assert_cmpstr(ps_test_evidence_series(evidence, "\\\\A\\Web Requests(IIS)\\Requests/sec"), ==,
                    "0.0666666666667 0");
    ps_assert_contains(ps_test_evidence_table(evidence, "slowest-requests"),
                       "2025-03-04 15:30:59|");
    g_assert_cmpstr(ps_test_evidence_notes(evidence), ==, "");

    /* A range that the user chose leaves the file out without a word. */
    options.counters =
        ps_test_counter_log(computers, "2025-03-04T18:00", "2025-03-04T18:10", 330, TRUE);
    options.wall_range.begin = ps_time_from_date(&(PsDate){2025, 3, 4, 18});
    g_assert_cmpstr(ps_test_evidence_notes(ps_test_read_evidence_text(HEADER ROWS, &options)), ==,
                    "");
    options.wall_range = PS_RANGE_ALL;

    options.counters =
        ps_test_counter_log(computers, "2025-03-04T15:30", "2025-03-04T15:40", 0, FALSE);
    evidence = ps_test_read_evidence_text(HEADER ROWS, &options);
    g_assert_cmpuint(evidence->series->len, ==, 0);
    ps_assert_contains(ps_test_evidence_table(evidence, "web-sites"), "IIS on A|4|");
    ps_assert_contains(ps_test_evidence_notes(evidence), "does not overlap the counter log");
    ps_assert_contains(ps_test_evidence_notes(evidence), "UTC+00:00 was assumed");

    options = (PsEvidenceOptions){.wall_range = {ps_test_wall("2025-03-04T05:01"), PS_TIME_NONE},
                                  .has_utc_offset = TRUE,
                                  .utc_offset_minutes = -300};
    ps_assert_contains(
        ps_test_evidence_table(ps_test_read_evidence_text(HEADER ROWS, &options), "web-sites"),
        "IIS|1|");
}

/* Both are the requests of ROWS, as a server at UTC+01:00 logs them. */
static void test_formats_without_header(void)
{
    static const char *const logs[] = {
        "::1, -, 3/4/2025, 11:00:05, W3SVC2, WEB1, ::1, 10, 90, 600, 200, 0, GET, /café, -,\r\n"
        "::1, CORP\\ann, 3/4/2025, 11:00:59, W3SVC2, WEB1, ::1, 4000, 90, 0, 500, 0, GET, "
        "/Orders/17, token=hush,more,\r\n"
        "::1, -, 03/04/25, 11:02:00, W3SVC2, WEB1, ::1, 20, 90, 60, 404, 2, GET, /café, -,\r\n",
        "::1 - - [04/Mar/2025:11:00:05 +0100] \"GET /café HTTP/1.1\" 200 600\r\n"
        "::1 - CORP\\ann [04/Mar/2025:04:30:59 -0530] \"GET /Orders/17?token=\\\"hush HTTP/1.1\" "
        "500 -\r\n"
        "::1 - - [04/Mar/2025:10:02:00 +0000] \"GET /café HTTP/1.1\" 404 60 \"-\" \"Agent\"\r\n",
    };
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    options.has_utc_offset = TRUE;
    options.utc_offset_minutes = 60;
    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        PsEvidence *evidence = ps_test_read_evidence_text(logs[i], &options);
        const char *text = ps_test_evidence_dump(evidence);

        g_assert_cmpint(evidence->range.begin, ==, ps_test_wall("2025-03-04T10:00:05"));
        ps_assert_contains(text, "\\% Server Errors=50 - 0\n");
        ps_assert_contains(text, "\\Bytes Sent/sec=10 0 1\n");
        ps_assert_contains(text, "/Orders/{id}|");
        ps_assert_lacks(text, "hush");
        g_assert_cmpint(strstr(text, "Maximum Time Taken (ms)=4000 - 20\n") != NULL, ==, i == 0);
    }
}

static void test_ftp(void)
{
    static const char *const logs[] = {
        "#Fields: date time cs-method cs-uri-stem sc-status x-session\n"
        "2025-03-04 10:00:00 LIST - 530 1\n",
        "#Fields: date time cs-method cs-uri-stem sc-status\n2025-03-04 10:00:00 [7]PASS - 530\n",
        "::1, ann, 3/4/2025, 10:00:00, MSFTPSVC1, WEB1, ::1, 0, 0, 0, 530, 0, [7]sent, -, -,\n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        PsEvidence *evidence = ps_test_read_evidence(
            (PsInput *[]){ps_test_evidence_input("ftp.log", logs[i], -1),
                          ps_test_evidence_input("a.log", HEADER ROWS, -1), NULL},
            NULL, NULL);

        g_assert_cmpstr(ps_test_evidence_table(evidence, "web-sites"), ==,
                        "IIS|4|1|1|1015|20|4000|4000|4000\n");
        ps_assert_contains(ps_test_evidence_notes(evidence), "ftp.log: Passed over");
    }
}

static int compare_values(const void *a, const void *b)
{
    return (*(const guint32 *)a > *(const guint32 *)b) -
           (*(const guint32 *)a < *(const guint32 *)b);
}

static void test_percentiles(void)
{
    enum {
        COUNT = 10000
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    g_autofree guint32 *values = g_new(guint32, COUNT);
    PsHistogram histogram = {0};

    for (int i = 0; i < COUNT; i++) {
        values[i] = g_rand_int(random);
        values[i] >>= g_rand_int_range(random, 0, 32);
        ps_histogram_add(&histogram, values[i]);
    }
    qsort(values, COUNT, sizeof *values, compare_values);
    for (guint percent = 1; percent <= 100; percent++) {
        guint rank = COUNT / 100 * percent;
        double exact = values[rank - 1];

        g_assert_cmpfloat(ps_histogram_get_percentile(&histogram, percent), >=, exact);
        g_assert_cmpfloat(ps_histogram_get_percentile(&histogram, percent), <=,
                          exact < 128 ? exact : exact * 1.016);
    }
    ps_histogram_clear(&histogram);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/web/series", test_series);
    g_test_add_func("/web/tables", test_tables);
    g_test_add_func("/web/privacy", test_privacy);
    g_test_add_func("/web/variants", test_variants);
    g_test_add_func("/web/ambiguous-dates", test_ambiguous_dates);
    g_test_add_func("/web/changing-fields-and-damage", test_changing_fields_and_damage);
    g_test_add_func("/web/httperr", test_httperr);
    g_test_add_func("/web/other-w3c-logs", test_other_w3c_logs);
    g_test_add_func("/web/sites-machines-and-copies", test_sites_machines_and_copies);
    g_test_add_func("/web/names-switched-on-and-off", test_names_switched_on_and_off);
    g_test_add_func("/web/spreadsheet-numbers", test_spreadsheet_numbers);
    g_test_add_func("/web/open-connections", test_open_connections);
    g_test_add_func("/web/live-copies", test_live_copies);
    g_test_add_func("/web/same-start-is-no-copy", test_same_start_is_no_copy);
    g_test_add_func("/web/clock", test_clock);
    g_test_add_func("/web/formats-without-header", test_formats_without_header);
    g_test_add_func("/web/ftp", test_ftp);
    g_test_add_func("/web/percentiles", test_percentiles);
    return g_test_run();
}
