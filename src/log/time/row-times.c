/* Walks a segment's rows once, to find changes of the clock, gaps and rows out of order. */
#include "log/time/row-times.h"

#include "base/units.h"
#include "log/store/reorder.h"
#include "log/time/daylight.h"

#include <glib/gi18n-lib.h>

/* Further gaps are summed up in one note. */
#define MAX_GAP_NOTES 5

/* A gap is worth a note from this many periods on; a sample or two that came late is not. */
#define NOTED_GAP_PERIODS 4

/* Two a year for a century. More than that is not daylight saving. */
#define MAX_CHANGES 200

/* A few milliseconds of work. */
#define ROWS_BETWEEN_POLLS 65536

/* With rows further apart, a jump of an hour cannot be told from one missed sample. */
#define LONGEST_PERIOD_FOR_CHANGE (30 * PS_MINUTE)

/* Halfway from that period to an hour: a row further from its neighbour is on another clock. */
#define MOST_STEP_BESIDE_CHANGE (45 * PS_MINUTE)

typedef struct {
    PsSegment *segment;
    PsNotes *notes;
    const char *file;
    PsSequenceView walls;
    gsize length;
    PsTime period;
    PsRange noted;

    int offset;
    guint next_mark;
    guint changes;
    PsTime last_change;

    gsize gaps;
    gsize steps_back;
    gsize first_step_row;
    PsTime first_step_from;
} Walk;

static PsTime modulo(PsTime time, PsTime length)
{
    return (time % length + length) % length;
}

static char *format_wall(PsTime wall)
{
    return ps_time_format(wall, PS_TIME_DISPLAY);
}

/* Returns the minutes by which the clock was moved before `row`, judging by the times alone. */
static int infer_change(Walk *walk, gsize row, PsTime before, PsTime wall)
{
    PsTime period = walk->period;
    PsTime slack = MAX(period / 2, PS_SECOND);
    int minutes = wall < before ? -60 : 60;
    PsTime step = wall - before - minutes * PS_MINUTE;

    if (period == 0 || period > LONGEST_PERIOD_FOR_CHANGE || step < -slack ||
        step > 2 * period + slack || walk->changes == MAX_CHANGES ||
        before - walk->last_change < PS_DAY)
        return 0;

    /* One stray row is no change: the rows on both sides must keep to their own clock. */
    PsTime after = row + 1 < walk->length ? ps_sequence_view_get(&walk->walls, row + 1) : wall;
    PsTime earlier = row >= 2 ? ps_sequence_view_get(&walk->walls, row - 2) : before;
    if (ABS(after - wall) > MOST_STEP_BESIDE_CHANGE ||
        ABS(before - earlier) > MOST_STEP_BESIDE_CHANGE)
        return 0;

    PsTime next_hour = before - modulo(before, PS_HOUR) + PS_HOUR;
    const int *offset = walk->segment->zone != PS_ZONE_UNKNOWN ? &walk->offset : NULL;
    if (before + step + slack >= next_hour && ps_daylight_changes(next_hour, minutes, offset))
        return minutes;

    /* At any other time only an hour that is logged twice is evidence enough. */
    return minutes < 0 && wall + period + slack >= ps_sequence_view_get(&walk->walls, 0) ? minutes
                                                                                         : 0;
}

static int find_change(Walk *walk, gsize row, PsTime before, PsTime wall)
{
    const GArray *offsets = walk->segment->offsets;

    if (walk->segment->zone != PS_ZONE_EXACT)
        return walk->segment->wrap == 0 &&
                       (wall < before || wall - before > LONGEST_PERIOD_FOR_CHANGE)
                   ? infer_change(walk, row, before, wall)
                   : 0;
    if (walk->next_mark >= offsets->len ||
        g_array_index(offsets, PsRowMark, walk->next_mark).row > row)
        return 0;
    return (int)g_array_index(offsets, PsRowMark, walk->next_mark++).value - walk->offset;
}

