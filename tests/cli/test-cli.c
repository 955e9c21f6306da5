/* The public contract of perfsleuth-cli: outputs, exit codes and messages. */

#include <gio/gio.h>
#include <math.h>

#include "support/cpu-log.h"
#include "support/json.h"
#include "support/support.h"

#define run(...) ps_test_run_cli(__VA_ARGS__, NULL)

static const char *succeed(PsTestRun result)
{
    if (result.status != 0)
        g_error("Exit code %d: %s", result.status, result.err);
    return result.out;
}

static void expect_failure(PsTestRun result, int status, const char *message)
{
    ps_assert_contains(result.err, message);
    g_assert_cmpint(result.status, ==, status);
    g_assert_cmpstr(result.out, ==, "");
}

static void test_info_and_stats(void)
{
    ps_test_write_cpu_log("Größe.csv", "WEB1", 10);

    const char *info = succeed(run("info", "Größe.csv", "--json", "-"));
    g_assert_cmpstr(ps_test_json_text(info, "log.end"), ==, "2025-03-20T10:10:00.000");
    g_assert_cmpfloat(ps_test_json_number(info, "log.utc_offset_minutes"), ==, 60);
    ps_assert_contains(succeed(run("info", "Größe.csv")), "Größe.csv");

    /* Rows 4 to 8 hold 8036 to 8032. */
    const char *stats =
        succeed(run("stats", "Größe.csv", "--counter", "available", "--begin",
                    "2025-03-20T10:01:00", "--end", "2025-03-20 10:02", "--json", "-"));
    g_assert_cmpuint(ps_test_json_length(stats, "series"), ==, 1);
    g_assert_cmpfloat(ps_test_json_number(stats, "series.0.avg"), ==, 8034);
    g_assert_cmpfloat_with_epsilon(ps_test_json_number(stats, "series.0.stddev"), sqrt(2.5), 1e-9);
    g_assert_cmpfloat_with_epsilon(ps_test_json_number(stats, "series.0.trend_per_hour"), -240,
                                   1e-6);
    ps_assert_contains(succeed(run("stats", "Größe.csv")), "7.83 GB");
}

static void test_reports_are_never_replaced(void)
{
    ps_test_write_cpu_log("web1.csv", "WEB1", 99);

    ps_assert_contains(succeed(run("analyze", "web1.csv", "--output-dir", "a/b")),
                       "a" G_DIR_SEPARATOR_S "b" G_DIR_SEPARATOR_S "web1-report.html\n");
    PsTestRun second = run("analyze", "web1.csv", "--output-dir", "a/b", "--quiet");
    ps_assert_contains(succeed(second), "web1-report-2.html\n");
    g_assert_cmpstr(second.err, ==, "");
    g_assert_cmpuint(ps_test_count_files("a/b"), ==, 2);
}

static void test_fail_on(void)
{
    ps_test_write_cpu_log("busy.csv", "WEB1", 99);
    ps_test_write_cpu_log("calm.csv", "WEB1", 5);

    PsTestRun busy = run("analyze", "busy.csv", "--json", "-", "--fail-on", "critical");
    g_assert_cmpint(busy.status, ==, 3);
    g_assert_cmpstr(ps_test_json_text(busy.out, "findings.0.resource"), ==, "cpu");
    succeed(run("analyze", "calm.csv", "--json", "-", "--fail-on", "warning"));
    g_assert_cmpint(run("analyze", "busy.csv", "--per-computer", "--fail-on", "warning").status, ==,
                    3);
}

static void test_unknown_verdict(void)
{
    ps_test_write_cpu_log("logs/calm/a.csv", "WEB1", 5);
    ps_test_write("logs/calm/System.evtx", (const char[300]){"ElfFile"}, 300);

    PsTestRun result = run("analyze", "logs", "--json", "-", "--fail-on", "warning");
    g_assert_cmpint(result.status, ==, 4);
    g_assert_cmpstr(ps_test_json_text(result.out, "health"), ==, "unknown");
    ps_assert_contains(ps_test_json_text(result.out, "skipped.0.file"), "System.evtx");
    succeed(run("analyze", "logs", "--json", "-"));

    ps_test_write_cpu_log("logs/other/a.csv", "WEB2", 5);
    g_assert_cmpint(run("analyze", "logs", "--per-computer", "--fail-on", "warning").status, ==, 4);
    ps_test_write_cpu_log("logs/other/a.csv", "WEB2", 99);
    g_assert_cmpint(run("analyze", "logs", "--per-computer", "--fail-on", "warning").status, ==, 3);
}

