/* The bytes of one file that the user brought, on disk or inside an archive. */
#pragma once

#include "base/notes.h"
#include "base/platform.h"
#include "base/work.h"

/* Immutable and thread-safe. */
typedef struct PsInput PsInput;

PsInput *ps_input_open(const char *path, GError **error);
PsInput *ps_input_new_for_bytes(const char *name, GBytes *bytes);

/* The same file, whose first `size` bytes are read now and kept, for a caller that looks at them
 * many times. */
PsInput *ps_input_new_cached(PsInput *input, gsize size);

PsInput *ps_input_ref(PsInput *self);
void ps_input_unref(PsInput *self);

/* For people, in UTF-8: "perf.blg", or "logs.zip/web01/perf.blg". Never a place to write to. */
const char *ps_input_get_name(const PsInput *self);

/* The file that holds the bytes: for a member, its archive. NULL for bytes in memory. */
const char *ps_input_get_path(const PsInput *self);

/* Where it lies in the tree of folders and archives; see input/places.h. */
const char *ps_input_get_place(const PsInput *self);

/* True when it turned up in a folder or an archive, and the user did not name it as a log. */
gboolean ps_input_was_found(const PsInput *self);

/* The size when it was opened. */
guint64 ps_input_get_size(const PsInput *self);

/* Whether it is a file on disk that is larger by now. */
gboolean ps_input_has_grown(const PsInput *self);

/* Returns the number of bytes read, less than `size` only at the end, or -1. */
gssize ps_input_read_at(PsInput *self, guint64 offset, void *buffer, gsize size, GError **error);

/* The same for one who reads on and on. A file on disk stays open in `file`, which starts as NULL
 * and which the caller closes. */
gssize ps_input_read_keeping(PsInput *self, PsFile **file, guint64 offset, void *buffer, gsize size,
                             GError **error);

/* All of a small file as UTF-8. Fails past `limit` bytes. */
char *ps_input_read_text(PsInput *self, gsize limit, GError **error);

/* A file's code page is named once. The first `name` that is offered stands, and is returned from
 * then on; NULL only asks. */
const char *ps_input_settle_encoding(PsInput *self, const char *name);

/* Turns files, folders, archives and lists such as "a.blg;b.blg" into an array of PsInput. What
 * cannot be opened or unpacked is skipped in `notes`. A path that does not exist is an error, and
 * so is finding no file at all. */
GPtrArray *ps_inputs_expand(const char *const *paths, PsNotes *notes, PsWork *work, GError **error);

/* Returns NULL when the user gives none. */
typedef char *(*PsAskPassword)(const char *archive);

/* The same with a password for archives, and a way to ask for another; both may be NULL. `skipped`
 * receives an empty PsInput for each file that was skipped, which tells where it lies. */
GPtrArray *ps_inputs_expand_full(const char *const *paths, const char *password, PsAskPassword ask,
                                 GPtrArray *skipped, PsNotes *notes, PsWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsInput, ps_input_unref)
