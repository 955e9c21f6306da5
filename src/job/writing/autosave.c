/* A main-loop source that takes a copy, and a thread that writes it. */
#include "job/writing/autosave.h"

/* After a write, the next waits this many times as long as it took. Saving then takes a fixed share
 * of the time however large the file grows, where a write for each change would be quadratic. */
#define PAUSE_FACTOR 10

/* A kill loses no more than this much of the user's work, besides the write itself. */
#define MAX_PAUSE G_TIME_SPAN_SECOND

struct PsAutosave {
    GSource source; /* Wakes when a write has ended, and when the next is due. */

    const PsAutosaveKind *kind;
    gpointer owner;
    gboolean has_changed;
    gint64 next_write;

    /* While a write is under way. */
    GThread *thread;
    gpointer snapshot;
    gint64 started;
    int has_ended; /* Atomic. */
};

/* Returns the error. */
static gpointer write_snapshot(gpointer data)
{
    PsAutosave *self = data;
    GError *error = NULL;

    self->kind->write(self->snapshot, &error);
    g_atomic_int_set(&self->has_ended, TRUE);
    g_source_set_ready_time(&self->source, 0);
    return error;
}

static void begin_write(PsAutosave *self)
{
    self->has_changed = FALSE;
    self->has_ended = FALSE;
    self->started = g_get_monotonic_time();
    self->snapshot = self->kind->take_snapshot(self->owner);
    self->thread = g_thread_new("ps-autosave", write_snapshot, self);
}

static void end_write(PsAutosave *self)
{
    g_autoptr(GError) error = g_thread_join(g_steal_pointer(&self->thread));
    gint64 now = g_get_monotonic_time();

    self->next_write = now + MIN((now - self->started) * PAUSE_FACTOR, MAX_PAUSE);
    g_clear_pointer(&self->snapshot, self->kind->free_snapshot);
    self->kind->written(self->owner, error);
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    PsAutosave *self = (PsAutosave *)source;

    g_source_set_ready_time(source, -1);
    if (self->thread != NULL && g_atomic_int_get(&self->has_ended))
        end_write(self);
    if (self->thread != NULL || !self->has_changed)
        return G_SOURCE_CONTINUE;
    if (g_get_monotonic_time() < self->next_write)
        g_source_set_ready_time(source, self->next_write);
    else
        begin_write(self);
    return G_SOURCE_CONTINUE;
}

PsAutosave *ps_autosave_new(const PsAutosaveKind *kind, gpointer owner)
{
    g_return_val_if_fail(kind != NULL, NULL);

    static GSourceFuncs functions = {.dispatch = dispatch};
    PsAutosave *self = (PsAutosave *)g_source_new(&functions, sizeof(PsAutosave));

    self->kind = kind;
    self->owner = owner;
    g_source_attach(&self->source, g_main_context_get_thread_default());
    return self;
}

void ps_autosave_free(PsAutosave *self)
{
    ps_autosave_flush(self);
    g_source_destroy(&self->source);
    g_source_unref(&self->source);
}

void ps_autosave_request(PsAutosave *self)
{
    g_return_if_fail(self != NULL);

    self->has_changed = TRUE;
    g_source_set_ready_time(&self->source, 0);
}

void ps_autosave_flush(PsAutosave *self)
{
    g_return_if_fail(self != NULL);

    while (self->thread != NULL || self->has_changed) {
        if (self->thread == NULL)
            begin_write(self);
        end_write(self);
    }
}
