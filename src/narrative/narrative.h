/* Turns the alerts of an evaluation into a short ranked list of findings. */
#pragma once

#include "knowledge/knowledge.h"
#include "narrative/model/model.h"
#include "readers/evidence.h"

typedef struct {
    PsKnowledge *knowledge; /* NULL for the bundled files and the user's folder. */
    PsLanguage language;
    PsRange around;         /* When users complained, as instants; PS_RANGE_ALL when nobody did. */
    PsRange range;          /* What to report. The time around it still tells what is normal. */
    guint skipped;          /* How many inputs may be logs and were not read. */
    PsEvaluation *baseline; /* May be NULL, as may */
    const PsEvidence *baseline_evidence; /* its evidence. */
} PsNarrativeOptions;

/* `evidence` may be NULL. Fails when cancelled, or when the knowledge files do not load. */
PsNarrative *ps_narrative_build(PsEvaluation *evaluation, const PsEvidence *evidence,
                                const PsNarrativeOptions *options, PsWork *work, GError **error);

/* The part of `whole` that concerns one computer, with its own verdict and every finding whose
 * chain touches it. It is thread-safe, diagnoses nothing again, and may outlive `whole`. */
PsNarrative *ps_narrative_select(const PsNarrative *whole, const char *computer, guint skipped);

/* Whether a computer has counters, but logged none from the beginning of `range` up to its end. */
gboolean ps_narrative_lacks_samples(const PsNarrative *self, const char *computer, PsRange range);

void ps_narrative_free(PsNarrative *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsNarrative, ps_narrative_free)
