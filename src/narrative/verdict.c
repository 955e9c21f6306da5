/* The verdict on a whole log: what was judged, what was not, and why there may be no verdict. */
#include "narrative/wording/scope.h"

#include "narrative/activity.h"

/* A shorter log cannot show that anything lasted, or that nothing leaks. */
#define SHORTEST_LOG PS_MINUTE
#define SHORTEST_LOG_FOR_LEAKS PS_HOUR

/* A reader takes in only a few of each in one sentence. */
#define MOST_NAMES 4

static const char *const resource_names[PS_RESOURCE_COUNT] = {
    [PS_RESOURCE_CPU] = N_("processors"),  [PS_RESOURCE_MEMORY] = N_("memory"),
    [PS_RESOURCE_HANDLES] = N_("handles"), [PS_RESOURCE_DISK] = N_("disks"),
    [PS_RESOURCE_NETWORK] = N_("network"), [PS_RESOURCE_APPLICATION] = N_("applications"),
};

/* What every log of a Windows server should have. */
static const PsResource basics[] = {PS_RESOURCE_CPU, PS_RESOURCE_MEMORY, PS_RESOURCE_DISK,
                                    PS_RESOURCE_NETWORK};

typedef struct {
    guint judged;
    guint resources; /* A bit for each PsResource that was judged on any machine. */
    gboolean has_counters, has_alerts;
    PsTime covered; /* The most time that was logged on a machine. */
} Tally;

const char *ps_health_to_string(PsHealth health)
{
    static const char *const names[] = {"healthy", "warning", "critical", "unknown"};

    g_return_val_if_fail(health < G_N_ELEMENTS(names), NULL);

    return names[health];
}

static PsTime get_reported_length(PsRange range, PsRange reported)
{
    PsTime end = reported.end == PS_TIME_NONE ? range.end : MIN(range.end, reported.end);

    return MAX(0, end - MAX(range.begin, reported.begin));
}

/* Short logs taken days apart say nothing of the days between them. A log of requests or events has
 * no gaps, only quiet times. */
static PsTime get_covered(const PsMachine *machine, PsRange reported)
{
    PsTime covered = get_reported_length(machine->range, reported);

    for (guint i = 0; i < machine->gaps->len; i++)
        covered -= get_reported_length(g_array_index(machine->gaps, PsRange, i), reported);
    return covered;
}

static Tally count_outcomes(const PsNarrativeScope *scope)
{
    Tally tally = {0};

    for (guint i = 0; i < scope->machines->len; i++) {
        const PsMachine *machine = scope->machines->pdata[i];

        tally.resources |= machine->resources;
        tally.has_counters |= machine->fullest_series != NULL;
        tally.covered = MAX(tally.covered, get_covered(machine, scope->diagnosis->reported));
        for (guint j = 0; j < machine->outcomes->len; j++) {
            const PsOutcome *outcome = machine->outcomes->pdata[j];

            tally.judged += ps_outcome_is_judged(outcome);
            tally.has_alerts |= outcome->warnings + outcome->criticals > 0;
        }
    }
    return tally;
}

static gboolean is_judged(const PsMachine *machine, const PsEssential *essential)
{
    for (guint i = 0; i < essential->measures->len; i++) {
        if (g_hash_table_contains(machine->judged, essential->measures->pdata[i]))
            return TRUE;
    }
    return FALSE;
}

/* What no computer had checked goes into `nowhere`; the rest gets a sentence each. */
static void add_lack(PsNarrative *narrative, const PsNarrativeScope *scope, const char *english,
                     const GPtrArray *computers, GPtrArray *nowhere)
{
    PsWords *words = scope->words;
    const char *what = ps_words_translate(words, english);

    if (computers->len == scope->machines->len)
        g_ptr_array_add(nowhere, (gpointer)what);
    else
        ps_strings_add(narrative->unchecked,
                       ps_say(words, N_("Not checked on {computers}: {what}."), "computers",
                              ps_words_list(words, computers, MOST_NAMES), "what", what, NULL));
}

/* A part of a resource is named only where the rest of that resource was judged. */
static void add_lacks(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    const GArray *essentials = scope->diagnosis->knowledge->essentials;
    g_autoptr(GPtrArray) nowhere = g_ptr_array_new();

    for (guint i = 0; i < G_N_ELEMENTS(basics) + essentials->len; i++) {
        const PsEssential *part =
            i < G_N_ELEMENTS(basics)
                ? NULL
                : &g_array_index(essentials, PsEssential, i - G_N_ELEMENTS(basics));
        PsResource resource = part != NULL ? part->resource : basics[i];
        g_autoptr(GPtrArray) computers = g_ptr_array_new();

        for (guint j = 0; j < scope->machines->len; j++) {
            const PsMachine *machine = scope->machines->pdata[j];
            gboolean has_resource = (machine->resources & 1U << resource) != 0;

            if (part != NULL ? has_resource && !is_judged(machine, part) : !has_resource)
                g_ptr_array_add(computers, (gpointer)machine->computer);
        }
        add_lack(narrative, scope, part != NULL ? part->text : resource_names[resource], computers,
                 nowhere);
    }
    if (nowhere->len > 0)
        g_ptr_array_insert(
            narrative->unchecked, 0,
            g_strdup(ps_say(scope->words,
                            N_("Not checked, for lack of counters or of rules: {what}."), "what",
                            ps_words_list(scope->words, nowhere, nowhere->len), NULL)));
}

