/* Loading and checking knowledge files, and a product that is added by data alone. */
#include "diagnosis/diagnose.h"
#include "document/sample-document.h"
#include "document/sections/build.h"
#include "report/synthetic-report.h"
#include "support/options.h"

#include <string.h>

/* The example in the manual, so that it is known to work. */
static const char *write_example(void)
{
    const char *page = ps_test_read(ps_test_fixture("../../docs/knowledge.md"));
    const char *start = strstr(page, "<knowledge>");

    return ps_test_write("broker.xml", start, strstr(start, "```") - start);
}

static void test_made_up_product(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsKnowledge) knowledge =
        ps_knowledge_load((const char *const[]){write_example(), NULL}, &error);
    const char *slow = "\\Broker\\Order Time (ms)" PS_BUMP(20, 400);
    const char *behind =
        ps_test_keep(g_strconcat(slow, "\\Broker\\Journal Backlog" PS_BUMP(3, 900), NULL));
    const char *disk = ps_test_keep(
        g_strconcat(behind, "\\LogicalDisk(J:)\\Avg. Disk sec/Write" PS_BUMP(0.002, 0.08), NULL));
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    g_assert_no_error(error);
    g_assert_cmpuint(ps_test_diagnose_lines(behind, NULL)->findings->len, ==, 0);
    options.knowledge = knowledge;

    const PsFinding *finding = ps_test_get_only_finding(ps_test_diagnose_lines(behind, &options));
    g_assert_cmpstr(ps_test_get_chain(finding), ==, "journal-behind orders-slow");
    g_assert_cmpstr(finding->next_steps->pdata[0], ==, "Move the journal to a disk of its own.");
    ps_assert_contains(finding->impact, "400 ms");
    g_assert_cmpstr(
        ps_test_get_chain(ps_test_get_only_finding(ps_test_diagnose_lines(slow, &options))), ==,
        "orders-slow");
    g_assert_cmpstr(
        ps_test_get_chain(ps_test_get_only_finding(ps_test_diagnose_lines(disk, &options))), ==,
        "disk-slow journal-behind orders-slow");
}

static void test_check_passes(void)
{
    const char *path = write_example();
    g_autoptr(PsCheck) check = ps_knowledge_check(path);

    g_assert_true(ps_knowledge_is_file(path));
    g_assert_false(ps_knowledge_is_file(ps_rig_write("rules.xml", NULL, "")));
    g_assert_cmpuint(check->errors, ==, 0);
    g_assert_cmpuint(check->analyses, ==, 2);
    g_assert_cmpint(ps_test_run_cli("check", path, NULL).status, ==, 0);
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<cause id='a'><title>A</title><need measure='cpu.usee' above='1'/></cause>", "cpu.use?"},
        {"<cause id='a'><title>A</title><leads-to cause='nothing'/></cause>", "\"nothing\""},
        {"<cause id='a'><title>A</title><need measure='cpu.use'/></cause>", "tests nothing"},
        {"<cause id='a'><title>A</title><need measure='cpu.use' above='1,5'/></cause>",
         "not a number"},
        {"<cause id='a' kind='bad'><title>A</title></cause>", "none of"},
        {"<cause id='a' colour='red'><title>A</title></cause>", "no attribute"},
        {"<cause id='a'><title>A</title><advise>B</advise></cause>", "no meaning"},
        {"<cause id='a'><title>{process} did it</title></cause>", "without placeholders"},
        {"<cause id='a'><title>A</title><advice>{proces}</advice></cause>", "not a placeholder"},
        {"<cause id='a' refines='a'><title>A</title></cause>", "defined before"},
        {"<cause id='a'><title>A</title><blame measure='cpu.use'/></cause>", "not per process"},
        {"<cause><title>A</title></cause>", "\"id\""},
        {"<measure id='m'/>", "either counters"},
        {"<measure id='m' divide='m' per='m'/>", "from itself"},
        {"<measure id='m'><counter path='Orders'/></measure>", "not a path"},
        {"<measure id='m'><counter path='\\A(*)\\B' instance='('/></measure>",
         "regular expression"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = ps_test_write(
            "own.xml", ps_test_keep(g_strdup_printf("<knowledge>\n%s\n</knowledge>", cases[i][0])),
            -1);
        g_autoptr(PsCheck) check = ps_knowledge_check(path);
        g_autoptr(GError) error = NULL;

        g_assert_cmpuint(check->errors, >, 0);
        ps_assert_contains(((PsProblem *)check->problems->pdata[0])->message, cases[i][1]);
        g_assert_null(ps_knowledge_load((const char *const[]){path, NULL}, &error));
        ps_assert_contains(error->message, "own.xml:2:");
    }
}

static void test_counters_to_collect(void)
{
    g_autoptr(PsKnowledge) knowledge = ps_knowledge_load(NULL, NULL);
    g_autoptr(GPtrArray) paths = ps_knowledge_list_counters(knowledge);

    g_assert_true(
        g_ptr_array_find_with_equal_func(paths, "\\Process(*)\\ID Process", g_str_equal, NULL));
    g_assert_false(g_ptr_array_find_with_equal_func(paths, "\\LogicalDisk(*)\\% Used Space",
                                                    g_str_equal, NULL));
}

static void test_report_collects_own_counters(void)
{
    g_autoptr(PsKnowledge) knowledge =
        ps_knowledge_load((const char *const[]){write_example(), NULL}, NULL);
    g_autoptr(PsReport) report = ps_test_report_new(ps_rig_log(60, "\\Memory\\Pages/sec = 1 2 3"),
                                                    "system-overview", PS_INTERVAL_AUTO);
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    options.knowledge = knowledge;
    ps_narrative_free(report->narrative);
    report->narrative = ps_narrative_build(report->evaluation, NULL, &options, NULL, NULL);

    g_autoptr(PsDocument) document = ps_document_build(report, NULL, NULL);
    GBytes *template =
        ps_test_section_find(ps_document_find(document, "not-evaluated"), PS_BLOCK_ATTACHMENT)
            ->contents;
    g_autofree char *text =
        g_convert(g_bytes_get_data(template, NULL), (gssize)g_bytes_get_size(template), "UTF-8",
                  "UTF-16", NULL, NULL, NULL);
    ps_assert_contains(text, "\\Broker\\Journal Backlog");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/knowledge/made-up-product", test_made_up_product);
    g_test_add_func("/knowledge/check-passes", test_check_passes);
    g_test_add_func("/knowledge/mistakes", test_mistakes);
    g_test_add_func("/knowledge/counters-to-collect", test_counters_to_collect);
    g_test_add_func("/knowledge/report-collects-own-counters", test_report_collects_own_counters);
    return g_test_run();
}
