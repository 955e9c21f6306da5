/* The quick way through the cells that make up nearly all of a log: blanks and plain numbers. */
#pragma once

#include "base/vector-path.h"
#include "readers/perfmon/cell-list.h"

/* Puts the cell `wanted[i]` into `values[i]`, exactly as strtod would, or else lists `i` in
 * `others` for ps_number_parse(). Returns the length of that list, which has room for `count`. */
gsize ps_cell_list_parse(const PsCellList *cells, PsVectorPath path, double *values,
                         guint32 *others);