static gboolean is_in_scope(const PsNarrativeScope *scope, const char *computer)
{
    return scope->machines->len != 1 ||
           ps_name_equal(((const PsMachine *)scope->machines->pdata[0])->computer, computer);
}

/* The objects of the series that we make from events, requests and traces, which nobody logged. */
static GHashTable *list_derived_objects(const PsEvidence *evidence)
{
    GHashTable *objects = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; evidence != NULL && i < evidence->series->len; i++)
        g_hash_table_add(objects,
                         (char *)ps_series_get_english_path(evidence->series->pdata[i])->object);
    return objects;
}

static void add_unjudged(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    const PsEvaluation *evaluation = narrative->evaluation;
    const PsMachine *only = scope->machines->len == 1 ? scope->machines->pdata[0] : NULL;
    const GPtrArray *objects =
        only ? ps_counter_index_get_objects(evaluation->index, only->computer) : NULL;
    g_autoptr(GHashTable) derived = list_derived_objects(scope->diagnosis->evidence);

    for (guint i = 0; i < evaluation->unjudged->len; i++) {
        const char *object = evaluation->unjudged->pdata[i];

        if (g_hash_table_contains(derived, object))
            continue;
        if (objects == NULL ||
            g_ptr_array_find_with_equal_func((GPtrArray *)objects, object, ps_name_equal, NULL))
            g_ptr_array_add(narrative->unjudged, g_strdup(object));
    }
}

static void add_unchecked(PsNarrative *narrative, const PsNarrativeScope *scope, const Tally *tally)
{
    const char *english = NULL;

    if (!tally->has_counters)
        english = N_("The log has no Windows counters of processor, memory, disk or network use "
                     "that a rule asks for.");
    else if (tally->covered < SHORTEST_LOG_FOR_LEAKS - PS_MINUTE)
        english = N_("The log covers less than an hour, which is too short to rule out a leak.");
    if (tally->has_counters)
        add_lacks(narrative, scope);
    if (english != NULL)
        ps_strings_add(narrative->unchecked, ps_words_translate(scope->words, english));
    add_unjudged(narrative, scope);
}

static void add_doubts_of_kind(PsNarrative *narrative, const PsNarrativeScope *scope,
                               PsDoubtKind kind)
{
    static const char *const sentences[] = {
        [PS_DOUBT_RULE_FAILED] = N_("Not checked, because the rule failed: {names}."),
        [PS_DOUBT_HYPERVISOR_MISSING] =
            N_("The load of a Hyper-V host shows only in the hypervisor’s counters, which were not "
               "logged on {names}."),
        [PS_DOUBT_ANSWER_NEEDED] =
            N_("A limit rests on a guess. Answer {names} to have it judged."),
        [PS_DOUBT_LOG_TOO_SHORT] = N_(
            "Past a limit throughout a log that is too short to tell whether it lasts: {names}."),
    };
    const GArray *doubts = narrative->evaluation->doubts;
    g_autoptr(GHashTable) seen = g_hash_table_new(ps_name_hash, ps_name_equal);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < doubts->len; i++) {
        const PsDoubt *doubt = &g_array_index(doubts, PsDoubt, i);
        const char *name = doubt->question != NULL ? doubt->question
                           : doubt->outcome != NULL && kind != PS_DOUBT_HYPERVISOR_MISSING
                               ? ps_words_translate(scope->words, doubt->outcome->analysis->name)
                               : doubt->computer;

        if (doubt->kind == kind && is_in_scope(scope, doubt->computer) &&
            g_hash_table_add(seen, (gpointer)name))
            g_ptr_array_add(names, (gpointer)(*name != '\0' ? name : "?"));
    }
    ps_strings_add(narrative->doubts, ps_say(scope->words, sentences[kind], "names",
                                             ps_words_list(scope->words, names, MOST_NAMES), NULL));
}

static void add_doubts(PsNarrative *narrative, const PsNarrativeScope *scope, const Tally *tally)
{
    PsWords *words = scope->words;
    PsTime period = ps_log_get_period(narrative->evaluation->log);

    if (scope->skipped > 0)
        ps_strings_add(
            narrative->doubts,
            ps_fill(words,
                    ps_words_count(words, "{count} input that may be a log was not read.",
                                   "{count} inputs that may be logs were not read.",
                                   scope->skipped),
                    "count", ps_words_number(words, scope->skipped), NULL));
    for (PsDoubtKind kind = PS_DOUBT_RULE_FAILED; kind <= PS_DOUBT_LOG_TOO_SHORT; kind++)
        add_doubts_of_kind(narrative, scope, kind);
    if (tally->judged == 0)
        ps_strings_add(narrative->doubts,
                       ps_words_translate(
                           words, N_("None of the chosen rules could be applied to this log.")));
    else if (tally->covered + period < SHORTEST_LOG)
        ps_strings_add(
            narrative->doubts,
            ps_words_translate(words, N_("The log covers less than a minute, which is too short to "
                                         "tell a lasting problem from a spike.")));
}

