/* Drives the results view in tests. */
#include "gui/results/results-driver.h"

#include "app/results-pane.h"
#include "app/results/builder/counter-chooser.h"
#include "app/results/charts/chart-card.h"
#include "app/results/results-view.h"
#include "app/results/sidebar.h"
#include "app/settings/settings.h"
#include "job/running/runner.h"

#include <time.h>

#define CASE_FILE "case.perfsleuth"
#define SCROLL_STEPS 40

PsCaseContents *ps_results_run(const char *const *paths)
{
    g_autoptr(PsJob) job = ps_job_new();
    g_autoptr(GError) error = NULL;

    job->files = g_strdupv((GStrv)paths);
    job->case_file = g_strdup(ps_test_path(CASE_FILE));

    g_autoptr(PsJobResult) result = ps_job_run(job, NULL, &error);
    g_assert_no_error(error);
    return ps_case_contents_copy(result->contents);
}

PsCaseContents *ps_results_load(void)
{
    g_autoptr(GError) error = NULL;
    PsCaseContents *contents = ps_case_contents_load(ps_test_path(CASE_FILE), &error);

    g_assert_no_error(error);
    return contents;
}

GtkWindow *ps_results_open(PsCaseContents *contents)
{
    g_autoptr(PsCase) open_case = ps_case_new(contents);
    g_autoptr(GSettings) settings = ps_settings_new();
    PsResultsPane *pane = g_object_new(PS_TYPE_RESULTS_PANE, NULL);
    GtkWidget *overlay = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", pane, NULL);
    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "default-width", 1366, "default-height", 768,
                                     "content", overlay, NULL);

    ps_results_pane_set_settings(pane, settings);
    ps_results_pane_show_case(pane, open_case);
    gtk_window_present(window);
    ps_gui_expect(window, GTK_TYPE_TREE_EXPANDER, NULL);
    return window;
}

void ps_results_close(GtkWindow *window)
{
    gpointer results = ps_results_find(window);

    g_object_add_weak_pointer(results, &results);
    gtk_window_destroy(window);
    ps_gui_wait_until(results == NULL);
}

PsResults *ps_results_find(gpointer view)
{
    return ps_results_view_get_results(ps_gui_expect(view, PS_TYPE_RESULTS_VIEW, NULL));
}

PsTimeline *ps_results_find_timeline(gpointer view)
{
    return ps_results_get_timeline(ps_results_find(view));
}

gboolean ps_results_chart_is_drawn(PsChartView *chart, PsTimeline *timeline)
{
    const PsChartFrame *frame = ps_chart_view_get_frame(chart);

    return frame && frame->style.width == gtk_widget_get_width(GTK_WIDGET(chart)) &&
           frame->style.height == gtk_widget_get_height(GTK_WIDGET(chart)) &&
           (frame->chart->projection ||
            ps_chart_frame_shows(frame, frame->chart, timeline, &frame->style));
}

/* A page that is being replaced takes its charts with it, so they are looked up anew each time. */
static PsChartView *find_drawn_chart(gpointer view, const char *title)
{
    GtkWidget *card = ps_gui_find(view, PS_TYPE_CHART_CARD, title);
    PsChartView *chart = card ? ps_gui_find(card, PS_TYPE_CHART_VIEW, NULL) : NULL;

    return chart && ps_results_chart_is_drawn(chart,
                                              ps_results_find_timeline(gtk_widget_get_root(card)))
               ? chart
               : NULL;
}

PsChartView *ps_results_expect_chart(gpointer view, const char *title)
{
    ps_gui_wait_until(find_drawn_chart(view, title) != NULL);
    return find_drawn_chart(view, title);
}

void ps_results_choose(gpointer view, const char *title)
{
    GtkListView *list = ps_gui_expect(view, GTK_TYPE_LIST_VIEW, NULL);
    GtkTreeExpander *row = ps_gui_expect(list, GTK_TYPE_TREE_EXPANDER, title);

    gtk_selection_model_select_item(
        gtk_list_view_get_model(list),
        gtk_tree_list_row_get_position(gtk_tree_expander_get_list_row(row)), TRUE);
}

