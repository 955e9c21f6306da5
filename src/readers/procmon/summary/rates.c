/* Counts events in bins. Only the bins that a capture covers become rows. */
#include "readers/procmon/summary/rates.h"

#include "readers/minute-bins.h"
#include "readers/profile/subjects.h"

/* More than a chart has pixels. A longer capture gets wider bins. */
#define MAX_BINS 2000

/* Each program and file that is followed has bins of its own. The busiest become series. */
#define MAX_PROGRAMS 512
#define PROGRAMS_SHOWN 8

/* A less busy program is shown too if it has this many failures, which could be a storm. */
#define MANY_FAILURES 200

/* A file has a series once an operation on it took this long. The slowest few are shown. */
#define SLOW_TICKS (PS_TICKS_PER_SECOND / 20)
#define MAX_FILES 512
#define FILES_SHOWN 5

/* A capture lasts minutes. The widest steps are for one whose clock was set or is damaged. */
static const PsTime widths[] = {PS_SECOND, 10 * PS_SECOND, PS_MINUTE,
                                PS_HOUR,   PS_DAY,         100 * PS_DAY};

/* The first three are numbered as the classes. */
enum {
    REGISTRY,
    FILES,
    NETWORK,
    EVENTS,
    FAILURES,
    BYTES_READ,
    BYTES_WRITTEN,
    MEASURES
};

static const char *const counters[MEASURES] = {
    "Registry Operations/sec",
    "File Operations/sec",
    "Network Operations/sec",
    "Events/sec",
    "Failures/sec",
    "File Read Bytes/sec",
    "File Write Bytes/sec",
};

typedef struct {
    const char *name;
    guint64 events;
    guint64 failures;
    double sums[][MEASURES]; /* For each row. */
} Program;

typedef struct {
    char *path;
    double longest;
    double milliseconds[]; /* The longest operation that was under way in each row. */
} SlowFile;

struct PsCaptureRates {
    PsRange timeline;
    PsTime width;
    GArray *bins; /* The number of each row's bin, ascending. */
    guint row;    /* Of the last event. */
    Program *total;
    GHashTable *programs; /* By name. */
    GHashTable *files;    /* SlowFile, by path. */

    const char *last_name;
    Program *last_program;
};

static PsRange get_covered(const PsCaptureRates *self, const PsCapture *capture)
{
    PsRange range = ps_range_intersect(capture->range, self->timeline);

    return capture->range.begin != PS_TIME_NONE && range.begin <= range.end ? range
                                                                            : (PsRange){1, 0};
}

static Program *new_program(const PsCaptureRates *self, const char *name)
{
    Program *program = g_malloc0(sizeof *program + self->bins->len * sizeof program->sums[0]);

    program->name = name;
    return program;
}

static gint64 get_bin(const PsCaptureRates *self, guint row)
{
    return g_array_index(self->bins, gint64, row);
}

PsCaptureRates *ps_capture_rates_new(const GPtrArray *captures, PsRange timeline)
{
    g_return_val_if_fail(captures != NULL, NULL);

    PsCaptureRates *self = g_new0(PsCaptureRates, 1);
    PsTime length = 0;

    self->timeline = timeline;
    for (guint i = 0; i < captures->len; i++) {
        PsRange range = get_covered(self, captures->pdata[i]);

        length += range.end - range.begin + 1;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(widths); i++) {
        self->width = widths[i];
        if (length / self->width <= MAX_BINS)
            break;
    }

    self->bins = g_array_new(FALSE, FALSE, sizeof(gint64));
    for (guint i = 0; i < captures->len; i++) {
        PsRange range = get_covered(self, captures->pdata[i]);

        for (gint64 bin = ps_bin_of(range.begin, self->width);
             range.begin <= range.end && bin <= ps_bin_of(range.end, self->width); bin++) {
            if (self->bins->len == 0 || bin > get_bin(self, self->bins->len - 1))
                g_array_append_val(self->bins, bin);
        }
    }
    self->total = new_program(self, "_Total");
    self->programs = g_hash_table_new_full(ps_name_hash, ps_name_equal, NULL, g_free);
    self->files = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, g_free);
    return self;
}

void ps_capture_rates_free(PsCaptureRates *self)
{
    g_hash_table_unref(self->programs);
    g_hash_table_unref(self->files);
    g_array_unref(self->bins);
    g_free(self->total);
    g_free(self);
}

/* Events come almost in order, so the row is at or next to the last one. */
static gboolean move_to(PsCaptureRates *self, gint64 bin)
{
    while (self->row > 0 && get_bin(self, self->row) > bin)
        self->row--;
    while (self->row + 1 < self->bins->len && get_bin(self, self->row) < bin)
        self->row++;
    return self->bins->len > 0 && get_bin(self, self->row) == bin;
}

static Program *find_program(PsCaptureRates *self, const char *name)
{
    if (name == self->last_name)
        return self->last_program;
    self->last_name = name;
    self->last_program = g_hash_table_lookup(self->programs, name);
    if (self->last_program == NULL && *name != '\0' && !ps_name_equal(name, self->total->name) &&
        g_hash_table_size(self->programs) < MAX_PROGRAMS) {
        self->last_program = new_program(self, name);
        g_hash_table_insert(self->programs, (gpointer)name, self->last_program);
    }
    return self->last_program;
}

