/* Finds the values that cannot be true. A series is read only if its lowest and highest values
 * leave room for one, and its related counters only around a lone peak. Only a series that has such
 * a value is copied. */
#include "analysis/impossible/impossible.h"

#include "analysis/impossible/plausibility.h"
#include "analysis/outcomes/breach.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* No counter reaches 2^63; such a value is a negative one that was read as unsigned. */
#define MOST_OF_ANY 9.2e18

/* Rounding leaves values a hair below zero. */
#define LEAST (-1e-3)

/* A peak is lone when it is this many times both of its neighbours, and contradicted when it is
 * also this many times its bound. Counters are not read at quite the same instant, so they never
 * agree exactly. */
#define LONE_FACTOR 2.0
#define CONTRADICTION_FACTOR 2.0

/* Processor time is what is left after idle time. With no earlier reading to subtract, Windows
 * finds next to no idle time, and writes about 100 % in a log's first row. */
#define FALSE_FIRST_ROW_LEAST 99.0
#define SECOND_ROW_MOST 80.0

/* Further series are summed up in one note. */
#define MOST_NOTES 10

typedef struct {
    PsSeries *series;
    const char *computer;
    const PsPlausibility *known; /* May be NULL. */

    GArray *rows; /* The gsize row of each impossible value; NULL while there is none. */
    double example;
    gsize example_row;
} Subject;

typedef struct {
    PsCounterIndex *index;
    GArray *subjects;
    GArray *starts; /* The PsTime at which each file begins, in order. */
    PsWork *work;
} Search;

/* The value that is being judged, which waits for the one after it. */
typedef struct {
    double before, value;
    gsize row;
    gboolean asked; /* For bounds. */
    PsBounds *bounds;
} Window;

static void mark_impossible(Subject *subject, gsize row, double value)
{
    if (subject->rows == NULL) {
        subject->rows = g_array_new(FALSE, FALSE, sizeof(gsize));
        subject->example = value;
        subject->example_row = row;
    }
    g_array_append_val(subject->rows, row);
}

static gboolean starts_log(const Search *self, const PsAxis *axis, gsize row)
{
    PsTime time = ps_axis_get_time(axis, row);

    return row == 0 || ps_breach_is_stop(axis, time - ps_axis_get_time(axis, row - 1)) ||
           g_array_binary_search(self->starts, &time, ps_time_compare, NULL);
}

static gboolean is_false_first_row(const Search *self, const Subject *subject, const Window *window,
                                   double after)
{
    return subject->known->relation == PS_BOUND_BY_INSTANCES &&
           window->value >= FALSE_FIRST_ROW_LEAST && after < SECOND_ROW_MOST &&
           starts_log(self, ps_series_get_axis(subject->series), window->row);
}

/* At either end of a series one neighbour is NaN, and the other decides. */
static gboolean is_contradicted(const Search *self, const Subject *subject, Window *window,
                                double after)
{
    double noise = subject->known->noise;

    if (!(window->value > LONE_FACTOR * fmax(window->before, after) + noise))
        return FALSE;
    if (!window->asked)
        window->bounds = ps_bounds_new(subject->known->relation, self->index, subject->computer,
                                       subject->series);
    window->asked = TRUE;
    return window->bounds != NULL &&
           window->value >
               CONTRADICTION_FACTOR * ps_bounds_get(window->bounds, window->row) + noise;
}

/* Judges the window's value, now that the one after it is known, and moves on. */
static inline void advance(const Search *self, Subject *subject, Window *window, gsize row,
                           double after)
{
    if (window->value > subject->known->noise &&
        (is_false_first_row(self, subject, window, after) ||
         is_contradicted(self, subject, window, after)))
        mark_impossible(subject, window->row, window->value);
    window->before = window->value;
    window->value = after;
    window->row = row;
}

/* Whether a series with these extremes can have a bogus first value or a lone peak. */
static gboolean can_be_doubted(const PsPlausibility *known, double min, double max)
{
    if (known == NULL || known->relation == PS_BOUND_NONE)
        return FALSE;
    return max > LONE_FACTOR * min + known->noise ||
           (known->relation == PS_BOUND_BY_INSTANCES && max >= FALSE_FIRST_ROW_LEAST);
}

/* Values outside the counter's range are marked at once. The others pass through a window of three,
 * which judges each peak by its neighbours; a last NaN flushes it. */
static gboolean check_series(gsize index, guint worker, gpointer data, GError **error)
{
    const Search *self = data;
    Subject *subject = &g_array_index(self->subjects, Subject, index);
    double least = subject->known != NULL ? LEAST : -MOST_OF_ANY;
    double most = subject->known != NULL ? subject->known->most : MOST_OF_ANY;
    double min = ps_series_get_min(subject->series), max = ps_series_get_max(subject->series);
    gboolean doubts_peaks = can_be_doubted(subject->known, min, max);
    Window window = {.before = NAN, .value = NAN};
    double values[PS_SERIES_BLOCK];
    gsize first, end;

    if (!doubts_peaks && min >= least && max <= most)
        return TRUE;
    for (ps_series_get_span(subject->series, &first, &end); first < end; first += PS_SERIES_BLOCK) {
        gsize count = MIN(PS_SERIES_BLOCK, end - first);

        ps_series_read(subject->series, first, count, values);
        for (gsize i = 0; i < count; i++) {
            if (values[i] < least || values[i] > most)
                mark_impossible(subject, first + i, values[i]);
            else if (doubts_peaks && !isnan(values[i]))
                advance(self, subject, &window, first + i, values[i]);
        }
    }
    if (doubts_peaks)
        advance(self, subject, &window, end, NAN);
    ps_bounds_free(window.bounds);
    return ps_work_continue(self->work, error);
}

