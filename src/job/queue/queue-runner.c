/* Starts and polls the threads of a queue's jobs. */
#include "job/queue/queue-runner.h"

#include "base/error.h"
#include "job/queue/job-thread.h"
#include "job/queue/queue-entry-private.h"

/* How often the progress of a running job is looked at. Its end is noticed at once. */
#define POLL_MILLISECONDS 50

/* A result holds its log, so a long queue must not keep them all. */
#define KEPT_REPORTS 3

typedef struct {
    PsQueueEntry *entry; /* Owned: it may be removed from the queue while its thread ends. */
    PsJobThread *thread;
} Run;

struct PsQueueRunner {
    const GPtrArray *entries;
    GSourceFunc poll_func;
    gpointer owner;

    GArray *runs;
    GPtrArray *with_report; /* The entries that finished last, oldest first. */
    GMainContext *context;
    GSource *poll;
    PsBatch *batch;    /* That of the jobs that ran last, which have */
    char *batch_index; /* this index page. */
};

PsQueueRunner *ps_queue_runner_new(const GPtrArray *entries, GSourceFunc poll, gpointer owner)
{
    PsQueueRunner *self = g_new(PsQueueRunner, 1);

    *self = (PsQueueRunner){entries,
                            poll,
                            owner,
                            g_array_new(FALSE, FALSE, sizeof(Run)),
                            g_ptr_array_new_with_free_func(g_object_unref),
                            g_main_context_ref_thread_default()};
    return self;
}

static void set_batch(PsQueueRunner *self, PsBatch *batch, const char *index)
{
    g_clear_pointer(&self->batch, ps_batch_unref);
    g_free(self->batch_index);
    self->batch = batch;
    self->batch_index = g_strdup(index);
}

/* A job for the files of all jobs that have the index page of `entry`. */
static PsJob *join_batch(PsQueueRunner *self, const PsQueueEntry *entry)
{
    PsJob *whole = ps_job_copy(entry->job);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();

    for (guint i = 0; i < self->entries->len; i++) {
        const PsQueueEntry *other = self->entries->pdata[i];

        for (GStrv file = other->job->files; file != NULL && *file != NULL; file++) {
            if (g_strcmp0(other->index, entry->index) == 0 && g_hash_table_add(seen, *file))
                g_strv_builder_add(files, *file);
        }
    }
    g_strfreev(whole->files);
    whole->files = g_strv_builder_end(files);
    g_clear_pointer(&whole->computer, g_free);
    return whole;
}

/* NULL for a job that runs alone. */
static PsBatch *find_batch(PsQueueRunner *self, const PsQueueEntry *entry)
{
    if (entry->index == NULL)
        return NULL;
    if (g_strcmp0(self->batch_index, entry->index) != 0) {
        g_autoptr(PsJob) whole = join_batch(self, entry);

        set_batch(self, ps_batch_new(whole), entry->index);
    }
    return ps_batch_has_job(self->batch, entry->job) ? self->batch : NULL;
}

void ps_queue_runner_free(PsQueueRunner *self)
{
    set_batch(self, NULL, NULL);
    g_ptr_array_unref(self->with_report);
    g_array_unref(self->runs);
    g_main_context_unref(self->context);
    g_free(self);
}

void ps_queue_runner_share_batch(PsQueueRunner *self, PsBatch *batch, const char *index)
{
    set_batch(self, ps_batch_ref(batch), index);
}

void ps_queue_runner_start(PsQueueRunner *self, guint position, guint threads, PsCrashMarks *marks)
{
    PsQueueEntry *entry = self->entries->pdata[position];
    g_autofree char *mark = ps_crash_mark_new(entry->job, position);

    if (self->poll == NULL) {
        self->poll = g_timeout_source_new(POLL_MILLISECONDS);
        g_source_set_callback(self->poll, self->poll_func, self->owner, NULL);
        g_source_attach(self->poll, self->context);
    }

    PsJobThreadOptions options = {entry->job, find_batch(self, entry), threads, marks, mark,
                                  self->poll};
    Run run = {g_object_ref(entry), ps_job_thread_start(&options)};
    g_array_append_val(self->runs, run);
    entry->state = PS_JOB_RUNNING;
    ps_queue_entry_emit_changed(entry);
}

