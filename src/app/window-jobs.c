/* Takes jobs from the wizard and from the results into the queue, and their results into view. */
#include "app/window-private.h"

#include <glib/gi18n-lib.h>

#include "app/common/task.h"
#include "app/common/toast.h"
#include "app/queue/job-status.h"
#include "app/settings/job-defaults.h"
#include "job/queue/queue-index.h"

static void run_now(PsWindow *self, PsQueueEntry *entry)
{
    g_set_object(&self->awaited, entry);
    ps_queue_start(self->queue);
}

/* A job for each machine, on their way into the queue. */
typedef struct {
    PsWindow *window;
    GPtrArray *jobs;
    PsQueueEntry *replaced;
    gboolean starts;
    GPtrArray *queued; /* Copies of the queue's entries. */
} Batch;

static void free_batch(gpointer data)
{
    g_autofree Batch *batch = data;

    g_object_unref(batch->window);
    g_ptr_array_unref(batch->jobs);
    g_clear_object(&batch->replaced);
    g_ptr_array_unref(batch->queued);
}

static gpointer choose_index(gpointer data, PsWork *work, GError **error)
{
    const Batch *batch = data;

    return ps_queue_index_choose(batch->queued, ((const PsJob *)batch->jobs->pdata[0])->output_dir);
}

static void index_chosen_cb(gpointer owner, gpointer result, const GError *error)
{
    const Batch *batch = owner;
    g_autofree char *index = result;

    /* The window has been closed meanwhile. */
    if (batch->window->queue == NULL)
        return;
    ps_queue_submit(batch->window->queue, batch->jobs, index, batch->replaced);
    if (batch->starts)
        run_now(batch->window, NULL);
}

/* A batch needs a free name for its index page, and the folder may be on a slow share. */
static void submit(PsWindow *self, GPtrArray *jobs, PsQueueEntry *replaced, gboolean starts)
{
    static const PsTaskKind kind = {choose_index, free_batch, g_free, index_chosen_cb};

    if (jobs->len == 1) {
        PsQueueEntry *entry = ps_queue_submit(self->queue, jobs, NULL, replaced);

        if (starts)
            run_now(self, entry);
        return;
    }

    Batch batch = {g_object_ref(self), g_ptr_array_ref(jobs),
                   replaced != NULL ? g_object_ref(replaced) : NULL, starts,
                   ps_queue_copy_entries(self->queue)};
    ps_task_start_detached(&kind, g_memdup2(&batch, sizeof batch));
}

static void submitted_cb(PsWindow *self, guint how)
{
    PsDraft *draft = ps_wizard_get_draft(self->wizard);
    g_autoptr(GPtrArray) jobs = ps_draft_finish(draft);
    g_autoptr(PsQueueEntry) editing = g_steal_pointer(&self->editing);
    gboolean start = how != PS_SUBMIT_ADD_TO_QUEUE;

    submit(self, jobs, editing, start);
    if (how == PS_SUBMIT_EXECUTE)
        self->draft_used = TRUE;
    else
        ps_window_restart_wizard(self);
    if (how == PS_SUBMIT_EXECUTE || (editing != NULL && !start))
        ps_window_show_view(self, "queue");
    else
        ps_window_point_to_queue(self, start ? _("The job runs in the background")
                                             : _("The job waits in the queue"));
}

/* The results view asks for a new run of its case. */
static void job_requested_cb(PsWindow *self, const PsJob *job)
{
    const char *path = ps_case_get_contents(ps_case_opener_get_case(self->cases))->path;
    g_autoptr(PsJob) rerun = ps_job_copy(job);

    if (path != NULL)
        ps_job_target_case(rerun, path);
    run_now(self, ps_queue_add(self->queue, rerun));
    ps_window_show_view(self, "queue");
}

/* Someone who has turned to other work is told, not interrupted. An open case gives way only to the
 * results that the user waits for, while it is out of sight, and to those of its own new run. */
static void job_finished_cb(PsWindow *self, PsQueueEntry *entry)
{
    gboolean is_awaited = entry == self->awaited;
    gboolean is_in_use = ps_case_opener_get_case(self->cases) != NULL &&
                         (ps_window_shows_view(self, "results") || !is_awaited);

    if (is_awaited)
        g_clear_object(&self->awaited);
    if (ps_queue_entry_get_contents(entry) != NULL &&
        (!is_in_use || ps_case_opener_has_entry(self->cases, entry))) {
        self->opens_quietly = !is_awaited || !ps_window_shows_view(self, "queue");
        ps_case_opener_take_results(self->cases, entry);
        self->opens_quietly = FALSE;
    } else if (is_awaited && ps_window_shows_view(self, "results")) {
        ps_window_point_to_queue(self, _("The job has ended"));
    }
}

