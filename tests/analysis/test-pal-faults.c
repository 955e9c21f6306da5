/* The right behaviour for each fault of PAL's engine, numbered as in docs/coming-from-pal.md.
 * B25 to B29 are mistakes in PAL's threshold files, which run as they are written. */
#include "analysis/rig.h"
#include "support/json.h"

#include <math.h>

#define X PS_SOURCE("X", "\\A(*)\\B")
#define ABOVE_50 X PS_WARNING("StaticThreshold $X gt 50")

static const char *alerts(double period, const char *lines, double interval, const char *children)
{
    return ps_rig_alerts(ps_rig_analyse(ps_rig_log(period, lines), interval, children));
}

static PsStatistics statistics(double period, const char *lines)
{
    return ps_outcome_series_measure(
        ps_rig_series(ps_rig_analyse(ps_rig_log(period, lines), 0, X), 0));
}

static void test_last_slice_counts(void)
{
    g_assert_cmpstr(alerts(10, "\\A(a)\\B = 1x12 999", 30, ABOVE_50), ==, "a:4W");
}

static void test_values_keep_their_times(void)
{
    g_assert_cmpstr(alerts(10, "\\A(a)\\B = -x6 99x6", 30, ABOVE_50), ==, "a:2W a:3W");
}

static void test_no_data_raises_nothing(void)
{
    const char *lines = "\\A(a)\\B = 100x6 -x6\n\\A(empty)\\B = -x12";

    g_assert_cmpstr(alerts(10, lines, 30, X PS_WARNING("StaticThreshold $X lt 0.5")), ==, "");
    g_assert_cmpstr(alerts(10, lines, 30,
                           X PS_WARNING("foreach ($t in 0..3) { if ($X[0].QuantizedMin[$t] -lt "
                                        "0.5) { CreateAlert $t $X[0] } }")),
                    ==, "");
    g_assert_cmpfloat(statistics(10, lines).trend_per_hour, ==, 0);
}

static void test_samples_are_numbers(void)
{
    g_assert_cmpstr(
        alerts(
            10, "\\A(small)\\B = 8192\n\\A(large)\\B = 131072\n\\A(tiny)\\B = 1e-005", 10,
            X PS_WARNING("foreach ($i in $X) { if ($i.Value[0] -gt 65536) { CreateAlert 0 $i } }")
                PS_CRITICAL("if ($X[2].Value[0] -ge 1) { CreateAlert 0 $X[2] }")),
        ==, "large:0W");
}

static void test_slices_follow_the_clock(void)
{
    g_assert_cmpstr(
        alerts(0, "@ 0 10 3600 3610 3620 3630\n\\A(a)\\B = 1 1 99 99 99 99", 30, ABOVE_50), ==,
        "a:120W a:121W");
    g_assert_cmpstr(alerts(10, "\\A(a)\\B = 0 1 2 3", 4,
                           X PS_WARNING("StaticThreshold $X gt 359.9 $true")
                               PS_CRITICAL("StaticThreshold $X gt 360.1 $true")),
                    ==, "a:2W a:5W a:7W");
}

static void test_new_year(void)
{
    const char *path =
        ps_test_write("log.csv",
                      "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\H\\A(a)\\B\"\n"
                      "\"12/31/2024 23:59:40.000\",\"1\"\n\"12/31/2024 23:59:50.000\",\"1\"\n"
                      "\"01/01/2025 00:00:00.000\",\"99\"\n\"01/01/2025 00:00:20.000\",\"99\"\n",
                      -1);

    g_assert_cmpstr(ps_rig_alerts(ps_rig_analyse(ps_rig_read(path), 20, ABOVE_50)), ==,
                    "a:1W a:2W");
}

static void test_auto_on_a_short_log(void)
{
    g_assert_cmpstr(alerts(2, "\\A(a)\\B = 1x6 99", 0, ABOVE_50), ==, "a:6W");
}

static void test_small_trend(void)
{
    g_assert_cmpfloat_with_epsilon(
        statistics(100, "\\A(a)\\B = 0 0.001 0.002 0.003").trend_per_hour, 0.036, 1e-12);
}