static void test_damaged_file_beside_a_machine(void)
{
    ps_test_write_cpu_log("logs/web1/a.csv", "WEB1", 5);
    ps_test_write("logs/web1/System.evtx", (const char[300]){"ElfFile"}, 300);

    succeed(run("analyze", "logs", "--per-computer", "--format", "json"));
    ps_assert_contains(ps_test_read(ps_test_path("WEB1-report.json")), "too damaged");
}

static void test_wrong_usage(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 5);

    expect_failure(run("analyse"), 2, "no command");
    expect_failure(run("analyze"), 2, "at least one log");
    expect_failure(run("analyze", "a.csv", "--colour"), 2, "--colour");
    expect_failure(run("analyze", "a.csv", "--interval", "soon"), 2, "soon");
    expect_failure(run("analyze", "a.csv", "--threads", "0"), 2, "--threads");
    expect_failure(run("analyze", "a.csv", "--answer", "PhysicalMemory"), 2, "PhysicalMemory");
    expect_failure(run("analyze", "a.csv", "--fail-on", "all"), 2, "--fail-on");
    expect_failure(run("analyze", "a.csv", "--html", "-", "--json", "-"), 2, "same file");
    expect_failure(run("analyze", "a.csv", "--html", "a", "--json", "./a"), 2, "same file");
    expect_failure(run("info", "a.csv", "--begin", "03/20/2025"), 2, "--begin");
    expect_failure(run("info", "a.csv", "--begin", "2025-03-21", "--end", "2025-03-20"), 2,
                   "before");
    expect_failure(run("convert", "a.csv"), 2, "--output");
    expect_failure(run("convert", "a.csv", "--output", "b.blg"), 2, "CSV or TSV");
    expect_failure(run("template", "--output", "a.xml"), 2, "--thresholds");
}

static void test_queue_to_standard_output(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 5);
    ps_test_write(
        "queue.json",
        "{\"perfsleuth_queue\": 1, \"jobs\": [{\"arguments\": [\"a.csv\", \"--json\", \"-\"]},\n"
        "{\"arguments\": [\"a.csv\"]}]}",
        -1);
    g_assert_true(g_str_has_suffix(succeed(run("queue", "queue.json")), "}\n"));

    ps_test_write("queue.json", "{\n\"jobs\": [,]}", -1);
    expect_failure(run("queue", "queue.json"), 1, "queue.json: this is not JSON, at line 2");
}

static void test_whole_day(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 5);

    const char *info = succeed(run("info", "a.csv", "--end", "2025-03-20", "--json", "-"));
    g_assert_cmpfloat(ps_test_json_number(info, "log.samples"), ==, 41);
    expect_failure(run("info", "a.csv", "--end", "2025-03-19"), 1, "no samples");
}

static void test_logs_in_a_folder_are_kept(void)
{
    const char *log = ps_test_read(ps_test_write_cpu_log("logs/web1/a.csv", "WEB1", 5));

    expect_failure(run("convert", "logs", "--output", "logs/web1/a.csv"), 1, "also an input");
    expect_failure(run("stats", ".", "--json", "logs/web1/a.csv"), 1, "also an input");
    g_assert_cmpstr(ps_test_read(ps_test_path("logs/web1/a.csv")), ==, log);

    ps_test_write_cpu_log("other.csv", "WEB2", 5);
    succeed(run("convert", "logs", "--output", "other.csv", "--overwrite"));
    for (int i = 0; i < 2; i++)
        succeed(run("stats", "logs", "--json", "logs/stats.json"));
}

static void test_failure_leaves_nothing(void)
{
    const char *log = ps_test_read(ps_test_write_cpu_log("a.csv", "WEB1", 5));

    ps_test_write("junk.blg", "This is BibTeX", -1);
    ps_test_write("out/old.html", "old", -1);
    expect_failure(run("analyze", "junk.blg", "--html", "out/old.html"), 1, "junk.blg");
    expect_failure(run("analyze", "gone.blg", "--output-dir", "out"), 1, "gone.blg");
    expect_failure(run("analyze", "a.csv", "--html", "out/a.html", "--json", "none/a.json"), 1,
                   "none/a.json");
#ifdef G_OS_UNIX
#ifdef G_OS_UNIX
    expect_failure(run("analyze", "a.csv", "--html", "out/a.html", "--json", "/dev/full"), 1,
                   "/dev/full");
#endif
#endif
    expect_failure(run("analyze", "a.csv", "--output-dir", "a.csv/sub"), 1, "a.csv/sub");
    expect_failure(run("stats", "a.csv", "--counter", "nothing"), 1, "No counter");
    g_assert_cmpuint(ps_test_count_files("out"), ==, 1);
    g_assert_cmpstr(ps_test_read(ps_test_path("out/old.html")), ==, "old");

    expect_failure(run("convert", "a.csv", "--output", "./a.csv"), 1, "also an input");
    expect_failure(run("analyze", "a.csv", "--html", "a.csv"), 1, "also an input");
    g_assert_cmpstr(ps_test_read(ps_test_path("a.csv")), ==, log);
}

