/* What the instances of a measure showed during an episode, and in the normal time. */
#pragma once

#include "diagnosis/measures/time-window.h"

typedef struct {
    const PsTrack *track;
    PsSubject subject;
    PsTimeWindow window;
    double mean, usual_mean; /* To quote. What is usual is NaN without a normal time. */
    double level, usual;     /* To test: see PsTrackFigures. */
    double stddev;

    /* For a process. One that is new has the usual level of the process that it replaced, if any,
     * and a `usual_mean` of NaN. */
    const char *program;
    double before; /* Its own use in the normal time. */
    gboolean is_new, has_ended;
} PsMeasurement;

PsMeasurement ps_measurement_new(const PsTrack *track, const PsTimeWindow *window);

/* PsMeasurement for each instance or process with a value during the episode, and for each process
 * that has ended. The array belongs to the machine, until ps_measurements_forget(). */
const GArray *ps_measurements_list(PsMachine *machine, const PsMeasure *measure,
                                   const PsTimeWindow *window);
void ps_measurements_forget(PsMachine *machine);

/* That of the subject itself or else the first that does not conflict with it; or NULL. `measure`
 * may be NULL. */
const PsMeasurement *ps_measurements_find(PsMachine *machine, const PsMeasure *measure,
                                          const PsTimeWindow *window, PsSubject subject);

/* How far it moved for the worse. NaN without a normal time. */
double ps_measurement_get_worsening(const PsMeasurement *self);

/* One program's part in a rise: one of its processes, or all of them where none stands out. */
typedef struct {
    const PsMeasurement *leader;
    gboolean is_group;
    guint running, started; /* How many of its processes. */
    double before, during;
    double rise;
} PsProgramUse;

/* A new array of PsProgramUse, the largest rise first. Without a normal time, all use is a rise.
 * `total` receives the sum of the rises. */
GArray *ps_measurements_sum_programs(const GArray *measurements, double *total);
