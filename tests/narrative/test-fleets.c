/* What many machines share is told once, and hides none of them. */
#include "diagnosis/diagnose.h"
#include "support/fleet.h"
#include "support/json.h"
#include "support/options.h"

#define CPU "\\Processor(_Total)\\% Processor Time"

static const PsFinding *get_finding(const GPtrArray *findings, guint position)
{
    g_assert_cmpuint(findings->len, >, position);
    return findings->pdata[position];
}

static void test_select(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 30; i++)
        g_string_append_printf(lines, "\\\\M%d%s%s", i, CPU,
                               i < 12 ? PS_BUMP(10, 99) : PS_LEVEL(10));

    const PsNarrative *whole = ps_test_diagnose_lines(lines->str, NULL);
    g_autoptr(PsNarrative) sick = ps_narrative_select(whole, "M3", 0);
    g_autoptr(PsNarrative) well = ps_narrative_select(whole, "M20", 0);

    g_assert_cmpuint(ps_test_get_only_finding(whole)->computers->len, ==, 12);
    g_assert_cmpstr(ps_test_get_only_finding(sick)->computer, ==, "M3");
    g_assert_cmpint(well->health, ==, PS_HEALTH_GOOD);
}

static void test_unlike_its_peers(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 20; i++)
        g_string_append_printf(lines, "\\\\M%d%s = %dx150\n", i, CPU, i == 7 ? 60 : 10 + i % 5);

    const PsNarrative *narrative = ps_test_diagnose_lines(lines->str, NULL);
    g_assert_cmpuint(narrative->unusual->len, ==, 1);
    g_assert_cmpstr(((PsUnusualNote *)narrative->unusual->pdata[0])->computer, ==, "M7");
    ps_assert_contains(((PsUnusualNote *)narrative->unusual->pdata[0])->summary, "on M7");
    ps_assert_contains(narrative->summary, "M7 differs");
}

/* Which machines differ, of those in `others` and 14 more. Four of these are sick, and average
 * (120 * 10 + 30 * 99) / 150 = 28 %, which is over twice the rest. */
static const char *find_odd_beside_a_shared_trouble(const char *others)
{
    g_autoptr(GString) lines = g_string_new(others);

    ps_test_add_machines(lines, 0, 4, 99, NULL);
    ps_test_add_machines(lines, 4, 14, 10, NULL);
    return ps_test_diagnose_lines(lines->str, NULL)->odd_machines;
}

static void test_shared_trouble_is_not_odd(void)
{
    g_assert_cmpstr(
        find_odd_beside_a_shared_trouble("\\\\ODD" CPU PS_LEVEL(60) "\\\\ODD2" CPU PS_LEVEL(50)),
        ==, "ODD and ODD2 differ from the other machines.");
}

static void test_few_stay_apart(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    ps_test_add_machines(lines, 0, 9, 99, NULL);
    g_assert_cmpuint(ps_test_diagnose_lines(lines->str, NULL)->findings->len, ==, 9);
    g_string_truncate(lines, 0);
    ps_test_add_machines(lines, 0, 3, 99, NULL);
    ps_test_add_machines(lines, 3, 20, 10, NULL);
    g_assert_cmpuint(ps_test_diagnose_lines(lines->str, NULL)->findings->len, ==, 3);
}

static void test_grades_and_spread(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    ps_test_add_machines(lines, 0, 5, 88, "job");
    ps_test_add_machines(lines, 5, 7, 99, "job");
    ps_test_add_machines(lines, 7, 20, 10, NULL);

    const PsNarrative *narrative = ps_test_diagnose_lines(lines->str, NULL);
    const PsFinding *finding = ps_test_get_only_finding(narrative);
    const PsFact *last = finding->facts->pdata[finding->facts->len - 1];

    g_assert_cmpint(finding->severity, ==, PS_CONDITION_CRITICAL);
    g_assert_cmpstr(finding->computer, ==, "M5");
    ps_assert_contains(finding->summary, "on 7 of 20 machines, and is critical on 2 of them.");
    ps_assert_contains(narrative->summary, "on 7 of 20 machines");
    g_assert_cmpstr(last->value, ==, "from 88 % to 99 %");
}

