/* Opens the installed manual, reports and folders in the user's programs for them. */
#pragma once

#include <gtk/gtk.h>

/* A failure gets a dialog over `parent`. */
void ps_show_file(GtkWindow *parent, const char *path);

/* `page` is a file of docs/ without its extension. It needs no network. */
void ps_help_show(GtkWindow *parent, const char *page);
