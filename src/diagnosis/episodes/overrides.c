/* Compares a user's analysis with the bundled one that it overrides. */
#include "diagnosis/episodes/overrides.h"

#include "threshold/check/rule.h"

/* As in a threshold set, one analysis replaces another of the same name or ID. */
static gboolean replaces(const PsAnalysis *own, const PsAnalysis *other)
{
    return ps_name_equal(own->name, other->name) ||
           (*own->id != '\0' && ps_name_equal(own->id, other->id));
}

const PsAnalysis *ps_override_find_original(const PsMachine *machine, const PsBreach *breach)
{
    g_return_val_if_fail(machine != NULL && breach != NULL, NULL);

    const PsAnalysis *own = breach->series->outcome->analysis;
    const GPtrArray *files = machine->evaluation->set->files;

    for (guint i = 0; !own->file->bundled && i < files->len; i++) {
        const PsThresholdFile *file = files->pdata[i];

        for (guint j = 0; file->bundled && j < file->analyses->len; j++) {
            if (replaces(own, file->analyses->pdata[j]))
                return file->analyses->pdata[j];
        }
    }
    return NULL;
}

static gboolean is_past(const PsSimpleRule *rule, double value)
{
    switch (rule->comparison) {
    case PS_RULE_GT:
        return value > rule->limit;
    case PS_RULE_GE:
        return value >= rule->limit;
    case PS_RULE_LT:
        return value < rule->limit;
    case PS_RULE_LE:
        return value <= rule->limit;
    default:
        return (value == rule->limit) == (rule->comparison == PS_RULE_EQ);
    }
}

gboolean ps_override_is_past_original(const PsMachine *machine, const PsBreach *breach, double mean)
{
    g_return_val_if_fail(machine != NULL, FALSE);

    const PsAnalysis *original = ps_override_find_original(machine, breach);

    for (guint i = 0; original != NULL && i < original->thresholds->len; i++) {
        const char *code = ((const PsThreshold *)original->thresholds->pdata[i])->code.text;
        PsSimpleRule rule;

        if (g_strcmp0(code, breach->threshold->code.text) == 0)
            return TRUE;
        if (ps_simple_rule_parse(original, code, &rule) &&
            rule.trend == (breach->kind == PS_BREACH_TREND) &&
            ps_name_equal(rule.source->expression, breach->series->source->expression) &&
            is_past(&rule, mean))
            return TRUE;
    }
    return FALSE;
}
