/* Looks at the time that users complained of. */
#include "diagnosis/complaint.h"

#include "diagnosis/episodes/probe.h"

#include <math.h>

/* The trouble may fill only a part of the time, so it is also tried in pieces. */
#define MOST_PIECES 6
#define SHORTEST_PIECE (10 * PS_MINUTE)
#define FEWEST_PIECE_SAMPLES 4 /* One spike can show in two samples, and must not fill a piece. */

/* A measure shifted if it moved by this factor, and by so many of its usual deviations. */
#define LEAST_FACTOR 1.3
#define LEAST_DEVIATIONS 2
#define MOST_SHIFTS 4

/* A rise from nothing has no factor, and ranks as this one. */
#define LARGEST_FACTOR 10

static void probe_all(PsMachine *machine, PsRange range)
{
    const GPtrArray *causes = machine->knowledge->causes;
    PsTimeWindow window = ps_time_window_new(machine, NULL, NULL, range);

    for (guint i = 0; i < causes->len; i++) {
        const PsCause *cause = causes->pdata[i];
        PsEpisode *episode =
            cause->base == NULL ? ps_probe_cause(machine, cause, &window, PS_SUBJECT_NONE) : NULL;

        if (episode != NULL && !ps_episode_fills_log(episode) && !ps_episode_is_growth(episode))
            episode->is_noticed = TRUE;
    }
    ps_measurements_forget(machine);
}

void ps_complaint_probe(PsMachine *machine, PsRange complaint)
{
    g_return_if_fail(machine != NULL);

    PsTime length = ps_range_get_length(complaint);
    PsTime pieces =
        MIN(length / MAX(SHORTEST_PIECE, FEWEST_PIECE_SAMPLES * machine->period), MOST_PIECES);

    probe_all(machine, complaint);
    for (PsTime i = 0; pieces > 1 && i < pieces; i++)
        probe_all(machine, (PsRange){complaint.begin + i * length / pieces,
                                     complaint.begin + (i + 1) * length / pieces});
}

static int compare_shifts(gconstpointer a, gconstpointer b)
{
    const PsShift *x = a, *y = b;
    int order = (y->measurement.track->measure->role == PS_ROLE_SERVICE) -
                (x->measurement.track->measure->role == PS_ROLE_SERVICE);

    return order != 0 ? order : (x->factor < y->factor) - (x->factor > y->factor);
}

static void consider(const PsMachine *machine, const PsMeasurement *measurement, GArray *shifts)
{
    double high = fmax(measurement->level, measurement->usual),
           low = fmin(measurement->level, measurement->usual);
    PsShift shift = {machine, *measurement,
                     low > 0 ? fmin(high / low, LARGEST_FACTOR) : LARGEST_FACTOR};

    if (shift.factor >= LEAST_FACTOR &&
        high - low > LEAST_DEVIATIONS *
                         ps_track_measure(measurement->track, measurement->window.normal).stddev)
        g_array_append_val(shifts, shift);
}

void ps_complaint_add_shifts(PsMachine *machine, PsRange complaint, GArray *shifts)
{
    g_return_if_fail(machine != NULL);

    const GPtrArray *measures = machine->knowledge->measures;
    PsTimeWindow window = ps_time_window_new(machine, NULL, NULL, complaint);

    for (guint i = 0; window.has_normal && i < measures->len; i++) {
        const PsMeasure *measure = measures->pdata[i];
        if (measure->identity != NULL || measure->role == PS_ROLE_IDENTITY ||
            measure->names->len == 0)
            continue;

        const GArray *measurements = ps_measurements_list(machine, measure, &window);
        for (guint j = 0; j < measurements->len; j++)
            consider(machine, &g_array_index(measurements, PsMeasurement, j), shifts);
    }
    ps_measurements_forget(machine);
    g_array_sort(shifts, compare_shifts);
    g_array_set_size(shifts, MIN(shifts->len, MOST_SHIFTS));
}
