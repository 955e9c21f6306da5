/* The sentences that give an incident's numbers. Each number is a plain figure of the log: a mean
 * over the time that is named, or one sample. */
#include "narrative/wording/sentences.h"

#include <math.h>

/* A reader takes in only a few of each in one sentence. */
#define MOST_TEST_RESULTS 3
#define MOST_EFFECTS 3
#define MOST_NAMES 3

/* A measure that moved by less than this part of its usual level tells the reader nothing. */
#define SMALL_CHANGE 0.3

static gboolean is_before(const PsTimeWindow *window)
{
    return window->normal.begin < window->during.begin;
}

static const char *say_level(PsWords *words, const PsEpisode *episode)
{
    const PsMeasurement *measurement = &episode->measurement;
    const char *usual = ps_words_value(words, measurement->usual_mean, episode->track->unit);
    const char *english =
        episode->range.begin == episode->range.end ? N_("{measure} was {value} at {begin}.")
        : usual == NULL ? N_("{measure} averaged {value} from {begin} to {end}.")
        : is_before(&episode->window)
            ? N_("{measure} averaged {value} from {begin} to {end}, against {usual} before.")
            : N_("{measure} averaged {value} from {begin} to {end}, against {usual} afterwards.");

    return ps_say(words, english, "measure", ps_words_name_track(words, episode->track, NULL),
                  "value", ps_words_value(words, measurement->mean, episode->track->unit), "usual",
                  usual, "begin", ps_words_time(words, episode->range.begin), "end",
                  ps_words_end(words, episode->range), NULL);
}

/* The numbers of states have no average. */
static const char *say_state(PsWords *words, const PsEpisode *episode)
{
    return ps_say(words,
                  episode->breach->op == PS_OPERATOR_EQ
                      ? N_("{measure} was {value} for {duration} between {begin} and {end}.")
                      : N_("{measure} was not {value} for {duration} between {begin} and {end}."),
                  "measure", ps_words_name_track(words, episode->track, NULL), "value",
                  ps_words_value(words, episode->breach->limit, episode->track->series_unit),
                  "duration", ps_words_duration(words, episode->time_past_limit), "begin",
                  ps_words_time(words, episode->range.begin), "end",
                  ps_words_end(words, episode->range), NULL);
}

static const char *say_limit(PsWords *words, const PsEpisode *episode)
{
    static const char *const sentences[2][2] = {
        {N_("{measure} was above the warning limit of {limit} for {duration}."),
         N_("{measure} was above the critical limit of {limit} for {duration}.")},
        {N_("{measure} was below the warning limit of {limit} for {duration}."),
         N_("{measure} was below the critical limit of {limit} for {duration}.")},
    };
    const PsBreach *breach = episode->breach;

    if (breach == NULL || breach->kind != PS_BREACH_SAMPLES || breach->op >= PS_OPERATOR_EQ ||
        episode->time_past_limit == 0)
        return NULL;
    return ps_say(
        words,
        sentences[ps_episode_is_low(episode)]
                 [breach->threshold->condition == PS_CONDITION_CRITICAL],
        "measure", ps_words_name_track(words, episode->track, NULL), "limit",
        ps_words_value(words, breach->limit * episode->track->factor, episode->track->unit),
        "duration", ps_words_duration(words, episode->time_past_limit), NULL);
}

static const char *say_growth(PsWords *words, const PsEpisode *episode)
{
    static const char *const sentences[2][2] = {
        {N_("{measure} rose steadily from {first} at {begin} to {last} at {end}, by about {rate} "
            "an hour."),
         N_("{measure} rose steadily from {first} at {begin} to {last} at {end}, by about {rate} "
            "points an hour.")},
        {N_("{measure} fell steadily from {first} at {begin} to {last} at {end}, by about {rate} "
            "an hour."),
         N_("{measure} fell steadily from {first} at {begin} to {last} at {end}, by about {rate} "
            "points an hour.")},
    };
    const PsTrack *track = episode->track;
    PsTrackFigures figures = ps_track_measure(track, episode->growth.range);
    gboolean is_percent = track->unit == PS_UNIT_PERCENT;

    return ps_say(words, sentences[episode->growth.per_hour < 0][is_percent], "measure",
                  ps_words_name_track(words, track, NULL), "first",
                  ps_words_value(words, figures.first, track->unit), "last",
                  ps_words_value(words, figures.last, track->unit), "begin",
                  ps_words_time(words, figures.range.begin), "end",
                  ps_words_end(words, figures.range), "rate",
                  ps_words_value(words, track->factor * fabs(episode->growth.per_hour),
                                 is_percent ? PS_UNIT_NONE : track->unit),
                  NULL);
}

