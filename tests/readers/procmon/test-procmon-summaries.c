/* The tables and series of synthetic captures, and what an anonymized report leaves of them. */
#include "readers/procmon/capture-fixture.h"
#include "readers/procmon/summary/tally.h"
#include "support/options.h"

#define DAY "2025-03-03 "

#define assert_table(evidence, key, expected)                                                      \
    g_assert_cmpstr(ps_test_evidence_table(evidence, "procmon-" key), ==, expected)
#define assert_series(evidence, path, expected)                                                    \
    g_assert_cmpstr(ps_test_evidence_series(evidence, "\\\\ACMEAPP\\Process Monitor" path), ==,    \
                    expected)

static const PsEvidence *read_shop(const PsEvidenceOptions *options)
{
    return ps_test_read_capture(ps_test_write_shop_capture("a.pml", FALSE), options);
}

static void test_busiest(void)
{
    const PsEvidence *evidence = read_shop(NULL);

    assert_table(
        evidence, "processes",
        "shop.exe (200)|14|0.756|1540|2300|1|2|6|2|70\nexplorer.exe (100)|6|0.004|||1|0|5|0|30\n");
    assert_table(evidence, "classes",
                 "File System|11|0.757|1500|2000|2\nProcess|5||||0\nNetwork|2||40|300|0\n"
                 "Registry|2|0.003|||0\nProfiling|1||||0\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "procmon-paths"),
                       "C:\\Users\\acmebob\\a.db|2|0.75|1500|2000|0\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "procmon-operations"),
                       "FileSystemControl|2||8|1|0\n");
}

static void test_slowest(void)
{
    const PsEvidence *evidence = read_shop(NULL);

    g_assert_true(
        g_str_has_prefix(ps_test_evidence_table(evidence, "procmon-slowest"),
                         "0.5|shop.exe (200)|ReadFile|C:\\Users\\acmebob\\a.db|SUCCESS|" DAY
                         "22:15:01|scan.sys, shop.exe\n"
                         "0.25|shop.exe (200)|WriteFile|"));
    assert_table(
        evidence, "stack",
        "kernel|scan.sys+0x10|Scanners Ltd\nkernel|ntoskrnl.exe+0x20|Microsoft Corporation\n"
        "user|shop.exe+0x30|Shopmakers\nuser|0x500000|\n");
    assert_table(evidence, "waits",
                 "9|explorer.exe (100)|NotifyChangeDirectory|C:\\Shop|NOTIFY ENUM DIR|" DAY
                 "22:15:02\n"
                 "8|explorer.exe (100)|FileSystemControl|C:\\Shop|SUCCESS|" DAY "22:15:02\n");
    assert_table(evidence, "unfinished",
                 DAY "22:15:02|explorer.exe (100)|FileSystemControl|C:\\\n");
}

static void test_failures_and_images(void)
{
    const PsEvidence *evidence = read_shop(NULL);

    assert_table(evidence, "failures",
                 "0xC0001234|1|explorer.exe (100)|QueryInformationFile (71)|C:\\|" DAY "22:15:02\n"
                 "ACCESS DENIED|1|shop.exe (200)|CreateFile|\\\\acmefiles\\<b>&\\a.db|" DAY
                 "22:15:01\n");
    assert_table(evidence, "missing-libraries", "tax.dll|shop.exe (200)|2|" DAY "22:15:00\n");
    assert_table(evidence, "images",
                 DAY "22:15:00|shop.exe (200)|C:\\Shop\\shop.exe|0x400000|32768\n" DAY
                     "22:15:00|shop.exe (200)|C:\\Windows\\user32.dll|0x700000|4096\n");
}

static void test_tree(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    assert_table(read_shop(NULL), "process-tree",
                 "System (4)||0|" DAY "21:15:00||\nexplorer.exe (100)||6|" DAY "22:14:00||\n"
                 "·\u00A0shop.exe (200)|explorer.exe (100)|14|" DAY "22:15:00|" DAY
                 "22:15:04|0xC0000005\n");
    options.include_private = TRUE;
    ps_assert_contains(ps_test_evidence_table(read_shop(&options), "procmon-process-tree"),
                       "|ACMECORP\\acmeann|shop.exe /pw hunter2\n");
}

