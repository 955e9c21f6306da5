/* Counts the memory in use, and appends what does not fit to temporary files. */
#include "log/store/store.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/platform.h"
#include "base/work.h"

#define NOWHERE G_MAXUINT64

/* Linux caches a write in runs of pages as long as the write. A virtual machine gives its long free
 * runs back to its host, and fetching them again made writes of 2 MiB eight times as slow. */
#define LARGEST_WRITE ((gsize)64 << 10)

/* Smaller pieces of memory have mostly been used before, and have their pages. */
#define LEAST_PREFAULT ((gsize)128 << 10)

/* The system lets one thread at a time extend a file, so a writer takes one that is not in use.
 * With one file, two threads spent up to a seventh of their time waiting. */
#define FILE_COUNT 4

typedef struct {
    PsFile *file; /* Atomic; set once. */
    guint64 size;
    int writers; /* Atomic. */
} SpillFile;

struct PsStore {
    gsize budget;

    GMutex lock; /* Guards the fields below. */
    gsize used;
    SpillFile files[FILE_COUNT];
    GError *failure;
};

PsStore *ps_store_new(gsize budget)
{
    PsStore *self = g_atomic_rc_box_new0(PsStore);

    self->budget = budget;
    g_mutex_init(&self->lock);
    return self;
}

PsStore *ps_store_ref(PsStore *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static gboolean close_file(gsize index, guint worker, gpointer data, GError **error)
{
    g_clear_pointer(&((PsStore *)data)->files[index].file, ps_file_close);
    return TRUE;
}

/* The system takes about 0.1 s to drop a GiB of a file, so several are closed side by side. */
static void clear_store(gpointer data)
{
    PsStore *self = data;
    g_autoptr(PsWork) work = self->files[1].file != NULL ? ps_work_new(NULL, 0) : NULL;

    ps_work_parallel(work, FILE_COUNT, close_file, self, NULL);
    g_clear_error(&self->failure);
    g_mutex_clear(&self->lock);
}

void ps_store_unref(PsStore *self)
{
    g_atomic_rc_box_release_full(self, clear_store);
}

static void record_failure(PsStore *self, const GError *cause)
{
    g_autofree char *folder = ps_paths_get_cache("");
    g_autofree char *shown = g_filename_display_name(folder);

    g_mutex_lock(&self->lock);
    if (self->failure == NULL)
        g_set_error(
            &self->failure, cause->domain, cause->code,
            "The log is too large for memory, and its values could not be kept in %s (%s). "
            "Make room there, set PERFSLEUTH_CACHE_DIR to a folder on a larger disk, or read a "
            "shorter range or fewer counters.",
            shown, cause->message);
    g_mutex_unlock(&self->lock);
}

static gboolean reserve_memory(PsStore *self, PsBlobKind kind, gsize size)
{
    gsize limit = self->budget + (kind == PS_BLOB_INDEX ? self->budget / 2 : 0);

    g_mutex_lock(&self->lock);
    gboolean fits = self->used + size <= limit;
    self->used += fits ? size : 0;
    g_mutex_unlock(&self->lock);
    return fits;
}

static guint8 *copy(const void *data, gsize size)
{
    guint8 *memory = g_malloc(size);

    if (size >= LEAST_PREFAULT)
        ps_platform_prefault(memory, size);
    return memcpy(memory, data, size);
}

/* The caller is then one of the file's writers. That holds after an error too. */
static SpillFile *reserve_disk(PsStore *self, gsize size, guint64 *offset, GError **error)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);
    SpillFile *chosen = self->files;

    for (guint i = 1; i < FILE_COUNT; i++) {
        if (g_atomic_int_get(&self->files[i].writers) < g_atomic_int_get(&chosen->writers))
            chosen = &self->files[i];
    }
    if (chosen->file == NULL) {
        g_autofree char *folder = ps_paths_get_cache("");

        /* If this fails, creating the file reports the cause. */
        g_mkdir_with_parents(folder, 0700);
        g_atomic_pointer_set(&chosen->file, ps_file_new_temporary(folder, error));
    }
    *offset = chosen->size;
    chosen->size += size;
    g_atomic_int_inc(&chosen->writers);
    return chosen;
}

static gboolean write_in_pieces(PsFile *file, guint64 offset, const guint8 *data, gsize size,
                                GError **error)
{
    for (gsize done = 0, length; done < size; done += length) {
        length = MIN(size - done, LARGEST_WRITE - (offset + done) % LARGEST_WRITE);
        if (!ps_file_write_at(file, offset + done, data + done, length, error))
            return FALSE;
    }
    return TRUE;
}

gboolean ps_store_put(PsStore *self, PsBlobKind kind, const void *data, gsize size, PsBlob *blob,
                      GError **error)
{
    g_return_val_if_fail(self != NULL && blob != NULL, FALSE);

    *blob = (PsBlob){.place = NOWHERE, .size = size};
    if (size == 0)
        return TRUE;
    if (reserve_memory(self, kind, size)) {
        blob->memory = copy(data, size);
        return TRUE;
    }

    g_autoptr(GError) cause = NULL;
    guint64 offset;
    SpillFile *spill = reserve_disk(self, size, &offset, &cause);
    gboolean is_written = cause == NULL && write_in_pieces(spill->file, offset, data, size, &cause);

    g_atomic_int_add(&spill->writers, -1);
    if (!is_written) {
        record_failure(self, cause);
        return ps_store_check(self, error);
    }
    blob->place = offset * FILE_COUNT + (guint64)(spill - self->files);
    return TRUE;
}

void ps_store_release(PsStore *self, PsBlob *blob)
{
    g_return_if_fail(self != NULL && blob != NULL);

    if (blob->memory == NULL)
        return;
    g_clear_pointer(&blob->memory, g_free);
    g_mutex_lock(&self->lock);
    self->used -= blob->size;
    g_mutex_unlock(&self->lock);
}

const void *ps_store_get(PsStore *self, const PsBlob *blob, gsize offset, gsize size, void *buffer)
{
    g_return_val_if_fail(self != NULL && blob != NULL, NULL);

    if (blob->memory != NULL)
        return blob->memory + offset;
    if (blob->place == NOWHERE)
        return NULL;

    g_autoptr(GError) cause = NULL;
    PsFile *file = g_atomic_pointer_get(&self->files[blob->place % FILE_COUNT].file);
    if (ps_file_read_at(file, blob->place / FILE_COUNT + offset, buffer, size, &cause) ==
        (gssize)size)
        return buffer;
    if (cause == NULL)
        g_set_error_literal(&cause, PS_ERROR, PS_ERROR_FAILED, "The temporary file was cut short");
    record_failure(self, cause);
    return NULL;
}

gboolean ps_store_check(PsStore *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);

    if (self->failure != NULL)
        g_propagate_error(error, g_error_copy(self->failure));
    return self->failure == NULL;
}