static void test_other_culprits_are_one_finding(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    ps_test_add_machines(lines, 0, 5, 99, "alpha");
    ps_test_add_machines(lines, 5, 9, 99, "beta");
    ps_test_add_machines(lines, 9, 11, 99, "gamma");
    ps_test_add_machines(lines, 11, 12, 99, "delta");

    const PsFinding *finding = ps_test_get_only_finding(ps_test_diagnose_lines(lines->str, NULL));
    g_assert_cmpuint(finding->computers->len, ==, 12);
    g_assert_cmpstr(finding->title, ==, "The processors were saturated");
    ps_assert_contains(finding->summary, "alpha on 5, beta on 4, gamma on 2 and 1 more");
}

/* The rare culprit lasts longer, and would come first by itself. */
static void test_rare_culprit_stands_out(void)
{
    g_autoptr(GString) lines =
        g_string_new("\\\\RARE" CPU " = 10x40 99x70 10x40\n"
                     "\\\\RARE\\Process(miner)\\% Processor Time = 0x40 356x70 0x40\n"
                     "\\\\RARE\\Process(_Total)\\% Processor Time = 400x150\n");

    ps_test_add_machines(lines, 0, 12, 99, "backup");

    const GPtrArray *findings = ps_test_diagnose_lines(lines->str, NULL)->findings;
    g_assert_cmpuint(findings->len, ==, 2);
    g_assert_cmpstr(get_finding(findings, 0)->place, ==, "12 of 13 machines");
    g_assert_cmpstr(ps_test_get_culprit(get_finding(findings, 1)), ==, "miner");
}

/* All lose 100 MB an hour for 96 hours. M7 starts with least, and is full after 150 hours. */
static void test_soonest_full_leads(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 12; i++)
        g_string_append_printf(lines, "\\\\M%d\\LogicalDisk(F:)\\Free Megabytes =%s\n", i,
                               ps_test_ramp(i == 7 ? 15000 : 30000 + 100 * i, -100, 96));

    const PsFinding *finding = ps_test_get_only_finding(
        ps_test_diagnose(ps_rig_log(3600, lines->str), "system-overview", NULL));
    g_assert_cmpstr(finding->computer, ==, "M7");
    g_assert_cmpfloat_with_epsilon((double)(finding->exhausted_at - PS_RIG_START) / PS_HOUR, 150,
                                   1);
    g_assert_cmpstr(finding->computers->pdata[1], ==, "M0");
}

/* M0 to M11 had it, and M5 to M15 have it. */
static void test_comparison(void)
{
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    ps_test_add_machines(before, 0, 12, 99, NULL);
    ps_test_add_machines(before, 12, 20, 10, NULL);
    ps_test_add_machines(after, 0, 5, 10, NULL);
    ps_test_add_machines(after, 5, 16, 99, NULL);
    ps_test_add_machines(after, 16, 20, 10, NULL);
    options.baseline = ps_test_diagnose_lines(before->str, NULL)->evaluation;

    const PsComparison *comparison = ps_test_diagnose_lines(after->str, &options)->comparison;
    g_assert_cmpstr(get_finding(comparison->resolved, 0)->place, ==, "5 of 20 machines");
    g_assert_cmpstr(get_finding(comparison->persisting, 0)->place, ==, "7 of 20 machines");
    g_assert_cmpstr(get_finding(comparison->added, 0)->place, ==, "4 of 20 machines");
    ps_assert_contains(comparison->summary, "1 resolved, 1 persisting and 1 new");
}

/* It shares the trouble, but is also far busier than the others at all other times. */
static void test_odd_despite_a_shared_trouble(void)
{
    g_assert_cmpstr(find_odd_beside_a_shared_trouble("\\\\BOTH" CPU PS_BUMP(60, 99)), ==,
                    "BOTH differs from the other machines.");
}

