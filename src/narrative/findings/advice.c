/* The advice of a finding. The root cause gives it, since treating an effect cures nothing. */
#include "narrative/findings/advice.h"

#include "base/prefix.h"
#include "diagnosis/episodes/overrides.h"
#include "threshold/description.h"
#include "threshold/pattern.h"

/* A reader takes in only a few of each in one sentence. */
#define MOST_COUNTERS 4

static void add_texts(GPtrArray *steps, const PsPlaceholders *placeholders, const GArray *texts)
{
    for (guint i = 0; i < texts->len; i++)
        ps_strings_add(
            steps, ps_placeholders_fill(placeholders, &g_array_index(texts, PsKnowledgeText, i)));
}

static void advise_on_program(GPtrArray *steps, const PsPlaceholders *placeholders)
{
    const GArray *programs = placeholders->episode->machine->knowledge->programs;

    for (guint i = 0; placeholders->culprit != NULL && i < programs->len; i++) {
        const PsProgram *program = &g_array_index(programs, PsProgram, i);

        if (ps_wildcard_matches(program->name, placeholders->culprit->program))
            add_texts(steps, placeholders, program->advice);
    }
}

GPtrArray *ps_advice_list_steps(const PsAnalysis *analysis)
{
    g_return_val_if_fail(analysis != NULL, NULL);

    g_autofree char *text = ps_description_to_text(analysis->next_steps);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GPtrArray *steps = g_ptr_array_new_with_free_func(g_free);

    for (GStrv line = lines; *line != NULL; line++) {
        const char *step = g_strstrip(*line);

        ps_skip_prefix(&step, "• ");
        if (*step != '\0')
            g_ptr_array_add(steps, g_strdup(step));
    }
    return steps;
}

static void advise_from_rule(GPtrArray *steps, const PsWords *words, const PsBreach *breach)
{
    g_autoptr(GPtrArray) own = ps_advice_list_steps(breach->series->outcome->analysis);

    for (guint i = 0; i < own->len; i++)
        ps_strings_add(steps, ps_words_translate(words, own->pdata[i]));
}

/* An override that only moves a limit still has the bundled advice, which knows nothing of the
 * cause. */
static gboolean has_own_advice(const PsMachine *machine, const PsBreach *breach)
{
    const PsAnalysis *analysis = breach->series->outcome->analysis;

    if (!ps_knowledge_is_own_file(machine->knowledge, analysis->file))
        return FALSE;

    const PsAnalysis *original = ps_override_find_original(machine, breach);
    g_autofree char *own = ps_description_to_text(analysis->next_steps);
    g_autofree char *bundled = ps_description_to_text(original != NULL ? original->next_steps : "");
    return !g_str_equal(own, bundled);
}

/* What the user wrote follows the advice on the cause, which names the process and the time. */
static void advise_from_own_rules(GPtrArray *steps, const PsWords *words, const PsEpisode *root)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (guint i = 0; root->is_own && i < root->breaches->len; i++) {
        const PsBreach *breach = root->breaches->pdata[i];

        if (g_hash_table_add(seen, (gpointer)breach->series->outcome) &&
            has_own_advice(root->machine, breach))
            advise_from_rule(steps, words, breach);
    }
}

static void add_steps(GPtrArray *steps, const PsIncident *incident,
                      const PsPlaceholders *placeholders)
{
    const PsEpisode *root = incident->root;
    PsWords *words = placeholders->words;

    if (root->breach != NULL && ps_episode_is_unexplained(root))
        advise_from_rule(steps, words, root->breach);
    for (const PsCause *cause = placeholders->cause; cause != NULL && steps->len == 0;
         cause = cause->base)
        add_texts(steps, placeholders, cause->advice);
    advise_on_program(steps, placeholders);
    advise_from_own_rules(steps, words, root);
    if ((steps->len == 0 || root->track == NULL) && root->breaches->len > 0)
        advise_from_rule(steps, words, root->breaches->pdata[0]);
    if (incident->days > 0)
        ps_strings_add(
            steps, ps_words_translate(
                       words, N_("Look in Task Scheduler and in the schedules of backups, scans "
                                 "and database jobs for what starts at that time of day.")));
    if (steps->len == 0)
        ps_strings_add(steps, ps_say(words,
                                     ps_episode_fills_log(root)
                                         ? N_("Check whether this is usual for this computer, with "
                                              "a good day’s log as the baseline.")
                                         : N_("See which other counters changed at {time}, and "
                                              "what the event logs say of that time."),
                                     "time", ps_words_time(words, root->range.begin), NULL));
}

static void add_wanted(GPtrArray *paths, const PsMeasure *measure)
{
    if (measure != NULL && measure->counters->len > 0 &&
        !g_array_index(measure->counters, PsMeasureCounter, 0).calculated)
        ps_strings_add(paths, g_array_index(measure->counters, PsMeasureCounter, 0).path->text);
}

static const char *say_what_to_collect(PsWords *words, const PsEpisode *root)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const PsCulprit *culprit = ps_episode_get_culprit(root);

    if (root->blame_lacks != NULL) {
        add_wanted(paths, root->blame_lacks);
        add_wanted(paths, root->blame_lacks->identity);
    } else if (culprit != NULL && culprit->processes == 1 && culprit->process_id == 0 &&
               culprit->track != NULL) {
        add_wanted(paths, culprit->track->identity);
    }
    for (guint i = 0;
         root->growth.ongoing && root->limit == NULL && i < MIN(root->cause->limits->len, 1); i++) {
        const PsGrowthLimit *limit = &g_array_index(root->cause->limits, PsGrowthLimit, i);

        add_wanted(paths, limit->left != NULL ? limit->left : limit->used);
        add_wanted(paths, limit->capacity);
    }
    for (guint i = 0; i < root->support.missing->len && paths->len < MOST_COUNTERS; i++)
        add_wanted(paths, root->support.missing->pdata[i]);
    return ps_say(words, N_("To say more next time, also log {counters}."), "counters",
                  ps_words_list(words, paths, MOST_COUNTERS), NULL);
}

void ps_advice_give(PsFinding *finding, const PsIncident *incident,
                    const PsPlaceholders *placeholders)
{
    g_return_if_fail(finding != NULL);

    add_steps(finding->next_steps, incident, placeholders);
    for (const PsCause *cause = placeholders->cause; cause != NULL && finding->confirm == NULL;
         cause = cause->base)
        finding->confirm = g_strdup(ps_placeholders_choose(placeholders, cause->confirmations));
    finding->collect = g_strdup(say_what_to_collect(placeholders->words, incident->root));
}
