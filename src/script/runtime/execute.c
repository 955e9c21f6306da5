/* Executes statements. */
#include "script/library/library.h"
#include "script/operators/operators.h"

/* In characters: a short paragraph. */
#define LONGEST_THROWN_MESSAGE 500

gboolean ps_script_run_end_jump(PsScriptRun *run, PsScriptJump jump)
{
    if (run->error || run->jump != jump)
        return FALSE;
    run->jump = PS_SCRIPT_JUMP_NONE;
    return TRUE;
}

static gboolean test_condition(PsScriptRun *run, const PsScriptNode *node, gboolean *holds)
{
    PsScriptValue value;

    if (!ps_script_evaluate(run, node, &value))
        return FALSE;
    *holds = ps_script_value_to_bool(run, value);
    return TRUE;
}

static gboolean execute_statements(PsScriptRun *run, const PsScriptNode *node)
{
    for (guint i = 0; i < node->count; i++) {
        if (!ps_script_execute(run, node->children[i]))
            return FALSE;
    }
    return TRUE;
}

static gboolean execute_if(PsScriptRun *run, const PsScriptNode *node)
{
    guint i = 0;

    for (; i + 1 < node->count; i += 2) {
        gboolean holds;

        if (!test_condition(run, node->children[i], &holds))
            return FALSE;
        if (holds)
            return ps_script_execute(run, node->children[i + 1]);
    }
    return i == node->count || ps_script_execute(run, node->children[i]);
}

static gboolean execute_body(PsScriptRun *run, const PsScriptNode *body)
{
    return ps_script_execute(run, body) || ps_script_run_end_jump(run, PS_SCRIPT_JUMP_CONTINUE);
}

static gboolean execute_for(PsScriptRun *run, const PsScriptNode *node)
{
    PsScriptLoop loop = ps_script_loop_begin(run);
    gboolean holds;

    if (!ps_script_execute(run, node->children[0]))
        return FALSE;
    while (ps_script_loop_turn(run, &loop) && test_condition(run, node->children[1], &holds)) {
        if (!holds)
            return TRUE;
        if (!execute_body(run, node->children[3]) || !ps_script_execute(run, node->children[2]))
            break;
    }
    return ps_script_run_end_jump(run, PS_SCRIPT_JUMP_BREAK);
}

static gboolean execute_do(PsScriptRun *run, const PsScriptNode *node)
{
    PsScriptLoop loop = ps_script_loop_begin(run);
    gboolean holds;

    while (ps_script_loop_turn(run, &loop) && execute_body(run, node->children[0]) &&
           test_condition(run, node->children[1], &holds)) {
        if (holds == node->until)
            return TRUE;
    }
    return ps_script_run_end_jump(run, PS_SCRIPT_JUMP_BREAK);
}

static gboolean execute_open_loop(PsScriptRun *run, const PsScriptNode *node)
{
    ps_script_run_enter_loop(run);

    gboolean ok = node->kind == PS_SCRIPT_NODE_FOR ? execute_for(run, node) : execute_do(run, node);
    ps_script_run_leave_loop(run);
    return ok;
}

static gboolean execute_foreach(PsScriptRun *run, const PsScriptNode *node)
{
    PsScriptValue items;

    if (!ps_script_evaluate(run, node->children[1], &items))
        return FALSE;

    gsize count = ps_script_value_get_count(items);
    PsScriptLoop loop = ps_script_loop_begin(run);
    for (gsize i = 0; i < count; i++) {
        PsScriptValue item;

        if (!ps_script_loop_turn(run, &loop) || !ps_script_get_item(run, items, i, &item) ||
            !ps_script_variable_write(run, node->children[0], (PsScriptType){PS_SCRIPT_TYPE_NONE},
                                      item) ||
            !execute_body(run, node->children[2]))
            return ps_script_run_end_jump(run, PS_SCRIPT_JUMP_BREAK);
        if (ps_script_value_get_count(items) != count)
            return ps_script_run_fail(run, "The list was changed while `foreach` went through it.");
    }
    return TRUE;
}

static gboolean test_clause(PsScriptRun *run, const PsScriptNode *node, const PsScriptNode *clause,
                            PsScriptValue item, gboolean *holds)
{
    PsScriptValue test;

    if (!ps_script_evaluate(run, clause, &test))
        return FALSE;
    if (test.type == PS_SCRIPT_VALUE_BLOCK) {
        if (!ps_script_call_selector(run, test, item, &test))
            return FALSE;
        *holds = ps_script_value_to_bool(run, test);
        return TRUE;
    }

    /* Clauses compare as text, so 1 matches '1' but not '1.0'. */
    if (item.type == PS_SCRIPT_VALUE_INT && test.type == PS_SCRIPT_VALUE_INT &&
        node->operation == PS_SCRIPT_OP_EQ) {
        *holds = item.integer == test.integer;
        return TRUE;
    }
    return ps_script_cast(run, (PsScriptType){PS_SCRIPT_TYPE_STRING}, item, &item) &&
           ps_script_cast(run, (PsScriptType){PS_SCRIPT_TYPE_STRING}, test, &test) &&
           ps_script_test(run, node->operation, node->case_sensitive, item, test, holds);
}

static gboolean execute_clauses(PsScriptRun *run, const PsScriptNode *node, PsScriptValue item)
{
    gboolean matched = FALSE;
    guint i = 1;

    for (; i + 1 < node->count; i += 2) {
        gboolean holds;

        if (!test_clause(run, node, node->children[i], item, &holds) ||
            (holds && !ps_script_execute(run, node->children[i + 1])))
            return FALSE;
        matched = matched || holds;
    }
    return matched || i == node->count || ps_script_execute(run, node->children[i]);
}

