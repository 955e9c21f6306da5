/* The list of jobs, and the choice of the next to run. */
#include "job/queue/queue.h"

#include "base/paths.h"
#include "job/queue/queue-entry-private.h"
#include "job/queue/queue-index.h"
#include "job/queue/queue-runner.h"
#include "job/queue/queue-store.h"

struct _PsQueue {
    GObject parent_instance;

    GPtrArray *entries;
    PsQueueRunner *runner;
    PsQueueStore *store;
    guint max_jobs;
    guint threads;
    gboolean running;
    gboolean busy;
    gboolean keeps_cases;
};

enum {
    PROP_RUNNING = 1,
    PROP_BUSY,
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PsQueue, ps_queue, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return PS_TYPE_QUEUE_ENTRY;
}

static guint get_n_items(GListModel *model)
{
    return PS_QUEUE(model)->entries->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    GPtrArray *entries = PS_QUEUE(model)->entries;

    return position < entries->len ? g_object_ref(entries->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void save_failed_cb(gpointer self, const char *message)
{
    g_signal_emit_by_name(self, "save-failed", message);
}

static void set_running(PsQueue *self, gboolean running)
{
    if (self->running != running) {
        self->running = running;
        g_object_notify(G_OBJECT(self), "running");
    }
}

static void set_busy(PsQueue *self, gboolean busy)
{
    if (self->busy != busy) {
        self->busy = busy;
        g_object_notify(G_OBJECT(self), "busy");
    }
}

static void announce_end(PsQueue *self, PsQueueEntry *entry)
{
    entry->paused = FALSE;
    if (!g_ptr_array_find(self->entries, entry, NULL))
        return;
    ps_queue_store_save(self->store, entry->index);
    ps_queue_entry_emit_changed(entry);
    g_signal_emit_by_name(self, "job-finished", entry);
}

/* Starts the jobs whose turn it is, and stops the queue when none is left. */
static void advance(PsQueue *self)
{
    for (guint i = 0; self->running && i < self->entries->len; i++) {
        PsQueueEntry *entry = self->entries->pdata[i];

        if (entry->state != PS_JOB_WAITING || entry->paused)
            continue;
        if (ps_queue_runner_count(self->runner, FALSE) >= self->max_jobs)
            break;
        if (self->keeps_cases)
            ps_job_want_case(entry->job);
        ps_queue_runner_start(self->runner, i, self->threads,
                              ps_queue_store_get_marks(self->store));
    }
    ps_queue_runner_rest(self->runner);
    set_busy(self, ps_queue_runner_count(self->runner, TRUE) > 0);
    if (self->running && !self->busy) {
        set_running(self, FALSE);
        g_signal_emit_by_name(self, "drained");
    }
}

static gboolean poll_cb(gpointer data)
{
    g_autoptr(PsQueue) self = g_object_ref(data);

    for (PsQueueEntry *entry; (entry = ps_queue_runner_finish_one(self->runner, FALSE)) != NULL;) {
        announce_end(self, entry);
        g_object_unref(entry);
    }
    ps_queue_runner_update_progress(self->runner);
    advance(self);
    return G_SOURCE_CONTINUE;
}

static void commit_change(PsQueue *self, PsQueueEntry *entry)
{
    ps_queue_store_save(self->store, NULL);
    if (entry != NULL)
        ps_queue_entry_emit_changed(entry);
    advance(self);
}

static void ps_queue_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsQueue *self = PS_QUEUE(object);

    g_value_set_boolean(value, id == PROP_RUNNING ? self->running : self->busy);
}

static void ps_queue_dispose(GObject *object)
{
    ps_queue_shut_down(PS_QUEUE(object));
    G_OBJECT_CLASS(ps_queue_parent_class)->dispose(object);
}

static void ps_queue_finalize(GObject *object)
{
    PsQueue *self = PS_QUEUE(object);

    ps_queue_runner_free(self->runner);
    ps_queue_store_free(self->store);
    g_ptr_array_unref(self->entries);
    G_OBJECT_CLASS(ps_queue_parent_class)->finalize(object);
}

static void ps_queue_class_init(PsQueueClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    object_class->get_property = ps_queue_get_property;
    object_class->dispose = ps_queue_dispose;
    object_class->finalize = ps_queue_finalize;

    g_object_class_install_property(object_class, PROP_RUNNING,
                                    g_param_spec_boolean("running", NULL, NULL, FALSE, flags));
    g_object_class_install_property(object_class, PROP_BUSY,
                                    g_param_spec_boolean("busy", NULL, NULL, FALSE, flags));

    g_signal_new("job-finished", PS_TYPE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, PS_TYPE_QUEUE_ENTRY);
    g_signal_new("drained", PS_TYPE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("save-failed", PS_TYPE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void ps_queue_init(PsQueue *self)
{
    self->entries = g_ptr_array_new_with_free_func(g_object_unref);
    self->runner = ps_queue_runner_new(self->entries, poll_cb, self);
    self->store = ps_queue_store_new(self->entries, save_failed_cb, self);
    self->max_jobs = 1;
}

PsQueue *ps_queue_new(void)
{
    return g_object_new(PS_TYPE_QUEUE, NULL);
}

PsQueue *ps_queue_open(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autoptr(PsQueue) self = ps_queue_new();

    return ps_queue_store_open(self->store, path, error) ? g_steal_pointer(&self) : NULL;
}

char *ps_queue_get_default_path(void)
{
    return ps_paths_get_config("queue.json");
}

GPtrArray *ps_queue_copy_entries(PsQueue *self)
{
    g_return_val_if_fail(PS_IS_QUEUE(self), NULL);

    return ps_queue_entries_copy(self->entries);
}

void ps_queue_set_limits(PsQueue *self, guint jobs, guint threads)
{
    g_return_if_fail(PS_IS_QUEUE(self));

    self->max_jobs = MAX(jobs, 1);
    self->threads = threads;
    advance(self);
}

void ps_queue_keep_cases(PsQueue *self)
{
    g_return_if_fail(PS_IS_QUEUE(self));

    self->keeps_cases = TRUE;
}

void ps_queue_redirect(PsQueue *self, const char *folder)
{
    g_return_if_fail(PS_IS_QUEUE(self));

    g_autoptr(GHashTable) moved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (guint i = 0; i < self->entries->len; i++) {
        PsQueueEntry *entry = self->entries->pdata[i];

        if (entry->state == PS_JOB_WAITING)
            ps_job_redirect(entry->job, folder);
        if (entry->index == NULL)
            continue;

        char *old = entry->index;
        if (!g_hash_table_contains(moved, old))
            g_hash_table_insert(moved, g_strdup(old), ps_queue_index_choose(self->entries, folder));
        entry->index = g_strdup(g_hash_table_lookup(moved, old));
        g_free(old);
    }
}

void ps_queue_start(PsQueue *self)
{
    g_return_if_fail(PS_IS_QUEUE(self));

    set_running(self, TRUE);
    advance(self);
}

void ps_queue_stop(PsQueue *self)
{
    g_return_if_fail(PS_IS_QUEUE(self));

    set_running(self, FALSE);
}

gboolean ps_queue_is_running(PsQueue *self)
{
    g_return_val_if_fail(PS_IS_QUEUE(self), FALSE);

    return self->running;
}

void ps_queue_shut_down(PsQueue *self)
{
    g_return_if_fail(PS_IS_QUEUE(self));

    set_running(self, FALSE);
    ps_queue_runner_cancel(self->runner, NULL);
    for (PsQueueEntry *entry; (entry = ps_queue_runner_finish_one(self->runner, TRUE)) != NULL;) {
        if (entry->state == PS_JOB_CANCELLED)
            ps_queue_entry_reset(entry);
        ps_queue_store_save(self->store, entry->index);
        ps_queue_entry_emit_changed(entry);
        g_object_unref(entry);
    }
    advance(self);
    ps_queue_store_flush(self->store);
}

static PsQueueEntry *insert(PsQueue *self, guint position, const PsJob *job, const char *index)
{
    PsQueueEntry *entry = ps_queue_entry_new(ps_job_copy(job), index);

    g_ptr_array_insert(self->entries, (int)position, entry);
    g_list_model_items_changed(G_LIST_MODEL(self), position, 0, 1);
    return entry;
}

PsQueueEntry *ps_queue_add(PsQueue *self, const PsJob *job)
{
    g_return_val_if_fail(PS_IS_QUEUE(self), NULL);

    PsQueueEntry *entry = insert(self, self->entries->len, job, NULL);

    commit_change(self, NULL);
    return entry;
}

PsQueueEntry *ps_queue_duplicate(PsQueue *self, PsQueueEntry *entry)
{
    g_return_val_if_fail(PS_IS_QUEUE(self) && PS_IS_QUEUE_ENTRY(entry), NULL);

    guint position = 0;

    if (!g_ptr_array_find(self->entries, entry, &position))
        return NULL;

    PsQueueEntry *copy = insert(self, position + 1, entry->job, NULL);
    commit_change(self, NULL);
    return copy;
}

static void add_with_index(PsQueue *self, GPtrArray *jobs, const char *index)
{
    for (guint i = 0; i < jobs->len; i++)
        insert(self, self->entries->len, jobs->pdata[i], index);
    commit_change(self, NULL);
}

void ps_queue_add_batch(PsQueue *self, GPtrArray *jobs, PsBatch *batch)
{
    g_return_if_fail(PS_IS_QUEUE(self) && jobs != NULL && jobs->len > 0);

    const PsJob *first = jobs->pdata[0];
    g_autofree char *index = ps_queue_index_choose(self->entries, first->output_dir);
    if (batch != NULL)
        ps_queue_runner_share_batch(self->runner, batch, index);
    add_with_index(self, jobs, index);
}

PsQueueEntry *ps_queue_submit(PsQueue *self, GPtrArray *jobs, const char *index,
                              PsQueueEntry *replaced)
{
    g_return_val_if_fail(PS_IS_QUEUE(self) && jobs != NULL, NULL);
    g_return_val_if_fail(index != NULL || jobs->len == 1, NULL);

    gboolean replaces =
        g_ptr_array_find(self->entries, replaced, NULL) && replaced->state != PS_JOB_RUNNING;

    if (index != NULL) {
        if (replaces)
            ps_queue_remove(self, replaced);
        add_with_index(self, jobs, index);
        return NULL;
    }
    if (!replaces)
        return ps_queue_add(self, jobs->pdata[0]);
    ps_queue_edit(self, replaced, jobs->pdata[0]);
    return replaced;
}

void ps_queue_edit(PsQueue *self, PsQueueEntry *entry, const PsJob *job)
{
    g_return_if_fail(PS_IS_QUEUE(self) && entry->state != PS_JOB_RUNNING && job != NULL);

    g_autoptr(PsJob) old G_GNUC_UNUSED = entry->job;
    entry->job = ps_job_copy(job);
    ps_queue_retry(self, entry);
}

void ps_queue_retry(PsQueue *self, PsQueueEntry *entry)
{
    g_return_if_fail(entry->state != PS_JOB_RUNNING);

    ps_queue_entry_reset(entry);
    commit_change(self, entry);
}

void ps_queue_move(PsQueue *self, PsQueueEntry *entry, guint position)
{
    g_return_if_fail(PS_IS_QUEUE(self) && PS_IS_QUEUE_ENTRY(entry));

    guint old = 0;

    position = MIN(position, self->entries->len - 1);
    if (!g_ptr_array_find(self->entries, entry, &old) || old == position)
        return;
    g_ptr_array_insert(self->entries, (int)position, g_ptr_array_steal_index(self->entries, old));

    guint first = MIN(old, position);
    guint count = MAX(old, position) - first + 1;
    g_list_model_items_changed(G_LIST_MODEL(self), first, count, count);
    commit_change(self, NULL);
}

void ps_queue_set_paused(PsQueue *self, PsQueueEntry *entry, gboolean paused)
{
    g_return_if_fail(PS_IS_QUEUE(self) && PS_IS_QUEUE_ENTRY(entry));

    if (entry->paused == paused || entry->state > PS_JOB_RUNNING)
        return;
    entry->paused = paused;
    if (entry->state == PS_JOB_RUNNING)
        ps_queue_runner_set_paused(self->runner, entry, paused);
    commit_change(self, entry);
}

void ps_queue_cancel(PsQueue *self, PsQueueEntry *entry)
{
    g_return_if_fail(PS_IS_QUEUE(self) && PS_IS_QUEUE_ENTRY(entry));

    if (entry->state == PS_JOB_RUNNING) {
        ps_queue_runner_cancel(self->runner, entry);
    } else if (entry->state == PS_JOB_WAITING) {
        entry->state = PS_JOB_CANCELLED;
        announce_end(self, entry);
    }
}

void ps_queue_remove(PsQueue *self, PsQueueEntry *entry)
{
    g_return_if_fail(PS_IS_QUEUE(self) && PS_IS_QUEUE_ENTRY(entry));

    guint position = 0;

    if (!g_ptr_array_find(self->entries, entry, &position))
        return;

    g_autoptr(PsQueueEntry) removed = g_ptr_array_steal_index(self->entries, position);
    ps_queue_runner_forget(self->runner, removed);
    g_list_model_items_changed(G_LIST_MODEL(self), position, 1, 0);
    commit_change(self, NULL);
}
