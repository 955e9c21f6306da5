/* Exports of event logs of our own, and what their events mean. */
#include "base/paths.h"
#include "log/log-fixture.h"
#include "readers/evidence-fixture.h"
#include "support/options.h"

#define EVENT(provider, id, level, time, data)                                                     \
    "<Event xmlns='http://schemas.microsoft.com/win/2004/08/events/event'><System><Provider "      \
    "Name='" provider "'/><EventID Qualifiers='32772'>" id "</EventID><Level>" level               \
    "</Level><TimeCreated SystemTime='2025-03-04T" time                                            \
    ".1234567Z'/><Computer>web1.example.com</Computer></System><EventData>" data                   \
    "</EventData></Event>"
#define EVENTS                                                                                     \
    EVENT("Mañana", "7", "4", "13:02:00", "")                                                      \
    EVENT("storport", "129", "3", "13:00:40", "")                                                  \
    EVENT("storport", "129", "3", "13:00:10", "")                                                  \
    EVENT("Mañana", "1000", "2", "13:00:10", "<Data>a &amp; \x01&#x2;</Data>")
#define SMILES "😀😀😀😀😀😀😀😀"
#define VIEWER                                                                                     \
    "Level,Date and Time,Source,Event ID,Task Category\r\n"                                        \
    "Information,3/4/2025 2:02:00 PM,Ma\u00f1ana,7,None,Plain\r\n"                                 \
    "Warning,3/4/2025 2:00:40 PM,storport,129,None,\"Reset, \"\"again\"\"\r\n\r\n"                 \
    "Error,3/4/2025 2:00:41 PM,Fake,1,None,\"\"\r\nfor ann\"\r\n"                                  \
    "Warning,3/4/2025 2:00:10 PM,storport,129,None,A 3.5\" disk\r\n"                               \
    "Error,3/4/2025 2:00:10 PM,Mañana,1000,(100),\r\n"

static PsEvidenceOptions beside_counters(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    options.counters = ps_test_counter_log((const char *[]){"WEB1", NULL}, "2025-03-04T14:00",
                                           "2025-03-04T15:00", 60, TRUE);
    return options;
}

static void test_xml(void)
{
    PsEvidenceOptions options = beside_counters();
    PsEvidence *evidence = ps_test_read_evidence_text(EVENTS, &options);
    const char *text = ps_test_evidence_dump(evidence);

    g_assert_cmpstr(ps_test_evidence_table(evidence, "errors-and-warnings"), ==,
                    "WEB1|Mañana|1000|Error|1|2025-03-04 14:00:10|2025-03-04 14:00:10\n"
                    "WEB1|storport|129|Warning|2|2025-03-04 14:00:10|2025-03-04 14:00:40\n");
    g_assert_cmpuint(evidence->markers->len, ==, 1);
    ps_assert_contains(text, "14:00:10 WEB1 storport/129 x2 disk\n");
    ps_assert_contains(text, "\\\\WEB1\\Event Log\\Events/min=3 0 1\n");
    ps_assert_contains(text, "\\\\WEB1\\Event Log\\Errors/min=1 0 0\n");
    ps_assert_contains(text, "\\\\WEB1\\Event Log Topics(disk)\\Warning Events/min=2 0 0\n");
    ps_assert_contains(text, "\\\\WEB1\\Event Log Topics(disk)\\Critical Events/min=0 0 0\n");
    ps_assert_contains(text, "\\\\WEB1\\Event Log Sources(storport 129)\\Events/min=2 0 0\n");
    g_assert_cmpstr(ps_test_evidence_notes(evidence), ==, "");
    g_assert_cmpuint(ps_evidence_find_marker(evidence, ps_test_wall("2025-03-04T13:00:10")), ==, 0);
    g_assert_cmpuint(ps_evidence_find_marker(evidence, ps_test_wall("2025-03-04T13:00:11")), ==, 1);
}

