/* `convert`: merges, cuts, filters and thins logs to PDH CSV or TSV. */

#include "analysis/impossible/impossible.h"
#include "analysis/statistics/slices.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "job/writing/output-guard.h"
#include "log/export/export.h"

static PsOutput *open_output(PsCommandCall *call, const char *path, gboolean overwrite,
                             GError **error)
{
    if (!ps_output_guard_check(call->job, path, PS_REPLACE_LOG, error))
        return NULL;
    if (!overwrite && !ps_output_guard_check(call->job, path, PS_REPLACE_REPORT, NULL)) {
        g_autofree char *name = g_filename_display_name(path);

        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                    _("%s: this file is a log, and would be lost. Choose another name, or replace "
                      "it with --overwrite."),
                    name);
        return NULL;
    }
    return ps_output_open(path, error);
}

static PsExit convert(PsCommandCall *call, PsOutput *output, const PsExportOptions *options,
                      GError **error)
{
    g_autoptr(PsJobSources) sources = ps_command_call_read(call, TRUE, error);

    if (sources == NULL || !ps_impossible_note(sources->log, sources->notes, call->work, error) ||
        !ps_log_export(sources->log, options, output, sources->notes, call->work, error) ||
        !ps_log_check(sources->log, error) || !ps_output_commit(output, error))
        return PS_EXIT_FAILED;
    if (!call->quiet)
        ps_say_notes(sources->notes);
    return PS_EXIT_DONE;
}

PsExit ps_command_convert(PsCommandCall *call, GError **error)
{
    g_autofree char *path = NULL;
    g_autofree char *format = NULL;
    g_autofree char *interval = NULL;
    g_autofree char *encoding = NULL;
    PsExportOptions options = {0};
    gboolean overwrite = FALSE;
    int every = 1;
    const GOptionEntry entries[] = {
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &path, N_("The file to write"), "FILE"},
        {"overwrite", 0, 0, G_OPTION_ARG_NONE, &overwrite,
         N_("Replace a log of that name, unless it is an input"), NULL},
        {"format", 0, 0, G_OPTION_ARG_STRING, &format,
         N_("The format; by default, what the file's name ends in"), "csv|tsv"},
        {"every", 0, 0, G_OPTION_ARG_INT, &every, N_("Keep every n-th sample"), "N"},
        {"interval", 0, 0, G_OPTION_ARG_STRING, &interval,
         N_("Keep the first sample of each interval"), "SECONDS"},
        {"english", 0, 0, G_OPTION_ARG_NONE, &options.english_names,
         N_("Translate counter names to English"), NULL},
        {"output-encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
         N_("Encoding of the output; UTF-8 by default"), "NAME"},
        G_OPTION_ENTRY_NULL,
    };

    if (!ps_command_call_parse(call, entries, PS_OPTIONS_READING, error) ||
        (interval != NULL && !ps_interval_parse(interval, &options.interval, error)))
        return PS_EXIT_USAGE;
    if (path == NULL)
        return ps_refuse_usage(error, _("%s is needed."), "--output");
    if (every < 1 || (interval != NULL && options.interval <= 0))
        return ps_refuse_usage(error, _("--every and --interval take a number above 0."));

    g_autofree char *ending = g_ascii_strdown(format != NULL ? format : path, -1);
    if (format != NULL ? !g_str_equal(ending, "csv") && !g_str_equal(ending, "tsv")
                       : g_str_has_suffix(ending, ".blg"))
        return ps_refuse_usage(error, _("This command writes CSV or TSV."));
    options.tabs = g_str_has_suffix(ending, format != NULL ? "tsv" : ".tsv");
    options.every = every;
    options.encoding = encoding;

    g_autoptr(PsOutput) output = open_output(call, path, overwrite, error);
    return output != NULL ? convert(call, output, &options, error) : PS_EXIT_FAILED;
}
