/* StaticThreshold: compares samples, or trends, with a limit. */
#include "analysis/host/session.h"

#include "analysis/statistics/align.h"
#include "base/error.h"

#include <math.h>

/* While the log goes on, blank values this long do not end a run: a quiet site has idle minutes. */
#define LONGEST_BLANK (30 * PS_MINUTE)

/* Sample times jitter, so a dip may be this much longer than LONGESTDIP. */
#define DIP_TOLERANCE 1.05

enum {
    SUBJECTS,
    OPERATOR,
    THRESHOLD,
    TREND_ONLY,
    MINIMUM_DURATION,
    WHILE,
    WHILE_AT_LEAST,
    WHILE_AT_MOST,
    MINIMUM_SAMPLES
};

typedef struct {
    PsHostSession *session;
    PsOperator op;
    double limit; /* NaN where it is a series. */
    PsTime minimum_duration;
    double minimum_samples;
    double gate_low, gate_high;

    /* For the instance being tested. */
    const PsHostInstance *instance;
    const PsHostInstance *limits, *gate; /* Either may be NULL. */
    PsMark *marks;
    PsBreachBuilder builder;
    PsBreachRun run; /* Open while it has samples; its mean is a sum until it closes. */
    double weight;   /* Of that sum. */
    gsize first_row, last_row;
    gsize dip, dips; /* The samples within the limit: since the last one past it, and in the run. */
    double limit_at_worst;
    PsTime previous; /* The time of the row before. */
} Test;

/* False where either is missing. */
static inline gboolean breaks(PsOperator op, double value, double limit)
{
    switch (op) {
    case PS_OPERATOR_GT:
        return value > limit;
    case PS_OPERATOR_GE:
        return value >= limit;
    case PS_OPERATOR_LT:
        return value < limit;
    case PS_OPERATOR_LE:
        return value <= limit;
    case PS_OPERATOR_EQ:
        return value == limit;
    case PS_OPERATOR_NE:
        break;
    }
    return islessgreater(value, limit);
}

static PsMark mark_figures(const Test *self, double min, double avg, double max)
{
    gboolean is_floor = self->op == PS_OPERATOR_LT || self->op == PS_OPERATOR_LE;

    if (isnan(self->limit))
        return PS_MARK_RAISED | PS_MARK_FIGURE(is_floor ? PS_FIGURE_MIN : PS_FIGURE_MAX);
    return PS_MARK_RAISED | (breaks(self->op, min, self->limit) << PS_FIGURE_MIN) |
           (breaks(self->op, avg, self->limit) << PS_FIGURE_AVG) |
           (breaks(self->op, max, self->limit) << PS_FIGURE_MAX);
}

/* A log that is too short for the rule cannot clear a series that was past the limit throughout. */
static void doubt_short_log(const Test *self)
{
    PsRange range = ps_log_get_range(self->session->evaluation->log);
    PsTime covered = range.end - range.begin + (self->run.end - self->run.last);

    if (self->session->no_data_reason != NULL || covered >= self->minimum_duration ||
        self->run.samples < self->instance->result->statistics.count)
        return;

    g_autofree char *had = ps_format_duration(covered);
    g_autofree char *needed = ps_format_duration(self->minimum_duration);
    self->session->outcome->too_short = TRUE;
    self->session->no_data_reason = ps_error_new(
        PS_ERROR_EMPTY,
        "%s was past the limit throughout, but the log covers only %s and the rule needs %s.",
        self->instance->path->text, had, needed);
}

static void close_run(Test *self)
{
    const PsAxis *axis = ps_series_get_axis(self->instance->series);
    const PsSlices *slices = self->session->outcome->slices;

    self->run.end = self->run.last + ps_axis_get_period(axis);
    if (self->run.end - self->run.begin >= self->minimum_duration &&
        (double)self->run.samples >= self->minimum_samples) {
        gsize first = ps_slices_find_row(slices, axis, self->first_row);
        gsize last = ps_slices_find_row(slices, axis, self->last_row);

        self->run.mean /= self->weight;
        ps_breach_builder_add(&self->builder, &self->run, self->limit_at_worst);
        memset(self->marks + first, TRUE, last - first + 1);
    } else {
        doubt_short_log(self);
    }
    self->run.samples = 0;
}

typedef struct {
    gsize row;
    PsTime time;
    double value, limit;
    double gate; /* The value of -While. */
    double rate; /* The operations behind a latency; 1 for any other series. */
} Sample;

