/* Reads the files of an inventory in the order in which they depend on each other: the machines'
 * facts, the counter logs, which give the clock, and then the other evidence. */
#include "base/error.h"
#include "job/sources/sources-private.h"
#include "readers/dispatch/counter-logs.h"
#include "readers/dispatch/read.h"
#include "readers/facts/facts.h"
#include "readers/offset.h"

/* The context has this many times the range's length on each side, and at least a day, so that it
 * holds the same hours of another day. */
#define CONTEXT_LENGTHS 4

typedef struct {
    PsJobSources *sources;
    const PsJob *job;
    PsInventory *inventory;
    PsCounterFilter filter;
    gpointer filter_data;
    PsJobSourcesFlags flags;
    PsWork *work;
    gboolean has_utc_evidence;
    GHashTable *facts;     /* By PsInventoryItem. */
    GHashTable *unaligned; /* The items in UTC that cannot be lined up with the counter logs. */
} Reading;

gboolean ps_job_admits_counter(const PsJob *job, const PsCounterPath *path,
                               const PsCounterPath *english)
{
    for (char **pattern = job->counters; pattern != NULL && *pattern != NULL; pattern++) {
        if (ps_counter_path_matches(path, *pattern) || ps_counter_path_matches(english, *pattern))
            return TRUE;
    }
    return ps_job_list_count(job->counters) == 0;
}

static PsCounterChoice choose_counter(const PsCounterPath *path, const PsCounterPath *english,
                                      gpointer data)
{
    const Reading *self = data;

    if (!ps_job_admits_counter(self->job, path, english))
        return PS_COUNTER_DROP;

    PsCounterChoice choice =
        self->filter != NULL ? self->filter(path, english, self->filter_data) : PS_COUNTER_LOAD;
    return choice == PS_COUNTER_LIST && self->has_utc_evidence && ps_offset_needs(english)
               ? PS_COUNTER_LOAD
               : choice;
}

static gboolean read_facts(Reading *self, GError **error)
{
    for (guint i = 0; i < self->inventory->items->len; i++) {
        PsInventoryItem *item = self->inventory->items->pdata[i];
        g_autoptr(GError) failure = NULL;

        self->has_utc_evidence |= item->peek.is_utc;
        if (item->reader == NULL || item->reader->read_facts == NULL)
            continue;

        GHashTable *facts = item->reader->read_facts(item->input, &failure);
        if (facts == NULL) {
            ps_notes_add_failure(self->sources->notes, NULL, 0, failure, "%s", failure->message);
            continue;
        }

        g_autoptr(PsClock) clock = ps_facts_make_clock(facts);
        g_hash_table_insert(self->facts, item, facts);
        if (clock != NULL)
            ps_machine_finder_set_clock(self->inventory->machines,
                                        ps_inventory_find_machine(self->inventory, item, NULL),
                                        clock);
    }
    return ps_work_continue(self->work, error);
}

static void give_facts(Reading *self)
{
    GHashTableIter iter;
    gpointer item, facts;

    for (g_hash_table_iter_init(&iter, self->facts);
         g_hash_table_iter_next(&iter, &item, &facts);) {
        const char *machine = ps_inventory_find_machine(self->inventory, item, NULL);

        if (self->sources->log != NULL)
            ps_log_set_facts(self->sources->log, machine, facts);
        if (self->sources->context != NULL)
            ps_log_set_facts(self->sources->context, machine, facts);
    }
}

static PsEvidenceOptions get_evidence_options(const Reading *self)
{
    const PsJob *job = self->job;

    return (PsEvidenceOptions){
        .wall_range = job->wall_range,
        .has_utc_offset = job->has_utc_offset,
        .utc_offset_minutes = job->utc_offset_minutes,
        .encoding = job->encoding,
        .date_order = job->date_order,
    };
}

static PsEvidence *read_items(const GPtrArray *items, const PsEvidenceOptions *options,
                              PsNotes *notes, PsWork *work, GError **error)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autofree const PsReader **readers = g_new(const PsReader *, items->len);

    for (guint i = 0; i < items->len; i++) {
        const PsInventoryItem *item = items->pdata[i];

        g_ptr_array_add(inputs, item->input);
        readers[i] = item->reader;
    }
    return ps_evidence_read(inputs, readers, options, notes, work, error);
}

/* The items in UTC that meet the counter log in some time zone. */
static GPtrArray *list_utc_items(Reading *self, PsRange reach)
{
    GPtrArray *items = g_ptr_array_new();

    for (guint i = 0; i < self->inventory->items->len; i++) {
        PsInventoryItem *item = self->inventory->items->pdata[i];
        PsRange shared = ps_range_intersect(item->peek.range, reach);

        if (item->peek.is_utc && shared.begin <= shared.end &&
            ps_inventory_may_hold(self->inventory, item, self->job->computer))
            g_ptr_array_add(items, item);
    }
    return items;
}

