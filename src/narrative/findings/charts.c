/* Chooses the lines of the charts in a narrative. */
#include "narrative/findings/charts.h"

#include "narrative/model/finding-private.h"

/* More lines hide each other in a small chart. */
#define MOST_LINES 4

/* So many samples on either side show what was usual around even a short episode. */
#define LEAST_MARGIN_SAMPLES 20

PsRange ps_finding_chart_choose_zoom(const PsEvaluation *evaluation, PsRange range)
{
    g_return_val_if_fail(evaluation != NULL, PS_RANGE_ALL);

    PsRange log = ps_range_join(ps_log_get_range(evaluation->log), range);
    PsTime period = MAX(ps_log_get_period(evaluation->log), PS_SECOND);
    PsRange wide =
        ps_range_widen(range, MAX(ps_range_get_length(range), LEAST_MARGIN_SAMPLES * period));

    return (PsRange){MAX(wide.begin, log.begin), MIN(wide.end, log.end)};
}

/* A series can be drawn as it is unless the track scales it by more than its unit does. */
static gboolean is_plain(const PsTrack *track)
{
    double factor;

    ps_unit_get_base(track->series_unit, &factor);
    return factor == track->factor;
}

static PsUnit get_unit(const PsTrack *track)
{
    return is_plain(track) ? track->series_unit : track->unit;
}

static PsSeries *new_line(const PsTrack *track)
{
    if (is_plain(track))
        return ps_series_ref(track->series);

    gsize first, end;
    ps_series_get_span(track->series, &first, &end);

    g_autofree double *values = g_new(double, end - first);
    ps_series_read(track->series, first, end - first, values);
    for (gsize i = 0; i < end - first; i++)
        values[i] *= track->factor;
    return ps_series_new(ps_series_get_english_path(track->series),
                         ps_series_get_axis(track->series), first, values, end - first);
}

static void add_line(PsFindingChart *chart, const PsTrack *track, const char *label)
{
    if (track == NULL || chart->series->len == MOST_LINES || get_unit(track) != chart->unit ||
        g_ptr_array_find(chart->series, track->series, NULL) ||
        g_ptr_array_find_with_equal_func(chart->labels, label, g_str_equal, NULL))
        return;
    g_ptr_array_add(chart->series, new_line(track));
    g_ptr_array_add(chart->labels, g_strdup(label));
}

void ps_finding_chart_init_for_track(PsFindingChart *chart, PsWords *words, const PsTrack *track,
                                     PsRange zoom)
{
    g_return_if_fail(chart != NULL);

    const char *name = ps_words_name_track(words, track, NULL);

    ps_finding_chart_init(chart, name, get_unit(track), zoom);
    chart->low_is_bad = track->measure != NULL && track->measure->low_is_bad;
    add_line(chart, track, *track->subject.name != '\0' ? track->subject.name : name);
}

static double to_chart_unit(const PsTrack *track, double value)
{
    return is_plain(track) ? value : value * track->factor;
}

static PsChartTrend get_forecast_trend(const PsLimitForecast *prediction)
{
    const PsForecast *forecast = &prediction->forecast;

    return (PsChartTrend){forecast->basis.end,
                          forecast->reached_at,
                          to_chart_unit(prediction->track, forecast->level),
                          to_chart_unit(prediction->track, prediction->limit),
                          forecast->earliest,
                          forecast->latest};
}

void ps_finding_chart_init_for_forecast(PsFindingChart *chart, PsWords *words,
                                        const PsLimitForecast *prediction, PsRange zoom)
{
    g_return_if_fail(chart != NULL);

    ps_finding_chart_init_for_track(chart, words, prediction->track, zoom);
    chart->trend = get_forecast_trend(prediction);
    chart->limit = chart->trend.limit;
}

/* A forecast from days of log knows how early and how late it may be; steady growth does not. */
static PsChartTrend get_episode_trend(const PsEpisode *episode)
{
    const GArray *forecasts = episode->machine->forecasts;
    const PsGrowth *growth = &episode->growth;
    PsTime end = episode->exhausted_at;

    for (guint i = 0; forecasts != NULL && i < forecasts->len; i++) {
        const PsLimitForecast *prediction = &g_array_index(forecasts, PsLimitForecast, i);

        if (prediction->track->series == episode->track->series &&
            prediction->forecast.reached_at == end)
            return get_forecast_trend(prediction);
    }

    double limit = growth->to + growth->per_hour * (double)(end - growth->range.end) / PS_HOUR;
    return (PsChartTrend){growth->range.end,
                          end,
                          to_chart_unit(episode->track, growth->to),
                          to_chart_unit(episode->track, MAX(limit, 0)),
                          end,
                          end};
}

static void init_for_events(PsFindingChart *chart, PsWords *words, const PsEpisode *episode,
                            PsRange zoom)
{
    const PsBreach *first = episode->breaches->len > 0 ? episode->breaches->pdata[0] : NULL;

    ps_finding_chart_init(
        chart,
        first != NULL ? ps_words_translate(words, first->series->outcome->analysis->name) : "",
        PS_UNIT_NONE, zoom);
    for (guint i = 0; i < episode->breaches->len; i++) {
        const PsOutcomeSeries *series = ((const PsBreach *)episode->breaches->pdata[i])->series;

        add_line(chart, &(PsTrack){.series = series->series, .factor = 1},
                 ps_words_translate(words, series->english->counter));
    }
}

void ps_finding_chart_init_for_episode(PsFindingChart *chart, PsWords *words,
                                       const PsEpisode *episode, PsRange zoom)
{
    g_return_if_fail(chart != NULL);

    const PsTrack *track = episode->track;
    const PsBreach *breach = episode->breach;

    if (track == NULL) {
        init_for_events(chart, words, episode, zoom);
        return;
    }
    ps_finding_chart_init_for_track(chart, words, track, zoom);
    chart->low_is_bad = ps_episode_is_low(episode);
    if (breach != NULL && breach->kind == PS_BREACH_SAMPLES && breach->op < PS_OPERATOR_EQ) {
        chart->limit = to_chart_unit(track, breach->limit);
        chart->limit_condition = breach->threshold->condition;
    }
    if (episode->exhausted_at != PS_TIME_NONE && episode->growth.ongoing)
        chart->trend = get_episode_trend(episode);
    for (guint i = 0; i < episode->duplicates->len; i++) {
        const PsEpisode *duplicate = episode->duplicates->pdata[i];

        if (duplicate->track != NULL && duplicate->track->measure == track->measure &&
            *duplicate->subject.name)
            add_line(chart, duplicate->track, duplicate->subject.name);
    }
    for (guint i = 0; episode->parent == NULL && i < episode->culprits->len; i++) {
        const PsCulprit *culprit = &g_array_index(episode->culprits, PsCulprit, i);

        if (culprit->processes == 1 && culprit->track != NULL && culprit->track->measure != NULL &&
            culprit->track->measure->per_processor)
            add_line(chart, culprit->track, culprit->name);
    }
}
