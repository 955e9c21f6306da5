/* Compares the findings of a baseline with those of the log. */
#include "narrative/wording/scope.h"

#include "narrative/findings/findings.h"
#include "narrative/model/finding-private.h"

/* A shorter log cannot show that a leak is gone. */
#define SHORTEST_FOR_GROWTH PS_HOUR

/* A fleet's finding is split by what became of it on each machine. Even a pair is one part. */
#define SMALLEST_PART 2

/* A reader takes in only a few in one sentence. */
#define MOST_NAMES 4

/* Computers pair up by name, and two logs of one computer each whatever their names. */
static gboolean is_one_pair(const PsNarrativeScope *scope)
{
    return scope->diagnosis->machines->len == 1 && scope->baseline->machines->len == 1;
}

static const PsMachine *find_counterpart(const PsNarrativeScope *scope, const PsMachine *machine)
{
    if (is_one_pair(scope))
        return scope->baseline->machines->pdata[0];
    return ps_diagnosis_find_machine(scope->baseline, machine->computer);
}

static PsRange to_wall(const PsMachine *machine, PsRange range)
{
    const PsClock *clock = ps_log_get_clock(machine->evaluation->log);

    return (PsRange){ps_clock_to_wall(clock, range.begin), ps_clock_to_wall(clock, range.end)};
}

/* Whether the machine was logged for half of the hours of the day at which it happened. */
static gboolean covers_like_time(const PsMachine *machine, const PsEpisode *old)
{
    PsRange now = to_wall(machine, machine->range), then = to_wall(old->machine, old->range);
    PsTime days = (now.begin - then.begin) / PS_DAY;

    if (ps_episode_is_growth(old))
        return ps_range_get_length(now) >= SHORTEST_FOR_GROWTH;
    if (ps_episode_fills_log(old) || ps_range_get_length(now) >= PS_DAY)
        return TRUE;
    for (PsTime shift = (days - 1) * PS_DAY; shift <= (days + 1) * PS_DAY; shift += PS_DAY) {
        if (2 * ps_range_overlap((PsRange){then.begin + shift, then.end + shift}, now) >=
            ps_range_get_length(then))
            return TRUE;
    }
    return FALSE;
}

static gboolean would_notice(const PsMachine *machine, const PsEpisode *old)
{
    if (old->breach == NULL && old->track == NULL)
        return machine->markers->len + machine->errors->len > 0;
    if (old->breach == NULL) {
        const GPtrArray *tracks = g_hash_table_lookup(machine->tracks, old->track->measure);

        return tracks != NULL && tracks->len > 0;
    }
    for (guint i = 0; i < machine->outcomes->len; i++) {
        const PsOutcome *outcome = machine->outcomes->pdata[i];

        if (ps_outcome_is_judged(outcome) &&
            ps_name_equal(outcome->analysis->name, old->breach->series->outcome->analysis->name))
            return TRUE;
    }
    return FALSE;
}

static gboolean was_tested(const PsMachine *machine, const PsIncident *old)
{
    for (guint i = 0; i < old->links->len; i++) {
        const PsEpisode *link = old->links->pdata[i];

        if (link->is_noticed && link->machine == old->root->machine)
            return would_notice(machine, link) && covers_like_time(machine, old->root);
    }
    return would_notice(machine, old->root) && covers_like_time(machine, old->root);
}

static gboolean has_finding(const PsMachine *machine, const char *trouble)
{
    for (guint i = 0; machine != NULL && i < machine->incidents->len; i++) {
        const PsIncident *incident = machine->incidents->pdata[i];

        if (!incident->is_harmless && g_str_equal(incident->trouble, trouble))
            return TRUE;
    }
    return FALSE;
}

/* Adds the PsIncident of the baseline that the machine no longer has to one of the two lists. */
static void list_gone(const PsNarrativeScope *scope, const PsMachine *machine, GPtrArray *resolved,
                      GPtrArray *untested)
{
    const PsMachine *old = find_counterpart(scope, machine);

    for (guint i = 0; old != NULL && i < old->incidents->len; i++) {
        PsIncident *incident = old->incidents->pdata[i];

        if (!incident->is_harmless && !has_finding(machine, incident->trouble))
            g_ptr_array_add(was_tested(machine, incident) ? resolved : untested, incident);
    }
}

/* Adds the PsIncident of the baseline's machines that were not logged this time. A report on one
 * machine of many has nothing to do with them. */
