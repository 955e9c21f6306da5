/* Runs the steps of an investigation in order, and gathers their results into a report. */
#include "job/running/investigation.h"

#include "document/wording.h"
#include "threshold/matching/detect.h"

/* A title names up to this many machines. */
#define MOST_NAMED 4

struct PsInvestigation {
    PsThresholdSet *set; /* The job's files. Without any it is NULL, and */
    PsCatalog *catalog;  /* detection chooses from these. */
    PsKnowledge *knowledge;
    PsJobSources *sources;
    PsJobSources *baseline; /* NULL without one, as is */
    PsEvaluation *baseline_evaluation;
    PsEvaluation *evaluation; /* NULL, like the narrative, when the log has no series. */
    PsNarrative *narrative;
};

void ps_investigation_free(PsInvestigation *self)
{
    g_clear_pointer(&self->narrative, ps_narrative_free);
    g_clear_pointer(&self->evaluation, ps_evaluation_unref);
    g_clear_pointer(&self->baseline_evaluation, ps_evaluation_unref);
    g_clear_pointer(&self->baseline, ps_job_sources_free);
    g_clear_pointer(&self->sources, ps_job_sources_free);
    g_clear_pointer(&self->knowledge, ps_knowledge_unref);
    g_clear_pointer(&self->catalog, ps_catalog_free);
    g_clear_pointer(&self->set, ps_threshold_set_unref);
    g_free(self);
}

typedef struct {
    PsInvestigation *whole;
    GStrv thresholds, knowledge;
} Rules;

/* Part 0 is the thresholds and part 1 the knowledge, which take about equally long. */
static gboolean load_part(gsize part, guint worker, gpointer data, GError **error)
{
    const Rules *rules = data;
    PsInvestigation *self = rules->whole;

    if (part == 1) {
        self->knowledge = ps_knowledge_load((const char *const *)rules->knowledge, error);
        return self->knowledge != NULL;
    }
    if (rules->thresholds == NULL)
        self->catalog = ps_catalog_new(NULL);
    else
        self->set = ps_threshold_set_load((const char *const *)rules->thresholds, error);
    return self->catalog != NULL || self->set != NULL;
}

/* A knowledge file may also be given where a threshold file is, since both are a user's rules. */
static gboolean load_rules(PsInvestigation *self, const PsJob *job, PsWork *work, GError **error)
{
    g_auto(GStrv) knowledge = g_strdupv(job->knowledge);
    g_auto(GStrv) thresholds = NULL;

    for (guint i = 0; i < ps_job_list_count(job->thresholds); i++)
        ps_job_list_add(ps_knowledge_is_file(job->thresholds[i]) ? &knowledge : &thresholds,
                        job->thresholds[i]);
    return ps_work_parallel(work, 2, load_part, &(Rules){self, thresholds, knowledge}, error);
}

static PsThresholdSet *choose_rules(const PsInvestigation *self, PsLog *log, GError **error)
{
    if (self->set != NULL)
        return ps_threshold_set_ref(self->set);

    g_autoptr(PsCounterIndex) index = ps_counter_index_new(log);
    g_auto(GStrv) names = ps_detect_thresholds(self->catalog, index);
    return ps_threshold_set_load((const char *const *)names, error);
}

static PsAnswers *rename_answers(const PsAnswers *answers, PsAnonymizer *anonymizer)
{
    const GPtrArray *all = ps_answers_get_all(answers);
    PsAnswers *renamed = ps_answers_new();

    for (guint i = 0; i < all->len; i++) {
        const PsGivenAnswer *given = all->pdata[i];
        g_autofree char *computer = NULL;

        if (ps_answers_find(answers, given->computer, given->name) != given)
            continue;
        if (given->computer != NULL) {
            ps_anonymizer_add(anonymizer, PS_ALIAS_HOST, given->computer);
            computer = ps_anonymizer_rename(given->computer, anonymizer);
        }

        g_autofree char *value = ps_anonymizer_rename(given->value, anonymizer);
        ps_answers_set(renamed, computer, given->name, value);
    }
    return renamed;
}

