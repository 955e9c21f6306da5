/* Maps each property to a field of the job. */
#include "app/wizard/draft/job-form.h"

struct _PsJobForm {
    GObject parent_instance;

    PsJob *job;
};

G_DEFINE_FINAL_TYPE(PsJobForm, ps_job_form, G_TYPE_OBJECT)

typedef enum {
    KIND_STRING,
    KIND_LIST,
    KIND_FLAG,
    KIND_TIME,
    KIND_INTEGER,
    KIND_UTC_OFFSET,
} Kind;

/* A property's id is its position here, plus one. */
static const struct {
    const char *name;
    Kind kind;
    gsize offset;
} fields[] = {
    {"encoding", KIND_STRING, offsetof(PsJob, encoding)},
    {"password", KIND_STRING, offsetof(PsJob, password)},
    {"interval", KIND_STRING, offsetof(PsJob, interval)},
    {"output-dir", KIND_STRING, offsetof(PsJob, output_dir)},
    {"name", KIND_STRING, offsetof(PsJob, name)},
    {"customer", KIND_STRING, offsetof(PsJob, customer)},
    {"files", KIND_LIST, offsetof(PsJob, files)},
    {"assignments", KIND_LIST, offsetof(PsJob, assignments)},
    {"baselines", KIND_LIST, offsetof(PsJob, baselines)},
    {"thresholds", KIND_LIST, offsetof(PsJob, thresholds)},
    {"formats", KIND_LIST, offsetof(PsJob, formats)},
    {"all-counters", KIND_FLAG, offsetof(PsJob, all_counters)},
    {"load-symbols", KIND_FLAG, offsetof(PsJob, load_symbols)},
    {"anonymize", KIND_FLAG, offsetof(PsJob, anonymize)},
    {"include-private", KIND_FLAG, offsetof(PsJob, include_private)},
    {"low-priority", KIND_FLAG, offsetof(PsJob, low_priority)},
    {"begin", KIND_TIME, offsetof(PsJob, wall_range.begin)},
    {"end", KIND_TIME, offsetof(PsJob, wall_range.end)},
    {"around-begin", KIND_TIME, offsetof(PsJob, wall_around.begin)},
    {"around-end", KIND_TIME, offsetof(PsJob, wall_around.end)},
    {"date-order", KIND_INTEGER, offsetof(PsJob, date_order)},
    {"utc-offset", KIND_UTC_OFFSET, offsetof(PsJob, utc_offset_minutes)},
};

static void ps_job_form_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const PsJob *job = PS_JOB_FORM(object)->job;
    gconstpointer field = G_STRUCT_MEMBER_P(job, fields[id - 1].offset);

    switch (fields[id - 1].kind) {
    case KIND_STRING:
        g_value_set_string(value, *(char *const *)field);
        break;
    case KIND_LIST:
        g_value_set_boxed(value, *(const GStrv *)field);
        break;
    case KIND_FLAG:
        g_value_set_boolean(value, *(const gboolean *)field);
        break;
    case KIND_TIME:
        g_value_set_int64(value, *(const PsTime *)field);
        break;
    case KIND_INTEGER:
        g_value_set_int(value, *(const int *)field);
        break;
    case KIND_UTC_OFFSET:
        g_value_set_int(value, job->has_utc_offset ? job->utc_offset_minutes : PS_NO_UTC_OFFSET);
        break;
    }
}

static gboolean has_value(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    g_auto(GValue) own = G_VALUE_INIT;

    ps_job_form_get_property(object, id, g_value_init(&own, spec->value_type), spec);
    if (fields[id - 1].kind != KIND_LIST)
        return g_param_values_cmp(spec, &own, value) == 0;

    const char *const *a = g_value_get_boxed(&own);
    const char *const *b = g_value_get_boxed(value);
    return a == NULL || b == NULL ? a == b : g_strv_equal(a, b);
}

static void ps_job_form_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    PsJob *job = PS_JOB_FORM(object)->job;
    gpointer field = G_STRUCT_MEMBER_P(job, fields[id - 1].offset);

    if (has_value(object, id, value, spec))
        return;
    switch (fields[id - 1].kind) {
    case KIND_STRING:
        g_free(*(char **)field);
        *(char **)field = g_value_dup_string(value);
        break;
    case KIND_LIST:
        g_strfreev(*(GStrv *)field);
        *(GStrv *)field = g_value_dup_boxed(value);
        break;
    case KIND_FLAG:
        *(gboolean *)field = g_value_get_boolean(value);
        break;
    case KIND_TIME:
        *(PsTime *)field = g_value_get_int64(value);
        break;
    case KIND_INTEGER:
        *(int *)field = g_value_get_int(value);
        break;
    case KIND_UTC_OFFSET:
        job->has_utc_offset = g_value_get_int(value) != PS_NO_UTC_OFFSET;
        job->utc_offset_minutes = job->has_utc_offset ? g_value_get_int(value) : 0;
        break;
    }
    g_object_notify_by_pspec(object, spec);
}

static GParamSpec *describe_property(const char *name, Kind kind)
{
    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

    switch (kind) {
    case KIND_STRING:
        return g_param_spec_string(name, NULL, NULL, NULL, flags);
    case KIND_LIST:
        return g_param_spec_boxed(name, NULL, NULL, G_TYPE_STRV, flags);
    case KIND_FLAG:
        return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
    case KIND_TIME:
        return g_param_spec_int64(name, NULL, NULL, G_MININT64, G_MAXINT64, PS_TIME_NONE, flags);
    default:
        return g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    }
}

static void ps_job_form_finalize(GObject *object)
{
    ps_job_free(PS_JOB_FORM(object)->job);
    G_OBJECT_CLASS(ps_job_form_parent_class)->finalize(object);
}

static void ps_job_form_class_init(PsJobFormClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = ps_job_form_get_property;
    object_class->set_property = ps_job_form_set_property;
    object_class->finalize = ps_job_form_finalize;
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        g_object_class_install_property(object_class, i + 1,
                                        describe_property(fields[i].name, fields[i].kind));
    g_signal_new("replaced", PS_TYPE_JOB_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ps_job_form_init(PsJobForm *self)
{
    self->job = ps_job_new();
}

PsJobForm *ps_job_form_new(void)
{
    return g_object_new(PS_TYPE_JOB_FORM, NULL);
}

const PsJob *ps_job_form_get_job(PsJobForm *self)
{
    g_return_val_if_fail(PS_IS_JOB_FORM(self), NULL);

    return self->job;
}

void ps_job_form_replace(PsJobForm *self, PsJob *job)
{
    g_return_if_fail(PS_IS_JOB_FORM(self) && job != NULL);

    ps_job_free(self->job);
    self->job = job;
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        g_object_notify(G_OBJECT(self), fields[i].name);
    g_signal_emit_by_name(self, "replaced");
}
