/* Statistics of a series, in memory that does not grow with its length. */
#pragma once

#include "base/work.h"
#include "log/series.h"

typedef enum {
    PS_STATISTICS_BASIC = 0,
    PS_STATISTICS_PERCENTILES = 1 << 0,
    PS_STATISTICS_OUTLIERS = 1 << 1,
    PS_STATISTICS_ALL = PS_STATISTICS_PERCENTILES | PS_STATISTICS_OUTLIERS,
} PsStatisticsFlags;

/* What was not asked for is NaN, and so is everything when `count` is 0. */
typedef struct {
    gsize count;
    double min, avg, max;
    double stddev;         /* Of the sample; 0 for one value. */
    double trend_per_hour; /* The least-squares slope; 0 for one instant. */
    double p50, p95, p99;  /* By nearest rank. */

    /* The means without the 10, 20 and 30 % of values furthest from the mean. */
    double without_outliers[3];
} PsStatistics;

/* Thread-safe. */
PsStatistics ps_statistics_compute(const PsSeries *series, PsRange range, PsStatisticsFlags flags);

/* The same for an array of PsSeries, in parallel: one for each, to be released with g_free().
 * Fails only when it is cancelled. */
PsStatistics *ps_statistics_compute_all(const GPtrArray *series, PsRange range,
                                        PsStatisticsFlags flags, PsWork *work, GError **error);