static void test_standard_deviation(void)
{
    g_assert_cmpfloat(statistics(10, "\\A(a)\\B = 2040000001x242").stddev, ==, 0);
    g_assert_cmpfloat_with_epsilon(
        statistics(10, "\\A(a)\\B = 0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -10 -11 -12").stddev,
        sqrt(182.0 / 12), 1e-12);
}

static void test_no_rounding(void)
{
    g_assert_cmpstr(alerts(10, "\\A(a)\\B = 0.025 0.0254", 10,
                           PS_SOURCE_WITH("X", "\\A(*)\\B", "DATATYPE='round3'")
                               PS_WARNING("StaticThreshold $X gt 0.025")),
                    ==, "a:1W");
}

static void test_low_outliers(void)
{
    PsStatistics all = statistics(10, "\\A(a)\\B = 0 100x12");

    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat(all.without_outliers[i], ==, 100);

    /* Code sees the same. Of 20 values, the ranks are 10, 19 and 20, and the mean is 92. */
    g_assert_cmpstr(
        alerts(
            10, "\\A(a)\\B = 0x2 100x16 110 130", 600,
            X PS_WARNING("foreach ($a in $X) { if ($a.Avg -eq 92 -and $a.P50 -eq 100 -and $a.P95 "
                         "-eq 110 -and "
                         "$a.P99 -eq 130 -and $a.PercentileEightyth -eq 100 -and $a.Max -eq 130) "
                         "{ StaticThreshold $X gt 50 } }")),
        ==, "a:0W");
}

static void test_error_stays_in_its_block(void)
{
    PsThresholdSet *set =
        ps_rig_load(ps_rig_write("rules.xml", NULL,
                                 PS_ANALYSIS("Broken", X PS_CRITICAL("\n\n$Nothing + 1")
                                                           PS_WARNING("StaticThreshold $X gt 50"))
                                     PS_ANALYSIS("Sound", ABOVE_50)));
    const PsEvaluation *evaluation = ps_rig_run(ps_rig_log(10, "\\A(a)\\B = 99"), set, 0, NULL);
    const PsOutcome *broken = ps_rig_find(evaluation, "Broken", NULL);

    g_assert_cmpint(broken->status, ==, PS_STATUS_ERROR);
    ps_assert_contains(broken->reason, "rules.xml:3: ");
    ps_assert_contains(broken->reason, "$Nothing");
    g_assert_cmpuint(broken->warnings, ==, 1);
    g_assert_cmpint(ps_rig_find(evaluation, "Sound", NULL)->status, ==, PS_STATUS_WARNING);
}

static void test_default_of_options(void)
{
    PsThresholdSet *set = ps_rig_load(
        ps_rig_write("rules.xml", NULL,
                     "<QUESTION QUESTIONVARNAME='Q' DATATYPE='options' DEFAULTVALUE='b' "
                     "OPTIONS='a,b'/>" PS_ANALYSIS(
                         "A", X PS_WARNING("if ($Q -eq 'b') { StaticThreshold $X gt 50 }"))));

    g_assert_cmpuint(ps_rig_run(ps_rig_log(10, "\\A(a)\\B = 99"), set, 0, NULL)->warnings, ==, 1);
}

static const char *write_five_rows(void)
{
    ps_rig_write("rules.xml", NULL, PS_ANALYSIS("A", ABOVE_50));
    return ps_test_write(
        "log.csv",
        "\"(PDH-CSV 4.0) (UTC)(0)\",\"A remark\",\"\\\\H\\A(a)\\B\",\"\\\\H\\C\\D\"\n"
        "\"03/20/2025 10:00:00.000\",\" \",\"99\",\"1\"\n\"03/20/2025 10:00:30.000\",\" "
        "\",\"1\",\"1\"\n"
        "\"03/20/2025 10:01:00.000\",\" \",\"2\",\"1\"\n\"03/20/2025 10:01:30.000\",\" "
        "\",\"3\",\"1\"\n"
        "\"03/20/2025 10:02:00.000\",\" \",\"99\",\"1\"\n",
        -1);
}

