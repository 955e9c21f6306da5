/* Ranks counters by how far they differ between two stretches of time. */
#include "diagnosis/changes.h"

#include "analysis/statistics/select.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* Two distributions are told apart well by this many values of each. */
#define MAX_VALUES 1024

/* A lower score is a difference of a few percent, which any two times show. */
#define MIN_SCORE 0.05

/* A window is compared with up to so many times its length before it. */
#define HISTORY 4

/* A mean that moved by less than this part is told as unchanged. */
#define SAME_MEAN 0.02

/* An instant counts as this many samples, so that its history is long enough to show a spread. */
#define FEWEST_SAMPLES 3

typedef struct {
    gsize count, kept;
    double mean;
    gboolean only_rises;
    double values[MAX_VALUES]; /* Sorted. */
} Sample;

typedef struct {
    PsChange change;
    gboolean in_now, in_baseline;
} Pair;

typedef struct {
    GArray *pairs;
    PsRange range, baseline_range;
    PsWork *work;
} Comparison;

/* Reservoir sampling with a fixed sequence: every n-th value would miss a periodic load. The
 * sequence is Knuth's 64-bit linear congruential one, whose low bits are too regular to use. */
static void take_sample(const PsSeries *series, PsRange range, PsSeriesCursor *cursor,
                        Sample *sample)
{
    guint64 state = 1;
    double previous = -INFINITY;

    sample->count = sample->kept = 0;
    sample->mean = 0;
    sample->only_rises = TRUE;
    if (series == NULL)
        return;
    for (ps_series_cursor_init(cursor, series, range); ps_series_cursor_next(cursor);) {
        for (gsize i = 0; i < cursor->count; i++) {
            double value = cursor->values[i];
            if (!isfinite(value))
                continue;

            state = state * 6364136223846793005U + 1442695040888963407U;
            gsize place = sample->count < MAX_VALUES ? sample->count
                                                     : (gsize)((state >> 24) % (sample->count + 1));
            if (place < MAX_VALUES)
                sample->values[place] = value;
            sample->mean += (value - sample->mean) / (double)++sample->count;
            sample->only_rises &= value >= previous;
            previous = value;
        }
    }
    sample->kept = MIN(sample->count, MAX_VALUES);
    ps_sort_values(sample->values, sample->kept);
}

/* The Kolmogorov-Smirnov statistic: the widest gap between the two cumulative distributions. */
static double measure_separation(const Sample *a, const Sample *b)
{
    double widest = 0;
    gsize i = 0, j = 0;

    while (i < a->kept && j < b->kept) {
        double value = MIN(a->values[i], b->values[j]);

        while (i < a->kept && a->values[i] <= value)
            i++;
        while (j < b->kept && b->values[j] <= value)
            j++;
        widest = fmax(widest, fabs((double)i / (double)a->kept - (double)j / (double)b->kept));
    }
    return widest;
}

/* The mean distance between like quantiles. Unlike that of the means, it also sees a new spread. */
static double measure_distance(const Sample *a, const Sample *b)
{
    gsize steps = MAX(a->kept, b->kept);
    double sum = 0;

    for (gsize i = 0; i < steps; i++)
        sum += fabs(a->values[(2 * i + 1) * a->kept / (2 * steps)] -
                    b->values[(2 * i + 1) * b->kept / (2 * steps)]);
    return fmax(sum / (double)steps, fabs(a->mean - b->mean));
}

/* An amount that is too small to matter, so that a rise from nothing to next to nothing is small.
 * These are our own judgement: about what an idle server varies by. */
static double get_negligible(PsUnit unit)
{
    switch (unit) {
    case PS_UNIT_PERCENT:
        return 5;
    case PS_UNIT_PER_SECOND:
        return 10;
    case PS_UNIT_BYTES:
        return 20e6;
    case PS_UNIT_BYTES_PER_SECOND:
        return 200e3;
    case PS_UNIT_SECONDS:
        return 0.002;
    default:
        return 1;
    }
}

/* Separation alone gives full marks to every slow drift, so it is weighed by the size. */
static double score(const Sample *now, const Sample *before, PsUnit unit)
{
    double size = fmax(fabs(now->mean), fabs(before->mean)) + get_negligible(unit);
    double result =
        sqrt(measure_separation(now, before)) * fmin(1, measure_distance(now, before) / size);

    return isfinite(result) ? result : 0;
}

