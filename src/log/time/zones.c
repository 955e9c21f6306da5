/* Walks the segments in time order, and builds the log's clock from theirs. */
#include "log/time/zones.h"

#include "log/time/daylight.h"

/* A segment may begin a little before the one that it continues has ended. */
#define ALLOWED_OVERLAP PS_MINUTE

static int offset_at(const PsSegment *segment, PsTime time)
{
    return ps_clock_get_offset(segment->clock, time) - (int)(segment->shift / PS_MINUTE);
}

static PsRange range_of(const PsSegment *segment)
{
    PsRange range = ps_clock_range_from_wall(segment->clock, segment->wall_range);

    return (PsRange){range.begin + segment->shift, range.end + segment->shift};
}

/* Copies the changes of a segment's clock that come after `settled`. Each is found by bisection
 * within a day, since a clock does not change twice in one. */
static void copy_changes(PsClock *clock, const PsSegment *segment, PsTime settled)
{
    PsRange range = range_of(segment);

    for (PsTime day = MAX(settled, range.begin); day < range.end; day += PS_DAY) {
        PsTime low = day - segment->shift;
        PsTime high = low + PS_DAY;

        if (offset_at(segment, low) == offset_at(segment, high))
            continue;
        while (high - low > 1) {
            PsTime middle = low + (high - low) / 2;

            *(offset_at(segment, middle) == offset_at(segment, low) ? &low : &high) = middle;
        }
        ps_clock_add_change(clock, high + segment->shift, offset_at(segment, high));
    }
}

static void assume_zone(PsSegment *segment, const PsClock *clock, const PsReadOptions *options,
                        PsNotes *notes)
{
    PsTime wall = segment->wall_range.begin;

    if (options->has_utc_offset) {
        segment->shift = -options->utc_offset_minutes * PS_MINUTE;
        return;
    }

    /* One that starts in a repeated hour and sees no change has started after it. */
    segment->shift =
        -ps_clock_get_offset(clock, ps_clock_from_wall(clock, wall, !segment->clock_changes)) *
        PS_MINUTE;
    if (ps_clock_is_known(clock)) {
        g_autofree char *zone =
            ps_utc_offset_format(offset_at(segment, PS_TIME_NONE), PS_OFFSET_NAMED);

        ps_notes_add(notes, ps_input_get_name(segment->input), 0,
                     "The file does not state its time zone. It was taken to be %s, as in the "
                     "other files.",
                     zone);
    }
}

static const PsSegment *find_known(const GPtrArray *segments)
{
    for (guint i = 0; i < segments->len; i++) {
        const PsSegment *segment = segments->pdata[i];

        if (segment->zone != PS_ZONE_UNKNOWN)
            return segment;
    }
    return NULL;
}

static PsTime estimate_beginning(const PsSegment *segment, const PsSegment *known)
{
    const PsClock *clock =
        (segment->zone != PS_ZONE_UNKNOWN || known == NULL ? segment : known)->clock;

    return ps_clock_from_wall(clock, segment->wall_range.begin, FALSE);
}

static int compare_beginnings(gconstpointer a, gconstpointer b, gpointer known)
{
    const PsSegment *left = *(PsSegment *const *)a;
    const PsSegment *right = *(PsSegment *const *)b;
    PsTime distance = estimate_beginning(left, known) - estimate_beginning(right, known);

    if (distance == 0)
        distance = left->wall_range.begin - right->wall_range.begin;
    return (distance > 0) - (distance < 0);
}

/* The log's clock is that of the earliest segment that states its zone. */
static PsClock *start_clock(GPtrArray *segments, const PsReadOptions *options)
{
    g_ptr_array_sort_with_data(segments, compare_beginnings, (gpointer)find_known(segments));

    const PsSegment *known = find_known(segments);
    if (known != NULL)
        return ps_clock_new(offset_at(known, PS_TIME_NONE), TRUE);
    return ps_clock_new(options->has_utc_offset ? options->utc_offset_minutes : 0,
                        options->has_utc_offset);
}

static void note_own_zone(const PsSegment *segment, PsNotes *notes)
{
    g_autofree char *zone = ps_utc_offset_format(offset_at(segment, PS_TIME_NONE), PS_OFFSET_NAMED);

    ps_notes_add(
        notes, ps_input_get_name(segment->input), 0,
        "The file states its time zone, %s, so the one that was given does not apply to it.", zone);
}

static void note_other_zone(const PsSegment *segment, int own, int shown, PsNotes *notes)
{
    g_autofree char *own_zone = ps_utc_offset_format(own, PS_OFFSET_NAMED);
    g_autofree char *shown_zone = ps_utc_offset_format(shown, PS_OFFSET_NAMED);

    ps_notes_add(notes, ps_input_get_name(segment->input), 0,
                 "The file was logged in another time zone, %s. Its times are shown in %s, so "
                 "that they line up with the other files.",
                 own_zone, shown_zone);
}

PsClock *ps_zones_settle(GPtrArray *segments, const PsReadOptions *options, PsNotes *notes,
                         PsTime *spread)
{
    g_return_val_if_fail(segments != NULL, NULL);

    PsClock *clock = start_clock(segments, options);
    PsTime settled = PS_TIME_NONE; /* The clock is final up to here. */
    g_autoptr(GHashTable) on_clock = g_hash_table_new(ps_name_hash, ps_name_equal);

    *spread = 0;
    for (guint i = 0; i < segments->len; i++) {
        PsSegment *segment = segments->pdata[i];

        if (segment->zone == PS_ZONE_UNKNOWN)
            assume_zone(segment, clock, options, notes);
        else if (options->has_utc_offset &&
                 options->utc_offset_minutes != offset_at(segment, PS_TIME_NONE))
            note_own_zone(segment, notes);

        PsRange range = range_of(segment);
        int own = offset_at(segment, range.begin - segment->shift);
        int shown = ps_clock_get_offset(clock, range.begin);
        const char *computer = segment->computer != NULL ? segment->computer : "";

        /* A machine's later segment that is an hour off began after a change for daylight saving.
         */
        if (ABS(own - shown) == 60 && ps_daylight_exists_at(own) && ps_daylight_exists_at(shown) &&
            g_hash_table_contains(on_clock, computer) && range.begin > settled - ALLOWED_OVERLAP) {
            g_autofree char *zone = ps_utc_offset_format(own, PS_OFFSET_NAMED);

            ps_clock_add_change(clock, range.begin, own);
            ps_notes_add(notes, ps_input_get_name(segment->input), 0,
                         "The clock is %s from this file on, as after a change for daylight "
                         "saving. The samples keep their true order and distance.",
                         zone);
        } else if (own != shown) {
            note_other_zone(segment, own, shown, notes);
            *spread = MAX(*spread, ABS(own - shown) * PS_MINUTE + PS_HOUR);
            continue;
        }
        g_hash_table_add(on_clock, (gpointer)computer);
        if (segment->clock_changes)
            copy_changes(clock, segment, settled);
        settled = MAX(settled, range.end);
    }
    return clock;
}
