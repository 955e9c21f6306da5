/* Totals of events for each of any number of keys, in bounded memory. */
#pragma once

#include "readers/capture/capture.h"

typedef struct {
    guint64 events;
    guint64 by_class[PS_CLASSES];
    guint64 failures;
    guint64 unfinished;
    double ticks; /* Without waits. */
    double wait_ticks;
    double bytes_read; /* From files or the network. */
    double bytes_written;
    PsTime first;
    gboolean is_marked; /* For the owner to use. */
    char key[];
} PsCaptureTotals;

typedef struct {
    GHashTable *totals;
    gsize bytes;

    /* When memory ran short the rarest keys were forgotten, so a count may be too low by this. */
    guint64 shortfall;
} PsCaptureTally;

void ps_capture_tally_init(PsCaptureTally *self);
void ps_capture_tally_clear(PsCaptureTally *self);

/* The result lasts until the next call. */
PsCaptureTotals *ps_capture_tally_add(PsCaptureTally *self, const char *key,
                                      const PsCaptureEvent *event);

/* Borrowed PsCaptureTotals, those with the most events first. */
GPtrArray *ps_capture_tally_rank(const PsCaptureTally *self);
