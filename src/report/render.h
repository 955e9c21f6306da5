/* Writes a document as HTML, PDF or Word. */
#pragma once

#include "document/document.h"
#include "report/write.h"

/* Blocks, and does not commit `output`. Fails when it is cancelled or a chart cannot be drawn. */
gboolean ps_document_write(const PsDocument *document, PsChartSource *source, PsReportFormat format,
                           PsOutput *output, PsWork *work, GError **error);
