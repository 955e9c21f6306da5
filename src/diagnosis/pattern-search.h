/* What needs no rule: the unusual, and forecasts from logs of days or weeks. */
#pragma once

#include "diagnosis/episodes/episode.h"
#include "diagnosis/patterns/forecast.h"
#include "diagnosis/patterns/unusual.h"

typedef struct {
    const PsForecastRule *rule;
    const PsTrack *track;
    double limit; /* Like the forecast, in the unit of the track's series. */
    PsForecast forecast;
} PsLimitForecast;

/* Sets the machine's `forecasts`, and adds an episode for each limit that is near. */
void ps_pattern_search_forecast(PsMachine *machine);

/* Sets the machine's `unusual`. Fails only when cancelled. */
gboolean ps_pattern_search_find_unusual(PsMachine *machine, PsWork *work, GError **error);
