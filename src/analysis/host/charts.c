/* Decides what an outcome's charts show where the file does not. */
#include "analysis/host/session.h"

#include <math.h>

PsOutcomeChart *ps_charts_add(PsHostSession *session, const PsChartRule *rule,
                              const PsAnalysisSource *source)
{
    const PsHostCollection *collection = NULL;
    guint index = 0;

    if (g_ptr_array_find(session->outcome->analysis->sources, source, &index))
        collection = session->collections->pdata[index];
    if (collection == NULL || collection->instances->len == 0)
        return NULL;

    PsOutcomeChart *chart = ps_outcome_add_chart(session->outcome, rule, source);
    for (guint i = 0; i < collection->instances->len; i++)
        g_ptr_array_add(chart->series,
                        ((const PsHostInstance *)collection->instances->pdata[i])->result);
    return chart;
}

/* The limit that a rising value, or with a `sign` of -1 a falling one, meets first; or NaN. */
static double find_limit(const PsHostSession *session, const PsAnalysisSource *source,
                         PsCondition condition, int sign)
{
    double first = NAN;

    for (guint i = 0; i < session->limits->len; i++) {
        const PsConstantLimit *limit = &g_array_index(session->limits, PsConstantLimit, i);
        gboolean fits = sign > 0 ? limit->op == PS_OPERATOR_GT || limit->op == PS_OPERATOR_GE
                                 : limit->op == PS_OPERATOR_LT || limit->op == PS_OPERATOR_LE;

        if (fits && limit->source == source && limit->condition == condition &&
            isfinite(limit->limit))
            first = fmin(first, sign * limit->limit);
    }
    return sign * first;
}

/* An `end` of NaN leaves the band open. */
static void add_band(PsOutcomeChart *chart, PsCondition condition, int sign, double start,
                     double end)
{
    gboolean open = isnan(end);

    for (guint i = 0; open && i < chart->series->len; i++) {
        const PsStatistics *all = &((const PsOutcomeSeries *)chart->series->pdata[i])->statistics;

        end = sign > 0 ? fmax(fmax(end, start), all->max) : fmin(fmin(end, start), all->min);
    }

    PsOutcomeBand band = {condition, MIN(start, end), MAX(start, end), open && sign < 0,
                          open && sign > 0};
    g_array_append_val(chart->bands, band);
}

static void add_bands(const PsHostSession *session, PsOutcomeChart *chart)
{
    for (int sign = 1; sign >= -1; sign -= 2) {
        double warning = find_limit(session, chart->rule->source, PS_CONDITION_WARNING, sign);
        double critical = find_limit(session, chart->rule->source, PS_CONDITION_CRITICAL, sign);

        if (!isnan(warning) && !(sign * critical <= sign * warning))
            add_band(chart, PS_CONDITION_WARNING, sign, warning, critical);
        if (!isnan(critical))
            add_band(chart, PS_CONDITION_CRITICAL, sign, critical, NAN);
    }
}

static gboolean is_charted(const PsOutcome *outcome, const PsAnalysisSource *source)
{
    for (guint i = 0; i < outcome->charts->len; i++) {
        if (((const PsOutcomeChart *)outcome->charts->pdata[i])->rule->source == source)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_alerts(const PsHostCollection *collection)
{
    for (guint i = 0; collection != NULL && i < collection->instances->len; i++) {
        const PsOutcomeSeries *series =
            ((const PsHostInstance *)collection->instances->pdata[i])->result;

        if (series->source == collection->source && series->alert_count > 0)
            return TRUE;
    }
    return FALSE;
}

void ps_charts_complete(PsHostSession *session)
{
    enum {
        TESTED,
        GENERATED,
        ANY
    };
    PsOutcome *outcome = session->outcome;
    const GPtrArray *sources = outcome->analysis->sources;

    for (int choice = TESTED; choice <= ANY && outcome->charts->len == 0; choice++) {
        for (guint i = 0; i < sources->len; i++) {
            const PsAnalysisSource *source = sources->pdata[i];

            if (choice == TESTED ? g_hash_table_contains(session->tested, source)
                                 : choice == ANY || source->generated)
                ps_charts_add(session, NULL, source);
        }
    }
    for (guint i = 0; i < sources->len; i++) {
        if (has_alerts(session->collections->pdata[i]) && !is_charted(outcome, sources->pdata[i]))
            ps_charts_add(session, NULL, sources->pdata[i]);
    }
    for (guint i = 0; i < outcome->charts->len; i++) {
        PsOutcomeChart *chart = outcome->charts->pdata[i];

        if (chart->rule->bands->len == 0)
            add_bands(session, chart);
    }
}