static void add_events(GString *text, PsWords *words, const PsEpisode *episode)
{
    const PsMarker *primary = episode->markers->pdata[0];
    PsRange range = {primary->time, primary->time};
    gsize count = 0;

    for (guint i = 0; i < episode->markers->len; i++) {
        const PsMarker *marker = episode->markers->pdata[i];

        if (marker->id == primary->id && ps_name_equal(marker->provider, primary->provider)) {
            count += marker->count;
            range = ps_range_join(range, (PsRange){marker->time, marker->time});
        }
    }
    ps_paragraph_add(
        text,
        ps_fill(words,
                ps_words_count(words, "{provider} logged event {id} at {begin}.",
                               "{provider} logged event {id} {count} times, starting at {begin}.",
                               count),
                "provider", primary->provider, "id",
                ps_words_keep(words, g_strdup_printf("%u", primary->id)), "count",
                ps_words_number(words, count), "begin", ps_words_time(words, range.begin), NULL));
    ps_paragraph_add(text, ps_words_translate(words, primary->meaning));
    ps_paragraph_add(text, ps_say(words, N_("The event names {detail}."), "detail",
                                  ps_words_name_detail(words, primary), NULL));
}

void ps_sentences_add_episode(GString *text, PsWords *words, const PsEpisode *episode)
{
    g_return_if_fail(text != NULL);

    const PsBreach *breach = episode->breach;

    if (episode->track == NULL) {
        add_events(text, words, episode);
    } else if (ps_episode_is_growth(episode)) {
        ps_paragraph_add(text, say_growth(words, episode));
    } else if (breach != NULL && breach->kind == PS_BREACH_SAMPLES &&
               breach->op >= PS_OPERATOR_EQ) {
        ps_paragraph_add(text, say_state(words, episode));
    } else {
        ps_paragraph_add(text, say_level(words, episode));
    }
}

void ps_sentences_add_limit(GString *text, PsWords *words, const PsEpisode *episode)
{
    g_return_if_fail(text != NULL);

    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);

    ps_paragraph_add(text, say_limit(words, episode));
    for (guint i = 0; i < episode->duplicates->len; i++) {
        const PsEpisode *duplicate = episode->duplicates->pdata[i];

        if (ps_subjects_conflict(duplicate->subject, episode->subject))
            ps_strings_add(others, duplicate->subject.name);
    }
    ps_paragraph_add(text, ps_say(words, N_("The same happened to {instances} at that time."),
                                  "instances", ps_words_list(words, others, MOST_NAMES), NULL));
}

const char *ps_sentence_on_measurement(PsWords *words, const PsMeasurement *measurement)
{
    g_return_val_if_fail(measurement != NULL, NULL);

    const char *usual = ps_words_value(words, measurement->usual_mean, measurement->track->unit);
    const char *english = usual == NULL ? N_("{measure} averaged {value}.")
                          : is_before(&measurement->window)
                              ? N_("{measure} averaged {value}, against {usual} before.")
                              : N_("{measure} averaged {value}, against {usual} afterwards.");

    return ps_say(words, english, "measure", ps_words_name_track(words, measurement->track, NULL),
                  "value", ps_words_value(words, measurement->mean, measurement->track->unit),
                  "usual", usual, NULL);
}

/* It shows again what the episode's own measure has shown. */
static gboolean is_first_test(const PsEpisode *episode, const PsMeasureTest *test)
{
    const PsMeasureTest *first =
        episode->cause->tests->len > 0 ? episode->cause->tests->pdata[0] : NULL;

    return episode->track != NULL && first != NULL && episode->track->measure != NULL &&
           episode->track->measure->role == test->measure->role &&
           g_ptr_array_find(first->choices, test, NULL);
}

/* A test that only makes sure that something is in use, where that did not change. */
static gboolean only_shows_use(const PsTestResult *test_result)
{
    return test_result->test->if_logged &&
           fabs(test_result->measurement.mean - test_result->measurement.usual_mean) <=
               SMALL_CHANGE * test_result->measurement.usual_mean;
}

