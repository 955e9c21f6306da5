/* Finds the series of a measure, and calculates those that are not logged. */
#include "diagnosis/measures/track.h"

#include "diagnosis/measures/restarts.h"
#include "threshold/pattern.h"

#include <math.h>
#include <string.h>

/* The one measure that the program itself asks for: it shows restarts. */
#define UP_TIME "system.up-time"

/* Below this part of its mean load, a server's idle work and its night jobs outweigh the requests.
 */
#define BUSY_SHARE 0.5

gboolean ps_subjects_conflict(PsSubject a, PsSubject b)
{
    if (a.process_id != 0 && b.process_id != 0)
        return a.process_id != b.process_id;
    return a.kind != NULL && g_strcmp0(a.kind, b.kind) == 0 && *a.name != '\0' && *b.name != '\0' &&
           !ps_name_equal(a.name, b.name);
}

void ps_track_free(PsTrack *self)
{
    ps_series_unref(self->series);
    g_clear_pointer(&self->weight, ps_series_unref);
    g_free(self);
}

PsTime ps_track_get_period(const PsTrack *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return ps_axis_get_period(ps_series_get_axis(self->series));
}

static PsTrack *keep(PsMachine *machine, const PsTrack *model, PsSeries *series)
{
    PsTrack *track = g_memdup2(model, sizeof *model);

    track->series = ps_series_ref(series);
    if (track->weight != NULL)
        ps_series_ref(track->weight);
    g_ptr_array_add(machine->kept_tracks, track);
    return track;
}

const PsTrack *ps_track_new_like(PsMachine *machine, const PsTrack *model, PsSeries *series)
{
    g_return_val_if_fail(machine != NULL, NULL);

    return keep(machine, model, series);
}

/* A counter without instances is named after the instance of its product, if that has several. */
static PsSubject name_subject(PsMachine *machine, const PsMeasure *measure,
                              const PsMeasureCounter *counter, const PsCounterPath *path)
{
    PsSubject subject = {measure != NULL ? measure->of : NULL, ""};
    gboolean is_fixed = counter != NULL && counter->path->instance != NULL &&
                        strchr(counter->path->instance, '*') == NULL;
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *name = NULL;

    if (path->instance == NULL || is_fixed || ps_counter_path_is_total(path)) {
        name = ps_object_get_sql_instance(path->object);
    } else if (counter != NULL && counter->naming != NULL &&
               g_regex_match(counter->naming, path->instance, 0, &match)) {
        g_autofree char *id = g_match_info_fetch_named(match, "pid");

        name = g_match_info_fetch_named(match, "name");
        subject.process_id = id != NULL ? g_ascii_strtoll(id, NULL, 10) : 0;
    } else {
        subject.name = path->instance;
    }
    if (name != NULL)
        subject.name = g_string_chunk_insert_const(machine->strings, name);
    return subject;
}

static PsTrack describe(PsMachine *machine, const PsMeasure *measure,
                        const PsMeasureCounter *counter, PsSeries *series)
{
    PsTrack track = {
        .measure = measure,
        .identity = measure->identity,
        .logged = {series},
        .series_unit = counter->unit,
        .unit = measure->unit,
        .subject = name_subject(machine, measure, counter, ps_series_get_english_path(series)),
    };

    ps_unit_get_base(counter->unit, &track.factor);
    track.factor *= measure->factor / (measure->per_processor ? machine->processors : 1);
    if (measure->times_processors)
        track.factor *= MAX(machine->processors, 1);
    return track;
}

static double *read_all(const PsSeries *series)
{
    gsize rows = ps_axis_get_length(ps_series_get_axis(series));
    double *values = g_new(double, rows);

    ps_series_read(series, 0, rows, values);
    return values;
}

/* A total that falls was reset, which says nothing of that moment. */
static PsSeries *new_rate(const PsSeries *total)
{
    PsAxis *axis = ps_series_get_axis(total);
    gsize rows = ps_axis_get_length(axis);
    g_autofree double *values = read_all(total);

    for (gsize row = rows; row-- > 0;) {
        PsTime step = row > 0 ? ps_axis_get_time(axis, row) - ps_axis_get_time(axis, row - 1) : 0;

        values[row] = step > 0 && values[row] >= values[row - 1]
                          ? (values[row] - values[row - 1]) * PS_SECOND / (double)step
                          : (double)NAN;
    }
    return ps_series_new(ps_series_get_english_path(total), axis, 0, values, rows);
}

