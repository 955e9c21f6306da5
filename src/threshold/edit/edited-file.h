/* A threshold file that is being edited. Its XML is the only truth: each change is made to that and
 * read back by the ordinary loader, so what the editor does not know stays as it is, and a preview
 * runs exactly what will be saved. See changes.h for the changes.
 *
 * It reads and writes no file. A worker does that with snapshot.h, and hands over the result. */
#pragma once

#include "threshold/edit/snapshot.h"

#include <glib-object.h>

#define PS_TYPE_EDITED_FILE (ps_edited_file_get_type())
G_DECLARE_FINAL_TYPE(PsEditedFile, ps_edited_file, PS, EDITED_FILE, GObject)

/* An empty file. Signals: "changed", after which all borrowed pointers are stale. */
PsEditedFile *ps_edited_file_new(void);

/* These two replace the contents and forget the history. */
void ps_edited_file_reset(PsEditedFile *self);
void ps_edited_file_open(PsEditedFile *self, PsFileSnapshot *snapshot);

/* Replaces the contents, as a step that can be undone. */
void ps_edited_file_reload(PsEditedFile *self, PsFileSnapshot *snapshot);

/* To save, give a snapshot to ps_file_snapshot_save() and bring back what that wrote. Changes made
 * in between stay, and count as unsaved. */
PsFileSnapshot *ps_edited_file_take_snapshot(PsEditedFile *self);
void ps_edited_file_mark_saved(PsEditedFile *self, PsFileSnapshot *written);

/* What was last opened, reloaded or saved. Borrowed. */
PsFileSnapshot *ps_edited_file_get_saved(PsEditedFile *self);

/* Inherited files are kept from change to change. When a change names others, the set lags until
 * it is given the result of ps_file_snapshot_load_inherited(). */
gboolean ps_edited_file_needs_inherited(PsEditedFile *self);
void ps_edited_file_set_inherited(PsEditedFile *self, const PsThresholdSet *loaded);

/* Where it is, or would be, saved. */
const char *ps_edited_file_get_path(PsEditedFile *self);
gboolean ps_edited_file_is_on_disk(PsEditedFile *self);
gboolean ps_edited_file_is_modified(PsEditedFile *self);

/* The title of the bundled file that was asked for; NULL for any other document. */
const char *ps_edited_file_get_bundled_title(PsEditedFile *self);

/* When an inherited file does not load, the set holds the file alone, and the checker says why. */
PsThresholdFile *ps_edited_file_get_file(PsEditedFile *self);
PsThresholdSet *ps_edited_file_get_set(PsEditedFile *self);

/* The subject is what changes apply to: the root element, or that of a question or an analysis of
 * the set. Undo and redo move it to where they act. */
const xmlNode *ps_edited_file_get_subject(PsEditedFile *self);
void ps_edited_file_select(PsEditedFile *self, const xmlNode *subject);

/* A number that changes when the subject becomes another thing, and not when it is edited. */
guint ps_edited_file_get_subject_serial(PsEditedFile *self);

/* NULL unless the subject is one. */
const PsAnalysis *ps_edited_file_get_analysis(PsEditedFile *self);
const PsQuestion *ps_edited_file_get_question(PsEditedFile *self);

gboolean ps_edited_file_can_undo(PsEditedFile *self);
gboolean ps_edited_file_can_redo(PsEditedFile *self);
void ps_edited_file_undo(PsEditedFile *self);
void ps_edited_file_redo(PsEditedFile *self);

/* Changes to one value are a single step, as typing should be, until this is called. */
void ps_edited_file_end_step(PsEditedFile *self);
