/* One case to explore and to judge: findings, analyses and every counter, on a shared time axis. */
#pragma once

#include "app/results/pages/outline.h"

#include <adwaita.h>

#define PS_TYPE_RESULTS_VIEW (ps_results_view_get_type())
G_DECLARE_FINAL_TYPE(PsResultsView, ps_results_view, PS, RESULTS_VIEW, AdwBin)

/* Signals, whose jobs are only lent:
 *   "job-requested" (const PsJob *job), to run for this case
 *   "edit-requested" (const char *file, const char *analysis, const PsJob *job)
 *
 * It opens at the place that the case has kept. `kinds` is static, and ends with NULL. */
GtkWidget *ps_results_view_new(PsCase *open_case, GSettings *settings,
                               const PsPageKind *const *kinds);

PsResults *ps_results_view_get_results(PsResultsView *self);
const char *ps_results_view_get_page_id(PsResultsView *self);

/* Says that the thresholds have changed, and makes Run Again use a copy of `job`. */
void ps_results_view_offer_rerun(PsResultsView *self, const PsJob *job);

/* A new copy of the job that Run Again would run. */
PsJob *ps_results_view_dup_job(PsResultsView *self);