static gboolean execute_switch(PsScriptRun *run, const PsScriptNode *node)
{
    PsScriptValue outer = run->variables[PS_SCRIPT_SLOT_ITEM].value;
    PsScriptValue items;
    gboolean ok = ps_script_evaluate(run, node->children[0], &items);
    PsScriptLoop loop = ps_script_loop_begin(run);

    for (gsize i = 0; ok && i < ps_script_input_get_count(items); i++) {
        PsScriptValue item;

        ok = ps_script_loop_turn(run, &loop) && ps_script_get_item(run, items, i, &item);
        if (ok) {
            ps_script_variable_set(run, PS_SCRIPT_SLOT_ITEM, item);
            ok = execute_clauses(run, node, item) ||
                 ps_script_run_end_jump(run, PS_SCRIPT_JUMP_CONTINUE);
        }
    }
    ps_script_variable_set(run, PS_SCRIPT_SLOT_ITEM, outer);
    return ok || ps_script_run_end_jump(run, PS_SCRIPT_JUMP_BREAK);
}

static gboolean execute_catch(PsScriptRun *run, const PsScriptNode *handler)
{
    PsScriptValue outer = run->variables[PS_SCRIPT_SLOT_ITEM].value;
    PsScriptValue message;

    if (!ps_script_run_catch(run, &message))
        return FALSE;

    PsScriptValue exception = ps_script_value_new_record(run);
    PsScriptValue record = ps_script_value_new_record(run);
    ps_script_hashtable_set(run, exception.table, ps_script_value_static_string("Message"),
                            message);
    ps_script_hashtable_set(run, record.table, ps_script_value_static_string("Exception"),
                            exception);
    ps_script_variable_set(run, PS_SCRIPT_SLOT_ITEM, record);

    gboolean ok = ps_script_execute(run, handler);
    ps_script_variable_set(run, PS_SCRIPT_SLOT_ITEM, outer);
    return ok;
}

/* Afterwards the run goes on unwinding as it did before, unless `finally` itself unwinds. */
static gboolean execute_finally(PsScriptRun *run, const PsScriptNode *body)
{
    PsScriptJump jump = run->jump;
    int line = run->line;
    PsScriptValue message = PS_SCRIPT_UNSET;

    if (run->error && !ps_script_run_catch(run, &message))
        return FALSE;
    run->jump = PS_SCRIPT_JUMP_NONE;
    if (!ps_script_execute(run, body))
        return FALSE;
    run->jump = jump;
    if (message.type == PS_SCRIPT_VALUE_UNSET)
        return TRUE;
    run->line = line;
    run->line_is_final = TRUE;
    return ps_script_run_fail(run, "%s", message.text);
}

static gboolean execute_try(PsScriptRun *run, const PsScriptNode *node)
{
    gboolean ok = ps_script_execute(run, node->children[0]) ||
                  (node->count > 2 && execute_catch(run, node->children[2]));

    return execute_finally(run, node->children[1]) && ok;
}

static gboolean execute_throw(PsScriptRun *run, const PsScriptNode *node)
{
    PsScriptValue value = ps_script_value_static_string("The code ran `throw`.");
    const char *message;

    if ((node->count > 0 && !ps_script_evaluate(run, node->children[0], &value)) ||
        !ps_script_to_text(run, value, &message))
        return FALSE;

    /* The message ends up in reports. */
    g_autofree char *shown =
        g_utf8_substring(message, 0, MIN(g_utf8_strlen(message, -1), LONGEST_THROWN_MESSAGE));
    return ps_script_run_fail(run, "%s", shown);
}

static gboolean execute_node(PsScriptRun *run, const PsScriptNode *node)
{
    PsScriptValue value;

    switch (node->kind) {
    case PS_SCRIPT_NODE_INCREMENT:
    case PS_SCRIPT_NODE_ASSIGN:
        return ps_script_assign(run, node, NULL);
    case PS_SCRIPT_NODE_STATEMENTS:
        return execute_statements(run, node);
    case PS_SCRIPT_NODE_PIPELINE:
        return ps_script_call_pipeline(run, node);
    case PS_SCRIPT_NODE_COMMAND:
    case PS_SCRIPT_NODE_INVOKE:
        return ps_script_call_command(run, node, PS_SCRIPT_UNSET);
    case PS_SCRIPT_NODE_IF:
        return execute_if(run, node);
    case PS_SCRIPT_NODE_FOR:
    case PS_SCRIPT_NODE_DO:
        return execute_open_loop(run, node);
    case PS_SCRIPT_NODE_FOREACH:
        return execute_foreach(run, node);
    case PS_SCRIPT_NODE_SWITCH:
        return execute_switch(run, node);
    case PS_SCRIPT_NODE_FUNCTION:
        run->callees[node->index].function = node->children[0];
        return TRUE;
    case PS_SCRIPT_NODE_TRY:
        return execute_try(run, node);
    case PS_SCRIPT_NODE_THROW:
        return execute_throw(run, node);
    case PS_SCRIPT_NODE_JUMP:
        if (node->count == 0 || ps_script_execute(run, node->children[0]))
            run->jump = (PsScriptJump)node->index;
        return FALSE;
    default:
        return ps_script_evaluate(run, node, &value) && ps_script_emit(run, value);
    }
}

gboolean ps_script_execute(PsScriptRun *run, const PsScriptNode *node)
{
    return (ps_script_run_step(run, 1) && execute_node(run, node)) ||
           ps_script_run_locate_error(run, node);
}
