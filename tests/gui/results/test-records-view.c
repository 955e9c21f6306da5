/* The list of events and requests, and the tables that sort and follow the selected time. */
#include "app/common/number-list.h"
#include "app/results/blocks/sheet.h"
#include "app/results/blocks/table-view.h"
#include "app/results/records/records-view.h"
#include "gui/results/results-driver.h"
#include "gui/results/shop-logs.h"
#include "job/running/runner.h"
#include "readers/etw/etl-writer.h"
#include "support/archive-writer.h"

#include <glib/gstdio.h>
#include <math.h>

/* One every ten seconds, so that 180 fail. With the two events there are 722 records. */
#define REQUESTS 720

static PsCaseContents *run_shop(void)
{
    return ps_results_run((const char *[]){ps_shop_write_counters(), ps_shop_write_events(),
                                           ps_shop_write_requests(REQUESTS), NULL});
}

static GtkWidget *open_list(GtkWindow *window)
{
    ps_results_choose(window, "Events and requests");
    return ps_gui_expect(window, PS_TYPE_RECORDS_VIEW, NULL);
}

static void choose(GtkWidget *list, const char *shown, guint position)
{
    gtk_drop_down_set_selected(ps_gui_expect(list, GTK_TYPE_DROP_DOWN, shown), position);
}

static void test_filters(void)
{
    GtkWindow *window = ps_results_open(run_shop());
    GtkWidget *list = open_list(window);
    GtkEditable *codes = ps_gui_expect(list, GTK_TYPE_ENTRY, NULL);

    ps_gui_expect_text(list, "722 of 722");
    g_assert_true(ps_results_has_cell(list, "Mon 2025-03-03 08:00:10"));
    gtk_editable_set_text(codes, "5xx");
    ps_gui_expect_text(list, "180 of 722");
    gtk_editable_set_text(codes, "7 - 153");
    ps_gui_expect_text(list, "2 of 722");
    gtk_editable_set_text(codes, "seven");
    ps_gui_expect_text(list, "722 of 722");
    g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(codes), "error"));
    gtk_editable_set_text(codes, "");

    choose(list, "Any level", 2);
    ps_gui_expect_text(list, "181 of 722");
    choose(list, "Any duration", 2);
    ps_gui_expect_text(list, "180 of 722");

    /* The filters outlast the page. From 09:20:00 to 09:29:50 there are 60 requests. */
    ps_results_choose(window, "Summary");
    list = open_list(window);
    ps_timeline_set_range(ps_results_find_timeline(window), ps_shop_get_minutes(80, 100));
    ps_gui_expect_text(list, "60 of 722, in the selected time");
    choose(list, "Both kinds", 1);
    ps_gui_expect_text(list, "Nothing passes the filters");
    ps_results_close(window);
}

static gboolean shows_column(GtkWidget *list, guint position)
{
    g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(
        gtk_column_view_get_columns(ps_gui_expect(list, GTK_TYPE_COLUMN_VIEW, NULL)), position);

    return gtk_column_view_column_get_visible(column);
}

static void test_columns(void)
{
    GtkWindow *window = ps_results_open(run_shop());

    g_assert_true(shows_column(open_list(window), PS_RECORD_BY_DURATION));
    ps_results_close(window);

    window = ps_results_open(
        ps_results_run((const char *[]){ps_shop_write_counters(), ps_shop_write_events(), NULL}));

    GtkWidget *list = open_list(window);

    ps_gui_expect_text(list, "2 of 2");
    g_assert_false(shows_column(list, PS_RECORD_BY_DURATION));
    g_assert_true(shows_column(list, PS_RECORD_BY_TEXT));
    ps_gui_screenshot(window, "records-events-only");
    ps_results_close(window);
}

static void test_event_data(void)
{
    GtkWindow *window = ps_results_open(run_shop());
    GtkWidget *list = open_list(window);

    gtk_editable_set_text(ps_gui_expect(list, GTK_TYPE_SEARCH_ENTRY, NULL), "ZZALICE");
    ps_gui_expect_text(list, "1 of 722");
    g_assert_true(ps_results_has_cell(list, "<b>Shop&"));
    gtk_selection_model_select_item(
        gtk_column_view_get_model(ps_gui_expect(list, GTK_TYPE_COLUMN_VIEW, NULL)), 0, TRUE);
    ps_gui_expect_text(list, "Shopper");
    g_assert_cmpint(ps_timeline_get_cursor(ps_results_find_timeline(window)), ==,
                    ps_shop_get_start() + 10 * PS_MINUTE);
    ps_gui_screenshot(window, "records-event");
    ps_results_close(window);
}

