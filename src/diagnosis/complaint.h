/* Looks at the time that users complained of, whether or not a limit was passed. */
#pragma once

#include "diagnosis/episodes/episode.h"

/* A measure that was unlike the normal time when users complained. */
typedef struct {
    const PsMachine *machine;
    PsMeasurement measurement;
    double factor; /* By which it rose or fell. */
} PsShift;

/* Tries every cause in that time, and counts what it finds as noticed. */
void ps_complaint_probe(PsMachine *machine, PsRange complaint);

/* Adds the machine's to an array of PsShift, and keeps the largest few, in order. */
void ps_complaint_add_shifts(PsMachine *machine, PsRange complaint, GArray *shifts);
