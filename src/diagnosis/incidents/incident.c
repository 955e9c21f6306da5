/* Judges a chain: how bad it is, how sure we are, and whether it happened before. */
#include "diagnosis/incidents/incident.h"

#include "diagnosis/episodes/conclusions.h"
#include "diagnosis/incidents/chains.h"

#include <math.h>

/* Harm outweighs any length of mere strain, whose score is at most 16: twice ps_score_duration() of
 * four hours. */
#define HARM_SCORE 20

/* What is always there, or only grows, is seldom what someone came to ask about. */
#define BACKGROUND_WEIGHT 0.5

/* A service that is this many times slower for this long is critical, whatever the rules say. */
#define SEVERE_FACTOR 10
#define SEVERE_DURATION (10 * PS_MINUTE)

/* A culprit with this share leaves no room for a second suspect. */
#define CLEAR_SHARE 0.8

/* A sample from longer ago says nothing of when a trouble began. */
#define LONGEST_GAP (30 * PS_MINUTE)

/* Something is scheduled if most of its times, on at least two days, begin this close together. */
#define SAME_TIME_OF_DAY (20 * PS_MINUTE)
#define SCHEDULED_SHARE 0.6

/* This much of the way from the usual level to the trouble is too far to be chance. */
#define MOSTLY_GONE 0.5

static void add_links(GPtrArray *links, const PsEpisode *episode)
{
    g_ptr_array_add(links, (gpointer)episode);
    for (guint i = 0; i < episode->effects->len; i++)
        add_links(links, episode->effects->pdata[i]);
}

/* Sets the trouble and the kind. The same process may be a little worse or better from one time to
 * the next, so with a culprit the plain cause decides. */
static void set_names(PsIncident *self)
{
    const PsEpisode *root = self->root;
    const PsCulprit *culprit = ps_episode_get_culprit(root);
    gboolean is_process = root->track != NULL && root->track->identity != NULL;
    const char *subject = root->subject.kind != NULL && !is_process ? root->subject.name : "";
    const char *rule = "";

    if (ps_episode_is_unexplained(root) && root->breach != NULL) {
        subject = rule = root->breach->series->outcome->analysis->name;
        culprit = is_process ? NULL : culprit;
    } else if (ps_episode_is_unexplained(root) && root->markers->len > 0) {
        subject = rule = ((const PsMarker *)root->markers->pdata[0])->meaning;
    }

    const char *cause = culprit != NULL ? root->cause->id : root->refined->id;
    g_autofree char *trouble =
        g_strdup_printf("%s|%s|%s|%s", cause, subject, culprit ? culprit->program : "",
                        culprit != NULL && culprit->pool != NULL ? culprit->pool : "");
    self->trouble = g_utf8_casefold(trouble, -1);
    self->kind = g_strdup_printf("%s|%s", cause, rule);
}

static const PsCause *get_cause(const PsIncident *self, const PsEpisode *link)
{
    return link == self->root ? link->refined : link->cause;
}

static gboolean is_severe_harm(const PsEpisode *link)
{
    return link->track != NULL && link->track->measure != NULL &&
           link->track->measure->role == PS_ROLE_SERVICE &&
           link->measurement.level >= SEVERE_FACTOR * link->measurement.usual &&
           ps_range_get_length(link->range) >= SEVERE_DURATION;
}

/* A critical limit of a rule that the knowledge files do not know may mean anything. */
static gboolean may_be_harmless(const PsIncident *self, const PsEpisode *link)
{
    PsCauseKind kind = get_cause(self, link)->kind;

    if (link->is_own ||
        (link->severity == PS_CONDITION_CRITICAL && ps_episode_is_unexplained(link)))
        return FALSE;
    for (guint i = 0; i < link->markers->len; i++) {
        if (((const PsMarker *)link->markers->pdata[i])->level == PS_MARKER_CRITICAL)
            return FALSE;
    }
    return kind == PS_CAUSE_STRAIN;
}

/* Expected growth also shows in the machine's totals, and an expected burst in other counters. */
static gboolean is_expected(const PsIncident *self, const PsEpisode *link)
{
    const PsEpisode *root = self->root;

    if (root->refined->kind != PS_CAUSE_EXPECTED || link->is_own)
        return FALSE;
    if (link->cause->kind == PS_CAUSE_STRAIN && ps_episode_is_short_for(link, root->refined))
        return TRUE;
    return link == root || (link->parent == root && ps_episode_is_growth(link) &&
                            link->cause->resource == root->cause->resource);
}

