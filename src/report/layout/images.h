/* The pictures of a report as PNG files, for HTML and Word. */
#pragma once

#include "base/work.h"
#include "report/layout/contents.h"

typedef struct {
    GBytes *png; /* NULL for an item that is no picture, or an omitted one. */
    int height;  /* In the units of the width that was asked for. */
} PsReportImage;

/* A new array with a PsReportImage for each item, drawn in parallel. Once they fill `most_bytes`,
 * the less important pictures are omitted from `contents`. */
GArray *ps_report_images_render(PsReportContents *contents, PsChartSource *source, int width,
                                gsize most_bytes, PsWork *work, GError **error);
