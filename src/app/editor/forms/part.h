/* The base of the editor's widgets that show more than one value of the document. */
#pragma once

#include "app/editor/model/editor.h"

#include <adwaita.h>

#define PS_TYPE_EDITOR_PART (ps_editor_part_get_type())
G_DECLARE_DERIVABLE_TYPE(PsEditorPart, ps_editor_part, PS, EDITOR_PART, AdwBin)

/* Properties, set at construction: "editor", and "path", which starts at the document's subject. */
struct _PsEditorPartClass {
    AdwBinClass parent_class;

    /* Runs when the part comes on show, and while it is, after each change to the document or to a
     * property of the editor. It may be NULL. */
    void (*update)(PsEditorPart *self);
};

/* Each takes a PsEditorPart of any type. */
PsEditor *ps_editor_part_get_editor(gpointer self);
PsEditedFile *ps_editor_part_get_document(gpointer self);
const char *ps_editor_part_get_path(gpointer self);

/* Runs `update`, for a reason other than those. */
void ps_editor_part_refresh(gpointer self);

/* Whether a signal from one of its widgets comes from the user, and not from `update`. */
gboolean ps_editor_part_takes_input(gpointer self);
