/* The tables that show events to a reader. */
#include "readers/events/summaries/summaries.h"

#include <glib/gi18n-lib.h>

/* About a page. The list of events has the rest. */
#define MAX_ROWS 50

/* Both tables begin with these. */
#define SHARED_COLUMNS 7

typedef struct {
    const PsEventSource *source;
    gsize count;
    PsRange range;
    const char *detail;  /* The last. */
    const char *example; /* The first private text. */
} Tally;

static int compare_counts(gconstpointer a, gconstpointer b)
{
    const Tally *left = *(Tally *const *)a;
    const Tally *right = *(Tally *const *)b;

    return (left->count < right->count) - (left->count > right->count);
}

static int compare_meanings(gconstpointer a, gconstpointer b)
{
    int order = (int)(*(Tally *const *)b)->source->meaning.level -
                (int)(*(Tally *const *)a)->source->meaning.level;

    return order != 0 ? order : compare_counts(a, b);
}

static int compare_levels(gconstpointer a, gconstpointer b)
{
    int order = (int)(*(Tally *const *)a)->source->level - (int)(*(Tally *const *)b)->source->level;

    return order != 0 ? order : compare_counts(a, b);
}

static void add_rows(PsTable *table, const GPtrArray *tallies, gboolean is_notable)
{
    static const char *const levels[] = {NULL, N_("Critical"), N_("Error"), N_("Warning"),
                                         N_("Information")};

    for (guint i = 0; i < MIN(tallies->len, MAX_ROWS); i++) {
        const Tally *tally = tallies->pdata[i];
        const PsEventSource *source = tally->source;
        g_autofree char *id = g_strdup_printf("%u", source->id);

        ps_table_add_row(table, (PsCell[]){{source->computer},
                                           {source->provider},
                                           {id},
                                           {levels[source->level]},
                                           {.number = (double)tally->count},
                                           {.time = tally->range.begin},
                                           {.time = tally->range.end},
                                           {is_notable ? source->meaning.text : tally->example},
                                           {tally->detail}});
    }
    table->left_out = tallies->len - table->row_count;
}

static void add_tables(const PsTableQuery *query, GPtrArray *notable, GPtrArray *faults)
{
    PsColumn columns[] = {
        {"computer", N_("Computer")},
        {"provider", N_("Source")},
        {"id", N_("Event")},
        {"level", N_("Level"), PS_COLUMN_PHRASE},
        {"count", N_("Count"), PS_COLUMN_COUNT},
        {"first", N_("First"), PS_COLUMN_TIME},
        {"last", N_("Last"), PS_COLUMN_TIME},
        {"meaning", N_("Meaning")},
        {"detail", N_("Last named")},
    };
    PsTable *table =
        ps_table_new("notable-events", N_("Events that bear on performance"),
                     N_("These are also marked on the charts."), columns, G_N_ELEMENTS(columns));

    g_ptr_array_sort(notable, compare_meanings);
    add_rows(table, notable, TRUE);
    ps_table_query_add(query, table);

    columns[SHARED_COLUMNS] = (PsColumn){"message", N_("Example message")};
    table = ps_table_new("errors-and-warnings", N_("Errors and warnings by source"),
                         N_("Everything that Windows logged as critical, error or warning. Many "
                            "such events have nothing to do with performance."),
                         columns, SHARED_COLUMNS + query->include_private);
    g_ptr_array_sort(faults, compare_levels);
    add_rows(table, faults, FALSE);
    ps_table_query_add(query, table);
}

/* Returns one tally for each source. The two arrays borrow them. */
static Tally *count_events(const PsMachineEvents *events, PsRange range, GPtrArray *notable,
                           GPtrArray *faults)
{
    Tally *tallies = g_new0(Tally, events->sources->len);

    for (guint i = ps_machine_events_find(events, range.begin);
         i < events->records->len && ps_machine_events_get(events, i)->time <= range.end; i++) {
        const PsEventRecord *record = ps_machine_events_get(events, i);
        const PsEventSource *source = record->source;
        Tally *tally = &tallies[source->index];

        if (tally->count++ == 0) {
            tally->source = source;
            tally->range.begin = record->time;
            tally->example = record->texts;
            if (source->meaning.text != NULL)
                g_ptr_array_add(notable, tally);
            if (source->level < PS_LEVEL_INFORMATION)
                g_ptr_array_add(faults, tally);
        }
        tally->range.end = record->time;
        tally->detail = record->detail;
    }
    return tallies;
}

gboolean ps_events_tabulate(const GPtrArray *sets, const PsTableQuery *query, GError **error)
{
    g_return_val_if_fail(sets != NULL && query != NULL, FALSE);

    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) notable = g_ptr_array_new();
    g_autoptr(GPtrArray) faults = g_ptr_array_new();

    for (guint i = 0; i < sets->len; i++) {
        const PsRecordSet *set = sets->pdata[i];

        if (!ps_work_continue(query->work, error))
            return FALSE;
        g_ptr_array_add(tallies, count_events(set->records, query->range, notable, faults));
    }
    add_tables(query, notable, faults);
    return TRUE;
}
