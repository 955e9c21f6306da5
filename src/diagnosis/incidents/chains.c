/* Links episodes into chains. The knowledge files say what can cause what; time says whether it
 * did. Of all links that could be, the best fitting are made first, and an episode has one parent.
 */
#include "diagnosis/incidents/chains.h"

#include "diagnosis/episodes/probe.h"
#include "diagnosis/incidents/order.h"

#include <math.h>

/* This part of an effect must fall into the time of its cause. A queue takes a while to drain, so
 * that time counts as a little longer. */
#define LEAST_COVER 0.4
#define DRAIN_TIME (5 * PS_MINUTE)

/* An effect that begins with its cause may go on without it, as after a crash. But a strain ends
 * with its load, so it must still cover this part. */
#define LEAST_STRAIN_COVER 0.25

/* Among many machines something always happens at the same time, so there the times must agree
 * closely. That is not so for a fleet's only back end, which all the others are taken to call. */
#define FLEET_FIT 0.8

/* Two troubles by one process are one job if their times agree this well. */
#define ONE_CULPRIT_FIT 0.6

/* Growth flattens out as it nears a limit, so its end is known only to this part of its length. */
#define GROWTH_TAIL 0.25

/* What builds up for hours cannot agree in time with the moment when it does harm, so its fit is
 * fixed: above PS_GOOD_FIT where it began within the log, and below where it was always there. */
#define STANDING_FIT 0.5
#define WHOLE_LOG_FIT 0.3

/* A cause on the same machine, and one that a rule noticed, win a tie. */
#define LOCAL_BONUS 0.15
#define NOTICED_BONUS 0.1

/* So many episodes that began on either side of an effect are tried, on other machines. */
#define NEAREST 12

/* A longer log that is trouble throughout shows a standing state, and no outage. */
#define LONGEST_OUTAGE (2 * PS_HOUR)

/* Queues are snapshots, so one is the larger only by this factor. */
#define LARGER_BACKLOG 1.5

/* A trace beside a counter log covers less than this part of it. */
#define BRIEF_SHARE 0.25

/* The first pass makes the good links, the second those between machines that these have shown to
 * work together, and the last the doubtful ones. */
#define PASSES 3

typedef struct {
    PsEpisode *cause, *effect;
    double fit, score;
    gboolean has_one_culprit; /* Both are one process's doing, and neither causes the other. */
} Candidate;

typedef struct {
    gboolean is_fleet;
    const PsMachine *only_back_end; /* NULL where there is none, or more than one. */
} Layout;

/* A series that covers only a little of the log, as that of a trace does, cannot show whether its
 * trouble was always there. */
static gboolean is_briefly_logged(const PsEpisode *episode)
{
    if (episode->track == NULL)
        return FALSE;

    const PsAxis *axis = ps_series_get_axis(episode->track->series);
    PsRange logged = {ps_axis_get_time(axis, 0),
                      ps_axis_get_time(axis, ps_axis_get_length(axis) - 1)};
    return (double)ps_range_get_length(logged) <
           BRIEF_SHARE * (double)ps_range_get_length(episode->machine->range);
}

/* From 0 to 1, or negative where time rules the link out. */
static double fit_in_time(const PsEpisode *cause, const PsEpisode *effect)
{
    PsTime slack = MAX(ps_episode_get_slack(cause), ps_episode_get_slack(effect));
    PsRange reach = {cause->range.begin - slack, cause->range.end + MAX(slack, DRAIN_TIME)};
    if (ps_episode_is_growth(cause) && effect->cause->standing)
        reach.end += (PsTime)(GROWTH_TAIL * (double)ps_range_get_length(cause->range));

    PsTime shared = ps_range_overlap(reach, effect->range);
    double agreement = ps_range_agreement(cause->range, effect->range, slack);
    gboolean is_standing = cause->cause->standing || ps_episode_is_growth(cause);

    if (shared < 0)
        return -1;

    /* What growth has used up stays used up, and so does what a crash has stopped. */
    if (is_standing && ps_range_contains(reach, effect->range.begin))
        return MAX(agreement, ps_episode_fills_log(cause) && !ps_episode_is_growth(cause)
                                  ? WHOLE_LOG_FIT
                                  : STANDING_FIT);

    double least_cover = ABS(effect->range.begin - cause->range.begin) > slack ? LEAST_COVER
                         : cause->cause->kind == PS_CAUSE_STRAIN               ? LEAST_STRAIN_COVER
                                                                               : 0;
    if ((double)shared < least_cover * (double)ps_range_get_length(effect->range))
        return -1;
    if (ps_episode_fills_log(cause) != ps_episode_fills_log(effect) && agreement < PS_GOOD_FIT &&
        !is_briefly_logged(effect))
        return -1;
    return agreement;
}