/* The track of another measure that goes with `track`: that of the same instance if there is one,
 * and else the only one. */
static const PsTrack *find_matching_track(PsMachine *machine, const PsMeasure *measure,
                                          const PsTrack *track, const PsSeries *series)
{
    const GPtrArray *others = ps_tracks_list(machine, measure);
    const PsTrack *found = others->len == 1 ? others->pdata[0] : NULL;
    const char *object = ps_series_get_english_path(series)->object;

    for (guint i = 0; others->len > 1 && i < others->len; i++) {
        const PsTrack *other = others->pdata[i];

        if (ps_name_equal(other->subject.name, track->subject.name) &&
            (found == NULL ||
             ps_name_equal(ps_series_get_english_path(other->series)->object, object)))
            found = other;
    }
    if (found == NULL || ps_subjects_conflict(found->subject, track->subject) ||
        ps_series_get_axis(found->series) != ps_series_get_axis(series))
        return NULL;
    return found;
}

/* Operations count only if they are those of the very same object and instance. */
static PsSeries *find_weight(PsMachine *machine, const PsTrack *track, const PsSeries *series)
{
    const PsMeasure *weight = track->measure->weight;
    const PsCounterPath *path = ps_series_get_english_path(series);

    for (guint i = 0; weight != NULL && i < weight->counters->len; i++) {
        PsSeries *found = ps_counter_index_find_instance(
            machine->evaluation->index, machine->computer, path,
            g_array_index(weight->counters, PsMeasureCounter, i).path->counter);

        if (found != NULL && ps_series_get_axis(found) == ps_series_get_axis(series))
            return found;
    }
    return NULL;
}

static PsTrack *new_logged(PsMachine *machine, const PsMeasure *measure,
                           const PsMeasureCounter *counter, PsSeries *series)
{
    PsTrack track = describe(machine, measure, counter, series);
    g_autoptr(PsSeries) values = measure->cumulative ? new_rate(series) : ps_series_ref(series);

    track.weight = find_weight(machine, &track, series);
    return keep(machine, &track, values);
}

static void add_fitting(GPtrArray *found, PsSeries *series, const PsMeasure *measure,
                        const PsMeasureCounter *counter)
{
    if (ps_series_is_loaded(series) && ps_series_get_count(series) > 0 &&
        ps_measure_find_counter(measure, ps_series_get_english_path(series)) == counter)
        g_ptr_array_add(found, series);
}

static void add_generated(GPtrArray *found, const PsMachine *machine, const PsMeasure *measure,
                          const PsMeasureCounter *counter)
{
    for (guint i = 0; i < machine->outcomes->len; i++) {
        const PsOutcome *outcome = machine->outcomes->pdata[i];

        for (guint j = 0; j < outcome->series->len; j++) {
            const PsOutcomeSeries *series = outcome->series->pdata[j];

            if (series->source->generated)
                add_fitting(found, series->series, measure, counter);
        }
    }
}

static GPtrArray *list_series(const PsMachine *machine, const PsMeasure *measure,
                              const PsMeasureCounter *counter)
{
    const PsCounterIndex *index = machine->evaluation->index;
    const GPtrArray *objects = ps_counter_index_get_objects(index, machine->computer);
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; objects != NULL && i < objects->len; i++) {
        const GPtrArray *all = ps_counter_index_find(index, machine->computer, objects->pdata[i],
                                                     counter->path->counter);

        for (guint j = 0; all != NULL && j < all->len; j++)
            add_fitting(found, all->pdata[j], measure, counter);
    }
    if (found->len > 0)
        return found;

    const PsDerived *derived = ps_counter_index_find_derived(
        index, machine->computer, counter->path->object, counter->path->counter);
    if (derived != NULL)
        add_fitting(found, derived->series, measure, counter);
    else if (counter->calculated)
        add_generated(found, machine, measure, counter);
    return found;
}

static gboolean is_total(const PsSeries *series)
{
    return ps_counter_path_is_total(ps_series_get_english_path(series));
}

static gboolean is_idle(const PsSeries *series)
{
    g_autofree char *program = ps_host_instance_get_process(ps_series_get_english_path(series));

    return program == NULL || ps_name_equal(program, "Idle");
}

