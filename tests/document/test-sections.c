/* The sections that a report becomes, on logs whose results follow from arithmetic. */
#include "analysis/rig.h"
#include "chart/drawing/plot.h"
#include "document/charts.h"
#include "document/sample-document.h"
#include "document/sections/build.h"
#include "document/stored/document-record.h"
#include "readers/evidence-fixture.h"
#include "report/synthetic-report.h"
#include "support/cpu-log.h"
#include "support/json.h"

#define SLOW_DISK                                                                                  \
    "\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0.005x30 0.2x10 0.005x30\n"                           \
    "\\LogicalDisk(D:)\\Disk Transfers/sec = 10x30 1010x10 10x30\n"

/* Critical when \A\B passes 10. */
#define RULE                                                                                       \
    "<ANALYSIS NAME='Rule' CATEGORY='Things' ENABLED='True' ID='1'>"                               \
    "<DATASOURCE TYPE='CounterLog' COLLECTIONVARNAME='B' EXPRESSIONPATH='\\A\\B'/>"                \
    "<THRESHOLD NAME='High' CONDITION='Critical' PRIORITY='100'>"                                  \
    "<CODE>StaticThreshold -CollectionOfCounterInstances $B -Operator 'gt' -Threshold 10</CODE>"   \
    "</THRESHOLD></ANALYSIS>"

static PsReport *analyse(const char *lines, const char *thresholds)
{
    PsReport *report = ps_test_report_new(ps_rig_log(60, lines), thresholds, 0);

    g_test_queue_destroy((GDestroyNotify)ps_report_unref, report);
    return report;
}

static PsDocument *build(const PsReport *report)
{
    PsDocument *document = ps_document_build(report, NULL, NULL);

    g_test_queue_destroy((GDestroyNotify)ps_document_unref, document);
    return document;
}

static PsChart *resolve(const PsReport *report, const PsDocument *document, const PsChartSpec *spec)
{
    g_autoptr(PsChartSource) source =
        ps_document_open_charts(document, report->log, report->baseline);
    PsChart *chart = ps_chart_source_resolve(source, spec);

    g_test_queue_destroy((GDestroyNotify)ps_chart_unref, chart);
    return chart;
}

static const PsSection *get_first_finding(const PsDocument *document)
{
    const GPtrArray *findings = ps_document_find(document, PS_FINDINGS_ID)->children;

    g_assert_cmpuint(findings->len, >, 0);
    return findings->pdata[0];
}

/* Returns how many lines there are. */
static guint assert_charts_resolve(const PsReport *report, const PsDocument *document,
                                   const GPtrArray *sections)
{
    guint lines = 0;

    for (guint i = 0; i < sections->len; i++) {
        const PsSection *section = sections->pdata[i];

        g_assert_true(ps_document_find(document, section->id) == section);
        for (guint j = 0; j < section->blocks->len; j++) {
            const PsChartSpec *spec = ((const PsBlock *)section->blocks->pdata[j])->chart;

            if (spec)
                g_assert_cmpuint(resolve(report, document, spec)->lines->len, ==, spec->lines->len);
            lines += spec ? spec->lines->len : 0;
        }
        lines += assert_charts_resolve(report, document, section->children);
    }
    return lines;
}

static void test_finding(void)
{
    const PsReport *report =
        analyse(SLOW_DISK "\\LogicalDisk(D:)\\% Idle Time = 90x30 0x10 90x30\n"
                          "\\Process(steady)\\IO Data Operations/sec = 50x70\n"
                          "\\Process(backup)\\IO Data Operations/sec = 0x30 1000x10 0x30",
                "system-overview");
    const PsDocument *document = build(report);
    const PsSection *finding = get_first_finding(document);

    g_assert_cmpstr(finding->computer, ==, "HOST");
    g_assert_cmpstr(finding->finding->resource, ==, "disk");
    g_assert_cmpstr(finding->finding->suspects[0], ==, "backup");
    g_assert_cmpint(finding->range.begin, ==, PS_RIG_START + 30 * PS_MINUTE);
    ps_assert_contains(finding->finding->reason, "backup");
    ps_assert_contains(finding->subtitle, "Mon 2025-03-03 00:30");
    g_assert_cmpint(ps_test_section_find(finding, PS_BLOCK_CHART)->chart->episode.begin, ==,
                    finding->range.begin);

    /* The rules calculate the busy time, which the log does not have. */
    g_assert_nonnull(document->derived);
    g_assert_cmpuint(assert_charts_resolve(report, document, document->sections), >=, 4);
}