/* A short log of nothing but harm was taken because of it, on the servers that were involved. */
static gboolean is_one_outage(const PsEpisode *cause, const PsEpisode *effect)
{
    return cause->cause->kind == PS_CAUSE_HARM && effect->cause->kind == PS_CAUSE_HARM &&
           cause->cause != effect->cause && ps_range_get_length(effect->range) <= LONGEST_OUTAGE;
}

/* Two things that are always there have no time to tell whether they belong together. */
static gboolean may_link(const PsEpisode *cause, const PsEpisode *effect, double fit)
{
    gboolean is_unexplained = ps_episode_is_unexplained(cause) || ps_episode_is_unexplained(effect);

    if (cause == effect || fit < 0 || (effect->is_own && ps_episode_is_unexplained(effect)))
        return FALSE;
    if (ps_episode_fills_log(effect) &&
        (is_unexplained || (cause->machine != effect->machine && !is_one_outage(cause, effect))))
        return FALSE;
    if (ps_episode_is_unexplained(cause) && fit < PS_GOOD_FIT)
        return FALSE;
    return cause->machine != effect->machine ||
           !ps_subjects_conflict(cause->subject, effect->subject) || effect->duplicates->len > 0 ||
           cause->duplicates->len > 0 || is_unexplained;
}

static gboolean have_same_culprit(const PsEpisode *a, const PsEpisode *b)
{
    const PsCulprit *x = ps_episode_get_culprit(a), *y = ps_episode_get_culprit(b);

    return x != NULL && y != NULL && x->process_id == y->process_id &&
           ps_name_equal(x->program, y->program);
}

/* Adds the link if the times, the subjects and the edge's tests allow it. The tests are applied to
 * the cause's disk or process where the effect names none of its own. */
static void consider(GArray *candidates, const PsEdge *edge, PsEpisode *cause, PsEpisode *effect)
{
    gboolean is_local = cause->machine == effect->machine;
    Candidate candidate = {cause, effect, fit_in_time(cause, effect)};
    PsSubject subject = is_local && *cause->subject.name != '\0' &&
                                (cause->subject.process_id != 0 || effect->subject.kind == NULL ||
                                 *effect->subject.name == '\0')
                            ? cause->subject
                            : effect->subject;

    candidate.has_one_culprit = edge->same_culprit;
    if (edge->same_culprit &&
        (candidate.fit < ONE_CULPRIT_FIT || !have_same_culprit(cause, effect)))
        return;
    if (!may_link(cause, effect, candidate.fit) ||
        (!edge->same_culprit && ps_effect_precedes_cause(effect, cause)) ||
        !ps_measure_tests_hold(effect->machine, edge->tests, &effect->window, subject, NULL))
        return;
    candidate.score = candidate.fit + edge->weight + (is_local ? LOCAL_BONUS : 0) +
                      (cause->is_noticed ? NOTICED_BONUS : 0);
    g_array_append_val(candidates, candidate);
}

static int compare_beginnings(gconstpointer a, gconstpointer b)
{
    return ps_range_compare(&(*(PsEpisode *const *)a)->range, &(*(PsEpisode *const *)b)->range);
}

