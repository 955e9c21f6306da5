/* What one analysis found on one computer. Read-only and thread-safe once it is returned. */
#pragma once

#include "analysis/interview/interview.h"
#include "analysis/statistics/slices.h"
#include "analysis/statistics/statistics.h"

typedef enum {
    PS_STATUS_OK,
    PS_STATUS_WARNING,
    PS_STATUS_CRITICAL,
    PS_STATUS_NO_DATA,
    PS_STATUS_ERROR,
} PsStatus;

/* "ok", "warning", "critical", "no-data" or "error". */
const char *ps_status_to_string(PsStatus status);

/* The figures that a threshold tests. */
typedef enum {
    PS_FIGURE_MIN,
    PS_FIGURE_AVG,
    PS_FIGURE_MAX,
    PS_FIGURE_TREND,
    PS_FIGURE_COUNT,
} PsFigure;

typedef struct {
    const PsThreshold *worst;                      /* The one with the highest priority, or NULL. */
    const PsThreshold *by_figure[PS_FIGURE_COUNT]; /* Likewise for each figure. */
} PsBrokenThresholds;

typedef struct PsOutcome PsOutcome;
typedef struct PsAlertLog PsAlertLog;

/* A series as one data source of an analysis sees it. */
typedef struct {
    const PsOutcome *outcome;
    const PsAnalysisSource *source; /* It has the digits to show. */
    PsSeries *series;
    const PsCounterPath *path; /* As the log spells it. */
    const PsCounterPath *english;
    char *label; /* The instance, after the SQL instance if any; the computer when there is none. */
    PsUnit unit;
    PsStatistics statistics; /* The basic ones; see ps_outcome_series_measure(). */
    const PsSeries *rate;    /* For a latency, its operations per second if logged; else NULL. */
    double
        avg_per_operation; /* The mean weighted by `rate`; NaN without one, or with no operation. */
    GArray *restarts;      /* Each PsTime at which another process took the name; or NULL. */
    PsCondition condition; /* The worst of its alerts. */
    PsBrokenThresholds
        overall; /* The thresholds applied to the whole log, to colour a table row. */
    gsize alert_count, warnings, criticals;
    PsAlertLog *alerts; /* Private: see ps_outcome_series_list_alerts(). */
} PsOutcomeSeries;

/* Its statistics with percentiles and outlier means. Those take most of the time, and a report
 * shows them for few series, so this reads the series again for whoever needs them. */
PsStatistics ps_outcome_series_measure(const PsOutcomeSeries *self);

/* The same for the first `count` PsOutcomeSeries of an array, in parallel; to be released with
 * g_free(). Once `work` is cancelled, the rest have the basic figures alone. */
PsStatistics *ps_outcome_series_measure_first(const GPtrArray *series, guint count, PsWork *work);

typedef struct {
    const PsOutcomeSeries *series;
    PsSliceStatistics
        statistics; /* With the slice's number. The figures of an empty one are NaN. */
    PsBrokenThresholds broken;
} PsAlert;

/* A new array of PsAlert in slice order. Millions of alerts are kept in a few bytes each, and this
 * reads the series again for their figures: take one series at a time. */
GArray *ps_outcome_series_list_alerts(const PsOutcomeSeries *self);

/* Neighbouring slices that broke the same thresholds. */
typedef struct {
    gsize first, count;
    PsBrokenThresholds broken;
} PsAlertSpan;

/* A new array of PsAlertSpan in slice order. It reads no samples. */
GArray *ps_outcome_series_list_spans(const PsOutcomeSeries *self);

typedef enum {
    PS_OPERATOR_GT,
    PS_OPERATOR_GE,
    PS_OPERATOR_LT,
    PS_OPERATOR_LE,
    PS_OPERATOR_EQ,
    PS_OPERATOR_NE,
} PsOperator;

/* "gt", "ge", "lt", "le", "eq" or "ne". */
const char *ps_operator_to_string(PsOperator op);

typedef enum {
    PS_BREACH_SAMPLES, /* StaticThreshold: the runs are exact to the sample. */
    PS_BREACH_TREND, /* StaticThreshold -IsTrendOnly: whole slices; limit and worst are per hour. */
    PS_BREACH_LEAK,  /* LeakThreshold: the time of growth; limit and worst are per hour. */
    PS_BREACH_SLICES, /* CreateAlert: whole slices, and no operator or limit. */
} PsBreachKind;

typedef struct {
    PsTime begin; /* Its first sample. */
    PsTime last;  /* Its last sample. */
    PsTime end;   /* One sample period later. */
    gsize samples;
    double mean;  /* For a latency whose rate was logged, per operation. */
    double worst; /* The value furthest past the limit. */
    PsTime worst_time;
} PsBreachRun;

/* One threshold, broken by one series. */
typedef struct {
    const PsOutcomeSeries *series;
    const PsThreshold *threshold;
    PsBreachKind kind;
    PsOperator op;
    double limit; /* Where it changes with time, the limit at the worst sample; NaN for none. */
    PsTime minimum_duration;
    PsTime duration;    /* Of all runs together. */
    GArray *runs;       /* PsBreachRun, in time order and never none. */
    gsize omitted_runs; /* Of many thousands, the shortest are counted but not listed. */
} PsBreach;

typedef struct {
    PsCondition condition;
    double low, high;
    gboolean open_low, open_high; /* The band goes on to the edge of the chart. */
} PsOutcomeBand;

typedef struct {
    const PsChartRule *rule; /* The title, the clamp and the source. */
    PsUnit unit;
    GPtrArray *series; /* Borrowed PsOutcomeSeries, never none. */
    GArray *bands;     /* PsOutcomeBand. */
} PsOutcomeChart;

struct PsOutcome {
    const PsAnalysis *analysis;
    const PsSlices *slices;
    char *computer;
    PsStatus status;
    char *reason; /* For no-data and error, else NULL. An error's starts with file and line. */
    const char *reason_format; /* What it was printed from, or NULL. */
    int error_line;            /* In the analysis's file; 0 when there is none. */
    PsNotes *failures; /* One for each block that failed, of which the reason gives the first. */

    /* An outcome that is an error keeps what its sound blocks found. */
    GPtrArray *series;             /* PsOutcomeSeries, by data source. */
    GPtrArray *charts;             /* PsOutcomeChart. */
    GPtrArray *breaches;           /* PsBreach. */
    GPtrArray *missing;            /* PsMissing: the counters that a no-data outcome lacks. */
    GPtrArray *defaults;           /* Borrowed PsAnswer: the defaults that the status rests on. */
    const PsAnswer *needed_answer; /* A guess that could change the status; or NULL. */
    gboolean
        too_short; /* A series was past a limit throughout a log shorter than the rule needs. */
    gsize warnings, criticals;
};

/* Whether thresholds tested it to the end. An analysis that only charts is `ok`, but not judged. */
gboolean ps_outcome_is_judged(const PsOutcome *self);

/* A copy of the reason in the user's language, or NULL. That of an error stays English. */
char *ps_outcome_translate_reason(const PsOutcome *self);

void ps_outcome_free(PsOutcome *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsOutcome, ps_outcome_free)
