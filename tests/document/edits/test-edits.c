/* The engineer's edits, on documents that are made up here. */

#include "analysis/rig.h"
#include "document/edits/edits.h"
#include "document/picture.h"
#include "document/sample-document.h"
#include "support/support.h"

/* Day 0 is Monday, 3 March 2025, and the machine's clock is two hours ahead of UTC. */
#define OFFSET_MINUTES 120

static PsClock *machine_clock;

static PsRange at(int day, int hour, int minute, int minutes)
{
    PsTime begin =
        ps_time_from_date(&(PsDate){2025, 3, 3 + day, hour, minute}) - OFFSET_MINUTES * PS_MINUTE;

    return (PsRange){begin, begin + minutes * PS_MINUTE};
}

static PsSection *add(PsDocument *document, const char *id, const char *cause, const char *computer,
                      const char *suspect, PsRange range)
{
    PsSection *section = ps_section_add_child(ps_document_find(document, PS_FINDINGS_ID),
                                              ps_section_new(PS_SECTION_FINDING, id, id));

    section->grade = PS_GRADE_WARNING;
    section->range = range;
    ps_set_text(&section->computer, computer);
    ps_set_text(&section->finding->cause, cause);
    g_strfreev(section->finding->suspects);
    section->finding->suspects = g_strdupv((char *[]){(char *)suspect, NULL});
    g_array_append_val(section->finding->episodes, range);
    return section;
}

static PsDocument *make_run(void)
{
    PsDocument *document = ps_document_new("run");

    add(document, "a", "cpu", "WEB1", "java", at(0, 14, 0, 30));
    add(document, "b", "disk", "SQL1", "scan#1", at(0, 23, 30, 90));
    add(document, "c", "disk", "SQL1", NULL, at(1, 9, 0, 10));
    return document;
}

/* The ids of the findings, then "|" and those of the observations. */
static const char *list(const PsEdits *edits, const PsDocument *document)
{
    g_autoptr(PsDocument) edited = ps_edits_apply(edits, document, machine_clock);
    const char *groups[] = {PS_FINDINGS_ID, PS_OBSERVATIONS_ID};
    GString *text = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        const GPtrArray *sections = ps_document_find(edited, groups[i])->children;

        g_string_append(text, i > 0 ? "|" : "");
        for (guint j = 0; j < sections->len; j++) {
            const PsSection *section = sections->pdata[j];

            g_string_append(text, section->is_left_out ? "" : section->id);
        }
    }
    return ps_test_keep_string(text);
}

static void test_order_and_grades(void)
{
    g_autoptr(PsDocument) run = make_run();
    g_autoptr(PsEdits) edits = ps_edits_new();

    ps_edits_regrade(edits, ps_document_find(run, "c"), PS_GRADE_CRITICAL);
    g_assert_cmpstr(list(edits, run), ==, "cab|");
    ps_edits_regrade(edits, ps_document_find(run, "c"), PS_GRADE_INFO);
    g_assert_cmpstr(list(edits, run), ==, "ab|c");
    ps_edits_regrade(edits, ps_document_find(run, "c"), PS_GRADE_NONE);
    ps_edits_move(edits, ps_document_find(run, PS_FINDINGS_ID), ps_document_find(run, "a"), 1);
    g_assert_cmpstr(list(edits, run), ==, "bac|");
    ps_edits_leave_out(edits, ps_document_find(run, "b"), TRUE);
    g_assert_cmpstr(list(edits, run), ==, "ac|");
    g_assert_false(ps_document_find(run, "b")->is_left_out);
}

static void test_edits_follow_findings_into_a_new_run(void)
{
    g_autoptr(PsDocument) run = make_run();
    g_autoptr(PsDocument) again = ps_document_new("again");
    g_autoptr(PsEdits) original = ps_edits_new();

    ps_edits_retitle(original, ps_document_find(run, "a"), "The import");
    ps_edits_annotate(original, ps_document_find(run, "a"), "Known since May");
    ps_edits_leave_out(original, ps_document_find(run, "c"), TRUE);

    /* The ids have changed places, one finding has moved a little, and two are new. */
    add(again, "a", "cpu", "WEB1", "java", at(2, 14, 0, 30));
    add(again, "c", "cpu", "WEB1", "java", at(0, 14, 5, 20));
    add(again, "d", "disk", "SQL2", NULL, at(1, 9, 0, 10));

    g_autoptr(PsEdits) edits = ps_edits_copy(original);
    g_autoptr(PsDocument) edited = ps_edits_apply(edits, again, machine_clock);
    const PsSection *moved = ps_document_find(edited, "c");
    g_assert_cmpstr(list(edits, again), ==, "acd|");
    g_assert_cmpstr(ps_document_find(edited, "a")->title, ==, "a");
    g_assert_cmpstr(moved->title, ==, "The import");
    g_assert_cmpstr(moved->finding->original_title, ==, "c");
    g_assert_cmpstr(moved->finding->remark, ==, "Known since May");
}