static void change_clock(Walk *walk, gsize row, PsTime before, PsTime wall, int minutes)
{
    g_autofree char *from = format_wall(before);
    g_autofree char *to = format_wall(wall);
    g_autofree char *amount = ps_format_duration(ABS(minutes) * PS_MINUTE);
    PsTime last = before - walk->offset * PS_MINUTE;

    walk->offset += minutes;

    /* The change falls on the hour where one lies between the two rows. */
    PsTime first = wall - walk->offset * PS_MINUTE;
    PsTime on_the_hour = first - modulo(wall, PS_HOUR);
    if (wall <= walk->last_change || walk->changes == MAX_CHANGES)
        return;
    ps_clock_add_change(walk->segment->clock, on_the_hour > last ? on_the_hour : first,
                        walk->offset);
    walk->segment->clock_changes = TRUE;
    walk->last_change = wall;
    walk->changes++;
    ps_notes_add(walk->notes, walk->file, ps_segment_get_line(walk->segment, row),
                 minutes < 0
                     ? N_("The clock went back by %s, from %s to %s, as it does for daylight "
                          "saving. The samples keep their true order and distance.")
                     : N_("The clock went forward by %s, from %s to %s, as it does for "
                          "daylight saving. The samples keep their true order and distance."),
                 amount, from, to);
}

static void note_gap(Walk *walk, PsNotes *notes, gint64 line, PsTime before, PsTime time)
{
    if (!ps_range_contains(walk->noted, ps_clock_to_wall(walk->segment->clock, before)) ||
        !ps_range_contains(walk->noted, ps_clock_to_wall(walk->segment->clock, time)) ||
        walk->gaps++ >= MAX_GAP_NOTES)
        return;

    g_autofree char *from = ps_clock_format(walk->segment->clock, before, PS_TIME_DISPLAY);
    g_autofree char *to = ps_clock_format(walk->segment->clock, time, PS_TIME_DISPLAY);
    g_autofree char *length = ps_format_duration(time - before);
    ps_notes_add(notes, walk->file, line,
                 "There is a gap of %s: nothing was logged between %s and %s.", length, from, to);
}

static gboolean is_gap(const Walk *walk, PsTime distance)
{
    return walk->period > 0 && distance >= NOTED_GAP_PERIODS * walk->period;
}

/* Turns each row's wall time into UTC by the offset in force, which changes of the clock update.
 * Times that wrap around get one more wrap whenever they fall back by over half of it. */
static gboolean walk_rows(Walk *walk, PsNotes *gap_notes, PsWork *work, GError **error)
{
    PsSegment *segment = walk->segment;
    PsTime before = ps_sequence_view_get(&walk->walls, 0);
    PsTime last_kept = PS_TIME_NONE;
    PsTime wrapped = 0;

    for (gsize row = 0; row < walk->length; row++) {
        PsTime wall = ps_sequence_view_get(&walk->walls, row);
        int minutes = row > 0 ? find_change(walk, row, before, wall) : 0;

        if (row % ROWS_BETWEEN_POLLS == 0 && !ps_work_continue(work, error))
            return FALSE;
        if (minutes != 0)
            change_clock(walk, row, before, wall, minutes);
        wrapped += wall < before - segment->wrap / 2 ? segment->wrap : 0;
        before = wall;
        if (!ps_range_contains(segment->window, wall))
            continue;

        PsTime time = wall + wrapped - walk->offset * PS_MINUTE;
        if (time < last_kept && walk->steps_back++ == 0) {
            walk->first_step_row = row;
            walk->first_step_from = last_kept;
        }
        if (last_kept != PS_TIME_NONE && is_gap(walk, time - last_kept))
            note_gap(walk, gap_notes, ps_segment_get_line(segment, row), last_kept, time);
        ps_sequence_append(segment->times, time);
        last_kept = time;
    }
    ps_sequence_seal(segment->times);
    return TRUE;
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const PsTime *times = data;
    PsTime left = times[*(const gsize *)a];
    PsTime right = times[*(const gsize *)b];

    return (left > right) - (left < right);
}

