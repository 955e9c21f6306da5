/* The work that the jobs of a batch share. */
#pragma once

#include "document/report.h"
#include "job/job.h"

/* The logs are read once, and the machines diagnosed
 * together, by whichever job needs that first. Thread-safe. */
typedef struct PsBatch PsBatch;

/* `whole` names the files of all machines, and is copied. */
PsBatch *ps_batch_new(const PsJob *whole);
PsBatch *ps_batch_ref(PsBatch *self);
void ps_batch_unref(PsBatch *self);

/* Blocks. An array of PsJob, one for each machine. `notes` gets those on the files as a whole. */
GPtrArray *ps_batch_list_jobs(PsBatch *self, PsNotes *notes, PsWork *work, GError **error);

/* Whether `job` is the batch's in all but its machine, its files and its outputs. */
gboolean ps_batch_has_job(const PsBatch *self, const PsJob *job);

/* Blocks. The report of one of its jobs. */
PsReport *ps_batch_investigate(PsBatch *self, const PsJob *job, PsWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsBatch, ps_batch_unref)