/* A later counter of a measure adds only what the earlier ones lack, such as other disks. */
static void add_counter(GPtrArray *tracks, PsMachine *machine, const PsMeasure *measure,
                        const PsMeasureCounter *counter)
{
    g_autoptr(GPtrArray) found = list_series(machine, measure, counter);
    g_autoptr(GHashTable) known = g_hash_table_new(ps_name_hash, ps_name_equal);
    gboolean has_instances = measure->identity != NULL;

    for (guint i = 0; i < tracks->len; i++)
        g_hash_table_add(known, (gpointer)((PsTrack *)tracks->pdata[i])->subject.name);
    for (guint i = 0; i < found->len; i++)
        has_instances |= !is_total(found->pdata[i]);
    for (guint i = 0; i < found->len; i++) {
        PsSeries *series = found->pdata[i];
        PsSubject subject =
            name_subject(machine, measure, counter, ps_series_get_english_path(series));

        if ((has_instances && is_total(series)) || (measure->identity != NULL && is_idle(series)) ||
            g_hash_table_contains(known, subject.name) ||
            (measure->of != NULL && *subject.name == '\0' && g_hash_table_size(known) > 0))
            continue;
        g_ptr_array_add(tracks, new_logged(machine, measure, counter, series));
    }
}

/* Weighted by its divisor, the mean of a ratio is the ratio of the sums. */
static PsTrack *new_ratio(PsMachine *machine, const PsMeasure *measure, const PsTrack *dividend,
                          const PsTrack *divisor)
{
    PsAxis *axis = ps_series_get_axis(dividend->series);
    gsize rows = ps_axis_get_length(axis);
    g_autofree double *values = read_all(dividend->series);
    g_autofree double *divisors = read_all(divisor->series);
    double factor = measure->factor * dividend->factor / divisor->factor;
    PsTrack track = {
        .measure = measure,
        .weight = divisor->series,
        .logged = {dividend->logged[0], divisor->logged[0]},
        .series_unit = measure->unit,
        .factor = 1,
        .unit = measure->unit,
        .subject = {measure->of, dividend->subject.name, dividend->subject.process_id},
    };
    double least =
        measure->while_busy
            ? BUSY_SHARE * ps_track_measure(divisor, PS_RANGE_ALL).level / divisor->factor
            : 0;

    for (gsize row = 0; row < rows; row++)
        values[row] = divisors[row] > least ? factor * values[row] / divisors[row] : (double)NAN;

    g_autoptr(PsSeries) series =
        ps_series_new(ps_series_get_english_path(dividend->series), axis, 0, values, rows);
    return keep(machine, &track, series);
}

static void add_ratios(GPtrArray *tracks, PsMachine *machine, const PsMeasure *measure)
{
    const GPtrArray *dividends = ps_tracks_list(machine, measure->dividend);

    for (guint i = 0; i < dividends->len; i++) {
        const PsTrack *dividend = dividends->pdata[i];
        const PsTrack *divisor =
            find_matching_track(machine, measure->weight, dividend, dividend->series);

        if (divisor != NULL)
            g_ptr_array_add(tracks, new_ratio(machine, measure, dividend, divisor));
    }
}

/* A new array with an array of PsSeries for each program, which `names` receives. */
static GPtrArray *group_by_program(PsMachine *machine, const PsMeasure *measure, GPtrArray *names)
{
    const GPtrArray *tracks = ps_tracks_list(machine, measure);
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_name = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < tracks->len; i++) {
        PsSeries *series = ((const PsTrack *)tracks->pdata[i])->series;
        g_autofree char *program = ps_host_instance_get_process(ps_series_get_english_path(series));
        if (is_idle(series))
            continue;

        char *name = g_string_chunk_insert_const(machine->strings, program);
        if (!g_hash_table_contains(by_name, name)) {
            g_ptr_array_add(names, name);
            g_ptr_array_add(groups, g_ptr_array_new());
            g_hash_table_insert(by_name, name, groups->pdata[groups->len - 1]);
        }
        g_ptr_array_add(g_hash_table_lookup(by_name, name), series);
    }
    return groups;
}

/* Few programs have a loop even as servers, so only those few are looked up among the known ones.
 */
