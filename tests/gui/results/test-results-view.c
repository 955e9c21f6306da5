/* The results view, driven as a user drives it. */
#include "app/common/saving.h"
#include "app/results-pane.h"
#include "app/results/blocks/sheet.h"
#include "app/results/blocks/table-view.h"
#include "app/results/charts/chart-card.h"
#include "app/results/charts/overview-strip.h"
#include "gui/app-driver.h"
#include "gui/results/results-driver.h"
#include "gui/results/shop-logs.h"

#include <glib/gstdio.h>

#define START ps_shop_get_start()

typedef struct {
    GtkWindow *window;
    PsTimeline *timeline;
    PsJob *requested; /* The last job that the view asked to run or to edit. */
} Fixture;

static void job_requested_cb(Fixture *fixture, const PsJob *job)
{
    g_clear_pointer(&fixture->requested, ps_job_free);
    fixture->requested = ps_job_copy(job);
}

static void show(Fixture *fixture, PsCaseContents *contents)
{
    fixture->window = ps_results_open(contents);
    fixture->timeline = ps_results_find_timeline(fixture->window);
    g_signal_connect_swapped(ps_gui_expect(fixture->window, PS_TYPE_RESULTS_PANE, NULL),
                             "job-requested", G_CALLBACK(job_requested_cb), fixture);
}

static void set_up(Fixture *fixture, gconstpointer data)
{
    show(fixture, ps_results_run((const char *[]){ps_shop_write_counters(), NULL}));
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_clear_pointer(&fixture->requested, ps_job_free);
    ps_results_close(fixture->window);
}

static double get_chart_x(PsChartView *chart, double position)
{
    return PS_CHART_LEFT_MARGIN + position * ps_chart_view_get_frame(chart)->plot->columns;
}

static void assert_range(PsRange range, double first_minute, double last_minute, double tolerance)
{
    g_assert_cmpfloat_with_epsilon((double)(range.begin - START) / PS_MINUTE, first_minute,
                                   tolerance);
    g_assert_cmpfloat_with_epsilon((double)(range.end - START) / PS_MINUTE, last_minute, tolerance);
}

static void test_findings_first(Fixture *fixture, gconstpointer data)
{
    ps_gui_expect_text(fixture->window, "What happened");
    ps_gui_screenshot(fixture->window, "results-summary");
    g_assert_false(ps_timeline_is_zoomed(fixture->timeline));
    g_assert_true(ps_results_has_cell(
        ps_gui_expect(fixture->window, GTK_TYPE_TREE_EXPANDER, "java"), "SYNTHETIC-WEB01"));

    g_signal_emit_by_name(ps_gui_expect(fixture->window, GTK_TYPE_COLUMN_VIEW, NULL), "activate",
                          0);
    ps_gui_expect_text(fixture->window, "Suspects");
    g_assert_true(ps_timeline_is_zoomed(fixture->timeline));
    assert_range(ps_timeline_get_focus(fixture->timeline), 60, 90, 1.5);
    ps_gui_expect_text(fixture->window, "Mon 2025-03-03 09:0");
    ps_results_expect_chart(fixture->window, NULL);
    ps_gui_screenshot(fixture->window, "results-finding");
}

static void test_strip_in_line(Fixture *fixture, gconstpointer data)
{
    graphene_rect_t chart, strip;

    ps_results_go_to(fixture->window, "Processor use");
    g_assert_true(
        gtk_widget_compute_bounds(GTK_WIDGET(ps_results_expect_chart(fixture->window, NULL)),
                                  GTK_WIDGET(fixture->window), &chart));
    g_assert_true(
        gtk_widget_compute_bounds(ps_gui_expect(fixture->window, PS_TYPE_OVERVIEW_STRIP, NULL),
                                  GTK_WIDGET(fixture->window), &strip));
    g_assert_cmpfloat(strip.origin.x, ==, chart.origin.x);
    g_assert_cmpfloat(strip.size.width, ==, chart.size.width);
}