static void test_variants(void)
{
    static const struct {
        const char *encoding, *text;
    } variants[] = {
        {"UTF-16", "<?xml version='1.0' encoding='utf-16'?>\r\n<Events>" EVENTS "</Events>"},
        {"CP1252", EVENTS},
        {"UTF-8", "\uFEFF" VIEWER},
        {"UTF-16", VIEWER},
        {"CP1252", "Ebene;Datum und Uhrzeit;Quelle;Ereignis-ID;Aufgabenkategorie;Text\n"
                   "Informationen;04.03.2025 14:02:00;Mañana;7;Keine;x\n;;;;;\n"
                   "Warnung;04.03.2025 14:00:40;storport;129,0;Keine;x\n"
                   "Warnung;04.03.2025 14:00:10;storport;129;Keine;x\n"
                   "Fehler;04.03.2025 14:00:10;Mañana;1.000;Keine;x"},
        {"UTF-8",
         "レベル,日付と時刻,ソース,イベント ID,タスクのカテゴリ\n"
         "情報,2025/03/04 14:02:00,Mañana,7,なし,x\n警告,2025/03/04 14:00:40,storport,129,なし,x\n"
         "警告,2025/03/04 14:00:10,storport,129,なし,x\nエラー,2025/03/04 "
         "14:00:10,Mañana,1000,なし,x\n"},
        {"UTF-8", "#TYPE System.Diagnostics.Eventing.Reader.EventLogRecord\n"
                  "\"Message\",\"Id\",\"Level\",\"ProviderName\",\"MachineName\",\"TimeCreated\"\n"
                  "\"a\nb\",\"7\",\"0\",\"Mañana\",\"WEB1\",\"2025-03-04T13:02:00Z\"\n"
                  ",\"129\",\"3\",\"storport\",\"WEB1\",\"2025-03-04T13:00:40Z\"\n"
                  ",\"129\",\"3\",\"storport\",\"WEB1\",\"2025-03-04T08:00:10-05:00\"\n"
                  ",\"1000\",\"2\",\"Mañana\",\"web1\",\"2025-03-04T13:00:10Z\"\n"},
        {"UTF-16", "System log\n\nEntryType\tInstanceId\tSource\tTimeGenerated\n"
                   "Information\t7\tMañana\t04/03/2025 "
                   "14:02:00\nWarning\t2147745921\tstorport\t04/03/2025 14:00:40\n"
                   "EntryType\tInstanceId\tSource\tTimeGenerated\n"
                   "Warning\t2147745921\tstorport\t04/03/2025 "
                   "14:00:10\nError\t1000\tMañana\t04/03/2025 14:00:10\n"},
    };
    PsEvidenceOptions options = beside_counters();
    const char *expected = ps_test_evidence_dump(ps_test_read_evidence_text(EVENTS, &options));

    for (gsize i = 0; i < G_N_ELEMENTS(variants); i++) {
        PsInput *input = ps_test_evidence_encode(variants[i].text, variants[i].encoding);

        /* One letter is too little to tell a code page by. */
        options.encoding =
            g_str_has_prefix(variants[i].encoding, "CP") ? variants[i].encoding : NULL;
        g_test_message("Variant %zu", i);
        PsEvidence *evidence = ps_test_read_evidence((PsInput *[]){input, NULL}, &options, NULL);
        g_assert_cmpstr(ps_test_evidence_dump(evidence), ==, expected);
        ps_assert_lacks(ps_test_evidence_notes(evidence), "skipped");
    }
}

static void test_ambiguous_dates(void)
{
    PsInput *inputs[] = {ps_test_evidence_input("a.csv", VIEWER, -1), NULL};
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    ps_test_read_evidence(inputs, &options, &error);
    g_assert_error(error, PS_ERROR, PS_ERROR_AMBIGUOUS_DATES);
    options.date_order = PS_DATE_ORDER_DMY;
    g_assert_cmpint(ps_test_read_evidence(inputs, &options, NULL)->range.end, ==,
                    ps_test_wall("2025-04-03T14:02"));
}

static void test_unreadable_records(void)
{
    PsEvidence *evidence = ps_test_read_evidence_text(
        EVENT("A", "1", "2", "13:00:00", "") "<Event><System><Prov" EVENT("A", "x", "2", "13:00:00",
                                                                          "")
            EVENT("A", "1", "2", "25:00:00", "") EVENT("A", "1", "2", "13:00:01", "") "<Event><Sys",
        NULL);

    ps_assert_contains(ps_test_evidence_notes(evidence),
                       "skipped (4 of 6). The first is record 2.");
    evidence = ps_test_read_evidence_text("Id,Source,TimeCreated,Level,Message\n"
                                          "1,A,2025-03-04 13:00:00,Pahus,\"never closed\n"
                                          "x,A,2025-03-04 13:00:01,2,\n"
                                          "1,A,2025-03-04 13:00:02,2,\n",
                                          NULL);
    ps_assert_contains(ps_test_evidence_notes(evidence), "skipped (1 of 3)");
    ps_assert_contains(ps_test_evidence_notes(evidence), "such as \"Pahus\"");
}

/* Events straddle the reader's blocks, and so do the halves of their characters. */
static void test_long_export(void)
{
    g_autoptr(GString) text = g_string_new("<Events>");

    for (int i = 0; i < 3000; i++)
        g_string_append(text, EVENT(SMILES SMILES SMILES SMILES, "1", "2", "13:00:00", "x"));

    PsEvidence *evidence = ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_encode(text->str, "UTF-16"), NULL}, NULL, NULL);
    ps_assert_contains(ps_test_evidence_table(evidence, "errors-and-warnings"), "|1|Error|3000|");
}

