/* The text of a threshold file at one moment, and all of the editor's reading and writing of files.
 * A snapshot never changes, so workers and the main thread can share it. */
#pragma once

#include "threshold/set.h"

typedef struct {
    char *path; /* Where it is, or would be, saved. */
    GBytes *text;
    PsThresholdSet *set; /* Its first file is the text. */
    char *bundled_title; /* Of the bundled file that was asked for, or NULL. */
    gboolean is_on_disk;
    GHashTable *relocated; /* The inherited names that saving replaced, to their paths; or NULL. */
} PsFileSnapshot;

/* These four touch no file. A blank snapshot is an empty file that has no name yet. */
PsFileSnapshot *ps_file_snapshot_new(const char *path, GBytes *text, PsThresholdSet *set);
PsFileSnapshot *ps_file_snapshot_new_blank(void);
PsFileSnapshot *ps_file_snapshot_ref(PsFileSnapshot *self);
void ps_file_snapshot_unref(PsFileSnapshot *self);

/* The text with the inherited names replaced as `relocated` says. It touches no file either. */
GBytes *ps_file_snapshot_relocate(const PsFileSnapshot *self, GHashTable *relocated);

/* All that follow block. */

/* `name` is as ps_catalog_resolve() takes it. A bundled file is never opened itself: the result is
 * the user's file that inherits from it, which need not exist yet. */
PsFileSnapshot *ps_file_snapshot_open(const char *name, GError **error);

/* What is at its path now. */
PsFileSnapshot *ps_file_snapshot_reread(const PsFileSnapshot *self, GError **error);

/* Atomic. Returns what was written, which in another folder still inherits the same files. */
PsFileSnapshot *ps_file_snapshot_save(const PsFileSnapshot *self, const char *path, GError **error);

/* Whether saving at its path would overwrite something other than its text. */
gboolean ps_file_snapshot_changed_on_disk(const PsFileSnapshot *self);

/* Its path, or for a blank snapshot a free name in the user's folder, where the wizard finds it. */
char *ps_file_snapshot_suggest_path(const PsFileSnapshot *self);

/* `file` with all that it inherits. If one of those does not load, the set holds `file` alone: it
 * must stay editable, if only to drop that one. The checker says why. */
PsThresholdSet *ps_file_snapshot_load_inherited(PsThresholdFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsFileSnapshot, ps_file_snapshot_unref)
