/* Sums up the values that a track has in some time. */
#include "diagnosis/measures/track.h"

#include <math.h>

/* With fewer samples, each is too large a part of the whole to be left out. */
#define FEWEST_TO_TRIM 8

typedef struct {
    double weights, sum, squares;
    double weight_of_max;
} Sums;

static void add_value(PsTrackFigures *figures, Sums *sums, PsTime time, double value, double weight)
{
    if (!isfinite(value) || !(weight > 0))
        return;
    if (!(value <= figures->max)) {
        figures->max = value;
        sums->weight_of_max = weight;
    }
    figures->min = fmin(figures->min, value);
    if (figures->count++ == 0) {
        figures->first = value;
        figures->range.begin = time;
    }
    figures->last = value;
    figures->range.end = time;
    sums->weights += weight;
    sums->sum += weight * value;
    sums->squares += weight * value * value;
}

PsTrackFigures ps_track_measure(const PsTrack *self, PsRange range)
{
    g_return_val_if_fail(self != NULL, (PsTrackFigures){0});

    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    g_autofree double *weights = self->weight != NULL ? g_new(double, PS_SERIES_BLOCK) : NULL;
    PsTrackFigures figures = {.range = range};
    Sums sums = {0};

    figures.mean = figures.level = figures.stddev = (double)NAN;
    figures.min = figures.max = figures.first = figures.last = (double)NAN;
    for (ps_series_cursor_init(cursor, self->series, range); ps_series_cursor_next(cursor);) {
        if (weights != NULL)
            ps_series_read(self->weight, cursor->first, cursor->count, weights);
        for (gsize i = 0; i < cursor->count; i++)
            add_value(&figures, &sums, cursor->times[i], self->factor * cursor->values[i],
                      weights ? weights[i] : 1);
    }
    if (figures.count == 0)
        return figures;

    figures.level = figures.mean = sums.sum / sums.weights;
    figures.stddev = sqrt(fmax(0, sums.squares / sums.weights - figures.mean * figures.mean));
    if (figures.count >= FEWEST_TO_TRIM && sums.weights > sums.weight_of_max)
        figures.level = CLAMP((sums.sum - sums.weight_of_max * figures.max) /
                                  (sums.weights - sums.weight_of_max),
                              figures.min, figures.max);
    return figures;
}
