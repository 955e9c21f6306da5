/* Joins the extents of a column's parts. */
#include "log/store/extent.h"

void ps_extent_add(PsExtent *self, PsExtent other, gsize offset)
{
    if (other.count == 0)
        return;
    if (self->count == 0)
        *self = (PsExtent){0, offset + other.first, 0, other.min, other.max};
    self->first = MIN(self->first, offset + other.first);
    self->min = MIN(self->min, other.min);
    self->max = MAX(self->max, other.max);
    self->end = MAX(self->end, offset + other.end);
    self->count += other.count;
}
