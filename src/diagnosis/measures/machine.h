/* One computer's part of an evaluation, and what the diagnosis has found on it. It is not
 * thread-safe, but two machines share nothing that changes. */
#pragma once

#include "analysis/evaluation.h"
#include "base/range.h"
#include "knowledge/model.h"
#include "readers/evidence.h"

/* A sample may be late or lost, and a rate needs two. So times that differ by up to this many
 * sample periods count as the same. */
#define PS_SLACK_PERIODS 3

/* Up to so many machines may be servers of one application. More are a fleet, in which only a few
 * back ends are taken to have to do with the others. */
#define PS_MOST_RELATED_MACHINES 12

/* Why alerts made no finding. */
typedef enum {
    PS_ASIDE_BRIEF,
    PS_ASIDE_SUPPORTING,
    PS_ASIDE_TOO_SHORT,
    PS_ASIDE_NO_TREND,
    PS_ASIDE_WARM_UP,
    PS_ASIDE_SAWTOOTH,
    PS_ASIDE_STEP,
    PS_ASIDE_RESTART,
    PS_ASIDE_COUNT,
} PsSetAsideReason;

typedef struct {
    const PsKnowledge *knowledge;
    const PsEvaluation *evaluation;
    const char *computer;
    GPtrArray *outcomes; /* Its PsOutcome. */
    GPtrArray *markers;  /* Its PsMarker with a meaning, and */
    GPtrArray *errors;   /* those without; both in time order. */

    /* From here on, all is set by ps_machine_find_coverage(). */
    PsSeries *fullest_series; /* It shows when counters were logged; NULL where none were. */
    PsRange range;
    PsTime period;
    double processors;    /* 0 when the number is unknown. */
    GArray *reboots;      /* The PsTime of each start of the computer within the log. */
    PsTime first_up_time; /* How long it had run when the log began; 0 when that is unknown. */
    GArray *gaps;         /* The PsRange between neighbouring samples where logging had stopped. */
    GHashTable *judged;   /* Each PsMeasure that a rule tested. */
    gboolean is_back_end; /* It has the server's measure of a PsDependency. */
    guint resources;      /* A bit for each PsResource that a rule tested. */

    GPtrArray *event_breaches; /* The PsBreach of series that count events. */
    GPtrArray *episodes;       /* PsEpisode. */
    guint probed;              /* So many of them have had their causes and effects looked for. */
    GArray *abnormal_times;    /* PsAbnormalTime, by where they begin. */
    GPtrArray *set_aside[PS_ASIDE_COUNT]; /* Borrowed PsOutcomeSeries. */
    GHashTable *related;                  /* Each PsMachine that shares a chain with it. */
    GHashTable *tested_clients;           /* Each PsMachine that was tested for that. */
    GPtrArray *incidents;                 /* The PsIncident that began on it, and */
    GPtrArray *involved; /* borrowed, all whose chain touches it; the most important first. */
    GPtrArray *unusual;  /* PsUnusual. */
    GArray *forecasts;   /* PsLimitForecast. */
    GArray *outliers;    /* PsOutlier. */

    /* Private: what was looked up or calculated once. */
    GHashTable *tracks, *process_ids, *measurements;
    GPtrArray *kept_tracks;
    GStringChunk *strings;
} PsMachine;

/* A time that is no use as the normal one. */
typedef struct {
    PsRange range;
    const PsCause *cause;
} PsAbnormalTime;

PsMachine *ps_machine_new(const PsKnowledge *knowledge, const PsEvaluation *evaluation,
                          const char *computer);
void ps_machine_free(PsMachine *self);

/* The answer to a question; "" when it was not asked. */
const char *ps_machine_get_answer(const PsMachine *self, const char *name);

/* Whether `range` covers nearly all of the machine's log, so that nothing shows when it began. */
gboolean ps_machine_is_whole_log(const PsMachine *self, PsRange range);

/* Whether `time` is that of the machine's last samples. */
gboolean ps_machine_is_at_end(const PsMachine *self, PsTime time);

/* A new array of the back ends among the PsMachine. It is empty where they are too many to be
 * shared by the others. */
GPtrArray *ps_list_back_ends(const GPtrArray *machines);

/* The position of the first PsMarker at or after `time`. */
guint ps_markers_find(const GPtrArray *markers, PsTime time);
