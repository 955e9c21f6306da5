/* What the knowledge files say, as the diagnosis reads it. docs/knowledge.md explains each part.
 * All is read-only once loaded. A number that was not given is NaN, and a string NULL. */
#pragma once

#include "base/counter-path.h"
#include "threshold/check/check.h"

typedef struct PsKnowledge PsKnowledge;
typedef struct PsMeasure PsMeasure;
typedef struct PsCause PsCause;

/* Where an id was first used, to report it if nothing defines it. */
typedef struct {
    const char *file;
    int line;
} PsKnowledgePlace;

typedef enum {
    PS_TEXT_ALWAYS,
    PS_TEXT_ONGOING,    /* It had not ended when the log did. */
    PS_TEXT_NO_CULPRIT, /* No process is named. */
    PS_TEXT_NO_TRACE,   /* No trace covers it. */
    PS_TEXT_NO_POOL,    /* The culprit's application pool is unknown. */
} PsTextCondition;

/* English words with placeholders such as {process}. */
typedef struct {
    const char *text;
    PsTextCondition condition;
    const PsCause *cause;     /* A program's advice may be for one cause or resource only. */
    int resource;             /* A PsResource, or -1. */
    const PsMeasure *measure; /* It fits only an episode that is measured by this. */
} PsKnowledgeText;

typedef enum {
    PS_ROLE_DEMAND,
    PS_ROLE_USE,
    PS_ROLE_CAPACITY,
    PS_ROLE_QUEUE,
    PS_ROLE_WAIT,
    PS_ROLE_ERRORS,
    PS_ROLE_SERVICE,
    PS_ROLE_IDENTITY, /* A process id or a time since the start: no quantity. */
} PsRole;

typedef struct {
    PsCounterPath *path;
    GRegex *naming;      /* Takes the groups "name" and "pid" from an instance. */
    gboolean calculated; /* A rule or a reader makes it, so no collector can log it. */
    PsUnit unit;
} PsMeasureCounter;

/* How a measure counts the restarts of each program that keeps ending and starting again. */
typedef struct {
    const PsMeasure *ages, *ids; /* Of each process. Either may be NULL. */
    const char *servers;         /* The names or kinds of programs that are meant to stay, and */
    const char *except;          /* of those that come and go by design. */
} PsRestarts;

/* A quantity, whichever counters it is logged by. Values are in bytes and seconds. */
struct PsMeasure {
    const char *id;
    PsKnowledgePlace place;
    gboolean defined;
    GArray *names; /* PsKnowledgeText. */
    PsRole role;
    const char *of; /* What its instances are, such as "disk". */
    PsUnit unit;
    gboolean low_is_bad;
    gboolean accumulates;      /* It is an amount that builds up or runs down, and no rate. */
    gboolean snapshot;         /* A sample shows one instant, and not the time since the last. */
    gboolean cumulative;       /* Its counters count from the start; it is their rise per second. */
    gboolean per_processor;    /* Its counters are divided by the number of processors, */
    gboolean times_processors; /* or multiplied by it. */
    double factor;
    double peers_by;  /* The least difference from a fleet that is worth telling; 0 for none. */
    GArray *counters; /* PsMeasureCounter, the preferred one first. */
    const PsMeasure *identity; /* For a measure of each process: their ids. */
    const PsMeasure *weight;   /* For a time per operation: the operations. */
    const PsMeasure *dividend; /* For a ratio, whose divisor is its weight. */
    gboolean while_busy;       /* The ratio has no value where its divisor is low. */
    gboolean counts_restarts;
    PsRestarts restarts;
};

typedef enum {
    PS_MEASURE_TEST_NEED,   /* It must hold. */
    PS_MEASURE_TEST_UNLESS, /* It must not. */
    PS_MEASURE_TEST_HINT,   /* It adds confidence. */
} PsMeasureTestKind;

/* A comparison of a measure, during an episode, with limits or with the normal time. All parts
 * that are given must hold. */
