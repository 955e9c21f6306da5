/* Moves the small values of an array to its front, which is most of the work of selection. */
#pragma once

#include "base/vector-path.h"

/* Reorders `values`, of which none is NaN, so that those below `bound` come first. Returns their
 * number. The order within each part depends on the processor. */
PS_DECLARE_FOR_EACH_PATH(gsize, ps_partition, double *values, gsize count, double bound);
