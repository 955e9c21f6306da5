/* Whether an episode began too early to be the effect of another. */
#pragma once

#include "diagnosis/episodes/episode.h"

gboolean ps_effect_precedes_cause(const PsEpisode *effect, const PsEpisode *cause);
