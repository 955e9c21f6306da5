/* The threshold editor, driven through its real window. */
#include "gui/editor/editor-driver.h"

#include "app/editor/editor-window.h"
#include "base/paths.h"
#include "job/anonymize/anonymizer.h"
#include "job/running/runner.h"
#include "support/json.h"

#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

static GtkTextBuffer *type_code(gpointer root, const char *code)
{
    GtkTextView *view = ps_gui_expect(root, GTK_SOURCE_TYPE_VIEW, NULL);

    gtk_widget_grab_focus(GTK_WIDGET(view));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), code, -1);
    return gtk_text_view_get_buffer(view);
}

static void pick_counter(GtkWindow *window, const char *search)
{
    ps_gui_click(window, "Add Counter");

    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_WINDOW);
    GtkEditable *entry = ps_gui_expect(dialog, GTK_TYPE_SEARCH_ENTRY, NULL);
    ps_gui_expect_text(dialog, "2 instances: shop, blog");
    ps_gui_screenshot(dialog, "editor-picker");
    gtk_editable_set_text(entry, search);
    g_signal_emit_by_name(entry, "activate");
}

static void saved_cb(PsEditorWindow *window, const char *path, char **saved)
{
    g_free(*saved);
    *saved = g_strdup(path);
}

static void expect_command_line_alerts(const char *log, const char *path)
{
    PsTestRun run = ps_test_run_cli("analyze", log, "--thresholds", path, "--interval", "60",
                                    "--json", "-", NULL);

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpuint(ps_test_json_length(run.out, "analyses.0.alerts"), ==, 10);
    for (int i = 0; i < 10; i++) {
        g_autofree char *alert = g_strdup_printf("analyses.0.alerts.%d", i);
        JsonObject *object = json_node_get_object(ps_test_json(run.out, alert));

        g_assert_cmpint(json_object_get_int_member(object, "slice"), ==, i < 5 ? 10 + i : 15 + i);
        g_assert_cmpstr(json_object_get_string_member(object, "threshold"), ==,
                        i < 5 ? "Some requests fail" : "Many requests fail");
        g_assert_cmpstr(json_object_get_string_member(object, "condition"), ==,
                        i < 5 ? "warning" : "critical");
        ps_assert_contains(json_object_get_string_member(object, "counter"), "(shop)");
    }
    g_assert_cmpint(ps_test_run_cli("check", path, NULL).status, ==, 0);
}

static void test_new_file(void)
{
    const char *log = ps_editor_test_write_log();
    const char *path = ps_test_path("rules/shop.xml");
    GtkWindow *window = ps_editor_test_open(NULL, NULL, log);
    g_autofree char *saved = NULL;

    g_signal_connect(window, "saved", G_CALLBACK(saved_cb), &saved);
    ps_app_type(window, "Title", "Shop");
    ps_editor_test_act(window, "editor.add-question");
    ps_app_type(window, "Variable", "WorstShare");
    gtk_text_buffer_set_text(
        gtk_text_view_get_buffer(ps_gui_expect(window, GTK_TYPE_TEXT_VIEW, NULL)),
        "What share of requests may fail at worst?", -1);
    ps_app_type(window, "Default answer", "0.2");
    ps_gui_screenshot(window, "editor-question");

    ps_editor_test_act(window, "editor.add-analysis");
    ps_gui_expect_text(window, "no data source");
    pick_counter(window, "site err");
    pick_counter(window, "requests");
    ps_gui_expect_text(window, "Uses 2 of 2 instances in the log");
    ps_gui_click(window, "Add Generated Counter");
    type_code(window, "$Ratio = $ErrorsSec / $RequestsSec");
    ps_gui_screenshot(window, "editor-counters");

    ps_gui_click(window, "Thresholds");
    ps_gui_click(window, "Add Threshold");
    ps_editor_test_type(window, "What the alert says", "Some requests fail");
    ps_editor_test_type(window, "Limit", "0.05");
    ps_gui_expect_text(window, "10 warning alerts");
    ps_gui_click(window, "Add Threshold");

    GtkWidget *card = ps_editor_test_get_card(window, "New threshold");
    ps_editor_test_type(card, "What the alert says", "Many requests fail");
    ps_gui_click(card, "Code");
    type_code(card, "StaticThreshold $Ratio -Operator gt -Threshold $WorstShare");
    ps_gui_expect_text(window, "5 critical alerts, 5 warning alerts");
    ps_gui_expect_text(window, "08:10:00 · 5 min · shop");
    ps_gui_expect_text(window, "08:20:00 · 5 min · shop");
    ps_gui_expect_text(window, "No problems");
    ps_gui_screenshot(window, "editor-thresholds");

    ps_gui_click(window, "Save");
    ps_gui_choose_file(path);
    ps_gui_wait_until(saved != NULL);
    g_assert_cmpstr(saved, ==, path);
    ps_assert_contains(ps_test_read(path), ">What share of requests may fail at worst?</QUESTION>");
    ps_editor_test_close(window, NULL);
    expect_command_line_alerts(log, path);
}

