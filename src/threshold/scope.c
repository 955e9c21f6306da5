/* The commands and variables that threshold code is given. */
#include "threshold/scope.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const PsScriptSignature ps_command_signatures[PS_COMMAND_COUNT] = {
    [PS_COMMAND_STATIC_THRESHOLD] = {"StaticThreshold",
                                     {"CollectionOfCounterInstances", "Operator", "Threshold",
                                      "IsTrendOnly", "MinimumDuration", "While", "WhileAtLeast",
                                      "WhileAtMost", "MinimumSamples"}},
    [PS_COMMAND_OVERALL_STATIC_THRESHOLD] = {"OverallStaticThreshold",
                                             {"oCounterInstance", "Operator", "Threshold",
                                              "IsTrendOnly"}},
    [PS_COMMAND_LEAK_THRESHOLD] = {"LeakThreshold",
                                   {"CollectionOfCounterInstances", "GrowthPerHour",
                                    "MinimumGrowth", "MinimumDuration"}},
    [PS_COMMAND_CREATE_ALERT] = {"CreateAlert",
                                 {"TimeSliceIndex", "CounterInstanceObject", "IsMinThresholdBroken",
                                  "IsAvgThresholdBroken", "IsMaxThresholdBroken",
                                  "IsTrendThresholdBroken", "IsMinEvaluated", "IsAvgEvaluated",
                                  "IsMaxEvaluated", "IsTrendEvaluated"}},
    [PS_COMMAND_STATIC_CHART_THRESHOLD] = {"StaticChartThreshold",
                                           {"CollectionOfCounterInstances", "MinThreshold",
                                            "MaxThreshold", "UseMaxValue",
                                            "IsOperatorGreaterThan"}},
    [PS_COMMAND_GET_INCREASE] = {"Get-Increase", {"CollectionOfCounterInstances", "PerSecond"}},
    [PS_COMMAND_GET_RECENT_MAXIMUM] = {"Get-RecentMaximum",
                                       {"CollectionOfCounterInstances", "Seconds"}},
    [PS_COMMAND_NO_DATA] = {"NoData", {"Reason"}},
    [PS_COMMAND_ASSERT_ANSWER] = {"Assert-Answer", {"Name"}},
    [PS_COMMAND_IS_GREATER_THAN_ZERO] = {"IsGreaterThanZero", {"Value"}},
    [PS_COMMAND_EXTRACT_SQL_INSTANCE] = {"ExtractSqlNamedInstanceFromCounterObjectPath",
                                         {"sCounterObjectPath"}},
};

static char *no_options[] = {NULL};

const PsQuestion ps_engine_questions[PS_ENGINE_QUESTION_COUNT] = {
    {
        .name = "ProcessorCount",
        .label = N_("Logical processors"),
        .prompt = N_("How many logical processors does the computer have?"),
        .unit = "",
        .minimum = 1,
        .maximum = PS_MOST_PROCESSORS,
        .kind = PS_QUESTION_INTEGER,
        .default_value = "",
        .options = no_options,
    },
    {
        .name = "SqlInstances",
        .label = N_("SQL Server instances"),
        .prompt =
            N_("Which SQL Server instances should be analysed? Separate the names with commas; "
               "the default instance is MSSQLSERVER."),
        .unit = "",
        .minimum = NAN,
        .maximum = NAN,
        .kind = PS_QUESTION_TEXT,
        .is_text = TRUE,
        .default_value = "",
        .options = no_options,
    },
    {
        .name = "HyperV",
        .label = N_("Hyper-V host"),
        .prompt = N_("Is the computer a Hyper-V host?"),
        .unit = "",
        .minimum = NAN,
        .maximum = NAN,
        .kind = PS_QUESTION_BOOLEAN,
        .default_value = "False",
        .options = no_options,
    },
};

const char *const ps_scope_alert_flags[] = {
    "IsMinThresholdBroken",   "IsAvgThresholdBroken", "IsMaxThresholdBroken",
    "IsTrendThresholdBroken", "IsMinEvaluated",       "IsAvgEvaluated",
    "IsMaxEvaluated",         "IsTrendEvaluated",     NULL,
};

static void add_names(GPtrArray *names, const char *const *more)
{
    for (; *more != NULL; more++)
        g_ptr_array_add(names, (char *)*more);
}

const char **ps_scope_list_variables(const PsThresholdSet *set, const PsAnalysis *analysis,
                                     PsScopeKind kind)
{
    g_return_val_if_fail(set != NULL && analysis != NULL, NULL);

    static const char *const everywhere[] = {"alQuantizedTime", "oPal", NULL};
    static const char *const in_sources[] = {"Name", "ExpressionPath", NULL};
    static const char *const in_bands[] = {"MinSeriesCollection", "MaxSeriesCollection", NULL};
    static const char *const *const by_kind[] = {in_sources, in_bands, ps_scope_alert_flags};
    GPtrArray *names = g_ptr_array_new();

    for (guint i = 0; i < analysis->sources->len; i++) {
        const PsAnalysisSource *source = analysis->sources->pdata[i];

        if (*source->variable != '\0')
            g_ptr_array_add(names, (char *)source->variable);
    }
    for (guint i = 0; i < set->questions->len; i++)
        g_ptr_array_add(names, (char *)((const PsQuestion *)set->questions->pdata[i])->name);
    for (guint i = 0; i < PS_ENGINE_QUESTION_COUNT; i++) {
        if (ps_threshold_set_find_question(set, ps_engine_questions[i].name) == NULL)
            g_ptr_array_add(names, (char *)ps_engine_questions[i].name);
    }
    add_names(names, everywhere);
    add_names(names, by_kind[kind]);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}