static PsSeries *find_loops(const PsMachine *machine, const PsRestarts *how, const char *program,
                            PsProgramLog log)
{
    log.is_server = TRUE;

    g_autoptr(PsSeries) rates = ps_restarts_find_loops(&log);
    if (rates == NULL || ps_knowledge_program_is(machine->knowledge, program, how->except))
        return NULL;
    log.is_server = ps_knowledge_program_is(machine->knowledge, program, how->servers);
    return log.is_server ? g_steal_pointer(&rates) : ps_restarts_find_loops(&log);
}

/* Adds a track for each program with a loop of restarts that has none yet. */
static void add_restarts(GPtrArray *tracks, PsMachine *machine, const PsMeasure *measure,
                         const PsMeasure *source)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) groups = group_by_program(machine, source, names);

    for (guint i = 0; i < groups->len; i++) {
        PsProgramLog log = {.series = groups->pdata[i],
                            .has_ages = source == measure->restarts.ages,
                            .reboots = machine->reboots};
        PsTrack track = {.measure = measure,
                         .logged = {log.series->pdata[0]},
                         .factor = 1,
                         .subject = {measure->of, names->pdata[i]}};
        g_autoptr(PsSeries) rates = find_loops(machine, &measure->restarts, names->pdata[i], log);

        if (rates != NULL && ps_tracks_find(machine, measure, track.subject) == NULL)
            g_ptr_array_add(tracks, keep(machine, &track, rates));
    }
}

const GPtrArray *ps_tracks_list(PsMachine *machine, const PsMeasure *measure)
{
    g_return_val_if_fail(machine != NULL, NULL);

    GPtrArray *tracks = g_hash_table_lookup(machine->tracks, measure);

    if (tracks != NULL)
        return tracks;
    tracks = g_ptr_array_new();
    g_hash_table_insert(machine->tracks, (gpointer)measure, tracks);
    if (measure->per_processor && machine->processors == 0)
        return tracks;
    if (measure->dividend != NULL)
        add_ratios(tracks, machine, measure);
    if (measure->restarts.ages != NULL)
        add_restarts(tracks, machine, measure, measure->restarts.ages);
    if (measure->restarts.ids != NULL)
        add_restarts(tracks, machine, measure, measure->restarts.ids);

    /* Two objects for processes would list each process twice, under different names. */
    for (guint i = 0; i < measure->counters->len && (measure->identity == NULL || tracks->len == 0);
         i++)
        add_counter(tracks, machine, measure,
                    &g_array_index(measure->counters, PsMeasureCounter, i));
    return tracks;
}

const PsTrack *ps_tracks_find(PsMachine *machine, const PsMeasure *measure, PsSubject subject)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const GPtrArray *tracks = measure != NULL ? ps_tracks_list(machine, measure) : NULL;

    for (guint i = 0; tracks != NULL && i < tracks->len; i++) {
        if (!ps_subjects_conflict(((const PsTrack *)tracks->pdata[i])->subject, subject))
            return tracks->pdata[i];
    }
    return NULL;
}

const PsTrack *ps_tracks_find_up_time(PsMachine *machine)
{
    g_return_val_if_fail(machine != NULL, NULL);

    return ps_tracks_find(machine, ps_knowledge_find_measure(machine->knowledge, UP_TIME),
                          PS_SUBJECT_NONE);
}

const PsTrack *ps_track_new_for_rule(PsMachine *machine, const PsOutcomeSeries *series,
                                     const PsMeasure *measure)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const PsMeasureCounter *counter =
        measure != NULL ? ps_measure_find_counter(measure, series->english) : NULL;
    PsTrack track = {.logged = {series->series}, .series_unit = series->unit};

    if (counter != NULL && !measure->cumulative &&
        (!measure->per_processor || machine->processors > 0)) {
        track = describe(machine, measure, counter, series->series);
        track.weight = find_weight(machine, &track, series->series);
    } else {
        track.unit = ps_unit_get_base(series->unit, &track.factor);
        track.identity = ps_knowledge_find_identity(machine->knowledge, series->english);
        track.subject = name_subject(machine, measure, NULL, series->english);
    }
    if (track.weight == NULL && series->rate != NULL &&
        ps_series_get_axis(series->rate) == ps_series_get_axis(series->series))
        track.weight = (PsSeries *)series->rate;
    if (*track.subject.name == '\0')
        track.identity = NULL;
    if (track.identity != NULL)
        track.subject.kind = track.identity->of;
    return keep(machine, &track, series->series);
}
