/* Opens and works the threshold editor's real window. */
#include "gui/editor/editor-driver.h"

#include "app/editor/editor-window.h"

const char *ps_editor_test_write_log(void)
{
    g_autoptr(GString) csv =
        g_string_new("\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\WEB\\Site(shop)\\Errors/sec\","
                     "\"\\\\WEB\\Site(blog)\\Errors/sec\",\"\\\\WEB\\Site(shop)\\Requests/sec\","
                     "\"\\\\WEB\\Site(blog)\\Requests/sec\"\n");

    for (int row = 0; row < 120; row++) {
        static const int errors[] = {1, 1, 8, 1, 30, 1};

        g_string_append_printf(csv,
                               "\"03/03/2025 08:%02d:%02d.000\",\"%d\",\"1\",\"100\",\"100\"\n",
                               row / 4, row % 4 * 15, errors[row / 20]);
    }
    return ps_test_write("web.csv", csv->str, -1);
}

GtkWindow *ps_editor_test_open_for_job(const char *file, const char *analysis, const PsJob *job)
{
    PsEditorWindow *window = ps_editor_window_new(file, analysis, job);

    gtk_window_present(GTK_WINDOW(window));
    ps_gui_wait_until(gtk_widget_get_sensitive(adw_window_get_content(ADW_WINDOW(window))));
    ps_gui_settle(window);
    return GTK_WINDOW(window);
}

GtkWindow *ps_editor_test_open(const char *file, const char *analysis, const char *log)
{
    g_autoptr(PsJob) job = ps_job_new();

    job->interval = g_strdup("60");
    if (log != NULL)
        ps_job_list_add(&job->files, log);
    return ps_editor_test_open_for_job(file, analysis, job);
}

void ps_editor_test_close(GtkWindow *window, const char *answer)
{
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_close(window);
    if (answer != NULL)
        ps_gui_click(ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG), answer);
    ps_gui_wait_until(window == NULL);
}

void ps_editor_test_act(GtkWindow *window, const char *action)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
}

GtkEditable *ps_editor_test_get_entry(gpointer root, const char *name)
{
    return ps_gui_expect(root, GTK_TYPE_ENTRY, name);
}

void ps_editor_test_type(gpointer root, const char *name, const char *text)
{
    gtk_widget_grab_focus(GTK_WIDGET(ps_editor_test_get_entry(root, name)));
    gtk_editable_set_text(ps_editor_test_get_entry(root, name), text);
}

GtkWidget *ps_editor_test_get_card(GtkWindow *window, const char *text)
{
    GtkWidget *card = GTK_WIDGET(ps_editor_test_get_entry(window, text));

    while (!gtk_widget_has_css_class(card, "editor-card"))
        card = gtk_widget_get_parent(card);
    return card;
}

void ps_editor_test_select_row(GtkWindow *window, const char *name)
{
    GtkSelectionModel *rows =
        gtk_list_view_get_model(ps_gui_expect(window, GTK_TYPE_LIST_VIEW, NULL));
    g_autofree char *field = g_strdup_printf("\n%s\n", name);

    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(rows)); i-- > 0;) {
        g_autoptr(GtkStringObject) row = g_list_model_get_item(G_LIST_MODEL(rows), i);

        if (strstr(gtk_string_object_get_string(row), field) != NULL) {
            gtk_selection_model_select_item(rows, i, TRUE);
            return;
        }
    }
    g_error("%s is not listed", name);
}
