/* Applies the tests of the knowledge files to a window. */
#pragma once

#include "analysis/growth/growth.h"
#include "diagnosis/measures/measurements.h"

typedef enum {
    PS_TRUTH_UNKNOWN, /* The measure was not logged then, or there is no normal time. */
    PS_TRUTH_FALSE,
    PS_TRUTH_TRUE,
} PsTruth;

/* A measurement, and the test that it was put to. */
typedef struct {
    const PsMeasureTest *test;
    PsMeasurement measurement;
    guint started; /* How many of the program's processes are new. */
} PsTestResult;

/* Whether the test looks for a fall. */
gboolean ps_measure_test_is_low(const PsMeasureTest *test);

/* Tries every instance that does not conflict with `subject`. Appends a PsTestResult to
 * `test_results` for each that passes, the strongest first, or else for one that fails. */
PsTruth ps_measure_test_apply(PsMachine *machine, const PsMeasureTest *test,
                              const PsTimeWindow *window, PsSubject subject, GArray *test_results);

/* What a list of tests came to. */
typedef struct {
    GArray *test_results; /* PsTestResult: what holds, and what rules out a look-alike. */
    GPtrArray *missing;   /* PsMeasure that would have added certainty. */
    guint assumed;        /* Needs that passed for want of their measure. */
    guint hints;          /* Hints that hold. */
} PsSupport;

void ps_support_init(PsSupport *self);
void ps_support_clear(PsSupport *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PsSupport, ps_support_clear)

/* Whether all needs of an array of PsMeasureTest hold and no exception does. Only then is
 * `support`, which may be NULL, added to. */
gboolean ps_measure_tests_hold(PsMachine *machine, const GPtrArray *tests,
                               const PsTimeWindow *window, PsSubject subject, PsSupport *support);

/* Steady growth for the worse that leads up to `range` or runs through it. Its kind is
 * PS_GROWTH_NONE where there is none. */
PsGrowth ps_track_find_growth(const PsMachine *machine, const PsTrack *track, PsRange range,
                              gboolean falling);