static gboolean sort_rows(Walk *walk, PsStore *store, PsWork *work, GError **error)
{
    PsSegment *segment = walk->segment;
    gsize count = ps_sequence_get_length(segment->times);
    g_autofree PsTime *times = g_new(PsTime, count);
    g_autofree gsize *order = g_new(gsize, count);

    ps_sequence_read(segment->times, 0, count, times);
    for (gsize i = 0; i < count; i++)
        order[i] = i;

    /* This sort is stable, so rows that share a time keep their order. */
    g_qsort_with_data(order, (int)count, sizeof *order, compare_rows, times);

    PsGrid *sorted = ps_grid_reorder(segment->grid, order, count, work, error);
    if (sorted == NULL)
        return FALSE;
    ps_grid_unref(segment->grid);
    segment->grid = sorted;
    ps_sequence_free(segment->times);
    segment->times = ps_sequence_new(store);
    for (gsize i = 0; i < count; i++)
        ps_sequence_append(segment->times, times[order[i]]);
    ps_sequence_seal(segment->times);

    g_autofree char *from = ps_clock_format(segment->clock, walk->first_step_from, PS_TIME_DISPLAY);
    g_autofree char *to = format_wall(ps_sequence_view_get(&walk->walls, walk->first_step_row));
    ps_notes_add(walk->notes, walk->file, ps_segment_get_line(segment, walk->first_step_row),
                 walk->steps_back == 1 ? N_("Rows are out of order, and were sorted by time: %s "
                                            "follows %s. The time goes back in %zu place.")
                                       : N_("Rows are out of order, and were sorted by time: %s "
                                            "follows %s. The time goes back in %zu places."),
                 to, from, walk->steps_back);

    walk->period = ps_period_measure(segment->times);
    walk->gaps = 0;
    for (gsize i = 1; i < count; i++) {
        if (is_gap(walk, times[order[i]] - times[order[i - 1]]))
            note_gap(walk, walk->notes, 0, times[order[i - 1]], times[order[i]]);
    }
    return TRUE;
}

gboolean ps_row_times_build(PsSegment *segment, PsStore *store, PsRange noted, PsNotes *notes,
                            PsWork *work, GError **error)
{
    g_return_val_if_fail(segment != NULL && store != NULL, FALSE);

    g_autoptr(PsNotes) gap_notes = ps_notes_new();
    Walk walk = {segment,
                 notes,
                 ps_input_get_name(segment->input),
                 .next_mark = 1,
                 .last_change = -PS_DAY,
                 .noted = noted};

    ps_sequence_seal(segment->walls);
    ps_sequence_view_init(&walk.walls, segment->walls);
    walk.length = ps_sequence_get_length(segment->walls);
    walk.period = ps_period_measure(segment->walls);
    if (segment->offsets->len > 0)
        walk.offset = (int)g_array_index(segment->offsets, PsRowMark, 0).value;
    segment->clock = ps_clock_new(walk.offset, segment->zone != PS_ZONE_UNKNOWN);
    segment->times = ps_sequence_new(store);

    /* What looks like a gap among rows that are out of order may be none. */
    if (!walk_rows(&walk, gap_notes, work, error) ||
        (walk.steps_back > 0 && !sort_rows(&walk, store, work, error)))
        return FALSE;
    if (walk.steps_back == 0)
        ps_notes_append(notes, gap_notes);
    if (walk.gaps > MAX_GAP_NOTES)
        ps_notes_add(notes, walk.file, 0, "In all there are %zu gaps.", walk.gaps);
    segment->period = walk.period;
    g_clear_pointer(&segment->walls, ps_sequence_free);
    return ps_store_check(store, error);
}
