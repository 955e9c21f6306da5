/* The keys of a chart: arrows move the crosshair, or with Shift the range; +, - and 0 zoom. */
#pragma once

#include "app/charts/timeline.h"

#include <gtk/gtk.h>

GtkEventController *ps_timeline_keys_new(PsTimeline *timeline);
