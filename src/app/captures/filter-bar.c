/* Edits the filter of a capture. */
#include "app/captures/filter-bar.h"

#include "app/common/labels.h"
#include "app/common/list-columns.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

/* In characters. A long path is shortened, so that it does not widen the window. */
#define LONGEST_RULE 44

struct _PsFilterBar {
    GtkBox parent_instance;

    /* From the template. The switches and the choices are in the order of their enumerations. */
    GtkWidget *switches;
    GtkDropDown *field;
    GtkDropDown *relation;
    GtkEditable *value;
    GtkFlowBox *rules;

    PsCaptureFilter *filter;
};

G_DEFINE_FINAL_TYPE(PsFilterBar, ps_filter_bar, GTK_TYPE_BOX)

static const char *get_choice(GtkDropDown *choices, guint index)
{
    return gtk_string_list_get_string(GTK_STRING_LIST(gtk_drop_down_get_model(choices)), index);
}

static GtkWidget *create_chip(PsFilterBar *self, guint index)
{
    const PsFilterRule *rule = &g_array_index(self->filter->rules, PsFilterRule, index);
    const char *field = get_choice(self->field, rule->field);
    const char *relation = get_choice(self->relation, rule->relation);
    g_autofree char *text =
        rule->excludes
            /* Translators: a filter, such as “Exclude: Path ends with .dll”. */
            ? g_strdup_printf(_("Exclude: %1$s %2$s %3$s"), field, relation, rule->value)
            : g_strdup_printf(_("Include: %1$s %2$s %3$s"), field, relation, rule->value);
    g_autofree char *name = g_strdup_printf(_("Remove the filter “%s”"), text);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = ps_action_button_new("", "filter.remove", g_variant_new_uint32(index));

    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize",
                                              PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                                              LONGEST_RULE, "hexpand", TRUE, "xalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("window-close-symbolic"));
    gtk_button_set_child(GTK_BUTTON(button), box);
    gtk_widget_add_css_class(button, rule->excludes ? "excludes" : "includes");
    ps_widget_set_tooltip_and_label(button, name);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void show_rules(PsFilterBar *self)
{
    for (GtkWidget *chip; (chip = gtk_widget_get_first_child(GTK_WIDGET(self->rules)));)
        gtk_flow_box_remove(self->rules, chip);
    for (guint i = 0; i < self->filter->rules->len; i++)
        gtk_flow_box_append(self->rules, create_chip(self, i));
    gtk_widget_set_visible(GTK_WIDGET(self->rules), self->filter->rules->len > 0);
}

void ps_filter_bar_add_rule(PsFilterBar *self, const PsFilterRule *rule)
{
    g_return_if_fail(PS_IS_FILTER_BAR(self));

    ps_capture_filter_add(self->filter, rule);
    show_rules(self);
    g_signal_emit_by_name(self, "changed");
}

static void add_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsFilterBar *self = PS_FILTER_BAR(widget);
    g_autofree char *value = g_strstrip(g_strdup(gtk_editable_get_text(self->value)));

    gtk_editable_set_text(self->value, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->value));
    if (*value)
        ps_filter_bar_add_rule(self, &(PsFilterRule){gtk_drop_down_get_selected(self->field),
                                                     gtk_drop_down_get_selected(self->relation),
                                                     value, g_str_equal(name, "filter.exclude")});
}

static void remove_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsFilterBar *self = PS_FILTER_BAR(widget);

    g_array_remove_index(self->filter->rules, g_variant_get_uint32(parameter));
    gtk_widget_grab_focus(GTK_WIDGET(self->value));
    show_rules(self);
    g_signal_emit_by_name(self, "changed");
}

static void value_activated_cb(PsFilterBar *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "filter.include", NULL);
}

static void switch_toggled_cb(PsFilterBar *self)
{
    GtkWidget *button = gtk_widget_get_first_child(self->switches);

    for (PsCaptureClass i = 0; i < PS_CLASSES; i++, button = gtk_widget_get_next_sibling(button))
        self->filter->hides[i] = !gtk_check_button_get_active(GTK_CHECK_BUTTON(button));
    g_signal_emit_by_name(self, "changed");
}

void ps_filter_bar_set_filter(PsFilterBar *self, const PsCaptureFilter *filter)
{
    g_return_if_fail(PS_IS_FILTER_BAR(self) && self->filter == NULL && filter != NULL);

    GtkWidget *button = gtk_widget_get_first_child(self->switches);

    self->filter = ps_capture_filter_copy(filter);
    for (PsCaptureClass i = 0; i < PS_CLASSES; i++, button = gtk_widget_get_next_sibling(button)) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(button), !filter->hides[i]);
        g_signal_connect_object(button, "toggled", G_CALLBACK(switch_toggled_cb), self,
                                G_CONNECT_SWAPPED);
    }
    show_rules(self);
}

const PsCaptureFilter *ps_filter_bar_get_filter(PsFilterBar *self)
{
    g_return_val_if_fail(PS_IS_FILTER_BAR(self), NULL);

    return self->filter;
}

static void ps_filter_bar_finalize(GObject *object)
{
    g_clear_pointer(&PS_FILTER_BAR(object)->filter, ps_capture_filter_free);
    G_OBJECT_CLASS(ps_filter_bar_parent_class)->finalize(object);
}

static void ps_filter_bar_class_init(PsFilterBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ps_filter_bar_finalize;
    g_signal_new("changed", PS_TYPE_FILTER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_install_action(widget_class, "filter.include", NULL, add_action);
    gtk_widget_class_install_action(widget_class, "filter.exclude", NULL, add_action);
    gtk_widget_class_install_action(widget_class, "filter.remove", "u", remove_action);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("captures/filter-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsFilterBar, switches);
    gtk_widget_class_bind_template_child(widget_class, PsFilterBar, field);
    gtk_widget_class_bind_template_child(widget_class, PsFilterBar, relation);
    gtk_widget_class_bind_template_child(widget_class, PsFilterBar, value);
    gtk_widget_class_bind_template_child(widget_class, PsFilterBar, rules);
    gtk_widget_class_bind_template_callback(widget_class, value_activated_cb);
}

static void ps_filter_bar_init(PsFilterBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
