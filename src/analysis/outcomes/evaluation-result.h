/* What a set of threshold files found in a log. */
#pragma once

#include "analysis/outcomes/outcome.h"

typedef struct {
    guint warnings, criticals;
} PsAlertCounts;

typedef enum {
    PS_DOUBT_RULE_FAILED,
    PS_DOUBT_HYPERVISOR_MISSING, /* A Hyper-V host's load is not in Processor. */
    PS_DOUBT_ANSWER_NEEDED,      /* A limit hangs on a guess, as those of 32-bit pools can. */
    PS_DOUBT_LOG_TOO_SHORT,      /* Past a limit throughout a log shorter than the rule needs. */
} PsDoubtKind;

/* A reason why a computer without a finding cannot be called healthy. */
typedef struct {
    PsDoubtKind kind;
    const char *computer;
    const PsOutcome *outcome; /* The analysis that could not decide. */
    const char *question;     /* The name of the answer that is needed; else NULL. */
} PsDoubt;

/* Read-only and thread-safe. */
typedef struct {
    PsLog *log; /* Without its impossible values: see analysis/impossible/impossible.h. */
    PsThresholdSet *set;
    PsCounterIndex *index;
    PsSlices *slices;
    PsInterview *interview;

    /* PsOutcome, by analysis and then by computer, for every enabled analysis. */
    GPtrArray *outcomes;
    PsAlertCounts *slice_counts; /* One for each slice. */
    gsize warnings, criticals;
    guint status_counts[PS_STATUS_ERROR + 1];
    PsNotes *notes;      /* Those of the set, the interview and the run, but not the log's. */
    GArray *doubts;      /* PsDoubt. */
    GPtrArray *unjudged; /* Borrowed names of the logged objects that no analysis read. */

    PsThresholdFile *other_counters; /* Private. */
} PsEvaluation;
