/* The segments of one collector form a chain, which has one axis. Collectors that ran side by side
 * form chains of their own, so that each series keeps its own sample period. A counter that several
 * chains hold gets an axis with the rows of them all. */
#include "log/merging/merge.h"

#include "log/log-private.h"
#include "log/merging/interleave.h"

#define NONE G_MAXUINT

/* Merging a column may compare all its values, so cancellation is checked often. */
#define COLUMNS_BETWEEN_POLLS 64

/* A segment may begin this much before the one that it continues has ended. */
#define ALLOWED_OVERLAP (2 * PS_SECOND)

/* A set of chains: those of its parent and one more. */
typedef struct Group Group;

struct Group {
    Group *parent;
    guint chain;
    GHashTable *children; /* By the chain that they add. */
    PsAxis *axis;
    GHashTable *placements; /* By excerpt. */
};

typedef struct {
    Group *group;
    PsSeries *series;
    guint last_excerpt; /* From 1. */
    guint repeats;      /* In that excerpt. */
    guint most_repeats;
} Entry;

typedef struct {
    PsLog *log;
    const PsLogReading *reading;
    GArray *excerpts;
    GPtrArray *chains; /* Of arrays of PsExcerpt, with the one that ends last at the end. */
    GPtrArray *groups;
    Entry *entries; /* For each counter. */
    guint entry_count;
    GHashTable *numbered; /* The counters that were made for repeated columns. */
} Merge;

static void free_group(gpointer data)
{
    Group *group = data;

    g_hash_table_unref(group->children);
    g_clear_pointer(&group->axis, ps_axis_unref);
    g_clear_pointer(&group->placements, g_hash_table_unref);
    g_free(group);
}

