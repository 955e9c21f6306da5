/* Decodes the payloads of the kernel's events. The comment on each function lists the fields in
 * their order, with those in brackets that only some types or versions have. */
#include "readers/etw/decoders/kernel.h"

#include "base/range.h"
#include "readers/etw/decoders/network.h"
#include "readers/etw/file/record-types.h"

#include <glib/gi18n-lib.h>

/* Windows samples once a millisecond, unless the trace says otherwise. */
#define USUAL_INTERVAL 0.001

#define IN_DPC_OR_ISR 0x03
#define MEMORY_COMMIT 0x1000

/* Errors begin here. The five that follow are the everyday answers to a program that probes. */
#define NTSTATUS_ERROR 0xC0000000
#define NO_SUCH_FILE 0xC000000F
#define END_OF_FILE 0xC0000011
#define BUFFER_TOO_SMALL 0xC0000023
#define NAME_NOT_FOUND 0xC0000034
#define PATH_NOT_FOUND 0xC000003A

struct PsKernelDecoder {
    PsEtwNames *names;
    PsTrace *trace;
    PsRange range;
    PsPendingQueue *queue;
    double interval;
    guint64 stray_stacks;
    PsIds requests; /* File operations that await their end, by IRP. */
    GArray *request_tickets;
    PsIds file_objects;
    GArray *file_object_paths;
    guint8 scratch[PS_MAX_RECORD_SIZE];
};

PsKernelDecoder *ps_kernel_decoder_new(PsEtwNames *names, PsPendingQueue *queue, PsRange range)
{
    PsKernelDecoder *self = g_new0(PsKernelDecoder, 1);

    self->names = names;
    self->trace = names->trace;
    self->range = range;
    self->queue = queue;
    self->interval = names->first_interval > 0 ? names->first_interval : USUAL_INTERVAL;
    self->request_tickets = g_array_new(FALSE, TRUE, sizeof(guint64));
    self->file_object_paths = g_array_new(FALSE, TRUE, sizeof(PsTextId));
    return self;
}

void ps_kernel_decoder_free(PsKernelDecoder *self)
{
    ps_ids_clear(&self->requests);
    ps_ids_clear(&self->file_objects);
    g_array_unref(self->request_tickets);
    g_array_unref(self->file_object_paths);
    g_free(self);
}

static void read_thread(PsPayload *fields, PsPendingEvent *pending)
{
    pending->event.thread = ps_payload_u32(fields);
    pending->process_id = PS_NO_ID;
}

/* Such an event is written when it completes. */
static void read_start(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    gint64 start = (gint64)ps_payload_u64(&record->payload);

    if (start != 0)
        pending->event.seconds = ps_etl_get_seconds(self->names->etl, start, record->ticks);
}

static void read_status(PsPayload *fields, PsTraceEvent *event)
{
    guint32 status = ps_payload_u32(fields);

    if (status >= NTSTATUS_ERROR)
        event->flags |= PS_TRACE_EVENT_FAILED;
    if (status == NO_SUCH_FILE || status == END_OF_FILE || status == BUFFER_TOO_SMALL ||
        status == NAME_NOT_FOUND || status == PATH_NOT_FOUND)
        event->flags |= PS_TRACE_EVENT_NOT_FOUND;
}

/* Address, thread, count, flags. Thread 0 is idle, unless a DPC or an ISR interrupted it. */
static gboolean decode_sample(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;

    pending->role = PS_PENDING_SAMPLE;
    pending->link = ps_payload_pointer(fields);
    read_thread(fields, pending);
    ps_payload_skip(fields, 2);
    pending->event.seconds = self->interval;
    if (ps_image_map_is_kernel(self->names->images, pending->link))
        pending->event.flags |= PS_TRACE_EVENT_IN_KERNEL;

    gboolean is_busy = (ps_payload_u8(fields) & IN_DPC_OR_ISR) != 0 || pending->event.thread != 0;
    self->trace->events[PS_ACTIVITY_CPU].is_recorded = TRUE;
    if (ps_range_contains(self->range, pending->event.time))
        ps_range_include(&self->trace->events[PS_ACTIVITY_CPU].range, pending->event.time);
    return is_busy;
}

/* Source, of which 0 is the timer, and the new interval. */
static gboolean decode_interval(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    guint32 source = ps_payload_u32(&record->payload);
    guint32 interval = ps_payload_u32(&record->payload);

    if (source == 0 && interval > 0)
        self->interval = interval / PS_ETW_INTERVAL_UNITS_PER_SECOND;
    return FALSE;
}

