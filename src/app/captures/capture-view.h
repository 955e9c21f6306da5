/* The page of one Process Monitor capture: its events, filtered, and its processes. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

#define PS_TYPE_CAPTURE_VIEW (ps_capture_view_get_type())
G_DECLARE_FINAL_TYPE(PsCaptureView, ps_capture_view, PS, CAPTURE_VIEW, GtkBox)

/* `index` is among the captures of the results' evidence. */
GtkWidget *ps_capture_view_new(PsResults *results, guint index);
