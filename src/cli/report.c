/* `report`: writes reports from a case, without its logs. */

#include "cli/command.h"
#include "cli/terminal.h"
#include "job/cover.h"
#include "job/running/destination.h"

PsExit ps_command_report(PsCommandCall *call, GError **error)
{
    const PsJob *job = call->job;

    if (!ps_command_call_parse(call, NULL, PS_OPTIONS_REPORT, error))
        return PS_EXIT_USAGE;
    if (ps_job_list_count(job->files) != 1)
        return ps_refuse_usage(error, _("Name one case."));

    g_autoptr(PsCaseContents) contents = ps_case_contents_load(job->files[0], error);
    g_autoptr(PsDestination) destination =
        contents != NULL ? ps_destination_open(job, error) : NULL;
    if (destination == NULL || !ps_job_apply_cover(job, contents->edits, error))
        return PS_EXIT_FAILED;

    g_auto(GStrv) written = ps_destination_write(destination, contents, call->work, error);
    if (written == NULL)
        return PS_EXIT_FAILED;
    for (GStrv path = written; *path != NULL && !ps_job_names_output(job, "-"); path++)
        ps_print_path(*path);
    return PS_EXIT_DONE;
}