static const Run *get_run(const PsQueueRunner *self, guint position)
{
    return &g_array_index(self->runs, Run, position);
}

guint ps_queue_runner_count(const PsQueueRunner *self, gboolean with_paused)
{
    guint count = 0;

    for (guint i = 0; i < self->runs->len; i++)
        count += with_paused || !get_run(self, i)->entry->paused;
    return count;
}

void ps_queue_runner_cancel(PsQueueRunner *self, const PsQueueEntry *entry)
{
    for (guint i = 0; i < self->runs->len; i++) {
        if (entry == NULL || get_run(self, i)->entry == entry)
            ps_job_thread_cancel(get_run(self, i)->thread);
    }
}

void ps_queue_runner_set_paused(PsQueueRunner *self, const PsQueueEntry *entry, gboolean paused)
{
    for (guint i = 0; i < self->runs->len; i++) {
        if (get_run(self, i)->entry == entry)
            ps_job_thread_set_paused(get_run(self, i)->thread, paused);
    }
}

void ps_queue_runner_update_progress(PsQueueRunner *self)
{
    for (guint i = 0; i < self->runs->len; i++) {
        const Run *run = get_run(self, i);

        if (!run->entry->paused)
            ps_queue_entry_update_progress(run->entry, ps_job_thread_get_work(run->thread),
                                           ps_job_thread_get_elapsed(run->thread));
    }
}

static void keep_results(PsQueueRunner *self, PsQueueEntry *entry, PsCaseContents *contents)
{
    entry->contents = contents;
    g_ptr_array_remove(self->with_report, entry);
    g_ptr_array_add(self->with_report, g_object_ref(entry));
    if (self->with_report->len > KEPT_REPORTS) {
        g_autoptr(PsQueueEntry) oldest = g_ptr_array_steal_index(self->with_report, 0);

        g_clear_pointer(&oldest->contents, ps_case_contents_free);
        ps_queue_entry_emit_changed(oldest);
    }
}

/* Waits for a run and records how it ended. Returns its entry. */
static PsQueueEntry *finish_run(PsQueueRunner *self, guint position)
{
    Run run = g_array_index(self->runs, Run, position);
    g_autoptr(GError) error = NULL;
    g_autoptr(PsJobResult) result = ps_job_thread_join(run.thread, &error);

    g_array_remove_index(self->runs, position);
    if (result != NULL) {
        run.entry->state = PS_JOB_DONE;
        run.entry->summary = ps_report_summarise(result->report);
        run.entry->written = g_steal_pointer(&result->written);
        keep_results(self, run.entry, g_steal_pointer(&result->contents));
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        run.entry->state = PS_JOB_CANCELLED;
    } else {
        g_autofree char *message = ps_error_translate(error);

        run.entry->state = PS_JOB_FAILED;
        run.entry->error = g_utf8_make_valid(message, -1);
    }
    return run.entry;
}

PsQueueEntry *ps_queue_runner_finish_one(PsQueueRunner *self, gboolean waits)
{
    for (guint i = 0; i < self->runs->len; i++) {
        if (waits || ps_job_thread_has_ended(get_run(self, i)->thread))
            return finish_run(self, i);
    }
    return NULL;
}

void ps_queue_runner_rest(PsQueueRunner *self)
{
    if (self->poll == NULL || self->runs->len > 0)
        return;
    g_source_destroy(self->poll);
    g_clear_pointer(&self->poll, g_source_unref);
    set_batch(self, NULL, NULL);
}

void ps_queue_runner_forget(PsQueueRunner *self, PsQueueEntry *entry)
{
    ps_queue_runner_cancel(self, entry);
    g_ptr_array_remove(self->with_report, entry);
}
