/* Joins the filter bar, the list of events, the pane of one event and the process tree. */
#include "app/captures/capture-view.h"

#include "app/captures/event-pane.h"
#include "app/captures/filter-bar.h"
#include "app/captures/process-tree.h"
#include "app/common/labels.h"
#include "app/common/list-columns.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

struct _PsCaptureView {
    GtkBox parent_instance;

    /* From the template. */
    GtkLabel *title;
    GtkLabel *status;
    GtkSpinner *spinner;
    GtkStack *pages;
    PsFilterBar *bar;
    GtkColumnView *events;
    GtkWidget *nothing;
    PsEventPane *pane;
    GtkColumnView *processes;

    /* Borrowed from the results. */
    PsCapture *capture;
    PsClock *clock;

    PsResults *results;
    guint index; /* Of the capture. */
    PsWork *searching;
    PsEventItem *chosen; /* The last event that was selected, even if it is filtered out now. */
};

G_DEFINE_FINAL_TYPE(PsCaptureView, ps_capture_view, GTK_TYPE_BOX)

static const PsListColumn columns[PS_EVENT_TEXTS] = {
    {N_("Time"), 122},
    {N_("Process"), 130, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE},
    {N_("Operation"), 115, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END},
    {N_("Path"), 215, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, .expands = TRUE},
    {N_("Result"), 130, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END},
    {N_("Duration"), 76, .is_number = TRUE},
    {N_("Detail"), 260, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, .expands = TRUE},
};

static void fill_cell(GtkInscription *cell, gpointer row, guint column, gpointer data)
{
    const PsEventData *item = &PS_EVENT_ITEM(row)->data;

    gtk_inscription_set_text(cell, item->texts[column]);
    if (column == PS_EVENT_RESULT)
        ps_widget_set_class(cell, "error", item->is_failure);
}

static void show_chosen(PsCaptureView *self)
{
    if (self->chosen && self->chosen->is_read)
        ps_event_pane_show(self->pane, &self->chosen->data, self->capture->has_stacks);
}

static void selection_changed_cb(PsCaptureView *self)
{
    PsEventItem *item = gtk_single_selection_get_selected_item(
        GTK_SINGLE_SELECTION(gtk_column_view_get_model(self->events)));

    gtk_widget_set_visible(GTK_WIDGET(self->pane), item != NULL);
    if (!item)
        return;
    g_set_object(&self->chosen, item);
    g_signal_connect_object(item, "notify::is-read", G_CALLBACK(show_chosen), self,
                            G_CONNECT_SWAPPED);
    show_chosen(self);
}

static void show_count(PsCaptureView *self, guint count)
{
    guint total = self->capture->event_count - self->capture->damaged_count;
    g_autofree char *shown = ps_word_count(count);
    g_autofree char *all = ps_word_count(total);
    g_autofree char *text = NULL;

    if (ps_timeline_has_selection(ps_results_get_timeline(self->results)))
        text = g_strdup_printf(ngettext("%1$s of %2$s event, in the selected time",
                                        "%1$s of %2$s events, in the selected time", total),
                               shown, all);
    else if (count < total)
        text = g_strdup_printf(ngettext("%1$s of %2$s event", "%1$s of %2$s events", total), shown,
                               all);
    else
        text = g_strdup_printf(ngettext("%s event", "%s events", total), all);
    gtk_label_set_text(self->status, text);
    gtk_widget_set_visible(self->nothing, count == 0);
}

/* A new model, since GTK would search a changed one item by item for the rows that it shows. */
static void show_events(PsCaptureView *self, GArray *numbers)
{
    PsEventList *list = ps_event_list_new(self->capture, self->clock, numbers);
    guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
    g_autoptr(GtkSingleSelection) selection =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);

    gtk_single_selection_set_model(selection, G_LIST_MODEL(list));
    g_object_unref(list);
    gtk_column_view_set_model(self->events, GTK_SELECTION_MODEL(selection));
    if (self->chosen && count > 0) {
        guint position = MIN(ps_event_list_find(list, self->chosen->number), count - 1);
        g_autoptr(PsEventItem) nearest = g_list_model_get_item(G_LIST_MODEL(list), position);

        if (nearest->number == self->chosen->number)
            gtk_single_selection_set_selected(selection, position);
        gtk_widget_activate_action(ps_column_view_get_list(self->events), "list.scroll-to-item",
                                   "u", position);
    }
    g_signal_connect_object(selection, "notify::selected-item", G_CALLBACK(selection_changed_cb),
                            self, G_CONNECT_SWAPPED);
    selection_changed_cb(self);
    show_count(self, count);
}

typedef struct {
    PsCapture *capture;
    PsCaptureFilter *filter;
} Search;

