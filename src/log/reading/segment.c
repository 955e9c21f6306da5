/* Holds what a reader found under one header, until it is merged. */
#include "log/reading/segment.h"

PsSegment *ps_segment_new(PsInput *input, const char *format, PsStore *store, PsRange window)
{
    PsSegment *self = g_new0(PsSegment, 1);

    self->input = input;
    self->format = format;
    self->window = window;
    self->wall_range = (PsRange){G_MAXINT64, PS_TIME_NONE};
    self->columns = g_array_new(FALSE, FALSE, sizeof(PsSegmentColumn));
    self->compared = g_array_new(FALSE, FALSE, sizeof(PsSegmentColumn));
    self->offsets = g_array_new(FALSE, FALSE, sizeof(PsRowMark));
    self->lines = g_array_new(FALSE, FALSE, sizeof(PsRowMark));
    ps_segment_restart(self, store);
    return self;
}

void ps_segment_free(PsSegment *self)
{
    g_array_unref(self->columns);
    g_array_unref(self->compared);
    g_array_unref(self->offsets);
    g_array_unref(self->lines);
    ps_grid_unref(self->grid);
    g_clear_pointer(&self->walls, ps_sequence_free);
    g_clear_pointer(&self->times, ps_sequence_free);
    g_clear_pointer(&self->clock, ps_clock_unref);
    g_free(self);
}

void ps_segment_restart(PsSegment *self, PsStore *store)
{
    g_return_if_fail(self != NULL && store != NULL);

    g_clear_pointer(&self->grid, ps_grid_unref);
    g_clear_pointer(&self->walls, ps_sequence_free);
    g_array_set_size(self->lines, 0);
    self->grid = ps_grid_new(store);
    self->walls = ps_sequence_new(store);
}

void ps_segment_add_wall(PsSegment *self, PsTime wall)
{
    g_return_if_fail(self != NULL);

    ps_sequence_append(self->walls, wall);
    self->wall_range.begin = MIN(self->wall_range.begin, wall);
    self->wall_range.end = MAX(self->wall_range.end, wall);
}

gint64 ps_segment_get_line(const PsSegment *self, gsize row)
{
    g_return_val_if_fail(self != NULL, 0);

    if (self->lines->len == 0)
        return 0;

    const PsRowMark *mark = &g_array_index(self->lines, PsRowMark, 0);
    for (gsize left = self->lines->len; left > 1; left -= left / 2)
        mark += mark[left / 2].row <= row ? left / 2 : 0;
    return mark->value > 0 ? mark->value + (gint64)(row - mark->row) : 0;
}
