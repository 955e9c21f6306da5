/* Words what the logs show at the time of a complaint. */
#include "narrative/wording/scope.h"

#include "narrative/wording/sentences.h"

static const PsFinding *find_explanation(const GPtrArray *findings)
{
    const PsFinding *first = findings->len > 0 ? findings->pdata[0] : NULL;

    return first != NULL && first->explains_complaint ? first : NULL;
}

static void add_shifts(GString *text, const PsNarrativeScope *scope)
{
    const GArray *shifts = scope->diagnosis->shifts;
    const PsMachine *machine = NULL;

    for (guint i = 0; i < shifts->len; i++) {
        const PsShift *shift = &g_array_index(shifts, PsShift, i);

        if (scope->machines->len == 1 && shift->machine != scope->machines->pdata[0])
            continue;
        if (scope->machines->len > 1 && shift->machine != machine)
            ps_paragraph_add(text, ps_say(scope->words, N_("On {computer}:"), "computer",
                                          shift->machine->computer, NULL));
        machine = shift->machine;
        ps_paragraph_add(text, ps_sentence_on_measurement(scope->words, &shift->measurement));
    }
    if (machine == NULL)
        ps_paragraph_add(
            text, ps_words_translate(scope->words,
                                     N_("No known counter differed much from the time around it, "
                                        "so the cause may lie outside these logs.")));
}

void ps_complaint_write(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    g_return_if_fail(narrative != NULL);

    PsWords *words = scope->words;
    PsRange complaint = scope->diagnosis->complaint;
    const PsFinding *finding = find_explanation(narrative->findings);
    const PsFinding *observation = find_explanation(narrative->observations);
    const PsFinding *shown = finding != NULL ? finding : observation;
    gboolean is_logged =
        ps_range_overlap(complaint, ps_log_get_range(narrative->evaluation->log)) >= 0;
    GString *text = g_string_new(NULL);
    const char *english =
        finding != NULL ? N_("The complaint, from {begin} to {end}, coincides with “{title}”.")
        : observation != NULL
            ? N_("From {begin} to {end} the logs show no harm to the service, only “{title}”.")
        : is_logged ? N_("No finding falls into the time of the complaint, from {begin} to {end}.")
                    : N_("The logs do not cover the time of the complaint, from {begin} to {end}.");

    ps_paragraph_add(text, ps_say(words, english, "begin", ps_words_time(words, complaint.begin),
                                  "end", ps_words_end(words, complaint), "title",
                                  shown ? shown->title : NULL, NULL));
    if (finding == NULL && is_logged)
        add_shifts(text, scope);
    if (shown == NULL && !is_logged)
        ps_strings_add(narrative->doubts, text->str);
    narrative->complaint = g_string_free(text, FALSE);
}
