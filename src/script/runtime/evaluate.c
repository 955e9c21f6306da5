/* Evaluates expressions. */
#include "script/library/library.h"
#include "script/operators/operators.h"

static gboolean evaluate_text(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < node->count; i++) {
        gsize held = text->len;
        PsScriptValue piece;

        /* The piece may recurse, and each level then holds such a text. */
        ps_script_heap_grow(run, NULL, held);

        gboolean ok = ps_script_evaluate(run, node->children[i], &piece);
        run->memory -= held;
        if (!ok || !ps_script_append_text(run, text, piece))
            return FALSE;
    }
    return ps_script_finish_text(run, text, result);
}

static gboolean evaluate_array(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    *result = ps_script_value_new_array(run);
    for (guint i = 0; i < node->count; i++) {
        PsScriptValue item;

        if (!ps_script_evaluate(run, node->children[i], &item))
            return FALSE;
        ps_script_list_append(run, result->list, item);
    }
    return TRUE;
}

static gboolean evaluate_table(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    *result = ps_script_value_new_table(run);
    for (guint i = 0; i < node->count; i += 2) {
        PsScriptValue key;
        PsScriptValue item;

        if (!ps_script_evaluate(run, node->children[i], &key) ||
            !ps_script_evaluate(run, node->children[i + 1], &item) ||
            !ps_script_hashtable_add(run, result->table, key, item))
            return FALSE;
    }
    return TRUE;
}

/* The right operand of -replace and -split: a pattern, and perhaps one more value. */
static gboolean read_pattern(PsScriptRun *run, PsScriptValue right, const char **pattern,
                             PsScriptValue *second)
{
    gsize count = ps_script_value_get_count(right);
    PsScriptValue first = PS_SCRIPT_NULL;

    *second = PS_SCRIPT_NULL;
    if (count > 2)
        return ps_script_run_fail(run,
                                  "-replace and -split take one or two values on their right.");
    if ((count > 0 && !ps_script_get_item(run, right, 0, &first)) ||
        (count > 1 && !ps_script_get_item(run, right, 1, second)))
        return FALSE;
    if (first.type == PS_SCRIPT_VALUE_BLOCK || second->type == PS_SCRIPT_VALUE_BLOCK)
        return ps_script_run_fail(run,
                                  "-replace and -split take no script block in threshold code.");
    return ps_script_to_text(run, first, pattern);
}

static gboolean replace(PsScriptRun *run, const PsScriptNode *node, PsScriptValue left,
                        PsScriptValue right, PsScriptValue *result)
{
    const char *pattern = NULL;
    const char *replacement;
    const char *text;
    PsScriptValue second;

    if (!read_pattern(run, right, &pattern, &second) ||
        !ps_script_to_text(run, second, &replacement))
        return FALSE;
    if (!ps_script_value_is_sequence(left))
        return ps_script_to_text(run, left, &text) &&
               ps_script_regex_replace(run, text, pattern, replacement, node->case_sensitive,
                                       result);

    *result = ps_script_value_new_array(run);
    for (gsize i = 0; i < ps_script_value_get_count(left); i++) {
        PsScriptValue item;

        if (!ps_script_get_item(run, left, i, &item) || !ps_script_to_text(run, item, &text) ||
            !ps_script_regex_replace(run, text, pattern, replacement, node->case_sensitive, &item))
            return FALSE;
        ps_script_list_append(run, result->list, item);
    }
    return TRUE;
}

static gboolean split(PsScriptRun *run, const PsScriptNode *node, PsScriptValue left,
                      PsScriptValue right, PsScriptValue *result)
{
    const char *pattern = NULL;
    PsScriptValue second;
    int limit;

    if (!read_pattern(run, right, &pattern, &second) || !ps_script_to_int(run, second, &limit))
        return FALSE;
    if (limit < 0)
        return ps_script_run_fail(run, "-split cannot make %d pieces.", limit);
    *result = ps_script_value_new_array(run);
    for (gsize i = 0; i < ps_script_input_get_count(left); i++) {
        PsScriptValue item;
        const char *text;

        if (!ps_script_get_item(run, left, i, &item) || !ps_script_to_text(run, item, &text) ||
            !ps_script_regex_split(run, text, pattern, limit, node->case_sensitive, result->list))
            return FALSE;
    }
    return TRUE;
}

