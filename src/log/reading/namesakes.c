/* Two logs of one name are of two machines when they ran at the same time and disagree. Logs that
 * follow each other are taken for one machine's, since nothing could show otherwise. */
#include "log/reading/namesakes.h"

#include "input/places.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Besides the counters below, so that logs of any product have some to compare. */
#define LEADING_COUNTERS 4

/* Samples are compared in stretches of this many periods, and so many must disagree. One collector
 * can catch a spike that another misses, but not for that long. */
#define STRETCH_PERIODS 8
#define LEAST_STRETCHES 2

/* Ranges of values are apart when the space between them is this share of the higher one. */
#define LEAST_SEPARATION 0.1

/* A copy that went through a spreadsheet keeps at least three digits. */
#define COPY_TOLERANCE 0.005

/* A log is compared with the next few that overlap it, in the order of their places, which keeps
 * the cost linear. Any log of another machine that is further off has its own neighbours. */
#define MAX_COMPARISONS 8
#define MAX_NEIGHBOURS 4096

/* Logs of one collector in two folders are no copies when more than this share of their stretches
 * differ. */
#define UNLIKE_PERCENT 75

typedef struct {
    const PsSegment *segment;
    const char *place;
    const char *machine; /* The one that it would go to. */
    gboolean is_named;
    PsRange range;
    gsize own_length; /* Of the start of `place` that it shares with no log that disagrees; or 0. */
} Log;

/* Walks one column in time. */
typedef struct {
    const PsSegment *segment;
    guint column;
    PsSequenceView times;
    gsize row;
    gsize first; /* Of `values`. */
    gsize count;
    double values[512];
} Cursor;

typedef struct {
    double low;
    double high;
    gsize count;
} Stretch;

typedef struct {
    gsize stretches;
    gsize apart;
    gsize unlike; /* Their extremes differ, so that one is no copy of the other. */
} Tally;

gboolean ps_namesakes_compares(const PsCounterPath *english, guint position)
{
    static const char *const distinctive[][2] = {
        {"Processor", "% Processor Time"}, {"Processor Information", "% Processor Time"},
        {"Memory", "Available MBytes"},    {"Memory", "Available Bytes"},
        {"Memory", "Commit Limit"},        {"System", "System Up Time"},
    };

    /* name#1 is only a position, which two collectors may give to different processes. */
    if (english->instance != NULL && strchr(english->instance, '#') != NULL)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(distinctive); i++) {
        if (g_ascii_strcasecmp(english->counter, distinctive[i][1]) == 0 &&
            g_ascii_strcasecmp(english->object, distinctive[i][0]) == 0)
            return english->instance == NULL || ps_counter_path_is_total(english);
    }
    return position < LEADING_COUNTERS;
}

static void start_cursor(Cursor *self, const PsSegment *segment, guint column, PsTime begin)
{
    self->segment = segment;
    self->column = column;
    self->row = self->first = ps_sequence_find(segment->times, begin - segment->shift);
    self->count = 0;
    ps_sequence_view_init(&self->times, segment->times);
}

/* G_MAXINT64 after the last row. */
static PsTime get_time(Cursor *self)
{
    return self->row < ps_sequence_get_length(self->segment->times)
               ? ps_sequence_view_get(&self->times, self->row) + self->segment->shift
               : G_MAXINT64;
}

static Stretch read_stretch(Cursor *self, PsTime end)
{
    Stretch stretch = {G_MAXDOUBLE, -G_MAXDOUBLE};

    for (; get_time(self) < end; self->row++) {
        if (self->row == self->first + self->count) {
            self->first = self->row;
            self->count = MIN(G_N_ELEMENTS(self->values),
                              ps_sequence_get_length(self->segment->times) - self->row);
            ps_grid_read(self->segment->grid, self->column, self->first, self->count, self->values);
        }

        double value = self->values[self->row - self->first];
        if (!isnan(value))
            stretch =
                (Stretch){MIN(stretch.low, value), MAX(stretch.high, value), stretch.count + 1};
    }
    return stretch;
}

static gboolean is_below(Stretch lower, Stretch higher)
{
    return higher.low - lower.high > LEAST_SEPARATION * fabs(higher.low);
}

static gboolean differs(double a, double b)
{
    return fabs(a - b) > COPY_TOLERANCE * (1 + fabs(a));
}

