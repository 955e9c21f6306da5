/* Turns rows of values into columns. */
#pragma once

#include "base/vector-path.h"
#include "log/store/block.h"

/* Columns that are taken out of rows together: one cache line's worth. */
#define PS_TRANSPOSE_WIDTH 8

/* Columns a power of two apart would compete for the same places in the cache. */
typedef struct {
    double values[PS_BLOCK_MAX_ROWS + PS_TRANSPOSE_WIDTH];
} PsTransposedColumn;

/* Copies up to PS_TRANSPOSE_WIDTH columns from rows that lie `stride` apart. */
PS_DECLARE_FOR_EACH_PATH(void, ps_transpose, PsTransposedColumn *columns, gsize width,
                         const double *cells, gsize stride, gsize rows);
