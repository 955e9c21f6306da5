/* Checks one block of code: its syntax, its variables and its calls. */
#include "threshold/check/check-private.h"

#include "script/outline.h"
#include "threshold/check/rule.h"

#include <string.h>

/* Past this many of a kind in one block, more would not help anybody. */
#define MAX_PROBLEMS 20

typedef struct {
    PsCheck *check;
    const PsAnalysis *analysis;
    PsScopeKind kind;
    const char **variables;
    PsScriptOutline *outline;
} Block;

static gboolean is_listed(const char *const *names, const char *name)
{
    while (*names && !ps_name_equal(*names, name))
        names++;
    return *names != NULL;
}

static void check_variables(const Block *block)
{
    const GArray *assigned = block->outline->assigned;
    g_autoptr(GPtrArray) candidates = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    guint reported = 0;

    for (const char **name = block->variables; *name; name++)
        g_ptr_array_add(candidates, (gpointer)*name);
    for (guint i = 0; i < assigned->len; i++)
        g_ptr_array_add(candidates, (gpointer)g_array_index(assigned, PsScriptMention, i).name);

    const char *const *names = (const char *const *)candidates->pdata;
    for (guint i = 0; i < block->outline->inputs->len && reported < MAX_PROBLEMS; i++) {
        const PsScriptMention *input = &g_array_index(block->outline->inputs, PsScriptMention, i);

        if (is_listed(block->variables, input->name))
            continue;
        reported++;
        if (is_listed(names, input->name)) {
            ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, input->line,
                         "The variable $%s is read before it is set.", input->name);
            continue;
        }

        g_autofree char *suggestion = ps_check_suggest(input->name, names, "$");
        ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, input->line,
                     "The variable $%s is unknown.%s", input->name, suggestion);
    }
}

static void check_surplus(const Block *block, const PsScriptCallSite *call,
                          const PsScriptSignature *signature, const PsScriptArgument *surplus)
{
    if (!surplus->parameter) {
        ps_check_add(block->check, PS_PROBLEM_WARNING, block->analysis, call->line,
                     "%s is given more arguments than it takes.", signature->name);
        return;
    }

    g_autofree char *suggestion = ps_check_suggest(surplus->parameter, signature->parameters, "-");
    ps_check_add(block->check, PS_PROBLEM_WARNING, block->analysis, call->line,
                 "%s has no parameter -%s, so it is ignored.%s", signature->name,
                 surplus->parameter, suggestion);
}

static void check_argument(const Block *block, const PsScriptCallSite *call, const char *parameter,
                           const PsScriptArgument *argument)
{
    static const char *const numeric[] = {
        "Threshold",     "MinThreshold", "MaxThreshold", "MinimumDuration", "GrowthPerHour",
        "MinimumGrowth", "WhileAtLeast", "WhileAtMost",  "TimeSliceIndex",  NULL};
    const char *text =
        argument->constant.type == PS_SCRIPT_VALUE_STRING ? argument->constant.text : NULL;
    PsRuleOperator comparison;
    double number;

    if (argument->misspelling)
        ps_check_add(block->check, PS_PROBLEM_WARNING, block->analysis, call->line,
                     "$%s has a letter too many, and is read as $%s.", argument->misspelling,
                     argument->variable);
    if (!text)
        return;
    if (!argument->parameter && *text && strchr("+-*/%", *text) && !text[1])
        ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line,
                     "The `%s` is passed on as an argument; put the calculation in parentheses.",
                     text);
    else if (strcmp(parameter, "Operator") == 0 && !ps_rule_operator_from_string(text, &comparison))
        ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line,
                     "'%s' is not an operator; use gt, ge, lt, le, eq or ne.", text);
    else if (is_listed(numeric, parameter) &&
             !ps_script_value_to_double(argument->constant, &number, NULL))
        ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line,
                     "-%s needs a number, not '%s'.", parameter, text);
    else if (g_ascii_strcasecmp(text, "False") == 0 &&
             (g_str_has_prefix(parameter, "Is") || g_str_has_prefix(parameter, "Use")))
        ps_check_add(block->check, PS_PROBLEM_WARNING, block->analysis, call->line,
                     "-%s is given the text '%s', which counts as true; write $False.", parameter,
                     text);
}

