/* Writes the head and the end of an HTML page, and its escaped text. */
#include "report/html/page.h"

#include "base/signature.h"
#include "report-resources.h"

#include <glib/gi18n-lib.h>

void ps_html_text(PsOutput *output, const char *text)
{
    g_autofree char *escaped = ps_markup_escape(text ? text : "");

    ps_output_print(output, escaped);
}

void ps_html_element(PsOutput *output, const char *tag, const char *text)
{
    g_return_if_fail(tag != NULL);

    ps_output_printf(output, "<%s>", tag);
    ps_html_text(output, text);
    ps_output_printf(output, "</%.*s>", (int)strcspn(tag, " "), tag);
}

void ps_html_element_take(PsOutput *output, const char *tag, char *text)
{
    ps_html_element(output, tag, text);
    g_free(text);
}

void ps_html_begin(PsOutput *output, const char *title, gboolean shows_files)
{
    g_return_if_fail(output != NULL && title != NULL);

    g_autoptr(GBytes) style = g_resource_lookup_data(
        ps_report_get_resource(), "/org/perfsleuth/Perfsleuth/report/report.css", 0, NULL);

    ps_output_print(output, "<!DOCTYPE html>\n<html lang=\"");
    /* Translators: the code of your language, for the HTML report's lang attribute. */
    ps_html_text(output, C_("language code", "en"));
    ps_output_printf(output,
                     "\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; img-src %s\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
                     shows_files ? "'self' file:" : "data:");
    ps_html_element(output, "title", title);
    ps_output_print(output, "\n<style>\n");
    ps_output_write(output, g_bytes_get_data(style, NULL), g_bytes_get_size(style));
    ps_output_print(output, "</style>\n</head>\n<body><div class=page>\n");
}

void ps_html_end(PsOutput *output)
{
    ps_output_print(output, "\n<p class=colophon>Perfsleuth " PS_VERSION
                            "</p>\n</div></body></html>\n<!-- " PS_SIGNATURE " -->\n");
}

void ps_html_title(PsOutput *output, const char *kind, const char *title, const char *detail)
{
    ps_html_element(output, "p class=kind", kind);
    ps_html_element(output, "h1", title);
    ps_html_element(output, "p class=subtitle", detail);
}

void ps_html_badge(PsOutput *output, PsGrade grade, const char *text)
{
    g_autofree char *tag = g_strdup_printf("span class=\"badge %s\"", ps_grade_to_string(grade));

    ps_html_element(output, tag, text);
}
