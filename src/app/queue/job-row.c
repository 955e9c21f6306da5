/* One job in the queue's list, with all that can be done to it. */
#include "app/queue/job-row.h"

#include <glib/gi18n-lib.h>

#include "app/common/resources.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/queue/job-status.h"
#include "job/arguments.h"

struct _PsJobRow {
    GtkListBoxRow parent_instance;

    GtkStack *badge;
    GtkImage *icon;
    GtkSpinner *spinner;
    GtkLabel *title;
    GtkLabel *status;
    GtkProgressBar *progress;
    GtkLabel *details;
    GtkLabel *critical;
    GtkLabel *warning;
    GtkWidget *results_button;
    GtkWidget *open_button;
    GtkWidget *retry_button;
    GtkButton *pause_button;
    GtkWidget *cancel_button;
    GtkMenuButton *menu_button;
    GMenuModel *job_menu;

    PsQueue *queue;
    PsQueueEntry *entry;
};

G_DEFINE_FINAL_TYPE(PsJobRow, ps_job_row, GTK_TYPE_LIST_BOX_ROW)

static guint get_position(PsJobRow *self)
{
    return (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self));
}

static const char *get_report_file(PsJobRow *self)
{
    const char *const *written = ps_queue_entry_get_written(self->entry);
    gboolean done = ps_queue_entry_get_state(self->entry) == PS_JOB_DONE;

    return done && written != NULL && written[0] != ps_queue_entry_get_case_file(self->entry)
               ? written[0]
               : NULL;
}

static void show_findings(PsJobRow *self, const PsReportSummary *summary)
{
    guint critical = summary != NULL ? summary->critical_findings : 0;
    guint warning = summary != NULL ? summary->warning_findings : 0;
    g_autofree char *critical_text =
        g_strdup_printf(ngettext("%u critical", "%u critical", critical), critical);
    g_autofree char *warning_text =
        g_strdup_printf(ngettext("%u warning", "%u warnings", warning), warning);

    ps_label_show(self->critical, critical > 0 ? critical_text : NULL);
    ps_label_show(self->warning, warning > 0 ? warning_text : NULL);
}

static void show_status(PsJobRow *self)
{
    PsJobState state = ps_queue_entry_get_state(self->entry);
    PsJobStatus status = ps_job_status_of(self->entry);
    g_autofree char *text = status.text;
    g_autofree char *title = ps_job_get_title(ps_queue_entry_get_job(self->entry));
    g_autofree char *details = ps_job_describe_settings(ps_queue_entry_get_job(self->entry));
    gboolean spinning = state == PS_JOB_RUNNING && !ps_queue_entry_is_paused(self->entry);

    ps_label_show(self->title, title);
    ps_label_show(self->status, text);
    ps_label_show(self->details, details);
    ps_widget_set_class(self->status, "error", state == PS_JOB_FAILED);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text(self->title),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_label_get_text(self->status), -1);
    gtk_image_set_from_icon_name(self->icon, status.icon_name);
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){status.style, NULL});
    gtk_spinner_set_spinning(self->spinner, spinning);
    gtk_stack_set_visible_child(self->badge,
                                spinning ? GTK_WIDGET(self->spinner) : GTK_WIDGET(self->icon));
    gtk_progress_bar_set_fraction(self->progress, ps_queue_entry_get_progress(self->entry));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), state == PS_JOB_RUNNING);
    show_findings(self, state == PS_JOB_DONE ? ps_queue_entry_get_summary(self->entry) : NULL);
}

static void update_actions(PsJobRow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    PsJobState state = ps_queue_entry_get_state(self->entry);
    gboolean pending = state == PS_JOB_WAITING || state == PS_JOB_RUNNING;
    gboolean paused = ps_queue_entry_is_paused(self->entry);
    gboolean has_results = ps_queue_entry_get_case_file(self->entry) != NULL;
    gboolean has_file = get_report_file(self) != NULL;

    gtk_widget_action_set_enabled(widget, "job.open-report", has_file);
    gtk_widget_action_set_enabled(widget, "job.open-folder", has_file || has_results);
    gtk_widget_action_set_enabled(widget, "job.open-index",
                                  !pending && ps_queue_entry_get_index(self->entry) != NULL);
    gtk_widget_action_set_enabled(widget, "job.retry", !pending);
    gtk_widget_action_set_enabled(widget, "job.edit", state != PS_JOB_RUNNING);

    gtk_widget_set_visible(self->results_button, has_results);
    gtk_widget_set_visible(self->open_button, has_file && !has_results);
    gtk_widget_set_visible(self->retry_button, !pending && state != PS_JOB_DONE);
    gtk_widget_set_visible(self->cancel_button, pending);

    /* Beside a job that waits, a pause button would say that it runs. Its menu can hold it back. */
    gtk_widget_set_visible(GTK_WIDGET(self->pause_button), state == PS_JOB_RUNNING || paused);
    gtk_widget_action_set_enabled(widget, "job.hold", state == PS_JOB_WAITING && !paused);
    gtk_button_set_icon_name(self->pause_button, paused ? "media-playback-start-symbolic"
                                                        : "media-playback-pause-symbolic");
    ps_widget_set_tooltip_and_label(self->pause_button, paused ? _("Resume") : _("Pause"));
}