static void test_live_preview(void)
{
    GtkWindow *window = ps_editor_test_open(ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1),
                                            "Errors", ps_editor_test_write_log());

    ps_gui_expect_text(window, "10 warning alerts");

    /* The log is read only once. */
    g_assert_no_errno(g_remove(ps_test_path("web.csv")));
    ps_editor_test_type(window, "Limit", "10");
    ps_gui_expect_text(window, "5 warning alerts");
    ps_editor_test_type(window, "For at least", "600");
    ps_gui_expect_text(window, "No alerts");
    ps_editor_test_type(window, "Limit", "1,5");
    g_assert_true(
        gtk_widget_has_css_class(GTK_WIDGET(ps_editor_test_get_entry(window, "Limit")), "error"));
    while (ps_gui_shows(window, "• Shop"))
        ps_editor_test_act(window, "editor.undo");
    g_assert_cmpstr(gtk_editable_get_text(ps_editor_test_get_entry(window, "Limit")), ==, "5");
    ps_gui_expect_text(window, "10 warning alerts");

    ps_gui_click(window, "Counters");
    ps_gui_click(window, "shop");
    ps_gui_expect_text(window, "Uses 1 of 2 instances");
    ps_gui_expect_text(window, "No alerts");
    ps_gui_click(window, "Remove Exclusion");
    ps_gui_expect_text(window, "10 warning alerts");
    ps_editor_test_type(window, "Counter path", "\\Site(*)\\Eror/sec");
    ps_gui_wait_until(!ps_gui_shows(window, "10 warning alerts"));
    ps_editor_test_close(window, "Discard");
}

static void test_errors_in_code(void)
{
    GtkWindow *window =
        ps_editor_test_open(ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1), "Errors", NULL);

    ps_gui_click(window, "Code");
    GtkTextBuffer *buffer = type_code(window, "$Limit = 5\nStaticThreshold $Erors gt $Limit");
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_source_buffer_ensure_highlight(GTK_SOURCE_BUFFER(buffer), &start, &end);

    g_autoptr(GSList) highlighting = gtk_text_iter_get_tags(&start);
    g_assert_nonnull(highlighting);
    ps_assert_contains(gtk_label_get_text(ps_gui_expect(window, GTK_TYPE_LABEL, "Line 2: ")),
                       "Erors");
    ps_editor_test_select_row(window, "Properties and Inheritance");
    ps_gui_click(window, "1 error");
    ps_gui_click(window, "Errors, line 6 of the file");
    ps_gui_expect_text(window, "Line 2: ");
    ps_gui_click(window, "Details");
    ps_gui_screenshot(window, "editor-error");
    ps_editor_test_close(window, "Discard");
}

static void test_completion(void)
{
    if (!ps_app_can_press())
        return;

    GtkWindow *window =
        ps_editor_test_open(ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1), "Errors", NULL);
    g_autofree char *code = NULL;

    ps_gui_click(window, "Code");
    GtkTextBuffer *buffer = type_code(window, "StaticThreshold ");
    ps_app_press(window, "dollar e r");
    ps_gui_expect_text(window, "\\Site(*)\\Errors/sec");
    ps_app_press(window, "Return space minus o p");
    ps_gui_expect_text(window, "-Operator");
    ps_app_press(window, "Return");
    g_object_get(buffer, "text", &code, NULL);
    g_assert_cmpstr(code, ==, "StaticThreshold $Errors -Operator");
    ps_app_press(window, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
    ps_editor_test_close(window, NULL);
}

