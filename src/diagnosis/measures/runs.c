/* Finds the stretches in which a track stays past a level. */
#include "diagnosis/measures/runs.h"

#include <math.h>

/* One spike can show in two samples. */
#define FEWEST_SAMPLES 3

/* A run is over when its count has fallen this far from its best, and also for this long. */
#define DEEPEST_DIP 5
#define LONGEST_DIP (3 * PS_MINUTE)

/* No run goes on across a longer time without values. */
#define LONGEST_GAP (30 * PS_MINUTE)

/* On the way from the usual level to the limit, a counter is still raised beyond the first part and
 * calm before the second. The way itself must be a fifth of the limit. */
#define RAISED_PART 0.7
#define CALM_PART 0.4
#define SHORTEST_WAY 0.2

/* A jump is looked for over at most so many samples. So many in a row that are neither raised nor
 * calm are a slope. */
#define EDGE_SAMPLES 256
#define EDGE_MISSES 3

/* The search for a run starts with this margin, which holds several of the deepest dips. */
#define FIRST_MARGIN_PERIODS 20

typedef struct {
    GArray *runs;
    PsRange range; /* Up to the sample with the best count. */
    PsTime latest;
    int count, best;
} Scan;

static gboolean is_past(PsRunLevel line, double value)
{
    return line.low ? value < line.level : value > line.level;
}

static void end_run(Scan *scan)
{
    if (scan->best >= FEWEST_SAMPLES)
        g_array_append_val(scan->runs, scan->range);
    scan->count = scan->best = 0;
}

static void add_sample(Scan *scan, PsTime time, gboolean counts, PsTime longest_gap)
{
    if (scan->count > 0 && time - scan->latest > longest_gap)
        end_run(scan);
    scan->latest = time;
    if (counts) {
        if (scan->count++ == 0)
            scan->range.begin = time;
        if (scan->count >= scan->best) {
            scan->best = scan->count;
            scan->range.end = time;
        }
    } else if (scan->count > 0 && (--scan->count == 0 || (scan->best - scan->count >= DEEPEST_DIP &&
                                                          time - scan->range.end > LONGEST_DIP))) {
        end_run(scan);
    }
}

GArray *ps_runs_list(const PsTrack *track, PsRunLevel line, PsRange range)
{
    g_return_val_if_fail(track != NULL, NULL);

    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    PsTime longest_gap = MAX(LONGEST_GAP, PS_SLACK_PERIODS * ps_track_get_period(track));
    Scan scan = {g_array_new(FALSE, FALSE, sizeof(PsRange))};

    for (ps_series_cursor_init(cursor, track->series, range); ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count; i++) {
            double value = track->factor * cursor->values[i];

            if (!isnan(value))
                add_sample(&scan, cursor->times[i], is_past(line, value), longest_gap);
        }
    }
    end_run(&scan);
    return scan.runs;
}

/* The search widens fourfold for as long as the run reaches the outer quarter of its margin, so its
 * cost follows the length of the run and not that of the log. */
gboolean ps_runs_find_around(const PsTrack *track, PsRunLevel line, PsRange range, PsRange *run)
{
    g_return_val_if_fail(track != NULL, FALSE);

    PsTime period = MAX(ps_track_get_period(track), PS_SECOND);

    for (PsTime margin = MAX(ps_range_get_length(range), FIRST_MARGIN_PERIODS * period);;
         margin *= 4) {
        PsRange bounds = ps_range_widen(range, margin);
        g_autoptr(GArray) runs = ps_runs_list(track, line, bounds);
        PsTime most = -1;

        for (guint i = 0; i < runs->len; i++) {
            PsTime shared = ps_range_overlap(g_array_index(runs, PsRange, i), range);

            if (shared > most) {
                most = shared;
                *run = g_array_index(runs, PsRange, i);
            }
        }
        if (most < 0)
            return FALSE;
        if (run->begin > bounds.begin + margin / 4 && run->end < bounds.end - margin / 4)
            return TRUE;
    }
}

gboolean ps_runs_find_scattered(const PsTrack *track, PsRunLevel line, PsRange range, PsRange *run)
{
    g_return_val_if_fail(track != NULL, FALSE);

    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    gsize count = 0;

    for (ps_series_cursor_init(cursor, track->series, range); ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count; i++) {
            if (!is_past(line, track->factor * cursor->values[i]))
                continue;
            if (count++ == 0)
                run->begin = cursor->times[i];
            run->end = cursor->times[i];
        }
    }
    return count >= FEWEST_SAMPLES;
}

/* Follows the series outwards from `time` while it stays beyond `raised`, and returns where it then
 * falls away at once. A slope has no such place, and `time` stands. */
static PsTime find_edge(const PsTrack *track, PsTime time, int step, double raised, double calm)
{
    PsAxis *axis = ps_series_get_axis(track->series);
    gssize row = (gssize)ps_axis_find(axis, time), length = (gssize)ps_axis_get_length(axis);
    double side = raised > calm ? 1 : -1;
    PsTime reached = time, last = time;
    int misses = 0;

    for (int i = 0; i < EDGE_SAMPLES && misses < EDGE_MISSES; i++) {
        double value;

        row += step;
        if (row < 0 || row >= length)
            break;

        PsTime here = ps_axis_get_time(axis, (gsize)row);
        ps_series_read(track->series, (gsize)row, 1, &value);
        value *= track->factor;
        if (isnan(value) || ps_axis_is_gap(axis, ABS(here - last)))
            break;
        if (side * (value - calm) <= 0)
            return reached;
        if (side * (value - raised) > 0) {
            reached = here;
            misses = 0;
        } else {
            misses++;
        }
        last = here;
    }
    return time;
}

PsRange ps_runs_widen_to_jumps(const PsTrack *track, PsRange range, double usual, double limit)
{
    g_return_val_if_fail(track != NULL, PS_RANGE_ALL);

    double way = limit - usual;
    double raised = usual + RAISED_PART * way, calm = usual + CALM_PART * way;

    if (!(fabs(way) > SHORTEST_WAY * fabs(limit)))
        return range;
    return (PsRange){find_edge(track, range.begin, -1, raised, calm),
                     find_edge(track, range.end, 1, raised, calm)};
}
