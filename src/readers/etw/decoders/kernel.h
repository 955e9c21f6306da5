/* The kernel's events: which of them are decoded, and what their payloads say. */
#pragma once

#include "readers/etw/decoders/pending.h"

typedef struct PsKernelDecoder PsKernelDecoder;

typedef struct {
    PsEtwGroup group;
    guint type;

    /* Fills in `pending`, and returns false if there is nothing to keep. */
    gboolean (*decode)(PsKernelDecoder *self, PsEtwRecord *record, PsPendingEvent *pending);
    PsActivity activity;
    const char *operation; /* NULL for a record that only adds to others. */
    guint oldest_version;
} PsKernelLayout;

/* NULL for a record that is not decoded. */
const PsKernelLayout *ps_kernel_layout_find(const PsEtwRecord *record);

PsKernelDecoder *ps_kernel_decoder_new(PsEtwNames *names, PsPendingQueue *queue, PsRange range);
void ps_kernel_decoder_free(PsKernelDecoder *self);

/* `pending` has what the record's header says. Sets `is_short` where the payload is unusable. */
void ps_kernel_decoder_add(PsKernelDecoder *self, const PsKernelLayout *layout, PsEtwRecord *record,
                           PsPendingEvent *pending);

/* The stacks whose event or whose frames were not found. */
guint64 ps_kernel_decoder_count_stray_stacks(const PsKernelDecoder *self);
