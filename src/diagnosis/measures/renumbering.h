/* Follows a process through its instance names by its values, for logs without process ids. */
#pragma once

#include "diagnosis/measures/track.h"

/* The process that had the name of `track` at `time`. `same_program` are the PsTrack of its
 * program. The measure must be an amount, such as private bytes. */
const PsTrack *ps_renumbering_follow(PsMachine *machine, const GPtrArray *same_program,
                                     const PsTrack *track, PsTime time);
