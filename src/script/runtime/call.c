/* Calls functions, script blocks and commands, and runs pipelines. */
#include "script/library/library.h"
#include "script/operators/operators.h"

/* A call's own frames take about as much stack as this many levels of an expression. */
#define CALL_HEIGHT 3

/* This many levels fit in a thread's stack of 512 KiB. */
#define MAX_DEPTH 1200

static gboolean enter_block(PsScriptRun *run, const PsScriptNode *block)
{
    if (run->scope >= PS_SCRIPT_MAX_NESTING || run->depth + block->height + CALL_HEIGHT > MAX_DEPTH)
        return ps_script_run_fail_limit(run,
                                        "Calls are nested too deeply; a function may call itself "
                                        "without end.");
    run->depth += block->height + CALL_HEIGHT;
    return TRUE;
}

static gboolean leave_block(PsScriptRun *run, const PsScriptNode *block, gboolean ok)
{
    run->depth -= block->height + CALL_HEIGHT;
    return ok || ps_script_run_end_jump(run, PS_SCRIPT_JUMP_RETURN);
}

gboolean ps_script_call_block(PsScriptRun *run, const PsScriptNode *block, PsScriptValue item)
{
    PsScriptValue outer = run->variables[PS_SCRIPT_SLOT_ITEM].value;

    if (!enter_block(run, block))
        return FALSE;
    ps_script_variable_set(run, PS_SCRIPT_SLOT_ITEM, item);

    gboolean ok = ps_script_execute(run, block->children[0]);
    ps_script_variable_set(run, PS_SCRIPT_SLOT_ITEM, outer);
    return leave_block(run, block, ok);
}

gboolean ps_script_call_selector(PsScriptRun *run, PsScriptValue selector, PsScriptValue item,
                                 PsScriptValue *result)
{
    if (selector.type != PS_SCRIPT_VALUE_BLOCK)
        return ps_script_get_property(run, item, selector, NULL, result);

    gsize start = ps_script_capture_begin(run);
    return ps_script_capture_end(run, start, ps_script_call_block(run, selector.block, item),
                                 result);
}

/* Evaluates in the order of the code. Values that fit no parameter go to `surplus`, if given. */
static gboolean evaluate_arguments(PsScriptRun *run, const PsScriptNode *call,
                                   const PsScriptArgumentBinding *binding, PsScriptValue *values,
                                   PsScriptList *surplus)
{
    for (guint i = 0; binding->flags >> i; i++) {
        if (binding->flags & (1U << i))
            values[i] = ps_script_value_bool(TRUE);
    }
    for (guint i = call->kind == PS_SCRIPT_NODE_INVOKE ? 1 : 0; i < call->count; i++) {
        const PsScriptNode *argument = call->children[i];
        PsScriptValue value;

        if (argument->name)
            run->until_check -= 8;
        if (argument->count == 0)
            continue;
        if (!ps_script_evaluate(run, argument->children[0], &value))
            return FALSE;
        if (binding->parameter[i] >= 0)
            values[binding->parameter[i]] = value;
        else if (surplus)
            ps_script_list_append(run, surplus, value);
    }
    return TRUE;
}

static gboolean set_parameters(PsScriptRun *run, const PsScriptNode *block, PsScriptValue *values)
{
    for (guint i = 1; i < block->count; i++) {
        const PsScriptNode *parameter = block->children[i];
        PsScriptValue *value = &values[i - 1];

        if (value->type == PS_SCRIPT_VALUE_UNSET) {
            *value = PS_SCRIPT_NULL;
            if (parameter->count > 1 && !ps_script_evaluate(run, parameter->children[1], value))
                return FALSE;
        }
        if (!ps_script_variable_write(run, parameter->children[0], parameter->type, *value))
            return FALSE;
    }
    return TRUE;
}

static gboolean bind_block(PsScriptRun *run, const PsScriptNode *call, const PsScriptNode *block,
                           PsScriptArgumentBinding *binding)
{
    const char *names[PS_SCRIPT_MAX_PARAMETERS + 1] = {NULL};
    guint32 switches = 0;

    for (guint i = 1; i < block->count; i++) {
        names[i - 1] = block->children[i]->name;
        if (block->children[i]->type.kind == PS_SCRIPT_TYPE_SWITCH)
            switches |= 1U << (i - 1);
    }
    return ps_script_bind(call, names, switches, 0, binding, &run->error);
}