static void test_bundled_file(void)
{
    g_autofree char *bundled = ps_paths_get_data("thresholds/iis.xml");
    g_autofree char *own = ps_paths_get_config("thresholds/my-iis.xml");
    const char *before = ps_test_read(bundled);
    GtkWindow *window = ps_editor_test_open("iis", "Web request queue", NULL);

    ps_gui_expect_text(window, "Inherited from Internet Information Services");
    ps_editor_test_type(window, "Limit", "25");
    ps_gui_expect_text(window, "Overrides Internet Information Services");
    ps_editor_test_select_row(window, "Rejected web requests");
    gtk_switch_set_active(ps_gui_expect(window, GTK_TYPE_SWITCH, "Run this analysis"), FALSE);
    ps_gui_expect_text(window, "Switched Off");
    ps_editor_test_close(window, "Save");

    const char *text = ps_test_read(own);
    ps_assert_contains(text, "<INHERITANCE FILEPATH=\"iis.xml\"/>");
    ps_assert_contains(text, "-Threshold 25 ");
    ps_assert_lacks(text, "RejectedRequests");
    g_assert_cmpstr(ps_test_read(bundled), ==, before);

    window = ps_editor_test_open("iis", "Web request queue", NULL);
    g_assert_cmpstr(gtk_editable_get_text(ps_editor_test_get_entry(window, "Limit")), ==, "25");
    ps_editor_test_act(window, "editor.revert");
    ps_gui_expect_text(window, "Inherited from Internet Information Services");
    g_assert_cmpstr(gtk_editable_get_text(ps_editor_test_get_entry(window, "Limit")), ==, "10");
    ps_editor_test_close(window, "Discard");
    g_assert_cmpstr(ps_test_read(own), ==, text);
}

static void test_changed_on_disk(void)
{
    const char *path = ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1);
    GtkWindow *window = ps_editor_test_open(path, "Errors", NULL);

    ps_editor_test_type(window, "Limit", "6");
    ps_test_write("a.xml", PS_EDITOR_RULES("7"), -1);
    g_object_notify(G_OBJECT(window), "is-active");
    ps_gui_expect_text(window, "has changed this file on disk");
    ps_gui_click(window, "Save");
    ps_gui_click(ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG), "Cancel");
    g_assert_cmpstr(ps_test_read(path), ==, PS_EDITOR_RULES("7"));
    ps_gui_click(window, "Reload");
    ps_gui_wait_until(
        g_str_equal(gtk_editable_get_text(ps_editor_test_get_entry(window, "Limit")), "7"));
    ps_gui_click(window, "Undo");
    g_assert_cmpstr(gtk_editable_get_text(ps_editor_test_get_entry(window, "Limit")), ==, "6");
    ps_editor_test_close(window, "Save");
    ps_assert_contains(ps_test_read(path), "-Threshold 6");
}

/* A save ends on the main loop, which does not run between these steps. */
static void test_typing_during_save(void)
{
    const char *path = ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1);
    GtkWindow *window = ps_editor_test_open(path, "Errors", NULL);
    GtkEditable *limit = ps_editor_test_get_entry(window, "Limit");

    gtk_editable_set_text(limit, "6");
    ps_editor_test_act(window, "editor.save");
    gtk_editable_set_text(limit, "7");
    gtk_window_close(window);

    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG);
    ps_assert_contains(ps_test_read(path), "-Threshold 6");
    g_assert_cmpstr(gtk_editable_get_text(limit), ==, "7");
    ps_gui_click(dialog, "Cancel");

    ps_editor_test_act(window, "editor.save");
    gtk_editable_set_text(limit, "8");
    ps_editor_test_act(window, "editor.save");
    ps_editor_test_close(window, NULL);
    ps_assert_contains(ps_test_read(path), "-Threshold 8");
}

