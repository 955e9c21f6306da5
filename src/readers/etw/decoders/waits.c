/* Follows each thread from blocked to ready to running. A wait becomes an event when the thread
 * runs again, since the stack of that context switch shows where it had stopped. */
#include "readers/etw/decoders/waits.h"

#include "readers/etw/file/record-types.h"

/* The kernel's states of a thread that leaves its processor. The others mean that it is ready. */
#define KERNEL_TERMINATED 4
#define KERNEL_WAITING 5
#define KERNEL_GATE_WAIT 8

#define READIED_BY_DPC 0x01

typedef enum {
    UNSEEN, /* It has not run since the trace began. */
    NEW,
    RUNNING,
    BLOCKED,
    WOKEN,
    PREEMPTED,
    ENDED,
} State;

typedef struct {
    State state;
    PsTextId reason; /* 0 for a new thread, which was never blocked. */
    PsTextId waker;
    gint64 blocked;
    gint64 readied;
} Thread;

struct PsWaitDecoder {
    PsEtwNames *names;
    PsPendingQueue *queue;
    PsIds thread_ids;
    GArray *threads;
    PsIds waker_ids;
    GArray *wakers;
    PsTextId reasons[G_MAXUINT8 + 1];
    PsIds processor_ids;
    GArray *running; /* The thread on each processor. */
    gboolean has_switched;
    gint64 first_switch;
    PsPendingEvent last_switch;
};

PsWaitDecoder *ps_wait_decoder_new(PsEtwNames *names, PsPendingQueue *queue)
{
    PsWaitDecoder *self = g_new0(PsWaitDecoder, 1);

    self->names = names;
    self->queue = queue;
    self->threads = g_array_new(FALSE, TRUE, sizeof(Thread));
    self->wakers = g_array_new(FALSE, TRUE, sizeof(PsTextId));
    self->running = g_array_new(FALSE, TRUE, sizeof(guint32));
    return self;
}

void ps_wait_decoder_free(PsWaitDecoder *self)
{
    ps_ids_clear(&self->thread_ids);
    ps_ids_clear(&self->waker_ids);
    ps_ids_clear(&self->processor_ids);
    g_array_unref(self->threads);
    g_array_unref(self->wakers);
    g_array_unref(self->running);
    g_free(self);
}

static PsTextId add_text(const PsWaitDecoder *self, const char *text)
{
    return ps_trace_add_text(self->names->trace, text);
}

static Thread *get_thread(PsWaitDecoder *self, guint32 id)
{
    return ps_ids_get_row(&self->thread_ids, id, self->threads);
}

static guint32 *get_running(PsWaitDecoder *self, const PsEtwRecord *record)
{
    return ps_ids_get_row(&self->processor_ids, record->processor, self->running);
}

/* The names of KWAIT_REASON, by which Windows' own tools and documentation know them. */
static PsTextId describe_reason(PsWaitDecoder *self, guint8 reason)
{
    static const char *const reasons[] = {
        "Executive",        "FreePage",          "PageIn",
        "PoolAllocation",   "DelayExecution",    "Suspended",
        "UserRequest",      "WrExecutive",       "WrFreePage",
        "WrPageIn",         "WrPoolAllocation",  "WrDelayExecution",
        "WrSuspended",      "WrUserRequest",     "WrEventPair",
        "WrQueue",          "WrLpcReceive",      "WrLpcReply",
        "WrVirtualMemory",  "WrPageOut",         "WrRendezvous",
        "WrKeyedEvent",     "WrTerminated",      "WrProcessInSwap",
        "WrCpuRateControl", "WrCalloutStack",    "WrKernel",
        "WrResource",       "WrPushLock",        "WrMutex",
        "WrQuantumEnd",     "WrDispatchInt",     "WrPreempted",
        "WrYieldExecution", "WrFastMutex",       "WrGuardedMutex",
        "WrRundown",        "WrAlertByThreadId", "WrDeferredPreempt",
        "WrPhysicalFault",
    };

    if (self->reasons[reason] == 0)
        self->reasons[reason] =
            add_text(self, reason < G_N_ELEMENTS(reasons) ? reasons[reason] : "Other");
    return self->reasons[reason];
}

static PsTextId describe_waker(PsWaitDecoder *self, guint32 thread_id, gint64 ticks)
{
    guint32 process_id = ps_etw_names_find_thread(self->names, thread_id, ticks);
    guint32 process = ps_etw_names_find_process(self->names, process_id, ticks);
    PsTextId *text =
        ps_ids_get_row(&self->waker_ids, ps_ids_pair(process, thread_id), self->wakers);

    if (*text == 0) {
        g_autofree char *name = ps_trace_describe_process(self->names->trace, process);
        g_autofree char *whole = g_strdup_printf("%s, thread %u", name, thread_id);

        *text = add_text(self, thread_id != 0 ? whole : "(interrupt or timer)");
    }
    return *text;
}

