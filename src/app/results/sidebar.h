/* The searchable tree beside the results. */
#pragma once

#include "app/results/pages/outline.h"

#define PS_TYPE_RESULTS_SIDEBAR (ps_results_sidebar_get_type())
G_DECLARE_FINAL_TYPE(PsResultsSidebar, ps_results_sidebar, PS, RESULTS_SIDEBAR, GtkBox)

/* Signals: "page-chosen" (const char *id), when the user selects an item. `kinds` is static. */
void ps_results_sidebar_set_results(PsResultsSidebar *self, PsResults *results,
                                    const PsPageKind *const *kinds);

/* Selects the item of a page that was reached in another way, or none, without a signal. */
void ps_results_sidebar_select(PsResultsSidebar *self, const char *id);

void ps_results_sidebar_start_search(PsResultsSidebar *self);
