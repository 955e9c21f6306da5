/* Finds the machines of a fleet that differ from the rest. */
#pragma once

#include "diagnosis/measures/track.h"

typedef struct {
    PsMachine *machine;
    const PsTrack *track;
    double mean;  /* Over its whole log. */
    double usual; /* The median of that among the */
    guint peers;  /* machines that logged the measure. */
    double score; /* 1 is just worth telling. */
} PsOutlier;

/* Adds to the `outliers` of each PsMachine, which has its incidents by now. */
void ps_peers_compare(const GPtrArray *machines);