static void test_log_is_not_replaced(void)
{
    GtkWindow *window =
        ps_editor_test_open(ps_test_write("web.csv", PS_EDITOR_RULES("5"), -1), "Errors", NULL);
    const char *log = ps_editor_test_write_log();
    const char *before = ps_test_read(log);

    ps_editor_test_type(window, "Limit", "6");
    ps_editor_test_act(window, "editor.save");
    ps_gui_click(ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG), "Overwrite");

    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG);
    ps_gui_expect_text(dialog, "this file is a log");
    ps_gui_click(dialog, "Close");
    g_assert_cmpstr(ps_test_read(log), ==, before);
    ps_editor_test_close(window, "Discard");
}

static void test_form_keeps_condition(void)
{
    const char *path = ps_test_write(
        "a.xml", PS_EDITOR_RULES("5 -MinimumSamples 3 -While $Errors -WhileAtMost 20"), -1);
    GtkWindow *window = ps_editor_test_open(path, "Errors", ps_editor_test_write_log());

    ps_gui_expect_text(window, "5 warning alerts");
    ps_gui_expect_text(window, "Only while Errors is at most 20/s. Only after 3 samples");
    ps_gui_screenshot(window, "editor-condition");
    ps_editor_test_type(window, "Limit", "10");
    ps_gui_expect_text(window, "No alerts");
    ps_editor_test_close(window, "Save");
    ps_assert_contains(ps_test_read(path),
                       "-Threshold 10 -MinimumSamples 3 -While $Errors -WhileAtMost 20");
}

static void test_choices_and_switches(void)
{
    const char *path = ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1);
    GtkWindow *window = ps_editor_test_open(path, "Errors", NULL);
    GtkDropDown *severity = ps_gui_expect(window, GTK_TYPE_DROP_DOWN, "Severity");

    gtk_drop_down_set_selected(severity, 1);
    ps_gui_expect_text(window, "• Shop");
    ps_editor_test_act(window, "editor.undo");
    g_assert_cmpuint(gtk_drop_down_get_selected(severity), ==, 0);
    ps_editor_test_act(window, "editor.redo");
    g_assert_cmpuint(gtk_drop_down_get_selected(severity), ==, 1);

    ps_gui_click(window, "About");
    ps_gui_click(window, "Add Source");

    GtkSwitch *judgement = ps_gui_expect(window, GTK_TYPE_SWITCH, "Own judgement");
    gtk_switch_set_active(judgement, TRUE);
    ps_editor_test_act(window, "editor.undo");
    g_assert_false(gtk_switch_get_active(judgement));
    ps_editor_test_act(window, "editor.redo");
    ps_editor_test_close(window, "Save");
    ps_assert_contains(ps_test_read(path), "CONDITION=\"Critical\"");
    ps_assert_contains(ps_test_read(path), "JUDGEMENT=\"True\"");
}

/* Of these three minutes, ALPHA breaks the limit in all and BRAVO in the last two. */
static const char *write_two_machines(void)
{
    return ps_test_write(
        "two.csv",
        "\"(PDH-CSV 4.0) "
        "(UTC)(0)\",\"\\\\ALPHA\\Site(a)\\Errors/sec\",\"\\\\BRAVO\\Site(a)\\Errors/sec\"\n"
        "\"03/23/2025 08:00:00.000\",\"9\",\"1\"\n"
        "\"03/23/2025 08:01:00.000\",\"9\",\"9\"\n"
        "\"03/23/2025 08:02:00.000\",\"9\",\"9\"\n",
        -1);
}

static void test_machine_of_preview(void)
{
    const char *rules = ps_test_write("a.xml", PS_EDITOR_RULES("5"), -1);
    const char *log = write_two_machines();
    g_autoptr(PsAnonymizer) anonymizer = ps_anonymizer_new(NULL);

    ps_anonymizer_add(anonymizer, PS_ALIAS_HOST, "BRAVO");
    for (int variant = 0; variant < 4; variant++) {
        gboolean is_gone = variant >= 2;
        g_autoptr(PsJob) job = ps_job_new();

        job->anonymize = variant % 2 == 1;
        job->interval = g_strdup("all");
        job->computer =
            job->anonymize ? ps_anonymize_computer(anonymizer, "BRAVO") : g_strdup("BRAVO");

        /* A stored case that is anonymised names no logs. */
        if (!is_gone || !job->anonymize)
            ps_job_list_add(&job->files, is_gone ? ps_test_path("gone.csv") : log);

        GtkWindow *window = ps_editor_test_open_for_job(rules, "Errors", job);
        if (is_gone) {
            ps_gui_expect_text(window, job->anonymize ? "Open a log to see" : "gone.csv");
            ps_editor_test_act(window, "editor.open-log");
            ps_gui_choose_file(log);
        }
        ps_gui_expect_text(window, "2 warning alerts");
        ps_editor_test_close(window, NULL);
    }
}

