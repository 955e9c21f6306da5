/* Chooses the lines of the charts in a narrative. */
#pragma once

#include "diagnosis/pattern-search.h"
#include "narrative/wording/words.h"

/* `range` with about as much time again on either side, within the log. */
PsRange ps_finding_chart_choose_zoom(const PsEvaluation *evaluation, PsRange range);

void ps_finding_chart_init_for_track(PsFindingChart *chart, PsWords *words, const PsTrack *track,
                                     PsRange zoom);

/* The same, with the limit and the way there. */
void ps_finding_chart_init_for_forecast(PsFindingChart *chart, PsWords *words,
                                        const PsLimitForecast *prediction, PsRange zoom);

/* With its duplicates and, on the same scale, its culprits.  */
void ps_finding_chart_init_for_episode(PsFindingChart *chart, PsWords *words,
                                       const PsEpisode *episode, PsRange zoom);