static gboolean split_words(PsScriptRun *run, const PsScriptNode *node, PsScriptValue operand,
                            PsScriptValue *result)
{
    return replace(run, node, operand, ps_script_value_static_string("^\\s+|\\s+$"), &operand) &&
           split(run, node, operand, ps_script_value_static_string("\\s+"), result);
}

static gboolean evaluate_unary(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    PsScriptValue operand;

    if (!ps_script_evaluate(run, node->children[0], &operand))
        return FALSE;
    switch (node->operation) {
    case PS_SCRIPT_OP_NOT:
        *result = ps_script_value_bool(!ps_script_value_to_bool(run, operand));
        return TRUE;
    case PS_SCRIPT_OP_BIT_NOT:
        return ps_script_bitwise(run, PS_SCRIPT_OP_BIT_XOR, operand, ps_script_value_integer(-1),
                                 result);
    case PS_SCRIPT_OP_JOIN:
        return ps_script_join(run, operand, "", result);
    case PS_SCRIPT_OP_SPLIT:
        return split_words(run, node, operand, result);
    default:
        return ps_script_arithmetic(run, node->operation, ps_script_value_integer(0), operand,
                                    result);
    }
}

static gboolean evaluate_logical(PsScriptRun *run, const PsScriptNode *node, PsScriptValue left,
                                 PsScriptValue *result)
{
    gboolean truth = ps_script_value_to_bool(run, left);
    PsScriptValue right;

    if (node->operation == (truth ? PS_SCRIPT_OP_OR : PS_SCRIPT_OP_AND)) {
        *result = ps_script_value_bool(truth);
        return TRUE;
    }
    if (!ps_script_evaluate(run, node->children[1], &right))
        return FALSE;
    *result = ps_script_value_bool(ps_script_value_to_bool(run, right) !=
                                   (node->operation == PS_SCRIPT_OP_XOR && truth));
    return TRUE;
}

static gboolean evaluate_binary(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    PsScriptOperation operation = node->operation;
    PsScriptValue left;
    PsScriptValue right;
    const char *separator;

    if (!ps_script_evaluate(run, node->children[0], &left))
        return FALSE;
    if (operation >= PS_SCRIPT_OP_AND && operation <= PS_SCRIPT_OP_XOR)
        return evaluate_logical(run, node, left, result);
    if (!ps_script_evaluate(run, node->children[1], &right))
        return FALSE;
    if (operation <= PS_SCRIPT_OP_REMAINDER)
        return ps_script_arithmetic(run, operation, left, right, result);
    if (operation <= PS_SCRIPT_OP_NOT_IN)
        return ps_script_compare(run, operation, node->case_sensitive, left, right, result);

    switch (operation) {
    case PS_SCRIPT_OP_REPLACE:
        return replace(run, node, left, right, result);
    case PS_SCRIPT_OP_SPLIT:
        return split(run, node, left, right, result);
    case PS_SCRIPT_OP_JOIN:
        return ps_script_to_text(run, right, &separator) &&
               ps_script_join(run, left, separator, result);
    case PS_SCRIPT_OP_FORMAT:
        return ps_script_format_composite(run, left, right, result);
    case PS_SCRIPT_OP_RANGE:
        return ps_script_range(run, left, right, result);
    default:
        return ps_script_bitwise(run, operation, left, right, result);
    }
}

static gboolean evaluate_type_operator(PsScriptRun *run, const PsScriptNode *node,
                                       PsScriptValue *result)
{
    PsScriptValue operand;

    if (!ps_script_evaluate(run, node->children[0], &operand))
        return FALSE;
    if (node->operation != PS_SCRIPT_OP_AS) {
        *result = ps_script_value_bool(ps_script_is_type(node->type, operand) ==
                                       (node->operation == PS_SCRIPT_OP_IS));
        return TRUE;
    }
    if (ps_script_cast(run, node->type, operand, result))
        return TRUE;
    *result = PS_SCRIPT_NULL;
    return ps_script_run_catch(run, NULL);
}