static void clear_merge(Merge *self)
{
    for (guint i = 0; i < self->entry_count; i++)
        g_clear_pointer(&self->entries[i].series, ps_series_unref);
    g_free(self->entries);
    g_hash_table_unref(self->numbered);
    g_ptr_array_unref(self->groups);
    g_ptr_array_unref(self->chains);
    g_array_unref(self->excerpts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merge, clear_merge)

static Group *new_group(Merge *self, Group *parent, guint chain)
{
    Group *group = g_new0(Group, 1);

    *group = (Group){parent, chain, g_hash_table_new(NULL, NULL)};
    g_ptr_array_add(self->groups, group);
    return group;
}

static Group *join_chain(Merge *self, Group *group, guint chain)
{
    for (const Group *at = group; at != NULL; at = at->parent) {
        if (at->chain == chain)
            return group;
    }
    if (group == NULL)
        group = self->groups->pdata[0];

    Group *child = g_hash_table_lookup(group->children, GUINT_TO_POINTER(chain));
    if (child == NULL) {
        child = new_group(self, group, chain);
        g_hash_table_insert(group->children, GUINT_TO_POINTER(chain), child);
    }
    return child;
}

static PsTime time_of(const PsSegment *segment, gsize row)
{
    PsTime time;

    ps_sequence_read(segment->times, row, 1, &time);
    return time + segment->shift;
}

static void add_excerpt(Merge *self, PsSegment *segment, PsRange range)
{
    PsExcerpt excerpt = {segment, 0, ps_sequence_get_length(segment->times)};

    if (range.begin != PS_TIME_NONE)
        excerpt.first = ps_sequence_find(segment->times, range.begin - segment->shift);
    if (range.end != PS_TIME_NONE)
        excerpt.end = ps_sequence_find(segment->times, range.end - segment->shift + 1);
    if (excerpt.first >= excerpt.end || segment->is_of_another_machine)
        return;
    excerpt.range = (PsRange){time_of(segment, excerpt.first), time_of(segment, excerpt.end - 1)};
    g_array_append_val(self->excerpts, excerpt);
}

/* Either it follows the chain's last segment, or it overlaps that with the very same samples. */
static gboolean continues(const PsExcerpt *last, const PsExcerpt *excerpt)
{
    const PsSegment *segment = last->segment;
    PsTime shorter = MIN(segment->period, excerpt->segment->period);
    PsTime longer = MAX(segment->period, excerpt->segment->period);

    if (shorter > 0 && longer > 2 * shorter)
        return FALSE;
    if (excerpt->range.begin >= last->range.end - MIN(ALLOWED_OVERLAP, longer / 2))
        return TRUE;

    gsize row = ps_sequence_find(segment->times, excerpt->range.begin - segment->shift);
    return time_of(segment, row) == excerpt->range.begin;
}

/* Adds an excerpt to the chain that shares most counters with it, among those that it continues, or
 * else starts a chain. Each of its counters then moves to the group that includes this chain. */
static void chain_excerpt(Merge *self, PsExcerpt *excerpt)
{
    const GArray *columns = excerpt->segment->columns;
    g_autofree gsize *shared = g_new0(gsize, self->chains->len + 1);
    guint best = self->chains->len;

    for (guint i = 0; i < columns->len; i++) {
        const Group *group =
            self->entries[g_array_index(columns, PsSegmentColumn, i).counter].group;

        for (; group != NULL && group->chain != NONE; group = group->parent)
            shared[group->chain]++;
    }
    for (guint i = 0; i < self->chains->len; i++) {
        const GPtrArray *chain = self->chains->pdata[i];

        if (shared[i] > shared[best] && continues(chain->pdata[chain->len - 1], excerpt))
            best = i;
    }
    if (best == self->chains->len)
        g_ptr_array_add(self->chains, g_ptr_array_new());

    GPtrArray *chain = self->chains->pdata[best];
    const PsExcerpt *last = chain->len > 0 ? chain->pdata[chain->len - 1] : NULL;
    g_ptr_array_insert(
        chain, (int)chain->len - (last != NULL && last->range.end > excerpt->range.end), excerpt);
    for (guint i = 0; i < columns->len; i++) {
        Entry *entry = &self->entries[g_array_index(columns, PsSegmentColumn, i).counter];

        entry->group = join_chain(self, entry->group, best);
    }
}

/* Interleaved collectors have no regular step of their own; the slowest one tells what is a gap. */
static PsTime choose_period(const GPtrArray *excerpts, const PsSequence *times, gboolean one_chain)
{
    PsTime period = 0;

    if (one_chain && excerpts->len > 1)
        return ps_period_measure(times);
    for (guint i = 0; i < excerpts->len; i++)
        period = MAX(period, ((const PsExcerpt *)excerpts->pdata[i])->segment->period);
    return period > 0 ? period : ps_period_measure(times);
}

static gboolean build_axis(Merge *self, Group *group, GError **error)
{
    g_autoptr(GPtrArray) excerpts = g_ptr_array_new();
    g_autoptr(GPtrArray) placements = g_ptr_array_new();
    g_autoptr(PsSequence) times = ps_sequence_new(self->reading->store);
    gsize rows;

    for (const Group *at = group; at->chain != NONE; at = at->parent)
        g_ptr_array_extend(excerpts, self->chains->pdata[at->chain], NULL, NULL);
    group->placements = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ps_placement_unref);
    for (guint i = 0; i < excerpts->len; i++) {
        const PsExcerpt *excerpt = excerpts->pdata[i];

        g_ptr_array_add(placements, ps_placement_new(excerpt->segment->grid));
        g_hash_table_insert(group->placements, excerpts->pdata[i], placements->pdata[i]);
    }
    if (!ps_interleave((const PsExcerpt *const *)excerpts->pdata, excerpts->len, times,
                       (PsPlacement *const *)placements->pdata, &rows, self->reading->work, error))
        return FALSE;
    ps_sequence_seal(times);

    PsTime period = choose_period(excerpts, times, group->parent->chain == NONE);
    group->axis = ps_axis_new_take(self->reading->store, g_steal_pointer(&times), period);
    if (excerpts->len == self->excerpts->len)
        self->log->rows = rows;
    if (period > 0 && (self->log->period == 0 || period < self->log->period))
        self->log->period = period;
    return TRUE;
}

/* What one segment's columns had in common with others, for its notes. */
typedef struct {
    gsize repeated;
    gsize separated;
    gsize conflicts;
    const char *first_repeated;
    const char *first_conflict;
} Overlap;

/* A number that an earlier merge of the same reading gave out is free again. */
static gboolean is_taken(const Merge *self, const PsCounterPath *path)
{
    guint number = ps_counters_find(self->reading->counters, path);

    return g_hash_table_contains(self->numbered, GUINT_TO_POINTER(number)) ||
           (number < self->entry_count && self->entries[number].group != NULL);
}

