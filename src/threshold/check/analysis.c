/* Checks one analysis: its code, its names, and whether its limits are in order. */
#include "threshold/check/check-private.h"

#include "threshold/check/rule.h"

static void check_sources(PsCheck *check, const PsThresholdSet *set, const PsAnalysis *analysis)
{
    g_autoptr(GHashTable) variables = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < analysis->sources->len; i++) {
        const PsAnalysisSource *source = analysis->sources->pdata[i];

        if (*source->variable && !g_hash_table_add(variables, (gpointer)source->variable))
            ps_check_add(check, PS_PROBLEM_WARNING, analysis, source->line,
                         "Another data source already has the variable $%s.", source->variable);
        else if (*source->variable && ps_threshold_set_find_question(set, source->variable))
            ps_check_add(check, PS_PROBLEM_WARNING, analysis, source->line,
                         "A question already has the variable $%s.", source->variable);
        if (source->generated)
            ps_check_add_code(check, set, analysis, PS_SCOPE_SOURCE, &source->code);
    }
}

static void check_charts(PsCheck *check, const PsThresholdSet *set, const PsAnalysis *analysis)
{
    for (guint i = 0; i < analysis->charts->len; i++) {
        const PsChartRule *chart = analysis->charts->pdata[i];

        if (chart->node && !chart->source)
            ps_check_add(check, PS_PROBLEM_WARNING, analysis, chart->line,
                         "The chart's DATASOURCE is not the EXPRESSIONPATH of any data source.");
        for (guint k = 0; k < chart->bands->len; k++)
            ps_check_add_code(check, set, analysis, PS_SCOPE_BAND,
                              &((const PsBandRule *)chart->bands->pdata[k])->code);
    }
}

/* 1 when high values break the rule, -1 when low ones do, and else 0. */
static int get_direction(const PsSimpleRule *rule)
{
    if (rule->comparison == PS_RULE_GT || rule->comparison == PS_RULE_GE)
        return 1;
    return rule->comparison == PS_RULE_LT || rule->comparison == PS_RULE_LE ? -1 : 0;
}

/* A warning for a short spike may well lie beyond the critical limit for a long spell. */
static gboolean is_beyond(const PsSimpleRule *warning, const PsSimpleRule *critical)
{
    int direction = get_direction(warning);

    return warning->source == critical->source && warning->trend == critical->trend &&
           direction == get_direction(critical) &&
           warning->minimum_seconds >= critical->minimum_seconds &&
           warning->minimum_samples >= critical->minimum_samples &&
           warning->gate == critical->gate && warning->gate_low == critical->gate_low &&
           warning->gate_high == critical->gate_high &&
           (warning->limit - critical->limit) * direction > 0;
}

/* Warns where a simple rule turns critical before its warning could be raised. */
static void check_limits(PsCheck *check, const PsAnalysis *analysis)
{
    PsThreshold *const *thresholds = (PsThreshold *const *)analysis->thresholds->pdata;
    guint count = analysis->thresholds->len;
    g_autofree PsSimpleRule *rules = g_new(PsSimpleRule, count);
    g_autofree PsCondition *conditions = g_new(PsCondition, count);

    for (guint i = 0; i < count; i++) {
        gboolean simple = ps_simple_rule_parse(analysis, thresholds[i]->code.text, &rules[i]);

        conditions[i] = simple ? thresholds[i]->condition : PS_CONDITION_NONE;
    }
    for (guint w = 0; w < count; w++) {
        for (guint c = 0; c < count && conditions[w] == PS_CONDITION_WARNING; c++) {
            char warning[G_ASCII_DTOSTR_BUF_SIZE];
            char critical[G_ASCII_DTOSTR_BUF_SIZE];

            if (conditions[c] != PS_CONDITION_CRITICAL || !is_beyond(&rules[w], &rules[c]))
                continue;
            ps_check_add(check, PS_PROBLEM_WARNING, analysis, thresholds[w]->line,
                         "The warning limit, %s, lies beyond the critical limit, %s, on line %d.",
                         ps_format_exact(warning, rules[w].limit),
                         ps_format_exact(critical, rules[c].limit), thresholds[c]->line);
            break;
        }
    }
}

static void check_thresholds(PsCheck *check, const PsThresholdSet *set, const PsAnalysis *analysis)
{
    for (guint i = 0; i < analysis->thresholds->len; i++) {
        const PsThreshold *threshold = analysis->thresholds->pdata[i];

        /* The loader forgives one misspelling, and makes a note of the others. */
        if (threshold->condition == PS_CONDITION_WARNING &&
            !ps_name_equal(threshold->condition_text, "Warning"))
            ps_check_add(check, PS_PROBLEM_WARNING, analysis, threshold->line,
                         "CONDITION=\"%s\" is misspelt, and is read as Warning.",
                         threshold->condition_text);
        for (guint k = 0; k < i; k++) {
            const PsThreshold *earlier = analysis->thresholds->pdata[k];

            if (earlier->condition == threshold->condition &&
                ps_name_equal(earlier->name, threshold->name)) {
                ps_check_add(check, PS_PROBLEM_WARNING, analysis, threshold->line,
                             "The threshold on line %d has the same name and condition.",
                             earlier->line);
                break;
            }
        }
        ps_check_add_code(check, set, analysis, PS_SCOPE_THRESHOLD, &threshold->code);
    }
    check_limits(check, analysis);
}

void ps_check_add_analysis(PsCheck *self, const PsThresholdSet *set, const PsAnalysis *analysis)
{
    self->analyses++;

    /* An analysis that only switches off an inherited one needs nothing but its name. */
    if (analysis->problem && (analysis->enabled || analysis->sources->len > 0))
        ps_check_add(self, PS_PROBLEM_ERROR, analysis, analysis->problem_line, "%s",
                     analysis->problem);
    check_sources(self, set, analysis);
    check_charts(self, set, analysis);
    check_thresholds(self, set, analysis);
}