static void test_sent_twice(void)
{
    PsEvidenceOptions options = beside_counters();
    PsInput *inputs[] = {
        ps_test_evidence_input("a.csv", VIEWER, -1),
        ps_test_evidence_input("a.xml", EVENTS EVENT("storport", "129", "3", "13:00:10", ""), -1),
        NULL};
    PsEvidence *evidence = ps_test_read_evidence(inputs, &options, NULL);

    g_assert_cmpstr(ps_test_evidence_series(evidence, "\\\\WEB1\\Event Log\\Events/min"), ==,
                    "4 0 1");
    ps_assert_contains(ps_test_evidence_notes(evidence), "counted once (4 in all)");
}

static void test_meanings(void)
{
    PsEvidence *evidence = ps_test_read_evidence_text(
        EVENT("Microsoft-Windows-Time-Service", "129", "3", "13:00:00", "")
            EVENT("Microsoft-Windows-TaskScheduler", "129", "4", "13:00:01", "")
                EVENT("Other", "41", "1", "13:00:02", "")
                    EVENT("MSSQL$SALES", "833", "4", "13:00:03", "")
                        EVENT("microsoft-windows-kernel-power", "41", "1", "13:00:04", "")
                            EVENT("New' EventSourceName='Application Error", "1000", "2",
                                  "13:00:05", "<Data>w3wp.exe</Data><Data>hush</Data>"),
        NULL);
    const PsMarker *const *markers = (const PsMarker *const *)evidence->markers->pdata;

    g_assert_cmpuint(evidence->markers->len, ==, 3);
    g_assert_cmpstr(markers[0]->resource, ==, "disk");
    g_assert_cmpint(markers[1]->level, ==, PS_MARKER_CRITICAL);
    g_assert_cmpstr(markers[2]->detail, ==, "w3wp.exe");
    ps_assert_lacks(ps_test_evidence_dump(evidence), "hush");
    ps_assert_lacks(ps_test_evidence_notes(evidence), "meaning");
}

static void test_user_meanings(void)
{
    g_autofree char *folder = ps_paths_get_config("events");
    g_autofree char *path = g_build_filename(folder, "own.csv", NULL);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path,
                                      "provider;ids;level;resource;detail;meaning\r\n"
                                      "MAÑ*;7, 8;Critical;network;;\"The link; it dropped.\"\r\n"
                                      "storport;129;ignore\r\nA;1;dire;disk;;x\r\n",
                                      -1, NULL));

    PsEvidence *evidence = ps_test_read_evidence_text(EVENTS, NULL);
    g_assert_cmpuint(evidence->markers->len, ==, 1);
    g_assert_cmpstr(((PsMarker *)evidence->markers->pdata[0])->meaning, ==,
                    "The link; it dropped.");
    ps_assert_contains(ps_test_evidence_dump(evidence),
                       "Topics(network)\\Critical Events/min=0 0 1\n");
    ps_assert_contains(ps_test_evidence_notes(evidence),
                       "own.csv:4: This meaning of an event was not used: the level");
}

static void test_typed_meanings(void)
{
    g_autofree char *folder = ps_paths_get_config("events");
    g_autofree char *path = g_build_filename(folder, "own.csv", NULL);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(
        path, "Contoso\u00A0Backup,7,warning,disk,, It ran late, again.,,\n", -1, NULL));

    PsEvidence *evidence =
        ps_test_read_evidence_text(EVENT("Contoso Backup", "7", "3", "13:00:00", ""), NULL);
    g_assert_cmpuint(evidence->markers->len, ==, 1);
    g_assert_cmpstr(((PsMarker *)evidence->markers->pdata[0])->meaning, ==, "It ran late, again.");
}

static void test_privacy(void)
{
    PsEvidenceOptions options = beside_counters();

    ps_assert_lacks(ps_test_evidence_dump(ps_test_read_evidence_text(VIEWER, &options)), "A 3.5");
    options.include_private = TRUE;

    PsEvidence *evidence = ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_input("WEB1.csv", VIEWER, -1), NULL}, &options, NULL);
    ps_assert_contains(ps_test_evidence_dump(evidence), "A 3.5");
}

