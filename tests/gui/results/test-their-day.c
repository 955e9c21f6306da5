/* A field engineer's whole job in the real window, on the synthetic sample of three servers: on a
 * Tuesday at 14:05 a backup on SQL01 makes the shop slow, and at night a virus scan on APP01 harms
 * nobody. */
#include "app/results/blocks/picture-view.h"
#include "app/results/export/preview.h"
#include "app/results/records/records-view.h"
#include "app/wizard/template-dialog.h"
#include "app/wizard/wizard.h"
#include "base/paths.h"
#include "gui/app-driver.h"
#include "gui/results/results-driver.h"
#include "synth/collector.h"

#define REMARK "Move the backup to the night."
#define CHART_TITLE "The database waits, and the shop with it"
#define FIRM "Field Engineering Ltd"

static GtkWindow *start(const char *log)
{
    GtkWindow *window = ps_app_start(log);

    gtk_window_set_default_size(window, 1366, 768);
    ps_gui_settle(window);
    return window;
}

static void execute(GtkWindow *window)
{
    gtk_widget_activate_action(ps_gui_expect(window, PS_TYPE_WIZARD, NULL), "wizard.execute", NULL);
    ps_app_expect_results(window);
}

static const PsSection *find_section(GtkWindow *window, const char *id)
{
    const PsSection *section =
        ps_document_find(ps_results_get_document(ps_results_find(window)), id);

    g_assert_nonnull(section);
    return section;
}

static const PsSection *get_first_finding(GtkWindow *window)
{
    g_assert_cmpuint(find_section(window, PS_FINDINGS_ID)->children->len, >, 0);
    return find_section(window, PS_FINDINGS_ID)->children->pdata[0];
}

static void send_collector(void)
{
    GtkWindow *window = start(NULL);
    const char *path = ps_test_path("collector.zip");

    ps_app_show_view(window, "Results");
    ps_gui_click(window, "Go to the Wizard");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.export-template", NULL);

    GtkWindow *dialog = ps_gui_expect_dialog(PS_TYPE_TEMPLATE_DIALOG);
    ps_gui_click(dialog, "Save…");
    ps_gui_choose_file(path);
    ps_gui_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
    g_assert_true(g_str_has_prefix(ps_test_read(path), "PK"));
    gtk_window_close(dialog);
    ps_app_stop(window);
}

static void find_cause(GtkWindow *window)
{
    ps_gui_expect_text(window, " and 2 more");
    ps_gui_screenshot(window, "day-logs");
    ps_app_go_to(window, "Date");
    ps_app_type(window, "Slow at or from", "2025-03-04 14:15:00");
    ps_gui_wait_until(ps_chart_view_get_frame(ps_gui_expect(window, PS_TYPE_CHART_VIEW, NULL)) !=
                      NULL);
    ps_gui_screenshot(window, "day-complaint");
    execute(window);
    ps_gui_expect_text(window, "What happened");
    ps_gui_screenshot(window, "day-summary");

    const PsSection *cause = get_first_finding(window);
    g_assert_cmpstr(cause->computer, ==, "SQL01");
    g_assert_cmpstr(cause->finding->suspects[0], ==, "BackupAgent");
    ps_results_choose(window, cause->title);
    ps_gui_expect(window, PS_TYPE_PICTURE_VIEW, NULL);
    ps_results_expect_chart(window, NULL);
    ps_gui_screenshot(window, "day-finding");

    ps_gui_click(window, "Edit…");
    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_WINDOW);
    gtk_text_buffer_set_text(
        gtk_text_view_get_buffer(ps_gui_expect(dialog, GTK_TYPE_TEXT_VIEW, NULL)), REMARK, -1);
    ps_results_close_dialog(dialog, "Save");
}

/* Whether the diagnosis took it for a finding or saw that it was harmless. */
static const PsSection *find_scan(GtkWindow *window)
{
    const GPtrArray *groups[] = {find_section(window, PS_FINDINGS_ID)->children,
                                 find_section(window, PS_OBSERVATIONS_ID)->children};

    for (gsize group = 0; group < G_N_ELEMENTS(groups); group++) {
        for (guint i = 0; i < groups[group]->len; i++) {
            const PsSection *section = groups[group]->pdata[i];

            if (g_strcmp0(section->finding->suspects[0], "MpCmdRun") == 0)
                return section;
        }
    }
    g_assert_not_reached();
}

