/* Turns a summary into tables. */
#include "readers/capture/vocabulary.h"
#include "readers/procmon/summary/summary.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>
#include <math.h>

/* A ranking shows its top, but the process tree is of little use unless it is whole. */
#define MOST_ROWS 200
#define MOST_PROCESSES 2000

/* Deeper processes are indented no further, so that their names stay in the column. */
#define DEEPEST_INDENT 20

#define COLUMNS(array) (array), G_N_ELEMENTS(array)

typedef struct {
    const char *key;
    const char *title;
    const char *description;
    const PsColumn *columns;
    guint column_count;
} Plan;

typedef struct {
    const PsCaptureSummary *summary;
    const PsTableQuery *query;
} Publisher;

typedef void (*TotalsRow)(PsTable *table, const PsCaptureTotals *totals,
                          const PsCaptureSummary *summary);
typedef void (*EventRow)(PsTable *table, const PsKeptEvent *event);

static PsCell count(guint64 number)
{
    return (PsCell){.number = (double)number};
}

static PsCell amount(double number)
{
    return (PsCell){.number = number > 0 ? number : (double)NAN};
}

static PsCell seconds(double ticks)
{
    return amount(ticks / PS_TICKS_PER_SECOND);
}

static PsTable *begin_table(const Plan *plan)
{
    return ps_table_new(plan->key, plan->title, plan->description, plan->columns,
                        plan->column_count);
}

static void add_tally(const Publisher *self, PsTallyKind kind, const Plan *plan, TotalsRow add_row)
{
    const PsCaptureTally *tally = &self->summary->tallies[kind];
    g_autoptr(GPtrArray) ranked = ps_capture_tally_rank(tally);
    PsTable *table = begin_table(plan);

    for (guint i = 0; i < ranked->len; i++) {
        const PsCaptureTotals *totals = ranked->pdata[i];

        if (totals->is_marked)
            continue;
        if (table->row_count < MOST_ROWS)
            add_row(table, totals, self->summary);
        else
            table->left_out++;
    }

    g_autofree char *title = ps_table_format_title(table, FALSE);
    if (tally->shortfall > 0)
        ps_notes_add(self->query->notes, NULL, 0,
                     "\"%s\" had too many different rows to hold, so rare ones were forgotten on "
                     "the way. A count may be too low by up to %" PRIu64 ".",
                     title, tally->shortfall);
    ps_table_query_add(self->query, table);
}

static void add_events(const Publisher *self, PsKeptKind kind, const Plan *plan, EventRow add_row)
{
    const PsKeptEvents *kept = &self->summary->kept[kind];
    PsTable *table = begin_table(plan);

    for (guint i = 0; i < kept->events->len; i++)
        add_row(table, kept->events->pdata[i]);
    table->left_out = kept->total - kept->events->len;
    ps_table_query_add(self->query, table);
}

