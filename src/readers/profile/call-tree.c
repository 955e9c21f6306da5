/* Builds call trees, and writes them as folded stacks. */
#include "readers/profile/call-tree.h"

#include <glib/gi18n-lib.h>

typedef struct {
    PsCallTree *tree;
    PsIds children; /* Each key pairs a parent with a process or a place. */
    GArray *frames; /* Scratch, the innermost first. */
} Builder;

static PsCallNode *get_node(const PsCallTree *self, guint32 node)
{
    return &g_array_index(self->nodes, PsCallNode, node);
}

static guint32 descend(Builder *self, guint32 parent, guint32 key, PsCallKind kind, guint32 source)
{
    GArray *nodes = self->tree->nodes;
    guint64 pair = ps_ids_pair(parent, key);

    /* As in the trace's own stacks, the next node is the likeliest and the cheapest to try. */
    guint32 child = parent + 1;
    if (child >= self->children.count || self->children.keys[child] != pair)
        child = ps_ids_add(&self->children, pair);

    if (child == nodes->len) {
        guint16 depth = parent != PS_NO_ID ? get_node(self->tree, parent)->depth + 1 : 0;
        PsCallNode node = {parent, PS_NO_ID, PS_NO_ID, source, depth, kind};

        g_array_append_val(nodes, node);
    }
    return child;
}

/* A stack is stored from its leaf, so it is reversed first. Neighbouring frames that are known only
 * by the same module become one node. */
static void add_stack(Builder *self, guint32 process, guint32 stack, double weight)
{
    const PsTrace *trace = self->tree->trace;
    PsCodeDetail detail = self->tree->detail;
    guint32 key =
        self->tree->merges_processes ? ps_trace_get_process(trace, process)->name : process;
    guint32 node = descend(self, 0, key, PS_CALL_PROCESS, process);
    PsCodePlace previous = PS_NO_ID;

    g_array_set_size(self->frames, 0);
    for (; stack != PS_NO_ID; stack = ps_trace_get_caller(trace, stack)) {
        guint32 frame = ps_trace_get_leaf(trace, stack);

        g_array_append_val(self->frames, frame);
    }
    for (guint i = self->frames->len; i-- > 0;) {
        guint32 id = g_array_index(self->frames, guint32, i);
        const PsTraceFrame *frame = &g_array_index(trace->frames, PsTraceFrame, id);
        PsCodePlace place = ps_code_place_of(trace, id, detail);
        PsCallKind kind = frame->module == 0 ? PS_CALL_UNKNOWN
                          : frame->in_kernel ? PS_CALL_KERNEL
                                             : PS_CALL_USER;

        if (place != previous || place != ps_code_place_of(trace, id, PS_DETAIL_MODULES))
            node = descend(self, node, place, kind, id);
        previous = place;
    }
    get_node(self->tree, node)->exclusive += weight;
}

static int compare_weights(gconstpointer a, gconstpointer b, gpointer tree)
{
    double left = get_node(tree, *(const guint32 *)a)->inclusive;
    double right = get_node(tree, *(const guint32 *)b)->inclusive;

    return (left < right) - (left > right);
}

/* A node always comes after its parent, so one pass from the end completes the sums. */
static void link_nodes(PsCallTree *self)
{
    guint count = self->nodes->len;
    g_autofree guint32 *order = g_new(guint32, count);

    for (guint32 i = count; i-- > 0;) {
        PsCallNode *node = get_node(self, i);

        order[i] = i;
        node->inclusive += node->exclusive;
        if (i > 0)
            get_node(self, node->parent)->inclusive += node->inclusive;
    }
    g_qsort_with_data(order + 1, (int)count - 1, sizeof *order, compare_weights, self);
    for (guint i = count; i-- > 1;) {
        PsCallNode *node = get_node(self, order[i]);
        PsCallNode *parent = get_node(self, node->parent);

        node->next_sibling = parent->first_child;
        parent->first_child = order[i];
    }
}

char *ps_call_tree_name_process(const PsTrace *trace, guint32 process, gboolean is_merged)
{
    g_return_val_if_fail(trace != NULL && process < trace->processes->len, NULL);

    const char *name = ps_trace_get_text(trace, ps_trace_get_process(trace, process)->name);
    return is_merged && *name != '\0' ? g_strdup(name) : ps_trace_describe_process(trace, process);
}

/* A flag for each of the trace's processes. */
static gboolean *choose_processes(const PsCallTree *self, const char *only)
{
    gboolean *is_kept = g_new(gboolean, self->trace->processes->len);

    for (guint32 i = 0; i < self->trace->processes->len; i++) {
        g_autofree char *name =
            only != NULL ? ps_call_tree_name_process(self->trace, i, self->merges_processes) : NULL;

        is_kept[i] = g_strcmp0(name, only) == 0;
    }
    return is_kept;
}

