/* Puts the segments of a log on their machines, and each machine in its time zone. */
#pragma once

#include "log/reading/sink-private.h"

/* Gives a segment that does not state its zone that of its machine, where `machines` or another of
 * the machine's segments knows it. Call it before ps_zones_settle(). */
void ps_owners_share_zones(const GPtrArray *segments, const PsReadOptions *options, PsNotes *notes);

/* Renames the counters of each segment for the machine that it belongs to, and drops those of
 * machines that were not asked for. */
gboolean ps_owners_apply(const GPtrArray *segments, const PsLogReading *reading, GError **error);

/* Gives the log and `machines` the clock of each machine that is in another zone than the log. */
void ps_owners_set_clocks(PsLog *log, const GPtrArray *segments, const PsReadOptions *options);
