/* The commands that threshold code calls, other than StaticThreshold. */
#include "analysis/host/session.h"

#include "analysis/growth/growth.h"
#include "base/error.h"

#include <math.h>

/* Three centuries: longer than any log, and it still fits a PsTime. */
#define LONGEST_DURATION_SECONDS 1e10

/* A rule records one breach for each series. Only a call in a loop comes near this. */
#define MOST_BREACHES_PER_SERIES 1000

/* What a command spends on an instance, besides a step for each of its samples and slices. */
#define STEPS_PER_INSTANCE 20

gboolean ps_commands_take_number(PsScriptValue value, const char *parameter, double *number,
                                 GError **error)
{
    if (value.type == PS_SCRIPT_VALUE_UNSET)
        return TRUE;
    if (!ps_script_value_to_double(value, number, error)) {
        g_prefix_error(error, "-%s needs a number. ", parameter);
        return FALSE;
    }
    if (isnan(*number))
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "-%s needs a number, not NaN.", parameter);
    return !isnan(*number);
}

gboolean ps_commands_take_duration(PsScriptValue value, PsTime *duration, GError **error)
{
    double seconds = 0;

    if (!ps_commands_take_number(value, "MinimumDuration", &seconds, error))
        return FALSE;
    *duration = llround(CLAMP(seconds, 0, LONGEST_DURATION_SECONDS) * (double)PS_SECOND);
    return TRUE;
}

static gboolean check_subject(PsHostSession *session, const PsHostInstance *instance,
                              GError **error)
{
    if (session->threshold == NULL) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                    "Only the code of a THRESHOLD can raise alerts.");
        return FALSE;
    }
    if (instance != NULL && instance->result == NULL) {
        g_set_error(
            error, PS_ERROR, PS_ERROR_SCRIPT,
            "A calculated series needs a generated data source of its own to raise alerts.");
        return FALSE;
    }
    if (instance != NULL)
        g_hash_table_add(session->tested, (gpointer)instance->result->source);
    return TRUE;
}

PsHostCollection *ps_commands_take_subjects(PsScriptRun *run, PsScriptValue value, GError **error)
{
    PsHostSession *session = ps_script_run_get_host(run);
    PsHostCollection *subjects =
        ps_host_collection_gather(run, value, "-CollectionOfCounterInstances", error);
    gsize slices = ps_slices_get_count(session->outcome->slices);

    if (subjects == NULL || !check_subject(session, NULL, error))
        return NULL;
    if (session->outcome->breaches->len >
        (gsize)MOST_BREACHES_PER_SERIES * session->instances->len) {
        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                    "An analysis may break at most 1,000 limits for each of its series.");
        return NULL;
    }
    if (subjects->source != NULL)
        g_hash_table_add(session->tested, (gpointer)subjects->source);
    for (guint i = 0; i < subjects->instances->len; i++) {
        PsHostInstance *instance = subjects->instances->pdata[i];

        if (!check_subject(session, instance, error) ||
            !ps_host_instance_charge(
                instance, run, ps_series_get_count(instance->series) + slices + STEPS_PER_INSTANCE,
                error))
            return NULL;
    }
    return subjects;
}

typedef struct {
    const PsSlices *slices;
    PsBreachBuilder builder;
    const PsMark *marks;
    PsMark *kept;
    PsBreachRun run; /* Open while it has samples; its mean is a sum until it closes. */
    gsize first, last;
} SliceRuns;

static void close_slices(SliceRuns *self)
{
    const PsAxis *axis = ps_series_get_axis(self->builder.breach.series->series);
    PsBreachRun *run = &self->run;

    if (run->samples == 0)
        return;

    /* The run is cut to the rows in its slices, since the last slice may outlast the log. */
    gsize first_row = ps_axis_find(axis, ps_slices_get_begin(self->slices, self->first));
    gsize end_row = ps_axis_find(axis, ps_slices_get_end(self->slices, self->last));
    run->begin = ps_axis_get_time(axis, first_row);
    run->last = ps_axis_get_time(axis, end_row - 1);
    run->end = run->last + ps_axis_get_period(axis);
    run->mean /= (double)run->samples;
    run->worst_time = CLAMP(run->worst_time, run->begin, run->last);
    if (run->end - run->begin >= self->builder.breach.minimum_duration) {
        ps_breach_builder_add(&self->builder, run, self->builder.breach.limit);
        for (gsize slice = self->first; slice <= self->last; slice++)
            self->kept[slice] |= self->kept[slice] != 0 ? PS_MARK_RAISED : 0;
    }
    run->samples = 0;
}

