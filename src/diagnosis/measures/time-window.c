/* Chooses the normal time that an episode is compared with. */
#include "diagnosis/measures/time-window.h"

#include <math.h>

/* The normal time is as long as the episode, within these bounds: long enough to average out
 * noise, and short enough for the load of the day to be about the same. */
#define SHORTEST_NORMAL (30 * PS_MINUTE)
#define LONGEST_NORMAL (2 * PS_HOUR)

/* A normal time with enough samples for a steady mean is preferred to a nearer one with fewer. */
#define FEWEST_SAMPLES 3
#define GOOD_SAMPLES 8

/* Trouble builds up before it passes a limit, and takes a while to end. */
#define LONGEST_MARGIN (5 * PS_MINUTE)

/* A different trouble that is so many times longer is the episode's background. */
#define BACKGROUND_FACTOR 3

/* Bounds the search among thousands of episodes. */
#define MOST_STRETCHES 64

/* The fall of an amount is looked for this far back, in so many steps. It began where the amount
 * was last within a small part of its best level. */
#define LONGEST_BUILD_UP (14 * PS_DAY)
#define BUILD_UP_STEPS 96
#define BUILD_UP_START 0.1

typedef struct {
    const PsMachine *machine;
    const PsCause *cause;
    const PsTrack *track;
    PsRange during;
    PsRange bounds;
    PsTime period, margin, length;
} Search;

static gboolean disturbs(const Search *self, const PsAbnormalTime *trouble)
{
    return trouble->cause == self->cause || ps_range_overlap(trouble->range, self->during) < 0 ||
           ps_range_get_length(trouble->range) <=
               BACKGROUND_FACTOR * ps_range_get_length(self->during) + SHORTEST_NORMAL;
}

/* The calm PsRange of the log, in time order. */
static GArray *list_calm(const Search *self)
{
    const GArray *abnormal_times = self->machine->abnormal_times;
    g_autoptr(GArray) busy = g_array_new(FALSE, FALSE, sizeof(PsRange));
    GArray *calm = g_array_new(FALSE, FALSE, sizeof(PsRange));
    PsRange own = ps_range_widen(self->during, self->margin);
    PsTime begin = self->bounds.begin;

    g_array_append_val(busy, own);
    for (guint i = 0; i < abnormal_times->len; i++) {
        const PsAbnormalTime *trouble = &g_array_index(abnormal_times, PsAbnormalTime, i);
        PsRange range = ps_range_widen(trouble->range, self->period);

        if (disturbs(self, trouble))
            g_array_append_val(busy, range);
    }
    ps_ranges_unite(busy);
    for (guint i = 0; i <= busy->len; i++) {
        PsTime end = i < busy->len ? g_array_index(busy, PsRange, i).begin - 1 : self->bounds.end;
        PsRange stretch = {begin, MIN(end, self->bounds.end)};

        if (stretch.end > stretch.begin)
            g_array_append_val(calm, stretch);
        if (i < busy->len)
            begin = MAX(begin, g_array_index(busy, PsRange, i).end + 1);
    }
    return calm;
}

/* Takes the part of a stretch nearest to the episode, from sample to sample. */
static gboolean try_stretch(const Search *self, PsRange stretch, gsize fewest, PsRange *normal)
{
    const PsSeries *series =
        self->track != NULL ? self->track->series : self->machine->fullest_series;
    if (series == NULL)
        return FALSE;

    /* Work that is dearer from the morning on is compared with the day before, and not the night.
     */
    if (self->track != NULL && self->track->measure != NULL && self->track->measure->while_busy) {
        PsTrackFigures busy = ps_track_measure(self->track, stretch);

        if (busy.count < fewest)
            return FALSE;
        stretch = busy.range;
    }

    PsAxis *axis = ps_series_get_axis(series);
    gsize first = ps_axis_find(axis, stretch.begin), end = ps_axis_find(axis, stretch.end + 1);
    if (end < first + fewest)
        return FALSE;

    if (stretch.end < self->during.begin)
        first = MAX(first, ps_axis_find(axis, ps_axis_get_time(axis, end - 1) - self->length));
    else
        end = MIN(end, ps_axis_find(axis, ps_axis_get_time(axis, first) + self->length + 1));
    *normal = (PsRange){ps_axis_get_time(axis, first), ps_axis_get_time(axis, end - 1)};
    return end >= first + FEWEST_SAMPLES &&
           (self->track == NULL || ps_track_measure(self->track, *normal).count >= FEWEST_SAMPLES);
}

