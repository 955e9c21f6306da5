/* Tells a leak from the other ways in which a counter ends higher than it began.
 *
 * The lifetime of a process is reduced to at most 120 buckets, each with its mean and its floor. A
 * hinge, a level line that turns into a rising one, is fitted to the means to find where growth
 * began. From there on the floors are averaged in five parts. A leak is what raises every part
 * above the one before, since a garbage collector or a falling load would let the floor back down.
 * The shares below are our own, and test-growth.c holds the shapes that they must tell apart. */
#include "analysis/growth/growth.h"

#include "analysis/growth/rise.h"
#include "analysis/statistics/select.h"

#include <math.h>

#define MAX_BUCKETS 120
#define PARTS 5
#define LATE_STARTS 11 /* Tried for a late hinge, over the first half of a lifetime. */

/* Less than this cannot show a shape. */
#define MIN_SAMPLES 12
#define MIN_DURATION (10 * PS_MINUTE)

#define LEAST_CLIMB 0.01         /* Of the level; anything less is noise. */
#define USUAL_SHARE 0.85         /* Of the buckets: what the rest give back is a passing burst. */
#define LEAST_SPAN 0.05          /* Of the level, for a sawtooth. */
#define TOOTH_FALL 0.4           /* Of the whole span, within two buckets. */
#define STEP_SHARE 0.7           /* Of the rise, in three jumps. */
#define LAST_PART_OF_MEAN 0.5    /* A last part that climbs less has levelled off... */
#define LAST_PART_OF_SECOND 0.45 /* ...and so has one that is this far behind an early one. */
#define LEAST_PART_OF_MEAN 0.3   /* A part that climbs less is the flat between two steps. */
#define PACE_TOLERANCE 0.15      /* Two slopes within this share are the same growth. */
#define GOOD_FIT_FACTOR 1.3      /* An error within this many times the best one... */
#define GOOD_FIT_OF_RISE 0.006   /* ...and this share of the rise is as good. */

/* A leak that is still going on counts as much as an earlier one this many times its size. */
#define LIVE_WEIGHT 4

/* A forecast needs this much history, and looks at most this many times as far ahead. */
#define FORECAST_HISTORY PS_HOUR
#define FORECAST_REACH 30

/* A late hinge may leave out half of the buckets, and each part of the rest then still has four. */
#define LEAST_BUCKETS_FOR_LATE_HINGE (8 * PARTS)

/* A lifetime reduced to buckets of equal sample counts. Growth always points upwards here. */
typedef struct {
    guint count;
    double hours[MAX_BUCKETS]; /* The bucket's middle, from the start of the lifetime. */
    double mean[MAX_BUCKETS];
    double floor[MAX_BUCKETS];
} Shape;

typedef struct {
    double slope, intercept;
} Line;

typedef struct {
    guint first; /* The buckets before it are left out. */
    guint onset;
    double error; /* The root mean square. */
} Hinge;

/* Removes single odd buckets, and leaves slopes and steps as they are. */
static void take_medians(double *values, guint count)
{
    double before = values[0];

    for (guint i = 1; i + 1 < count; i++) {
        double here = values[i];

        values[i] = MAX(MIN(before, here), MIN(MAX(before, here), values[i + 1]));
        before = here;
    }
}

static void read_shape(const PsSeries *series, PsLifetime lifetime, double sign, Shape *shape)
{
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    gsize sizes[MAX_BUCKETS] = {0};
    guint64 seen = 0;

    *shape = (Shape){.count = (guint)MIN(lifetime.samples, MAX_BUCKETS)};
    for (ps_series_cursor_init(cursor, series, lifetime.range); ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count && seen < lifetime.samples; i++) {
            double value = sign * cursor->values[i];
            if (!isfinite(value))
                continue;

            gsize bucket = seen++ * shape->count / lifetime.samples;
            double size = (double)++sizes[bucket];
            double hours = (double)(cursor->times[i] - lifetime.range.begin) / PS_HOUR;
            shape->hours[bucket] += (hours - shape->hours[bucket]) / size;
            shape->mean[bucket] += (value - shape->mean[bucket]) / size;
            shape->floor[bucket] = sizes[bucket] == 1 ? value : MIN(shape->floor[bucket], value);
        }
    }
    take_medians(shape->floor, shape->count);
    take_medians(shape->mean, shape->count);
}

static double average(const double *values, guint first, guint end)
{
    double sum = 0;

    for (guint i = first; i < end; i++)
        sum += values[i];
    return sum / (end - first);
}

