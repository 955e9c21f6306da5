/* Loads cases on a worker, and changes from one open case to the next. */
#include "app/case-opener.h"

#include <glib/gi18n-lib.h>

#include "app/common/task.h"
#include "app/settings/settings.h"

struct _PsCaseOpener {
    GObject parent_instance;

    GSettings *settings;
    PsCase *current;
    PsWork *loading;
    GPtrArray *closing; /* Earlier cases that still write their files, the latest last. */
};

G_DEFINE_FINAL_TYPE(PsCaseOpener, ps_case_opener, G_TYPE_OBJECT)

static void save_failed_cb(PsCaseOpener *self, const char *message)
{
    g_signal_emit_by_name(self, "failed", _("The Case Could Not Be Saved"), message);
}

static const char *get_path(PsCase *of)
{
    return ps_case_get_contents(of)->path;
}

static gboolean has_path(PsCase *of, const char *path)
{
    g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;

    return of != NULL && absolute != NULL && g_strcmp0(get_path(of), absolute) == 0;
}

/* Its last write may have overtaken one of the open case. */
static void closed_cb(PsCaseOpener *self, PsCase *old)
{
    if (has_path(self->current, get_path(old)))
        ps_case_save(self->current);
    g_ptr_array_remove(self->closing, old);
}

static void adopt(PsCaseOpener *self, PsCaseContents *contents)
{
    g_autoptr(PsCase) old = g_steal_pointer(&self->current);

    ps_task_cancel(&self->loading);
    self->current = ps_case_new(contents);
    g_signal_connect_object(self->current, "save-failed", G_CALLBACK(save_failed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->current, "closed", G_CALLBACK(closed_cb), self,
                            G_CONNECT_SWAPPED);
    if (contents->path != NULL)
        ps_settings_add_recent(self->settings, PS_KEY_RECENT_CASES,
                               (const char *[]){contents->path, NULL});
    if (old != NULL && !ps_case_close(old))
        g_ptr_array_add(self->closing, g_object_ref(old));
    g_signal_emit_by_name(self, "opened", self->current);
}

/* The case in memory that is newer than the file at `path`, or NULL. */
static PsCase *find_in_memory(PsCaseOpener *self, const char *path)
{
    if (has_path(self->current, path))
        return self->current;
    for (guint i = self->closing->len; i-- > 0;) {
        if (has_path(self->closing->pdata[i], path))
            return self->closing->pdata[i];
    }
    return NULL;
}

typedef struct {
    char *path;
    PsCaseContents *live; /* What the job left in memory, or NULL. */
} Request;

static void free_request(gpointer data)
{
    g_autofree Request *request = data;

    g_free(request->path);
    g_clear_pointer(&request->live, ps_case_contents_free);
}

/* The file has the newest edits. Results still in memory have every sample, and the job its
 * password, so they stand in for the file's if they are of the same run. */
static gpointer load(gpointer input, PsWork *work, GError **error)
{
    const Request *request = input;
    const PsCaseContents *live = request->live;
    PsCaseContents *contents = ps_case_contents_load(request->path, error);

    if (contents != NULL && live != NULL &&
        g_bytes_equal(contents->results->parts[PS_CASE_DOCUMENT],
                      live->results->parts[PS_CASE_DOCUMENT])) {
        ps_case_results_unref(contents->results);
        contents->results = ps_case_results_ref(live->results);
        ps_job_free(contents->job);
        contents->job = ps_job_copy(live->job);
    }
    return contents;
}

static void loaded(gpointer self, gpointer contents, const GError *error)
{
    if (contents != NULL)
        adopt(self, contents);
    else
        g_signal_emit_by_name(self, "failed", _("The Case Could Not Be Opened"), error->message);
}

static void open_case(PsCaseOpener *self, const char *path, const PsCaseContents *live)
{
    static const PsTaskKind kind = {load, free_request, (GDestroyNotify)ps_case_contents_free,
                                    loaded};
    PsCase *known = find_in_memory(self, path);

    if (known != NULL) {
        ps_task_cancel(&self->loading);
        if (known == self->current)
            g_signal_emit_by_name(self, "opened", known);
        else
            adopt(self, ps_case_contents_copy(ps_case_get_contents(known)));
        return;
    }

    Request request = {g_strdup(path), live != NULL ? ps_case_contents_copy(live) : NULL};
    ps_task_start(&self->loading, &kind, g_memdup2(&request, sizeof request), self);
}

gboolean ps_path_has_case_extension(const char *path)
{
    const char *extension = strrchr(path, '.');

    return extension != NULL &&
           g_ascii_strcasecmp(extension + 1, ps_job_output_get_extension(PS_JOB_OUTPUT_CASE)) == 0;
}

void ps_case_opener_open_file(PsCaseOpener *self, const char *path)
{
    g_return_if_fail(PS_IS_CASE_OPENER(self) && path != NULL);

    open_case(self, path, NULL);
}

void ps_case_opener_open_entry(PsCaseOpener *self, PsQueueEntry *entry)
{
    g_return_if_fail(PS_IS_CASE_OPENER(self) && ps_queue_entry_get_case_file(entry) != NULL);

    open_case(self, ps_queue_entry_get_case_file(entry), ps_queue_entry_get_contents(entry));
}

gboolean ps_case_opener_has_entry(PsCaseOpener *self, PsQueueEntry *entry)
{
    g_return_val_if_fail(PS_IS_CASE_OPENER(self), FALSE);

    return has_path(self->current, ps_queue_entry_get_case_file(entry));
}

void ps_case_opener_take_results(PsCaseOpener *self, PsQueueEntry *entry)
{
    g_return_if_fail(PS_IS_CASE_OPENER(self) && ps_queue_entry_get_contents(entry) != NULL);

    PsCaseContents *contents = ps_case_contents_copy(ps_queue_entry_get_contents(entry));
    PsCase *renewed = find_in_memory(self, ps_queue_entry_get_case_file(entry));
    gboolean renews = renewed != NULL;

    if (renews)
        ps_case_contents_take_work(contents, ps_case_get_contents(renewed));
    adopt(self, contents);

    /* A save of the old results may have overtaken the job's. */
    if (renews)
        ps_case_save(self->current);
}

PsCase *ps_case_opener_get_case(PsCaseOpener *self)
{
    g_return_val_if_fail(PS_IS_CASE_OPENER(self), NULL);

    return self->current;
}

static void ps_case_opener_dispose(GObject *object)
{
    PsCaseOpener *self = PS_CASE_OPENER(object);

    ps_task_cancel(&self->loading);
    while (self->closing != NULL && self->closing->len > 0) {
        g_autoptr(PsCase) old = g_ptr_array_steal_index(self->closing, 0);

        ps_case_flush(old);
    }
    g_clear_pointer(&self->closing, g_ptr_array_unref);
    if (self->current != NULL)
        ps_case_flush(self->current);
    g_clear_object(&self->current);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(ps_case_opener_parent_class)->dispose(object);
}

static void ps_case_opener_class_init(PsCaseOpenerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_case_opener_dispose;
    g_signal_new("opened", PS_TYPE_CASE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, PS_TYPE_CASE);
    g_signal_new("failed", PS_TYPE_CASE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void ps_case_opener_init(PsCaseOpener *self)
{
    self->closing = g_ptr_array_new_with_free_func(g_object_unref);
}

PsCaseOpener *ps_case_opener_new(GSettings *settings)
{
    g_return_val_if_fail(G_IS_SETTINGS(settings), NULL);

    PsCaseOpener *self = g_object_new(PS_TYPE_CASE_OPENER, NULL);
    self->settings = g_object_ref(settings);
    return self;
}
