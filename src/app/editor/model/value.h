/* The value at one path in the document's subject, as an object that widgets bind to. Widgets hold
 * no state of their own, so an edit, an undo and another subject all reach them in the same way. */
#pragma once

#include "app/editor/model/editor.h"

#include <gtk/gtk.h>

#define PS_TYPE_EDITOR_VALUE (ps_editor_value_get_type())
G_DECLARE_FINAL_TYPE(PsEditorValue, ps_editor_value, PS, EDITOR_VALUE, GObject)

/* Properties, whose setters change the document:
 *   "text", which is empty for what is absent
 *   "active", the text as a boolean, or "active-by-default" where it is empty
 *
 * The value belongs to `widget`. It follows the document only while that is on show, since on a
 * hidden page the path means nothing. */
PsEditorValue *ps_editor_value_new(PsEditor *editor, gpointer widget, const char *path);

const char *ps_editor_value_get_text(PsEditorValue *self);
void ps_editor_value_set_text(PsEditorValue *self, const char *text);

/* Makes the next change a new step of the undo history. */
void ps_editor_value_end_step(PsEditorValue *self);
