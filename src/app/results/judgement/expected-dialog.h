/* "This is expected": asks why, and for which process, machine and hours. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

/* For the finding with this id. The dialog is modal to the window of `owner`. */
void ps_expected_dialog_show(GtkWidget *owner, PsResults *results, const char *id);