static gboolean call_function(PsScriptRun *run, const PsScriptNode *call, const PsScriptNode *block,
                              PsScriptValue *values)
{
    PsScriptValue surplus = ps_script_value_new_array(run);
    PsScriptArgumentBinding binding;

    if (!bind_block(run, call, block, &binding) ||
        !evaluate_arguments(run, call, &binding, values, surplus.list) || !enter_block(run, block))
        return FALSE;

    guint mark = ps_script_scope_enter(run);
    ps_script_variable_set(run, PS_SCRIPT_SLOT_ARGS, surplus);

    gboolean ok = set_parameters(run, block, values) && ps_script_execute(run, block->children[0]);
    ps_script_scope_leave(run, mark);
    return leave_block(run, block, ok);
}

static gboolean call_host(PsScriptRun *run, const PsScriptNode *call,
                          const PsScriptCommand *command, PsScriptValue *values)
{
    PsScriptValue result = PS_SCRIPT_UNSET;
    PsScriptArgumentBinding binding;

    if (!ps_script_bind(call, command->signature->parameters, 0, 0, &binding, &run->error) ||
        !evaluate_arguments(run, call, &binding, values, NULL))
        return FALSE;
    run->line = call->line;
    return command->func(run, values, &result, &run->error) && ps_script_emit(run, result);
}

static gboolean call_cmdlet(PsScriptRun *run, const PsScriptNode *call,
                            const PsScriptCmdlet *cmdlet, PsScriptValue input,
                            PsScriptValue *values)
{
    PsScriptArgumentBinding binding;

    if (!ps_script_bind(call, cmdlet->signature.parameters, cmdlet->switches,
                        G_MAXUINT32 << cmdlet->positional, &binding, &run->error))
        return FALSE;
    if (cmdlet->func && binding.first_surplus >= 0) {
        const char *name = call->children[binding.first_surplus]->name;

        return name ? ps_script_run_fail(run, "%s has no parameter -%s here.",
                                         cmdlet->signature.name, name)
                    : ps_script_run_fail(run, "%s is given too many arguments.",
                                         cmdlet->signature.name);
    }
    return evaluate_arguments(run, call, &binding, values, NULL) &&
           (!cmdlet->func ||
            cmdlet->func(run, input.type == PS_SCRIPT_VALUE_UNSET ? PS_SCRIPT_NOTHING : input,
                         values));
}

static gboolean invoke(PsScriptRun *run, const PsScriptNode *call, PsScriptValue *values)
{
    PsScriptValue block;

    if (!ps_script_evaluate(run, call->children[0]->children[0], &block))
        return FALSE;
    if (block.type != PS_SCRIPT_VALUE_BLOCK)
        return ps_script_run_fail(
            run, "`&` can run only a script block; threshold code cannot start programs.");
    return call_function(run, call, block.block, values);
}

gboolean ps_script_call_command(PsScriptRun *run, const PsScriptNode *node, PsScriptValue input)
{
    const PsScriptCallee *callee = &run->callees[node->index];
    PsScriptValue values[PS_SCRIPT_MAX_PARAMETERS] = {0};

    if (node->kind == PS_SCRIPT_NODE_COMMAND && !callee->function && !callee->command) {
        if (callee->cmdlet)
            return call_cmdlet(run, node, callee->cmdlet, input, values);
        return ps_script_run_fail(run, "The command %s is not available in threshold code.",
                                  node->name);
    }
    if (input.type != PS_SCRIPT_VALUE_UNSET)
        return ps_script_run_fail(
            run, "A pipeline cannot lead into %s; call it inside ForEach-Object.", node->name);
    if (node->kind == PS_SCRIPT_NODE_INVOKE)
        return invoke(run, node, values);
    if (callee->function)
        return call_function(run, node, callee->function, values);
    return call_host(run, node, callee->command, values);
}

/* Each command finishes before the next starts. Only the order of side effects can show that. */
gboolean ps_script_call_pipeline(PsScriptRun *run, const PsScriptNode *node)
{
    const PsScriptNode *last = node->children[node->count - 1];
    PsScriptValue items;

    if (!ps_script_evaluate(run, node->children[0], &items))
        return FALSE;
    for (guint i = 1; i + 1 < node->count; i++) {
        gsize start = ps_script_capture_begin(run);

        if (!ps_script_capture_end_as_array(
                run, start, ps_script_call_command(run, node->children[i], items), &items))
            return ps_script_run_locate_error(run, node->children[i]);
    }
    return ps_script_call_command(run, last, items) || ps_script_run_locate_error(run, last);
}