static void test_pointer(Fixture *fixture, gconstpointer data)
{
    if (!ps_app_can_press())
        return;
    ps_results_go_to(fixture->window, "Processor use");
    ps_gui_expect_text(fixture->window, "Edit Thresholds");

    PsChartView *chart = ps_results_expect_chart(fixture->window, NULL);
    g_assert_cmpuint(ps_chart_view_get_frame(chart)->statistics[0].count, ==, 481);
    g_assert_cmpfloat(ps_chart_view_get_frame(chart)->statistics[0].min, <, 70);

    ps_gui_point_at(chart, get_chart_x(chart, 62 / 120.0), "mousedown 1");
    ps_gui_point_at(chart, get_chart_x(chart, 70 / 120.0), "");
    ps_gui_screenshot(chart, "results-drag");
    ps_gui_point_at(chart, get_chart_x(chart, 78 / 120.0), "mouseup 1");
    ps_gui_wait_until(ps_timeline_is_zoomed(fixture->timeline) &&
                      ps_results_chart_is_drawn(chart, fixture->timeline));
    assert_range(ps_timeline_get_range(fixture->timeline), 62, 78, 0.5);

    /* The statistics are now those of the episode alone. */
    g_assert_cmpfloat_with_epsilon((double)ps_chart_view_get_frame(chart)->statistics[0].count, 64,
                                   3);
    g_assert_cmpfloat(ps_chart_view_get_frame(chart)->statistics[0].min, >, 90);

    ps_gui_point_at(chart, get_chart_x(chart, 0.5), "");
    g_assert_cmpfloat_with_epsilon(
        (double)(ps_timeline_get_cursor(fixture->timeline) - START) / PS_MINUTE, 70, 0.5);
    ps_gui_wait_until(ps_chart_view_get_crosshair(chart) &&
                      ps_chart_view_get_crosshair(chart)->time ==
                          ps_timeline_get_cursor(fixture->timeline));
    g_assert_cmpfloat(ps_chart_view_get_crosshair(chart)->values[0], >, 90);
    ps_gui_screenshot(chart, "results-zoomed");

    ps_gui_point_at(chart, get_chart_x(chart, 0.5), "keydown shift click 5 keyup shift");
    assert_range(ps_timeline_get_range(fixture->timeline), 63.6, 79.6, 0.5);
    ps_gui_point_at(chart, get_chart_x(chart, 0.5), "keydown ctrl click 5 keyup ctrl");
    assert_range(ps_timeline_get_range(fixture->timeline), 61.6, 81.6, 0.5);
    ps_gui_point_at(chart, get_chart_x(chart, 0.2), "click --repeat 2 --delay 20 1");
    ps_gui_wait_until(!ps_timeline_is_zoomed(fixture->timeline));

    GtkWidget *strip = ps_gui_expect(fixture->window, PS_TYPE_OVERVIEW_STRIP, NULL);
    ps_gui_point_at(strip, get_chart_x(chart, 0.25), "mousedown 1");
    ps_gui_point_at(strip, get_chart_x(chart, 0.5), "mouseup 1");
    assert_range(ps_timeline_get_range(fixture->timeline), 30, 60, 0.5);
}

static void test_keyboard(Fixture *fixture, gconstpointer data)
{
    if (!ps_app_can_press())
        return;
    ps_results_go_to(fixture->window, "Processor use");
    ps_app_press(fixture->window, "ctrl+plus");
    assert_range(ps_timeline_get_range(fixture->timeline), 30, 90, 0.01);
    gtk_widget_grab_focus(GTK_WIDGET(ps_results_expect_chart(fixture->window, NULL)));
    ps_app_press(fixture->window, "shift+Right Right");
    assert_range(ps_timeline_get_range(fixture->timeline), 36, 96, 0.01);
    g_assert_cmpfloat_with_epsilon(
        (double)(ps_timeline_get_cursor(fixture->timeline) - START) / PS_MINUTE, 66.6, 0.01);
    ps_app_press(fixture->window, "ctrl+0");
    g_assert_false(ps_timeline_is_zoomed(fixture->timeline));

    ps_app_press(fixture->window, "ctrl+f a v a i l a b l e space m e m o r y Return");
    ps_gui_wait_until(!ps_gui_shows(fixture->window, "Edit Thresholds"));
    ps_app_press(fixture->window, "Down Down");
    ps_gui_expect_text(fixture->window, "Edit Thresholds");

    /* Tab leaves the tree with the page as it is, and comes to the chart. */
    GtkWidget *chart = GTK_WIDGET(ps_results_expect_chart(fixture->window, "Available"));
    g_object_add_weak_pointer(G_OBJECT(chart), (gpointer *)&chart);
    for (int stops = 0; chart && !gtk_widget_is_focus(chart); stops++) {
        g_assert_cmpint(stops, <, 12);
        ps_app_press(fixture->window, "Tab");
    }
    g_assert_nonnull(chart);
    g_object_remove_weak_pointer(G_OBJECT(chart), (gpointer *)&chart);
}

