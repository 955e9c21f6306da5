/* Holds the newest events until the parts of their stacks, which are written later, have come. */
#pragma once

#include "readers/etw/names/names.h"

typedef enum {
    PS_PENDING_EVENT,
    PS_PENDING_SAMPLE,    /* `link` is the address that was running. */
    PS_PENDING_BEGUN,     /* `link` is the request. It lends its thread and stack to the next. */
    PS_PENDING_DONE,      /* `link` is the request. */
    PS_PENDING_IF_WALKED, /* It is kept only if it gets a stack. */
} PsPendingRole;

typedef struct {
    PsActivity activity;
    PsPendingRole role;
    PsTraceEvent event; /* Its process and stack are filled in when it leaves. */
    gint64 ticks;
    guint64 link;
    guint32 process_id; /* PS_NO_ID leaves it to the thread. */

    /* Private. */
    guint32 walked_process_id;
    guint32 kernel_depth;
    guint32 depth;
    guint64 *addresses;
} PsPendingEvent;

typedef struct PsPendingQueue PsPendingQueue;

/* Events within `range` go to the trace of `names`. */
PsPendingQueue *ps_pending_queue_new(PsEtwNames *names, PsRange range);
void ps_pending_queue_free(PsPendingQueue *self);

/* Events come in the order of time. Returns a ticket. */
guint64 ps_pending_queue_add(PsPendingQueue *self, const PsPendingEvent *event);

/* The same, with the stack that `record` carries itself. */
guint64 ps_pending_queue_add_record(PsPendingQueue *self, const PsPendingEvent *event,
                                    const PsEtwRecord *record);

/* NULL once the event has left. */
PsPendingEvent *ps_pending_queue_get(PsPendingQueue *self, guint64 ticket);

/* The event that a stack with this timestamp and thread belongs to, or NULL. */
PsPendingEvent *ps_pending_queue_find(PsPendingQueue *self, gint64 ticks, guint32 thread_id);

/* Adds a part of a stack, the innermost address first. */
void ps_pending_queue_attach(PsPendingQueue *self, PsPendingEvent *event, guint32 process_id,
                             PsPayload addresses);

void ps_pending_queue_flush(PsPendingQueue *self);