static void test_unreadable_file(void)
{
    const char *path = ps_test_write("broken.xml", "<PAL>\n<ANALYSIS></PAL>", -1);
    GtkWindow *window = ps_editor_test_open(path, "Errors", NULL);
    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG);

    ps_gui_expect_text(dialog, "broken.xml:2");
    ps_gui_click(dialog, "Close");
    ps_editor_test_close(window, NULL);
}

static void show_pages(GtkWindow *window, const char *prefix)
{
    static const char *const pages[] = {"Counters", "Charts", "About", "Thresholds"};

    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *name = g_strdup_printf("editor-%s-%s", prefix, pages[i]);

        ps_gui_click(window, pages[i]);
        ps_gui_settle(window);
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1024);
        g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 700);
        ps_gui_screenshot(window, name);
    }
}

/* Closing without a question shows that no widget wrote to the file by merely showing it. */
static void test_looking_changes_nothing(void)
{
    g_autofree char *sample = ps_paths_get_data("samples/synthetic-web-server.csv");
    GtkWindow *window = ps_editor_test_open("iis", "Processor use by process", sample);

    ps_gui_expect_text(window, "w3wp");
    show_pages(window, "code");
    ps_editor_test_select_row(window, "Web request queue");
    ps_editor_test_select_row(window, "PhysicalMemory");
    ps_editor_test_select_row(window, "Properties and Inheritance");
    ps_gui_screenshot(window, "editor-file");

    GListModel *rows =
        G_LIST_MODEL(gtk_list_view_get_model(ps_gui_expect(window, GTK_TYPE_LIST_VIEW, NULL)));
    guint before = g_list_model_get_n_items(rows);
    ps_gui_click(window, "Inherit From");
    ps_gui_click(window, "SQL Server");
    ps_editor_test_get_entry(window, "sql-server.xml");
    ps_gui_wait_until(g_list_model_get_n_items(rows) > before);
    ps_editor_test_act(window, "editor.undo");
    ps_gui_wait_until(g_list_model_get_n_items(rows) == before);
    ps_editor_test_close(window, NULL);
}

static void test_pal_file(void)
{
    const char *folder = ps_test_pal_thresholds();
    const char *log = folder != NULL ? ps_test_corpus("blg/vista-whole-objects.blg") : NULL;

    if (log == NULL)
        return;

    g_autofree char *path = g_build_filename(folder, "QuickSystemOverview.xml", NULL);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);

    GtkWindow *window = ps_editor_test_open(path, "PhysicalDisk Read Latency Analysis", log);
    ps_gui_expect_text(window, "C:");
    ps_gui_expect(window, GTK_TYPE_DROP_DOWN, "ms");
    show_pages(window, "pal");
    ps_editor_test_close(window, NULL);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/editor/new-file", test_new_file);
    g_test_add_func("/editor/live-preview", test_live_preview);
    g_test_add_func("/editor/errors-in-code", test_errors_in_code);
    g_test_add_func("/editor/bundled-file", test_bundled_file);
    g_test_add_func("/editor/changed-on-disk", test_changed_on_disk);
    g_test_add_func("/editor/typing-during-save", test_typing_during_save);
    g_test_add_func("/editor/log-is-not-replaced", test_log_is_not_replaced);
    g_test_add_func("/editor/form-keeps-condition", test_form_keeps_condition);
    g_test_add_func("/editor/choices-and-switches", test_choices_and_switches);
    g_test_add_func("/editor/machine-of-preview", test_machine_of_preview);
    g_test_add_func("/editor/unreadable-file", test_unreadable_file);
    g_test_add_func("/editor/looking-changes-nothing", test_looking_changes_nothing);
    g_test_add_func("/editor/pal-file", test_pal_file);
    g_test_add_func("/editor/completion", test_completion);
    return g_test_run();
}
