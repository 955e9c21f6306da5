/* The window's place for the results of one case. */
#pragma once

#include <adwaita.h>

#include "app/results/model/results.h"

/* Signals, whose jobs are only lent:
 *   "job-requested" (const PsJob *job), to run for the case on show
 *   "edit-requested" (const char *file, const char *analysis, const PsJob *job), where the job is
 *                    narrowed to the machine of the analysis */
#define PS_TYPE_RESULTS_PANE (ps_results_pane_get_type())
G_DECLARE_FINAL_TYPE(PsResultsPane, ps_results_pane, PS, RESULTS_PANE, AdwBin)

/* Call this once, before a case is shown. */
void ps_results_pane_set_settings(PsResultsPane *self, GSettings *settings);

void ps_results_pane_show_case(PsResultsPane *self, PsCase *open_case);

/* Offers to run the case on show again, with the thresholds of `job`. */
void ps_results_pane_offer_rerun(PsResultsPane *self, const PsJob *job);

/* Those of the case on show, or NULL. */
PsResults *ps_results_pane_get_results(PsResultsPane *self);

/* The page of the manual that explains what is on show. */
const char *ps_results_pane_get_help_page(PsResultsPane *self);
