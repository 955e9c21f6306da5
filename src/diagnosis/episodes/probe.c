/* Looks around each episode for the causes and effects that no rule noticed. */
#include "diagnosis/episodes/probe.h"

#include "diagnosis/episodes/conclusions.h"
#include "diagnosis/episodes/culprits.h"
#include "diagnosis/measures/processes.h"
#include "diagnosis/measures/runs.h"

#include <math.h>

/* So many instances that pass a cause's first test are tried for the others. */
#define MOST_CANDIDATES 3

/* A chain crosses at most so many times from one machine to another. */
#define MOST_CROSSINGS 3

/* Of a fleet's back ends, so many episodes in all are looked for on each of the other machines. */
#define MOST_FLEET_EPISODES 24

/* Bounds the work on a machine whose every minute is trouble. */
#define MOST_EPISODES 1000

/* An episode that shares this part of the shorter time is the one that was looked for. */
#define SAME_EPISODE 0.5

/* A known episode ends the search if it fills one part in so many of the time. A few seconds past a
 * rule's limit may be the peak of a trouble that no rule saw. */
#define KNOWN_PART 3

static PsEpisode *find_known(const PsMachine *machine, const PsCause *cause, PsRange range,
                             PsSubject subject)
{
    for (guint i = 0; i < machine->episodes->len; i++) {
        PsEpisode *episode = machine->episodes->pdata[i];
        if (episode->cause != cause)
            continue;

        PsTime shorter = MIN(ps_range_get_length(range), ps_range_get_length(episode->range));
        gboolean fits = !ps_subjects_conflict(episode->subject, subject);
        for (guint j = 0; j < episode->duplicates->len; j++)
            fits |= !ps_subjects_conflict(((PsEpisode *)episode->duplicates->pdata[j])->subject,
                                          subject);
        if (fits &&
            (double)ps_range_overlap(episode->range, range) >= SAME_EPISODE * (double)shorter)
            return episode;
    }
    return NULL;
}

/* The level that tells the samples of the trouble from the others: the test's own, unless half way
 * from the usual level to the trouble's is nearer. */
static PsRunLevel choose_run_level(const PsTestResult *test_result)
{
    const PsMeasureTest *test = test_result->test;
    double usual = test_result->measurement.usual,
           half = (usual + test_result->measurement.level) / 2;
    gboolean is_relative = isnan(test->above) && isnan(test->below);

    if (ps_measure_test_is_low(test))
        return (PsRunLevel){is_relative || !isnan(test->fell) ? half : test->below, TRUE};
    if (!is_relative && isnan(test->rose))
        return (PsRunLevel){test->above, FALSE};
    return (PsRunLevel){fmin(half, fmax(test->above, fmax(usual * test->rose, usual + test->by))),
                        FALSE};
}

/* What comes and goes throughout `during` is one trouble, if it fills most of that time. */
static PsRange join_runs(const PsTrack *track, PsRunLevel line, PsRange during, PsRange run)
{
    g_autoptr(GArray) runs = ps_runs_list(track, line, during);
    PsRange all = run;
    PsTime filled = 0;

    for (guint i = 0; i < runs->len; i++) {
        all = ps_range_join(all, g_array_index(runs, PsRange, i));
        filled += ps_range_get_length(g_array_index(runs, PsRange, i));
    }
    return 2 * filled > ps_range_get_length(during) ? all : run;
}

/* The trouble's own time: the run of samples past the test's level that lies around the window. */
static gboolean find_range(PsMachine *machine, const PsTestResult *test_result, PsRange *range)
{
    const PsMeasurement *measurement = &test_result->measurement;
    const PsTrack *track = measurement->track;

    *range = measurement->window.during;
    if (test_result->test->grows || !isnan(test_result->test->started))
        return TRUE;
    if (track->identity != NULL)
        track = ps_process_follow(machine, track, measurement->subject.process_id, range->begin);
    if (ps_runs_find_around(track, choose_run_level(test_result), *range, range) &&
        track->measure->role != PS_ROLE_ERRORS) {
        *range =
            join_runs(track, choose_run_level(test_result), measurement->window.during, *range);
        return TRUE;
    }

    /* Errors come singly, with quiet samples between them. */
    PsRange scattered;
    if (track->measure->role != PS_ROLE_ERRORS ||
        !ps_runs_find_scattered(track, choose_run_level(test_result), measurement->window.during,
                                &scattered))
        return FALSE;
    *range = ps_range_compare(range, &measurement->window.during) == 0
                 ? scattered
                 : ps_range_join(*range, scattered);
    return TRUE;
}

/* The tests must hold twice: in the window in which the cause is looked for, and in its own time.
 */
static PsEpisode *try_candidate(PsMachine *machine, const PsCause *cause,
                                const PsTestResult *test_result)
{
    PsSubject subject = test_result->measurement.subject;
    PsRange range;

    if (!ps_measure_tests_hold(machine, cause->tests, &test_result->measurement.window, subject,
                               NULL) ||
        !find_range(machine, test_result, &range))
        return NULL;

    g_autoptr(PsEpisode) episode = ps_episode_new(machine, cause, range);
    episode->subject = subject;
    ps_episode_measure(episode, test_result->measurement.track, test_result->test->grows);

    PsEpisode *known = find_known(machine, cause, episode->range, subject);
    if (known != NULL)
        return known;

    const PsTimeWindow *window =
        test_result->test->grows ? &test_result->measurement.window : &episode->window;
    if (!ps_measure_tests_hold(machine, cause->tests, window, subject, &episode->support))
        return NULL;
    episode->score = ps_score_duration(ps_range_get_length(episode->range));
    ps_episode_add(episode);
    return g_steal_pointer(&episode);
}

