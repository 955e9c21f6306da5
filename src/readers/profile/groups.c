/* Sums for groups of events, and exact percentiles in constant memory. */
#include "readers/profile/groups.h"

#include <math.h>

/* Three digits of 11 bits cover a float, so a percentile takes three passes and 16 KiB. */
#define DIGIT_BITS 11
#define DIGITS 3
#define RADIX (1 << DIGIT_BITS)
#define PERCENTILES 2

/* Finds the duration of one rank, a digit of its single-precision bits in each pass. Those of
 * positive numbers are ordered as the numbers are. */
typedef struct {
    guint64 rank;
    guint64 prefix;
    guint64 counts[RADIX];
} Selection;

typedef struct {
    PsGrouping grouping;
    PsIds ids;
    PsIds kinds;
    PsIds threads;
    GArray *groups;
    Selection *selections; /* PERCENTILES for each group. */
    guint shift;
} Grouper;

static guint32 get_kind(Grouper *self, const PsTraceEvent *event)
{
    return ps_ids_add(&self->kinds, ps_ids_pair(event->operation, event->subject));
}

static guint64 get_key(Grouper *self, const PsTraceEvent *event)
{
    switch (self->grouping) {
    case PS_GROUP_OPERATION:
        return event->operation;
    case PS_GROUP_PROCESS:
        return event->process;
    case PS_GROUP_THREAD:
        return ps_ids_pair(event->process, event->thread);
    case PS_GROUP_SUBJECT:
        return event->subject;
    case PS_GROUP_PROCESS_AND_SUBJECT:
        return ps_ids_pair(event->process, event->subject);
    case PS_GROUP_PROCESS_AND_KIND:
        return ps_ids_pair(event->process, get_kind(self, event));
    case PS_GROUP_THREAD_AND_KIND:
        return ps_ids_pair(ps_ids_add(&self->threads, ps_ids_pair(event->process, event->thread)),
                           get_kind(self, event));
    default:
        return ps_ids_pair(event->process, event->operation);
    }
}

static void add_event_cb(const PsTraceEvent *event, gpointer data)
{
    Grouper *self = data;
    PsEventGroup *group = ps_ids_get_row(&self->ids, get_key(self, event), self->groups);

    if (group->count == 0)
        *group = (PsEventGroup){*event, .median = NAN, .percentile_95 = NAN};
    group->count++;
    group->in_kernel += (event->flags & PS_TRACE_EVENT_IN_KERNEL) != 0;
    group->failed += (event->flags & PS_TRACE_EVENT_FAILED) != 0;
    group->size += (double)event->size;
    if (!isnan(event->seconds)) {
        group->timed++;
        group->seconds += event->seconds;
        group->longest = MAX(group->longest, event->seconds);
    }
}

typedef union {
    float number;
    guint32 bits;
} Single;

static void count_digit_cb(const PsTraceEvent *event, gpointer data)
{
    Grouper *self = data;
    Selection *selections =
        self->selections + (gsize)ps_ids_find(&self->ids, event->operation) * PERCENTILES;
    guint64 digits = (Single){(float)event->seconds}.bits >> self->shift;

    for (guint i = 0; i < PERCENTILES && !isnan(event->seconds); i++) {
        if (digits >> DIGIT_BITS == selections[i].prefix)
            selections[i].counts[digits % RADIX]++;
    }
}

static void choose_digit(Selection *self)
{
    guint digit = 0;

    for (; digit < RADIX - 1 && self->rank > self->counts[digit]; digit++)
        self->rank -= self->counts[digit];
    self->prefix = self->prefix << DIGIT_BITS | digit;
    memset(self->counts, 0, sizeof self->counts);
}

/* A radix selection, which keeps no durations. Positive floats sort as their bits do, so each pass
 * over the trace counts one digit of those that match the prefix so far, and the rank picks the
 * next digit. The ranks are nearest ranks, rounded up. */
static gboolean find_percentiles(Grouper *self, const PsTrace *trace, PsActivity activity,
                                 PsRange range, PsWork *work, GError **error)
{
    static const guint percents[PERCENTILES] = {50, 95};
    gsize count = (gsize)self->groups->len * PERCENTILES;
    g_autofree Selection *selections = self->selections = g_new0(Selection, count);

    for (gsize i = 0; i < count; i++) {
        guint64 timed = (guint64)g_array_index(self->groups, PsEventGroup, i / PERCENTILES).timed;

        selections[i].rank = (timed * percents[i % PERCENTILES] + 99) / 100;
    }
    for (guint digit = DIGITS; digit-- > 0;) {
        self->shift = digit * DIGIT_BITS;
        if (!ps_trace_foreach(trace, activity, range, count_digit_cb, self, work, error))
            return FALSE;
        for (gsize i = 0; i < count; i++)
            choose_digit(&selections[i]);
    }
    for (gsize i = 0; i < self->groups->len; i++) {
        PsEventGroup *group = &g_array_index(self->groups, PsEventGroup, i);
        const Selection *own = selections + i * PERCENTILES;

        if (group->timed == 0)
            continue;
        group->median = (double)(Single){.bits = (guint32)own[0].prefix}.number;
        group->percentile_95 = (double)(Single){.bits = (guint32)own[1].prefix}.number;
    }
    return TRUE;
}

static double get_cost(const PsEventGroup *group, PsActivity activity)
{
    PsUnit weight = ps_activity_get_info(activity)->weight_unit;

    if (activity == PS_ACTIVITY_DRIVER || activity == PS_ACTIVITY_GC ||
        weight == PS_UNIT_MICROSECONDS)
        return group->seconds;
    if (activity == PS_ACTIVITY_DISK || activity == PS_ACTIVITY_NETWORK || weight == PS_UNIT_BYTES)
        return group->size;
    return group->count;
}

static int compare_groups(gconstpointer a, gconstpointer b, gpointer activity)
{
    double left = get_cost(a, GPOINTER_TO_UINT(activity));
    double right = get_cost(b, GPOINTER_TO_UINT(activity));

    return (left < right) - (left > right);
}

GArray *ps_trace_group(const PsTrace *trace, PsActivity activity, PsRange range,
                       PsGrouping grouping, PsWork *work, GError **error)
{
    g_return_val_if_fail(trace != NULL, NULL);

    g_autoptr(GArray) groups = g_array_new(FALSE, TRUE, sizeof(PsEventGroup));
    Grouper self = {grouping, .groups = groups};
    gboolean has_percentiles =
        grouping == PS_GROUP_OPERATION && ps_activity_get_info(activity)->has_duration;
    gboolean done =
        ps_trace_foreach(trace, activity, range, add_event_cb, &self, work, error) &&
        (!has_percentiles || find_percentiles(&self, trace, activity, range, work, error));

    ps_ids_clear(&self.ids);
    ps_ids_clear(&self.kinds);
    ps_ids_clear(&self.threads);
    if (!done)
        return NULL;
    g_array_sort_with_data(groups, compare_groups, GUINT_TO_POINTER(activity));
    return g_steal_pointer(&groups);
}
