/* The processes of a machine. An instance name such as w3wp#1 is only a position, which passes to
 * another process when an earlier one exits, so processes are followed by their ids. */
#pragma once

#include "diagnosis/measures/time-window.h"

/* The ids of the processes that had the track's instance name; NULL when they were not logged. */
const PsSeries *ps_process_find_identity(PsMachine *machine, const PsTrack *track);

/* The id of the process that had the track's instance name at `time`; 0 when it is unknown. */
gint64 ps_process_get_id(PsMachine *machine, const PsTrack *track, PsTime time);

/* The instance name that process `id` had at `time` in the main list of processes, or NULL. */
const char *ps_process_find_name(PsMachine *machine, gint64 id, PsTime time);

/* The name of the pool, site or the like that another counter gives to process `id`, or NULL. */
const char *ps_process_find_pool(PsMachine *machine, gint64 id);

/* A new array of the borrowed PsTrack of the same counter and program. */
GPtrArray *ps_process_list_same_program(PsMachine *machine, const PsTrack *track);

/* The values of one process, under whatever instance names it had. Its subject has the name that
 * it held longest. Without an id, an amount is followed by its values from `time` on both ways. */
const PsTrack *ps_process_follow(PsMachine *machine, const PsTrack *track, gint64 id, PsTime time);

/* What one process used in the two parts of a window. It used nothing while it did not run. */
typedef struct {
    const PsTrack *track; /* Of the name that it had longest during the episode. */
    const char *program;
    gint64 id;
    double before, during;
    gboolean ran_before, ran_during;
} PsProcessUse;

/* A new array of PsProcessUse. */
GArray *ps_processes_compare(PsMachine *machine, const PsMeasure *measure,
                             const PsTimeWindow *window);