static Line fit_line(const Shape *shape, guint first, guint end)
{
    double hours = average(shape->hours, first, end);
    double mean = average(shape->mean, first, end);
    double spread = 0, joint = 0;

    for (guint i = first; i < end; i++) {
        spread += (shape->hours[i] - hours) * (shape->hours[i] - hours);
        joint += (shape->hours[i] - hours) * (shape->mean[i] - mean);
    }
    double slope = spread > 0 ? joint / spread : 0;
    return (Line){slope, mean - slope * hours};
}

/* How much of a rise is usually given back later. A passing burst does not count. */
static double measure_give_back(const Shape *shape, guint first)
{
    double excess[MAX_BUCKETS];
    double lowest = shape->floor[shape->count - 1];
    guint count = 0;

    for (guint i = shape->count; i-- > first;) {
        lowest = MIN(lowest, shape->floor[i]);
        excess[count++] = shape->floor[i] - lowest;
    }
    ps_sort_values(excess, count);
    return excess[(guint)(count * USUAL_SHARE)] / USUAL_SHARE;
}

/* The sum of the three largest rises from one bucket to the next. */
static double measure_jumps(const Shape *shape, guint first)
{
    double rises[MAX_BUCKETS];
    guint count = 0;

    for (guint i = first + 1; i < shape->count; i++)
        rises[count++] = MAX(0, shape->floor[i] - shape->floor[i - 1]);
    ps_sort_values(rises, count);
    return rises[count - 1] + rises[count - 2] + rises[count - 3];
}

/* Counts the sudden falls that undo much of the whole span. */
static guint count_teeth(const Shape *shape)
{
    double low = shape->mean[0], high = low;
    guint teeth = 0;

    for (guint i = 1; i < shape->count; i++) {
        low = MIN(low, shape->mean[i]);
        high = MAX(high, shape->mean[i]);
    }
    for (guint i = 2; i < shape->count && high - low > LEAST_SPAN * fabs(high); i++) {
        if (shape->mean[i - 2] - shape->mean[i] > TOOTH_FALL * (high - low)) {
            teeth++;
            i += 2;
        }
    }
    return teeth;
}

/* Fits a level line that gives way to a rising one, to the buckets from `first` on. */
static Hinge fit_hinge(const Shape *shape, guint first)
{
    guint count = shape->count - first;
    guint last = shape->count - MAX(shape->count / 5, 2 * PARTS);
    double mean = average(shape->mean, first, shape->count);
    double variation = 0, explained = 0;
    Hinge hinge = {first, first};

    for (guint i = first; i < shape->count; i++)
        variation += (shape->mean[i] - mean) * (shape->mean[i] - mean);
    for (guint onset = first; onset <= last; onset++) {
        double sum = 0, squares = 0, joint = 0;

        for (guint i = onset; i < shape->count; i++) {
            double hours = shape->hours[i] - shape->hours[onset];

            sum += hours;
            squares += hours * hours;
            joint += hours * (shape->mean[i] - mean);
        }
        double spread = squares - sum * sum / count;
        if (joint > 0 && spread > 0 && joint * joint / spread > explained) {
            explained = joint * joint / spread;
            hinge.onset = onset;
        }
    }
    hinge.error = sqrt(fmax(0, variation - explained) / count);
    return hinge;
}

/* A warm-up or a step may come before a leak, and dwarf it. This leaves out as little of the start
 * as gives about the best fit. */
static Hinge fit_late_hinge(const Shape *shape)
{
    Hinge hinges[LATE_STARTS];
    guint chosen = 0;

    for (guint i = 0; i < LATE_STARTS; i++)
        hinges[i] = fit_hinge(shape, i * shape->count / (2 * (LATE_STARTS - 1)));

    double rise = shape->mean[shape->count - 1] - shape->mean[shape->count / 2];
    double good = GOOD_FIT_FACTOR * hinges[LATE_STARTS - 1].error + GOOD_FIT_OF_RISE * fabs(rise);
    while (chosen < LATE_STARTS - 1 && hinges[chosen].error > good)
        chosen++;
    return hinges[chosen];
}

/* The tail of a warm-up also rises throughout, but ever more slowly. */
static gboolean keeps_pace(const Shape *shape, guint first)
{
    guint middle = (first + shape->count) / 2;

    return fit_line(shape, middle, shape->count).slope >
           (1 - PACE_TOLERANCE) * fit_line(shape, first, middle).slope;
}

/* Whether `late` has found no onset of its own, but only a part of the same growth. */
static gboolean is_only_shorter(const Shape *shape, Hinge late, Hinge whole)
{
    double slope = fit_line(shape, whole.onset, shape->count).slope;

    return late.onset < late.first + 3 &&
           fabs(fit_line(shape, late.onset, shape->count).slope - slope) < PACE_TOLERANCE * slope;
}

