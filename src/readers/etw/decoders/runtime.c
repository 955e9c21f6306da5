/* Decodes the runtime's events, and pairs those that begin and end something. */
#include "readers/etw/decoders/runtime.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Event ids. */
enum {
    GC_START = 1,
    GC_END = 2,
    RESTART_END = 3,
    SUSPEND_BEGIN = 9,
    ALLOCATION_TICK = 10,
    EXCEPTION = 80,
    CONTENTION_START = 81,
    STACK_WALK = 82,
    CONTENTION_STOP = 91,
};

#define SUSPEND_FOR_GC 1
#define SUSPEND_FOR_GC_PREPARATION 6
#define BACKGROUND_GC 1

typedef struct {
    gboolean is_open;
    guint32 number;
    PsPendingEvent pending; /* Its ticks are those of its start. */
} Collection;

/* A background collection runs beside the program, and blocking ones may happen within it. */
typedef struct {
    gboolean is_suspended;
    gint64 suspended;
    Collection blocking;
    Collection background;
} Process;

typedef struct {
    guint64 last_ticket; /* Plus one. */
    gboolean is_waiting;
    gint64 waiting_since;
    guint32 process_id;
    PsTextId lock;
} Thread;

struct PsRuntimeDecoder {
    PsEtwNames *names;
    PsPendingQueue *queue;
    PsIds process_ids;
    GArray *processes;
    PsIds thread_ids;
    GArray *threads;
};

PsRuntimeDecoder *ps_runtime_decoder_new(PsEtwNames *names, PsPendingQueue *queue)
{
    PsRuntimeDecoder *self = g_new(PsRuntimeDecoder, 1);

    *self = (PsRuntimeDecoder){names, queue, .processes = g_array_new(FALSE, TRUE, sizeof(Process)),
                               .threads = g_array_new(FALSE, TRUE, sizeof(Thread))};
    return self;
}

void ps_runtime_decoder_free(PsRuntimeDecoder *self)
{
    ps_ids_clear(&self->process_ids);
    ps_ids_clear(&self->thread_ids);
    g_array_unref(self->processes);
    g_array_unref(self->threads);
    g_free(self);
}

static PsTextId add_text(const PsRuntimeDecoder *self, const char *text)
{
    return ps_trace_add_text(self->names->trace, text);
}

static const char *describe_reason(guint32 reason)
{
    static const char *const reasons[] = {
        NC_("term", "Small allocation"),
        NC_("term", "Induced"),
        NC_("term", "Low memory"),
        NC_("term", "Empty"),
        NC_("term", "Large allocation"),
        NC_("term", "Out of space for small objects"),
        NC_("term", "Out of space for large objects"),
        NC_("term", "Induced, not forced"),
        NC_("term", "Internal"),
        NC_("term", "Induced by low memory"),
        NC_("term", "Induced, compacting"),
        NC_("term", "Low memory of the host"),
        NC_("term", "Full, in provisional mode"),
        NC_("term", "Low memory of the host, blocking"),
    };

    return reason < G_N_ELEMENTS(reasons) ? reasons[reason] : NC_("term", "Other");
}

static void end_collection(PsRuntimeDecoder *self, Collection *collection,
                           const PsPendingEvent *now)
{
    if (!collection->is_open)
        return;
    collection->is_open = FALSE;
    collection->pending.ticks = now->ticks;
    collection->pending.event.time = now->event.time;
    ps_pending_queue_add(self->queue, &collection->pending);
}

static void start_collection(PsRuntimeDecoder *self, Process *process, PsEtwRecord *record,
                             PsPendingEvent pending)
{
    PsPayload *fields = &record->payload;
    guint32 number = ps_payload_u32(fields);
    guint32 generation = record->version > 0 ? ps_payload_u32(fields) : G_MAXUINT32;
    guint32 reason = ps_payload_u32(fields);
    gboolean is_background = record->version > 0 && ps_payload_u32(fields) == BACKGROUND_GC;
    Collection *collection = is_background ? &process->background : &process->blocking;

    if (fields->is_short || (collection->is_open && collection->number == number))
        return;
    end_collection(self, collection, &pending);

    g_autofree char *name = generation <= 2 ? g_strdup_printf("Generation %u%s", generation,
                                                              is_background ? ", background" : "")
                                            : g_strdup("Unknown generation");
    pending.activity = PS_ACTIVITY_GC;
    pending.role = PS_PENDING_EVENT;
    pending.event.operation = add_text(self, name);
    pending.event.subject = add_text(self, describe_reason(reason));
    pending.event.seconds = is_background ? 0 : (double)NAN;
    *collection = (Collection){TRUE, number, pending};
}

