/* The wizard's first steps, with logs that need an answer or cannot be read. */
#include "gui/wizard/wizard-driver.h"

#include "app/charts/chart-view.h"
#include "app/common/notice.h"
#include "job/queue/queue.h"
#include "support/archive-writer.h"
#include "support/cpu-log.h"

#define ROWS 241 /* One hour. */

static void test_date_order(void)
{
    GtkWindow *window = ps_app_start(ps_test_write("resaved.csv",
                                                   "Time,\\\\APP\\Memory\\Available MBytes\n"
                                                   "3/4/2025 8:00,900\n"
                                                   "3/4/2025 8:01,800\n",
                                                   -1));

    ps_gui_expect_text(window, "Choose the order of the date");
    g_assert_false(ps_wizard_test_can_click(window, "Next"));
    g_assert_false(ps_gui_shows(window, "--date-order"));
    ps_gui_screenshot(window, "date-order");
    ps_gui_click(window, "Day first");
    ps_gui_expect_text(window, "2025-04-03 08:00:00 – 08:01:00");

    ps_gui_click(window, "Next");
    ps_wizard_test_choose_item(ps_gui_expect(window, ADW_TYPE_COMBO_ROW, "Time Zone"), "UTC−12:00");
    ps_gui_screenshot(window, "time-zone");

    JsonObject *log = json_object_get_object_member(ps_wizard_test_execute_to_json(window), "log");

    g_assert_cmpstr(json_object_get_string_member(log, "begin"), ==, "2025-04-03T08:00:00.000");
    g_assert_cmpint(json_object_get_int_member(log, "utc_offset_minutes"), ==, -720);
    ps_app_stop(window);
}

/* Byte E8 is è in the Western code page, and и in the Cyrillic one. */
static void test_encoding(void)
{
    GtkWindow *window =
        ps_app_start(ps_test_write("old.csv",
                                   "Time,\\\\PO\xe8TA\\Process(caff\xe8)\\Thread Count\n"
                                   "2025-03-03 09:00:00,900\n"
                                   "2025-03-03 09:05:00,800\n",
                                   -1));

    ps_gui_expect_text(window, "Text Encoding");
    g_assert_false(ps_gui_shows(window, "--encoding"));
    ps_wizard_test_choose_item(ps_gui_expect(window, ADW_TYPE_COMBO_ROW, "Text Encoding"),
                               "Windows-1251 · Cyrillic");
    ps_gui_expect_text(window, "POиTA");
    ps_gui_screenshot(window, "encoding");
    ps_wizard_test_execute_to_json(window);
    ps_assert_contains(ps_test_read(ps_app_report("result/result.html")), "POиTA");
    ps_app_stop(window);
}

static void test_mixed_evidence(void)
{
    ps_test_write("case/perf.csv",
                  "Time,\\\\APP\\Memory\\Available MBytes\n"
                  "2025-03-03 09:00:00,900\n"
                  "2025-03-03 09:05:00,800\n",
                  -1);
    ps_test_write(
        "case/u_ex250303.log",
        "#Software: Microsoft Internet Information Services 10.0\n"
        "#Fields: date time s-computername cs-uri-stem cs-uri-query sc-status time-taken\n"
        "2025-03-03 08:01:00 APP /cart id=hush 500 9000\n"
        "2025-03-03 08:02:00 APP /cart id=hush 200 20\n",
        -1);

    GtkWindow *window = ps_app_start(ps_test_path("case"));

    ps_gui_expect_text(window, "1 file was not read");
    ps_gui_screenshot(window, "evidence");
    ps_gui_click(window, "Next");
    ps_gui_expect_text(window, "Until then events and requests are left out");
    ps_wizard_test_choose_item(ps_gui_expect(window, ADW_TYPE_COMBO_ROW, "Time Zone"), "UTC+01:00");
    ps_gui_click(window, "Back");
    ps_gui_expect_text(window, "2025-03-03 09:01:00 – 09:02:00");

    ps_app_go_to(window, "Output");
    ps_gui_click(window, "Include Private Details");
    ps_wizard_test_execute_to_json(window);
    ps_assert_contains(ps_test_read(ps_app_report("result/result.html")), "id=hush");
    ps_app_stop(window);
}