static Tally compare_columns(const Log *a, guint a_column, const Log *b, guint b_column)
{
    PsTime length = STRETCH_PERIODS * MAX(a->segment->period, b->segment->period);
    PsTime begin = MAX(a->range.begin, b->range.begin);
    Tally tally = {0};
    Cursor left, right;

    start_cursor(&left, a->segment, a_column, begin);
    start_cursor(&right, b->segment, b_column, begin);
    while (length > 0 && MAX(get_time(&left), get_time(&right)) < G_MAXINT64) {
        PsTime end = MIN(get_time(&left), get_time(&right)) + length;
        Stretch x = read_stretch(&left, end);
        Stretch y = read_stretch(&right, end);

        if (MIN(x.count, y.count) < STRETCH_PERIODS / 2)
            continue;
        tally.stretches++;
        tally.apart += is_below(x, y) || is_below(y, x);
        tally.unlike += differs(x.low, y.low) && differs(x.high, y.high);
    }
    return tally;
}

/* A counter's path after the computer. */
static const char *get_local_path(const PsCounters *counters, PsSegmentColumn column)
{
    const PsCounterPath *path = ps_counters_get(counters, column.counter).english;

    return path->text + (*path->computer != '\0' ? 2 + strlen(path->computer) : 0);
}

/* Nobody runs one collector twice on a machine, so its logs in two folders are of two machines even
 * where those are equally busy. */
static gboolean is_same_collector_elsewhere(const Log *a, const Log *b)
{
    gboolean same_folder = a->place[ps_place_measure_own_part(a->place, b->place)] == '\0' &&
                           b->place[ps_place_measure_own_part(b->place, a->place)] == '\0';

    return !same_folder && a->segment->layout == b->segment->layout &&
           ABS(a->segment->period - b->segment->period) <= a->segment->period / 10;
}

/* A second column of one path is another instance, as esxtop writes them. */
static gboolean is_repeat(const GArray *columns, guint index)
{
    for (guint i = 0; i < index; i++) {
        if (g_array_index(columns, PsSegmentColumn, i).counter ==
            g_array_index(columns, PsSegmentColumn, index).counter)
            return TRUE;
    }
    return FALSE;
}

/* One shared counter is enough: either its values lie apart, or they are merely unlike in logs that
 * must be of two machines unless one is a copy. */
static gboolean disagree(const Log *a, const Log *b, const PsCounters *counters)
{
    const GArray *left = a->segment->compared;
    const GArray *right = b->segment->compared;

    for (guint i = 0; i < left->len; i++) {
        for (guint j = 0; j < right->len; j++) {
            PsSegmentColumn x = g_array_index(left, PsSegmentColumn, i);
            PsSegmentColumn y = g_array_index(right, PsSegmentColumn, j);

            if (!ps_name_equal(get_local_path(counters, x), get_local_path(counters, y)) ||
                is_repeat(left, i) || is_repeat(right, j))
                continue;

            Tally tally = compare_columns(a, x.column, b, y.column);
            if (tally.apart >= LEAST_STRETCHES ||
                (tally.unlike >= LEAST_STRETCHES &&
                 100 * tally.unlike > UNLIKE_PERCENT * tally.stretches &&
                 is_same_collector_elsewhere(a, b)))
                return TRUE;
        }
    }
    return FALSE;
}

/* A log without a name leaves a named one as it is. */
static void separate_from(Log *log, const Log *other)
{
    if (!log->is_named || other->is_named)
        log->own_length = MAX(log->own_length, ps_place_measure_own_part(log->place, other->place));
}

static void compare_with_neighbours(GArray *logs, guint index, const PsCounters *counters)
{
    Log *log = &g_array_index(logs, Log, index);
    guint comparisons = 0;

    for (guint i = index + 1;
         i < MIN(logs->len, index + MAX_NEIGHBOURS) && comparisons < MAX_COMPARISONS; i++) {
        Log *other = &g_array_index(logs, Log, i);

        if (other->machine != log->machine && strcmp(other->machine, log->machine) != 0)
            break;
        if (other->range.begin >= log->range.end || other->range.end <= log->range.begin ||
            strcmp(other->place, log->place) == 0)
            continue;
        comparisons++;
        if (disagree(log, other, counters)) {
            separate_from(log, other);
            separate_from(other, log);
        }
    }
}

static int compare_logs(gconstpointer a, gconstpointer b)
{
    const Log *left = a;
    const Log *right = b;
    int order = strcmp(left->machine, right->machine);

    return order != 0 ? order : strcmp(left->place, right->place);
}

