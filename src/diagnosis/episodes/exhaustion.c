/* When steady growth will use up what it draws on. */
#include "diagnosis/episodes/exhaustion.h"

#include "diagnosis/measures/processes.h"

#include <math.h>
#include <string.h>

#define MEGABYTE 1048576.0

/* Growth that ends in a failure this soon is critical, whatever the rule says. */
#define IMMINENT PS_DAY

/* The level at the end of the growth is the mean of so many samples. */
#define FINAL_SAMPLES 5

/* A successor has the same leak if it grows at least this part as fast. */
#define SAME_PACE 0.5

static double get_final(const PsEpisode *episode, const PsGrowth *growth, const PsMeasure *measure)
{
    PsTime end = growth->range.end;
    PsTimeWindow last = {
        .during = {end - FINAL_SAMPLES * ps_track_get_period(episode->track), end}};
    const PsMeasurement *measurement =
        ps_measurements_find(episode->machine, measure, &last, episode->subject);

    return measurement != NULL ? measurement->mean : (double)NAN;
}

/* How much further the episode's measure can move. NaN where the log does not tell. */
static double get_room(const PsEpisode *episode, const PsGrowth *growth, const PsGrowthLimit *limit)
{
    const PsMachine *machine = episode->machine;
    double level = episode->track->factor * growth->to, capacity = limit->value;

    if (limit->if_answer != NULL &&
        strstr(ps_machine_get_answer(machine, limit->if_answer), limit->contains) == NULL)
        return (double)NAN;
    if (limit->only_for != NULL && limit->only_for != episode->track->measure)
        return (double)NAN;
    if (limit->left != NULL)
        return get_final(episode, growth, limit->left);
    if (limit->used != NULL && !isnan(get_final(episode, growth, limit->used)))
        level = get_final(episode, growth, limit->used);
    else if (limit->used != NULL && limit->used->identity == NULL)
        return (double)NAN;

    if (limit->percent != NULL)
        capacity = 100 * level / get_final(episode, growth, limit->percent);
    else if (limit->capacity != NULL)
        capacity = get_final(episode, growth, limit->capacity);
    else if (limit->answer != NULL)
        capacity =
            fmax(capacity,
                 MEGABYTE * g_ascii_strtod(ps_machine_get_answer(machine, limit->answer), NULL));
    return growth->per_hour > 0 ? capacity - level : level - capacity;
}

/* Extends the growth in a straight line to each limit, and keeps the one that it reaches first. */
static void forecast(PsEpisode *episode, const PsGrowth *growth)
{
    const GArray *limits = episode->cause->limits;

    for (guint i = 0; i < limits->len; i++) {
        const PsGrowthLimit *limit = &g_array_index(limits, PsGrowthLimit, i);
        double room = get_room(episode, growth, limit) / episode->track->factor;
        if (!isfinite(room) || (limit->last_resort && episode->limit != NULL))
            continue;

        PsTime time =
            ps_growth_forecast(growth, growth->to + copysign(fmax(room, 0), growth->per_hour));
        if (episode->limit == NULL ||
            (time != PS_TIME_NONE &&
             (episode->exhausted_at == PS_TIME_NONE || time < episode->exhausted_at))) {
            episode->exhausted_at = time;
            episode->limit = limit;
        }
    }
}

/* A restart only resets a leak. The forecast is then that of the process that took over. */
static void examine_successors(PsEpisode *episode)
{
    PsMachine *machine = episode->machine;
    PsRange later = {episode->range.end + PS_SLACK_PERIODS * machine->period, PS_TIME_NONE};
    g_autoptr(GPtrArray) same_program = ps_process_list_same_program(machine, episode->track);

    episode->process_ended =
        episode->subject.process_id != 0 && ps_track_measure(episode->track, later).count == 0;
    for (guint i = 0; episode->process_ended && !episode->successor_grows && i < same_program->len;
         i++) {
        gint64 id = ps_process_get_id(machine, same_program->pdata[i], machine->range.end);
        const PsTrack *track =
            ps_process_follow(machine, same_program->pdata[i], id, machine->range.end);
        PsGrowth growth = ps_growth_classify(track->series, NULL, later, FALSE);

        episode->successor_grows = growth.kind == PS_GROWTH_STEADY && growth.ongoing &&
                                   growth.per_hour > SAME_PACE * episode->growth.per_hour;
        if (episode->successor_grows)
            forecast(episode, &growth);
    }
}

void ps_exhaustion_forecast(PsEpisode *episode)
{
    g_return_if_fail(episode != NULL);

    if (episode->growth.ongoing)
        forecast(episode, &episode->growth);
    else if (episode->track->identity != NULL)
        examine_successors(episode);
    if (episode->exhausted_at != PS_TIME_NONE &&
        episode->exhausted_at - episode->machine->range.end < IMMINENT)
        episode->severity = PS_CONDITION_CRITICAL;
}
