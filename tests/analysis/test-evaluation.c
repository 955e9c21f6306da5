/* What rules find: alerts, breaches, generated series, charts and failures. */
#include "analysis/rig.h"
#include "synth/collector.h"

#include <math.h>

#define X PS_SOURCE("X", "\\A(*)\\B")
#define Y PS_SOURCE("Y", "\\A(*)\\C")
#define OPTIONAL PS_SOURCE_WITH("None", "\\Absent(*)\\C", "OPTIONAL='True'")

static const PsOutcome *analyse(const char *lines, double interval, const char *children)
{
    return ps_rig_analyse(ps_rig_log(10, lines), interval, children);
}

static const char *alerts(const char *lines, double interval, const char *children)
{
    return ps_rig_alerts(analyse(lines, interval, children));
}

static const PsBreachRun *get_run(const PsOutcome *outcome, guint index)
{
    return &g_array_index(((const PsBreach *)outcome->breaches->pdata[0])->runs, PsBreachRun,
                          index);
}

static const PsOutcomeSeries *last_series(const PsOutcome *outcome)
{
    return ps_rig_series(outcome, outcome->series->len - 1);
}

static void test_priority(void)
{
    const PsOutcome *outcome =
        analyse("\\A(a)\\B = 1 1 60 60 60 95", 20,
                X PS_CRITICAL("StaticThreshold $X gt 90") PS_WARNING("StaticThreshold $X gt 50"));
    g_autoptr(GArray) list = ps_outcome_series_list_alerts(ps_rig_series(outcome, 0));
    const PsAlert *alert = &g_array_index(list, PsAlert, 1);

    g_assert_cmpstr(ps_rig_alerts(outcome), ==, "a:1W a:2C");
    g_assert_true(outcome->status == PS_STATUS_CRITICAL && outcome->warnings == 1 &&
                  outcome->criticals == 1);
    g_assert_cmpfloat(alert->statistics.avg, ==, 77.5);
    g_assert_cmpstr(alert->broken.by_figure[PS_FIGURE_AVG]->name, ==, "w");
    g_assert_cmpstr(alert->broken.by_figure[PS_FIGURE_MAX]->name, ==, "c");
    g_assert_null(alert->broken.by_figure[PS_FIGURE_TREND]);
    g_assert_null(ps_rig_series(outcome, 0)->overall.by_figure[PS_FIGURE_MIN]);
    g_assert_cmpstr(ps_rig_series(outcome, 0)->overall.worst->name, ==, "c");

    /* The later threshold wins a tie, whatever its condition. */
    g_assert_cmpstr(
        alerts(
            "\\A(a)\\B = 99", 10,
            X PS_CRITICAL("StaticThreshold $X gt 1") "<THRESHOLD CONDITION='Note' "
                                                     "PRIORITY='100'>" PS_CODE(
                                                         "StaticThreshold $X gt 1") "</THRESHOLD>"),
        ==, "a:0I");
}

static void test_operators(void)
{
    const char *lines = "\\A(a)\\B = 0 1 2";

    g_assert_cmpstr(alerts(lines, 10, X PS_WARNING("StaticThreshold $X ge 1")), ==, "a:1W a:2W");
    g_assert_cmpstr(alerts(lines, 10, X PS_WARNING("StaticThreshold $X le '1'")), ==, "a:0W a:1W");
    g_assert_cmpstr(
        alerts(lines, 10, X PS_WARNING("StaticThreshold -Threshold 1 -Op LT -Collection $X")), ==,
        "a:0W");
    g_assert_cmpstr(
        alerts("\\A(a)\\B = 0 4 9 0 8 4.5", 30, X PS_WARNING("StaticThreshold $X eq 4")), ==,
        "a:0W");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("StaticThreshold $X above 1")),
                       "-Operator must be");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("StaticThreshold $X gt")),
                       "-Threshold has no value");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("StaticThreshold $X gt many")),
                       "-Threshold needs a number");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("StaticThreshold $X gt 5 ms")),
                       "-IsTrendOnly must be");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("StaticThreshold 5 gt 1")),
                       "needs counter instances");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("CreateAlert 3 $X[0]")), "from 0 to 2");
}