static void test_chain(void)
{
    const PsReport *report = analyse(SLOW_DISK, "system-overview");
    PsFinding *finding = report->narrative->findings->pdata[0];
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    GPtrArray *own = finding->chain;
    PsLink effect = *(PsLink *)own->pdata[0];

    effect.title = (char *)"Requests queued";
    effect.computer = (char *)"WEB01";
    effect.parent = 0;
    g_ptr_array_add(chain, own->pdata[0]);
    g_ptr_array_add(chain, &effect);
    finding->chain = chain;

    const PsDocument *document = build(report);
    const PsSection *section = get_first_finding(document);
    const PsChartSpec *lanes = ps_test_section_find(section, PS_BLOCK_CHART)->chart;
    const char *json = ps_test_report_write(report, PS_REPORT_JSON);
    finding->chain = own;

    ps_assert_contains(ps_test_section_text(section), "Requests queued|WEB01 · Mon 00:30|");
    g_assert_nonnull(ps_test_section_find(document->sections->pdata[0], PS_BLOCK_CHAIN));
    g_assert_cmpint(lanes->layout, ==, PS_LAYOUT_LANES);
    g_assert_cmpuint(g_array_index(lanes->lines, PsLineSpec, 1).axis, ==, 1);
    g_assert_cmpstr(ps_test_json_text(json, "findings.0.chain.1.computer"), ==, "WEB01");
    g_assert_cmpstr(ps_test_json_text(json, "findings.0.chain.1.begin"), ==,
                    "2025-03-03T00:30:00.000");
}

/* Whatever the findings make of critical alerts, no other section is graded worse. */
static void test_one_verdict(void)
{
    const PsReport *report = analyse("\\A\\B = 1x30 99x10 1x30", ps_rig_write("a.xml", NULL, RULE));
    PsFinding *finding = report->narrative->findings->pdata[0];

    g_assert_cmpint(ps_document_find(build(report), "analysis:Rule:HOST")->grade, ==,
                    PS_GRADE_CRITICAL);
    finding->severity = PS_CONDITION_WARNING;

    const PsDocument *document = build(report);
    g_assert_cmpint(document->grade, ==, PS_GRADE_WARNING);
    g_assert_cmpint(ps_document_find(document, "analysis:Rule:HOST")->grade, ==, PS_GRADE_WARNING);
    g_assert_cmpint(ps_document_find(document, "category:Things")->grade, ==, PS_GRADE_WARNING);
}

static void test_skipped_is_unknown(void)
{
    PsReport *report = analyse("\\A\\B = 1x70", ps_rig_write("a.xml", NULL, RULE));

    report->narrative->health = PS_HEALTH_GOOD;
    g_assert_cmpint(build(report)->grade, ==, PS_GRADE_OK);
    ps_report_add_skipped(report, "sql.blg", "It is damaged.");

    const PsDocument *document = build(report);
    const char *json = ps_test_report_write(report, PS_REPORT_JSON);
    g_autoptr(PsReportSummary) summary = ps_report_summarise(report);
    g_assert_cmpint(document->grade, ==, PS_GRADE_UNKNOWN);
    ps_assert_contains(ps_test_section_text(document->sections->pdata[0]), "sql.blg");
    g_assert_cmpint(summary->status, ==, PS_STATUS_NO_DATA);
    g_assert_cmpstr(summary->headline, ==, document->headline);
    g_assert_cmpstr(ps_test_json_text(json, "health"), ==, "unknown");
    g_assert_cmpstr(ps_test_json_text(json, "skipped.0.file"), ==, "sql.blg");
}

/* One sample in ten has reads, and those take 40 ms. */
static void test_latency_per_operation(void)
{
    const PsReport *report = analyse("\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0x9 0.04 0x9 0.04\n"
                                     "\\LogicalDisk(D:)\\Disk Reads/sec = 0x9 5 0x9 5",
                                     "quick-system-overview");

    g_assert_true(g_regex_match_simple("\"avg_per_operation\": ?0.04\\b",
                                       ps_test_report_write(report, PS_REPORT_JSON), 0, 0));
    g_assert_true(g_regex_match_simple(">D:</td><td[^>]*>0 ms</td><td[^>]*>40 ms<",
                                       ps_test_report_write(report, PS_REPORT_HTML), 0, 0));
}

static void test_no_hourly_trend_of_minutes(void)
{
    const char *rules = ps_rig_write("a.xml", NULL, RULE);
    const char *id = "analysis:Rule:HOST";

    /* Both rise by 1 in all: the long one, a straight line, within an hour. */
    ps_assert_lacks(
        ps_test_section_text(ps_document_find(build(analyse("\\A\\B = 1x5 2x5", rules)), id)),
        "|+");
    ps_assert_contains(ps_test_section_text(ps_document_find(
                           build(analyse("@ 0 1800 3600\n\\A\\B = 1 1.5 2", rules)), id)),
                       "|+1|");
}