static void entry_changed_cb(PsJobRow *self)
{
    show_status(self);
    update_actions(self);
}

GtkWidget *ps_job_row_new(PsQueue *queue, PsQueueEntry *entry)
{
    g_return_val_if_fail(PS_IS_QUEUE(queue) && PS_IS_QUEUE_ENTRY(entry), NULL);

    PsJobRow *self = g_object_new(PS_TYPE_JOB_ROW, NULL);

    self->queue = g_object_ref(queue);
    self->entry = g_object_ref(entry);
    g_signal_connect_object(entry, "changed", G_CALLBACK(entry_changed_cb), self,
                            G_CONNECT_SWAPPED);
    entry_changed_cb(self);
    return GTK_WIDGET(self);
}

void ps_job_row_open(PsJobRow *self)
{
    g_return_if_fail(PS_IS_JOB_ROW(self));

    if (ps_queue_entry_get_case_file(self->entry) != NULL)
        gtk_widget_activate_action(GTK_WIDGET(self), "job.show-results", NULL);
}

static void show_results_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_activate_action(widget, "win.show-job", "u", get_position(PS_JOB_ROW(widget)));
}

static void edit_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_activate_action(widget, "win.edit-job", "u", get_position(PS_JOB_ROW(widget)));
}

static void launch(GtkWidget *widget, const char *path)
{
    gtk_widget_activate_action(widget, "win.launch", "^ay", path);
}

static void open_report_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    launch(widget, get_report_file(PS_JOB_ROW(widget)));
}

static void open_index_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    launch(widget, ps_queue_entry_get_index(PS_JOB_ROW(widget)->entry));
}

static void open_folder_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autofree char *folder =
        g_path_get_dirname(ps_queue_entry_get_written(PS_JOB_ROW(widget)->entry)[0]);

    launch(widget, folder);
}

static void pause_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsJobRow *self = PS_JOB_ROW(widget);
    gboolean resume = ps_queue_entry_is_paused(self->entry);

    ps_queue_set_paused(self->queue, self->entry, !resume);
}

static void cancel_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_queue_cancel(PS_JOB_ROW(widget)->queue, PS_JOB_ROW(widget)->entry);
}

static void retry_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsJobRow *self = PS_JOB_ROW(widget);
    g_autoptr(PsJob) job = ps_job_copy(ps_queue_entry_get_job(self->entry));

    /* It runs into its own case again, which keeps what the engineer added. */
    if (ps_queue_entry_get_case_file(self->entry) != NULL)
        ps_job_target_case(job, ps_queue_entry_get_case_file(self->entry));
    ps_queue_edit(self->queue, self->entry, job);
    ps_queue_start(self->queue);
}

static void duplicate_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_queue_duplicate(PS_JOB_ROW(widget)->queue, PS_JOB_ROW(widget)->entry);
}

static void copy_command_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autofree char *command = ps_job_to_command_line(
        ps_queue_entry_get_job(PS_JOB_ROW(widget)->entry),
        g_str_equal(name, "job.copy-for-cmd") ? PS_SHELL_CMD : PS_SHELL_USUAL);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), command);
    ps_toast(widget, _("Command line copied"));
}

static void focus_row(GtkListBox *list, guint position)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, (int)position);

    if (row != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

/* Moving a job replaces its row, so nothing of the row is used after that. */
static void move_to(PsJobRow *self, guint position)
{
    GtkListBox *list = GTK_LIST_BOX(gtk_widget_get_parent(GTK_WIDGET(self)));
    g_autoptr(PsQueueEntry) entry = g_object_ref(self->entry);

    if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->queue)))
        return;
    ps_queue_move(self->queue, entry, position);
    focus_row(list, position);
}

static void move_up_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    if (get_position(PS_JOB_ROW(widget)) > 0)
        move_to(PS_JOB_ROW(widget), get_position(PS_JOB_ROW(widget)) - 1);
}

static void move_down_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    move_to(PS_JOB_ROW(widget), get_position(PS_JOB_ROW(widget)) + 1);
}

