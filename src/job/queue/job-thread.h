/* One job on a thread of its own. Its owner polls it, so the thread shares nothing else. */
#pragma once

#include "job/queue/crash-marks.h"
#include "job/running/runner.h"

typedef struct PsJobThread PsJobThread;

typedef struct {
    const PsJob *job;    /* Copied. */
    PsBatch *batch;      /* Or NULL. */
    guint threads;       /* Applies when the job sets no number itself. */
    PsCrashMarks *marks; /* Gets `mark` while the job runs. May be NULL. */
    const char *mark;
    GSource *ended; /* Made ready when the job has ended. */
} PsJobThreadOptions;

PsJobThread *ps_job_thread_start(const PsJobThreadOptions *options);

PsWork *ps_job_thread_get_work(PsJobThread *self);
void ps_job_thread_cancel(PsJobThread *self);
void ps_job_thread_set_paused(PsJobThread *self, gboolean paused);

/* The time that it has run, without its pauses. */
PsTime ps_job_thread_get_elapsed(PsJobThread *self);

gboolean ps_job_thread_has_ended(PsJobThread *self);

/* Waits for the thread, and frees `self`. */
PsJobResult *ps_job_thread_join(PsJobThread *self, GError **error);
