/* A picture of when each of many things, analyses or machines, was past a limit. */
#pragma once

#include "document/sections/builder.h"

/* With more slices than this, neighbours share a column. */
#define PS_MOST_GRID_PERIODS 60

/* More rows do not fit on a page. */
#define PS_MOST_GRID_ROWS 40

typedef struct {
    char *name;
    char grades[PS_MOST_GRID_PERIODS + 1]; /* For each period, '0' plus its PsGrade. */
    gsize weight;                          /* Orders the rows. */
} PsAlertGridRow;

typedef struct {
    PsDocumentBuilder *builder;
    const PsSlices *slices;
    gsize width; /* Slices in a period. */
    guint periods;
    GPtrArray *rows; /* PsAlertGridRow. */
} PsAlertGrid;

/* Whether the report has an alert, without which there is no grid. */
gboolean ps_alert_grid_is_needed(const PsDocumentBuilder *builder);

PsAlertGrid ps_alert_grid_make(PsDocumentBuilder *builder);
void ps_alert_grid_clear(PsAlertGrid *self);

/* Takes `name`. The periods in which `computer` logged nothing are PS_GRADE_UNKNOWN. */
PsAlertGridRow *ps_alert_grid_add_row(PsAlertGrid *self, char *name, const char *computer);
void ps_alert_grid_mark(const PsAlertGrid *self, PsAlertGridRow *row, const PsOutcome *outcome);

/* Puts the worst rows first. */
void ps_alert_grid_rank(PsAlertGrid *self);

/* From the start of period `first` to the start of period `end`. */
PsRange ps_alert_grid_get_range(const PsAlertGrid *self, guint first, guint end);

/* Adds the picture of the first rows, under a note of `lead`, which may be NULL, and the legend. */
void ps_alert_grid_draw(const PsAlertGrid *self, PsSection *section, const char *lead);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PsAlertGrid, ps_alert_grid_clear)