/* From each PsCause to its episodes on these machines, by where they begin. */
static GHashTable *index_episodes(gpointer *machines, guint count)
{
    GHashTable *index = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    GHashTableIter iterator;
    gpointer episodes;

    for (guint i = 0; i < count; i++) {
        const PsMachine *machine = machines[i];

        for (guint j = 0; j < machine->episodes->len; j++) {
            PsEpisode *episode = machine->episodes->pdata[j];

            if (!g_hash_table_contains(index, episode->cause))
                g_hash_table_insert(index, (gpointer)episode->cause, g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(index, episode->cause), episode);
        }
    }
    for (g_hash_table_iter_init(&iterator, index);
         g_hash_table_iter_next(&iterator, NULL, &episodes);)
        g_ptr_array_sort(episodes, compare_beginnings);
    return index;
}

static guint find_place(const GPtrArray *episodes, PsTime time)
{
    guint low = 0, high = episodes->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (((PsEpisode *)episodes->pdata[middle])->range.begin < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_candidates(GArray *candidates, PsEpisode *effect, GHashTable *local,
                           GHashTable *all)
{
    for (guint i = 0; i < effect->cause->causes->len; i++) {
        const PsEdge *edge = &g_array_index(effect->cause->causes, PsEdge, i);
        const GPtrArray *near = g_hash_table_lookup(local, edge->from);
        const GPtrArray *far = g_hash_table_lookup(all, edge->from);

        /* Harm leads to the same harm only on another machine. */
        for (guint j = 0; near != NULL && j < near->len; j++) {
            if (edge->from != edge->to || edge->reach == PS_REACH_COMPUTER)
                consider(candidates, edge, near->pdata[j], effect);
        }
        if (far == NULL || edge->reach == PS_REACH_COMPUTER)
            continue;

        guint place = find_place(far, effect->range.begin);
        for (guint j = place - MIN(place, NEAREST); j < MIN(place + NEAREST, far->len); j++) {
            if (((PsEpisode *)far->pdata[j])->machine != effect->machine)
                consider(candidates, edge, far->pdata[j], effect);
        }
    }
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    const Candidate *x = a, *y = b;

    return (x->score < y->score) - (x->score > y->score);
}

gboolean ps_chain_is_noticed(const PsEpisode *root)
{
    g_return_val_if_fail(root != NULL, FALSE);

    gboolean noticed = root->is_noticed;

    for (guint i = 0; !noticed && i < root->effects->len; i++)
        noticed = ps_chain_is_noticed(root->effects->pdata[i]);
    return noticed;
}

static gboolean descends_from(const PsEpisode *episode, const PsEpisode *ancestor)
{
    while (episode != NULL && episode != ancestor)
        episode = episode->parent;
    return episode != NULL;
}

/* The level of a queue that its tests saw, or NaN. A NULL `measure` stands for any queue. */
static double get_backlog(const PsEpisode *episode, const PsMeasure *measure)
{
    for (guint i = 0; i < episode->support.test_results->len; i++) {
        const PsMeasurement *measurement =
            &g_array_index(episode->support.test_results, PsTestResult, i).measurement;
        const PsMeasure *own = measurement->track->measure;

        if (own->role == PS_ROLE_QUEUE && (measure == NULL || measure == own))
            return measurement->level;
    }
    return (double)NAN;
}

/* A caller holds a request for each that it waits for, so its backlog is the larger one. */
static gboolean has_larger_backlog(const PsEpisode *a, const PsEpisode *b)
{
    for (guint i = 0; i < a->support.test_results->len; i++) {
        const PsMeasurement *measurement =
            &g_array_index(a->support.test_results, PsTestResult, i).measurement;

        if (measurement->level > LARGER_BACKLOG * get_backlog(b, measurement->track->measure))
            return TRUE;
    }
    return FALSE;
}

/* For two servers with the same trouble. A caller also waits for its own work, so it suffers more.
 * Where only one has a backlog, the other merely got no more work. */
static gboolean is_called_by(const PsEpisode *server, const PsEpisode *caller)
{
    double own = get_backlog(server, NULL), other = get_backlog(caller, NULL);

    if (isnan(own) && isnan(other))
        return !(server->measurement.level > caller->measurement.level);
    return !isnan(own);
}

/* Across machines, a poor fit counts once a good one has shown that they work together. Of two
 * servers with the same trouble, one is the cause if it has a cause itself. Failing that, and only
 * in the last pass, it is the one that the other seems to call. */
static gboolean is_credible(const Candidate *candidate, const Layout *layout, gboolean is_last)
{
    const PsEpisode *cause = candidate->cause, *effect = candidate->effect;
    gboolean is_fleet = layout->is_fleet && cause->machine != layout->only_back_end;

    /* The one that led to more comes first. */
    if (candidate->has_one_culprit)
        return is_last && cause->parent == NULL && cause->effects->len >= effect->effects->len;
    if (cause->machine == effect->machine)
        return TRUE;
    if ((is_fleet && ps_episode_fills_log(effect)) || has_larger_backlog(cause, effect))
        return FALSE;
    if (cause->cause == effect->cause && (cause->parent == NULL || is_fleet))
        return !is_fleet && is_last && ps_chain_is_noticed(cause) && candidate->fit >= FLEET_FIT &&
               is_called_by(cause, effect);
    return candidate->fit >= (is_fleet ? FLEET_FIT : PS_GOOD_FIT) ||
           g_hash_table_contains(cause->machine->related, effect->machine);
}

static void link_best(const GArray *candidates, const Layout *layout, gboolean is_last)
{
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        PsEpisode *cause = candidate->cause, *effect = candidate->effect;

        if (effect->parent != NULL || !is_credible(candidate, layout, is_last) ||
            descends_from(cause, effect))
            continue;
        effect->parent = cause;
        effect->fit = candidate->fit;
        g_ptr_array_add(cause->effects, effect);

        /* Growth stops when nothing is left to take, but its trouble lasts as long as the shortage.
         */
        if (ps_episode_is_growth(cause) && effect->cause->standing &&
            cause->machine == effect->machine)
            cause->range.end = MAX(cause->range.end, effect->range.end);
        if (cause->machine != effect->machine) {
            g_hash_table_add(cause->machine->related, effect->machine);
            g_hash_table_add(effect->machine->related, cause->machine);
        }
    }
}

/* Servers that share a chain with the same server belong to one application. */
static void share_related(const GPtrArray *machines)
{
    for (guint i = 0; i < machines->len; i++) {
        guint count;
        g_autofree gpointer *related =
            g_hash_table_get_keys_as_array(((PsMachine *)machines->pdata[i])->related, &count);

        for (guint j = 0; j < count * count; j++)
            g_hash_table_add(((PsMachine *)related[j / count])->related, related[j % count]);
    }
}

gboolean ps_chains_link(const GPtrArray *machines, PsWork *work, GError **error)
{
    g_return_val_if_fail(machines != NULL, FALSE);

    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_autoptr(GHashTable) all = index_episodes(machines->pdata, machines->len);
    g_autoptr(GPtrArray) back_ends = ps_list_back_ends(machines);
    Layout layout = {machines->len > PS_MOST_RELATED_MACHINES,
                     back_ends->len == 1 ? back_ends->pdata[0] : NULL};

    for (guint i = 0; i < machines->len; i++) {
        PsMachine *machine = machines->pdata[i];
        g_autoptr(GHashTable) local = index_episodes(machines->pdata + i, 1);

        for (guint j = 0; j < machine->episodes->len; j++) {
            if (!ps_work_continue(work, error))
                return FALSE;
            add_candidates(candidates, machine->episodes->pdata[j], local, all);
            ps_measurements_forget(machine);
        }
    }
    g_array_sort(candidates, compare_candidates);

    /* Each pass makes the links that those before it have made credible. */
    for (int pass = 1; pass <= PASSES; pass++)
        link_best(candidates, &layout, pass == PASSES);
    if (!layout.is_fleet)
        share_related(machines);
    return TRUE;
}
