/* The main window: its three views, the files that it is given, and its closing. */
#include "app/window-private.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/resources.h"
#include "app/queue/job-status.h"

G_DEFINE_FINAL_TYPE(PsWindow, ps_window, ADW_TYPE_APPLICATION_WINDOW)

void ps_window_show_view(PsWindow *self, const char *name)
{
    adw_view_stack_set_visible_child_name(self->views, name);
}

gboolean ps_window_shows_view(PsWindow *self, const char *name)
{
    return g_strcmp0(adw_view_stack_get_visible_child_name(self->views), name) == 0;
}

static void toast_dismissed_cb(PsWindow *self)
{
    g_clear_object(&self->queue_toast);
}

static void dismiss_queue_toast(PsWindow *self)
{
    if (self->queue_toast != NULL)
        adw_toast_dismiss(self->queue_toast);
}

/* Only the latest news of the queue is worth showing. */
void ps_window_point_to_queue(PsWindow *self, const char *text)
{
    AdwToast *toast = adw_toast_new(text);

    dismiss_queue_toast(self);
    adw_toast_set_button_label(toast, _("_Show"));
    adw_toast_set_detailed_action_name(toast, "win.view::queue");
    self->queue_toast = g_object_ref(toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(toast_dismissed_cb), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void view_changed_cb(PsWindow *self)
{
    GtkWidget *view = adw_view_stack_get_visible_child(self->views);

    if (!ps_window_shows_view(self, "wizard"))
        dismiss_queue_toast(self);
    if (ps_window_shows_view(self, "results"))
        adw_view_stack_page_set_needs_attention(self->results_page, FALSE);
    gtk_widget_grab_focus(view);
}

void ps_window_restart_wizard(PsWindow *self)
{
    g_clear_object(&self->editing);
    self->draft_used = FALSE;
    ps_wizard_restart(self->wizard);
}

static gboolean open_if_case(PsWindow *self, const char *const *paths)
{
    if (paths[0] == NULL || paths[1] != NULL || !ps_path_has_case_extension(paths[0]))
        return FALSE;
    ps_case_opener_open_file(self->cases, paths[0]);
    return TRUE;
}

void ps_window_start_with_logs(PsWindow *self, const char *const *paths)
{
    g_return_if_fail(PS_IS_WINDOW(self) && paths != NULL);

    if (open_if_case(self, paths))
        return;
    ps_window_restart_wizard(self);
    ps_window_show_view(self, "wizard");
    ps_wizard_add_logs(self->wizard, paths);
}

/* Logs join those in the wizard, unless that job is over and out of sight. */
void ps_window_open_logs(GtkWidget *widget, const char *const *paths)
{
    PsWindow *self = PS_WINDOW(widget);

    if (open_if_case(self, paths))
        return;
    if (self->draft_used && !ps_window_shows_view(self, "wizard"))
        ps_window_restart_wizard(self);
    ps_window_show_view(self, "wizard");
    ps_wizard_add_logs(self->wizard, paths);
}

static gboolean drop_cb(GtkWidget *window, const GValue *value)
{
    g_auto(GStrv) paths = ps_files_get_paths(g_value_get_boxed(value));

    if (paths[0] != NULL)
        ps_window_open_logs(window, (const char **)paths);
    return paths[0] != NULL;
}

static gboolean close_window(gpointer window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

/* The dialog is still at work, and must not lose its parent before it is done. */
static void quit_confirmed_cb(PsWindow *self)
{
    ps_queue_shut_down(self->queue);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, close_window, g_object_ref(self), g_object_unref);
}

static void ask_before_quitting(PsWindow *self)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(self), _("Quit While Jobs Are Running?"),
        _("They will be stopped, and wait in the queue to run again from their start.")));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Keep Running"), "quit", _("_Quit"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response::quit", G_CALLBACK(quit_confirmed_cb), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean ps_window_close_request(GtkWindow *window)
{
    PsWindow *self = PS_WINDOW(window);
    int width;
    int height;

    if (ps_queue_count(self->queue, PS_JOB_RUNNING) > 0) {
        ask_before_quitting(self);
        return TRUE;
    }
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(self->settings, "window-width", width);
    g_settings_set_int(self->settings, "window-height", height);
    g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(ps_window_parent_class)->close_request(window);
}

static void ps_window_dispose(GObject *object)
{
    PsWindow *self = PS_WINDOW(object);

    if (self->queue != NULL) {
        g_signal_handlers_disconnect_by_data(self->views, self);
        g_signal_handlers_disconnect_by_data(self->queue, self);
    }
    g_clear_object(&self->queue_toast);
    g_clear_object(&self->cases);
    g_clear_object(&self->editing);
    g_clear_object(&self->awaited);
    g_clear_object(&self->queue);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(ps_window_parent_class)->dispose(object);
}

static void ps_window_class_init(PsWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = ps_window_close_request;
    g_signal_new("editor-opened", PS_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, GTK_TYPE_WINDOW);

    g_type_ensure(PS_TYPE_WIZARD);
    g_type_ensure(PS_TYPE_QUEUE_VIEW);
    g_type_ensure(PS_TYPE_RESULTS_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("window.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, PsWindow, views);
    gtk_widget_class_bind_template_child(widget_class, PsWindow, wizard);
    gtk_widget_class_bind_template_child(widget_class, PsWindow, queue_page);
    gtk_widget_class_bind_template_child(widget_class, PsWindow, queue_view);
    gtk_widget_class_bind_template_child(widget_class, PsWindow, results_page);
    gtk_widget_class_bind_template_child(widget_class, PsWindow, results);
    gtk_widget_class_bind_template_callback(widget_class, view_changed_cb);
}

static void ps_window_init(PsWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    gtk_widget_init_template(GTK_WIDGET(self));
    ps_window_add_actions(self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}

static void use_settings(PsWindow *self, GSettings *settings)
{
    self->settings = g_object_ref(settings);
    gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                                g_settings_get_int(settings, "window-height"));
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    ps_wizard_set_settings(self->wizard, settings);
    ps_results_pane_set_settings(self->results, settings);
}

PsWindow *ps_window_new(GSettings *settings, PsQueue *queue, const char *queue_problem)
{
    g_return_val_if_fail(G_IS_SETTINGS(settings) && PS_IS_QUEUE(queue), NULL);

    PsWindow *self = g_object_new(PS_TYPE_WINDOW, NULL);

    use_settings(self, settings);
    self->queue = g_object_ref(queue);
    self->cases = ps_case_opener_new(settings);
    ps_window_connect_jobs(self);
    ps_queue_view_set_queue(self->queue_view, queue, queue_problem);
    gtk_widget_grab_focus(GTK_WIDGET(self->wizard));
    return self;
}