/* The job's answers, for the computers as the sources name them. */
static PsAnswers *get_answers(const PsJob *job, const PsJobSources *sources, PsNotes *notes)
{
    g_autoptr(PsAnswers) answers = ps_answers_new();

    for (guint i = 0; i < ps_job_list_count(job->answers); i++)
        ps_answers_parse(answers, job->answers[i], NULL);
    if (job->recall_answers)
        ps_answers_recall(answers, sources->real_computers, notes);
    return sources->anonymizer != NULL ? rename_answers(answers, sources->anonymizer)
                                       : g_steal_pointer(&answers);
}

static PsEvaluation *evaluate(const PsInvestigation *self, const PsJob *job,
                              const PsJobSources *sources, PsLog *log, PsNotes *notes, PsWork *work,
                              GError **error)
{
    g_autoptr(PsThresholdSet) set = choose_rules(self, log, error);
    g_autoptr(PsAnswers) answers = get_answers(job, sources, notes);
    PsEvaluationOptions options = {.answers = answers, .all_counters = job->all_counters};

    if (set == NULL ||
        (job->interval != NULL && !ps_interval_parse(job->interval, &options.interval, error)))
        return NULL;
    return ps_evaluation_run(log, set, &options, work, error);
}

/* The good day is another day, and may be another machine's: the range and the computer of the job
 * do not apply to it. */
static gboolean read_baseline(PsInvestigation *self, const PsJob *job, PsWork *work, GError **error)
{
    PsJob baseline = *job;

    if (ps_job_list_count(job->baselines) == 0)
        return TRUE;
    baseline.files = job->baselines;
    baseline.wall_range = PS_RANGE_ALL;
    baseline.computer = NULL;
    self->baseline = ps_job_read(&baseline, PS_READ_VALUES, work, error);
    if (self->baseline == NULL)
        g_prefix_error(error, "Baseline: ");
    return self->baseline != NULL;
}

static gboolean has_series(const PsJobSources *sources)
{
    return sources != NULL && ps_log_get_series(sources->log)->len > 0;
}

/* The diagnosis needs no slices, nor charts of the other counters, where its evaluation is not the
 * one that the report shows. */
static PsJob without_detail(const PsJob *job)
{
    PsJob plain = *job;

    plain.all_counters = FALSE;
    plain.interval = NULL;
    return plain;
}

static gboolean evaluate_baseline(PsInvestigation *self, const PsJob *job, PsWork *work,
                                  GError **error)
{
    PsJob plain = without_detail(job);

    return !has_series(self->baseline) ||
           (self->baseline_evaluation = evaluate(self, &plain, self->baseline, self->baseline->log,
                                                 NULL, work, error)) != NULL;
}

/* With a range, it looks at the time around that too, which tells what is normal. */
static gboolean diagnose(PsInvestigation *self, const PsJob *job, PsWork *work, GError **error)
{
    const PsJobSources *sources = self->sources;
    PsLog *context = sources->context;
    PsJob plain = context != NULL ? without_detail(job) : *job;
    const PsClock *clock = ps_log_get_clock(sources->log);

    if (!has_series(sources))
        return TRUE;
    ps_work_begin_stage(work, PS_STAGE_ANALYSING);
    self->evaluation = evaluate(self, &plain, sources, context != NULL ? context : sources->log,
                                sources->notes, work, error);
    if (self->evaluation == NULL || !evaluate_baseline(self, job, work, error))
        return FALSE;

    PsNarrativeOptions options = {
        .knowledge = self->knowledge,
        .language = PS_LANGUAGE_USER,
        .around = ps_clock_range_from_wall(clock, job->wall_around),
        .range = ps_clock_range_from_wall(clock, job->wall_range),
        .skipped = sources->skipped->len,
        .baseline = self->baseline_evaluation,
        .baseline_evidence = self->baseline != NULL ? self->baseline->evidence : NULL,
    };
    ps_work_begin_stage(work, PS_STAGE_DIAGNOSING);
    self->narrative =
        ps_narrative_build(self->evaluation, sources->evidence, &options, work, error);
    return self->narrative != NULL;
}

static char *choose_title(const PsJob *job, const PsLog *log)
{
    const GPtrArray *computers = ps_log_get_computers(log);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);

    for (guint i = 0; i < computers->len; i++) {
        if (*(const char *)computers->pdata[i] != '\0')
            g_ptr_array_add(names, computers->pdata[i]);
    }
    if (names->len == 0)
        return job->anonymize ? g_strdup(_("Anonymized logs")) : ps_job_get_title(job);
    if (names->len > MOST_NAMED)
        return ps_word_machine_count(computers->len);
    g_ptr_array_sort(names, ps_name_compare);
    return g_strjoinv(", ", (GStrv)names->pdata);
}

