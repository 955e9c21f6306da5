/* Compares with results that PAL itself produced, and traces every difference to one of its faults.
 *
 * Several faults only put samples into the wrong slices (B1, B2, B5). To set those aside, each log
 * is rebuilt with its samples where PAL had them. On that log our alerts must be PAL's, unless
 * another fault can be shown to be at work in that very alert. */
#include "analysis/rig.h"
#include "support/json.h"

#include <math.h>

typedef struct {
    JsonObject *pal;
    PsEvaluation *real;
    PsEvaluation *replays[2]; /* For log series, and for generated ones, which see missing cells. */
    GHashTable *tally;        /* A cause to its count. */
} Comparison;

static const char *text_of(JsonObject *object, const char *name)
{
    return json_object_get_string_member(object, name);
}

static double number_of(JsonObject *object, const char *name)
{
    return json_object_get_double_member(object, name);
}

static void count(Comparison *self, const char *cause)
{
    guint before = GPOINTER_TO_UINT(g_hash_table_lookup(self->tally, cause));

    g_hash_table_insert(self->tally, (char *)cause, GUINT_TO_POINTER(before + 1));
}

static PsAxis *make_pal_axis(JsonObject *pal)
{
    JsonArray *slices = json_object_get_array_member(pal, "slices");
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(PsTime));
    PsTime interval = llround(number_of(pal, "interval_seconds")) * PS_SECOND;

    for (guint k = 0; k < json_array_get_length(slices); k++) {
        JsonObject *slice = json_array_get_object_element(slices, k);
        gint64 rows = llround(number_of(slice, "last_row") - number_of(slice, "first_row")) + 1;

        for (gint64 row = 0; row < rows; row++) {
            PsTime time = PS_RIG_START + k * interval + row * interval / rows;

            g_array_append_val(times, time);
        }
    }
    return ps_axis_new(&g_array_index(times, PsTime, 0), times->len);
}

static PsLog *replay(PsLog *real, JsonObject *pal, gboolean close_up)
{
    const GPtrArray *all = ps_log_get_series(real);
    g_autoptr(PsAxis) axis = make_pal_axis(pal);
    PsLog *log = ps_log_new(ps_log_get_clock(real));

    for (guint i = 0; i < all->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(all->pdata[i]);
        gsize rows = ps_axis_get_length(ps_series_get_axis(all->pdata[i]));
        g_autofree double *values = g_new(double, rows);
        gsize kept = 0;

        ps_series_read(all->pdata[i], 0, rows, values);
        for (gsize row = 0; row < rows; row++) {
            if (!close_up || !isnan(values[row]))
                values[kept++] = values[row];
        }

        g_autoptr(PsSeries) series =
            ps_series_new(path, axis, 0, values, MIN(kept, ps_axis_get_length(axis)));
        if (!ps_name_equal(path->counter, "ID Process"))
            ps_log_add_series(log, series);
    }
    g_test_queue_destroy((GDestroyNotify)ps_log_unref, log);
    return log;
}

static const PsOutcomeSeries *find_series(const PsEvaluation *evaluation, const char *analysis,
                                          const char *counter)
{
    const PsOutcome *outcome = ps_rig_find(evaluation, analysis, NULL);

    for (guint i = 0; outcome != NULL && i < outcome->series->len; i++) {
        if (ps_name_equal(ps_rig_series(outcome, i)->path->text, counter))
            return outcome->series->pdata[i];
    }
    return NULL;
}

static gboolean any_code_has(const PsAnalysis *analysis, const char *text)
{
    g_autoptr(GPtrArray) blocks = ps_analysis_list_code(analysis);

    for (guint i = 0; i < blocks->len; i++) {
        if (strstr(((const PsCode *)blocks->pdata[i])->text, text) != NULL)
            return TRUE;
    }
    return FALSE;
}

static gboolean compares_samples_as_text(const PsOutcomeSeries *series)
{
    return series->source->generated &&
           strstr(series->source->code.text, ".Value[$v] -gt 65536") != NULL;
}

static gboolean agrees(double ours, JsonObject *pal, const char *name)
{
    const char *type = text_of(pal, "datatype");
    double unit =
        g_ascii_isdigit(type[strlen(type) - 1]) ? pow(10, '0' - type[strlen(type) - 1]) : 1;

    return fabs(ours - number_of(pal, name)) <= unit * 0.5000001 + fabs(ours) * 1e-12;
}

