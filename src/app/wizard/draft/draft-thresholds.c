/* Lists the threshold files for a draft, and finds what the chosen ones make of its logs. */
#include "app/wizard/draft/draft-private.h"

#include "app/common/task.h"
#include "app/settings/job-defaults.h"

/* What a thread needs to hold threshold files against the logs. */
typedef struct {
    PsSurvey *survey;
    GStrv names;
} Request;

static Request *request_new(PsDraft *self, GStrv names)
{
    return g_memdup2(&(Request){ps_survey_ref(self->survey), names}, sizeof(Request));
}

static void request_free(gpointer data)
{
    Request *request = data;

    ps_survey_unref(request->survey);
    g_strfreev(request->names);
    g_free(request);
}

static gpointer measure_run(gpointer input, PsWork *work, GError **error)
{
    const Request *request = input;
    g_autoptr(PsThresholdSet) set = ps_threshold_set_load((const char **)request->names, error);

    return set != NULL ? ps_coverage_new(set, request->survey->index) : NULL;
}

static void set_coverage(gpointer owner, gpointer coverage, const GError *error)
{
    PsDraft *self = owner;

    /* Pages borrow from the old coverage until they have heard of the new one. */
    g_autoptr(PsCoverage) old G_GNUC_UNUSED = self->coverage;

    self->coverage = coverage;
    g_clear_error(&self->threshold_error);
    self->threshold_error = error != NULL ? g_error_copy(error) : NULL;
    g_object_notify(G_OBJECT(self), "coverage");
}

static void measure(PsDraft *self)
{
    static const PsTaskKind kind = {measure_run, request_free, (GDestroyNotify)ps_coverage_free,
                                    set_coverage};
    g_auto(GStrv) names = ps_draft_dup_thresholds(self);

    if (self->survey != NULL && names[0] != NULL) {
        ps_task_start(&self->measuring, &kind, request_new(self, g_steal_pointer(&names)), self);
    } else {
        ps_task_cancel(&self->measuring);
        set_coverage(self, NULL, NULL);
    }
}

static gpointer list_run(gpointer input, PsWork *work, GError **error)
{
    const Request *request = input;

    return ps_offers_list(request->survey, (const char **)request->names, work);
}

static void list_done(gpointer owner, gpointer offers, const GError *error)
{
    PsDraft *self = owner;

    g_clear_pointer(&self->offers, g_ptr_array_unref);
    self->offers = offers;
    /* The files may have changed on disk, so the old coverage is void. */
    set_coverage(self, NULL, NULL);
    g_object_notify(G_OBJECT(self), "offers");
    measure(self);
}

void ps_draft_reload_offers(PsDraft *self)
{
    g_return_if_fail(PS_IS_DRAFT(self));

    static const PsTaskKind kind = {list_run, request_free, (GDestroyNotify)g_ptr_array_unref,
                                    list_done};

    ps_task_start(&self->listing, &kind,
                  request_new(self, g_strdupv(ps_draft_get_job(self)->thresholds)), self);
}

void ps_draft_want_offers(PsDraft *self, gboolean wanted)
{
    g_return_if_fail(PS_IS_DRAFT(self));

    self->offers_wanted = wanted;
    if (wanted && self->offers == NULL && self->listing == NULL)
        ps_draft_reload_offers(self);
}

const GPtrArray *ps_draft_get_offers(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->offers;
}

GStrv ps_draft_dup_thresholds(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    if (ps_draft_get_job(self)->thresholds != NULL)
        return g_strdupv(ps_draft_get_job(self)->thresholds);

    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (guint i = 0; self->offers != NULL && i < self->offers->len; i++) {
        const PsOffer *offer = self->offers->pdata[i];

        if (offer->detected)
            g_strv_builder_add(names, offer->name);
    }
    return g_strv_builder_end(names);
}

void ps_draft_choose_threshold(PsDraft *self, const char *name, gboolean chosen)
{
    g_return_if_fail(PS_IS_DRAFT(self));

    g_auto(GStrv) names = ps_draft_dup_thresholds(self);

    ps_strv_set_member(&names, name, chosen);
    g_object_set(self->form, "thresholds", names, NULL);
    measure(self);
}

void ps_draft_prefer_threshold(PsDraft *self, const char *path)
{
    g_return_if_fail(PS_IS_DRAFT(self));

    g_auto(GStrv) others = ps_draft_dup_thresholds(self);
    g_auto(GStrv) names = ps_thresholds_prefer(others, path);

    g_object_set(self->form, "thresholds", names, NULL);
    ps_draft_reload_offers(self);
}

char *ps_draft_describe_thresholds(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    g_auto(GStrv) names = ps_draft_dup_thresholds(self);

    return ps_offers_describe(self->offers, (const char **)names);
}

const PsCoverage *ps_draft_get_coverage(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->coverage;
}

const GError *ps_draft_get_threshold_error(PsDraft *self)
{
    g_return_val_if_fail(PS_IS_DRAFT(self), NULL);

    return self->threshold_error;
}
