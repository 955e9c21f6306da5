/* Hands each record to the decoder of its provider. */
#include "readers/etw/decoders/decoder.h"

#include "readers/etw/decoders/kernel.h"
#include "readers/etw/decoders/runtime.h"
#include "readers/etw/decoders/waits.h"

#include <math.h>

struct PsEtwDecoder {
    PsTrace *trace;
    PsPendingQueue *queue;
    PsKernelDecoder *kernel;
    PsRuntimeDecoder *runtime;
    PsWaitDecoder *waits;
    PsPendingEvent last; /* The newest record that merging did not add. */
    PsIds providers;
    PsIds kind_ids;
    GArray *kinds;
};

typedef struct {
    const PsKernelLayout *layout; /* NULL for an event that matters only with a stack. */
    PsTextId operation;
} EventKind;

PsEtwDecoder *ps_etw_decoder_new(PsEtwNames *names, PsRange range)
{
    g_return_val_if_fail(names != NULL, NULL);

    PsEtwDecoder *self = g_new0(PsEtwDecoder, 1);

    self->trace = names->trace;
    self->queue = ps_pending_queue_new(names, range);
    self->kernel = ps_kernel_decoder_new(names, self->queue, range);
    self->runtime = ps_runtime_decoder_new(names, self->queue);
    self->waits = ps_wait_decoder_new(names, self->queue);
    self->kinds = g_array_new(FALSE, TRUE, sizeof(EventKind));
    return self;
}

void ps_etw_decoder_free(PsEtwDecoder *self)
{
    ps_kernel_decoder_free(self->kernel);
    ps_runtime_decoder_free(self->runtime);
    ps_wait_decoder_free(self->waits);
    ps_pending_queue_free(self->queue);
    ps_ids_clear(&self->providers);
    ps_ids_clear(&self->kind_ids);
    g_array_unref(self->kinds);
    g_free(self);
}

/* Finds the layout and the name of each kind of record once. */
static EventKind get_kind(PsEtwDecoder *self, const PsEtwRecord *record)
{
    guint64 provider = record->provider != NULL
                           ? ps_get_u64(record->provider) ^ ps_get_u64(record->provider + 8)
                           : 0;
    guint64 key =
        ps_ids_pair(ps_ids_add(&self->providers, provider), record->group << 16 | record->type);
    EventKind *kind = ps_ids_get_row(&self->kind_ids, key, self->kinds);

    if (kind->operation != 0)
        return *kind;
    kind->layout = ps_kernel_layout_find(record);

    g_autofree char *name = ps_etw_record_describe(record);
    gboolean is_named = kind->layout != NULL && kind->layout->operation != NULL;
    kind->operation = ps_trace_add_text(self->trace, is_named ? kind->layout->operation : name);
    return *kind;
}

void ps_etw_decoder_add(PsEtwDecoder *self, PsEtwRecord *record, PsTime time)
{
    g_return_if_fail(self != NULL && record != NULL);

    EventKind kind = get_kind(self, record);
    PsPendingEvent pending = {
        kind.layout != NULL ? kind.layout->activity : PS_ACTIVITY_OTHER,
        kind.layout != NULL ? PS_PENDING_EVENT : PS_PENDING_IF_WALKED,
        {time, NAN, .thread = record->thread_id, .operation = kind.operation},
        record->ticks,
        .process_id = record->process_id,
    };

    if (record->group != PS_ETW_HEADER &&
        (record->provider == NULL || record->group == PS_ETW_RUNTIME))
        self->last = pending;
    if (record->group == PS_ETW_RUNTIME) {
        ps_runtime_decoder_add(self->runtime, record, pending);
        return;
    }
    if (record->group == PS_ETW_THREAD)
        ps_wait_decoder_add(self->waits, record, &pending);
    if (kind.layout != NULL)
        ps_kernel_decoder_add(self->kernel, kind.layout, record, &pending);
    else if (record->group != PS_ETW_STACK)
        ps_pending_queue_add_record(self->queue, &pending, record);
}

guint64 ps_etw_decoder_finish(PsEtwDecoder *self)
{
    g_return_val_if_fail(self != NULL, 0);

    ps_wait_decoder_finish(self->waits);
    ps_runtime_decoder_finish(self->runtime, &self->last);
    ps_pending_queue_flush(self->queue);
    return ps_kernel_decoder_count_stray_stacks(self->kernel);
}
