/* A tinted message, shown in the place that it concerns. */
#include "app/common/notice.h"

#include "app/common/resources.h"
#include "app/common/widgets.h"

struct _PsNotice {
    AdwBin parent_instance;

    GtkImage *icon;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PsNotice, ps_notice, ADW_TYPE_BIN)

void ps_notice_show(PsNotice *self, PsNoticeKind kind, const char *text)
{
    g_return_if_fail(PS_IS_NOTICE(self));

    static const char *const icons[] = {
        [PS_NOTICE_INFO] = "dialog-information-symbolic",
        [PS_NOTICE_WARNING] = "dialog-warning-symbolic",
        [PS_NOTICE_ERROR] = "dialog-error-symbolic",
    };

    ps_widget_set_class(self, "notice-warning", kind == PS_NOTICE_WARNING);
    ps_widget_set_class(self, "notice-error", kind == PS_NOTICE_ERROR);
    gtk_image_set_from_icon_name(self->icon, icons[kind]);
    ps_label_show(self->label, text);
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

static void ps_notice_class_init(PsNoticeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("notice.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsNotice, icon);
    gtk_widget_class_bind_template_child(widget_class, PsNotice, label);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void ps_notice_init(PsNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
