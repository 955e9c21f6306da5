/* Runs one job from its files to its reports. */
#pragma once

#include "job/case/contents.h"
#include "job/running/batch.h"
#include "job/running/investigation.h"

typedef struct {
    PsReport *report;
    PsCaseContents *contents; /* Its results hold the report too. */
    GStrv written;            /* The report files; the HTML one, if any, is first. */
} PsJobResult;

/* Blocks. Checks the destinations first, and writes no report unless it can write them all. A
 * low-priority job lowers the calling thread for good, so give it a thread of its own. */
PsJobResult *ps_job_run(const PsJob *job, PsWork *work, GError **error);

/* The same for a job of a batch. */
PsJobResult *ps_job_run_in_batch(const PsJob *job, PsBatch *batch, PsWork *work, GError **error);

/* For other work on a job's behalf: gives the calling thread and `work` the job's priority. */
void ps_job_apply_priority(const PsJob *job, PsWork *work);

/* Whether the job's reports could be written now. Leaves nothing behind. */
gboolean ps_job_check_destination(const PsJob *job, GError **error);

/* The job's log with the values of every counter, under the names that its report uses. Blocks. */
PsLog *ps_job_load_all_counters(const PsJob *job, PsWork *work, GError **error);

void ps_job_result_free(PsJobResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsJobResult, ps_job_result_free)
