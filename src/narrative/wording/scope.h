/* The part of a diagnosis that one narrative tells, and its language. */
#pragma once

#include "diagnosis/diagnosis.h"
#include "narrative/wording/words.h"

typedef struct {
    PsWords *words;
    PsLanguage language;
    const PsDiagnosis *diagnosis;
    const PsDiagnosis *baseline; /* May be NULL. */
    const GPtrArray *machines;   /* PsMachine. */
    const GPtrArray *incidents;  /* The PsIncident that touch them, the most important first. */
    guint skipped;
} PsNarrativeScope;

/* Each fills its part of a narrative that has its findings. */
void ps_comparison_write(PsNarrative *narrative, const PsNarrativeScope *scope);
void ps_patterns_write(PsNarrative *narrative, const PsNarrativeScope *scope);
void ps_context_write(PsNarrative *narrative, const PsNarrativeScope *scope);
void ps_complaint_write(PsNarrative *narrative, const PsNarrativeScope *scope);

/* Returns the headline, which lives as long as the words, or NULL. */
const char *ps_verdict_write(PsNarrative *narrative, const PsNarrativeScope *scope);

void ps_comparison_free(PsComparison *self);
void ps_context_note_free(PsContextNote *self);
void ps_unusual_note_free(PsUnusualNote *self);
void ps_forecast_note_free(PsForecastNote *self);
