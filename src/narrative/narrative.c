/* Diagnoses an evaluation once, and words the result in each language that is wanted. */
#include "narrative/narrative.h"

#include "narrative/findings/findings.h"
#include "narrative/model/finding-private.h"
#include "narrative/wording/scope.h"

typedef struct {
    PsNarrative public;
    PsLanguage language;
    PsDiagnosis *diagnosis;
    PsDiagnosis *baseline; /* May be NULL. */
    char *headline;
} Narrative;

static Narrative *new_empty(PsDiagnosis *diagnosis, PsDiagnosis *baseline, PsLanguage language)
{
    Narrative *self = g_new0(Narrative, 1);

    self->language = language;
    self->diagnosis = ps_diagnosis_ref(diagnosis);
    self->baseline = baseline != NULL ? ps_diagnosis_ref(baseline) : NULL;
    self->public = (PsNarrative){
        .evaluation = diagnosis->evaluation,
        .knowledge = diagnosis->knowledge,
        .findings = g_ptr_array_new_with_free_func((GDestroyNotify)ps_finding_free),
        .observations = g_ptr_array_new_with_free_func((GDestroyNotify)ps_finding_free),
        .unusual = g_ptr_array_new_with_free_func((GDestroyNotify)ps_unusual_note_free),
        .forecasts = g_ptr_array_new_with_free_func((GDestroyNotify)ps_forecast_note_free),
        .context = g_ptr_array_new_with_free_func((GDestroyNotify)ps_context_note_free),
        .unchecked = g_ptr_array_new_with_free_func(g_free),
        .unjudged = g_ptr_array_new_with_free_func(g_free),
        .doubts = g_ptr_array_new_with_free_func(g_free),
        .english = &self->public,
    };
    return self;
}

static PsNarrative *write_in(PsLanguage language, PsNarrativeScope scope)
{
    const PsLog *log = scope.diagnosis->evaluation->log;
    Narrative *self =
        new_empty((PsDiagnosis *)scope.diagnosis, (PsDiagnosis *)scope.baseline, language);
    PsNarrative *narrative = &self->public;
    g_autoptr(PsWords) words = ps_words_new(language, ps_log_get_clock(log), ps_log_get_range(log));

    scope.words = words;
    scope.language = language;
    ps_findings_write(words, scope.diagnosis, scope.incidents, PS_SMALLEST_GROUP,
                      narrative->findings, narrative->observations);
    if (scope.baseline != NULL)
        ps_comparison_write(narrative, &scope);
    if (scope.diagnosis->complaint.begin != PS_TIME_NONE)
        ps_complaint_write(narrative, &scope);
    ps_patterns_write(narrative, &scope);
    ps_context_write(narrative, &scope);
    narrative->headline = self->headline = g_strdup(ps_verdict_write(narrative, &scope));
    return narrative;
}

/* gettext gives back the very string that it has no translation for. */
static gboolean is_translated(void)
{
    const char *english = PS_HEADLINE_UNJUDGED;

    return g_dgettext(GETTEXT_PACKAGE, english) != english;
}

static PsNarrative *write_both(PsLanguage language, PsNarrativeScope scope)
{
    PsNarrative *english = write_in(PS_LANGUAGE_ENGLISH, scope);

    if (language == PS_LANGUAGE_ENGLISH || !is_translated())
        return english;

    PsNarrative *translated = write_in(language, scope);
    translated->english = english;
    return translated;
}

PsNarrative *ps_narrative_build(PsEvaluation *evaluation, const PsEvidence *evidence,
                                const PsNarrativeOptions *options, PsWork *work, GError **error)
{
    g_return_val_if_fail(evaluation != NULL && options != NULL, NULL);

    g_autoptr(PsKnowledge) knowledge = options->knowledge != NULL
                                           ? ps_knowledge_ref(options->knowledge)
                                           : ps_knowledge_load(NULL, error);
    if (knowledge == NULL)
        return NULL;

    g_autoptr(PsDiagnosis) baseline = NULL;
    g_autoptr(PsDiagnosis) diagnosis = ps_diagnosis_new(
        knowledge, evaluation, evidence, options->range, options->around, work, error);
    if (diagnosis == NULL ||
        (options->baseline != NULL &&
         (baseline = ps_diagnosis_new(knowledge, options->baseline, options->baseline_evidence,
                                      PS_RANGE_ALL, PS_RANGE_ALL, work, error)) == NULL))
        return NULL;
    return write_both(options->language, (PsNarrativeScope){.diagnosis = diagnosis,
                                                            .baseline = baseline,
                                                            .machines = diagnosis->machines,
                                                            .incidents = diagnosis->incidents,
                                                            .skipped = options->skipped});
}

PsNarrative *ps_narrative_select(const PsNarrative *whole, const char *computer, guint skipped)
{
    g_return_val_if_fail(whole != NULL && computer != NULL, NULL);

    const Narrative *self = (const Narrative *)whole;
    PsMachine *machine = ps_diagnosis_find_machine(self->diagnosis, computer);
    g_autoptr(GPtrArray) machines = g_ptr_array_new();
    g_autoptr(GPtrArray) none = g_ptr_array_new();

    if (machine != NULL)
        g_ptr_array_add(machines, machine);
    return write_both(self->language,
                      (PsNarrativeScope){.diagnosis = self->diagnosis,
                                         .baseline = self->baseline,
                                         .machines = machines,
                                         .incidents = machine ? machine->involved : none,
                                         .skipped = skipped});
}

gboolean ps_narrative_lacks_samples(const PsNarrative *self, const char *computer, PsRange range)
{
    g_return_val_if_fail(self != NULL && computer != NULL, FALSE);

    const PsMachine *machine =
        ps_diagnosis_find_machine(((const Narrative *)self)->diagnosis, computer);
    if (machine == NULL || machine->fullest_series == NULL)
        return FALSE;

    PsTime last = MAX(range.begin, range.end - 1);
    for (guint i = 0; i < machine->gaps->len; i++) {
        PsRange gap = g_array_index(machine->gaps, PsRange, i);

        if (range.begin > gap.begin && last < gap.end)
            return TRUE;
    }
    return last < machine->range.begin || range.begin > machine->range.end;
}

static void free_one(PsNarrative *narrative)
{
    Narrative *self = (Narrative *)narrative;
    GPtrArray *arrays[] = {narrative->findings,  narrative->observations, narrative->unusual,
                           narrative->forecasts, narrative->context,      narrative->unchecked,
                           narrative->unjudged,  narrative->doubts};

    g_clear_pointer(&narrative->comparison, ps_comparison_free);
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    g_free(narrative->busiest);
    g_free(narrative->summary);
    g_free(narrative->complaint);
    g_free(narrative->odd_machines);
    g_free(self->headline);
    g_clear_pointer(&self->baseline, ps_diagnosis_unref);
    ps_diagnosis_unref(self->diagnosis);
    g_free(self);
}

void ps_narrative_free(PsNarrative *self)
{
    g_return_if_fail(self != NULL);

    if (self->english != self)
        free_one(self->english);
    free_one(self);
}