static void test_convert(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 5);
    ps_test_write_cpu_log("b.csv", "WEB2", 7);
    succeed(run("convert", "a.csv;b.csv", "--every", "4", "--counter", "processor", "--output",
                "c.tsv"));

    const char *text = ps_test_read(ps_test_path("c.tsv"));
    ps_assert_contains(text,
                       "\"03/20/2025 10:01:00.000\"\t\"5\"\t\"7\"\r\n\"03/20/2025 10:02:00.000\"");
}

static void test_check(void)
{
    ps_test_write("wrong.xml",
                  "<PAL PALVERSION='2.0'><ANALYSIS NAME='A' ENABLED='True'>\n"
                  "<DATASOURCE TYPE='CounterLog' EXPRESSIONPATH='\\A\\B' COLLECTIONVARNAME='B'/>\n"
                  "<THRESHOLD NAME='T' CONDITION='Waning' PRIORITY='50'>\n"
                  "<CODE>Remove-Item x</CODE></THRESHOLD></ANALYSIS></PAL>",
                  -1);

    PsTestRun result = run("check", "iis", "wrong.xml", "--json", "-");
    g_assert_cmpint(result.status, ==, 1);
    g_assert_cmpuint(ps_test_json_length(result.out, "files.0.errors"), ==, 0);
    g_assert_cmpstr(ps_test_json_text(result.out, "files.1.errors.0.analysis"), ==, "A");
    g_assert_cmpfloat(ps_test_json_number(result.out, "files.1.errors.0.line"), ==, 4);
    g_assert_cmpfloat(ps_test_json_number(result.out, "files.1.warnings.0.line"), ==, 3);
    ps_assert_contains(succeed(run("thresholds")), "\nsql-server ");
}

static void test_template(void)
{
    PsTestRun result = run("template", "--thresholds", "sql-server", "--sql-instance", "Sales",
                           "--interval", "30", "--format", "txt", "--output", "-");

    ps_assert_contains(succeed(result), "\\MSSQL$SALES:");
    ps_assert_contains(result.err, "-si 00:00:30");
    succeed(run("template", "--capture", "cpu,disk", "--output", "scripts"));
    g_assert_cmpuint(ps_test_count_files("scripts"), ==, 2);
    expect_failure(run("template", "--thresholds", "iis", "--format", "pdf", "--output", "a"), 2,
                   "--format");
    expect_failure(run("template", "--thresholds", "event-log", "--thresholds", "web-requests",
                       "--output", "a.xml"),
                   1, "no counter to collect");
}

static void test_full_standard_output(void)
{
#ifdef G_OS_UNIX
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "..", "perfsleuth-cli", NULL);

    g_subprocess_launcher_set_stdout_file_path(launcher, "/dev/full");
    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, NULL, program, "thresholds", NULL);
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_exit_status(child), ==, 1);
#else
    g_test_skip("There is no /dev/full");
#endif
}

static void test_baseline(void)
{
    ps_test_write_cpu_log("bad.csv", "WEB1", 99);
    ps_test_write_cpu_log("good.csv", "WEB1", 5);

    const char *json = succeed(run("analyze", "bad.csv", "--baseline", "good.csv", "--json", "-"));
    g_assert_cmpfloat(ps_test_json_number(json, "changes.0.baseline_avg"), ==, 5);
    g_assert_cmpfloat(ps_test_json_number(json, "changes.0.avg"), ==, 99);
}

static void test_queue(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 5);
    ps_test_write("q.json",
                  "{\"perfsleuth_queue\": 1, \"jobs\": [{\"arguments\": [\"b.csv\"]},"
                  "{\"arguments\": [\"a.csv\", \"--json\", \"a.json\"]}]}",
                  -1);

    PsTestRun first = run("queue", "q.json", "--output-dir", "out");
    g_assert_cmpint(first.status, ==, 1);
    ps_assert_contains(first.err, "b.csv");
    ps_assert_contains(first.out, "out" G_DIR_SEPARATOR_S "a-report.json");

    ps_test_write_cpu_log("b.csv", "WEB2", 5);
    ps_assert_contains(succeed(run("queue", "q.json")), "b-report.html");
    g_assert_cmpuint(ps_test_count_files("out"), ==, 2);
    expect_failure(run("queue", "gone.json"), 1, "gone.json");
}

