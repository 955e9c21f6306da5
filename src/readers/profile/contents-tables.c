/* The tables of what a trace holds: its classes of events, its processes and their images. */
#include "readers/profile/tables.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static void add_loss(PsTable *table, const char *what, guint64 count)
{
    ps_table_add_row(table, (PsCell[]){{what},
                                       {count > 0 ? N_("lost") : N_("none")},
                                       {.number = (double)count},
                                       {.number = NAN},
                                       {NULL}});
}

void ps_trace_tabulate_contents(const PsTraceQuery *query)
{
    g_return_if_fail(query != NULL);

    static const PsColumn columns[] = {
        {"class", N_("Class of events"), PS_COLUMN_PHRASE},
        {"state", N_("State"), PS_COLUMN_PHRASE},
        {"events", N_("Events"), PS_COLUMN_COUNT},
        {"with_stack", N_("With a stack"), PS_COLUMN_COUNT},
        {"xperf_flags", N_("Flags for xperf -on"), PS_COLUMN_TEXT},
    };
    const PsTrace *trace = query->trace;
    PsTable *table = ps_table_new("trace-contents", N_("What the trace recorded"),
                                  N_("Where a class was not recorded, the trace cannot tell "
                                     "whether it happened. Idle CPU samples are not counted."),
                                  columns, G_N_ELEMENTS(columns));

    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        const PsActivityInfo *info = ps_activity_get_info(activity);
        const PsTraceEvents *events = &trace->events[activity];
        double known = events->is_recorded ? 1 : (double)NAN;

        if (info->flags != NULL || events->count > 0)
            ps_table_add_row(table,
                             (PsCell[]){{info->title},
                                        {events->is_recorded ? N_("recorded") : N_("not recorded")},
                                        {.number = (double)events->count * known},
                                        {.number = (double)events->with_stack * known},
                                        {info->flags}});
    }

    add_loss(table, N_("Lost events"), trace->lost_events);
    if (trace->lost_buffers > 0)
        add_loss(table, N_("Lost buffers of events"), trace->lost_buffers);
    g_ptr_array_add(query->tables, table);
}

static gboolean exists_within(PsTime begin, PsTime end, PsRange range)
{
    return (range.end == PS_TIME_NONE || begin <= range.end) &&
           (end == PS_TIME_NONE || end >= range.begin);
}

static void keep_table(const PsTraceQuery *query, PsTable *table, guint candidates)
{
    table->left_out = candidates - table->row_count;
    if (table->row_count > 0)
        g_ptr_array_add(query->tables, table);
    else
        ps_table_free(table);
}

static int compare_processes(gconstpointer a, gconstpointer b)
{
    const PsTraceProcess *left = *(const PsTraceProcess *const *)a;
    const PsTraceProcess *right = *(const PsTraceProcess *const *)b;
    PsTime left_change = left->start != PS_TIME_NONE ? left->start : left->exit;
    PsTime right_change = right->start != PS_TIME_NONE ? right->start : right->exit;

    if (left_change == right_change)
        return (left->peak_commit < right->peak_commit) - (left->peak_commit > right->peak_commit);
    if (left_change == PS_TIME_NONE || right_change == PS_TIME_NONE)
        return left_change == PS_TIME_NONE ? 1 : -1;
    return left_change < right_change ? -1 : 1;
}

static void add_process_row(PsTable *table, const PsTrace *trace, const PsTraceProcess *process)
{
    g_autofree char *name =
        ps_trace_describe_process(trace, process - ps_trace_get_process(trace, 0));
    g_autofree char *parent = g_strdup_printf("%u", process->parent_id);
    g_autofree char *status =
        g_strdup_printf(process->exit_status > G_MAXUINT16 ? "0x%08X" : "%u", process->exit_status);
    gboolean has_exited = process->exit != PS_TIME_NONE;
    double known = process->has_memory ? 1 : (double)NAN;
    double running = has_exited ? (double)NAN : known;
    double lifetime = has_exited && process->start != PS_TIME_NONE
                          ? (double)(process->exit - process->start) / PS_MILLISECOND
                          : (double)NAN;

    ps_table_add_row(table, (PsCell[]){{name},
                                       {process->parent_id != PS_NO_ID ? parent : NULL},
                                       {.time = process->start},
                                       {.time = process->exit},
                                       {.number = lifetime},
                                       {has_exited ? status : NULL},
                                       {.number = (double)process->peak_commit * known},
                                       {.number = (double)process->peak_working_set * known},
                                       {.number = (double)process->commit * running},
                                       {.number = process->handles * running},
                                       {ps_trace_get_text(trace, process->command_line)}});
}