static void extend_run(Test *self, const Sample *sample)
{
    PsBreachRun *run = &self->run;
    double weight = sample->rate > 0 ? sample->rate : 1;

    if (run->samples == 0) {
        *run = (PsBreachRun){.begin = sample->time};
        self->first_row = sample->row;
        self->weight = 0;
        self->dips = 0;
    }
    if (run->samples == 0 ||
        ps_operator_is_worse(self->op, sample->value - (sample->limit - self->limit_at_worst),
                             run->worst)) {
        run->worst = sample->value;
        run->worst_time = sample->time;
        self->limit_at_worst = sample->limit;
    }
    run->last = sample->time;
    run->samples++;
    run->mean += sample->value * weight;
    self->weight += weight;
    self->last_row = sample->row;
    self->dip = 0;
}

/* At a sample every second, hardly any load stays past a limit without a break. A short dip leaves
 * the run open, as long as two thirds of the run are past the limit. */
static gboolean survives_dip(Test *self, const PsAxis *axis)
{
    double longest = self->session->outcome->analysis->longest_dip * (double)PS_SECOND;

    self->dip++;
    self->dips++;
    return longest > 0 && self->minimum_duration > 0 &&
           (double)self->dip * (double)ps_axis_get_period(axis) <= DIP_TOLERANCE * longest &&
           self->run.samples >= 2 * self->dips;
}

/* Whether an open run goes on after a sample that is not past the limit. A sample that is missing,
 * or the latency of no operation, does not show that the trouble has ended. */
static gboolean survives(Test *self, const PsAxis *axis, const Sample *sample)
{
    PsTime pause = sample->time - self->run.last;
    gboolean unknown = isnan(sample->value) || isnan(sample->limit) ||
                       (isnan(sample->gate) && breaks(self->op, sample->value, sample->limit));

    if (unknown)
        return pause <= LONGEST_BLANK || !ps_breach_is_stop(axis, pause);
    if (sample->rate == 0 && self->minimum_duration > 0)
        return !ps_breach_is_stop(axis, pause);
    return survives_dip(self, axis);
}

static void test_sample(Test *self, const PsAxis *axis, const Sample *sample)
{
    if (self->run.samples > 0 && ps_breach_is_stop(axis, sample->time - self->previous))
        close_run(self);
    if (breaks(self->op, sample->value, sample->limit) && sample->gate >= self->gate_low &&
        sample->gate <= self->gate_high)
        extend_run(self, sample);
    else if (self->run.samples > 0 && !survives(self, axis, sample))
        close_run(self);
    self->previous = sample->time;
}

/* Reads `series` on the cursor's rows, or without one gives `constant` for each. */
static void read_beside(const PsSeries *series, double constant, const PsAxis *axis,
                        const PsSeriesCursor *cursor, double *values)
{
    if (series != NULL)
        ps_align_read(series, axis, cursor->first, cursor->count, values);
    for (gsize i = 0; series == NULL && i < cursor->count; i++)
        values[i] = constant;
}

static void find_runs(Test *self)
{
    const PsAxis *axis = ps_series_get_axis(self->instance->series);
    double limits[PS_SERIES_BLOCK], gates[PS_SERIES_BLOCK], rates[PS_SERIES_BLOCK];
    PsSeriesCursor cursor;

    for (ps_series_cursor_init(&cursor, self->instance->series, PS_RANGE_ALL);
         ps_series_cursor_next(&cursor);) {
        read_beside(self->limits != NULL ? self->limits->series : NULL, self->limit, axis, &cursor,
                    limits);
        read_beside(self->gate != NULL ? self->gate->series : NULL, self->gate_low, axis, &cursor,
                    gates);
        read_beside(self->instance->result->rate, 1, axis, &cursor, rates);
        for (gsize i = 0; i < cursor.count; i++)
            test_sample(self, axis,
                        &(Sample){cursor.first + i, cursor.times[i], cursor.values[i], limits[i],
                                  gates[i], rates[i]});
    }
    if (self->run.samples > 0)
        close_run(self);
}

/* Of the slices that a run touches, only those with a value, and an operation, get an alert. */
static void mark_touched(const PsSliceStatistics *slice, gpointer data)
{
    Test *self = data;
    gboolean idle = self->instance->result->rate != NULL && slice->max == 0 &&
                    !breaks(self->op, 0, self->limit);

    if (self->marks[slice->slice] != 0)
        self->marks[slice->slice] =
            idle ? 0 : mark_figures(self, slice->min, slice->avg, slice->max);
}

