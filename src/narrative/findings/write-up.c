/* Makes the finding that a reader sees out of an incident. */
#include "narrative/findings/write-up.h"

#include "narrative/findings/advice.h"
#include "narrative/findings/charts.h"
#include "narrative/findings/cited-events.h"
#include "narrative/findings/hot-code.h"
#include "narrative/findings/hot-urls.h"
#include "narrative/model/finding-private.h"
#include "narrative/wording/sentences.h"

#include <math.h>

/* These keep a finding readable when it has many links or many repeats. */
#define MOST_COUNTERS 200
#define MOST_LINKS 12
#define MOST_IMPACTS 2
#define MOST_TIMES 5

static void add_once(GPtrArray *array, gconstpointer item)
{
    if (item != NULL && array->len < MOST_COUNTERS && !g_ptr_array_find(array, item, NULL))
        g_ptr_array_add(array, (gpointer)item);
}

static void add_track(GPtrArray *counters, const PsTrack *track)
{
    for (gsize i = 0; track != NULL && i < G_N_ELEMENTS(track->logged); i++)
        add_once(counters, track->logged[i]);
}

static void add_counters(GPtrArray *counters, const PsEpisode *episode)
{
    add_track(counters, episode->track);
    for (guint i = 0; i < episode->breaches->len; i++)
        add_once(counters, ((const PsBreach *)episode->breaches->pdata[i])->series->series);
    for (guint i = 0; i < episode->support.test_results->len; i++)
        add_track(counters,
                  g_array_index(episode->support.test_results, PsTestResult, i).measurement.track);
}

static void add_sources(PsFinding *finding, const PsIncident *incident)
{
    for (guint i = 0; i < incident->links->len; i++) {
        const PsEpisode *link = incident->links->pdata[i];

        add_counters(finding->counters, link);
        for (guint j = 0; j < link->breaches->len; j++)
            add_once(finding->outcomes,
                     ((const PsBreach *)link->breaches->pdata[j])->series->outcome);
    }
    for (guint i = 0; i < incident->repeats->len; i++)
        add_sources(finding, incident->repeats->pdata[i]);
}

static PsRange get_extent(const PsIncident *incident)
{
    PsRange extent = incident->root->range;

    for (guint i = 0; i < incident->links->len; i++)
        extent = ps_range_join(extent, ((const PsEpisode *)incident->links->pdata[i])->range);
    return extent;
}

static gboolean find_same_link(const PsIncident *incident, const GPtrArray *shown,
                               const PsEpisode *episode, guint *position)
{
    for (*position = 0; *position < shown->len; ++*position) {
        if (ps_incident_links_are_alike(incident, shown->pdata[*position], episode))
            return TRUE;
    }
    return FALSE;
}

static void add_chain(PsFinding *finding, PsWords *words, const PsIncident *incident, PsRange zoom)
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < incident->links->len; i++) {
        const PsEpisode *episode = incident->links->pdata[i];
        int parent = GPOINTER_TO_INT(g_hash_table_lookup(positions, episode->parent)) - 1;
        guint position;

        if (find_same_link(incident, shown, episode, &position) || shown->len == MOST_LINKS) {
            g_hash_table_insert(
                positions, (gpointer)episode,
                GINT_TO_POINTER(position < shown->len ? (int)position + 1 : parent + 1));
            continue;
        }

        PsPlaceholders placeholders = ps_placeholders_new(words, episode);
        PsLink *link = ps_finding_add_link(finding);
        link->cause = g_strdup(placeholders.cause->id);
        link->computer = g_strdup(episode->machine->computer);
        link->machines = ps_incident_count_machines(incident, episode);
        link->title = g_strdup(ps_placeholders_get_title(&placeholders));
        link->range = episode->range;
        link->parent = parent;
        add_counters(link->counters, episode);
        ps_finding_chart_init_for_episode(&link->chart, words, episode, zoom);
        g_ptr_array_add(shown, (gpointer)episode);
        g_hash_table_insert(positions, (gpointer)episode, GUINT_TO_POINTER(shown->len));
    }
}

static void add_suspects(PsFinding *finding, PsWords *words, const PsEpisode *root)
{
    for (guint i = 0; i < root->culprits->len; i++) {
        const PsCulprit *culprit = &g_array_index(root->culprits, PsCulprit, i);
        PsSuspect *suspect = g_new(PsSuspect, 1);

        *suspect = (PsSuspect){
            .process = g_strdup(culprit->name),
            .process_id = culprit->process_id,
            .share = culprit->share,
            .reason = g_strdup(ps_sentences_on_culprits(words, root, culprit)),
            .series = culprit->track != NULL ? ps_series_ref(culprit->track->series) : NULL,
            .pool = g_strdup(culprit->pool),
        };
        g_ptr_array_add(finding->suspects, suspect);
    }
}

static void add_fact(PsFinding *finding, PsWords *words, const char *label, const char *value)
{
    ps_finding_add_fact(finding, ps_words_translate(words, label), value);
}

