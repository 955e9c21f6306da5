/* Synthetic CSV exports: columns, locales, missing dates and damage. */
#include "readers/procmon/capture-fixture.h"
#include "support/options.h"

#define DEFAULT_HEADER                                                                             \
    "\xEF\xBB\xBF\"Time of Day\",\"Process Name\",\"PID\",\"Operation\",\"Path\",\"Result\","      \
    "\"Detail\"\r\n"
#define DATED_HEADER "Time of Day,Date & Time,Process Name,PID,Operation,Path,Result\n"

static const char default_export[] = DEFAULT_HEADER
    "\"11:59:59.9000001 PM\",\"a.exe\",\"8\",\"Process Start\",\"\",\"SUCCESS\","
    "\"Parent PID: 4, Command line: \"\"a\"\", Current directory: C:\\, Environment: \r;\tA=1\"\r\n"
    "\"12:00:00.1000000 AM\",\"a.exe\",\"8\",\"ReadFile\",\"C:\\ä, b\",\"SUCCESS\","
    "\"Offset: 0, Length: 16,022, Priority: Normal\"\r\n"
    "\"12:00:01.0000000 AM\",\"System\",\"4\",\"TCP Send\",\"a:1 -> b:2\",\"\",\"\"\r\n";

static const char *format_range(const PsEvidence *evidence)
{
    PsRange range = ((const PsEvidenceFile *)evidence->files->pdata[0])->range;
    g_autofree char *begin = ps_time_format(range.begin, PS_TIME_ISO);
    g_autofree char *end = ps_time_format(range.end, PS_TIME_ISO);
    char *text = g_strconcat(begin, " ", end, NULL);

    g_test_queue_free(text);
    return text;
}

static void test_default_columns(void)
{
    PsInput *inputs[] = {ps_test_evidence_input("a.csv", default_export, -1),
                         ps_test_evidence_encode(strchr(default_export, '"'), "UTF-16")};

    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        const PsEvidence *evidence =
            ps_test_read_evidence((PsInput *[]){inputs[i], NULL}, NULL, NULL);
        const PsCapture *capture = evidence->captures->pdata[0];
        const PsCaptureProcess *child = capture->processes->pdata[1];

        g_assert_cmpstr(format_range(evidence), ==,
                        "2000-01-01T23:59:59.900 2000-01-02T00:00:01.000");
        g_assert_cmpstr(ps_test_evidence_table(evidence, "procmon-classes"), ==,
                        "File System|1||16022||0\nNetwork|1||||0\nProcess|1||||0\n");
        ps_assert_contains(ps_test_list_events(evidence), "a.exe|ReadFile|C:\\ä, b|SUCCESS|-1|");
        ps_assert_contains(ps_test_evidence_table(evidence, "procmon-unfinished"), "TCP Send");
        ps_assert_contains(ps_test_evidence_notes(evidence),
                           "no date, so it was put on 2000-01-01");
        ps_assert_contains(ps_test_evidence_notes(evidence), "no Duration column");
        g_assert_cmpstr(child->command_line, ==, "\"a\"");
        g_assert_cmpstr(child->parent->name, ==, "System");
    }
}