static void test_additions(void)
{
    g_autoptr(PsDocument) run = make_run();
    g_autoptr(PsEdits) edits = ps_edits_new();
    g_autoptr(PsChartSpec) chart = ps_chart_spec_new("Mine", PS_LAYOUT_LINES, PS_RANGE_ALL);
    const char *finding = ps_edits_add_finding(edits, "Cable", PS_GRADE_CRITICAL, "WEB1",
                                               at(0, 8, 0, 5), "Pulled", NULL);
    const char *added = ps_edits_add_chart(edits, chart, "Look");
    g_autoptr(PsDocument) edited = ps_edits_apply(edits, run, machine_clock);

    g_assert_true(g_str_has_prefix(list(edits, run), finding));
    g_assert_cmpint(edited->grade, ==, PS_GRADE_CRITICAL);
    g_assert_true(ps_document_find(edited, finding)->finding->is_added);
    g_assert_cmpstr(ps_edits_get_remark(edits, ps_document_find(edited, added)), ==, "Look");
    g_assert_cmpuint(ps_document_find(edited, PS_CHARTS_ID)->children->len, ==, 1);
    ps_edits_remove_addition(edits, ps_document_find(edited, finding));
    g_assert_cmpstr(list(edits, run), ==, "abc|");
}

static int measure_chart(const PsDocument *document, const char *id)
{
    g_autoptr(PsChartSource) source =
        ps_chart_source_new(ps_rig_log(60, "\\A\\B = 1 5 2"), NULL, NULL, NULL);
    const PsBlock *chart = ps_test_section_find(ps_document_find(document, id), PS_BLOCK_CHART);
    g_autoptr(PsPicture) picture = ps_picture_new((PsBlock *)chart, source, 600, NULL, NULL);

    return ps_picture_get_height(picture);
}

static void test_chart_is_titled_once(void)
{
    g_autoptr(PsDocument) run = make_run();
    g_autoptr(PsEdits) edits = ps_edits_new();
    g_autoptr(PsChartSpec) chart = ps_chart_spec_new("Mine", PS_LAYOUT_LINES, PS_RANGE_ALL);
    const char *under_its_title = ps_edits_add_chart(edits, chart, "");
    const char *under_another =
        ps_edits_add_finding(edits, "Cable", PS_GRADE_CRITICAL, "WEB1", at(0, 8, 0, 5), "", chart);
    g_autoptr(PsDocument) edited = ps_edits_apply(edits, run, machine_clock);

    g_assert_cmpint(measure_chart(edited, under_its_title), <,
                    measure_chart(edited, under_another));
}

static void test_expected(void)
{
    g_autoptr(PsDocument) run = make_run();
    g_autoptr(PsDocument) later = ps_document_new("later");
    g_autoptr(PsEdits) edits = ps_edits_new();
    g_autoptr(PsExpectation) scan =
        ps_expectation_new_for_finding(ps_document_find(run, "b"), machine_clock);

    /* From 23:30 to 01:00, whose minute begins another hour. */
    g_assert_cmpstr(scan->process, ==, "scan");
    g_assert_cmpuint(scan->from_minute, ==, 23 * 60);
    g_assert_cmpuint(scan->to_minute, ==, 2 * 60);
    ps_edits_expect(edits, scan);
    g_assert_cmpstr(list(edits, run), ==, "ac|b");

    /* Another title; then another time, machine and process, and a night that ran on too long. */
    add(later, "p", "cpu", "sql1", "SCAN:412", at(7, 0, 10, 60));
    add(later, "q", "disk", "SQL1", "scan", at(7, 14, 0, 30));
    add(later, "r", "disk", "SQL2", "scan", at(7, 0, 10, 60));
    add(later, "s", "disk", "SQL1", "scanner", at(7, 0, 10, 60));
    add(later, "t", "disk", "SQL1", NULL, at(7, 0, 10, 60));
    add(later, "u", "disk", "SQL1", "scan", at(8, 23, 30, 600));

    PsRange by_day = at(9, 13, 0, 20);
    g_array_append_val(add(later, "v", "disk", "SQL1", "scan", at(9, 0, 0, 20))->finding->episodes,
                       by_day);
    g_assert_cmpstr(list(edits, later), ==, "qrstuv|p");
    ps_edits_stop_expecting(edits, scan);
    g_assert_cmpstr(list(edits, run), ==, "abc|");
}

static guint count_remembered(const char *customer)
{
    g_autoptr(GPtrArray) expectations = ps_expectations_recall(customer, NULL);

    return expectations->len;
}

static void test_remembered_for_a_customer(void)
{
    PsExpectation scan = {"Virus scan", "SQL1", "scan", NULL, 60, 180};

    g_assert_true(ps_expectation_remember(&scan, "Contoso", NULL));
    g_assert_true(ps_expectation_remember(&scan, "Contoso", NULL));
    g_assert_cmpuint(count_remembered(" contoso "), ==, 1);
    g_assert_cmpuint(count_remembered("Fabrikam"), ==, 0);
    g_assert_true(ps_expectation_forget(&scan, "Contoso", NULL));
    g_assert_cmpuint(count_remembered("Contoso"), ==, 0);
}

int main(int argc, char **argv)
{
    g_autoptr(PsClock) clock = machine_clock = ps_clock_new(OFFSET_MINUTES, TRUE);

    ps_test_init(&argc, &argv);
    g_test_add_func("/edits/order-and-grades", test_order_and_grades);
    g_test_add_func("/edits/follow-findings", test_edits_follow_findings_into_a_new_run);
    g_test_add_func("/edits/additions", test_additions);
    g_test_add_func("/edits/chart-is-titled-once", test_chart_is_titled_once);
    g_test_add_func("/edits/expected", test_expected);
    g_test_add_func("/edits/remembered", test_remembered_for_a_customer);
    return g_test_run();
}
