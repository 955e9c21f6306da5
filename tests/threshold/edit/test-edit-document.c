/* Changing a threshold file: what changes, what follows, and what must stay. */
#include "support/support.h"

#include "base/paths.h"
#include "support/json.h"
#include "threshold/edit/changes.h"

static const char original[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!-- Top -->\n"
    "<PAL NAME=\"Disks\" Vendor=\"Ünknown\">\n"
    "  <Extra a=\"1\"><Deep/></Extra>\n"
    "  <QUESTION QUESTIONVARNAME=\"Slow\" DEFAULTVALUE=\"1\">How slow?</QUESTION>\n"
    "  <analysis name=\"Reads\" Owner=\"me\">\n"
    "    <!-- Why -->\n"
    "    <DATASOURCE EXPRESSIONPATH=\"\\Disk(*)\\Read\" COLLECTIONVARNAME=\"Read\"/>\n"
    "    <THRESHOLD NAME=\"Slow\" CONDITION=\"Warning\" PRIORITY=\"50\">\n"
    "      <CODE><!-- Old --><![CDATA[# Agreed\nStaticThreshold $Read gt 80 <# why #>]]></CODE>\n"
    "    </THRESHOLD>\n"
    "    <THRESHOLD NAME=\"Own\" CONDITION=\"Critical\">\n"
    "      <CODE><![CDATA[$Re = $Slow; $Reader = 1; StaticThreshold $read gt $Re]]></CODE>\n"
    "    </THRESHOLD>\n"
    "    <CHART DATASOURCE=\"\\Disk(*)\\Read\"><SERIES NAME=\"Warning\"><CODE><![CDATA["
    "StaticChartThreshold $Read -MinThreshold 50 -MaxThreshold 79.999]]></CODE></SERIES></CHART>\n"
    "  </analysis>\n"
    "</PAL>\n";

static gboolean open_into(PsEditedFile *document, const char *name)
{
    g_autoptr(PsFileSnapshot) snapshot = ps_file_snapshot_open(name, NULL);

    if (snapshot != NULL)
        ps_edited_file_open(document, snapshot);
    return snapshot != NULL;
}

static gboolean save_as(PsEditedFile *document, const char *path, GError **error)
{
    g_autoptr(PsFileSnapshot) snapshot = ps_edited_file_take_snapshot(document);
    g_autoptr(PsFileSnapshot) written = ps_file_snapshot_save(snapshot, path, error);

    if (written != NULL)
        ps_edited_file_mark_saved(document, written);
    return written != NULL;
}

static PsEditedFile *open_document(const char *name, const char *analysis)
{
    PsEditedFile *document = ps_edited_file_new();

    g_assert_true(open_into(document, name));
    if (analysis != NULL)
        ps_edited_file_select(
            document,
            ps_threshold_set_find_analysis(ps_edited_file_get_set(document), analysis)->node);
    return document;
}

static PsEditedFile *open_original(void)
{
    return open_document(ps_test_write("disks.xml", original, -1), "Reads");
}

static const char *save(PsEditedFile *document)
{
    g_assert_true(save_as(document, ps_edited_file_get_path(document), NULL));
    return ps_test_read(ps_edited_file_get_path(document));
}

static const char *read_value(PsEditedFile *document, const char *path)
{
    char *value = ps_edited_file_read(document, path);

    g_test_queue_free(value);
    return value;
}

static void test_only_the_change(void)
{
    static const char *const line_ends[] = {"\n", "\r\n"};

    for (gsize i = 0; i < G_N_ELEMENTS(line_ends); i++) {
        g_autoptr(GString) text = g_string_new(original);

        g_string_replace(text, "\n", line_ends[i], 0);
        g_string_prepend(text, i == 1 ? "\xef\xbb\xbf" : "");

        g_autoptr(PsEditedFile) document =
            open_document(ps_test_write("a.xml", text->str, -1), "Reads");
        ps_edited_file_write(document, "@NAME", "A < B");
        g_string_replace(text, "name=\"Reads\"", "name=\"A &lt; B\"", 1);
        g_assert_cmpstr(save(document), ==, text->str);
    }
}

static void test_awkward_text(void)
{
    g_autoptr(PsEditedFile) document = open_original();

    ps_edited_file_write(document, "DESCRIPTION", "a]]>b &amp; <i>\x01é\r\nc");
    ps_edited_file_write(document, "@CATEGORY", "\"x\" &amp;\ty\n");
    g_assert_cmpstr(ps_edited_file_get_analysis(document)->description, ==, "a]]>b &amp; <i>é\nc");
    g_assert_cmpstr(read_value(document, "@CATEGORY"), ==, "\"x\" &amp;\ty\n");
}

static void test_rule(void)
{
    g_autoptr(PsEditedFile) document = open_original();
    PsSimpleRule rule = {ps_edited_file_get_analysis(document)->sources->pdata[0], PS_RULE_GT, 50};

    /* On its way to 500, the limit passes the band's other edge. */
    ps_edited_file_write_rule(document, "THRESHOLD[0]", &rule);
    rule =
        (PsSimpleRule){ps_edited_file_get_analysis(document)->sources->pdata[0], PS_RULE_GT, 500};
    ps_edited_file_write_rule(document, "THRESHOLD[0]", &rule);

    const char *text = save(document);
    ps_assert_contains(text, "<!-- Old --><![CDATA[# Agreed\n<# why #>\nStaticThreshold ");
    ps_assert_contains(text, "'gt' -Threshold 500]]>");
    ps_assert_contains(text, "-MinThreshold 50 -MaxThreshold 500]]>");
}

/* Each name starts at a limit of 80 seconds, which is then typed anew as 1 and 1.5. */
static void test_name_follows_limit(void)
{
    static const char *const names[][2] = {
        {"Over 80", "Over 1.5"},
        {"Over 80,000 ms, or 80 s", "Over 1500 ms, or 80 s"},
        {"An 80-bit IPv80 read of 180 blocks takes 80s",
         "An 80-bit IPv80 read of 180 blocks takes 1.5s"},
        {"Slower than 80 ms", "Slower than 80 ms"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(PsEditedFile) document = open_original();

        ps_edited_file_write(document, "DATASOURCE[0]/@UNIT", "seconds");
        ps_edited_file_write(document, "THRESHOLD[0]/@NAME", names[i][0]);
        for (int halves = 2; halves <= 3; halves++) {
            PsSimpleRule rule = {ps_edited_file_get_analysis(document)->sources->pdata[0],
                                 PS_RULE_GT, halves / 2.0};

            ps_edited_file_write_rule(document, "THRESHOLD[0]", &rule);
        }
        g_assert_cmpstr(read_value(document, "THRESHOLD[0]/@NAME"), ==, names[i][1]);
    }
}

static void test_references(void)
{
    g_autoptr(PsEditedFile) document = open_original();
    static const char *const typed[] = {"Rea", "Re", "R", "", "L", "Latency"};

    for (gsize i = 0; i < G_N_ELEMENTS(typed); i++)
        ps_edited_file_write(document, "DATASOURCE[0]/@COLLECTIONVARNAME", typed[i]);
    g_assert_cmpstr(read_value(document, "THRESHOLD[1]/CODE"), ==,
                    "$Re = $Slow; $Reader = 1; StaticThreshold $Latency gt $Re");
    ps_edited_file_write(document, "DATASOURCE[0]/@EXPRESSIONPATH", "\\Disk(C:)\\Read");
    g_assert_cmpstr(read_value(document, "CHART[0]/@DATASOURCE"), ==, "\\Disk(C:)\\Read");
    ps_edited_file_write(document, "THRESHOLD[0]/@CONDITION", "Critical");
    g_assert_cmpstr(read_value(document, "THRESHOLD[0]/@PRIORITY"), ==, "100");
    ps_edited_file_select(
        document, ps_threshold_set_find_question(ps_edited_file_get_set(document), "Slow")->node);
    ps_edited_file_write(document, "@QUESTIONVARNAME", "Worst");
    ps_assert_contains(save(document), "$Re = $Worst;");
}

static void change_at_random(PsEditedFile *document, GRand *random)
{
    guint thresholds = ps_tree_count(ps_edited_file_get_subject(document), "THRESHOLD");
    g_autofree char *text = g_strdup_printf("%u", g_rand_int(random));
    int choice = g_rand_int_range(random, 0, 9);

    if (ps_edited_file_get_analysis(document) == NULL)
        ps_edited_file_add_analysis(document, "New", "Other");
    else if (choice == 0)
        ps_edited_file_remove_subject(document);
    else if (choice == 1)
        ps_edited_file_duplicate_analysis(document);
    else if (choice == 2)
        ps_edited_file_add_generated(document);
    else if (choice == 3)
        ps_edited_file_add_chart(document);
    else if (choice == 4)
        ps_edited_file_write(document, "DESCRIPTION", text);
    else if (thresholds < 2)
        ps_edited_file_add_threshold(document, text);
    else if (choice == 5)
        ps_edited_file_swap(document, "THRESHOLD[0]", "THRESHOLD[1]");
    else
        ps_edited_file_remove(document, "THRESHOLD[0]");
    ps_edited_file_end_step(document);
}

static void test_undo_and_redo(void)
{
    g_autoptr(PsEditedFile) document = open_original();
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);

    for (int i = 0; i <= 60; i++) {
        if (i > 0)
            change_at_random(document, random);
        g_ptr_array_add(states, ps_tree_dump(ps_edited_file_get_file(document)->node));
    }
    for (int i = 59; i >= -60; i--) {
        (i >= 0 ? ps_edited_file_undo : ps_edited_file_redo)(document);

        g_autofree char *state = ps_tree_dump(ps_edited_file_get_file(document)->node);
        g_assert_cmpstr(state, ==, states->pdata[ABS(i)]);
        g_assert_cmpint(ps_edited_file_is_modified(document), ==, i != 0);
    }
    g_assert_false(ps_edited_file_can_redo(document));
}

static void test_bundled(void)
{
    g_autofree char *bundled = ps_paths_get_data("thresholds/iis.xml");
    g_autoptr(PsEditedFile) document = open_document(bundled, "Web request queue");
    g_autoptr(GError) error = NULL;

    ps_edited_file_write(document, "@CATEGORY", "II");
    g_assert_null(ps_edited_file_get_origin(document));
    ps_edited_file_write(document, "@CATEGORY", "IIS");
    g_assert_false(ps_edited_file_is_modified(document));
    g_assert_false(ps_edited_file_can_undo(document));

    ps_edited_file_set_enabled(document, FALSE);
    ps_assert_lacks(save(document), "DATASOURCE");
    g_assert_true(g_str_has_suffix(ps_edited_file_get_path(document), "my-iis.xml"));
    g_assert_false(ps_edited_file_get_analysis(document)->enabled);
    ps_edited_file_set_enabled(document, TRUE);
    g_assert_cmpstr(ps_edited_file_get_analysis(document)->name, ==, "Web request queue");
    ps_assert_lacks(save(document), "ANALYSIS");

    g_autofree char *beside = ps_paths_get_data("thresholds/not-bundled.xml");
    g_assert_false(save_as(document, beside, &error));
    ps_assert_contains(error->message, "read-only");
}

static void test_inheritance(void)
{
    ps_test_write("disks.xml", original, -1);

    g_autoptr(PsEditedFile) document = open_document(
        ps_test_write("child.xml",
                      "<PAL MATCHING='Extended'><INHERITANCE FILEPATH='disks.xml'/></PAL>", -1),
        "Reads");

    ps_edited_file_override(document);
    g_assert_false(
        ((PsAnalysisSource *)ps_edited_file_get_analysis(document)->sources->pdata[0])->extended);
    g_assert_true(save_as(document, ps_test_path("elsewhere/child.xml"), NULL));
    g_assert_cmpuint(ps_edited_file_get_set(document)->files->len, ==, 2);

    /* An inherited file that does not load must not lock the user out. */
    ps_test_write("disks.xml", "<PAL>", -1);
    g_assert_true(open_into(document, ps_test_path("child.xml")));
    ps_edited_file_remove(document, "INHERITANCE[0]");
    ps_assert_lacks(save(document), "INHERITANCE");
}

static PsEditedFile *open_child(void)
{
    ps_test_write("disks.xml", original, -1);
    return open_document(
        ps_test_write("child.xml", "<PAL><INHERITANCE FILEPATH='disks.xml'/></PAL>", -1), NULL);
}

static void test_change_during_save(void)
{
    g_autoptr(PsEditedFile) document = open_child();
    g_autoptr(PsFileSnapshot) snapshot = ps_edited_file_take_snapshot(document);
    g_autoptr(PsFileSnapshot) written =
        ps_file_snapshot_save(snapshot, ps_test_path("far/child.xml"), NULL);

    ps_edited_file_write(document, "@NAME", "Later");
    ps_edited_file_mark_saved(document, written);
    ps_assert_lacks(ps_test_read(written->path), "Later");
    g_assert_true(ps_edited_file_is_modified(document));
    g_assert_cmpstr(ps_edited_file_get_path(document), ==, written->path);
    g_assert_cmpstr(read_value(document, "INHERITANCE[0]/@FILEPATH"), ==,
                    ps_test_path("disks.xml"));
    ps_assert_contains(save(document), "Later");
    g_assert_false(ps_edited_file_is_modified(document));
}

static void test_inherited_files_are_kept(void)
{
    g_autoptr(PsEditedFile) document = open_child();

    ps_test_write("disks.xml", "<PAL/>", -1);
    ps_test_write("other.xml", "<PAL><ANALYSIS NAME='Other'/></PAL>", -1);
    ps_edited_file_write(document, "@NAME", "Child");
    g_assert_false(ps_edited_file_needs_inherited(document));
    g_assert_nonnull(ps_threshold_set_find_analysis(ps_edited_file_get_set(document), "Reads"));

    g_autoptr(PsThresholdSet) late =
        ps_file_snapshot_load_inherited(ps_edited_file_get_file(document));
    ps_edited_file_write(document, "INHERITANCE[0]/@FILEPATH", "other.xml");
    ps_edited_file_set_inherited(document, late);
    g_assert_true(ps_edited_file_needs_inherited(document));

    g_autoptr(PsThresholdSet) loaded =
        ps_file_snapshot_load_inherited(ps_edited_file_get_file(document));
    ps_edited_file_select(
        document, ps_threshold_set_find_analysis(ps_edited_file_get_set(document), "Reads")->node);
    ps_edited_file_set_inherited(document, loaded);
    g_assert_false(ps_edited_file_needs_inherited(document));
    g_assert_true(ps_edited_file_get_subject(document) == ps_edited_file_get_file(document)->node);
    g_assert_null(ps_threshold_set_find_analysis(ps_edited_file_get_set(document), "Reads"));
    g_assert_nonnull(ps_threshold_set_find_analysis(ps_edited_file_get_set(document), "Other"));
}

static void test_rule_keeps_other_arguments(void)
{
    g_autoptr(PsEditedFile) document = open_original();
    const PsAnalysis *analysis = ps_edited_file_get_analysis(document);
    PsSimpleRule rule;

    g_assert_false(
        ps_simple_rule_parse(analysis, "StaticThreshold $Read gt 8 -WhileAtMost 1", &rule));
    g_assert_false(ps_simple_rule_parse(
        analysis, "StaticThreshold $Read gt 8 -While $Read -WhileAtMost $Slow", &rule));
    g_assert_true(ps_simple_rule_parse(
        analysis, "StaticThreshold $Read gt 8 -While $read -WhileAtMost 0 -MinimumSamples 3",
        &rule));
    rule.limit = 9;
    ps_edited_file_write_rule(document, "THRESHOLD[0]", &rule);
    ps_assert_contains(save(document),
                       "-Threshold 9 -MinimumSamples 3 -While $Read -WhileAtMost 0]]>");
}

static void test_disk(void)
{
    g_autoptr(PsEditedFile) document = open_original();
    g_autofree char *below_a_file =
        g_build_filename(ps_edited_file_get_path(document), "a.xml", NULL);

    ps_edited_file_write(document, "@NAME", "Mine");
    g_assert_false(save_as(document, below_a_file, NULL));
    g_assert_false(open_into(document, ps_test_write("bad.xml", "<PAL>", -1)));
    g_assert_true(ps_edited_file_is_modified(document));
    g_assert_false(ps_file_snapshot_changed_on_disk(ps_edited_file_get_saved(document)));

    ps_test_write("disks.xml", "<PAL NAME='Theirs'/>", -1);
    g_assert_true(ps_file_snapshot_changed_on_disk(ps_edited_file_get_saved(document)));

    g_autoptr(PsFileSnapshot) theirs =
        ps_file_snapshot_reread(ps_edited_file_get_saved(document), NULL);
    ps_edited_file_reload(document, theirs);
    g_assert_cmpstr(ps_edited_file_get_file(document)->title, ==, "Theirs");
    g_assert_false(ps_file_snapshot_changed_on_disk(ps_edited_file_get_saved(document)));
    ps_edited_file_undo(document);
    g_assert_cmpstr(ps_edited_file_get_analysis(document)->name, ==, "Mine");
}

/* Follows the steps of docs/writing-thresholds.md, with the code and the commands that it gives. */
static void test_guide(void)
{
    const char *guide =
        ps_test_read(g_test_get_filename(G_TEST_DIST, "../docs/writing-thresholds.md", NULL));
    g_auto(GStrv) blocks = g_regex_split_simple("\\s*```\\w*\\s*", guide, 0, 0);
    g_autofree char *sample = ps_paths_get_data("samples/synthetic-web-server.csv");
    g_autoptr(PsEditedFile) document = ps_edited_file_new();

    g_assert_cmpuint(g_strv_length(blocks), ==, 7);
    ps_edited_file_add_question(document, "WorstShare");
    ps_edited_file_write(document, "@DEFAULTVALUE", "0.9");
    ps_edited_file_add_analysis(document, "Commit", "Memory");
    ps_edited_file_add_counter(document, "\\Memory\\Committed Bytes");
    ps_edited_file_add_counter(document, "\\Memory\\Commit Limit");
    ps_edited_file_add_generated(document);
    g_assert_cmpstr(read_value(document, "DATASOURCE[2]/CODE"), ==, blocks[1]);
    ps_edited_file_add_threshold(document, "High");
    ps_edited_file_write_rule(
        document, "THRESHOLD[0]",
        &(PsSimpleRule){ps_edited_file_get_analysis(document)->sources->pdata[2], PS_RULE_GT, 0.25,
                        60});
    ps_edited_file_add_threshold(document, "Too high");
    ps_edited_file_write(document, "THRESHOLD[1]/CODE", blocks[3]);
    g_assert_true(save_as(document, ps_test_path("commit.xml"), NULL));
    ps_test_write("samples/synthetic-web-server.csv", ps_test_read(sample), -1);

    g_auto(GStrv) commands = g_strsplit(blocks[5], "\n", -1);
    PsTestRun run = {0};
    for (char **command = commands; *command != NULL; command++) {
        g_autofree char *line = g_strconcat(*command, " --json -", NULL);
        g_auto(GStrv) words = g_strsplit(line, " ", -1);

        run = ps_test_run_cliv((const char *const *)words + 1);
        g_assert_cmpint(run.status, ==, 0);
    }
    g_assert_cmpstr(ps_test_json_text(run.out, "analyses.0.status"), ==, "critical");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/edit/only-the-change", test_only_the_change);
    g_test_add_func("/edit/awkward-text", test_awkward_text);
    g_test_add_func("/edit/rule", test_rule);
    g_test_add_func("/edit/name-follows-limit", test_name_follows_limit);
    g_test_add_func("/edit/references", test_references);
    g_test_add_func("/edit/undo-and-redo", test_undo_and_redo);
    g_test_add_func("/edit/bundled", test_bundled);
    g_test_add_func("/edit/inheritance", test_inheritance);
    g_test_add_func("/edit/change-during-save", test_change_during_save);
    g_test_add_func("/edit/inherited-files-are-kept", test_inherited_files_are_kept);
    g_test_add_func("/edit/rule-keeps-other-arguments", test_rule_keeps_other_arguments);
    g_test_add_func("/edit/disk", test_disk);
    g_test_add_func("/edit/guide", test_guide);
    return g_test_run();
}
