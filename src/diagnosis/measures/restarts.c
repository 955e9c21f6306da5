/* Finds the times in which a program kept ending and starting again.
 *
 * The samples of all instance names are first put together into the lives of processes, so that a
 * name that passes from one process to another means nothing. A process replaces another if it
 * starts soon after that one ended; one that starts beside it, as in a planned handover, does not.
 * Several short lives that replace each other make a loop, unless they look planned or are those of
 * a program that only ever runs briefly. */
#include "diagnosis/measures/restarts.h"

#include "base/range.h"

#include <math.h>

/* An administrator may well restart a service two or three times in a row. */
#define FEWEST_RESTARTS 4

/* Restarts that are further apart are separate events. */
#define LONGEST_INTERVAL PS_HOUR

/* Services are usually set to start again after one to five minutes, and take a little to do so. */
#define LONGEST_WAIT (6 * PS_MINUTE)

/* Ages are not read at the very time of their row, so two starts this close are the same one. */
#define SAME_START_SECONDS 3

/* An age of over 30 years is garbage. */
#define OLDEST_SECONDS 1e9

/* Nobody plans to recycle more often, and IIS ends an idle worker only after 20 minutes. */
#define SHORTEST_PLANNED (15 * PS_MINUTE)

/* A schedule shows in this part of the intervals being the same, to a sample and this tolerance. */
#define REGULAR_SHARE 0.75
#define REGULAR_TOLERANCE 0.05

/* An unknown program is meant to stay if one of its processes lived so many times longer than those
 * of the loop, or if it ran for this part of the loop's time. */
#define LONG_LIFE_FACTOR 3
#define RUNNING_SHARE 0.8

/* Where many processes come and go, some follow each other by chance. So a loop must have this part
 * of the program's starts in its time. */
#define LEAST_SHARE_OF_STARTS (1.0 / 3)

/* An unknown program is one that people or jobs start at will, unless its loops have this part of
 * its starts in the whole log. */
#define LEAST_SHARE_IN_LOOPS 0.6

typedef struct Life Life;

struct Life {
    double key;   /* The id of the process, or else the time at which it started. */
    PsTime start; /* Without ages, its first sample. */
    PsRange seen;
    Life *successor;
    gboolean is_successor;
};

typedef struct {
    const PsProgramLog *log;
    PsAxis *axis;
    PsTime period;
    double tolerance; /* Of keys. */
    double *rates;    /* For each row of the axis; NULL until a loop is found. */
    guint restarts;   /* In all loops. */
} Search;

static void end_stretch(GArray *lives, Life life)
{
    if (!isnan(life.key))
        g_array_append_val(lives, life);
}

/* Appends a Life for each stretch of rows that one process has. A .blg has zeros for none. */
static void add_stretches(const Search *self, const PsSeries *series, GArray *lives)
{
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    gboolean has_ages = self->log->has_ages;
    double tolerance = self->tolerance;
    Life life = {.key = (double)NAN};

    for (ps_series_cursor_init(cursor, series, PS_RANGE_ALL); ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count; i++) {
            double value = cursor->values[i];
            PsTime time = cursor->times[i];
            if (!(value > 0) || value > (has_ages ? OLDEST_SECONDS : G_MAXUINT32))
                continue;

            double key = has_ages ? (double)time - value * PS_SECOND : value;
            if (G_UNLIKELY(!(fabs(key - life.key) <= tolerance))) {
                end_stretch(lives, life);
                life = (Life){key, has_ages ? (PsTime)key : time, {time, time}};
            }
            life.key = key;
            life.seen.end = time;
        }
    }
    end_stretch(lives, life);
}

static int compare_first_samples(gconstpointer a, gconstpointer b)
{
    return ps_range_compare(&((const Life *)a)->seen, &((const Life *)b)->seen);
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    const Life *x = a, *y = b;

    return x->key != y->key ? (x->key > y->key) - (x->key < y->key) : compare_first_samples(a, b);
}

