/* What is known about the values that a counter can have. Windows gets a value wrong when it
 * subtracts two raw readings that do not belong together, as after a wrap or a restart. The result
 * is then negative, or near 2^32 or 2^64 divided by the interval. The bounds here are our own, and
 * far above what hardware can do, so that no true value is lost. */
#include "analysis/impossible/plausibility.h"

#include "analysis/statistics/align.h"
#include "analysis/statistics/latency.h"
#include "threshold/pattern.h"

#include <math.h>

#define BUSY "% Processor Time"

/* Windows measures time in ticks, so a share of it can overshoot. */
#define WHOLE_TIME 125.0
#define WHOLE_SPACE 101.0
#define MOST_PROCESSORS 4096
#define WRAPPED_COUNT 2147483647.0 /* A count that went below zero shows as more than this. */
#define LONGEST_IO_SECONDS 3600.0  /* Windows gives a request up after minutes. */
#define MOST_OPERATIONS 5e7        /* A second, for a disk or for paging. */
#define MOST_PER_SECOND 1e13       /* Of anything, bytes and cycles too. */
#define MOST_BYTES 1e18
#define MB (1024.0 * 1024.0)

/* The first row that fits a counter applies. */
static const PsPlausibility table[] = {
    {"Processor*", BUSY, WHOLE_TIME, PS_BOUND_BY_INSTANCES, 25},
    {"Processor*", "% * Time", WHOLE_TIME},
    {"Process", "% * Time", WHOLE_TIME *MOST_PROCESSORS, PS_BOUND_BY_PROCESSORS, 50},
    {"Process V2", "% * Time", WHOLE_TIME *MOST_PROCESSORS, PS_BOUND_BY_PROCESSORS, 50},
    {"Process*", "Private Bytes", MOST_BYTES, PS_BOUND_BY_COMMIT, 100 * MB},
    {"Process*", "Working Set*", MOST_BYTES, PS_BOUND_BY_TOTAL, 100 * MB},
    {"Process*", "Handle Count", WRAPPED_COUNT, PS_BOUND_BY_TOTAL, 1000},
    {"Process*", "Thread Count", WRAPPED_COUNT, PS_BOUND_BY_TOTAL, 100},
    {"Process*", "IO * Bytes/sec", MOST_PER_SECOND, PS_BOUND_BY_TOTAL, 10 * MB},
    {"Process*", "IO * Operations/sec", MOST_OPERATIONS, PS_BOUND_BY_TOTAL, 1000},
    {"Hyper-V Hypervisor*", "% * Run Time", 2 * WHOLE_TIME},
    {"Memory", "% Committed Bytes In Use", WHOLE_SPACE},
    {"Memory", "Pages*/sec", MOST_OPERATIONS},
    {"Memory", "Available MBytes", WRAPPED_COUNT},
    {"Paging File", "% Usage*", WHOLE_SPACE},
    {"*Disk", "% Free Space", WHOLE_SPACE},
    {"*Disk", "Avg. Disk sec/*", LONGEST_IO_SECONDS, PS_BOUND_BY_QUEUE, 0.1},
    {"*Disk", "Disk *Bytes/sec", MOST_PER_SECOND, PS_BOUND_BY_TOTAL, 10 * MB},
    {"*Disk", "Disk */sec", MOST_OPERATIONS, PS_BOUND_BY_TOTAL, 1000},
    {"Network *", "Bytes */sec", MOST_PER_SECOND, PS_BOUND_BY_LINK, 10 * MB},
    {".NET CLR*", "% Time in *", WHOLE_TIME},
    {"*", "Avg. sec/*", LONGEST_IO_SECONDS},
    {"*", "*/sec", MOST_PER_SECOND},
    {"*", "*/ sec", MOST_PER_SECOND},
    {"*", "*Queue*Length", WRAPPED_COUNT},
    {"*", "*QueueSize", WRAPPED_COUNT},
    {"*", "Requests Queued", WRAPPED_COUNT},
    {"*", "Requests In * Queue", WRAPPED_COUNT},
    {"*", "Requests Current", WRAPPED_COUNT},
    {"*", "Requests Executing", WRAPPED_COUNT},
    {"*", "Active Requests", WRAPPED_COUNT},
    {"*", "RPC Requests", WRAPPED_COUNT},
    {"*", "Current Connections", WRAPPED_COUNT},
    {"*", "Request * Time", WRAPPED_COUNT},
    {"*", "Semaphore Waiters", WRAPPED_COUNT},
    {"*", "Processes blocked", WRAPPED_COUNT},
    {"*", "Memory Grants *", WRAPPED_COUNT},
    {"*Disk", "% * Time", WRAPPED_COUNT},
    {"Process*", "*", MOST_BYTES},
    {"Memory", "*Bytes", MOST_BYTES},
    {"*Disk", "*", MOST_BYTES},
};

const PsPlausibility *ps_plausibility_find(const char *object, const char *counter)
{
    g_return_val_if_fail(object != NULL && counter != NULL, NULL);

    for (gsize i = 0; *object != '\0' && i < G_N_ELEMENTS(table); i++) {
        if (ps_wildcard_matches(table[i].object, object) &&
            ps_wildcard_matches(table[i].counter, counter))
            return &table[i];
    }
    return NULL;
}

/* The bound is (the sum of `terms` + `offset`) * `factor`, divided by `divisor` if there is one. */
struct PsBounds {
    const PsAxis *axis;
    GPtrArray *terms; /* Borrowed PsSeries. */
    const PsSeries *divisor;
    double offset, factor;

