/* Runs a set of threshold files on a log. The result is the same for any number of threads. */
#pragma once

#include "analysis/outcomes/evaluation-result.h"

typedef struct {
    PsTime interval;          /* A duration, PS_INTERVAL_AUTO or PS_INTERVAL_ALL. */
    const PsAnswers *answers; /* May be NULL. */
    gboolean all_counters;    /* Also chart the counters that no analysis names. */
} PsEvaluationOptions;

/* Fails for a wrong answer or interval, or when cancelled. A failing rule is only an outcome. */
PsEvaluation *ps_evaluation_run(PsLog *log, PsThresholdSet *set, const PsEvaluationOptions *options,
                                PsWork *work, GError **error);

/* Runs one analysis of the set, even a disabled one, on each computer. */
PsEvaluation *ps_evaluation_run_one(PsLog *log, PsThresholdSet *set, const PsAnalysis *analysis,
                                    const PsEvaluationOptions *options, PsWork *work,
                                    GError **error);
PsEvaluation *ps_evaluation_ref(PsEvaluation *self);
void ps_evaluation_unref(PsEvaluation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEvaluation, ps_evaluation_unref)
