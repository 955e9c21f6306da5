/* What the parts of one editor window share, and the work that keeps it up to date. */
#include "app/editor/model/editor.h"

#include "app/common/task.h"
#include "job/running/runner.h"

/* Longer than the gap between two keys, so that a word is checked once. */
#define CHECK_DELAY_MS 150

struct _PsEditor {
    GObject parent_instance;

    PsEditedFile *document;
    PsCheck *check;
    PsThresholdSet *checked;
    guint check_timeout;

    PsJob *job;
    gboolean has_own_logs; /* The user opened them here, in place of the job's. */
    PsLog *log;
    PsCounterIndex *index;
    char *log_error;

    PsWork *checking, *inheriting, *loading;
};

enum {
    PROP_CHECK = 1,
    PROP_LOG,
    PROP_LOADING,
    PROP_LOG_ERROR,
    N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(PsEditor, ps_editor, G_TYPE_OBJECT)

static void notify(PsEditor *self, int property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static gpointer run_check(gpointer file, PsWork *work, GError **error)
{
    return ps_check_file(file);
}

static void check_done(gpointer owner, gpointer check, const GError *error)
{
    PsEditor *self = owner;

    g_clear_pointer(&self->check, ps_check_free);
    self->check = check;
    notify(self, PROP_CHECK);
}

static void start_check(gpointer data)
{
    static const PsTaskKind kind = {run_check, (GDestroyNotify)ps_threshold_file_unref,
                                    (GDestroyNotify)ps_check_free, check_done};
    PsEditor *self = data;

    self->check_timeout = 0;
    ps_task_start(&self->checking, &kind,
                  ps_threshold_file_ref(ps_edited_file_get_file(self->document)), self);
}

static gpointer run_inherit(gpointer file, PsWork *work, GError **error)
{
    return ps_file_snapshot_load_inherited(file);
}

static void inherit_done(gpointer owner, gpointer result, const GError *error)
{
    g_autoptr(PsThresholdSet) set = result;

    ps_edited_file_set_inherited(PS_EDITOR(owner)->document, set);
}

void ps_editor_load_inherited(PsEditor *self)
{
    static const PsTaskKind kind = {run_inherit, (GDestroyNotify)ps_threshold_file_unref,
                                    (GDestroyNotify)ps_threshold_set_unref, inherit_done};

    g_return_if_fail(PS_IS_EDITOR(self));

    ps_task_start(&self->inheriting, &kind,
                  ps_threshold_file_ref(ps_edited_file_get_file(self->document)), self);
}

static void document_changed_cb(PsEditor *self)
{
    PsThresholdSet *set = ps_edited_file_get_set(self->document);

    if (set != self->checked) {
        ps_threshold_set_unref(self->checked);
        self->checked = ps_threshold_set_ref(set);
        g_clear_handle_id(&self->check_timeout, g_source_remove);
        self->check_timeout = g_timeout_add_once(CHECK_DELAY_MS, start_check, self);
        if (ps_edited_file_needs_inherited(self->document))
            ps_editor_load_inherited(self);
    }
}

typedef struct {
    PsLog *log;
    PsCounterIndex *index;
} Loaded;

static void free_loaded(gpointer data)
{
    g_autofree Loaded *loaded = data;

    ps_counter_index_free(loaded->index);
    ps_log_unref(loaded->log);
}

typedef struct {
    PsJob *job;
    char *computer; /* Shown alone if the log has it; or NULL. */
} Load;

static void free_load(gpointer data)
{
    g_autofree Load *load = data;

    ps_job_free(load->job);
    g_free(load->computer);
}

static PsLog *narrow_log(PsLog *whole, const char *computer)
{
    g_autoptr(GHashTable) parts = computer != NULL ? ps_log_split(whole) : NULL;
    PsLog *part = parts != NULL ? g_hash_table_lookup(parts, computer) : NULL;

    return ps_log_ref(part != NULL ? part : whole);
}

static gpointer run_load(gpointer data, PsWork *work, GError **error)
{
    const Load *load = data;
    g_autoptr(PsLog) whole = ps_job_load_all_counters(load->job, work, error);

    if (whole == NULL)
        return NULL;

    PsLog *log = narrow_log(whole, load->computer);
    return g_memdup2(&(Loaded){log, ps_counter_index_new(log)}, sizeof(Loaded));
}

static void load_done(gpointer owner, gpointer result, const GError *error)
{
    PsEditor *self = owner;
    g_autofree Loaded *loaded = result;

    if (loaded != NULL) {
        self->log = loaded->log;
        self->index = loaded->index;
    } else {
        self->log_error = g_utf8_make_valid(error->message, -1);
    }
    notify(self, loaded != NULL ? PROP_LOG : PROP_LOG_ERROR);
    notify(self, PROP_LOADING);
}

static void forget_log(PsEditor *self)
{
    g_clear_pointer(&self->index, ps_counter_index_free);
    g_clear_pointer(&self->log, ps_log_unref);
    g_clear_pointer(&self->log_error, g_free);
}

/* Takes over `job`. Reading only its machine is faster, but fails where no file has that name. */
static void load_logs(PsEditor *self, PsJob *job, gboolean is_machine_known)
{
    static const PsTaskKind kind = {run_load, free_load, free_loaded, load_done};

    ps_job_free(self->job);
    self->job = job;
    g_object_freeze_notify(G_OBJECT(self));
    if (self->log != NULL)
        notify(self, PROP_LOG);
    if (self->log_error != NULL)
        notify(self, PROP_LOG_ERROR);
    forget_log(self);
    if (ps_job_list_count(job->files) > 0) {
        Load load = {ps_job_copy(job)};

        if (self->loading == NULL)
            notify(self, PROP_LOADING);
        if (!is_machine_known)
            load.computer = g_steal_pointer(&load.job->computer);
        ps_task_start(&self->loading, &kind, g_memdup2(&load, sizeof load), self);
    }
    g_object_thaw_notify(G_OBJECT(self));
}

void ps_editor_set_job(PsEditor *self, const PsJob *job)
{
    g_return_if_fail(PS_IS_EDITOR(self) && job != NULL);

    /* An anonymised case knows its machines by aliases, which a log gets once it has been read. */
    self->has_own_logs = FALSE;
    load_logs(self, ps_job_copy(job), !job->anonymize);
}

void ps_editor_follow_logs(PsEditor *self, const PsJob *found)
{
    g_return_if_fail(PS_IS_EDITOR(self) && found != NULL);

    gboolean is_same =
        self->job->files != NULL && found->files != NULL &&
        g_strv_equal((const char *const *)self->job->files, (const char *const *)found->files) &&
        g_strcmp0(self->job->password, found->password) == 0;

    if (self->log_error == NULL && (self->has_own_logs || is_same))
        return;

    g_autoptr(PsJob) job = ps_job_copy(found);

    g_free(job->computer);
    job->computer = g_strdup(self->job->computer);
    ps_editor_set_job(self, job);
}

void ps_editor_open_logs(PsEditor *self, const char *const *paths)
{
    g_return_if_fail(PS_IS_EDITOR(self) && paths != NULL);

    PsJob *job = ps_job_new();

    job->files = g_strdupv((GStrv)paths);
    if (self->log == NULL) {
        job->computer = g_strdup(self->job->computer);
        job->anonymize = self->job->anonymize;
        job->answers = g_strdupv(self->job->answers);
        job->recall_answers = self->job->recall_answers;
        job->interval = g_strdup(self->job->interval);
    }
    self->has_own_logs = TRUE;
    load_logs(self, job, FALSE);
}

const PsAnalysisSource *ps_editor_get_source(PsEditor *self, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    const PsAnalysis *analysis = ps_edited_file_get_analysis(self->document);
    const xmlNode *node = ps_tree_find(ps_edited_file_get_subject(self->document), path);

    for (guint i = 0; analysis != NULL && i < analysis->sources->len; i++) {
        if (((const PsAnalysisSource *)analysis->sources->pdata[i])->node == node)
            return analysis->sources->pdata[i];
    }
    return NULL;
}

void ps_editor_stop(PsEditor *self)
{
    g_return_if_fail(PS_IS_EDITOR(self));

    g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_handle_id(&self->check_timeout, g_source_remove);
    ps_task_cancel(&self->checking);
    ps_task_cancel(&self->inheriting);
    ps_task_cancel(&self->loading);
}

PsEditedFile *ps_editor_get_document(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    return self->document;
}

const PsCheck *ps_editor_get_check(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    return self->check;
}

PsLog *ps_editor_get_log(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    return self->log;
}

const PsCounterIndex *ps_editor_get_index(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    return self->index;
}

gboolean ps_editor_get_loading(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), FALSE);