/* `root` has one search and one list, which gets a new model for each search. */
static GtkListView *search_in(GtkWidget *root, const char *text)
{
    GtkListView *list = ps_gui_expect(root, GTK_TYPE_LIST_VIEW, NULL);

    ps_gui_wait_until(gtk_list_view_get_model(list) != NULL);

    g_autoptr(GtkSelectionModel) before = g_object_ref(gtk_list_view_get_model(list));
    GtkEditable *entry = ps_gui_expect(root, GTK_TYPE_SEARCH_ENTRY, NULL);

    /* Replacing a text first empties the entry, and that search must not be the one to finish. */
    gtk_editable_set_text(entry, text);
    g_signal_emit_by_name(entry, "search-changed");
    ps_gui_wait_until(gtk_list_view_get_model(list) != before);
    ps_gui_settle(root);
    return list;
}

void ps_results_search(gpointer view, const char *text)
{
    search_in(ps_gui_expect(view, PS_TYPE_RESULTS_SIDEBAR, NULL), text);
}

void ps_results_go_to(gpointer view, const char *title)
{
    ps_results_search(view, title);
    ps_results_choose(view, title);
    ps_results_search(view, "");
}

void ps_results_use_menu(gpointer view, const char *tooltip, const char *item)
{
    ps_gui_settle(view);

    GtkMenuButton *button = ps_gui_expect(view, GTK_TYPE_MENU_BUTTON, tooltip);
    gtk_menu_button_popup(button);
    ps_gui_click(gtk_menu_button_get_popover(button), item);
    ps_gui_settle(view);
}

void ps_results_tick_counter(gpointer view, const char *search)
{
    GtkListView *list = search_in(ps_gui_expect(view, PS_TYPE_COUNTER_CHOOSER, NULL), search);

    gtk_widget_activate(ps_gui_expect(list, GTK_TYPE_CHECK_BUTTON, NULL));
}

gboolean ps_results_has_cell(gpointer widget, const char *text)
{
    if (GTK_IS_INSCRIPTION(widget))
        return g_strcmp0(gtk_inscription_get_text(widget), text) == 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (ps_results_has_cell(child, text))
            return TRUE;
    }
    return FALSE;
}

double ps_results_time_scrolling(gpointer view, gboolean jumps)
{
    GtkAdjustment *adjustment =
        gtk_scrollable_get_vadjustment(ps_gui_expect(view, GTK_TYPE_COLUMN_VIEW, NULL));
    double step = jumps ? gtk_adjustment_get_upper(adjustment) / SCROLL_STEPS : 60;
    clock_t start = clock();

    for (int i = 1; i <= SCROLL_STEPS; i++) {
        gtk_adjustment_set_value(adjustment, step * i);
        ps_gui_settle(view);
    }
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC / SCROLL_STEPS;
}

void ps_results_close_dialog(GtkWindow *dialog, const char *button)
{
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    ps_gui_click(dialog, button);
    ps_gui_wait_until(dialog == NULL);
}

void ps_results_export(GtkWindow *dialog, const char *format, const char *path)
{
    AdwComboRow *row = ps_gui_expect(dialog, ADW_TYPE_COMBO_ROW, "Format");
    GtkStringList *names = GTK_STRING_LIST(adw_combo_row_get_model(row));
    guint position = 0;

    while (!g_str_equal(gtk_string_list_get_string(names, position), format))
        position++;
    adw_combo_row_set_selected(row, position);
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    ps_gui_click(dialog, "Save…");
    ps_gui_choose_file(path);
    ps_gui_wait_until(dialog == NULL && g_file_test(path, G_FILE_TEST_EXISTS));
}

void ps_gui_point_at(gpointer widget, double x, const char *commands)
{
    GtkNative *window = gtk_widget_get_native(widget);
    double left, top, frame_x, frame_y;

    gtk_widget_translate_coordinates(widget, GTK_WIDGET(window), x, 24, &left, &top);
    gtk_native_get_surface_transform(window, &frame_x, &frame_y);

    g_autofree char *command = g_strdup_printf("xdotool mousemove %d %d %s", (int)(left + frame_x),
                                               (int)(top + frame_y), commands);
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
    gdk_display_sync(gtk_widget_get_display(widget));
    ps_gui_settle(widget);
}