/* The worst that the service checks find for any link that was noticed, and not expected. */
static void examine_service(PsIncident *self, const GPtrArray *machines)
{
    gboolean tolerable = TRUE, all_expected = TRUE, is_first = TRUE;

    for (guint i = 0; i < self->links->len; i++) {
        const PsEpisode *link = self->links->pdata[i];

        if (is_expected(self, link))
            continue;
        all_expected = FALSE;
        tolerable &= may_be_harmless(self, link);
        if (!link->is_noticed && self->root->refined->kind != PS_CAUSE_EXPECTED)
            continue;

        PsService service = ps_service_examine(link, machines);
        if (is_first || service.state > self->service.state)
            self->service = service;
        is_first = FALSE;
    }
    self->is_harmless = all_expected || (tolerable && self->service.state == PS_SERVICE_UNHARMED);
}

/* Sets the severity, which is that of the worst link, and the score: that of the highest link, plus
 * HARM_SCORE and that of the highest link that is harm. */
static void set_score(PsIncident *self, PsRange complaint)
{
    double harm = 0;

    for (guint i = 0; i < self->links->len; i++) {
        const PsEpisode *link = self->links->pdata[i];
        gboolean is_background = ps_episode_fills_log(link) || ps_episode_is_growth(link);
        double score = link->score * (is_background ? BACKGROUND_WEIGHT : 1);

        self->severity = MAX(self->severity, link->severity);
        self->score = MAX(self->score, score);
        self->explains_complaint |= complaint.begin != PS_TIME_NONE && !is_background &&
                                    ps_range_overlap(link->range, complaint) >= 0;
        if (get_cause(self, link)->kind != PS_CAUSE_HARM)
            continue;
        harm = MAX(harm, HARM_SCORE + score);
        if (is_severe_harm(link))
            self->severity = PS_CONDITION_CRITICAL;
    }
    self->is_harmful = harm > 0;
    self->score += harm;
}

/* Harm without a cause is certain to have happened, but says nothing certain about why. */
static PsCertainty judge_certainty(const PsIncident *self)
{
    const PsEpisode *root = self->root;
    const PsCulprit *culprit = ps_episode_get_culprit(root);
    gboolean is_clear = root->support.hints > 0 || root->markers->len > 0 ||
                        (culprit != NULL && !(culprit->share < CLEAR_SHARE));
    gboolean fits_poorly = FALSE, crosses = FALSE;

    for (guint i = 1; i < self->links->len; i++) {
        const PsEpisode *link = self->links->pdata[i];

        fits_poorly |= link->parent == root && link->fit < PS_GOOD_FIT && root->effects->len == 1;
        crosses |= link->machine != root->machine;
    }
    if (!is_clear && (fits_poorly || root->support.assumed > 0))
        return PS_CERTAINTY_POSSIBLE;
    if (!is_clear || fits_poorly || crosses || root->support.assumed > 0 ||
        (!root->window.has_normal && root->track != NULL))
        return PS_CERTAINTY_LIKELY;
    return PS_CERTAINTY_CERTAIN;
}

/* An amount may run out while samples are missing, as they often are on a starved machine. If most
 * of it had gone by the last sample before the gap, the trouble was under way then. */
static PsTime find_onset(const PsEpisode *root)
{
    const PsTrack *track = root->track;
    PsTime begin = root->range.begin;
    if (track == NULL || track->measure == NULL || !track->measure->accumulates ||
        ps_episode_is_growth(root))
        return begin;

    PsTrackFigures before = ps_track_measure(track, (PsRange){begin - LONGEST_GAP, begin - 1});
    double gone = (before.last - root->measurement.usual) /
                  (root->measurement.level - root->measurement.usual);
    return gone > MOSTLY_GONE && begin - before.range.end > 2 * ps_track_get_period(track)
               ? before.range.end
               : begin;
}

static gboolean is_remote_effect(const PsIncident *self, const PsEpisode *link)
{
    return link->machine != self->root->machine && !ps_episode_is_unexplained(link);
}

static void note_reach(PsIncident *self, const PsEpisode *link)
{
    if (!is_remote_effect(self, link))
        return;
    if (!g_hash_table_contains(self->reached, link->cause))
        g_hash_table_insert(self->reached, (gpointer)link->cause, g_hash_table_new(NULL, NULL));
    g_hash_table_add(g_hash_table_lookup(self->reached, link->cause), link->machine);
}

guint ps_incident_count_machines(const PsIncident *self, const PsEpisode *link)
{
    g_return_val_if_fail(self != NULL && link != NULL, 1);

    guint count = is_remote_effect(self, link)
                      ? g_hash_table_size(g_hash_table_lookup(self->reached, link->cause))
                      : 1;
    return count >= PS_SMALLEST_GROUP ? count : 1;
}

gboolean ps_incident_links_are_alike(const PsIncident *self, const PsEpisode *a, const PsEpisode *b)
{
    g_return_val_if_fail(self != NULL && a != NULL && b != NULL, FALSE);

    if (a->cause != b->cause || ps_episode_is_unexplained(b))
        return FALSE;
    if (ps_incident_count_machines(self, a) > 1 && ps_incident_count_machines(self, b) > 1)
        return TRUE;
    return a->machine == b->machine && !ps_subjects_conflict(a->subject, b->subject);
}

