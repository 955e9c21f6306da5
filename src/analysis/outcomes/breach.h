/* Collects the runs of a breach, in bounded memory. */
#pragma once

#include "analysis/outcomes/outcome.h"

/* Set all of `breach` but its duration and runs; the rest starts as zeros. */
typedef struct {
    PsBreach breach;
    double worst;
    PsTime worst_time;
} PsBreachBuilder;

/* Whether `value` is further past the operator's limit than `other`. */
static inline gboolean ps_operator_is_worse(PsOperator op, double value, double other)
{
    return op == PS_OPERATOR_LT || op == PS_OPERATOR_LE ? value < other : value > other;
}

/* Whether the log was stopped between two neighbouring rows that lie `distance` apart. A shorter
 * hole is taken for samples that a starved collector missed, and does not end a run. */
gboolean ps_breach_is_stop(const PsAxis *axis, PsTime distance);

/* Runs come in time order. `limit` is the one at the run's worst sample. */
void ps_breach_builder_add(PsBreachBuilder *self, const PsBreachRun *run, double limit);

/* Gives the breach to the outcome, if it has a run, and says whether it has. */
gboolean ps_breach_builder_finish(PsBreachBuilder *self, PsOutcome *outcome);
