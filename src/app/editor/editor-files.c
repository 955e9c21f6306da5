/* The editor window's commands for files: opening, reloading and noticing changes on disk. */
#include "app/editor/editor-window-private.h"

#include "app/common/file-chooser.h"
#include "app/common/task.h"
#include "app/common/toast.h"

#include <glib/gi18n-lib.h>

/* The answer may close the editor, which GTK would still look at when the dialog ends. */
static void detach_cb(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *ps_editor_window_create_dialog(PsEditorWindow *self, const char *heading,
                                                 const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, body);

    g_signal_connect(dialog, "response", G_CALLBACK(detach_cb), NULL);
    return ADW_MESSAGE_DIALOG(dialog);
}

void ps_editor_window_show_error(PsEditorWindow *self, const char *heading, const char *message)
{
    g_autofree char *body = g_utf8_make_valid(message, -1);
    AdwMessageDialog *dialog = ps_editor_window_create_dialog(self, heading, body);

    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

static gpointer run_compare(gpointer snapshot, PsWork *work, GError **error)
{
    return ps_file_snapshot_changed_on_disk(snapshot) ? snapshot : NULL;
}

static void compare_done(gpointer window, gpointer changed, const GError *error)
{
    gtk_revealer_set_reveal_child(PS_EDITOR_WINDOW(window)->disk_warning, changed != NULL);
}

/* The file is compared when the focus changes and before each save. It is not watched, because on
 * Windows a GFileMonitor works only if the main thread opens the folder. */
void ps_editor_window_compare_with_disk(PsEditorWindow *self)
{
    static const PsTaskKind kind = {run_compare, (GDestroyNotify)ps_file_snapshot_unref, NULL,
                                    compare_done};
    PsFileSnapshot *saved = ps_edited_file_get_saved(self->document);

    /* Our own save must not pass for another program's. Its end brings a check. */
    if (saved->is_on_disk && g_queue_is_empty(&self->saves))
        ps_task_start(&self->comparing, &kind, ps_file_snapshot_ref(saved), self);
}

void ps_editor_window_reset_disk_warning(PsEditorWindow *self)
{
    ps_task_cancel(&self->comparing);
    gtk_revealer_set_reveal_child(self->disk_warning, FALSE);
    ps_editor_window_compare_with_disk(self);
}

/* Nothing can be typed meanwhile, since what is read would replace it. */
static void start_reading(PsEditorWindow *self, const PsTaskKind *kind, gpointer input)
{
    gtk_widget_set_sensitive(adw_window_get_content(ADW_WINDOW(self)), FALSE);
    ps_task_start(&self->reading, kind, input, self);
}

/* Returns whether the file was read. */
static gboolean finish_reading(PsEditorWindow *self, const GError *error)
{
    gtk_widget_set_sensitive(adw_window_get_content(ADW_WINDOW(self)), TRUE);
    if (error != NULL && gtk_widget_get_mapped(GTK_WIDGET(self)))
        ps_editor_window_show_error(self, _("The File Could Not Be Opened"), error->message);
    else if (error != NULL)
        self->open_error = g_strdup(error->message);
    return error == NULL;
}

static gpointer run_open(gpointer name, PsWork *work, GError **error)
{
    return ps_file_snapshot_open(name, error);
}

static void open_done(gpointer window, gpointer result, const GError *error)
{
    PsEditorWindow *self = window;
    g_autoptr(PsFileSnapshot) snapshot = result;
    g_autofree char *name = g_steal_pointer(&self->first_analysis);

    if (!finish_reading(self, error))
        return;

    const PsAnalysis *chosen =
        name != NULL ? ps_threshold_set_find_analysis(snapshot->set, name) : NULL;

    ps_edited_file_open(self->document, snapshot);
    if (chosen != NULL)
        ps_edited_file_select(self->document, chosen->node);
    ps_editor_window_reset_disk_warning(self);
}

void ps_editor_window_open(PsEditorWindow *self, const char *name)
{
    static const PsTaskKind kind = {run_open, g_free, (GDestroyNotify)ps_file_snapshot_unref,
                                    open_done};

    start_reading(self, &kind, g_strdup(name));
}

static gpointer run_reload(gpointer snapshot, PsWork *work, GError **error)
{
    return ps_file_snapshot_reread(snapshot, error);
}

static void reload_done(gpointer window, gpointer result, const GError *error)
{
    PsEditorWindow *self = window;
    g_autoptr(PsFileSnapshot) snapshot = result;

    if (finish_reading(self, error)) {
        ps_edited_file_reload(self->document, snapshot);
        ps_toast(GTK_WIDGET(self->subjects), _("Reloaded. Undo brings your version back."));
    }
    ps_editor_window_reset_disk_warning(self);
}

static void start_new(PsEditorWindow *self)
{
    ps_edited_file_reset(self->document);
    ps_editor_window_reset_disk_warning(self);
}

static void open_chosen_cb(GtkWidget *window, const char *const *paths)
{
    ps_editor_window_open(PS_EDITOR_WINDOW(window), paths[0]);
}

static void choose_file(PsEditorWindow *self)
{
    ps_file_chooser_open(GTK_WIDGET(self), _("Open Thresholds"), PS_FILE_CHOOSER_FILE,
                         open_chosen_cb);
}

static void confirm_new(PsEditorWindow *self)
{
    ps_editor_window_confirm(self, start_new);
}

static void confirm_open(PsEditorWindow *self)
{
    ps_editor_window_confirm(self, choose_file);
}

static void reload(PsEditorWindow *self)
{
    static const PsTaskKind kind = {run_reload, (GDestroyNotify)ps_file_snapshot_unref,
                                    (GDestroyNotify)ps_file_snapshot_unref, reload_done};

    /* A save that is under way decides what the file holds. */
    if (g_queue_is_empty(&self->saves))
        start_reading(self, &kind, ps_file_snapshot_ref(ps_edited_file_get_saved(self->document)));
}

static void logs_chosen_cb(GtkWidget *window, const char *const *paths)
{
    ps_editor_open_logs(PS_EDITOR_WINDOW(window)->editor, paths);
}

static void choose_logs(PsEditorWindow *self)
{
    ps_file_chooser_open(GTK_WIDGET(self), _("Open a Log for the Preview"), PS_FILE_CHOOSER_FILES,
                         logs_chosen_cb);
}

static const struct {
    const char *name;
    PsEditorCommand run;
} commands[] = {
    {"editor.new", confirm_new},
    {"editor.open", confirm_open},
    {"editor.save", ps_editor_window_save},
    {"editor.save-as", ps_editor_window_save_as},
    {"editor.reload", reload},
    {"editor.open-log", choose_logs},
};

static void command_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsEditorWindow *self = PS_EDITOR_WINDOW(widget);
    gsize i = 0;

    /* Shortcuts still arrive while a file is being read. */
    if (self->reading != NULL)
        return;
    while (!g_str_equal(commands[i].name, name))
        i++;
    self->after_saving = NULL;
    commands[i].run(self);
}

void ps_editor_window_install_file_actions(GtkWidgetClass *widget_class)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_class_install_action(widget_class, commands[i].name, NULL, command_action);
}
