/* The facts of an event on the left, with buttons that make filters of them; its stack on the
 * right.
 */
#include "app/captures/event-pane.h"

#include "app/common/labels.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "readers/capture/filter.h"

#include <glib/gi18n-lib.h>

struct _PsEventPane {
    GtkBox parent_instance;

    /* From the template. */
    GtkGrid *facts;
    GtkLabel *frames;
    GtkLabel *no_frames;

    int rows;
};

G_DEFINE_FINAL_TYPE(PsEventPane, ps_event_pane, GTK_TYPE_BOX)

static gboolean add_fact(PsEventPane *self, const char *title, const char *value)
{
    if (!value || !*value)
        return FALSE;

    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "yalign", 0.0, NULL);
    GtkWidget *text = ps_paragraph_new(value, NULL);
    gtk_widget_add_css_class(label, "dim-label");
    g_object_set(text, "selectable", TRUE, "hexpand", TRUE, "yalign", 0.0, NULL);
    gtk_grid_attach(self->facts, label, 0, self->rows, 1, 1);
    gtk_grid_attach(self->facts, text, 1, self->rows++, 1, 1);
    return TRUE;
}

static void add_rule_button(PsEventPane *self, PsFilterField field, gboolean excludes,
                            const char *value)
{
    GtkWidget *button =
        gtk_button_new_from_icon_name(excludes ? "list-remove-symbolic" : "list-add-symbolic");
    g_autofree char *name = excludes ? g_strdup_printf(_("Exclude “%s”"), value)
                                     : g_strdup_printf(_("Include “%s”"), value);

    ps_widget_set_tooltip_and_label(button, name);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_START);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ubs)", field, excludes, value);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "capture.add-rule");
    gtk_grid_attach(self->facts, button, 2 + excludes, self->rows - 1, 1, 1);
}

static void add_field(PsEventPane *self, const char *title, const char *text, PsFilterField field,
                      const char *value)
{
    if (!add_fact(self, title, text))
        return;
    add_rule_button(self, field, FALSE, value);
    add_rule_button(self, field, TRUE, value);
}

static void show_facts(PsEventPane *self, const PsEventData *item)
{
    char *const *texts = item->texts;
    g_autofree char *thread =
        item->thread > 0 ? g_strdup_printf("%" G_GINT64_FORMAT, item->thread) : NULL;

    add_field(self, _("Process"), texts[PS_EVENT_PROCESS], PS_FILTER_PROCESS, item->process->name);
    add_field(self, _("Operation"), texts[PS_EVENT_OPERATION], PS_FILTER_OPERATION,
              texts[PS_EVENT_OPERATION]);
    add_field(self, _("Path"), texts[PS_EVENT_PATH], PS_FILTER_PATH, texts[PS_EVENT_PATH]);
    add_field(self, _("Result"), texts[PS_EVENT_RESULT], PS_FILTER_RESULT, texts[PS_EVENT_RESULT]);
    add_fact(self, _("Detail"), texts[PS_EVENT_DETAIL]);
    add_fact(self, _("Duration"), texts[PS_EVENT_DURATION]);
    add_fact(self, _("Thread"), thread);
    add_fact(self, _("User"), item->process->user);
    add_fact(self, _("Command Line"), item->process->command_line);
}

/* One label, so that the whole stack can be selected and copied. */
static void show_stack(PsEventPane *self, const GArray *stack)
{
    g_autoptr(GString) markup = g_string_new(NULL);

    for (guint i = 0; stack && i < stack->len; i++) {
        const PsCaptureFrame *frame = &g_array_index(stack, PsCaptureFrame, i);
        g_autofree char *location = ps_capture_frame_to_string(frame);
        gboolean stands_out = ps_capture_frame_is_third_party(frame);
        g_autofree char *line = g_markup_printf_escaped(
            "<tt><span alpha='55%%'>%2u %c</span> <span weight='%s'>%s</span></tt>  %s", i,
            frame->is_kernel ? 'K' : 'U', stands_out ? "bold" : "normal", location,
            stands_out ? frame->module->company : "");

        g_string_append_printf(markup, i > 0 ? "\n%s" : "%s", line);
    }
    gtk_label_set_markup(self->frames, markup->str);
    gtk_widget_set_visible(GTK_WIDGET(self->frames), markup->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->no_frames), markup->len == 0);
}

void ps_event_pane_show(PsEventPane *self, const PsEventData *item, gboolean has_stacks)
{
    g_return_if_fail(PS_IS_EVENT_PANE(self));

    for (; self->rows > 0; self->rows--)
        gtk_grid_remove_row(self->facts, self->rows - 1);
    if (item->process)
        show_facts(self, item);
    gtk_label_set_text(self->no_frames,
                       has_stacks ? _("No stack was recorded for this event.")
                                  : _("A CSV export has no stacks. The .pml file has them."));
    show_stack(self, item->stack);
}

static void ps_event_pane_class_init(PsEventPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("captures/event-pane.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsEventPane, facts);
    gtk_widget_class_bind_template_child(widget_class, PsEventPane, frames);
    gtk_widget_class_bind_template_child(widget_class, PsEventPane, no_frames);
}

static void ps_event_pane_init(PsEventPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
