/* The state of one queued job. */
#include "job/queue/queue-entry-private.h"

G_DEFINE_FINAL_TYPE(PsQueueEntry, ps_queue_entry, G_TYPE_OBJECT)

/* The share of a long job that has passed when each stage begins. Most of it is reading. */
static const double stage_starts[] = {
    [PS_STAGE_OPENING] = 0,       [PS_STAGE_READING] = 0.02,   [PS_STAGE_ANALYSING] = 0.65,
    [PS_STAGE_DIAGNOSING] = 0.80, [PS_STAGE_REPORTING] = 0.85, [PS_STAGE_REPORTING + 1] = 1,
};

/* Earlier than this, an estimate of the time left would only flicker. */
#define MIN_PROGRESS_FOR_ESTIMATE 0.03

static void ps_queue_entry_finalize(GObject *object)
{
    PsQueueEntry *self = PS_QUEUE_ENTRY(object);

    ps_queue_entry_reset(self);
    ps_job_free(self->job);
    g_free(self->index);
    G_OBJECT_CLASS(ps_queue_entry_parent_class)->finalize(object);
}

static void ps_queue_entry_class_init(PsQueueEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_queue_entry_finalize;
    g_signal_new("changed", PS_TYPE_QUEUE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ps_queue_entry_init(PsQueueEntry *self)
{
    ps_queue_entry_reset(self);
}

PsQueueEntry *ps_queue_entry_new(PsJob *job, const char *index)
{
    PsQueueEntry *self = g_object_new(PS_TYPE_QUEUE_ENTRY, NULL);

    self->job = job;
    self->index = g_strdup(index);
    return self;
}

static PsQueueEntry *copy_entry(const PsQueueEntry *self)
{
    PsQueueEntry *copy = ps_queue_entry_new(ps_job_copy(self->job), self->index);

    copy->state = self->state;
    copy->paused = self->paused;
    copy->error = g_strdup(self->error);
    copy->has_crashed = self->has_crashed;
    copy->summary = self->summary != NULL ? ps_report_summary_copy(self->summary) : NULL;
    copy->written = g_strdupv(self->written);
    return copy;
}

GPtrArray *ps_queue_entries_copy(const GPtrArray *entries)
{
    GPtrArray *copies = g_ptr_array_new_full(entries->len, g_object_unref);

    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(copies, copy_entry(entries->pdata[i]));
    return copies;
}

void ps_queue_entry_reset(PsQueueEntry *self)
{
    self->has_crashed = FALSE;
    self->state = PS_JOB_WAITING;
    self->stage = PS_STAGE_OPENING;
    self->progress = 0;
    self->time_left = -1;
    g_clear_pointer(&self->error, g_free);
    g_clear_pointer(&self->summary, ps_report_summary_free);
    g_clear_pointer(&self->written, g_strfreev);
    g_clear_pointer(&self->contents, ps_case_contents_free);
}

void ps_queue_entry_update_progress(PsQueueEntry *self, PsWork *work, PsTime elapsed)
{
    double fraction = 0;

    self->stage = ps_work_get_stage(work, &fraction);

    double start = stage_starts[self->stage];
    double progress = start + fraction * (stage_starts[self->stage + 1] - start);
    self->progress = MAX(self->progress, progress);
    if (elapsed >= PS_SECOND && self->progress >= MIN_PROGRESS_FOR_ESTIMATE)
        self->time_left = (PsTime)((double)elapsed * (1 - self->progress) / self->progress);
    ps_queue_entry_emit_changed(self);
}

void ps_queue_entry_emit_changed(PsQueueEntry *self)
{
    g_signal_emit_by_name(self, "changed");
}

const PsJob *ps_queue_entry_get_job(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    return self->job;
}

PsJobState ps_queue_entry_get_state(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), PS_JOB_FAILED);

    return self->state;
}

gboolean ps_queue_entry_is_paused(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), FALSE);

    return self->paused;
}

PsStage ps_queue_entry_get_stage(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), PS_STAGE_OPENING);

    return self->stage;
}

double ps_queue_entry_get_progress(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), 0);

    return self->state == PS_JOB_DONE ? 1 : self->progress;
}

PsTime ps_queue_entry_get_time_left(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), PS_TIME_NONE);

    return self->time_left;
}

const char *ps_queue_entry_get_error(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    return self->error;
}

gboolean ps_queue_entry_has_crashed(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), FALSE);

    return self->has_crashed;
}

const PsReportSummary *ps_queue_entry_get_summary(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    return self->summary;
}

const char *const *ps_queue_entry_get_written(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    return (const char *const *)self->written;
}

const char *ps_queue_entry_get_index(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    return self->index;
}

const PsCaseContents *ps_queue_entry_get_contents(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    return self->contents;
}

const char *ps_queue_entry_get_case_file(PsQueueEntry *self)
{
    g_return_val_if_fail(PS_IS_QUEUE_ENTRY(self), NULL);

    gboolean has_case =
        self->job->case_file != NULL || ps_job_writes_into_folder(self->job, PS_JOB_OUTPUT_CASE);
    guint after = self->job->stacks_file != NULL ||
                  ps_job_writes_into_folder(self->job, PS_JOB_OUTPUT_STACKS);
    guint count = ps_job_list_count(self->written);

    return has_case && count > after ? self->written[count - after - 1] : NULL;
}