static void check_slowest_urls(GtkWindow *window)
{
    PsTimeline *timeline = ps_results_find_timeline(window);

    ps_results_go_to(window, "Slowest URLs");
    ps_gui_expect_text(window, "/checkout");

    /* From 08:10:00 to 08:20:00 there are 61 requests, all for /home. */
    ps_timeline_set_range(timeline, ps_shop_get_minutes(10, 20));
    ps_gui_expect_text(window, "In the selected time: Mon 2025-03-03 08:10:00 to 08:20:00");
    g_assert_false(ps_gui_shows(window, "/checkout"));
    g_assert_cmpstr(gtk_label_get_text(ps_gui_expect(window, GTK_TYPE_LABEL, "61")), ==, "61");
    ps_gui_screenshot(window, "records-slowest");
    ps_timeline_reset(timeline);
    ps_gui_expect_text(window, "/checkout");
}

static void test_tables_follow_time(void)
{
    GtkWindow *window = ps_results_open(run_shop());

    check_slowest_urls(window);
    ps_results_close(window);

    window = ps_results_open(ps_results_load());
    check_slowest_urls(window);
    ps_results_close(window);
}

static void test_without_logs(void)
{
    ps_case_contents_free(run_shop());
    g_assert_cmpint(g_remove(ps_test_path("u_ex250303.log")), ==, 0);

    GtkWindow *window = ps_results_open(ps_results_load());
    ps_results_choose(window, "Events and requests");
    ps_gui_expect_text(window, "This page needs the logs");
    ps_gui_expect_text(window, "u_ex250303.log");

    ps_results_go_to(window, "Slowest URLs");
    ps_timeline_set_range(ps_results_find_timeline(window), ps_shop_get_minutes(10, 20));
    ps_gui_expect_text(window, "Finer detail needs the logs");
    ps_gui_expect_text(window, "This table covers the whole log, not the selected time.");
    ps_gui_expect_text(window, "/checkout");
    ps_results_close(window);
}

static void test_password(void)
{
    PsTestMember log = {"u_ex250303.log", ps_test_read(ps_shop_write_requests(REQUESTS))};
    g_autoptr(PsJob) job = ps_job_new();

    ps_job_list_add(&job->files, ps_test_write_archive("locked.zip", "zip", NULL, &log, 1));
    job->password = g_strdup("secret");
    job->case_file = g_strdup(ps_test_path("case.perfsleuth"));
    ps_job_result_free(ps_job_run(job, NULL, NULL));

    GtkWindow *window = ps_results_open(ps_results_load());
    ps_results_choose(window, "Events and requests");

    GtkEditable *entry = ps_gui_expect(window, GTK_TYPE_PASSWORD_ENTRY, NULL);
    ps_gui_screenshot(window, "records-password");
    gtk_editable_set_text(entry, job->password);
    g_signal_emit_by_name(entry, "activate");
    ps_gui_expect_text(window, "720 of 720");
    ps_results_close(window);
}

/* The number of the row that a table shows first. */
static guint get_first_row(GtkColumnView *table)
{
    g_autoptr(GObject) row =
        g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(table)), 0);

    return ps_numbered_row_get(row);
}

static void sort_by(GtkColumnView *table, guint index, GtkSortType direction)
{
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(table), index);

    gtk_column_view_sort_by_column(table, column, direction);
}

static void test_table(void)
{
    static const struct {
        const char *name, *shown;
        double value;
    } rows[] = {
        {"c", "–", (double)NAN}, {"B", "9 ms", 0.009}, {"<d>", "2 s", 2}, {"a", "10 ms", 0.01}};
    g_autoptr(PsBlock) block = ps_block_new(PS_BLOCK_TABLE, NULL);
    PsTableView *view = PS_TABLE_VIEW(ps_table_view_new("Times"));
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, NULL);

    ps_block_add_column(block, "Name", PS_CELLS_TEXT);
    ps_block_add_column(block, "Time", PS_CELLS_NUMBER);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        PsBlockRow *row = ps_block_add_row(block);

        row->range = (PsRange){10 * (PsTime)i, 10 * (PsTime)i + 5};
        ps_block_row_add(row, rows[i].name);
        ps_block_row_take(row, g_strdup(rows[i].shown), rows[i].value);
    }
    g_assert_cmpuint(ps_table_view_show(view, block, PS_RANGE_ALL), ==, 4);
    gtk_window_present(window);
    ps_gui_expect_text(window, "<d>");

    /* Numbers sort by their values, the greatest first, and the order outlasts a new range. */
    GtkColumnView *table = ps_gui_expect(window, GTK_TYPE_COLUMN_VIEW, NULL);
    sort_by(table, 1, GTK_SORT_ASCENDING);
    g_assert_cmpuint(get_first_row(table), ==, 2);
    g_assert_cmpuint(ps_table_view_show(view, block, (PsRange){5, 10}), ==, 2);
    g_assert_cmpuint(get_first_row(table), ==, 1);
    g_assert_cmpuint(ps_table_view_show(view, block, (PsRange){26, PS_TIME_NONE}), ==, 1);
    g_assert_cmpuint(get_first_row(table), ==, 3);
    gtk_window_destroy(window);
}

