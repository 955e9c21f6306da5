/* `analyze`: runs one job. */

#include "base/launch.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/queue-run.h"
#include "cli/terminal.h"
#include "document/wording.h"
#include "narrative/narrative.h"

/* Few enough to stay on the screen with the notes. */
#define MAX_FINDINGS 10

static void say_findings(const PsReport *report, const PsReportSummary *summary)
{
    const PsNarrative *narrative = report->narrative;
    g_autofree char *headline = ps_word_headline(report);
    gboolean has_computers = ps_log_get_computers(report->log)->len > 1;

    ps_say("%s: %s", report->title, headline);
    for (guint i = 0; narrative != NULL && i < MIN(narrative->findings->len, MAX_FINDINGS); i++) {
        const PsFinding *finding = narrative->findings->pdata[i];
        g_autofree char *time =
            ps_clock_format(ps_log_get_clock(report->log), finding->range.begin, PS_TIME_DISPLAY);
        gboolean names_place = has_computers && *finding->place != '\0';

        ps_say("  %-9s %s  %s%s%s",
               finding->severity == PS_CONDITION_CRITICAL ? _("Critical") : _("Warning"), time,
               finding->title, names_place ? " · " : "", names_place ? finding->place : "");
    }
    if (narrative != NULL && narrative->findings->len > MAX_FINDINGS)
        ps_say(_("The report has all %u findings."), narrative->findings->len);
    if (narrative != NULL && narrative->odd_machines != NULL)
        ps_say("%s", narrative->odd_machines);
    if (summary->errors > 0)
        ps_say(ngettext("%u analysis failed; the report says why.",
                        "%u analyses failed; the report says why.", summary->errors),
               summary->errors);
}

static void open_in_browser(const char *path)
{
    g_autoptr(GError) error = NULL;

    if (!ps_platform_launch(path, &error))
        ps_say(_("The report could not be opened: %s"), error->message);
}

/* A finding need not come from an alert, nor an alert become a finding, and either counts. */
static PsExit judge(const PsReportSummary *summary, const char *fail_on)
{
    gboolean critical = summary->critical_alerts > 0 || summary->critical_findings > 0;
    gboolean warning = summary->warning_alerts > 0 || summary->warning_findings > 0;

    if (fail_on == NULL)
        return PS_EXIT_DONE;
    if (critical || (warning && g_str_equal(fail_on, "warning")))
        return PS_EXIT_FAIL_ON;
    return summary->status > PS_STATUS_CRITICAL ? PS_EXIT_UNKNOWN : PS_EXIT_DONE;
}

static PsJobResult *run_with_progress(PsCommandCall *call, GError **error)
{
    g_autoptr(PsProgress) progress G_GNUC_UNUSED =
        call->quiet ? NULL : ps_progress_show(call->work);

    return ps_job_run(call->job, call->work, error);
}

PsExit ps_command_call_run_job(PsCommandCall *self, gboolean open, const char *fail_on,
                               GError **error)
{
    g_autoptr(PsJobResult) result = run_with_progress(self, error);

    if (result == NULL)
        return PS_EXIT_FAILED;

    g_autoptr(PsReportSummary) summary = ps_report_summarise(result->report);
    if (!self->quiet) {
        ps_say_notes(result->report->notes);
        say_findings(result->report, summary);
    }
    if (!g_strv_contains((const char *const *)result->written, "-")) {
        for (GStrv path = result->written; *path != NULL; path++)
            ps_print_path(*path);
        if (open)
            open_in_browser(result->written[0]);
    }
    return judge(summary, fail_on);
}

static GPtrArray *list_jobs(PsCommandCall *call, PsBatch *batch, PsNotes *notes, GError **error)
{
    g_autoptr(PsProgress) progress G_GNUC_UNUSED =
        call->quiet ? NULL : ps_progress_show(call->work);

    return ps_batch_list_jobs(batch, notes, call->work, error);
}

static PsExit run_per_computer(PsCommandCall *call, gboolean open, const char *fail_on,
                               GError **error)
{
    g_autoptr(PsQueue) queue = ps_queue_new();
    g_autoptr(PsNotes) notes = ps_notes_new();
    g_autoptr(PsBatch) batch = ps_batch_new(call->job);
    g_autoptr(GPtrArray) jobs = list_jobs(call, batch, notes, error);

    if (jobs == NULL)
        return PS_EXIT_FAILED;
    if (!call->quiet)
        ps_say_notes(notes);
    ps_queue_add_batch(queue, jobs, batch);

    PsExit status = ps_run_queue(queue, call->quiet);
    for (guint i = 0; i < jobs->len; i++) {
        g_autoptr(PsQueueEntry) entry = g_list_model_get_item(G_LIST_MODEL(queue), i);

        if (open && i == 0)
            open_in_browser(ps_queue_entry_get_index(entry));
        if (status == PS_EXIT_DONE || status == PS_EXIT_UNKNOWN) {
            PsExit own = judge(ps_queue_entry_get_summary(entry), fail_on);

            status = own != PS_EXIT_DONE ? own : status;
        }
    }
    return status;
}

PsExit ps_command_analyze(PsCommandCall *call, GError **error)
{
    g_autofree char *fail_on = NULL;
    gboolean per_computer = FALSE;
    gboolean open = FALSE;
    const GOptionEntry entries[] = {
        {"per-computer", 0, 0, G_OPTION_ARG_NONE, &per_computer,
         N_("Write a report for each machine, and an index that ranks them"), NULL},
        {"fail-on", 0, 0, G_OPTION_ARG_STRING, &fail_on,
         N_("Exit with 3 after an alert or finding this severe"), "warning|critical"},
        {"open", 0, 0, G_OPTION_ARG_NONE, &open, N_("Show the report in the browser"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    const PsJob *job = call->job;

    if (!ps_command_call_parse(call, entries, PS_OPTIONS_ALL, error))
        return PS_EXIT_USAGE;
    if (fail_on != NULL && !g_str_equal(fail_on, "warning") && !g_str_equal(fail_on, "critical"))
        return ps_refuse_usage(error, _("--fail-on takes warning or critical."));
    if (per_computer && ps_job_names_output(job, NULL))
        return ps_refuse_usage(
            error, _("--per-computer writes many reports: use --output-dir and --format."));
    return per_computer ? run_per_computer(call, open, fail_on, error)
                        : ps_command_call_run_job(call, open, fail_on, error);
}
