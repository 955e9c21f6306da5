/* The sink as readers/dispatch/counter-logs.c sees it, and the text reader, which fills grids from
 * many threads. */
#pragma once

#include "log/reading/counters.h"
#include "log/reading/segment.h"
#include "log/reading/sink.h"

/* What all the files of one log share. */
typedef struct {
    const PsReadOptions *options;
    PsWork *work;
    PsStore *store;
    PsCounters *counters;
    PsRange window;    /* The wall-clock times whose values are kept. */
    gboolean compares; /* Files of one name may be of two machines; see log/reading/namesakes.h. */
    guint64 bytes_done;
    guint64 bytes_total;
} PsLogReading;

PsSink *ps_sink_new(const PsLogReading *reading, PsInput *input, PsNotes *notes);
void ps_sink_free(PsSink *self);

const PsLogReading *ps_sink_get_reading(const PsSink *self);

/* As ps_sink_begin(), for a reader that fills the segment itself. The sink keeps it. */
PsSegment *ps_sink_begin_segment(PsSink *self, const char *format);

/* Moves the segments that have rows to the end of `segments`. */
void ps_sink_take_segments(PsSink *self, GPtrArray *segments);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsSink, ps_sink_free)