static void case_opened_cb(PsWindow *self, PsCase *opened)
{
    ps_results_pane_show_case(self->results, opened);
    if (self->opens_quietly)
        adw_view_stack_page_set_needs_attention(self->results_page,
                                                !ps_window_shows_view(self, "results"));
    else
        ps_window_show_view(self, "results");
}

static void drained_cb(PsWindow *self)
{
    if (ps_window_shows_view(self, "wizard"))
        ps_window_point_to_queue(self, _("The queue is done"));
}

/* The case's job may leave the choice of files to detection, so its last run says which they are.
 */
static void thresholds_saved_cb(PsWindow *self, const char *path)
{
    PsCase *open_case = ps_case_opener_get_case(self->cases);

    ps_draft_prefer_threshold(ps_wizard_get_draft(self->wizard), path);
    if (open_case == NULL)
        return;

    const PsCaseContents *contents = ps_case_get_contents(open_case);
    g_autoptr(PsJob) job = ps_job_copy(contents->job);
    g_auto(GStrv) chosen = job->thresholds;

    job->thresholds =
        ps_thresholds_prefer(chosen != NULL ? chosen : contents->results->thresholds, path);
    ps_results_pane_offer_rerun(self->results, job);
}

PsEditorWindow *ps_window_open_editor(PsWindow *self, const char *file, const char *analysis,
                                      const PsJob *job)
{
    PsEditorWindow *editor = ps_editor_window_new(file, analysis, job);

    g_signal_connect_object(editor, "saved", G_CALLBACK(thresholds_saved_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_emit_by_name(self, "editor-opened", editor);
    gtk_window_present(GTK_WINDOW(editor));
    return editor;
}

static void logs_state_changed_cb(PsResults *results, GParamSpec *property, PsEditorWindow *editor)
{
    if (ps_results_get_logs_state(results) != PS_LOGS_READ)
        return;

    g_autoptr(PsJob) job = ps_results_dup_job(results);

    ps_editor_window_follow_logs(editor, job);
}

/* The case's logs may be located, or unlocked, only after its editor has opened. */
static void edit_requested_cb(PsWindow *self, const char *file, const char *analysis,
                              const PsJob *job)
{
    PsEditorWindow *editor = ps_window_open_editor(self, file, analysis, job);

    g_signal_connect_object(ps_results_pane_get_results(self->results), "notify::logs-state",
                            G_CALLBACK(logs_state_changed_cb), editor, 0);
}

static void mention_old_jobs(PsWindow *self)
{
    guint waiting = ps_queue_count(self->queue, PS_JOB_WAITING);
    guint failed = ps_queue_count(self->queue, PS_JOB_FAILED);
    g_autofree char *text =
        waiting > 0
            ? g_strdup_printf(ngettext("%u job from last time is waiting",
                                       "%u jobs from last time are waiting", waiting),
                              waiting)
            : g_strdup_printf(
                  ngettext("%u job failed last time", "%u jobs failed last time", failed), failed);

    if (waiting + failed > 0)
        ps_window_point_to_queue(self, text);
}

static void connect_to(PsWindow *self, gpointer object, const char *signal, GCallback callback)
{
    g_signal_connect_object(object, signal, callback, self, G_CONNECT_SWAPPED);
}

void ps_window_connect_jobs(PsWindow *self)
{
    connect_to(self, self->wizard, "submitted", G_CALLBACK(submitted_cb));
    connect_to(self, self->results, "job-requested", G_CALLBACK(job_requested_cb));
    connect_to(self, self->results, "edit-requested", G_CALLBACK(edit_requested_cb));
    connect_to(self, self->queue, "job-finished", G_CALLBACK(job_finished_cb));
    connect_to(self, self->queue, "drained", G_CALLBACK(drained_cb));
    g_object_bind_property(self->queue_view, "pending", self->queue_page, "badge-number",
                           G_BINDING_SYNC_CREATE);
    connect_to(self, self->cases, "opened", G_CALLBACK(case_opened_cb));
    connect_to(self, self->cases, "failed", G_CALLBACK(ps_show_failure));
    mention_old_jobs(self);
}
