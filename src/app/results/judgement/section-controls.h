/* The buttons with which the engineer edits, moves, dismisses or leaves out a section. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

#define PS_TYPE_SECTION_CONTROLS (ps_section_controls_get_type())
G_DECLARE_FINAL_TYPE(PsSectionControls, ps_section_controls, PS, SECTION_CONTROLS, GtkBox)

/* NULL unless the section is a finding, an observation or a chart of the engineer's own. */
GtkWidget *ps_section_controls_new(PsResults *results, const char *id);
