/* How the engine fills in an outcome. */
#pragma once

#include "analysis/outcomes/outcome.h"

/* What one threshold found in one slice: that it was broken, and by which figures. */
typedef guint8 PsMark;

#define PS_MARK_RAISED ((PsMark)0x80)
#define PS_MARK_FIGURE(figure) ((PsMark)(1 << (figure)))

PsOutcome *ps_outcome_new(const PsAnalysis *analysis, const PsSlices *slices, const char *computer);

/* Adds `series` with its statistics. `original` has its names, and lasts as long as the outcome
 * unless it is `series` itself. The outcome takes `restarts`. */
PsOutcomeSeries *ps_outcome_add_series(PsOutcome *self, const PsAnalysisSource *source,
                                       PsSeries *series, const PsSeries *original,
                                       GArray *restarts);

/* A `rule` of NULL makes one for `source`. */
PsOutcomeChart *ps_outcome_add_chart(PsOutcome *self, const PsChartRule *rule,
                                     const PsAnalysisSource *source);

/* The higher priority wins, and the later threshold wins a tie. */
void ps_broken_thresholds_add(PsBrokenThresholds *self, const PsThreshold *threshold, PsMark mark);

/* Merges one mark for each slice into the series' alerts, and counts them afresh. */
void ps_outcome_series_raise(PsOutcomeSeries *self, const PsThreshold *threshold,
                             const PsMark *marks);
void ps_alert_log_free(PsAlertLog *self);