static void test_minimum_duration(void)
{
    const char *rule = X PS_WARNING("StaticThreshold $X gt 50 -MinimumDuration 30");
    const PsOutcome *outcome = analyse("\\A(a)\\B = 99 99 0 60 90 60 0 99 0 99 99", 20, rule);
    const PsBreach *breach = outcome->breaches->pdata[0];
    const PsBreachRun *run = get_run(outcome, 0);

    g_assert_cmpstr(ps_rig_alerts(outcome), ==, "a:1W a:2W");
    g_assert_true(breach->runs->len == 1 && breach->op == PS_OPERATOR_GT && breach->limit == 50);
    g_assert_cmpint(run->begin - PS_RIG_START, ==, 30 * PS_SECOND);
    g_assert_cmpint(run->end - PS_RIG_START, ==, 60 * PS_SECOND);
    g_assert_true(run->samples == 3 && run->mean == 70 && run->worst == 90);
    g_assert_cmpint(run->worst_time - PS_RIG_START, ==, 40 * PS_SECOND);
    g_assert_cmpstr(alerts("@ 0 10 20 500 510 520\n\\A(a)\\B = 0 99 99 99 99 0", 20, rule), ==, "");
}

static void test_log_shorter_than_the_rule(void)
{
    const char *rule = X PS_WARNING("StaticThreshold $X gt 50 -MinimumDuration 60");
    const PsOutcome *outcome = analyse("\\A(a)\\B = - 99 99", 0, rule);

    g_assert_cmpint(outcome->status, ==, PS_STATUS_NO_DATA);
    ps_assert_contains(outcome->reason, "covers only 30 s and the rule needs 1 min");
    g_assert_cmpint(analyse("\\A(a)\\B = 1 99 99", 0, rule)->status, ==, PS_STATUS_OK);
    g_assert_cmpint(analyse("\\A(a)\\B = 99 99 -x9", 0, rule)->status, ==, PS_STATUS_OK);
}

static void test_gate(void)
{
    const char *lines = "\\A(a)\\B = 99x3\n\\A(b)\\B = 99x3\n\\A(b)\\C = 9 0 -\n\\A(a)\\C = 0 5 9";

    g_assert_cmpstr(
        alerts(lines, 10, X Y PS_WARNING("StaticThreshold $X gt 50 -While $Y -WhileAtLeast 5")), ==,
        "a:1W a:2W b:0W");
    g_assert_cmpstr(
        alerts(lines, 10, X Y PS_WARNING("StaticThreshold $X gt 50 -While $Y -WhileAtMost 0")), ==,
        "a:0W b:1W");
    g_assert_cmpuint(
        analyse(lines, 10,
                X OPTIONAL PS_WARNING("StaticThreshold $X gt 50 -While $None -WhileAtLeast 5"))
            ->warnings,
        ==, 6);
    ps_assert_contains(alerts(lines, 10, X Y PS_WARNING("StaticThreshold $X gt 50 -While $Y")),
                       "-While goes together");
}

static void test_limit_for_each_sample(void)
{
    const PsOutcome *outcome = analyse("\\A(a)\\B = 10 30 25 10\n\\A(a)\\C = 5 14 2 -", 10,
                                       X Y PS_WARNING("StaticThreshold $X gt ($Y * 2)"));

    g_assert_cmpstr(ps_rig_alerts(outcome), ==, "a:1W a:2W");
    g_assert_cmpfloat(get_run(outcome, 0)->worst, ==, 25);
    g_assert_cmpfloat(((const PsBreach *)outcome->breaches->pdata[0])->limit, ==, 4);
}

