/* Starts a query whenever the time or the choice of stacks changes, and shows what it finds. */
#include "app/traces/trace-view.h"

#include "app/common/file-chooser.h"
#include "app/common/resources.h"
#include "app/common/saving.h"
#include "app/common/task.h"
#include "app/results/blocks/table-view.h"
#include "app/results/charts/chart-card.h"
#include "app/traces/call-list.h"
#include "app/traces/callers-view.h"
#include "app/traces/flame-view.h"
#include "app/traces/function-list.h"
#include "app/traces/stack-bar.h"
#include "document/charts.h"
#include "document/tables.h"
#include "document/wording.h"
#include "readers/collector.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* The chart only selects the time, and must leave room for what is below it. */
#define CHART_HEIGHT 90

struct _PsTraceView {
    GtkBox parent_instance;

    /* From the template. */
    GtkLabel *title;
    AdwBin *chart_bin;
    GtkWidget *stack_controls;
    GtkLabel *range_label;
    GtkWidget *whole_button;
    GtkSpinner *spinner;
    GtkWidget *symbols_button;
    GtkCheckButton *offsets_check;
    GtkWidget *load_choice;
    GtkToggleButton *waits_button;
    PsStackBar *stack_bar;
    GtkLabel *message;
    GtkStack *stack;
    AdwBin *flame_bin;
    AdwBin *tree_bin;
    AdwBin *callers_bin;
    AdwBin *changes_bin;
    AdwBin *table_bin;
    GtkDropDown *table_choice;
    GtkLabel *table_note;

    PsResults *results;
    PsTrace *trace; /* Borrowed from the results. */
    guint index;    /* Of the trace in the evidence. */
    guint topic;
    PsTimeline *timeline; /* That of the chart. */
    PsWork *loading;
    PsTopicQuery *shown; /* NULL until a query has found something. */
    char *function;      /* Whose callers and callees were last asked for, or NULL. */
};

G_DEFINE_FINAL_TYPE(PsTraceView, ps_trace_view, GTK_TYPE_BOX)

/* Only a trace that was merged says which symbols its modules need. */
static gboolean lacks_symbols(const PsTrace *trace)
{
    for (guint i = 0; i < trace->frames->len; i++) {
        const PsTraceFrame *frame = &g_array_index(trace->frames, PsTraceFrame, i);

        if (frame->function == 0 && ps_trace_get_module(trace, frame->module)->symbol_file != 0)
            return TRUE;
    }
    return FALSE;
}

static PsRange get_selection(PsTraceView *self)
{
    return ps_range_intersect(ps_timeline_get_selection(ps_results_get_timeline(self->results)),
                              ps_timeline_get_selection(self->timeline));
}

static PsTopicQuery *query_new(PsTraceView *self)
{
    PsStackChoice choice = ps_stack_bar_get_choice(self->stack_bar);

    choice.detail =
        gtk_check_button_get_active(self->offsets_check) ? PS_DETAIL_OFFSETS : PS_DETAIL_NAMED;
    return ps_topic_query_new(self->trace, self->topic, get_selection(self), choice,
                              ps_results_get_clock(self->results));
}

static void show_table(PsTraceView *self)
{
    guint index = MIN(gtk_drop_down_get_selected(self->table_choice), self->shown->tables->len - 1);
    const PsTable *table = self->shown->tables->pdata[index];
    g_autofree char *more = table->left_out > 0 ? ps_word_rows_left_out(table->left_out) : NULL;
    g_autofree char *note =
        g_strjoin(" ", table->description != NULL ? _(table->description) : "", more, NULL);

    gtk_label_set_text(self->table_note, g_strstrip(note));
    adw_bin_set_child(self->table_bin, ps_table_view_new(_(table->title)));
    ps_table_view_show(PS_TABLE_VIEW(adw_bin_get_child(self->table_bin)),
                       self->shown->blocks->pdata[index], PS_RANGE_ALL);
}

static void remember_function_cb(PsTraceView *self, const char *name)
{
    g_free(self->function);
    self->function = g_strdup(name);
}

static void show_callers_cb(PsTraceView *self, const char *name)
{
    remember_function_cb(self, name);
    adw_bin_set_child(self->callers_bin, NULL);
    gtk_stack_set_visible_child_name(self->stack, "callers");
}

