/* The moments at which a binned series moved far more than it does elsewhere.
 *
 * Only movements are judged, never levels, because an incident has just two ends however much of
 * the log it fills, and a trend has none. A movement is a spike, by which a bin's extreme stands
 * out from its neighbours, or a step between the means of the bins before and after a moment. What
 * the series did at that time on the day or the week before or after is taken off. The log is then
 * cut into parts, and the largest movement of each is noted. Those maxima say what is usual without
 * any assumption about the noise, which in counters is rarely normal. */
#include "diagnosis/patterns/jumps.h"

#include <math.h>

#define MIN_BINS 48 /* Two for each part. */
#define PARTS 24    /* The upper quartile then bears three incidents, with both their ends. */

/* Tukey's fence for far outliers, in interquartile ranges. Maxima tend to Gumbel's distribution, in
 * which a part passes it by chance once in 400 times. */
#define FENCE 3.0

/* Where the maxima are all alike, the fence is still this many times as high as they are. */
#define MIN_FENCE 1.5

/* A smaller change, as a share of the level, matters to nobody however calm the series is. */
#define MIN_CHANGE 0.1

/* The same for a count of things, such as a queue's length, that is otherwise at rest. */
#define MIN_COUNT_CHANGE 3

/* Scheduled work starts this much earlier or later, as when only one clock has daylight saving. */
#define SCHEDULE_SLACK PS_HOUR

/* Each scale of steps is this many times the one before. */
#define SCALE_FACTOR 3

/* Without other days to compare with, a slower step may be the morning or the evening. */
#define MAX_STEP_WITHOUT_DAYS (20 * PS_MINUTE)

/* A bin is compared with those a day and a week before and after it. */
#define PEERS 4
#define NO_PEER G_MAXSIZE

typedef struct {
    const PsBin *bins;
    gsize count;
    PsTime width;
    double least;   /* The smallest movement that can count. */
    gsize slack;    /* SCHEDULE_SLACK in bins. */
    gsize *peers;   /* For each bin, the places in `nearby` a day and a week away; or NULL. */
    double *sums;   /* Of the means before each bin. */
    double *from;   /* For each bin, where the movement starts, */
    double *moves;  /* and how far it goes; upwards is positive. */
    double *nearby; /* The largest movement in and around each run of `slack` bins. */
    double *excess;
    GArray *jumps;
} Search;

static void find_peers(Search *self)
{
    static const int days[PEERS] = {-7, -1, 1, 7};
    const PsBin *bins = self->bins;
    gint64 day = PS_DAY / self->width;

    if (bins[self->count - 1].slot - bins[0].slot <= day)
        return;
    self->peers = g_new(gsize, PEERS * self->count);
    for (gsize peer = 0; peer < PEERS; peer++) {
        for (gsize i = 0, j = 0; i < self->count; i++) {
            gint64 slot = bins[i].slot + days[peer] * day;

            while (j + 1 < self->count && bins[j].slot < slot)
                j++;
            self->peers[PEERS * i + peer] =
                ABS(bins[j].slot - slot) <= 1 ? j / self->slack : NO_PEER;
        }
    }
}

/* Leaves in `excess` how much further the series moves than at about that time on like days. */
static void subtract_recurring(Search *self)
{
    gsize slack = self->slack;

    for (gsize first = 0; first < self->count; first += slack) {
        double most = 0;

        for (gsize i = first - MIN(first, slack); i < MIN(first + 2 * slack, self->count); i++)
            most = MAX(most, self->excess[i]);
        self->nearby[first / slack] = most;
    }
    for (gsize i = 0; i < self->count; i++) {
        double usual = 0;

        for (gsize peer = PEERS * i; peer < PEERS * (i + 1); peer++)
            if (self->peers[peer] != NO_PEER)
                usual = MAX(usual, self->nearby[self->peers[peer]]);
        self->excess[i] = MAX(0, self->excess[i] - usual);
    }
}

