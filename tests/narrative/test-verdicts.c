/* The verdict on a log, users' own rules, complaints, baselines and ranges. */
#include "diagnosis/diagnose.h"
#include "support/json.h"
#include "support/options.h"

#define CPU "\\Processor(_Total)\\% Processor Time"
#define REQUEST_TIME "\\ASP.NET\\Request Execution Time"
#define DISK "\\LogicalDisk(D:)\\Avg. Disk sec/Read"

static void test_healthy_says_what(void)
{
    const PsNarrative *narrative =
        ps_test_diagnose_lines(CPU PS_LEVEL(10) "\\Widgets\\Made" PS_LEVEL(3), NULL);

    g_assert_cmpint(narrative->health, ==, PS_HEALTH_GOOD);
    ps_assert_contains(narrative->headline, "processors");
    ps_assert_lacks(narrative->headline, "memory");
    ps_assert_contains(narrative->unchecked->pdata[0], "memory");
    g_assert_cmpstr(narrative->unjudged->pdata[0], ==, "Widgets");
}

static void test_unknown(void)
{
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;
    const char *failing = ps_rig_write(
        "f.xml", NULL, PS_ANALYSIS("A", PS_SOURCE("X", CPU) PS_WARNING("No-Such-Command")));

    options.skipped = 1;
    g_assert_cmpint(ps_test_diagnose_lines(CPU PS_LEVEL(10), &options)->health, ==,
                    PS_HEALTH_UNKNOWN);
    g_assert_cmpint(ps_test_diagnose_lines(CPU PS_LEVEL(99), &options)->health, ==,
                    PS_HEALTH_CRITICAL);
    g_assert_cmpint(ps_test_diagnose_lines("\\Widgets\\Made" PS_LEVEL(3), NULL)->health, ==,
                    PS_HEALTH_UNKNOWN);
    g_assert_cmpint(ps_test_diagnose(ps_rig_log(60, CPU PS_LEVEL(10)), failing, NULL)->health, ==,
                    PS_HEALTH_UNKNOWN);
}

/* Neither a spike nor an unharmed service sets it aside, and it claims no saturation. */
static void test_own_rule(void)
{
    const char *rules =
        ps_rig_write("own.xml", NULL,
                     PS_ANALYSIS("A", PS_SOURCE("X", CPU) PS_CRITICAL("StaticThreshold $X gt 40")));
    const char *logs[] = {CPU " = 20x70 55 20x79\n" REQUEST_TIME PS_LEVEL(50), CPU PS_BUMP(20, 55)};

    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        const PsFinding *finding =
            ps_test_get_only_finding(ps_test_diagnose(ps_rig_log(60, logs[i]), rules, NULL));

        g_assert_cmpstr(finding->title, ==, "c");
        g_assert_cmpint(finding->severity, ==, PS_CONDITION_CRITICAL);
    }
}

#define LIFE "\\SQLServer:Buffer Manager\\Page life expectancy"
#define ADVICE "<NEXTSTEPS><![CDATA[%s]]></NEXTSTEPS>"

/* The finding where the user has overridden one analysis of a bundled file. `advice` is NULL to
 * keep the bundled one, as the editor does. */
static const PsFinding *diagnose_override(const char *lines, const char *file, const char *name,
                                          const char *rule, const char *advice)
{
    g_autoptr(PsThresholdSet) set = ps_threshold_set_load((const char *[]){file, NULL}, NULL);
    const PsAnalysis *original = ps_threshold_set_find_analysis(set, name);
    g_autofree char *children =
        g_strdup_printf("<INHERITANCE FILEPATH='%s'/>" PS_ANALYSIS(
                            "%s", ADVICE PS_SOURCE("X", "%s") PS_CRITICAL("StaticThreshold $X %s")),
                        file, name, advice != NULL ? advice : original->next_steps,
                        ((const PsAnalysisSource *)original->sources->pdata[0])->expression, rule);

    return ps_test_get_only_finding(
        ps_test_diagnose(ps_rig_log(60, lines), ps_rig_write("own.xml", NULL, children), NULL));
}