static void apply_search(PsTraceView *self)
{
    const char *text = ps_stack_bar_get_search(self->stack_bar);
    GtkWidget *flame = adw_bin_get_child(self->flame_bin);
    GtkWidget *callers = adw_bin_get_child(self->callers_bin);
    GtkWidget *changes = adw_bin_get_child(self->changes_bin);

    if (flame != NULL)
        ps_flame_view_search(PS_FLAME_VIEW(flame), text);
    if (callers != NULL)
        ps_callers_view_search(PS_CALLERS_VIEW(callers), text);
    if (changes != NULL)
        ps_function_list_search(PS_FUNCTION_LIST(changes), text);
}

/* `child` has the signal "chosen", which names a function. */
static void set_function_page(PsTraceView *self, AdwBin *bin, GtkWidget *child,
                              void (*chosen)(PsTraceView *, const char *))
{
    g_signal_connect_swapped(child, "chosen", G_CALLBACK(chosen), self);
    adw_bin_set_child(bin, child);
    apply_search(self);
}

/* Only the page on show is built, so that zooming stays quick. */
static void show_page(PsTraceView *self)
{
    const PsTopicQuery *shown = self->shown;

    if (shown == NULL)
        return;

    const char *page = gtk_stack_get_visible_child_name(self->stack);
    gtk_widget_set_visible(GTK_WIDGET(self->stack_bar), !g_str_equal(page, "tables"));
    if (g_str_equal(page, "tables") && adw_bin_get_child(self->table_bin) == NULL)
        show_table(self);
    if (shown->functions == NULL)
        return;
    if (g_str_equal(page, "flame") && adw_bin_get_child(self->flame_bin) == NULL)
        set_function_page(self, self->flame_bin,
                          ps_flame_view_new(shown->functions, shown->difference), show_callers_cb);
    else if (g_str_equal(page, "tree") && adw_bin_get_child(self->tree_bin) == NULL)
        adw_bin_set_child(self->tree_bin, ps_call_list_new(shown->functions->tree));
    else if (g_str_equal(page, "callers") && adw_bin_get_child(self->callers_bin) == NULL)
        set_function_page(self, self->callers_bin,
                          ps_callers_view_new(shown->functions, self->function),
                          remember_function_cb);
    else if (g_str_equal(page, "changes") && adw_bin_get_child(self->changes_bin) == NULL &&
             shown->difference != NULL)
        set_function_page(self, self->changes_bin,
                          ps_function_list_new_for_changes(shown->difference), show_callers_cb);
}

static void table_chosen_cb(PsTraceView *self)
{
    adw_bin_set_child(self->table_bin, NULL);
    show_page(self);
}

/* The choice of a table outlasts a change of range, as long as the topic has that table. */
static void list_tables(PsTraceView *self, const PsTopicQuery *query)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    GtkStringObject *chosen = gtk_drop_down_get_selected_item(self->table_choice);
    guint position = 0;

    for (guint i = 0; i < query->tables->len; i++) {
        char *title = ps_table_format_title(query->tables->pdata[i], TRUE);

        if (chosen != NULL && g_str_equal(title, gtk_string_object_get_string(chosen)))
            position = i;
        gtk_string_list_take(titles, title);
    }
    gtk_drop_down_set_model(self->table_choice, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(self->table_choice, position);
    gtk_widget_set_visible(GTK_WIDGET(self->table_choice), query->tables->len > 1);
}

static void offer_changes(PsTraceView *self, gboolean has_changes)
{
    GtkWidget *changes = GTK_WIDGET(self->changes_bin);

    if (!has_changes && gtk_stack_get_visible_child(self->stack) == changes)
        gtk_stack_set_visible_child_name(self->stack, "flame");
    gtk_stack_page_set_visible(gtk_stack_get_page(self->stack, changes), has_changes);
}

