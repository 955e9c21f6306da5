/* Every counter of every machine in a list to search, where a tick puts one on the chart. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

#define PS_TYPE_COUNTER_CHOOSER (ps_counter_chooser_get_type())
G_DECLARE_FINAL_TYPE(PsCounterChooser, ps_counter_chooser, PS, COUNTER_CHOOSER, GtkBox)

/* It changes the recipe of the results. */
GtkWidget *ps_counter_chooser_new(PsResults *results);