void ps_trace_tabulate_processes(const PsTraceQuery *query)
{
    g_return_if_fail(query != NULL);

    static const PsColumn columns[] = {
        {"process", N_("Process"), PS_COLUMN_TEXT},
        {"parent", N_("Parent"), PS_COLUMN_TEXT},
        {"start", N_("Started"), PS_COLUMN_TIME},
        {"exit", N_("Exited"), PS_COLUMN_TIME},
        {"lifetime_ms", N_("Lifetime"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"exit_status", N_("Exit code"), PS_COLUMN_TEXT},
        {"peak_commit", N_("Peak commit"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},
        {"peak_working_set", N_("Peak working set"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},
        {"commit", N_("Commit"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},
        {"handles", N_("Handles"), PS_COLUMN_COUNT},
        {"command_line", N_("Command line"), PS_COLUMN_TEXT},
    };
    const PsTrace *trace = query->trace;
    g_autoptr(GPtrArray) alive = g_ptr_array_new();
    gboolean has_command_lines = FALSE;

    for (guint i = 1; i < trace->processes->len; i++) {
        PsTraceProcess *process = ps_trace_get_process(trace, i);

        if (process->parent_id != PS_NO_ID &&
            exists_within(process->start, process->exit, query->range))
            g_ptr_array_add(alive, process);
        has_command_lines |= process->command_line != 0;
    }
    g_ptr_array_sort(alive, compare_processes);

    PsTable *table = ps_table_new(
        "trace-processes", N_("Processes"),
        N_("Those that started or exited come first, then the largest. Memory is shown where the "
           "trace has it; commit and handles are as of its end."),
        columns, G_N_ELEMENTS(columns) - !has_command_lines);
    for (guint i = 0; i < MIN(alive->len, query->max_rows); i++)
        add_process_row(table, trace, alive->pdata[i]);
    keep_table(query, table, alive->len);
}

void ps_trace_tabulate_images(const PsTraceQuery *query)
{
    g_return_if_fail(query != NULL);

    static const PsColumn columns[] = {
        {"process", N_("Process"), PS_COLUMN_TEXT},
        {"image", N_("Image"), PS_COLUMN_TEXT},
        {"load", N_("Loaded"), PS_COLUMN_TIME},
        {"load_ms", N_("After process start"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"unload", N_("Unloaded"), PS_COLUMN_TIME},
        {"bytes", N_("Size"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},
    };
    const PsTrace *trace = query->trace;
    PsTable *table =
        ps_table_new("trace-images", N_("Images"),
                     N_("In the order of loading, and then those that were there before."), columns,
                     G_N_ELEMENTS(columns));
    guint candidates = 0;

    for (gsize i = 0; i < (gsize)2 * trace->images->len; i++) {
        const PsTraceImage *image =
            &g_array_index(trace->images, PsTraceImage, i % trace->images->len);
        gboolean is_new =
            image->load != PS_TIME_NONE && ps_range_contains(query->range, image->load);

        if (is_new != (i < trace->images->len) ||
            !exists_within(image->load, image->unload, query->range) ||
            candidates++ >= query->max_rows)
            continue;

        g_autofree char *process = ps_trace_describe_process(trace, image->process);
        PsTime start = ps_trace_get_process(trace, image->process)->start;
        double after = start != PS_TIME_NONE && image->load != PS_TIME_NONE
                           ? (double)(image->load - start) / PS_MILLISECOND
                           : (double)NAN;

        ps_table_add_row(table, (PsCell[]){{process},
                                           {ps_trace_get_text(trace, image->path)},
                                           {.time = image->load},
                                           {.number = after},
                                           {.time = image->unload},
                                           {.number = (double)image->size}});
    }
    keep_table(query, table, candidates);
}
