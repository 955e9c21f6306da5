/* Reports of synthetic logs, made in memory as the runner makes them. */
#pragma once

#include "report/write.h"

/* Analyses `log` with a threshold file, by name or path. */
PsReport *ps_test_report_new(PsLog *log, const char *thresholds, PsTime interval);

/* Two events of WEB01 on 2025-03-03, in UTC: an error at 09:03 whose source is named
 * "<script>events</script>", and a retry of the disk driver (disk 153) at 09:07. */
void ps_test_report_add_events(PsReport *report);

/* Writes any format. */
gboolean ps_test_report_send(const PsReport *report, PsReportFormat format, PsOutput *output,
                             PsWork *work, GError **error);

/* The text of a report, which lasts until the test case ends. */
const char *ps_test_report_write(const PsReport *report, PsReportFormat format);

/* The result of an XPath expression on text that must be well formed. */
const char *ps_test_query_xml(const char *xml, const char *expression);