static void count_event(Program *program, guint row, const PsCaptureEvent *event)
{
    double *sums = program->sums[row];

    program->events++;
    program->failures += event->ending == PS_ENDING_FAILURE;
    sums[EVENTS]++;
    sums[FAILURES] += event->ending == PS_ENDING_FAILURE;
    if (event->event_class <= PS_CLASS_NETWORK)
        sums[event->event_class]++;
    if (event->event_class == PS_CLASS_FILE && event->ending == PS_ENDING_SUCCESS &&
        (event->act == PS_ACT_READ || event->act == PS_ACT_WRITE))
        sums[event->act == PS_ACT_READ ? BYTES_READ : BYTES_WRITTEN] += (double)event->bytes;
}

static gboolean is_slow_transfer(const PsCaptureEvent *event)
{
    return event->event_class == PS_CLASS_FILE && event->duration >= SLOW_TICKS &&
           (event->act == PS_ACT_OPEN || event->act == PS_ACT_READ || event->act == PS_ACT_WRITE) &&
           ps_path_is_stored_file(event->path);
}

static gboolean is_faster_cb(gpointer path, gpointer file, gpointer limit)
{
    return ((const SlowFile *)file)->longest < *(const double *)limit;
}

static void add_slow_transfer(PsCaptureRates *self, const PsCaptureEvent *event)
{
    double milliseconds = (double)event->duration * 1000 / PS_TICKS_PER_SECOND;
    PsTime end = ps_capture_event_get_time(event) + event->duration / PS_TICKS_PER_MICROSECOND;
    SlowFile *file = g_hash_table_lookup(self->files, event->path);

    /* In a full table, those that were not half as slow make room. */
    if (file == NULL && g_hash_table_size(self->files) == MAX_FILES &&
        g_hash_table_foreach_remove(self->files, is_faster_cb, &(double){milliseconds / 2}) == 0)
        return;
    if (file == NULL) {
        file = g_malloc0(sizeof *file + self->bins->len * sizeof file->milliseconds[0]);
        file->path = g_strdup(event->path);
        g_hash_table_insert(self->files, file->path, file);
    }
    file->longest = MAX(file->longest, milliseconds);
    for (guint row = self->row;
         row < self->bins->len && get_bin(self, row) <= ps_bin_of(end, self->width); row++)
        file->milliseconds[row] = MAX(file->milliseconds[row], milliseconds);
}

void ps_capture_rates_add(PsCaptureRates *self, const PsCaptureEvent *event)
{
    g_return_if_fail(self != NULL && event != NULL);

    PsTime time = ps_capture_event_get_time(event);

    if (event->event_class == PS_CLASS_PROFILING || !ps_range_contains(self->timeline, time) ||
        !move_to(self, ps_bin_of(time, self->width)))
        return;
    count_event(self->total, self->row, event);
    if (is_slow_transfer(event))
        add_slow_transfer(self, event);

    Program *program = find_program(self, event->process->name);
    if (program != NULL)
        count_event(program, self->row, event);
}

static int compare_programs(gconstpointer a, gconstpointer b)
{
    const Program *left = a;
    const Program *right = b;

    if (left->events != right->events)
        return left->events > right->events ? -1 : 1;
    return strcmp(left->name, right->name);
}

/* A measure that is zero throughout may have been filtered out, so it makes no series. */
static void publish_program(const PsCaptureRates *self, const Program *program, PsAxis *axis,
                            PsEvidenceCollector *collector, const char *computer)
{
    g_autofree double *values = g_new(double, self->bins->len);

    for (int measure = 0; measure < MEASURES; measure++) {
        gboolean any = FALSE;

        for (guint row = 0; row < self->bins->len; row++) {
            values[row] = program->sums[row][measure] * PS_SECOND / (double)self->width;
            any |= values[row] > 0;
        }
        if (any)
            ps_evidence_collector_add_series(collector, computer, "Process Monitor", program->name,
                                             counters[measure], axis, values);
    }
}

static int compare_files(gconstpointer a, gconstpointer b)
{
    const SlowFile *left = a;
    const SlowFile *right = b;

    if (left->longest != right->longest)
        return left->longest > right->longest ? -1 : 1;
    return strcmp(left->path, right->path);
}

static void publish_files(const PsCaptureRates *self, PsAxis *axis, PsEvidenceCollector *collector,
                          const char *computer)
{
    g_autoptr(GList) files = g_list_sort(g_hash_table_get_values(self->files), compare_files);
    guint shown = 0;

    for (const GList *at = files; at != NULL && shown < FILES_SHOWN; at = at->next, shown++) {
        const SlowFile *file = at->data;
        g_autofree char *instance = ps_instance_name_new(file->path);

        ps_evidence_collector_add_series(collector, computer, "Process Monitor File", instance,
                                         "Longest Operation (ms)", axis, file->milliseconds);
    }
}

void ps_capture_rates_publish(const PsCaptureRates *self, PsEvidenceCollector *collector,
                              const char *computer)
{
    g_return_if_fail(self != NULL);

    if (self->total->events == 0)
        return;

    g_autofree PsTime *times = g_new(PsTime, self->bins->len);
    for (guint row = 0; row < self->bins->len; row++)
        times[row] = MAX(get_bin(self, row) * self->width, self->timeline.begin);

    g_autoptr(PsAxis) axis = ps_axis_new(times, self->bins->len);
    g_autoptr(GList) programs =
        g_list_sort(g_hash_table_get_values(self->programs), compare_programs);
    guint shown = 0;
    publish_program(self, self->total, axis, collector, computer);
    for (const GList *at = programs; at != NULL; at = at->next, shown++) {
        if (shown < PROGRAMS_SHOWN || ((const Program *)at->data)->failures >= MANY_FAILURES)
            publish_program(self, at->data, axis, collector, computer);
    }
    publish_files(self, axis, collector, computer);
}
