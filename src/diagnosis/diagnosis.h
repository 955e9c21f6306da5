/* Finds root causes and their effects in an evaluation. It gives facts, and no sentences. */
#pragma once

#include "diagnosis/complaint.h"
#include "diagnosis/incidents/incident.h"
#include "diagnosis/pattern-search.h"
#include "diagnosis/patterns/peers.h"
#include "knowledge/knowledge.h"

/* Read-only and thread-safe once it is returned. */
typedef struct {
    PsKnowledge *knowledge;
    PsEvaluation *evaluation;
    PsEvidence *evidence; /* May be NULL. */
    PsRange reported;     /* Its ends may be open. */
    PsRange complaint;    /* PS_RANGE_ALL when there is none. */

    GPtrArray *machines;  /* PsMachine. */
    GPtrArray *incidents; /* The PsIncident of all machines, the most important first. */
    GArray *shifts;       /* PsShift, the largest first. */
    GHashTable *by_name;  /* Private. */
} PsDiagnosis;

/* `evidence` may be NULL. Fails only when cancelled. */
PsDiagnosis *ps_diagnosis_new(PsKnowledge *knowledge, PsEvaluation *evaluation,
                              const PsEvidence *evidence, PsRange reported, PsRange complaint,
                              PsWork *work, GError **error);
PsDiagnosis *ps_diagnosis_ref(PsDiagnosis *self);
void ps_diagnosis_unref(PsDiagnosis *self);

/* NULL when the log has no such computer. */
PsMachine *ps_diagnosis_find_machine(const PsDiagnosis *self, const char *computer);

/* The time that a complaint stands for: a single instant takes in some minutes on either side. */
PsRange ps_complaint_widen(PsRange complaint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsDiagnosis, ps_diagnosis_unref)