static void sum_up_findings(GString *text, PsNarrative *narrative, const PsNarrativeScope *scope)
{
    PsWords *words = scope->words;
    const PsFinding *first = narrative->findings->pdata[0];
    guint more = narrative->findings->len - 1;

    narrative->health = PS_HEALTH_WARNING;
    for (guint i = 0; i < narrative->findings->len; i++) {
        if (((const PsFinding *)narrative->findings->pdata[i])->severity == PS_CONDITION_CRITICAL)
            narrative->health = PS_HEALTH_CRITICAL;
    }
    ps_paragraph_add(text, ps_say(words,
                                  scope->diagnosis->machines->len > 1 && *first->computer != '\0'
                                      ? N_("{title} on {computer} (from {begin}).")
                                      : N_("{title} (from {begin})."),
                                  "title", first->title, "computer", first->place, "begin",
                                  ps_words_time(words, first->range.begin), NULL));
    if (more > 0)
        ps_paragraph_add(text, ps_fill(words,
                                       ps_words_count(words, "{count} more finding follows.",
                                                      "{count} more findings follow.", more),
                                       "count", ps_words_number(words, more), NULL));
}

static const char *name_judged(PsWords *words, guint resources)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (int resource = 0; resource < PS_RESOURCE_COUNT; resource++) {
        if (resources & 1U << resource)
            g_ptr_array_add(names, (gpointer)ps_words_translate(words, resource_names[resource]));
    }
    return ps_words_list(words, names, PS_RESOURCE_COUNT);
}

static const char *choose_headline(const PsNarrative *narrative, const PsNarrativeScope *scope,
                                   const Tally *tally)
{
    const char *english = N_("No verdict: too little could be checked");

    if (narrative->doubts->len == 0 && tally->has_counters)
        return ps_say(scope->words, N_("No problems found in {resources}"), "resources",
                      name_judged(scope->words, tally->resources), NULL);
    if (narrative->doubts->len == 0)
        english = scope->diagnosis->evidence != NULL
                      ? N_("No problems found in the logged events or requests")
                      : N_("No problems found in the counters that the rules read");
    else if (scope->skipped > 0)
        english = N_("No verdict: not every input could be read");
    else if (tally->judged == 0)
        english = N_("No verdict: nothing could be checked");
    return ps_words_translate(scope->words, english);
}

static void sum_up_health(GString *text, PsNarrative *narrative, PsWords *words, const Tally *tally)
{
    narrative->health = narrative->doubts->len == 0 ? PS_HEALTH_GOOD : PS_HEALTH_UNKNOWN;
    if (tally->judged > 0 && tally->covered > 0)
        ps_paragraph_add(
            text, ps_fill(words,
                          ps_words_count(
                              words, "{count} check found no lasting problem in {duration} of log.",
                              "{count} checks found no lasting problem in {duration} of log.",
                              tally->judged),
                          "count", ps_words_number(words, tally->judged), "duration",
                          ps_words_duration(words, tally->covered), NULL));
    for (guint i = 0; i < narrative->doubts->len; i++)
        ps_paragraph_add(text, narrative->doubts->pdata[i]);
    if (narrative->observations->len > 0)
        ps_paragraph_add(
            text, ps_words_translate(words,
                                     N_("Limits were passed without harm; see the observations.")));
    else if (tally->has_alerts)
        ps_paragraph_add(text,
                         ps_words_translate(
                             words, N_("The alerts that were raised do not amount to a finding.")));
}

static const char *write_activity(GString *text, PsNarrative *narrative,
                                  const PsNarrativeScope *scope)
{
    narrative->health = PS_HEALTH_UNKNOWN;
    ps_activity_sum_up(narrative, text, scope->words, scope->diagnosis->evidence);
    ps_strings_add(
        narrative->unchecked,
        ps_words_translate(scope->words,
                           N_("A trace or a capture is too short and too narrow to show that a "
                              "computer is healthy. For that, add a counter log.")));
    return ps_words_translate(scope->words, PS_HEADLINE_UNJUDGED);
}

const char *ps_verdict_write(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    g_return_val_if_fail(narrative != NULL, NULL);

    Tally tally = count_outcomes(scope);
    GString *text = g_string_new(NULL);
    const char *headline = NULL;

    if (narrative->findings->len == 0 && ps_activity_is_all(scope->diagnosis)) {
        headline = write_activity(text, narrative, scope);
    } else {
        add_unchecked(narrative, scope, &tally);
        add_doubts(narrative, scope, &tally);
        if (narrative->findings->len > 0) {
            sum_up_findings(text, narrative, scope);
        } else {
            sum_up_health(text, narrative, scope->words, &tally);
            headline = choose_headline(narrative, scope, &tally);
        }
    }
    ps_paragraph_add(text, narrative->odd_machines);
    narrative->summary = g_string_free(text, FALSE);
    return headline;
}
