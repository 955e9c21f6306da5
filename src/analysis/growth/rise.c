/* Finds the one rise in a series that is otherwise calm. A first pass finds the peak and the calm
 * level before it, and a second when the series leaves that level, nears the peak and comes back.
 * Both see the median of three samples, so that one odd sample changes nothing. */
#include "analysis/growth/rise.h"

#include "analysis/statistics/statistics.h"

#include <math.h>

/* Heights, as shares of the way from the calm level to the peak. They are our own choice. */
#define LEAVES_CALM 0.15
#define CALM_CEILING 0.3
#define STILL_HIGH 0.7
#define NEAR_PEAK 0.97

/* A pause at the peak that is shorter than this share of the rise is a part of it. */
#define SHORT_PAUSE 0.15

/* Growth that stays is told from a warm-up by this many times as much calm around it. */
#define CALM_AROUND 6

typedef struct {
    PsSeriesCursor cursor;
    double sign;
    gsize next;
    double recent[3];
    PsTime time, latest; /* Of recent[1] and recent[2]. */
} Smoother;

static void begin_smoothing(Smoother *self, const PsSeries *series, PsRange range, double sign)
{
    ps_series_cursor_init(&self->cursor, series, range);
    self->sign = sign;
    self->next = 0;
    self->recent[1] = self->recent[2] = NAN;
    self->latest = PS_TIME_NONE;
}

/* Gives the median around the sample at `self->time`; false at the end. */
static gboolean next_median(Smoother *self, double *median)
{
    double *three = self->recent;

    do {
        if (self->next == self->cursor.count) {
            self->next = 0;
            if (!ps_series_cursor_next(&self->cursor))
                return FALSE;
        }

        gsize i = self->next++;
        three[0] = NAN;
        if (!isfinite(self->cursor.values[i]))
            continue;
        memmove(three, three + 1, 2 * sizeof *three);
        three[2] = self->sign * self->cursor.values[i];
        self->time = self->latest;
        self->latest = self->cursor.times[i];
    } while (isnan(three[0]));
    *median = MAX(MIN(three[0], three[1]), MIN(MAX(three[0], three[1]), three[2]));
    return TRUE;
}

typedef struct {
    double calm, peak;
    PsTime left;     /* The last time at the calm level before the rise. */
    PsTime arrived;  /* The first time near the peak. */
    PsTime departed; /* The last time still high. */
    PsTime returned; /* The first time calm again; PS_TIME_NONE if never. */
    gboolean fell_at_once;
} Rise;

static void find_levels(Smoother *smoother, Rise *rise)
{
    double lowest = INFINITY;

    rise->peak = -INFINITY;
    for (double value; next_median(smoother, &value);) {
        lowest = MIN(lowest, value);
        if (value > rise->peak) {
            rise->peak = value;
            rise->calm = lowest;
        }
    }
}

/* False when the series leaves the calm level at any other time. */
static gboolean find_times(Smoother *smoother, Rise *rise)
{
    double highest = 0, previous = 0;

    rise->left = rise->arrived = rise->returned = PS_TIME_NONE;
    for (double value; next_median(smoother, &value);) {
        double height = (value - rise->calm) / (rise->peak - rise->calm);

        if (rise->returned != PS_TIME_NONE) {
            if (height > CALM_CEILING)
                return FALSE;
        } else if (rise->arrived == PS_TIME_NONE && height <= LEAVES_CALM) {
            if (highest > STILL_HIGH && rise->left != PS_TIME_NONE)
                return FALSE;
            rise->left = smoother->time;
            highest = 0;
        } else if (rise->arrived == PS_TIME_NONE && height >= NEAR_PEAK &&
                   rise->left != PS_TIME_NONE) {
            rise->arrived = smoother->time;
        } else if (rise->arrived != PS_TIME_NONE && height <= CALM_CEILING) {
            rise->returned = smoother->time;
            rise->fell_at_once = previous >= STILL_HIGH;
        }
        if (height >= STILL_HIGH)
            rise->departed = smoother->time;
        highest = MAX(highest, height);
        previous = height;
    }
    return rise->arrived != PS_TIME_NONE;
}

gboolean ps_rise_find(const PsSeries *series, PsLifetime lifetime, double sign, PsLifetime *found)
{
    g_return_val_if_fail(series != NULL && found != NULL, FALSE);

    g_autofree Smoother *smoother = g_new(Smoother, 1);
    Rise rise = {0};

    begin_smoothing(smoother, series, lifetime.range, sign);
    find_levels(smoother, &rise);
    begin_smoothing(smoother, series, lifetime.range, sign);
    if (!(rise.peak > rise.calm) || !find_times(smoother, &rise))
        return FALSE;

    PsTime length = rise.arrived - rise.left;
    gboolean came_back = rise.returned != PS_TIME_NONE;
    PsTime last = came_back ? rise.departed : lifetime.range.end;
    gboolean paused = (double)(last - rise.arrived) > SHORT_PAUSE * (double)length;
    gboolean stands_alone = rise.left - lifetime.range.begin > length &&
                            lifetime.range.end - lifetime.range.begin > CALM_AROUND * length;
    if ((came_back && !rise.fell_at_once) || ((paused || !came_back) && !stands_alone))
        return FALSE;

    found->range =
        (PsRange){MAX(lifetime.range.begin, rise.left - length), paused ? rise.arrived : last};
    found->samples = ps_statistics_compute(series, found->range, PS_STATISTICS_BASIC).count;
    return TRUE;
}
