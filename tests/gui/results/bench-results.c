/* Measures the results view on a log: how long frames take, and how long the main loop stalls.
 *
 *     xvfb-run -s '-screen 0 1280x900x24' bench-results LOG
 *
 * Both are given as time on the clock and as processor time of the main thread. The second leaves
 * out the time that other programs took, so on a busy machine it is the one to read. */
#define _POSIX_C_SOURCE 200809L

#include "app/results-pane.h"
#include "app/results/results-view.h"
#include "app/settings/settings.h"
#include "app/style.h"
#include "gui/results/results-driver.h"
#include "job/running/runner.h"

#include <stdio.h>
#include <time.h>

#define STEPS 60

typedef struct {
    double wall, processor; /* Milliseconds. */
} Reading;

static Reading read_clocks(void)
{
    struct timespec thread;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &thread);
    return (Reading){(double)g_get_monotonic_time() / 1e3,
                     (double)thread.tv_sec * 1e3 + (double)thread.tv_nsec / 1e6};
}

/* A poll function has no user data, hence the globals. */
static Reading woken, stall, frame_start;
static GArray *frame_walls, *frame_processors;

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    Reading now = read_clocks();

    stall.wall = MAX(stall.wall, now.wall - woken.wall);
    stall.processor = MAX(stall.processor, now.processor - woken.processor);

    int result = g_poll(descriptors, count, timeout);
    woken = read_clocks();
    return result;
}

static void before_paint_cb(void)
{
    frame_start = read_clocks();
}

static void after_paint_cb(void)
{
    Reading now = read_clocks();

    g_array_append_vals(frame_walls, &(double){now.wall - frame_start.wall}, 1);
    g_array_append_vals(frame_processors, &(double){now.processor - frame_start.processor}, 1);
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double get_percentile(GArray *values, double fraction)
{
    g_array_sort(values, compare_doubles);
    return g_array_index(values, double, (guint)((values->len - 1) * fraction));
}

static void begin(void)
{
    g_array_set_size(frame_walls, 0);
    g_array_set_size(frame_processors, 0);
    stall = (Reading){0};
    woken = read_clocks();
}

static void finish(const char *what)
{
    g_print("%-28s %6u %7.1f %7.1f %7.1f | %7.1f %7.1f %7.1f\n", what, frame_walls->len,
            get_percentile(frame_walls, 0.5), get_percentile(frame_walls, 0.95), stall.wall,
            get_percentile(frame_processors, 0.5), get_percentile(frame_processors, 0.95),
            stall.processor);
}

static PsChartView *wait_for_chart(GtkWidget *view)
{
    PsChartView *chart;

    while (!(chart = ps_gui_find(view, PS_TYPE_CHART_VIEW, NULL)))
        g_main_context_iteration(NULL, TRUE);
    for (int frame = 0; frame < 10; frame++)
        ps_gui_settle(view);
    return chart;
}

static void wait_for_frame(GtkWidget *view)
{
    for (guint frames = frame_walls->len; frames == frame_walls->len;) {
        gdk_frame_clock_request_phase(gtk_widget_get_frame_clock(view),
                                      GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
        g_main_context_iteration(NULL, TRUE);
    }
}

static void measure_charts(GtkWidget *view, PsChartView *chart)
{
    PsTimeline *timeline = ps_results_find_timeline(view);
    GtkWidget *window = gtk_widget_get_ancestor(GTK_WIDGET(chart), GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window));

    begin();
    for (int i = 0; i < STEPS; i++) {
        ps_timeline_set_cursor(
            timeline, ps_range_get_time(ps_timeline_get_range(timeline), (double)i / STEPS));
        wait_for_frame(view);
    }
    finish("Move the crosshair");

    begin();
    for (int i = 0; i < STEPS; i++) {
        ps_timeline_zoom(timeline, 0.95, 0.5);
        while (!ps_results_chart_is_drawn(chart, timeline))
            g_main_context_iteration(NULL, TRUE);
        wait_for_frame(view);
    }
    finish("Zoom");

    begin();
    ps_timeline_reset(timeline);
    for (int i = 0; i < 3 * STEPS; i++) {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + 40);
        wait_for_frame(view);
    }
    finish("Scroll through new charts");
}

static void measure(const PsCaseContents *contents)
{
    g_autoptr(PsCase) open_case = ps_case_new(ps_case_contents_copy(contents));
    g_autoptr(GSettings) settings = ps_settings_new();
    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "default-width", 1024, "default-height", 700, NULL);

    /* The application has its window and its fonts before there are any results. */
    adw_window_set_content(ADW_WINDOW(window), gtk_button_new_with_label("Execute"));
    gtk_window_present(GTK_WINDOW(window));
    ps_gui_settle(window);
    g_signal_connect(gtk_widget_get_frame_clock(window), "before-paint", before_paint_cb, NULL);
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", after_paint_cb, NULL);
    g_main_context_set_poll_func(NULL, timed_poll);

    begin();
    GtkWidget *view = g_object_new(PS_TYPE_RESULTS_PANE, NULL);
    ps_results_pane_set_settings(PS_RESULTS_PANE(view), settings);
    ps_results_pane_show_case(PS_RESULTS_PANE(view), open_case);
    adw_window_set_content(ADW_WINDOW(window), view);
    wait_for_chart(view);
    finish("Open the results");

    begin();
    ps_results_search(view, "\\process(");
    ps_results_choose(view, "Process");
    PsChartView *chart = wait_for_chart(view);
    finish("Search, load every counter");
    ps_gui_screenshot(view, "bench-process");
    measure_charts(view, chart);

    begin();
    ps_timeline_zoom(ps_results_find_timeline(view), 0.1, 0.6);
    gtk_widget_activate_action(ps_gui_expect(view, PS_TYPE_RESULTS_VIEW, NULL),
                               "results.what-changed", NULL);
    wait_for_chart(view);
    finish("What changed here?");
    gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    g_autoptr(PsJob) job = ps_job_new();
    g_autoptr(PsWork) work = ps_work_new(NULL, 0);
    g_autoptr(GError) error = NULL;

    if (argc != 2) {
        g_printerr("Usage: bench-results LOG\n");
        return 2;
    }
    ps_job_list_add(&job->files, argv[1]);
    job->json_file = g_strconcat(argv[1], ".json", NULL);

    g_autoptr(PsJobResult) result = ps_job_run(job, work, &error);
    if (!result) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    remove(job->json_file);

    adw_init();
    ps_style_install();
    frame_walls = g_array_new(FALSE, FALSE, sizeof(double));
    frame_processors = g_array_new(FALSE, FALSE, sizeof(double));
    g_print("%" G_GSIZE_FORMAT " counters, %" G_GSIZE_FORMAT
            " samples. Milliseconds on the clock | of the "
            "main thread.\n%-28s %6s %7s %7s %7s | %7s %7s %7s\n",
            ps_log_get_counter_count(result->report->log),
            ps_log_get_row_count(result->report->log), "", "frames", "median", "95th", "stall",
            "median", "95th", "stall");
    measure(result->contents);
    return 0;
}
