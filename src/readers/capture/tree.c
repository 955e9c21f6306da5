/* Finds each process's parent, although Windows gives an id to one process after another. */
#include "readers/capture/capture-private.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_ids(gconstpointer a, gconstpointer b)
{
    const PsCaptureProcess *left = *(PsCaptureProcess *const *)a;
    const PsCaptureProcess *right = *(PsCaptureProcess *const *)b;

    return left->pid != right->pid ? COMPARE(left->pid, right->pid)
                                   : COMPARE(left->start, right->start);
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    const PsCaptureProcess *left = *(PsCaptureProcess *const *)a;
    const PsCaptureProcess *right = *(PsCaptureProcess *const *)b;

    return COMPARE(left->start, right->start);
}

/* The last holder of the parent's id that started before the child, unless it had ended by then. */
static PsCaptureProcess *find_parent(const GPtrArray *by_id, const PsCaptureProcess *child)
{
    const PsCaptureProcess *wanted =
        &(PsCaptureProcess){.pid = child->parent_pid, .start = child->start};
    guint low = 0;
    guint high = by_id->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (compare_ids(&by_id->pdata[middle], &wanted) <= 0)
            low = middle + 1;
        else
            high = middle;
    }

    PsCaptureProcess *parent = low > 0 ? by_id->pdata[low - 1] : NULL;
    if (parent == NULL || child->parent_pid <= 0 || parent->pid != child->parent_pid)
        return NULL;
    return parent->end == PS_TIME_NONE || parent->end >= child->start ? parent : NULL;
}

/* Without start times, reused ids can make a process its own ancestor. */
static void break_cycles(const GPtrArray *processes)
{
    g_autoptr(GHashTable) reached_from = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < processes->len; i++) {
        PsCaptureProcess *at = processes->pdata[i];

        for (; at != NULL && !g_hash_table_contains(reached_from, at); at = at->parent)
            g_hash_table_insert(reached_from, at, processes->pdata[i]);
        if (at != NULL && g_hash_table_lookup(reached_from, at) == processes->pdata[i])
            at->parent = NULL;
    }
}

void ps_capture_build_tree(PsCapture *self)
{
    g_return_if_fail(self != NULL);

    GPtrArray *processes = self->processes;
    g_autoptr(GPtrArray) pending = g_ptr_array_new();

    g_ptr_array_sort(processes, compare_ids);
    for (guint i = 0; i < processes->len; i++) {
        PsCaptureProcess *process = processes->pdata[i];

        process->parent = find_parent(processes, process);
    }
    break_cycles(processes);

    g_ptr_array_sort(processes, compare_starts);
    for (guint i = 0; i < processes->len; i++) {
        PsCaptureProcess *process = processes->pdata[i];
        PsCaptureProcess *from_end = processes->pdata[processes->len - 1 - i];

        if (process->parent != NULL)
            g_ptr_array_add(process->parent->children, process);
        if (from_end->parent == NULL)
            g_ptr_array_add(pending, from_end);
    }
    for (guint placed = 0; pending->len > 0; placed++) {
        PsCaptureProcess *process = g_ptr_array_steal_index(pending, pending->len - 1);

        process->depth = process->parent != NULL ? process->parent->depth + 1 : 0;
        processes->pdata[placed] = process;
        for (guint i = process->children->len; i > 0; i--)
            g_ptr_array_add(pending, process->children->pdata[i - 1]);
    }
}
