/* Real captures, against the facts of Process Monitor's own exports and against those exports. */
#include "readers/capture/capture.h"
#include "readers/evidence-fixture.h"
#include "support/json.h"

#include <math.h>

static PsEvidence *read_corpus(const char *name, const char *extension)
{
    g_autofree char *relative = g_strdup_printf("procmon/%s.%s.zlib", name, extension);
    g_autoptr(GPtrArray) inputs =
        ps_inputs_expand((const char *[]){ps_test_corpus(relative), NULL}, NULL, NULL, NULL);

    return ps_test_read_evidence((PsInput *[]){inputs->pdata[0], NULL}, NULL, NULL);
}

static JsonNode *get_fact(JsonObject *facts, const char *name)
{
    return json_object_get_member(json_object_get_object_member(facts, name), "value");
}

/* The sum of some columns in the row that begins with `key`. */
static double sum_row(const PsTable *table, const char *key, guint first, guint count)
{
    double sum = 0;

    for (guint row = 0; row < table->row_count; row++) {
        for (guint i = 0; i < count && g_str_equal(ps_table_get_cell(table, row, 0).text, key); i++)
            sum += fmax(ps_table_get_cell(table, row, first + i).number, 0);
    }
    return sum;
}

static void check_ranking(const PsEvidence *evidence, const char *key, JsonNode *expected)
{
    const PsTable *table = ps_test_evidence_find_table(evidence, key);
    JsonArray *pairs = json_node_get_array(expected);

    for (guint i = 0; i < json_array_get_length(pairs); i++) {
        JsonArray *pair = json_array_get_array_element(pairs, i);
        double count = json_array_get_double_element(pair, 1);

        g_assert_cmpfloat(ps_table_get_cell(table, i, 1).number, ==, count);
        g_assert_cmpfloat(sum_row(table, json_array_get_string_element(pair, 0), 1, 1), ==, count);
    }
}

static void check_facts(const PsEvidence *evidence, JsonObject *facts)
{
    const PsEvidenceFile *file = evidence->files->pdata[0];
    const PsTable *classes = ps_test_evidence_find_table(evidence, "procmon-classes");
    const PsTable *operations = ps_test_evidence_find_table(evidence, "procmon-operations");
    const PsTable *unfinished = ps_test_evidence_find_table(evidence, "procmon-unfinished");
    JsonObject *by_class = json_node_get_object(get_fact(facts, "by_class"));
    JsonArray *durations = json_node_get_array(get_fact(facts, "top_operations_by_duration_100ns"));

    g_assert_cmpint(file->records, ==, json_node_get_int(get_fact(facts, "events")));
    g_assert_cmpuint(file->skipped, ==, 0);
    for (guint i = 0; i < 2; i++) {
        JsonArray *range = json_node_get_array(get_fact(facts, "time_range"));
        g_autofree char *text = g_strndup(json_array_get_string_element(range, i), 26);
        PsTime time;

        g_assert_true(ps_time_parse_iso(text, &time, NULL));
        g_assert_cmpint(i == 0 ? file->range.begin : file->range.end, ==, time);
    }
    g_assert_cmpuint(classes->row_count, ==, json_object_get_size(by_class));
    for (guint row = 0; row < classes->row_count; row++)
        g_assert_cmpfloat(
            ps_table_get_cell(classes, row, 1).number, ==,
            json_object_get_double_member(by_class, ps_table_get_cell(classes, row, 0).text));
    check_ranking(evidence, "procmon-operations", get_fact(facts, "top_operations"));
    check_ranking(evidence, "procmon-processes", get_fact(facts, "top_processes"));
    check_ranking(evidence, "procmon-results", get_fact(facts, "top_results"));
    check_ranking(evidence, "procmon-paths", get_fact(facts, "top_paths"));
    g_assert_cmpint(unfinished != NULL ? unfinished->row_count : 0, ==,
                    json_node_get_int(get_fact(facts, "pending_without_duration")));
    for (guint i = 0; i < json_array_get_length(durations); i++) {
        JsonArray *pair = json_array_get_array_element(durations, i);

        g_assert_cmpfloat_with_epsilon(
            sum_row(operations, json_array_get_string_element(pair, 0), 2, 2) * 1e7,
            json_array_get_double_element(pair, 1), 0.5);
    }
}

