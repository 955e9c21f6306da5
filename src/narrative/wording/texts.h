/* Fills in the texts of the knowledge files for an episode. */
#pragma once

#include "diagnosis/episodes/episode.h"
#include "narrative/wording/words.h"

/* What the placeholders and conditions of a text are taken from. */
typedef struct {
    PsWords *words;
    const PsEpisode *episode;
    const PsCause *cause;     /* The refined one at the start of a chain, else the plain one. */
    const PsCulprit *culprit; /* NULL in an effect, unless that is about a process itself. */
    gboolean has_trace;
    gboolean is_general; /* Texts that name a process, an instance or a value are passed over. */
} PsPlaceholders;

PsPlaceholders ps_placeholders_new(PsWords *words, const PsEpisode *episode);

/* NULL where its condition does not hold or a placeholder has no value. */
const char *ps_placeholders_fill(const PsPlaceholders *self, const PsKnowledgeText *text);

/* The first of an array of PsKnowledgeText that can be filled in, or NULL. */
const char *ps_placeholders_choose(const PsPlaceholders *self, const GArray *texts);

/* NULL only where a general one is asked for, and the cause has none. */
const char *ps_placeholders_get_title(const PsPlaceholders *self);

/* "w3wp#1", "w3wp#1 (pool Billing)" or "40 chrome processes". */
const char *ps_culprit_get_name(PsWords *words, const PsCulprit *culprit);
