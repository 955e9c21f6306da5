/* The sentences that give an incident's numbers. Each may be NULL where it has nothing to say. */
#pragma once

#include "diagnosis/incidents/incident.h"
#include "narrative/wording/texts.h"

/* What the episode's measure, or its events, showed. */
void ps_sentences_add_episode(GString *text, PsWords *words, const PsEpisode *episode);

/* The limit that it passed, and the other instances that did the same. */
void ps_sentences_add_limit(GString *text, PsWords *words, const PsEpisode *episode);

/* A measure in the same time: "… averaged 12 MB/s, against 1 MB/s before." */
const char *ps_sentence_on_measurement(PsWords *words, const PsMeasurement *measurement);

/* What tells the cause from its look-alikes. */
void ps_sentences_add_test_results(GString *text, PsWords *words, const PsEpisode *episode);

/* Why a process is culprits. */
const char *ps_sentences_on_culprits(PsWords *words, const PsEpisode *episode,
                                     const PsCulprit *culprit);

/* Who is to blame, or why nobody is. */
void ps_sentences_add_blame(GString *text, PsWords *words, const PsEpisode *episode);
void ps_sentences_add_forecast(GString *text, const PsPlaceholders *placeholders);
const char *ps_sentence_on_effects(PsWords *words, const PsIncident *incident);
const char *ps_sentence_on_repeats(PsWords *words, const PsIncident *incident);
const char *ps_sentence_on_service(PsWords *words, const PsIncident *incident);
