/* Runs the whole application inside a test. */
#include "gui/app-driver.h"

#include "app/application.h"
#include "app/common/task.h"
#include "app/results/results-view.h"
#include "app/settings/settings.h"
#include "app/wizard/widgets/step-row.h"
#include "synth/collector.h"

static void prepare_settings(void)
{
    g_autoptr(GSettings) settings = ps_settings_new();

    g_settings_set_int(settings, "window-width", 1024);
    g_settings_set_int(settings, "window-height", 700);
    ps_settings_set_output_folder(settings, ps_test_path("reports"));
    if (g_getenv("PERFSLEUTH_SCREENSHOT_DARK") != NULL)
        g_settings_set_string(settings, "color-scheme", "dark");
}

GtkWindow *ps_app_start(const char *log)
{
    GApplication *application = G_APPLICATION(ps_application_new());
    g_autoptr(GFile) file = log != NULL ? g_file_new_for_path(log) : NULL;

    prepare_settings();

    /* A copy that the user has open must not be handed the test's files. */
    g_application_set_flags(application,
                            g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(application, NULL, NULL));
    if (file != NULL)
        g_application_open(application, &file, 1, "");
    else
        g_application_activate(application);
    ps_gui_wait_until(gtk_application_get_windows(GTK_APPLICATION(application)) != NULL);

    GtkWindow *window = gtk_application_get_windows(GTK_APPLICATION(application))->data;

    ps_gui_settle(window);
    return window;
}

static int skip_activation_cb(void)
{
    return EXIT_SUCCESS;
}

void ps_app_finish(GtkApplication *application)
{
    ps_gui_wait_until(gtk_application_get_windows(application) == NULL);

    /* Only a run shuts an application down. With no window, this one ends at once. */
    g_signal_connect(application, "handle-local-options", G_CALLBACK(skip_activation_cb), NULL);
    g_application_run(G_APPLICATION(application), 0, NULL);
    g_object_add_weak_pointer(G_OBJECT(application), (gpointer *)&application);
    g_object_unref(application);
    ps_task_wait_for_detached();
    ps_gui_wait_until(application == NULL);
}

void ps_app_stop(GtkWindow *window)
{
    GtkApplication *application = gtk_window_get_application(window);

    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);

    gtk_window_close(window);
    ps_gui_wait_until(window == NULL);
    ps_app_finish(application);
}

const char *ps_app_write_log(const char *relative, const char *computer, gsize rows)
{
    const char *path = ps_test_path(relative);
    g_autoptr(PsOutput) output = ps_output_open(path, NULL);
    PsSimScenario scenario = ps_sim_scenario_cpu_hog(rows, 15 * PS_SECOND);

    g_strlcpy(scenario.computers[0].name, computer, sizeof scenario.computers[0].name);
    ps_sim_write_csv(&scenario, 0, output);
    g_assert_true(ps_output_commit(output, NULL));
    return path;
}

void ps_app_go_to(GtkWindow *window, const char *step)
{
    gtk_widget_activate(ps_gui_expect(window, PS_TYPE_STEP_ROW, step));
    ps_gui_settle(window);
}

void ps_app_show_view(GtkWindow *window, const char *title)
{
    ps_gui_click(ps_gui_expect(window, ADW_TYPE_VIEW_SWITCHER, NULL), title);
    ps_gui_settle(window);
}

void ps_app_type(gpointer root, const char *title, const char *text)
{
    GtkWidget *row = ps_gui_expect(root, ADW_TYPE_PREFERENCES_ROW, title);
    GtkEditable *entry = ps_gui_expect(row, GTK_TYPE_TEXT, NULL);

    gtk_widget_grab_focus(GTK_WIDGET(entry));
    gtk_editable_set_text(entry, text);
}

const char *ps_app_report(const char *name)
{
    char *path = g_build_filename(g_get_home_dir(), "reports", name, NULL);

    g_test_queue_free(path);
    return path;
}

gboolean ps_app_can_press(void)
{
#ifdef G_OS_WIN32
    g_test_skip("A Windows program cannot start xdotool");
    return FALSE;
#else
    return TRUE;
#endif
}

void ps_app_press(GtkWindow *window, const char *keys)
{
    /* Without a window manager, keys go to the window under the pointer. */
    g_autofree char *command = g_strdup_printf("xdotool mousemove 200 690 key %s", keys);
    int status;

    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_true(g_spawn_check_wait_status(status, NULL));
    gdk_display_sync(gtk_widget_get_display(GTK_WIDGET(window)));
    ps_gui_settle(window);
}

GtkWidget *ps_app_expect_results(GtkWindow *window)
{
    return ps_gui_expect(window, PS_TYPE_RESULTS_VIEW, NULL);
}