static void add_figures(PsFinding *finding, PsWords *words, const PsEpisode *root)
{
    const PsTrack *track = root->track;
    PsTrackFigures figures =
        ps_track_measure(track, ps_episode_is_growth(root) ? root->growth.range : root->range);
    gboolean low = ps_episode_is_low(root);

    add_fact(
        finding, words, N_("Duration"),
        ps_words_duration(words, ps_range_get_length(root->range) + ps_track_get_period(track)));
    if (ps_episode_is_growth(root)) {
        add_fact(finding, words, N_("Change per hour"),
                 ps_words_value(words, track->factor * root->growth.per_hour, track->unit));
        add_fact(finding, words, N_("At the start"),
                 ps_words_value(words, figures.first, track->unit));
        add_fact(finding, words, N_("At the end"),
                 ps_words_value(words, figures.last, track->unit));
        return;
    }
    add_fact(finding, words, N_("Average"), ps_words_value(words, figures.mean, track->unit));
    add_fact(finding, words, low ? N_("Lowest") : N_("Peak"),
             ps_words_value(words, low ? figures.min : figures.max, track->unit));
    add_fact(finding, words, N_("Limit"),
             ps_words_value(words, finding->chart.limit, finding->chart.unit));
    if (root->window.has_normal)
        add_fact(finding, words, N_("Compared with"),
                 ps_say(words, N_("{begin} to {end}"), "begin",
                        ps_words_time(words, root->window.normal.begin), "end",
                        ps_words_end(words, root->window.normal), NULL));
}

static void add_facts(PsFinding *finding, PsWords *words, const PsIncident *incident)
{
    const PsEpisode *root = incident->root;
    g_autoptr(GPtrArray) starts = g_ptr_array_new();

    if (root->track != NULL)
        add_figures(finding, words, root);
    if (root->breach != NULL && *root->breach->threshold->name != '\0')
        add_fact(finding, words, N_("Rule"),
                 ps_words_translate(words, root->breach->threshold->name));
    for (guint i = 0; incident->times->len > 1 && i < incident->times->len; i++)
        g_ptr_array_add(starts, i < MOST_TIMES
                                    ? (gpointer)ps_words_time(
                                          words, g_array_index(incident->times, PsRange, i).begin)
                                    : NULL);
    add_fact(finding, words, N_("Episodes began at"), ps_words_list(words, starts, MOST_TIMES));
}

/* From the least telling to the most. Users notice how long they wait and whether they get an
 * answer, and not a queue. */
typedef enum {
    HARM_QUEUE,
    HARM_EVENT,
    HARM_RESOURCE,
    HARM_SERVICE,
} HarmKind;

static HarmKind classify_harm(const PsEpisode *link)
{
    const PsMeasure *measure = link->track != NULL ? link->track->measure : NULL;

    if (measure == NULL)
        return HARM_EVENT;
    if (measure->role == PS_ROLE_QUEUE || measure->role == PS_ROLE_WAIT)
        return HARM_QUEUE;
    return measure->role == PS_ROLE_SERVICE ? HARM_SERVICE : HARM_RESOURCE;
}

static int compare_harms(gconstpointer a, gconstpointer b)
{
    const PsEpisode *x = *(PsEpisode *const *)a, *y = *(PsEpisode *const *)b;
    int order = (int)classify_harm(y) - (int)classify_harm(x);

    if (order == 0)
        order = y->is_noticed - x->is_noticed;
    if (order == 0)
        order = (y->severity == PS_CONDITION_CRITICAL) - (x->severity == PS_CONDITION_CRITICAL);
    return order;
}

static gboolean is_same_harm(const PsEpisode *a, const PsEpisode *b)
{
    return a->cause == b->cause ||
           (a->track != NULL && b->track != NULL && a->track->measure != NULL &&
            b->track->measure != NULL && a->track->measure->role == b->track->measure->role);
}

/* The two worst kinds of harm, where users met them: at the end of the chain. */
static char *describe_impact(PsWords *words, const PsIncident *incident)
{
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    guint machines = 1;

    for (guint i = incident->links->len; i-- > 0;) {
        const PsEpisode *link = incident->links->pdata[i];

        if (link->cause->kind == PS_CAUSE_HARM)
            g_ptr_array_add(told, (gpointer)link);
    }
    g_ptr_array_sort(told, compare_harms);
    for (guint i = 0, count = 0; i < told->len && count < MOST_IMPACTS; i++) {
        const PsEpisode *link = told->pdata[i];
        PsPlaceholders placeholders = ps_placeholders_new(words, link);
        const char *impact = ps_placeholders_choose(&placeholders, link->cause->impacts);

        if (i > 0 && is_same_harm(link, told->pdata[i - 1]))
            continue;
        count++;
        ps_paragraph_add(text, impact == NULL && link->track != NULL
                                   ? ps_sentence_on_measurement(words, &link->measurement)
                                   : impact);
        machines = MAX(machines, ps_incident_count_machines(incident, link));
    }
    if (machines > 1)
        ps_paragraph_add(text, ps_say(words, N_("In all, {count} machines suffered in this way."),
                                      "count", ps_words_number(words, machines), NULL));
    if (told->len == 0 && incident->service.state == PS_SERVICE_DISTURBED && !incident->is_harmless)
        ps_paragraph_add(
            text, ps_sentence_on_measurement(words, &incident->service.test_result.measurement));
    return text->len > 0 ? g_strdup(text->str) : NULL;
}

