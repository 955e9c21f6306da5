/* Asking for files. The only user of GtkFileChooser, which later versions of GTK deprecate. */
#pragma once

#include <gtk/gtk.h>

/* `paths` holds at least one path. Not called when the user cancels or `owner` is gone. */
typedef void (*PsFilesChosen)(GtkWidget *owner, const char *const *paths);

typedef enum {
    PS_FILE_CHOOSER_FILE,
    PS_FILE_CHOOSER_FILES,
    PS_FILE_CHOOSER_FOLDER,
} PsFileChooserMode;

/* The dialog is modal to the window of `owner`. */
void ps_file_chooser_open(GtkWidget *owner, const char *title, PsFileChooserMode what,
                          PsFilesChosen chosen);
/* `suggested_name` may be a full path, whose folder the dialog then starts in. */
void ps_file_chooser_save(GtkWidget *owner, const char *title, const char *suggested_name,
                          PsFilesChosen chosen);

/* The local paths of a list of GFile. */
GStrv ps_files_get_paths(GSList *files);
