/* One analysis running on one computer: what its scripts see and change. Used by one thread. */
#pragma once

#include "analysis/outcomes/breach.h"
#include "analysis/outcomes/evaluation-result.h"
#include "analysis/outcomes/outcome-private.h"
#include "script/run.h"
#include "threshold/scope.h"

/* What an empty collection and an instance count against a script's memory, rounded up. */
#define PS_COLLECTION_BYTES 128
#define PS_INSTANCE_BYTES 512

typedef struct PsHostSession PsHostSession;
typedef struct PsHostInstance PsHostInstance;

/* A list-valued property of an instance, such as Value. It holds no data of its own. */
typedef struct {
    PsScriptObject object;
    PsHostInstance *instance;
} PsValueView;

/* A series as scripts see it. */
struct PsHostInstance {
    PsScriptObject object;
    PsHostSession *session;
    guint serial; /* Never reused in a session, so it can key the caches. */
    PsSeries *series;
    const PsCounterPath *path;
    PsOutcomeSeries *result;  /* NULL for a step of a calculation. */
    const PsSeries *identity; /* Its ID Process, or NULL. */
    PsValueView samples;
    PsValueView figures[PS_FIGURE_COUNT];
    PsStatistics statistics; /* With percentiles and outlier means, once `is_measured`. */
    gboolean is_measured;
    guint read_in; /* The number of the last block that read its values. */
    PsMark *marks; /* From CreateAlert in the running block; or NULL. */
};

typedef struct {
    PsScriptObject object;
    GPtrArray *instances;           /* PsHostInstance. */
    const PsAnalysisSource *source; /* NULL for a step of a calculation. */
    gboolean fixed;                 /* Its source names one instance, which pairs with any other. */
    gsize claimed_count;            /* Unless 0, what Count gives. */
} PsHostCollection;

/* A constant limit that a threshold set for a whole data source. */
typedef struct {
    const PsAnalysisSource *source;
    PsCondition condition;
    PsOperator op;
    double limit;
} PsConstantLimit;

/* A list of times, as text. */
typedef struct {
    PsScriptObject object;
    PsHostSession *session;
} PsTimeList;

struct PsHostSession {
    const PsEvaluation *evaluation;
    PsWork *work;
    PsOutcome *outcome;
    PsAxis *axis; /* The rows on which scripts see every series. */

    GPtrArray *collections; /* PsHostCollection, one for each data source; NULL until it is made. */
    GPtrArray *instances;   /* The PsHostInstance of those. */
    guint read_count;       /* How many of them came from the log. */
    guint last_serial;
    guint block_number; /* From 1. */
    PsTimeList row_times, slice_times;
    GHashTable *sample_cache, *figure_cache;

    const PsThreshold *threshold; /* While one runs. */
    PsOutcomeBand *band;          /* While one runs; `low` is NaN until it is set. */
    GArray *limits;               /* PsConstantLimit. */
    GHashTable *tested;           /* Each PsAnalysisSource that a threshold has tested. */
    gboolean ended;               /* By NoData. */
    GError *no_data_reason;
};

/* Runs the analysis. The series whose paths are keys of `skipped`, which may be NULL, are left out.
 * Fails only when it is cancelled. */
PsOutcome *ps_host_session_run(const PsEvaluation *evaluation, const PsAnalysis *analysis,
                               const char *computer, GHashTable *skipped, PsWork *work,
                               GError **error);

/* objects.c */

void ps_objects_begin(PsHostSession *session);
void ps_objects_end(PsHostSession *session);
PsHostInstance *ps_host_instance_new(PsHostSession *session, PsSeries *series,
                                     PsOutcomeSeries *result);
void ps_host_instance_free(gpointer instance);
PsHostCollection *ps_host_collection_new(const PsAnalysisSource *source);
void ps_host_collection_free(gpointer collection);

/* Pays for a command that reads the whole series. */
gboolean ps_host_instance_charge(PsHostInstance *self, PsScriptRun *run, guint64 steps,
                                 GError **error);

/* NULL for a value of another kind. */
PsHostInstance *ps_host_instance_from_value(PsScriptValue value);
PsHostCollection *ps_host_collection_from_value(PsScriptValue value);

/* Also takes one instance or a list of them. The run owns the result. `what` names the argument. */
PsHostCollection *ps_host_collection_gather(PsScriptRun *run, PsScriptValue value, const char *what,
                                            GError **error);

/* arithmetic.c */

/* Finds, for an instance, the one of a collection that belongs with it. */
typedef struct PsPairing PsPairing;

PsPairing *ps_pairing_new(const PsHostCollection *collection);
void ps_pairing_free(PsPairing *self);
const PsHostInstance *ps_pairing_find(const PsPairing *self, const PsHostInstance *instance);

gboolean ps_arithmetic_operate(PsScriptRun *run, PsScriptArithmetic operation, PsScriptValue left,
                               PsScriptValue right, PsScriptValue *result, GError **error);
gboolean ps_arithmetic_apply(PsScriptRun *run, PsScriptMathFunc function, PsScriptValue x,
                             PsScriptValue y, PsScriptValue *result, GError **error);

/* Get-Increase: how much a running total has risen since its previous sample. */
gboolean ps_get_increase(PsScriptRun *run, const PsScriptValue *arguments, PsScriptValue *result,
                         GError **error);

/* Get-RecentMaximum: for each sample, the greatest value of the seconds up to it. */
gboolean ps_get_recent_maximum(PsScriptRun *run, const PsScriptValue *arguments,
                               PsScriptValue *result, GError **error);

/* sources.c */

/* Each sets the source's entry in `collections`. */
gboolean ps_host_session_read_sources(PsHostSession *session, GHashTable *skipped, GError **error);
gboolean ps_host_session_adopt_source(PsHostSession *session, guint source, PsScriptRun *run,
                                      GError **error);

/* static-threshold.c */

gboolean ps_static_threshold(PsScriptRun *run, const PsScriptValue *arguments,
                             PsScriptValue *result, GError **error);
gboolean ps_overall_static_threshold(PsScriptRun *run, const PsScriptValue *arguments,
                                     PsScriptValue *result, GError **error);

/* commands.c */

extern const PsScriptCommand ps_commands[PS_COMMAND_COUNT];

/* The instances that a command of a threshold is to test; they all have a `result`. */
PsHostCollection *ps_commands_take_subjects(PsScriptRun *run, PsScriptValue value, GError **error);

/* Leaves `number` as it is when the argument was not given. */
gboolean ps_commands_take_number(PsScriptValue value, const char *parameter, double *number,
                                 GError **error);

/* The same for -MinimumDuration. */
gboolean ps_commands_take_duration(PsScriptValue value, PsTime *duration, GError **error);

/* Records the runs of marked slices that last long enough, and raises their alerts. */
void ps_commands_raise_slices(PsHostSession *session, PsBreach breach, const PsMark *marks);

/* Raises what CreateAlert has marked in the running threshold. */
void ps_commands_flush(PsHostSession *session);

/* charts.c */

/* Adds the charts and bands that the file leaves to the engine. */
void ps_charts_complete(PsHostSession *session);

/* NULL when the source has no series. */
PsOutcomeChart *ps_charts_add(PsHostSession *session, const PsChartRule *rule,
                              const PsAnalysisSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsPairing, ps_pairing_free)