static void test_any_locale(void)
{
    static const char *const times[][2] = {
        {"14.05.07,2500000", "14.3.2025 14.05.07"},
        {"2:05:07,2500000 nachm.", "14.03.2025 2:05:07 nachm."},
        {"2:05:07,2500000 p.\u00A0m.", "14/03/2025 2:05:07 p.\u00A0m."},
        {"오후 2:05:07.2500000", "2025-03-14 오후 2:05:07"},
        {"下午 02:05:07.2500000", "2025/3/14 下午 02:05:07"},
        {"2:05:07,2500000 μμ", "14/3/2025 2:05:07 μμ"},
        {"14 h 05 min 07,2500000 s", "2025. 03. 14. 14:05:07"},
        {"٠٢:٠٥:٠٧.٢٥ م", "١٤/٠٣/٢٠٢٥ ٠٢:٠٥:٠٧ م"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
        g_autofree char *text =
            g_strdup_printf(DATED_HEADER "\"%s\",\"%s\",a.exe,8,ReadFile,C:\\a,SUCCESS\n",
                            times[i][0], times[i][1]);

        g_test_message("%s", times[i][0]);
        g_assert_cmpstr(format_range(ps_test_read_evidence_text(text, NULL)), ==,
                        "2025-03-14T14:05:07.250 2025-03-14T14:05:07.250");
    }
}

static void test_day_from_elsewhere(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    g_assert_true(ps_time_parse_iso("2025-03-03T08:00", &options.wall_range.begin, NULL));
    g_assert_cmpstr(format_range(ps_test_read_evidence_text(default_export, &options)), ==,
                    "2025-03-03T23:59:59.900 2025-03-04T00:00:01.000");

    options = PS_EVIDENCE_OPTIONS_INIT;
    options.counters = ps_test_counter_log((const char *[]){"APP", NULL}, "2025-03-04T00:00:00",
                                           "2025-03-04T02:00:00", 60, TRUE);
    g_assert_cmpstr(format_range(ps_test_read_evidence_text(default_export, &options)), ==,
                    "2025-03-03T22:59:59.900 2025-03-03T23:00:01.000");
}

static void test_german_export(void)
{
    const PsEvidence *evidence = ps_test_read_evidence_text(
        "sep=;\nDuration;Path;Operation;Detail;PID;Process Name;Date & Time;Time of Day;Result\n"
        "0,0000074;C:\\a;WriteFile;Offset: 0, Length: 1.048.576, Priority: Normal;1.234;a.exe;"
        "13.03.2025 22:15:00;22:15:00,1234567;SUCCESS\n",
        NULL);
    g_autoptr(PsCaptureCursor) cursor = ps_capture_cursor_new(evidence->captures->pdata[0]);
    const PsCaptureEvent *event = ps_capture_cursor_read(cursor, 0, NULL);

    g_assert_cmpint(event->ticks, ==, (PS_PML_START_SECONDS + 864000) * 10000000 + 1234567);
    g_assert_cmpint(event->duration, ==, 74);
    g_assert_cmpuint(event->bytes, ==, 1048576);
    g_assert_cmpint(event->process->pid, ==, 1234);
}

static void test_spreadsheet_times(void)
{
    g_assert_cmpstr(format_range(ps_test_read_evidence_text(
                        DATED_HEADER "15:07.2,3/13/2025 22:15,a,1,ReadFile,b,SUCCESS\n"
                                     "00:00.0,3/13/2025 22:59,a,1,ReadFile,b,SUCCESS\n",
                        NULL)),
                    ==, "2025-03-13T22:15:07.200 2025-03-13T23:00:00.000");
}

static void test_ambiguous_dates(void)
{
    static const char text[] = DATED_HEADER "1:00:00.5,3/4/2025 1:00:00,a,1,ReadFile,b,SUCCESS\n";
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    ps_test_read_evidence((PsInput *[]){ps_test_evidence_input("a.csv", text, -1), NULL}, NULL,
                          &error);
    g_assert_error(error, PS_ERROR, PS_ERROR_AMBIGUOUS_DATES);
    options.date_order = PS_DATE_ORDER_DMY;
    ps_assert_contains(format_range(ps_test_read_evidence_text(text, &options)), "2025-04-03T01:");

    const PsEvidence *american = ps_test_read_evidence_text(
        DATED_HEADER "1:00:00.5 PM,3/4/2025 1:00:00 PM,a,1,ReadFile,b,SUCCESS\n", NULL);
    ps_assert_contains(format_range(american), "2025-03-04T13:");
    ps_assert_contains(ps_test_evidence_notes(american), "read with the month first");
}

static void test_no_times(void)
{
    g_autoptr(GError) error = NULL;

    ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_input("a.csv", "Process Name,Operation,Path\na,b,c\n", -1),
                      NULL},
        NULL, &error);
    ps_assert_contains(error->message,
                       "a.csv: This Process Monitor export has no Time of Day column.");
}

