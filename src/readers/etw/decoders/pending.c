/* A ring of events in the order of time, which are resolved into frames as they leave it. */
#include "readers/etw/decoders/pending.h"

/* The user-mode part of a stack is written when its thread leaves the kernel, which in real traces
 * was up to 0.1 s later. These limits hold several times that of a very busy trace. */
#define MAX_EVENTS ((guint64)1 << 18)

/* 32 MiB of unresolved frames. Past it, the oldest events leave the ring early. */
#define MAX_ADDRESSES ((gsize)4 << 20)

/* Deeper than the stacks that Windows walks, with their kernel and user parts together. */
#define MAX_DEPTH 1024

/* Bounds the search for a stack's event, where a damaged trace gives all events one time. */
#define MAX_SIMULTANEOUS 256

typedef struct {
    gboolean is_open;
    guint32 process;
    guint32 thread;
    guint32 stack;
} Issue;

struct PsPendingQueue {
    PsEtwNames *names;
    PsRange range;
    GArray *ring;
    guint64 first;
    guint64 end;
    gsize addresses;
    PsIds requests;
    GArray *issues;
};

PsPendingQueue *ps_pending_queue_new(PsEtwNames *names, PsRange range)
{
    PsPendingQueue *self = g_new(PsPendingQueue, 1);

    *self = (PsPendingQueue){names, range, g_array_new(FALSE, FALSE, sizeof(PsPendingEvent)),
                             .issues = g_array_new(FALSE, TRUE, sizeof(Issue))};
    return self;
}

static PsPendingEvent *get_slot(const PsPendingQueue *self, guint64 ticket)
{
    return &g_array_index(self->ring, PsPendingEvent, ticket % MAX_EVENTS);
}

void ps_pending_queue_free(PsPendingQueue *self)
{
    for (guint64 ticket = self->first; ticket < self->end; ticket++)
        g_free(get_slot(self, ticket)->addresses);
    g_array_unref(self->ring);
    ps_ids_clear(&self->requests);
    g_array_unref(self->issues);
    g_free(self);
}

static guint32 push(PsPendingQueue *self, const PsPendingEvent *pending, guint32 caller,
                    guint64 address)
{
    guint32 process_id = pending->depth > 0 ? pending->walked_process_id : pending->process_id;

    return ps_trace_push_frame(
        self->names->trace, caller,
        ps_etw_names_locate(self->names, process_id, address, pending->ticks));
}

static void resolve(PsPendingQueue *self, PsPendingEvent *pending)
{
    PsTraceEvent *event = &pending->event;

    if (pending->process_id == PS_NO_ID)
        pending->process_id = ps_etw_names_find_thread(self->names, event->thread, pending->ticks);
    if (pending->process_id == PS_NO_ID && pending->depth > 0)
        pending->process_id = pending->walked_process_id;
    event->process = ps_etw_names_find_process(self->names, pending->process_id, pending->ticks);

    event->stack = PS_NO_ID;
    for (guint i = pending->depth; i-- > 0;)
        event->stack = push(self, pending, event->stack, pending->addresses[i]);
    if (pending->depth > 0)
        event->flags |= PS_TRACE_EVENT_WALKED;
    if (pending->role == PS_PENDING_SAMPLE &&
        (pending->depth == 0 || pending->addresses[0] != pending->link))
        event->stack = push(self, pending, event->stack, pending->link);
}

/* A request completes in whichever thread happens to run, so it is counted for its issuer. */
static void join_request(PsPendingQueue *self, PsPendingEvent *pending)
{
    Issue *issue = ps_ids_get_row(&self->requests, pending->link, self->issues);
    PsTraceEvent *event = &pending->event;

    if (pending->role == PS_PENDING_BEGUN) {
        *issue = (Issue){TRUE, event->process, event->thread, event->stack};
        return;
    }
    if (!issue->is_open)
        return;
    issue->is_open = FALSE;
    event->process = issue->process;
    event->thread = issue->thread;
    if (issue->stack != PS_NO_ID) {
        event->stack = issue->stack;
        event->flags |= PS_TRACE_EVENT_WALKED;
    }
}

