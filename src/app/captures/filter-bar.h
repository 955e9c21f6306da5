/* The switches for the classes of events, the form for a new rule, and the rules in force. */
#pragma once

#include "readers/capture/filter.h"

#include <gtk/gtk.h>

#define PS_TYPE_FILTER_BAR (ps_filter_bar_get_type())
G_DECLARE_FINAL_TYPE(PsFilterBar, ps_filter_bar, PS, FILTER_BAR, GtkBox)

/* The bar edits a copy of `filter`, and emits "changed" after each edit. Call this once. */
void ps_filter_bar_set_filter(PsFilterBar *self, const PsCaptureFilter *filter);
const PsCaptureFilter *ps_filter_bar_get_filter(PsFilterBar *self);

void ps_filter_bar_add_rule(PsFilterBar *self, const PsFilterRule *rule);
