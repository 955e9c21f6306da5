/* Reports of synthetic logs. */
#include "report/synthetic-report.h"

#include "document/sections/build.h"
#include "report/render.h"
#include "support/options.h"
#include "support/reading.h"

#include <libxml/xpath.h>

PsReport *ps_test_report_new(PsLog *log, const char *thresholds, PsTime interval)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsThresholdSet) set =
        ps_threshold_set_load((const char *[]){thresholds, NULL}, &error);
    PsReport *report = ps_report_new(g_ptr_array_index(ps_log_get_computers(log), 0), log);

    g_assert_no_error(error);
    report->evaluation =
        ps_evaluation_run(log, set, &(PsEvaluationOptions){interval}, NULL, &error);
    g_assert_no_error(error);
    report->narrative =
        ps_narrative_build(report->evaluation, NULL, &PS_NARRATIVE_OPTIONS_INIT, NULL, &error);
    g_assert_no_error(error);
    return report;
}

gboolean ps_test_report_send(const PsReport *report, PsReportFormat format, PsOutput *output,
                             PsWork *work, GError **error)
{
    if (format == PS_REPORT_XML || format == PS_REPORT_JSON)
        return ps_report_write(report, format, output, work, error);

    g_autoptr(PsDocument) document = ps_document_build(report, NULL, NULL);
    g_autoptr(PsChartSource) source =
        ps_document_open_charts(document, report->log, report->baseline);
    return ps_document_write(document, source, format, output, work, error);
}

const char *ps_test_report_write(const PsReport *report, PsReportFormat format)
{
    g_autoptr(GError) error = NULL;
    GString *text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);

    ps_test_report_send(report, format, output, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(ps_output_commit(output, NULL));
    g_test_queue_free(text->str);
    return g_string_free(text, FALSE);
}

void ps_test_report_add_events(PsReport *report)
{
    g_autofree char *xml = g_markup_printf_escaped(
        "<Events><Event xmlns='http://schemas.microsoft.com/win/2004/08/events/event'><System>"
        "<Provider Name='%s'/><EventID>1</EventID><Level>2</Level>"
        "<TimeCreated "
        "SystemTime='2025-03-03T09:03:00.0000000Z'/><Computer>WEB01</Computer></System></Event>"
        "<Event xmlns='http://schemas.microsoft.com/win/2004/08/events/event'><System>"
        "<Provider Name='disk'/><EventID>153</EventID><Level>3</Level>"
        "<TimeCreated "
        "SystemTime='2025-03-03T09:07:00.0000000Z'/><Computer>web01.example.com</Computer>"
        "</System></Event></Events>",
        "<script>events</script>");
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
    g_autoptr(GError) error = NULL;
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    options.counters = report->log;
    g_ptr_array_add(inputs, ps_input_new_for_bytes("<script>.xml", bytes));
    report->evidence = ps_test_read_evidence_inputs(inputs, &options, NULL, &error);
    g_assert_no_error(error);
}

const char *ps_test_query_xml(const char *xml, const char *expression)
{
    xmlDoc *document = xmlReadDoc((const xmlChar *)xml, NULL, NULL, XML_PARSE_NONET);

    g_assert_nonnull(document);

    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *result = xmlXPathEval((const xmlChar *)expression, context);
    xmlChar *text = xmlXPathCastToString(result);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    g_test_queue_destroy(xmlFree, text);
    return (const char *)text;
}