/* These differ between any two times, and that means nothing. */
static gboolean is_id_or_clock(const PsCounterPath *english)
{
    static const char *const counters[] = {
        "ID Process",   "Process ID",     "Creating Process ID", "ID Thread",
        "Elapsed Time", "System Up Time", "Start Address",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(counters); i++)
        if (ps_name_equal(english->counter, counters[i]))
            return TRUE;
    return FALSE;
}

static gboolean compare_pair(gsize index, guint worker, gpointer data, GError **error)
{
    const Comparison *self = data;
    Pair *pair = &g_array_index(self->pairs, Pair, index);
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    g_autofree Sample *samples = g_new(Sample, 2);

    take_sample(pair->change.series, self->range, cursor, &samples[0]);
    take_sample(pair->change.baseline, self->baseline_range, cursor, &samples[1]);
    pair->in_now = samples[0].count > 0;
    pair->in_baseline = samples[1].count > 0;
    if (pair->in_now && pair->in_baseline) {
        const PsCounterPath *english = ps_series_get_english_path(pair->change.series);

        pair->change.unit = ps_unit_guess(english->counter);
        pair->change.avg = samples[0].mean;
        pair->change.baseline_avg = samples[1].mean;
        if (!is_id_or_clock(english))
            pair->change.score = score(&samples[0], &samples[1], pair->change.unit);

        /* A running total is higher later, or on a machine that was up for longer. */
        if (pair->change.unit == PS_UNIT_NONE && samples[0].only_rises && samples[1].only_rises &&
            samples[1].values[0] < samples[1].values[samples[1].kept - 1] &&
            !g_str_has_suffix(english->counter, " Count"))
            pair->change.score /= 4;
    }
    ps_work_set_fraction(self->work, (double)index / self->pairs->len);
    return ps_work_continue(self->work, error);
}

static void clear_change(gpointer data)
{
    PsChange *change = data;

    ps_series_unref(change->series);
    ps_series_unref(change->baseline);
}

static int compare_scores(gconstpointer a, gconstpointer b)
{
    const PsChange *x = a, *y = b;

    return (x->score < y->score) - (x->score > y->score);
}

static PsChanges *run(Comparison *comparison, GError **error)
{
    if (!ps_work_parallel(comparison->work, comparison->pairs->len, compare_pair, comparison,
                          error))
        return NULL;

    PsChanges *self = g_new0(PsChanges, 1);
    self->changes = g_array_new(FALSE, FALSE, sizeof(PsChange));
    g_array_set_clear_func(self->changes, clear_change);
    self->only_now = g_ptr_array_new_with_free_func((GDestroyNotify)ps_series_unref);
    self->only_baseline = g_ptr_array_new_with_free_func((GDestroyNotify)ps_series_unref);
    self->range = comparison->range;
    self->baseline_range = comparison->baseline_range;

    for (guint i = 0; i < comparison->pairs->len; i++) {
        const Pair *pair = &g_array_index(comparison->pairs, Pair, i);

        self->compared += pair->in_now && pair->in_baseline;
        if (pair->in_now && !pair->in_baseline) {
            g_ptr_array_add(self->only_now, ps_series_ref(pair->change.series));
        } else if (pair->in_baseline && !pair->in_now) {
            g_ptr_array_add(self->only_baseline, ps_series_ref(pair->change.baseline));
        } else if (pair->change.score >= MIN_SCORE) {
            ps_series_ref(pair->change.series);
            ps_series_ref(pair->change.baseline);
            g_array_append_val(self->changes, pair->change);
        }
    }
    g_array_sort(self->changes, compare_scores);
    return self;
}

static void add_pair(GArray *pairs, PsSeries *series, PsSeries *baseline)
{
    Pair pair = {.change = {.series = series, .baseline = baseline}};

    g_array_append_val(pairs, pair);
}

/* The last instant before `time` on any axis, which skips a gap in front of the window. */
static PsTime find_previous(const GPtrArray *all, PsTime time)
{
    const PsAxis *seen = NULL;
    PsTime previous = PS_TIME_NONE;

    for (guint i = 0; i < all->len; i++) {
        PsAxis *axis = ps_series_get_axis(all->pdata[i]);
        gsize row = axis != seen ? ps_axis_find(axis, time) : 0;

        if (row > 0)
            previous = MAX(previous, ps_axis_get_time(axis, row - 1));
        seen = axis;
    }
    return previous;
}