static void retire(PsPendingQueue *self)
{
    PsPendingEvent *pending = get_slot(self, self->first++);
    gboolean is_paired = pending->role == PS_PENDING_BEGUN || pending->role == PS_PENDING_DONE;
    gboolean is_kept = ps_range_contains(self->range, pending->event.time) &&
                       pending->role != PS_PENDING_BEGUN &&
                       (pending->role != PS_PENDING_IF_WALKED || pending->depth > 0);

    if (is_kept || is_paired)
        resolve(self, pending);
    if (is_paired)
        join_request(self, pending);
    if (is_kept)
        ps_trace_add_event(self->names->trace, pending->activity, &pending->event);
    self->addresses -= pending->depth;
    g_free(pending->addresses);
}

guint64 ps_pending_queue_add(PsPendingQueue *self, const PsPendingEvent *event)
{
    while (self->end - self->first == MAX_EVENTS || self->addresses > MAX_ADDRESSES)
        retire(self);
    if (self->end < MAX_EVENTS)
        g_array_append_vals(self->ring, event, 1);
    else
        *get_slot(self, self->end) = *event;
    return self->end++;
}

guint64 ps_pending_queue_add_record(PsPendingQueue *self, const PsPendingEvent *event,
                                    const PsEtwRecord *record)
{
    guint64 ticket = ps_pending_queue_add(self, event);

    if (record->stack.rest.size > 0)
        ps_pending_queue_attach(self, get_slot(self, ticket), record->process_id, record->stack);
    return ticket;
}

PsPendingEvent *ps_pending_queue_get(PsPendingQueue *self, guint64 ticket)
{
    return ticket >= self->first && ticket < self->end ? get_slot(self, ticket) : NULL;
}

/* The first event at or after `ticks`. Most stacks follow their event closely, so the search
 * widens from the end. */
static guint64 find_first(const PsPendingQueue *self, gint64 ticks)
{
    guint64 reach = 8;

    while (reach < self->end - self->first && get_slot(self, self->end - reach)->ticks >= ticks)
        reach *= 8;

    guint64 low = self->end - MIN(reach, self->end - self->first);
    for (guint64 high = self->end; low < high;) {
        guint64 middle = low + (high - low) / 2;

        if (get_slot(self, middle)->ticks < ticks)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

PsPendingEvent *ps_pending_queue_find(PsPendingQueue *self, gint64 ticks, guint32 thread_id)
{
    guint64 first = find_first(self, ticks);
    PsPendingEvent *threadless = NULL;
    PsPendingEvent *undecoded = NULL;

    for (guint64 ticket = first; ticket < MIN(self->end, first + MAX_SIMULTANEOUS); ticket++) {
        PsPendingEvent *pending = get_slot(self, ticket);

        if (pending->ticks != ticks)
            break;
        if (pending->event.thread == thread_id && pending->role != PS_PENDING_IF_WALKED)
            return pending;
        if (pending->event.thread == thread_id && undecoded == NULL)
            undecoded = pending;
        if (pending->event.thread == PS_NO_ID && threadless == NULL)
            threadless = pending;
    }

    /* The idle thread's stacks are those of its samples, which were dropped. */
    if (undecoded != NULL || threadless == NULL || thread_id == 0)
        return undecoded;
    threadless->event.thread = thread_id;
    return threadless;
}

void ps_pending_queue_attach(PsPendingQueue *self, PsPendingEvent *event, guint32 process_id,
                             PsPayload addresses)
{
    guint count = MIN(addresses.rest.size / addresses.pointer_size, MAX_DEPTH - event->depth);
    PsPayload innermost = addresses;

    if (count == 0)
        return;

    gboolean is_kernel =
        ps_image_map_is_kernel(self->names->images, ps_payload_pointer(&innermost));
    guint at = is_kernel ? event->kernel_depth : event->depth;
    event->addresses = g_renew(guint64, event->addresses, event->depth + count);
    memmove(event->addresses + at + count, event->addresses + at,
            (event->depth - at) * sizeof(guint64));
    for (guint i = 0; i < count; i++)
        event->addresses[at + i] = ps_payload_pointer(&addresses);
    event->walked_process_id = process_id;
    event->kernel_depth += is_kernel ? count : 0;
    event->depth += count;
    self->addresses += count;
}

void ps_pending_queue_flush(PsPendingQueue *self)
{
    while (self->first < self->end)
        retire(self);
}