static void test_alerts_follow_time(Fixture *fixture, gconstpointer data)
{
    ps_results_go_to(fixture->window, "Alerts by time slice");
    ps_gui_expect(fixture->window, PS_TYPE_TABLE_VIEW, NULL);
    ps_gui_screenshot(fixture->window, "results-alerts");
    ps_timeline_set_range(fixture->timeline, ps_shop_get_minutes(5, 15));
    ps_gui_expect_text(fixture->window, "0 of ");
    ps_timeline_set_range(fixture->timeline, ps_shop_get_minutes(74, 76));
    g_signal_emit_by_name(ps_gui_expect(fixture->window, GTK_TYPE_COLUMN_VIEW, NULL), "activate",
                          0);

    /* The row is one of whole slices, of five minutes each, within the episode. */
    PsRange focus = ps_timeline_get_focus(fixture->timeline);
    g_assert_cmpint((focus.begin - START) % (5 * PS_MINUTE), ==, 0);
    assert_range(focus, 67.5, 82.5, 7.6);
}

static void test_window_of_time(Fixture *fixture, gconstpointer data)
{
    PsRange window = ps_shop_get_minutes(60, 79);

    g_assert_false(ps_gui_shows(fixture->window, "Analyse This Range"));
    ps_timeline_set_range(fixture->timeline, window);
    ps_gui_click(fixture->window, "What Changed Here?");
    ps_gui_expect_text(fixture->window, "counters compared");
    ps_assert_contains(
        ps_chart_view_get_frame(ps_results_expect_chart(fixture->window, "1. "))->chart->title,
        " from ");
    ps_gui_screenshot(fixture->window, "results-what-changed");

    ps_gui_click(fixture->window, "Analyse This Range");
    g_assert_cmpint(fixture->requested->wall_around.begin, ==, window.begin);
    g_assert_cmpint(fixture->requested->wall_around.end, ==, window.end);
    g_assert_cmpint(fixture->requested->wall_range.begin, ==, PS_TIME_NONE);
    g_assert_cmpint(fixture->requested->wall_range.end, ==, PS_TIME_NONE);
}

static void test_any_counter(Fixture *fixture, gconstpointer data)
{
    ps_results_search(fixture->window, "\\process( THREAD count");
    ps_results_choose(fixture->window, "Thread Count");

    PsChartView *chart = ps_results_expect_chart(fixture->window, "Process(*)\\Thread Count");
    g_assert_cmpuint(ps_chart_view_get_frame(chart)->statistics[0].count, ==, 481);
    g_assert_cmpfloat(ps_chart_view_get_frame(chart)->statistics[0].avg, >,
                      ps_chart_view_get_frame(chart)->statistics[3].avg);
    ps_gui_screenshot(chart, "results-counters");

    ps_gui_click(gtk_widget_get_parent(GTK_WIDGET(chart)),
                 ps_chart_get_line(ps_chart_view_get_frame(chart)->chart, 0)->label);
    ps_gui_wait_until(ps_chart_view_get_frame(chart)->style.hidden == 1);

    ps_results_search(fixture->window, "no such thing");
    ps_gui_expect_text(fixture->window, "Nothing Found");
}

static GtkAdjustment *get_scroll(Fixture *fixture)
{
    return ps_sheet_get_adjustment(ps_gui_expect(fixture->window, PS_TYPE_SHEET, NULL));
}

static void test_place(Fixture *fixture, gconstpointer data)
{
    ps_results_go_to(fixture->window, "Processor use");
    ps_timeline_zoom_to(fixture->timeline, ps_shop_get_minutes(60, 80));
    ps_results_expect_chart(fixture->window, NULL);
    ps_gui_wait_until((gtk_adjustment_set_value(get_scroll(fixture), 120),
                       gtk_adjustment_get_value(get_scroll(fixture)) == 120));
    ps_results_close(fixture->window);

    show(fixture, ps_results_load());
    ps_gui_expect_text(fixture->window, "Edit Thresholds");
    assert_range(ps_timeline_get_focus(fixture->timeline), 60, 80, 0.001);
    assert_range(ps_timeline_get_range(fixture->timeline), 50, 90, 0.001);
    ps_gui_wait_until(gtk_adjustment_get_value(get_scroll(fixture)) == 120);
}

static double turn_wheel_over_table(Fixture *fixture)
{
    ps_gui_settle(fixture->window);
    ps_gui_point_at(ps_gui_expect(fixture->window, PS_TYPE_TABLE_VIEW, NULL), 100, "click 5");
    return gtk_adjustment_get_value(get_scroll(fixture));
}