PsCallTree *ps_call_tree_new(PsTrace *trace, PsActivity activity, PsRange range,
                             PsCodeDetail detail, PsWork *work, GError **error)
{
    g_return_val_if_fail(trace != NULL, NULL);

    return ps_call_tree_new_for_processes(trace, activity, range, detail, (PsProcessChoice){0},
                                          work, error);
}

PsCallTree *ps_call_tree_new_for_processes(PsTrace *trace, PsActivity activity, PsRange range,
                                           PsCodeDetail detail, PsProcessChoice processes,
                                           PsWork *work, GError **error)
{
    g_return_val_if_fail(trace != NULL && activity < PS_ACTIVITIES, NULL);

    g_autoptr(PsStackWeights) weights = ps_stack_weights_new(trace, activity, range, work, error);

    if (weights == NULL)
        return NULL;

    g_autoptr(PsCallTree) self = g_atomic_rc_box_new(PsCallTree);
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint32));
    Builder builder = {self, .frames = frames};
    gboolean goes_on = TRUE;

    *self = (PsCallTree){
        ps_trace_ref(trace), activity, detail, g_array_new(FALSE, FALSE, sizeof(PsCallNode)), range,
        processes.merges};

    g_autofree gboolean *is_kept = choose_processes(self, processes.only);
    descend(&builder, PS_NO_ID, 0, PS_CALL_ROOT, 0);
    for (guint32 pair = 0; goes_on && pair < weights->pairs.count; pair++) {
        guint64 key = weights->pairs.keys[pair];

        if (is_kept[key >> 32])
            add_stack(&builder, key >> 32, (guint32)key,
                      g_array_index(weights->weights, double, pair));
        goes_on = pair % PS_TRACE_POLL_INTERVAL != 0 || ps_work_continue(work, error);
    }
    ps_ids_clear(&builder.children);
    if (!goes_on)
        return NULL;
    link_nodes(self);
    return g_steal_pointer(&self);
}

PsCallTree *ps_call_tree_ref(PsCallTree *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_tree(gpointer data)
{
    PsCallTree *self = data;

    ps_trace_unref(self->trace);
    g_array_unref(self->nodes);
}

void ps_call_tree_unref(PsCallTree *self)
{
    g_atomic_rc_box_release_full(self, clear_tree);
}

char *ps_call_tree_describe(const PsCallTree *self, guint32 node)
{
    g_return_val_if_fail(self != NULL, NULL);

    const PsCallNode *found = get_node(self, node);

    if (found->kind == PS_CALL_ROOT)
        return g_strdup(C_("root of a call tree", "All"));
    if (found->kind == PS_CALL_PROCESS)
        return ps_call_tree_name_process(self->trace, found->source, self->merges_processes);
    return ps_code_place_describe(self->trace, found->source, self->detail);
}

char *ps_call_tree_format_weight(const PsCallTree *self, double weight)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsUnit unit = ps_activity_get_info(self->activity)->weight_unit;

    return unit != PS_UNIT_NONE ? ps_format_value(weight, unit) : ps_format_number(weight, 0);
}

/* The format has no escapes, so what would end a name or a line is replaced. */
static void append_folded_name(GString *line, const char *name)
{
    if (line->len > 0)
        g_string_append_c(line, ';');
    for (const char *at = name; *at != '\0'; at++)
        g_string_append_c(line, *at == ';' ? ':' : g_ascii_iscntrl(*at) ? ' ' : *at);
}

void ps_call_tree_write_folded(const PsCallTree *self, PsOutput *output)
{
    g_return_if_fail(self != NULL);

    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GArray) lengths = g_array_new(FALSE, TRUE, sizeof(gsize));
    guint32 at = get_node(self, 0)->first_child;

    while (at != PS_NO_ID) {
        const PsCallNode *node = get_node(self, at);
        g_autofree char *name = ps_call_tree_describe(self, at);

        g_array_set_size(lengths, node->depth + 1);
        g_string_truncate(line, g_array_index(lengths, gsize, node->depth - 1));
        append_folded_name(line, name);
        g_array_index(lengths, gsize, node->depth) = line->len;
        if (node->exclusive > 0)
            ps_output_printf(output, "%s %.0f\n", line->str, node->exclusive);

        at = node->first_child;
        for (; at == PS_NO_ID && node->depth > 0; node = get_node(self, node->parent))
            at = node->next_sibling;
    }
}
