/* The methods, static members and commands that the language itself offers. */
#pragma once

#include "script/runtime/runtime.h"

/* With the target. */
#define PS_SCRIPT_MAX_METHOD_ARGUMENTS 8

typedef struct {
    PsScriptValue target;
    const PsScriptValue *arguments; /* Unset past the count. */
    guint count;
    int variant; /* The method's, for a function that serves several. */
} PsScriptInvocation;

/* Tables of methods end with a NULL name. */
typedef struct {
    const char *name;
    guint least_arguments;
    guint most_arguments;
    gboolean (*func)(PsScriptRun *run, const PsScriptInvocation *call, PsScriptValue *result);
    int variant;
} PsScriptMethod;

extern const PsScriptMethod ps_script_string_methods[];

/* `result` is PS_SCRIPT_NOTHING for a method that returns none. */
gboolean ps_script_method_call(PsScriptRun *run, const PsScriptNode *node, PsScriptInvocation *call,
                               PsScriptValue *result);

/* Finds the member that a STATIC node names. A constant turns the node into a CONSTANT. */
gboolean ps_script_static_resolve(PsScriptNode *node, gboolean called, GError **error);
gboolean ps_script_static_call(PsScriptRun *run, const PsScriptNode *node, PsScriptInvocation *call,
                               PsScriptValue *result);

struct PsScriptCmdlet {
    PsScriptSignature signature;
    const char *aliases[2];
    guint positional; /* How many of the parameters may be given by position. */
    guint32 switches;

    /* Writes its output to the run. `input` is a sequence or a single item. NULL does nothing. */
    gboolean (*func)(PsScriptRun *run, PsScriptValue input, const PsScriptValue *arguments);
};

const PsScriptCmdlet *ps_script_cmdlet_find(const char *name);

gboolean ps_script_where(PsScriptRun *run, PsScriptValue input, PsScriptValue selector);
gboolean ps_script_for_each(PsScriptRun *run, PsScriptValue input, PsScriptValue selector);

/* The items of a pipeline's input: $null is one, and PS_SCRIPT_NOTHING none. */
gsize ps_script_input_get_count(PsScriptValue input);

/* sort.c. Sorts by `keys`, of which each item has `width`; equal items keep their order. */
gboolean ps_script_sort(PsScriptRun *run, PsScriptList *items, const PsScriptList *keys,
                        gsize width, gboolean descending, gboolean unique);