static void test_wheel_over_table(Fixture *fixture, gconstpointer data)
{
    if (!ps_app_can_press())
        return;
    ps_results_go_to(fixture->window, "Processor use");
    ps_results_expect_chart(fixture->window, NULL);

    /* On a busy machine a single turn of the wheel is now and then lost. */
    ps_gui_wait_until(turn_wheel_over_table(fixture) > 0);
}

static void test_lost_place(Fixture *fixture, gconstpointer data)
{
    static const char *const ids[] = {"finding:gone", ":trace/7/0", ":capture/x", ":changes/9/1"};

    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        ps_results_close(fixture->window);

        PsCaseContents *contents = ps_results_load();
        ps_set_text(&contents->place.section, ids[i]);
        contents->place.range = contents->place.focus = (PsRange){G_MAXINT64, G_MININT64 + 1};
        show(fixture, contents);
        ps_gui_expect_text(fixture->window, "What happened");
        g_assert_true(ps_range_touches(ps_timeline_get_range(fixture->timeline),
                                       ps_shop_get_minutes(0, 120)));
    }
}

static void test_locate_logs(Fixture *fixture, gconstpointer data)
{
    const char *moved = ps_test_path("renamed.csv");

    ps_results_close(fixture->window);

    /* A log this short is kept whole, so the case only claims to be thinned. */
    PsCaseContents *contents = ps_results_load();
    contents->results->is_thinned = TRUE;
    g_assert_cmpint(g_rename(ps_test_path("web01.csv"), moved), ==, 0);
    show(fixture, contents);
    ps_results_go_to(fixture->window, "Processor use");
    ps_results_expect_chart(fixture->window, "Thinned samples");
    g_assert_cmpint(ps_results_get_logs_state(ps_results_find(fixture->window)), ==,
                    PS_LOGS_UNREAD);

    ps_timeline_set_range(fixture->timeline, ps_shop_get_minutes(60, 80));
    ps_gui_expect_text(fixture->window, "Finer detail needs the logs");
    ps_gui_screenshot(fixture->window, "results-thinned");
    ps_gui_click(fixture->window, "What Changed Here?");
    ps_gui_expect_text(fixture->window, "This page needs the logs");
    ps_gui_click(fixture->window, "Locate Logs…");
    ps_gui_choose_file(moved);
    ps_gui_expect_text(fixture->window, "counters compared");
    ps_results_expect_chart(fixture->window, "1. ");
    g_assert_false(ps_gui_shows(fixture->window, "Thinned samples"));
    g_assert_false(ps_gui_shows(fixture->window, "Locate Logs"));
    g_assert_cmpstr(ps_results_get_contents(ps_results_find(fixture->window))->job->files[0], ==,
                    moved);
}

static void count_charts(GtkWidget *widget, guint *drawn, guint *waiting)
{
    if (PS_IS_CHART_VIEW(widget)) {
        gboolean is_drawn = ps_chart_view_get_frame(PS_CHART_VIEW(widget)) != NULL;
        GtkWidget *page = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
        graphene_rect_t bounds;

        g_assert_true(gtk_widget_compute_bounds(widget, page, &bounds));
        g_assert_true(!is_drawn || bounds.origin.y <= (float)gtk_widget_get_height(page));
        ++*(is_drawn ? drawn : waiting);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count_charts(child, drawn, waiting);
}

static void test_only_visible(Fixture *fixture, gconstpointer data)
{
    guint drawn = 0, waiting = 0;

    ps_results_search(fixture->window, "\\process( java");
    ps_results_choose(fixture->window, "Process");
    ps_results_expect_chart(fixture->window, "java");
    for (int frame = 0; frame < 10; frame++)
        ps_gui_settle(fixture->window);
    count_charts(GTK_WIDGET(fixture->window), &drawn, &waiting);
    g_assert_cmpuint(drawn, >=, 1);
    g_assert_cmpuint(waiting, >=, 1);
    g_assert_cmpuint(drawn + waiting, <=, 8);
}

static const char *save(gpointer widget, const char *action, const char *format)
{
    g_autofree char *name = g_strconcat("saved.", format, NULL);
    const char *path = ps_test_path(name);

    gtk_widget_activate_action(widget, action, "s", format);
    ps_gui_choose_file(path);
    ps_gui_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
    return ps_test_read(path);
}

static void test_chart_images(Fixture *fixture, gconstpointer data)
{
    ps_results_go_to(fixture->window, "Processor use");

    PsChartView *chart = ps_results_expect_chart(fixture->window, NULL);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(chart));

    g_assert_true(g_str_has_prefix(save(chart, "chart.save", "png"), "\x89PNG"));
    ps_assert_contains(save(chart, "chart.save", "svg"), "<svg");
    gtk_widget_activate_action(GTK_WIDGET(chart), "chart.copy", NULL);
    ps_gui_wait_until(
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_TEXTURE));
    gdk_clipboard_set_content(clipboard, NULL);
}

