/* The findings and alerts of the whole log over time, with the range on show. Drag to choose a
 * range, or click to move it. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

#define PS_TYPE_OVERVIEW_STRIP (ps_overview_strip_get_type())
G_DECLARE_FINAL_TYPE(PsOverviewStrip, ps_overview_strip, PS, OVERVIEW_STRIP, GtkWidget)

GtkWidget *ps_overview_strip_new(PsResults *results);