typedef struct {
    PsQueue *queue;
    PsJob *job;
    guint position;
} Removal;

static void free_removal(gpointer data, GClosure *closure)
{
    g_autofree Removal *removal = data;

    g_object_unref(removal->queue);
    ps_job_free(removal->job);
}

static void undo_removal_cb(const Removal *removal)
{
    guint last = g_list_model_get_n_items(G_LIST_MODEL(removal->queue));

    ps_queue_move(removal->queue, ps_queue_add(removal->queue, removal->job),
                  MIN(removal->position, last));
}

/* One key removes a job, and one that is not done has left nothing else of its settings. */
static void offer_undo(PsJobRow *self)
{
    Removal removal = {g_object_ref(self->queue), ps_job_copy(ps_queue_entry_get_job(self->entry)),
                       get_position(self)};
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "title", _("Job removed"), "button-label",
                                   _("_Undo"), "priority", ADW_TOAST_PRIORITY_HIGH, NULL);

    g_signal_connect_data(toast, "button-clicked", G_CALLBACK(undo_removal_cb),
                          g_memdup2(&removal, sizeof removal), free_removal, G_CONNECT_SWAPPED);
    ps_toast_add(GTK_WIDGET(self), toast);
}

static void remove_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsJobRow *self = PS_JOB_ROW(widget);
    GtkListBox *list = GTK_LIST_BOX(gtk_widget_get_parent(widget));
    g_autoptr(PsQueueEntry) entry = g_object_ref(self->entry);
    guint position = get_position(self);

    if (ps_queue_entry_get_state(entry) != PS_JOB_DONE)
        offer_undo(self);
    focus_row(list, position > 0 ? position - 1 : 1);
    ps_queue_remove(self->queue, entry);
}

static GdkContentProvider *drag_prepare_cb(PsJobRow *self, double x, double y,
                                           GtkDragSource *source)
{
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(self));

    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(PS_TYPE_JOB_ROW, self);
}

static gboolean drop_cb(PsJobRow *self, const GValue *value)
{
    PsJobRow *dragged = g_value_get_object(value);

    if (gtk_widget_get_parent(GTK_WIDGET(dragged)) != gtk_widget_get_parent(GTK_WIDGET(self)))
        return FALSE;
    move_to(dragged, get_position(self));
    return TRUE;
}

static void ps_job_row_dispose(GObject *object)
{
    PsJobRow *self = PS_JOB_ROW(object);

    g_clear_object(&self->entry);
    g_clear_object(&self->queue);
    G_OBJECT_CLASS(ps_job_row_parent_class)->dispose(object);
}

static void install_actions(GtkWidgetClass *widget_class)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc activate;
        guint key;
        GdkModifierType modifiers;
    } actions[] = {
        {"job.show-results", show_results_action},
        {"job.open-report", open_report_action},
        {"job.open-index", open_index_action},
        {"job.open-folder", open_folder_action},
        {"job.pause", pause_action},
        {"job.hold", pause_action},
        {"job.cancel", cancel_action},
        {"job.retry", retry_action},
        {"job.edit", edit_action, GDK_KEY_e, GDK_CONTROL_MASK},
        {"job.duplicate", duplicate_action, GDK_KEY_d, GDK_CONTROL_MASK},
        {"job.copy-command", copy_command_action, GDK_KEY_c, GDK_CONTROL_MASK},
        {"job.copy-for-cmd", copy_command_action},
        {"job.move-up", move_up_action, GDK_KEY_Up, GDK_ALT_MASK},
        {"job.move-down", move_down_action, GDK_KEY_Down, GDK_ALT_MASK},
        {"job.remove", remove_action, GDK_KEY_Delete},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, actions[i].activate);
        if (actions[i].key != 0)
            gtk_widget_class_add_binding_action(widget_class, actions[i].key, actions[i].modifiers,
                                                actions[i].name, NULL);
    }
}

static void ps_job_row_class_init(PsJobRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_job_row_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("queue/job-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, badge);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, icon);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, spinner);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, title);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, status);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, progress);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, details);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, critical);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, warning);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, results_button);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, open_button);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, retry_button);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, pause_button);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, cancel_button);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, PsJobRow, job_menu);
    gtk_widget_class_bind_template_callback(widget_class, drag_prepare_cb);
    install_actions(widget_class);
}

static void ps_job_row_init(PsJobRow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(PS_TYPE_JOB_ROW, GDK_ACTION_MOVE);

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "job.copy-for-cmd",
                                  PS_SHELL_USUAL == PS_SHELL_POWERSHELL);
    ps_menu_button_set_lazily(self->menu_button, self->job_menu);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