static void test_create_alert(void)
{
    const PsOutcome *outcome = analyse(
        "\\A(a)\\B = 1 2 3 4 5 6 7", 20,
        X PS_WARNING("CreateAlert -TimeSliceIndex 3 -CounterInstanceObject $X[0] "
                     "-IsMaxThresholdBroken $True -IsMinThresholdBroken $IsMinThresholdBroken\n"
                     "CreateAlert 2 $X[0]; CreateAlert 0 $X[0]; CreateAlert 0 $X[0]"));
    g_autoptr(GArray) list = ps_outcome_series_list_alerts(ps_rig_series(outcome, 0));

    g_assert_cmpstr(ps_rig_alerts(outcome), ==, "a:0W a:2W a:3W");
    g_assert_nonnull(g_array_index(list, PsAlert, 2).broken.by_figure[PS_FIGURE_MAX]);
    g_assert_null(g_array_index(list, PsAlert, 2).broken.by_figure[PS_FIGURE_MIN]);
    g_assert_cmpint(((const PsBreach *)outcome->breaches->pdata[0])->kind, ==, PS_BREACH_SLICES);
    g_assert_cmpint(get_run(outcome, 1)->begin - PS_RIG_START, ==, 40 * PS_SECOND);
    g_assert_cmpint(get_run(outcome, 1)->end - PS_RIG_START, ==, 70 * PS_SECOND);
}

static void test_what_scripts_see(void)
{
    const PsOutcome *outcome = analyse(
        "\\A(a)\\B = 1 - 3 5", 20,
        X PS_WARNING(
            "$i = $X[0]\n"
            "NoData \"$($i.CounterComputer) $($i.CounterObject) $($i.CounterInstance) "
            "$($i.CounterName) $($i.Name) [$($i.Value)] "
            "[$($i.QuantizedAvg)] $($i.Max) $($i.P50) $($i.Time[1]) $($alQuantizedTime.Count) "
            "$($global:oPal.QuantizedTime[1]) "
            "$(IsGreaterThanZero '0.0') $(IsGreaterThanZero '-') $(IsGreaterThanZero $i.Value[0]) "
            "$(ExtractSqlNamedInstanceFromCounterObjectPath 'MSSQL$SALES:Locks')\""));

    g_assert_cmpint(outcome->status, ==, PS_STATUS_NO_DATA);
    g_assert_cmpstr(outcome->reason, ==,
                    "HOST A a B \\\\HOST\\A(a)\\B [1 - 3 5] [1 4] 5 3 03/03/2025 00:00:10.000 2 "
                    "03/03/2025 00:00:20.000 False False True SALES");
    g_assert_cmpuint(outcome->charts->len, ==, 1);
}

static void test_generated_table(void)
{
    const PsOutcome *outcome =
        analyse("\\A(a)\\B = 1 2 3 4", 10,
                X PS_GENERATED("G", "\\G(*)\\H",
                               "$G = @{}; $G.Add('\\\\HOST\\G(z)\\H', @(9, '-', $null, '7')); "
                               "$G.Add('\\\\HOST\\G(b)\\H', @(1, 8))")
                    PS_GENERATED("H", "\\G(*)\\Twice", "$H = $G * 2")
                        PS_WARNING("StaticThreshold $H gt 15"));

    g_assert_cmpstr(ps_rig_values(ps_rig_series(outcome, 1)->series), ==, "1 8 - -");
    g_assert_cmpstr(ps_rig_values(ps_rig_series(outcome, 2)->series), ==, "9 - - 7");
    g_assert_cmpstr(ps_rig_alerts(outcome), ==, "b:1W z:0W");
    ps_assert_contains(alerts("\\A(a)\\B = 1", 10, X PS_GENERATED("G", "\\G\\H", "$Other = 1")),
                       "does not set $G");
    ps_assert_contains(
        alerts("\\A(a)\\B = 1", 10, X PS_GENERATED("G", "\\G\\H", "$G = @{x = 'many'}")),
        "is not a number");
}

