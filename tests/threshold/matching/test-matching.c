/* Which counters a data source takes, what it nearly took, and which files apply to a log. */
#include "analysis/rig.h"
#include "threshold/matching/detect.h"

#define PLAIN NULL
#define EXTENDED "MATCHING='Extended'"
#define SOURCE(path, children) "<DATASOURCE EXPRESSIONPATH='" path "'>" children "</DATASOURCE>"
#define REGEX(path, part)                                                                          \
    "<DATASOURCE EXPRESSIONPATH='\\A\\B' REGULAREXPRESSIONCOUNTERPATH='" path "' ISCOUNTER" part   \
    "REGULAREXPRESSION='True'/>"

#define PROCESSES                                                                                  \
    "\\Process(w3wp)\\N = 1\n\\Process(w3wp#1)\\N = 1\n\\Process(Idle)\\N = "                      \
    "1\n\\Process(_Total)\\N = 1\n"
#define SQL "\\SQLServer:Locks(Page)\\N = 1\n\\MSSQL$SALES:Locks(Page)\\N = 1\n"

/* The labels of the matches, or else the reason. */
static const char *match(const char *root, const char *source, const char *lines)
{
    g_autofree char *analysis = g_strdup_printf(PS_ANALYSIS("A", "%s"), source);
    PsThresholdSet *set = ps_rig_load(ps_rig_write("rules.xml", root, analysis));
    const PsOutcome *outcome = ps_rig_run(ps_rig_log(10, lines), set, 0, NULL)->outcomes->pdata[0];
    GString *text = g_string_new(outcome->reason);

    for (guint i = 0; i < outcome->series->len; i++) {
        g_string_append_printf(text, "%s ", ps_rig_series(outcome, i)->label);
    }
    g_test_queue_free(text->str);
    return g_strchomp(g_string_free(text, FALSE));
}

static void test_instances(void)
{
    g_assert_cmpstr(match(PLAIN,
                          SOURCE("\\\\ELSEWHERE\\process\\n",
                                 "<EXCLUDE INSTANCE='idle'/><EXCLUDE INSTANCE='w3wp'/>"),
                          PROCESSES),
                    ==, "w3wp#1 _Total");
    g_assert_cmpstr(match(PLAIN, SOURCE("\\Process(W3WP)\\N", ""), PROCESSES), ==, "w3wp");
    g_assert_cmpstr(match(PLAIN, SOURCE("\\Memory(*)\\N", ""), "\\Memory\\N = 1"), ==, "HOST");
    ps_assert_contains(match(PLAIN, SOURCE("\\Process(w3*)\\N", ""), PROCESSES),
                       "only other instances");
    g_assert_cmpstr(match(EXTENDED, SOURCE("\\Process(w3wp)\\N", ""), PROCESSES), ==,
                    "w3wp w3wp#1");
    g_assert_cmpstr(
        match(EXTENDED, SOURCE("\\Process(*)\\N", "<EXCLUDE INSTANCE='w*p'/>"), PROCESSES), ==,
        "Idle _Total");
}

static void test_sql_instances(void)
{
    g_assert_cmpstr(match(PLAIN, SOURCE("\\SQLServer:Locks(*)\\N", ""), SQL), ==, "Page");
    g_assert_cmpstr(match(EXTENDED, SOURCE("\\SQLServer:Locks(*)\\N", ""), SQL), ==,
                    "Page SALES/Page");
    g_assert_cmpstr(match(PLAIN, REGEX("\\(mssql|SQLServer).*:Locks(*)\\N", "OBJECT"), SQL), ==,
                    "Page SALES/Page");
}

