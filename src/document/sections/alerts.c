/* The section that lays the alerts of each analysis out over time. */
#include "document/sections/alert-grid.h"

#include <glib/gi18n-lib.h>

/* More names do not fit in a cell. */
#define MOST_NAMED 4

/* About one for every four pixels of the window's strip. */
#define STRIP_PARTS 240

static char *name_period(const PsAlertGrid *self, guint period)
{
    GString *names = g_string_new(NULL);
    guint count = 0;

    for (int grade = PS_GRADE_CRITICAL; grade >= PS_GRADE_WARNING; grade--) {
        for (guint i = 0; i < self->rows->len; i++) {
            const PsAlertGridRow *row = self->rows->pdata[i];

            if (row->grades[period] == '0' + grade && count++ < MOST_NAMED)
                g_string_append_printf(names, "%s%s", count > 1 ? "; " : "", row->name);
        }
    }
    if (count > MOST_NAMED) {
        g_string_append(names, "; ");
        g_string_append_printf(names,
                               g_dngettext(GETTEXT_PACKAGE, "and %u more analysis",
                                           "and %u more analyses", count - MOST_NAMED),
                               count - MOST_NAMED);
    }
    return g_string_free(names, FALSE);
}

static gboolean periods_match(const PsAlertGrid *self, guint a, guint b)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const PsAlertGridRow *row = self->rows->pdata[i];

        if (row->grades[a] != row->grades[b])
            return FALSE;
    }
    return TRUE;
}

/* Neighbouring periods with the same alerts are one row. */
static void add_list(const PsAlertGrid *self, PsSection *section)
{
    const PsReport *report = self->builder->report;
    const PsAlertCounts *counts = report->evaluation->slice_counts;
    PsBlock *table = ps_section_add_table(section, "dnnt", _("Time"), _("Critical alerts"),
                                          _("Warning alerts"), _("Analyses"));

    for (guint first = 0, end; first < self->periods; first = end) {
        gsize criticals = 0;
        gsize warnings = 0;

        for (end = first + 1; end < self->periods && periods_match(self, first, end); end++)
            ;
        for (gsize slice = first * self->width;
             slice < MIN(end * self->width, ps_slices_get_count(self->slices)); slice++) {
            criticals += counts[slice].criticals;
            warnings += counts[slice].warnings;
        }
        if (criticals + warnings == 0)
            continue;

        PsBlockRow *row = ps_block_add_row(table);
        row->range = ps_alert_grid_get_range(self, first, end);
        ps_block_row_take(row, ps_word_period(report, row->range), (double)row->range.begin);
        ps_block_row_add_count(row, criticals);
        ps_block_row_add_count(row, warnings);
        ps_block_row_take(row, name_period(self, first), 0);
    }
}

/* The grade of each of equal parts of the document's range is the worst of the slices in it. */
static char *grade_parts(const PsEvaluation *evaluation, PsRange range)
{
    const PsSlices *slices = evaluation->slices;
    double part = (double)MAX(range.end - range.begin, 1) / STRIP_PARTS;
    char *grades = g_strnfill(STRIP_PARTS, '0');

    for (gsize slice = 0; slice < ps_slices_get_count(slices); slice++) {
        const PsAlertCounts *counts = &evaluation->slice_counts[slice];
        char digit = (char)('0' + (counts->criticals  ? PS_GRADE_CRITICAL
                                   : counts->warnings ? PS_GRADE_WARNING
                                                      : PS_GRADE_NONE));
        double first = (double)(ps_slices_get_begin(slices, slice) - range.begin) / part;
        double end = (double)(ps_slices_get_end(slices, slice) - range.begin) / part;

        for (guint i = (guint)CLAMP(first, 0, STRIP_PARTS - 1); i < MIN(end, STRIP_PARTS); i++)
            grades[i] = (char)MAX(grades[i], digit);
    }
    return grades;
}

void ps_build_alerts(PsDocumentBuilder *self)
{
    if (!ps_alert_grid_is_needed(self))
        return;

    const PsEvaluation *evaluation = self->report->evaluation;
    g_auto(PsAlertGrid) grid = ps_alert_grid_make(self);
    for (guint i = 0; i < evaluation->outcomes->len; i++) {
        const PsOutcome *outcome = evaluation->outcomes->pdata[i];

        if (outcome->criticals + outcome->warnings > 0)
            ps_alert_grid_mark(&grid,
                               ps_alert_grid_add_row(&grid, ps_word_outcome(self->report, outcome),
                                                     outcome->computer),
                               outcome);
    }
    ps_alert_grid_rank(&grid);

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "alerts",
                                                         _("Alerts by time slice"));
    g_autofree char *counts = ps_word_alert_counts(evaluation->criticals, evaluation->warnings);
    g_autofree char *width = ps_word_count(grid.width);
    g_autofree char *lead =
        g_strdup_printf(_("There are too many slices to show one by one, so they are in groups of "
                          "%s. The JSON and XML reports list every alert."),
                        width);

    g_free(self->document->alert_grades);
    self->document->alert_grades = grade_parts(evaluation, self->document->range);
    ps_set_text(&section->subtitle, counts);
    section->is_detail = TRUE;
    ps_alert_grid_draw(&grid, section, grid.width > 1 ? lead : NULL);
    ps_section_add_more(section, grid.rows->len - MIN(grid.rows->len, PS_MOST_GRID_ROWS));
    add_list(&grid, section);
}