static void test_arithmetic(void)
{
    const char *lines = "\\A(a)\\B = 1 2 - 4\n\\A(b)\\B = 8x4\n\\A(alone)\\B = 8x4\n\\A(b)\\C = 2 "
                        "0 4 16\n\\A(a)\\C = 4x4\n\\M\\T = 10 20 40 -";
    const PsOutcome *ratio =
        analyse(lines, 10, X Y PS_GENERATED("G", "\\A(*)\\% Share", "$G = $X / $Y * 100"));
    const PsOutcome *mixed = analyse(
        lines, 10,
        Y PS_SOURCE("T", "\\M\\T")
            PS_GENERATED("G", "\\A(*)\\G", "$G = [Math]::Max([Math]::Abs(5 - $T / $Y), 2)"));

    g_assert_cmpuint(ratio->series->len, ==, 3 + 2 + 2);
    g_assert_cmpstr(ps_rig_values(ps_rig_series(ratio, 5)->series), ==, "25 50 - 100");
    g_assert_cmpstr(ps_rig_values(last_series(ratio)->series), ==, "400 - 200 50");
    g_assert_cmpstr(last_series(ratio)->path->text, ==, "\\\\HOST\\A(b)\\% Share");
    g_assert_cmpint(last_series(ratio)->unit, ==, PS_UNIT_PERCENT);
    g_assert_cmpstr(ps_rig_values(last_series(mixed)->series), ==, "2.5 2 5 -");
    ps_assert_contains(alerts(lines, 10, X PS_WARNING("StaticThreshold ($X * 2) gt 1")),
                       "generated data source of its own");
    g_assert_cmpstr(
        alerts(lines, 10, X PS_WARNING("$some = @(); $some += $X[0]; StaticThreshold $some gt 3")),
        ==, "a:3W");
}

static void test_nothing_to_test(void)
{
    const PsOutcome *outcome = analyse("\\A(a)\\B = 1 1\n\\A(a)\\C = 0 0", 10,
                                       X Y PS_GENERATED("G", "\\A(*)\\Ratio", "$G = $X / $Y")
                                           PS_WARNING("StaticThreshold $G gt 1"));

    g_assert_cmpint(outcome->status, ==, PS_STATUS_NO_DATA);
    ps_assert_contains(outcome->reason, "\\A(*)\\Ratio");
    g_assert_cmpint(
        analyse("\\A(a)\\B = 1", 10, X OPTIONAL PS_WARNING("StaticThreshold $None gt 0"))->status,
        ==, PS_STATUS_NO_DATA);
    g_assert_cmpint(
        analyse("\\A(a)\\B = 1", 10,
                X OPTIONAL PS_WARNING("StaticThreshold $None gt 0; StaticThreshold $X gt 5"))
            ->status,
        ==, PS_STATUS_OK);
    g_assert_cmpint(analyse("\\A(a)\\B = 1", 10, OPTIONAL)->status, ==, PS_STATUS_NO_DATA);
}

static void test_sql_instances_pair(void)
{
    const PsOutcome *outcome = analyse(
        "\\SQLServer:Locks(Page)\\Waits = 10\n\\MSSQL$SALES:Locks(Page)\\Waits = 10\n"
        "\\MSSQL$SALES:Stats\\Batches = 5\n\\SQLServer:Stats\\Batches = 2",
        10,
        PS_SOURCE("W", "\\SQLServer:Locks(*)\\Waits") PS_SOURCE("B", "\\SQLServer:Stats\\Batches")
            PS_GENERATED("G", "\\SQLServer:Locks(*)\\Batches per wait", "$G = $B / $W"));

    g_assert_cmpstr(ps_rig_values(ps_rig_series(outcome, 4)->series), ==, "0.2");
    g_assert_cmpstr(ps_rig_values(last_series(outcome)->series), ==, "0.5");
    g_assert_cmpstr(last_series(outcome)->path->text, ==,
                    "\\\\HOST\\MSSQL$SALES:Locks(Page)\\Batches per wait");
    g_assert_cmpstr(last_series(outcome)->label, ==, "SALES/Page");
}

static void test_alignment(void)
{
    const PsOutcome *outcome =
        analyse("@ 0 10 20 30 40 50\n\\A(a)\\B = 0x6\n@ 13 23 33\n\\A(a)\\C = 1 2 3", 10,
                X Y PS_GENERATED("G", "\\A(*)\\G", "$G = $X + $Y"));

    g_assert_cmpstr(ps_rig_values(last_series(outcome)->series), ==, "- 1 2 3 3 -");
}

