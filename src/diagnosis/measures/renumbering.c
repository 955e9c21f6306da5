/* Follows a process through its instance names by its values, for logs without process ids. */
#include "diagnosis/measures/renumbering.h"

#include <math.h>
#include <string.h>

/* A renumbering shows as a jump under one name, where another name carries on smoothly. Both are
 * parts of the level, which seldom moves by more than a few percent from one sample to the next. */
#define JUMP 0.05
#define SMOOTH 0.03

/* Bounds the work on a program with very many processes that all jump about. */
#define MOST_COMPARISONS 100000

typedef struct {
    const GPtrArray *same_program;
    gsize rows;
    double *values; /* The process's, as far as it has been traced. */
    gboolean renamed;
    const PsTrack *latest;
    guint comparisons;
} Search;

static guint64 get_number(const PsTrack *track)
{
    const char *mark = strrchr(track->subject.name, '#');

    return mark != NULL ? g_ascii_strtoull(mark + 1, NULL, 10) : 0;
}

/* The name under which `level` carries on in `row`, or NULL. Over time, numbers only fall. */
static const PsTrack *find_next_name(Search *self, const PsTrack *current, gsize row, int step,
                                     double level, double tolerance)
{
    const PsTrack *next_name = NULL;

    for (guint i = 0; i < self->same_program->len && self->comparisons++ < MOST_COMPARISONS; i++) {
        const PsTrack *other = self->same_program->pdata[i];
        double pair[2];

        if (other == current || (get_number(other) < get_number(current)) != (step > 0))
            continue;

        /* A name that was at this level already holds a look-alike. */
        ps_series_read(other->series, step > 0 ? row - 1 : row, 2, pair);
        double distance = fabs(pair[step > 0] - level);
        if (distance < tolerance && !(fabs(pair[step < 0] - level) <= SMOOTH * level)) {
            tolerance = distance;
            next_name = other;
        }
    }
    return next_name;
}

/* Walks from `start` forwards or backwards. At each jump that another name continues, it takes the
 * rest of the values from that name. */
static void follow_from(Search *self, const PsTrack *current, gsize start, int step)
{
    gsize rows = self->rows;

    for (gsize row = start + (gsize)step; row < rows; row += (gsize)step) {
        double level = self->values[row - (gsize)step];

        if (!(level > 0) || fabs(self->values[row] - level) <= JUMP * level)
            continue;

        const PsTrack *next_name = find_next_name(self, current, row, step, level, SMOOTH * level);
        if (next_name == NULL)
            continue;
        current = next_name;
        if (step > 0) {
            ps_series_read(next_name->series, row, rows - row, self->values + row);
            self->latest = next_name;
        } else {
            ps_series_read(next_name->series, 0, row + 1, self->values);
        }
        self->renamed = TRUE;
    }
}

const PsTrack *ps_renumbering_follow(PsMachine *machine, const GPtrArray *same_program,
                                     const PsTrack *track, PsTime time)
{
    g_return_val_if_fail(machine != NULL, NULL);

    PsAxis *axis = ps_series_get_axis(track->series);
    gsize rows = ps_axis_get_length(axis), start = ps_axis_find(axis, time);

    if (same_program->len < 2 || start >= rows)
        return track;

    g_autofree double *values = g_new(double, rows);
    Search search = {same_program, rows, values, FALSE, track};

    ps_series_read(track->series, 0, rows, values);
    follow_from(&search, track, start, -1);
    follow_from(&search, track, start, 1);
    if (!search.renamed)
        return track;

    /* Its last name is the one to look for on the server. */
    g_autoptr(PsSeries) series =
        ps_series_new(ps_series_get_english_path(search.latest->series), axis, 0, values, rows);
    return ps_track_new_like(machine, search.latest, series);
}
