/* The chart builder: shows the chart that the recipe makes, and adds it to the report. */
#include "app/common/form.h"
#include "app/common/labels.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/results/builder/counter-chooser.h"
#include "app/results/charts/spec-chart.h"
#include "app/results/pages/pages.h"

#include <glib/gi18n-lib.h>

/* In characters. What tells counters apart is at both ends of their paths. */
#define WIDEST_CHIP 36

#define PS_TYPE_CHART_BUILDER (ps_chart_builder_get_type())
G_DECLARE_FINAL_TYPE(PsChartBuilder, ps_chart_builder, PS, CHART_BUILDER, GtkBox)

struct _PsChartBuilder {
    GtkBox parent_instance;

    /* From the template. */
    GtkEntry *title_entry;
    GtkDropDown *kind_choice;
    GtkCheckButton *events_check;
    GtkLabel *message;
    AdwBin *chart_bin;
    GtkFlowBox *chips;
    GtkWidget *note_row;
    GtkEditable *time_entry;
    GtkEditable *note_entry;

    /* Borrowed from the results. */
    PsChartRecipe *recipe;
    PsTimeline *timeline;

    PsResults *results;
    PsWork *making;
};

G_DEFINE_FINAL_TYPE(PsChartBuilder, ps_chart_builder, GTK_TYPE_BOX)

typedef struct {
    PsChartRecipe *recipe;
    PsLog *log;
    PsRange range;
} Order;

static void free_order(gpointer data)
{
    g_autofree Order *order = data;

    g_object_unref(order->recipe);
    ps_log_unref(order->log);
}

static gpointer make_spec(gpointer data, PsWork *work, GError **error)
{
    const Order *order = data;

    return ps_chart_recipe_make_spec(order->recipe, order->log, order->range, error);
}

static void spec_made_cb(gpointer owner, gpointer result, const GError *error)
{
    PsChartBuilder *self = owner;
    g_autoptr(PsChartSpec) spec = result;
    GtkWidget *chart = adw_bin_get_child(self->chart_bin);

    if (spec && chart)
        ps_spec_chart_set_spec(PS_SPEC_CHART(chart), spec);
    else
        adw_bin_set_child(self->chart_bin, spec ? ps_spec_chart_new(self->results, spec) : NULL);
    ps_label_show(self->message, spec ? NULL : error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->chart_bin), spec != NULL);
    gtk_widget_set_visible(self->note_row, spec && spec->layout != PS_LAYOUT_HEAT_MAP);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "builder.add", spec != NULL);
}

static void make_chart(PsChartBuilder *self)
{
    static const PsTaskKind kind = {make_spec, free_order, (GDestroyNotify)ps_chart_spec_free,
                                    spec_made_cb};
    Order order = {ps_chart_recipe_copy(self->recipe),
                   ps_log_ref(ps_results_get_log(self->results)),
                   ps_timeline_get_focus(self->timeline)};

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "builder.add", FALSE);
    ps_task_start(&self->making, &kind, g_memdup2(&order, sizeof order), self);
}

/* Which instances are the highest depends on the time, and on the exact samples. */
static void samples_changed_cb(PsChartBuilder *self)
{
    if (ps_chart_recipe_get_kind(self->recipe) == PS_RECIPE_TOP)
        make_chart(self);
}

static void add_chip(PsChartBuilder *self, const char *text, const char *action, guint index)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = ps_short_label_new(text, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);
    g_autofree char *name = g_strdup_printf(_("Remove “%s”"), gtk_label_get_text(GTK_LABEL(label)));

    gtk_label_set_max_width_chars(GTK_LABEL(label), WIDEST_CHIP);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("window-close-symbolic"));
    ps_widget_set_tooltip_and_label(button, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_flow_box_append(self->chips, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                  "focusable", FALSE, NULL));
}

static void show_chips(PsChartBuilder *self)
{
    const GPtrArray *counters = ps_chart_recipe_get_counters(self->recipe);
    const GArray *notes = ps_chart_recipe_get_notes(self->recipe);

    for (GtkWidget *chip; (chip = gtk_widget_get_first_child(GTK_WIDGET(self->chips)));)
        gtk_flow_box_remove(self->chips, chip);
    for (guint i = 0; i < counters->len; i++)
        add_chip(self, counters->pdata[i], "builder.remove-counter", i);
    for (guint i = 0; i < notes->len; i++)
        add_chip(self, g_array_index(notes, PsChartMarker, i).label, "builder.remove-note", i);
}

static void remove_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsChartRecipe *recipe = PS_CHART_BUILDER(widget)->recipe;
    guint index = g_variant_get_uint32(parameter);

    if (g_str_equal(name, "builder.remove-note"))
        ps_chart_recipe_remove_note(recipe, index);
    else
        ps_chart_recipe_set_counter(recipe, ps_chart_recipe_get_counters(recipe)->pdata[index],
                                    FALSE);
}

static void show_note_time(PsChartBuilder *self, gint64 time)
{
    g_autofree char *text =
        ps_clock_format(ps_results_get_clock(self->results), time, PS_TIME_DISPLAY);

    gtk_editable_set_text(self->time_entry, text);
}

static void picked_cb(PsChartBuilder *self, gint64 time)
{
    show_note_time(self, time);
    gtk_widget_grab_focus(GTK_WIDGET(self->note_entry));
}

