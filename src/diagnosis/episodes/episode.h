/* One trouble on one machine, for one stretch of time. Episodes are begun by alerts, watches and
 * events (gather.c), found around those (probe.c), and linked into chains (chains.c). */
#pragma once

#include "diagnosis/measures/tests.h"

/* A process, or all those of one program, whose use explains an episode. */
typedef struct {
    const char *name; /* The instance; for a group, the program. */
    const char *program;
    const char *pool;  /* The application pool that it serves, or NULL. */
    gint64 process_id; /* 0 when it is unknown, and for a group. */
    guint processes;
    const PsTrack *track; /* The evidence, followed by the id; NULL where there is only an event. */
    PsTimeWindow window;
    double before, during; /* Both NaN where the episode itself is about this process. */
    double share;          /* Its part of the change or, without a normal time, of the use. */
    gboolean is_new;
} PsCulprit;

typedef struct PsEpisode PsEpisode;

struct PsEpisode {
    PsMachine *machine;
    const PsCause *cause;   /* By which it is linked. */
    const PsCause *refined; /* The same, or a more exact one where it begins a chain. */
    PsSubject subject;
    PsRange range; /* From its first to its last sample. */
    PsTimeWindow window;
    const PsTrack *track;      /* What it is measured by; NULL for events alone. */
    PsMeasurement measurement; /* Of `track`. */
    PsCondition severity;
    double score;

    /* What began it. A chain needs an episode that was noticed, and not only looked for. */
    gboolean is_noticed;
    gboolean is_own;          /* By a user's own rule. */
    const PsBreach *breach;   /* The primary one, or NULL. */
    PsTime time_past_limit;   /* Of that breach. */
    guint sign_rank;          /* Of that breach: see PsOccurrence. */
    GPtrArray *breaches;      /* PsBreach. */
    GPtrArray *markers;       /* PsMarker. */
    GPtrArray *duplicates;    /* PsEpisode: the same trouble at that time, in other instances. */
    GArray *unexamined_times; /* PsRange: more of the same, too many to look into. */
    PsSupport support;

    PsGrowth growth; /* In the unit of the track's series. */
    gboolean process_ended, successor_grows;
    PsTime exhausted_at;
    const PsGrowthLimit *limit; /* What then runs out; also set when that is too far off. */

    GArray *culprits;             /* PsCulprit, the likeliest first. */
    const PsMeasure *blame_lacks; /* The measure that might have named a process, or NULL. */
    gboolean blame_failed;        /* The processes were logged, and none explains it. */

    PsEpisode *parent;
    GPtrArray *effects; /* PsEpisode. */
    double fit;         /* How well its time agrees with its parent's, from 0 to 1. */
};

/* It is not yet added to the machine. */
PsEpisode *ps_episode_new(PsMachine *machine, const PsCause *cause, PsRange range);
void ps_episode_free(PsEpisode *self);

/* Follows its process, if it is about one, finds its growth with `grows`, and sets its window. */
void ps_episode_measure(PsEpisode *self, const PsTrack *track, gboolean grows);

gboolean ps_episode_is_growth(const PsEpisode *self);
gboolean ps_episode_fills_log(const PsEpisode *self);

/* Whether the cause is one of short episodes, and this is one. */
gboolean ps_episode_is_short_for(const PsEpisode *self, const PsCause *cause);

/* Whether its cause is only "a rule alerted" or "an event was logged". */
gboolean ps_episode_is_unexplained(const PsEpisode *self);

/* Whether lower values are the worse ones. */
gboolean ps_episode_is_low(const PsEpisode *self);

/* How far apart two of its times may be and still be the same moment. */
PsTime ps_episode_get_slack(const PsEpisode *self);

/* The first culprits if it accounts for most of the change, else NULL. */
const PsCulprit *ps_episode_get_culprit(const PsEpisode *self);

/* The weight of a stretch of trouble: it grows with the logarithm of its length. */
double ps_score_duration(PsTime duration);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEpisode, ps_episode_free)
