/* A document laid out on pages, for a PDF file or a preview of one. */
#pragma once

#include "base/output.h"
#include "base/work.h"
#include "document/document.h"

#include <cairo.h>

/* Thread-safe: one page is drawn at a time. */
typedef struct PsPages PsPages;

/* The cover gives the paper, and says whether there is an appendix. It reads the samples of the
 * charts, and fails only when the work is cancelled. */
PsPages *ps_pages_new(const PsDocument *document, PsChartSource *source, PsWork *work,
                      GError **error);
void ps_pages_free(PsPages *self);

guint ps_pages_get_count(const PsPages *self);

/* In points, which are also the units in which a page is drawn. */
void ps_pages_get_size(const PsPages *self, double *width, double *height);

/* Pages count from 0. Leaves the background as it is. */
void ps_pages_draw(PsPages *self, guint page, cairo_t *cr);

/* With bookmarks and links. Does not commit `output`. */
gboolean ps_pages_write_pdf(PsPages *self, PsOutput *output, PsWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsPages, ps_pages_free)
