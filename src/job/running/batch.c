/* Makes a batch's investigation once, for whichever job asks first. */
#include "job/running/batch.h"

#include "job/arguments.h"
#include "job/running/batch-jobs.h"
#include "job/running/investigation.h"

struct PsBatch {
    PsJob *job;
    GMutex lock;
    PsInvestigation *investigation; /* Set once, under the lock. */
};

PsBatch *ps_batch_new(const PsJob *whole)
{
    g_return_val_if_fail(whole != NULL, NULL);

    PsBatch *self = g_atomic_rc_box_new0(PsBatch);
    self->job = ps_job_copy(whole);
    g_mutex_init(&self->lock);
    return self;
}

PsBatch *ps_batch_ref(PsBatch *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_batch(gpointer data)
{
    PsBatch *self = data;

    g_clear_pointer(&self->investigation, ps_investigation_free);
    g_mutex_clear(&self->lock);
    ps_job_free(self->job);
}

void ps_batch_unref(PsBatch *self)
{
    g_atomic_rc_box_release_full(self, clear_batch);
}

/* When the job that does this is cancelled, the next one starts it afresh. */
static gboolean prepare_batch(PsBatch *self, PsWork *work, GError **error)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);

    if (self->investigation == NULL)
        self->investigation = ps_investigation_new(self->job, PS_READ_BATCH, work, error);
    return self->investigation != NULL;
}

GPtrArray *ps_batch_list_jobs(PsBatch *self, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && notes != NULL, NULL);

    if (!prepare_batch(self, work, error))
        return NULL;

    const PsJobSources *sources = ps_investigation_get_sources(self->investigation);
    ps_notes_append(notes, sources->notes);
    return ps_batch_make_jobs(self->job, sources);
}

static GStrv list_settings(const PsJob *job)
{
    g_autoptr(PsJob) copy = ps_job_copy(job);

    ps_job_redirect(copy, ".");
    g_clear_pointer(&copy->files, g_strfreev);
    g_clear_pointer(&copy->formats, g_strfreev);
    g_clear_pointer(&copy->assignments, g_strfreev);
    g_clear_pointer(&copy->computer, g_free);
    g_clear_pointer(&copy->name, g_free);
    return ps_job_to_arguments(copy);
}

gboolean ps_batch_has_job(const PsBatch *self, const PsJob *job)
{
    g_return_val_if_fail(self != NULL && job != NULL, FALSE);

    g_auto(GStrv) ours = list_settings(self->job);
    g_auto(GStrv) theirs = list_settings(job);
    return job->computer != NULL && *job->computer != '\0' &&
           g_strv_equal((const char **)ours, (const char **)theirs);
}

PsReport *ps_batch_investigate(PsBatch *self, const PsJob *job, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && job != NULL && job->computer != NULL, NULL);

    if (!prepare_batch(self, work, error))
        return NULL;
    return ps_investigation_report_machine(self->investigation, job, work, error);
}
