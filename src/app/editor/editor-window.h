/* The threshold editor: one file, and a live preview of its analyses on a log. */
#pragma once

#include "job/job.h"

#include <adwaita.h>

#define PS_TYPE_EDITOR_WINDOW (ps_editor_window_get_type())
G_DECLARE_FINAL_TYPE(PsEditorWindow, ps_editor_window, PS, EDITOR_WINDOW, AdwWindow)

/* Signals: "saved" (const char *path). A change to a bundled file is saved under another path.
 *
 * `file` is a path or a bundled name, or NULL for a new file. `analysis` is the name of the one to
 * select, or NULL. The preview uses the logs, machine, answers and interval of `job`; if it has no
 * logs, the user can open one. The machine of an anonymised job is given by its alias. The caller
 * presents the window. */
PsEditorWindow *ps_editor_window_new(const char *file, const char *analysis, const PsJob *job);

/* Has the preview follow the job's logs when they have been located or unlocked by `found`. */
void ps_editor_window_follow_logs(PsEditorWindow *self, const PsJob *found);
