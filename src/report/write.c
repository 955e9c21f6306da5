/* Hands a report to the writer of its format. */
#include "report/write.h"

#include "report/json/json.h"
#include "report/xml.h"

gboolean ps_report_write(const PsReport *self, PsReportFormat format, PsOutput *output,
                         PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && output != NULL, FALSE);
    g_return_val_if_fail(format == PS_REPORT_XML || format == PS_REPORT_JSON, FALSE);

    gboolean is_written = format == PS_REPORT_XML ? ps_xml_write_report(self, output, work, error)
                                                  : ps_json_write_report(self, output, work, error);

    /* The writers read the series again, and values lost on the way would look like gaps. */
    return is_written && ps_log_check(self->log, error) &&
           (!self->baseline || ps_log_check(self->baseline, error));
}
