/* What a chart shows of the instant under the pointer. */
#pragma once

#include "app/charts/chart-frame.h"

/* The sample of each line that is nearest to an instant. */
typedef struct {
    PsChart *chart; /* Owned. */
    PsTime time;
    double values[PS_CHART_MAX_LINES];
    PsTime times[PS_CHART_MAX_LINES]; /* Of the samples; `time` where there is none. */
} PsCrosshair;

/* It has no values until it is read. Samples may be on disk, so read it on a worker. */
PsCrosshair *ps_crosshair_new(PsChart *chart, PsTime time);
void ps_crosshair_read(PsCrosshair *self);
PsCrosshair *ps_crosshair_ref(PsCrosshair *self);
void ps_crosshair_unref(PsCrosshair *self);

/* Draws the line at `time` over `frame`, and unless `values` is NULL a box with those near the
 * height `y`. They must be of the frame's chart, and may lag a moment behind the line. */
void ps_crosshair_snapshot(GtkWidget *widget, GtkSnapshot *snapshot, const PsChartFrame *frame,
                           PsTime time, const PsCrosshair *values, double y);

/* The box as plain text, for screen readers. */
char *ps_crosshair_describe(const PsCrosshair *self, const PsChartFrame *frame);

GdkRGBA ps_rgba_from_colour(guint32 colour, float alpha);
