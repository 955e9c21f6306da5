/* Applies the tests of the knowledge files to a window. */
#include "diagnosis/measures/tests.h"

#include "diagnosis/measures/processes.h"

#include <math.h>

/* "Accounts for" and "led by" mean at least this part. */
#define MAJORITY 0.5

/* Smaller growth, as a part of the level, explains nothing. */
#define LEAST_GROWTH 0.1

gboolean ps_measure_test_is_low(const PsMeasureTest *test)
{
    g_return_val_if_fail(test != NULL, FALSE);

    if (!isnan(test->rose) || !isnan(test->above))
        return FALSE;
    return !isnan(test->fell) || !isnan(test->below) || test->measure->low_is_bad;
}

/* Whether a value passes the limits and factors of the test. `usual` may be NaN. */
static PsTruth judge_value(const PsMeasureTest *test, double value, double usual)
{
    double change = ps_measure_test_is_low(test) ? usual - value : value - usual;

    /* A comparison with a part that was not given, which is NaN, is false. */
    if (value <= test->above || value >= test->below)
        return PS_TRUTH_FALSE;
    gboolean must_change = !isnan(test->rose) || !isnan(test->fell) || !isnan(test->by);
    if (isnan(usual) && (must_change || !isnan(test->at_most)))
        return PS_TRUTH_UNKNOWN;
    if (value > test->at_most * usual)
        return PS_TRUTH_FALSE;
    if (!must_change)
        return PS_TRUTH_TRUE;
    if (change <= 0 || value < test->rose * usual || value * test->fell > usual ||
        change < test->by)
        return PS_TRUTH_FALSE;
    return PS_TRUTH_TRUE;
}

/* Growth often stops at the worst moment, because nothing is left to take or because someone
 * restarts something. So what came after the end of `range`, and then its start, is left out. */
PsGrowth ps_track_find_growth(const PsMachine *machine, const PsTrack *track, PsRange range,
                              gboolean falling)
{
    g_return_val_if_fail(machine != NULL, (PsGrowth){0});

    const PsRange parts[] = {
        PS_RANGE_ALL, {PS_TIME_NONE, range.end}, {PS_TIME_NONE, range.begin}, range};
    PsTime slack = PS_SLACK_PERIODS * ps_track_get_period(track);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        PsGrowth growth = ps_growth_classify(track->series, NULL, parts[i], falling);

        if (growth.kind == PS_GROWTH_STEADY && ps_range_overlap(growth.range, range) >= -slack &&
            fabs(growth.to - growth.from) >
                LEAST_GROWTH * fmax(fabs(growth.from), fabs(growth.to))) {
            growth.ongoing &= ps_machine_is_at_end(machine, growth.range.end);
            return growth;
        }
    }
    return (PsGrowth){.kind = PS_GROWTH_NONE};
}

/* Growth explains a measurement only if it made most of the change. */
static gboolean grew(PsMachine *machine, const PsMeasurement *measurement)
{
    const PsTrack *track = measurement->track;

    if (track->identity != NULL)
        track = ps_process_follow(machine, track, measurement->subject.process_id,
                                  measurement->window.during.begin);

    PsGrowth growth = ps_track_find_growth(machine, track, measurement->window.during,
                                           track->measure->low_is_bad);
    return growth.kind == PS_GROWTH_STEADY &&
           !(track->factor * fabs(growth.to - growth.from) <
             MAJORITY * ps_measurement_get_worsening(measurement));
}

static PsTruth judge_measurement(PsMachine *machine, const PsMeasureTest *test,
                                 const PsMeasurement *measurement)
{
    PsTruth truth = judge_value(test, measurement->level, measurement->usual);

    if (truth != PS_TRUTH_TRUE)
        return truth;
    if (measurement->stddev > test->flat * fabs(measurement->mean))
        return PS_TRUTH_FALSE;
    if (test->accounts_for != NULL) {
        const PsMeasurement *whole = ps_measurements_find(
            machine, test->accounts_for, &measurement->window, measurement->subject);
        double part = ps_measurement_get_worsening(measurement);

        if (whole == NULL || isnan(part) || isnan(whole->usual))
            return PS_TRUTH_UNKNOWN;
        if (part <= 0 || part < MAJORITY * ps_measurement_get_worsening(whole))
            return PS_TRUTH_FALSE;
    }
    return !test->grows || grew(machine, measurement) ? PS_TRUTH_TRUE : PS_TRUTH_FALSE;
}

