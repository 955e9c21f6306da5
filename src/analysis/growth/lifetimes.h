/* Cuts a series where its process or its machine was restarted. */
#pragma once

#include "log/series.h"

/* Only the longest are judged, so a process that restarts all the time costs no more than
 * others. */
#define PS_MAX_LIVES 8

/* The samples of one process, or of one boot. */
typedef struct {
    PsRange range;
    gsize samples;
} PsLifetime;

typedef struct {
    PsLifetime longest[PS_MAX_LIVES + 1]; /* And the latest, however short. */
    guint kept;                           /* In `longest`. */
    guint count;                          /* In all. */
    PsTime last;                          /* The end of the latest. */
} PsLifetimes;

/* A lifetime ends where the process id changes, or where much was given back during a gap in the
 * log, as happens in a reboot. `identity` holds the ids and may be NULL. `sign` is -1 for a counter
 * that falls as it is used up, and else 1. */
PsLifetimes ps_lifetimes_find(const PsSeries *series, const PsSeries *identity, PsRange range,
                              double sign);