static void test_increase(void)
{
    const char *lines = "@ 0 10 20 30 40 50 500 510\n\\A(a)\\B = 5 25 3 - 9 9 50 60";

    g_assert_cmpstr(
        ps_rig_values(last_series(analyse(lines, 10,
                                          X PS_GENERATED("G", "\\A(*)\\G", "$G = Get-Increase $X")))
                          ->series),
        ==, "- 20 0 - 6 0 - 10");
    g_assert_cmpstr(
        ps_rig_values(last_series(analyse(lines, 10,
                                          X PS_GENERATED("G", "\\A(*)\\G",
                                                         "$G = Get-Increase $X -PerSecond")))
                          ->series),
        ==, "- 2 0 - 0.3 0 - 1");
}

static void test_restart(void)
{
    const char *lines = "\\Process(w)\\ID Process = 7x4 9x4\n\\Process(w)\\Private Bytes = 1x4 "
                        "900x4\n\\Process(w)\\% Processor Time = 1x4 5000 2x3";
    const PsOutcome *memory = analyse(lines, 20,
                                      PS_SOURCE("X", "\\Process(*)\\Private Bytes")
                                          PS_WARNING("StaticThreshold $X gt 1 -IsTrendOnly $True"));

    g_assert_cmpstr(ps_rig_alerts(memory), ==, "");
    g_assert_cmpfloat(ps_rig_series(memory, 0)->statistics.trend_per_hour, ==, 0);
    g_assert_cmpuint(ps_rig_series(memory, 0)->statistics.count, ==, 8);
    g_assert_cmpstr(
        ps_rig_values(
            ps_rig_series(analyse(lines, 20, PS_SOURCE("X", "\\Process(*)\\% Processor Time")), 0)
                ->series),
        ==, "1 1 1 1 - 2 2 2");
}

static const char *alerts_with_dips(const char *root, double period, const char *values)
{
    g_autofree char *line = g_strconcat("\\A(a)\\B = ", values, NULL);
    const char *path =
        ps_rig_write("dips.xml", root,
                     PS_ANALYSIS("A", X PS_WARNING("StaticThreshold $X gt 5 -MinimumDuration 60")));

    return ps_rig_alerts(
        ps_rig_run(ps_rig_log(period, line), ps_rig_load(path), 3600, NULL)->outcomes->pdata[0]);
}

static void test_dips(void)
{
    const char *five = "LONGESTDIP='5'";

    g_assert_cmpstr(alerts_with_dips(five, 1, "9x30 0x5 9x25"), ==, "a:0W");
    g_assert_cmpstr(alerts_with_dips(NULL, 1, "9x30 0x5 9x25"), ==, "");
    g_assert_cmpstr(alerts_with_dips(five, 1, "9x30 0x6 9x25"), ==, "");
    g_assert_cmpstr(alerts_with_dips(five, 1, "9x30 - 9x30"), ==, "a:0W");
    g_assert_cmpstr(alerts_with_dips(five, 1, "9x59 0x5"), ==, "");
    g_assert_cmpstr(alerts_with_dips(five, 15, "9 9 9 0 9 9 9"), ==, "");
    g_assert_cmpstr(alerts_with_dips(five, 5, "9 0 9 0 9 0 9 0 9 0 9 0 9 0 9"), ==, "");
}

/* The loop costs more than one series pays for, and less than a hundred do. */
static void test_budget_is_earned(void)
{
#define COSTLY                                                                                     \
    "$s = 'a' * 400000; foreach ($i in 1..200) { $null = $X[0].Value[0..400]; $null = $s.Length }"
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 100; i++)
        g_string_append_printf(lines, "\\A(%d)\\B = 1x2000\n", i);
    ps_assert_contains(alerts(lines->str, 0, X PS_WARNING(COSTLY)), "limit of steps");
    g_assert_cmpstr(
        alerts(lines->str, 0, X PS_WARNING("foreach ($c in $X) { $null = $c.Value[0] }; " COSTLY)),
        ==, "");
}