static void test_pal_parameters(void)
{
    ps_test_write_cpu_log("logs/my log (1).csv", "WEB1", 99);
    succeed(run("-log", "'logs\\my log (1).csv'", "-ThresholdFile", "SystemOverview.xml",
                "-Interval", "60", "-BeginTime", "3/20/2025 10:02:00 AM", "-EndTime", "$null",
                "-IsOutputXml", "$True", "-IsOutputHtml:$false", "-OutputDir", "out\\[LogFileName]",
                "-XmlOutputFileName", "[LogFileName].xml", "-PhysicalMemory", "8",
                "-NumberOfThreads", "2"));

    const char *xml = ps_test_read(ps_test_path("out/my_log__1_/my_log__1_.xml"));
    ps_assert_contains(xml, "TIMESLICERANGE=\"2025.03.20-10:02:00 - 2025.03.20-10:03:00\"");
    ps_assert_lacks(xml, "2025.03.20-10:01");
    g_assert_cmpuint(ps_test_count_files("out/my_log__1_"), ==, 1);

    const char *path = succeed(run("-Log", "logs/my log (1).csv"));
    g_assert_true(
        g_regex_match_simple("PAL Reports[/\\\\]my_log__1__PAL_\\d{14}\\.htm$", path, 0, 0));
    expect_failure(run("-Log", "a.csv", "-IsOutputXml"), 2, "-IsOutputXml");
    expect_failure(run("-Log", "a.csv", "-BeginTime", "31/31/2025"), 2, "-BeginTime");
}

static void test_output_ignores_the_locale(void)
{
    static const char *const formats[] = {"--json", "--xml"};

    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *plain = succeed(run("analyze", "a.csv", formats[i], "-"));

        g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
        g_setenv("TZ", "JST-9", TRUE);
        g_assert_cmpstr(succeed(run("analyze", "a.csv", formats[i], "-")), ==, plain);
        g_setenv("LC_ALL", "C.UTF-8", TRUE);
        g_unsetenv("TZ");
    }
}

static void test_escape_sequences_stay_out_of_the_terminal(void)
{
    ps_test_write_cpu_log("a.csv", "WEB\033[2J", 5);
    ps_assert_lacks(succeed(run("stats", "a.csv")), "\033");
}

static void test_operands_in_help(void)
{
    ps_assert_contains(ps_test_run_cli("analyze", "--help", NULL).out, "] FILE...\n");
    ps_assert_contains(ps_test_run_cli("check", "--help", NULL).out, "] NAME|FILE...\n");
    ps_assert_contains(ps_test_run_cli("queue", "--help", NULL).out, "] FILE\n");
    ps_assert_lacks(ps_test_run_cli("template", "--help", NULL).out, "FILE...");
    ps_assert_lacks(ps_test_run_cli("thresholds", "--help", NULL).out, "FILE...");
    ps_assert_contains(ps_test_run_cli("analyze", "--help", NULL).out, "|xml|");
    ps_assert_lacks(ps_test_run_cli("report", "--help", NULL).out, "xml");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/cli/info-and-stats", test_info_and_stats);
    g_test_add_func("/cli/reports-are-never-replaced", test_reports_are_never_replaced);
    g_test_add_func("/cli/fail-on", test_fail_on);
    g_test_add_func("/cli/unknown-verdict", test_unknown_verdict);
    g_test_add_func("/cli/wrong-usage", test_wrong_usage);
    g_test_add_func("/cli/failure-leaves-nothing", test_failure_leaves_nothing);
    g_test_add_func("/cli/convert", test_convert);
    g_test_add_func("/cli/check", test_check);
    g_test_add_func("/cli/template", test_template);
    g_test_add_func("/cli/full-standard-output", test_full_standard_output);
    g_test_add_func("/cli/damaged-file-beside-a-machine", test_damaged_file_beside_a_machine);
    g_test_add_func("/cli/baseline", test_baseline);
    g_test_add_func("/cli/queue", test_queue);
    g_test_add_func("/cli/pal-parameters", test_pal_parameters);
    g_test_add_func("/cli/output-ignores-the-locale", test_output_ignores_the_locale);
    g_test_add_func("/cli/escape-sequences", test_escape_sequences_stay_out_of_the_terminal);
    g_test_add_func("/cli/whole-day", test_whole_day);
    g_test_add_func("/cli/logs-in-a-folder-are-kept", test_logs_in_a_folder_are_kept);
    g_test_add_func("/cli/queue-to-standard-output", test_queue_to_standard_output);
    g_test_add_func("/cli/operands-in-help", test_operands_in_help);
    return g_test_run();
}