static void test_baseline_has_one_average(void)
{
    PsReport *report = analyse("\\A\\B = 9x10", ps_rig_write("a.xml", NULL, RULE));

    report->baseline = ps_log_ref(ps_rig_log(60, "@ 7200 7260 7320 9000\n\\A\\B = 1 1 1 5"));
    report->changes = ps_changes_new_for_baseline(report->log, report->baseline, NULL, NULL);

    const PsDocument *document = build(report);
    const PsSection *section = ps_document_find(document, "baseline");
    PsChart *chart =
        resolve(report, document, ps_test_section_find(section, PS_BLOCK_CHART)->chart);
    g_autoptr(PsPlot) plot = ps_plot_new(chart, chart->range, 100, NULL, NULL);

    ps_assert_contains(ps_test_section_text(section), "\\A\\B|2|9|");
    g_assert_cmpfloat(plot->traces[0].avg, ==, 9);
    g_assert_cmpfloat(plot->traces[1].avg, ==, 2);
}

/* The baseline is from the day before, and starts an hour earlier. */
static void test_baseline_by_the_clock(void)
{
    PsReport *report =
        analyse("@ 90000 93600 97200\n\\A\\B = 9 9 9", ps_rig_write("a.xml", NULL, RULE));

    report->baseline = ps_log_ref(ps_rig_log(3600, "\\A\\B = 1 1 1 1"));
    report->changes = ps_changes_new_for_baseline(report->log, report->baseline, NULL, NULL);

    const PsChartSpec *chart =
        ps_test_section_find(ps_document_find(build(report), "baseline"), PS_BLOCK_CHART)->chart;
    g_assert_false(chart->is_elapsed);
    g_assert_cmpint(g_array_index(chart->lines, PsLineSpec, 1).shift, ==, PS_DAY);
    g_assert_cmpint(chart->range.begin, ==, PS_RIG_START + PS_DAY);
}

static void test_change_in_a_window(void)
{
    PsLog *log = ps_rig_log(60, "\\A(x)\\B = 1x40 9x20");
    PsRange window = {PS_RIG_START + 40 * PS_MINUTE, PS_RIG_START + 59 * PS_MINUTE};
    g_autoptr(PsChanges) changes = ps_changes_new_for_window(log, window, NULL, NULL);
    g_autoptr(PsChartSpec) chart =
        ps_chart_spec_new_for_change(changes, &g_array_index(changes->changes, PsChange, 0));

    g_assert_cmpuint(chart->lines->len, ==, 1);
    g_assert_false(chart->is_elapsed);
    g_assert_cmpint(chart->episode.begin, ==, window.begin);
    g_assert_cmpint(chart->range.begin, <, window.begin);
}

/* A retry each other minute for 4,000 minutes, and one crash among them. */
static void test_many_markers(void)
{
    PsReport *report =
        analyse("\\A\\B = 1x4000\n\\\\OTHER\\A\\B = 1x4000", ps_rig_write("a.xml", NULL, RULE));
    g_autoptr(GString) xml = g_string_new(NULL);
    guint criticals = 0;

    for (int minute = 0; minute < 4000; minute += 2) {
        g_autofree char *time = ps_time_format(PS_RIG_START + minute * PS_MINUTE, PS_TIME_ISO);
        gboolean is_crash = minute == 1006;

        g_string_append_printf(
            xml,
            "<Event><System><Provider Name='%s'/><EventID>%d</EventID><Level>2</Level><TimeCreated "
            "SystemTime='%sZ'/><Computer>HOST</Computer></System></Event>\n",
            is_crash ? "EventLog" : "disk", is_crash ? 6008 : 153, time);
    }
    report->evidence = ps_evidence_ref(ps_test_read_evidence_text(xml->str, NULL));

    const PsDocument *document = build(report);
    const PsSection *own = ps_document_find(document, "analysis:Rule:HOST");
    const PsSection *other = ps_document_find(document, "analysis:Rule:OTHER");
    const PsChart *chart =
        resolve(report, document, ps_test_section_find(own, PS_BLOCK_CHART)->chart);
    for (guint i = 0; i < chart->markers->len; i++)
        criticals += g_array_index(chart->markers, PsChartMarker, i).tone == PS_TONE_CRITICAL;
    g_assert_cmpuint(chart->markers->len, ==, 400);
    g_assert_cmpuint(criticals, ==, 1);
    chart = resolve(report, document, ps_test_section_find(other, PS_BLOCK_CHART)->chart);
    g_assert_cmpuint(chart->markers->len, ==, 0);
}

