/* Compares a user's analysis with the bundled one that it overrides. What the user left as it was
 * keeps its bundled meaning. */
#pragma once

#include "diagnosis/measures/machine.h"

/* The bundled analysis that the breach's own analysis replaces in the job, or NULL. */
const PsAnalysis *ps_override_find_original(const PsMachine *machine, const PsBreach *breach);

/* Whether the original would have alerted too, on a run of the breach with this mean. */
gboolean ps_override_is_past_original(const PsMachine *machine, const PsBreach *breach,
                                      double mean);
