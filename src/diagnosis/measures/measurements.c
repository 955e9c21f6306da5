/* Reads measures in the two parts of a window, once each. */
#include "diagnosis/measures/measurements.h"

#include "diagnosis/measures/processes.h"

#include <math.h>

/* A process stands for its program when it had this part of the rises of all its processes. */
#define LEADING_SHARE 0.7

PsMeasurement ps_measurement_new(const PsTrack *track, const PsTimeWindow *window)
{
    g_return_val_if_fail(track != NULL, (PsMeasurement){0});

    PsTrackFigures during = ps_track_measure(track, window->during);
    PsMeasurement measurement = {track,       track->subject, *window,     during.mean,
                                 (double)NAN, during.level,   (double)NAN, during.stddev};

    if (window->has_normal) {
        PsTrackFigures normal = ps_track_measure(track, window->normal);

        measurement.usual_mean = normal.mean;
        measurement.usual = normal.level;
    }
    return measurement;
}

static void add_tracks(GArray *measurements, const GPtrArray *tracks, const PsTimeWindow *window)
{
    for (guint i = 0; i < tracks->len; i++) {
        PsMeasurement measurement = ps_measurement_new(tracks->pdata[i], window);

        if (measurement.track->measure->counts_restarts)
            measurement.program = measurement.subject.name;
        if (!isnan(measurement.mean))
            g_array_append_val(measurements, measurement);
    }
}

/* From each program to its largest PsProcessUse of the normal time. */
static GHashTable *find_predecessors(const GArray *uses)
{
    GHashTable *largest = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < uses->len; i++) {
        const PsProcessUse *use = &g_array_index(uses, PsProcessUse, i);
        const PsProcessUse *known = g_hash_table_lookup(largest, use->program);

        if (use->ran_before && use->during < use->before &&
            (known == NULL || use->before > known->before))
            g_hash_table_insert(largest, (gpointer)use->program, (gpointer)use);
    }
    return largest;
}

static void add_processes(GArray *measurements, PsMachine *machine, const PsMeasure *measure,
                          const PsTimeWindow *window)
{
    g_autoptr(GArray) uses = ps_processes_compare(machine, measure, window);
    g_autoptr(GHashTable) predecessors = find_predecessors(uses);

    for (guint i = 0; i < uses->len; i++) {
        const PsProcessUse *use = &g_array_index(uses, PsProcessUse, i);
        const PsProcessUse *predecessor = g_hash_table_lookup(predecessors, use->program);
        PsMeasurement measurement = {
            .track = use->track,
            .subject = {use->track->subject.kind, use->track->subject.name, use->id},
            .window = *window,
            .mean = use->during,
            .usual_mean = use->ran_before ? use->before : (double)NAN,
            .level = use->during,
            .usual = window->has_normal ? use->before : (double)NAN,
            .stddev = (double)NAN,
            .program = use->program,
            .before = use->before,
            .is_new = window->has_normal && !use->ran_before,
            .has_ended = !use->ran_during,
        };

        if (measurement.is_new && predecessor != NULL)
            measurement.usual = predecessor->before;
        g_array_append_val(measurements, measurement);
    }
}

const GArray *ps_measurements_list(PsMachine *machine, const PsMeasure *measure,
                                   const PsTimeWindow *window)
{
    g_return_val_if_fail(machine != NULL, NULL);

    g_autofree char *key = g_strdup_printf(
        "%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
        measure->id, window->during.begin, window->during.end,
        window->has_normal ? window->normal.begin : 0, window->has_normal ? window->normal.end : 0);
    GArray *measurements = g_hash_table_lookup(machine->measurements, key);

    if (measurements != NULL)
        return measurements;
    measurements = g_array_new(FALSE, FALSE, sizeof(PsMeasurement));
    if (measure->identity != NULL)
        add_processes(measurements, machine, measure, window);
    else
        add_tracks(measurements, ps_tracks_list(machine, measure), window);
    g_hash_table_insert(machine->measurements, g_steal_pointer(&key), measurements);
    return measurements;
}

void ps_measurements_forget(PsMachine *machine)
{
    g_return_if_fail(machine != NULL);

    g_hash_table_remove_all(machine->measurements);
}

const PsMeasurement *ps_measurements_find(PsMachine *machine, const PsMeasure *measure,
                                          const PsTimeWindow *window, PsSubject subject)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const GArray *measurements =
        measure != NULL ? ps_measurements_list(machine, measure, window) : NULL;
    const PsMeasurement *found = NULL;

    for (guint i = 0; measurements != NULL && i < measurements->len; i++) {
        const PsMeasurement *measurement = &g_array_index(measurements, PsMeasurement, i);

        if (measurement->has_ended || ps_subjects_conflict(measurement->subject, subject))
            continue;
        if (ps_name_equal(measurement->subject.name, subject.name))
            return measurement;
        if (found == NULL)
            found = measurement;
    }
    return found;
}

double ps_measurement_get_worsening(const PsMeasurement *self)
{
    g_return_val_if_fail(self != NULL, 0);

    const PsMeasure *measure = self->track->measure;

    return measure != NULL && measure->low_is_bad ? self->usual - self->level
                                                  : self->level - self->usual;
}

static double get_rise(const PsMeasurement *measurement)
{
    return measurement->level - measurement->before;
}

static int compare_rises(gconstpointer a, gconstpointer b)
{
    const PsProgramUse *x = a, *y = b;

    return (x->rise < y->rise) - (x->rise > y->rise);
}

/* Until all are added, `rise` sums up the processes that rose. */
static void add_to_program(PsProgramUse *use, const PsMeasurement *measurement)
{
    if (use->leader == NULL || get_rise(measurement) > get_rise(use->leader))
        use->leader = measurement;
    use->running += !measurement->has_ended;
    use->started += measurement->is_new;
    use->before += measurement->before;
    use->during += measurement->level;
    use->rise += fmax(0, get_rise(measurement));
}

/* What one process gained and the others of its program lost, as after a recycle, is no rise of the
 * program. */
static void finish_program(PsProgramUse *use)
{
    double net = use->during - use->before;

    use->is_group = get_rise(use->leader) < LEADING_SHARE * use->rise;
    use->rise = use->is_group ? net : fmin(net, get_rise(use->leader));
    if (!use->is_group) {
        use->before = use->leader->before;
        use->during = use->leader->level;
    }
}

GArray *ps_measurements_sum_programs(const GArray *measurements, double *total)
{
    g_return_val_if_fail(measurements != NULL, NULL);

    GArray *uses = g_array_new(FALSE, TRUE, sizeof(PsProgramUse));
    g_autoptr(GHashTable) places = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < measurements->len; i++) {
        const PsMeasurement *measurement = &g_array_index(measurements, PsMeasurement, i);
        const char *program =
            measurement->program != NULL ? measurement->program : measurement->subject.name;
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, program));

        if (place == 0) {
            g_array_set_size(uses, place = uses->len + 1);
            g_hash_table_insert(places, (gpointer)program, GUINT_TO_POINTER(place));
        }
        add_to_program(&g_array_index(uses, PsProgramUse, place - 1), measurement);
    }
    *total = 0;
    for (guint i = 0; i < uses->len; i++) {
        finish_program(&g_array_index(uses, PsProgramUse, i));
        *total += fmax(0, g_array_index(uses, PsProgramUse, i).rise);
    }
    g_array_sort(uses, compare_rises);
    return uses;
}
