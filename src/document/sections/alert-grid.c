/* Grades the periods of each row by the worst alert in them. */
#include "document/sections/alert-grid.h"

#include "narrative/narrative.h"

#include <glib/gi18n-lib.h>

gboolean ps_alert_grid_is_needed(const PsDocumentBuilder *builder)
{
    g_return_val_if_fail(builder != NULL, FALSE);

    const PsEvaluation *evaluation = builder->report->evaluation;
    return evaluation && evaluation->criticals + evaluation->warnings > 0;
}

static void free_row(gpointer data)
{
    g_autofree PsAlertGridRow *row = data;

    g_free(row->name);
}

void ps_alert_grid_clear(PsAlertGrid *self)
{
    g_ptr_array_unref(self->rows);
}

PsAlertGrid ps_alert_grid_make(PsDocumentBuilder *builder)
{
    const PsSlices *slices = builder->report->evaluation->slices;
    gsize count = ps_slices_get_count(slices);
    gsize width = (count + PS_MOST_GRID_PERIODS - 1) / PS_MOST_GRID_PERIODS;

    return (PsAlertGrid){builder, slices, width, (guint)((count + width - 1) / width),
                         g_ptr_array_new_with_free_func(free_row)};
}

PsAlertGridRow *ps_alert_grid_add_row(PsAlertGrid *self, char *name, const char *computer)
{
    g_return_val_if_fail(self != NULL && name != NULL && computer != NULL, NULL);

    const PsNarrative *narrative = self->builder->report->narrative;
    PsAlertGridRow *row = g_new0(PsAlertGridRow, 1);

    row->name = name;
    for (guint period = 0; period < self->periods; period++) {
        PsRange range = ps_alert_grid_get_range(self, period, period + 1);
        gboolean is_empty = narrative && ps_narrative_lacks_samples(narrative, computer, range);

        row->grades[period] = (char)('0' + (is_empty ? PS_GRADE_UNKNOWN : PS_GRADE_NONE));
    }
    g_ptr_array_add(self->rows, row);
    return row;
}

static void mark_series(const PsAlertGrid *self, PsAlertGridRow *row, const PsOutcomeSeries *series)
{
    g_autoptr(GArray) spans = ps_outcome_series_list_spans(series);

    for (guint i = 0; i < spans->len; i++) {
        const PsAlertSpan *span = &g_array_index(spans, PsAlertSpan, i);
        char digit = (char)('0' + ps_grade_for_condition(span->broken.worst->condition));
        gsize last = (span->first + span->count - 1) / self->width;

        for (gsize period = span->first / self->width; period <= last; period++)
            row->grades[period] = (char)MAX(row->grades[period], digit);
    }
}

void ps_alert_grid_mark(const PsAlertGrid *self, PsAlertGridRow *row, const PsOutcome *outcome)
{
    for (guint i = 0; i < outcome->series->len && ps_work_continue(self->builder->work, NULL); i++)
        if (((const PsOutcomeSeries *)outcome->series->pdata[i])->alert_count > 0)
            mark_series(self, row, outcome->series->pdata[i]);
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    gsize left = (*(PsAlertGridRow *const *)a)->weight;
    gsize right = (*(PsAlertGridRow *const *)b)->weight;

    return (left < right) - (left > right);
}

/* One critical period outweighs any number of warnings. */
void ps_alert_grid_rank(PsAlertGrid *self)
{
    for (guint i = 0; i < self->rows->len; i++) {
        PsAlertGridRow *row = self->rows->pdata[i];

        for (guint period = 0; period < self->periods; period++)
            row->weight += row->grades[period] == '0' + PS_GRADE_CRITICAL
                               ? PS_MOST_GRID_PERIODS + 1
                               : row->grades[period] == '0' + PS_GRADE_WARNING;
    }
    g_ptr_array_sort(self->rows, compare_rows);
}

PsRange ps_alert_grid_get_range(const PsAlertGrid *self, guint first, guint end)
{
    gsize last = MIN(end * self->width, ps_slices_get_count(self->slices)) - 1;

    return (PsRange){ps_slices_get_begin(self->slices, first * self->width),
                     ps_slices_get_end(self->slices, last)};
}

void ps_alert_grid_draw(const PsAlertGrid *self, PsSection *section, const char *lead)
{
    g_return_if_fail(self != NULL && section != NULL);

    PsBlock *block = ps_block_new_text(PS_BLOCK_GRID, section->title);
    gboolean has_gaps = FALSE;

    for (guint i = 0; i < MIN(self->rows->len, PS_MOST_GRID_ROWS); i++) {
        const PsAlertGridRow *source = self->rows->pdata[i];
        PsBlockRow *row = ps_block_add_row(block);

        row->range = ps_alert_grid_get_range(self, 0, self->periods);
        ps_block_row_add(row, source->name);
        ps_block_row_add(row, source->grades);
        has_gaps |= strchr(source->grades, '0' + PS_GRADE_UNKNOWN) != NULL;
    }
    ps_section_take_text(
        section, PS_BLOCK_NOTE,
        g_strconcat(lead ? lead : "", lead ? " " : "",
                    _("Red with a dot marks critical alerts, and yellow marks warning alerts."),
                    has_gaps ? " " : NULL, _("A thin line is time that was not logged."), NULL));
    ps_section_add_block(section, block);
}
