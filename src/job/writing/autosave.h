/* Keeps a file up to date from a background thread. Changes that come quickly share one write. */
#pragma once

#include <glib.h>

typedef struct {
    /* On the owner's thread: copies what is to be written. */
    gpointer (*take_snapshot)(gpointer owner);

    /* On a worker. */
    gboolean (*write)(gpointer snapshot, GError **error);

    /* On the owner's thread. `error` is NULL when the write succeeded. */
    void (*written)(gpointer owner, const GError *error);
    GDestroyNotify free_snapshot;
} PsAutosaveKind;

/* Used on the thread whose main context made it. */
typedef struct PsAutosave PsAutosave;

PsAutosave *ps_autosave_new(const PsAutosaveKind *kind, gpointer owner);

/* Flushes first. */
void ps_autosave_free(PsAutosave *self);

/* Says that the owner has changed. */
void ps_autosave_request(PsAutosave *self);

/* Blocks until every change so far is written. */
void ps_autosave_flush(PsAutosave *self);