/* Growth is tested over a part of its time, and a mean of that part would mislead. */
void ps_sentences_add_test_results(GString *text, PsWords *words, const PsEpisode *episode)
{
    g_return_if_fail(text != NULL);

    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    guint count = 0;

    if (episode->track != NULL)
        g_hash_table_add(told, (gpointer)episode->track->measure);
    for (guint i = 0; i < episode->support.test_results->len && count < MOST_TEST_RESULTS; i++) {
        const PsTestResult *test_result =
            &g_array_index(episode->support.test_results, PsTestResult, i);

        if (is_first_test(episode, test_result->test) || only_shows_use(test_result) ||
            test_result->measurement.track->measure->names->len == 0 ||
            test_result->test->led_by != NULL || ps_episode_is_growth(episode) ||
            ps_range_compare(&test_result->measurement.window.during, &episode->range) != 0 ||
            (test_result->test->kind == PS_MEASURE_TEST_UNLESS &&
             test_result->measurement.track->identity != NULL) ||
            !g_hash_table_add(told, (gpointer)test_result->measurement.track->measure))
            continue;
        count++;
        ps_paragraph_add(text, test_result->started > 0
                                   ? ps_say(words,
                                            N_("{count} new {program} processes ran in that time."),
                                            "count", ps_words_number(words, test_result->started),
                                            "program", test_result->measurement.program, NULL)
                                   : ps_sentence_on_measurement(words, &test_result->measurement));
    }
}

static const char *say_use(PsWords *words, const PsEpisode *episode, const PsCulprit *culprit)
{
    const char *english =
        !culprit->window.has_normal ? N_("{measure} averaged {value}.")
        : ps_episode_is_growth(episode)
            ? N_("{measure} went from {usual} in the middle of that time to {value} at its end.")
        : !is_before(&culprit->window)
            ? N_("{measure} averaged {value}, against {usual} afterwards.")
        : culprit->is_new ? N_("{measure} averaged {value}, and it had not run before.")
                          : N_("{measure} averaged {value}, against {usual} before.");
    const char *name = culprit->processes > 1 ? ps_culprit_get_name(words, culprit) : culprit->name;

    return ps_say(words, english, "measure", ps_words_name_track(words, culprit->track, name),
                  "value", ps_words_value(words, culprit->during, culprit->track->unit), "usual",
                  ps_words_value(words, culprit->before, culprit->track->unit), NULL);
}

static const char *say_share(PsWords *words, const PsCulprit *culprit)
{
    return ps_say(words,
                  culprit->window.has_normal ? N_("That is {share} of the change.")
                                             : N_("That is {share} of the use."),
                  "share", ps_words_value(words, round(100 * culprit->share), PS_UNIT_PERCENT),
                  NULL);
}

const char *ps_sentences_on_culprits(PsWords *words, const PsEpisode *episode,
                                     const PsCulprit *culprit)
{
    g_return_val_if_fail(culprit != NULL, NULL);

    GString *text = g_string_new(NULL);

    if (isnan(culprit->share)) {
        ps_sentences_add_episode(text, words, episode);
    } else {
        ps_paragraph_add(text, say_use(words, episode, culprit));
        ps_paragraph_add(text, say_share(words, culprit));
    }
    ps_paragraph_add(text, ps_say(words, N_("It serves the application pool {pool}."), "pool",
                                  culprit->pool, NULL));
    return ps_words_keep(words, g_string_free(text, FALSE));
}

void ps_sentences_add_blame(GString *text, PsWords *words, const PsEpisode *episode)
{
    g_return_if_fail(text != NULL);

    const PsCulprit *culprit = ps_episode_get_culprit(episode);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (culprit != NULL && !isnan(culprit->share)) {
        ps_paragraph_add(text, say_use(words, episode, culprit));
        ps_paragraph_add(text, say_share(words, culprit));
    }
    for (guint i = 0; culprit == NULL && i < episode->culprits->len; i++)
        g_ptr_array_add(names, (gpointer)ps_culprit_get_name(
                                   words, &g_array_index(episode->culprits, PsCulprit, i)));
    ps_paragraph_add(text, ps_say(words,
                                  N_("No one process accounts for most of it; the largest part is "
                                     "that of {processes}."),
                                  "processes", ps_words_list(words, names, MOST_NAMES), NULL));
    if (episode->blame_failed && !ps_episode_is_unexplained(episode))
        ps_paragraph_add(
            text, ps_words_translate(words, N_("No logged process changed enough to explain it.")));
    if (episode->blame_lacks != NULL && !ps_episode_is_unexplained(episode))
        ps_paragraph_add(
            text,
            ps_words_translate(words, N_("The log lacks the counters that would name a process.")));
}