static void test_both_interval_parameters(void)
{
    static const char *const names[] = {"-Interval", "-AnalysisInterval"};
    const char *log = write_five_rows();

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        PsTestRun run = ps_test_run_cli(
            "-Log", log, "-ThresholdFile", "rules.xml", names[i], "60", "-IsOutputHtml", "$False",
            "-IsOutputXml", "$True", "-OutputDir", ".", "-XmlOutputFileName", "report.xml", NULL);

        g_assert_cmpint(run.status, ==, 0);
        ps_assert_contains(ps_test_read(ps_test_path("report.xml")), "QUANTIZEDMAX=\"99,3,99\"");
    }
}

static void test_no_twins(void)
{
    g_assert_cmpstr(
        alerts(10, "\\A(a)\\B = 0.03\n\\A(b)\\B = 0.01", 10,
               X PS_WARNING("for ($i = 0; $i -lt $X.Count; $i++) { if ($X[$i].QuantizedAvg[0] -gt "
                            "0.02) { CreateAlert 0 $X[$i] } }")),
        ==, "a:0W");
}

static void test_names_belong_to_their_analysis(void)
{
    PsThresholdSet *set = ps_rig_load(ps_rig_write(
        "rules.xml", NULL,
        PS_ANALYSIS("First", ABOVE_50) PS_ANALYSIS(
            "Same name", PS_SOURCE("X", "\\C\\D") PS_WARNING("StaticThreshold $X gt 50"))
            PS_ANALYSIS("Same path", PS_SOURCE_WITH("Y", "\\A(*)\\B", "DATATYPE='round3'")
                                         PS_WARNING("StaticThreshold $Y gt 0.3"))));
    const PsEvaluation *evaluation =
        ps_rig_run(ps_rig_log(10, "\\A(a)\\B = 0.4\n\\C\\D = 99"), set, 0, NULL);

    g_assert_cmpstr(ps_rig_alerts(evaluation->outcomes->pdata[0]), ==, "");
    g_assert_cmpstr(ps_rig_alerts(evaluation->outcomes->pdata[1]), ==, "HOST:0W");
    g_assert_cmpstr(ps_rig_alerts(evaluation->outcomes->pdata[2]), ==, "a:0W");
}

static void test_longest_name_wins(void)
{
    g_assert_cmpstr(alerts(10, "\\A(short)\\B = 99\n\\C(long)\\D = 99", 10,
                           PS_SOURCE("Foo", "\\A(*)\\B") PS_SOURCE("Foo#Bar/%+x", "\\C(*)\\D")
                               PS_WARNING("StaticThreshold $Foo#Bar/%+x gt 50")),
                    ==, "long:0W");
}

static void test_alerts_without_a_chart(void)
{
    const PsOutcome *outcome = ps_rig_analyse(ps_rig_log(10, "\\A(a)\\B = 1 99"), 10, ABOVE_50);

    g_assert_cmpuint(outcome->analysis->charts->len, ==, 0);
    g_assert_cmpstr(ps_rig_alerts(outcome), ==, "a:1W");
}

static void test_processor_count(void)
{
    g_assert_cmpstr(
        alerts(10,
               "\\A(a)\\B = 8 9\n\\Processor(0)\\T = 1 1\n\\Processor(1)\\T = 1 "
               "1\n\\Processor(2)\\T = 1 1\n\\Processor(3)\\T = 1 1\n\\Processor(_Total)\\T = 1 1",
               10,
               X PS_SOURCE("P", "\\Processor(*)\\T")
                   PS_WARNING("StaticThreshold $X gt (($P.Count - 1) * 2)")),
        ==, "a:1W");
}

static void test_not_equal(void)
{
    g_assert_cmpstr(
        alerts(10, "\\A(a)\\B = 0 1 - 2", 10, X PS_WARNING("StaticThreshold $X 'ne' 1")), ==,
        "a:0W a:3W");
}

static void test_range_of_a_csv(void)
{
    PsTestRun run =
        ps_test_run_cli("analyze", write_five_rows(), "--thresholds", "rules.xml", "--begin",
                        "2025-03-20T10:00:30", "--end", "2025-03-20T10:01:30", "--json", "-", NULL);

    g_assert_cmpfloat(ps_test_json_number(run.out, "analyses.0.series.0.samples"), ==, 3);
    g_assert_cmpstr(ps_test_json_text(run.out, "analyses.0.status"), ==, "ok");
}