/* A second column of the same name with other values is another instance, as esxtop writes them. */
static gboolean separate_repeated_column(Merge *self, Entry *entry, PsPlacement *placement,
                                         guint column, const char *file, GError **error)
{
    PsCounters *counters = self->reading->counters;
    const PsCounterPath *path = ps_series_get_path(entry->series);
    g_autoptr(PsCounterPath) numbered = NULL;
    guint number;

    for (guint n = entry->repeats; numbered == NULL || is_taken(self, numbered); n++) {
        const char *last = path->instance != NULL ? path->instance : path->counter;
        g_autofree char *name = g_strdup_printf("%s#%u", last, n);
        g_autofree char *text = g_strdup_printf("%s#%u", path->text, n);

        g_free(numbered);
        numbered = path->instance != NULL
                       ? ps_counter_path_new(path->computer, path->object, name, path->counter)
                       : ps_counter_path_parse(text);
    }
    if (!ps_counters_add(counters, numbered, file, &number, error))
        return FALSE;

    g_hash_table_add(self->numbered, GUINT_TO_POINTER(number));

    PsCounter counter = ps_counters_get(counters, number);
    g_autoptr(PsSeries) series =
        ps_series_new_empty(counter.path, counter.english, entry->group->axis);
    ps_series_add_column(series, placement, column);
    ps_log_add_series(self->log, series);
    return TRUE;
}

/* Adds a column to its counter's series. A path that comes again within one file is a harmless
 * repeat if the values agree, and otherwise another instance, which gets a series of its own. */
static gboolean add_column(Merge *self, guint index, PsSegmentColumn column, Overlap *overlap,
                           GError **error)
{
    const PsExcerpt *excerpt = &g_array_index(self->excerpts, PsExcerpt, index);
    PsCounter counter = ps_counters_get(self->reading->counters, column.counter);
    Entry *entry = &self->entries[column.counter];

    if (entry->group->axis == NULL && !build_axis(self, entry->group, error))
        return FALSE;
    if (entry->series == NULL) {
        entry->series = ps_series_new_empty(counter.path, counter.english, entry->group->axis);
        ps_log_add_series(self->log, entry->series);
    }

    PsPlacement *placement = g_hash_table_lookup(entry->group->placements, excerpt);
    gboolean wanted = column.column != PS_SINK_UNWANTED;
    entry->repeats = entry->last_excerpt == index + 1 ? entry->repeats + 1 : 0;
    entry->last_excerpt = index + 1;
    if (entry->repeats > 0 && wanted &&
        ps_series_contradicts(entry->series, placement, column.column)) {
        overlap->separated++;
        return separate_repeated_column(self, entry, placement, column.column,
                                        ps_input_get_name(excerpt->segment->input), error);
    }
    if (entry->repeats > 0 && overlap->repeated++ == 0)
        overlap->first_repeated = counter.path->text;
    if (entry->repeats > entry->most_repeats) {
        entry->most_repeats++;
        self->log->repeated_counters++;
    }

    gsize conflicts = wanted ? ps_series_add_column(entry->series, placement, column.column) : 0;
    if (conflicts > 0 && overlap->conflicts == 0)
        overlap->first_conflict = counter.path->text;
    overlap->conflicts += conflicts;
    return TRUE;
}

static void note_overlap(const Overlap *overlap, const char *file, PsNotes *notes)
{
    if (overlap->repeated > 0)
        ps_notes_add(notes, file, 0,
                     "Columns that repeat an earlier one count once: %zu, starting with %s.",
                     overlap->repeated, overlap->first_repeated);
    if (overlap->separated > 0)
        ps_notes_add(notes, file, 0,
                     "Columns that have the name of an earlier one but other values were numbered "
                     "#1, #2 and so on: %zu.",
                     overlap->separated);
    if (overlap->conflicts > 0)
        ps_notes_add(notes, file, 0,
                     "Values that differ from another file's for the same counter and time were "
                     "left out: %zu, starting in %s.",
                     overlap->conflicts, overlap->first_conflict);
}