static void added_up_cb(gpointer owner, gpointer data, const GError *error)
{
    PsTraceView *self = owner;
    PsTopicQuery *query = data;
    gboolean has_rows = error == NULL && query->tables->len > 0;

    gtk_spinner_stop(self->spinner);
    gtk_label_set_text(self->message, error != NULL
                                          ? error->message
                                          : _("The trace has none of these in the selected time."));
    gtk_widget_set_visible(GTK_WIDGET(self->message), !has_rows);
    gtk_widget_set_visible(GTK_WIDGET(self->stack), has_rows);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "trace.export", has_rows);
    if (!has_rows)
        return;

    g_clear_pointer(&self->shown, ps_topic_query_unref);
    adw_bin_set_child(self->flame_bin, NULL);
    adw_bin_set_child(self->tree_bin, NULL);
    adw_bin_set_child(self->callers_bin, NULL);
    adw_bin_set_child(self->changes_bin, NULL);
    adw_bin_set_child(self->table_bin, NULL);
    list_tables(self, query);
    offer_changes(self, query->difference != NULL);
    self->shown = ps_topic_query_ref(query);
    ps_stack_bar_show(self->stack_bar, query);
    show_page(self);
}

static void show_range(PsTraceView *self, PsRange selected)
{
    /* Providers are counted over the whole trace, whatever is selected. */
    PsRange range = ps_range_intersect(
        self->topic == PS_TRACE_TOPIC_PROVIDERS ? PS_RANGE_ALL : selected, self->trace->range);
    gboolean is_part = range.begin > self->trace->range.begin || range.end < self->trace->range.end;
    g_autofree char *length = ps_format_duration(MAX(range.end - range.begin, 0));
    g_autofree char *begin =
        ps_clock_format(ps_results_get_clock(self->results), range.begin, PS_TIME_OF_DAY);
    g_autofree char *text = g_strdup_printf(_("%s from %s"), length, begin);

    gtk_label_set_text(self->range_label, range.end >= range.begin
                                              ? text
                                              : _("The selected time is outside the trace"));
    gtk_widget_set_visible(self->whole_button, is_part);
}

static void reload(PsTraceView *self)
{
    static const PsTaskKind kind = {ps_topic_query_run, ps_topic_query_unref, NULL, added_up_cb};
    PsTopicQuery *query = query_new(self);

    show_range(self, query->range);
    ps_stack_bar_set_selection(self->stack_bar, query->range);
    gtk_spinner_start(self->spinner);
    ps_task_start(&self->loading, &kind, query, self);
}

/* NULL for a topic that has none. */
static GtkWidget *create_chart(PsTraceView *self)
{
    g_autoptr(PsChartSpec) spec =
        self->topic < PS_ACTIVITIES
            ? ps_chart_spec_new_for_trace(ps_results_get_log(self->results), self->trace,
                                          self->index, self->topic)
            : NULL;
    gboolean is_thinned;

    if (spec == NULL)
        return NULL;

    g_autoptr(PsChart) chart =
        ps_chart_data_resolve(ps_results_get_chart_data(self->results), spec, &is_thinned);
    GtkWidget *card = ps_chart_card_new(chart, ps_results_get_chart_data(self->results), is_thinned,
                                        self->timeline);

    ps_chart_card_make_compact(PS_CHART_CARD(card), CHART_HEIGHT);
    return card;
}

static void show_topic(PsTraceView *self, guint topic, const char *title)
{
    gboolean has_stacks = ps_topic_has_stacks(self->trace, topic);

    self->topic = topic;

    GtkWidget *chart = create_chart(self);
    gtk_label_set_text(self->title, title);
    adw_bin_set_child(self->chart_bin, chart);
    gtk_widget_set_visible(GTK_WIDGET(self->chart_bin), chart != NULL);
    gtk_widget_set_visible(self->stack_controls, has_stacks);
    gtk_widget_set_visible(GTK_WIDGET(self->stack_bar), has_stacks);
    gtk_widget_set_visible(self->symbols_button, has_stacks && lacks_symbols(self->trace));
    if (!has_stacks)
        gtk_stack_set_visible_child_name(self->stack, "tables");
    reload(self);
}

/* The time, the search, the process and the baseline stay as they are. */
static void load_chosen_cb(PsTraceView *self)
{
    PsActivity activity =
        gtk_toggle_button_get_active(self->waits_button) ? PS_ACTIVITY_WAIT : PS_ACTIVITY_CPU;

    if (activity != self->topic)
        show_topic(self, activity, _(ps_activity_get_info(activity)->title));
}

static void whole_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsTraceView *self = PS_TRACE_VIEW(widget);

    ps_timeline_reset(self->timeline);
    ps_timeline_reset(ps_results_get_timeline(self->results));
}

