/* The state of a run, private to the interpreter.
 *
 * A function that takes a run and returns false is unwinding: either `error` is set, or `jump` says
 * which statement it is looking for. */
#pragma once

#include "base/work.h"
#include "script/hooks.h"
#include "script/syntax/tree.h"

/* Scripts build names and messages, so only one that doubles a string in a loop comes near this. */
#define PS_SCRIPT_MAX_STRING_SIZE (1024 * 1024)

/* The steps that one look at the host's data releases: five times what a sample adds to the
 * reserve, so that code which reads only some of the samples can use all of it. */
#define PS_SCRIPT_STEPS_PER_TOUCH 1000

/* Rough costs beyond the one step of a node: a call or an allocation, and making an object or
 * formatting an item. They keep a budget's worth of any one kind of work about equally long. */
#define PS_SCRIPT_STEPS_TO_CALL 4
#define PS_SCRIPT_STEPS_TO_CONSTRUCT 20

/* What a statement without output gives. It is $null, except that a pipeline sees no item in it. */
#define PS_SCRIPT_NOTHING ((PsScriptValue){.type = PS_SCRIPT_VALUE_NULL, .integer = 1})

typedef enum {
    PS_SCRIPT_HEAP_STRING,
    PS_SCRIPT_HEAP_LIST,
    PS_SCRIPT_HEAP_TABLE,
} PsScriptHeapKind;

/* The start of everything on the heap. A string's bytes follow it. */
typedef struct {
    PsScriptHeapKind kind;
    gboolean marked;
    gsize size;
} PsScriptHeapCell;

struct PsScriptList {
    PsScriptHeapCell cell;
    PsScriptValue *items;
    gsize count;
    gsize capacity;
    PsScriptTypeKind item_type;
    gboolean exclusive; /* One variable holds it and nothing has read it, so += may grow it. */
};

struct PsScriptHashtable {
    PsScriptHeapCell cell;
    GPtrArray *entries;
    GHashTable *index;
};

typedef struct {
    PsScriptValue value;
    PsScriptType type; /* Converts every value that is assigned. */
    guint scope;       /* How many calls deep it was made. */
} PsScriptVariable;

/* A variable that a function's own variable hides until the function returns. */
typedef struct {
    guint slot;
    PsScriptVariable variable;
} PsScriptHidden;

typedef struct PsScriptCmdlet PsScriptCmdlet;

/* What the name of a command stands for; the first that is set wins. */
typedef struct {
    const PsScriptNode *function;
    const PsScriptCommand *command;
    const PsScriptCmdlet *cmdlet;
} PsScriptCallee;

/* Where a node last found its member, so that a loop looks a name up once. */
typedef struct {
    gconstpointer table;
    int index;
} PsScriptMemberCache;

struct PsScriptRun {
    PsScript *script;
    gpointer host;
    PsWork *work;

    /* The innermost variable of each name. Functions see their callers' variables. */
    PsScriptVariable *variables;
    guint variable_count;
    GArray *hidden;
    guint scope;
    guint depth; /* The heights of the script and its running blocks, added up. */

    PsScriptCallee *callees;
    PsScriptMemberCache *members;
    GHashTable *regexes;

    /* A stack: whatever captures output takes what lies above the point where it began. */
    PsScriptList *output;
    guint captures;

    gint64 until_check; /* Steps until the next check of the budgets and the work. */
    gint64 steps;       /* Steps after that. */
    gint64 reserve;     /* Steps that touching the host's data releases. */
    gint64 spent;       /* Steps so far, as of the last check. */
    gint64 progress_at;
    guint open_loops; /* Of the kinds that need not end. */
    GHashTable *places;
    gsize memory;
    gsize memory_limit;
    GPtrArray *cells; /* Oldest first. */
    GArray *owned;

    PsScriptJump jump;
    GError *error;
    int line;
    gboolean line_is_final;
};

