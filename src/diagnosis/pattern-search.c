/* Chooses the series for the methods of patterns/, and turns near forecasts into episodes. */
#include "diagnosis/pattern-search.h"

#include "diagnosis/episodes/conclusions.h"

#include <math.h>

/* The search for the unusual reads every sample of a series many times. Past this many series of a
 * machine, it takes only those whose meaning is known. */
#define MOST_UNKNOWN_SERIES 200
#define MOST_SERIES 400

/* A load scales to its limit only if it makes up a fair part of the use. */
#define LEAST_USE_TO_SCALE 0.2

/* A shorter log cannot tell a trend from the course of the day. */
#define SHORTEST_FORECAST_LOG PS_DAY

/* The level of `track` at which `until` would reach the rule's limit, if the two rise in step. */
static double scale_limit(PsMachine *machine, const PsForecastRule *rule, const PsTrack *track)
{
    const PsTrack *use = ps_tracks_find(machine, rule->until, track->subject);
    if (use == NULL)
        return (double)NAN;

    double used = use->factor *
                  ps_statistics_compute(use->series, PS_RANGE_ALL, PS_STATISTICS_PERCENTILES).p95;
    double load = ps_statistics_compute(track->series, PS_RANGE_ALL, PS_STATISTICS_PERCENTILES).p95;
    return used >= LEAST_USE_TO_SCALE * rule->limit ? load * rule->limit / used : (double)NAN;
}

static gboolean is_forecast(const PsMachine *machine, const PsLimitForecast *prediction)
{
    for (guint i = 0; i < machine->forecasts->len; i++) {
        const PsLimitForecast *known = &g_array_index(machine->forecasts, PsLimitForecast, i);

        if (prediction->rule->cause != NULL && known->rule->cause == prediction->rule->cause &&
            !ps_subjects_conflict(known->track->subject, prediction->track->subject))
            return TRUE;
    }
    return FALSE;
}

static PsEpisode *find_episode(const PsMachine *machine, const PsLimitForecast *prediction)
{
    for (guint i = 0; i < machine->episodes->len; i++) {
        PsEpisode *episode = machine->episodes->pdata[i];

        if (episode->cause == prediction->rule->cause && episode->growth.ongoing &&
            !ps_subjects_conflict(episode->subject, prediction->track->subject))
            return episode;
    }
    return NULL;
}

/* Where a rule has noticed the same growth, the two must not give different dates. */
static void add_episode(PsMachine *machine, const PsLimitForecast *prediction)
{
    const PsForecast *forecast = &prediction->forecast;
    PsEpisode *episode = find_episode(machine, prediction);

    if (episode == NULL) {
        double days = (double)ps_range_get_length(forecast->basis) / PS_DAY;

        episode = ps_episode_new(machine, prediction->rule->cause, forecast->basis);
        episode->subject = prediction->track->subject;
        episode->is_noticed = TRUE;
        episode->score = 1;
        episode->growth =
            (PsGrowth){PS_GROWTH_STEADY,       forecast->basis,
                       forecast->per_day / 24, forecast->level - forecast->per_day * days,
                       forecast->level,        TRUE};
        ps_episode_measure(episode, prediction->track, FALSE);
        ps_episode_add(episode);
    }
    episode->exhausted_at = forecast->reached_at;
}

static void forecast_track(PsMachine *machine, const PsForecastRule *rule, const PsTrack *track)
{
    const PsClock *clock = ps_log_get_clock(machine->evaluation->log);
    PsLimitForecast prediction = {rule, track,
                                  rule->until != NULL ? scale_limit(machine, rule, track)
                                                      : rule->limit / track->factor};

    if (isnan(prediction.limit) || is_forecast(machine, &prediction))
        return;
    if (rule->daily_peak
            ? !ps_forecast_daily_peak(track->series, clock, prediction.limit, &prediction.forecast)
            : !ps_forecast_level(track->series, clock,
                                 rule->measure->low_is_bad ? PS_FORECAST_FALLING
                                                           : PS_FORECAST_RISING,
                                 prediction.limit, &prediction.forecast))
        return;
    g_array_append_val(machine->forecasts, prediction);
    if (rule->cause != NULL && prediction.forecast.reached_at - machine->range.end <= rule->within)
        add_episode(machine, &prediction);
}

void ps_pattern_search_forecast(PsMachine *machine)
{
    g_return_if_fail(machine != NULL);

    const GArray *rules = machine->knowledge->forecasts;

    machine->forecasts = g_array_new(FALSE, FALSE, sizeof(PsLimitForecast));
    if (ps_range_get_length(machine->range) < SHORTEST_FORECAST_LOG)
        return;
    for (guint i = 0; i < rules->len; i++) {
        const PsForecastRule *rule = &g_array_index(rules, PsForecastRule, i);
        const GPtrArray *tracks = ps_tracks_list(machine, rule->measure);

        for (guint j = 0; j < tracks->len; j++)
            forecast_track(machine, rule, tracks->pdata[j]);
    }
}

typedef struct {
    GPtrArray *known, *unknown;
    GPtrArray *of_processes; /* Their names pass from one process to another. */
} Choice;

static void sort_counter(Choice *choice, const PsKnowledge *knowledge, const GPtrArray *instances)
{
    const PsCounterPath *path = ps_series_get_english_path(instances->pdata[0]);
    gboolean of_process = ps_knowledge_find_identity(knowledge, path) != NULL;

    for (guint i = 0; i < instances->len; i++) {
        PsSeries *series = instances->pdata[i];
        if (of_process && choice->of_processes->len >= MOST_UNKNOWN_SERIES)
            return;

        const PsMeasure *measure =
            ps_knowledge_classify(knowledge, ps_series_get_english_path(series));
        if (!ps_series_is_loaded(series) ||
            (measure != NULL && (measure->role == PS_ROLE_IDENTITY || measure->cumulative)))
            continue;
        g_ptr_array_add(of_process        ? choice->of_processes
                        : measure != NULL ? choice->known
                                          : choice->unknown,
                        series);
    }
}

gboolean ps_pattern_search_find_unusual(PsMachine *machine, PsWork *work, GError **error)
{
    g_return_val_if_fail(machine != NULL, FALSE);

    const PsCounterIndex *index = machine->evaluation->index;
    const GPtrArray *objects = ps_counter_index_get_objects(index, machine->computer);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    g_autoptr(GPtrArray) unknown = g_ptr_array_new();
    g_autoptr(GPtrArray) of_processes = g_ptr_array_new();
    Choice choice = {known, unknown, of_processes};

    for (guint i = 0; objects != NULL && i < objects->len; i++) {
        const GPtrArray *names =
            ps_counter_index_get_counters(index, machine->computer, objects->pdata[i]);

        for (guint j = 0; j < names->len; j++)
            sort_counter(&choice, machine->knowledge,
                         ps_counter_index_find(index, machine->computer, objects->pdata[i],
                                               names->pdata[j]));
    }
    if (known->len == 0 || known->len + unknown->len <= MOST_UNKNOWN_SERIES)
        g_ptr_array_extend(known, unknown, NULL, NULL);
    if (known->len == 0)
        g_ptr_array_extend(known, of_processes, NULL, NULL);
    g_ptr_array_set_size(known, (int)MIN(known->len, MOST_SERIES));
    machine->unusual =
        ps_unusual_find(known, ps_log_get_clock(machine->evaluation->log), work, error);
    return machine->unusual != NULL;
}
