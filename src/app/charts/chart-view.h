/* A chart that zooms with its timeline. It is drawn only while it is in sight, and never on the
 * main thread, which just shows the finished picture and the crosshair. */
#pragma once

#include "app/charts/crosshair.h"
#include "app/charts/timeline.h"

#define PS_TYPE_CHART_VIEW (ps_chart_view_get_type())
G_DECLARE_FINAL_TYPE(PsChartView, ps_chart_view, PS, CHART_VIEW, GtkWidget)

/* Signals: "rendered", when a new frame is on show, and "crosshair-changed". */
GtkWidget *ps_chart_view_new(PsChart *chart, PsTimeline *timeline);

/* The old picture stays until the new one is ready. */
void ps_chart_view_set_chart(PsChartView *self, PsChart *chart);

/* Where the next chart comes from, for the means of its latencies. */
void ps_chart_view_set_data(PsChartView *self, PsChartData *data);

/* A bit for each line. */
void ps_chart_view_set_hidden(PsChartView *self, guint lines);
void ps_chart_view_set_highlighted(PsChartView *self, guint lines);

/* NULL until the chart has been in sight. */
const PsChartFrame *ps_chart_view_get_frame(PsChartView *self);

/* The values that were last read under the timeline's cursor. NULL when there is no cursor, or the
 * chart is out of sight. */
const PsCrosshair *ps_chart_view_get_crosshair(PsChartView *self);
