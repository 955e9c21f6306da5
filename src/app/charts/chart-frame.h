/* One picture of a chart, with the statistics of the selected time, made off the main thread. */
#pragma once

#include "analysis/statistics/statistics.h"
#include "app/charts/chart-data.h"
#include "app/charts/timeline.h"
#include "chart/drawing/draw.h"

#include <gtk/gtk.h>

/* Read-only once it is rendered. */
typedef struct {
    PsChart *chart;
    PsChartData *data; /* Or NULL. */
    PsRange range;
    PsRange selection; /* What the statistics are of. */
    PsChartStyle style;

    PsPlot *plot;
    PsStatistics statistics[PS_CHART_MAX_LINES];
    GskRenderNode *picture;
} PsChartFrame;

/* When only the style differs from `previous`, which may be NULL, the samples are not read again.
 * With `data`, the mean of a latency is that of its operations. */
PsChartFrame *ps_chart_frame_new(PsChart *chart, PsChartData *data, PsTimeline *timeline,
                                 const PsChartStyle *style, const PsChartFrame *previous);
PsChartFrame *ps_chart_frame_ref(PsChartFrame *self);
void ps_chart_frame_unref(PsChartFrame *self);

gboolean ps_chart_frame_shows(const PsChartFrame *self, const PsChart *chart, PsTimeline *timeline,
                              const PsChartStyle *style);

/* Blocks, and fails only when it is cancelled. */
gboolean ps_chart_frame_render(PsChartFrame *self, PsWork *work, GError **error);