static void extend_slices(const PsSliceStatistics *slice, gpointer data)
{
    SliceRuns *self = data;
    const PsBreach *breach = &self->builder.breach;
    PsBreachRun *run = &self->run;
    PsTime begin = ps_slices_get_begin(self->slices, slice->slice);
    double value = breach->kind == PS_BREACH_TREND ? slice->trend_per_hour : slice->max;

    if (self->marks[slice->slice] == 0 ||
        (run->samples > 0 &&
         ps_breach_is_stop(ps_series_get_axis(breach->series->series),
                           begin - ps_slices_get_end(self->slices, self->last))))
        close_slices(self);
    if (self->marks[slice->slice] == 0)
        return;
    if (run->samples == 0) {
        *run = (PsBreachRun){.worst = value, .worst_time = begin};
        self->first = slice->slice;
    } else if (ps_operator_is_worse(breach->op, value, run->worst)) {
        run->worst = value;
        run->worst_time = begin;
    }
    run->samples += slice->count;
    run->mean += slice->avg * (double)slice->count;
    self->last = slice->slice;

    /* The spare bit keeps a mark without figures apart from none, until its run has qualified. */
    self->kept[slice->slice] =
        (self->marks[slice->slice] & ~PS_MARK_RAISED) | PS_MARK_FIGURE(PS_FIGURE_COUNT);
}

void ps_commands_raise_slices(PsHostSession *session, PsBreach breach, const PsMark *marks)
{
    const PsSlices *slices = session->outcome->slices;
    PsOutcomeSeries *series = (PsOutcomeSeries *)breach.series;
    gsize count = ps_slices_get_count(slices);
    gsize first = 0;

    while (first < count && marks[first] == 0)
        first++;
    if (first == count)
        return;

    g_autofree PsMark *kept = g_new0(PsMark, count);
    SliceRuns runs = {slices, {breach}, marks, kept};
    ps_slices_measure(slices, series->series, series->restarts, extend_slices, &runs);
    close_slices(&runs);
    if (ps_breach_builder_finish(&runs.builder, session->outcome))
        ps_outcome_series_raise(series, session->threshold, kept);
}

void ps_commands_flush(PsHostSession *session)
{
    for (guint i = 0; i < session->instances->len; i++) {
        PsHostInstance *instance = session->instances->pdata[i];
        g_autofree PsMark *marks = g_steal_pointer(&instance->marks);
        PsBreach breach = {instance->result, session->threshold, PS_BREACH_SLICES, .limit = NAN};

        if (marks != NULL)
            ps_commands_raise_slices(session, breach, marks);
    }
}

static gboolean create_alert(PsScriptRun *run, const PsScriptValue *arguments,
                             PsScriptValue *result, GError **error)
{
    enum {
        SLICE,
        INSTANCE,
        FIRST_FLAG
    };
    PsHostSession *session = ps_script_run_get_host(run);
    PsHostInstance *instance = ps_host_instance_from_value(arguments[INSTANCE]);
    gsize count = ps_slices_get_count(session->outcome->slices);
    gint64 slice = 0;

    if (instance == NULL) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                    "-CounterInstanceObject needs a counter instance, not %s.",
                    ps_script_value_describe(arguments[INSTANCE]));
        return FALSE;
    }
    if (!check_subject(session, instance, error) ||
        !ps_script_value_to_integer(arguments[SLICE], &slice, error))
        return FALSE;
    if (slice < 0 || (guint64)slice >= count) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                    "-TimeSliceIndex is %" G_GINT64_FORMAT
                    ", but the slices count from 0 to %" G_GSIZE_FORMAT ".",
                    slice, count - 1);
        return FALSE;
    }

    if (instance->marks == NULL)
        instance->marks = g_new0(PsMark, count);
    instance->marks[slice] |= PS_MARK_RAISED;
    for (guint figure = 0; figure < PS_FIGURE_COUNT; figure++)
        instance->marks[slice] |= ps_script_value_to_bool(run, arguments[FIRST_FLAG + figure])
                                      ? PS_MARK_FIGURE(figure)
                                      : 0;
    return TRUE;
}

typedef struct {
    PsMark *marks;
    gsize first, last;
} LeakSlices;

static void mark_leak(const PsSliceStatistics *slice, gpointer data)
{
    const LeakSlices *self = data;

    if (slice->slice >= self->first && slice->slice <= self->last)
        self->marks[slice->slice] = PS_MARK_RAISED | PS_MARK_FIGURE(PS_FIGURE_TREND);
}

