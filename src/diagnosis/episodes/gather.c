/* Gathers occurrences into episodes. Those of one trouble that follow each other closely make a
 * cluster. A cluster of mere spikes is set aside, and each other becomes an episode, measured by
 * the counter that shows it best. Episodes that show the same trouble at the same time are joined.
 */
#include "diagnosis/episodes/gather.h"

#include "diagnosis/episodes/conclusions.h"
#include "diagnosis/episodes/overrides.h"
#include "diagnosis/episodes/signs.h"
#include "diagnosis/measures/runs.h"

#include <math.h>
#include <string.h>

/* Microsoft's advice is to look into what lasts about a minute. */
#define SUSTAINED PS_MINUTE

/* However short it is, one spike can show in two samples. They are trouble if they stand for so
 * long a time. */
#define SPIKE_SAMPLES 2
#define LONGEST_SPIKE (5 * PS_MINUTE)

/* So many samples of a queue show that it lasted, however far apart they are. */
#define FEWEST_SNAPSHOTS 4

/* The longer an episode has lasted, the longer a pause in it may be, up to this. Events are single
 * moments, so theirs always may. */
#define LONGEST_PAUSE (10 * PS_MINUTE)

/* A process that grew for less than this, and then ran on without growing, was warming up. */
#define LONGEST_WARM_UP PS_HOUR

/* Each episode that is looked into reads every process, so only the worst are, and then those
 * that another process must have caused. */
#define MOST_OF_ONE_TROUBLE 40
#define MOST_EPISODES 300

/* Two instances show one trouble when their times agree this well. */
#define DUPLICATE_AGREEMENT 0.6

/* Occurrences of one trouble with only pauses between them. */
typedef struct {
    const PsOccurrence *first;
    gsize count;
    PsOccurrence primary; /* The sum of those of the breach or track that shows it best. */
    PsRange range;
    double score;
} Cluster;

static int compare_occurrences(gconstpointer a, gconstpointer b)
{
    const PsOccurrence *x = a, *y = b;
    int order = strcmp(x->key, y->key);

    return order != 0 ? order : ps_range_compare(&x->range, &y->range);
}

/* A pause of three samples or a minute never ends an episode. A longer one does unless it is under
 * half of the time that the episode has lasted. */
static gboolean continues(PsRange episode, const PsOccurrence *next)
{
    PsTime pause = next->track == NULL
                       ? LONGEST_PAUSE
                       : MAX(MAX(PS_SLACK_PERIODS * ps_track_get_period(next->track), PS_MINUTE),
                             MIN(ps_range_get_length(episode) / 2, LONGEST_PAUSE));

    return next->range.begin - episode.end <= pause;
}

typedef struct {
    PsOccurrence sum;
    PsTime longest;
    gsize runs;
} Total;

/* A disk that is seldom used has few samples. They are no spikes if all its operations are slow. */
static gboolean is_past_on_average(const PsBreach *breach)
{
    return breach->kind == PS_BREACH_SAMPLES && breach->op <= PS_OPERATOR_GE &&
           breach->runs->len >= FEWEST_SNAPSHOTS &&
           breach->series->avg_per_operation > breach->limit;
}

/* Load comes and goes, and its spikes are normal. One deadlock or one full disk is not. */
static gboolean is_brief(const PsMachine *machine, const Total *total)
{
    const PsOccurrence *sum = &total->sum;

    if (!sum->cause->spiky || sum->is_own || sum->breach == NULL)
        return FALSE;
    if (is_past_on_average(sum->breach))
        return FALSE;
    if (sum->track->measure != NULL && sum->track->measure->snapshot &&
        sum->samples < FEWEST_SNAPSHOTS && sum->severity < PS_CONDITION_CRITICAL)
        return TRUE;
    if (2 * sum->duration >= ps_range_get_length(machine->range) &&
        sum->samples > 2 * SPIKE_SAMPLES)
        return FALSE;
    if (sum->samples <= SPIKE_SAMPLES * MIN(total->runs, 2) && total->longest < LONGEST_SPIKE)
        return sum->severity < PS_CONDITION_CRITICAL || sum->breach->minimum_duration == 0 ||
               total->longest < 2 * SUSTAINED;
    /* Housekeeping comes near a limit for a minute. Where that does harm, the search for the harm's
     * cause finds it again. */
    if (sum->severity < PS_CONDITION_CRITICAL && sum->duration < 2 * SUSTAINED)
        return TRUE;
    if (sum->breach->minimum_duration > 0 || total->longest >= SUSTAINED)
        return FALSE;

    /* Spikes that fill half of their time are a load. */
    return sum->duration < SUSTAINED || 2 * sum->duration < ps_range_get_length(sum->range);
}

