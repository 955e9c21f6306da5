/* Opens files in the user's programs, and finds the pages of the installed manual. */
#include "app/common/help.h"

#include "app/common/toast.h"
#include "base/launch.h"
#include "base/paths.h"

#include <glib/gi18n-lib.h>

void ps_show_file(GtkWindow *parent, const char *path)
{
    g_return_if_fail(GTK_IS_WINDOW(parent) && path != NULL);

    g_autoptr(GError) error = NULL;

    if (!ps_platform_launch(path, &error))
        ps_show_failure(GTK_WIDGET(parent), _("The File Could Not Be Opened"), error->message);
}

void ps_help_show(GtkWindow *parent, const char *page)
{
    g_return_if_fail(GTK_IS_WINDOW(parent) && page != NULL);

    g_autofree char *folder = ps_paths_get_built("data/manual", "manual");
    g_autofree char *name = g_strconcat(page, ".html", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);

    ps_show_file(parent, path);
}

static GQuark get_page_quark(void)
{
    return g_quark_from_static_string("ps-help-page");
}

static void help_action(GtkWidget *window, const char *name, GVariant *parameter)
{
    ps_help_show(GTK_WINDOW(window), g_type_get_qdata(G_OBJECT_TYPE(window), get_page_quark()));
}

void ps_help_bind(GtkWidgetClass *window_class, const char *page)
{
    g_return_if_fail(GTK_IS_WINDOW_CLASS(window_class) && page != NULL);

    g_type_set_qdata(G_TYPE_FROM_CLASS(window_class), get_page_quark(), (gpointer)page);
    gtk_widget_class_install_action(window_class, "dialog.help", NULL, help_action);
    gtk_widget_class_add_binding_action(window_class, GDK_KEY_F1, 0, "dialog.help", NULL);
}