static int compare_last_samples(gconstpointer a, gconstpointer b)
{
    PsTime x = (*(Life *const *)a)->seen.end, y = (*(Life *const *)b)->seen.end;

    return (x > y) - (x < y);
}

/* Halfway between one period and two, since samples are never quite regular. */
static gboolean is_one_period(const Search *self, PsTime time)
{
    return 2 * time < 3 * self->period;
}

/* Windows uses an id again soon, so it is the same process only in the very next row. */
static gboolean continues(const Search *self, const Life *life, const Life *next)
{
    return next->key - life->key <= self->tolerance &&
           (self->log->has_ages || is_one_period(self, next->seen.begin - life->seen.end));
}

/* A new array of Life, by their first samples. */
static GArray *list_lives(const Search *self)
{
    GArray *lives = g_array_new(FALSE, FALSE, sizeof(Life));
    guint count = 0;

    for (guint i = 0; i < self->log->series->len; i++)
        add_stretches(self, self->log->series->pdata[i], lives);
    g_array_sort(lives, compare_keys);

    Life *all = (Life *)lives->data;
    for (guint i = 0; i < lives->len; i++) {
        if (count > 0 && continues(self, &all[count - 1], &all[i]))
            all[count - 1].seen = ps_range_join(all[count - 1].seen, all[i].seen);
        else
            all[count++] = all[i];
    }
    g_array_set_size(lives, count);
    g_array_sort(lives, compare_first_samples);
    return lives;
}

static gboolean replaces(const Search *self, const Life *next, const Life *ended)
{
    PsRange between = {ended->seen.end, next->seen.begin};
    PsTime wait = next->start - ended->seen.end;

    for (guint i = 0; i < self->log->reboots->len; i++) {
        if (ps_range_contains(between, g_array_index(self->log->reboots, PsTime, i)))
            return FALSE;
    }
    return next->key != ended->key && wait >= -SAME_START_SECONDS * PS_SECOND &&
           wait <= LONGEST_WAIT + self->period;
}

/* Each process may replace the one that ended last before it and has no successor yet. */
static void find_successors(const Search *self, GArray *lives)
{
    g_autoptr(GPtrArray) by_end = g_ptr_array_sized_new(lives->len);
    g_autoptr(GPtrArray) ended = g_ptr_array_new();
    guint done = 0;

    for (guint i = 0; i < lives->len; i++)
        g_ptr_array_add(by_end, &g_array_index(lives, Life, i));
    g_ptr_array_sort(by_end, compare_last_samples);
    for (guint i = 0; i < lives->len; i++) {
        Life *life = &g_array_index(lives, Life, i);

        while (((Life *)by_end->pdata[done])->seen.end < life->seen.begin)
            g_ptr_array_add(ended, by_end->pdata[done++]);
        if (ended->len > 0 && replaces(self, life, ended->pdata[ended->len - 1])) {
            ((Life *)g_ptr_array_remove_index(ended, ended->len - 1))->successor = life;
            life->is_successor = TRUE;
        }
    }
}

/* Processes that replaced each other at short intervals. Each of them is one restart. */
typedef struct {
    const Life *first, *last;
    GArray *intervals;   /* The PsTime from each start to the next, the shortest first. */
    PsTime running;      /* How long they ran in those intervals. */
    PsTime longest_life; /* Also of the process that the first one replaced. */
} Succession;

static int compare_times(gconstpointer a, gconstpointer b)
{
    PsTime x = *(const PsTime *)a, y = *(const PsTime *)b;

    return (x > y) - (x < y);
}

static PsTime get_length(const Life *life)
{
    return life->seen.end - life->start;
}

static Succession follow_succession(const Search *self, const Life *replaced)
{
    const Life *life = replaced->successor;
    Succession found = {life, life, g_array_new(FALSE, FALSE, sizeof(PsTime)), 0,
                        MAX(get_length(replaced), get_length(life))};

    for (; life->successor != NULL; life = life->successor) {
        PsTime interval = life->successor->start - life->start;

        if (interval >= LONGEST_INTERVAL)
            break;
        g_array_append_val(found.intervals, interval);
        found.running += ps_range_get_length(life->seen) + self->period;
        found.last = life->successor;
        found.longest_life = MAX(found.longest_life, get_length(found.last));
    }
    g_array_sort(found.intervals, compare_times);
    return found;
}