/* This is the one case in which events and requests are read twice: what is kept of them depends on
 * the offset that they help to find. */
static const char *try_offsets(Reading *self, const GPtrArray *items, PsTime end, int *minutes)
{
    g_autoptr(GPtrArray) telling = g_ptr_array_new();
    PsEvidenceOptions options = get_evidence_options(self);
    gboolean uses_events = ps_offset_can_use(self->sources->log, PS_EVIDENCE_EVENTS);
    gboolean uses_web = ps_offset_can_use(self->sources->log, PS_EVIDENCE_WEB);

    for (guint i = 0; i < items->len; i++) {
        PsEvidenceKind kind = ((const PsInventoryItem *)items->pdata[i])->reader->kind;

        if ((kind == PS_EVIDENCE_EVENTS && uses_events) || (kind == PS_EVIDENCE_WEB && uses_web))
            g_ptr_array_add(telling, items->pdata[i]);
    }
    options.wall_range = (PsRange){PS_TIME_NONE, end};

    g_autoptr(PsEvidence) evidence = read_items(telling, &options, NULL, self->work, NULL);
    return evidence != NULL ? ps_offset_find(self->sources->log, evidence, minutes) : NULL;
}

static void skip_unaligned(Reading *self, const GPtrArray *items)
{
    g_autoptr(GError) failure = ps_error_new(
        PS_ERROR_UNKNOWN_OFFSET,
        "Its times are in UTC, and the counter log does not state its time zone, so the two could "
        "be hours apart. Give the server's offset, as in --utc-offset +01:00.");

    for (guint i = 0; i < items->len; i++) {
        const PsInventoryItem *item = items->pdata[i];

        g_hash_table_add(self->unaligned, items->pdata[i]);
        ps_notes_skip_file(self->sources->notes, ps_input_get_name(item->input), failure, NULL);
    }
}

/* For counter logs that state no zone. Returns true where it found the offset, and set it. */
static gboolean settle_offset(Reading *self, PsCounterLogs *logs)
{
    PsRange range = ps_log_get_range(self->sources->log);
    PsRange reach = {range.begin - PS_MAX_UTC_OFFSET, range.end + PS_MAX_UTC_OFFSET};
    g_autoptr(GPtrArray) items = list_utc_items(self, reach);
    int minutes = 0;
    const char *proof = items->len > 0 ? try_offsets(self, items, reach.end, &minutes) : NULL;

    if (proof == NULL) {
        skip_unaligned(self, items);
        return FALSE;
    }

    g_autofree char *zone = ps_utc_offset_format(minutes, PS_OFFSET_NAMED);
    ps_notes_add(self->sources->notes, NULL, 0,
                 "The counter log does not state its time zone. It was found to be %s, from %s, "
                 "which the other logs show too.",
                 zone, proof);
    ps_counter_logs_set_offset(logs, minutes);
    return TRUE;
}

static PsTime choose_margin(const Reading *self)
{
    PsRange range = self->job->wall_range;

    if (!(self->flags & PS_JOB_SOURCES_CONTEXT) ||
        (range.begin == PS_TIME_NONE && range.end == PS_TIME_NONE))
        return 0;
    if (range.begin == PS_TIME_NONE || range.end == PS_TIME_NONE)
        return CONTEXT_LENGTHS * PS_DAY;
    return MAX(CONTEXT_LENGTHS * (range.end - range.begin), PS_DAY);
}

static gboolean merge_counters(Reading *self, PsCounterLogs *logs, GError **error)
{
    PsJobSources *sources = self->sources;

    sources->log = ps_counter_logs_merge(logs, FALSE, error);
    if (sources->log != NULL && !ps_clock_is_known(ps_log_get_clock(sources->log)) &&
        settle_offset(self, logs)) {
        ps_log_unref(sources->log);
        sources->log = ps_counter_logs_merge(logs, FALSE, error);
    }
    if (sources->log == NULL)
        return FALSE;
    ps_notes_append(sources->notes, ps_log_get_notes(sources->log));
    if (choose_margin(self) == 0)
        return TRUE;

    g_autoptr(PsLog) context = ps_counter_logs_merge(logs, TRUE, error);
    if (context != NULL && ps_log_get_row_count(context) > ps_log_get_row_count(sources->log))
        sources->context = ps_log_ref(context);
    return context != NULL;
}

/* Whether a reader failed only because its files were all skipped, or held nothing. The other kind
 * of log may still make a job. */