static void test_template(Fixture *fixture, gconstpointer data)
{
    const char *template = ps_test_path("template.xml");

    ps_results_go_to(fixture->window, "Not evaluated");
    ps_gui_click(fixture->window, "collector template");
    ps_gui_choose_file(template);
    ps_gui_wait_until(g_file_test(template, G_FILE_TEST_EXISTS));
    g_assert_true(g_str_has_prefix(ps_test_read(template), "\xff\xfe<"));
}

static gboolean fail_when_told(gpointer signal, const char *path, PsWork *work, GError **error)
{
    g_async_queue_pop(signal);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "<b>.png: The disk is full.");
    return FALSE;
}

static void test_late_failure(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GAsyncQueue) signal = g_async_queue_new();

    ps_results_go_to(fixture->window, "Processor use");
    ps_save_in_background(GTK_WIDGET(ps_results_expect_chart(fixture->window, NULL)), "<b>.png",
                          fail_when_told, g_async_queue_ref(signal),
                          (GDestroyNotify)g_async_queue_unref);
    ps_results_choose(fixture->window, "Parameters");
    ps_gui_expect_text(fixture->window, "Saving <b>.png…");
    g_async_queue_push(signal, signal);

    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG);

    ps_gui_expect_text(dialog, "<b>.png: The disk is full.");
    ps_gui_click(dialog, "Close");
    ps_gui_wait_until(!ps_gui_shows(fixture->window, "Saving"));
}

static void edit_requested_cb(Fixture *fixture, const char *file, const char *analysis,
                              const PsJob *job)
{
    g_assert_true(g_str_has_suffix(file, "system-overview"));
    g_assert_cmpstr(analysis, ==, "Available memory");
    job_requested_cb(fixture, job);
}

static void test_run_again(Fixture *fixture, gconstpointer data)
{
    PsResultsPane *pane = ps_gui_expect(fixture->window, PS_TYPE_RESULTS_PANE, NULL);

    g_signal_connect_swapped(pane, "edit-requested", G_CALLBACK(edit_requested_cb), fixture);
    ps_results_go_to(fixture->window, "Available memory");
    ps_gui_click(fixture->window, "Edit Thresholds");
    g_assert_cmpstr(fixture->requested->computer, ==, "SYNTHETIC-WEB01");

    ps_job_list_add(&fixture->requested->thresholds, "mine.xml");
    ps_results_pane_offer_rerun(pane, fixture->requested);
    ps_gui_click(fixture->window, "Run Again");
    g_assert_true(g_strv_contains((const char *const *)fixture->requested->thresholds, "mine.xml"));
    g_assert_null(fixture->requested->computer);
}

static void test_dark(Fixture *fixture, gconstpointer data)
{
    ps_results_choose(fixture->window, "java");

    PsChartView *chart = ps_results_expect_chart(fixture->window, NULL);

    g_assert_false(ps_chart_view_get_frame(chart)->style.dark);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    ps_gui_wait_until(ps_chart_view_get_frame(chart)->style.dark);
    ps_gui_screenshot(chart, "results-dark");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Fixture *fixture, gconstpointer data);
    } cases[] = {
        {"/results/findings-first", test_findings_first},
        {"/results/strip-in-line", test_strip_in_line},
        {"/results/pointer", test_pointer},
        {"/results/keyboard", test_keyboard},
        {"/results/alerts-follow-time", test_alerts_follow_time},
        {"/results/window-of-time", test_window_of_time},
        {"/results/any-counter", test_any_counter},
        {"/results/place", test_place},
        {"/results/wheel-over-table", test_wheel_over_table},
        {"/results/lost-place", test_lost_place},
        {"/results/late-failure", test_late_failure},
        {"/results/only-visible", test_only_visible},
        {"/results/run-again", test_run_again},
        {"/results/dark", test_dark},
        {"/results/locate-logs", test_locate_logs},
        {"/results/chart-images", test_chart_images},
        {"/results/template", test_template},
    };

    ps_gui_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add(cases[i].path, Fixture, NULL, set_up, cases[i].run, tear_down);
    return g_test_run();
}