static void raise_leak(PsHostSession *session, PsOutcomeSeries *series, PsBreach breach,
                       const PsGrowth *growth)
{
    const PsSlices *slices = session->outcome->slices;
    PsStatistics during = ps_statistics_compute(series->series, growth->range, PS_STATISTICS_BASIC);
    g_autofree PsMark *marks = g_new0(PsMark, ps_slices_get_count(slices));
    LeakSlices leak = {marks, ps_slices_find(slices, growth->range.begin),
                       ps_slices_find(slices, growth->range.end)};
    PsBreachBuilder builder = {breach};
    PsBreachRun run = {
        .begin = growth->range.begin,
        .last = growth->range.end,
        .end = growth->range.end + ps_axis_get_period(ps_series_get_axis(series->series)),
        .samples = during.count,
        .mean = during.avg,
        .worst = growth->per_hour,
        .worst_time = growth->range.end,
    };

    if (run.end - run.begin < breach.minimum_duration)
        return;
    builder.breach.series = series;
    ps_breach_builder_add(&builder, &run, breach.limit);
    ps_breach_builder_finish(&builder, session->outcome);
    ps_slices_measure(slices, series->series, NULL, mark_leak, &leak);
    ps_outcome_series_raise(series, session->threshold, marks);
    ps_broken_thresholds_add(&series->overall, session->threshold,
                             PS_MARK_RAISED | PS_MARK_FIGURE(PS_FIGURE_TREND));
}

/* A log in which no leak could have been seen does not show that there is none. */
static void doubt_short_log(PsHostSession *session, PsTime minimum_duration)
{
    PsRange range = ps_log_get_range(session->evaluation->log);
    PsTime period = ps_log_get_period(session->evaluation->log);
    PsTime covered = range.end - range.begin + period;
    PsTime needed = MAX(minimum_duration, ps_growth_get_shortest(period));

    if (covered >= needed || session->no_data_reason != NULL)
        return;

    g_autofree char *had = ps_format_duration(covered);
    g_autofree char *wanted = ps_format_duration(needed);
    session->no_data_reason = ps_error_new(
        PS_ERROR_EMPTY, "The log covers only %s, and it takes %s to judge growth.", had, wanted);
}