#define LOAD_COLUMNS                                                                               \
    {"events", N_("Events"), PS_COLUMN_COUNT},                                                     \
        {"seconds", N_("Time taken"), PS_COLUMN_NUMBER, PS_UNIT_SECONDS},                          \
        {"bytes_read", N_("Read"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},                               \
        {"bytes_written", N_("Written"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},                         \
    {                                                                                              \
        "failures", N_("Failures"), PS_COLUMN_COUNT                                                \
    }

static const PsColumn process_columns[] = {
    {"process", N_("Process")},
    LOAD_COLUMNS,
    {"registry", N_("Registry"), PS_COLUMN_COUNT},
    {"file", N_("File"), PS_COLUMN_COUNT},
    {"network", N_("Network"), PS_COLUMN_COUNT},
    {"share_percent", N_("Share of events"), PS_COLUMN_NUMBER, PS_UNIT_PERCENT},
};
static const PsColumn path_columns[] = {{"path", N_("Path")}, LOAD_COLUMNS};
static const PsColumn class_columns[] = {{"class", N_("Class")}, LOAD_COLUMNS};

/* A table takes as many of these cells as it has columns. */
static void add_load_row(PsTable *table, const PsCaptureTotals *totals,
                         const PsCaptureSummary *summary)
{
    ps_table_add_row(table, (PsCell[]){{totals->key},
                                       count(totals->events),
                                       seconds(totals->ticks),
                                       amount(totals->bytes_read),
                                       amount(totals->bytes_written),
                                       count(totals->failures),
                                       count(totals->by_class[PS_CLASS_REGISTRY]),
                                       count(totals->by_class[PS_CLASS_FILE]),
                                       count(totals->by_class[PS_CLASS_NETWORK]),
                                       {.number = 100 * (double)totals->events /
                                                  (double)MAX(summary->own_events, 1)}});
}

static const PsColumn operation_columns[] = {
    {"operation", N_("Operation")},
    {"events", N_("Events"), PS_COLUMN_COUNT},
    {"seconds", N_("Time taken"), PS_COLUMN_NUMBER, PS_UNIT_SECONDS},
    {"wait_seconds", N_("Time waiting"), PS_COLUMN_NUMBER, PS_UNIT_SECONDS},
    {"unfinished", N_("Unfinished"), PS_COLUMN_COUNT},
    {"failures", N_("Failures"), PS_COLUMN_COUNT},
};

static void add_operation_row(PsTable *table, const PsCaptureTotals *totals,
                              const PsCaptureSummary *summary)
{
    ps_table_add_row(table, (PsCell[]){{totals->key},
                                       count(totals->events),
                                       seconds(totals->ticks),
                                       seconds(totals->wait_ticks),
                                       count(totals->unfinished),
                                       count(totals->failures)});
}

static const PsColumn result_columns[] = {
    {"result", N_("Result")},
    {"events", N_("Events"), PS_COLUMN_COUNT},
    {"kind", N_("Kind"), PS_COLUMN_PHRASE},
};

static void add_result_row(PsTable *table, const PsCaptureTotals *totals,
                           const PsCaptureSummary *summary)
{
    static const char *const kinds[] = {N_("success"), N_("routine"), N_("failure"),
                                        N_("unfinished")};

    ps_table_add_row(table, (PsCell[]){{totals->key},
                                       count(totals->events),
                                       {kinds[ps_capture_judge_result(totals->key)]}});
}

static const PsColumn failure_columns[] = {
    {"result", N_("Result")},   {"events", N_("Events"), PS_COLUMN_COUNT},
    {"process", N_("Process")}, {"operation", N_("Operation")},
    {"path", N_("Path")},       {"first", N_("First"), PS_COLUMN_TIME},
};

static void add_failure_row(PsTable *table, const PsCaptureTotals *totals,
                            const PsCaptureSummary *summary)
{
    g_auto(GStrv) parts = g_strsplit(totals->key, PS_KEY_SEPARATOR, 4);

    ps_table_add_row(table, (PsCell[]){{parts[0]},
                                       count(totals->events),
                                       {parts[2]},
                                       {parts[1]},
                                       {parts[3]},
                                       {.time = totals->first}});
}

static const PsColumn library_columns[] = {
    {"library", N_("Library")},
    {"process", N_("Process")},
    {"attempts", N_("Attempts"), PS_COLUMN_COUNT},
    {"first", N_("First"), PS_COLUMN_TIME},
};

static void add_library_row(PsTable *table, const PsCaptureTotals *totals,
                            const PsCaptureSummary *summary)
{
    g_auto(GStrv) parts = g_strsplit(totals->key, PS_KEY_SEPARATOR, 2);

    ps_table_add_row(
        table, (PsCell[]){{parts[1]}, {parts[0]}, count(totals->events), {.time = totals->first}});
}

#define EVENT_COLUMNS                                                                              \
    {"process", N_("Process")}, {"operation", N_("Operation")},                                    \
    {                                                                                              \
        "path", N_("Path")                                                                         \
    }

static const PsColumn timed_columns[] = {
    {"seconds", N_("Duration"), PS_COLUMN_NUMBER, PS_UNIT_SECONDS},
    EVENT_COLUMNS,
    {"result", N_("Result")},
    {"time", N_("Time"), PS_COLUMN_TIME},
    {"third_party", N_("Third parties on the stack")},
};

/* A virus scanner or another filter driver shows here. */
static char *list_third_parties(const GArray *stack)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < stack->len; i++) {
        const PsCaptureFrame *frame = &g_array_index(stack, PsCaptureFrame, i);

        if (!ps_capture_frame_is_third_party(frame))
            continue;

        const char *name = ps_capture_get_base_name(frame->module->path);
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, (gpointer)name);
    }
    g_ptr_array_add(names, NULL);
    return g_strjoinv(", ", (char **)names->pdata);
}

static void add_timed_row(PsTable *table, const PsKeptEvent *event)
{
    g_autofree char *process = ps_capture_process_to_string(event->process);
    g_autofree char *third_parties = list_third_parties(event->stack);

    ps_table_add_row(table, (PsCell[]){seconds((double)event->duration),
                                       {process},
                                       {event->operation},
                                       {event->path},
                                       {event->result},
                                       {.time = event->time},
                                       {third_parties}});
}

