/* Cases: saving, opening elsewhere, running again, and what they must not hold or do. */

#include <glib/gstdio.h>

#include "job/case/case.h"
#include "job/writing/output-guard.h"
#include "support/cpu-log.h"
#include "support/json.h"
#include "support/support.h"

#define run(...) ps_test_run_cli(__VA_ARGS__, NULL)

static const char *succeed(PsTestRun result)
{
    if (result.status != 0)
        g_error("Exit code %d: %s", result.status, result.err);
    return result.out;
}

static PsCase *open_case(const char *relative)
{
    g_autoptr(GError) error = NULL;
    PsCaseContents *contents = ps_case_contents_load(ps_test_path(relative), &error);

    g_assert_no_error(error);
    return ps_case_new(contents);
}

static GBytes *read_bytes(const char *relative)
{
    g_autoptr(GFile) file = g_file_new_for_path(ps_test_path(relative));

    return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* Samples are stored with seven digits, which may move a pixel. */
static const char *without_images(const char *html)
{
    g_autoptr(GRegex) image = g_regex_new("base64,[^\"]*", G_REGEX_RAW, 0, NULL);

    return ps_test_keep(g_regex_replace_literal(image, html, -1, 0, "", 0, NULL));
}

static void test_reports_need_no_logs(void)
{
    const char *log = ps_test_write(
        "a.csv", ps_test_read(ps_test_fixture("../../samples/synthetic-web-server.csv")), -1);

    ps_test_write_cpu_log("good.csv", "WEB1", 5);
    succeed(run("analyze", "a.csv", "--baseline", "good.csv", "--title", "Slow day", "--case",
                "a.perfsleuth", "--html", "a.html", "--json", "a.json"));
    g_assert_no_errno(g_remove(log));

    g_assert_cmpstr(succeed(run("report", "a.perfsleuth", "--json", "-")), ==,
                    ps_test_read(ps_test_path("a.json")));
    g_assert_cmpstr(without_images(succeed(run("report", "a.perfsleuth", "--html", "-"))), ==,
                    without_images(ps_test_read(ps_test_path("a.html"))));
    succeed(run("report", "a.perfsleuth", "--pdf", "b.pdf", "--docx", "b.docx"));
    g_assert_true(g_str_has_prefix(ps_test_read(ps_test_path("b.pdf")), "%PDF"));
    g_assert_true(g_str_has_prefix(ps_test_read(ps_test_path("b.docx")), "PK"));
    g_assert_cmpint(run("report", "a.perfsleuth", "--html", "a.perfsleuth").status, ==, 1);
}

static void annotate(const char *relative)
{
    g_autoptr(PsCase) opened = open_case(relative);
    PsEdits *edits = ps_edits_copy(ps_case_get_contents(opened)->edits);
    const PsSection *first =
        ps_document_find(ps_case_get_document(opened), PS_FINDINGS_ID)->children->pdata[0];

    ps_edits_retitle(edits, first, "The <import>");
    ps_edits_regrade(edits, first, PS_GRADE_WARNING);
    ps_edits_annotate(edits, first, "Month end");
    ps_case_set_edits(opened, edits);
    ps_case_set_place(opened, &(PsCasePlace){"notes", {1000, 2000}, PS_RANGE_ALL, 40});
}

static void test_edits_survive_a_new_run(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    succeed(run("analyze", "a.csv", "--case", "a.perfsleuth"));
    annotate("a.perfsleuth");
    succeed(run("analyze", "a.csv", "--begin", "2025-03-20T10:01", "--case", "a.perfsleuth"));

    const char *json = succeed(run("report", "a.perfsleuth", "--json", "-"));
    g_assert_cmpstr(ps_test_json_text(json, "log.begin"), ==, "2025-03-20T10:01:00.000");
    g_assert_cmpstr(ps_test_json_text(json, "health"), ==, "warning");
    g_assert_cmpstr(ps_test_json_text(json, "findings.0.title"), ==, "The <import>");
    g_assert_cmpstr(ps_test_json_text(json, "findings.0.by_hand.original_severity"), ==,
                    "critical");
    ps_assert_contains(succeed(run("report", "a.perfsleuth", "--html", "-")), "The &lt;import&gt;");

    g_autoptr(PsCase) opened = open_case("a.perfsleuth");
    g_assert_cmpstr(ps_case_get_contents(opened)->place.section, ==, "notes");
    g_assert_cmpint(ps_case_get_contents(opened)->place.range.end, ==, 2000);

    /* Neither are the remarks lost to another customer's logs, nor do they get into that report. */
    ps_test_write_cpu_log("b.csv", "OTHER", 99);
    g_assert_cmpint(run("analyze", "b.csv", "--case", "a.perfsleuth").status, ==, 1);
    ps_assert_contains(succeed(run("report", "a.perfsleuth", "--json", "-")), "Month end");
}

/* No flush and no disposal, as when the program is killed. */
static void test_it_saves_itself(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    succeed(run("analyze", "a.csv", "--case", "a.perfsleuth"));

    g_autoptr(PsCase) opened = open_case("a.perfsleuth");
    PsEdits *edits = ps_edits_new();
    ps_set_text(&ps_edits_get_cover(edits)->author, "Me");
    ps_case_set_edits(opened, edits);
    for (gboolean is_saved = FALSE; !is_saved;) {
        g_main_context_iteration(NULL, TRUE);

        g_autoptr(PsCase) other = open_case("a.perfsleuth");
        is_saved = g_strcmp0(ps_case_get_document(other)->cover.author, "Me") == 0;
    }
}

static void test_logs_and_rules_are_found_again(void)
{
    ps_test_write_cpu_log("job/logs/a.csv", "WEB1", 50);
    ps_test_write("mine.xml", ps_test_read(ps_test_fixture("stored/thresholds-1.xml")), -1);
    succeed(run("analyze", "job/logs", "--thresholds", "mine.xml", "--format", "case",
                "--output-dir", "job", "--name", "x"));
    g_assert_no_errno(g_rename(ps_test_path("job"), ps_test_path("moved")));
    g_assert_no_errno(g_remove(ps_test_path("mine.xml")));

    g_autoptr(PsCase) opened = open_case("moved/x/x.perfsleuth");
    const PsCaseContents *contents = ps_case_get_contents(opened);
    g_autoptr(PsJobSources) sources = ps_case_contents_read_logs(contents, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(ps_log_get_row_count(sources->log), ==, 41);
    g_assert_cmpstr(ps_test_read(contents->job->thresholds[0]), ==,
                    ps_test_read(ps_test_fixture("stored/thresholds-1.xml")));

    ps_case_set_files(opened, (const char *[]){ps_test_write_cpu_log("b.csv", "OTHER", 50), NULL});
    g_assert_null(ps_case_contents_read_logs(contents, NULL, &error));
    ps_assert_contains(error->message, "other machines");
}

static gboolean holds(GBytes *bytes, const char *word)
{
    const char *data = g_bytes_get_data(bytes, NULL);

    for (gsize i = 0; i + strlen(word) <= g_bytes_get_size(bytes); i++) {
        if (g_ascii_strncasecmp(data + i, word, strlen(word)) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean case_holds(const char *relative, const char *word)
{
    g_autoptr(GPtrArray) parts = ps_case_container_read(ps_test_path(relative), NULL);
    gboolean found = FALSE;

    for (guint i = 0; i < parts->len; i++) {
        g_autoptr(GBytes) plain = ps_case_part_unpack(parts->pdata[i], NULL);

        found |= holds(plain, word);
    }
    return found;
}

static void test_anonymised_case_has_no_names(void)
{
    ps_test_write_cpu_log("qqzsite/qqzlog.csv", "QQZHOST", 99);
    ps_test_write_cpu_log("qqzgood.csv", "QQZBASE", 5);
    ps_test_write("qqzrules.xml", ps_test_read(ps_test_fixture("stored/thresholds-1.xml")), -1);
    for (int anonymize = 0; anonymize < 2; anonymize++) {
        const char *name = anonymize ? "b.perfsleuth" : "a.perfsleuth";

        succeed(run("analyze", "qqzsite", "--baseline", "qqzgood.csv", "--thresholds",
                    "qqzrules.xml", "--answer", "QQZHOST:PhysicalMemory=8", "--computer", "QQZHOST",
                    "--customer", "Qqz Ltd", "--case", name,
                    anonymize ? "--anonymize" : "--quiet"));
        g_assert_cmpint(case_holds(name, "qqz"), ==, !anonymize);
    }
}

static void test_damaged_or_newer_is_left_alone(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    succeed(run("analyze", "a.csv", "--case", "good.perfsleuth"));

    g_autoptr(GBytes) good = read_bytes("good.perfsleuth");
    gsize size = g_bytes_get_size(good);
    const struct {
        gsize size, position;
        char value;
        const char *message;
    } faults[] = {
        {size / 2, 0, 'P', "damaged"},
        {20, 0, 'P', "damaged"},
        {size, size - 40, '?', "damaged"},
        {size, strlen("Perfsleuth case "), '2', "newer"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *data = g_memdup2(g_bytes_get_data(good, NULL), size);

        data[faults[i].position] =
            faults[i].value == '?' ? (char)~data[faults[i].position] : faults[i].value;
        ps_test_write("bad.perfsleuth", data, (gssize)faults[i].size);
        ps_assert_contains(run("report", "bad.perfsleuth").err, faults[i].message);
        g_assert_cmpint(run("analyze", "a.csv", "--case", "bad.perfsleuth").status, ==, 1);

        g_autoptr(GBytes) after = read_bytes("bad.perfsleuth");
        g_assert_cmpmem(g_bytes_get_data(after, NULL), g_bytes_get_size(after), data,
                        faults[i].size);
    }
    ps_assert_contains(run("report", "a.csv").err, "not a Perfsleuth case");
}

static void test_job_of_a_case_is_not_trusted(void)
{
    static const char state[] =
        "{\"edits\": {}, \"place\": {}, \"arguments\": [\"//server/share/a.blg\", \"--baseline\", "
        "\"\\\\\\\\server\\\\b.blg\", \"--html\", \"/etc/x\", \"--output-dir\", \"/etc\", "
        "\"--symbols\", "
        "\"srv*x\", \"--load-symbols\", \"--password-file\", \"/etc/y\", \"--logo\", \"/etc/z\"]}";
    g_autoptr(GBytes) plain = g_bytes_new_static(state, strlen(state));

    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    succeed(run("analyze", "a.csv", "--case", "a.perfsleuth"));

    g_autoptr(GPtrArray) parts = ps_case_container_read(ps_test_path("a.perfsleuth"), NULL);
    g_autoptr(PsOutput) output = ps_output_open(ps_test_path("b.perfsleuth"), NULL);
    g_bytes_unref(parts->pdata[PS_CASE_STATE]);
    parts->pdata[PS_CASE_STATE] = ps_case_part_pack(plain, NULL);
    ps_case_container_write((GBytes **)parts->pdata, output);
    g_assert_true(ps_output_commit(output, NULL));

    g_autoptr(PsCase) opened = open_case("b.perfsleuth");
    const PsJob *job = ps_case_get_contents(opened)->job;
    g_assert_cmpstr(job->files[0], ==, ps_test_path("a.blg"));
    g_assert_cmpstr(job->baselines[0], ==, ps_test_path("b.blg"));
    g_assert_false(ps_job_names_output(job, NULL) || job->output_dir != NULL);
    g_assert_false(job->load_symbols || job->symbols != NULL);
    g_assert_false(job->password_file != NULL || job->logo_file != NULL);
}

static void test_customer_brings_back_what_is_expected(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    succeed(run("analyze", "a.csv", "--case", "a.perfsleuth"));

    g_autoptr(PsCase) opened = open_case("a.perfsleuth");
    g_autoptr(PsExpectation) expectation = ps_expectation_new_for_finding(
        ps_document_find(ps_case_get_document(opened), PS_FINDINGS_ID)->children->pdata[0],
        ps_log_get_clock(ps_case_get_contents(opened)->results->log));
    ps_set_text(&expectation->reason, "Load test");
    g_assert_true(ps_expectation_remember(expectation, "Contoso", NULL));

    const char *json = succeed(run("analyze", "a.csv", "--customer", "Contoso", "--json", "-"));
    g_assert_cmpuint(ps_test_json_length(json, "findings"), ==, 0);
    g_assert_cmpstr(ps_test_json_text(json, "observations.0.by_hand.expected"), ==, "Load test");
    json = succeed(run("analyze", "a.csv", "--customer", "Fabrikam", "--json", "-"));
    g_assert_cmpuint(ps_test_json_length(json, "findings"), ==, 1);
}

static void list_rule_files(const GPtrArray *sections, GHashTable *files)
{
    for (guint i = 0; i < sections->len; i++) {
        const PsSection *section = sections->pdata[i];

        if (section->file != NULL)
            g_hash_table_add(files, section->file);
        list_rule_files(section->children, files);
    }
}

static void test_editor_gets_the_files_of_this_machine(void)
{
    ps_test_write_cpu_log("job/a.csv", "WEB1", 99);
    ps_test_write("job/mine.xml",
                  "<PAL NAME='Mine'><ANALYSIS NAME='Mine' CATEGORY='Mine' ENABLED='True' ID='1'>"
                  "<DATASOURCE TYPE='CounterLog' COLLECTIONVARNAME='B' "
                  "EXPRESSIONPATH='\\Processor(*)\\% Processor Time'/>"
                  "</ANALYSIS></PAL>",
                  -1);
    succeed(run("analyze", "job/a.csv", "--thresholds", "job/mine.xml", "--thresholds",
                "quick-system-overview", "--case", "job/x.perfsleuth"));
    g_assert_no_errno(g_rename(ps_test_path("job"), ps_test_path("moved")));

    g_autoptr(PsCase) opened = open_case("moved/x.perfsleuth");
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    list_rule_files(ps_case_get_document(opened)->sections, files);
    g_assert_cmpuint(g_hash_table_size(files), ==, 2);
    g_assert_true(g_hash_table_contains(files, "quick-system-overview"));
    g_assert_true(g_hash_table_contains(files, ps_case_get_contents(opened)->job->thresholds[0]));
    ps_assert_contains(ps_case_get_contents(opened)->job->thresholds[0], "moved");
}

static void test_editor_replaces_no_knowledge(void)
{
    g_assert_true(ps_output_guard_check(NULL, ps_test_fixture("stored/thresholds-1.xml"),
                                        PS_REPLACE_RULES, NULL));
    g_assert_false(ps_output_guard_check(NULL, ps_test_fixture("stored/knowledge-1.xml"),
                                         PS_REPLACE_RULES, NULL));
}

static void set_flag(gboolean *flag)
{
    *flag = TRUE;
}

static void test_closing_does_not_wait(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 99);
    succeed(run("analyze", "a.csv", "--case", "a.perfsleuth"));

    g_autoptr(PsCase) opened = open_case("a.perfsleuth");
    gboolean is_closed = FALSE;
    g_signal_connect_swapped(opened, "closed", G_CALLBACK(set_flag), &is_closed);
    ps_case_set_place(opened, &(PsCasePlace){(char *)"notes", PS_RANGE_ALL, PS_RANGE_ALL});
    g_assert_false(ps_case_close(opened));
    while (!is_closed)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(PsCase) again = open_case("a.perfsleuth");
    g_assert_cmpstr(ps_case_get_contents(again)->place.section, ==, "notes");
    g_assert_true(ps_case_close(again));
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/case/reports-need-no-logs", test_reports_need_no_logs);
    g_test_add_func("/case/edits-survive-a-new-run", test_edits_survive_a_new_run);
    g_test_add_func("/case/saves-itself", test_it_saves_itself);
    g_test_add_func("/case/logs-and-rules-are-found-again", test_logs_and_rules_are_found_again);
    g_test_add_func("/case/anonymised", test_anonymised_case_has_no_names);
    g_test_add_func("/case/damaged-or-newer", test_damaged_or_newer_is_left_alone);
    g_test_add_func("/case/job-is-not-trusted", test_job_of_a_case_is_not_trusted);
    g_test_add_func("/case/customer", test_customer_brings_back_what_is_expected);
    g_test_add_func("/case/editor-gets-the-files-of-this-machine",
                    test_editor_gets_the_files_of_this_machine);
    g_test_add_func("/case/editor-replaces-no-knowledge", test_editor_replaces_no_knowledge);
    g_test_add_func("/case/closing-does-not-wait", test_closing_does_not_wait);
    return g_test_run();
}