static gboolean is_program(const PsMachine *machine, const PsMeasurement *measurement,
                           const char *names)
{
    return names == NULL ||
           (measurement->program != NULL &&
            ps_knowledge_program_is(machine->knowledge, measurement->program, names));
}

static double get_strength(const PsTestResult *test_result)
{
    const PsMeasurement *measurement = &test_result->measurement;

    if (!isnan(measurement->usual))
        return fabs(measurement->level - measurement->usual);
    return ps_measure_test_is_low(test_result->test) ? -measurement->level : measurement->level;
}

static int compare_test_results(gconstpointer a, gconstpointer b)
{
    double x = get_strength(a), y = get_strength(b);

    return (x < y) - (x > y);
}

static PsTruth apply_to_instances(PsMachine *machine, const PsMeasureTest *test,
                                  const GArray *measurements, PsSubject subject,
                                  GArray *test_results)
{
    g_autoptr(GArray) passed = g_array_new(FALSE, FALSE, sizeof(PsTestResult));
    PsTestResult failed = {0};

    for (guint i = 0; i < measurements->len; i++) {
        PsTestResult test_result = {test, g_array_index(measurements, PsMeasurement, i)};
        if (test_result.measurement.has_ended ||
            ps_subjects_conflict(test_result.measurement.subject, subject) ||
            !is_program(machine, &test_result.measurement, test->program))
            continue;

        PsTruth truth = judge_measurement(machine, test, &test_result.measurement);
        if (truth == PS_TRUTH_TRUE)
            g_array_append_val(passed, test_result);
        else if (truth == PS_TRUTH_FALSE &&
                 (failed.test == NULL || compare_test_results(&test_result, &failed) < 0))
            failed = test_result;
    }
    if (passed->len > 0) {
        g_array_sort(passed, compare_test_results);
        g_array_append_vals(test_results, passed->data, passed->len);
        return PS_TRUTH_TRUE;
    }

    /* Where processes were logged and none is of the program, that program was not the cause. */
    if (failed.test == NULL)
        return test->program != NULL && measurements->len > 0 ? PS_TRUTH_FALSE : PS_TRUTH_UNKNOWN;
    g_array_append_val(test_results, failed);
    return PS_TRUTH_FALSE;
}

static PsTruth apply_to_programs(PsMachine *machine, const PsMeasureTest *test,
                                 const GArray *measurements, GArray *test_results)
{
    double total;
    g_autoptr(GArray) uses = ps_measurements_sum_programs(measurements, &total);

    for (guint i = 0; i < uses->len; i++) {
        const PsProgramUse *use = &g_array_index(uses, PsProgramUse, i);
        PsTestResult test_result = {test, *use->leader, use->started};

        if (use->started < test->started || !is_program(machine, use->leader, test->program))
            continue;
        if (test->led_by != NULL &&
            (use->rise <= MAJORITY * total || !is_program(machine, use->leader, test->led_by)))
            continue;
        if (judge_value(test, use->during, use->before) == PS_TRUTH_TRUE) {
            g_array_append_val(test_results, test_result);
            return PS_TRUTH_TRUE;
        }
    }
    return uses->len > 0 ? PS_TRUTH_FALSE : PS_TRUTH_UNKNOWN;
}