void ps_sentences_add_forecast(GString *text, const PsPlaceholders *placeholders)
{
    g_return_if_fail(text != NULL);

    PsWords *words = placeholders->words;
    const PsEpisode *episode = placeholders->episode;
    const char *when = ps_words_forecast(words, episode->exhausted_at);

    if (episode->process_ended)
        ps_paragraph_add(
            text, ps_words_translate(words, episode->successor_grows
                                                ? N_("The process ended then, and the one that "
                                                     "replaced it is growing in the same way.")
                                                : N_("The process ended then.")));
    if (when != NULL)
        ps_paragraph_add(text,
                         ps_say(words,
                                episode->limit != NULL
                                    ? episode->limit->text
                                    : N_("At this rate it reaches its limit at about {time}."),
                                "time", when, "instance", episode->subject.name, NULL));
    else if (episode->limit != NULL)
        ps_paragraph_add(
            text,
            ps_words_translate(
                words, N_("No limit is near enough for a forecast from a log of this length.")));
}

/* An effect that came twice has two titles if they hold its numbers. */
static gboolean is_told_already(const PsIncident *incident, guint position)
{
    const PsEpisode *link = incident->links->pdata[position];

    for (guint i = 1; i < position; i++) {
        if (ps_incident_links_are_alike(incident, incident->links->pdata[i], link))
            return TRUE;
    }
    return FALSE;
}

/* Where users were harmed, the steps in between are left to the chain. */
const char *ps_sentence_on_effects(PsWords *words, const PsIncident *incident)
{
    g_return_val_if_fail(incident != NULL, NULL);

    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 1; i < incident->links->len; i++) {
        const PsEpisode *link = incident->links->pdata[i];
        PsPlaceholders placeholders = ps_placeholders_new(words, link);

        if ((incident->is_harmful && link->cause->kind != PS_CAUSE_HARM) ||
            is_told_already(incident, i))
            continue;

        guint machines = ps_incident_count_machines(incident, link);
        const char *english = link->machine == incident->root->machine ? N_("“{title}”")
                              : machines > 1 ? N_("“{title}” on {count} machines")
                                             : N_("“{title}” on {computer}");
        ps_strings_add(titles, ps_say(words, english, "count", ps_words_number(words, machines),
                                      "title", ps_placeholders_get_title(&placeholders), "computer",
                                      link->machine->computer, NULL));
    }
    return ps_say(words,
                  ps_episode_is_unexplained(incident->root) ? N_("It coincides with {effects}.")
                                                            : N_("It led to {effects}."),
                  "effects", ps_words_list(words, titles, MOST_EFFECTS), NULL);
}

const char *ps_sentence_on_repeats(PsWords *words, const PsIncident *incident)
{
    g_return_val_if_fail(incident != NULL, NULL);

    const GArray *times = incident->times;

    if (incident->days > 0)
        return ps_say(words,
                      N_("It began at about this time of day on {count} days, which points to "
                         "something scheduled."),
                      "count", ps_words_number(words, incident->days), NULL);
    if (times->len < 2)
        return NULL;
    return ps_say(words, N_("It happened {count} times between {begin} and {end}."), "count",
                  ps_words_number(words, times->len), "begin",
                  ps_words_time(words, g_array_index(times, PsRange, 0).begin), "end",
                  ps_words_time(words, g_array_index(times, PsRange, times->len - 1).end), NULL);
}

const char *ps_sentence_on_service(PsWords *words, const PsIncident *incident)
{
    g_return_val_if_fail(incident != NULL, NULL);

    const PsService *service = &incident->service;

    if (!incident->is_harmless || service->state != PS_SERVICE_UNHARMED)
        return NULL;
    return ps_say(words,
                  service->machine == incident->root->machine
                      ? N_("The service was unharmed.")
                      : N_("The service on {computer} was unharmed."),
                  "computer", service->machine->computer, NULL);
}
