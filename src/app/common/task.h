/* Work on a background thread whose result matters only until newer work replaces it. */
#pragma once

#include "base/work.h"

typedef struct {
    /* On a thread of GLib's pool, whose priority it must leave alone. Returns the result, or NULL
     * and perhaps an error. */
    gpointer (*run)(gpointer input, PsWork *work, GError **error);

    /* On the main thread. The second is NULL where the result is the input, filled in. */
    GDestroyNotify free_input;
    GDestroyNotify free_result;

    /* On the main thread, unless the task was cancelled. Takes over `result`. The error is in the
     * user's language. */
    void (*done)(gpointer owner, gpointer result, const GError *error);
} PsTaskKind;

/* Cancels the task in `slot` and starts another, which takes over `input`. The slot is NULL again
 * when the task is over. An owner cancels its slots when it is disposed of. */
void ps_task_start(PsWork **slot, const PsTaskKind *kind, gpointer input, gpointer owner);
void ps_task_cancel(PsWork **slot);

/* For a write that has no owner to cancel it. `done` may be NULL, and gets the input for its owner.
 */
void ps_task_start_detached(const PsTaskKind *kind, gpointer input);

/* Runs the main loop until all of those are over. The program calls it before it ends. */
void ps_task_wait_for_detached(void);