static gboolean leak_threshold(PsScriptRun *run, const PsScriptValue *arguments,
                               PsScriptValue *result, GError **error)
{
    enum {
        SUBJECTS,
        GROWTH_PER_HOUR,
        MINIMUM_GROWTH,
        MINIMUM_DURATION
    };
    PsHostSession *session = ps_script_run_get_host(run);
    const PsHostCollection *subjects = ps_commands_take_subjects(run, arguments[SUBJECTS], error);
    PsBreach breach = {.threshold = session->threshold, .kind = PS_BREACH_LEAK};
    double least = 0;

    if (subjects == NULL ||
        !ps_commands_take_number(arguments[GROWTH_PER_HOUR], "GrowthPerHour", &breach.limit,
                                 error) ||
        !ps_commands_take_number(arguments[MINIMUM_GROWTH], "MinimumGrowth", &least, error) ||
        !ps_commands_take_duration(arguments[MINIMUM_DURATION], &breach.minimum_duration, error))
        return FALSE;

    gboolean falling = breach.limit < 0;
    doubt_short_log(session, breach.minimum_duration);
    breach.op = falling ? PS_OPERATOR_LE : PS_OPERATOR_GE;
    for (guint i = 0; i < subjects->instances->len; i++) {
        const PsHostInstance *instance = subjects->instances->pdata[i];
        const PsStatistics *all = &instance->result->statistics;

        /* A fitted line may reach a little past the values, but not twice as far. */
        if (2 * (all->max - all->min) <= fabs(least))
            continue;

        PsGrowth growth =
            ps_growth_classify(instance->series, instance->identity, PS_RANGE_ALL, falling);
        if (growth.kind == PS_GROWTH_STEADY && fabs(growth.per_hour) >= fabs(breach.limit) &&
            fabs(growth.to - growth.from) >= fabs(least))
            raise_leak(session, instance->result, breach, &growth);
        if (!ps_work_continue(session->work, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean take_switch(PsScriptRun *run, PsScriptValue value)
{
    return value.type == PS_SCRIPT_VALUE_UNSET || ps_script_value_to_bool(run, value);
}

static gboolean static_chart_threshold(PsScriptRun *run, const PsScriptValue *arguments,
                                       PsScriptValue *result, GError **error)
{
    enum {
        SUBJECTS,
        LOW,
        HIGH,
        USE_MAX_VALUE,
        IS_GREATER_THAN
    };
    PsOutcomeBand *band = ((PsHostSession *)ps_script_run_get_host(run))->band;
    const PsHostCollection *subjects =
        ps_host_collection_gather(run, arguments[SUBJECTS], "-CollectionOfCounterInstances", error);
    double low = 0, high = 0;

    if (subjects == NULL || !ps_commands_take_number(arguments[LOW], "MinThreshold", &low, error) ||
        !ps_commands_take_number(arguments[HIGH], "MaxThreshold", &high, error))
        return FALSE;

    /* As in PAL, the call means nothing outside a chart's SERIES. */
    if (band == NULL)
        return TRUE;
    band->open_high =
        take_switch(run, arguments[USE_MAX_VALUE]) && take_switch(run, arguments[IS_GREATER_THAN]);
    band->open_low = take_switch(run, arguments[USE_MAX_VALUE]) && !band->open_high;
    band->low = band->open_high ? low : MIN(low, high);
    band->high = MAX(low, high);
    for (guint i = 0; i < subjects->instances->len; i++) {
        const PsOutcomeSeries *series =
            ((const PsHostInstance *)subjects->instances->pdata[i])->result;

        if (series != NULL && band->open_high)
            band->high = MAX(band->high, series->statistics.max);
        if (series != NULL && band->open_low)
            band->low = MIN(band->low, series->statistics.min);
    }
    return ps_script_run_spend(run, subjects->instances->len, error);
}

static gboolean no_data(PsScriptRun *run, const PsScriptValue *arguments, PsScriptValue *result,
                        GError **error)
{
    PsHostSession *session = ps_script_run_get_host(run);
    const char *reason = ps_script_value_to_string(run, arguments[0], error);

    if (reason == NULL)
        return FALSE;
    g_clear_error(&session->no_data_reason);
    session->no_data_reason =
        *reason != '\0'
            ? g_error_new_literal(PS_ERROR, PS_ERROR_EMPTY, reason)
            : ps_error_new(PS_ERROR_EMPTY, "The log does not have what the rule needs.");
    session->ended = TRUE;
    g_propagate_error(error, g_error_copy(session->no_data_reason));
    return FALSE;
}

/* Keeps an analysis from ending as `ok` on a guessed answer. Its thresholds still run. */
static gboolean assert_answer(PsScriptRun *run, const PsScriptValue *arguments,
                              PsScriptValue *result, GError **error)
{
    PsHostSession *session = ps_script_run_get_host(run);
    PsOutcome *outcome = session->outcome;
    const char *name = ps_script_value_to_string(run, arguments[0], error);

    if (name == NULL)
        return FALSE;

    const PsAnswer *answer =
        ps_interview_find(session->evaluation->interview, outcome->computer, name);
    if (answer == NULL) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "There is no question “%.40s”.", name);
        return FALSE;
    }
    if (answer->guessed && outcome->needed_answer == NULL) {
        outcome->needed_answer = answer;
        g_clear_error(&session->no_data_reason);
        session->no_data_reason = ps_error_new(
            PS_ERROR_EMPTY, "The result depends on the answer to %s, which the log does not tell.",
            answer->question->name);
    }
    return TRUE;
}

static gboolean is_greater_than_zero(PsScriptRun *run, const PsScriptValue *arguments,
                                     PsScriptValue *result, GError **error)
{
    PsScriptValue value = arguments[0].type == PS_SCRIPT_VALUE_STRING
                              ? ps_script_value_parse_number(arguments[0].text)
                              : arguments[0];
    double number = 0;

    *result = ps_script_value_bool(ps_script_value_is_number(value) &&
                                   ps_script_value_to_double(value, &number, NULL) && number > 0);
    return TRUE;
}

static gboolean extract_sql_instance(PsScriptRun *run, const PsScriptValue *arguments,
                                     PsScriptValue *result, GError **error)
{
    const char *object = ps_script_value_to_string(run, arguments[0], error);

    if (object == NULL)
        return FALSE;

    const char *dollar = strchr(object, '$');
    g_autofree char *name =
        dollar != NULL ? g_strndup(dollar + 1, strcspn(dollar + 1, ":")) : g_strdup("");
    *result = ps_script_value_new_string(run, name);
    return TRUE;
}

const PsScriptCommand ps_commands[PS_COMMAND_COUNT] = {
    {&ps_command_signatures[PS_COMMAND_STATIC_THRESHOLD], ps_static_threshold},
    {&ps_command_signatures[PS_COMMAND_OVERALL_STATIC_THRESHOLD], ps_overall_static_threshold},
    {&ps_command_signatures[PS_COMMAND_LEAK_THRESHOLD], leak_threshold},
    {&ps_command_signatures[PS_COMMAND_CREATE_ALERT], create_alert},
    {&ps_command_signatures[PS_COMMAND_STATIC_CHART_THRESHOLD], static_chart_threshold},
    {&ps_command_signatures[PS_COMMAND_GET_INCREASE], ps_get_increase},
    {&ps_command_signatures[PS_COMMAND_GET_RECENT_MAXIMUM], ps_get_recent_maximum},
    {&ps_command_signatures[PS_COMMAND_NO_DATA], no_data},
    {&ps_command_signatures[PS_COMMAND_ASSERT_ANSWER], assert_answer},
    {&ps_command_signatures[PS_COMMAND_IS_GREATER_THAN_ZERO], is_greater_than_zero},
    {&ps_command_signatures[PS_COMMAND_EXTRACT_SQL_INSTANCE], extract_sql_instance},
};
