/* Keeps the wizard's job, and reads its logs: first their ends for the range, then all of them. */
#include "app/wizard/draft/draft-private.h"

#include "app/common/task.h"
#include "app/settings/job-defaults.h"
#include "base/error.h"
#include "job/running/batch-jobs.h"
#include "job/sources/peek.h"

enum {
    PROP_SURVEY = 1,
    PROP_OFFERS,
    PROP_COVERAGE,
    PROP_ANSWERS,
    PROP_PER_MACHINE,
};

G_DEFINE_FINAL_TYPE(PsDraft, ps_draft, G_TYPE_OBJECT)

static void adopt_remembered_answers(PsDraft *self)
{
    const GPtrArray *remembered = ps_answers_get_all(self->survey->remembered);

    for (guint i = 0; i < remembered->len; i++) {
        const PsGivenAnswer *answer = remembered->pdata[i];

        if (ps_answers_find(self->answers, answer->computer, answer->name) == NULL)
            ps_answers_set(self->answers, answer->computer, answer->name, answer->value);
    }
}

static gpointer survey_run(gpointer job, PsWork *work, GError **error)
{
    return ps_survey_new(job, work, error);
}

static void survey_done(gpointer owner, gpointer survey, const GError *error)
{
    PsDraft *self = owner;

    self->survey = survey;
    if (survey != NULL) {
        self->log_range = ps_survey_get_wall_range(survey);
        adopt_remembered_answers(self);
    } else {
        self->log_range = PS_RANGE_ALL;
        self->log_error = g_error_copy(error);
    }
    g_clear_pointer(&self->offers, g_ptr_array_unref);
    ps_draft_reload_offers(self);
    g_object_notify(G_OBJECT(self), "survey");
    g_object_notify(G_OBJECT(self), "offers");
}

/* The wizard shows all of the logs under their real names, whatever the report will show. */
static PsJob *copy_for_whole_logs(PsDraft *self)
{
    PsJob *job = ps_job_copy(ps_draft_get_job(self));

    job->wall_range = PS_RANGE_ALL;
    job->anonymize = FALSE;
    job->load_symbols = FALSE;
    return job;
}

static gpointer peek_run(gpointer job, PsWork *work, GError **error)
{
    PsRange range;

    return ps_job_peek_range(job, work, &range) ? g_memdup2(&range, sizeof range) : NULL;
}

static void peek_done(gpointer owner, gpointer result, const GError *error)
{
    static const PsTaskKind kind = {survey_run, (GDestroyNotify)ps_job_free,
                                    (GDestroyNotify)ps_survey_unref, survey_done};
    PsDraft *self = owner;
    g_autofree PsRange *range = result;

    self->log_range = range != NULL ? *range : PS_RANGE_ALL;
    ps_task_start(&self->reading, &kind, copy_for_whole_logs(self), self);
    g_object_notify(G_OBJECT(self), "survey");
}

static void restart_reading(PsDraft *self)
{
    static const PsTaskKind kind = {peek_run, (GDestroyNotify)ps_job_free, g_free, peek_done};

    if (self->is_replacing)
        return;

    /* Pages borrow from these until they have been notified. */
    g_autoptr(PsSurvey) old_survey G_GNUC_UNUSED = g_steal_pointer(&self->survey);
    g_autoptr(PsCoverage) old_coverage G_GNUC_UNUSED = g_steal_pointer(&self->coverage);

    ps_task_cancel(&self->reading);
    ps_task_cancel(&self->listing);
    ps_task_cancel(&self->measuring);
    g_clear_pointer(&self->offers, g_ptr_array_unref);
    g_clear_error(&self->log_error);
    g_clear_error(&self->threshold_error);
    self->log_range = PS_RANGE_ALL;

    if (ps_draft_has_logs(self))
        ps_task_start(&self->reading, &kind, copy_for_whole_logs(self), self);
    if (self->offers_wanted)
        ps_draft_reload_offers(self);
    g_object_notify(G_OBJECT(self), "coverage");
    g_object_notify(G_OBJECT(self), "offers");
    g_object_notify(G_OBJECT(self), "survey");
}

