/* Finds what is known of a machine before any trouble is looked for. */
#include "diagnosis/episodes/coverage.h"

#include "diagnosis/measures/track.h"

#include <math.h>

/* An up time of over 300 years is garbage. */
#define LONGEST_UP_SECONDS 1e10

/* Series that a reader made from events or requests have gaps that mean nothing. */
static void consider_as_fullest(PsMachine *self, PsSeries *series, const PsMeasure *measure)
{
    const PsMeasureCounter *counter =
        measure ? ps_measure_find_counter(measure, ps_series_get_english_path(series)) : NULL;

    if (counter != NULL && !counter->calculated &&
        (self->fullest_series == NULL ||
         ps_series_get_count(series) > ps_series_get_count(self->fullest_series)))
        self->fullest_series = series;
}

static void include_span(PsMachine *self, const PsSeries *series)
{
    PsAxis *axis = ps_series_get_axis(series);
    gsize first, end;

    ps_series_get_span(series, &first, &end);
    if (first < end)
        self->range = ps_range_join(
            self->range, (PsRange){ps_axis_get_time(axis, first), ps_axis_get_time(axis, end - 1)});
}

static void add_outcome(PsMachine *self, const PsOutcome *outcome)
{
    gboolean judged = ps_outcome_is_judged(outcome);

    if (judged)
        self->resources |= 1U << outcome->analysis->resource;
    for (guint i = 0; i < outcome->series->len; i++) {
        const PsOutcomeSeries *series = outcome->series->pdata[i];
        const PsMeasure *measure = ps_knowledge_classify(self->knowledge, series->english);

        if (series->statistics.count == 0)
            continue;
        if (judged && measure != NULL)
            g_hash_table_add(self->judged, (gpointer)measure);
        if (!series->source->generated)
            consider_as_fullest(self, series->series, measure);
        include_span(self, series->series);
    }
}

/* The up time can also rise across a reboot, when the log pauses for longer than it had been up. */
static void find_reboots(PsMachine *self, const PsSeries *up_time)
{
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    PsTime previous_time = PS_TIME_NONE;
    double previous = 0;

    for (ps_series_cursor_init(cursor, up_time, PS_RANGE_ALL); ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count; i++) {
            double seconds = cursor->values[i];
            PsTime time = cursor->times[i];
            if (!(seconds > 0 && seconds < LONGEST_UP_SECONDS))
                continue;

            PsTime boot = time - (PsTime)(seconds * PS_SECOND);
            if (previous_time == PS_TIME_NONE) {
                self->first_up_time = (PsTime)seconds * PS_SECOND;
            } else if (seconds < previous / 2 || boot > previous_time) {
                boot = MAX(boot, previous_time);
                g_array_append_val(self->reboots, boot);
            }
            previous_time = time;
            previous = seconds;
        }
    }
}

/* A gap is a step between two values that the axis finds too long for its period. */
static void find_gaps(PsMachine *self)
{
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    PsAxis *axis = ps_series_get_axis(self->fullest_series);
    PsTime previous = PS_TIME_NONE;

    for (ps_series_cursor_init(cursor, self->fullest_series, PS_RANGE_ALL);
         ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count; i++) {
            PsRange gap = {previous, cursor->times[i]};

            if (isnan(cursor->values[i]))
                continue;
            if (previous != PS_TIME_NONE && ps_axis_is_gap(axis, ps_range_get_length(gap)))
                g_array_append_val(self->gaps, gap);
            previous = gap.end;
        }
    }
}

static gboolean is_back_end(PsMachine *self)
{
    const GArray *dependencies = self->knowledge->dependencies;

    for (guint i = 0; i < dependencies->len; i++) {
        if (ps_tracks_list(self, g_array_index(dependencies, PsDependency, i).server)->len > 0)
            return TRUE;
    }
    return FALSE;
}

void ps_machine_find_coverage(PsMachine *self)
{
    g_return_if_fail(self != NULL);

    const PsRange none = {G_MAXINT64, G_MININT64};

    self->processors = MAX(0, g_ascii_strtod(ps_machine_get_answer(self, "ProcessorCount"), NULL));
    self->range = none;
    for (guint i = 0; i < self->outcomes->len; i++)
        add_outcome(self, self->outcomes->pdata[i]);

    /* Event logs often reach years further back than the counters. */
    if (self->fullest_series != NULL) {
        self->range = none;
        include_span(self, self->fullest_series);
        find_gaps(self);
    }
    if (self->range.begin > self->range.end)
        self->range = ps_log_get_range(self->evaluation->log);
    self->period = self->fullest_series != NULL
                       ? ps_axis_get_period(ps_series_get_axis(self->fullest_series))
                       : ps_log_get_period(self->evaluation->log);

    const PsTrack *up_time = ps_tracks_find_up_time(self);
    if (up_time != NULL)
        find_reboots(self, up_time->series);
    self->is_back_end = is_back_end(self);
}