static gboolean add_series(Merge *self, guint index, GError **error)
{
    const PsSegment *segment = g_array_index(self->excerpts, PsExcerpt, index).segment;
    Overlap overlap = {0};

    for (guint i = 0; i < segment->columns->len; i++) {
        if ((i % COLUMNS_BETWEEN_POLLS == 0 && !ps_work_continue(self->reading->work, error)) ||
            !add_column(self, index, g_array_index(segment->columns, PsSegmentColumn, i), &overlap,
                        error))
            return FALSE;
    }
    note_overlap(&overlap, ps_input_get_name(segment->input), self->log->notes);
    return TRUE;
}

static void list_computers(PsLogFile *file, const PsSegment *segment, const PsCounters *counters)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (char **name = file->computers; name != NULL && *name != NULL; name++) {
        g_hash_table_add(seen, *name);
        g_strv_builder_add(names, *name);
    }
    for (guint i = 0; i < segment->columns->len; i++) {
        guint number = g_array_index(segment->columns, PsSegmentColumn, i).counter;
        const char *name = ps_counters_get(counters, number).path->computer;

        if (*name != '\0' && g_hash_table_add(seen, (gpointer)name))
            g_strv_builder_add(names, name);
    }
    g_strfreev(file->computers);
    file->computers = g_strv_builder_end(names);
}

static void describe_files(Merge *self)
{
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    PsLog *log = self->log;

    log->range = (PsRange){G_MAXINT64, PS_TIME_NONE};
    for (guint i = 0; i < self->excerpts->len; i++) {
        const PsExcerpt *excerpt = &g_array_index(self->excerpts, PsExcerpt, i);
        const PsSegment *segment = excerpt->segment;
        PsLogFile *file = g_hash_table_lookup(files, segment->input);

        if (file == NULL) {
            file = g_new0(PsLogFile, 1);
            file->name = g_strdup(ps_input_get_name(segment->input));
            file->format = segment->format;
            file->range = excerpt->range;
            g_ptr_array_add(log->files, file);
            g_hash_table_insert(files, segment->input, file);
        }
        list_computers(file, segment, self->reading->counters);
        file->range.end = MAX(file->range.end, excerpt->range.end);
        file->rows += excerpt->end - excerpt->first;
        file->counters = MAX(file->counters, segment->columns->len);
        log->range.begin = MIN(log->range.begin, excerpt->range.begin);
        log->range.end = MAX(log->range.end, excerpt->range.end);
    }
}

static gboolean count_rows(Merge *self, GError **error)
{
    g_autofree const PsExcerpt **all = g_new(const PsExcerpt *, self->excerpts->len);

    for (guint i = 0; i < self->excerpts->len; i++)
        all[i] = &g_array_index(self->excerpts, PsExcerpt, i);
    return ps_interleave(all, self->excerpts->len, NULL, NULL, &self->log->rows,
                         self->reading->work, error);
}

static int compare_excerpts(gconstpointer a, gconstpointer b)
{
    PsTime left = ((const PsExcerpt *)a)->range.begin;
    PsTime right = ((const PsExcerpt *)b)->range.begin;

    return (left > right) - (left < right);
}

gboolean ps_merge(PsLog *log, const GPtrArray *segments, PsRange range, const PsLogReading *reading,
                  GError **error)
{
    g_return_val_if_fail(log != NULL && segments != NULL && reading != NULL, FALSE);

    g_auto(Merge) merge = {
        .log = log,
        .reading = reading,
        .excerpts = g_array_new(FALSE, FALSE, sizeof(PsExcerpt)),
        .chains = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .groups = g_ptr_array_new_with_free_func(free_group),
        .entries = g_new0(Entry, ps_counters_get_count(reading->counters)),
        .numbered = g_hash_table_new(NULL, NULL),
        .entry_count = ps_counters_get_count(reading->counters),
    };

    for (guint i = 0; i < segments->len; i++)
        add_excerpt(&merge, segments->pdata[i], range);
    if (merge.excerpts->len == 0)
        return TRUE;
    g_array_sort(merge.excerpts, compare_excerpts);
    describe_files(&merge);

    new_group(&merge, NULL, NONE);
    for (guint i = 0; i < merge.excerpts->len; i++)
        chain_excerpt(&merge, &g_array_index(merge.excerpts, PsExcerpt, i));
    for (guint i = 0; i < merge.excerpts->len; i++) {
        if (!add_series(&merge, i, error))
            return FALSE;
    }
    return (log->rows > 0 || count_rows(&merge, error)) && ps_store_check(reading->store, error);
}