static void set_scan_aside(GtkWindow *window)
{
    ps_results_choose(window, find_scan(window)->title);
    ps_results_use_menu(window, "Move, Dismiss or Leave Out", "This Is Expected…");

    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_WINDOW);
    ps_app_type(dialog, "Why It Is Expected", "The nightly virus scan");
    ps_results_close_dialog(dialog, "Mark as Expected");
    g_assert_cmpstr(find_scan(window)->finding->expected, ==, "The nightly virus scan");
    g_assert_null(get_first_finding(window)->finding->expected);
}

static const PsChart *get_chart(GtkWindow *window)
{
    return ps_chart_view_get_frame(ps_results_expect_chart(window, NULL))->chart;
}

static void prove_it(GtkWindow *window)
{
    ps_results_choose(window, get_first_finding(window)->title);
    ps_results_choose(window, "Chart builder");
    ps_results_tick_counter(window, "sql01 (d:) sec/read");
    ps_results_tick_counter(window, "web01 requests queued");
    gtk_editable_set_text(ps_gui_expect(window, GTK_TYPE_ENTRY, "Title of the chart"), CHART_TITLE);
    ps_gui_wait_until(get_chart(window)->lines->len == 2 &&
                      g_str_equal(get_chart(window)->title, CHART_TITLE));
    g_assert_cmpuint(ps_chart_get_line(get_chart(window), 1)->axis, ==, 1);
    ps_gui_screenshot(window, "day-builder");
    ps_gui_click(window, "Add to Report");
    g_assert_cmpuint(find_section(window, PS_CHARTS_ID)->children->len, ==, 1);
}

static void expect_events(GtkWindow *window)
{
    GtkWidget *list = ps_gui_expect(window, PS_TYPE_RECORDS_VIEW, NULL);

    ps_gui_expect_text(list, "in the selected time");
    gtk_drop_down_set_selected(ps_gui_expect(list, GTK_TYPE_DROP_DOWN, "Both kinds"), 1);
    ps_gui_wait_until(ps_results_has_cell(list, "APP01") && !ps_results_has_cell(list, "WEB01"));
    gtk_selection_model_select_item(
        gtk_column_view_get_model(ps_gui_expect(list, GTK_TYPE_COLUMN_VIEW, NULL)), 0, TRUE);
    g_assert_true(ps_range_contains(ps_timeline_get_focus(ps_results_find_timeline(window)),
                                    ps_timeline_get_cursor(ps_results_find_timeline(window))));
    ps_gui_screenshot(window, "day-events");
}

static const char *export(GtkWindow *window, const char *format, const char *name)
{
    const char *path = ps_test_path(name);

    ps_gui_click(window, "Export…");

    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_WINDOW);
    ps_app_type(dialog, "Title", "Why the shop was slow on Tuesday");
    ps_app_type(dialog, "Firm", FIRM);
    ps_gui_expect(dialog, GTK_TYPE_PICTURE, NULL);

    GtkLabel *pages =
        ps_gui_expect(ps_gui_expect(dialog, PS_TYPE_REPORT_PREVIEW, NULL), GTK_TYPE_LABEL, NULL);
    ps_gui_wait_until(g_ascii_isdigit(gtk_label_get_text(pages)[0]));
    g_assert_cmpuint(g_ascii_strtoull(gtk_label_get_text(pages), NULL, 10), <=, 8);
    ps_gui_screenshot(dialog, "day-export");
    ps_results_export(dialog, format, path);
    return ps_test_read(path);
}

static void write_report(GtkWindow *window)
{
    g_assert_true(g_str_has_prefix(export(window, "PDF", "report.pdf"), "%PDF-"));
    g_assert_true(g_str_has_prefix(export(window, "Word", "report.docx"), "PK"));

    const char *html = export(window, "HTML", "report.html");
    ps_assert_contains(html, REMARK);
    ps_assert_contains(html, CHART_TITLE);
    ps_assert_contains(html, FIRM);
}

static void check_judgement(GtkWindow *window)
{
    g_assert_cmpstr(get_first_finding(window)->finding->remark, ==, REMARK);
    g_assert_nonnull(find_scan(window)->finding->expected);
    g_assert_cmpuint(find_section(window, PS_CHARTS_ID)->children->len, ==, 1);
}

