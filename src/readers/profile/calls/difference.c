/* Lays a baseline's call tree over the current one. */
#include "readers/profile/calls/difference.h"

#include "readers/collector.h"

/* The weights that one stack has on the two sides. */
typedef struct {
    double current;
    double baseline;
} Weights;

typedef struct {
    double seconds;
    double count;
} Sampling;

static void add_sample_cb(const PsTraceEvent *event, gpointer data)
{
    Sampling *sampling = data;

    if (event->seconds > 0) {
        sampling->seconds += event->seconds;
        sampling->count++;
    }
}

/* The weight that a steady load would reach in the tree, in arbitrary units. It grows with the
 * length of time and, for CPU samples, with the rate at which they were taken. */
static gboolean measure_steady_weight(const PsCallTree *tree, double *exposure, PsWork *work,
                                      GError **error)
{
    PsRange range = ps_range_intersect(tree->range, tree->trace->range);
    Sampling sampling = {0};

    if (tree->activity == PS_ACTIVITY_CPU &&
        !ps_trace_foreach(tree->trace, tree->activity, PS_RANGE_ALL, add_sample_cb, &sampling, work,
                          error))
        return FALSE;
    *exposure = (double)MAX(range.end - range.begin, 1) *
                (sampling.count > 0 ? sampling.count / sampling.seconds : 1);
    return TRUE;
}

/* Numbers the stacks of the current tree by their functions' names, and looks up the baseline's
 * among them. Nodes that share their names, such as two processes that had one id in turn, share
 * the baseline in proportion. */
static void match_nodes(PsCallDifference *self, const guint32 *as_current, double scale)
{
    const PsCallTree *current = self->current->tree;
    const PsCallTree *baseline = self->baseline->tree;
    g_autofree guint32 *stack_of = g_new(guint32, current->nodes->len);
    g_autofree guint32 *baseline_stack_of = g_new(guint32, baseline->nodes->len);
    g_autofree Weights *weights = g_new0(Weights, current->nodes->len);
    g_auto(PsIds) stacks = {0};

    for (guint32 i = 0; i < current->nodes->len; i++) {
        const PsCallNode *node = ps_call_tree_get(current, i);
        guint32 caller = i > 0 ? stack_of[node->parent] : PS_NO_ID;

        stack_of[i] = ps_ids_add(&stacks, ps_ids_pair(caller, self->current->of_node[i]));
        weights[stack_of[i]].current += node->inclusive;
    }
    for (guint32 i = 0; i < baseline->nodes->len; i++) {
        const PsCallNode *node = ps_call_tree_get(baseline, i);
        guint32 caller = i > 0 ? baseline_stack_of[node->parent] : PS_NO_ID;

        baseline_stack_of[i] =
            ps_ids_find(&stacks, ps_ids_pair(caller, as_current[self->baseline->of_node[i]]));
        if (baseline_stack_of[i] != PS_NO_ID)
            weights[baseline_stack_of[i]].baseline += node->inclusive * scale;
    }
    for (guint32 i = 0; i < current->nodes->len; i++) {
        Weights both = weights[stack_of[i]];
        double part = both.current > 0 ? ps_call_tree_get(current, i)->inclusive / both.current : 1;

        self->baseline_of_node[i] = both.baseline * part;
    }
}

static int compare_changes(gconstpointer a, gconstpointer b)
{
    const PsFunctionChange *first = a;
    const PsFunctionChange *second = b;
    double left = first->exclusive - first->baseline_exclusive;
    double right = second->exclusive - second->baseline_exclusive;

    return (left < right) - (left > right);
}

static void list_changes(PsCallDifference *self, const guint32 *as_current, double scale)
{
    for (guint32 i = 0; i < self->current->list->len; i++) {
        const PsFunction *function = ps_functions_get(self->current, i);
        PsFunctionChange change = {function, function->inclusive, function->exclusive};

        g_array_append_val(self->changes, change);
    }
    for (guint32 i = 1; i < self->baseline->list->len; i++) {
        const PsFunction *function = ps_functions_get(self->baseline, i);
        guint32 position = as_current[i] != PS_NO_ID ? as_current[i] : self->changes->len;

        if (as_current[i] == PS_NO_ID)
            g_array_append_val(self->changes, ((PsFunctionChange){function}));

        PsFunctionChange *change = &g_array_index(self->changes, PsFunctionChange, position);
        change->baseline_inclusive = function->inclusive * scale;
        change->baseline_exclusive = function->exclusive * scale;
    }
    g_array_remove_index(self->changes, 0); /* The root. */
    g_array_sort(self->changes, compare_changes);
}

PsCallDifference *ps_call_difference_new(PsFunctions *current, PsFunctions *baseline, PsWork *work,
                                         GError **error)
{
    g_return_val_if_fail(current != NULL && baseline != NULL, NULL);

    double exposure, baseline_exposure;

    if (!measure_steady_weight(current->tree, &exposure, work, error) ||
        !measure_steady_weight(baseline->tree, &baseline_exposure, work, error))
        return NULL;

    PsCallDifference *self = g_atomic_rc_box_new(PsCallDifference);
    g_autofree guint32 *as_current = g_new0(guint32, baseline->list->len);

    *self = (PsCallDifference){ps_functions_ref(current), ps_functions_ref(baseline),
                               g_new(double, current->tree->nodes->len),
                               g_array_new(FALSE, FALSE, sizeof(PsFunctionChange))};
    for (guint32 i = 1; i < baseline->list->len; i++)
        as_current[i] = ps_functions_find(current, ps_functions_get(baseline, i)->name);
    match_nodes(self, as_current, exposure / baseline_exposure);
    list_changes(self, as_current, exposure / baseline_exposure);
    return self;
}

PsCallDifference *ps_call_difference_ref(PsCallDifference *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_difference(gpointer data)
{
    PsCallDifference *self = data;

    g_array_unref(self->changes);
    g_free(self->baseline_of_node);
    ps_functions_unref(self->current);
    ps_functions_unref(self->baseline);
}

void ps_call_difference_unref(PsCallDifference *self)
{
    g_atomic_rc_box_release_full(self, clear_difference);
}

double ps_call_difference_get_growth(const PsCallDifference *self, guint32 node)
{
    g_return_val_if_fail(self != NULL && node < self->current->tree->nodes->len, 0);

    double current = ps_call_tree_get(self->current->tree, node)->inclusive;
    double baseline = self->baseline_of_node[node];
    return current != baseline ? (current - baseline) / MAX(current, baseline) : 0;
}
