/* The chart builder, on a synthetic log whose values are easy to reckon with. */
#include "gui/results/results-driver.h"
#include "gui/results/shop-logs.h"

#define MINUTES 60

/* Each minute from 08:00 to 09:00 (UTC), WEB01 has 10 requests a second, and SQL01 40 batches. Of
 * WEB01's processes, a takes 5 % of a processor and b 30 %. */
static const char *write_log(void)
{
    g_autoptr(GString) text = g_string_new(
        "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\WEB01\\Shop\\Requests/sec\","
        "\"\\\\SQL01\\Store\\Batches/sec\",\"\\\\SQL01\\Memory\\Committed Bytes\","
        "\"\\\\WEB01\\Process(a)\\% Processor Time\",\"\\\\WEB01\\Process(b)\\% Processor Time\","
        "\"\\\\WEB01\\Process(_Total)\\% Processor Time\"\n");

    for (int i = 0; i <= MINUTES; i++) {
        g_autofree char *time = ps_time_format(ps_shop_get_start() + i * PS_MINUTE, PS_TIME_PDH);

        g_string_append_printf(text, "\"%s\",\"10\",\"40\",\"2048\",\"5\",\"30\",\"35\"\n", time);
    }
    return ps_test_write("two.csv", text->str, -1);
}

static GtkWindow *open_builder(void)
{
    GtkWindow *window = ps_results_open(ps_results_run((const char *[]){write_log(), NULL}));

    ps_results_choose(window, "Chart builder");
    ps_gui_expect_text(window, "6 counters");
    return window;
}

static void choose_kind(GtkWindow *window, PsRecipeKind kind)
{
    gtk_drop_down_set_selected(ps_gui_expect(window, GTK_TYPE_DROP_DOWN, NULL), kind);
}

static const PsChartFrame *get_frame(GtkWindow *window)
{
    return ps_chart_view_get_frame(ps_results_expect_chart(window, NULL));
}

static const PsChart *expect_chart(GtkWindow *window, PsChartLayout layout, guint lines)
{
    ps_gui_wait_until(get_frame(window)->chart->layout == layout &&
                      get_frame(window)->chart->lines->len == lines);
    return get_frame(window)->chart;
}

static void test_axes(void)
{
    GtkWindow *window = open_builder();

    ps_results_tick_counter(window, "web01 requests");
    ps_results_tick_counter(window, "sql01 batches");
    g_assert_cmpuint(ps_chart_get_line(expect_chart(window, PS_LAYOUT_LINES, 2), 1)->axis, ==, 0);
    choose_kind(window, PS_RECIPE_TWO_AXES);
    ps_gui_wait_until(ps_chart_get_line(get_frame(window)->chart, 1)->axis == 1);

    /* A second unit takes the second axis, and a third needs lanes. */
    ps_results_tick_counter(window, "committed");
    g_assert_cmpuint(ps_chart_get_line(expect_chart(window, PS_LAYOUT_LINES, 3), 1)->axis, ==, 0);
    g_assert_cmpuint(ps_chart_get_line(get_frame(window)->chart, 2)->axis, ==, 1);
    ps_results_tick_counter(window, "process(a)");
    expect_chart(window, PS_LAYOUT_LANES, 4);

    choose_kind(window, PS_RECIPE_STACKED);
    ps_gui_expect_text(window, "Only counters of one unit can be stacked");
    ps_gui_click(window, "Remove “\\\\SQL01\\Memory\\Committed Bytes”");
    ps_gui_click(window, "Remove “\\\\WEB01\\Process(a)");
    expect_chart(window, PS_LAYOUT_STACKED, 2);
    ps_results_close(window);
}

static void test_arithmetic(void)
{
    GtkWindow *window = open_builder();

    ps_results_tick_counter(window, "batches");
    choose_kind(window, PS_RECIPE_HEAT_MAP);
    expect_chart(window, PS_LAYOUT_HEAT_MAP, 1);
    choose_kind(window, PS_RECIPE_RATIO);
    ps_gui_expect_text(window, "Tick two counters");
    ps_results_tick_counter(window, "requests");
    expect_chart(window, PS_LAYOUT_LINES, 1);
    g_assert_cmpfloat(get_frame(window)->statistics[0].avg, ==, 40 / 10.0);
    choose_kind(window, PS_RECIPE_DIFFERENCE);
    ps_gui_wait_until(get_frame(window)->statistics[0].avg == 40 - 10);

    ps_gui_click(window, "Start a New Chart");
    ps_results_tick_counter(window, "process(a)");
    choose_kind(window, PS_RECIPE_TOP);
    expect_chart(window, PS_LAYOUT_STACKED, 2);
    g_assert_cmpfloat(get_frame(window)->statistics[0].avg, ==, 30);
    g_assert_cmpfloat(get_frame(window)->statistics[1].avg, ==, 5);
    ps_results_close(window);
}

