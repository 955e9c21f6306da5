/* Finds the UTC offset that a counter log does not state, from what it shares with logs in UTC. */
#pragma once

#include "readers/evidence.h"

/* Whether the counter helps, and so must be loaded. */
gboolean ps_offset_needs(const PsCounterPath *english);

/* Whether evidence of this kind has anything that `log` has too. */
gboolean ps_offset_can_use(const PsLog *log, PsEvidenceKind kind);

/* `log` was read as if it were in UTC, and `evidence` without regard to it. Returns what shows the
 * offset, as a phrase, or NULL where nothing does beyond doubt. */
const char *ps_offset_find(const PsLog *log, const PsEvidence *evidence, int *minutes);