/* Before 09:00 there are 360 requests and one event. */
static void test_sorting(void)
{
    GtkWindow *window = ps_results_open(run_shop());
    GtkWidget *list = open_list(window);
    GtkColumnView *table = ps_gui_expect(list, GTK_TYPE_COLUMN_VIEW, NULL);

    ps_gui_expect_text(list, "722 of 722");
    g_assert_cmpuint(get_first_row(table), ==, 0);
    sort_by(table, PS_RECORD_BY_DURATION, GTK_SORT_ASCENDING);
    ps_gui_wait_until(get_first_row(table) == 361);
    sort_by(table, PS_RECORD_BY_TIME, GTK_SORT_DESCENDING);
    ps_gui_wait_until(get_first_row(table) == 721);

    /* The order outlasts the page. */
    ps_results_choose(window, "Summary");
    list = open_list(window);
    ps_gui_expect_text(list, "722 of 722");
    g_assert_cmpuint(get_first_row(ps_gui_expect(list, GTK_TYPE_COLUMN_VIEW, NULL)), ==, 721);
    ps_results_close(window);
}

static void expect_statistic(GtkWindow *window, const char *text)
{
    ps_gui_wait_until(ps_gui_find(window, PS_TYPE_TABLE_VIEW, text) != NULL);
}

/* Free memory is 800 MB plus the minute. From 20 to 30 its mean is 825, and the standard
 * deviation of eleven numbers in a row is the root of 11; that of all sixty is 17.5. */
static void test_statistics_follow_time(void)
{
    g_autoptr(GString) log =
        g_string_new("\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\A\\Memory\\Available MBytes\"\n");

    for (int minute = 0; minute < 60; minute++)
        g_string_append_printf(log, "\"03/03/2025 08:%02d:00.000\",\"%d\"\n", minute, 800 + minute);
    ps_case_contents_free(
        ps_results_run((const char *[]){ps_test_write("a.csv", log->str, -1), NULL}));

    GtkWindow *window = ps_results_open(ps_results_load());
    ps_results_go_to(window, "Available memory");
    expect_statistic(window, "17.5 MB");
    ps_timeline_set_range(ps_results_find_timeline(window), ps_shop_get_minutes(20, 30));
    expect_statistic(window, "825 MB");
    expect_statistic(window, "3.32 MB");
    g_assert_null(ps_gui_find(window, PS_TYPE_TABLE_VIEW, "17.5 MB"));
    ps_gui_screenshot(window, "records-statistics");
    ps_timeline_reset(ps_results_find_timeline(window));
    expect_statistic(window, "17.5 MB");
    ps_results_close(window);
}

/* app.exe runs in the trace's first second, and db.exe in the next. */
static void test_trace_tables_follow_time(void)
{
    g_autoptr(GBytes) trace = ps_test_busy_trace((PsEtlSettings){0});
    const char *path =
        ps_test_write("cpu.etl", g_bytes_get_data(trace, NULL), (gssize)g_bytes_get_size(trace));
    GtkWindow *window = ps_results_open(ps_results_run((const char *[]){path, NULL}));
    GtkWidget *table = NULL;

    ps_results_choose(window, "Trace");

    GtkAdjustment *scroll = ps_sheet_get_adjustment(ps_gui_expect(window, PS_TYPE_SHEET, NULL));
    ps_gui_wait_until((gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll)),
                       table = ps_gui_find(window, PS_TYPE_TABLE_VIEW, "app.exe")) != NULL);
    ps_gui_screenshot(window, "records-trace");
    ps_timeline_set_focus(ps_results_find_timeline(window), PS_RANGE_ALL,
                          (PsRange){PS_TEST_ETL_START + 1100 * PS_MILLISECOND,
                                    PS_TEST_ETL_START + 1800 * PS_MILLISECOND});
    ps_gui_wait_until(!ps_gui_shows(table, "app.exe") && ps_gui_shows(table, "db.exe"));
    ps_results_close(window);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/records/filters", test_filters);
    g_test_add_func("/records/columns", test_columns);
    g_test_add_func("/records/event-data", test_event_data);
    g_test_add_func("/records/tables-follow-time", test_tables_follow_time);
    g_test_add_func("/records/without-logs", test_without_logs);
    g_test_add_func("/records/password", test_password);
    g_test_add_func("/records/table", test_table);
    g_test_add_func("/records/sorting", test_sorting);
    g_test_add_func("/records/statistics-follow-time", test_statistics_follow_time);
    g_test_add_func("/records/trace-tables-follow-time", test_trace_tables_follow_time);
    return g_test_run();
}
