/* `template`: writes what collects the right counters, or the scripts that capture a trace. */

#include "threshold/template/template.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "job/writing/output-guard.h"
#include "knowledge/knowledge.h"
#include "threshold/template/xperf.h"

#define SIZE_NOT_GIVEN G_MAXINT

static void say_commands(const char *title, char *commands)
{
    g_auto(GStrv) lines = g_strsplit(g_strstrip(commands), "\n", -1);

    ps_say("%s", title);
    for (GStrv line = lines; *line != NULL; line++)
        ps_say("  %s", *line);
    g_free(commands);
}

static void say_use(const PsTemplate *template, PsTemplateFormat format, const char *path)
{
    if (format == PS_TEMPLATE_PACKAGE) {
        ps_say("%s",
               _("Send the zip to the server's administrator. README.txt in it says what to do."));
        return;
    }
    say_commands(_("To start, run this as administrator in the file's folder:"),
                 ps_template_get_start_commands(template, format, path));
    say_commands(_("To stop:"), ps_template_get_stop_command(template, format));
}

static PsTemplate *make_template(PsCommandCall *call, PsTemplateOptions options, GError **error)
{
    g_autoptr(PsThresholdSet) set =
        ps_threshold_set_load((const char *const *)call->job->thresholds, error);
    g_autoptr(PsKnowledge) knowledge = set != NULL ? ps_knowledge_load(NULL, error) : NULL;

    if (knowledge == NULL)
        return NULL;
    if (!call->quiet)
        ps_say_notes(set->notes);

    g_autoptr(GPtrArray) diagnosis_counters = ps_knowledge_list_counters(knowledge);
    options.diagnosis_counters = diagnosis_counters;
    return ps_template_new_for_set(set, &options, error);
}

static PsExit write_template(PsCommandCall *call, const char *format_name, const char *path,
                             const PsTemplateOptions *options, GError **error)
{
    const char *extension = strrchr(path, '.');
    PsTemplateFormat format = PS_TEMPLATE_XML;

    if (format_name != NULL && !ps_template_format_from_string(format_name, &format))
        return ps_refuse_usage(error, _("--format takes package, xml, htm or txt."));
    if (format_name == NULL && extension != NULL)
        ps_template_format_from_string(extension + 1, &format);

    g_autoptr(PsTemplate) template = make_template(call, *options, error);
    if (template == NULL || !ps_output_guard_check(call->job, path, PS_REPLACE_REPORT, error))
        return PS_EXIT_FAILED;

    g_autofree char *size = ps_template_describe_size(template, format);
    if (!call->quiet)
        ps_say(_("Counters: %u. %s"), template->counters->len, size);
    if (!ps_template_save(template, format, path, error))
        return PS_EXIT_FAILED;
    if (!call->quiet)
        say_use(template, format, path);
    return PS_EXIT_DONE;
}

static PsExit write_capture(PsCommandCall *call, const char *kind_names, const char *folder,
                            GError **error)
{
    PsXperfKinds kinds = 0;

    if (!ps_xperf_kinds_parse(kind_names, &kinds, error) || !ps_xperf_save(kinds, folder, error))
        return PS_EXIT_FAILED;
    if (!call->quiet)
        ps_say(_("As administrator, run %s, wait for the problem, then run %s."),
               PS_XPERF_START_FILE, PS_XPERF_STOP_FILE);
    return PS_EXIT_DONE;
}

PsExit ps_command_template(PsCommandCall *call, GError **error)
{
    PsTemplateOptions options = PS_TEMPLATE_OPTIONS_INIT;
    g_autofree char *format = NULL;
    g_autofree char *path = NULL;
    g_autofree char *capture = NULL;
    g_auto(GStrv) instances = NULL;
    int interval = (int)options.interval_seconds;
    int size = SIZE_NOT_GIVEN;
    int duration = 0;
    const GOptionEntry entries[] = {
        {"thresholds", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->job->thresholds,
         N_("Collect the counters of this threshold file; repeatable"), "NAME|FILE"},
        {"format", 0, 0, G_OPTION_ARG_STRING, &format,
         N_("A zip with scripts for the customer, a Data Collector Set, Server 2003 settings, or a "
            "list for logman"),
         "package|xml|htm|txt"},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &path, N_("The file to write"), "FILE"},
        {"sql-instance", 0, 0, G_OPTION_ARG_STRING_ARRAY, &instances,
         N_("Also collect this named SQL Server instance; repeatable"), "NAME"},
        {"interval", 0, 0, G_OPTION_ARG_INT, &interval, N_("Time between samples"), "SECONDS"},
        {"max-size", 0, 0, G_OPTION_ARG_INT, &size,
         N_("The most that the logs take on disk; by default room for a week, and 0 for no limit"),
         "MB"},
        {"duration", 0, 0, G_OPTION_ARG_INT, &duration, N_("Stop after this time"), "SECONDS"},
        {"capture", 0, 0, G_OPTION_ARG_STRING, &capture,
         N_("Write xperf start and stop scripts instead, into the folder of --output"),
         PS_XPERF_KIND_NAMES},
        G_OPTION_ENTRY_NULL,
    };

    if (!ps_command_call_parse(call, entries, 0, error))
        return PS_EXIT_USAGE;
    if (call->job->files != NULL)
        return ps_refuse_usage(error, _("This command takes no files."));
    if (path == NULL || (capture == NULL && call->job->thresholds == NULL))
        return ps_refuse_usage(error, _("%s is needed."),
                               path == NULL ? "--output" : "--thresholds");
    if (interval < 0 || size < 0 || duration < 0)
        return ps_refuse_usage(error, _("A time or size cannot be negative."));
    if (capture != NULL)
        return write_capture(call, capture, path, error);

    options.interval_seconds = interval;
    options.megabytes = size == SIZE_NOT_GIVEN ? PS_TEMPLATE_FITTING_SIZE : (guint)size;
    options.duration_seconds = duration;
    options.sql_instances = (const char *const *)instances;
    return write_template(call, format, path, &options, error);
}
