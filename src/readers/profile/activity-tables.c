/* The tables of one kind of event. Each has the columns that its kind and grouping can fill. */
#include "base/range.h"
#include "readers/profile/code.h"
#include "readers/profile/groups.h"
#include "readers/profile/tables.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_COLUMNS 12

/* A row and its headings are written together, so that they cannot get out of step. */
typedef struct {
    PsColumn columns[MAX_COLUMNS];
    PsCell cells[MAX_COLUMNS];
    guint count;
} Row;

typedef struct {
    const PsTraceQuery *query;
    PsActivity activity;
    const PsActivityInfo *info;
    double capacity; /* The seconds that all processors together had. */
    gboolean is_brief;
} Tabulator;

static void put_text(Row *row, const char *key, const char *title, const char *text)
{
    row->columns[row->count] = (PsColumn){key, title, PS_COLUMN_TEXT};
    row->cells[row->count++].text = text;
}

static void put_number(Row *row, const char *key, const char *title, PsUnit unit, double number)
{
    PsColumnType type = unit == PS_UNIT_NONE ? PS_COLUMN_COUNT : PS_COLUMN_NUMBER;

    row->columns[row->count] = (PsColumn){key, title, type, unit};
    row->cells[row->count++].number = number;
}

static void put_time(Row *row, const char *key, const char *title, double seconds)
{
    put_number(row, key, title, PS_UNIT_MILLISECONDS, seconds * 1000);
}

/* `then_by` may be NULL. */
static PsTable *add_table(const Tabulator *self, const char *by, const char *then_by,
                          const char *description, const Row *row)
{
    g_autofree char *key = g_strjoin("-", "trace", self->info->key, "by", by,
                                     then_by != NULL ? "and" : NULL, then_by, NULL);
    PsTable *table = ps_table_new(g_intern_string(key), self->info->title, description,
                                  row->columns, row->count);

    table->by[0] = by;
    table->by[1] = then_by;
    g_ptr_array_add(self->query->tables, table);
    return table;
}

static void put_load(const Tabulator *self, Row *row, double seconds)
{
    put_number(row, "percent_of_processors", N_("Of all processors"), PS_UNIT_PERCENT,
               self->capacity > 0 ? 100 * seconds / self->capacity : (double)NAN);
}

static void put_measures(const Tabulator *self, Row *row, PsGrouping grouping,
                         const PsEventGroup *group)
{
    double known = group->timed > 0 ? 1 : (double)NAN;

    if (self->activity == PS_ACTIVITY_CPU) {
        put_number(row, "samples", N_("Samples"), PS_UNIT_NONE, group->count);
        put_number(row, "kernel", N_("Kernel"), PS_UNIT_NONE, group->in_kernel);
        put_number(row, "user", N_("User"), PS_UNIT_NONE, group->count - group->in_kernel);
        put_time(row, "cpu_ms", N_("CPU time"), group->seconds);
        put_load(self, row, group->seconds);
        return;
    }
    put_number(row, "count", N_("Count"), PS_UNIT_NONE, group->count);
    if (self->info->can_fail)
        put_number(row, "failed", N_("Failed"), PS_UNIT_NONE, group->failed);
    if (self->info->has_size)
        put_number(row, "bytes", N_("Size"), PS_UNIT_BYTES, group->size);
    if (!self->info->has_duration)
        return;
    put_time(row, "total_ms", N_("Total time"), group->seconds * known);
    if (self->activity == PS_ACTIVITY_DRIVER)
        put_load(self, row, group->seconds);
    put_time(row, "average_ms", N_("Average"), group->seconds * known / MAX(group->timed, 1));
    if (grouping == PS_GROUP_OPERATION) {
        put_time(row, "p50_ms", N_("Median"), group->median);
        put_time(row, "p95_ms", N_("95th percentile"), group->percentile_95);
    }
    put_time(row, "max_ms", N_("Longest"), group->longest * known);
}

static void put_names(const Tabulator *self, Row *row, PsGrouping grouping,
                      const PsTraceEvent *event, const char *process, const char *thread)
{
    const PsTrace *trace = self->query->trace;
    const char *operation = ps_trace_get_text(trace, event->operation);
    gboolean by_kind = grouping >= PS_GROUP_PROCESS_AND_KIND;

    if (grouping != PS_GROUP_OPERATION && grouping != PS_GROUP_SUBJECT)
        put_text(row, "process", N_("Process"), process);
    if (grouping == PS_GROUP_THREAD || grouping == PS_GROUP_THREAD_AND_KIND)
        put_text(row, "thread", N_("Thread"), event->thread != PS_NO_ID ? thread : NULL);
    if (grouping == PS_GROUP_PROCESS_AND_KIND)
        put_text(row, "generation", N_("Generation"), operation);
    if (grouping == PS_GROUP_THREAD_AND_KIND)
        put_text(row, "reason", N_("Reason"), operation);
    if (grouping == PS_GROUP_OPERATION || grouping == PS_GROUP_PROCESS_AND_OPERATION)
        put_text(row, "operation", N_("Operation"), operation);
    if (grouping == PS_GROUP_SUBJECT || grouping == PS_GROUP_PROCESS_AND_SUBJECT || by_kind)
        put_text(row, self->info->noun, self->info->subject,
                 event->subject != 0 ? ps_trace_get_text(trace, event->subject)
                                     : NC_("term", "(unknown)"));
}

