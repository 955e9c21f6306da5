/* The processes of a capture, each under the one that started it. */
#pragma once

#include "readers/capture/capture.h"

#include <gtk/gtk.h>

/* Gives an empty view its columns and its model. The capture must outlive the view's rows. */
void ps_process_tree_fill(GtkColumnView *view, const PsCapture *capture, PsClock *clock);

const PsCaptureProcess *ps_process_tree_get_process(GtkColumnView *view, guint position);
