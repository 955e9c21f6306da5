/* The charts of an analysis. Of many instances, they show the ones that matter. */
#pragma once

#include "analysis/outcomes/outcome.h"
#include "chart/chart.h"

/* A new array of the same PsOutcomeSeries: those with the worst and most alerts first, then the
 * highest, or the lowest when `low_is_bad`. */
GPtrArray *ps_outcome_series_rank(const GPtrArray *series, gboolean low_is_bad);

/* A new array of PsChart: one of the leading instances, and one for a total that would flatten
 * them. Unless `rest` is NULL, charts of all further instances are appended to it. */
GPtrArray *ps_charts_for_outcome(const PsOutcomeChart *source, const PsLog *log, GPtrArray *rest);

/* An empty array that owns its PsChart. */
GPtrArray *ps_chart_array_new(void);

PsTone ps_tone_for_condition(PsCondition condition);

/* Shades the values that break the limits of `source`. */
void ps_chart_add_outcome_bands(PsChart *self, const PsOutcomeChart *source);
