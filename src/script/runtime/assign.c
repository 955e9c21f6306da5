/* Variables, their scopes, and assignment. */
#include "script/operators/operators.h"

static PsScriptVariable *find_global(PsScriptRun *run, guint slot)
{
    run->until_check -= run->hidden->len / 8;
    for (guint i = 0; i < run->hidden->len; i++) {
        PsScriptHidden *hidden = &g_array_index(run->hidden, PsScriptHidden, i);

        if (hidden->slot == slot)
            return &hidden->variable;
    }
    return &run->variables[slot];
}

/* A function that assigns to a variable of its caller gets one of its own. */
static PsScriptVariable *make_local(PsScriptRun *run, guint slot)
{
    PsScriptVariable *variable = &run->variables[slot];

    if (variable->scope != run->scope) {
        PsScriptHidden hidden = {slot, *variable};

        g_array_append_val(run->hidden, hidden);
        ps_script_heap_grow(run, NULL, sizeof hidden);
        *variable = (PsScriptVariable){.scope = run->scope};
    }
    return variable;
}

static PsScriptVariable *find_writable(PsScriptRun *run, const PsScriptNode *node)
{
    return node->global ? find_global(run, node->index) : make_local(run, node->index);
}

guint ps_script_scope_enter(PsScriptRun *run)
{
    run->scope++;
    return run->hidden->len;
}

void ps_script_scope_leave(PsScriptRun *run, guint mark)
{
    for (guint i = mark; i < run->hidden->len; i++) {
        const PsScriptHidden *hidden = &g_array_index(run->hidden, PsScriptHidden, i);

        run->variables[hidden->slot] = hidden->variable;
        run->memory -= sizeof *hidden;
    }
    g_array_set_size(run->hidden, mark);
    run->scope--;
}

gboolean ps_script_variable_read(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    *result = (node->global ? find_global(run, node->index) : &run->variables[node->index])->value;
    if (result->type == PS_SCRIPT_VALUE_ARRAY)
        result->list->exclusive = FALSE;
    return result->type != PS_SCRIPT_VALUE_UNSET ||
           ps_script_run_fail(run, "The variable $%s has not been set.", node->name);
}

gboolean ps_script_variable_write(PsScriptRun *run, const PsScriptNode *node, PsScriptType type,
                                  PsScriptValue value)
{
    PsScriptVariable *variable = find_writable(run, node);

    if (type.kind == PS_SCRIPT_TYPE_NONE)
        type = variable->type;
    if (type.kind != PS_SCRIPT_TYPE_NONE && !ps_script_cast(run, type, value, &value))
        return FALSE;
    variable->type = type;
    variable->value = value;
    return TRUE;
}

void ps_script_variable_set(PsScriptRun *run, guint slot, PsScriptValue value)
{
    make_local(run, slot)->value = value;
}

/* The target of an assignment, evaluated once for both reading and writing. */
typedef struct {
    const PsScriptNode *node;
    PsScriptType type;
    PsScriptValue container;
    PsScriptValue key;
} Place;

static gboolean place_find(PsScriptRun *run, const PsScriptNode *target, Place *place)
{
    gboolean typed = target->kind == PS_SCRIPT_NODE_CAST;

    *place = (Place){typed ? target->children[0] : target,
                     typed ? target->type : (PsScriptType){PS_SCRIPT_TYPE_NONE}};
    if (target->kind != PS_SCRIPT_NODE_INDEX && target->kind != PS_SCRIPT_NODE_PROPERTY)
        return TRUE;
    return ps_script_evaluate(run, target->children[0], &place->container) &&
           ps_script_evaluate(run, target->children[1], &place->key);
}

static gboolean place_read(PsScriptRun *run, const Place *place, PsScriptValue *result)
{
    if (place->node->kind == PS_SCRIPT_NODE_INDEX)
        return ps_script_get_index(run, place->container, place->key, result);
    if (place->node->kind == PS_SCRIPT_NODE_PROPERTY)
        return ps_script_get_property(run, place->container, place->key, NULL, result);
    return ps_script_evaluate(run, place->node, result);
}

static gboolean place_write(PsScriptRun *run, const Place *place, PsScriptValue value)
{
    switch (place->node->kind) {
    case PS_SCRIPT_NODE_VARIABLE:
        return ps_script_variable_write(run, place->node, place->type, value);
    case PS_SCRIPT_NODE_INDEX:
        return ps_script_set_index(run, place->container, place->key, value);
    case PS_SCRIPT_NODE_PROPERTY:
        return ps_script_set_property(run, place->container, place->key, value);
    default: /* $null discards it. */
        return TRUE;
    }
}