/* A blocking collection goes on until the threads run again. Where the trace began too late to
 * show their suspension, its own length is the best figure for the pause. */
static void stop_collection(PsRuntimeDecoder *self, Process *process, guint32 number,
                            const PsPendingEvent *now)
{
    PsPendingEvent *blocking = &process->blocking.pending;

    if (process->background.is_open && process->background.number == number) {
        end_collection(self, &process->background, now);
    } else if (process->blocking.is_open && !process->is_suspended) {
        blocking->event.seconds = ps_etl_get_seconds(self->names->etl, blocking->ticks, now->ticks);
        end_collection(self, &process->blocking, now);
    }
}

/* A pause lasts from the request to suspend the threads until they all run again. It counts once:
 * for the blocking collection in it, or else for the background one. */
static void end_pause(PsRuntimeDecoder *self, Process *process, const PsPendingEvent *now)
{
    double pause = ps_etl_get_seconds(self->names->etl, process->suspended, now->ticks);

    if (process->is_suspended && process->blocking.is_open)
        process->blocking.pending.event.seconds = pause;
    else if (process->is_suspended && process->background.is_open)
        process->background.pending.event.seconds += pause;
    process->is_suspended = FALSE;
    end_collection(self, &process->blocking, now);
}

static void follow_collector(PsRuntimeDecoder *self, PsEtwRecord *record, const PsPendingEvent *now)
{
    PsPayload *fields = &record->payload;
    guint32 index = ps_etw_names_find_process(self->names, record->process_id, record->ticks);
    Process *process = ps_ids_get_row(&self->process_ids, index, self->processes);

    if (record->type == GC_START) {
        start_collection(self, process, record, *now);
    } else if (record->type == RESTART_END) {
        end_pause(self, process, now);
    } else if (record->type == GC_END) {
        guint32 number = ps_payload_u32(fields);

        if (!fields->is_short)
            stop_collection(self, process, number, now);
    } else {
        guint reason = ps_payload_u16(fields);

        if (reason == SUSPEND_FOR_GC || reason == SUSPEND_FOR_GC_PREPARATION) {
            process->is_suspended = TRUE;
            process->suspended = record->ticks;
        }
    }
}

/* The runtime writes one for about each 100 kB, with the type of the object that passed the mark.
 */
static void decode_allocation(PsRuntimeDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    static const char *const heaps[] = {"Small objects", "Large objects", "Pinned objects"};
    PsPayload *fields = &record->payload;

    pending->activity = PS_ACTIVITY_OBJECTS;
    pending->role = PS_PENDING_EVENT;
    pending->event.size = ps_payload_u32(fields);

    guint32 heap = ps_payload_u32(fields);
    pending->event.operation = add_text(self, heap < G_N_ELEMENTS(heaps) ? heaps[heap] : "Other");
    if (record->version < 2)
        return;
    ps_payload_skip(fields, 2);
    pending->event.size = ps_payload_u64(fields);
    ps_payload_skip_pointers(fields, 1);

    g_autofree char *type = ps_payload_wide_text(fields);
    pending->event.subject = add_text(self, type);
}

/* The message follows the type. It may hold anything, and is not kept. */
static void decode_exception(PsRuntimeDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    g_autofree char *type = ps_payload_wide_text(&record->payload);

    record->payload.is_short |= record->version > 0 && record->payload.rest.size == 0;
    pending->activity = PS_ACTIVITY_EXCEPTION;
    pending->role = PS_PENDING_EVENT;
    pending->event.operation = add_text(self, "Throw");
    pending->event.subject = add_text(self, type);
}

