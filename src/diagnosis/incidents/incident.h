/* A root cause with its effects and its repeats: all that a finding says, as facts. */
#pragma once

#include "diagnosis/incidents/service.h"

/* Up to three entries that look alike are still read one by one. */
#define PS_SMALLEST_GROUP 4

typedef enum {
    PS_CERTAINTY_POSSIBLE,
    PS_CERTAINTY_LIKELY,
    PS_CERTAINTY_CERTAIN,
} PsCertainty;

typedef struct {
    const PsEpisode *root; /* Of its worst time. */
    PsRange range;         /* The root's, from where it was under way. */
    GPtrArray *links;      /* PsEpisode: the root, and each effect after its parent. */
    GPtrArray *repeats;    /* PsIncident: the other times. */
    GArray *times;         /* The PsRange of each time, in order. */
    GPtrArray *markers;    /* PsMarker: the events that belong to it. */
    char *trouble;         /* The same for the same cause, subject and culprit anywhere. */
    char *kind;            /* The same for the same cause, whatever its subject and culprit. */

    /* Private: from the PsCause of an effect to the set of the other machines that had it. */
    GHashTable *reached;

    PsCondition severity;
    gboolean is_harmful;  /* A link is harm to users. */
    gboolean is_harmless; /* It is an observation. */
    PsService service;    /* Where no link is harm. */
    PsCertainty certainty;
    gboolean explains_complaint;
    guint days; /* On how many days it began at the same time of day, if it mostly did; else 0. */
    double score;
} PsIncident;

/* `machines` are all PsMachine, for those that the root's machine works for. */
PsIncident *ps_incident_new(PsEpisode *root, const GPtrArray *machines, PsRange complaint);
void ps_incident_free(PsIncident *self);

/* On how many machines besides the root's an effect like `link` came about, if those are at least
 * PS_SMALLEST_GROUP and are best told together. Otherwise 1. */
guint ps_incident_count_machines(const PsIncident *self, const PsEpisode *link);

/* Whether two of its links are told as one: an effect that came again, or on many machines. */
gboolean ps_incident_links_are_alike(const PsIncident *self, const PsEpisode *a,
                                     const PsEpisode *b);

/* Folds the machine's incidents of one trouble into the worst of them, and sorts what is left.
 * Harmless times stay apart from harmful ones. */
void ps_incidents_join_repeats(PsMachine *machine);

/* Negative if `a` is the graver: by the complaint, then by harm to users, then by severity. */
int ps_incident_compare_gravity(const PsIncident *a, const PsIncident *b);

/* For g_ptr_array_sort(): the most important first. */
int ps_incident_compare(gconstpointer a, gconstpointer b);
