/* One topic of a trace over the selected time: its chart, flame graph, call tree and tables. */
#pragma once

#include "app/results/model/results.h"
#include "app/traces/topic-query.h"

#include <gtk/gtk.h>

#define PS_TYPE_TRACE_VIEW (ps_trace_view_get_type())
G_DECLARE_FINAL_TYPE(PsTraceView, ps_trace_view, PS, TRACE_VIEW, GtkBox)

/* For the trace at `index` in the results' evidence. Its button for symbols activates
 * "job.load-symbols". */
GtkWidget *ps_trace_view_new(PsResults *results, guint index, guint topic, const char *title);
