/* Arithmetic on ranges of time. */
#pragma once

#include "base/clock.h"

/* Widens a range, which may be PS_RANGE_ALL to begin with, so that it holds `time`. */
static inline void ps_range_include(PsRange *range, PsTime time)
{
    range->begin = range->begin == PS_TIME_NONE ? time : MIN(range->begin, time);
    range->end = MAX(range->end, time);
}

/* The part that two ranges share. Where there is none, it ends before it begins. */
static inline PsRange ps_range_intersect(PsRange a, PsRange b)
{
    PsTime end = a.end == PS_TIME_NONE ? b.end : b.end == PS_TIME_NONE ? a.end : MIN(a.end, b.end);

    return (PsRange){MAX(a.begin, b.begin), end};
}

/* Whether two ranges have an instant in common. */
static inline gboolean ps_range_touches(PsRange a, PsRange b)
{
    return (a.end == PS_TIME_NONE || b.begin <= a.end) &&
           (b.end == PS_TIME_NONE || a.begin <= b.end);
}

/* The functions from here on need ranges without an open end. */

static inline PsTime ps_range_get_length(PsRange range)
{
    return range.end - range.begin;
}

/* How long two ranges overlap; negative when they lie apart. */
static inline PsTime ps_range_overlap(PsRange a, PsRange b)
{
    return MIN(a.end, b.end) - MAX(a.begin, b.begin);
}

static inline PsRange ps_range_join(PsRange a, PsRange b)
{
    return (PsRange){MIN(a.begin, b.begin), MAX(a.end, b.end)};
}

static inline PsRange ps_range_widen(PsRange range, PsTime margin)
{
    return (PsRange){range.begin - margin, range.end + margin};
}

/* What they share as a part of what they cover together, from 0 to 1. `slack` is added to both, so
 * that a sample more or less does not matter in short ranges. */
static inline double ps_range_agreement(PsRange a, PsRange b, PsTime slack)
{
    return (double)MAX(0, ps_range_overlap(a, b) + slack) /
           (double)MAX(1, ps_range_get_length(ps_range_join(a, b)) + slack);
}

/* Between instants and positions in a range, from 0 to 1. */
static inline PsTime ps_range_get_time(PsRange range, double position)
{
    return range.begin + (PsTime)((double)(range.end - range.begin) * CLAMP(position, 0, 1));
}

static inline double ps_range_get_position(PsRange range, PsTime time)
{
    return (double)(time - range.begin) / (double)(range.end - range.begin);
}

/* Sorts an array of PsRange, and joins those that overlap. */
static inline void ps_ranges_unite(GArray *ranges)
{
    PsRange *all = (PsRange *)ranges->data;
    guint kept = 0;

    g_array_sort(ranges, ps_range_compare);
    for (guint i = 0; i < ranges->len; i++) {
        if (kept > 0 && all[i].begin <= all[kept - 1].end)
            all[kept - 1].end = MAX(all[kept - 1].end, all[i].end);
        else
            all[kept++] = all[i];
    }
    g_array_set_size(ranges, kept);
}
