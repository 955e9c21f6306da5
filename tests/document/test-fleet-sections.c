/* A report of many machines names them, and says nothing a thousand times. */
#include "analysis/rig.h"
#include "document/edits/expectation.h"
#include "document/sample-document.h"
#include "document/sections/build.h"
#include "report/layout/contents.h"
#include "report/synthetic-report.h"
#include "support/fleet.h"
#include "support/json.h"

#define CPU "\\Processor(_Total)\\% Processor Time"

static PsDocument *build(double period, const GString *lines)
{
    g_autoptr(PsReport) report =
        ps_test_report_new(ps_rig_log(period, lines->str), "system-overview", 0);

    ps_notes_append(report->notes, report->evaluation->notes);

    PsDocument *document = ps_document_build(report, NULL, NULL);
    g_test_queue_destroy((GDestroyNotify)ps_document_unref, document);
    return document;
}

static const char *get_text(const PsDocument *document, const char *id)
{
    return ps_test_section_text(ps_document_find(document, id));
}

static const PsSection *get_first_finding(const PsDocument *document)
{
    return ps_document_find(document, PS_FINDINGS_ID)->children->pdata[0];
}

/* The texts of the short report's paragraphs, lists and notes. */
static char *read_short_report(const PsDocument *document)
{
    g_autoptr(PsReportContents) contents = ps_report_contents_new(document, PS_MEDIUM_PAPER);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < contents->items->len; i++) {
        const PsReportItem *item = ps_report_contents_get(contents, i);

        g_string_append_printf(text, "%s\n", item->block ? item->block->text : item->title);
    }
    return g_string_free(text, FALSE);
}

static void test_members_and_odd_machines(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    ps_test_add_machines(lines, 0, 15, 99, NULL);
    ps_test_add_machines(lines, 15, 200, 10, NULL);
    for (int i = 0; i < 13; i++)
        g_string_append_printf(lines, "\\\\ODD%d%s = %dx150\n", i, CPU, 60 - i);

    const PsDocument *document = build(60, lines);
    g_autofree char *paper = read_short_report(document);

    ps_assert_contains(get_text(document, PS_SUMMARY_ID), "15 of 213 machines · ");
    ps_assert_contains(get_text(document, PS_SUMMARY_ID), "ODD0, ODD1, ODD2, ODD3 and 9 more");
    ps_assert_contains(ps_test_section_text(get_first_finding(document)), "Critical|M14|");
    ps_assert_contains(paper, "51 % on ODD9, against 10 % on the median of 213 machines.\n"
                              "3 more are not shown here.");
}

static void test_forecasts_name_machines(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 20; i++) {
        g_string_append_printf(lines, "\\\\M%d\\LogicalDisk(F:)\\Free Megabytes =", i);
        for (int hour = 0; hour < 96; hour++)
            g_string_append_printf(lines, " %d", 40000 - 1000 * i - 100 * hour);
        g_string_append_c(lines, '\n');
    }

    const char *text = get_text(build(3600, lines), "forecasts");
    ps_assert_contains(text, "\\\\M0\\LogicalDisk(F:)\\Free Megabytes|");
    ps_assert_contains(text, "M19:");
}

static void test_shared_notes(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(PsNotes) notes = ps_notes_new();

    for (int i = 0; i < 12; i++) {
        g_autofree char *file = g_strdup_printf("%d.csv", i);

        ps_notes_add(notes, file, 0, "Odd.");
        g_string_append_printf(lines,
                               "\\\\M%02d\\Memory\\Available Bytes = 8e9x9\n"
                               "\\\\M%02d\\System\\System Up Time = %s\n",
                               i, i,
                               i < 5 ? "9000 9060 9120 9180 30 90 150 210 270"
                                     : "9000 9060 9120 9180 9240 9300 9360 9420 9480");
    }

    const PsDocument *document = build(60, lines);
    ps_assert_contains(get_text(document, "scope"),
                       "M00, M01, M02 and 2 more: The computer restarted");
    ps_assert_contains(get_text(document, "notes"), "This was done for 12 machines.");
    ps_assert_contains(
        ps_block_row_get(
            ps_test_section_find(ps_document_find(document, "parameters"), PS_BLOCK_TABLE)
                ->rows->pdata[0],
            4)
            ->text,
        "M00, M01, M02, ");
    g_assert_cmpuint(ps_document_find(document, "notes")->count, ==, 1);

    g_autoptr(GPtrArray) listed = ps_notes_list(notes);
    g_assert_cmpuint(listed->len, ==, 1);
    g_assert_cmpstr(listed->pdata[0], ==, "0.csv, 1.csv, 2.csv and 9 more: Odd.");
}

static const GPtrArray *get_map(const PsDocument *document)
{
    return ps_test_section_find(ps_document_find(document, "machines"), PS_BLOCK_GRID)->rows;
}

static const char *get_cell(const GPtrArray *rows, guint row, guint column)
{
    return ps_block_row_get(rows->pdata[row], column)->text;
}

