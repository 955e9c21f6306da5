/* The window's dialogs: collector templates, preferences, shortcuts and about. */
#include "gui/app-driver.h"

#include "app/editor/editor-window.h"
#include "app/wizard/template-dialog.h"
#include "gui/results/results-driver.h"
#include "job/queue/queue.h"

#include <glib/gstdio.h>

static GtkWindow *open_template_dialog(GtkWindow *window)
{
    ps_app_go_to(window, "Threshold Files");
    ps_gui_expect_text(window, "No log yet?");
    ps_gui_click(window, "SQL Server");
    ps_gui_screenshot(window, "thresholds-without-log");
    ps_gui_click(window, "Collector Template…");

    GtkWindow *dialog = ps_gui_expect_dialog(PS_TYPE_TEMPLATE_DIALOG);

    ps_gui_expect_text(dialog, "Send the zip");
    return dialog;
}

static void test_template(void)
{
    GtkWindow *window = ps_app_start(NULL);
    GtkWindow *dialog = open_template_dialog(window);

    ps_gui_expect_text(dialog, "a day");
    ps_gui_screenshot(dialog, "template");
    ps_gui_click(dialog, "Save…");
    ps_gui_choose_file(ps_test_path("mine.zip"));
    ps_gui_expect_text(dialog, "Template saved");
    g_assert_true(g_str_has_prefix(ps_test_read(ps_test_path("mine.zip")), "PK"));

    adw_combo_row_set_selected(ps_gui_expect(dialog, ADW_TYPE_COMBO_ROW, "Format"), 1);
    ps_gui_expect_text(dialog, "logman import");
    ps_app_type(dialog, "Named SQL Server instances", "Sales; Billing");
    ps_gui_click(dialog, "Save…");
    ps_gui_choose_file(ps_test_path("mine.xml"));
    ps_gui_expect_text(dialog, "mine.xml");
    g_assert_true(g_str_has_prefix(ps_test_read(ps_test_path("mine.xml")), "\xff\xfe<"));

    adw_combo_row_set_selected(ps_gui_expect(dialog, ADW_TYPE_COMBO_ROW, "Format"), 3);
    gtk_spin_button_set_value(ps_gui_expect(dialog, GTK_TYPE_SPIN_BUTTON, "15"), 5);
    ps_gui_expect_text(dialog, "logman create counter");
    ps_gui_click(dialog, "Save…");
    ps_gui_choose_file(ps_test_path("mine.txt"));
    ps_gui_wait_until(g_file_test(ps_test_path("mine.txt"), G_FILE_TEST_EXISTS));
    ps_gui_expect_text(dialog, "mine.txt");
    g_assert_true(g_regex_match_simple("MSSQL\\$Billing:", ps_test_read(ps_test_path("mine.txt")),
                                       G_REGEX_CASELESS, 0));
    gtk_window_close(dialog);
    ps_app_stop(window);
}

static void test_capture_scripts(void)
{
    GtkWindow *window = ps_app_start(NULL);
    GtkWindow *dialog = open_template_dialog(window);
    const char *script = ps_test_path("scripts/start-trace.cmd");

    ps_gui_click(dialog, "Kernel Trace");
    ps_gui_click(dialog, "Processor");
    g_assert_false(gtk_widget_is_sensitive(ps_gui_expect(dialog, GTK_TYPE_BUTTON, "Save…")));
    ps_gui_click(dialog, "Registry");
    ps_gui_click(dialog, "Save…");
    ps_gui_choose_file(ps_test_path("scripts"));
    ps_gui_expect_text(dialog, "stop-trace.cmd");
    ps_gui_screenshot(dialog, "capture");
    ps_assert_contains(ps_test_read(script), "REGISTRY");
    gtk_window_close(dialog);
    ps_app_stop(window);
}

static void test_preferences(void)
{
    GtkWindow *window = ps_app_start(ps_app_write_log("web.csv", "WEB01", 20));
    g_autofree char *queue = ps_queue_get_default_path();

    gtk_widget_activate_action(GTK_WIDGET(window), "app.preferences", NULL);
    GtkWindow *preferences = ps_gui_expect_dialog(ADW_TYPE_PREFERENCES_WINDOW);

    adw_combo_row_set_selected(ps_gui_expect(preferences, ADW_TYPE_COMBO_ROW, "Style"), 2);
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    ps_app_type(preferences, "Symbol Path", "/our/symbols");
    gtk_window_close(preferences);

    ps_app_go_to(window, "Interval and Options");
    ps_gui_click(window, "Load Symbols");
    ps_app_go_to(window, "Execute or Queue");
    ps_gui_click(window, "Add to Queue");
    ps_app_stop(window);
    ps_assert_contains(ps_test_read(queue), "/our/symbols");
    ps_assert_contains(ps_test_read(queue), "--load-symbols");
}

static GtkWindow *find_editor(GtkWindow *window)
{
    GList *windows = gtk_application_get_windows(gtk_window_get_application(window));

    return windows->data != window ? windows->data : windows->next->data;
}