/* The start has the stack, and lends it to the end. No request of a disk has so low an address as a
 * thread's id. */
static void start_waiting(PsRuntimeDecoder *self, Thread *thread, PsEtwRecord *record,
                          PsPendingEvent *pending)
{
    gboolean is_native = record->version > 0 && ps_payload_u8(&record->payload) != 0;

    pending->role = PS_PENDING_BEGUN;
    pending->link = record->thread_id;
    thread->is_waiting = !record->payload.is_short;
    thread->waiting_since = record->ticks;
    thread->process_id = record->process_id;
    thread->lock = add_text(self, is_native ? "Lock of the runtime" : "Managed lock");
}

static void stop_waiting(PsRuntimeDecoder *self, Thread *thread, guint32 thread_id,
                         const PsPendingEvent *now)
{
    double seconds = ps_etl_get_seconds(self->names->etl, thread->waiting_since, now->ticks);
    PsPendingEvent wait = {
        PS_ACTIVITY_CONTENTION,
        PS_PENDING_DONE,
        {now->event.time, seconds, .thread = thread_id, .operation = thread->lock},
        now->ticks,
        .link = thread_id,
        .process_id = thread->process_id,
    };

    if (thread->is_waiting)
        ps_pending_queue_add(self->queue, &wait);
    thread->is_waiting = FALSE;
}

/* Where Windows cannot walk managed code, the runtime writes the stack after the event. */
static void attach_stack(PsRuntimeDecoder *self, const Thread *thread, PsEtwRecord *record)
{
    PsPayload *fields = &record->payload;
    PsPendingEvent *owner = ps_pending_queue_get(self->queue, thread->last_ticket - 1);

    ps_payload_skip(fields, 4);

    guint64 size = (guint64)ps_payload_u32(fields) * fields->pointer_size;
    PsPayload frames = {{fields->rest.data, MIN(size, fields->rest.size)}, fields->pointer_size};
    if (owner != NULL && owner->depth == 0)
        ps_pending_queue_attach(self->queue, owner, record->process_id, frames);
}

void ps_runtime_decoder_add(PsRuntimeDecoder *self, PsEtwRecord *record, PsPendingEvent plain)
{
    Thread *thread = ps_ids_get_row(&self->thread_ids, record->thread_id, self->threads);

    switch (record->type) {
    case GC_START:
    case GC_END:
    case RESTART_END:
    case SUSPEND_BEGIN:
        follow_collector(self, record, &plain);
        break;
    case ALLOCATION_TICK:
        decode_allocation(self, record, &plain);
        break;
    case EXCEPTION:
        decode_exception(self, record, &plain);
        break;
    case CONTENTION_START:
        start_waiting(self, thread, record, &plain);
        break;
    case CONTENTION_STOP:
        stop_waiting(self, thread, record->thread_id, &plain);
        break;
    case STACK_WALK:
        attach_stack(self, thread, record);
        thread->last_ticket = 0;
        return;
    default:
        break;
    }
    thread->last_ticket =
        record->payload.is_short ? 0 : ps_pending_queue_add_record(self->queue, &plain, record) + 1;
}

void ps_runtime_decoder_finish(PsRuntimeDecoder *self, const PsPendingEvent *last)
{
    for (guint i = 0; i < self->processes->len; i++) {
        Process *process = &g_array_index(self->processes, Process, i);

        if (ps_trace_get_process(self->names->trace, (guint32)self->process_ids.keys[i])->exit ==
            PS_TIME_NONE)
            end_pause(self, process, last);
        end_collection(self, &process->blocking, last);
        end_collection(self, &process->background, last);
    }
    for (guint i = 0; i < self->threads->len; i++) {
        Thread *thread = &g_array_index(self->threads, Thread, i);

        if (!thread->is_waiting)
            continue;

        guint32 index =
            ps_etw_names_find_process(self->names, thread->process_id, thread->waiting_since);
        if (ps_trace_get_process(self->names->trace, index)->exit == PS_TIME_NONE)
            stop_waiting(self, thread, (guint32)self->thread_ids.keys[i], last);
    }
}