PsChanges *ps_changes_new_for_window(const PsLog *log, PsRange window, PsWork *work, GError **error)
{
    g_return_val_if_fail(log != NULL, NULL);

    const GPtrArray *all = ps_log_get_series(log);
    PsRange whole = ps_log_get_range(log);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));

    window.begin = MAX(window.begin, whole.begin);
    window.end = window.end == PS_TIME_NONE ? whole.end : MIN(window.end, whole.end);
    if (window.begin > window.end || find_previous(all, window.end + 1) < window.begin) {
        g_set_error(error, PS_ERROR, PS_ERROR_EMPTY, "The log has no samples in the chosen window");
        return NULL;
    }

    PsTime previous = find_previous(all, window.begin);
    if (previous == PS_TIME_NONE) {
        g_set_error(error, PS_ERROR, PS_ERROR_EMPTY,
                    "The log has no samples before the chosen window to compare it with");
        return NULL;
    }
    for (guint i = 0; i < all->len; i++)
        if (ps_series_is_loaded(all->pdata[i]))
            add_pair(pairs, all->pdata[i], all->pdata[i]);

    PsTime history =
        HISTORY * MAX(window.end - window.begin, FEWEST_SAMPLES * ps_log_get_period(log));
    Comparison comparison = {pairs, window, {MAX(previous - history, whole.begin), previous}, work};
    return run(&comparison, error);
}

/* HOST and host.example.com give the same key. So do a process's instances in Process V2 from two
 * runs, but for their ids. */
static char *make_key(const PsSeries *series, gboolean with_computer)
{
    const PsCounterPath *path = ps_series_get_english_path(series);
    const char *computer = with_computer ? path->computer : "";
    const char *instance = path->instance != NULL ? path->instance : "";
    gsize host = g_hostname_is_ip_address(computer) ? strlen(computer) : strcspn(computer, ".");
    gsize name =
        ps_name_equal(path->object, "Process V2") ? strcspn(instance, ":") : strlen(instance);

    return g_strdup_printf("%.*s\\%s(%.*s)\\%s", (int)host, computer, path->object, (int)name,
                           instance, path->counter);
}

PsChanges *ps_changes_new_for_baseline(const PsLog *log, const PsLog *baseline, PsWork *work,
                                       GError **error)
{
    g_return_val_if_fail(log != NULL && baseline != NULL, NULL);

    gboolean by_computer =
        ps_log_get_computers(log)->len > 1 || ps_log_get_computers(baseline)->len > 1;
    const GPtrArray *now = ps_log_get_series(log), *before = ps_log_get_series(baseline);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_autoptr(GHashTable) waiting =
        g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, (GDestroyNotify)g_queue_free);

    for (guint i = 0; i < now->len; i++) {
        g_autofree char *key = make_key(now->pdata[i], by_computer);

        if (!g_hash_table_contains(waiting, key))
            g_hash_table_insert(waiting, g_strdup(key), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(waiting, key), GUINT_TO_POINTER(i));
        add_pair(pairs, now->pdata[i], NULL);
    }
    for (guint i = 0; i < before->len; i++) {
        g_autofree char *key = make_key(before->pdata[i], by_computer);
        GQueue *queue = g_hash_table_lookup(waiting, key);

        if (queue == NULL || g_queue_is_empty(queue)) {
            add_pair(pairs, NULL, before->pdata[i]);
            continue;
        }

        /* A counter that both logs have is not one-sided because one of them left it unloaded. */
        PsChange *change =
            &g_array_index(pairs, Pair, GPOINTER_TO_UINT(g_queue_pop_head(queue))).change;
        if (ps_series_is_loaded(change->series) && ps_series_is_loaded(before->pdata[i]))
            change->baseline = before->pdata[i];
        else
            change->series = NULL;
    }

    Comparison comparison = {pairs, ps_log_get_range(log), ps_log_get_range(baseline), work};
    return run(&comparison, error);
}

void ps_changes_free(PsChanges *self)
{
    g_return_if_fail(self != NULL);

    g_array_unref(self->changes);
    g_ptr_array_unref(self->only_now);
    g_ptr_array_unref(self->only_baseline);
    g_free(self);
}

char *ps_change_describe(const PsChange *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autofree char *before = ps_format_value(self->baseline_avg, self->unit);
    g_autofree char *now = ps_format_value(self->avg, self->unit);

    if (fabs(self->avg - self->baseline_avg) <= SAME_MEAN * fabs(self->baseline_avg))
        return g_strdup_printf(_("kept its average of %s but varied differently"), now);
    return g_strdup_printf(self->avg > self->baseline_avg ? _("rose from %s to %s")
                                                          : _("fell from %s to %s"),
                           before, now);
}
