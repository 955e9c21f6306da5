/* When each thread was blocked and who woke it, and how long it then waited for a processor. */
#pragma once

#include "readers/etw/decoders/pending.h"

typedef struct PsWaitDecoder PsWaitDecoder;

/* The arguments must outlive the result. */
PsWaitDecoder *ps_wait_decoder_new(PsEtwNames *names, PsPendingQueue *queue);
void ps_wait_decoder_free(PsWaitDecoder *self);

/* Takes any record of the group of threads, and `now` with its time. Sets the payload's `is_short`
 * where the record is damaged, and leaves the rest of the payload as it is. */
void ps_wait_decoder_add(PsWaitDecoder *self, PsEtwRecord *record, const PsPendingEvent *now);

/* Adds the waits that had not ended at the last context switch. */
void ps_wait_decoder_finish(PsWaitDecoder *self);
