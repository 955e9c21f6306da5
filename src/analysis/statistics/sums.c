/* Adds up values in PS_RUNNING_SUMS lanes, and then one by one the few that are over. */
#include "analysis/statistics/sums.h"

#include "base/vector.h"

/* `count` is a multiple of PS_RUNNING_SUMS, and the lanes are those from `first` on. */
static void sum_sample_lanes(PsSums *self, const PsTime *times, const double *values, gsize first,
                             gsize count)
{
    PsVector min = ps_vector_fill(values[0]), max = min;
    PsVector sum = {0}, t_sum = {0}, v_sum = {0}, t_squares = {0}, v_squares = {0}, products = {0};
    PsVectorBits present = {0};

    for (gsize i = first; i < count; i += PS_RUNNING_SUMS) {
        PsVector value = ps_vector_load(values + i);
        PsVectorBits is_present = ps_vector_is_present(value);
        PsVectorBits time;

        memcpy(&time, times + i, sizeof time);

        PsVector t = ps_vector_keep(__builtin_convertvector(time - times[0], PsVector), is_present);
        PsVector v = ps_vector_keep(value - values[0], is_present);
        present -= is_present;
        min = ps_vector_min(value, min);
        max = ps_vector_max(value, max);
        sum += ps_vector_keep(value, is_present);
        t_sum += t;
        v_sum += v;
        t_squares += t * t;
        v_squares += v * v;
        products += t * v;
    }
    for (gsize lane = 0; lane < PS_LANES; lane++) {
        self->count += present[lane];
        self->min = MIN(self->min, min[lane]);
        self->max = MAX(self->max, max[lane]);
        self->sum += sum[lane];
        self->times += t_sum[lane];
        self->values += v_sum[lane];
        self->time_squares += t_squares[lane];
        self->value_squares += v_squares[lane];
        self->products += products[lane];
    }
}

PsSums PS_THIS_PATH(ps_sum_samples)(const PsTime *times, const double *values, gsize count)
{
    PsSums sums = {.min = values[0], .max = values[0]};
    gsize in_lanes = count - count % PS_RUNNING_SUMS;

    for (gsize first = 0; in_lanes > 0 && first < PS_RUNNING_SUMS; first += PS_LANES)
        sum_sample_lanes(&sums, times, values, first, in_lanes);
    for (gsize i = in_lanes; i < count; i++) {
        double t = (double)(times[i] - times[0]);
        double v = values[i] - values[0];

        if (isnan(values[i]))
            continue;
        sums.count++;
        sums.min = MIN(sums.min, values[i]);
        sums.max = MAX(sums.max, values[i]);
        sums.sum += values[i];
        sums.times += t;
        sums.values += v;
        sums.time_squares += t * t;
        sums.value_squares += v * v;
        sums.products += t * v;
    }
    return sums;
}

static void sum_nearest_lanes(PsNearest *self, const double *values, gsize first, gsize count,
                              double centre)
{
    PsVector inside_sum = {0}, edge_sum = {0};
    PsVectorBits inside_count = {0}, edge_count = {0};

    for (gsize i = first; i < count; i += PS_RUNNING_SUMS) {
        PsVector value = ps_vector_load(values + i);
        PsVector distance = ps_vector_abs(value - centre);
        PsVectorBits is_inside = (PsVectorBits)(distance < self->reach);
        PsVectorBits is_edge = (PsVectorBits)(distance == self->reach);

        inside_sum += ps_vector_keep(value, is_inside);
        inside_count -= is_inside;
        edge_sum += ps_vector_keep(value, is_edge);
        edge_count -= is_edge;
    }
    for (gsize lane = 0; lane < PS_LANES; lane++) {
        self->inside.count += inside_count[lane];
        self->inside.sum += inside_sum[lane];
        self->edge.count += edge_count[lane];
        self->edge.sum += edge_sum[lane];
    }
}

void PS_THIS_PATH(ps_sum_nearest)(const double *values, gsize count, double centre,
                                  PsNearest *nearest)
{
    gsize in_lanes = count - count % PS_RUNNING_SUMS;

    for (gsize first = 0; first < PS_RUNNING_SUMS; first += PS_LANES)
        sum_nearest_lanes(nearest, values, first, in_lanes, centre);
    for (gsize i = in_lanes; i < count; i++) {
        double distance = fabs(values[i] - centre);
        PsTally *tally = distance < nearest->reach ? &nearest->inside : &nearest->edge;

        if (distance <= nearest->reach) {
            tally->count++;
            tally->sum += values[i];
        }
    }
}

void PS_THIS_PATH(ps_measure_distances)(double *values, gsize count, double centre)
{
    for (gsize i = 0; i < count; i++)
        values[i] = fabs(values[i] - centre);
}
