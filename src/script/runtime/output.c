/* The output of statements, and capturing it as a value.
 *
 * Output unrolls sequences. A host's sequence is unrolled only if other output joins it, so that a
 * series passes through a function or $( ) whole. On the stack, an unset value marks the next one
 * as such a sequence. */
#include "script/runtime/runtime.h"

gboolean ps_script_emit_item(PsScriptRun *run, PsScriptValue item)
{
    if (run->captures > 0)
        ps_script_list_append(run, run->output, item);
    return ps_script_run_step(run, 1);
}

gboolean ps_script_emit(PsScriptRun *run, PsScriptValue value)
{
    if (run->captures == 0 || value.type == PS_SCRIPT_VALUE_UNSET ||
        (value.type == PS_SCRIPT_VALUE_NULL && value.integer == PS_SCRIPT_NOTHING.integer))
        return TRUE;
    if (ps_script_value_is_list(value))
        return ps_script_list_append_all(run, run->output, value);
    if (ps_script_value_is_sequence(value))
        ps_script_list_append(run, run->output, PS_SCRIPT_UNSET);
    return ps_script_emit_item(run, value);
}

gsize ps_script_capture_begin(PsScriptRun *run)
{
    run->captures++;
    return run->output->count;
}

static gboolean unroll(PsScriptRun *run, gsize start, PsScriptValue *result)
{
    const PsScriptList *output = run->output;

    if (!ps_script_run_check_items(run, output->count - start))
        return FALSE;
    *result = ps_script_value_new_array(run);
    ps_script_list_reserve(run, result->list, output->count - start);
    for (gsize i = start; i < output->count; i++) {
        if (output->items[i].type != PS_SCRIPT_VALUE_UNSET)
            ps_script_list_append(run, result->list, output->items[i]);
        else if (!ps_script_list_append_all(run, result->list, output->items[++i]))
            return FALSE;
    }
    return TRUE;
}

static gboolean finish(PsScriptRun *run, gsize start, gboolean ok)
{
    run->captures--;

    /* What `$(return 5)` wrote belongs to the function that it returns from. */
    if (ok || run->jump != PS_SCRIPT_JUMP_RETURN)
        run->output->count = start;
    return ok;
}

gboolean ps_script_capture_end_as_array(PsScriptRun *run, gsize start, gboolean ok,
                                        PsScriptValue *result)
{
    return finish(run, start, ok && unroll(run, start, result));
}

gboolean ps_script_capture_end(PsScriptRun *run, gsize start, gboolean ok, PsScriptValue *result)
{
    const PsScriptList *output = run->output;
    gsize count = output->count - start;

    if (ok && count == 0)
        *result = PS_SCRIPT_NOTHING;
    else if (ok &&
             (count == 1 || (count == 2 && output->items[start].type == PS_SCRIPT_VALUE_UNSET)))
        *result = output->items[output->count - 1];
    else
        ok = ok && unroll(run, start, result);
    return finish(run, start, ok);
}
