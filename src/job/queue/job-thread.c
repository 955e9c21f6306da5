/* Runs a job on a new thread, and keeps its result for the owner. */
#include "job/queue/job-thread.h"

struct PsJobThread {
    GThread *thread;
    GTimer *timer;
    PsWork *work;
    int has_ended; /* Atomic. */

    /* The thread's own, until it has ended. */
    PsJob *job;
    PsBatch *batch;
    PsCrashMarks *marks;
    char *mark;
    GSource *ended;
    GError *error;
};

static gpointer run(gpointer data)
{
    PsJobThread *self = data;

    if (self->marks != NULL)
        ps_crash_marks_add(self->marks, self->mark);

    PsJobResult *result = ps_job_run_in_batch(self->job, self->batch, self->work, &self->error);
    if (self->marks != NULL)
        ps_crash_marks_remove(self->marks, self->mark);
    g_atomic_int_set(&self->has_ended, TRUE);
    g_source_set_ready_time(self->ended, 0);
    return result;
}

PsJobThread *ps_job_thread_start(const PsJobThreadOptions *options)
{
    PsJobThread *self = g_new0(PsJobThread, 1);
    const PsJob *job = options->job;

    self->job = ps_job_copy(job);
    self->batch = options->batch != NULL ? ps_batch_ref(options->batch) : NULL;
    self->marks = options->marks;
    self->mark = g_strdup(options->mark);
    self->ended = g_source_ref(options->ended);
    self->work = ps_work_new(NULL, job->threads > 0 ? (guint)job->threads : options->threads);
    self->timer = g_timer_new();
    self->thread = g_thread_new("ps-job", run, self);
    return self;
}

PsWork *ps_job_thread_get_work(PsJobThread *self)
{
    return self->work;
}

void ps_job_thread_cancel(PsJobThread *self)
{
    g_cancellable_cancel(ps_work_get_cancellable(self->work));
}

void ps_job_thread_set_paused(PsJobThread *self, gboolean paused)
{
    ps_work_set_paused(self->work, paused);
    if (paused && g_timer_is_active(self->timer))
        g_timer_stop(self->timer);
    else if (!paused && !g_timer_is_active(self->timer))
        g_timer_continue(self->timer);
}

PsTime ps_job_thread_get_elapsed(PsJobThread *self)
{
    return (PsTime)(g_timer_elapsed(self->timer, NULL) * PS_SECOND);
}

gboolean ps_job_thread_has_ended(PsJobThread *self)
{
    return g_atomic_int_get(&self->has_ended);
}

PsJobResult *ps_job_thread_join(PsJobThread *self, GError **error)
{
    PsJobResult *result = g_thread_join(self->thread);

    if (result == NULL)
        g_propagate_error(error, self->error);
    g_timer_destroy(self->timer);
    ps_work_unref(self->work);
    ps_job_free(self->job);
    g_clear_pointer(&self->batch, ps_batch_unref);
    g_source_unref(self->ended);
    g_free(self->mark);
    g_free(self);
    return result;
}
