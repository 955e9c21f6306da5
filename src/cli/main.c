/* perfsleuth-cli: finds the command, and turns its result into an exit code. */

#include "base/error.h"
#include "base/language.h"
#include "base/platform.h"
#include "cli/command.h"
#include "cli/terminal.h"

#include <stdio.h>

typedef struct {
    const char *name;
    PsCommandFunc run;
    const char *summary;
    const char *operands; /* NULL for none. */
} Command;

static const Command commands[] = {
    {"analyze", ps_command_analyze, N_("Analyse logs and write a report"), "FILE..."},
    {"report", ps_command_report, N_("Write reports from a case, without its logs"), "CASE"},
    {"info", ps_command_info, N_("Tell what the files are: kind, machines, range, counters"),
     "FILE..."},
    {"stats", ps_command_stats, N_("Give statistics for every counter"), "FILE..."},
    {"charts", ps_command_charts, N_("Draw an image for every counter, with an index page"),
     "FILE..."},
    {"convert", ps_command_convert, N_("Merge, cut and filter logs to PDH CSV or TSV"), "FILE..."},
    {"thresholds", ps_command_thresholds, N_("List the threshold files")},
    {"check", ps_command_check, N_("Load threshold files and check all their code"),
     "NAME|FILE..."},
    {"template", ps_command_template, N_("Write a template that collects the right counters")},
    {"queue", ps_command_queue, N_("Run a saved queue"), "FILE"},
};

static const Command pal_command = {"-Log", ps_command_pal,
                                    N_("Analyse with PAL's own parameters")};

static void print_help(void (*print)(const char *format, ...))
{
    print("%s", _("Usage: perfsleuth-cli COMMAND [OPTION...] [FILE...]"));
    print("%s", _("Says what went wrong on a Windows server, from the logs it left behind."));
    print("%s", "");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        print("  %-12s%s", commands[i].name, _(commands[i].summary));
    print("  %-12s%s", pal_command.name, _(pal_command.summary));
    print("  %-12s%s", "--version", PS_VERSION);
    print("%s", "");
    print("%s", _("`perfsleuth-cli COMMAND --help` lists a command's options."));
}

static const Command *find_command(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(name, commands[i].name))
            return &commands[i];
    }
    return name[0] == '-' && g_ascii_isalpha(name[1]) ? &pal_command : NULL;
}

static PsExit run(const Command *command, GStrv arguments)
{
    g_autofree char *program = g_strconcat("perfsleuth-cli ", command->name, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_autoptr(PsJob) job = ps_job_new();
    g_autoptr(GError) error = NULL;
    PsCommandCall call = {.context = context, .arguments = g_strdupv(arguments), .job = job};

    g_set_prgname(program);
    g_option_context_set_summary(context, _(command->summary));
    PsExit status = command->run(&call, &error);
    g_strfreev(call.arguments);
    ps_work_unref(call.work);
    if (error == NULL)
        return status;

    g_autofree char *message = ps_error_translate(error);
    ps_say("perfsleuth-cli: %s", message);
    if (error->domain != G_OPTION_ERROR && error->domain != G_NUMBER_PARSER_ERROR &&
        !g_error_matches(error, PS_ERROR, PS_ERROR_USAGE))
        return PS_EXIT_FAILED;
    ps_say(_("Try `%s --help`."), command == &pal_command ? "perfsleuth-cli" : program);
    return PS_EXIT_USAGE;
}

static PsExit dispatch(GStrv arguments)
{
    const char *name = arguments[0] != NULL ? arguments[0] : "";

    if (g_strv_contains((const char *[]){"--help", "-h", "-?", "help", NULL}, name)) {
        print_help(ps_print);
        return PS_EXIT_DONE;
    }
    if (g_str_equal(name, "--version")) {
        ps_print("perfsleuth-cli %s", PS_VERSION);
        return PS_EXIT_DONE;
    }

    const Command *command = find_command(name);
    if (command != NULL)
        return run(command, arguments);
    if (*name != '\0')
        ps_say(_("perfsleuth-cli: there is no command \"%s\"."), name);
    print_help(ps_say);
    return PS_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    g_auto(GStrv) arguments = ps_platform_get_arguments(argv);

    ps_language_init();
    ps_platform_prepare_terminal();

    PsExit status = dispatch(arguments + MIN(argc, 1));
    if (status == PS_EXIT_FAILED || (fflush(stdout) == 0 && !ferror(stdout)))
        return status;
    ps_say("%s", "perfsleuth-cli: standard output: cannot be written");
    return PS_EXIT_FAILED;
}
