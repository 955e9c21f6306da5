/* What the commands share: parsing their options, reading their logs and refusing misuse. */
#include "cli/command.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/platform.h"
#include "cli/progress.h"
#include "job/running/runner.h"
#include "job/sources/reading.h"
#include "job/writing/output-guard.h"

gboolean ps_command_call_parse(PsCommandCall *self, const GOptionEntry *entries, PsOptionSet sets,
                               GError **error)
{
    GOptionGroup *group = ps_job_new_option_group(self->job, sets);
    const GOptionEntry shared[] = {
        {"quiet", 0, 0, G_OPTION_ARG_NONE, &self->quiet, N_("Print no progress and no notes"),
         NULL},
        G_OPTION_ENTRY_NULL,
    };

    if (entries != NULL)
        g_option_group_add_entries(group, entries);
    g_option_group_add_entries(group, shared);
    g_option_context_set_main_group(self->context, group);
    if (!g_option_context_parse_strv(self->context, &self->arguments, error) ||
        (sets != 0 && !ps_job_validate(self->job, error)))
        return FALSE;
    ps_command_call_start_work(self);
    return TRUE;
}

gboolean ps_command_call_parse_with_json(PsCommandCall *self, PsOptionSet sets, PsOutput **output,
                                         GError **error)
{
    g_autofree char *path = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_FILENAME, &path, N_("Write the result as JSON"), "FILE"},
        G_OPTION_ENTRY_NULL,
    };

    return ps_command_call_parse(self, entries, sets, error) &&
           (path == NULL || (ps_output_guard_check(self->job, path, PS_REPLACE_REPORT, error) &&
                             (*output = ps_output_open(path, error)) != NULL));
}

/* The shells of Windows leave wildcards to the program. */
static void expand_wildcards(GStrv *list)
{
    g_auto(GStrv) patterns = g_steal_pointer(list);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (guint i = 0; i < ps_job_list_count(patterns); i++) {
        g_auto(GStrv) matches = ps_paths_expand(patterns[i]);

        g_strv_builder_addv(paths, (const char **)matches);
    }
    *list = patterns != NULL ? g_strv_builder_end(paths) : NULL;
}

static char *ask_password(const char *archive)
{
    g_autofree char *prompt = g_strdup_printf(_("Password of %s: "), archive);

    return ps_platform_read_secret(prompt);
}

void ps_command_call_start_work(PsCommandCall *self)
{
    expand_wildcards(&self->job->files);
    expand_wildcards(&self->job->baselines);
    self->job->ask_password = ask_password;
    self->work = ps_work_new(NULL, self->job->threads);
    ps_job_apply_priority(self->job, self->work);
}

PsJobSources *ps_command_call_read(PsCommandCall *self, gboolean with_values, GError **error)
{
    g_autoptr(PsProgress) progress G_GNUC_UNUSED =
        self->quiet ? NULL : ps_progress_show(self->work);

    return ps_job_read(self->job, with_values ? PS_READ_VALUES : PS_READ_SURVEY, self->work, error);
}

PsExit ps_refuse_usage(GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(PS_ERROR, PS_ERROR_USAGE, format, arguments));
    va_end(arguments);
    return PS_EXIT_USAGE;
}