static void assert_same_finding(const PsFinding *finding, const PsFinding *bundled)
{
    g_assert_cmpstr(finding->cause, ==, bundled->cause);
    g_assert_cmpstr(finding->chart.title, ==, bundled->chart.title);
    g_assert_cmpuint(finding->next_steps->len, ==, bundled->next_steps->len);
    g_assert_cmpstr(finding->next_steps->pdata[0], ==, bundled->next_steps->pdata[0]);
}

/* In the first log another sign of the cause lasts longer, and in the second the cause has no tests
 * of its own. */
static void test_override_keeps_the_cause(void)
{
    const char *memory = LIFE PS_BUMP(
        5000, 40) "\\SQLServer:Memory Manager\\Memory Grants Pending = 0x60 12x34 0x56";
    const char *cluster = "\\Cluster NetFt Heartbeats(a)\\Missing heartbeats" PS_BUMP(0, 9);

    assert_same_finding(
        diagnose_override(memory, "sql-server", "Page life expectancy", "lt 50", NULL),
        ps_test_get_only_finding(ps_test_diagnose(ps_rig_log(60, memory), "sql-server", NULL)));
    assert_same_finding(
        diagnose_override(cluster, "failover-cluster", "Cluster heartbeats", "gt 7", NULL),
        ps_test_get_only_finding(
            ps_test_diagnose(ps_rig_log(60, cluster), "failover-cluster", NULL)));
}

static void test_override_with_more_to_say(void)
{
    const char *name = "Volume read latency";
    const char *copy = DISK PS_BUMP(0.004, 0.2) "\\Process(zip)\\IO Data Bytes/sec" PS_BUMP(0, 9e7);
    const PsFinding *slow =
        diagnose_override(copy, "system-overview", name, "gt 0.1", "Call the storage team.");
    const PsFinding *quick =
        diagnose_override(DISK PS_BUMP(0.001, 0.004), "system-overview", name, "gt 0.002", NULL);

    g_assert_cmpstr(slow->cause, ==, "disk-slow");
    g_assert_cmpuint(slow->next_steps->len, >, 1);
    g_assert_cmpstr(slow->next_steps->pdata[slow->next_steps->len - 1], ==,
                    "Call the storage team.");
    g_assert_cmpstr(quick->cause, ==, "rule-disk");
}

static void test_published_rules(void)
{
    const char *folder = ps_test_pal_thresholds();
    if (folder == NULL)
        return;

    const char *rules = ps_test_keep(g_build_filename(folder, "QuickSystemOverview.xml", NULL));
    g_assert_cmpuint(
        ps_test_diagnose(ps_rig_log(15, "\\Processor(0)\\% Processor Time = 20x70 99 20x79"), rules,
                         NULL)
            ->findings->len,
        ==, 0);
}

static void test_complaint(void)
{
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;
    const char *two = CPU " = 10x10 99x60 10x80\n" DISK " = 0.004x120 0.03x10 0.004x20";
    const char *mild =
        REQUEST_TIME " = 100x120 220x10 100x20\n" DISK " = 0.004x120 0.018x10 0.004x20";

    g_assert_cmpuint(ps_test_diagnose_lines(mild, NULL)->findings->len, ==, 0);
    options.around.begin = options.around.end = PS_RIG_START + 125 * PS_MINUTE;

    const PsFinding *first = ps_test_diagnose_lines(two, &options)->findings->pdata[0];
    g_assert_cmpint(first->resource, ==, PS_RESOURCE_DISK);
    g_assert_true(first->explains_complaint);
    g_assert_cmpstr(
        ps_test_get_chain(ps_test_get_only_finding(ps_test_diagnose_lines(mild, &options))), ==,
        "disk-slow requests-slow");

    options.around.begin = options.around.end = PS_RIG_START + PS_DAY;
    g_assert_cmpint(ps_test_diagnose_lines(CPU PS_LEVEL(10), &options)->health, ==,
                    PS_HEALTH_UNKNOWN);
}

static void test_range_keeps_the_normal_time(void)
{
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    options.range = (PsRange){PS_BUMP_BEGIN, PS_BUMP_BEGIN + 29 * PS_MINUTE};

    const PsFinding *finding = ps_test_get_only_finding(
        ps_test_diagnose_lines(CPU PS_BUMP(10, 99) DISK " = 0.004x120 0.2x30", &options));
    ps_assert_contains(finding->summary, "against 10 % before");
}

