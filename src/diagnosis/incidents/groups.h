/* Groups the incidents that many machines of a fleet share, so that each is told once. */
#pragma once

#include "diagnosis/incidents/incident.h"

/* With fewer machines a reader can, and wants to, see each one. */
#define PS_SMALLEST_FLEET 10

typedef struct {
    GPtrArray *incidents; /* Borrowed PsIncident, the most urgent first. Never empty. */
    guint machines;       /* On how many they began. */
    gboolean is_mixed;    /* They are of one kind, but differ in their subjects or culprits. */
} PsIncidentGroup;

/* A new array of PsIncidentGroup, the most important first, in which each of the PsIncident stands
 * once. `fleet` is the number of machines that were diagnosed, and `smallest` the fewest machines
 * or entries that are worth joining. */
GPtrArray *ps_incidents_group(const GPtrArray *incidents, guint fleet, guint smallest);