/* A new array of Total: one for each breach, each watched track, and all events. */
static GArray *sum_up(const Cluster *cluster)
{
    GArray *totals = g_array_new(FALSE, FALSE, sizeof(Total));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);

    for (const PsOccurrence *one = cluster->first; one < cluster->first + cluster->count; one++) {
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, one->track));

        if (place == 0) {
            g_array_append_vals(totals, &(Total){*one, one->duration, 1}, 1);
            g_hash_table_insert(places, (gpointer)one->track, GUINT_TO_POINTER(totals->len));
            continue;
        }

        Total *total = &g_array_index(totals, Total, place - 1);
        total->sum.samples += one->samples;
        total->sum.mean +=
            (one->mean - total->sum.mean) * (double)one->samples / (double)total->sum.samples;
        total->sum.duration += one->duration;
        total->sum.range = ps_range_join(total->sum.range, one->range);
        total->sum.severity = MAX(total->sum.severity, one->severity);
        total->longest = MAX(total->longest, one->duration);
        total->runs++;
    }
    return totals;
}

static gboolean shows_better(const PsOccurrence *a, const PsOccurrence *b)
{
    if ((a->track == NULL) != (b->track == NULL))
        return a->track != NULL;
    if (a->severity != b->severity)
        return a->severity > b->severity;
    return a->rank != b->rank ? a->rank < b->rank : a->duration > b->duration;
}

/* Returns false when all of it is spikes. */
static gboolean choose_primary(PsMachine *machine, Cluster *cluster)
{
    g_autoptr(GArray) totals = sum_up(cluster);
    gboolean lasts = FALSE;

    for (guint i = 0; i < totals->len; i++) {
        const Total *total = &g_array_index(totals, Total, i);

        if (is_brief(machine, total))
            continue;
        cluster->range = lasts ? ps_range_join(cluster->range, total->sum.range) : total->sum.range;
        if (!lasts || shows_better(&total->sum, &cluster->primary))
            cluster->primary = total->sum;
        lasts = TRUE;
    }
    if (!lasts) {
        g_ptr_array_add(machine->set_aside[PS_ASIDE_BRIEF],
                        (gpointer)cluster->first->breach->series);
        return FALSE;
    }

    /* Where a warning stands all day, the episode is the time that was worse than that. */
    if (ps_machine_is_whole_log(machine, cluster->range) &&
        3 * ps_range_get_length(cluster->primary.range) < ps_range_get_length(cluster->range))
        cluster->range = cluster->primary.range;
    cluster->score = ps_score_duration(ps_range_get_length(cluster->range)) *
                     MAX(cluster->primary.severity, PS_CONDITION_WARNING);
    return TRUE;
}

static GArray *list_clusters(PsMachine *machine, GArray *occurrences)
{
    GArray *clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    const PsOccurrence *all = (const PsOccurrence *)occurrences->data;

    g_array_sort(occurrences, compare_occurrences);
    for (gsize first = 0, end; first < occurrences->len; first = end) {
        PsRange range = all[first].range;

        for (end = first + 1; end < occurrences->len && all[end].key == all[first].key &&
                              continues(range, &all[end]);
             end++)
            range = ps_range_join(range, all[end].range);

        Cluster cluster = {all + first, end - first};
        if (choose_primary(machine, &cluster))
            g_array_append_val(clusters, cluster);
    }
    return clusters;
}

