/* Where a column's values lie, and how far they reach. */
#pragma once

#include <glib.h>

/* How many values are present, the rows that they lie in, and the lowest and highest of them.
 * Without values it is all zeros. */
typedef struct {
    gsize count;
    gsize first;
    gsize end;
    double min, max;
} PsExtent;

/* Widens `self` by `other`, whose rows count from `offset`. */
void ps_extent_add(PsExtent *self, PsExtent other, gsize offset);