static const char *explain_statistics(const Comparison *self, JsonObject *pal)
{
    const char *analysis = text_of(pal, "analysis");
    const PsOutcomeSeries *ours = find_series(self->real, analysis, text_of(pal, "counter"));

    if (ours == NULL)
        return NULL;

    const PsStatistics *all = &ours->statistics;
    if (!agrees(all->min, pal, "min") || !agrees(all->avg, pal, "avg") ||
        !agrees(all->max, pal, "max")) {
        return compares_samples_as_text(ours) ? "statistics: B4" : NULL;
    }
    if (agrees(all->stddev, pal, "stddev"))
        return "statistics: the same";

    /* One pass loses the squares' last digits. */
    double lost = fabs(all->stddev * all->stddev - pow(number_of(pal, "stddev"), 2));
    return lost <= all->avg * all->avg * 1e-13 || all->avg <= 0 ? "statistics: B9" : NULL;
}

static void compare_statistics(Comparison *self)
{
    JsonArray *stats = json_object_get_array_member(self->pal, "stats");

    for (guint i = 0; i < json_array_get_length(stats); i++) {
        JsonObject *pal = json_array_get_object_element(stats, i);
        const char *cause = explain_statistics(self, pal);

        if (cause == NULL)
            g_test_fail_printf("The statistics of %s differ.", text_of(pal, "counter"));
        count(self, cause != NULL ? cause : "unexplained");
    }
}

static gboolean rounding_decides(const PsAlert *alert)
{
    const PsOutcome *outcome = alert->series->outcome;
    double scale = pow(10, alert->series->source->digits);

    for (guint i = 0; i < outcome->breaches->len; i++) {
        const PsBreach *breach = outcome->breaches->pdata[i];
        double value = breach->op == PS_OPERATOR_LT ? alert->statistics.min : alert->statistics.max;

        if (breach->series == alert->series && breach->threshold == alert->broken.worst &&
            rint(value * scale) / scale == breach->limit && value != breach->limit)
            return TRUE;
    }
    return FALSE;
}

static gboolean counts_processors(const PsAnalysis *analysis)
{
    return any_code_has(analysis, "ProcessorTime.Count - 1");
}