void ps_draft_replace(PsDraft *self, const PsJob *job)
{
    g_return_if_fail(PS_IS_DRAFT(self));

    PsJob *copy = job != NULL ? ps_job_copy(job) : ps_job_new_from_settings(self->settings);
    g_autoptr(PsAnswers) old G_GNUC_UNUSED = self->answers;

    self->answers = ps_answers_new();
    for (guint i = 0; copy->answers != NULL && copy->answers[i] != NULL; i++)
        ps_answers_parse(self->answers, copy->answers[i], NULL);
    g_clear_pointer(&copy->answers, g_strfreev);
    if (copy->thresholds != NULL && copy->thresholds[0] == NULL)
        g_clear_pointer(&copy->thresholds, g_strfreev);
    ps_job_forget_case(copy);

    /* The form notifies every property, and the logs are to be read once. */
    self->is_replacing = TRUE;
    ps_job_form_replace(self->form, copy);
    self->is_replacing = FALSE;
    restart_reading(self);
    g_object_set(self, "per-machine", FALSE, NULL);
}

GSettings *ps_draft_get_settings(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->settings;
}

PsJobForm *ps_draft_get_form(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->form;
}

const PsJob *ps_draft_get_job(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return ps_job_form_get_job(self->form);
}

void ps_draft_assign(PsDraft *self, const char *place, const char *computer)
{
    g_return_if_fail(PS_IS_DRAFT(self) && place != NULL);

    GStrv old = ps_draft_get_job(self)->assignments;
    g_auto(GStrv) assignments = NULL;
    g_autofree char *assignment = g_strconcat(place, "=", computer, NULL);

    for (guint i = 0; i < ps_job_list_count(old); i++) {
        if (!g_str_has_prefix(old[i], place) || strrchr(old[i], '=') != old[i] + strlen(place))
            ps_job_list_add(&assignments, old[i]);
    }
    if (computer != NULL)
        ps_job_list_add(&assignments, assignment);
    g_object_set(self->form, "assignments", assignments, NULL);
}

void ps_draft_add_logs(PsDraft *self, const char *const *paths)
{
    g_return_if_fail(PS_IS_DRAFT(self) && paths != NULL);

    g_auto(GStrv) files = g_strdupv(ps_draft_get_job(self)->files);

    for (guint i = 0; paths[i] != NULL; i++)
        ps_strv_set_member(&files, paths[i], TRUE);
    g_object_set(self->form, "files", files, NULL);
}

void ps_draft_remove_log(PsDraft *self, const char *path)
{
    g_return_if_fail(PS_IS_DRAFT(self) && path != NULL);

    g_auto(GStrv) files = g_strdupv(ps_draft_get_job(self)->files);

    /* What was said about one log must not carry over to the next. */
    ps_strv_set_member(&files, path, FALSE);
    if (ps_job_list_count(files) > 0)
        g_object_set(self->form, "files", files, NULL);
    else
        ps_draft_replace(self, NULL);
}

gboolean ps_draft_has_logs(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), FALSE);

    return ps_job_list_count(ps_draft_get_job(self)->files) > 0;
}

PsWork *ps_draft_get_reading(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->reading;
}

const PsSurvey *ps_draft_get_survey(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->survey;
}

const GError *ps_draft_get_log_error(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->log_error;
}

gboolean ps_draft_lacks(PsDraft *self, int code)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), FALSE);

    return self->survey != NULL ? ps_job_sources_skipped_for(self->survey->sources, code)
                                : g_error_matches(self->log_error, PS_ERROR, code);
}

PsRange ps_draft_get_log_range(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), PS_RANGE_ALL);

    return self->log_range;
}

PsRange ps_draft_get_chosen_range(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), PS_RANGE_ALL);

    PsRange range = self->log_range;

    if (range.begin == PS_TIME_NONE)
        return range;
    range.begin = MAX(range.begin, ps_draft_get_job(self)->wall_range.begin);
    if (ps_draft_get_job(self)->wall_range.end != PS_TIME_NONE)
        range.end = MIN(range.end, ps_draft_get_job(self)->wall_range.end);
    return range;
}

gboolean ps_draft_is_split(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), FALSE);

    return self->per_machine && self->survey != NULL &&
           ps_survey_get_computers(self->survey)->len > 1;
}

const PsAnswers *ps_draft_get_answers(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->answers;
}

void ps_draft_set_answer(PsDraft *self, const char *computer, const char *name, const char *value)
{
    g_return_if_fail(PS_IS_DRAFT(self) && name != NULL);

    ps_answers_set(self->answers, computer, name, value);
    g_object_notify(G_OBJECT(self), "answers");
}

