/* The card of a chart that names its counters. It finds their samples off the main thread, and
 * turns to the exact ones when the logs have been read. */
#pragma once

#include "app/results/model/results.h"

#include <adwaita.h>

#define PS_TYPE_SPEC_CHART (ps_spec_chart_get_type())
G_DECLARE_FINAL_TYPE(PsSpecChart, ps_spec_chart, PS, SPEC_CHART, AdwBin)

/* Both copy `spec`. */
GtkWidget *ps_spec_chart_new(PsResults *results, const PsChartSpec *spec);
void ps_spec_chart_set_spec(PsSpecChart *self, const PsChartSpec *spec);

const PsChartSpec *ps_spec_chart_get_spec(PsSpecChart *self);