static double find_fence(const Search *self)
{
    double maxima[PARTS];

    for (gsize part = 0; part < PARTS; part++) {
        double most = 0;

        for (gsize i = part * self->count / PARTS; i < (part + 1) * self->count / PARTS; i++)
            most = MAX(most, self->excess[i]);
        maxima[part] = most;
    }

    double upper = ps_sort_for_quantile(maxima, PARTS, 0.75), lower = maxima[PARTS / 4];
    return MAX(upper + FENCE * (upper - lower), MIN_FENCE * upper);
}

static double get_least(const Search *self, const PsJump *jump)
{
    return MAX(self->least, MIN_CHANGE * MAX(fabs(jump->from), fabs(jump->to)));
}

/* A bin's next neighbours may hold a part of the same spike, so those beyond them are taken. */
static const PsBin *get_neighbour(const Search *self, gsize bin, int side)
{
    gboolean left = side < 0 ? bin >= 2 : bin + 2 >= self->count;

    return &self->bins[left ? bin - 2 : bin + 2];
}

/* It is no spike when the samples on both sides reach nearly as far. */
static gboolean stands_out(const Search *self, const PsJump *jump)
{
    const PsBin *left = get_neighbour(self, jump->bin, -1),
                *right = get_neighbour(self, jump->bin, 1);

    if (jump->to > jump->from)
        return jump->to - MIN(left->max, right->max) > self->least;
    return MAX(left->min, right->min) - jump->to > self->least;
}

/* A spike also moves the mean of any bins that it is in. In a true step, two thirds of the bins on
 * each side are nearer to their own side's mean. */
static gboolean is_sustained(const Search *self, const PsJump *jump)
{
    double halfway = (jump->from + jump->to) / 2;
    gboolean rises = jump->to > jump->from;
    gsize before = 0, after = 0;

    for (gsize i = 0; i < jump->scale; i++) {
        before += (self->bins[jump->bin - 1 - i].mean > halfway) != rises;
        after += (self->bins[jump->bin + i].mean > halfway) == rises;
    }
    return 3 * MIN(before, after) >= 2 * jump->scale;
}

/* Adds the top of each run of bins that is over the fence. Returns false when no movement is
 * large enough to be worth comparing with other days. */
static gboolean add_jumps(Search *self, gsize scale, double direction)
{
    double largest = 0;

    for (gsize i = 0; i < self->count; i++) {
        self->excess[i] = MAX(0, direction * self->moves[i]);
        largest = MAX(largest, self->excess[i]);
    }

    if (largest <= self->least)
        return FALSE;
    if (self->peers != NULL)
        subtract_recurring(self);

    double fence = MAX(find_fence(self), self->least);
    for (gsize i = 0; i < self->count; i++) {
        gsize top = i;

        if (self->excess[i] <= fence)
            continue;
        for (; i + 1 < self->count && self->excess[i + 1] > fence; i++)
            if (self->excess[i + 1] > self->excess[top])
                top = i + 1;

        PsJump jump = {top, scale, self->from[top], self->from[top] + self->moves[top]};
        jump.score = self->excess[top] / MAX(fence, get_least(self, &jump));
        if (jump.score >= 1 && (scale > 0 ? is_sustained(self, &jump) : stands_out(self, &jump)))
            g_array_append_val(self->jumps, jump);
    }
    return TRUE;
}

/* When spikes become larger for good, the later ones hide the first. So a spike also counts when it
 * is far larger than all up to a day before. In the first week, it must not recur in the next. */
static void add_records(Search *self, double direction)
{
    gsize day = (gsize)(PS_DAY / self->width), counted = 0;
    double record = 0;

    for (gsize i = MAX(self->count / 4, 2 * day); i < self->count; i++) {
        PsJump jump = {i, 0, self->from[i], self->from[i] + self->moves[i]};
        gsize week_before = self->peers[PEERS * i], week_after = self->peers[PEERS * i + PEERS - 1];

        for (; counted + day < i; counted++)
            record = MAX(record, direction * self->moves[counted]);

        double weekly =
            week_before == NO_PEER && week_after != NO_PEER ? self->nearby[week_after] : 0;
        jump.score = direction * self->moves[i] /
                     MAX(MIN_FENCE * MAX(record, weekly), get_least(self, &jump));
        if (jump.score >= 1) {
            g_array_append_val(self->jumps, jump);
            record = direction * self->moves[i];
        }
    }
}

