/* Names the processes behind an episode. */
#pragma once

#include "diagnosis/episodes/episode.h"

/* Replaces the episode's culprits, by the <blame> elements of its refined cause. */
void ps_culprits_find(PsEpisode *episode);
