/* Hands a document to the writer of its format. */
#include "report/render.h"

#include "report/html/html.h"
#include "report/pdf/pages.h"
#include "report/word/word.h"

gboolean ps_document_write(const PsDocument *document, PsChartSource *source, PsReportFormat format,
                           PsOutput *output, PsWork *work, GError **error)
{
    g_return_val_if_fail(format != PS_REPORT_XML && format != PS_REPORT_JSON, FALSE);

    if (format == PS_REPORT_HTML)
        return ps_html_write(document, source, output, work, error);
    if (format == PS_REPORT_DOCX)
        return ps_word_file_write(document, source, output, work, error);

    g_autoptr(PsPages) pages = ps_pages_new(document, source, work, error);
    return pages && ps_pages_write_pdf(pages, output, work, error);
}
