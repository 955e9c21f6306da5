/* The formats of a report, and the choice among their writers. */
#pragma once

#include "base/output.h"
#include "document/report.h"

typedef enum {
    PS_REPORT_HTML,
    PS_REPORT_XML, /* PAL's elements and attributes. */
    PS_REPORT_JSON,
    PS_REPORT_PDF,
    PS_REPORT_DOCX,
} PsReportFormat;

/* As XML or JSON; report/render.h has the other formats. Blocks, and does not commit `output`. */
gboolean ps_report_write(const PsReport *self, PsReportFormat format, PsOutput *output,
                         PsWork *work, GError **error);