static const char *describe_bands(const PsOutcome *outcome)
{
    const PsOutcomeChart *chart = outcome->charts->pdata[0];
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < chart->bands->len; i++) {
        const PsOutcomeBand *band = &g_array_index(chart->bands, PsOutcomeBand, i);

        g_string_append_printf(text, "%c%c%g,%g%c", "IWC"[band->condition],
                               band -> open_low ? '<' : '[', band->low, band->high,
                               band->open_high ? '>' : ']');
    }
    g_test_queue_free(text->str);
    return g_string_free(text, FALSE);
}

#define CHART(code)                                                                                \
    "<CHART DATASOURCE='\\A(*)\\B'><SERIES NAME='Critical'>" PS_CODE(code) "</SERIES></CHART>"

static void test_bands(void)
{
    const char *lines = "\\A(a)\\B = 2 95\n\\A(a)\\C = 0 0";

    g_assert_cmpstr(describe_bands(analyse(lines, 10,
                                           Y X PS_WARNING("StaticThreshold $X gt 50")
                                               PS_CRITICAL("StaticThreshold $X gt 80"))),
                    ==, "W[50,80]C[80,95>");
    g_assert_cmpstr(describe_bands(analyse(lines, 10,
                                           X PS_WARNING("StaticThreshold $X lt 10")
                                               PS_CRITICAL("StaticThreshold $X lt 5"))),
                    ==, "W[5,10]C<2,5]");
    g_assert_cmpstr(describe_bands(analyse(lines, 10, X CHART("StaticChartThreshold $X 60 70"))),
                    ==, "C[60,95>");
    g_assert_cmpstr(describe_bands(analyse(
                        lines, 10, X CHART("StaticChartThreshold $X 60 70 -UseMaxValue $False"))),
                    ==, "C[60,70]");
    g_assert_cmpstr(
        describe_bands(analyse(
            lines, 10, X CHART("StaticChartThreshold $X 4 9 -IsOperatorGreaterThan $False"))),
        ==, "C<2,9]");
    g_assert_cmpstr(
        describe_bands(analyse(
            lines, 10, X CHART("$MinSeriesCollection.Add(3); $MaxSeriesCollection.Add(4)"))),
        ==, "C[3,4]");
}

static void test_runaway_code(void)
{
    static const char *const endless[] = {
        "while ($true) { StaticThreshold $X gt 1 }",
        "$G = $X; while ($true) { $G = $G + $X }",
        "while ($true) { StaticThreshold $X[0] gt 9 }",
    };

    for (guint i = 0; i < G_N_ELEMENTS(endless); i++) {
        g_autofree char *rule =
            g_strdup_printf(X PS_WARNING("%s") PS_WARNING("%s"), endless[i], endless[i]);
        const PsOutcome *outcome = analyse("\\A(a)\\B = -x9999 5", -1, rule);

        g_assert_cmpint(outcome->status, ==, PS_STATUS_ERROR);
        g_assert_cmpuint(ps_notes_get_count(outcome->failures), ==, 1);
    }
    ps_assert_contains(
        alerts("\\A(a)\\B = 5", 0, X PS_GENERATED("G", "\\G\\H", "$G = @($X[0]) * 2000")),
        "at most 1,000 series");
    ps_assert_contains(alerts("\\A(a)\\B = 5", 0, X PS_WARNING("Remove-Item nothing")),
                       "Remove-Item");
    ps_assert_contains(
        alerts("\\A(a)\\B = 5", 0,
               X PS_WARNING("If AvgX > 75 Then\nIsAvgThresholdBroken = True\nEnd If")),
        "VBScript");
}