/* Judges the buckets from `first` on. */
static PsGrowthKind judge(const Shape *shape, guint first)
{
    guint count = shape->count - first;
    double levels[PARTS];

    for (guint part = 0; part < PARTS; part++)
        levels[part] =
            average(shape->floor, first + part * count / PARTS, first + (part + 1) * count / PARTS);

    double climb = levels[PARTS - 1] - levels[0];
    double rise = MAX(climb, shape->floor[shape->count - 1] - shape->floor[first]);
    if (climb <= LEAST_CLIMB * fabs(levels[0]) || climb < 2 * measure_give_back(shape, 0))
        return count_teeth(shape) >= 2 ? PS_GROWTH_SAWTOOTH : PS_GROWTH_NONE;
    if (measure_jumps(shape, first) > STEP_SHARE * rise)
        return PS_GROWTH_STEP;

    double share = climb / (PARTS - 1);
    double last = levels[PARTS - 1] - levels[PARTS - 2];
    if (last < LAST_PART_OF_MEAN * share || last < LAST_PART_OF_SECOND * (levels[2] - levels[1]))
        return PS_GROWTH_WARM_UP;
    for (guint part = 1; part < PARTS; part++)
        if (levels[part] - levels[part - 1] < LEAST_PART_OF_MEAN * share)
            return PS_GROWTH_STEP;
    return PS_GROWTH_STEADY;
}

static PsGrowth describe_steady(const Shape *shape, Hinge hinge, PsLifetime lifetime, double sign)
{
    guint first = hinge.onset;
    Line line = fit_line(shape, first, shape->count);
    double hours = (double)(lifetime.range.end - lifetime.range.begin) / PS_HOUR;
    double onset = hinge.first > 0 ? shape->hours[first] : 0;

    /* The growth began where its line leaves the earlier level, which is finer than a bucket. */
    if (first >= hinge.first + 3 && line.slope > 0) {
        double level = average(shape->mean, (hinge.first + first) / 2, first);

        onset = CLAMP((level - line.intercept) / line.slope, 0, shape->hours[first + 2]);
    }
    return (PsGrowth){
        .kind = PS_GROWTH_STEADY,
        .range = {lifetime.range.begin + (PsTime)(onset * PS_HOUR), lifetime.range.end},
        .per_hour = sign * line.slope,
        .from = sign * (line.intercept + line.slope * onset),
        .to = sign * (line.intercept + line.slope * hours),
    };
}

static PsGrowthKind judge_shape(const Shape *shape, Hinge *hinge)
{
    *hinge = fit_hinge(shape, 0);

    PsGrowthKind kind = judge(shape, hinge->onset);
    if (kind == PS_GROWTH_NONE || kind == PS_GROWTH_SAWTOOTH ||
        shape->count < LEAST_BUCKETS_FOR_LATE_HINGE)
        return kind;

    Hinge late = fit_late_hinge(shape);
    if (judge(shape, late.onset) != PS_GROWTH_STEADY || !keeps_pace(shape, late.onset) ||
        (kind == PS_GROWTH_STEADY && is_only_shorter(shape, late, *hinge)))
        return kind;
    *hinge = late;
    return PS_GROWTH_STEADY;
}

/* A step inside a bucket is spread over two rises. */
static double get_double_rise(const Shape *shape, guint end)
{
    return shape->mean[end] - shape->mean[end - 2];
}

/* The first bucket after the one rise that dwarfs all others; 0 when there is none. */
static guint find_step(const Shape *shape)
{
    guint place = 2;

    for (guint i = 3; i < shape->count; i++)
        place = get_double_rise(shape, i) > get_double_rise(shape, place) ? i : place;
    for (guint i = 2; i < shape->count; i++) {
        if ((i + 1 < place || i > place + 1) &&
            2 * fabs(get_double_rise(shape, i)) >= get_double_rise(shape, place))
            return 0;
    }
    return place;
}

/* A one-off step bends the fitted line, and with it the onset and the rate. So they are taken from
 * a shape in which all before the step is lifted to meet it. */
static void discount_step(Shape *shape, PsLifetime lifetime, double sign, PsGrowth *growth)
{
    guint place = find_step(shape);
    if (place == 0)
        return;

    guint beside = place >= 4 ? place - 2 : place + 2;
    double lift = get_double_rise(shape, place) - get_double_rise(shape, beside);
    for (guint i = 0; i + 1 < place; i++) {
        shape->mean[i] += lift;
        shape->floor[i] += lift;
    }
    shape->mean[place - 1] = (shape->mean[place - 2] + shape->mean[place]) / 2;
    shape->floor[place - 1] = (shape->floor[place - 2] + shape->floor[place]) / 2;

    Hinge hinge;
    if (judge_shape(shape, &hinge) != PS_GROWTH_STEADY)
        return;
    *growth = describe_steady(shape, hinge, lifetime, sign);
    if (hinge.onset < place)
        growth->from -= sign * lift;
}