typedef struct {
    PsMeasureTestKind kind;
    gboolean if_logged; /* A need that is also met where the measure is missing. */
    GPtrArray *choices; /* PsMeasureTest. Where there are any, one of them must hold. */
    const PsMeasure *measure;
    double above, below;
    double rose, fell;             /* Factors. */
    double at_most;                /* A factor that it did not rise by. */
    double by;                     /* The least difference. */
    double flat;                   /* The most standard deviation, as a part of the mean. */
    gboolean grows;                /* Steadily, and for the worse. */
    const PsMeasure *accounts_for; /* Its change is at least half of that one's. */
    const char *program;           /* Only processes of this name or kind. */
    const char *led_by;            /* This name or kind of program had half of the rise. */
    double started;                /* So many processes of one program began. */
} PsMeasureTest;

/* A rule's alert or an event that starts an episode of a cause. */
typedef struct {
    const PsCause *cause;
    const PsMeasure *measure;
    gboolean growth;      /* It takes alerts on growth, and not those on a level. */
    double above, below;  /* What the mean of a run must be. */
    const char *provider; /* With wildcards. */
    GArray *event_ids;    /* guint. */
} PsSign;

/* A test that is applied to every sample, against the median of the log. */
typedef struct {
    PsMeasureTest *test;
    PsTime duration;
} PsWatch;

typedef struct {
    const PsMeasure *measure; /* Of each process. */
    const PsMeasure *total;   /* Of the computer or the device. */
    double least;             /* A smaller rise blames nobody. */
    gboolean from_start; /* Growth is compared with the time before it, and not with its middle. */
    const char *restarted; /* It blames a program of this name or kind that started again. */
} PsCulpritRule;

/* Where growth ends. The room is `left`, or else a capacity less what is `used`. */
typedef struct {
    const PsMeasure *only_for; /* The measure that must be the one that grows, or NULL. */
    const PsMeasure *left, *used, *capacity, *percent;
    double value;
    const char *answer;               /* It gives the capacity in megabytes. */
    const char *if_answer, *contains; /* The limit exists only with such an answer. */
    gboolean last_resort;             /* It counts only where the log shows no limit before it. */
    const char *text;
} PsGrowthLimit;

typedef enum {
    PS_REACH_COMPUTER,
    PS_REACH_ANYWHERE, /* Also on another computer. */
} PsReach;

typedef struct {
    const PsCause *from, *to;
    PsReach reach;
    double weight;    /* Adds to the fit in time, where several causes could claim an effect. */
    GPtrArray *tests; /* PsMeasureTest, applied to the time of the effect. */
    gboolean same_culprit; /* It joins what one process did to two resources at once. */
} PsEdge;

typedef enum {
    PS_CAUSE_FAULT,    /* A finding whoever noticed. */
    PS_CAUSE_STRAIN,   /* An observation where the service is shown to be unharmed. */
    PS_CAUSE_HARM,     /* Users suffered. */
    PS_CAUSE_EXPECTED, /* An observation unless it led to something. */
    PS_CAUSE_GROUP,    /* Only a name for others, to spare repeating their edges. */
} PsCauseKind;

struct PsCause {
    const char *id;
    PsKnowledgePlace place;
    gboolean defined;
    PsCauseKind kind;
    PsResource resource;
    PsCondition severity; /* The least. */
    gboolean spiky;       /* Short alerts are normal. */
    gboolean standing;    /* It may be there long before its effects. */
    gboolean blames_nobody;
    PsTime shorter_than;    /* It refines only an episode that is shorter; 0 for any. */
    const PsCause *base;    /* The cause that it refines. */
    GPtrArray *groups;      /* PsCause. */
    GPtrArray *refinements; /* PsCause, in the order in which they are tried. */
    GPtrArray *tests;       /* PsMeasureTest; the first is what the cause is measured by. */
    GArray *watches;        /* PsWatch. */
    GArray *blames;         /* PsCulpritRule. */
    GArray *limits;         /* PsGrowthLimit. */
    GArray *causes;         /* PsEdge, with groups replaced by their members, as in */
    GArray *effects;        /* this one. */
    GArray *titles, *explanations, *impacts, *advice, *confirmations; /* PsKnowledgeText. */
};