static void test_all_counters(void)
{
    PsLog *log = ps_rig_log(
        10, "\\A(a)\\B = 1\n\\A(b)\\B = 1\n\\C\\D = 2\n\\C\\Empty = -\n\\\\OTHER\\E\\F = 3");
    PsThresholdSet *set =
        ps_rig_load(ps_rig_write("rules.xml", NULL, PS_ANALYSIS("A", PS_SOURCE("X", "\\A(a)\\B"))));
    g_autoptr(PsEvaluation) evaluation =
        ps_evaluation_run(log, set, &(PsEvaluationOptions){.all_counters = TRUE}, NULL, NULL);
    const PsOutcome *rest = ps_rig_find(evaluation, "\\A(*)\\B", NULL);

    g_assert_cmpuint(evaluation->outcomes->len, ==, 2 + 3);
    g_assert_true(rest->analysis->from_all_counters && rest->series->len == 1 &&
                  rest->charts->len == 1);
    g_assert_cmpstr(ps_rig_series(rest, 0)->label, ==, "b");
    g_assert_cmpfloat(ps_rig_series(ps_rig_find(evaluation, "\\C\\D", "HOST"), 0)->statistics.avg,
                      ==, 2);
    g_assert_nonnull(ps_rig_find(evaluation, "\\E\\F", "OTHER"));
}

static void test_single_analysis(void)
{
    PsThresholdSet *set =
        ps_rig_load(ps_rig_write("rules.xml", NULL, PS_ANALYSIS("Only", ABOVE_50)));

    g_assert_cmpuint(ps_rig_run(ps_rig_log(10, "\\A(a)\\B = 99 99"), set, 10, NULL)->warnings, ==,
                     2);
}

static void test_inheritance_cycle(void)
{
    ps_rig_write(
        "b.xml", NULL,
        "<INHERITANCE FILEPATH='a.xml'/><INHERITANCE FILEPATH='b.xml'/>" PS_ANALYSIS("B", X));
    g_assert_cmpuint(
        ps_rig_load(
            ps_rig_write("a.xml", NULL, "<INHERITANCE FILEPATH='b.xml'/>" PS_ANALYSIS("A", X)))
            ->analyses->len,
        ==, 2);
}

static void test_columns_after_a_remark(void)
{
    g_assert_cmpstr(ps_rig_alerts(ps_rig_analyse(ps_rig_read(write_five_rows()), 60, ABOVE_50)), ==,
                    "a:0W a:2W");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/pal-faults/B1", test_last_slice_counts);
    g_test_add_func("/pal-faults/B2", test_values_keep_their_times);
    g_test_add_func("/pal-faults/B3", test_no_data_raises_nothing);
    g_test_add_func("/pal-faults/B4", test_samples_are_numbers);
    g_test_add_func("/pal-faults/B5", test_slices_follow_the_clock);
    g_test_add_func("/pal-faults/B6", test_new_year);
    g_test_add_func("/pal-faults/B7", test_auto_on_a_short_log);
    g_test_add_func("/pal-faults/B8", test_small_trend);
    g_test_add_func("/pal-faults/B9", test_standard_deviation);
    g_test_add_func("/pal-faults/B10", test_no_rounding);
    g_test_add_func("/pal-faults/B11", test_low_outliers);
    g_test_add_func("/pal-faults/B12", test_error_stays_in_its_block);
    g_test_add_func("/pal-faults/B13", test_default_of_options);
    g_test_add_func("/pal-faults/B15", test_no_twins);
    g_test_add_func("/pal-faults/B16", test_names_belong_to_their_analysis);
    g_test_add_func("/pal-faults/B17", test_longest_name_wins);
    g_test_add_func("/pal-faults/B18", test_alerts_without_a_chart);
    g_test_add_func("/pal-faults/B19", test_processor_count);
    g_test_add_func("/pal-faults/B20", test_not_equal);
    g_test_add_func("/pal-faults/B22", test_all_counters);
    g_test_add_func("/pal-faults/B23", test_single_analysis);
    g_test_add_func("/pal-faults/B24", test_inheritance_cycle);
    g_test_add_func("/pal-faults/B30", test_columns_after_a_remark);
    g_test_add_func("/pal-faults/B21", test_range_of_a_csv);
    g_test_add_func("/pal-faults/B14", test_both_interval_parameters);
    return g_test_run();
}
