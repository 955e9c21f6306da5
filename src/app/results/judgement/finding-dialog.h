/* Asks for the title, the grade and the remark of a finding, and makes edits of the answers. The
 * dialog is modal to the window of `owner`. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

/* For the section with this id: a finding, an observation or a chart of the engineer's own. */
void ps_finding_dialog_edit(GtkWidget *owner, PsResults *results, const char *id);

/* For a new finding about the selected time, which `owner` is then asked to show with the action
 * "results.show". It offers to include `chart`, unless that is NULL. */
void ps_finding_dialog_add(GtkWidget *owner, PsResults *results, const PsChartSpec *chart);
