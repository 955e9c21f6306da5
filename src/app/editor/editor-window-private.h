/* What the editor window shares with its commands for files. */
#pragma once

#include "app/editor/editor-window.h"
#include "app/editor/model/editor.h"

typedef void (*PsEditorCommand)(PsEditorWindow *window);

struct _PsEditorWindow {
    AdwWindow parent_instance;

    /* From the template. */
    AdwHeaderBar *header;
    AdwWindowTitle *title;
    GtkRevealer *disk_warning;
    GtkSearchEntry *search;
    AdwBin *contents;
    GtkWidget *subject_bar;
    GtkLabel *subject_title;
    GtkLabel *subject_origin;
    GtkWidget *tabs;
    GtkSwitch *enabled;
    GtkStack *subjects;
    GtkPaned *analysis_page;
    GtkStack *analysis_pages;

    PsEditor *editor;
    PsEditedFile *document;       /* The editor's. */
    PsEditorCommand after_saving; /* What the user was about to do, or NULL. */
    GQueue saves;                 /* Those that were asked for. The first is being written. */
    PsWork *reading, *naming, *comparing;
    char *first_analysis; /* Selected once the file is open. */
    char *open_error;     /* Shown once the window is. */
    gboolean is_updating;
};

void ps_editor_window_install_file_actions(GtkWidgetClass *widget_class);

/* These return at once, and a worker does the rest. */
void ps_editor_window_open(PsEditorWindow *self, const char *name);
void ps_editor_window_save(PsEditorWindow *self);
void ps_editor_window_save_as(PsEditorWindow *self);

/* Warns if another program has changed the file. A worker compares them. */
void ps_editor_window_compare_with_disk(PsEditorWindow *self);

/* After the file was read or written: hides that warning, which is out of date, and compares anew.
 */
void ps_editor_window_reset_disk_warning(PsEditorWindow *self);

/* Does `command` at once, or when the user has saved or given up the changes. It waits for
 * a save that is under way. */
void ps_editor_window_confirm(PsEditorWindow *self, PsEditorCommand command);

AdwMessageDialog *ps_editor_window_create_dialog(PsEditorWindow *self, const char *heading,
                                                 const char *body);
void ps_editor_window_show_error(PsEditorWindow *self, const char *heading, const char *message);