static const PsColumn unfinished_columns[] = {{"time", N_("Begun"), PS_COLUMN_TIME}, EVENT_COLUMNS};

static void add_unfinished_row(PsTable *table, const PsKeptEvent *event)
{
    g_autofree char *process = ps_capture_process_to_string(event->process);

    ps_table_add_row(
        table, (PsCell[]){{.time = event->time}, {process}, {event->operation}, {event->path}});
}

static const PsColumn image_columns[] = {
    {"time", N_("Time"), PS_COLUMN_TIME},
    {"process", N_("Process")},
    {"path", N_("Image")},
    {"base", N_("Base")},
    {"bytes", N_("Size"), PS_COLUMN_NUMBER, PS_UNIT_BYTES},
};

static void add_image_row(PsTable *table, const PsKeptEvent *event)
{
    g_autofree char *process = ps_capture_process_to_string(event->process);
    g_autofree char *base =
        event->value > 0 ? g_strdup_printf("0x%" G_GINT64_MODIFIER "x", event->value) : NULL;

    ps_table_add_row(
        table,
        (PsCell[]){
            {.time = event->time}, {process}, {event->path}, {base}, amount((double)event->bytes)});
}

static void add_stack(const Publisher *self)
{
    static const PsColumn columns[] = {
        {"mode", N_("Mode")}, {"location", N_("Location")}, {"company", N_("Company")}};
    static const Plan plan = {"procmon-stack", N_("Slowest stack"),
                              N_("The stack of the slowest operation, innermost call first."),
                              COLUMNS(columns)};
    const GPtrArray *slowest = self->summary->kept[PS_KEPT_SLOWEST].events;
    const GArray *stack = slowest->len > 0 ? ((const PsKeptEvent *)slowest->pdata[0])->stack : NULL;
    PsTable *table = begin_table(&plan);

    for (guint i = 0; stack != NULL && i < stack->len; i++) {
        const PsCaptureFrame *frame = &g_array_index(stack, PsCaptureFrame, i);
        g_autofree char *location = ps_capture_frame_to_string(frame);

        ps_table_add_row(table,
                         (PsCell[]){{frame->is_kernel ? "kernel" : "user"},
                                    {location},
                                    {frame->module != NULL ? frame->module->company : NULL}});
    }
    ps_table_query_add(self->query, table);
}

static void add_tree_row(PsTable *table, const PsCaptureProcess *process)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_autofree char *label = ps_capture_process_to_string(process);
    g_autofree char *parent =
        process->parent != NULL ? ps_capture_process_to_string(process->parent) : NULL;
    g_autofree char *status =
        process->has_exit_status ? ps_capture_format_exit_status(process->exit_status) : NULL;

    for (guint i = 0; i < MIN(process->depth, DEEPEST_INDENT); i++)
        g_string_append(name, "·\u00A0");
    g_string_append(name, label);
    ps_table_add_row(table, (PsCell[]){{name->str},
                                       {parent},
                                       count(process->event_count - process->profiling_count),
                                       {.time = process->start},
                                       {.time = process->end},
                                       {status},
                                       {process->user},
                                       {process->command_line}});
}

static void add_tree(const Publisher *self, const GPtrArray *captures)
{
    /* The last two are private: a command line may hold a password. */
    static const PsColumn columns[] = {
        {"process", N_("Process")},
        {"parent", N_("Parent")},
        {"events", N_("Events"), PS_COLUMN_COUNT},
        {"start", N_("Started"), PS_COLUMN_TIME},
        {"end", N_("Ended"), PS_COLUMN_TIME},
        {"exit_status", N_("Exit status")},
        {"user", N_("User")},
        {"command_line", N_("Command line")},
    };
    Plan plan = {"procmon-process-tree", N_("Process tree"),
                 N_("Each process of the whole capture, under the one that started it."),
                 COLUMNS(columns)};

    plan.column_count -= self->query->include_private ? 0 : 2;

    PsTable *table = begin_table(&plan);
    for (guint i = 0; i < captures->len; i++) {
        const GPtrArray *processes = ((const PsCapture *)captures->pdata[i])->processes;
        guint shown = MIN(processes->len, MOST_PROCESSES - table->row_count);

        for (guint k = 0; k < shown; k++)
            add_tree_row(table, processes->pdata[k]);
        table->left_out += processes->len - shown;
    }
    ps_table_query_add(self->query, table);
}

