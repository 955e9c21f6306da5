/* What the parts of one editor window share: the document, its problems and the log. */
#pragma once

#include "job/job.h"
#include "threshold/check/check.h"
#include "threshold/edit/changes.h"
#include "threshold/matching/match.h"

#define PS_TYPE_EDITOR (ps_editor_get_type())
G_DECLARE_FINAL_TYPE(PsEditor, ps_editor, PS, EDITOR, GObject)

/* Read-only properties, which notify: "check", "log", "loading" and "log-error". The document has a
 * signal of its own. */
PsEditor *ps_editor_new(void);

PsEditedFile *ps_editor_get_document(PsEditor *self);

/* NULL at first, and a moment behind the document. */
const PsCheck *ps_editor_get_check(PsEditor *self);

/* NULL, like its index, until one has been read. */
PsLog *ps_editor_get_log(PsEditor *self);
const PsCounterIndex *ps_editor_get_index(PsEditor *self);
gboolean ps_editor_get_loading(PsEditor *self);
const char *ps_editor_get_log_error(PsEditor *self);

/* For its answers and its interval. */
const PsJob *ps_editor_get_job(PsEditor *self);

/* Ends the work in the background. */
void ps_editor_stop(PsEditor *self);

/* Reads the inherited files again. That happens by itself when the document names others. */
void ps_editor_load_inherited(PsEditor *self);

/* Reads the job's logs, and previews with its answers and its interval. */
void ps_editor_set_job(PsEditor *self, const PsJob *job);

/* The job's logs have been found elsewhere, or unlocked, and `found` is the job that read them. The
 * preview keeps its machine, and keeps logs that the user has opened for it. */
void ps_editor_follow_logs(PsEditor *self, const PsJob *found);

/* Reads other logs. Where the job's own are missing, these stand in for them: its machine, its
 * answers and its interval still hold. */
void ps_editor_open_logs(PsEditor *self, const char *const *paths);

/* The data source at `path` in the subject, or NULL. */
const PsAnalysisSource *ps_editor_get_source(PsEditor *self, const char *path);
