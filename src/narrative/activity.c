/* Sums up traces and Process Monitor captures from their tables. */
#include "narrative/activity.h"

#include "narrative/findings/hot-code.h"
#include "readers/profile/groups.h"

/* A reader takes in only a few of each in one sentence. */
#define MOST_PROVIDERS 3

static void sum_up_trace(PsNarrative *narrative, GString *summary, PsWords *words,
                         const PsTrace *trace)
{
    g_autoptr(GArray) processes =
        ps_trace_group(trace, PS_ACTIVITY_CPU, PS_RANGE_ALL, PS_GROUP_PROCESS, NULL, NULL);
    const PsEventGroup *busiest = &g_array_index(processes, PsEventGroup, 0);
    double samples = (double)trace->events[PS_ACTIVITY_CPU].count;

    narrative->busiest = ps_trace_describe_process(trace, busiest->first.process);
    ps_paragraph_add(summary,
                     ps_say(words,
                            N_("{process} had {share} of the samples that were not idle, or {time} "
                               "of CPU time in {duration}."),
                            "process", narrative->busiest, "share",
                            ps_words_value(words, 100 * busiest->count / samples, PS_UNIT_PERCENT),
                            "time", ps_words_value(words, busiest->seconds, PS_UNIT_SECONDS),
                            "duration", ps_words_duration(words, ps_range_get_length(trace->range)),
                            NULL));
    ps_paragraph_add(summary, ps_say(words, N_("The processors were busiest in {modules}."),
                                     "modules", ps_hot_code_list_modules(words, trace), NULL));
}

/* The first machine's. Tables without a row do not exist. */
static const PsTable *find_table(const PsEvidence *evidence, const char *key,
                                 const PsTable *sibling)
{
    for (guint i = 0; i < evidence->tables->len; i++) {
        const PsTable *table = evidence->tables->pdata[i];

        if (g_str_equal(table->key, key) &&
            (sibling == NULL || g_strcmp0(table->computer, sibling->computer) == 0))
            return table;
    }
    return NULL;
}

static PsCell get_top(const PsTable *table, const char *column)
{
    return ps_table_get_cell(table, 0, ps_table_find_column(table, column));
}

static double add_up(const PsTable *table, const char *column)
{
    double sum = 0;

    for (guint row = 0; row < table->row_count; row++)
        sum += ps_table_get_cell(table, row, ps_table_find_column(table, column)).number;
    return sum;
}

/* For a trace that cannot name a busiest process. */
static void sum_up_providers(GString *summary, PsWords *words, const PsEvidence *evidence)
{
    const PsTable *providers = find_table(evidence, "trace-providers", NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (providers == NULL)
        return;
    for (guint row = 0; row < providers->row_count; row++)
        g_ptr_array_add(names, (gpointer)ps_table_get_cell(providers, row, 0).text);
    ps_paragraph_add(summary,
                     ps_say(words, N_("The trace holds {count} events, from {providers}."), "count",
                            ps_words_number(words, (gsize)add_up(providers, "events")), "providers",
                            ps_words_list(words, names, MOST_PROVIDERS), NULL));
}

static void sum_up_capture(PsNarrative *narrative, GString *summary, PsWords *words,
                           const PsEvidence *evidence)
{
    const PsTable *classes = find_table(evidence, "procmon-classes", NULL);
    const PsTable *processes = find_table(evidence, "procmon-processes", classes);
    const PsTable *slowest = find_table(evidence, "procmon-slowest", classes);
    const PsTable *failures = find_table(evidence, "procmon-failures", classes);

    if (classes == NULL || processes == NULL)
        return;

    const char *busiest = get_top(processes, "process").text;
    double events = add_up(processes, "events");

    if (narrative->busiest == NULL)
        narrative->busiest = g_strdup(busiest);
    ps_paragraph_add(
        summary,
        ps_say(
            words,
            classes->computer != NULL && *classes->computer != '\0'
                ? N_("{process} had {share} of the {count} events that Process Monitor captured on "
                     "{computer}.")
                : N_("{process} had {share} of the {count} events that Process Monitor captured."),
            "process", busiest, "share",
            ps_words_value(words, get_top(processes, "share_percent").number, PS_UNIT_PERCENT),
            "count", ps_words_number(words, (gsize)events), "computer", classes->computer, NULL));
    if (slowest != NULL)
        ps_paragraph_add(
            summary,
            ps_say(words, N_("The slowest operation, {operation} by {process}, took {time}."),
                   "operation", get_top(slowest, "operation").text, "process",
                   get_top(slowest, "process").text, "time",
                   ps_words_value(words, get_top(slowest, "seconds").number, PS_UNIT_SECONDS),
                   NULL));
    if (failures != NULL)
        ps_paragraph_add(
            summary,
            ps_say(words,
                   N_("Failures that may matter: {count}, most often {result} in {process}."),
                   "count", ps_words_number(words, (gsize)add_up(classes, "failures")), "result",
                   get_top(failures, "result").text, "process", get_top(failures, "process").text,
                   NULL));
}

gboolean ps_activity_is_all(const PsDiagnosis *diagnosis)
{
    g_return_val_if_fail(diagnosis != NULL, FALSE);

    const PsEvidence *evidence = diagnosis->evidence;

    if (evidence == NULL || ps_log_get_files(diagnosis->evaluation->log)->len > 0)
        return FALSE;
    for (guint i = 0; i < evidence->files->len; i++) {
        PsEvidenceKind kind = ((const PsEvidenceFile *)evidence->files->pdata[i])->kind;

        if (kind != PS_EVIDENCE_ETW && kind != PS_EVIDENCE_PROCMON)
            return FALSE;
    }
    return TRUE;
}

void ps_activity_sum_up(PsNarrative *narrative, GString *summary, PsWords *words,
                        const PsEvidence *evidence)
{
    g_return_if_fail(narrative != NULL);

    for (guint i = 0; i < evidence->traces->len && narrative->busiest == NULL; i++) {
        const PsTrace *trace = evidence->traces->pdata[i];

        if (trace->events[PS_ACTIVITY_CPU].count >= PS_FEWEST_TRACE_SAMPLES)
            sum_up_trace(narrative, summary, words, trace);
    }
    sum_up_capture(narrative, summary, words, evidence);
    if (summary->len > 0)
        return;
    sum_up_providers(summary, words, evidence);
    ps_paragraph_add(summary,
                     ps_words_translate(
                         words, N_("There are too few CPU samples to name the busiest process.")));
}