static const char *name_own_rules(PsWords *words, const PsIncident *incident)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < incident->links->len; i++) {
        const PsEpisode *link = incident->links->pdata[i];

        for (guint j = 0; link->is_own && j < link->breaches->len; j++) {
            const PsBreach *breach = link->breaches->pdata[j];

            if (!breach->series->outcome->analysis->file->bundled)
                ps_strings_add(
                    names, ps_say(words, N_("“{title}”"), "title", breach->threshold->name, NULL));
        }
    }
    return ps_fill(words,
                   ps_words_count(words, "It broke your rule {rules}.",
                                  "It broke your rules {rules}.", names->len),
                   "rules", ps_words_list(words, names, MOST_TIMES), NULL);
}

static void add_summary(GString *summary, const PsPlaceholders *placeholders,
                        const PsIncident *incident)
{
    PsWords *words = placeholders->words;

    ps_sentences_add_episode(summary, words, incident->root);

    ps_paragraph_add(summary,
                     ps_placeholders_choose(placeholders, placeholders->cause->explanations));
    ps_sentences_add_forecast(summary, placeholders);
    ps_paragraph_add(summary, ps_sentence_on_effects(words, incident));
    ps_paragraph_add(summary, ps_sentence_on_repeats(words, incident));
    ps_paragraph_add(summary, ps_sentence_on_service(words, incident));
    ps_paragraph_add(summary, name_own_rules(words, incident));
}

/* Returns whether a trace covers the incident. */
static gboolean add_evidence(PsFinding *finding, PsWords *words, const PsEvidence *evidence,
                             const PsIncident *incident)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean has_trace = FALSE;

    ps_sentences_add_blame(text, words, incident->root);
    ps_sentences_add_test_results(text, words, incident->root);
    ps_sentences_add_limit(text, words, incident->root);
    if (ps_sentence_on_service(words, incident) != NULL)
        ps_paragraph_add(
            text, ps_sentence_on_measurement(words, &incident->service.test_result.measurement));
    ps_cited_events_add(finding, text, words, incident);
    if (evidence != NULL) {
        ps_hot_urls_cite(text, words, evidence, incident);
        has_trace = ps_hot_code_cite(finding, text, words, evidence, incident);
    }
    finding->evidence = text->len > 0 ? g_strdup(text->str) : NULL;
    return has_trace;
}

static PsFinding *new_finding(const PsPlaceholders *placeholders, const PsIncident *incident)
{
    static const PsConfidence confidences[] = {[PS_CERTAINTY_POSSIBLE] = PS_CONFIDENCE_POSSIBLE,
                                               [PS_CERTAINTY_LIKELY] = PS_CONFIDENCE_LIKELY,
                                               [PS_CERTAINTY_CERTAIN] = PS_CONFIDENCE_CERTAIN};
    const PsEpisode *root = incident->root;
    PsFinding *finding = ps_finding_new();

    finding->severity = incident->severity;
    finding->is_observation = incident->is_harmless;
    finding->cause = g_strdup(placeholders->cause->id);
    finding->key = g_strdup_printf("%s|%s|%s", root->machine->computer, incident->trouble,
                                   incident->is_harmful    ? "harm"
                                   : incident->is_harmless ? "harmless"
                                                           : "");
    finding->confidence = confidences[incident->certainty];
    finding->explains_complaint = incident->explains_complaint;
    finding->resource = placeholders->cause->resource;
    finding->computer = g_strdup(root->machine->computer);
    finding->place = g_strdup(finding->computer);
    finding->title = g_strdup(ps_placeholders_get_title(placeholders));
    finding->range = incident->range;
    finding->recurs_daily = incident->days > 0;
    finding->exhausted_at = root->exhausted_at;
    finding->score = incident->score;
    g_array_append_vals(finding->episodes, incident->times->data, incident->times->len);
    return finding;
}

PsFinding *ps_write_up(PsWords *words, const PsDiagnosis *diagnosis, const PsIncident *incident)
{
    g_return_val_if_fail(diagnosis != NULL && incident != NULL, NULL);

    PsPlaceholders placeholders = ps_placeholders_new(words, incident->root);
    PsFinding *finding = new_finding(&placeholders, incident);
    PsRange zoom = ps_finding_chart_choose_zoom(diagnosis->evaluation, get_extent(incident));
    GString *summary = g_string_new(NULL);

    ps_finding_chart_init_for_episode(&finding->chart, words, incident->root, zoom);
    add_chain(finding, words, incident, zoom);
    add_sources(finding, incident);
    add_suspects(finding, words, incident->root);
    add_facts(finding, words, incident);
    add_summary(summary, &placeholders, incident);
    placeholders.has_trace = add_evidence(finding, words, diagnosis->evidence, incident);
    finding->summary = g_string_free(summary, FALSE);
    finding->impact = describe_impact(words, incident);
    ps_advice_give(finding, incident, &placeholders);
    return finding;
}
