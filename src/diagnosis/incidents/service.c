/* Finds how the service fared during an episode, by the service checks of the knowledge files. One
 * check that holds shows it disturbed. It is unharmed only if none holds, and one that covers the
 * episode's resource failed while the service was in use. */
#include "diagnosis/incidents/service.h"

#include <math.h>

/* A server works for a client if their loads, in so many parts of the log, correlate this well. */
#define CORRELATED_PARTS 48
#define FEWEST_PARTS 12
#define LEAST_CORRELATION 0.8

/* Less than this part of the mean is rounding. */
#define LEAST_VARIATION 1e-4

/* Pearson's correlation of the means of equal parts of the range. The parts line up series that
 * were sampled at different times, and smooth out their noise. */
static gboolean move_together(const PsTrack *a, const PsTrack *b, PsRange range)
{
    PsTime step = ps_range_get_length(range) / CORRELATED_PARTS + 1;
    double count = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;

    for (PsTime begin = range.begin; begin <= range.end; begin += step) {
        PsRange part = {begin, begin + step - 1};
        double first = ps_track_measure(a, part).mean, second = ps_track_measure(b, part).mean;

        if (isnan(first) || isnan(second))
            continue;
        count++;
        x += first;
        y += second;
        xx += first * first;
        yy += second * second;
        xy += first * second;
    }
    return count >= FEWEST_PARTS &&
           (count * xy - x * y) / sqrt((count * xx - x * x) * (count * yy - y * y)) >=
               LEAST_CORRELATION;
}

/* What it learns is kept among the server's `related`. */
static gboolean works_for(PsMachine *server, PsMachine *client)
{
    const GArray *dependencies = server->knowledge->dependencies;

    if (!g_hash_table_add(server->tested_clients, client))
        return g_hash_table_contains(server->related, client);

    for (guint i = 0; i < dependencies->len && !g_hash_table_contains(server->related, client);
         i++) {
        const PsDependency *dependency = &g_array_index(dependencies, PsDependency, i);
        const PsTrack *served = ps_tracks_find(server, dependency->server, PS_SUBJECT_NONE);
        const PsTrack *asked = ps_tracks_find(client, dependency->client, PS_SUBJECT_NONE);

        if (served != NULL && asked != NULL && move_together(served, asked, server->range))
            g_hash_table_add(server->related, client);
    }
    return g_hash_table_contains(server->related, client);
}

static const PsEpisode *get_root(const PsEpisode *episode)
{
    while (episode->parent != NULL)
        episode = episode->parent;
    return episode;
}

/* Harm that another chain explains is not held against this one, which is judged by the longer part
 * of its time that is left. */
static PsRange leave_out_other_harm(const PsEpisode *episode, const PsMachine *machine)
{
    PsRange range = episode->window.during;

    for (guint i = 0; i < machine->episodes->len; i++) {
        const PsEpisode *other = machine->episodes->pdata[i];
        PsRange harm = ps_range_widen(other->range, ps_episode_get_slack(other));

        if (other->cause->kind != PS_CAUSE_HARM || other->parent == NULL ||
            get_root(other) == get_root(episode) || ps_range_overlap(harm, range) < 0)
            continue;

        PsRange rest = harm.begin - range.begin > range.end - harm.end
                           ? (PsRange){range.begin, harm.begin}
                           : (PsRange){harm.end, range.end};
        if (rest.end > rest.begin)
            range = rest;
    }
    return range;
}

/* Without a normal time, the check compares with its fixed limit instead. */
static PsTruth apply_check(PsMachine *machine, const PsServiceCheck *check,
                           const PsTimeWindow *window, GArray *test_results)
{
    PsTruth truth =
        ps_measure_test_apply(machine, check->test, window, PS_SUBJECT_NONE, test_results);

    if (truth != PS_TRUTH_UNKNOWN || isnan(check->otherwise_above))
        return truth;

    PsMeasureTest absolute = *check->test;
    absolute.rose = absolute.fell = absolute.by = (double)NAN;
    absolute.above = check->otherwise_above;
    truth = ps_measure_test_apply(machine, &absolute, window, PS_SUBJECT_NONE, test_results);
    for (guint i = 0; i < test_results->len; i++)
        g_array_index(test_results, PsTestResult, i).test = check->test;
    return truth;
}

/* Without a measure of its demand, a service shows that it is in use by varying at all. */
static gboolean is_in_use(PsMachine *machine, const PsServiceCheck *check,
                          const PsTestResult *test_result)
{
    const GArray *measurements =
        check->demand != NULL
            ? ps_measurements_list(machine, check->demand, &test_result->measurement.window)
            : NULL;

    for (guint i = 0; measurements != NULL && i < measurements->len; i++) {
        if (!(g_array_index(measurements, PsMeasurement, i).level <= check->least_demand))
            return TRUE;
    }
    return (measurements == NULL || measurements->len == 0) &&
           test_result->measurement.stddev > LEAST_VARIATION * test_result->measurement.mean;
}

static void apply_checks(PsService *service, const PsEpisode *episode, PsMachine *machine)
{
    const GArray *service_checks = machine->knowledge->service_checks;
    PsTimeWindow window =
        ps_time_window_new(machine, episode->cause, NULL, leave_out_other_harm(episode, machine));

    if (machine->fullest_series == NULL)
        window = episode->window;

    /* Without a normal time nobody knows how fast the service can be. That it is not plainly slow
     * clears a warning, and no more. */
    gboolean may_clear = window.has_normal || episode->severity < PS_CONDITION_CRITICAL;
    for (guint i = 0; i < service_checks->len && service->state != PS_SERVICE_DISTURBED; i++) {
        const PsServiceCheck *check = &g_array_index(service_checks, PsServiceCheck, i);
        g_autoptr(GArray) test_results = g_array_new(FALSE, FALSE, sizeof(PsTestResult));
        PsTruth truth = apply_check(machine, check, &window, test_results);
        gboolean clears =
            may_clear && truth == PS_TRUTH_FALSE && service->state == PS_SERVICE_UNKNOWN &&
            (check->clears & 1U << episode->cause->resource) != 0 && test_results->len > 0 &&
            is_in_use(machine, check, &g_array_index(test_results, PsTestResult, 0));

        if (test_results->len > 0 && (truth == PS_TRUTH_TRUE || clears))
            *service = (PsService){clears ? PS_SERVICE_UNHARMED : PS_SERVICE_DISTURBED, machine,
                                   g_array_index(test_results, PsTestResult, 0)};
    }
    ps_measurements_forget(machine);
}

static gboolean may_have_clients(const PsMachine *machine, const GPtrArray *machines)
{
    if (machines->len <= PS_MOST_RELATED_MACHINES)
        return TRUE;

    g_autoptr(GPtrArray) back_ends = machine->is_back_end ? ps_list_back_ends(machines) : NULL;
    return back_ends != NULL && back_ends->len > 0;
}

PsService ps_service_examine(const PsEpisode *episode, const GPtrArray *machines)
{
    g_return_val_if_fail(episode != NULL, (PsService){PS_SERVICE_UNKNOWN});

    PsService service = {PS_SERVICE_UNKNOWN};

    apply_checks(&service, episode, episode->machine);
    if (!may_have_clients(episode->machine, machines))
        return service;
    for (guint i = 0; service.state == PS_SERVICE_UNKNOWN && i < machines->len; i++) {
        PsMachine *other = machines->pdata[i];

        if (other != episode->machine && works_for(episode->machine, other))
            apply_checks(&service, episode, other);
    }
    return service;
}