static gboolean evaluate_member(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    const PsScriptNode *key_node = node->children[1];
    PsScriptValue target;
    PsScriptValue key;

    if (!ps_script_evaluate(run, node->children[0], &target) ||
        !ps_script_evaluate(run, key_node, &key))
        return FALSE;
    if (node->kind == PS_SCRIPT_NODE_INDEX)
        return ps_script_get_index(run, target, key, result);
    return ps_script_get_property(
        run, target, key,
        key_node->kind == PS_SCRIPT_NODE_CONSTANT ? &run->members[node->index] : NULL, result);
}

/* Not inlined, so that its array does not enlarge the frame of every level of every expression. */
G_GNUC_NO_INLINE static gboolean evaluate_call(PsScriptRun *run, const PsScriptNode *node,
                                               PsScriptValue *result)
{
    PsScriptValue values[PS_SCRIPT_MAX_METHOD_ARGUMENTS] = {0};

    for (guint i = 0; i < node->count; i++) {
        if (!ps_script_evaluate(run, node->children[i], &values[i]))
            return FALSE;
    }
    *result = PS_SCRIPT_NOTHING;
    if (node->kind == PS_SCRIPT_NODE_STATIC)
        return ps_script_static_call(
            run, node, &(PsScriptInvocation){PS_SCRIPT_NULL, values, node->count}, result);
    return ps_script_method_call(
        run, node, &(PsScriptInvocation){values[0], values + 1, node->count - 1}, result);
}

static gboolean evaluate_output(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    gboolean enclosed =
        node->kind == PS_SCRIPT_NODE_SUBEXPRESSION || node->kind == PS_SCRIPT_NODE_COLLECT;
    gsize start = ps_script_capture_begin(run);
    gboolean ok = ps_script_execute(run, enclosed ? node->children[0] : node);

    if (node->kind == PS_SCRIPT_NODE_COLLECT)
        return ps_script_capture_end_as_array(run, start, ok, result);
    return ps_script_capture_end(run, start, ok, result);
}

static gboolean evaluate_node(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    PsScriptValue operand;

    switch (node->kind) {
    case PS_SCRIPT_NODE_VARIABLE:
        return ps_script_variable_read(run, node, result);
    case PS_SCRIPT_NODE_TEXT:
        return evaluate_text(run, node, result);
    case PS_SCRIPT_NODE_ARRAY:
        return evaluate_array(run, node, result);
    case PS_SCRIPT_NODE_TABLE:
        return evaluate_table(run, node, result);
    case PS_SCRIPT_NODE_PARENTHESES:
        return ps_script_evaluate(run, node->children[0], result);
    case PS_SCRIPT_NODE_BLOCK:
        *result = (PsScriptValue){.type = PS_SCRIPT_VALUE_BLOCK, .block = node};
        return TRUE;
    case PS_SCRIPT_NODE_UNARY:
        return evaluate_unary(run, node, result);
    case PS_SCRIPT_NODE_BINARY:
        return evaluate_binary(run, node, result);
    case PS_SCRIPT_NODE_CAST:
        return ps_script_evaluate(run, node->children[0], &operand) &&
               ps_script_cast(run, node->type, operand, result);
    case PS_SCRIPT_NODE_TYPE_OPERATOR:
        return evaluate_type_operator(run, node, result);
    case PS_SCRIPT_NODE_INDEX:
    case PS_SCRIPT_NODE_PROPERTY:
        return evaluate_member(run, node, result);
    case PS_SCRIPT_NODE_METHOD:
    case PS_SCRIPT_NODE_STATIC:
        return evaluate_call(run, node, result);
    case PS_SCRIPT_NODE_INCREMENT:
    case PS_SCRIPT_NODE_ASSIGN:
        return ps_script_assign(run, node, result);
    default:
        return evaluate_output(run, node, result);
    }
}

gboolean ps_script_evaluate(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    if (node->kind == PS_SCRIPT_NODE_CONSTANT) {
        run->until_check--;
        *result = node->constant;
        return TRUE;
    }
    return (ps_script_run_step(run, 1) && evaluate_node(run, node, result)) ||
           ps_script_run_locate_error(run, node);
}