/* Start and routine. The time goes to the driver that holds the routine. */
static gboolean decode_driver(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    read_start(self, record, pending);

    PsTraceFrame frame = ps_image_map_locate(self->names->images, 0,
                                             ps_payload_pointer(&record->payload), record->ticks);
    pending->event.subject = ps_trace_get_module(self->trace, frame.module)->name;
    return TRUE;
}

/* Disk, flags, size, 4 bytes, offset, file key, IRP, duration, [thread]. A flush has only disk,
 * flags, duration and IRP. */
static gboolean decode_disk(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;
    gboolean is_flush = record->type == PS_ETW_DISK_FLUSH;
    guint64 key = 0;

    pending->role = PS_PENDING_DONE;
    pending->event.flags |= record->type == PS_ETW_DISK_WRITE ? PS_TRACE_EVENT_WRITES : 0;
    ps_payload_skip(fields, 8);
    if (!is_flush) {
        pending->event.size = ps_payload_u32(fields);
        ps_payload_skip(fields, 12);
        key = ps_payload_pointer(fields);
        pending->link = ps_payload_pointer(fields);
    }
    pending->event.seconds = ps_etl_get_counter_seconds(self->names->etl, ps_payload_u64(fields));
    if (is_flush)
        pending->link = ps_payload_pointer(fields);
    if (record->version >= 3 && fields->rest.size >= 4)
        read_thread(fields, pending);
    pending->event.subject = is_flush ? ps_trace_add_text(self->trace, "(whole disk)")
                                      : ps_etw_names_find_file(self->names, key, record->ticks);
    return TRUE;
}

static gboolean decode_disk_issue(PsKernelDecoder *self, PsEtwRecord *record,
                                  PsPendingEvent *pending)
{
    pending->role = PS_PENDING_BEGUN;
    pending->link = ps_payload_pointer(&record->payload);
    return TRUE;
}

/* Start, offset in the file, address, file key, thread, size. */
static gboolean decode_fault(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;

    read_start(self, record, pending);
    ps_payload_skip(fields, 8 + fields->pointer_size);
    pending->event.subject =
        ps_etw_names_find_file(self->names, ps_payload_pointer(fields), record->ticks);
    read_thread(fields, pending);
    pending->event.size = ps_payload_u32(fields);
    return TRUE;
}

/* [Offset], IRP, [thread], file object, and then either options and a path, or the file key,
 * [thread] and [size]. */
static gboolean decode_file(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;
    gboolean is_transfer = record->type == PS_ETW_FILE_READ || record->type == PS_ETW_FILE_WRITE;

    /* Locks on files that a cache holds are requests to the file system that stay open. */
    pending->event.flags |= record->type == PS_ETW_FILE_CONTROL ? PS_TRACE_EVENT_MAY_WAIT : 0;

    /* Version 3 moved the thread, which the header has too, from before the file to after it. */
    ps_payload_skip(fields, is_transfer ? 8 : 0);
    pending->link = ps_payload_pointer(fields);
    ps_payload_skip_pointers(fields, record->version < 3);

    PsTextId *opened_as =
        ps_ids_get_row(&self->file_objects, ps_payload_pointer(fields), self->file_object_paths);
    if (record->type == PS_ETW_FILE_OPEN) {
        ps_payload_skip(fields, record->version < 3 ? 12 : 16);

        g_autofree char *path = ps_payload_wide_text(fields);
        pending->event.subject = *opened_as = ps_trace_add_text(self->trace, path);
        return TRUE;
    }

    PsTextId named = ps_etw_names_find_file(self->names, ps_payload_pointer(fields), record->ticks);
    pending->event.subject = named != 0 ? named : *opened_as;
    if (is_transfer) {
        ps_payload_skip(fields, record->version < 3 ? 0 : 4);
        pending->event.size = ps_payload_u32(fields);
    }
    if (record->type == PS_ETW_FILE_CLOSE)
        *opened_as = 0;
    return TRUE;
}

/* IRP, extra information, status. It completes the operation that began with this IRP. */
static gboolean decode_file_end(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    guint32 id = ps_ids_find(&self->requests, ps_payload_pointer(&record->payload));

    if (id == PS_NO_ID)
        return FALSE;

    guint64 *ticket = &g_array_index(self->request_tickets, guint64, id);
    PsPendingEvent *begun = ps_pending_queue_get(self->queue, *ticket);
    *ticket = G_MAXUINT64;
    if (begun != NULL) {
        ps_payload_skip_pointers(&record->payload, 1);
        read_status(&record->payload, &begun->event);
        begun->event.seconds = ps_etl_get_seconds(self->names->etl, begun->ticks, record->ticks);
    }
    return FALSE;
}

