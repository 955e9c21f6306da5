/* The HTML, XML and JSON reports and the index pages, on logs whose results follow from arithmetic.
 */
#include "chart/outcome-charts.h"
#include "document/sample-document.h"
#include "document/sections/alert-rows.h"
#include "report/batch-index.h"
#include "report/gallery.h"
#include "report/synthetic-report.h"
#include "support/cpu-log.h"
#include "support/json.h"
#include "support/support.h"

#include <math.h>

#define HOSTILE PS_TEST_HOSTILE
#define ROWS 12

/* Warns of a queue above 10, and is critical above 50. The second analysis never has data. */
static const char rules[] =
    "<PAL PALVERSION='2.0' NAME='Queues &lt;script&gt;'>"
    "<QUESTION QUESTIONVARNAME='Note' DEFAULTVALUE='&lt;script&gt;'>Anything?</QUESTION>"
    "<ANALYSIS NAME='Queue &lt;script&gt;' CATEGORY='Disk &lt;script&gt;' ENABLED='True' ID='1'>"
    "<DESCRIPTION><![CDATA[<b onclick='x()'>Waiting</b><script>x()</script>]]></DESCRIPTION>"
    "<DATASOURCE TYPE='CounterLog' COLLECTIONVARNAME='Q' DATATYPE='round1'"
    " EXPRESSIONPATH='\\LogicalDisk(*)\\Current Disk Queue Length'/>"
    "<THRESHOLD NAME='Long &lt;script&gt;' CONDITION='Warning' COLOR='#FFFF00' PRIORITY='50'>"
    "<CODE>StaticThreshold -CollectionOfCounterInstances $Q -Operator 'gt' -Threshold 10</CODE>"
    "</THRESHOLD>"
    "<THRESHOLD NAME='Very long' CONDITION='Critical' COLOR='#FF0000' PRIORITY='100'>"
    "<CODE>StaticThreshold -CollectionOfCounterInstances $Q -Operator 'gt' -Threshold 50</CODE>"
    "</THRESHOLD>"
    "<CHART CHARTTITLE='Queue &quot;&lt;script&gt;' ISTHRESHOLDSADDED='True'"
    " DATASOURCE='\\LogicalDisk(*)\\Current Disk Queue Length'><SERIES NAME='Warning'>"
    "<CODE>StaticChartThreshold -CollectionOfCounterInstances $Q -MinThreshold 10 -MaxThreshold 50"
    " -UseMaxValue $False</CODE>"
    "</SERIES></CHART></ANALYSIS>"
    "<ANALYSIS NAME='Paging' CATEGORY='Memory' ENABLED='True' ID='2'>"
    "<DATASOURCE TYPE='CounterLog' COLLECTIONVARNAME='P' EXPRESSIONPATH='\\Memory\\Pages/sec'/>"
    "</ANALYSIS>"
    "<ANALYSIS NAME='Unused' CATEGORY='Memory' ENABLED='False' ID='3'/>"
    "</PAL>";

static PsTime get_start(void)
{
    return ps_time_from_date(&(PsDate){2025, 3, 3, 9});
}

/* A sample each minute from 10:00 at UTC+1. */
static void add_queue(PsLog *log, const char *computer, const char *disk, const double *values)
{
    PsTime times[ROWS];

    for (int i = 0; i < ROWS; i++)
        times[i] = get_start() + i * PS_MINUTE;

    g_autoptr(PsAxis) axis = ps_axis_new(times, ROWS);
    g_autoptr(PsCounterPath) path =
        ps_counter_path_new(computer, "LogicalDisk", disk, "Current Disk Queue Length");
    g_autoptr(PsSeries) series = ps_series_new(path, axis, 0, values, ROWS);
    ps_log_add_series(log, series);
}

static PsLog *make_log(const char *computer, const char *disk)
{
    /* In slices of two minutes: fine, empty, three with a warning, critical. */
    const double busy[ROWS] = {1, 1, (double)NAN, (double)NAN, 2, 20, 30, 40, 20, 20.25, 60, 80};
    g_autoptr(PsClock) clock = ps_clock_new(60, TRUE);
    PsLog *log = ps_log_new(clock);

    add_queue(log, computer, disk, busy);
    return log;
}