    return self->loading != NULL;
}

const char *ps_editor_get_log_error(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    return self->log_error;
}

const PsJob *ps_editor_get_job(PsEditor *self)
{
    g_return_val_if_fail(PS_IS_EDITOR(self), NULL);

    return self->job;
}

static void ps_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsEditor *self = PS_EDITOR(object);

    if (id == PROP_CHECK)
        g_value_set_pointer(value, self->check);
    else if (id == PROP_LOG)
        g_value_set_pointer(value, self->log);
    else if (id == PROP_LOADING)
        g_value_set_boolean(value, self->loading != NULL);
    else
        g_value_set_string(value, self->log_error);
}

static void ps_editor_finalize(GObject *object)
{
    PsEditor *self = PS_EDITOR(object);

    ps_editor_stop(self);
    forget_log(self);
    g_clear_pointer(&self->check, ps_check_free);
    ps_threshold_set_unref(self->checked);
    ps_job_free(self->job);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ps_editor_parent_class)->finalize(object);
}

static void ps_editor_class_init(PsEditorClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    object_class->get_property = ps_editor_get_property;
    object_class->finalize = ps_editor_finalize;
    properties[PROP_CHECK] = g_param_spec_pointer("check", NULL, NULL, flags);
    properties[PROP_LOG] = g_param_spec_pointer("log", NULL, NULL, flags);
    properties[PROP_LOADING] = g_param_spec_boolean("loading", NULL, NULL, FALSE, flags);
    properties[PROP_LOG_ERROR] = g_param_spec_string("log-error", NULL, NULL, NULL, flags);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void ps_editor_init(PsEditor *self)
{
    self->document = ps_edited_file_new();
    self->job = ps_job_new();
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(document_changed_cb), self);
}

PsEditor *ps_editor_new(void)
{
    return g_object_new(PS_TYPE_EDITOR, NULL);
}
