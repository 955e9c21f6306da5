/* One thing that went wrong: what, when, who did it and what to do. All text is in the narrative's
 * language, may quote names from the log, and must be escaped by whoever shows it. */
#pragma once

#include "analysis/outcomes/outcome.h"

/* One of a finding's numbers, ready for a table: "Peak", "212 ms at 11:31:00". */
typedef struct {
    const char *label; /* Static, and in the narrative's language already. */
    char *value;
} PsFact;

typedef struct {
    char *process;     /* The instance, as it was named during the finding: "w3wp#1". */
    gint64 process_id; /* 0 when the log does not tell. */
    double share;      /* Its part of the change, from 0 to 1; NaN when that is unknown. */
    char *reason;      /* The evidence, in sentences. */
    PsSeries *series;  /* The counter that shows it, or NULL. */
    char *pool;        /* The application pool that it serves, or NULL. */
} PsSuspect;

/* Events of one provider and id, at the time of a finding. */
typedef struct {
    PsTime time; /* Of the first. */
    char *provider;
    guint id;
    gsize count;
    char *meaning;
} PsCitedEvent;

/* A straight line from where a series stands to the limit that it is heading for. */
typedef struct {
    PsTime from, reached_at; /* `reached_at` is PS_TIME_NONE where there is no forecast. */
    double level, limit;     /* At those two times, in the unit of the chart. */
    PsTime earliest, latest; /* `latest` is PS_TIME_NONE where it may be never. */
} PsChartTrend;

typedef struct {
    char *title;
    GPtrArray *series; /* PsSeries of one unit, the primary one first. Empty for events alone. */
    GPtrArray *labels; /* A string for each series. */
    PsUnit unit;
    double limit; /* NaN when there is none to draw. */
    PsCondition limit_condition;
    gboolean low_is_bad;
    PsRange zoom;
    PsChartTrend trend; /* Of the primary series. */
} PsFindingChart;

typedef enum {
    PS_CONFIDENCE_POSSIBLE,
    PS_CONFIDENCE_LIKELY,
    PS_CONFIDENCE_CERTAIN,
} PsConfidence;

/* "possible", "likely" or "certain". */
const char *ps_confidence_to_string(PsConfidence confidence);

/* One step from a cause to what users suffered. */
typedef struct {
    char *cause; /* Its id in the knowledge files. */
    char *computer;
    guint machines; /* Above 1 where it stands for the same effect on others besides `computer`. */
    char *title;    /* "Requests queued" */
    PsRange range;
    int parent;           /* The position of the link that caused it; -1 for the first. */
    GPtrArray *counters;  /* PsSeries, the primary one first. Empty for events alone. */
    PsFindingChart chart; /* All links of a chain have the same zoom. */
} PsLink;

/* One of the machines that a finding stands for. */
typedef struct {
    char *computer;
    char *title;
    PsCondition severity;
    PsRange range;
    GArray *episodes;    /* PsRange. */
    double value;        /* Its average or, in growth, its change per hour. NaN for events. */
    char *value_text;    /* NULL for events. */
    PsTime exhausted_at; /* Or PS_TIME_NONE. */
} PsFleetMember;

/* A root cause with its effects. `computer`, `resource`, `range` and `suspects` are the cause's. */
typedef struct {
    PsCondition severity;    /* Warning or critical; in an observation it has no meaning. */
    gboolean is_observation; /* Past a limit, but harmless. Its severity is shown as "info". */
    char *cause;             /* A stable id from the knowledge files: "sql-blocking". */
    char *key; /* The same for the same trouble in another log or language. Not for display. */
    PsConfidence confidence;
    char *confirm;    /* What would confirm it, or NULL. */
    char *impact;     /* What users suffered, or NULL when no log shows it. */
    GPtrArray *chain; /* PsLink, the cause first and each link after its parent. Never empty. */
    gboolean explains_complaint; /* It falls into the time that users complained of. */

    /* Both are empty unless it stands for several machines of a fleet. All else is then that of
     * the first, which is the most urgent. A machine can be a member twice, as with two disks. */
    GPtrArray *members;   /* PsFleetMember. */
    GPtrArray *computers; /* Their names, each once. */
    char *place;          /* `computer`, or "412 of 1,000 machines". */

    /* NULL unless the members differ in their culprits or disks, so that `title` names none. It is
     * the same only for the same set of troubles, and not for display. */
    char *mixture;

    PsResource resource;
    char *computer;
    char *title;    /* "BackupAgent overloaded disk D:" */
    char *summary;  /* A few sentences that a manager can read. */
    char *evidence; /* The measurements behind it, for an engineer; or NULL. */

    /* The first and last sample of the primary episode, and of every one: PsRange in time order. */
    PsRange range;
    GArray *episodes;
    gboolean recurs_daily;
    PsTime exhausted_at; /* A leak's forecast, or PS_TIME_NONE. */

    GPtrArray *facts;    /* PsFact. */
    GPtrArray *counters; /* PsSeries: the cause's, then those that tell it from its look-alikes. */
    GPtrArray *outcomes; /* PsOutcome behind it, the primary one first. It may be empty. */
    GPtrArray *suspects; /* PsSuspect, the likeliest first. */
    GPtrArray *events;   /* PsCitedEvent, in time order. */
    PsFindingChart chart;

    GPtrArray *next_steps; /* Sentences. */
    char *collect;         /* What to log next time in order to say more, or NULL. */

    double score; /* Orders findings of one severity; it has no meaning of its own. */
} PsFinding;