/* Tries the stretches before the episode, the nearest first, and then those after it. */
static gboolean find_normal(const Search *self, const GArray *calm, gsize fewest, PsRange *normal)
{
    guint after = 0;

    while (after < calm->len && g_array_index(calm, PsRange, after).end < self->during.begin)
        after++;
    for (guint i = after; i > 0 && after - i < MOST_STRETCHES; i--) {
        if (try_stretch(self, g_array_index(calm, PsRange, i - 1), fewest, normal))
            return TRUE;
    }
    for (guint i = after; i < calm->len && i - after < MOST_STRETCHES; i++) {
        if (try_stretch(self, g_array_index(calm, PsRange, i), fewest, normal))
            return TRUE;
    }
    return FALSE;
}

static Search start_search(const PsMachine *machine, const PsCause *cause, const PsTrack *track,
                           PsRange during)
{
    PsTime period = track != NULL ? ps_track_get_period(track) : machine->period;
    PsTime length = ps_range_get_length(during);
    Search search = {machine, cause, track, during, machine->range, period};

    search.margin = period + MIN(length / 10, LONGEST_MARGIN);
    search.length = MAX(CLAMP(length, SHORTEST_NORMAL, LONGEST_NORMAL), GOOD_SAMPLES * period);

    /* Requests and events may be logged for longer than the counters. */
    if (ps_range_overlap(during, machine->range) < 0)
        search.bounds = ps_log_get_range(machine->evaluation->log);
    return search;
}

PsTimeWindow ps_time_window_new(const PsMachine *machine, const PsCause *cause,
                                const PsTrack *track, PsRange during)
{
    g_return_val_if_fail(machine != NULL, (PsTimeWindow){0});

    PsTimeWindow window = {.during = during};
    Search search = start_search(machine, cause, track, during);
    g_autoptr(GArray) calm = list_calm(&search);

    window.has_normal = find_normal(&search, calm, GOOD_SAMPLES, &window.normal) ||
                        find_normal(&search, calm, FEWEST_SAMPLES, &window.normal);

    /* A process that did not run then has no values, and yet the time was a normal one. */
    if (!window.has_normal && track != NULL && track->identity != NULL)
        return ps_time_window_new(machine, cause, NULL, during);
    return window;
}

/* Steps back from the episode, and measures in each step how much better the amount was then. The
 * normal time is the latest run of steps that were near the best of them. */
PsTimeWindow ps_time_window_new_for_amount(const PsMachine *machine, const PsCause *cause,
                                           const PsTrack *track, PsRange during)
{
    g_return_val_if_fail(machine != NULL, (PsTimeWindow){0});

    PsTimeWindow window = ps_time_window_new(machine, cause, track, during);
    PsTime span = MIN(during.begin - machine->range.begin, LONGEST_BUILD_UP);
    PsTime step = MAX(span / BUILD_UP_STEPS, FEWEST_SAMPLES * MAX(ps_track_get_period(track), 1));
    double sign = track->measure->low_is_bad ? 1 : -1;
    double reached = ps_track_measure(track, during).mean;
    double rooms[BUILD_UP_STEPS], most = 0;
    int count = (int)CLAMP(span / step, 0, BUILD_UP_STEPS);

    for (int i = 0; i < count; i++) {
        PsRange part = {during.begin - (i + 1) * step, during.begin - i * step - 1};

        rooms[i] = sign * (ps_track_measure(track, part).level - reached);
        most = fmax(most, rooms[i]);
    }
    for (int i = 0; i < count && most > 0; i++) {
        if (rooms[i] >= (1 - BUILD_UP_START) * most) {
            Search search = start_search(machine, cause, track, during);
            int last = i;

            while (last + 1 < count && rooms[last + 1] >= (1 - BUILD_UP_START) * most)
                last++;

            PsRange stretch = {during.begin - (last + 1) * step, during.begin - i * step - 1};
            PsRange normal;
            if (try_stretch(&search, stretch, FEWEST_SAMPLES, &normal))
                window = (PsTimeWindow){during, normal, TRUE};
            break;
        }
    }
    return window;
}

/* Compares the last tenth of the growth with the tenth before its middle. Each has two samples or
 * more. */
PsTimeWindow ps_time_window_new_for_growth(PsRange growth, PsTime period)
{
    PsTime length = ps_range_get_length(growth), part = MAX(length / 10, 2 * period);
    PsTime middle = growth.end - length / 2;

    return (PsTimeWindow){{growth.end - part, growth.end}, {middle - part, middle}, TRUE};
}