static void test_regular_expressions(void)
{
    g_assert_cmpstr(match(PLAIN, REGEX("\\Process(^(w3wp#\\d|IDLE)$)\\N", "INSTANCE"), PROCESSES),
                    ==, "w3wp#1 Idle");
    g_assert_cmpstr(
        match(PLAIN, REGEX("\\A(*)\\^Read", "NAME"), "\\A(r)\\Reads = 1\n\\A(w)\\Writes = 1"), ==,
        "r");
    ps_assert_contains(
        match(PLAIN, REGEX("\\A(^(a|aa)+$)\\B", "INSTANCE"),
              "\\A(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!)\\B = 1"),
        "rules.xml:1: The regular expression “^(a|aa)+$” takes too long");
}

static void test_stand_ins(void)
{
    const char *information =
        "\\Processor Information(0,0)\\N = 1\n\\Processor Information(0,_Total)\\N = "
        "1\n\\Processor Information(_Total)\\N = 1\n";
    g_autofree char *both = g_strconcat(information, "\\Processor(0)\\N = 1", NULL);
    const char *alternative = SOURCE("\\A(*)\\B", "<ALTERNATIVE EXPRESSIONPATH='\\C(*)\\D'/>");

    g_assert_cmpstr(match(PLAIN, SOURCE("\\Process(*)\\N", "<EXCLUDE INSTANCE='Idle'/>"),
                          PROCESSES "\\Process V2(w3wp:42)\\N = 1\n\\Process V2(Idle:0)\\N = 1"),
                    ==, "w3wp:42");
    g_assert_cmpstr(match(PLAIN, SOURCE("\\Processor(*)\\N", ""), information), ==, "0,0 _Total");
    g_assert_cmpstr(match(PLAIN, SOURCE("\\Processor(*)\\N", ""), both), ==, "0");
    g_assert_cmpstr(match(PLAIN, alternative, "\\C(second)\\D = 1\n\\A(first)\\B = 1"), ==,
                    "first");
    g_assert_cmpstr(match(PLAIN, alternative, "\\C(second)\\D = 1\n\\A(first)\\B = -"), ==,
                    "second");
}

static void test_near_misses(void)
{
    const char *disks = SOURCE("\\LogicalDisk(*)\\N", "<EXCLUDE INSTANCE='_Total'/>");

    g_assert_cmpstr(match(PLAIN, disks, "\\LogicalDisk(_Total)\\N = 1"), ==,
                    "The log lacks \\LogicalDisk(*)\\N (only _Total was logged).");
    ps_assert_contains(match(PLAIN, disks, "\\LogicalDisk(C:)\\N = -"), "holds no values");
    ps_assert_contains(match(PLAIN, disks, "\\LogicalDisk(C:)\\Other = 1"),
                       "LogicalDisk was logged without this counter");
    ps_assert_contains(match(PLAIN, disks, "\\PhysicalDisk(0)\\N = 1"), "only for PhysicalDisk");
    ps_assert_contains(
        match(PLAIN, SOURCE("\\SQLServer:Locks\\N", ""), "\\MSSQL$SALES:Locks\\N = 1"),
        "MSSQL$SALES:Locks");
    g_assert_cmpstr(match(PLAIN, SOURCE("\\A\\B", "") SOURCE("\\C\\D", ""), SQL), ==,
                    "The log lacks \\A\\B and \\C\\D.");
}

static void test_coverage(void)
{
    PsThresholdSet *set = ps_rig_load(ps_rig_write(
        "rules.xml", NULL,
        PS_ANALYSIS("Runs", SOURCE("\\A\\B", ""))
            PS_ANALYSIS("Nearly", SOURCE("\\A(x)\\B", "")) "<ANALYSIS ENABLED='False'>" SOURCE(
                "\\C\\D", "") "</ANALYSIS>"));
    g_autoptr(PsCounterIndex) index =
        ps_counter_index_new(ps_rig_log(10, "\\\\ONE\\C\\D = 1\n\\\\TWO\\A(y)\\B = 1"));
    g_autoptr(PsCoverage) coverage = ps_coverage_new(set, index);
    const PsAnalysisCoverage *nearly = coverage->analyses->pdata[1];

    g_assert_true(coverage->running == 1 && coverage->analyses->len == 2 && !nearly->runs);
    g_assert_cmpstr(((const PsMissing *)nearly->missing->pdata[0])->near_miss->message, ==,
                    "only y was logged");
}

