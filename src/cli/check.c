/* `check`: loads threshold and knowledge files, and checks all of them. */

#include "threshold/check/check.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "knowledge/knowledge.h"
#include "report/json/json.h"

static void print_check(const PsCheck *check, gboolean is_knowledge,
                        void (*print)(const char *format, ...))
{
    for (guint i = 0; i < check->problems->len; i++) {
        g_autofree char *text = ps_problem_to_string(check->problems->pdata[i]);

        print("%s", text);
    }
    print(is_knowledge ? _("%s: causes: %u, errors: %u, warnings: %u")
                       : _("%s: analyses: %u, errors: %u, warnings: %u"),
          check->file, check->analyses, check->errors, check->warnings);
}

static GArray *list_problems(const PsCheck *check, PsProblemLevel level)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(PsJsonProblem));

    for (guint i = 0; i < check->problems->len; i++) {
        const PsProblem *problem = check->problems->pdata[i];
        PsJsonProblem item = {problem->analysis, problem->file, problem->line, problem->message};

        if (problem->level == level)
            g_array_append_val(list, item);
    }
    return list;
}

static gboolean write_json(const GPtrArray *checks, PsOutput *output, GError **error)
{
    g_autofree PsJsonCheckedFile *files = g_new(PsJsonCheckedFile, checks->len);

    for (guint i = 0; i < checks->len; i++) {
        const PsCheck *check = checks->pdata[i];

        files[i] = (PsJsonCheckedFile){check->file, check->analyses,
                                       list_problems(check, PS_PROBLEM_ERROR),
                                       list_problems(check, PS_PROBLEM_WARNING)};
    }
    ps_json_write_check(files, checks->len, NULL, output);
    for (guint i = 0; i < checks->len; i++) {
        g_array_unref(files[i].errors);
        g_array_unref(files[i].warnings);
    }
    return ps_output_commit(output, error);
}

PsExit ps_command_check(PsCommandCall *call, GError **error)
{
    g_autoptr(GPtrArray) checks = g_ptr_array_new_with_free_func((GDestroyNotify)ps_check_free);
    g_autoptr(PsOutput) output = NULL;
    PsExit status = PS_EXIT_DONE;

    if (!ps_command_call_parse_with_json(call, 0, &output, error))
        return PS_EXIT_FAILED;
    if (call->job->files == NULL)
        return ps_refuse_usage(error, _("Name at least one threshold file."));

    for (GStrv name = call->job->files; *name != NULL; name++) {
        gboolean is_knowledge = ps_knowledge_is_file(*name);
        PsCheck *check = is_knowledge ? ps_knowledge_check(*name) : ps_check_name(*name);

        g_ptr_array_add(checks, check);
        if (check->errors > 0)
            status = PS_EXIT_FAILED;
        if (!call->quiet || check->errors > 0)
            print_check(check, is_knowledge, output != NULL ? ps_say : ps_print);
    }
    return output == NULL || write_json(checks, output, error) ? status : PS_EXIT_FAILED;
}
