/* Finds the times in which a program kept ending and starting again. */
#pragma once

#include "log/series.h"

/* What a log shows of one program's processes. */
typedef struct {
    const GPtrArray *series; /* PsSeries, one for each instance name, such as w3wp and w3wp#1. */
    gboolean has_ages;       /* They hold each process's age in seconds, and not its id. */
    gboolean is_server;      /* The program is known to be meant to run all the time. */
    const GArray *reboots;   /* The PsTime of each start of the computer. */
} PsProgramLog;

/* A new series of the restarts per hour during each loop, and of 0 between loops. NULL when there
 * is no loop. */
PsSeries *ps_restarts_find_loops(const PsProgramLog *log);