static gboolean leaves_others(const Reading *self, const GError *failure)
{
    return failure->domain == PS_ERROR ? failure->code != PS_ERROR_USAGE
                                       : ps_notes_propagate_skipped(self->sources->notes, NULL) &&
                                             ps_notes_skip_file(NULL, "", failure, NULL);
}

static gboolean read_counters(Reading *self, GError **error)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autoptr(GPtrArray) companions = g_ptr_array_new();
    PsReadOptions options = ps_job_get_read_options(self->job);
    g_autoptr(GError) failure = NULL;

    for (guint i = 0; i < self->inventory->items->len; i++) {
        const PsInventoryItem *item = self->inventory->items->pdata[i];
        const PsReader *reader = item->reader;

        if (reader == NULL || reader->read_evidence != NULL || reader->read_facts != NULL)
            continue;
        if (reader->read_counters == NULL)
            g_ptr_array_add(companions, item->input);
        else if (ps_inventory_may_hold(self->inventory, item, self->job->computer))
            g_ptr_array_add(inputs, item->input);
    }
    if (inputs->len == 0)
        return TRUE;
    options.filter = choose_counter;
    options.filter_data = self;
    options.machines = self->inventory->machines;
    options.computer = self->job->computer;
    options.companions = companions;
    options.margin = choose_margin(self);

    g_autoptr(PsCounterLogs) logs =
        ps_counter_logs_read(inputs, &options, self->sources->notes, self->work, &failure);
    if (logs != NULL ? merge_counters(self, logs, &failure) : leaves_others(self, failure))
        return TRUE;
    if (g_error_matches(failure, PS_ERROR, PS_ERROR_NOT_FOUND))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

static GPtrArray *choose_evidence(Reading *self)
{
    GPtrArray *items = g_ptr_array_new();

    for (guint i = 0; i < self->inventory->items->len; i++) {
        PsInventoryItem *item = self->inventory->items->pdata[i];

        if (item->reader == NULL || item->reader->read_evidence == NULL ||
            g_hash_table_contains(self->unaligned, item))
            continue;
        if (ps_inventory_may_hold(self->inventory, item, self->job->computer))
            g_ptr_array_add(items, item);
        else if (*ps_inventory_find_machine(self->inventory, item, NULL) == '\0')
            ps_notes_add(self->sources->notes, ps_input_get_name(item->input), 0,
                         "This file names no machine, and was left out. Assign it to one.");
    }
    return items;
}

static gboolean read_evidence(Reading *self, GError **error)
{
    const PsJob *job = self->job;
    PsJobSources *sources = self->sources;
    g_autoptr(GPtrArray) items = choose_evidence(self);
    g_autofree char *host = job->computer != NULL ? ps_computer_name_get_host(job->computer) : NULL;
    PsEvidenceOptions options = get_evidence_options(self);
    g_autoptr(GError) failure = NULL;

    /* The readers compare the names in the files, which an assignment overrules. */
    options.computer = host;
    for (guint i = 0; i < items->len; i++) {
        const PsInventoryItem *item = items->pdata[i];

        if (ps_machine_finder_get_assigned(self->inventory->machines, item->input) != NULL &&
            item->peek.computers != NULL)
            options.computer = NULL;
    }
    options.counters = sources->log;
    options.machines = self->inventory->machines;
    options.per_computer = (self->flags & PS_JOB_SOURCES_BATCH) != 0;
    options.list_records = (self->flags & PS_JOB_SOURCES_RECORDS) != 0;
    options.include_private = job->include_private;
    options.symbol_path = job->symbols;
    options.load_symbols = job->load_symbols;
    if (items->len == 0)
        return TRUE;

    sources->evidence = read_items(items, &options, sources->notes, self->work, &failure);
    if (sources->evidence == NULL) {
        if (!leaves_others(self, failure) || !ps_notes_propagate_skipped(sources->notes, error))
            g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (sources->log == NULL)
        sources->log = ps_log_new(sources->evidence->clock);
    ps_notes_append(sources->notes, sources->evidence->notes);
    return TRUE;
}

gboolean ps_job_sources_read_logs(PsJobSources *self, const PsJob *job, PsInventory *inventory,
                                  PsCounterFilter filter, gpointer filter_data,
                                  PsJobSourcesFlags flags, PsWork *work, GError **error)
{
    g_autoptr(GHashTable) facts =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    g_autoptr(GHashTable) unaligned = g_hash_table_new(NULL, NULL);
    Reading reading = {self,  job,  inventory, filter, filter_data,
                       flags, work, FALSE,     facts,  unaligned};

    if (!read_facts(&reading, error) || !read_counters(&reading, error))
        return FALSE;
    ps_inventory_separate_nameless(inventory);
    if (!read_evidence(&reading, error))
        return FALSE;
    give_facts(&reading);
    return TRUE;
}