PsIncident *ps_incident_new(PsEpisode *root, const GPtrArray *machines, PsRange complaint)
{
    g_return_val_if_fail(root != NULL, NULL);

    PsIncident *self = g_new0(PsIncident, 1);

    ps_episode_refine(root);
    self->root = root;
    self->links = g_ptr_array_new();
    self->repeats = g_ptr_array_new_with_free_func((GDestroyNotify)ps_incident_free);
    self->times = g_array_new(FALSE, FALSE, sizeof(PsRange));
    self->markers = g_ptr_array_new();
    self->reached = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    set_names(self);
    self->service.state = PS_SERVICE_UNKNOWN;
    self->range = (PsRange){find_onset(root), root->range.end};
    g_array_append_val(self->times, self->range);
    g_array_append_vals(self->times, root->unexamined_times->data, root->unexamined_times->len);
    add_links(self->links, root);
    for (guint i = 0; i < self->links->len; i++) {
        const PsEpisode *link = self->links->pdata[i];

        g_ptr_array_extend(self->markers, link->markers, NULL, NULL);
        note_reach(self, link);
    }

    set_score(self, complaint);
    if (!self->is_harmful && root->track != NULL)
        examine_service(self, machines);
    if (self->service.state == PS_SERVICE_DISTURBED)
        self->score += HARM_SCORE / 2.0;
    self->certainty = judge_certainty(self);
    ps_measurements_forget(root->machine);
    return self;
}

void ps_incident_free(PsIncident *self)
{
    g_ptr_array_unref(self->links);
    g_ptr_array_unref(self->repeats);
    g_array_unref(self->times);
    g_ptr_array_unref(self->markers);
    g_free(self->trouble);
    g_free(self->kind);
    g_hash_table_unref(self->reached);
    g_free(self);
}

int ps_incident_compare_gravity(const PsIncident *a, const PsIncident *b)
{
    g_return_val_if_fail(a != NULL && b != NULL, 0);

    if (a->explains_complaint != b->explains_complaint)
        return b->explains_complaint - a->explains_complaint;
    if (a->is_harmful != b->is_harmful)
        return b->is_harmful - a->is_harmful;
    return (int)b->severity - (int)a->severity;
}

int ps_incident_compare(gconstpointer a, gconstpointer b)
{
    const PsIncident *x = *(PsIncident *const *)a, *y = *(PsIncident *const *)b;
    int order = ps_incident_compare_gravity(x, y);

    return order != 0 ? order : (x->score < y->score) - (x->score > y->score);
}

/* On how many days it began at the time of day of its worst time; 0 where that is too seldom to be
 * a schedule. */
static guint count_days(const PsIncident *self)
{
    const PsClock *clock = ps_log_get_clock(self->root->machine->evaluation->log);
    PsTime usual = ps_clock_to_wall(clock, self->root->range.begin), latest = PS_TIME_NONE;
    guint days = 0;

    for (guint i = 0; i < self->times->len; i++) {
        PsTime wall = ps_clock_to_wall(clock, g_array_index(self->times, PsRange, i).begin);
        PsTime apart = ABS(wall - usual) % PS_DAY;

        if (MIN(apart, PS_DAY - apart) <= SAME_TIME_OF_DAY &&
            (latest == PS_TIME_NONE || wall - latest > PS_DAY / 2)) {
            days++;
            latest = wall;
        }
    }
    return days >= 2 && days >= SCHEDULED_SHARE * self->times->len ? days : 0;
}

void ps_incidents_join_repeats(PsMachine *machine)
{
    g_return_if_fail(machine != NULL);

    g_autoptr(GHashTable) worst = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gsize count;

    g_ptr_array_sort(machine->incidents, ps_incident_compare);

    g_autofree PsIncident **all = (PsIncident **)g_ptr_array_steal(machine->incidents, &count);
    for (gsize i = 0; i < count; i++) {
        /* A leak is the same one before and after it does harm. */
        gboolean stays_apart = all[i]->is_harmful && !ps_episode_is_growth(all[i]->root);
        g_autofree char *key =
            g_strdup_printf("%d%d%s", stays_apart, all[i]->is_harmless, all[i]->trouble);
        PsIncident *kept = g_hash_table_lookup(worst, key);

        if (kept == NULL) {
            g_hash_table_insert(worst, g_steal_pointer(&key), all[i]);
            g_ptr_array_add(machine->incidents, all[i]);
            continue;
        }
        kept->severity = MAX(kept->severity, all[i]->severity);
        g_array_append_vals(kept->times, all[i]->times->data, all[i]->times->len);
        g_ptr_array_extend(kept->markers, all[i]->markers, NULL, NULL);
        g_ptr_array_add(kept->repeats, all[i]);
    }
    for (guint i = 0; i < machine->incidents->len; i++) {
        PsIncident *incident = machine->incidents->pdata[i];

        ps_ranges_unite(incident->times);
        incident->days = count_days(incident);
    }
}
