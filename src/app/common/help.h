/* Opens the installed manual, reports and folders in the user's programs for them. */
#pragma once

#include <gtk/gtk.h>

/* A failure gets a dialog over `parent`. */
void ps_show_file(GtkWindow *parent, const char *path);

/* `page` is a file of docs/ without its extension. It needs no network. */
void ps_help_show(GtkWindow *parent, const char *page);

/* Makes F1 and the action "dialog.help" show `page`, a static string, in the windows of a class. */
void ps_help_bind(GtkWidgetClass *window_class, const char *page);
