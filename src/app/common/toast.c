/* Messages to the user. */
#include "app/common/toast.h"

#include <glib/gi18n-lib.h>

void ps_toast_add(GtkWidget *widget, AdwToast *toast)
{
    g_return_if_fail(GTK_IS_WIDGET(widget) && ADW_IS_TOAST(toast));

    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);

    if (overlay != NULL)
        adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
    else
        g_object_unref(toast);
}

void ps_toast(GtkWidget *widget, const char *text)
{
    g_return_if_fail(GTK_IS_WIDGET(widget));

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);

    ps_toast_add(widget, adw_toast_new(markup));
}

void ps_show_failure(GtkWidget *widget, const char *heading, const char *message)
{
    g_return_if_fail(GTK_IS_WIDGET(widget) && heading != NULL && message != NULL);

    g_autofree char *reason = g_utf8_make_valid(message, -1);
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, reason);

    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}