PsJob *ps_draft_build_job(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    const GPtrArray *answers = ps_answers_get_all(self->answers);
    PsJob *job = ps_job_copy(ps_draft_get_job(self));

    for (guint i = 0; i < answers->len; i++) {
        const PsGivenAnswer *answer = answers->pdata[i];
        gboolean for_one = answer->computer != NULL && *answer->computer != '\0';
        g_autofree char *text = g_strdup_printf("%s%s%s=%s", for_one ? answer->computer : "",
                                                for_one ? ":" : "", answer->name, answer->value);

        ps_job_list_add(&job->answers, text);
    }

    job->recall_answers = self->survey == NULL;
    ps_job_apply_preferences(job, self->settings);
    return job;
}

GPtrArray *ps_draft_finish(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    g_autoptr(PsJob) job = ps_draft_build_job(self);

    if (self->survey != NULL)
        ps_job_remember_answers(job, ps_survey_get_computers(self->survey));
    ps_job_remember_settings(ps_draft_get_job(self), self->settings);
    if (ps_draft_is_split(self))
        return ps_batch_make_jobs(job, self->survey->sources);

    GPtrArray *jobs = g_ptr_array_new_with_free_func((GDestroyNotify)ps_job_free);
    g_ptr_array_add(jobs, g_steal_pointer(&job));
    return jobs;
}

static void ps_draft_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsDraft *self = PS_DRAFT(object);
    gpointer pointers[] = {[PROP_SURVEY] = self->survey,
                           [PROP_OFFERS] = self->offers,
                           [PROP_COVERAGE] = self->coverage,
                           [PROP_ANSWERS] = self->answers};

    if (id == PROP_PER_MACHINE)
        g_value_set_boolean(value, self->per_machine);
    else
        g_value_set_pointer(value, pointers[id]);
}

static void ps_draft_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PsDraft *self = PS_DRAFT(object);

    if (self->per_machine != g_value_get_boolean(value)) {
        self->per_machine = g_value_get_boolean(value);
        g_object_notify_by_pspec(object, spec);
    }
}

static void ps_draft_finalize(GObject *object)
{
    PsDraft *self = PS_DRAFT(object);

    ps_task_cancel(&self->reading);
    ps_task_cancel(&self->listing);
    ps_task_cancel(&self->measuring);
    g_clear_pointer(&self->coverage, ps_coverage_free);
    g_clear_pointer(&self->offers, g_ptr_array_unref);
    g_clear_pointer(&self->survey, ps_survey_unref);
    g_clear_pointer(&self->answers, ps_answers_free);
    g_clear_object(&self->form);
    g_clear_error(&self->log_error);
    g_clear_error(&self->threshold_error);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(ps_draft_parent_class)->finalize(object);
}

static void ps_draft_class_init(PsDraftClass *klass)
{
    static const char *const results[] = {[PROP_SURVEY] = "survey",
                                          [PROP_OFFERS] = "offers",
                                          [PROP_COVERAGE] = "coverage",
                                          [PROP_ANSWERS] = "answers"};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

    object_class->get_property = ps_draft_get_property;
    object_class->set_property = ps_draft_set_property;
    object_class->finalize = ps_draft_finalize;
    for (guint id = PROP_SURVEY; id < G_N_ELEMENTS(results); id++)
        g_object_class_install_property(object_class, id,
                                        g_param_spec_pointer(results[id], NULL, NULL, flags));
    g_object_class_install_property(
        object_class, PROP_PER_MACHINE,
        g_param_spec_boolean("per-machine", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE));
}

static void ps_draft_init(PsDraft *self)
{
    static const char *const changes_to_reading[] = {
        "notify::files",      "notify::encoding",   "notify::password",
        "notify::date-order", "notify::utc-offset", "notify::assignments",
    };

    self->form = ps_job_form_new();
    self->answers = ps_answers_new();
    self->log_range = PS_RANGE_ALL;
    for (gsize i = 0; i < G_N_ELEMENTS(changes_to_reading); i++)
        g_signal_connect_object(self->form, changes_to_reading[i], G_CALLBACK(restart_reading),
                                self, G_CONNECT_SWAPPED);
}

PsDraft *ps_draft_new(GSettings *settings)
{
    g_return_val_if_fail(G_IS_SETTINGS(settings), NULL);

    PsDraft *self = g_object_new(PS_TYPE_DRAFT, NULL);
    self->settings = g_object_ref(settings);
    return self;
}