/* `$first, $rest = 1, 2, 3` */
static gboolean assign_each(PsScriptRun *run, const PsScriptNode *targets, PsScriptValue items)
{
    gsize count = ps_script_value_get_count(items);

    for (guint i = 0; i < targets->count; i++) {
        gboolean takes_rest = i + 1 == targets->count && count > targets->count;
        PsScriptValue value = takes_rest ? ps_script_value_new_array(run) : PS_SCRIPT_NULL;
        Place place;

        for (gsize from = i; from < (takes_rest ? count : MIN(count, i + 1)); from++) {
            PsScriptValue item;

            if (!ps_script_get_item(run, items, from, &item))
                return FALSE;
            if (takes_rest)
                ps_script_list_append(run, value.list, item);
            else
                value = item;
        }
        if (!place_find(run, targets->children[i], &place) || !place_write(run, &place, value))
            return FALSE;
    }
    return TRUE;
}

static gboolean increment(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    Place place;
    PsScriptValue before;
    PsScriptValue after;

    if (!place_find(run, node->children[0], &place) || !place_read(run, &place, &before))
        return FALSE;
    if (before.type == PS_SCRIPT_VALUE_NULL)
        before = ps_script_value_integer(0);
    if (!ps_script_value_is_number(before))
        return ps_script_run_fail(run, "++ and -- need a number, not %s.",
                                  ps_script_value_describe(before));
    if (!ps_script_arithmetic(run, node->operation, before, ps_script_value_integer(1), &after))
        return FALSE;
    if (result)
        *result = node->postfix ? before : after;
    return place_write(run, &place, after);
}

/* `$Items += $x` copies the array, which would make the usual way to build a list quadratic. While
 * nothing else can have seen the last copy, it grows in place instead. */
static PsScriptList *find_growable(PsScriptRun *run, const PsScriptNode *node)
{
    const PsScriptNode *target = node->children[0];

    if (node->operation != PS_SCRIPT_OP_ADD || target->kind != PS_SCRIPT_NODE_VARIABLE)
        return NULL;

    const PsScriptVariable *variable =
        target->global ? find_global(run, target->index) : &run->variables[target->index];
    if (variable->value.type != PS_SCRIPT_VALUE_ARRAY ||
        variable->type.item != PS_SCRIPT_TYPE_NONE ||
        (!target->global && variable->scope != run->scope))
        return NULL;
    return variable->value.list;
}

static gboolean update(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *value,
                       gboolean is_statement)
{
    PsScriptList *growable =
        is_statement && value->type != PS_SCRIPT_VALUE_OBJECT ? find_growable(run, node) : NULL;
    Place place;
    PsScriptValue before;

    if (growable && growable->exclusive && value->type != PS_SCRIPT_VALUE_NULL)
        return ps_script_list_append_all(run, growable, *value);
    if (!place_find(run, node->children[0], &place) || !place_read(run, &place, &before))
        return FALSE;

    /* Unlike ++, `$x += 1` in a function starts from the function's own $x, which is $null. */
    if (place.node->kind == PS_SCRIPT_NODE_VARIABLE && !place.node->global &&
        run->variables[place.node->index].scope != run->scope)
        before = PS_SCRIPT_NULL;
    if (!ps_script_arithmetic(run, node->operation, before, *value, value))
        return FALSE;
    if (growable)
        value->list->exclusive = TRUE;
    return place_write(run, &place, *value);
}

gboolean ps_script_assign(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result)
{
    const PsScriptNode *target = node->children[0];
    PsScriptValue value;
    Place place;
    gboolean ok;

    if (node->kind == PS_SCRIPT_NODE_INCREMENT)
        return increment(run, node, result);
    if (!ps_script_evaluate(run, node->children[1], &value))
        return FALSE;

    if (node->operation != PS_SCRIPT_OP_NONE)
        ok = update(run, node, &value, result == NULL);
    else if (target->kind == PS_SCRIPT_NODE_ARRAY)
        ok = assign_each(run, target, value);
    else
        ok = place_find(run, target, &place) && place_write(run, &place, value);

    if (!ok || !result)
        return ok;
    *result = value;

    /* A typed variable has converted it. */
    if (target->kind == PS_SCRIPT_NODE_CAST)
        target = target->children[0];
    return target->kind != PS_SCRIPT_NODE_VARIABLE || ps_script_variable_read(run, target, result);
}