    gsize first, count; /* The rows in `bounds`. */
    double bounds[PS_SERIES_BLOCK];
};

static void add_term(PsBounds *self, const PsSeries *series)
{
    if (series != NULL)
        g_ptr_array_add(self->terms, (gpointer)series);
}

/* Process(_Total) bounds a process too, but only loosely: it includes Idle. */
static void use_processors(PsBounds *self, const PsCounterIndex *index, const char *computer,
                           const PsCounterPath *path)
{
    const char *object = ps_counter_index_get_processor_object(index, computer);
    guint processors = ps_counter_index_count_instances(index, computer, object);
    const PsSeries *busy = ps_counter_index_find_total(index, computer, object, BUSY);

    if (busy == NULL || processors == 0) {
        add_term(self, ps_counter_index_find_total(index, computer, path->object, path->counter));
        return;
    }
    add_term(self, busy);
    self->factor = processors;
    if (ps_counter_path_is_total(path) || ps_instance_fits("Idle", path, FALSE))
        self->offset = 100;
}

static void use_instances(PsBounds *self, const PsCounterIndex *index, const char *computer,
                          const PsCounterPath *path)
{
    const GPtrArray *all = ps_counter_index_find(index, computer, path->object, path->counter);

    if (!ps_counter_path_is_total(path)) {
        add_term(self, ps_counter_index_find_total(index, computer, path->object, path->counter));
        self->factor = all->len;
        return;
    }
    for (guint i = 0; ps_name_equal(path->instance, "_Total") && i < all->len; i++) {
        if (!ps_counter_path_is_total(ps_series_get_english_path(all->pdata[i])))
            add_term(self, all->pdata[i]);
    }

    /* A lone processor was probably picked from several. */
    if (self->terms->len < 2)
        g_ptr_array_set_size(self->terms, 0);
    self->factor = 1.0 / MAX(self->terms->len, 1);
}

static void choose_terms(PsBounds *self, PsBoundKind kind, const PsCounterIndex *index,
                         const char *computer, const PsSeries *series)
{
    const PsCounterPath *path = ps_series_get_english_path(series);

    switch (kind) {
    case PS_BOUND_BY_PROCESSORS:
        use_processors(self, index, computer, path);
        break;
    case PS_BOUND_BY_INSTANCES:
        use_instances(self, index, computer, path);
        break;
    case PS_BOUND_BY_COMMIT:
        add_term(self, ps_counter_index_find_total(index, computer, "Memory", "Committed Bytes"));
        G_GNUC_FALLTHROUGH;
    case PS_BOUND_BY_TOTAL:
        if (self->terms->len == 0)
            add_term(self,
                     ps_counter_index_find_total(index, computer, path->object, path->counter));
        break;
    case PS_BOUND_BY_QUEUE:
        /* A request that stalled for longer than an interval is allowed for by a queue of one. */
        self->divisor = ps_latency_find_rate(index, computer, series);
        self->offset = 1;
        if (self->divisor != NULL)
            add_term(self, ps_counter_index_find_instance(index, computer, path,
                                                          "Avg. Disk Queue Length"));
        break;
    case PS_BOUND_BY_LINK:
        add_term(self, ps_counter_index_find_instance(index, computer, path, "Current Bandwidth"));
        self->factor = 2.0 / 8;
        break;
    case PS_BOUND_NONE:
        break;
    }
}

PsBounds *ps_bounds_new(PsBoundKind kind, const PsCounterIndex *index, const char *computer,
                        const PsSeries *series)
{
    g_return_val_if_fail(index != NULL && computer != NULL && series != NULL, NULL);

    g_autoptr(PsBounds) self = g_new0(PsBounds, 1);
    self->axis = ps_series_get_axis(series);
    self->terms = g_ptr_array_new();
    self->factor = 1;
    choose_terms(self, kind, index, computer, series);
    return self->terms->len > 0 ? g_steal_pointer(&self) : NULL;
}

void ps_bounds_free(PsBounds *self)
{
    if (self == NULL)
        return;
    g_ptr_array_unref(self->terms);
    g_free(self);
}

/* For one block of rows: the offset plus the terms, times the factor, over the divisor if there is
 * one. A row that lacks any of them has no bound. */
static void read_bounds(PsBounds *self, gsize first)
{
    double values[PS_SERIES_BLOCK];

    self->first = first;
    self->count = MIN(PS_SERIES_BLOCK, ps_axis_get_length(self->axis) - first);
    for (gsize i = 0; i < self->count; i++)
        self->bounds[i] = self->offset * self->factor;
    for (guint term = 0; term < self->terms->len; term++) {
        ps_align_read(self->terms->pdata[term], self->axis, first, self->count, values);
        for (gsize i = 0; i < self->count; i++)
            self->bounds[i] += values[i] >= 0 ? values[i] * self->factor : (double)NAN;
    }
    if (self->divisor == NULL)
        return;
    ps_align_read(self->divisor, self->axis, first, self->count, values);
    for (gsize i = 0; i < self->count; i++)
        self->bounds[i] = values[i] > 0 ? self->bounds[i] / values[i] : (double)NAN;
}

double ps_bounds_get(PsBounds *self, gsize row)
{
    g_return_val_if_fail(self != NULL && row < ps_axis_get_length(self->axis), NAN);

    if (row < self->first || row >= self->first + self->count)
        read_bounds(self, row);
    return self->bounds[row - self->first];
}