static PsGrowth classify_lifetime(const PsSeries *series, PsLifetime lifetime, double sign)
{
    if (lifetime.samples < MIN_SAMPLES || lifetime.range.end - lifetime.range.begin < MIN_DURATION)
        return (PsGrowth){.kind = PS_GROWTH_TOO_SHORT};

    Shape shape;
    Hinge hinge;
    read_shape(series, lifetime, sign, &shape);

    PsGrowthKind kind = judge_shape(&shape, &hinge);
    if (kind != PS_GROWTH_STEADY)
        return (PsGrowth){.kind = kind};

    PsGrowth growth = describe_steady(&shape, hinge, lifetime, sign);
    discount_step(&shape, lifetime, sign, &growth);
    if (growth.range.end - growth.range.begin < MIN_DURATION)
        return (PsGrowth){.kind = PS_GROWTH_TOO_SHORT};

    PsAxis *axis = ps_series_get_axis(series);
    growth.range.begin = ps_axis_get_time(axis, ps_axis_find(axis, growth.range.begin));
    return growth;
}

/* In weeks of log, a leak of some hours falls into a few buckets and looks like a step or a burst.
 * So where the whole lifetime shows no leak, its one great rise is judged alone. */
static PsGrowth classify_lifetime_or_rise(const PsSeries *series, PsLifetime lifetime, double sign)
{
    PsGrowth whole = classify_lifetime(series, lifetime, sign);
    PsLifetime part;

    if (whole.kind == PS_GROWTH_STEADY || whole.kind == PS_GROWTH_TOO_SHORT ||
        !ps_rise_find(series, lifetime, sign, &part))
        return whole;

    PsGrowth growth = classify_lifetime(series, part, sign);
    return growth.kind == PS_GROWTH_STEADY ? growth : whole;
}

static double weigh(const PsGrowth *growth, const PsLifetimes *lifetimes)
{
    return fabs(growth->to - growth->from) *
           (growth->range.end == lifetimes->last ? LIVE_WEIGHT : 1);
}

/* Whether the instance was still there in the last rows of `range`. */
static gboolean reaches_end(const PsSeries *series, PsTime time, PsRange range)
{
    PsAxis *axis = ps_series_get_axis(series);
    gsize later = ps_axis_find(axis, time + 1) + 2;

    return later >= ps_axis_get_length(axis) ||
           !ps_range_contains(range, ps_axis_get_time(axis, later));
}

PsGrowth ps_growth_classify(const PsSeries *series, const PsSeries *identity, PsRange range,
                            gboolean falling)
{
    g_return_val_if_fail(series != NULL, (PsGrowth){0});

    double sign = falling ? -1 : 1;
    PsLifetimes lifetimes = ps_lifetimes_find(series, identity, range, sign);
    PsGrowth result = {.kind = PS_GROWTH_TOO_SHORT};
    PsTime sawtooth_length = 0;

    for (guint i = 0; i < lifetimes.kept; i++) {
        PsGrowth growth = classify_lifetime_or_rise(series, lifetimes.longest[i], sign);

        if (growth.kind == PS_GROWTH_SAWTOOTH)
            sawtooth_length = MAX(sawtooth_length, lifetimes.longest[i].range.end -
                                                       lifetimes.longest[i].range.begin);

        if (growth.kind > result.kind || (growth.kind == PS_GROWTH_STEADY &&
                                          weigh(&growth, &lifetimes) > weigh(&result, &lifetimes)))
            result = growth;
    }

    /* A short lifetime that only rises, beside a long sawtooth, is one tooth. */
    if (result.kind == PS_GROWTH_STEADY &&
        3 * (result.range.end - result.range.begin) < sawtooth_length)
        return (PsGrowth){.kind = PS_GROWTH_SAWTOOTH};
    if (result.kind == PS_GROWTH_STEADY)
        result.ongoing =
            result.range.end == lifetimes.last && reaches_end(series, lifetimes.last, range);
    else if (lifetimes.count > 1 && result.kind != PS_GROWTH_TOO_SHORT)
        result.kind = PS_GROWTH_RESTART;
    return result;
}

PsTime ps_growth_get_shortest(PsTime period)
{
    return MAX(MIN_DURATION + period, MIN_SAMPLES * period);
}

PsTime ps_growth_forecast(const PsGrowth *self, double limit)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    if (self->kind != PS_GROWTH_STEADY || !self->ongoing)
        return PS_TIME_NONE;

    PsTime watched = self->range.end - self->range.begin;
    double ahead = (limit - self->to) / self->per_hour * PS_HOUR;
    if (watched < FORECAST_HISTORY || !(ahead >= 0 && ahead <= FORECAST_REACH * (double)watched))
        return PS_TIME_NONE;
    return self->range.end + (PsTime)ahead;
}
