/* Saves the editor's file on a worker, and asks the questions that keep work from being lost. */
#include "app/editor/editor-window-private.h"

#include "app/common/file-chooser.h"
#include "app/common/task.h"
#include "app/common/toast.h"
#include "base/paths.h"
#include "job/writing/output-guard.h"

#include <glib/gi18n-lib.h>

/* Saves run one after another, so that an older text can never land on a newer one. */
typedef struct {
    PsEditorWindow *window;
    char *path;               /* NULL for the document's own, unless that has changed on disk. */
    PsFileSnapshot *snapshot; /* Taken when its turn comes, like `expected`. */
    PsFileSnapshot *expected;
    gboolean has_conflict;
} Save;

static void request_save(PsEditorWindow *self, const char *path);

static void free_save(gpointer data)
{
    g_autofree Save *save = data;

    ps_file_snapshot_unref(save->snapshot);
    ps_file_snapshot_unref(save->expected);
    g_free(save->path);
    g_object_unref(save->window);
}

static gpointer run_save(gpointer data, PsWork *work, GError **error)
{
    Save *save = data;
    const char *path = save->path != NULL ? save->path : save->snapshot->path;

    save->has_conflict = save->path == NULL && ps_file_snapshot_changed_on_disk(save->expected);
    if (save->has_conflict || !ps_output_guard_check(NULL, path, PS_REPLACE_RULES, error))
        return NULL;
    return ps_file_snapshot_save(save->snapshot, path, error);
}

static void conflict_response_cb(PsEditorWindow *self, const char *response)
{
    if (g_str_equal(response, "overwrite"))
        request_save(self, ps_edited_file_get_path(self->document));
    else if (g_str_equal(response, "save-as"))
        ps_editor_window_save_as(self);
}

static void ask_about_conflict(PsEditorWindow *self)
{
    AdwMessageDialog *dialog = ps_editor_window_create_dialog(
        self, _("Overwrite the Changed File?"),
        _("The file has changed on disk. Saving over it loses those changes."));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "save-as", _("Save _As…"),
                                     "overwrite", _("_Overwrite"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(dialog, "response", G_CALLBACK(conflict_response_cb), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void announce_saved(PsEditorWindow *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Saved %s"), name);

    ps_toast(GTK_WIDGET(self->subjects), message);
    g_signal_emit_by_name(self, "saved", path);
}

static void start_next_save(PsEditorWindow *self);

static void save_done(gpointer data, gpointer result, const GError *error)
{
    const Save *save = data;
    PsEditorWindow *self = save->window;
    g_autoptr(PsFileSnapshot) written = result;

    /* After a failure, the user decides afresh. */
    g_queue_pop_head(&self->saves);
    if (written == NULL || self->editor == NULL)
        g_queue_clear_full(&self->saves, free_save);
    if (self->editor == NULL)
        return;

    if (written != NULL) {
        ps_edited_file_mark_saved(self->document, written);
        announce_saved(self, written->path);
    } else if (save->has_conflict) {
        ask_about_conflict(self);
    } else {
        ps_editor_window_show_error(self, _("The File Could Not Be Saved"), error->message);
    }
    if (!g_queue_is_empty(&self->saves)) {
        start_next_save(self);
        return;
    }
    ps_editor_window_reset_disk_warning(self);

    /* This asks again if the user has typed on. */
    if (written != NULL && self->after_saving != NULL)
        ps_editor_window_confirm(self, self->after_saving);
}

static void start_next_save(PsEditorWindow *self)
{
    static const PsTaskKind kind = {run_save, free_save, (GDestroyNotify)ps_file_snapshot_unref,
                                    save_done};
    Save *save = g_queue_peek_head(&self->saves);

    save->snapshot = ps_edited_file_take_snapshot(self->document);
    save->expected = ps_file_snapshot_ref(ps_edited_file_get_saved(self->document));
    ps_task_cancel(&self->comparing);
    ps_task_start_detached(&kind, save);
}

static void request_save(PsEditorWindow *self, const char *path)
{
    Save save = {g_object_ref(self), g_strdup(path)};

    g_queue_push_tail(&self->saves, g_memdup2(&save, sizeof save));
    if (g_queue_get_length(&self->saves) == 1)
        start_next_save(self);
}

static void save_chosen_cb(GtkWidget *window, const char *const *paths)
{
    request_save(PS_EDITOR_WINDOW(window), paths[0]);
}

static gpointer run_suggest(gpointer snapshot, PsWork *work, GError **error)
{
    char *path = ps_file_snapshot_suggest_path(snapshot);
    g_autofree char *folder = g_path_get_dirname(path);

    ps_paths_make_folder(folder, NULL);
    return path;
}

static void suggest_done(gpointer window, gpointer result, const GError *error)
{
    g_autofree char *path = result;

    ps_file_chooser_save(window, _("Save Thresholds"), path, save_chosen_cb);
}

void ps_editor_window_save_as(PsEditorWindow *self)
{
    static const PsTaskKind kind = {run_suggest, (GDestroyNotify)ps_file_snapshot_unref, g_free,
                                    suggest_done};

    ps_task_start(&self->naming, &kind,
                  ps_file_snapshot_ref(ps_edited_file_get_saved(self->document)), self);
}

void ps_editor_window_save(PsEditorWindow *self)
{
    /* A save that is under way gives a new file its name. */
    if (ps_edited_file_is_on_disk(self->document) || !g_queue_is_empty(&self->saves) ||
        ps_edited_file_get_bundled_title(self->document) != NULL)
        request_save(self, NULL);
    else
        ps_editor_window_save_as(self);
}

static void confirm_response_cb(PsEditorWindow *self, const char *response)
{
    if (g_str_equal(response, "save"))
        ps_editor_window_save(self);
    else if (g_str_equal(response, "discard"))
        self->after_saving(self);
}

void ps_editor_window_confirm(PsEditorWindow *self, PsEditorCommand command)
{
    self->after_saving = command;
    if (!g_queue_is_empty(&self->saves))
        return;
    if (!ps_edited_file_is_modified(self->document)) {
        command(self);
        return;
    }

    g_autofree char *body =
        g_strdup_printf(_("The changes to “%s” are lost unless they are saved."),
                        ps_edited_file_get_file(self->document)->title);
    AdwMessageDialog *dialog = ps_editor_window_create_dialog(self, _("Save the Changes?"), body);

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_object(dialog, "response", G_CALLBACK(confirm_response_cb), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