static void test_comparison(void)
{
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    options.baseline =
        ps_test_diagnose_lines(CPU PS_BUMP(10, 99) DISK PS_BUMP(0.004, 0.2), NULL)->evaluation;

    const PsComparison *same_hours =
        ps_test_diagnose_lines(
            CPU PS_BUMP(10, 99) DISK PS_LEVEL(0.004) "\\Memory\\Available MBytes = 8000x120 50x30",
            &options)
            ->comparison;
    g_assert_cmpuint(same_hours->resolved->len, ==, 1);
    g_assert_cmpint(((PsFinding *)same_hours->resolved->pdata[0])->resource, ==, PS_RESOURCE_DISK);
    g_assert_cmpuint(same_hours->persisting->len, ==, 1);
    g_assert_cmpuint(same_hours->added->len, ==, 1);

    /* One log ends before that time of day, and the other lacks the disk. */
    g_assert_cmpuint(ps_test_diagnose_lines(CPU " = 10x30\n" DISK " = 0.004x30", &options)
                         ->comparison->untested->len,
                     ==, 2);
    g_assert_cmpuint(ps_test_diagnose_lines(CPU PS_LEVEL(10), &options)->comparison->untested->len,
                     ==, 1);
}

static void test_reported_apart(void)
{
    const PsNarrative *whole =
        ps_test_diagnose_lines("\\\\SQL\\SQLServer:General Statistics\\Processes blocked" PS_BUMP(
                                   0, 40) "\\\\WEB" REQUEST_TIME PS_BUMP(50, 4000),
                               NULL);
    g_autoptr(PsNarrative) web = ps_narrative_select(whole, "WEB", 0);

    g_assert_cmpstr(ps_test_get_only_finding(web)->computer, ==, "SQL");
}

static void test_unrelated_events(void)
{
    ps_test_write(
        "System.csv",
        "Level,Date and Time,Source,Event ID,Task Category\n"
        "Warning,2025-03-01 09:00:00,Microsoft-Windows-Kernel-Processor-Power,37,None,Limited.\n"
        "Warning,2025-03-20 10:00:00,Microsoft-Windows-WHEA-Logger,19,None,Corrected.\n"
        "Warning,2025-03-25 11:00:00,Microsoft-Windows-WHEA-Logger,19,None,Corrected.\n",
        -1);

    const char *json = ps_test_run_cli("analyze", "System.csv", "--json", "-", NULL).out;
    g_assert_cmpuint(ps_test_json_length(json, "findings"), ==, 2);
    g_assert_cmpuint(ps_test_json_length(json, "findings.0.events"), ==, 1);
}

static void test_length_of_a_web_log(void)
{
    g_autoptr(GString) text = g_string_new("#Fields: date time cs-uri-stem sc-status time-taken\n");

    for (int half_hour = 0; half_hour <= 22; half_hour++)
        g_string_append_printf(text, "2025-03-20 %02d:%02d:00 / 200 10\n", half_hour / 2,
                               half_hour % 2 * 30);
    ps_test_write("u_ex.log", text->str, -1);
    ps_assert_contains(ps_test_run_cli("analyze", "u_ex.log", "--json", "-", NULL).out,
                       "in 11 h of log");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/verdicts/healthy-says-what", test_healthy_says_what);
    g_test_add_func("/verdicts/unknown", test_unknown);
    g_test_add_func("/verdicts/own-rule", test_own_rule);
    g_test_add_func("/verdicts/override/keeps-the-cause", test_override_keeps_the_cause);
    g_test_add_func("/verdicts/override/more-to-say", test_override_with_more_to_say);
    g_test_add_func("/verdicts/published-rules", test_published_rules);
    g_test_add_func("/verdicts/complaint", test_complaint);
    g_test_add_func("/verdicts/range-keeps-the-normal-time", test_range_keeps_the_normal_time);
    g_test_add_func("/verdicts/comparison", test_comparison);
    g_test_add_func("/verdicts/reported-apart", test_reported_apart);
    g_test_add_func("/verdicts/unrelated-events", test_unrelated_events);
    g_test_add_func("/verdicts/length-of-a-web-log", test_length_of_a_web_log);
    return g_test_run();
}
