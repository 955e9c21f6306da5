/* Recognises and writes simple rules. */
#include "threshold/check/rule.h"

#include "script/outline.h"
#include "threshold/scope.h"

#include <math.h>

/* A limit with more digits than this is no easier to read with a suffix. */
#define MOST_SUFFIXED 100000

/* The parameters of StaticThreshold that a simple rule holds; they are its first. */
enum {
    COLLECTION,
    OPERATOR,
    THRESHOLD,
    IS_TREND_ONLY,
    MINIMUM_DURATION,
    WHILE,
    WHILE_AT_LEAST,
    WHILE_AT_MOST,
    MINIMUM_SAMPLES,
    SIMPLE_PARAMETERS
};

static const char *const operator_names[PS_RULE_OPERATOR_COUNT] = {"gt", "ge", "lt",
                                                                   "le", "eq", "ne"};

gboolean ps_rule_operator_from_string(const char *name, PsRuleOperator *comparison)
{
    for (int i = 0; i < PS_RULE_OPERATOR_COUNT; i++) {
        if (g_ascii_strcasecmp(operator_names[i], name + (*name == '-')) == 0) {
            *comparison = (PsRuleOperator)i;
            return TRUE;
        }
    }
    return FALSE;
}

static PsScript *parse_with_sources(const PsAnalysis *analysis, const char *code)
{
    g_autofree const char **names = g_new0(const char *, analysis->sources->len + 1);

    for (guint i = 0; i < analysis->sources->len; i++)
        names[i] = ((const PsAnalysisSource *)analysis->sources->pdata[i])->variable;
    return ps_script_parse(code, names, 1, NULL, NULL);
}

static const PsAnalysisSource *find_source(const PsAnalysis *analysis,
                                           const PsScriptArgument *argument)
{
    for (guint i = 0; argument && argument->variable && i < analysis->sources->len; i++) {
        const PsAnalysisSource *source = analysis->sources->pdata[i];

        if (ps_name_equal(source->variable, argument->variable))
            return source;
    }
    return NULL;
}

static gboolean read_number(const PsScriptArgument *argument, double *number)
{
    PsScriptValue value = argument ? argument->constant : PS_SCRIPT_UNSET;

    if (value.type == PS_SCRIPT_VALUE_STRING)
        value = ps_script_value_parse_number(value.text);
    return ps_script_value_is_number(value) && ps_script_value_to_double(value, number, NULL) &&
           isfinite(*number);
}

/* Leaves `number` alone where the call lacks the argument. */
static gboolean read_optional(const PsScriptArgument *argument, double minimum, double *number)
{
    return !argument || (read_number(argument, number) && *number >= minimum);
}

static gboolean read_gate(const PsAnalysis *analysis, const PsScriptArgument **bound,
                          PsSimpleRule *rule)
{
    gboolean has_bound = bound[WHILE_AT_LEAST] || bound[WHILE_AT_MOST];

    if (!bound[WHILE])
        return !has_bound;
    rule->gate = find_source(analysis, bound[WHILE]);
    rule->gate_low = -INFINITY;
    rule->gate_high = INFINITY;
    return rule->gate && has_bound && !rule->trend &&
           read_optional(bound[WHILE_AT_LEAST], -INFINITY, &rule->gate_low) &&
           read_optional(bound[WHILE_AT_MOST], -INFINITY, &rule->gate_high);
}

/* Fails when the call has anything that the form of a simple rule could not show. */
static gboolean read_arguments(const PsAnalysis *analysis, const PsScriptArgument **bound,
                               PsSimpleRule *rule)
{
    for (int i = SIMPLE_PARAMETERS; i < PS_SCRIPT_MAX_PARAMETERS; i++) {
        if (bound[i])
            return FALSE;
    }
    if (bound[IS_TREND_ONLY] && bound[IS_TREND_ONLY]->constant.type != PS_SCRIPT_VALUE_BOOL)
        return FALSE;
    rule->trend = bound[IS_TREND_ONLY] && bound[IS_TREND_ONLY]->constant.integer;
    if (!read_optional(bound[MINIMUM_DURATION], 0, &rule->minimum_seconds) ||
        !read_optional(bound[MINIMUM_SAMPLES], 0, &rule->minimum_samples) ||
        !read_gate(analysis, bound, rule))
        return FALSE;
    rule->source = find_source(analysis, bound[COLLECTION]);
    return rule->source && read_number(bound[THRESHOLD], &rule->limit) && bound[OPERATOR] &&
           bound[OPERATOR]->constant.type == PS_SCRIPT_VALUE_STRING &&
           ps_rule_operator_from_string(bound[OPERATOR]->constant.text, &rule->comparison);
}

gboolean ps_simple_rule_parse(const PsAnalysis *analysis, const char *code, PsSimpleRule *rule)
{
    g_return_val_if_fail(analysis != NULL && rule != NULL, FALSE);

    const PsScriptSignature *signature = &ps_command_signatures[PS_COMMAND_STATIC_THRESHOLD];
    g_autoptr(PsScript) script = parse_with_sources(analysis, code);
    g_autoptr(PsScriptOutline) outline = script ? ps_script_outline_new(script) : NULL;
    const PsScriptArgument *bound[PS_SCRIPT_MAX_PARAMETERS];
    const PsScriptArgument *surplus;

    *rule = (PsSimpleRule){0};
    if (!outline || outline->calls->len != 1)
        return FALSE;

    const PsScriptCallSite *call = &g_array_index(outline->calls, PsScriptCallSite, 0);
    return call->is_whole_script && ps_name_equal(call->name, signature->name) &&
           ps_script_call_bind(call, signature, bound, &surplus, NULL) && !surplus &&
           read_arguments(analysis, bound, rule);
}

/* 2147483648 reads better as 2GB. */
static void append_limit(GString *code, double limit)
{
    static const char *const suffixes[] = {"TB", "GB", "MB"};
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    for (gsize i = 0; limit != 0 && i < G_N_ELEMENTS(suffixes); i++) {
        double count = ldexp(limit, -40 + 10 * (int)i);

        if (count == trunc(count) && count != 0 && fabs(count) < MOST_SUFFIXED) {
            g_string_append_printf(code, "%d%s", (int)count, suffixes[i]);
            return;
        }
    }
    g_string_append(code, ps_format_exact(buffer, limit));
}

static void append_bound(GString *code, const char *parameter, double bound)
{
    if (isfinite(bound)) {
        g_string_append_printf(code, " -%s ", parameter);
        append_limit(code, bound);
    }
}

char *ps_simple_rule_to_code(const PsSimpleRule *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GString *code = g_string_new(NULL);
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_printf(code,
                    "StaticThreshold -CollectionOfCounterInstances $%s -Operator '%s' -Threshold ",
                    self->source->variable, operator_names[self->comparison]);
    append_limit(code, self->limit);
    if (self->trend)
        g_string_append(code, " -IsTrendOnly $True");
    if (self->minimum_seconds > 0)
        g_string_append_printf(code, " -MinimumDuration %s",
                               ps_format_exact(buffer, self->minimum_seconds));
    if (self->minimum_samples > 0)
        g_string_append_printf(code, " -MinimumSamples %s",
                               ps_format_exact(buffer, self->minimum_samples));
    if (self->gate) {
        g_string_append_printf(code, " -While $%s", self->gate->variable);
        append_bound(code, "WhileAtLeast", self->gate_low);
        append_bound(code, "WhileAtMost", self->gate_high);
    }
    return g_string_free(code, FALSE);
}