static const char *detect(const PsCatalog *catalog, PsLog *log)
{
    g_autoptr(PsCounterIndex) index = ps_counter_index_new(log);
    g_auto(GStrv) names = ps_detect_thresholds(catalog, index);
    GString *text = g_string_new(NULL);

    for (char **name = names; *name != NULL; name++) {
        g_autofree char *base = g_path_get_basename(*name);

        g_string_append_printf(text, "%s ", base);
    }
    g_test_queue_free(text->str);
    return g_strchomp(g_string_free(text, FALSE));
}

#define CPU "\\Processor(_Total)\\% Processor Time = 1\n"

static void test_detection(void)
{
    static const char *const cases[][2] = {
        {"\\Unknown\\Counter = 1", "quick-system-overview"},
        {CPU, "quick-system-overview"},
        {CPU "\\Process(java)\\Private Bytes = 1", "system-overview"},
        {CPU "\\\\DB\\MSSQL$SALES:Buffer Manager\\Page life expectancy = 1",
         "sql-server quick-system-overview"},
        {CPU "\\Hyper-V Hypervisor Logical Processor(_Total)\\% Total Run Time = 1",
         "hyper-v quick-system-overview"},
        {"\\Orders\\Late = 1", "orders.xml"},
        {CPU "\\Orders\\Late = 1", "orders.xml quick-system-overview"},
        {CPU "\\Kitchen\\Fires = 1", "kitchen.xml quick-system-overview"},
    };

    ps_rig_write("own/orders.xml", NULL, PS_ANALYSIS("Late", SOURCE("\\Orders\\Late", "")));
    ps_rig_write("own/kitchen.xml", "DETECT='Kitch*'",
                 PS_ANALYSIS("Fires", SOURCE("\\Kitchen\\Fires", ""))
                     PS_ANALYSIS("Other", SOURCE("\\A\\B", "")));
    ps_rig_write("own/windows.xml", NULL,
                 PS_ANALYSIS("CPU", SOURCE("\\Processor(*)\\% Processor Time", "")));

    g_autoptr(PsCatalog) catalog = ps_catalog_new((const char *[]){ps_test_path("own"), NULL});
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(detect(catalog, ps_rig_log(10, cases[i][0])), ==, cases[i][1]);
}

static void test_translated_log(void)
{
    PsLog *log = ps_rig_read(
        ps_test_write("log.csv",
                      "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\H\\Prozess(java)\\Prozessorzeit "
                      "(%)\",\"\\\\H\\Prozessor(0)\\Prozessorzeit (%)\"\n"
                      "\"03/20/2025 10:00:00.000\",\"1\",\"1\"\n",
                      -1));
    g_autoptr(PsCatalog) catalog = ps_catalog_new(NULL);
    const PsOutcome *outcome =
        ps_rig_analyse(log, 0, SOURCE("\\Processor(*)\\% Processor Time", ""));

    g_assert_cmpstr(detect(catalog, log), ==, "system-overview");
    g_assert_cmpstr(ps_rig_series(outcome, 0)->path->object, ==, "Prozessor");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/matching/instances", test_instances);
    g_test_add_func("/matching/sql-instances", test_sql_instances);
    g_test_add_func("/matching/regular-expressions", test_regular_expressions);
    g_test_add_func("/matching/stand-ins", test_stand_ins);
    g_test_add_func("/matching/near-misses", test_near_misses);
    g_test_add_func("/matching/coverage", test_coverage);
    g_test_add_func("/matching/detection", test_detection);
    g_test_add_func("/matching/translated-log", test_translated_log);
    return g_test_run();
}
