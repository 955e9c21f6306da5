/* The list of jobs. */
#include "app/queue/queue-view.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/saving.h"
#include "app/queue/job-row.h"
#include "app/queue/job-status.h"
#include "job/queue/queue-file.h"

/* Rows are slow to build, so a batch of a hundred gets a few in each frame. */
#define ROWS_FOR_A_FRAME 6

struct _PsQueueView {
    AdwBin parent_instance;

    PsNotice *notice;
    GtkStack *stack;
    GtkWidget *empty;
    GtkWidget *jobs;
    GtkLabel *summary;
    GtkWidget *index_button;
    GtkWidget *start_button;
    GtkWidget *stop_button;
    GtkListBox *list;

    PsQueue *queue;
    GtkSliceListModel *shown; /* The entries that have rows. */
    guint update_source;
    guint pending;
    guint tick;
    gboolean reveals; /* The current job is yet to be brought into sight. */
};

enum {
    PROP_PENDING = 1,
};

G_DEFINE_FINAL_TYPE(PsQueueView, ps_queue_view, ADW_TYPE_BIN)

/* That of the last batch in which a job is done, or NULL. */
static const char *find_index(PsQueueView *self)
{
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(self->queue)); i > 0; i--) {
        g_autoptr(PsQueueEntry) entry = g_list_model_get_item(G_LIST_MODEL(self->queue), i - 1);

        if (ps_queue_entry_get_state(entry) == PS_JOB_DONE &&
            ps_queue_entry_get_index(entry) != NULL)
            return ps_queue_entry_get_index(entry);
    }
    return NULL;
}

static gboolean update(gpointer data)
{
    PsQueueView *self = data;
    g_autofree char *summary = ps_queue_describe(self->queue);
    guint waiting = ps_queue_count(self->queue, PS_JOB_WAITING);
    gboolean running = ps_queue_is_running(self->queue);

    self->update_source = 0;
    gtk_label_set_text(self->summary, summary);
    gtk_stack_set_visible_child(self->stack, *summary != '\0' ? self->jobs : self->empty);
    gtk_widget_set_visible(self->index_button, find_index(self) != NULL);
    gtk_widget_set_visible(self->start_button, !running && waiting > 0);
    gtk_widget_set_visible(self->stop_button, running && waiting > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "queue.clear-finished",
                                  ps_queue_count(self->queue, PS_JOB_DONE) > 0);
    self->pending = waiting + ps_queue_count(self->queue, PS_JOB_RUNNING);
    g_object_notify(G_OBJECT(self), "pending");
    return G_SOURCE_REMOVE;
}

/* A batch changes many entries at once, and they are counted once for all. */
static void schedule_update(PsQueueView *self)
{
    if (self->update_source == 0)
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static guint count_jobs(PsQueueView *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->queue));
}

/* That of the first job that runs, or else of the last job. NULL while it has no row. */
static GtkWidget *get_current_row(PsQueueView *self)
{
    guint position = 0;

    for (; position + 1 < count_jobs(self); position++) {
        g_autoptr(PsQueueEntry) entry = g_list_model_get_item(G_LIST_MODEL(self->queue), position);

        if (ps_queue_entry_get_state(entry) == PS_JOB_RUNNING)
            break;
    }
    return GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)position));
}

static void reveal_current(PsQueueView *self)
{
    GtkWidget *row = get_current_row(self);

    if (row == NULL || gtk_widget_get_height(row) == 0)
        return;

    /* The viewport scrolls to where the keyboard moves, so it must move. */
    self->reveals = FALSE;
    gtk_root_set_focus(gtk_widget_get_root(row), NULL);
    gtk_widget_grab_focus(row);
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    PsQueueView *self = PS_QUEUE_VIEW(widget);
    guint rows = g_list_model_get_n_items(G_LIST_MODEL(self->shown));

    if (!gtk_widget_get_mapped(widget) ||
        (rows == count_jobs(self) && (!self->reveals || rows == 0))) {
        self->tick = 0;
        return G_SOURCE_REMOVE;
    }
    if (self->reveals)
        reveal_current(self);
    gtk_slice_list_model_set_size(self->shown, rows + ROWS_FOR_A_FRAME);
    return G_SOURCE_CONTINUE;
}

static void start_ticking(PsQueueView *self)
{
    if (self->tick == 0)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick_cb, NULL, NULL);
}

static void items_changed_cb(PsQueueView *self, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(PsQueueEntry) entry = g_list_model_get_item(G_LIST_MODEL(self->queue), i);

        g_signal_handlers_disconnect_by_func(entry, schedule_update, self);
        g_signal_connect_object(entry, "changed", G_CALLBACK(schedule_update), self,
                                G_CONNECT_SWAPPED);
    }
    start_ticking(self);
    schedule_update(self);
}

