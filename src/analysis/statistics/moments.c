/* Running mean, spread and slope of timed values. */
#include "analysis/statistics/moments.h"

#include "analysis/statistics/sums.h"

#include <math.h>

void ps_moments_add(PsMoments *self, const PsTime *times, const double *values, gsize count)
{
    gsize first = 0;

    while (first < count && isnan(values[first]))
        first++;
    if (first == count)
        return;

    PsSums sums = PS_ON_BEST_PATH(ps_sum_samples)(times + first, values + first, count - first);
    double mean_time = sums.times / (double)sums.count;
    double mean_value = sums.values / (double)sums.count;
    PsMoments part = {
        .count = sums.count,
        .sum = sums.sum,
        .min = sums.min,
        .max = sums.max,
        .time_origin = times[first],
        .value_origin = values[first],
        .mean_time = mean_time,
        .mean_value = mean_value,
        .time_squares = sums.time_squares - sums.times * mean_time,
        .value_squares = sums.value_squares - sums.values * mean_value,
        .products = sums.products - sums.times * mean_value,
    };
    ps_moments_merge(self, &part);
}

/* Chan, Golub and LeVeque's pairwise update. */
void ps_moments_merge(PsMoments *self, const PsMoments *other)
{
    if (other->count == 0)
        return;
    if (self->count == 0) {
        *self = *other;
        return;
    }

    double share = (double)other->count / (double)(self->count + other->count);
    double weight = (double)self->count * share;
    double dt =
        (double)(other->time_origin - self->time_origin) + (other->mean_time - self->mean_time);
    double dv = (other->value_origin - self->value_origin) + (other->mean_value - self->mean_value);

    self->count += other->count;
    self->sum += other->sum;
    self->min = MIN(self->min, other->min);
    self->max = MAX(self->max, other->max);
    self->mean_time += dt * share;
    self->mean_value += dv * share;
    self->time_squares += other->time_squares + dt * dt * weight;
    self->value_squares += other->value_squares + dv * dv * weight;
    self->products += other->products + dt * dv * weight;
}

double ps_moments_get_mean(const PsMoments *self)
{
    /* Rounding must not take the mean of equal values past a limit that they only touch. */
    return CLAMP(self->sum / (double)self->count, self->min, self->max);
}

double ps_moments_get_stddev(const PsMoments *self)
{
    return self->count > 1 ? sqrt(MAX(self->value_squares, 0) / (double)(self->count - 1)) : 0;
}

double ps_moments_get_trend_per_hour(const PsMoments *self)
{
    return self->time_squares > 0 ? self->products / self->time_squares * (double)PS_HOUR : 0;
}
