/* What is known about the values that a counter can have, alone and beside related counters. */
#pragma once

#include "threshold/matching/match.h"

/* What other counters say that a series' value can be at most, in the same row. */
typedef enum {
    PS_BOUND_NONE,
    PS_BOUND_BY_TOTAL,      /* An instance is a part of its object's _Total. */
    PS_BOUND_BY_PROCESSORS, /* A process uses no more than the processors did. */
    PS_BOUND_BY_INSTANCES,  /* A processor's total is the mean of its instances, and bounds each. */
    PS_BOUND_BY_COMMIT,     /* Private memory is a part of the committed memory. */
    PS_BOUND_BY_QUEUE,      /* Little's law: latency times rate is the mean queue length. */
    PS_BOUND_BY_LINK,       /* Traffic fits into the link's speed, once in each direction. */
} PsBoundKind;

typedef struct {
    const char *object, *counter; /* Wildcard patterns. */
    double most;                  /* No value is greater, and none is below zero. */
    PsBoundKind relation;
    double noise; /* A rise smaller than this is never doubted. */
} PsPlausibility;

/* NULL for a counter about which nothing is known. */
const PsPlausibility *ps_plausibility_find(const char *object, const char *counter);

/* Gives the bounds for one series. Used by one thread. */
typedef struct PsBounds PsBounds;

/* NULL when the log lacks the related counters. */
PsBounds *ps_bounds_new(PsBoundKind kind, const PsCounterIndex *index, const char *computer,
                        const PsSeries *series);
void ps_bounds_free(PsBounds *self);

/* The most that the series can be in a row of its axis; NaN where the others do not tell. It reads
 * a block of rows at a time, so ask in order. */
double ps_bounds_get(PsBounds *self, gsize row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsBounds, ps_bounds_free)