/* PS_TIME_NONE unless what was typed is a time of the log. */
static PsTime read_note_time(PsChartBuilder *self)
{
    g_autofree char *text = ps_form_dup_text(self->time_entry);
    PsTime wall;

    if (!ps_time_parse_iso(text, &wall, NULL))
        return PS_TIME_NONE;

    PsTime time = ps_clock_from_wall(ps_results_get_clock(self->results), wall, FALSE);
    PsRange whole = ps_timeline_get_whole(self->timeline);

    /* A time is shown without the fraction of its second. */
    return time > whole.begin - PS_SECOND && time <= whole.end ? MAX(time, whole.begin)
                                                               : PS_TIME_NONE;
}

static void note_changed_cb(PsChartBuilder *self)
{
    g_autofree char *text = ps_form_dup_text(self->note_entry);
    gboolean has_time = read_note_time(self) != PS_TIME_NONE;

    ps_widget_set_class(self->time_entry, "error", !has_time);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "builder.add-note", has_time && text[0]);
}

static void note_activated_cb(PsChartBuilder *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "builder.add-note", NULL);
}

static void add_note_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsChartBuilder *self = PS_CHART_BUILDER(widget);
    g_autofree char *text = ps_form_dup_text(self->note_entry);

    ps_chart_recipe_add_note(self->recipe, read_note_time(self), text);
    gtk_editable_set_text(self->note_entry, "");
}

static void clear_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_chart_recipe_clear(PS_CHART_BUILDER(widget)->recipe);
}

/* The report gets the time that is on show. */
static void add_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsChartBuilder *self = PS_CHART_BUILDER(widget);
    g_autoptr(PsChartSpec) spec = ps_chart_spec_copy(
        ps_spec_chart_get_spec(PS_SPEC_CHART(adw_bin_get_child(self->chart_bin))));
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);

    spec->range = ps_timeline_get_range(self->timeline);

    const char *id = ps_edits_add_chart(edits, spec, NULL);
    ps_results_set_edits(self->results, edits);
    gtk_widget_activate_action(widget, "results.show", "s", id);
}

static void ps_chart_builder_dispose(GObject *object)
{
    ps_task_cancel(&PS_CHART_BUILDER(object)->making);
    G_OBJECT_CLASS(ps_chart_builder_parent_class)->dispose(object);
}

static void ps_chart_builder_finalize(GObject *object)
{
    g_object_unref(PS_CHART_BUILDER(object)->results);
    G_OBJECT_CLASS(ps_chart_builder_parent_class)->finalize(object);
}

static void ps_chart_builder_class_init(PsChartBuilderClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_chart_builder_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_chart_builder_finalize;
    gtk_widget_class_install_action(widget_class, "builder.add", NULL, add_action);
    gtk_widget_class_install_action(widget_class, "builder.clear", NULL, clear_action);
    gtk_widget_class_install_action(widget_class, "builder.add-note", NULL, add_note_action);
    gtk_widget_class_install_action(widget_class, "builder.remove-note", "u", remove_action);
    gtk_widget_class_install_action(widget_class, "builder.remove-counter", "u", remove_action);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/chart-builder.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, title_entry);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, kind_choice);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, events_check);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, message);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, chart_bin);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, chips);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, note_row);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, time_entry);
    gtk_widget_class_bind_template_child(widget_class, PsChartBuilder, note_entry);
    gtk_widget_class_bind_template_callback(widget_class, note_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, note_activated_cb);
}

static void ps_chart_builder_init(PsChartBuilder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void follow(PsChartBuilder *self, gpointer source, const char *signal, GCallback callback)
{
    g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
}

static GtkWidget *create_builder(PsResults *results)
{
    PsChartBuilder *self = g_object_new(PS_TYPE_CHART_BUILDER, NULL);
    GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

    self->results = g_object_ref(results);
    self->recipe = ps_results_get_recipe(results);
    self->timeline = ps_results_get_timeline(results);
    g_object_bind_property(self->recipe, "title", self->title_entry, "text", both_ways);
    g_object_bind_property(self->recipe, "kind", self->kind_choice, "selected", both_ways);
    g_object_bind_property(self->recipe, "has-events", self->events_check, "active", both_ways);
    follow(self, self->recipe, "notify", G_CALLBACK(make_chart));
    follow(self, self->recipe, "notify::counters", G_CALLBACK(show_chips));
    follow(self, self->recipe, "notify::notes", G_CALLBACK(show_chips));
    follow(self, self->timeline, "picked", G_CALLBACK(picked_cb));
    follow(self, self->timeline, "notify::range", G_CALLBACK(samples_changed_cb));
    follow(self, results, "notify::logs-state", G_CALLBACK(samples_changed_cb));
    show_note_time(self, ps_timeline_get_focus(self->timeline).begin);
    show_chips(self);
    make_chart(self);
    return GTK_WIDGET(self);
}

static gboolean fill(PsSheet *sheet, const char *rest)
{
    PsResults *results = ps_sheet_get_results(sheet);

    if (ps_results_is_thinned(results))
        ps_results_read_logs(results);
    ps_sheet_add(sheet, create_builder(results));
    ps_sheet_set_panel(sheet, ps_counter_chooser_new(results));
    return TRUE;
}

static void list(PsOutlineItem *root, const PsOutlineInput *input)
{
    if (ps_log_get_series(input->log)->len > 0 &&
        ps_search_matches(input->search, _("Chart builder"), NULL))
        ps_outline_item_add(root, PS_BUILDER_PAGE, _("Chart builder"));
}

const PsPageKind ps_builder_page = {PS_BUILDER_PAGE, list, fill};
