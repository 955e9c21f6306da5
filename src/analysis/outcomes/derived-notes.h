/* Tells which of the counters that rules read were calculated instead of logged. */
#pragma once

#include "base/notes.h"
#include "threshold/matching/counter-index.h"

/* `outcomes` are PsOutcome. A counter gets one note, however many machines lack it. */
void ps_outcomes_note_derived(const GPtrArray *outcomes, const PsCounterIndex *index,
                              PsNotes *notes);