/* A spike is measured from the nearer of the means on its two sides. */
static void find_spikes(Search *self, double direction)
{
    const PsBin *bins = self->bins;

    for (gsize i = 0; i < self->count; i++) {
        double left = get_neighbour(self, i, -1)->mean;
        double right = get_neighbour(self, i, 1)->mean;

        self->from[i] = direction > 0 ? MAX(left, right) : MIN(left, right);
        self->moves[i] = (direction > 0 ? bins[i].max : bins[i].min) - self->from[i];
    }
    if (add_jumps(self, 0, direction) && self->peers != NULL)
        add_records(self, direction);
}

static void find_steps(Search *self, gsize scale)
{
    const double *sums = self->sums;

    for (gsize i = 0; i < self->count; i++) {
        self->from[i] = self->moves[i] = 0;
        if (i < scale || i + scale > self->count)
            continue;
        /* Anything may have happened in a pause that is longer than the bins on both sides
         * together. */
        if (self->bins[i + scale - 1].slot - self->bins[i - scale].slot > 4 * (gint64)scale + 2)
            continue;
        self->from[i] = (sums[i] - sums[i - scale]) / (double)scale;
        self->moves[i] = (sums[i + scale] - sums[i]) / (double)scale - self->from[i];
    }
    add_jumps(self, scale, 1);
    add_jumps(self, scale, -1);
}

/* Returns infinity when the whole series is too even for any movement to count. */
static double find_least_move(const PsBin *bins, gsize count)
{
    double min = INFINITY, max = -INFINITY, sum = 0;
    gboolean whole = TRUE;

    for (gsize i = 0; i < count; i++) {
        min = MIN(min, bins[i].min);
        max = MAX(max, bins[i].max);
        sum += fabs(bins[i].mean);
        whole = whole && bins[i].max == floor(bins[i].max);
    }

    double least = MAX(MIN_CHANGE * sum / (double)count, whole ? MIN_COUNT_CHANGE : 0);
    return max - min > least ? least : (double)INFINITY;
}

/* How far single samples usually stray from their bin's mean. A smaller step is lost among them. */
static double find_scatter(const PsBin *bins, gsize count)
{
    double sum = 0;

    for (gsize i = 0; i < count; i++)
        sum += bins[i].max - bins[i].min;
    return sum / 2 / (double)count;
}

GArray *ps_jumps_find(const PsBin *bins, gsize count, PsTime width)
{
    g_return_val_if_fail(width > 0, NULL);

    Search self = {bins, count, width, .jumps = g_array_new(FALSE, FALSE, sizeof(PsJump))};

    if (count < MIN_BINS || isinf(self.least = find_least_move(bins, count)))
        return self.jumps;

    g_autofree double *memory = g_new(double, 5 * count + 1);
    self.from = memory;
    self.moves = memory + count;
    self.nearby = memory + 2 * count;
    self.excess = memory + 3 * count;
    self.sums = memory + 4 * count;
    self.sums[0] = 0;
    for (gsize i = 0; i < count; i++)
        self.sums[i + 1] = self.sums[i] + bins[i].mean;
    self.slack = (gsize)MAX(1, SCHEDULE_SLACK / width);
    find_peers(&self);

    find_spikes(&self, 1);
    find_spikes(&self, -1);
    self.least = MAX(self.least, find_scatter(bins, count));
    gboolean has_days = (PsTime)count * width >= 2 * PS_DAY;
    for (gsize scale = SCALE_FACTOR; scale <= MAX(SCALE_FACTOR, count / PARTS);
         scale *= SCALE_FACTOR)
        if (has_days || (PsTime)scale * width <= MAX_STEP_WITHOUT_DAYS)
            find_steps(&self, scale);
    g_free(self.peers);
    return self.jumps;
}
