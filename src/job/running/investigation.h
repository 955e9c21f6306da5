/* Takes a job from its files to its findings: reading, analysis, diagnosis and comparison. */
#pragma once

#include "document/report.h"
#include "job/job.h"
#include "job/sources/reading.h"

/* Blocks. All steps at once, for the report on the whole job. */
PsReport *ps_job_investigate(const PsJob *job, PsWork *work, GError **error);

/* What is known of a job's logs as a whole. Read-only and thread-safe. */
typedef struct PsInvestigation PsInvestigation;

/* Blocks. */
PsInvestigation *ps_investigation_new(const PsJob *job, PsReadPurpose purpose, PsWork *work,
                                      GError **error);
void ps_investigation_free(PsInvestigation *self);

const PsJobSources *ps_investigation_get_sources(const PsInvestigation *self);

/* Blocks. The report on the share of the machine that `job` names. */
PsReport *ps_investigation_report_machine(const PsInvestigation *self, const PsJob *job,
                                          PsWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsInvestigation, ps_investigation_free)