static GtkWindow *start_at_the_complaint(void)
{
    GtkWindow *window = ps_app_start(ps_app_write_log("web.csv", "WEB01", ROWS));

    ps_gui_expect_text(window, "241, every 15 s");
    ps_gui_click(window, "Next");
    ps_gui_expect(window, PS_TYPE_CHART_VIEW, NULL);
    return window;
}

static void test_complaint(void)
{
    GtkWindow *window = start_at_the_complaint();

    ps_app_type(window, "Slow at or from", "2025-03-04 08:35");
    ps_gui_expect_text(window, "The logs do not cover the time of the complaint");
    g_assert_false(ps_wizard_test_can_click(window, "Next"));
    ps_app_type(window, "Slow at or from", "2025-03-03 08:35");
    ps_app_type(window, "Slow until", "2025-03-03 08:40");
    ps_gui_screenshot(window, "complaint");

    /* The whole log is still analysed. */
    JsonObject *log = json_object_get_object_member(ps_wizard_test_execute_to_json(window), "log");
    g_autoptr(PsCaseContents) saved =
        ps_case_contents_load(ps_app_report("result/result.perfsleuth"), NULL);

    g_assert_cmpint(json_object_get_int_member(log, "samples"), ==, ROWS);
    g_assert_cmpint(saved->job->wall_around.begin, ==,
                    ps_time_from_date(&(PsDate){2025, 3, 3, 8, 35}));
    ps_app_stop(window);
}

static void test_complaint_of_one_time(void)
{
    GtkWindow *window = start_at_the_complaint();

    ps_app_type(window, "Slow at or from", "2025-03-03 08:35");
    ps_assert_contains(
        json_object_get_string_member(ps_wizard_test_execute_to_json(window), "complaint"),
        "08:20 to 08:50");
    ps_app_stop(window);
}

static void test_machine_of_a_file(void)
{
    ps_test_write_cpu_log("farm/a/perf.csv", "WEB01", 10);
    ps_test_write_cpu_log("farm/b/perf.csv", "WEB02", 10);
    ps_test_write("farm/b/u_ex.log",
                  "#Fields: date time cs-uri-stem sc-status time-taken\n"
                  "2025-03-20 09:03:00 /a 200 20\n2025-03-20 09:06:00 /a 200 20\n",
                  -1);

    GtkWindow *window = ps_app_start(ps_test_path("farm"));

    ps_gui_click(ps_gui_expect(window, ADW_TYPE_ACTION_ROW, "2 records"), "WEB02");

    GtkWidget *dialog = ps_gui_expect_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gtk_drop_down_set_selected(ps_gui_expect(dialog, GTK_TYPE_DROP_DOWN, NULL), 0);
    ps_gui_screenshot(dialog, "machine-dialog");
    ps_gui_click(dialog, "Assign");
    ps_gui_expect(window, GTK_TYPE_BUTTON, "You chose this machine");
    ps_gui_screenshot(window, "machines");
    ps_wizard_test_execute_to_json(window);
    ps_assert_contains(ps_test_read(ps_app_report("result/result.json")), "WEB01\\\\Web");
    ps_assert_lacks(ps_test_read(ps_app_report("result/result.json")), "WEB02\\\\Web");
    ps_app_stop(window);
}

static void type_password(GtkWindow *window, const char *password)
{
    ps_app_type(window, "Password of the Archive", password);
    g_signal_emit_by_name(ps_gui_expect(window, ADW_TYPE_PASSWORD_ENTRY_ROW, NULL), "apply");
}

