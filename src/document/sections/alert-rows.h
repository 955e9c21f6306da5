/* The alerts of an analysis as a person would list them: neighbouring slices are one row. */
#pragma once

#include "analysis/outcomes/outcome.h"

typedef struct {
    const PsOutcomeSeries *series;
    PsBrokenThresholds broken;
    PsRange range;
    gsize slices;
    gsize samples;
    double figures[PS_FIGURE_COUNT]; /* The trend is that of the last slice. */
} PsAlertRow;

/* A new array of at most `limit` PsAlertRow in time order: the worst and longest are kept.
 * `left_out` receives the number of alerts that they do not cover. It reads samples. */
GArray *ps_alert_rows_list(const PsOutcome *outcome, guint limit, gsize *left_out);