static PsBreach describe_breach(const Test *self, PsBreachKind kind)
{
    return (PsBreach){
        .series = self->instance->result,
        .threshold = self->session->threshold,
        .kind = kind,
        .op = self->op,
        .limit = self->limit,
        .minimum_duration = self->minimum_duration,
    };
}

static void test_samples(Test *self)
{
    PsOutcomeSeries *result = self->instance->result;
    const PsStatistics *all = &result->statistics;
    PsOutcome *outcome = self->session->outcome;

    /* Most series never come near their limit, and need not be read again. */
    if (self->limits == NULL && !breaks(self->op, all->min, self->limit) &&
        !breaks(self->op, all->max, self->limit) &&
        !(self->limit > all->min && self->limit < all->max))
        return;

    g_autofree PsMark *marks = self->marks = g_new0(PsMark, ps_slices_get_count(outcome->slices));
    self->builder = (PsBreachBuilder){describe_breach(self, PS_BREACH_SAMPLES)};
    find_runs(self);
    if (!ps_breach_builder_finish(&self->builder, outcome))
        return;
    ps_slices_measure(outcome->slices, result->series, NULL, mark_touched, self);
    ps_outcome_series_raise(result, self->session->threshold, marks);
    ps_broken_thresholds_add(&result->overall, self->session->threshold,
                             mark_figures(self, all->min, all->avg, all->max));
}

static void mark_trend(const PsSliceStatistics *slice, gpointer data)
{
    Test *self = data;

    if (breaks(self->op, slice->trend_per_hour, self->limit))
        self->marks[slice->slice] = PS_MARK_RAISED | PS_MARK_FIGURE(PS_FIGURE_TREND);
}

static void test_overall(const Test *self, gboolean trend_only)
{
    PsOutcomeSeries *result = self->instance->result;
    const PsStatistics *all = &result->statistics;
    PsMark mark = trend_only ? PS_MARK_RAISED | (breaks(self->op, all->trend_per_hour, self->limit)
                                                 << PS_FIGURE_TREND)
                             : mark_figures(self, all->min, all->avg, all->max);

    if (mark != PS_MARK_RAISED)
        ps_broken_thresholds_add(&result->overall, self->session->threshold, mark);
}

static void test_trend(Test *self)
{
    const PsOutcomeSeries *result = self->instance->result;
    const PsSlices *slices = self->session->outcome->slices;
    g_autofree PsMark *marks = self->marks = g_new0(PsMark, ps_slices_get_count(slices));

    ps_slices_measure(slices, result->series, result->restarts, mark_trend, self);
    ps_commands_raise_slices(self->session, describe_breach(self, PS_BREACH_TREND), marks);
    test_overall(self, TRUE);
}

static gboolean take_operator(PsScriptRun *run, PsScriptValue value, PsOperator *op, GError **error)
{
    const char *text =
        value.type != PS_SCRIPT_VALUE_UNSET ? ps_script_value_to_string(run, value, error) : "gt";

    for (*op = PS_OPERATOR_GT; text != NULL && *op <= PS_OPERATOR_NE; (*op)++) {
        if (ps_name_equal(text + (*text == '-'), ps_operator_to_string(*op)))
            return TRUE;
    }
    if (text != NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                    "-Operator must be gt, ge, lt, le, eq or ne, not “%.40s”.", text);
    return FALSE;
}

/* A stray word after the limit, such as the unit in `gt 25 ms`, lands in this parameter. Taken as
 * true, it would turn the rule into one on the trend, which never fires. */
static gboolean check_trend_switch(PsScriptValue value, GError **error)
{
    if (value.type != PS_SCRIPT_VALUE_STRING || *value.text == '\0' ||
        ps_name_equal(value.text, "True"))
        return TRUE;
    g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                "-IsTrendOnly must be $True or $False, not “%.40s”. A limit takes no unit.",
                value.text);
    return FALSE;
}

static gboolean take_limit(PsScriptValue value, double *limit, GError **error)
{
    if (value.type != PS_SCRIPT_VALUE_UNSET && value.type != PS_SCRIPT_VALUE_NULL)
        return ps_commands_take_number(value, "Threshold", limit, error);
    g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "-Threshold has no value.");
    return FALSE;
}

