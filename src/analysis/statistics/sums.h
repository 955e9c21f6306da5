/* The loops that add up a series' values. Missing values are skipped. */
#pragma once

#include "base/clock.h"
#include "base/vector-path.h"

/* Times and values count from an origin, except in `sum`, `min` and `max`. */
typedef struct {
    gsize count;
    double sum, min, max;
    double times, values, time_squares, value_squares, products;
} PsSums;

/* The origin is the first sample, which must be present. */
PS_DECLARE_FOR_EACH_PATH(PsSums, ps_sum_samples, const PsTime *times, const double *values,
                         gsize count);

typedef struct {
    gsize count;
    double sum;
} PsTally;

/* The values that are nearer to a centre than `reach`, and those at exactly that distance. */
typedef struct {
    double reach;
    PsTally inside, edge;
} PsNearest;

/* Adds to the tallies of `nearest`. */
PS_DECLARE_FOR_EACH_PATH(void, ps_sum_nearest, const double *values, gsize count, double centre,
                         PsNearest *nearest);

/* Replaces each value by its distance from the centre. */
PS_DECLARE_FOR_EACH_PATH(void, ps_measure_distances, double *values, gsize count, double centre);
