/* One job in a queue, with how far it has come. */
#pragma once

#include "job/running/runner.h"

typedef enum {
    PS_JOB_WAITING,
    PS_JOB_RUNNING,
    PS_JOB_DONE,
    PS_JOB_FAILED,
    PS_JOB_CANCELLED,
} PsJobState;

/* Used on the queue's thread only. Emits "changed" when anything below does, which is twenty
 * times a second while it runs. */
#define PS_TYPE_QUEUE_ENTRY (ps_queue_entry_get_type())
G_DECLARE_FINAL_TYPE(PsQueueEntry, ps_queue_entry, PS, QUEUE_ENTRY, GObject)

const PsJob *ps_queue_entry_get_job(PsQueueEntry *self);
PsJobState ps_queue_entry_get_state(PsQueueEntry *self);

/* A paused job that waits is passed over; one that runs stands still and gives up its turn. */
gboolean ps_queue_entry_is_paused(PsQueueEntry *self);

/* While it runs. The progress is of the whole job, 0 to 1; the time left is -1 until it is known.
 */
PsStage ps_queue_entry_get_stage(PsQueueEntry *self);
double ps_queue_entry_get_progress(PsQueueEntry *self);
PsTime ps_queue_entry_get_time_left(PsQueueEntry *self);

/* Why it failed, or NULL. */
const char *ps_queue_entry_get_error(PsQueueEntry *self);

/* Whether it failed in that the program ended while it ran. */
gboolean ps_queue_entry_has_crashed(PsQueueEntry *self);

/* When it is done: its verdict and worst finding, and the files written, the HTML one first. */
const PsReportSummary *ps_queue_entry_get_summary(PsQueueEntry *self);
const char *const *ps_queue_entry_get_written(PsQueueEntry *self);

/* The index page of the batch that the job belongs to, or NULL. */
const char *ps_queue_entry_get_index(PsQueueEntry *self);

/* The case among the files written, or NULL. */
const char *ps_queue_entry_get_case_file(PsQueueEntry *self);

/* The results as the run left them. Only the last few are kept, and none after a restart, so it may
 * be NULL for a job that is done; its case has them still. */
const PsCaseContents *ps_queue_entry_get_contents(PsQueueEntry *self);