static gboolean take_pairing(PsScriptRun *run, PsScriptValue value, const char *what,
                             PsPairing **pairing, GError **error)
{
    const PsHostCollection *collection = ps_host_collection_gather(run, value, what, error);

    if (collection == NULL || !ps_script_run_spend(run, collection->instances->len, error))
        return FALSE;
    *pairing = ps_pairing_new(collection);
    return TRUE;
}

static gboolean take_gate(PsScriptRun *run, const PsScriptValue *arguments, Test *self,
                          PsPairing **gates, GError **error)
{
    gboolean has_bound = arguments[WHILE_AT_LEAST].type != PS_SCRIPT_VALUE_UNSET ||
                         arguments[WHILE_AT_MOST].type != PS_SCRIPT_VALUE_UNSET;

    if (has_bound != (arguments[WHILE].type != PS_SCRIPT_VALUE_UNSET)) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                    "-While goes together with -WhileAtLeast or -WhileAtMost.");
        return FALSE;
    }
    self->gate_low = -INFINITY;
    self->gate_high = INFINITY;
    return !has_bound || (ps_commands_take_number(arguments[WHILE_AT_LEAST], "WhileAtLeast",
                                                  &self->gate_low, error) &&
                          ps_commands_take_number(arguments[WHILE_AT_MOST], "WhileAtMost",
                                                  &self->gate_high, error) &&
                          take_pairing(run, arguments[WHILE], "-While", gates, error));
}

gboolean ps_static_threshold(PsScriptRun *run, const PsScriptValue *arguments,
                             PsScriptValue *result, GError **error)
{
    Test test = {.session = ps_script_run_get_host(run), .limit = NAN};
    const PsHostCollection *subjects = ps_commands_take_subjects(run, arguments[SUBJECTS], error);
    gboolean trend_only = ps_script_value_to_bool(run, arguments[TREND_ONLY]);
    gboolean varies = ps_host_collection_from_value(arguments[THRESHOLD]) != NULL ||
                      ps_host_instance_from_value(arguments[THRESHOLD]) != NULL;
    g_autoptr(PsPairing) limits = NULL;
    g_autoptr(PsPairing) gates = NULL;

    if (subjects == NULL || !take_operator(run, arguments[OPERATOR], &test.op, error) ||
        !ps_commands_take_duration(arguments[MINIMUM_DURATION], &test.minimum_duration, error) ||
        !ps_commands_take_number(arguments[MINIMUM_SAMPLES], "MinimumSamples",
                                 &test.minimum_samples, error) ||
        !check_trend_switch(arguments[TREND_ONLY], error) ||
        !take_gate(run, arguments, &test, &gates, error) ||
        !(varies ? take_pairing(run, arguments[THRESHOLD], "-Threshold", &limits, error)
                 : take_limit(arguments[THRESHOLD], &test.limit, error)))
        return FALSE;
    if (trend_only && (limits != NULL || gates != NULL)) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                    "-IsTrendOnly takes a number as its limit, and no -While.");
        return FALSE;
    }

    for (guint i = 0; i < subjects->instances->len; i++) {
        test.instance = subjects->instances->pdata[i];
        test.limits = limits != NULL ? ps_pairing_find(limits, test.instance) : NULL;
        test.gate = gates != NULL ? ps_pairing_find(gates, test.instance) : NULL;
        if (trend_only)
            test_trend(&test);
        else if (limits == NULL || test.limits != NULL)
            test_samples(&test);
    }
    if (!trend_only && !varies && subjects->source != NULL &&
        test.session->limits->len < PS_ANALYSIS_MAX_THRESHOLDS) {
        PsConstantLimit limit = {subjects->source, test.session->threshold->condition, test.op,
                                 test.limit};

        g_array_append_val(test.session->limits, limit);
    }
    return TRUE;
}

gboolean ps_overall_static_threshold(PsScriptRun *run, const PsScriptValue *arguments,
                                     PsScriptValue *result, GError **error)
{
    Test test = {.session = ps_script_run_get_host(run)};
    const PsHostCollection *subjects = ps_commands_take_subjects(run, arguments[SUBJECTS], error);

    if (subjects == NULL || !take_operator(run, arguments[OPERATOR], &test.op, error) ||
        !take_limit(arguments[THRESHOLD], &test.limit, error))
        return FALSE;
    for (guint i = 0; i < subjects->instances->len; i++) {
        test.instance = subjects->instances->pdata[i];
        test_overall(&test, ps_script_value_to_bool(run, arguments[TREND_ONLY]));
    }
    return TRUE;
}