static GArray *list_logs(const GPtrArray *segments, PsMachineFinder *machines)
{
    GArray *logs = g_array_new(FALSE, FALSE, sizeof(Log));

    for (guint i = 0; i < segments->len; i++) {
        const PsSegment *segment = segments->pdata[i];
        gsize rows = ps_sequence_get_length(segment->times);
        Log log = {segment, ps_input_get_place(segment->input)};
        PsOwnerReason reason;

        if (segment->computer == NULL || segment->has_several_computers || rows == 0)
            continue;
        log.machine = ps_machine_finder_find(machines, segment->input, segment->computer, &reason);
        log.is_named = reason == PS_OWNER_NAMED;
        ps_sequence_read(segment->times, 0, 1, &log.range.begin);
        ps_sequence_read(segment->times, rows - 1, 1, &log.range.end);
        log.range = (PsRange){log.range.begin + segment->shift, log.range.end + segment->shift};
        if (reason != PS_OWNER_ASSIGNED)
            g_array_append_val(logs, log);
    }
    g_array_sort(logs, compare_logs);
    return logs;
}

void ps_namesakes_label(const GPtrArray *roots, const char *computer, PsMachineFinder *machines)
{
    g_return_if_fail(roots != NULL && computer != NULL && machines != NULL);

    g_autoptr(GPtrArray) labels = ps_places_shorten(roots);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    for (guint i = 0; i < roots->len; i++) {
        const char *label = labels->pdata[i];
        const char *extension = strrchr(ps_place_get_basename(label), '.');
        char *stem = extension != NULL && extension > label && g_ascii_isalpha(extension[1])
                         ? g_strndup(label, extension - label)
                         : g_strdup(label);
        const char *owner = g_hash_table_lookup(taken, stem);

        /* a.csv and a.tsv keep their endings. */
        ps_machine_finder_separate(machines, roots->pdata[i], computer,
                                   owner == NULL || strcmp(owner, label) == 0 ? stem : label);
        if (owner == NULL)
            g_hash_table_insert(taken, stem, (gpointer)label);
        else
            g_free(stem);
    }
}

static void label_logs(const GArray *logs, PsMachineFinder *machines)
{
    g_autoptr(GHashTable) roots_by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    GHashTableIter iter;
    gpointer name, roots;

    for (guint i = 0; i < logs->len; i++) {
        const Log *log = &g_array_index(logs, Log, i);

        if (log->own_length == 0)
            continue;
        name = (gpointer)(log->is_named ? log->machine : "");
        if (!g_hash_table_contains(roots_by_name, name))
            g_hash_table_insert(roots_by_name, name, g_ptr_array_new_with_free_func(g_free));
        g_ptr_array_add(g_hash_table_lookup(roots_by_name, name),
                        g_strndup(log->place, log->own_length));
    }
    for (g_hash_table_iter_init(&iter, roots_by_name);
         g_hash_table_iter_next(&iter, &name, &roots);)
        ps_namesakes_label(roots, name, machines);
}

gboolean ps_namesakes_separate(const GPtrArray *segments, const PsCounters *counters,
                               PsMachineFinder *machines, PsNotes *notes, PsWork *work,
                               GError **error)
{
    g_return_val_if_fail(segments != NULL && counters != NULL && machines != NULL, FALSE);

    g_autoptr(GArray) logs = list_logs(segments, machines);
    for (guint i = 0; i < logs->len; i++) {
        if (!ps_work_continue(work, error))
            return FALSE;
        compare_with_neighbours(logs, i, counters);
    }
    label_logs(logs, machines);
    for (guint i = 0; i < logs->len; i++) {
        const Log *log = &g_array_index(logs, Log, i);
        const PsSegment *segment = log->segment;

        if (log->own_length > 0)
            ps_notes_add(
                notes, ps_input_get_name(segment->input), 0,
                log->is_named
                    ? N_("Another log of the same name covers the same time with other "
                         "values, so this one was taken to be of a machine of its own, %s. "
                         "If they are one machine, assign both files to it.")
                    : N_("Another log near it covers the same time with other values, so "
                         "this one was taken to be of a machine of its own, %s. If they are "
                         "one machine, assign both files to it."),
                ps_machine_finder_find(machines, segment->input, segment->computer, NULL));
    }
    return TRUE;
}