static void check_arguments(const Block *block, const PsScriptCallSite *call,
                            const PsScriptSignature *signature)
{
    static const char *const required[] = {"CollectionOfCounterInstances", "oCounterInstance",
                                           "CounterInstanceObject", "Threshold", NULL};
    const PsScriptArgument *bound[PS_SCRIPT_MAX_PARAMETERS];
    const PsScriptArgument *surplus;
    g_autoptr(GError) error = NULL;

    if (!ps_script_call_bind(call, signature, bound, &surplus, &error)) {
        ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line, "%s",
                     error->message);
        return;
    }
    if (surplus)
        check_surplus(block, call, signature, surplus);
    for (int i = 0; signature->parameters[i]; i++) {
        if (bound[i])
            check_argument(block, call, signature->parameters[i], bound[i]);
        else if (is_listed(required, signature->parameters[i]))
            ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line,
                         "%s needs -%s.", signature->name, signature->parameters[i]);
    }
}

static void check_place(const Block *block, const PsScriptCallSite *call, PsCommandId command)
{
    gboolean alerts = command == PS_COMMAND_STATIC_THRESHOLD ||
                      command == PS_COMMAND_OVERALL_STATIC_THRESHOLD ||
                      command == PS_COMMAND_LEAK_THRESHOLD || command == PS_COMMAND_CREATE_ALERT;

    if (alerts && block->kind != PS_SCOPE_THRESHOLD)
        ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line,
                     "%s raises alerts, which only a threshold can do.", call->name);
    else if (command == PS_COMMAND_STATIC_CHART_THRESHOLD && block->kind != PS_SCOPE_BAND)
        ps_check_add(block->check, PS_PROBLEM_WARNING, block->analysis, call->line,
                     "%s does nothing outside a chart band.", call->name);
}

static void check_call(const Block *block, const PsScriptCallSite *call)
{
    const char *names[PS_COMMAND_COUNT + 1] = {NULL};

    for (int i = 0; i < PS_COMMAND_COUNT; i++) {
        names[i] = ps_command_signatures[i].name;
        if (ps_name_equal(names[i], call->name)) {
            check_place(block, call, (PsCommandId)i);
            check_arguments(block, call, &ps_command_signatures[i]);
            return;
        }
    }

    g_autofree char *suggestion = ps_check_suggest(call->name, names, "");
    ps_check_add(block->check, PS_PROBLEM_ERROR, block->analysis, call->line,
                 "The command %s is not available in threshold code.%s", call->name, suggestion);
}

void ps_check_add_code(PsCheck *self, const PsThresholdSet *set, const PsAnalysis *analysis,
                       PsScopeKind kind, const PsCode *code)
{
    g_autofree const char **variables = ps_scope_list_variables(set, analysis, kind);
    g_autoptr(GError) error = NULL;
    int line;
    g_autoptr(PsScript) script = ps_script_parse(code->text, variables, code->line, &line, &error);

    self->blocks++;
    if (!script) {
        ps_check_add(self, PS_PROBLEM_ERROR, analysis, line, "%s", error->message);
        return;
    }

    g_autoptr(PsScriptOutline) outline = ps_script_outline_new(script);
    Block block = {self, analysis, kind, variables, outline};

    check_variables(&block);

    guint limit = self->problems->len + MAX_PROBLEMS;
    for (guint i = 0; i < outline->calls->len && self->problems->len < limit; i++)
        check_call(&block, &g_array_index(outline->calls, PsScriptCallSite, i));
}

PsCheck *ps_check_code(const PsThresholdSet *set, const PsAnalysis *analysis, PsScopeKind kind,
                       const PsCode *code)
{
    g_return_val_if_fail(set != NULL && analysis != NULL, NULL);

    PsCheck *self = ps_check_new(analysis->file->path);

    ps_check_add_code(self, set, analysis, kind, code);
    ps_check_sort(self);
    return self;
}