/* Collections and waits each have one table that tells their whole story. */
static PsTable *add_main_table(const Tabulator *self, const Row *row)
{
    static const char collections[] =
        N_("The times are pauses, from the request to suspend the program’s threads until they "
           "ran again.");
    static const char waits[] = N_(
        "An idle thread is blocked too, mostly for WrQueue or UserRequest. Start from the thread "
        "that was slow, and follow who woke it.");
    gboolean is_gc = self->activity == PS_ACTIVITY_GC;
    PsTable *table = ps_table_new(is_gc ? "trace-gc" : "trace-waits", self->info->title,
                                  is_gc ? collections : waits, row->columns, row->count);

    g_ptr_array_add(self->query->tables, table);
    return table;
}

static gboolean tabulate_groups(const Tabulator *self, PsGrouping grouping, GError **error)
{
    const PsTraceQuery *query = self->query;
    const PsTrace *trace = query->trace;
    g_autoptr(GArray) groups =
        ps_trace_group(trace, self->activity, query->range, grouping, query->work, error);
    const char *noun = self->info->noun;
    const char *const by[][2] = {
        [PS_GROUP_OPERATION] = {N_("operation")},
        [PS_GROUP_PROCESS] = {N_("process")},
        [PS_GROUP_THREAD] = {N_("thread")},
        [PS_GROUP_SUBJECT] = {noun},
        [PS_GROUP_PROCESS_AND_SUBJECT] = {N_("process"), noun},
        [PS_GROUP_PROCESS_AND_OPERATION] = {N_("process"), N_("operation")},
    };
    PsTable *table = NULL;

    for (guint i = 0; groups != NULL && i < MIN(groups->len, query->max_rows); i++) {
        const PsEventGroup *group = &g_array_index(groups, PsEventGroup, i);
        const PsTraceEvent *event = &group->first;
        g_autofree char *process = ps_trace_describe_process(trace, event->process);
        const char *thread_name = ps_trace_get_thread_name(trace, event->process, event->thread);
        g_autofree char *thread = g_strchomp(g_strdup_printf("%u %s", event->thread, thread_name));
        Row row = {.count = 0};

        /* Addresses are not kept unless private details were asked for. */
        if (self->activity == PS_ACTIVITY_NETWORK && grouping == PS_GROUP_PROCESS_AND_SUBJECT &&
            event->subject == 0)
            break;
        put_names(self, &row, grouping, event, process, thread);
        put_measures(self, &row, grouping, group);
        if (table == NULL)
            table = grouping >= PS_GROUP_PROCESS_AND_KIND
                        ? add_main_table(self, &row)
                        : add_table(self, by[grouping][0], by[grouping][1], NULL, &row);
        ps_table_add_row(table, row.cells);
        table->left_out = groups->len - table->row_count;
    }
    return groups != NULL;
}

static gboolean tabulate_code(const Tabulator *self, const PsStackWeights *weights,
                              PsCodeDetail detail, GError **error)
{
    static const char by_module[] = N_(
        "Exclusive counts the code itself, and inclusive also what it called. Code in no module is "
        "mostly that of a just-in-time compiler, whose events the trace lacks.");
    static const char by_function[] =
        N_("Names come from public symbols, so a private function counts for the public one before "
           "it. Without symbols the module and the offset are shown.");
    const PsTraceQuery *query = self->query;
    g_autoptr(GArray) shares = ps_code_rank(query->trace, weights, detail, query->work, error);
    PsUnit unit = self->info->weight_unit;
    gboolean is_modules = detail == PS_DETAIL_MODULES;
    const char *by = is_modules ? N_("module") : N_("function");
    PsTable *table = NULL;

    for (guint i = 0; shares != NULL && i < MIN(shares->len, query->max_rows); i++) {
        const PsCodeShare *share = &g_array_index(shares, PsCodeShare, i);
        g_autofree char *name = ps_code_place_describe(query->trace, share->frame, detail);
        Row row = {.count = 0};

        put_text(&row, by, is_modules ? N_("Module") : N_("Function"), name);
        put_number(&row, "exclusive", N_("Exclusive"), unit, share->exclusive);
        put_number(&row, "exclusive_percent", N_("Share"), PS_UNIT_PERCENT,
                   100 * share->exclusive / weights->total);
        put_number(&row, "kernel", N_("Kernel"), unit, share->kernel);
        put_number(&row, "user", N_("User"), unit, share->exclusive - share->kernel);
        put_number(&row, "inclusive", N_("Inclusive"), unit, share->inclusive);
        put_number(&row, "inclusive_percent", N_("Share"), PS_UNIT_PERCENT,
                   100 * share->inclusive / weights->total);
        if (table == NULL)
            table = add_table(self, by, NULL, is_modules ? by_module : by_function, &row);
        ps_table_add_row(table, row.cells);
        table->left_out = shares->len - table->row_count;
    }
    return shares != NULL;
}