static PsReport *analyse(PsLog *log)
{
    return ps_test_report_new(log, ps_test_write("rules.xml", rules, -1), 2 * PS_MINUTE);
}

static PsReport *make_report(const char *computer, const char *disk)
{
    g_autoptr(PsLog) log = make_log(computer, disk);

    return analyse(log);
}

static void assert_inert(const char *html)
{
    g_assert_true(g_utf8_validate(html, -1, NULL));
    ps_assert_lacks(html, "<script");
    ps_assert_lacks(html, "onclick");
    ps_assert_contains(html, "&lt;script&gt;alert('x')&lt;/script&gt;&quot;&amp;amp;]]&gt;%s%n");
}

static void test_hostile_names(void)
{
    g_autoptr(PsReport) report = make_report(HOSTILE, HOSTILE);

    ps_notes_add(report->notes, HOSTILE, 3, "%s \xff", HOSTILE);
    report->baseline = make_log(HOSTILE, "other " HOSTILE);
    report->changes = ps_changes_new_for_baseline(report->log, report->baseline, NULL, NULL);
    ps_test_report_add_events(report);

    const char *html = ps_test_report_write(report, PS_REPORT_HTML);
    assert_inert(html);
    ps_assert_contains(html, "<b>Waiting</b>");
    ps_assert_contains(html, "alt=\"Queue &quot;&lt;script&gt;\"");

    const char *json = ps_test_report_write(report, PS_REPORT_JSON);
    g_assert_cmpstr(ps_test_json_text(json, "log.computers.0"), ==, HOSTILE);
    g_assert_cmpstr(ps_test_json_text(json, "notes.0.message"), ==, HOSTILE " \xef\xbf\xbd");

    /* XML has no way to write a control code. */
    g_assert_cmpstr(ps_test_query_xml(ps_test_report_write(report, PS_REPORT_XML),
                                      "//COUNTERINSTANCE/@COUNTERINSTANCE"),
                    ==, "<script>alert('x')</script>\"&amp;]]>%s%n\xef\xbf\xbd");
}

static void test_html(void)
{
    static const char *const in_order[] = {
        "<h1>WEB01</h1>",
        "id=\"findings\"",
        "id=\"parameters\"",
        "UTC+01:00",
        "6 slices of 2 min",
        "<div class=detail>",
        "id=\"alerts\"",
        "1 critical alert, 3 warning alerts",
        "id=\"analyses\"",
        "data:image/png;base64,iVBOR",
        ">21.6<", /* The mean without the highest of ten values. */
        "10:04:00 to 10:10:00",
        "id=\"not-evaluated\"",
        "Paging",
        "download=",
        "logman",
        "</html>",
    };
    g_autoptr(PsReport) report = make_report("WEB01", "D:");
    const char *html = ps_test_report_write(report, PS_REPORT_HTML);
    const char *rest = html;

    for (gsize i = 0; i < G_N_ELEMENTS(in_order); i++) {
        ps_assert_contains(rest, in_order[i]);
        rest = strstr(rest, in_order[i]);
    }
    ps_assert_lacks(html, "Unused");
    g_assert_false(g_regex_match_simple("src=\"(?!data:)|<link|url\\(", html, 0, 0));

    /* Every link within the page leads somewhere. */
    for (const char *link = html; (link = strstr(link, "href=\"#")); link++) {
        g_autofree char *target = g_uri_unescape_segment(link + 7, strchr(link + 7, '"'), NULL);
        g_autofree char *id = g_markup_printf_escaped("id=\"%s\"", target);

        ps_assert_contains(html, id);
    }
}

static void test_threads_do_not_matter(void)
{
    g_autoptr(PsReport) report = make_report("WEB01", "D:");
    g_autoptr(PsWork) work = ps_work_new(NULL, 3);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);

    g_assert_true(ps_test_report_send(report, PS_REPORT_HTML, output, work, NULL));
    g_assert_true(ps_output_commit(output, NULL));
    g_assert_true(g_str_equal(text->str, ps_test_report_write(report, PS_REPORT_HTML)));
}

