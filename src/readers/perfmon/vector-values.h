/* The first pass through a line's numbers, in the instructions that the processor has. */
#pragma once

#include "base/vector-path.h"
#include "readers/perfmon/cell-list.h"

/* As ps_cell_list_parse(), but lists more cells in `others`: those with a sign or an exponent, and
 * a few whose rounding is too close to call. The portable one takes whole numbers alone. */
PS_DECLARE_FOR_EACH_PATH(gsize, ps_cell_list_parse_plain, const PsCellList *cells, double *values,
                         guint32 *others);
