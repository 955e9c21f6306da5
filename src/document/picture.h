/* The blocks that are drawn: charts, chains, grids and flame graphs. Their `text` is their title.
 *
 * A chain has a row for each link, the cause first. Its cells are its title, with the position of
 * its cause as the value, and its machine and time.
 * A grid has a row for each thing, with its name and a digit, a PsGrade, for each equal part of
 * the row's range. PS_GRADE_UNKNOWN is time that was not logged.
 * A flame graph has a row for each PsFlameBox. Its cells are its name and depth, its share and left
 * edge, its width, and its fill. Edges and widths are parts of 1. */
#pragma once

#include "base/work.h"
#include "chart/drawing/theme.h"
#include "document/block.h"

/* Immutable and thread-safe. */
typedef struct PsPicture PsPicture;

/* Lays a block out for a width in pixels. For a chart it reads the samples, and fails only when the
 * work is cancelled. */
PsPicture *ps_picture_new(PsBlock *block, PsChartSource *source, int width, PsWork *work,
                          GError **error);
void ps_picture_free(PsPicture *self);

int ps_picture_get_height(const PsPicture *self);

/* Its title, or what else stands for it where images are not shown. Newly allocated. */
char *ps_picture_describe(const PsBlock *block);

/* Leaves the background as it is. */
void ps_picture_draw(const PsPicture *self, gboolean dark, cairo_t *cr);

/* A PNG file with `scale` pixels for each unit. */
GBytes *ps_picture_render(const PsPicture *self, int scale, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsPicture, ps_picture_free)
