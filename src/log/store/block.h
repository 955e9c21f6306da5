/* The packed form of consecutive values of one column. */
#pragma once

#include "base/vector-path.h"
#include "log/store/extent.h"

#include <math.h>

#define PS_BLOCK_MAX_ROWS 4096

/* No block is larger. Every block's size is a multiple of 8, and blocks lie at such addresses. */
#define PS_BLOCK_MAX_SIZE(rows) (16 + sizeof(double) * (rows))

PS_DECLARE_FOR_EACH_PATH(PsExtent, ps_extent_measure, const double *values, gsize count);

/* Returns the size of the block, or 0 when every value is missing. Nothing is rounded. */
PS_DECLARE_FOR_EACH_PATH(gsize, ps_values_pack, const double *values, gsize count, void *block,
                         PsExtent *extent);

/* Writes the rows from `first` on. Rows that the block does not hold are missing. */
PS_DECLARE_FOR_EACH_PATH(void, ps_values_unpack, const void *block, gsize first, gsize count,
                         double *values);

static inline void ps_values_clear(double *values, gsize count)
{
    for (gsize i = 0; i < count; i++)
        values[i] = (double)NAN;
}
