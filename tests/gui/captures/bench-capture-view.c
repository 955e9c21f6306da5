/* Times the main thread while the list of a synthetic capture scrolls, at 10,000 events and at
 * 2,000,000 or $PERFSLEUTH_BENCH_EVENTS. Run it under xvfb-run. */
#include "base/units.h"
#include "gui/captures/capture-driver.h"
#include "gui/results/results-driver.h"
#include "readers/capture/filter.h"
#include "readers/procmon/pml-writer.h"

#include <glib/gstdio.h>
#include <math.h>

static void measure(guint count)
{
    const char *path = ps_test_path("busy.pml");

    ps_pml_write_busy_capture(path, count);

    GtkWindow *window = ps_capture_driver_open(path);
    ps_gui_settle(window);

    double wheel = ps_results_time_scrolling(window, FALSE);
    double jump = ps_results_time_scrolling(window, TRUE);
    ps_gui_screenshot(window, "capture-busy");

    g_autofree char *remaining = ps_format_number(count - ceil(count / 1000.0), 0);
    g_autoptr(GTimer) timer = g_timer_new();
    ps_capture_driver_filter(window, PS_FILTER_RESULT, "denied", "Exclude");
    ps_gui_expect_text(window, remaining);
    g_print("%9u events: wheel step %5.1f ms, jump %5.1f ms, filter %5.2f s\n", count, wheel, jump,
            g_timer_elapsed(timer, NULL));
    gtk_window_destroy(window);
    g_remove(path);
}

static void run(void)
{
    const char *asked = g_getenv("PERFSLEUTH_BENCH_EVENTS");

    measure(10000);
    measure(asked ? g_ascii_strtoull(asked, NULL, 10) : 2000000);
}

int main(int argc, char **argv)
{
    ps_gui_init(&argc, &argv);
    g_test_add_func("/bench/captures", run);
    return g_test_run();
}
