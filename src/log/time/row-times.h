/* Turns the wall-clock readings of a segment into instants that never decrease. */
#pragma once

#include "log/reading/segment.h"

/* Finds changes of the clock, sorts rows that are out of order, and notes these, and the gaps in
 * the wall-clock range `noted`. */
gboolean ps_row_times_build(PsSegment *segment, PsStore *store, PsRange noted, PsNotes *notes,
                            PsWork *work, GError **error);