/* Of 2,500 machines, 100 pass the limit in their first minute and the last one in its second. */
static void test_fleet(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 2500; i++)
        g_string_append_printf(lines, "\\\\M%04d\\A\\B = %d %d 1\n", i, i < 100 ? 99 : 1,
                               i == 2499 ? 99 : 1);

    const PsDocument *document = build(analyse(lines->str, ps_rig_write("a.xml", NULL, RULE)));
    const char *grid = ps_test_section_text(ps_document_find(document, "machines"));

    ps_assert_contains(grid,
                       "M0000|600|\nM0001 and 98 more|600|\nM2499|060|\nM0100 and 2,398 more|000|");
    g_assert_cmpuint(ps_document_find(document, "category:Things")->children->len, ==, 2000);
    g_assert_nonnull(ps_document_find(document, "analysis:Rule:M2499"));
    ps_assert_contains(ps_test_section_text(ps_document_find(document, "analyses")), "500 more");
}

/* Of 20,000 MB, 100 go each hour, so none are left after 200 hours. */
static void test_forecast_reaches_its_limit(void)
{
    g_autoptr(GString) lines = g_string_new("\\LogicalDisk(F:)\\Free Megabytes =");

    for (int hour = 0; hour < 96; hour++)
        g_string_append_printf(lines, " %d", 20000 - 100 * hour);

    g_autoptr(PsReport) report =
        ps_test_report_new(ps_rig_log(3600, lines->str), "system-overview", 0);
    g_autoptr(JsonNode) stored = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(stored, ps_document_to_json(build(report)));

    g_autoptr(PsDocument) document = ps_document_from_json(stored, NULL);
    const PsChartSpec *chart =
        ps_test_section_find(ps_document_find(document, "forecasts"), PS_BLOCK_CHART)->chart;
    const PsChartProjection *line = chart->projection;
    g_assert_cmpfloat_with_epsilon((double)(line->reached_at - PS_RIG_START) / PS_HOUR, 200, 1);
    g_assert_cmpfloat_with_epsilon(
        line->level, 20000 - 100 * (double)(line->from - PS_RIG_START) / PS_HOUR, 100);
    g_assert_cmpfloat(line->limit, ==, 0);
    g_assert_cmpint(chart->range.end, >, line->reached_at);
}

static void test_no_sample_period_without_a_counter_log(void)
{
    const PsDocument *document = build(analyse("\\A\\B = 1 2 3", "system-overview"));
    g_autoptr(PsReport) logged = ps_test_report_new(
        ps_rig_read(ps_test_write_cpu_log("a.csv", "WEB1", 5)), "system-overview", 0);

    ps_assert_lacks(ps_test_section_text(ps_document_find(document, "parameters")),
                    "Sample period");
    ps_assert_contains(ps_test_section_text(ps_document_find(build(logged), "parameters")),
                       "Sample period");
}

/* The evidence is too long for page one, and its first sentence has full stops within it. */
static void test_reason_is_whole_sentences(void)
{
    PsReport *report = analyse(SLOW_DISK, "system-overview");
    PsFinding *finding = report->narrative->findings->pdata[0];
    const char *first = "clr.dll!Main (45.1 %) raised Avg. Disk Queue Length.";
    g_autofree char *rest = g_strnfill(170, 'x');

    g_free(finding->evidence);
    finding->evidence = g_strdup_printf("%s w3wp!Run and Avg. Disk %s.", first, rest);

    const char *reason = get_first_finding(build(report))->finding->reason;
    g_assert_true(g_str_has_prefix(reason, first));
    ps_assert_lacks(reason, "w3wp");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/sections/finding", test_finding);
    g_test_add_func("/sections/chain", test_chain);
    g_test_add_func("/sections/one-verdict", test_one_verdict);
    g_test_add_func("/sections/skipped-is-unknown", test_skipped_is_unknown);
    g_test_add_func("/sections/latency-per-operation", test_latency_per_operation);
    g_test_add_func("/sections/no-hourly-trend-of-minutes", test_no_hourly_trend_of_minutes);
    g_test_add_func("/sections/baseline-has-one-average", test_baseline_has_one_average);
    g_test_add_func("/sections/baseline-by-the-clock", test_baseline_by_the_clock);
    g_test_add_func("/sections/change-in-a-window", test_change_in_a_window);
    g_test_add_func("/sections/many-markers", test_many_markers);
    g_test_add_func("/sections/fleet", test_fleet);
    g_test_add_func("/sections/forecast-reaches-its-limit", test_forecast_reaches_its_limit);
    g_test_add_func("/sections/no-sample-period-without-a-counter-log",
                    test_no_sample_period_without_a_counter_log);
    g_test_add_func("/sections/reason-is-whole-sentences", test_reason_is_whole_sentences);
    return g_test_run();
}