static void test_only_harmless_details(void)
{
    static const char *const cases[][2] = {
        {EVENT("Shop", "129", "3", "13:00:00", "<Data>password=hush</Data>"), NULL},
        {EVENT("megaraid", "129", "3", "13:00:00", "<Data>\\Device\\RaidPort1 hush</Data>"),
         "\\Device\\RaidPort1"},
        {EVENT("Microsoft-Windows-WAS", "5002", "2", "13:00:00", "<Data>Shop Pool</Data>"),
         "Shop Pool"},
        {EVENT("Microsoft-Windows-WAS", "5002", "2", "13:00:00", "<Data>key=hush</Data>"), NULL},
        {EVENT(".NET Runtime", "1026", "2", "13:00:00",
               "<Data>Application: w3wp.exe\nException: hush</Data>"),
         "w3wp.exe"},
        {"Id,Source,TimeCreated,Level,Message\n5074,WAS,2025-03-04 13:00:00,4,A worker process "
         "with id '12' serving application pool 'Shop' was recycled for hush\n",
         "Shop"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PsEvidence *evidence = ps_test_read_evidence_text(cases[i][0], NULL);

        ps_assert_lacks(ps_test_evidence_dump(evidence), "hush");
        g_assert_cmpuint(evidence->markers->len, ==, i > 0);
        if (i > 0)
            g_assert_cmpstr(((PsMarker *)evidence->markers->pdata[0])->detail, ==, cases[i][1]);
    }
}

static void test_own_errors(void)
{
#define TIMEOUT(time) EVENT("Orders", "5001", "2", time, "<Data>Execution Timeout for hush</Data>")
    const PsEvidence *evidence =
        ps_test_read_evidence_text(TIMEOUT("13:00:00") TIMEOUT("13:00:30") TIMEOUT("13:05:00")
                                       EVENT("Orders", "1", "4", "13:06:00", ""),
                                   NULL);
    const PsMarker *first = evidence->errors->pdata[0];

    g_assert_cmpuint(evidence->markers->len, ==, 0);
    g_assert_cmpuint(evidence->errors->len, ==, 2);
    g_assert_cmpuint(first->count, ==, 2);
    g_assert_cmpstr(first->detail, ==, "time-out");
}

static void test_requested_shutdown(void)
{
#define DIES(time) EVENT("Service Control Manager", "7034", "2", time, "<Data>Spooler</Data>")
    const PsEvidence *evidence = ps_test_read_evidence_text(
        DIES("13:00:30") EVENT("User32", "1074", "4", "13:01:00", "") DIES("13:02:00")
            DIES("13:05:00") EVENT("EventLog", "6006", "4", "13:05:30", "")
                EVENT("EventLog", "6005", "4", "13:06:00", "") DIES("13:07:00"),
        NULL);

    ps_assert_contains(ps_test_evidence_dump(evidence),
                       "Topics(application)\\Warning Events/min=1 0 0 0 0 0 0 1\n");
}

static void test_burst_in_a_long_log(void)
{
    const PsEvidence *evidence = ps_test_read_evidence_text(
        "Id,Source,TimeCreated,Level\n1,A,2005-03-04 13:00:00,4\n1,A,2025-03-04 13:00:00,2\n"
        "1,A,2025-03-04 13:00:30,2\n1,A,2025-03-04 13:02:00,2\n",
        NULL);

    g_assert_true(
        g_str_has_suffix(ps_test_evidence_series(evidence, "\\Event Log\\Errors/min"), " 0 2 0 1"));
    g_assert_cmpint(ps_axis_get_period(ps_series_get_axis(evidence->series->pdata[0])), ==,
                    PS_MINUTE);
}

static void test_damaged_evtx(void)
{
    g_autoptr(GError) error = NULL;

    ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_input("a.evtx", "ElfFile\0short", 13), NULL}, NULL, &error);
    g_assert_error(error, PS_ERROR, PS_ERROR_DAMAGED);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/events/xml", test_xml);
    g_test_add_func("/events/variants", test_variants);
    g_test_add_func("/events/ambiguous-dates", test_ambiguous_dates);
    g_test_add_func("/events/unreadable-records", test_unreadable_records);
    g_test_add_func("/events/long-export", test_long_export);
    g_test_add_func("/events/sent-twice", test_sent_twice);
    g_test_add_func("/events/meanings", test_meanings);
    g_test_add_func("/events/user-meanings", test_user_meanings);
    g_test_add_func("/events/privacy", test_privacy);
    g_test_add_func("/events/only-harmless-details", test_only_harmless_details);
    g_test_add_func("/events/own-errors", test_own_errors);
    g_test_add_func("/events/requested-shutdown", test_requested_shutdown);
    g_test_add_func("/events/burst-in-a-long-log", test_burst_in_a_long_log);
    g_test_add_func("/events/damaged-evtx", test_damaged_evtx);
    g_test_add_func("/events/typed-meanings", test_typed_meanings);
    return g_test_run();
}
