/* Synthetic error logs of SQL Server. */
#include "log/log-fixture.h"
#include "readers/evidence-fixture.h"
#include "support/options.h"
#include "support/reading.h"

#define HEAD                                                                                       \
    "2025-03-04 08:00:00.10 Server      Microsoft SQL Server 2019 (RTM) - 15.0.2000.5 (X64) \r\n"  \
    "\tStandard Edition (64-bit) on Windows Server 2019 Standard\r\n\r\n"                          \
    "2025-03-04 08:00:00.11 Server      UTC adjustment: -3:30\r\n"                                 \
    "2025-03-04 08:00:00.12 Server      SQL Server is starting at normal priority base (=7).\r\n"  \
    "2025-03-04 08:00:02.00 spid7s      Server name is 'SQL1\\SALES'. This is informational.\r\n"
#define BODY                                                                                        \
    "2025-03-04 09:00:00.50 spid12s     SQL Server has encountered 3 occurrence(s) of I/O "         \
    "requests taking longer than 15 seconds to complete on file [D:\\Data\\café.mdf] in database " \
    "id 5.\r\n"                                                                                     \
    "2025-03-04 09:01:00.00 spid4s      A significant part of sql server process memory has been "  \
    "paged out.\r\n"                                                                                \
    "2025-03-04 09:02:00.00 Server      Process 0:0:0 (0x1a2c) Worker 0x01 appears to be "          \
    "non-yielding on Scheduler 3.\r\n"                                                              \
    "2025-03-04 09:03:00.00 Logon       Error: 18456, Severity: 14, State: 8.\r\n"                  \
    "2025-03-04 09:03:00.00 Logon       Login failed for user 'hush'.\r\n"                          \
    "2025-03-04 09:04:00.00 spid52      Error: 9002, Severity: 17, State: 2.\r\n"                   \
    "2025-03-04 09:04:00.00 spid52      The transaction log for database 'Shop' is full.\r\n"       \
    "2025-03-04 09:05:00.00 Backup      Database backed up. Database: Shop, creation date: x.\r\n"  \
    "2025-03-04 09:06:00.00 spid9s      SQL Server is terminating in response to a 'stop' "         \
    "request from Service Control Manager.\r\n"

static const char *describe_markers(const PsEvidence *evidence)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < evidence->markers->len; i++) {
        const PsMarker *marker = evidence->markers->pdata[i];
        g_autofree char *time = ps_time_format(marker->time, PS_TIME_OF_DAY);

        g_string_append_printf(text, "%s %u %s\n", time, marker->id,
                               marker->detail != NULL ? marker->detail : "-");
    }
    return ps_test_keep_string(text);
}

static void test_events(void)
{
    static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-8"};

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        const PsEvidence *evidence = ps_test_read_evidence(
            (PsInput *[]){ps_test_evidence_encode(HEAD BODY, encodings[i]), NULL}, NULL, NULL);
        const PsEvidenceFile *file = evidence->files->pdata[0];

        g_assert_cmpstr(describe_markers(evidence), ==,
                        "11:30:00 17162 -\n12:30:00 833 D:\\Data\\café.mdf\n12:31:00 17890 -\n"
                        "12:32:00 17883 -\n12:34:00 9002 Shop\n12:35:00 18264 Shop\n"
                        "12:36:00 17148 -\n");
        g_assert_cmpuint(file->records, ==, 11);
        g_assert_cmpstr(file->computer, ==, "SQL1");
        g_assert_cmpstr(((PsMarker *)evidence->markers->pdata[0])->provider, ==, "MSSQL$SALES");
        g_assert_cmpuint(ps_test_evidence_find_table(evidence, "errors-and-warnings")->row_count,
                         ==, 1);
        ps_assert_lacks(ps_test_evidence_dump(evidence), "hush");
    }
}

/* The log began in winter, and the machine's own counter log knows that it is summer now. */
static void test_clock(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    options.counters = ps_test_counter_log((const char *[]){"SQL1", NULL}, "2025-03-04T09:00",
                                           "2025-03-04T10:00", -150, TRUE);
    ps_assert_contains(describe_markers(ps_test_read_evidence_text(HEAD BODY, &options)),
                       "11:30:00 833");
    options.counters = ps_test_counter_log((const char *[]){"WEB1", NULL}, "2025-03-04T13:00",
                                           "2025-03-04T14:00", 60, TRUE);
    ps_assert_contains(describe_markers(ps_test_read_evidence_text(HEAD BODY, &options)),
                       "12:30:00 833");
}

static void test_also_in_application_log(void)
{
    PsInput *inputs[] = {
        ps_test_evidence_input("ERRORLOG", HEAD BODY, -1),
        ps_test_evidence_input("a.xml",
                               "<Event><System><Provider Name='MSSQL$SALES'/><EventID>833</EventID>"
                               "<Level>4</Level><TimeCreated SystemTime='2025-03-04T12:30:00Z'/>"
                               "<Computer>sql1.example.com</Computer></System></Event>",
                               -1),
        NULL};

    ps_assert_contains(
        ps_test_evidence_table(ps_test_read_evidence(inputs, NULL, NULL), "notable-events"),
        "|833|Information|1|");
}

static void test_saved_query(void)
{
    const PsEvidence *evidence = ps_test_read_evidence_text(
        "LogDate,ProcessInfo,Text\n"
        "2025-03-04 09:04:00.010,spid52,\"Error: 701, Severity: 17, State: 2.\"\n"
        "2025-03-04 09:04:00.010,spid52,There is insufficient system memory.\n",
        NULL);

    g_assert_cmpstr(describe_markers(evidence), ==, "09:04:00 701 -\n");
}

static void test_other_logs(void)
{
    static const char *const others[] = {
        "2025-03-04 09:00:00 - ? [100] Microsoft SQLServerAgent version 15.0\n",
        "2025-03-04 09:00:00.123 INFO Server started\n",
        "Time,Machine,CPU\n2025-03-04 09:00:00.00,Server,12\n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_cmpint(ps_test_sniff_evidence(ps_test_evidence_input("a", others[i], -1)), ==,
                        PS_EVIDENCE_NONE);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/errorlog/events", test_events);
    g_test_add_func("/errorlog/clock", test_clock);
    g_test_add_func("/errorlog/also-in-application-log", test_also_in_application_log);
    g_test_add_func("/errorlog/saved-query", test_saved_query);
    g_test_add_func("/errorlog/other-logs", test_other_logs);
    return g_test_run();
}
