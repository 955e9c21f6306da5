/* A step in the wizard's sidebar. */
#include "app/wizard/widgets/step-row.h"

#include "app/common/resources.h"
#include "app/common/widgets.h"

struct _PsStepRow {
    GtkListBoxRow parent_instance;

    GtkStack *badge;
    GtkLabel *number;
    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(PsStepRow, ps_step_row, GTK_TYPE_LIST_BOX_ROW)

PsStepRow *ps_step_row_new(guint number, const char *title)
{
    PsStepRow *self = g_object_new(PS_TYPE_STEP_ROW, NULL);
    g_autofree char *digits = g_strdup_printf("%u", number);

    gtk_label_set_text(self->number, digits);
    gtk_label_set_text(self->title, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    return self;
}

void ps_step_row_update(PsStepRow *self, const char *summary, const char *problem, gboolean passed)
{
    g_return_if_fail(PS_IS_STEP_ROW(self));

    ps_label_show(self->summary, problem != NULL ? problem : summary);
    ps_widget_set_class(self, "done", passed && !problem);
    ps_widget_set_class(self, "problem", problem != NULL);
    gtk_image_set_from_icon_name(self->icon,
                                 problem ? "dialog-warning-symbolic" : "object-select-symbolic");
    gtk_stack_set_visible_child(self->badge, passed || problem ? GTK_WIDGET(self->icon)
                                                               : GTK_WIDGET(self->number));
}

static void ps_step_row_class_init(PsStepRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/step-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsStepRow, badge);
    gtk_widget_class_bind_template_child(widget_class, PsStepRow, number);
    gtk_widget_class_bind_template_child(widget_class, PsStepRow, icon);
    gtk_widget_class_bind_template_child(widget_class, PsStepRow, title);
    gtk_widget_class_bind_template_child(widget_class, PsStepRow, summary);
}

static void ps_step_row_init(PsStepRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
