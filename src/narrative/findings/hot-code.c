/* Adds the hottest modules of a trace to the findings about the processor. */
#include "narrative/findings/hot-code.h"

#include "narrative/model/finding-private.h"
#include "readers/profile/code.h"

/* A reader takes in only a few of each in one sentence. */
#define MOST_NAMED 3
#define SMALLEST_PERCENT 2

/* The longest stretch that the trace shares with the incident. A counter's sample is the average
 * since the one before, so an episode began one period before its first sample. */
static PsRange find_overlap(const PsTrace *trace, const PsIncident *incident)
{
    PsRange longest = {0, 0};

    for (guint i = 0; i < incident->times->len; i++) {
        PsRange time = g_array_index(incident->times, PsRange, i);
        PsRange shared = {MAX(time.begin - incident->root->machine->period, trace->range.begin),
                          MIN(time.end, trace->range.end)};

        if (ps_range_get_length(shared) > ps_range_get_length(longest))
            longest = shared;
    }
    return longest;
}

/* NULL when no place stands out. */
static const char *list_hottest(PsWords *words, const PsTrace *trace, const PsStackWeights *weights,
                                PsCodeDetail detail)
{
    g_autoptr(GArray) shares = ps_code_rank(trace, weights, detail, NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < shares->len && names->len < MOST_NAMED; i++) {
        const PsCodeShare *share = &g_array_index(shares, PsCodeShare, i);
        const PsTraceFrame *frame = &g_array_index(trace->frames, PsTraceFrame, share->frame);
        double percent = 100 * share->exclusive / weights->total;

        if (percent < SMALLEST_PERCENT || (detail != PS_DETAIL_MODULES && frame->function == 0))
            continue;

        g_autofree char *name = ps_code_place_describe(trace, share->frame, detail);
        g_ptr_array_add(names,
                        (gpointer)ps_say(words,
                                         frame->module != 0 && *name != '\0'
                                             ? N_("{name} ({share})")
                                             : N_("code outside any module ({share})"),
                                         "name", name, "share",
                                         ps_words_value(words, percent, PS_UNIT_PERCENT), NULL));
    }
    return ps_words_list(words, names, MOST_NAMED);
}

static gboolean cite(PsFinding *finding, GString *summary, PsWords *words, const PsTrace *trace,
                     PsRange range)
{
    g_autoptr(PsStackWeights) weights =
        ps_stack_weights_new(trace, PS_ACTIVITY_CPU, range, NULL, NULL);
    const char *modules = weights->total >= PS_FEWEST_TRACE_SAMPLES
                              ? list_hottest(words, trace, weights, PS_DETAIL_MODULES)
                              : NULL;

    if (modules == NULL)
        return FALSE;
    ps_paragraph_add(summary,
                     ps_say(words,
                            N_("A trace covers {duration} of it, in which the processors were "
                               "busiest in {modules}."),
                            "duration", ps_words_duration(words, ps_range_get_length(range)),
                            "modules", modules, NULL));
    ps_finding_add_fact(finding, ps_words_translate(words, N_("Hottest modules")), modules);
    ps_finding_add_fact(finding, ps_words_translate(words, N_("Hottest functions")),
                        list_hottest(words, trace, weights, PS_DETAIL_NAMED));
    return TRUE;
}

gboolean ps_hot_code_cite(PsFinding *finding, GString *summary, PsWords *words,
                          const PsEvidence *evidence, const PsIncident *incident)
{
    g_return_val_if_fail(finding != NULL, FALSE);

    const PsTrace *best = NULL;
    PsRange longest = {0, 0};

    for (guint i = 0; finding->resource == PS_RESOURCE_CPU && i < evidence->traces->len; i++) {
        const PsTrace *trace = evidence->traces->pdata[i];
        if (trace->events[PS_ACTIVITY_CPU].count == 0 ||
            !ps_computer_equal(trace->computer, finding->computer))
            continue;

        PsRange shared = find_overlap(trace, incident);
        if (ps_range_get_length(shared) > ps_range_get_length(longest)) {
            best = trace;
            longest = shared;
        }
    }
    return best != NULL && cite(finding, summary, words, best, longest);
}

const char *ps_hot_code_list_modules(PsWords *words, const PsTrace *trace)
{
    g_autoptr(PsStackWeights) weights =
        ps_stack_weights_new(trace, PS_ACTIVITY_CPU, PS_RANGE_ALL, NULL, NULL);

    return list_hottest(words, trace, weights, PS_DETAIL_MODULES);
}