static gboolean breaks(JsonObject *pal, const char *figure)
{
    JsonArray *broken = pal != NULL ? json_object_get_array_member(pal, "broken") : NULL;

    for (guint i = 0; broken != NULL && i < json_array_get_length(broken); i++) {
        if (strcmp(json_array_get_string_element(broken, i), figure) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Either `ours` or `pal` may be NULL. */
static const char *explain_alert(const PsAnalysis *analysis, const PsOutcomeSeries *series,
                                 const PsAlert *ours, JsonObject *pal)
{
    if (ours != NULL && pal != NULL && ours->broken.worst->priority == number_of(pal, "priority") &&
        ps_name_equal(ours->broken.worst->condition_text, text_of(pal, "condition")))
        return "alerts: the same";
    if (breaks(pal, "trend") || (ours != NULL && ours->broken.by_figure[PS_FIGURE_TREND] != NULL))
        return "alerts: B8";
    if (counts_processors(analysis))
        return "alerts: B19";
    if (ours != NULL && rounding_decides(ours))
        return "alerts: B10";
    return series != NULL && compares_samples_as_text(series) ? "alerts: B4" : NULL;
}

static void judge_alert(Comparison *self, const PsAnalysis *analysis, const PsOutcomeSeries *series,
                        const PsAlert *ours, JsonObject *pal, const char *key)
{
    const char *cause = explain_alert(analysis, series, ours, pal);

    if (cause == NULL)
        g_test_fail_printf("The alert %s differs.", key);
    count(self, cause != NULL ? cause : "unexplained");
}

static char *make_key(const char *analysis, const char *counter, double slice)
{
    return g_strdup_printf("%s|%s|%.0f", analysis, counter, slice);
}

static void compare_series_alerts(Comparison *self, const PsOutcomeSeries *series,
                                  GHashTable *theirs)
{
    g_autoptr(GArray) alerts = ps_outcome_series_list_alerts(series);
    const PsAnalysis *analysis = series->outcome->analysis;

    for (guint i = 0; i < alerts->len; i++) {
        const PsAlert *alert = &g_array_index(alerts, PsAlert, i);
        g_autofree char *key =
            make_key(analysis->name, series->path->text, (double)alert->statistics.slice);

        judge_alert(self, analysis, series, alert, g_hash_table_lookup(theirs, key), key);
        g_hash_table_remove(theirs, key);
    }
}

static void compare_alerts(Comparison *self)
{
    JsonArray *alerts = json_object_get_array_member(self->pal, "alerts");
    g_autoptr(GHashTable) theirs = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    GHashTableIter iterator;
    gpointer key, pal;

    for (guint i = 0; i < json_array_get_length(alerts); i++) {
        pal = json_array_get_object_element(alerts, i);
        g_hash_table_insert(
            theirs,
            make_key(text_of(pal, "analysis"), text_of(pal, "counter"), number_of(pal, "slice")),
            pal);
    }
    for (int generated = FALSE; generated <= TRUE; generated++) {
        for (guint i = 0; i < self->replays[generated]->outcomes->len; i++) {
            const PsOutcome *outcome = self->replays[generated]->outcomes->pdata[i];

            for (guint s = 0; s < outcome->series->len; s++) {
                if (ps_rig_series(outcome, s)->source->generated == generated)
                    compare_series_alerts(self, outcome->series->pdata[s], theirs);
            }
        }
    }
    for (g_hash_table_iter_init(&iterator, theirs);
         g_hash_table_iter_next(&iterator, &key, &pal);) {
        const char *name = text_of(pal, "analysis");

        judge_alert(self, ps_threshold_set_find_analysis(self->real->set, name),
                    find_series(self->real, name, text_of(pal, "counter")), NULL, pal, key);
    }
}

static void compare_analyses(Comparison *self)
{
    JsonArray *names = json_object_get_array_member(self->pal, "analyses_run");
    g_autoptr(GHashTable) theirs = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < json_array_get_length(names); i++)
        g_hash_table_add(theirs, (char *)json_array_get_string_element(names, i));
    for (guint i = 0; i < self->real->outcomes->len; i++) {
        const PsOutcome *outcome = self->real->outcomes->pdata[i];
        gboolean ran = outcome->missing->len == 0;

        g_assert_cmpstr(outcome->status == PS_STATUS_ERROR ? outcome->reason : NULL, ==, NULL);
        g_assert_cmpint(ran, ==, g_hash_table_contains(theirs, outcome->analysis->name));
    }
}

static char *join_answers(JsonObject *answers)
{
    g_autoptr(GList) names = json_object_get_members(answers);
    GString *text = g_string_new(NULL);

    for (const GList *name = names; name != NULL; name = name->next)
        g_string_append_printf(text, "%s%s=%s", name != names ? ";" : "", (char *)name->data,
                               text_of(answers, name->data));
    return g_string_free(text, FALSE);
}

static void test_result(gconstpointer data)
{
    g_autofree char *name = g_strdup_printf("pal-results/%s.json", (const char *)data);
    const char *path = ps_test_corpus(name);
    const char *folder = path != NULL ? ps_test_pal_thresholds() : NULL;

    if (folder == NULL)
        return;

    const char *document = ps_test_read(path);
    JsonObject *inputs = json_node_get_object(ps_test_json(document, "inputs"));
    g_autofree char *log_name = g_strconcat(
        json_object_get_boolean_member(inputs, "log_is_synthetic") ? "pal-results/" : "text/",
        text_of(inputs, "log"), NULL);
    g_autofree char *file = g_build_filename(folder, text_of(inputs, "threshold_file"), NULL);
    g_autofree char *answers = join_answers(json_object_get_object_member(inputs, "answers"));
    g_autoptr(GHashTable) tally = g_hash_table_new(g_str_hash, g_str_equal);
    Comparison self = {json_node_get_object(json_node_get_parent(ps_test_json(document, "inputs"))),
                       .tally = tally};
    double interval = number_of(self.pal, "interval_seconds");
    PsLog *log = ps_rig_read(ps_test_corpus(log_name));
    PsThresholdSet *set = ps_rig_load(file);

    self.real = ps_rig_run(log, set, interval, answers);
    self.replays[FALSE] = ps_rig_run(replay(log, self.pal, TRUE), set, interval, answers);
    self.replays[TRUE] = ps_rig_run(replay(log, self.pal, FALSE), set, interval, answers);
    compare_analyses(&self);
    compare_statistics(&self);
    compare_alerts(&self);

    g_autoptr(GList) causes = g_list_sort(g_hash_table_get_keys(tally), (GCompareFunc)strcmp);
    for (const GList *cause = causes; cause != NULL; cause = cause->next)
        g_test_message("%4u %s", GPOINTER_TO_UINT(g_hash_table_lookup(tally, cause->data)),
                       (char *)cause->data);
    g_assert_true(g_hash_table_contains(tally, "statistics: the same"));
}

int main(int argc, char **argv)
{
    static const char *const results[] = {
        "gpu-network-quick-auto",
        "process-disk-systemoverview-300s",
        "process-memory-systemoverview-auto",
        "sql-lowercase-sql2014-3s",
        "synthetic-sql2014-120s",
        "system-performance-quick-10s",
    };

    ps_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(results); i++) {
        g_autofree char *path = g_strconcat("/pal-results/", results[i], NULL);

        g_test_add_data_func(path, results[i], test_result);
    }
    return g_test_run();
}