static void file_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    ps_save_in_background(widget, paths[0], ps_topic_query_write_stacks,
                          query_new(PS_TRACE_VIEW(widget)), ps_topic_query_unref);
}

static void export_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autofree char *file =
        g_strconcat(ps_activity_get_info(PS_TRACE_VIEW(widget)->topic)->key, ".folded", NULL);

    ps_file_chooser_save(widget, _("Export Folded Stacks"), file, file_chosen_cb);
}

static void ps_trace_view_dispose(GObject *object)
{
    PsTraceView *self = PS_TRACE_VIEW(object);

    ps_task_cancel(&self->loading);
    if (self->results != NULL) {
        g_signal_handlers_disconnect_by_data(ps_results_get_timeline(self->results), self);
        g_signal_handlers_disconnect_by_data(self->timeline, self);
    }
    g_clear_object(&self->timeline);
    g_clear_pointer(&self->shown, ps_topic_query_unref);
    g_clear_pointer(&self->function, g_free);
    gtk_widget_dispose_template(GTK_WIDGET(self), PS_TYPE_TRACE_VIEW);
    G_OBJECT_CLASS(ps_trace_view_parent_class)->dispose(object);
    g_clear_object(&self->results);
}

static void ps_trace_view_class_init(PsTraceViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_trace_view_dispose;
    g_type_ensure(PS_TYPE_STACK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("traces/trace-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, title);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, chart_bin);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, stack_controls);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, range_label);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, whole_button);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, spinner);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, symbols_button);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, offsets_check);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, message);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, stack);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, flame_bin);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, tree_bin);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, table_bin);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, table_choice);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, table_note);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, load_choice);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, waits_button);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, stack_bar);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, callers_bin);
    gtk_widget_class_bind_template_child(widget_class, PsTraceView, changes_bin);
    gtk_widget_class_bind_template_callback(widget_class, reload);
    gtk_widget_class_bind_template_callback(widget_class, apply_search);
    gtk_widget_class_bind_template_callback(widget_class, load_chosen_cb);
    gtk_widget_class_bind_template_callback(widget_class, show_page);
    gtk_widget_class_bind_template_callback(widget_class, table_chosen_cb);
    gtk_widget_class_install_action(widget_class, "trace.whole", NULL, whole_action);
    gtk_widget_class_install_action(widget_class, "trace.export", NULL, export_action);
}

static void ps_trace_view_init(PsTraceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* On the axis of a long counter log a trace is a sliver, so there its chart gets one of its own. */
static PsTimeline *choose_timeline(PsTimeline *shared, PsRange trace)
{
    PsRange whole = ps_timeline_get_whole(shared);

    return whole.begin >= trace.begin && whole.end <= trace.end ? g_object_ref(shared)
                                                                : ps_timeline_new(trace, 0);
}

GtkWidget *ps_trace_view_new(PsResults *results, guint index, guint topic, const char *title)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);

    PsTraceView *self = g_object_new(PS_TYPE_TRACE_VIEW, NULL);
    PsTimeline *shared = ps_results_get_timeline(results);

    self->results = g_object_ref(results);
    self->trace = ps_results_get_evidence(results)->traces->pdata[index];
    self->index = index;
    self->topic = topic;
    self->timeline = choose_timeline(shared, self->trace->range);
    g_signal_connect_swapped(shared, "notify::range", G_CALLBACK(reload), self);
    if (self->timeline != shared)
        g_signal_connect_swapped(self->timeline, "notify::range", G_CALLBACK(reload), self);

    ps_stack_bar_set_traces(self->stack_bar, ps_results_get_evidence(results)->traces, self->trace,
                            topic);
    if (topic == PS_ACTIVITY_CPU || topic == PS_ACTIVITY_WAIT) {
        gtk_toggle_button_set_active(self->waits_button, topic == PS_ACTIVITY_WAIT);
        gtk_widget_set_visible(self->load_choice,
                               ps_trace_has_stacks(self->trace, PS_ACTIVITY_CPU) &&
                                   ps_trace_has_stacks(self->trace, PS_ACTIVITY_WAIT));
    }
    show_topic(self, topic, title);
    return GTK_WIDGET(self);
}
