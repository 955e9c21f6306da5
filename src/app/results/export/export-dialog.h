/* Asks what the cover of the report should say, shows its pages, and writes it in any format. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

/* It is modal to the window of `owner`. The cover is kept in the case, and all of it but the title
 * in `settings`, for the next case. */
void ps_export_dialog_show(GtkWidget *owner, PsResults *results, GSettings *settings);