static void test_reused_ids(void)
{
    static const PsPmlProcess processes[] = {
        {10, 0, "first", .start = -50},   {10, 0, "second", .start = -20},
        {11, 10, "a", .start = -40},      {12, 10, "b", .start = -10},
        {13, 10, "orphan", .start = -60}, {20, 21, "x", .start = -5},
        {21, 20, "y", .start = -5},
    };
    const char *path = ps_test_path("a.pml");
    PsPmlWriter *writer = ps_pml_writer_new(path, "A", TRUE);
    g_autoptr(GString) tree = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(processes); i++)
        ps_pml_writer_add_event(
            writer,
            &(PsPmlEvent){0, ps_pml_writer_add_process(writer, &processes[i]), PML_PROFILING});
    ps_pml_writer_finish(writer);

    const PsCapture *capture = ps_test_read_capture(path, NULL)->captures->pdata[0];
    for (guint i = 0; i < capture->processes->len; i++) {
        const PsCaptureProcess *process = capture->processes->pdata[i];

        g_string_append_printf(tree, "%u%s ", process->depth, process->name);
    }
    g_assert_cmpstr(tree->str, ==, "0orphan 0first 1a 0second 1b 0x 1y ");
}

static void test_series_and_range(void)
{
    const PsEvidence *evidence = read_shop(NULL);
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    assert_series(evidence, "(_Total)\\Events/sec", "7 4 6 0 3");
    assert_series(evidence, "(shop.exe)\\File Read Bytes/sec", "0 1500 0 0 0");
    assert_series(evidence, "(explorer.exe)\\Failures/sec", "0 0 1 0 0");
    assert_series(evidence, "(explorer.exe)\\Network Operations/sec", "absent");

    options.wall_range.begin = (PS_PML_START_SECONDS + 2) * PS_SECOND;
    evidence = read_shop(&options);
    assert_series(evidence, "(_Total)\\Events/sec", "6 0 3");
    assert_table(evidence, "images", "");
}

static PsInput *write_one_event(const char *relative, const char *computer, double time)
{
    const char *path = ps_test_path(relative);
    PsPmlWriter *writer = ps_pml_writer_new(path, computer, TRUE);
    guint process = ps_pml_writer_add_process(writer, &(PsPmlProcess){200, 0, "shop.exe"});

    ps_pml_writer_add_event(writer, &(PsPmlEvent){time, process, PML_PROCESS});
    ps_pml_writer_finish(writer);
    return ps_test_open_input(path);
}

static void test_several_captures(void)
{
    PsInput *inputs[] = {
        ps_test_evidence_input("part.csv",
                               "Time of Day,Date & Time,Process Name,PID,Operation,Path\n"
                               "22:15:01.1,2025-03-03 22:15:01,shop.exe,200,RegSetValue,HKLM\n",
                               -1),
        write_one_event("later.pml", "ACMEAPP", 86400),
        ps_test_open_input(ps_test_write_shop_capture("a.pml", TRUE)),
        write_one_event("other.pml", "OTHER", 1),
        NULL,
    };
    const PsEvidence *evidence = ps_test_read_evidence(inputs, NULL, NULL);

    assert_series(evidence, "(_Total)\\Events/sec", "7 4 6 0 3 1");
    ps_assert_contains(ps_test_evidence_table(evidence, "procmon-processes"), "shop.exe (200)|15|");
    ps_assert_contains(ps_test_evidence_notes(evidence), "part.csv: It covers the same time as");

    g_autofree char *title =
        ps_table_format_title(ps_test_evidence_find_table(evidence, "procmon-paths"), FALSE);
    g_assert_cmpstr(title, ==, "Busiest paths, on ACMEAPP");
    g_assert_cmpstr(
        ps_test_evidence_series(evidence, "\\\\OTHER\\Process Monitor(_Total)\\Events/sec"), ==,
        "1");
}

