/* The samples that charts can be drawn from just now. A case holds every counter thinned, and the
 * exact samples are at hand only after a run, or once the logs have been read again. */
#pragma once

#include "analysis/statistics/statistics.h"
#include "chart/spec.h"

/* Immutable and thread-safe. */
typedef struct PsChartData PsChartData;

/* Takes references of its own. `exact`, which may be NULL, draws from `log`. */
PsChartData *ps_chart_data_new(PsLog *log, PsChartSource *exact, PsChartSource *thinned);
PsChartData *ps_chart_data_ref(PsChartData *self);
void ps_chart_data_unref(PsChartData *self);

/* Borrowed. It always has a clock, whatever samples it has. */
PsChartSource *ps_chart_data_get_source(PsChartData *self);

/* From the exact samples where all lines have them. It may read samples, so use a thread. */
PsChart *ps_chart_data_resolve(PsChartData *self, const PsChartSpec *spec, gboolean *is_thinned);

/* The mean of an exact latency is that of its operations. `self` may be NULL. Use a thread. */
PsStatistics ps_chart_data_measure(PsChartData *self, const PsSeries *series, PsRange range,
                                   PsStatisticsFlags flags);

/* All statistics of a line. Of thinned samples only the extremes are true, and the rest is NaN. */
PsStatistics ps_chart_data_measure_line(PsChartData *self, const PsLineSpec *line, PsRange range,
                                        gboolean *is_thinned);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsChartData, ps_chart_data_unref)