static void test_damaged_rows(void)
{
    const PsEvidence *evidence = ps_test_read_evidence_text(
        DATED_HEADER "nonsense\n\n" DATED_HEADER
                     "1:00:00,3/13/2025 1:00:00,a,1,ReadFile,b,SUCCESS\n"
                     "1:00:01,3/13/2025 1:00:01,a,1,ReadFile,b,\"ACCESS DE",
        NULL);
    const PsEvidenceFile *file = evidence->files->pdata[0];

    g_assert_cmpuint(file->records, ==, 1);
    g_assert_cmpuint(file->skipped, ==, 2);
    ps_assert_contains(ps_test_evidence_notes(evidence), "skipped: 2, the first at byte 63.");
}

static void test_unreadable_duration(void)
{
    const PsEvidence *evidence = ps_test_read_evidence_text(
        "Time of Day,Process Name,Operation,Path,Result,Duration\n1:00:00,a,ReadFile,b,,\n"
        "1:00:01,a,ReadFile,b,SUCCESS,#VALUE!\n1:00:02,a,ReadFile,b,SUCCESS,2.5E-05\n",
        NULL);

    g_assert_cmpstr(ps_test_evidence_table(evidence, "procmon-operations"), ==,
                    "ReadFile|3|2.5e-05||1|0\n");
    ps_assert_contains(ps_test_evidence_notes(evidence), "left out: 1, the first in event 2.");
}

/* Ten minutes between events make the days turn, and every fiftieth starts a process anew. */
static void test_any_order(void)
{
    g_autoptr(GString) text = g_string_new(DEFAULT_HEADER);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (guint i = 0; i < 500; i++)
        g_string_append_printf(text, "%u:%02u:00.0,a.exe,8,%s,%u,SUCCESS,\"two\nlines\"\n%s",
                               i / 6 % 24, i % 6 * 10, i % 50 == 0 ? "Process Start" : "ReadFile",
                               i, i % 7 == 0 ? "stray\n" : "");

    PsCapture *capture = ps_test_read_evidence_text(text->str, NULL)->captures->pdata[0];
    g_autoptr(PsCaptureCursor) cursor = ps_capture_cursor_new(capture);
    g_assert_cmpuint(capture->event_count, ==, 500);
    for (int i = 0; i < 200; i++) {
        guint number = g_rand_int_range(random, 0, 500);
        const PsCaptureEvent *event = ps_capture_cursor_read(cursor, number, NULL);

        g_assert_cmpuint(g_ascii_strtoull(event->path, NULL, 10), ==, number);
        g_assert_cmpint(ps_capture_event_get_time(event) - capture->range.begin, ==,
                        10 * PS_MINUTE * number);
        g_assert_cmpuint(event->process->first_event, ==, number - number % 50);
    }
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/procmon/csv/default-columns", test_default_columns);
    g_test_add_func("/procmon/csv/day-from-elsewhere", test_day_from_elsewhere);
    g_test_add_func("/procmon/csv/german", test_german_export);
    g_test_add_func("/procmon/csv/spreadsheet-times", test_spreadsheet_times);
    g_test_add_func("/procmon/csv/ambiguous-dates", test_ambiguous_dates);
    g_test_add_func("/procmon/csv/no-times", test_no_times);
    g_test_add_func("/procmon/csv/damaged-rows", test_damaged_rows);
    g_test_add_func("/procmon/csv/unreadable-duration", test_unreadable_duration);
    g_test_add_func("/procmon/csv/any-order", test_any_order);
    g_test_add_func("/procmon/csv/any-locale", test_any_locale);
    return g_test_run();
}