static void add_event(PsWaitDecoder *self, PsActivity activity, PsTraceEvent event, gint64 begin,
                      gint64 end)
{
    PsPendingEvent pending = {activity, PS_PENDING_EVENT, event, self->last_switch.ticks,
                              .process_id = PS_NO_ID};

    pending.event.time = self->last_switch.event.time;
    pending.event.seconds = ps_etl_get_seconds(self->names->etl, begin, end);
    ps_pending_queue_add(self->queue, &pending);
}

/* Of two events with one time, the first gets the stack. */
static void end_wait(PsWaitDecoder *self, guint32 id, const Thread *thread)
{
    gint64 now = self->last_switch.ticks;
    gboolean was_blocked =
        thread->state == BLOCKED || (thread->state == WOKEN && thread->reason != 0);

    if (was_blocked)
        add_event(
            self, PS_ACTIVITY_WAIT,
            (PsTraceEvent){.thread = id, .operation = thread->reason, .subject = thread->waker},
            thread->blocked, thread->state == WOKEN ? thread->readied : now);
    if (thread->state == WOKEN || thread->state == PREEMPTED) {
        PsTextId how = add_text(self, thread->state == WOKEN ? "Woken" : "Preempted");

        add_event(self, PS_ACTIVITY_READY, (PsTraceEvent){.thread = id, .operation = how},
                  thread->readied, now);
    }
}

/* New and old thread, two priorities, two bytes, then the old one's reason, mode and state. */
static void switch_threads(PsWaitDecoder *self, const PsEtwRecord *record, PsPayload *fields,
                           const PsPendingEvent *now)
{
    guint32 new_id = ps_payload_u32(fields);
    guint32 old_id = ps_payload_u32(fields);

    ps_payload_skip(fields, 4);
    guint8 reason = ps_payload_u8(fields);
    ps_payload_skip(fields, 1);
    guint8 kernel_state = ps_payload_u8(fields);
    if (fields->is_short)
        return;

    if (!self->has_switched)
        self->first_switch = record->ticks;
    self->has_switched = TRUE;
    self->last_switch = *now;
    *get_running(self, record) = new_id;
    if (old_id != 0) {
        Thread *old = get_thread(self, old_id);
        State state = kernel_state == KERNEL_TERMINATED || old->state == ENDED ? ENDED
                      : kernel_state == KERNEL_WAITING || kernel_state == KERNEL_GATE_WAIT
                          ? BLOCKED
                          : PREEMPTED;

        *old = (Thread){state, describe_reason(self, reason), 0, record->ticks, record->ticks};
    }
    if (new_id != 0) {
        Thread *thread = get_thread(self, new_id);

        end_wait(self, new_id, thread);
        thread->state = RUNNING;
    }
}

/* A DPC borrows whichever thread was running, which therefore is not the waker. */
static void wake_thread(PsWaitDecoder *self, const PsEtwRecord *record, PsPayload *fields)
{
    guint32 id = ps_payload_u32(fields);

    ps_payload_skip(fields, 2);
    gboolean is_dpc = (ps_payload_u8(fields) & READIED_BY_DPC) != 0;
    if (fields->is_short || id == 0)
        return;

    guint32 waker = record->thread_id != PS_NO_ID ? record->thread_id : *get_running(self, record);
    Thread *thread = get_thread(self, id);
    if (thread->state == UNSEEN && self->has_switched) {
        thread->reason = add_text(self, "(since before the trace)");
        thread->blocked = self->first_switch;
    } else if (thread->state != UNSEEN && thread->state != NEW && thread->state != BLOCKED) {
        return;
    }
    thread->state = WOKEN;
    thread->readied = record->ticks;
    thread->waker = describe_waker(self, is_dpc ? 0 : waker, record->ticks);
}

void ps_wait_decoder_add(PsWaitDecoder *self, PsEtwRecord *record, const PsPendingEvent *now)
{
    PsPayload fields = record->payload;

    if (record->type == PS_ETW_CONTEXT_SWITCH) {
        switch_threads(self, record, &fields, now);
    } else if (record->type == PS_ETW_THREAD_READY) {
        wake_thread(self, record, &fields);
    } else if (record->type == PS_ETW_START || record->type == PS_ETW_EXIT) {
        ps_payload_skip(&fields, 4);
        *get_thread(self, ps_payload_u32(&fields)) =
            (Thread){record->type == PS_ETW_START ? NEW : ENDED};
    }
    record->payload.is_short |= fields.is_short;
}

void ps_wait_decoder_finish(PsWaitDecoder *self)
{
    for (guint i = 0; self->has_switched && i < self->threads->len; i++) {
        Thread *thread = &g_array_index(self->threads, Thread, i);

        if (thread->state == BLOCKED)
            thread->waker = add_text(self, "(still blocked at the end)");
        if (thread->readied < self->last_switch.ticks)
            end_wait(self, (guint32)self->thread_ids.keys[i], thread);
    }
}
