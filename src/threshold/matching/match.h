/* Finds the series of a log that a data source names, and says why there are none. */
#pragma once

#include "threshold/file.h"
#include "threshold/matching/counter-index.h"

/* Indexes the log's counters, and those that can be calculated from them. */
PsCounterIndex *ps_counter_index_new(PsLog *log);

/* A new array of borrowed PsSeries, in the log's order and without those known to hold no value.
 * Fails when a regular expression gives up. */
GPtrArray *ps_counter_index_match(const PsCounterIndex *self, const char *computer,
                                  const PsAnalysisSource *source, GError **error);

typedef struct {
    const PsAnalysisSource *source;
    GError *near_miss; /* Such as "only _Total was logged"; NULL when nothing comes near. */
} PsMissing;

/* For a source that matches nothing. */
PsMissing *ps_missing_new(const PsCounterIndex *index, const char *computer,
                          const PsAnalysisSource *source);
void ps_missing_free(PsMissing *self);

/* One sentence for an array of PsMissing, in English or in the user's language. */
char *ps_missing_describe(const GPtrArray *missing, gboolean translated);