static GtkWidget *create_row(gpointer entry, gpointer queue)
{
    return ps_job_row_new(queue, entry);
}

static void save_failed_cb(PsQueueView *self, const char *message)
{
    ps_notice_show(self->notice, PS_NOTICE_ERROR, message);
}

void ps_queue_view_set_queue(PsQueueView *self, PsQueue *queue, const char *problem)
{
    g_return_if_fail(PS_IS_QUEUE_VIEW(self) && PS_IS_QUEUE(queue));

    g_autofree char *warning =
        problem != NULL
            ? g_strdup_printf(_("Jobs still run, but they are not kept when you quit.\n%s"),
                              problem)
            : NULL;

    self->queue = g_object_ref(queue);
    self->shown = gtk_slice_list_model_new(G_LIST_MODEL(g_object_ref(queue)), 0, ROWS_FOR_A_FRAME);
    g_signal_connect(self, "map", G_CALLBACK(start_ticking), NULL);
    g_signal_connect_object(queue, "items-changed", G_CALLBACK(items_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(queue, "notify", G_CALLBACK(schedule_update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(queue, "save-failed", G_CALLBACK(save_failed_cb), self,
                            G_CONNECT_SWAPPED);
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->shown), create_row, queue, NULL);
    ps_notice_show(self->notice, PS_NOTICE_WARNING, warning);
    items_changed_cb(self, 0, 0, count_jobs(self));
}

static void row_activated_cb(PsQueueView *self, PsJobRow *row)
{
    ps_job_row_open(row);
}

static void open_index_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const char *index = find_index(PS_QUEUE_VIEW(widget));

    if (index != NULL)
        gtk_widget_activate_action(widget, "win.launch", "^ay", index);
}

static void stop_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_queue_stop(PS_QUEUE_VIEW(widget)->queue);
}

static void clear_finished_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsQueueView *self = PS_QUEUE_VIEW(widget);

    for (guint i = count_jobs(self); i > 0; i--) {
        g_autoptr(PsQueueEntry) entry = g_list_model_get_item(G_LIST_MODEL(self->queue), i - 1);

        if (ps_queue_entry_get_state(entry) == PS_JOB_DONE)
            ps_queue_remove(self->queue, entry);
    }
}

static gboolean save_copy(gpointer entries, const char *path, PsWork *work, GError **error)
{
    return ps_queue_file_save(path, entries, error);
}

static void save_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    ps_save_in_background(widget, paths[0], save_copy,
                          ps_queue_copy_entries(PS_QUEUE_VIEW(widget)->queue),
                          (GDestroyNotify)g_ptr_array_unref);
}

static void save_as_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_file_chooser_save(widget, _("Save the Queue"), "queue.json", save_chosen_cb);
}

/* The current job takes the keyboard, so that Enter shows its results. */
static gboolean ps_queue_view_grab_focus(GtkWidget *widget)
{
    PsQueueView *self = PS_QUEUE_VIEW(widget);

    g_clear_handle_id(&self->update_source, g_source_remove);
    update(self);
    self->reveals = TRUE;
    start_ticking(self);
    if (get_current_row(self) != NULL)
        return gtk_widget_grab_focus(get_current_row(self));
    return gtk_widget_child_focus(gtk_stack_get_visible_child(self->stack), GTK_DIR_TAB_FORWARD);
}

static void ps_queue_view_dispose(GObject *object)
{
    PsQueueView *self = PS_QUEUE_VIEW(object);

    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_object(&self->shown);
    g_clear_object(&self->queue);
    G_OBJECT_CLASS(ps_queue_view_parent_class)->dispose(object);
}

static void ps_queue_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint(value, PS_QUEUE_VIEW(object)->pending);
}

static void ps_queue_view_class_init(PsQueueViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_queue_view_dispose;
    widget_class->grab_focus = ps_queue_view_grab_focus;
    G_OBJECT_CLASS(klass)->get_property = ps_queue_view_get_property;
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_PENDING,
                                    g_param_spec_uint("pending", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

    g_type_ensure(PS_TYPE_NOTICE);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("queue/queue-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, notice);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, stack);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, empty);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, jobs);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, summary);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, index_button);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, start_button);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, stop_button);
    gtk_widget_class_bind_template_child(widget_class, PsQueueView, list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_install_action(widget_class, "queue.open-index", NULL, open_index_action);
    gtk_widget_class_install_action(widget_class, "queue.stop", NULL, stop_action);
    gtk_widget_class_install_action(widget_class, "queue.clear-finished", NULL,
                                    clear_finished_action);
    gtk_widget_class_install_action(widget_class, "queue.save-as", NULL, save_as_action);
}

static void ps_queue_view_init(PsQueueView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
