/* Tells apart two machines that have one name, or none, by their counter logs. */
#pragma once

#include "log/machines/machines.h"
#include "log/reading/counters.h"
#include "log/reading/segment.h"

/* Counters of one file. It bounds what is loaded only to be compared. */
#define PS_NAMESAKES_MAX_COMPARED 16

/* Whether a counter, the `position`th of its file, is one of the few that are compared. They are
 * loaded whatever the job asks for, so that every job sees the same machines. */
gboolean ps_namesakes_compares(const PsCounterPath *english, guint position);

/* Finds the segments that cannot be of one machine, and separates them in `machines`. The segments
 * must have their times and zones. */
gboolean ps_namesakes_separate(const GPtrArray *segments, const PsCounters *counters,
                               PsMachineFinder *machines, PsNotes *notes, PsWork *work,
                               GError **error);

/* Gives each of `roots`, an array of places, a machine of its own, named for its folder or file.
 * `computer` is the name that they share, or "". */
void ps_namesakes_label(const GPtrArray *roots, const char *computer, PsMachineFinder *machines);