/* Whether a table of this grouping would say anything: a driver's events have no process, for
 * one. */
static gboolean has_grouping(const Tabulator *self, PsGrouping grouping)
{
    PsActivity activity = self->activity;

    if (activity == PS_ACTIVITY_NETWORK)
        return grouping == PS_GROUP_OPERATION || grouping == PS_GROUP_PROCESS ||
               grouping >= PS_GROUP_PROCESS_AND_SUBJECT;
    if (activity == PS_ACTIVITY_GC || activity == PS_ACTIVITY_WAIT)
        return grouping <= PS_GROUP_THREAD &&
               (grouping != PS_GROUP_THREAD || activity == PS_ACTIVITY_WAIT);
    switch (grouping) {
    case PS_GROUP_OPERATION:
        return self->info->has_duration || self->info->weight_unit == PS_UNIT_BYTES ||
               activity == PS_ACTIVITY_OTHER;
    case PS_GROUP_PROCESS:
        return activity != PS_ACTIVITY_DRIVER;
    case PS_GROUP_THREAD:
        return activity != PS_ACTIVITY_DRIVER && !self->is_brief;
    case PS_GROUP_SUBJECT:
        return self->info->subject != NULL && activity != PS_ACTIVITY_PROCESS;
    case PS_GROUP_PROCESS_AND_SUBJECT:
        return self->info->subject != NULL && activity != PS_ACTIVITY_DRIVER &&
               activity != PS_ACTIVITY_IMAGE;
    default:
        return self->info->can_fail;
    }
}

/* A short report shows only the first table of each activity. */
static PsGrouping choose_first_grouping(PsActivity activity)
{
    switch (activity) {
    case PS_ACTIVITY_WAIT:
        return PS_GROUP_THREAD_AND_KIND;
    case PS_ACTIVITY_GC:
        return PS_GROUP_PROCESS_AND_KIND;
    case PS_ACTIVITY_NETWORK:
        return PS_GROUP_PROCESS_AND_OPERATION;
    case PS_ACTIVITY_OBJECTS:
    case PS_ACTIVITY_EXCEPTION:
        return PS_GROUP_PROCESS_AND_SUBJECT;
    default:
        return PS_GROUP_OPERATION;
    }
}

gboolean ps_trace_tabulate_activity(const PsTraceQuery *query, PsActivity activity, GError **error)
{
    g_return_val_if_fail(query != NULL, FALSE);

    const PsTraceEvents *events = &query->trace->events[activity];
    PsRange span = ps_range_intersect(
        activity == PS_ACTIVITY_CPU ? events->range : query->trace->range, query->range);
    Tabulator self = {query, activity, ps_activity_get_info(activity)};

    if (events->count == 0)
        return TRUE;
    self.is_brief = query->is_brief && activity != PS_ACTIVITY_CPU;
    self.capacity = (double)(span.end - span.begin) / PS_SECOND * query->trace->processors;

    PsGrouping first = choose_first_grouping(activity);
    if (first != PS_GROUP_OPERATION && !tabulate_groups(&self, first, error))
        return FALSE;
    for (PsGrouping grouping = 0; grouping <= PS_GROUP_PROCESS_AND_OPERATION; grouping++) {
        gboolean is_done = grouping == first && first != PS_GROUP_OPERATION;

        if (!is_done && has_grouping(&self, grouping) && !tabulate_groups(&self, grouping, error))
            return FALSE;
    }
    if (!ps_trace_has_stacks(query->trace, activity))
        return TRUE;

    g_autoptr(PsStackWeights) weights =
        ps_stack_weights_new(query->trace, activity, query->range, query->work, error);
    return weights != NULL && tabulate_code(&self, weights, PS_DETAIL_MODULES, error) &&
           ((self.is_brief && !query->trace->has_symbols) ||
            tabulate_code(&self, weights, PS_DETAIL_OFFSETS, error));
}
