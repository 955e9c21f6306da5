/* Whether an episode began too early to be the effect of another. An episode begins when its
 * measure passes a limit, and a cause that builds up may pass its own after its effect has. So an
 * effect precedes a cause only if the cause's measure was still normal when the effect began. */
#include "diagnosis/incidents/order.h"

#include <math.h>

/* A latency shows only when the operation completes, and a driver logs a time-out up to a minute
 * after the request stalled. */
#define COUNTER_DELAY (30 * PS_SECOND)
#define EVENT_DELAY PS_MINUTE

/* Growth starts gradually, so its beginning is known only to this part of its length. */
#define GROWTH_ONSET 0.25

/* A cause was under way if its measure had gone this part of the way from its usual level to that
 * of its episode. Without a usual level, it must have been within this part of the latter. */
#define LEAST_PROGRESS 0.2
#define SAME_LEVEL 0.3

static PsTime get_period(const PsEpisode *episode)
{
    return episode->track != NULL ? ps_track_get_period(episode->track) : episode->machine->period;
}

static gboolean was_there_from_the_start(const PsEpisode *episode)
{
    return episode->track != NULL &&
           episode->range.begin <= episode->machine->range.begin + get_period(episode);
}

/* How much earlier than its cause an effect may seem to begin. One that was there when its log
 * began is older than that by an unknown time, so it is allowed only the cause's own delay. */
static PsTime get_tolerance(const PsEpisode *effect, const PsEpisode *cause)
{
    PsTime tolerance = MAX(ps_episode_get_slack(cause), ps_episode_get_slack(effect));

    if (was_there_from_the_start(effect))
        tolerance = MAX(2 * get_period(cause), cause->track != NULL ? COUNTER_DELAY : EVENT_DELAY);
    if (ps_episode_is_growth(cause) || ps_episode_is_growth(effect))
        tolerance += (PsTime)(GROWTH_ONSET * (double)ps_range_get_length(effect->range));
    return tolerance;
}

/* The level of the cause's measure before either episode, or NaN. The cause's own normal time may
 * lie within the effect, unless it is an amount, for which it is chosen before the fall. */
static double find_usual(const PsEpisode *effect, const PsEpisode *cause)
{
    const PsTimeWindow *window = &effect->window;

    if (cause->track->measure != NULL && cause->track->measure->accumulates)
        return cause->measurement.usual;
    if (!window->has_normal || window->normal.begin >= effect->range.begin)
        return (double)NAN;
    return ps_track_measure(cause->track, window->normal).level;
}

/* The numbers of states have no order, so one does not build up. */
static gboolean is_state(const PsEpisode *episode)
{
    const PsBreach *breach = episode->breach;

    return breach != NULL && breach->kind == PS_BREACH_SAMPLES && breach->op >= PS_OPERATOR_EQ;
}

/* Judged by the first half of the time between the two beginnings. A measure that was not logged
 * then rules nothing out, but a process without values did not run. */
static gboolean was_under_way(const PsEpisode *effect, const PsEpisode *cause)
{
    PsRange lead = {effect->range.begin,
                    effect->range.begin + (cause->range.begin - effect->range.begin) / 2};
    double then = ps_track_measure(cause->track, lead).level, level = cause->measurement.level;
    double usual = find_usual(effect, cause);

    if (isnan(then))
        return cause->track->identity == NULL || lead.end < cause->machine->range.begin;
    if (is_state(cause))
        return then == level;
    if (ps_episode_is_low(cause) ? then <= level : then >= level && level > 0)
        return TRUE;
    if (isnan(usual))
        return fabs(then - level) <= SAME_LEVEL * fmax(fabs(then), fabs(level));
    return (then - usual) / (level - usual) >= LEAST_PROGRESS;
}

gboolean ps_effect_precedes_cause(const PsEpisode *effect, const PsEpisode *cause)
{
    g_return_val_if_fail(effect != NULL && cause != NULL, FALSE);

    return cause->range.begin - effect->range.begin > get_tolerance(effect, cause) &&
           (cause->track == NULL || !was_under_way(effect, cause));
}