/* The export has more fields, and names more control codes. It joins lines with a semicolon. */
static gboolean compare_details(PsCaptureCursor *pml, PsCaptureCursor *csv)
{
    g_autofree char *ours = ps_capture_cursor_describe(pml);
    g_autofree char *theirs = ps_capture_cursor_describe(csv);

    ours[strcspn(ours, "\r\n")] = '\0';
    if (!g_str_has_prefix(theirs, g_strchomp(ours)) && !g_str_has_prefix(ours, "Control: 0x"))
        g_assert_cmpstr(ours, ==, theirs);
    return *ours != '\0';
}

static void compare_events(const PsCaptureEvent *pml, const PsCaptureEvent *csv)
{
    g_assert_cmpint(pml->ticks, ==, csv->ticks);
    g_assert_cmpint(pml->duration, ==, csv->duration);
    g_assert_cmpint(pml->thread, ==, csv->thread);
    g_assert_cmpint(pml->event_class, ==, csv->event_class);
    if (!g_str_equal(csv->operation, "<Unknown>"))
        g_assert_cmpstr(pml->operation, ==, csv->operation);
    g_assert_cmpstr(pml->path, ==, csv->path);
    g_assert_cmpstr(pml->result, ==, csv->result);
    g_assert_cmpint(pml->act, ==, csv->act);
    g_assert_cmpuint(pml->value, ==, csv->value);
    if (pml->act == PS_ACT_READ || pml->act == PS_ACT_WRITE || pml->act == PS_ACT_LOAD_IMAGE)
        g_assert_cmpuint(pml->bytes, ==, csv->bytes);
    g_assert_cmpint(pml->process->pid, ==, csv->process->pid);
    g_assert_cmpint(pml->process->parent_pid, ==, csv->process->parent_pid);
    g_assert_cmpstr(pml->process->name, ==, csv->process->name);
    g_assert_cmpstr(pml->process->user, ==, csv->process->user);
    g_assert_cmpstr(pml->process->image, ==, csv->process->image);
}

static void test_capture(gconstpointer name)
{
    const char *expected = ps_test_corpus("evidence-expected.json");

    if (expected == NULL)
        return;

    g_autofree char *key = g_strdup_printf("procmon/%s.pml.zlib", (const char *)name);
    JsonObject *facts = json_object_get_object_member(
        json_node_get_object(ps_test_json(ps_test_read(expected), "samples")), key);
    const PsEvidence *pml = read_corpus(name, "pml");
    const PsEvidence *csv = read_corpus(name, "csv");
    check_facts(pml, facts);
    check_facts(csv, facts);

    PsCapture *capture = pml->captures->pdata[0];
    g_autoptr(PsCaptureCursor) ours = ps_capture_cursor_new(capture);
    g_autoptr(PsCaptureCursor) theirs = ps_capture_cursor_new(csv->captures->pdata[0]);
    guint with_stack = 0;
    guint with_details = 0;
    for (guint i = 0; i < capture->event_count; i++) {
        compare_events(ps_capture_cursor_read(ours, i, NULL),
                       ps_capture_cursor_read(theirs, i, NULL));
        with_details += compare_details(ours, theirs);

        g_autoptr(GArray) stack = ps_capture_cursor_get_stack(ours);
        with_stack += stack->len > 0;
    }
    g_test_message("%u events have details", with_details);
    g_assert_cmpuint(with_details, >, capture->event_count / 4);
    g_assert_cmpint(with_stack, ==, json_node_get_int(get_fact(facts, "events_with_stack")));
    g_assert_cmpint(capture->processes->len, ==,
                    json_node_get_int(get_fact(facts, "process_table_entries")));
    g_assert_cmpstr(
        capture->computer, ==,
        json_object_get_string_member(json_node_get_object(get_fact(facts, "header")), "computer"));
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_data_func("/procmon/corpus/process", "win10-x64-process", test_capture);
    g_test_add_data_func("/procmon/corpus/registry", "win10-x64-registry", test_capture);
    g_test_add_data_func("/procmon/corpus/32-bit", "win7-x86-mixed", test_capture);
    g_test_add_data_func("/procmon/corpus/mixed", "win10-x64-mixed", test_capture);
    return g_test_run();
}
