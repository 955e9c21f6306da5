/* The files that a job writes. They are opened before the work, and appear together after it. */
#pragma once

#include "job/case/contents.h"

typedef struct PsDestination PsDestination;

/* Fails when an output could not be written, or would replace a log or a threshold file. */
PsDestination *ps_destination_open(const PsJob *job, GError **error);
void ps_destination_free(PsDestination *self);

/* A case that goes into the output folder gets a folder of its own there, for it and the other
 * outputs. This makes it, which is best done late, since a kill would leave it behind. */
gboolean ps_destination_make_folder(PsDestination *self, GError **error);

/* Where an output will be, borrowed; NULL for one that is not wanted. */
const char *ps_destination_get_path(const PsDestination *self, PsJobOutput output);

/* Returns the paths, in the order of PsJobOutput. */
GStrv ps_destination_write(PsDestination *self, const PsCaseContents *contents, PsWork *work,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsDestination, ps_destination_free)
