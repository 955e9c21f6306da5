/* What the .NET runtime did: garbage collections, allocations, exceptions and waits for locks. */
#pragma once

#include "readers/etw/decoders/pending.h"

typedef struct PsRuntimeDecoder PsRuntimeDecoder;

/* The arguments must outlive the result. */
PsRuntimeDecoder *ps_runtime_decoder_new(PsEtwNames *names, PsPendingQueue *queue);
void ps_runtime_decoder_free(PsRuntimeDecoder *self);

/* `plain` is the record as an event that is not decoded. Sets the payload's `is_short` where the
 * record is damaged. */
void ps_runtime_decoder_add(PsRuntimeDecoder *self, PsEtwRecord *record, PsPendingEvent plain);

/* Adds the collections and the waits that had not ended by `last`, the last event of the trace. */
void ps_runtime_decoder_finish(PsRuntimeDecoder *self, const PsPendingEvent *last);
