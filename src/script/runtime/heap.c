/* The memory of a run: counts it, and collects garbage by marking and sweeping. */
#include "script/runtime/runtime.h"

#include <string.h>

/* A collection waits until the heap has grown by a quarter, and by at least this much. That keeps
 * its cost in proportion to what was allocated. */
#define LEAST_GARBAGE ((gsize)1024 * 1024)

/* What the allocator and the list of cells spend on each cell. */
#define CELL_OVERHEAD 32

void ps_script_heap_grow(PsScriptRun *run, PsScriptHeapCell *cell, gsize size)
{
    if (cell)
        cell->size += size;
    run->memory += size;

    /* Allocating cannot fail; the next step reports the excess. */
    if (run->memory > run->memory_limit)
        run->until_check = MIN(run->until_check, -1);
}

gpointer ps_script_heap_allocate(PsScriptRun *run, PsScriptHeapKind kind, gsize size)
{
    PsScriptHeapCell *cell = g_malloc0(size);

    cell->kind = kind;
    g_ptr_array_add(run->cells, cell);
    run->until_check -= PS_SCRIPT_STEPS_TO_CALL;
    ps_script_heap_grow(run, cell, size + CELL_OVERHEAD);
    return cell;
}

PsScriptValue ps_script_heap_new_string(PsScriptRun *run, const char *text, gsize size)
{
    PsScriptHeapCell *cell =
        ps_script_heap_allocate(run, PS_SCRIPT_HEAP_STRING, sizeof *cell + size + 1);

    memcpy(cell + 1, text, size);
    return (PsScriptValue){
        .type = PS_SCRIPT_VALUE_STRING, .managed = TRUE, .text = (const char *)(cell + 1)};
}

PsScriptValue ps_script_value_new_string(PsScriptRun *run, const char *text)
{
    g_return_val_if_fail(run != NULL && text != NULL, (PsScriptValue){0});

    return ps_script_heap_new_string(run, text, strlen(text));
}

static void free_cell(PsScriptRun *run, PsScriptHeapCell *cell)
{
    if (cell->kind == PS_SCRIPT_HEAP_LIST) {
        g_free(((PsScriptList *)cell)->items);
    } else if (cell->kind == PS_SCRIPT_HEAP_TABLE) {
        g_hash_table_unref(((PsScriptHashtable *)cell)->index);
        g_ptr_array_unref(((PsScriptHashtable *)cell)->entries);
    }
    run->memory -= cell->size;
    g_free(cell);
}

void ps_script_heap_free_all(PsScriptRun *run)
{
    for (guint i = 0; i < run->cells->len; i++)
        free_cell(run, run->cells->pdata[i]);
    g_ptr_array_unref(run->cells);
}

/* Values nest without limit, so marking keeps a stack of its own. */
static void mark_cell(GPtrArray *pending, PsScriptHeapCell *cell)
{
    if (!cell->marked && cell->kind != PS_SCRIPT_HEAP_STRING)
        g_ptr_array_add(pending, cell);
    cell->marked = TRUE;
}

static void mark_value(GPtrArray *pending, PsScriptValue value)
{
    if (!value.managed)
        return;
    if (value.type == PS_SCRIPT_VALUE_STRING)
        mark_cell(pending, (PsScriptHeapCell *)(gconstpointer)value.text - 1);
    else
        mark_cell(pending, ps_script_value_is_list(value) ? &value.list->cell : &value.table->cell);
}

static void mark_contents(GPtrArray *pending, const PsScriptHeapCell *cell)
{
    if (cell->kind == PS_SCRIPT_HEAP_LIST) {
        const PsScriptList *list = (const PsScriptList *)cell;

        for (gsize i = 0; i < list->count; i++)
            mark_value(pending, list->items[i]);
        return;
    }

    const PsScriptHashtable *table = (const PsScriptHashtable *)cell;
    for (gsize i = 0; i < ps_script_hashtable_get_count(table); i++) {
        mark_value(pending, ps_script_hashtable_get_key(table, i));
        mark_value(pending, ps_script_hashtable_get_item(table, i));
    }
}

/* Marks from the variables and from the cells before `first_cell`, which the statements under way
 * may still hold, and frees the rest. A list of pending cells stands in for recursion, so deep
 * nesting cannot overflow the stack. The sweep is charged to the run's steps. */
static void collect_garbage(PsScriptRun *run, guint first_cell)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    guint kept = 0;

    for (guint i = 0; i < first_cell; i++)
        mark_cell(pending, run->cells->pdata[i]);
    for (guint i = 0; i < run->variable_count; i++)
        mark_value(pending, run->variables[i].value);
    for (guint i = 0; i < run->hidden->len; i++)
        mark_value(pending, g_array_index(run->hidden, PsScriptHidden, i).variable.value);
    while (pending->len > 0)
        mark_contents(pending, g_ptr_array_steal_index(pending, pending->len - 1));

    run->until_check -= run->cells->len;
    for (guint i = 0; i < run->cells->len; i++) {
        PsScriptHeapCell *cell = run->cells->pdata[i];

        if (cell->marked) {
            cell->marked = FALSE;
            run->cells->pdata[kept++] = cell;
        } else {
            free_cell(run, cell);
        }
    }
    g_ptr_array_set_size(run->cells, (int)kept);
}

static gsize get_next_collection(const PsScriptRun *run)
{
    return run->memory + MAX(LEAST_GARBAGE, run->memory / 4);
}

PsScriptLoop ps_script_loop_begin(const PsScriptRun *run)
{
    return (PsScriptLoop){run->cells->len, get_next_collection(run)};
}

gboolean ps_script_loop_turn(PsScriptRun *run, PsScriptLoop *loop)
{
    if (run->memory > loop->collect_at) {
        collect_garbage(run, loop->first_cell);
        loop->collect_at = get_next_collection(run);
    }
    return ps_script_run_step(run, 1);
}