/* Each of five machines has four disks, which are slow one after the other. */
static void test_several_disks_each(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 20; i++)
        g_string_append_printf(
            lines, "\\\\M%d\\LogicalDisk(%c:)\\Avg. Disk sec/Read = 0.004x%d 0.2x20 0.004x%d\n",
            i / 4, 'D' + i % 4, 60 + i % 4 * 60, 240 - i % 4 * 60);
    for (int i = 5; i < 12; i++)
        g_string_append_printf(lines, "\\\\M%d%s = 10x320\n", i, CPU);

    const PsFinding *finding = ps_test_get_only_finding(ps_test_diagnose_lines(lines->str, NULL));
    g_assert_cmpstr(finding->place, ==, "5 of 12 machines");
    g_assert_cmpuint(finding->members->len, ==, 20);
}

static void test_one_effect_on_many(void)
{
    g_autoptr(GString) lines =
        g_string_new("\\\\SQL\\SQLServer:General Statistics\\Processes blocked" PS_BUMP(0, 40));

    for (int i = 0; i < 9; i++)
        g_string_append_printf(lines, "\\\\WEB%d\\ASP.NET\\Request Execution Time%s", i,
                               PS_BUMP(50, 4000));

    const PsFinding *finding = ps_test_get_only_finding(ps_test_diagnose_lines(lines->str, NULL));
    g_assert_cmpuint(finding->chain->len, ==, 2);
    g_assert_cmpuint(((const PsLink *)finding->chain->pdata[1])->machines, ==, 9);
    ps_assert_contains(finding->summary, "on 9 machines.");
    ps_assert_contains(finding->impact, "In all, 9 machines");
}

static void test_machines_in_only_one_log(void)
{
    g_autoptr(GString) all = g_string_new(NULL);
    g_autoptr(GString) well = g_string_new(NULL);
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    ps_test_add_machines(all, 0, 2, 99, NULL);
    ps_test_add_machines(all, 2, 12, 10, NULL);
    ps_test_add_machines(well, 2, 12, 10, NULL);
    options.baseline = ps_test_diagnose_lines(all->str, NULL)->evaluation;

    const PsNarrative *fewer = ps_test_diagnose_lines(well->str, &options);
    g_assert_cmpuint(fewer->comparison->resolved->len, ==, 0);
    g_assert_cmpstr(get_finding(fewer->comparison->untested, 0)->place, ==, "2 of 12 machines");
    options.baseline = fewer->evaluation;
    ps_assert_contains(ps_test_diagnose_lines(all->str, &options)->comparison->summary,
                       "no log of M0 and M1");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/fleets/select", test_select);
    g_test_add_func("/fleets/unlike-its-peers", test_unlike_its_peers);
    g_test_add_func("/fleets/shared-trouble-is-not-odd", test_shared_trouble_is_not_odd);
    g_test_add_func("/fleets/few-stay-apart", test_few_stay_apart);
    g_test_add_func("/fleets/grades-and-spread", test_grades_and_spread);
    g_test_add_func("/fleets/other-culprits-are-one-finding", test_other_culprits_are_one_finding);
    g_test_add_func("/fleets/rare-culprit-stands-out", test_rare_culprit_stands_out);
    g_test_add_func("/fleets/soonest-full-leads", test_soonest_full_leads);
    g_test_add_func("/fleets/comparison", test_comparison);
    g_test_add_func("/fleets/odd-despite-a-shared-trouble", test_odd_despite_a_shared_trouble);
    g_test_add_func("/fleets/several-disks-each", test_several_disks_each);
    g_test_add_func("/fleets/one-effect-on-many", test_one_effect_on_many);
    g_test_add_func("/fleets/machines-in-only-one-log", test_machines_in_only_one_log);
    return g_test_run();
}