static void test_password(void)
{
    PsTestMember member = {"app.csv", ps_wizard_test_small_log};
    GtkWindow *window = ps_app_start(ps_test_write_archive("locked.zip", "zip", NULL, &member, 1));
    g_autofree char *queue = ps_queue_get_default_path();

    ps_gui_expect_text(window, "Type the password of the archive");
    ps_gui_screenshot(window, "password");
    type_password(window, "guess");
    ps_gui_expect_text(window, "That password is wrong");
    type_password(window, "secret");
    ps_gui_expect_text(window, "3, every 15 s");
    ps_wizard_test_execute_to_json(window);
    ps_app_stop(window);
    ps_assert_contains(ps_test_read(queue), "locked.zip");
    ps_assert_lacks(ps_test_read(queue), "secret");
}

static gboolean drop(GtkWindow *window, const char *path)
{
    GtkWidget *overlay = ps_gui_expect(window, ADW_TYPE_TOAST_OVERLAY, NULL);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(overlay);
    g_autoptr(GObject) target = g_list_model_get_item(controllers, 0);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(GValue) value = G_VALUE_INIT;
    gboolean taken;

    g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array(&file, 1));
    g_signal_emit_by_name(target, "drop", &value, 0.0, 0.0, &taken);
    return taken;
}

static void test_drop(void)
{
    GtkWindow *window = ps_app_start(NULL);

    g_assert_true(drop(window, ps_test_write("app.csv", ps_wizard_test_small_log, -1)));
    g_assert_true(drop(window, ps_test_write_cpu_log("web.csv", "WEB01", 10)));
    ps_gui_expect_text(window, "2 logs were read");
    ps_wizard_test_execute_to_json(window);

    /* A log that is dropped on finished results begins another job. */
    g_assert_true(drop(window, ps_test_write_cpu_log("other.csv", "WEB02", 10)));
    ps_gui_expect_text(window, "WEB02");
    g_assert_false(ps_gui_shows(window, "app.csv"));
    ps_app_stop(window);
}

static void test_many_logs(void)
{
    GtkWindow *window = ps_app_start(NULL);

    for (char name[] = "a.csv"; *name <= 'f'; ++*name)
        drop(window, ps_test_write_cpu_log(name, "WEB01", 10));
    ps_gui_expect_text(window, "6 logs were read");
    g_assert_false(ps_gui_shows(window, "Remove This Log"));
    adw_expander_row_set_expanded(ps_gui_expect(window, ADW_TYPE_EXPANDER_ROW, "a.csv and 5 more"),
                                  TRUE);
    ps_gui_click(window, "Remove This Log");
    ps_gui_expect_text(window, "b.csv and 4 more");
    ps_gui_click(window, "Remove This Log");
    ps_gui_expect_text(window, "4 logs were read");
    ps_app_stop(window);
}

static void test_unreadable_log(void)
{
    GtkWindow *window = ps_app_start(ps_test_write("<i>&.blg", "not a log", -1));

    ps_gui_expect_text(window, "The logs cannot be read");
    ps_gui_expect_text(ps_gui_expect(window, PS_TYPE_NOTICE, NULL), "<i>&.blg");
    ps_gui_screenshot(window, "log-error");
    ps_app_go_to(window, "Execute or Queue");
    g_assert_false(ps_wizard_test_can_click(window, "Execute"));
    ps_app_go_to(window, "Logs");
    ps_gui_click(window, "Remove This Log");
    ps_gui_expect_text(window, "Drop logs here");
    ps_app_stop(window);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/wizard/date-order", test_date_order);
    g_test_add_func("/wizard/encoding", test_encoding);
    g_test_add_func("/wizard/mixed-evidence", test_mixed_evidence);
    g_test_add_func("/wizard/complaint", test_complaint);
    g_test_add_func("/wizard/complaint-of-one-time", test_complaint_of_one_time);
    g_test_add_func("/wizard/machine-of-a-file", test_machine_of_a_file);
    g_test_add_func("/wizard/password", test_password);
    g_test_add_func("/wizard/drop", test_drop);
    g_test_add_func("/wizard/many-logs", test_many_logs);
    g_test_add_func("/wizard/unreadable-log", test_unreadable_log);
    return g_test_run();
}