static void test_each_computer(void)
{
    PsLog *log =
        ps_rig_log(10, "\\\\ONE\\A(a)\\B = 1 60\n\\\\TWO\\A(a)\\B = 60 60\n\\\\THREE\\C\\D = 1 1");
    PsThresholdSet *set = ps_rig_load(ps_rig_write(
        "rules.xml", NULL,
        "<QUESTION QUESTIONVARNAME='Limit' DEFAULTVALUE='50'/>" PS_ANALYSIS(
            "A",
            X PS_WARNING("StaticThreshold $X gt $Limit")) "<ANALYSIS NAME='Off' ENABLED='False'>" X
                                                          "</ANALYSIS>"));
    const PsEvaluation *evaluation = ps_rig_run(log, set, 10, "two:Limit=70");
    g_autoptr(PsEvaluation) preview = ps_evaluation_run_one(log, set, set->analyses->pdata[1],
                                                            &(PsEvaluationOptions){0}, NULL, NULL);

    g_assert_cmpuint(evaluation->outcomes->len, ==, 3);
    g_assert_cmpstr(ps_rig_alerts(ps_rig_find(evaluation, "A", "ONE")), ==, "a:1W");
    g_assert_cmpuint(ps_rig_find(evaluation, "A", "ONE")->defaults->len, ==, 1);
    g_assert_cmpint(ps_rig_find(evaluation, "A", "TWO")->status, ==, PS_STATUS_OK);
    g_assert_cmpuint(ps_rig_find(evaluation, "A", "TWO")->defaults->len, ==, 0);
    g_assert_cmpstr(ps_rig_find(evaluation, "A", "THREE")->reason, ==, "The log lacks \\A(*)\\B.");
    g_assert_true(evaluation->slice_counts[0].warnings == 0 &&
                  evaluation->slice_counts[1].warnings == 1);
    g_assert_true(preview->outcomes->len == 3 &&
                  ps_rig_find(preview, "Off", "ONE")->charts->len == 1);
}

static void test_threads_and_cancelling(void)
{
    PsSimScenario scenario = ps_sim_scenario_cpu_hog(480, PS_MINUTE);
    g_autoptr(PsLog) log = ps_sim_build_log(&scenario);
    PsThresholdSet *set = ps_rig_load("system-overview");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(PsWork) work = ps_work_new(cancellable, 5);
    g_autoptr(GError) error = NULL;
    const PsEvaluation *alone = ps_rig_run(log, set, 0, NULL);
    g_autoptr(PsEvaluation) shared =
        ps_evaluation_run(log, set, &(PsEvaluationOptions){0}, work, NULL);

    g_assert_cmpuint(alone->warnings + alone->criticals, >, 0);
    for (guint i = 0; i < alone->outcomes->len; i++)
        g_assert_cmpstr(ps_rig_alerts(alone->outcomes->pdata[i]), ==,
                        ps_rig_alerts(shared->outcomes->pdata[i]));
    g_cancellable_cancel(cancellable);
    g_assert_null(ps_evaluation_run(log, set, &(PsEvaluationOptions){0}, work, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/evaluation/priority", test_priority);
    g_test_add_func("/evaluation/operators", test_operators);
    g_test_add_func("/evaluation/minimum-duration", test_minimum_duration);
    g_test_add_func("/evaluation/log-shorter-than-the-rule", test_log_shorter_than_the_rule);
    g_test_add_func("/evaluation/gate", test_gate);
    g_test_add_func("/evaluation/limit-for-each-sample", test_limit_for_each_sample);
    g_test_add_func("/evaluation/create-alert", test_create_alert);
    g_test_add_func("/evaluation/what-scripts-see", test_what_scripts_see);
    g_test_add_func("/evaluation/generated-table", test_generated_table);
    g_test_add_func("/evaluation/arithmetic", test_arithmetic);
    g_test_add_func("/evaluation/nothing-to-test", test_nothing_to_test);
    g_test_add_func("/evaluation/sql-instances-pair", test_sql_instances_pair);
    g_test_add_func("/evaluation/alignment", test_alignment);
    g_test_add_func("/evaluation/increase", test_increase);
    g_test_add_func("/evaluation/restart", test_restart);
    g_test_add_func("/evaluation/dips", test_dips);
    g_test_add_func("/evaluation/budget-is-earned", test_budget_is_earned);
    g_test_add_func("/evaluation/bands", test_bands);
    g_test_add_func("/evaluation/runaway-code", test_runaway_code);
    g_test_add_func("/evaluation/each-computer", test_each_computer);
    g_test_add_func("/evaluation/threads-and-cancelling", test_threads_and_cancelling);
    return g_test_run();
}