static void come_back(GtkWindow *window)
{
    ps_gui_click(ps_gui_expect(window, ADW_TYPE_PREFERENCES_GROUP, "Recent Cases"),
                 "synthetic-site");
    expect_events(window);
    check_judgement(window);

    /* XML needs more than a case holds, so it is not on offer. */
    ps_gui_click(window, "Export…");
    GtkWindow *dialog = ps_gui_expect_dialog(ADW_TYPE_WINDOW);
    g_assert_cmpuint(g_list_model_get_n_items(adw_combo_row_get_model(
                         ps_gui_expect(dialog, ADW_TYPE_COMBO_ROW, "Format"))),
                     ==, 4);
    gtk_window_close(dialog);

    /* The engineer's changes also outlast a new run. */
    gpointer before = ps_results_find(window);
    g_object_add_weak_pointer(before, &before);
    ps_results_use_menu(window, "More for This Case", "Run Again");
    ps_gui_wait_until(before == NULL);
    check_judgement(window);
}

/* The same servers for twelve days without the backup, in which a volume of SQL01 fills. */
static const char *write_later_logs(void)
{
    PsTime day = ps_time_from_date(&(PsDate){2025, 3, 5});
    PsRange days = {day, day + 12 * PS_DAY};
    PsSimCounterSets common = PS_SIM_LOG_SYSTEM | PS_SIM_LOG_PROCESSES;
    PsSimScenario scenario = {
        .seed = 2026,
        .incidents = {{ps_sim_find_kind("disk-full-in-weeks"), PS_SIM_DATABASE, days,
                       .strength = 1}},
        .computer_count = 3,
        .computers = {{"WEB01", 2, 8, 0.002, 1e9, common | PS_SIM_LOG_ASP_NET},
                      {"APP01", 4, 16, 0.004, 1e9, common | PS_SIM_LOG_ASP_NET},
                      {"SQL01", 4, 32, 0.004, 1e9, common | PS_SIM_LOG_SQL}},
        .hosts = {0, 1, 2},
        .site = "Shop",
        .volumes = "CDLF",
        .peak_rate = 3.5,
        .night_share = 0.1,
        .think_seconds = 40,
        .peak_use = {0.12, 0.12, 0.15},
        .batches = 30,
        .reads = 40,
        .threads = 20,
        .noise = 1,
        .wall = days,
        .utc_offset_minutes = 60,
        .period = 10 * PS_MINUTE,
    };
    const char *path = ps_test_path("later.csv");
    g_autoptr(PsOutput) output = ps_output_open(path, NULL);

    ps_sim_write_csv(&scenario, PS_SIM_ALL_COMPUTERS, output);
    g_assert_true(ps_output_commit(output, NULL));
    return path;
}

static void show_fix(GtkWindow *window, const char *sample)
{
    ps_gui_expect_text(window, " and 2 more");
    ps_app_go_to(window, "Interval and Options");
    ps_gui_click(window, "Choose the Baseline");
    ps_gui_choose_file(sample);
    ps_gui_expect_text(window, "synthetic-site.7z");
    execute(window);

    const PsNarrative *narrative =
        ps_results_get_contents(ps_results_find(window))->results->report->narrative;
    g_assert_cmpuint(narrative->comparison->resolved->len, >, 0);
    ps_results_choose(window, "Before and after");
    ps_gui_expect_text(window,
                       ((const PsFinding *)narrative->comparison->resolved->pdata[0])->title);
    ps_gui_screenshot(window, "day-before-and-after");

    g_assert_cmpuint(narrative->forecasts->len, >, 0);
    ps_results_choose(window, find_section(window, "forecasts")->title);
    const PsChartFrame *frame = ps_chart_view_get_frame(ps_results_expect_chart(window, NULL));
    PsTime full = ((const PsForecastNote *)narrative->forecasts->pdata[0])->reached_at;
    g_assert_cmpint(frame->chart->projection->reached_at, ==, full);
    g_assert_true(ps_range_contains(frame->range, full));
    ps_gui_screenshot(window, "day-forecast");
}

static void test_their_day(void)
{
    g_autofree char *sample = ps_paths_get_data("samples/synthetic-site.7z");

    send_collector();

    GtkWindow *window = start(sample);
    find_cause(window);
    set_scan_aside(window);
    prove_it(window);
    ps_results_choose(window, "Events and requests");
    expect_events(window);
    write_report(window);
    ps_app_stop(window);

    window = start(NULL);
    come_back(window);
    ps_app_stop(window);

    window = start(write_later_logs());
    show_fix(window, sample);
    ps_app_stop(window);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/their-day", test_their_day);
    return g_test_run();
}
