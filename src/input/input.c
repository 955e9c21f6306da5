/* Reads an input's bytes from its file, from memory, from the spool of unpacked members or from
 * other inputs. */
#include "base/error.h"
#include "base/paths.h"
#include "input/input-private.h"
#include "input/places.h"
#include "input/text/encoding.h"

struct PsInput {
    char *name;
    char *path;
    char *place;
    gboolean found;
    guint64 size;
    char *encoding; /* Atomic. */

    /* The first bytes, or all. The rest comes from `volumes`, `spool` or `path`. */
    GBytes *head;
    GPtrArray *volumes;
    PsSpool *spool;
    guint64 spool_start;
};

PsSpool *ps_spool_new(GError **error)
{
    g_autofree char *folder = ps_paths_get_cache("");
    PsFile *file = NULL;

    /* The cache folder comes first because the temporary folder is often held in memory. */
    if (g_mkdir_with_parents(folder, 0700) == 0)
        file = ps_file_new_temporary(folder, NULL);
    if (file == NULL)
        file = ps_file_new_temporary(g_get_tmp_dir(), error);
    if (file == NULL)
        return NULL;

    PsSpool *self = g_atomic_rc_box_new0(PsSpool);
    self->file = file;
    return self;
}

static void clear_spool(gpointer data)
{
    ps_file_close(((PsSpool *)data)->file);
}

void ps_spool_unref(PsSpool *self)
{
    g_atomic_rc_box_release_full(self, clear_spool);
}

static PsInput *input_new(const char *name, const char *path, const char *place, gboolean found)
{
    PsInput *self = g_atomic_rc_box_new0(PsInput);

    self->name = g_utf8_make_valid(name, -1);
    self->path = g_strdup(path);
    self->place = g_utf8_make_valid(place, -1);
    self->found = found;
    return self;
}

PsInput *ps_input_new_for_path(const char *path, const char *name, gboolean found, GError **error)
{
    g_autoptr(PsFile) file = ps_file_open(path, error);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *place = ps_place_from_path(absolute);
    PsInput *self = input_new(name, absolute, place, found);

    self->size = file != NULL ? ps_file_get_size(file) : 0;
    return self;
}

PsInput *ps_input_open(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *name = g_filename_display_basename(path);
    GError *failure = NULL;
    g_autoptr(PsInput) self = ps_input_new_for_path(path, name, FALSE, &failure);
    if (failure == NULL)
        return g_steal_pointer(&self);
    g_propagate_error(error, failure);
    return NULL;
}

PsInput *ps_input_new_for_bytes(const char *name, GBytes *bytes)
{
    g_return_val_if_fail(name != NULL && bytes != NULL, NULL);

    PsInput *self = input_new(name, NULL, name, FALSE);
    self->size = g_bytes_get_size(bytes);
    self->head = g_bytes_ref(bytes);
    return self;
}

static PsInput *join(PsInput **volumes, guint count)
{
    const PsInput *first = volumes[0];
    PsInput *self = input_new(first->name, first->path, first->place, first->found);

    self->volumes = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
    for (guint i = 0; i < count; i++) {
        g_ptr_array_add(self->volumes, ps_input_ref(volumes[i]));
        self->size += volumes[i]->size;
    }
    return self;
}

PsInput *ps_input_new_joined(GPtrArray *volumes)
{
    g_return_val_if_fail(volumes != NULL, NULL);

    return join((PsInput **)volumes->pdata, volumes->len);
}

guint64 ps_input_get_volume_offset(const PsInput *self, guint volume)
{
    g_return_val_if_fail(self != NULL, 0);

    guint64 offset = 0;

    for (guint i = 0; self->volumes != NULL && i < MIN(volume, self->volumes->len); i++)
        offset += ((const PsInput *)self->volumes->pdata[i])->size;
    return offset;
}

/* A failure to read is left for the caller's own reading to find. */
PsInput *ps_input_new_cached(PsInput *input, gsize size)
{
    g_return_val_if_fail(input != NULL, NULL);

    PsInput *self = join(&input, 1);
    size = MIN(size, input->size);

    void *head = g_malloc(size);
    gssize got = ps_input_read_at(input, 0, head, size, NULL);
    self->head = g_bytes_new_take(head, MAX(got, 0));
    return self;
}