/* errors.c. These return false. */
gboolean ps_script_run_fail(PsScriptRun *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean ps_script_run_fail_limit(PsScriptRun *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Gives an error the line of `node`, unless a node inside it gave its own. Returns false. */
gboolean ps_script_run_locate_error(PsScriptRun *self, const PsScriptNode *node);

/* Ends an error of the script's own, but not a limit or cancellation. `message` may be NULL. */
gboolean ps_script_run_catch(PsScriptRun *self, PsScriptValue *message);

/* budget.c */
void ps_script_run_set_budgets(PsScriptRun *self);

/* Fails where a budget is used up or the work is cancelled. */
gboolean ps_script_run_check_budgets(PsScriptRun *self);

static inline gboolean ps_script_run_step(PsScriptRun *self, gsize steps)
{
    self->until_check -= (gint64)steps;
    return self->until_check >= 0 || ps_script_run_check_budgets(self);
}

/* A loop that never looks at the data is stopped as early on a large log as on a small one. */
static inline void ps_script_run_touch_data(PsScriptRun *self)
{
    gint64 released = MIN(self->reserve, PS_SCRIPT_STEPS_PER_TOUCH);

    self->reserve -= released;
    self->steps += released;
}

/* Fail before an allocation that would pass a limit. */
gboolean ps_script_run_check_items(PsScriptRun *self, guint64 count);
gboolean ps_script_run_check_string(PsScriptRun *self, guint64 size);

/* progress.c */
void ps_script_run_enter_loop(PsScriptRun *self);
void ps_script_run_leave_loop(PsScriptRun *self);
gboolean ps_script_run_has_stalled(const PsScriptRun *self);

/* heap.c */
gpointer ps_script_heap_allocate(PsScriptRun *run, PsScriptHeapKind kind, gsize size);
void ps_script_heap_grow(PsScriptRun *run, PsScriptHeapCell *cell, gsize size);
void ps_script_heap_free_all(PsScriptRun *run);
PsScriptValue ps_script_heap_new_string(PsScriptRun *run, const char *text, gsize size);

/* Garbage is collected between the turns of a loop, and only among what was made since the loop
 * began. The values that callers hold in C variables are older, so they need not be registered. */
typedef struct {
    guint first_cell;
    gsize collect_at;
} PsScriptLoop;

PsScriptLoop ps_script_loop_begin(const PsScriptRun *run);
gboolean ps_script_loop_turn(PsScriptRun *run, PsScriptLoop *loop);

/* collection.c */
void ps_script_list_reserve(PsScriptRun *run, PsScriptList *self, gsize count);
gboolean ps_script_list_append_all(PsScriptRun *run, PsScriptList *self, PsScriptValue items);
void ps_script_hashtable_remove(PsScriptHashtable *self, PsScriptValue key);
void ps_script_hashtable_clear(PsScriptHashtable *self);

/* Adds a key that must be new. */
gboolean ps_script_hashtable_add(PsScriptRun *run, PsScriptHashtable *self, PsScriptValue key,
                                 PsScriptValue item);
gboolean ps_script_hashtable_add_all(PsScriptRun *run, PsScriptHashtable *self,
                                     const PsScriptHashtable *other);

/* Pays for hashing `key`, and fails when it is $null. */
gboolean ps_script_hashtable_check_key(PsScriptRun *run, PsScriptValue key);

/* ps_script_value_get_item() for the price of a step. */
gboolean ps_script_get_item(PsScriptRun *run, PsScriptValue items, gsize index,
                            PsScriptValue *item);

static inline gboolean ps_script_value_is_list(PsScriptValue value)
{
    return value.type == PS_SCRIPT_VALUE_ARRAY || value.type == PS_SCRIPT_VALUE_LIST;
}

/* output.c */
gboolean ps_script_emit(PsScriptRun *run, PsScriptValue value);
gboolean ps_script_emit_item(PsScriptRun *run, PsScriptValue item);
gsize ps_script_capture_begin(PsScriptRun *run);

/* Ends a capture. `ok` is whether the captured code finished; the result is set only then. */
gboolean ps_script_capture_end(PsScriptRun *run, gsize start, gboolean ok, PsScriptValue *result);
gboolean ps_script_capture_end_as_array(PsScriptRun *run, gsize start, gboolean ok,
                                        PsScriptValue *result);

/* assign.c */
gboolean ps_script_variable_read(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result);

/* A `type` other than PS_SCRIPT_TYPE_NONE stays with the variable. */
gboolean ps_script_variable_write(PsScriptRun *run, const PsScriptNode *node, PsScriptType type,
                                  PsScriptValue value);
void ps_script_variable_set(PsScriptRun *run, guint slot, PsScriptValue value);
guint ps_script_scope_enter(PsScriptRun *run);
void ps_script_scope_leave(PsScriptRun *run, guint mark);

/* An ASSIGN or INCREMENT node. `result` is NULL when it is a statement. */
gboolean ps_script_assign(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result);

/* evaluate.c */
gboolean ps_script_evaluate(PsScriptRun *run, const PsScriptNode *node, PsScriptValue *result);

/* execute.c */
gboolean ps_script_execute(PsScriptRun *run, const PsScriptNode *node);

/* Whether the run is unwinding for `jump`, which then ends. */
gboolean ps_script_run_end_jump(PsScriptRun *run, PsScriptJump jump);

/* call.c. `input` is unset for a command that does not follow a pipe. */
gboolean ps_script_call_command(PsScriptRun *run, const PsScriptNode *node, PsScriptValue input);
gboolean ps_script_call_pipeline(PsScriptRun *run, const PsScriptNode *node);

/* Runs a block in the caller's scope, with `item` as $_. */
gboolean ps_script_call_block(PsScriptRun *run, const PsScriptNode *block, PsScriptValue item);

/* Gives the output of a block for `item`, or its property when `selector` is a name. */
gboolean ps_script_call_selector(PsScriptRun *run, PsScriptValue selector, PsScriptValue item,
                                 PsScriptValue *result);