/* Start, status, index, control block, name. */
static gboolean decode_registry(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;

    read_start(self, record, pending);
    read_status(fields, &pending->event);
    ps_payload_skip(fields, 4);

    guint64 block = ps_payload_pointer(fields);
    PsTextId parent = ps_etw_names_find_registry_key(self->names, block, record->ticks);
    pending->event.subject = parent;

    /* Creating and opening name a key below the block; any other name is that of a value. */
    if (record->type > PS_ETW_KEY_OPEN)
        return TRUE;

    g_autofree char *name = ps_payload_wide_text(fields);
    const char *above = parent != 0 ? ps_trace_get_text(self->trace, parent) : "(unknown)";
    g_autofree char *path = block != 0 ? g_strconcat(above, "\\", name, NULL) : g_strdup(name);
    if (*name != '\0')
        pending->event.subject = ps_trace_add_text(self->trace, path);
    return TRUE;
}

static gboolean decode_allocation(PsKernelDecoder *self, PsEtwRecord *record,
                                  PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;

    ps_payload_skip(fields, record->group == PS_ETW_POOL ? 8 : fields->pointer_size);
    pending->event.size = ps_payload_pointer(fields);
    if (record->group != PS_ETW_MEMORY)
        return TRUE;

    /* Reserving addresses costs no memory. */
    pending->process_id = ps_payload_u32(fields);
    if ((ps_payload_u32(fields) & MEMORY_COMMIT) == 0)
        pending->event.size = 0;
    return TRUE;
}

static gboolean decode_process(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    ps_payload_skip_pointers(&record->payload, 1);

    guint32 id = ps_payload_u32(&record->payload);
    guint32 child = ps_etw_names_find_process(self->names, id, record->ticks);
    pending->event.subject = ps_trace_get_process(self->trace, child)->name;
    pending->process_id = ps_payload_u32(&record->payload);
    return TRUE;
}

/* Process, faults, handles, 4 bytes; the peaks of virtual size, working set, commit and the two
 * pools; the present virtual size, working set and commit. */
static gboolean decode_memory(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;
    guint32 id = ps_payload_u32(fields);
    guint64 sizes[8];

    ps_payload_skip(fields, 4);
    guint32 handles = ps_payload_u32(fields);
    ps_payload_skip(fields, 4);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        sizes[i] = ps_payload_pointer(fields);
    if (fields->is_short)
        return FALSE;

    guint32 index = ps_etw_names_find_process(self->names, id, record->ticks);
    PsTraceProcess *process = ps_trace_get_process(self->trace, index);
    process->has_memory = TRUE;
    process->handles = handles;
    process->peak_working_set = sizes[1];
    process->peak_commit = sizes[2];
    process->commit = sizes[7];
    return FALSE;
}

/* Process and thread. Before the name, a start or a rundown has seven pointers and 8 bytes. */
static gboolean decode_thread(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;
    guint32 process_id = ps_payload_u32(fields);
    guint32 thread_id = ps_payload_u32(fields);
    gsize before_name = record->type == PS_ETW_THREAD_NAME ? 0 : 7 * fields->pointer_size + 8;

    if (fields->rest.size > before_name + 2 &&
        (record->type == PS_ETW_THREAD_NAME || record->version >= 3)) {
        ps_payload_skip(fields, before_name);

        g_autofree char *name = ps_payload_wide_text(fields);
        ps_trace_name_thread(self->trace,
                             ps_etw_names_find_process(self->names, process_id, record->ticks),
                             thread_id, ps_trace_add_text(self->trace, name));
    }
    if (pending->process_id == PS_NO_ID)
        pending->process_id = process_id;
    return record->type == PS_ETW_START;
}

static gboolean decode_image(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsImagePayload image = ps_image_payload_read(record);
    g_autofree char *path = image.path;

    pending->process_id = image.process_id;
    pending->event.size = image.size;
    pending->event.subject = ps_trace_add_text(self->trace, path);
    return TRUE;
}

static gboolean decode_network(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    ps_etw_decode_network(self->names, record, pending);
    return TRUE;
}

