/* Connects GTK's controls to the values and the elements of the document. */
#pragma once

#include "app/editor/model/editor.h"

#include <adwaita.h>

/* A list of choices ends with a NULL value. The first is shown where the file has none. */
typedef struct {
    const char *value;
    const char *label; /* Not yet translated. */
} PsEditorChoice;

/* Each returns `widget`: a GtkEditable; a GtkTextView; a GtkDropDown or AdwComboRow; a GtkSwitch.
 */
GtkWidget *ps_bind_entry(PsEditor *editor, gpointer widget, const char *path);
GtkWidget *ps_bind_text_view(PsEditor *editor, gpointer widget, const char *path);
GtkWidget *ps_bind_choice(PsEditor *editor, gpointer widget, const char *path,
                          const PsEditorChoice *choices);
GtkWidget *ps_bind_switch(PsEditor *editor, gpointer widget, const char *path, gboolean absent);

/* Makes a button call `clicked`, and returns it. */
typedef void (*PsButtonFunc)(PsEditor *editor, const char *path, GtkWidget *button);
GtkWidget *ps_bind_button(PsEditor *editor, gpointer widget, const char *path,
                          PsButtonFunc clicked);

/* Ends the step of the undo history when the keyboard leaves `widget`. */
void ps_bind_focus(PsEditor *editor, GtkWidget *widget);

/* Replaces the strings of a GtkDropDown or AdwComboRow, if they differ. */
void ps_choices_show(gpointer widget, const char *const *labels, guint selected);