/* One minute in four has reads, of 40 ms each, and Windows logs 0 for the others. */
static void test_mean_latency(void)
{
    g_autoptr(GString) text = g_string_new(
        "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\SQL01\\LogicalDisk(D:)\\Avg. Disk sec/Read\","
        "\"\\\\SQL01\\LogicalDisk(D:)\\Disk Reads/sec\"\n");

    for (int i = 0; i <= MINUTES; i++) {
        g_autofree char *time = ps_time_format(ps_shop_get_start() + i * PS_MINUTE, PS_TIME_PDH);

        g_string_append_printf(text, "\"%s\",%s\n", time,
                               i % 4 == 0 ? "\"0.04\",\"50\"" : "\"0\",\"0\"");
    }

    const char *path = ps_test_write("disk.csv", text->str, -1);
    GtkWindow *window = ps_results_open(ps_results_run((const char *[]){path, NULL}));
    ps_results_choose(window, "Chart builder");
    ps_results_tick_counter(window, "sec/read");
    g_assert_cmpfloat_with_epsilon(get_frame(window)->statistics[0].avg, 0.04, 1e-9);

    /* The statistics are those of the selection, not of the time around it. */
    ps_timeline_zoom_to(ps_results_find_timeline(window), ps_shop_get_minutes(20, 30));
    g_assert_cmpuint(get_frame(window)->statistics[0].count, ==, 11);
    ps_results_close(window);
}

static void text_read_cb(GObject *clipboard, GAsyncResult *result, gpointer text)
{
    *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void test_copy_csv(void)
{
    GtkWindow *window = open_builder();
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    g_autofree char *csv = NULL;

    ps_results_tick_counter(window, "requests");
    ps_results_tick_counter(window, "batches");
    ps_timeline_set_range(ps_results_find_timeline(window), ps_shop_get_minutes(10, 14));
    expect_chart(window, PS_LAYOUT_LINES, 2);
    ps_results_use_menu(window, "Copy or Save This Chart", "Copy as CSV");
    ps_gui_expect_text(window, "Samples copied");
    gdk_clipboard_read_text_async(clipboard, NULL, text_read_cb, &csv);
    ps_gui_wait_until(csv != NULL);

    g_auto(GStrv) lines = g_strsplit(g_strchomp(csv), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 5);
    ps_assert_contains(lines[5], "08:14:00");
    g_assert_true(g_str_has_suffix(lines[5], ",10,40"));
    gdk_clipboard_set_content(clipboard, NULL);
    ps_results_close(window);
}

static void test_add_to_report(void)
{
    GtkWindow *window = open_builder();
    PsRange range = ps_shop_get_minutes(10, 40);

    ps_results_tick_counter(window, "requests");
    expect_chart(window, PS_LAYOUT_LINES, 1);
    gtk_editable_set_text(ps_gui_expect(window, GTK_TYPE_ENTRY, "Title of the chart"), "<b>Proof");
    ps_timeline_set_range(ps_results_find_timeline(window), range);
    g_signal_emit_by_name(ps_results_find_timeline(window), "picked", range.begin + PS_MINUTE);
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(window)), "Restarted");
    ps_gui_click(window, "Add Note");
    ps_gui_click(window, "Add to Report");
    ps_gui_expect_text(window, "Edit…");
    ps_results_close(window);

    window = ps_results_open(ps_results_load());
    ps_results_choose(window, "Summary");
    ps_results_choose(window, "<b>Proof");

    const PsChartFrame *frame = get_frame(window);
    const PsChartMarker *note = &g_array_index(frame->chart->markers, PsChartMarker, 0);
    g_assert_cmpint(frame->range.begin, ==, range.begin);
    g_assert_cmpint(frame->range.end, ==, range.end);
    g_assert_cmpint(note->time, ==, range.begin + PS_MINUTE);
    g_assert_cmpstr(note->label, ==, "Restarted");

    ps_results_use_menu(window, "Copy or Save This Chart", "Open in the Chart Builder");
    ps_gui_expect_text(window, "Remove “Restarted”");
    ps_gui_expect_text(window, "Remove “\\\\WEB01\\Shop\\Requests/sec”");
    ps_results_close(window);
}

static gboolean shows_column(GtkWidget *widget, const char *heading)
{
    gboolean shows = GTK_IS_INSCRIPTION(widget) && gtk_widget_get_mapped(widget) &&
                     g_strcmp0(gtk_inscription_get_text(GTK_INSCRIPTION(widget)), heading) == 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !shows;
         child = gtk_widget_get_next_sibling(child))
        shows = shows_column(child, heading);
    return shows;
}

static void test_narrow_legend(void)
{
    GtkWindow *window = open_builder();

    ps_results_tick_counter(window, "sql01 batches");

    const char *name = ps_chart_get_line(expect_chart(window, PS_LAYOUT_LINES, 1), 0)->label;
    GtkWidget *card = gtk_widget_get_parent(GTK_WIDGET(ps_results_expect_chart(window, NULL)));
    GtkLabel *label =
        ps_gui_expect(ps_gui_expect(card, GTK_TYPE_CHECK_BUTTON, name), GTK_TYPE_LABEL, NULL);

    g_assert_true(shows_column(card, "Trend/h"));
    gtk_window_set_default_size(window, 1100, 760);
    ps_gui_wait_until(!shows_column(card, "Trend/h"));
    ps_gui_settle(window);
    g_assert_true(shows_column(card, "Avg"));
    g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(label)));
    ps_timeline_set_range(ps_results_find_timeline(window), ps_shop_get_minutes(10, 14));
    ps_results_expect_chart(window, NULL);
    ps_gui_screenshot(window, "builder-narrow");
    ps_results_close(window);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/builder/axes", test_axes);
    g_test_add_func("/builder/arithmetic", test_arithmetic);
    g_test_add_func("/builder/mean-latency", test_mean_latency);
    g_test_add_func("/builder/narrow-legend", test_narrow_legend);
    g_test_add_func("/builder/copy-csv", test_copy_csv);
    g_test_add_func("/builder/add-to-report", test_add_to_report);
    return g_test_run();
}