static void test_map_of_long_names_and_gaps(void)
{
    static const char *const values[] = {"10x60 99x30 10x60", "10x150", "10x150", "10x75 -x75"};
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 4; i++)
        g_string_append_printf(lines, "\\\\production-frontend-web-10%d.corp.example.com%s = %s\n",
                               i, CPU, values[i]);

    const GPtrArray *rows = get_map(build(60, lines));
    g_assert_cmpstr(get_cell(rows, 0, 0), ==, "…100…");
    g_assert_null(strchr(get_cell(rows, 1, 1), '0' + PS_GRADE_UNKNOWN));
    g_assert_true(g_str_has_prefix(get_cell(rows, 3, 1), "00"));
    g_assert_cmpint(strchr(get_cell(rows, 3, 1), '\0')[-1], ==, '0' + PS_GRADE_UNKNOWN);
}

/* 50 machines are busy at times of their own. One more has a short finding of its own, and keeps
 * a row, which leaves 37 for them.
 */
static void test_map_accounts_for_every_machine(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 50; i++)
        g_string_append_printf(lines, "\\\\S%d%s = 10x%d 99x%d 10x%d\n", i, CPU, 60 + i % 10 * 60,
                               60 + i / 10 * 60, 1080 - i % 10 * 60 - i / 10 * 60);
    for (int i = 0; i < 30; i++)
        g_string_append_printf(lines, "\\\\W%d%s = 10x%d\n", i, CPU, i == 0 ? 600 : 1200);
    g_string_append(lines,
                    "\\\\OWN\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0.004x600 0.2x20 0.004x580\n");

    const GPtrArray *rows = get_map(build(60, lines));
    g_assert_cmpuint(rows->len, ==, 40);
    g_assert_cmpstr(get_cell(rows, 38, 0), ==, "Any of 13 others");
    g_assert_cmpstr(get_cell(rows, 1, 0), ==, "OWN");
    g_assert_cmpstr(get_cell(rows, 39, 0), ==, "30 without alerts");
    g_assert_cmpuint(strspn(get_cell(rows, 39, 1), "0"), ==, strlen(get_cell(rows, 39, 1)));
}

static gboolean covers(const PsDocument *document, const char *computer, const char *process,
                       guint to_minute)
{
    g_autoptr(PsClock) clock = ps_clock_new(0, TRUE);
    PsExpectation expectation = {NULL, (char *)computer, (char *)process, NULL, 0, to_minute};

    return ps_expectation_covers(&expectation, get_first_finding(document), clock);
}

static void test_one_excuse_does_not_cover_a_fleet(void)
{
    g_autoptr(GString) lines =
        g_string_new("\\\\LATE" CPU " = 10x125 99x20 10x5\n"
                     "\\\\LATE\\Process(scan)\\% Processor Time = 0x125 356x20 0x5\n"
                     "\\\\LATE\\Process(_Total)\\% Processor Time = 400x150\n");

    ps_test_add_machines(lines, 0, 10, 99, "scan");

    const PsDocument *document = build(60, lines);
    g_assert_cmpstr(get_first_finding(document)->computer, ==, "M0");
    g_assert_true(covers(document, NULL, "scan", 180));
    g_assert_false(covers(document, "M0", "scan", 180));
    g_assert_false(covers(document, NULL, "scan", 90));
}

static const PsDocument *build_mixture(const char *last)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (int i = 0; i < 12; i++)
        ps_test_add_machines(lines, i, i + 1, 99, (const char *[]){"scan", "b", "c", last}[i % 4]);
    return build(60, lines);
}

static void test_only_the_same_mixture_is_expected(void)
{
    const PsDocument *document = build_mixture("d");
    g_autoptr(PsClock) clock = ps_clock_new(0, TRUE);
    g_autoptr(PsExpectation) expectation =
        ps_expectation_new_for_finding(get_first_finding(document), clock);

    g_assert_false(covers(document, NULL, "scan", 180));
    g_assert_true(ps_expectation_covers(expectation, get_first_finding(build_mixture("d")), clock));
    g_assert_false(
        ps_expectation_covers(expectation, get_first_finding(build_mixture("miner")), clock));
}

static void test_page_one_tells_findings_apart(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    ps_test_add_machines(lines, 0, 12, 99, "backup");
    ps_test_add_machines(lines, 12, 13, 99, "miner");
    ps_assert_contains(get_text(build(60, lines), PS_SUMMARY_ID),
                       "miner saturated the processors · M12. Processor use");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/fleet-sections/members-and-odd-machines", test_members_and_odd_machines);
    g_test_add_func("/fleet-sections/forecasts-name-machines", test_forecasts_name_machines);
    g_test_add_func("/fleet-sections/shared-notes", test_shared_notes);
    g_test_add_func("/fleet-sections/map-of-long-names-and-gaps", test_map_of_long_names_and_gaps);
    g_test_add_func("/fleet-sections/map-accounts-for-every-machine",
                    test_map_accounts_for_every_machine);
    g_test_add_func("/fleet-sections/one-excuse-does-not-cover-a-fleet",
                    test_one_excuse_does_not_cover_a_fleet);
    g_test_add_func("/fleet-sections/only-the-same-mixture-is-expected",
                    test_only_the_same_mixture_is_expected);
    g_test_add_func("/fleet-sections/page-one-tells-findings-apart",
                    test_page_one_tells_findings_apart);
    return g_test_run();
}