typedef struct {
    const char *name; /* With wildcards. */
    const char *kinds;
    GArray *advice; /* PsKnowledgeText. */
} PsProgram;

/* A test that holds when the service was disturbed: a <witness> in the files. */
typedef struct {
    PsMeasureTest *test;
    guint clears; /* A bit for each PsResource whose strain is harmless if the test fails. */
    const PsMeasure *demand; /* An idle service shows nothing. This must be */
    double least_demand;     /* above this. */
    double otherwise_above;  /* Replaces the test where the log has no normal time. */
} PsServiceCheck;

/* A computer with the one measure works for one with the other, if the two move together. */
typedef struct {
    const PsMeasure *server, *client;
} PsDependency;

typedef struct {
    const PsMeasure *measure;
    gboolean daily_peak;
    double limit;
    const PsMeasure *until; /* The limit is the level at which this measure reaches `limit`. */
    const PsCause *cause;   /* The finding, if the limit is reached */
    PsTime within;          /* this soon. */
    const char *text;
} PsForecastRule;

/* What a verdict should not be silent about when no rule judged it. */
typedef struct {
    GPtrArray *measures; /* PsMeasure. */
    PsResource resource;
    const char *text;
} PsEssential;

#define PS_RESOURCE_COUNT (PS_RESOURCE_APPLICATION + 1)

struct PsKnowledge {
    GPtrArray *measures;     /* PsMeasure. */
    GPtrArray *causes;       /* PsCause. */
    GArray *signs;           /* PsSign. */
    GArray *programs;        /* PsProgram. */
    GArray *service_checks;  /* PsServiceCheck. */
    GArray *dependencies;    /* PsDependency. */
    GArray *forecasts;       /* PsForecastRule. */
    GArray *essentials;      /* PsEssential. */
    GPtrArray *supporting;   /* PsCounterPath with wildcards: counters that mean little alone. */
    GHashTable *stock_files; /* The checksums of other people's published threshold files. */

    /* The causes for rules and for events that no sign names. */
    const PsCause *for_rules[PS_RESOURCE_COUNT];
    const PsCause *for_events[PS_RESOURCE_COUNT];

    /* Private. */
    GHashTable *measure_ids, *cause_ids;
    GHashTable *by_counter; /* From a counter's name to its PsMeasure. */
    GArray *edges;
    GPtrArray *tests;
    GStringChunk *strings;
};

/* NULL when no file defines it. */
const PsMeasure *ps_knowledge_find_measure(const PsKnowledge *self, const char *id);

/* The counter of the measure that a logged one fits, or NULL. */
const PsMeasureCounter *ps_measure_find_counter(const PsMeasure *self,
                                                const PsCounterPath *english);

/* The first measure that a logged counter belongs to, or NULL. */
const PsMeasure *ps_knowledge_classify(const PsKnowledge *self, const PsCounterPath *english);

/* For a counter of an object that has an instance for each process: the measure of their ids. */
const PsMeasure *ps_knowledge_find_identity(const PsKnowledge *self, const PsCounterPath *english);

gboolean ps_knowledge_is_supporting(const PsKnowledge *self, const PsCounterPath *english);

/* Whether its rules are the user's: it is neither bundled nor an unchanged published file. */
gboolean ps_knowledge_is_own_file(const PsKnowledge *self, const PsThresholdFile *file);

/* Whether `program` has one of `names`, or is of such a kind. They are separated by spaces. */
gboolean ps_knowledge_program_is(const PsKnowledge *self, const char *program, const char *names);

/* Whether it is `other`, refines it or is in that group. */
gboolean ps_cause_is(const PsCause *self, const PsCause *other);

/* The unit in bytes or seconds, and what to multiply by to get there. */
PsUnit ps_unit_get_base(PsUnit unit, double *factor);