static const Plan tally_plans[PS_TALLIES] = {
    [PS_BY_CLASS] =
        {"procmon-classes", N_("Captured events"),
         N_("What Process Monitor recorded. A class that is absent was idle, switched off "
            "or filtered out."),
         COLUMNS(class_columns)},
    [PS_BY_PROCESS] = {"procmon-processes", N_("Busiest processes"),
                       N_("By their events in the capture, without profiling records. The time "
                          "leaves out waits, and the bytes "
                          "are those of files and the network."),
                       COLUMNS(process_columns)},
    [PS_BY_PATH] = {"procmon-paths", N_("Busiest paths"),
                    N_("Files, registry keys and connections, by their events in the capture."),
                    COLUMNS(path_columns)},
    [PS_BY_OPERATION] = {"procmon-operations", N_("Operations"), NULL, COLUMNS(operation_columns)},
    [PS_BY_RESULT] =
        {"procmon-results", N_("Results of operations"),
         N_("Most results other than success are routine: programs find out what exists "
            "by trying."),
         COLUMNS(result_columns)},
    [PS_BY_FAILURE] = {"procmon-failures", N_("Failures that matter"),
                       N_("Refusals, conflicts and errors. Routine probing, such as a name that is "
                          "not found, is left out."),
                       COLUMNS(failure_columns)},
    [PS_BY_LIBRARY] =
        {"procmon-missing-libraries", N_("Libraries never found"),
         N_("A process looked for these and found them in no folder. Some are optional."),
         COLUMNS(library_columns)},
};

static const Plan event_plans[PS_KEPT_KINDS] = {
    [PS_KEPT_SLOWEST] = {"procmon-slowest", N_("Slowest operations"),
                         N_("Waits and unfinished operations have tables of their own."),
                         COLUMNS(timed_columns)},
    [PS_KEPT_WAITS] =
        {"procmon-waits", N_("Longest waits"),
         N_("These last until a folder changes, a lock is broken or a pipe answers, so "
            "their length is seldom a fault."),
         timed_columns, G_N_ELEMENTS(timed_columns) - 1},
    [PS_KEPT_UNFINISHED] =
        {"procmon-unfinished", N_("Unfinished operations"),
         N_("These were still under way when the capture ended. Any that is not a "
            "wait may be a hang."),
         COLUMNS(unfinished_columns)},
    [PS_KEPT_IMAGES] = {"procmon-images", N_("Image loads"),
                        N_("Programs, libraries and drivers, in the order of their loading."),
                        COLUMNS(image_columns)},
};

void ps_capture_summary_tabulate(const PsCaptureSummary *self, const GPtrArray *captures,
                                 const PsTableQuery *query)
{
    g_return_if_fail(self != NULL && captures != NULL);

    const Publisher *publisher = &(Publisher){self, query};
    Plan slowest = event_plans[PS_KEPT_SLOWEST];
    gboolean has_stacks = FALSE;

    if (self->tallies[PS_BY_CLASS].bytes == 0)
        return;
    for (guint i = 0; i < captures->len; i++)
        has_stacks |= ((const PsCapture *)captures->pdata[i])->has_stacks;
    slowest.column_count -= !has_stacks;

    add_tally(publisher, PS_BY_CLASS, &tally_plans[PS_BY_CLASS], add_load_row);
    add_tally(publisher, PS_BY_PROCESS, &tally_plans[PS_BY_PROCESS], add_load_row);
    add_tally(publisher, PS_BY_PATH, &tally_plans[PS_BY_PATH], add_load_row);
    add_events(publisher, PS_KEPT_SLOWEST, &slowest, add_timed_row);
    add_stack(publisher);
    add_events(publisher, PS_KEPT_WAITS, &event_plans[PS_KEPT_WAITS], add_timed_row);
    add_events(publisher, PS_KEPT_UNFINISHED, &event_plans[PS_KEPT_UNFINISHED], add_unfinished_row);
    add_tally(publisher, PS_BY_FAILURE, &tally_plans[PS_BY_FAILURE], add_failure_row);
    add_tally(publisher, PS_BY_LIBRARY, &tally_plans[PS_BY_LIBRARY], add_library_row);
    add_tally(publisher, PS_BY_OPERATION, &tally_plans[PS_BY_OPERATION], add_operation_row);
    add_tally(publisher, PS_BY_RESULT, &tally_plans[PS_BY_RESULT], add_result_row);
    add_events(publisher, PS_KEPT_IMAGES, &event_plans[PS_KEPT_IMAGES], add_image_row);
    add_tree(publisher, captures);
}
