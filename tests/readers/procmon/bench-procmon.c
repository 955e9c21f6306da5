/* Times the reading and filtering of a synthetic capture, or of its CSV export, beside a plain
 * read. Usage: bench-procmon NEW-FILE.pml|NEW-FILE.csv [EVENTS]. The file is removed afterwards. */
#include "readers/capture/filter.h"
#include "readers/evidence-timing.h"
#include "readers/procmon/pml-writer.h"

#include <glib/gstdio.h>
#include <math.h>

/* Ten times the events and the bytes of the largest real sample, of 53,214 events in 24 MB. */
#define USUAL_EVENTS 1200000

/* With the paths and results of ps_pml_write_busy_capture(). */
static void write_export(const char *path, guint count)
{
    g_autoptr(PsOutput) output = ps_output_open(path, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    g_assert_nonnull(output);
    ps_output_print(output,
                    "\"Time of Day\",\"Process Name\",\"PID\",\"Operation\",\"Path\",\"Result\","
                    "\"Detail\",\"Date & Time\",\"Duration\"\r\n");
    for (guint n = 0; n < count; n++) {
        guint item = (guint)pow(1e6, g_rand_double(random));
        g_autofree char *time = ps_time_format((PsTime)n * 100, PS_TIME_OF_DAY);

        ps_output_printf(output,
                         "\"%s.%04u000\",\"worker%u.exe\",\"%u\",\"ReadFile\",\"C:\\Program Files\\"
                         "Example Corporation\\Synthetic Product\\Part%u\\Item%u\",\"%s\","
                         "\"Offset: 0, Length: 4,096\",\"3/13/2025 %s\",\"0.%07u\"\r\n",
                         time, n % 10000, n % 20, 1000 + n % 20, item % 100, item,
                         n % 1000 == 0 ? "ACCESS DENIED" : "SUCCESS", time,
                         (guint)pow(1e5, g_rand_double(random)));
    }
    g_assert_true(ps_output_commit(output, NULL));
}

static void time_filter(PsCapture *capture)
{
    g_autoptr(PsCaptureFilter) filter = ps_capture_filter_new();
    g_autoptr(PsWork) work = ps_work_new(NULL, 0);
    g_autoptr(GTimer) timer = g_timer_new();

    ps_capture_filter_add(filter, &(PsFilterRule){PS_FILTER_RESULT, .value = (char *)"denied"});

    g_autoptr(GArray) numbers = ps_capture_filter_apply(filter, capture, work, NULL);
    g_assert_cmpuint(numbers->len, ==, (capture->event_count + 999) / 1000);
    g_print("A filter     %6.2f s\n", g_timer_elapsed(timer, NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    if (argc < 2 || g_file_test(argv[1], G_FILE_TEST_EXISTS)) {
        g_printerr("Usage: bench-procmon NEW-FILE.pml|NEW-FILE.csv [EVENTS]\n");
        return 2;
    }

    guint count = argc > 2 ? g_ascii_strtoull(argv[2], NULL, 10) : USUAL_EVENTS;
    if (g_str_has_suffix(argv[1], ".csv"))
        write_export(argv[1], count);
    else
        ps_pml_write_busy_capture(argv[1], count);

    g_autoptr(PsEvidence) evidence = ps_time_evidence(argv[1], count, &error);
    if (evidence != NULL)
        time_filter(evidence->captures->pdata[0]);
    else
        g_printerr("%s\n", error->message);
    g_remove(argv[1]);
    return evidence == NULL;
}