static void test_verdict_of_a_capture_alone(void)
{
    const char *path = ps_test_write_shop_capture("shop.pml", TRUE);
    PsTestRun run = ps_test_run_cli("analyze", path, "--json", "-", NULL);

    ps_assert_contains(run.err, "shop.exe (200) was the busiest process");
    ps_assert_contains(run.out, "\"health\": \"unknown\"");
    ps_assert_contains(
        run.out,
        "of the 20 events that Process Monitor captured. The slowest "
        "operation, ReadFile by shop.exe (200), took 500 ms. Failures that may matter: 2,");
    ps_assert_lacks(run.out, "could be applied");
}

static void test_tally_forgets_rare_keys(void)
{
    g_autofree char *key = g_strnfill(100000, 'x');
    PsCaptureTally tally;

    ps_capture_tally_init(&tally);
    for (guint i = 0; i < 600; i++) {
        memcpy(key, (char[]){(char)('A' + i % 26), (char)('A' + i / 26)}, 2);
        ps_capture_tally_add(&tally, key, &(PsCaptureEvent){0});
        ps_capture_tally_add(&tally, "busy", &(PsCaptureEvent){0});
    }

    g_autoptr(GPtrArray) ranked = ps_capture_tally_rank(&tally);
    g_assert_cmpuint(ranked->len, <, 300);
    g_assert_cmpuint(((PsCaptureTotals *)ranked->pdata[0])->events, ==, 600);
    g_assert_cmpuint(tally.shortfall, ==, 1);
    ps_capture_tally_clear(&tally);
}

static void test_connections(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    const PsEvidence *evidence = read_shop(&options);
    const char *paths = ps_test_evidence_table(evidence, "procmon-paths");

    ps_assert_contains(paths, "*:50000 -> *:https|1|");
    ps_assert_contains(paths, "*:50000 -> *:443|1|");

    options.include_private = TRUE;
    ps_assert_contains(ps_test_evidence_table(read_shop(&options), "procmon-paths"),
                       "ACMEAPP:50000 -> db7.example.com:https|1|");
}

static void test_anonymize(void)
{
    static const char *const formats[] = {"--html", "--xml", "--json"};
    g_autoptr(GRegex) image = g_regex_new("base64,[^\"]*+", 0, 0, NULL);

    ps_test_write_shop_capture("acme.pml", TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        PsTestRun run = ps_test_run_cli("analyze", "acme.pml", "--anonymize", "--include-private",
                                        formats[i], "-", NULL);
        g_autofree char *text = g_regex_replace_literal(image, run.out, -1, 0, "", 0, NULL);
        g_autofree char *lower = g_ascii_strdown(text, -1);

        g_assert_cmpint(run.status, ==, 0);
        ps_assert_contains(lower, g_str_equal(formats[i], "--xml") ? "<pal" : "host-");
        for (const char *const *name =
                 (const char *[]){"acme", "db7.", "example.com", "2001:db8", "111-222", NULL};
             *name != NULL; name++)
            ps_assert_lacks(lower, *name);
    }

    const char *plain = ps_test_run_cli("analyze", "acme.pml", "--json", "-", NULL).out;
    ps_assert_lacks(plain, "db7.example.com");
    ps_assert_lacks(plain, "2001:db8");
    ps_assert_lacks(plain, "hunter2");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/procmon/summaries/busiest", test_busiest);
    g_test_add_func("/procmon/summaries/slowest", test_slowest);
    g_test_add_func("/procmon/summaries/failures-and-images", test_failures_and_images);
    g_test_add_func("/procmon/summaries/tree", test_tree);
    g_test_add_func("/procmon/summaries/reused-ids", test_reused_ids);
    g_test_add_func("/procmon/summaries/series-and-range", test_series_and_range);
    g_test_add_func("/procmon/summaries/several-captures", test_several_captures);
    g_test_add_func("/procmon/summaries/tally", test_tally_forgets_rare_keys);
    g_test_add_func("/procmon/summaries/connections", test_connections);
    g_test_add_func("/procmon/summaries/anonymize", test_anonymize);
    g_test_add_func("/procmon/summaries/verdict-of-a-capture-alone",
                    test_verdict_of_a_capture_alone);
    return g_test_run();
}