/* Growth and what is always there leave no other time to choose. */
static void note_abnormal_times(PsMachine *machine, const GArray *clusters)
{
    for (guint i = 0; i < clusters->len; i++) {
        const Cluster *cluster = &g_array_index(clusters, Cluster, i);
        PsAbnormalTime trouble = {cluster->range, cluster->primary.cause};

        if (!cluster->primary.is_growth && !ps_machine_is_whole_log(machine, cluster->range))
            g_array_append_val(machine->abnormal_times, trouble);
    }
    g_array_sort(machine->abnormal_times, ps_range_compare);
}

static void add_sources(PsEpisode *episode, const Cluster *cluster)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    episode->breach = cluster->primary.breach;
    episode->time_past_limit = cluster->primary.duration;
    episode->sign_rank = cluster->primary.rank;
    if (episode->breach != NULL) {
        g_ptr_array_add(episode->breaches, (gpointer)episode->breach);
        g_hash_table_add(seen, (gpointer)episode->breach);
    }
    for (const PsOccurrence *one = cluster->first; one < cluster->first + cluster->count; one++) {
        if (one->breach != NULL && g_hash_table_add(seen, (gpointer)one->breach))
            g_ptr_array_add(episode->breaches, (gpointer)one->breach);
        if (one->marker != NULL) {
            g_ptr_array_add(episode->markers, (gpointer)one->marker);
            episode->severity = MAX(episode->severity, one->severity);
        }
    }
}

/* See ps_runs_widen_to_jumps(). An amount has no jumps, and a user's limit is taken as it is. */
static void widen_to_jumps(PsEpisode *episode)
{
    const PsBreach *breach = episode->breach;
    const PsTrack *track = episode->track;

    if (breach == NULL || breach->kind != PS_BREACH_SAMPLES || breach->op >= PS_OPERATOR_EQ ||
        episode->is_own || track->measure == NULL || track->measure->accumulates ||
        !episode->window.has_normal)
        return;

    double limit = track->factor * breach->limit, usual = episode->measurement.usual;
    if (ps_episode_is_low(episode) ? usual < limit : usual > limit)
        return;

    PsRange wider = ps_runs_widen_to_jumps(track, episode->range, usual, limit);
    if (ps_range_get_length(wider) > ps_range_get_length(episode->range)) {
        episode->range = wider;
        ps_episode_measure(episode, track, FALSE);
    }
}

/* A rule sees a process only for as long as it keeps one name, and the first part of a warm-up is
 * like a leak. So its whole life decides. If it does lead to a shortage, the search for that one's
 * cause finds it again. */
static gboolean is_warm_up(const PsEpisode *episode)
{
    PsRange later = {episode->range.end + LONGEST_PAUSE, PS_TIME_NONE};

    if (!ps_episode_is_growth(episode) || episode->is_own || episode->breach == NULL ||
        episode->track->identity == NULL || ps_track_measure(episode->track, later).count == 0)
        return FALSE;
    return ps_range_get_length(episode->range) < LONGEST_WARM_UP ||
           ps_growth_classify(episode->track->series, NULL, PS_RANGE_ALL, FALSE).kind ==
               PS_GROWTH_WARM_UP;
}

/* A watched use tells nothing new where the same resource was in trouble for most of its time.
 * If it is that trouble's cause, the search for causes finds it again. */
static gboolean is_within_other_trouble(const PsMachine *machine, const Cluster *cluster)
{
    const PsOccurrence *primary = &cluster->primary;

    if (primary->breach != NULL || primary->marker != NULL ||
        primary->cause->kind != PS_CAUSE_STRAIN || primary->track->measure->role != PS_ROLE_USE)
        return FALSE;
    for (guint i = 0; i < machine->abnormal_times->len; i++) {
        const PsAbnormalTime *trouble = &g_array_index(machine->abnormal_times, PsAbnormalTime, i);

        if (trouble->cause != primary->cause &&
            trouble->cause->resource == primary->cause->resource &&
            2 * ps_range_overlap(trouble->range, cluster->range) >=
                ps_range_get_length(cluster->range))
            return TRUE;
    }
    return FALSE;
}

