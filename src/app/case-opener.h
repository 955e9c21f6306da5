/* Holds the window's one open case, and opens others in the background. */
#pragma once

#include "job/case/case.h"
#include "job/queue/queue-entry.h"

/* Signals:
 *   "opened" (PsCase *case)            also when it was open already
 *   "failed" (const char *heading, const char *message)    to open a case, or to save one */
#define PS_TYPE_CASE_OPENER (ps_case_opener_get_type())
G_DECLARE_FINAL_TYPE(PsCaseOpener, ps_case_opener, PS, CASE_OPENER, GObject)

/* The settings keep the list of recent cases. */
PsCaseOpener *ps_case_opener_new(GSettings *settings);

/* Borrowed, or NULL. */
PsCase *ps_case_opener_get_case(PsCaseOpener *self);

/* By its name alone. */
gboolean ps_path_has_case_extension(const char *path);

void ps_case_opener_open_file(PsCaseOpener *self, const char *path);

/* The case of a job that is done. */
void ps_case_opener_open_entry(PsCaseOpener *self, PsQueueEntry *entry);

/* Whether the job of `entry` wrote the file of the open case. */
gboolean ps_case_opener_has_entry(PsCaseOpener *self, PsQueueEntry *entry);

/* At once, the results of a job that has just ended. Where they renew the open case, they get its
 * edits and its place, which may have changed while the job ran. */
void ps_case_opener_take_results(PsCaseOpener *self, PsQueueEntry *entry);