/* The ticks of the event that it belongs to, process, thread, and then addresses or a key. */
static gboolean decode_stack(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;
    gint64 ticks = (gint64)ps_payload_u64(fields);
    guint32 process_id = ps_payload_u32(fields);
    guint32 thread_id = ps_payload_u32(fields);
    PsPayload addresses = *fields;
    guint64 key = record->type != PS_ETW_STACK_WALK ? ps_payload_pointer(fields) : 0;

    if (fields->is_short)
        return FALSE;

    PsPendingEvent *owner = ps_pending_queue_find(self->queue, ticks, thread_id);
    if (owner != NULL && record->type != PS_ETW_STACK_WALK)
        addresses.rest = ps_etw_names_find_stack(self->names, key, record->ticks, self->scratch);
    if (owner != NULL)
        ps_pending_queue_attach(self->queue, owner, process_id, addresses);
    self->stray_stacks += thread_id != 0 && (owner == NULL || addresses.rest.size == 0);
    return FALSE;
}

static const PsKernelLayout layouts[] = {
    {PS_ETW_PERFINFO, 46, decode_sample, PS_ACTIVITY_CPU, NC_("term", "Sample")},
    {PS_ETW_PERFINFO, PS_ETW_SAMPLING_START, decode_interval},
    {PS_ETW_PERFINFO, 66, decode_driver, PS_ACTIVITY_DRIVER, NC_("term", "Threaded DPC")},
    {PS_ETW_PERFINFO, 68, decode_driver, PS_ACTIVITY_DRIVER, "DPC"},
    {PS_ETW_PERFINFO, 69, decode_driver, PS_ACTIVITY_DRIVER, NC_("term", "Timer DPC")},
    {PS_ETW_PERFINFO, 67, decode_driver, PS_ACTIVITY_DRIVER, "ISR"},
    {PS_ETW_PERFINFO, 50, decode_driver, PS_ACTIVITY_DRIVER, "ISR"},
    {PS_ETW_STACK, PS_ETW_STACK_WALK, decode_stack},
    {PS_ETW_STACK, 37, decode_stack},
    {PS_ETW_STACK, 38, decode_stack},
    {PS_ETW_DISK, PS_ETW_DISK_READ, decode_disk, PS_ACTIVITY_DISK, NC_("term", "Read"), 2},
    {PS_ETW_DISK, PS_ETW_DISK_WRITE, decode_disk, PS_ACTIVITY_DISK, NC_("term", "Write"), 2},
    {PS_ETW_DISK, PS_ETW_DISK_FLUSH, decode_disk, PS_ACTIVITY_DISK, NC_("term", "Flush"), 2},
    {PS_ETW_DISK, 12, decode_disk_issue},
    {PS_ETW_DISK, 13, decode_disk_issue},
    {PS_ETW_DISK, 15, decode_disk_issue},
    {PS_ETW_MEMORY, 32, decode_fault, PS_ACTIVITY_FAULT, NC_("term", "Hard fault")},
    {PS_ETW_MEMORY, 98, decode_allocation, PS_ACTIVITY_ALLOCATION, "VirtualAlloc"},
    {PS_ETW_HEAP, 33, decode_allocation, PS_ACTIVITY_ALLOCATION, NC_("term", "Heap")},
    {PS_ETW_POOL, 32, decode_allocation, PS_ACTIVITY_ALLOCATION, NC_("term", "Kernel pool")},
    {PS_ETW_FILE, PS_ETW_FILE_OPEN, decode_file, PS_ACTIVITY_FILE, NC_("term", "Create or open"),
     2},
    {PS_ETW_FILE, 65, decode_file, PS_ACTIVITY_FILE, NC_("term", "Clean up"), 2},
    {PS_ETW_FILE, PS_ETW_FILE_CLOSE, decode_file, PS_ACTIVITY_FILE, NC_("term", "Close"), 2},
    {PS_ETW_FILE, PS_ETW_FILE_READ, decode_file, PS_ACTIVITY_FILE, NC_("term", "Read"), 2},
    {PS_ETW_FILE, PS_ETW_FILE_WRITE, decode_file, PS_ACTIVITY_FILE, NC_("term", "Write"), 2},
    {PS_ETW_FILE, 69, decode_file, PS_ACTIVITY_FILE, NC_("term", "Set information"), 2},
    {PS_ETW_FILE, 70, decode_file, PS_ACTIVITY_FILE, NC_("term", "Delete"), 2},
    {PS_ETW_FILE, 71, decode_file, PS_ACTIVITY_FILE, NC_("term", "Rename"), 2},
    {PS_ETW_FILE, 72, decode_file, PS_ACTIVITY_FILE, NC_("term", "List folder"), 2},
    {PS_ETW_FILE, 73, decode_file, PS_ACTIVITY_FILE, NC_("term", "Flush"), 2},
    {PS_ETW_FILE, 74, decode_file, PS_ACTIVITY_FILE, NC_("term", "Query information"), 2},
    {PS_ETW_FILE, PS_ETW_FILE_CONTROL, decode_file, PS_ACTIVITY_FILE,
     NC_("term", "File system control"), 2},
    {PS_ETW_FILE, 76, decode_file_end},
    {PS_ETW_REGISTRY, PS_ETW_KEY_CREATE, decode_registry, PS_ACTIVITY_REGISTRY,
     NC_("term", "Create key"), 2},
    {PS_ETW_REGISTRY, PS_ETW_KEY_OPEN, decode_registry, PS_ACTIVITY_REGISTRY,
     NC_("term", "Open key"), 2},
    {PS_ETW_REGISTRY, 12, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Delete key"), 2},
    {PS_ETW_REGISTRY, 13, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Query key"), 2},
    {PS_ETW_REGISTRY, 14, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Set value"), 2},
    {PS_ETW_REGISTRY, 15, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Delete value"), 2},
    {PS_ETW_REGISTRY, 16, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Query value"), 2},
    {PS_ETW_REGISTRY, 17, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "List keys"), 2},
    {PS_ETW_REGISTRY, 18, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "List values"), 2},
    {PS_ETW_REGISTRY, 19, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Query values"), 2},
    {PS_ETW_REGISTRY, 20, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Set information"), 2},
    {PS_ETW_REGISTRY, 21, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Flush"), 2},
    {PS_ETW_REGISTRY, 27, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Close key"), 2},
    {PS_ETW_REGISTRY, 28, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Set security"), 2},
    {PS_ETW_REGISTRY, 29, decode_registry, PS_ACTIVITY_REGISTRY, NC_("term", "Query security"), 2},
    {PS_ETW_TCP, 10, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "TCP send"), 2},
    {PS_ETW_TCP, 26, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "TCP send"), 2},
    {PS_ETW_TCP, 11, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "TCP receive"), 2},
    {PS_ETW_TCP, 27, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "TCP receive"), 2},
    {PS_ETW_TCP, 14, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "TCP retransmission"), 2},
    {PS_ETW_TCP, 30, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "TCP retransmission"), 2},
    {PS_ETW_UDP, 10, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "UDP send"), 2},
    {PS_ETW_UDP, 26, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "UDP send"), 2},
    {PS_ETW_UDP, 11, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "UDP receive"), 2},
    {PS_ETW_UDP, 27, decode_network, PS_ACTIVITY_NETWORK, NC_("term", "UDP receive"), 2},
    {PS_ETW_PROCESS, PS_ETW_START, decode_process, PS_ACTIVITY_PROCESS, NC_("term", "Start")},
    {PS_ETW_PROCESS, 32, decode_memory},
    {PS_ETW_PROCESS, 33, decode_memory},
    {PS_ETW_PROCESS, PS_ETW_IMAGE_LOAD, decode_image, PS_ACTIVITY_IMAGE, NC_("term", "Load")},
    {PS_ETW_IMAGE, PS_ETW_IMAGE_LOAD, decode_image, PS_ACTIVITY_IMAGE, NC_("term", "Load")},
    {PS_ETW_THREAD, PS_ETW_START, decode_thread, PS_ACTIVITY_THREAD, NC_("term", "Start")},
    {PS_ETW_THREAD, PS_ETW_OPENING_RUNDOWN, decode_thread},
    {PS_ETW_THREAD, PS_ETW_CLOSING_RUNDOWN, decode_thread},
    {PS_ETW_THREAD, PS_ETW_THREAD_NAME, decode_thread},
};

const PsKernelLayout *ps_kernel_layout_find(const PsEtwRecord *record)
{
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        if (layouts[i].group == record->group && layouts[i].type == record->type)
            return &layouts[i];
    }
    return NULL;
}

void ps_kernel_decoder_add(PsKernelDecoder *self, const PsKernelLayout *layout, PsEtwRecord *record,
                           PsPendingEvent *pending)
{
    record->payload.is_short |= record->version < layout->oldest_version;
    if (record->payload.is_short || !layout->decode(self, record, pending) ||
        record->payload.is_short)
        return;

    guint64 ticket = ps_pending_queue_add_record(self->queue, pending, record);
    if (pending->activity == PS_ACTIVITY_FILE)
        *(guint64 *)ps_ids_get_row(&self->requests, pending->link, self->request_tickets) = ticket;
}

guint64 ps_kernel_decoder_count_stray_stacks(const PsKernelDecoder *self)
{
    return self->stray_stacks;
}
