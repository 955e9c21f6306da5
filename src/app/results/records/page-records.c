/* The page of events and requests. They hold private details, so no case has them: they are read
 * from the logs when the page is first opened. */
#include "app/common/labels.h"
#include "app/results/pages/pages.h"
#include "app/results/records/records-view.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

/* Ends the id of the page that reads only the selected time. */
#define SELECTION "/selection"

typedef struct {
    PsJob *job;
    PsRange range;
    PsRecordList *list;
    GError *error;
} Reading;

static void free_reading(gpointer data)
{
    g_autofree Reading *reading = data;

    ps_job_free(reading->job);
    g_clear_pointer(&reading->list, ps_record_list_unref);
    g_clear_error(&reading->error);
}

/* The page has more to say of a failure than its message. */
static gboolean read_records(gpointer data, PsWork *work, GError **error)
{
    Reading *reading = data;
    g_autoptr(PsJobSources) sources =
        ps_job_sources_read_records(reading->job, work, &reading->error);

    if (sources && sources->evidence && sources->evidence->records)
        reading->list = ps_record_list_ref(sources->evidence->records);
    return TRUE;
}

static void show_records(PsSheet *sheet, gpointer data)
{
    Reading *reading = data;
    PsResults *results = ps_sheet_get_results(sheet);

    if (reading->list) {
        ps_results_set_records(results, reading->list, reading->range);
        ps_sheet_set_content(sheet, ps_records_view_new(results));
    } else if (g_error_matches(reading->error, PS_ERROR, PS_ERROR_LIMIT)) {
        ps_sheet_add(sheet, ps_paragraph_new(reading->error->message, "problem"));
        ps_sheet_add(sheet, ps_action_button_new(_("List the Selected Time"), "results.show",
                                                 g_variant_new_string(PS_RECORDS_PAGE SELECTION)));
    } else if (ps_results_get_logs_state(results) == PS_LOGS_UNREAD) {
        /* That reading knows of moved files and of passwords. */
        ps_sheet_wait_for_logs(sheet);
    } else {
        ps_sheet_add_logs_problem(sheet, reading->error
                                             ? reading->error->message
                                             : _("These files hold no events or requests."));
    }
}

static void start_reading(PsSheet *sheet, gboolean only_selection)
{
    PsResults *results = ps_sheet_get_results(sheet);
    Reading reading = {ps_results_dup_job(results), PS_RANGE_ALL};

    if (only_selection) {
        const PsClock *clock = ps_results_get_clock(results);

        reading.range = ps_timeline_get_focus(ps_results_get_timeline(results));
        reading.job->wall_range = (PsRange){ps_clock_to_wall(clock, reading.range.begin),
                                            ps_clock_to_wall(clock, reading.range.end)};
    }
    ps_sheet_load(sheet, _("Reading the logs…"), read_records, show_records,
                  g_memdup2(&reading, sizeof reading), free_reading);
}

static gboolean fill(PsSheet *sheet, const char *rest)
{
    PsResults *results = ps_sheet_get_results(sheet);
    gboolean were_read = ps_results_get_records(results) != NULL;

    if (were_read && ps_results_get_records_range(results).begin == PS_TIME_NONE) {
        ps_sheet_set_content(sheet, ps_records_view_new(results));
        return TRUE;
    }
    ps_sheet_add_title(sheet, _("Events and requests"), NULL);

    /* Logs that are being located will change the job's files. */
    if (ps_results_get_logs_state(results) == PS_LOGS_READING ||
        ps_results_get_logs_state(results) == PS_LOGS_FAILED)
        ps_sheet_wait_for_logs(sheet);
    else
        start_reading(sheet, were_read || g_str_equal(rest, SELECTION));
    return TRUE;
}

static void list(PsOutlineItem *root, const PsOutlineInput *input)
{
    if (input->has_records && ps_search_matches(input->search, _("Events and requests"), NULL))
        ps_outline_item_add(root, PS_RECORDS_PAGE, _("Events and requests"));
}

const PsPageKind ps_records_page = {PS_RECORDS_PAGE, list, fill};
