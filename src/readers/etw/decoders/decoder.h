/* The second pass over a trace, which turns what happened into the events of a PsTrace. */
#pragma once

#include "readers/etw/names/names.h"

typedef struct PsEtwDecoder PsEtwDecoder;

/* `names` must be sealed, and outlive the result. Only events within `range` are kept. */
PsEtwDecoder *ps_etw_decoder_new(PsEtwNames *names, PsRange range);
void ps_etw_decoder_free(PsEtwDecoder *self);

/* Sets the payload's `is_short` where the record cannot be decoded. */
void ps_etw_decoder_add(PsEtwDecoder *self, PsEtwRecord *record, PsTime time);

/* Returns the number of stacks whose event or whose frames were not found. */
guint64 ps_etw_decoder_finish(PsEtwDecoder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEtwDecoder, ps_etw_decoder_free)
