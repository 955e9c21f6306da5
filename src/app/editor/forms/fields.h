/* The pieces that the editor's forms are made of. */
#pragma once

#include "app/editor/forms/controls.h"

typedef enum {
    PS_EDITOR_FIELD_TEXT,
    PS_EDITOR_FIELD_CHOICE,
    PS_EDITOR_FIELD_OFF, /* A switch that is off where the file does not say. */
    PS_EDITOR_FIELD_ON,
} PsEditorFieldKind;

/* A table of fields ends with a NULL path. */
typedef struct {
    const char *path;
    const char *title; /* Not yet translated. */
    PsEditorFieldKind kind;
    const PsEditorChoice *choices;
} PsEditorField;

/* A list with a row for each field below `base`. `style` is a CSS class. */
GtkWidget *ps_editor_fields_new(PsEditor *editor, const char *base, const PsEditorField *fields,
                                const char *style);

/* A box with these children, of which the last is followed by NULL. */
GtkWidget *ps_hbox_new(int spacing, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *ps_vbox_new(int spacing, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *ps_styled(GtkWidget *widget, const char *style);

/* A page that scrolls. */
GtkWidget *ps_form_page_new(GtkWidget *content);

/* `control` with a caption above it, which is also its accessible name. */
GtkWidget *ps_captioned_new(const char *caption, GtkWidget *control);

/* A heading and a line of help above `content`. */
GtkWidget *ps_form_section_new(const char *title, const char *help, GtkWidget *content);

/* An entry for the value at `relative` below `base`. `name` is its hint and its accessible name. */
GtkWidget *ps_editor_field_entry_new(PsEditor *editor, const char *base, const char *relative,
                                     const char *name);

/* Text of several lines. With a `preview` it is HTML, shown beside what a report makes of it. */
GtkWidget *ps_editor_field_text_new(PsEditor *editor, const char *base, const char *relative,
                                    const char *name, gboolean preview);

/* A drop-down of strings that shortens the chosen one. */
GtkWidget *ps_short_drop_down_new(const char *name, int max_chars);

/* A GtkFlowBox without a selection, and an empty vertical box for cards. */
GtkWidget *ps_flow_box_new(void);
GtkWidget *ps_cards_new(void);

/* Adds to a GtkFlowBox, without a stop of its own for the keyboard. */
void ps_flow_box_append(GtkWidget *flow, GtkWidget *child);

/* Wraps a GtkBox or a GtkFlowBox, and fills it with a widget for each element `name` below
 * `parent`. */
typedef GtkWidget *(*PsItemFunc)(PsEditor *editor, const char *path);
GtkWidget *ps_items_new(PsEditor *editor, gpointer container, const char *parent, const char *name,
                        PsItemFunc create);

GtkWidget *ps_add_button_new(PsEditor *editor, const char *path, const char *label,
                             PsButtonFunc clicked);

/* Buttons for the element at `path`. The second is insensitive for the first of its kind. */
GtkWidget *ps_remove_button_new(PsEditor *editor, const char *path, const char *name);
GtkWidget *ps_raise_button_new(PsEditor *editor, const char *path);

/* A button that shows `details`, which start hidden. */
GtkWidget *ps_details_button_new(GtkWidget *details);