static void free_search(gpointer data)
{
    g_autofree Search *search = data;

    ps_capture_unref(search->capture);
    ps_capture_filter_free(search->filter);
}

static gpointer run_search(gpointer data, PsWork *work, GError **error)
{
    const Search *search = data;

    return ps_capture_filter_apply(search->filter, search->capture, work, error);
}

static void searched_cb(gpointer owner, gpointer result, const GError *error)
{
    PsCaptureView *self = owner;
    g_autoptr(GArray) numbers = result;

    gtk_spinner_stop(self->spinner);
    if (error)
        gtk_label_set_text(self->status, error->message);
    else
        show_events(self, numbers);
}

/* The old list stays usable until the new one is ready. */
static void filter_changed_cb(PsCaptureView *self)
{
    static const PsTaskKind kind = {run_search, free_search, (GDestroyNotify)g_array_unref,
                                    searched_cb};
    g_autoptr(PsCaptureFilter) filter = ps_capture_filter_copy(ps_filter_bar_get_filter(self->bar));

    ps_results_set_capture_filter(self->results, self->index, filter);
    filter->range = ps_timeline_get_selection(ps_results_get_timeline(self->results));

    gboolean passes_all = ps_capture_filter_passes_all(filter, self->capture);

    ps_task_cancel(&self->searching);
    gtk_spinner_set_spinning(self->spinner, !passes_all);
    if (passes_all) {
        show_events(self, NULL);
        return;
    }

    Search search = {ps_capture_ref(self->capture), g_steal_pointer(&filter)};
    gtk_label_set_text(self->status, _("Filtering…"));
    ps_task_start(&self->searching, &kind, g_memdup2(&search, sizeof search), self);
}

static void add_rule_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsFilterRule rule = {.relation = PS_RELATION_IS};
    guint field;

    g_variant_get(parameter, "(ub&s)", &field, &rule.excludes, &rule.value);
    rule.field = field;
    ps_filter_bar_add_rule(PS_CAPTURE_VIEW(widget)->bar, &rule);
}

static void process_activated_cb(PsCaptureView *self, guint position)
{
    const PsCaptureProcess *process = ps_process_tree_get_process(self->processes, position);
    g_autofree char *value = process->pid >= 0 ? g_strdup_printf("%" G_GINT64_FORMAT, process->pid)
                                               : g_strdup(process->name);

    ps_filter_bar_add_rule(self->bar, &(PsFilterRule){PS_FILTER_PROCESS, PS_RELATION_IS, value});
    gtk_stack_set_visible_child_name(self->pages, "events");
}

static void page_changed_cb(PsCaptureView *self)
{
    if (self->results && !gtk_column_view_get_model(self->processes) &&
        g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "processes") == 0)
        ps_process_tree_fill(self->processes, self->capture, self->clock);
}

static void ps_capture_view_dispose(GObject *object)
{
    PsCaptureView *self = PS_CAPTURE_VIEW(object);
    PsResults *results = g_steal_pointer(&self->results);

    ps_task_cancel(&self->searching);
    g_clear_object(&self->chosen);
    G_OBJECT_CLASS(ps_capture_view_parent_class)->dispose(object);
    g_clear_object(&results);
}

static void ps_capture_view_class_init(PsCaptureViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_capture_view_dispose;
    gtk_widget_class_install_action(widget_class, "capture.add-rule", "(ubs)", add_rule_action);

    g_type_ensure(PS_TYPE_EVENT_PANE);
    g_type_ensure(PS_TYPE_FILTER_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("captures/capture-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, title);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, status);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, spinner);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, pages);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, bar);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, events);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, nothing);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, pane);
    gtk_widget_class_bind_template_child(widget_class, PsCaptureView, processes);
    gtk_widget_class_bind_template_callback(widget_class, filter_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, page_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, process_activated_cb);
}

static void ps_capture_view_init(PsCaptureView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ps_columns_append(self->events, columns, PS_EVENT_TEXTS, fill_cell, NULL, FALSE);
}

GtkWidget *ps_capture_view_new(PsResults *results, guint index)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);

    PsCaptureView *self = g_object_new(PS_TYPE_CAPTURE_VIEW, NULL);

    self->results = g_object_ref(results);
    self->capture = ps_results_get_evidence(results)->captures->pdata[index];
    self->clock = ps_results_get_evidence(results)->clock;
    self->index = index;
    gtk_label_set_text(self->title, ps_input_get_name(self->capture->input));
    ps_filter_bar_set_filter(self->bar, ps_results_get_capture_filter(results, index));
    g_signal_connect_object(ps_results_get_timeline(results), "notify::range",
                            G_CALLBACK(filter_changed_cb), self, G_CONNECT_SWAPPED);
    filter_changed_cb(self);
    return GTK_WIDGET(self);
}