static void list_absent(const PsNarrativeScope *scope, GPtrArray *untested)
{
    if (is_one_pair(scope) || scope->machines != scope->diagnosis->machines)
        return;
    for (guint i = 0; i < scope->baseline->incidents->len; i++) {
        PsIncident *incident = scope->baseline->incidents->pdata[i];

        if (!incident->is_harmless &&
            ps_diagnosis_find_machine(scope->diagnosis, incident->root->machine->computer) == NULL)
            g_ptr_array_add(untested, incident);
    }
}

static const char *say_newcomers(const PsNarrativeScope *scope, const GPtrArray *added)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < added->len; i++) {
        PsMachine *machine = ((const PsIncident *)added->pdata[i])->root->machine;

        if (find_counterpart(scope, machine) == NULL && g_hash_table_add(named, machine))
            g_ptr_array_add(names,
                            (gpointer)ps_words_name_computer(scope->words, machine->computer));
    }
    return ps_say(
        scope->words,
        N_("The baseline has no log of {computers}, so what counts as new there may be old."),
        "computers", ps_words_list(scope->words, names, MOST_NAMES), NULL);
}

static GPtrArray *write_list(PsWords *words, const PsDiagnosis *diagnosis,
                             const GPtrArray *incidents)
{
    GPtrArray *findings = g_ptr_array_new_with_free_func((GDestroyNotify)ps_finding_free);

    ps_findings_write(words, diagnosis, incidents, SMALLEST_PART, findings, findings);
    return findings;
}

static char *sum_up(const PsComparison *self, PsWords *words, const char *newcomers)
{
    GString *text = g_string_new(NULL);

    ps_paragraph_add(text, ps_say(words,
                                  N_("Findings against the baseline: {resolved} resolved, "
                                     "{persisting} persisting and {new} new."),
                                  "resolved", ps_words_number(words, self->resolved->len),
                                  "persisting", ps_words_number(words, self->persisting->len),
                                  "new", ps_words_number(words, self->added->len), NULL));
    if (self->untested->len > 0)
        ps_paragraph_add(text,
                         ps_fill(words,
                                 ps_words_count(words,
                                                "{count} more cannot be judged, since this log "
                                                "lacks its time of day or its counters.",
                                                "{count} more cannot be judged, since this log "
                                                "lacks their times of day or their counters.",
                                                self->untested->len),
                                 "count", ps_words_number(words, self->untested->len), NULL));
    ps_paragraph_add(text, newcomers);
    return g_string_free(text, FALSE);
}

void ps_comparison_write(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    g_return_if_fail(narrative != NULL);

    const PsLog *log = scope->baseline->evaluation->log;

    /* The baseline's times always come with their dates. */
    g_autoptr(PsWords) words = ps_words_new(
        scope->language, ps_log_get_clock(log),
        ps_range_join(ps_log_get_range(log), ps_log_get_range(narrative->evaluation->log)));
    g_autoptr(GPtrArray) resolved = g_ptr_array_new();
    g_autoptr(GPtrArray) untested = g_ptr_array_new();
    g_autoptr(GPtrArray) persisting = g_ptr_array_new();
    g_autoptr(GPtrArray) added = g_ptr_array_new();

    for (guint i = 0; i < scope->incidents->len; i++) {
        PsIncident *incident = scope->incidents->pdata[i];
        const PsMachine *old = find_counterpart(scope, incident->root->machine);

        if (!incident->is_harmless)
            g_ptr_array_add(has_finding(old, incident->trouble) ? persisting : added, incident);
    }
    for (guint i = 0; i < scope->machines->len; i++)
        list_gone(scope, scope->machines->pdata[i], resolved, untested);
    list_absent(scope, untested);

    PsComparison *self = narrative->comparison = g_new(PsComparison, 1);
    self->resolved = write_list(words, scope->baseline, resolved);
    self->untested = write_list(words, scope->baseline, untested);
    self->persisting = write_list(scope->words, scope->diagnosis, persisting);
    self->added = write_list(scope->words, scope->diagnosis, added);
    self->summary = sum_up(self, words, say_newcomers(scope, added));
}

void ps_comparison_free(PsComparison *self)
{
    g_ptr_array_unref(self->resolved);
    g_ptr_array_unref(self->untested);
    g_ptr_array_unref(self->persisting);
    g_ptr_array_unref(self->added);
    g_free(self->summary);
    g_free(self);
}