static void test_editor(void)
{
    GtkWindow *window = ps_app_start(ps_app_write_log("web.csv", "WEB01", 20));
    const char *saved = ps_test_write("mine.xml", "<PAL NAME='Mine' PALVERSION='2.0'/>", -1);

    ps_app_go_to(window, "Threshold Files");
    ps_gui_click(ps_gui_expect(window, ADW_TYPE_ACTION_ROW, "Detected"), "Edit This File");

    GtkWindow *editor = find_editor(window);

    g_assert_true(PS_IS_EDITOR_WINDOW(editor));
    ps_gui_expect_text(editor, "System Overview");
    g_signal_emit_by_name(editor, "saved", saved);
    gtk_window_close(editor);
    ps_gui_expect_text(window, "Mine, System Overview");
    ps_gui_screenshot(window, "own-thresholds");
    ps_app_stop(window);
}

static void test_editor_follows_logs(void)
{
    const char *log = ps_app_write_log("web.csv", "WEB01", 20);
    const char *moved = ps_test_path("moved.csv");

    ps_case_contents_free(ps_results_run((const char *[]){log, NULL}));
    g_assert_cmpint(g_rename(log, moved), ==, 0);

    GtkWindow *window = ps_app_start(ps_test_path("case.perfsleuth"));
    GtkWidget *results = ps_app_expect_results(window);

    ps_results_go_to(results, "Processor use");
    ps_gui_click(results, "Edit Thresholds");

    GtkWindow *editor = find_editor(window);

    ps_gui_expect_text(editor, "web.csv");
    g_assert_null(ps_gui_find(editor, PS_TYPE_CHART_VIEW, NULL));
    gtk_widget_activate_action(results, "results.locate", NULL);
    ps_gui_choose_file(moved);
    ps_gui_expect(editor, PS_TYPE_CHART_VIEW, NULL);
    gtk_window_close(editor);
    ps_app_stop(window);
}

static void test_help(void)
{
    GtkWindow *window = ps_app_start(NULL);

    ps_gui_click(window, "Main Menu");
    ps_gui_click(window, "Keyboard Shortcuts");
    GtkWindow *shortcuts = ps_gui_expect_dialog(GTK_TYPE_SHORTCUTS_WINDOW);

    ps_gui_expect_text(shortcuts, "Execute from any step");
    ps_gui_screenshot(shortcuts, "shortcuts");
    gtk_window_close(shortcuts);

    gtk_widget_activate_action(GTK_WIDGET(window), "app.about", NULL);
    GtkWindow *about = ps_gui_expect_dialog(ADW_TYPE_ABOUT_WINDOW);

    ps_gui_expect_text(about, PS_VERSION);
    ps_gui_screenshot(about, "about");
    gtk_window_close(about);
    ps_app_stop(window);
}

/* Makes a script the user's program for every file. It notes each in opened.txt. */
static void install_browser(void)
{
    g_autofree char *script =
        g_strdup_printf("echo \"$1\" >>'%s'\n", ps_test_write("opened.txt", "", -1));
    g_autofree char *command = g_strdup_printf("sh '%s'", ps_test_write("browser.sh", script, -1));
    g_autoptr(GAppInfo) browser = g_app_info_create_from_commandline(
        command, "Browser", G_APP_INFO_CREATE_SUPPORTS_URIS, NULL);

    g_assert_true(g_app_info_set_as_default_for_type(browser, "x-scheme-handler/file", NULL));
}

static void expect_help(GtkWindow *window, const char *action, const char *page)
{
    gtk_widget_activate_action(GTK_WIDGET(window), action, NULL);
    ps_gui_wait_until(strstr(ps_test_read(ps_test_path("opened.txt")), page) != NULL);
}

static void test_help_pages(void)
{
#ifdef G_OS_WIN32
    g_test_skip("Windows' shell opens Help, as scripts/windows/test-window checks");
    return;
#endif
    install_browser();

    GtkWindow *window = ps_app_start(NULL);
    expect_help(window, "win.help", "/first-case.html");

    GtkWindow *dialog = open_template_dialog(window);
    expect_help(dialog, "dialog.help", "/collecting-logs.html");
    gtk_window_close(dialog);

    gtk_widget_activate_action(GTK_WIDGET(window), "win.new-thresholds", NULL);
    GtkWindow *editor = find_editor(window);
    expect_help(editor, "editor.help", "/writing-thresholds.html");
    gtk_window_close(editor);

    gtk_widget_activate_action(GTK_WIDGET(window), "app.preferences", NULL);
    dialog = ps_gui_expect_dialog(ADW_TYPE_PREFERENCES_WINDOW);
    expect_help(dialog, "dialog.help", "/wizard.html");
    gtk_window_close(dialog);
    ps_app_stop(window);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/dialogs/template", test_template);
    g_test_add_func("/dialogs/capture-scripts", test_capture_scripts);
    g_test_add_func("/dialogs/preferences", test_preferences);
    g_test_add_func("/dialogs/editor", test_editor);
    g_test_add_func("/dialogs/editor-follows-logs", test_editor_follows_logs);
    g_test_add_func("/dialogs/help", test_help);
    g_test_add_func("/dialogs/help-pages", test_help_pages);
    return g_test_run();
}