PsInput *ps_input_new_member(PsInput *archive, const char *member, PsSpool *spool, guint64 start)
{
    g_return_val_if_fail(archive != NULL && spool != NULL, NULL);

    g_autofree char *name = g_strjoin("/", archive->name, member, NULL);
    g_autofree char *place = g_strjoin("/", archive->place, member, NULL);
    PsInput *self = input_new(name, archive->path, place, member != NULL || archive->found);

    self->size = spool->size - start;
    self->spool = g_atomic_rc_box_acquire(spool);
    self->spool_start = start;
    return self;
}

PsInput *ps_input_ref(PsInput *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_input(gpointer data)
{
    PsInput *self = data;

    g_free(self->name);
    g_free(self->path);
    g_free(self->place);
    g_free(self->encoding);
    g_clear_pointer(&self->head, g_bytes_unref);
    g_clear_pointer(&self->volumes, g_ptr_array_unref);
    g_clear_pointer(&self->spool, ps_spool_unref);
}

void ps_input_unref(PsInput *self)
{
    g_atomic_rc_box_release_full(self, clear_input);
}

const char *ps_input_get_name(const PsInput *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->name;
}

const char *ps_input_get_path(const PsInput *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->path;
}

const char *ps_input_get_place(const PsInput *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->place;
}

gboolean ps_input_was_found(const PsInput *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->found;
}

guint64 ps_input_get_size(const PsInput *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->size;
}

gboolean ps_input_has_grown(const PsInput *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    gboolean is_on_disk = self->path != NULL && self->spool == NULL && self->volumes == NULL;
    g_autoptr(PsFile) file = is_on_disk ? ps_file_open(self->path, NULL) : NULL;
    return file != NULL && ps_file_get_size(file) > self->size;
}

const char *ps_input_settle_encoding(PsInput *self, const char *name)
{
    char *copy = g_strdup(name);

    if (!g_atomic_pointer_compare_and_exchange(&self->encoding, NULL, copy))
        g_free(copy);
    return g_atomic_pointer_get(&self->encoding);
}

static gssize read_volumes(PsInput *self, guint64 offset, guint8 *buffer, gsize size,
                           GError **error)
{
    gsize done = 0;

    for (guint i = 0; i < self->volumes->len && done < size; i++) {
        PsInput *volume = self->volumes->pdata[i];
        gssize got = ps_input_read_at(volume, offset, buffer + done, size - done, error);

        if (got < 0)
            return -1;
        done += got;
        offset -= MIN(offset, volume->size);
    }
    return (gssize)done;
}

static gssize read_uncached(PsInput *self, PsFile **file, guint64 offset, void *buffer, gsize size,
                            GError **error)
{
    if (self->volumes != NULL)
        return read_volumes(self, offset, buffer, size, error);
    if (self->spool != NULL)
        return ps_file_read_at(self->spool->file, self->spool_start + offset, buffer, size, error);
    if (*file == NULL)
        *file = ps_file_open(self->path, error);
    return *file != NULL ? ps_file_read_at(*file, offset, buffer, size, error) : -1;
}

gssize ps_input_read_keeping(PsInput *self, PsFile **file, guint64 offset, void *buffer, gsize size,
                             GError **error)
{
    g_return_val_if_fail(self != NULL && file != NULL, -1);

    if (offset >= self->size || size == 0)
        return 0;
    size = MIN(size, self->size - offset);

    gsize cached = 0;
    if (self->head != NULL && offset < g_bytes_get_size(self->head)) {
        cached = MIN(size, g_bytes_get_size(self->head) - offset);
        memcpy(buffer, (const guint8 *)g_bytes_get_data(self->head, NULL) + offset, cached);
    }

    gssize rest = cached < size ? read_uncached(self, file, offset + cached,
                                                (guint8 *)buffer + cached, size - cached, error)
                                : 0;
    return rest < 0 ? -1 : (gssize)cached + rest;
}

/* The file is opened each time, because a job can name more than a process may hold open. */
gssize ps_input_read_at(PsInput *self, guint64 offset, void *buffer, gsize size, GError **error)
{
    g_autoptr(PsFile) file = NULL;

    return ps_input_read_keeping(self, &file, offset, buffer, size, error);
}

char *ps_input_read_text(PsInput *self, gsize limit, GError **error)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (self->size > limit) {
        ps_error_set(error, PS_ERROR_LIMIT, "It is larger than the limit, %zu MiB.", limit >> 20);
        return NULL;
    }

    g_autofree char *bytes = g_malloc(self->size);
    gssize size = ps_input_read_at(self, 0, bytes, self->size, error);
    return size >= 0 ? ps_text_decode(bytes, size, NULL, error) : NULL;
}