static PsTruth apply_choices(PsMachine *machine, const PsMeasureTest *test,
                             const PsTimeWindow *window, PsSubject subject, GArray *test_results)
{
    g_autoptr(GArray) failed = g_array_new(FALSE, FALSE, sizeof(PsTestResult));
    PsTruth best = PS_TRUTH_UNKNOWN;

    for (guint i = 0; i < test->choices->len; i++) {
        guint known = failed->len;
        PsTruth truth =
            ps_measure_test_apply(machine, test->choices->pdata[i], window, subject, failed);

        if (truth == PS_TRUTH_TRUE) {
            g_array_append_vals(test_results, &g_array_index(failed, PsTestResult, known),
                                failed->len - known);
            return truth;
        }
        best = MAX(best, truth);
    }
    g_array_append_vals(test_results, failed->data, MIN(failed->len, 1));
    return best;
}

PsTruth ps_measure_test_apply(PsMachine *machine, const PsMeasureTest *test,
                              const PsTimeWindow *window, PsSubject subject, GArray *test_results)
{
    g_return_val_if_fail(machine != NULL, PS_TRUTH_UNKNOWN);

    if (test->choices->len > 0)
        return apply_choices(machine, test, window, subject, test_results);
    if (ps_tracks_list(machine, test->measure)->len == 0)
        return PS_TRUTH_UNKNOWN;

    const GArray *measurements = ps_measurements_list(machine, test->measure, window);
    if (test->led_by != NULL || !isnan(test->started))
        return apply_to_programs(machine, test, measurements, test_results);
    return apply_to_instances(machine, test, measurements, subject, test_results);
}

void ps_support_init(PsSupport *self)
{
    g_return_if_fail(self != NULL);

    *self = (PsSupport){g_array_new(FALSE, FALSE, sizeof(PsTestResult)), g_ptr_array_new()};
}

void ps_support_clear(PsSupport *self)
{
    g_clear_pointer(&self->test_results, g_array_unref);
    g_clear_pointer(&self->missing, g_ptr_array_unref);
}

static void note_missing(PsMachine *machine, const PsMeasureTest *test, PsSupport *support)
{
    const PsMeasureTest *first = test->choices->len > 0 ? test->choices->pdata[0] : test;

    if (ps_tracks_list(machine, first->measure)->len == 0)
        g_ptr_array_add(support->missing, (gpointer)first->measure);
}

/* Keeps the strongest result of a test that speaks for the cause: a need or a hint that holds, or
 * an exception that does not. */
static gboolean passes(PsMachine *machine, const PsMeasureTest *test, const PsTimeWindow *window,
                       PsSubject subject, PsSupport *support)
{
    guint known = support->test_results->len;
    PsTruth truth = ps_measure_test_apply(machine, test, window, subject, support->test_results);
    gboolean supports =
        truth == (test->kind == PS_MEASURE_TEST_UNLESS ? PS_TRUTH_FALSE : PS_TRUTH_TRUE);

    g_array_set_size(support->test_results, MIN(support->test_results->len, known + supports));
    if (truth == PS_TRUTH_UNKNOWN && test->kind != PS_MEASURE_TEST_UNLESS)
        note_missing(machine, test, support);
    if (test->kind == PS_MEASURE_TEST_UNLESS)
        return truth != PS_TRUTH_TRUE;
    if (test->kind == PS_MEASURE_TEST_HINT) {
        support->hints += supports;
        return TRUE;
    }
    support->assumed += truth == PS_TRUTH_UNKNOWN;
    return supports || (truth == PS_TRUTH_UNKNOWN && test->if_logged);
}

gboolean ps_measure_tests_hold(PsMachine *machine, const GPtrArray *tests,
                               const PsTimeWindow *window, PsSubject subject, PsSupport *support)
{
    g_return_val_if_fail(machine != NULL, FALSE);

    g_auto(PsSupport) own;

    ps_support_init(&own);
    for (guint i = 0; i < tests->len; i++) {
        if (!passes(machine, tests->pdata[i], window, subject, &own))
            return FALSE;
    }
    if (support != NULL) {
        g_array_append_vals(support->test_results, own.test_results->data, own.test_results->len);
        g_ptr_array_extend(support->missing, own.missing, NULL, NULL);
        support->assumed += own.assumed;
        support->hints += own.hints;
    }
    return TRUE;
}
