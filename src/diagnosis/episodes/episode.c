/* One trouble on one machine, for one stretch of time. */
#include "diagnosis/episodes/episode.h"

#include "diagnosis/measures/processes.h"

#include <math.h>

/* A title names a process only if it outweighs all others together. */
#define CULPRIT_SHARE 0.5

/* A driver logs a time-out up to a minute or so after the request stalled, and a web log has one
 * value a minute. */
#define LEAST_SLACK (2 * PS_MINUTE)

/* Beyond this, lasting longer makes a trouble no more urgent. */
#define LONGEST_SCORED (4 * PS_HOUR)

PsEpisode *ps_episode_new(PsMachine *machine, const PsCause *cause, PsRange range)
{
    g_return_val_if_fail(machine != NULL, NULL);

    PsEpisode *self = g_new0(PsEpisode, 1);

    self->machine = machine;
    self->cause = self->refined = cause;
    self->subject = PS_SUBJECT_NONE;
    self->range = self->window.during = range;
    self->severity = cause->severity;
    self->breaches = g_ptr_array_new();
    self->markers = g_ptr_array_new();
    self->duplicates = g_ptr_array_new_with_free_func((GDestroyNotify)ps_episode_free);
    self->unexamined_times = g_array_new(FALSE, FALSE, sizeof(PsRange));
    self->growth.kind = PS_GROWTH_NONE;
    self->exhausted_at = PS_TIME_NONE;
    self->culprits = g_array_new(FALSE, FALSE, sizeof(PsCulprit));
    self->effects = g_ptr_array_new();
    ps_support_init(&self->support);
    return self;
}

void ps_episode_free(PsEpisode *self)
{
    g_ptr_array_unref(self->breaches);
    g_ptr_array_unref(self->markers);
    g_ptr_array_unref(self->duplicates);
    g_array_unref(self->unexamined_times);
    g_array_unref(self->culprits);
    g_ptr_array_unref(self->effects);
    ps_support_clear(&self->support);
    g_free(self);
}

gboolean ps_episode_is_growth(const PsEpisode *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->growth.kind == PS_GROWTH_STEADY;
}

gboolean ps_episode_fills_log(const PsEpisode *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return ps_machine_is_whole_log(self->machine, self->range);
}

gboolean ps_episode_is_short_for(const PsEpisode *self, const PsCause *cause)
{
    g_return_val_if_fail(self != NULL && cause != NULL, FALSE);

    return ps_range_get_length(self->range) + self->machine->period < cause->shorter_than;
}

gboolean ps_episode_is_unexplained(const PsEpisode *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    const PsKnowledge *knowledge = self->machine->knowledge;

    return self->cause == knowledge->for_rules[self->cause->resource] ||
           self->cause == knowledge->for_events[self->cause->resource];
}

gboolean ps_episode_is_low(const PsEpisode *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->breach != NULL && self->breach->kind == PS_BREACH_SAMPLES)
        return self->breach->op == PS_OPERATOR_LT || self->breach->op == PS_OPERATOR_LE;
    if (self->breach != NULL && self->breach->kind != PS_BREACH_SLICES)
        return g_array_index(self->breach->runs, PsBreachRun, 0).mean < 0;
    if (self->track == NULL || self->track->measure == NULL)
        return FALSE;
    return self->track->measure->low_is_bad ||
           (self->measurement.track != NULL && self->measurement.level < self->measurement.usual);
}

/* Each of two times that are compared may be off by one sample. */
PsTime ps_episode_get_slack(const PsEpisode *self)
{
    g_return_val_if_fail(self != NULL, 0);

    PsTime period = self->track != NULL ? ps_track_get_period(self->track) : 0;

    return LEAST_SLACK + 2 * MAX(period, self->machine->period);
}

const PsCulprit *ps_episode_get_culprit(const PsEpisode *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    const PsCulprit *first =
        self->culprits->len > 0 ? &g_array_index(self->culprits, PsCulprit, 0) : NULL;

    return first != NULL && !(first->share < CULPRIT_SHARE) ? first : NULL;
}

/* From 1 for an instant to about 8 for four hours: each doubling of the minutes adds one. */
double ps_score_duration(PsTime duration)
{
    return log2(2 + (double)MIN(duration, LONGEST_SCORED) / PS_MINUTE);
}

void ps_episode_measure(PsEpisode *self, const PsTrack *track, gboolean grows)
{
    g_return_if_fail(self != NULL);

    PsMachine *machine = self->machine;
    PsTime middle = self->range.begin + ps_range_get_length(self->range) / 2;

    if (track != NULL && track->identity != NULL) {
        if (self->subject.process_id == 0)
            self->subject.process_id = ps_process_get_id(machine, track, middle);
        track = ps_process_follow(machine, track, self->subject.process_id, middle);
        self->subject.kind = track->subject.kind;
        self->subject.name = track->subject.name;
    }
    self->track = track;
    if (grows && track != NULL)
        self->growth = ps_track_find_growth(machine, track, self->range, ps_episode_is_low(self));

    if (track != NULL && ps_episode_is_growth(self)) {
        self->range = self->growth.range;
        self->window = ps_time_window_new_for_growth(self->range, ps_track_get_period(track));
    } else if (track != NULL && track->measure != NULL && track->measure->accumulates &&
               track->identity == NULL) {
        self->window = ps_time_window_new_for_amount(machine, self->cause, track, self->range);
    } else {
        self->window = ps_time_window_new(machine, self->cause, track, self->range);
    }
    if (track != NULL) {
        self->measurement = ps_measurement_new(track, &self->window);
        self->measurement.subject.process_id = self->subject.process_id;
    }
}