static void add_skipped(PsReport *report, const PsJobSources *sources)
{
    for (guint i = 0; i < sources->skipped->len; i++) {
        const PsSkippedInput *skipped = sources->skipped->pdata[i];

        ps_report_add_skipped(report, skipped->file, skipped->reason);
    }
}

static gboolean compare(PsReport *report, const PsInvestigation *whole, PsWork *work,
                        GError **error)
{
    if (whole->baseline == NULL)
        return TRUE;
    report->baseline =
        ps_log_ref(whole->baseline_evaluation != NULL ? whole->baseline_evaluation->log
                                                      : whole->baseline->log);
    ps_notes_append(report->notes, whole->baseline->notes);
    report->changes = ps_changes_new_for_baseline(report->log, report->baseline, work, error);
    return report->changes != NULL;
}

/* The report on `sources`, which are the whole or one machine's share. It lacks the narrative. */
static PsReport *start_report(const PsInvestigation *whole, const PsJob *job,
                              const PsJobSources *sources, PsWork *work, GError **error)
{
    g_autoptr(PsEvaluation) evaluation = NULL;
    g_autofree char *title = choose_title(job, sources->log);

    if (has_series(sources)) {
        evaluation = sources == whole->sources && sources->context == NULL
                         ? ps_evaluation_ref(whole->evaluation)
                         : evaluate(whole, job, sources, sources->log, NULL, work, error);
        if (evaluation == NULL)
            return NULL;
    }

    /* The evaluation's log is the one without impossible values. */
    g_autoptr(PsReport) report =
        ps_report_new(title, evaluation != NULL ? evaluation->log : sources->log);
    report->anonymized = job->anonymize;
    report->evidence = sources->evidence != NULL ? ps_evidence_ref(sources->evidence) : NULL;
    add_skipped(report, sources);
    ps_notes_append(report->notes, sources->notes);
    if (job->anonymize)
        ps_notes_add(report->notes, NULL, 0,
                     "The names of machines, users, sites and files were replaced.");
    if (evaluation != NULL)
        ps_job_sources_append_notes(sources, evaluation->notes, report->notes);
    report->evaluation = g_steal_pointer(&evaluation);
    return compare(report, whole, work, error) ? g_steal_pointer(&report) : NULL;
}

PsInvestigation *ps_investigation_new(const PsJob *job, PsReadPurpose purpose, PsWork *work,
                                      GError **error)
{
    g_return_val_if_fail(job != NULL, NULL);

    g_autoptr(PsInvestigation) self = g_new0(PsInvestigation, 1);

    if (!load_rules(self, job, work, error))
        return NULL;
    self->sources = ps_job_read(job, purpose, work, error);
    if (self->sources == NULL || !read_baseline(self, job, work, error) ||
        !diagnose(self, job, work, error))
        return NULL;
    return g_steal_pointer(&self);
}

const PsJobSources *ps_investigation_get_sources(const PsInvestigation *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->sources;
}

PsReport *ps_investigation_report_machine(const PsInvestigation *self, const PsJob *job,
                                          PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && job != NULL && job->computer != NULL, NULL);

    g_autoptr(PsJobSources) share = ps_job_sources_select(self->sources, job->computer, error);
    PsReport *report = share != NULL ? start_report(self, job, share, work, error) : NULL;
    if (report != NULL && report->evaluation != NULL)
        report->narrative = ps_narrative_select(
            self->narrative, ps_log_get_computers(share->log)->pdata[0], share->skipped->len);
    return report;
}

PsReport *ps_job_investigate(const PsJob *job, PsWork *work, GError **error)
{
    g_return_val_if_fail(job != NULL, NULL);

    g_autoptr(PsInvestigation) whole = ps_investigation_new(job, PS_READ_ANALYSIS, work, error);
    PsReport *report = whole != NULL ? start_report(whole, job, whole->sources, work, error) : NULL;

    if (report != NULL)
        report->narrative = g_steal_pointer(&whole->narrative);
    return report;
}
