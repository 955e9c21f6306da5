/* Writes the page that ranks the machines of a batch. */
#include "report/batch-index.h"

#include "document/wording.h"
#include "report/html/page.h"

#include <glib/gi18n-lib.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* A machine that could not be judged may be the worst of all, so it comes before the healthy. */
static int get_rank(const PsBatchRow *row)
{
    static const int ranks[] = {
        [PS_STATUS_CRITICAL] = 0, [PS_STATUS_WARNING] = 1, [PS_STATUS_ERROR] = 2,
        [PS_STATUS_NO_DATA] = 3,  [PS_STATUS_OK] = 4,
    };

    if (row->summary)
        return ranks[row->summary->status];
    return row->problem ? ranks[PS_STATUS_ERROR] : ranks[PS_STATUS_OK] + 1;
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    const PsReportSummary *left = ((const PsBatchRow *)a)->summary;
    const PsReportSummary *right = ((const PsBatchRow *)b)->summary;

    if (get_rank(a) != get_rank(b) || !left || !right)
        return get_rank(a) - get_rank(b);
    if (left->critical_findings != right->critical_findings)
        return COMPARE(right->critical_findings, left->critical_findings);
    if (left->warning_findings != right->warning_findings)
        return COMPARE(right->warning_findings, left->warning_findings);
    if (left->critical_alerts != right->critical_alerts)
        return COMPARE(right->critical_alerts, left->critical_alerts);
    return COMPARE(right->warning_alerts, left->warning_alerts);
}

static void write_row(PsOutput *output, const PsBatchRow *row, guint place)
{
    const PsReportSummary *summary = row->summary;
    PsGrade grade = summary ? ps_grade_for_status(summary->status) : PS_GRADE_ERROR;

    ps_output_printf(output, "<tr><td class=n>%u</td><td class=words>", place);
    if (row->link) {
        g_autofree char *path = g_strdelimit(g_strdup(row->link), G_DIR_SEPARATOR_S, '/');
        g_autofree char *link = g_uri_escape_string(path, "/", FALSE);

        ps_output_printf(output, "<a href=\"./%s\">", link);
    }
    ps_html_element(output, "b", row->title);
    ps_output_printf(output, "%s</td><td class=tight>", row->link ? "</a>" : "");
    if (summary || row->problem)
        ps_html_badge(output, grade, ps_grade_get_label(grade));
    ps_output_printf(output, "</td>");
    if (summary) {
        ps_html_element(output, "td", summary->headline);
        ps_html_element_take(output, "td class=n",
                             ps_word_count(summary->critical_findings + summary->warning_findings));
        ps_html_element_take(output, "td class=n",
                             ps_word_count(summary->critical_alerts + summary->warning_alerts));
        ps_html_element_take(output, "td class=\"moment dim\"",
                             ps_word_range(NULL, summary->wall_range));
    } else {
        ps_html_element(output, "td colspan=4", row->problem ? row->problem : _("Not run yet"));
    }
    ps_output_printf(output, "</tr>\n");
}

static void write_header(PsOutput *output)
{
    ps_output_print(output, "<table class=data><thead><tr><th></th>");
    ps_html_element(output, "th", _("Machine"));
    ps_html_element(output, "th", _("Status"));
    ps_html_element(output, "th", _("Worst finding"));
    ps_html_element(output, "th class=n", _("Findings"));
    ps_html_element(output, "th class=n", _("Alerts"));
    ps_html_element(output, "th", _("Range"));
    ps_output_print(output, "</tr></thead><tbody>\n");
}

void ps_batch_index_write(const PsBatchRow *rows, gsize count, PsOutput *output)
{
    g_return_if_fail(output != NULL);

    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(PsBatchRow));
    g_autofree char *title = ps_word_machine_count((guint)count);

    g_array_append_vals(ranked, rows, (guint)count);
    g_array_sort(ranked, compare_rows);

    ps_html_begin(output, title, FALSE);
    ps_html_title(output, _("Performance reports"), title,
                  _("The machines with the worst findings come first."));
    write_header(output);
    for (guint i = 0; i < ranked->len; i++)
        write_row(output, &g_array_index(ranked, PsBatchRow, i), i + 1);
    ps_output_print(output, "</tbody></table>\n");
    ps_html_end(output);
}