/* With a new process in every sample, the intervals are those of the samples and show nothing. */
static gboolean is_planned(const Search *self, const GArray *intervals, PsTime median)
{
    double tolerance = (double)self->period + REGULAR_TOLERANCE * (double)median;
    guint regular = 0;

    for (guint i = 0; i < intervals->len; i++)
        regular += (double)ABS(g_array_index(intervals, PsTime, i) - median) <= tolerance;
    return median >= SHORTEST_PLANNED && !is_one_period(self, median) &&
           regular >= REGULAR_SHARE * intervals->len;
}

/* A known server needs only to restart often. An unknown program must also show that it is meant to
 * keep running. */
static gboolean is_loop(const Search *self, const Succession *found)
{
    guint restarts = found->intervals->len + 1;
    if (restarts < FEWEST_RESTARTS)
        return FALSE;

    PsTime median = g_array_index(found->intervals, PsTime, found->intervals->len / 2);
    double all_starts = (double)(found->last - found->first + 1);
    if (self->log->is_server && median < SHORTEST_PLANNED)
        return TRUE;
    if (is_planned(self, found->intervals, median) || restarts < LEAST_SHARE_OF_STARTS * all_starts)
        return FALSE;
    return self->log->is_server ||
           found->longest_life >= MAX(SHORTEST_PLANNED, LONG_LIFE_FACTOR * median) ||
           (double)found->running >=
               RUNNING_SHARE * (double)(found->last->start - found->first->start);
}

/* Each row gets the rate of its own interval, so the mean is the restarts divided by their time. */
static void add_rates(Search *self, const Succession *loop)
{
    gsize rows = ps_axis_get_length(self->axis);

    self->restarts += loop->intervals->len + 1;
    if (self->rates == NULL)
        self->rates = g_new0(double, rows);
    for (const Life *life = loop->first; life != loop->last; life = life->successor) {
        const Life *next = life->successor;
        gsize end = ps_axis_find(self->axis, next->seen.begin + (next == loop->last));

        for (gsize row = ps_axis_find(self->axis, life->seen.begin); row < end; row++)
            self->rates[row] += (double)PS_HOUR / (double)MAX(next->start - life->start, PS_SECOND);
    }
}

static void search_successors(Search *self, const Life *life)
{
    while (life->successor != NULL) {
        Succession found = follow_succession(self, life);

        if (is_loop(self, &found))
            add_rates(self, &found);
        g_array_unref(found.intervals);
        life = found.last;
    }
}

static gboolean is_started_at_will(const Search *self, const GArray *lives)
{
    guint starts = 0;

    for (guint i = 0; i < lives->len; i++)
        starts +=
            g_array_index(lives, Life, i).seen.begin > g_array_index(lives, Life, 0).seen.begin;
    return !self->log->is_server && self->restarts < LEAST_SHARE_IN_LOOPS * starts;
}

PsSeries *ps_restarts_find_loops(const PsProgramLog *log)
{
    g_return_val_if_fail(log != NULL && log->series->len > 0, NULL);

    const PsSeries *first = log->series->pdata[0];
    PsAxis *axis = ps_series_get_axis(first);
    Search self = {log, axis, ps_axis_get_period(axis),
                   log->has_ages ? SAME_START_SECONDS * PS_SECOND : 0};
    g_autoptr(GArray) lives = list_lives(&self);

    find_successors(&self, lives);
    for (guint i = 0; i < lives->len; i++) {
        if (!g_array_index(lives, Life, i).is_successor)
            search_successors(&self, &g_array_index(lives, Life, i));
    }

    g_autofree double *rates = self.rates;
    if (rates == NULL || is_started_at_will(&self, lives))
        return NULL;
    return ps_series_new(ps_series_get_english_path(first), axis, 0, rates,
                         ps_axis_get_length(axis));
}