static void test_cancel(void)
{
    g_autoptr(PsReport) report = make_report("WEB01", "D:");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(PsWork) work = ps_work_new(cancellable, 1);

    g_cancellable_cancel(cancellable);
    for (PsReportFormat format = PS_REPORT_HTML; format <= PS_REPORT_DOCX; format++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(PsOutput) output = ps_output_new_for_string(text);
        g_autoptr(GError) error = NULL;

        g_assert_false(ps_test_report_send(report, format, output, work, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void test_json(void)
{
    g_autoptr(PsReport) report = make_report("WEB01", "D:");
    const char *json = ps_test_report_write(report, PS_REPORT_JSON);

    g_assert_cmpfloat(ps_test_json_number(json, "format"), ==, 1);
    g_assert_cmpstr(ps_test_json_text(json, "log.begin"), ==, "2025-03-03T10:00:00.000");
    g_assert_cmpfloat(ps_test_json_number(json, "log.utc_offset_minutes"), ==, 60);
    g_assert_cmpfloat(ps_test_json_number(json, "interval_seconds"), ==, 120);
    g_assert_cmpuint(ps_test_json_length(json, "slices"), ==, 6);
    g_assert_cmpstr(ps_test_json_text(json, "slices.1.begin"), ==, "2025-03-03T10:02:00.000");
    g_assert_cmpstr(ps_test_json_text(json, "analyses.0.status"), ==, "critical");
    g_assert_true(JSON_NODE_HOLDS_NULL(ps_test_json(json, "analyses.0.reason")));
    g_assert_cmpfloat(ps_test_json_number(json, "analyses.0.series.0.samples"), ==, 10);
    g_assert_cmpfloat_with_epsilon(ps_test_json_number(json, "analyses.0.series.0.avg"), 27.425,
                                   1e-12);
    g_assert_cmpfloat(ps_test_json_number(json, "analyses.0.series.0.p95"), ==, 80);
    g_assert_cmpfloat_with_epsilon(
        ps_test_json_number(json, "analyses.0.series.0.avg_without_10_percent"), (274.25 - 80) / 9,
        1e-12);
    g_assert_cmpuint(ps_test_json_length(json, "analyses.0.alerts"), ==, 4);
    g_assert_cmpfloat(ps_test_json_number(json, "analyses.0.alerts.2.slice"), ==, 4);
    g_assert_cmpfloat(ps_test_json_number(json, "analyses.0.alerts.2.avg"), ==, 20.125);
    g_assert_cmpstr(ps_test_json_text(json, "analyses.0.alerts.3.threshold"), ==, "Very long");
    g_assert_cmpstr(ps_test_json_text(json, "analyses.1.status"), ==, "no-data");
    g_assert_cmpstr(ps_test_json_text(json, "findings.0.resource"), ==, "disk");
    g_assert_cmpuint(ps_test_json_length(json, "changes"), ==, 0);
}

static void test_unnamed_computer(void)
{
    g_autoptr(PsReport) report = make_report("", "D:");

    g_assert_cmpuint(
        ps_test_json_length(ps_test_report_write(report, PS_REPORT_JSON), "log.computers"), ==, 0);
}

static void test_xml(void)
{
    static const char *const expected[][2] = {
        {"/PAL/@PALVERSION", "2.0"},
        {"count(/PAL/QUESTION)", "1"},
        {"count(/PAL/ANALYSIS)", "3"},
        {"//ANALYSIS[1]/@AllCountersFound", "True"},
        {"//ANALYSIS[2]/@AllCountersFound", "False"},
        {"count(//ANALYSIS[3]/@AllCountersFound)", "0"},
        {"//DESCRIPTION", "<b onclick='x()'>Waiting</b><script>x()</script>"},
        {"//DATASOURCE/COUNTERINSTANCE/@COUNTERPATH",
         "\\\\WEB01\\LogicalDisk(D:)\\Current Disk Queue Length"},
        {"//COUNTERINSTANCE/@COUNTERDATAINDEX", "1"},
        {"//COUNTERINSTANCE/@AVG", "27.4"},
        {"//COUNTERINSTANCE/@PERCENTILENINETYTH", "21.6"}, /* Without the 80. */
        {"//COUNTERINSTANCE/@QUANTIZEDAVG", "1,-,11,35,20.1,70"},
        {"//CHART/@MINWARNINGVALUE", "10"},
        {"//CHART/@MAXWARNINGVALUE", "50"},
        {"count(//ANALYSIS[1]/ALERT)", "4"},
        {"//ALERT[1]/@TIMESLICEINDEX", "2"},
        {"//ALERT[1]/@TIMESLICERANGE", "2025.03.03-10:04:00 - 2025.03.03-10:06:00"},
        {"//ALERT[1]/@MINCOLOR", "White"},
        {"//ALERT[1]/@MAXCOLOR", "#FFFF00"},
        {"//ALERT[4]/@CONDITION", "Critical"},
        {"//ALERT[4]/@AVGPRIORITY", "100"},
        {"//ALERT[4]/@ISINTERNALONLY", "False"},
    };
    g_autoptr(PsReport) report = make_report("WEB01", "D:");
    const char *xml = ps_test_report_write(report, PS_REPORT_XML);

    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpstr(ps_test_query_xml(xml, expected[i][0]), ==, expected[i][1]);

    /* A report is a threshold file too, and its old results must not come through. */
    g_autoptr(PsReport) again =
        ps_test_report_new(report->log, ps_test_write("again.xml", xml, -1), PS_HOUR);
    xml = ps_test_report_write(again, PS_REPORT_XML);
    g_assert_cmpstr(ps_test_query_xml(xml, "count(//ALERT)"), ==, "1");
    g_assert_cmpstr(ps_test_query_xml(xml, "count(//COUNTERINSTANCE)"), ==, "1");
}

static void test_alert_rows(void)
{
    g_autoptr(PsReport) report = make_report("WEB01", "D:");
    const PsOutcome *outcome = report->evaluation->outcomes->pdata[0];
    gsize left_out;
    g_autoptr(GArray) rows = ps_alert_rows_list(outcome, 10, &left_out);
    const PsAlertRow *row = &g_array_index(rows, PsAlertRow, 0);

    g_assert_cmpuint(rows->len, ==, 2);
    g_assert_cmpuint(row->slices, ==, 3);
    g_assert_cmpfloat_with_epsilon(row->figures[PS_FIGURE_AVG], 132.25 / 6, 1e-12);

    /* The minimum of 2 breaks nothing, though the minima of later slices do. */
    g_assert_cmpfloat(row->figures[PS_FIGURE_MIN], ==, 2);
    g_assert_null(row->broken.by_figure[PS_FIGURE_MIN]);
    g_assert_nonnull(row->broken.by_figure[PS_FIGURE_MAX]);

    g_autoptr(GArray) worst = ps_alert_rows_list(outcome, 1, &left_out);
    g_assert_cmpfloat(g_array_index(worst, PsAlertRow, 0).figures[PS_FIGURE_MAX], ==, 80);
    g_assert_cmpuint(left_out, ==, 3);
}

static void test_instances_that_matter(void)
{
    g_autoptr(PsLog) log = make_log("WEB01", "_Total");

    for (int i = 0; i < 200; i++) {
        g_autofree char *name = g_strdup_printf("disk%d", i);
        double values[ROWS];

        for (int row = 0; row < ROWS; row++)
            values[row] = i == 17 ? (row == 5) * 11 : i / 25.0;
        add_queue(log, "WEB01", name, values);
    }

    g_autoptr(PsReport) report = analyse(log);
    const PsOutcome *outcome = report->evaluation->outcomes->pdata[0];
    g_autoptr(GPtrArray) charts = ps_charts_for_outcome(outcome->charts->pdata[0], log, NULL);
    const PsChart *leading = charts->pdata[0];

    /* The one with an alert is among the lowest on average, and the total would flatten them all.
     */
    g_assert_cmpstr(ps_chart_get_line(leading, 0)->label, ==, "disk17");
    g_assert_cmpstr(ps_chart_get_line(leading, 1)->label, ==, "disk199");
    g_assert_cmpuint(leading->left_out, ==, 192);
    g_assert_cmpstr(ps_chart_get_line(charts->pdata[1], 0)->label, ==, "_Total");
    ps_assert_contains(ps_test_report_write(report, PS_REPORT_HTML),
                       "189 more are in the JSON report.");

    g_autoptr(GPtrArray) rest = ps_chart_array_new();
    g_ptr_array_unref(ps_charts_for_outcome(outcome->charts->pdata[0], log, rest));
    g_assert_cmpuint(rest->len, ==, 192 / 8);
}

static void test_evidence(void)
{
    g_autoptr(PsReport) report = make_report("WEB01", "D:");

    ps_test_report_add_events(report);

    const char *json = ps_test_report_write(report, PS_REPORT_JSON);
    g_assert_cmpstr(ps_test_json_text(json, "events.0.time"), ==, "2025-03-03T10:07:00.000");
    g_assert_cmpfloat(ps_test_json_number(json, "log.evidence.0.records"), ==, 2);
    ps_assert_contains(ps_test_report_write(report, PS_REPORT_HTML),
                       "&lt;script&gt;events&lt;/script&gt;</td>");
}

static void test_nothing_to_judge(void)
{
    g_autoptr(PsClock) clock = ps_clock_new(0, FALSE);
    g_autoptr(PsLog) log = ps_log_new(clock);
    g_autoptr(PsReport) report = ps_report_new("trace", log);
    g_autoptr(PsReportSummary) summary = ps_report_summarise(report);

    g_assert_cmpint(summary->status, ==, PS_STATUS_NO_DATA);
    ps_assert_contains(ps_test_report_write(report, PS_REPORT_HTML), "<h1>trace</h1>");
    g_assert_cmpuint(ps_test_json_length(ps_test_report_write(report, PS_REPORT_JSON), "analyses"),
                     ==, 0);
    g_assert_cmpstr(ps_test_query_xml(ps_test_report_write(report, PS_REPORT_XML), "count(/PAL)"),
                    ==, "1");
}

static void test_all_counters_as_xml(void)
{
    ps_test_write("a.csv",
                  "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\PC\\Widgets\\Made\"\n"
                  "\"03/03/2025 10:00:00.000\",\"2\"\n\"03/03/2025 10:01:00.000\",\"4\"\n",
                  -1);

    PsTestRun run = ps_test_run_cli("analyze", "a.csv", "--all-counters", "--xml", "-", NULL);
    g_assert_cmpfloat(g_ascii_strtod(ps_test_query_xml(run.out, "//COUNTERINSTANCE/@AVG"), NULL),
                      ==, 3);
}

static void test_own_rules_are_anonymised(void)
{
    ps_test_write("qqzbase.xml", "<PAL PALVERSION='2.0'/>", -1);
    ps_test_write(
        "qqz/qqzrules.xml",
        "<PAL PALVERSION='2.0'><INHERITANCE FILEPATH='../qqzbase.xml'/>"
        "<ANALYSIS NAME='A' CATEGORY='B' ENABLED='True' ID='1'>"
        "<DATASOURCE TYPE='CounterLog' COLLECTIONVARNAME='P'"
        " EXPRESSIONPATH='\\Processor(*)\\% Processor Time'/>"
        "<THRESHOLD NAME='T' CONDITION='Warning' PRIORITY='1'><CODE>No-Such-Command</CODE>"
        "</THRESHOLD></ANALYSIS></PAL>",
        -1);
    ps_test_write_cpu_log("a.csv", "WEB01", 99);
    for (gsize i = 0; i < 3; i++) {
        const char *option = (const char *[]){"--json", "--xml", "--html"}[i];
        const char *text = ps_test_run_cli("analyze", "a.csv", "--thresholds", "qqz/qqzrules.xml",
                                           "--anonymize", option, "-", NULL)
                               .out;

        ps_assert_contains(text, "No-Such-Command");
        ps_assert_lacks(text, "qqzrules");
        ps_assert_lacks(text, "qqzbase");
        ps_assert_lacks(text, "qqz/");
    }
}

static void test_batch_index(void)
{
    const PsReportSummary healthy = {PS_STATUS_OK, "Fine", .wall_range = PS_RANGE_ALL};
    const PsReportSummary bad = {PS_STATUS_CRITICAL, HOSTILE, 1, .wall_range = PS_RANGE_ALL};
    const PsReportSummary worse = {PS_STATUS_CRITICAL, "Slow", 2, .wall_range = PS_RANGE_ALL};
    const PsBatchRow rows[] = {
        {"fifth"},
        {"fourth", "a.html", &healthy},
        {"second", "javascript:x\" #1.html", &bad},
        {"third", NULL, NULL, HOSTILE},
        {"first", "b.html", &worse},
    };
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);

    ps_batch_index_write(rows, G_N_ELEMENTS(rows), output);
    g_assert_true(ps_output_commit(output, NULL));
    assert_inert(text->str);
    ps_assert_contains(text->str, "href=\"./javascript%3Ax%22%20%231.html\"");
    g_assert_true(g_regex_match_simple(">first<.*>second<.*>third<.*>fourth<.*>fifth<", text->str,
                                       G_REGEX_DOTALL, 0));
}

static void test_gallery(void)
{
    g_autoptr(PsLog) log = make_log("WEB01", "../../" HOSTILE);
    g_autoptr(GError) error = NULL;
    const char *folder = ps_test_path("charts");

    add_queue(log, "WEB01", "a/b", (double[ROWS]){1});
    add_queue(log, "WEB01", "a?b", (double[ROWS]){2});

    g_autofree char *index = ps_gallery_write(log, NULL, folder, NULL, &error);
    g_assert_no_error(error);
    assert_inert(ps_test_read(index));

    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint images = 0;
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *link = g_uri_escape_string(name, NULL, FALSE);

        if (g_str_has_suffix(name, ".png")) {
            ps_assert_contains(ps_test_read(index), link);
            images++;
        }
    }
    g_assert_cmpuint(images, ==, 3);

    /* A second run replaces our own files, and leaves someone else's page alone. */
    ps_test_write("charts/index.html", "Mine", -1);
    ps_assert_contains(ps_test_keep(ps_gallery_write(log, NULL, folder, NULL, NULL)),
                       "index 2.html");
    g_assert_cmpstr(ps_test_read(index), ==, "Mine");
    g_assert_cmpuint(ps_test_count_files("charts"), ==, 5);

    g_assert_null(ps_gallery_write(log, NULL, index, NULL, &error));
    ps_assert_contains(error->message, "index.html: the folder cannot be created");
}

static void test_translated_names(void)
{
    ps_test_write("de.csv",
                  "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\PC\\Arbeitsspeicher\\Verfügbare MB\"\n"
                  "\"03/03/2025 10:00:00.000\",\"9000\"\n\"03/03/2025 10:01:00.000\",\"9001\"\n",
                  -1);

    PsTestRun run = ps_test_run_cli("analyze", "de.csv", "--thresholds", "quick-system-overview",
                                    "--html", "-", NULL);
    ps_assert_contains(
        run.out,
        "\\Memory\\Available MBytes is called \\Arbeitsspeicher\\Verfügbare MB in this log.");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/report/hostile-names", test_hostile_names);
    g_test_add_func("/report/html", test_html);
    g_test_add_func("/report/threads-do-not-matter", test_threads_do_not_matter);
    g_test_add_func("/report/cancel", test_cancel);
    g_test_add_func("/report/json", test_json);
    g_test_add_func("/report/unnamed-computer", test_unnamed_computer);
    g_test_add_func("/report/xml", test_xml);
    g_test_add_func("/report/alert-rows", test_alert_rows);
    g_test_add_func("/report/instances-that-matter", test_instances_that_matter);
    g_test_add_func("/report/evidence", test_evidence);
    g_test_add_func("/report/nothing-to-judge", test_nothing_to_judge);
    g_test_add_func("/report/all-counters-as-xml", test_all_counters_as_xml);
    g_test_add_func("/report/own-rules-are-anonymised", test_own_rules_are_anonymised);
    g_test_add_func("/report/batch-index", test_batch_index);
    g_test_add_func("/report/gallery", test_gallery);
    g_test_add_func("/report/translated-names", test_translated_names);
    return g_test_run();
}