PsEpisode *ps_probe_cause(PsMachine *machine, const PsCause *cause, const PsTimeWindow *window,
                          PsSubject subject)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const PsMeasureTest *first = cause->tests->len > 0 ? cause->tests->pdata[0] : NULL;
    PsEpisode *found = find_known(machine, cause, window->during, subject);
    g_autoptr(GArray) test_results = g_array_new(FALSE, FALSE, sizeof(PsTestResult));

    if ((found != NULL && KNOWN_PART * ps_range_overlap(found->range, window->during) >=
                              ps_range_get_length(window->during)) ||
        first == NULL || first->kind != PS_MEASURE_TEST_NEED ||
        machine->episodes->len >= MOST_EPISODES ||
        ps_measure_test_apply(machine, first, window, subject, test_results) != PS_TRUTH_TRUE)
        return found;

    if (found != NULL) {
        PsRange range;

        if (!ps_episode_is_growth(found) &&
            find_range(machine, &g_array_index(test_results, PsTestResult, 0), &range) &&
            ps_range_overlap(range, found->range) >= 0 &&
            !ps_machine_is_whole_log(machine, range)) {
            found->range = ps_range_join(found->range, range);
            ps_episode_measure(found, found->track, FALSE);
            ps_culprits_find(found);
        }
        return found;
    }
    for (guint i = 0; found == NULL && i < MIN(test_results->len, MOST_CANDIDATES); i++)
        found = try_candidate(machine, cause, &g_array_index(test_results, PsTestResult, i));
    return found;
}

static void follow_edges(PsMachine *machine, const PsEpisode *episode, const PsTimeWindow *window)
{
    const GArray *sides[] = {episode->cause->causes, episode->cause->effects};
    gboolean is_local = machine == episode->machine;

    for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
        for (guint i = 0; i < sides[side]->len; i++) {
            const PsEdge *edge = &g_array_index(sides[side], PsEdge, i);

            if (!edge->same_culprit && (is_local || edge->reach == PS_REACH_ANYWHERE))
                ps_probe_cause(machine, side == 0 ? edge->from : edge->to, window,
                               is_local ? episode->subject : PS_SUBJECT_NONE);
        }
    }
    ps_measurements_forget(machine);
}

gboolean ps_probe_machine(PsMachine *machine, PsWork *work, GError **error)
{
    g_return_val_if_fail(machine != NULL, FALSE);

    for (; machine->probed < machine->episodes->len; machine->probed++) {
        const PsEpisode *episode = machine->episodes->pdata[machine->probed];
        PsTimeWindow window = episode->window;

        if (!ps_work_continue(work, error))
            return FALSE;
        follow_edges(machine, episode, &window);
    }
    return TRUE;
}

static gboolean has_remote_edge(const PsCause *cause)
{
    const GArray *sides[] = {cause->causes, cause->effects};

    for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
        for (guint i = 0; i < sides[side]->len; i++) {
            if (g_array_index(sides[side], PsEdge, i).reach == PS_REACH_ANYWHERE)
                return TRUE;
        }
    }
    return FALSE;
}

static void probe_others(const GPtrArray *machines, const PsEpisode *episode)
{
    if (!has_remote_edge(episode->cause) || ps_episode_fills_log(episode))
        return;
    for (guint i = 0; i < machines->len; i++) {
        PsMachine *other = machines->pdata[i];

        if (other != episode->machine) {
            PsTimeWindow window = ps_time_window_new(other, NULL, NULL, episode->range);

            /* A machine with only requests or events has no counter to choose a time by. */
            if (other->fullest_series == NULL)
                window = episode->window;
            follow_edges(other, episode, &window);
        }
    }
}

/* Looks on `others` around the machine's episodes from `*done` on, until `most` are done. */
static gboolean probe_from(PsMachine *machine, const GPtrArray *others, guint *done, guint most,
                           PsWork *work, GError **error)
{
    for (; *done < MIN(machine->episodes->len, most); ++*done) {
        if (!ps_probe_machine(machine, work, error) || !ps_work_continue(work, error))
            return FALSE;
        probe_others(others, machine->episodes->pdata[*done]);
    }
    return TRUE;
}

static gboolean probe_related(const GPtrArray *machines, PsWork *work, GError **error)
{
    guint done[PS_MOST_RELATED_MACHINES] = {0};

    for (guint step = 0; step < MOST_CROSSINGS * machines->len; step++) {
        guint i = step % machines->len;

        if (!probe_from(machines->pdata[i], machines, &done[i], G_MAXUINT, work, error))
            return FALSE;
    }
    return TRUE;
}

/* Every pair of machines would be too many. So the back ends are searched for the causes of all
 * others' episodes, and then the others for the effects of the back ends' worst ones. */
static gboolean probe_fleet(const GPtrArray *machines, PsWork *work, GError **error)
{
    g_autoptr(GPtrArray) back_ends = ps_list_back_ends(machines);

    for (guint i = 0; back_ends->len > 0 && i < machines->len; i++) {
        if (!probe_from(machines->pdata[i], back_ends, &(guint){0}, G_MAXUINT, work, error))
            return FALSE;
    }
    for (guint i = 0; i < back_ends->len; i++) {
        if (!ps_probe_machine(back_ends->pdata[i], work, error) ||
            !probe_from(back_ends->pdata[i], machines, &(guint){0},
                        MOST_FLEET_EPISODES / back_ends->len, work, error))
            return FALSE;
    }
    return TRUE;
}

gboolean ps_probe_across(const GPtrArray *machines, PsWork *work, GError **error)
{
    g_return_val_if_fail(machines != NULL, FALSE);

    if (machines->len > PS_MOST_RELATED_MACHINES)
        return probe_fleet(machines, work, error);
    return machines->len < 2 || probe_related(machines, work, error);
}
