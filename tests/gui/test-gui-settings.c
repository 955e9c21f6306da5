/* The settings file. */
#include "gui/gui-support.h"

#include "app/settings/job-defaults.h"
#include "app/settings/settings.h"
#include "base/paths.h"

static void store(const char *contents)
{
    g_autofree char *folder = ps_paths_get_config("");
    g_autofree char *path = ps_paths_get_config("settings.ini");

    g_assert_true(ps_paths_make_folder(folder, NULL));
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
}

static void test_version_1(void)
{
    store(ps_test_read(ps_test_fixture("stored/settings-1.ini")));

    g_autoptr(GSettings) settings = ps_settings_new();
    g_autoptr(PsJob) job = ps_job_new_from_settings(settings);
    g_auto(GStrv) recent = ps_settings_get_recent(settings, PS_KEY_RECENT_LOGS);

    ps_job_apply_preferences(job, settings);
    g_assert_cmpstrv(recent, ((const char *[]){"/cases/web01.blg", "/cases/caf\351.zip", NULL}));
    g_assert_cmpstrv(job->formats, ((const char *[]){"html", "json", NULL}));
    g_assert_cmpstr(job->output_dir, ==, "/cases/reports");
    g_assert_cmpstr(job->symbols, ==, "/symbols");
    g_assert_true(job->all_counters && job->anonymize && job->low_priority);
    g_assert_cmpint(g_settings_get_int(settings, "window-width"), ==, 1200);
    g_assert_cmpint(g_settings_get_int(settings, "window-height"), ==, 800);
    g_assert_true(g_settings_get_boolean(settings, "window-maximized"));
    g_assert_cmpint(g_settings_get_enum(settings, "color-scheme"), ==, 2);
    g_assert_cmpuint(g_settings_get_uint(settings, "concurrent-jobs"), ==, 2);
    g_assert_cmpuint(g_settings_get_uint(settings, "threads"), ==, 3);
}

static void test_written_with_version(void)
{
    g_autoptr(GSettings) settings = ps_settings_new();
    g_autofree char *path = ps_paths_get_config("settings.ini");

    ps_settings_add_recent(settings, PS_KEY_RECENT_LOGS, (const char *[]){"/cases/a.blg", NULL});

    /* The change only asks the main loop to start a writer. */
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    ps_gui_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
    ps_assert_contains(ps_test_read(path), "version=1\n");
    ps_assert_contains(ps_test_read(path), "/cases/a.blg");
}

static void test_other_keys_stay(void)
{
    store("[Perfsleuth]\nversion=2\nlater-key=7\nreport-firm=Contoso Ltd\nreport-logo='a.png'\n");

    GSettings *settings = ps_settings_new();
    g_autofree char *firm = g_settings_get_string(settings, "report-firm");
    g_autofree char *path = ps_paths_get_config("settings.ini");

    g_assert_cmpstr(firm, ==, "Contoso Ltd");
    g_settings_set_uint(settings, "threads", 3);
    g_settings_reset(settings, "report-logo");
    g_assert_finalize_object(settings);
    g_assert_cmpstr(ps_test_read(path), ==,
                    "[Perfsleuth]\nversion=2\nlater-key=7\nreport-firm=Contoso Ltd\nthreads=3\n");
}

static void test_wrong_values(void)
{
    store("[Perfsleuth]\nconcurrent-jobs=0\ncolor-scheme='plaid'\nwindow-width=-7\n");

    g_autoptr(GSettings) settings = ps_settings_new();

    g_assert_cmpuint(g_settings_get_uint(settings, "concurrent-jobs"), ==, 1);
    g_assert_cmpint(g_settings_get_enum(settings, "color-scheme"), ==, 0);
    g_assert_cmpint(g_settings_get_int(settings, "window-width"), >, 0);
}

static void test_recent_logs(void)
{
    g_autoptr(GSettings) settings = ps_settings_new();

    ps_settings_add_recent(settings, PS_KEY_RECENT_LOGS,
                           (const char *[]){"a", "b", "c", "d", "e", "f", NULL});
    ps_settings_add_recent(settings, PS_KEY_RECENT_LOGS,
                           (const char *[]){"g", "b", "h", "i", NULL});
    ps_settings_remove_recent(settings, PS_KEY_RECENT_LOGS, "c");

    g_auto(GStrv) recent = ps_settings_get_recent(settings, PS_KEY_RECENT_LOGS);

    g_assert_cmpstrv(recent, ((const char *[]){"g", "b", "h", "i", "a", "d", "e", NULL}));
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/settings/version-1", test_version_1);
    g_test_add_func("/settings/written-with-version", test_written_with_version);
    g_test_add_func("/settings/other-keys-stay", test_other_keys_stay);
    g_test_add_func("/settings/wrong-values", test_wrong_values);
    g_test_add_func("/settings/recent-logs", test_recent_logs);
    return g_test_run();
}
