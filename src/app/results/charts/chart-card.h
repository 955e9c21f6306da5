/* A chart with its title, a legend that holds its statistics, and a menu to copy or save it. */
#pragma once

#include "app/charts/chart-view.h"

#define PS_TYPE_CHART_CARD (ps_chart_card_get_type())
G_DECLARE_FINAL_TYPE(PsChartCard, ps_chart_card, PS, CHART_CARD, GtkBox)

/* `data` is where the chart comes from. If its series are thinned, the legend has only their
 * extremes. */
GtkWidget *ps_chart_card_new(PsChart *chart, PsChartData *data, gboolean is_thinned,
                             PsTimeline *timeline);

/* The old picture stays until the new one is ready. */
void ps_chart_card_set_chart(PsChartCard *self, PsChart *chart, PsChartData *data,
                             gboolean is_thinned);

/* Leaves only the picture, `height` pixels high, for a chart that serves to select a time. */
void ps_chart_card_make_compact(PsChartCard *self, int height);