/* A watch only says where to look, so there the cause's tests decide. They do for a user's rule
 * too, whose limit may be anywhere: unless they hold, or the bundled rule that it overrides would
 * have alerted too, it claims no more than its name says. */
static PsEpisode *new_episode(PsMachine *machine, const Cluster *cluster)
{
    const PsOccurrence *primary = &cluster->primary;
    g_autoptr(PsEpisode) episode = ps_episode_new(machine, primary->cause, cluster->range);

    episode->subject = primary->subject;
    episode->severity =
        primary->is_own ? primary->severity : MAX(episode->severity, primary->severity);
    episode->score = cluster->score;
    episode->is_noticed = TRUE;
    episode->is_own = primary->is_own;
    add_sources(episode, cluster);
    ps_episode_measure(episode, primary->track, primary->is_growth);
    widen_to_jumps(episode);

    /* All that alerted is the sample in which a name passed to another process. */
    if (!episode->is_own && episode->breach != NULL && episode->track->identity != NULL &&
        episode->range.begin == episode->range.end && isnan(episode->measurement.mean)) {
        g_ptr_array_add(machine->set_aside[PS_ASIDE_BRIEF], (gpointer)episode->breach->series);
        return NULL;
    }
    if (is_warm_up(episode)) {
        g_ptr_array_add(machine->set_aside[PS_ASIDE_WARM_UP], (gpointer)episode->breach->series);
        return NULL;
    }

    gboolean holds = ps_episode_is_growth(episode) ||
                     (primary->cause->tests->len > 0 &&
                      ps_measure_tests_hold(machine, primary->cause->tests, &episode->window,
                                            episode->subject, &episode->support));
    if (!holds && episode->breaches->len == 0 && episode->markers->len == 0 &&
        primary->cause->tests->len > 0)
        return NULL;
    if (!holds && primary->is_own &&
        !ps_override_is_past_original(machine, primary->breach, primary->mean))
        episode->cause = episode->refined =
            machine->knowledge->for_rules[primary->breach->series->outcome->analysis->resource];
    return g_steal_pointer(&episode);
}

static const char *get_culprit_program(const PsEpisode *episode)
{
    const PsCulprit *culprit = ps_episode_get_culprit(episode);

    return culprit != NULL ? culprit->program : "";
}

static gboolean are_duplicates(const PsEpisode *a, const PsEpisode *b)
{
    PsTime slack = ps_episode_get_slack(a);

    if (a->cause != b->cause || ps_episode_is_unexplained(a) ||
        ps_range_overlap(a->range, b->range) < -slack)
        return FALSE;
    if (!ps_subjects_conflict(a->subject, b->subject))
        return TRUE;
    return !ps_episode_is_growth(a) && a->cause->kind != PS_CAUSE_FAULT &&
           ps_range_agreement(a->range, b->range, slack) >= DUPLICATE_AGREEMENT &&
           ps_name_equal(get_culprit_program(a), get_culprit_program(b));
}

/* The machine's own counter shows its trouble better than that of one process. */
static gboolean is_more_exact(const PsEpisode *a, const PsEpisode *b)
{
    if (a->track == NULL || b->track == NULL)
        return a->track != NULL;
    if ((a->track->identity == NULL) != (b->track->identity == NULL))
        return a->track->identity == NULL;
    return *a->subject.name != '\0' && *b->subject.name == '\0';
}

/* A user's rule makes an episode of its own, so it is only here that it meets the other signs of
 * its cause. The same order decides as within a cluster. */
