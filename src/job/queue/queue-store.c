/* Opens a queue's file, and saves it after each change. */
#include "job/queue/queue-store.h"

#include "base/paths.h"
#include "base/platform.h"
#include "job/queue/queue-entry-private.h"
#include "job/queue/queue-file.h"
#include "job/queue/queue-index.h"
#include "job/writing/autosave.h"

struct PsQueueStore {
    GPtrArray *entries;
    PsQueueStoreFailed failed;
    gpointer owner;

    PsAutosave *autosave;
    GPtrArray *outdated_indexes;

    char *path;
    PsFile *lock;
    PsCrashMarks *marks;
};

typedef struct {
    const char *path;
    GPtrArray *entries;
    GPtrArray *indexes;
} Snapshot;

static gpointer take_snapshot(gpointer owner)
{
    PsQueueStore *self = owner;
    Snapshot snapshot = {self->path, ps_queue_entries_copy(self->entries), self->outdated_indexes};

    self->outdated_indexes = g_ptr_array_new_with_free_func(g_free);
    return g_memdup2(&snapshot, sizeof snapshot);
}

static void free_snapshot(gpointer data)
{
    g_autofree Snapshot *snapshot = data;

    g_ptr_array_unref(snapshot->entries);
    g_ptr_array_unref(snapshot->indexes);
}

/* A failure does not keep the other files from being written. */
static gboolean write_snapshot(gpointer data, GError **error)
{
    const Snapshot *snapshot = data;
    gboolean ok =
        snapshot->path == NULL || ps_queue_file_save(snapshot->path, snapshot->entries, error);

    for (guint i = 0; i < snapshot->indexes->len; i++)
        ok &=
            ps_queue_index_write(snapshot->entries, snapshot->indexes->pdata[i], ok ? error : NULL);
    return ok;
}

static void written(gpointer owner, const GError *error)
{
    PsQueueStore *self = owner;

    if (error != NULL)
        self->failed(self->owner, error->message);
}

PsQueueStore *ps_queue_store_new(GPtrArray *entries, PsQueueStoreFailed failed, gpointer owner)
{
    static const PsAutosaveKind kind = {take_snapshot, write_snapshot, written, free_snapshot};
    PsQueueStore *self = g_new(PsQueueStore, 1);

    *self = (PsQueueStore){entries, failed, owner, ps_autosave_new(&kind, self),
                           g_ptr_array_new_with_free_func(g_free)};
    return self;
}

void ps_queue_store_free(PsQueueStore *self)
{
    ps_autosave_free(self->autosave);
    g_ptr_array_unref(self->outdated_indexes);
    g_clear_pointer(&self->marks, ps_crash_marks_free);
    g_clear_pointer(&self->lock, ps_file_close);
    g_free(self->path);
    g_free(self);
}

static void outdate_index(PsQueueStore *self, const char *index)
{
    if (index != NULL &&
        !g_ptr_array_find_with_equal_func(self->outdated_indexes, index, g_str_equal, NULL))
        g_ptr_array_add(self->outdated_indexes, g_strdup(index));
}

/* Saved at once, so that a second crash cannot make it forget the first; and without the main
 * loop, since a worker may be opening the store. */
static void fail_crashed_jobs(PsQueueStore *self)
{
    g_autoptr(GPtrArray) jobs = g_ptr_array_new();

    for (guint i = 0; i < self->entries->len; i++) {
        PsQueueEntry *entry = self->entries->pdata[i];

        g_ptr_array_add(jobs, entry->has_crashed ? NULL : entry->job);
    }

    g_autoptr(GArray) positions = ps_crash_marks_find(self->marks, jobs);
    for (guint i = 0; i < positions->len; i++) {
        PsQueueEntry *entry = self->entries->pdata[g_array_index(positions, guint, i)];

        ps_queue_entry_reset(entry);
        entry->state = PS_JOB_FAILED;
        entry->paused = FALSE;
        entry->has_crashed = TRUE;
        entry->error = g_strdup("Perfsleuth crashed or was killed while it ran this job.");
        outdate_index(self, entry->index);
    }
    if (positions->len > 0) {
        Snapshot *snapshot = take_snapshot(self);

        write_snapshot(snapshot, NULL);
        free_snapshot(snapshot);
    }
    ps_crash_marks_reset(self->marks);
}

gboolean ps_queue_store_open(PsQueueStore *self, const char *path, GError **error)
{
    g_return_val_if_fail(self->path == NULL, FALSE);

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    g_autofree char *marks_path = g_strconcat(path, ".running", NULL);

    /* Each save replaces the queue's file, so the lock needs one of its own. */
    if (!ps_paths_make_folder(folder, error) ||
        (self->lock = ps_file_lock(lock_path, error)) == NULL)
        return FALSE;
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        GPtrArray *entries = ps_queue_file_load(path, error);

        if (entries == NULL)
            return FALSE;
        g_ptr_array_extend_and_steal(self->entries, entries);
    }
    self->path = g_strdup(path);
    self->marks = ps_crash_marks_new(marks_path);
    fail_crashed_jobs(self);
    return TRUE;
}

PsCrashMarks *ps_queue_store_get_marks(PsQueueStore *self)
{
    return self->marks;
}

void ps_queue_store_save(PsQueueStore *self, const char *index)
{
    outdate_index(self, index);
    if (self->path != NULL || index != NULL)
        ps_autosave_request(self->autosave);
}

void ps_queue_store_flush(PsQueueStore *self)
{
    ps_autosave_flush(self->autosave);
}