static void add_object(Search *self, const char *computer, const char *object)
{
    const GPtrArray *counters = ps_counter_index_get_counters(self->index, computer, object);

    for (guint c = 0; c < counters->len; c++) {
        const GPtrArray *all =
            ps_counter_index_find(self->index, computer, object, counters->pdata[c]);
        Subject subject = {.computer = computer,
                           .known = ps_plausibility_find(object, counters->pdata[c])};

        for (guint i = 0; i < all->len; i++) {
            subject.series = all->pdata[i];
            if (ps_series_get_count(subject.series) > 0)
                g_array_append_val(self->subjects, subject);
        }
    }
}

static void clear_subject(gpointer data)
{
    g_clear_pointer(&((Subject *)data)->rows, g_array_unref);
}

/* A new array of the Subject that have an impossible value; their `computer` is gone. */
static GArray *find_impossible(PsLog *log, PsWork *work, GError **error)
{
    g_autoptr(PsCounterIndex) index = ps_counter_index_new(log);
    g_autoptr(GArray) subjects = g_array_new(FALSE, FALSE, sizeof(Subject));
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(PsTime));
    const GPtrArray *computers = ps_counter_index_get_computers(index);
    const GPtrArray *files = ps_log_get_files(log);
    Search search = {index, subjects, starts, work};

    g_array_set_clear_func(subjects, clear_subject);
    for (guint i = 0; i < files->len; i++)
        g_array_append_val(starts, ((const PsLogFile *)files->pdata[i])->range.begin);
    g_array_sort(starts, ps_time_compare);
    for (guint c = 0; c < computers->len; c++) {
        const GPtrArray *objects = ps_counter_index_get_objects(index, computers->pdata[c]);

        for (guint o = 0; o < objects->len; o++)
            add_object(&search, computers->pdata[c], objects->pdata[o]);
    }
    if (!ps_work_parallel(work, subjects->len, check_series, &search, error))
        return NULL;

    GArray *found = g_array_new(FALSE, FALSE, sizeof(Subject));
    g_array_set_clear_func(found, clear_subject);
    for (guint i = 0; i < subjects->len; i++) {
        Subject *subject = &g_array_index(subjects, Subject, i);

        if (subject->rows != NULL)
            g_array_append_val(found, *subject);
        subject->rows = NULL;
    }
    return found;
}

static void add_notes(const PsLog *log, const GArray *found, const char *treatment, PsNotes *notes)
{
    gsize others = 0;

    for (guint i = 0; i < MIN(found->len, MOST_NOTES); i++) {
        const Subject *subject = &g_array_index(found, Subject, i);
        const char *path = ps_series_get_path(subject->series)->text;
        PsTime time = ps_axis_get_time(ps_series_get_axis(subject->series), subject->example_row);
        g_autofree char *when = ps_clock_format(ps_log_get_clock(log), time, PS_TIME_DISPLAY);
        char value[G_ASCII_DTOSTR_BUF_SIZE];

        g_ascii_formatd(value, sizeof value, "%.10g", subject->example);
        if (subject->rows->len == 1)
            ps_notes_add(notes, NULL, 0, "%s has an impossible value, %s at %s. It was %s.", path,
                         value, when, treatment);
        else
            ps_notes_add(notes, NULL, 0,
                         "%s has %u impossible values, such as %s at %s. They were %s.", path,
                         subject->rows->len, value, when, treatment);
    }
    for (guint i = MOST_NOTES; i < found->len; i++)
        others += g_array_index(found, Subject, i).rows->len;
    if (others > 0)
        ps_notes_add(notes, NULL, 0,
                     "Impossible values in other counters, %zu in all, were also %s.", others,
                     treatment);
}

static PsSeries *copy_without(const PsSeries *series, const GArray *rows)
{
    gsize first, end;

    ps_series_get_span(series, &first, &end);
    g_autofree double *values = g_new(double, end - first);
    ps_series_read(series, first, end - first, values);
    for (guint i = 0; i < rows->len; i++)
        values[g_array_index(rows, gsize, i) - first] = NAN;
    return ps_series_new_like(series, first, values, end - first);
}

PsLog *ps_impossible_remove(PsLog *log, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(log != NULL, NULL);

    g_autoptr(GArray) found = find_impossible(log, work, error);
    if (found == NULL)
        return NULL;
    if (found->len == 0)
        return ps_log_ref(log);

    g_autoptr(GHashTable) cleaned =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ps_series_unref);
    for (guint i = 0; i < found->len; i++) {
        const Subject *subject = &g_array_index(found, Subject, i);

        if (!ps_work_continue(work, error))
            return NULL;
        g_hash_table_insert(cleaned, subject->series, copy_without(subject->series, subject->rows));
    }
    add_notes(log, found, NC_("phrase", "left out of the analyses and charts"), notes);
    return ps_log_replace_series(log, cleaned);
}

gboolean ps_impossible_note(PsLog *log, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(log != NULL, FALSE);

    g_autoptr(GArray) found = find_impossible(log, work, error);
    if (found != NULL)
        add_notes(log, found, NC_("phrase", "kept as logged"), notes);
    return found != NULL;
}