static gboolean should_lead(const PsEpisode *a, const PsEpisode *b)
{
    if (is_more_exact(a, b) || is_more_exact(b, a) || !(a->is_own || b->is_own) ||
        ps_subjects_conflict(a->subject, b->subject))
        return is_more_exact(a, b);
    if (a->breach == NULL || b->breach == NULL)
        return a->breach != NULL;
    if (a->breach->threshold->condition != b->breach->threshold->condition)
        return a->breach->threshold->condition > b->breach->threshold->condition;
    return a->sign_rank < b->sign_rank;
}

/* The last episode joins an earlier one that shows the same trouble. Returns the one that stays. */
static PsEpisode *join_duplicate(PsMachine *machine)
{
    GPtrArray *episodes = machine->episodes;
    PsEpisode *duplicate = episodes->pdata[episodes->len - 1];

    for (guint i = 0; i + 1 < episodes->len; i++) {
        PsEpisode *kept = episodes->pdata[i];

        if (!are_duplicates(kept, duplicate))
            continue;
        g_ptr_array_steal_index(episodes, episodes->len - 1);
        if (should_lead(duplicate, kept)) {
            PsEpisode swapped = *kept;

            *kept = *duplicate;
            *duplicate = swapped;
        }
        kept->severity = MAX(kept->severity, duplicate->severity);
        kept->score = MAX(kept->score, duplicate->score);
        kept->is_own |= duplicate->is_own;
        g_ptr_array_extend(kept->breaches, duplicate->breaches, NULL, NULL);
        g_ptr_array_extend(kept->markers, duplicate->markers, NULL, NULL);
        g_ptr_array_add(kept->duplicates, duplicate);
        return kept;
    }
    return duplicate;
}

static int compare_clusters(gconstpointer a, gconstpointer b, gpointer data)
{
    const Cluster *x = a, *y = b;
    int order = ps_range_touches(y->range, *(const PsRange *)data) -
                ps_range_touches(x->range, *(const PsRange *)data);

    return order != 0 ? order : (x->score < y->score) - (x->score > y->score);
}

/* Whether the episode's culprit was at least half as far above its usual use in `range` too. That
 * reads one series, where looking into an episode reads every process. */
static gboolean has_same_culprit(const PsEpisode *episode, PsRange range)
{
    const PsCulprit *culprit = episode != NULL ? ps_episode_get_culprit(episode) : NULL;

    return culprit == NULL || isnan(culprit->share) ||
           ps_track_measure(culprit->track, range).mean >= (culprit->before + culprit->during) / 2;
}

gboolean ps_episodes_gather(PsMachine *machine, PsRange reported, PsRange complaint, PsWork *work,
                            GError **error)
{
    g_return_val_if_fail(machine != NULL, FALSE);

    g_autoptr(GArray) occurrences = ps_occurrences_list(machine);
    g_autoptr(GArray) clusters = list_clusters(machine, occurrences);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) least = g_hash_table_new(NULL, NULL);

    note_abnormal_times(machine, clusters);
    g_array_sort_with_data(clusters, compare_clusters, &complaint);
    for (guint i = 0; i < clusters->len; i++) {
        const Cluster *cluster = &g_array_index(clusters, Cluster, i);
        gpointer key = (gpointer)cluster->first->key;
        guint seen = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
        PsEpisode *episode = g_hash_table_lookup(least, key);

        if (!ps_range_touches(cluster->range, reported) ||
            is_within_other_trouble(machine, cluster))
            continue;
        if (!ps_work_continue(work, error))
            return FALSE;
        g_hash_table_insert(counts, key, GUINT_TO_POINTER(seen + 1));
        if ((seen >= MOST_OF_ONE_TROUBLE && has_same_culprit(episode, cluster->range)) ||
            (seen > 0 && machine->episodes->len >= MOST_EPISODES)) {
            if (episode != NULL)
                g_array_append_val(episode->unexamined_times, cluster->range);
        } else if ((episode = new_episode(machine, cluster)) != NULL) {
            ps_episode_add(episode);
            g_hash_table_insert(least, key, join_duplicate(machine));
        }
        ps_measurements_forget(machine);
    }
    return TRUE;
}
