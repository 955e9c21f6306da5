/* Runs rules written in a test on series written in the test. */
#include "analysis/rig.h"
#include "support/options.h"
#include "support/reading.h"

#include <math.h>

static gpointer keep(gpointer data, GDestroyNotify destroy)
{
    g_test_queue_destroy(destroy, data);
    return data;
}

static GArray *parse_values(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    GArray *values = g_array_new(FALSE, FALSE, sizeof(double));

    for (char **word = words; *word != NULL; word++) {
        char *times = strchr(*word, 'x');
        gint64 count = times != NULL ? g_ascii_strtoll(times + 1, NULL, 10) : **word != '\0';

        if (times != NULL)
            *times = '\0';

        double value = strcmp(*word, "-") == 0 ? NAN : g_ascii_strtod(*word, NULL);
        while (count-- > 0)
            g_array_append_val(values, value);
    }
    return values;
}

/* Without `seconds` the rows are `period` apart. */
static PsAxis *make_axis(const double *seconds, gsize count, double period)
{
    g_autofree PsTime *times = g_new(PsTime, count);

    for (gsize i = 0; i < count; i++)
        times[i] =
            PS_RIG_START + llround((seconds != NULL ? seconds[i] : (double)i * period) * 1e6);
    return keep(ps_axis_new(times, count), (GDestroyNotify)ps_axis_unref);
}

PsLog *ps_rig_log(double period, const char *lines)
{
    g_autoptr(PsClock) clock = ps_clock_new(0, TRUE);
    g_auto(GStrv) split = g_strsplit(lines, "\n", -1);
    PsLog *log = keep(ps_log_new(clock), (GDestroyNotify)ps_log_unref);
    PsAxis *axis = NULL;

    for (char **line = split; *line != NULL && **line != '\0'; line++) {
        char *equals = g_strrstr(*line, " = ");
        g_autoptr(GArray) values = parse_values(equals != NULL ? equals + 3 : *line + 1);
        const double *data = &g_array_index(values, double, 0);

        if (equals == NULL || axis == NULL)
            axis = make_axis(equals == NULL ? data : NULL, values->len, period);
        if (equals == NULL)
            continue;
        *equals = '\0';

        g_autofree char *text =
            g_strconcat(g_str_has_prefix(*line, "\\\\") ? "" : "\\\\HOST", *line, NULL);
        g_autoptr(PsCounterPath) path = ps_counter_path_parse(text);
        g_autoptr(PsSeries) series = ps_series_new(path, axis, 0, data, values->len);
        ps_log_add_series(log, series);
    }
    return log;
}

PsLog *ps_rig_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);

    g_ptr_array_add(inputs, ps_input_open(path, &error));
    g_assert_no_error(error);

    PsLog *log = ps_test_read_counter_inputs(inputs, &PS_READ_OPTIONS_INIT, NULL, &error);
    g_assert_no_error(error);
    return keep(log, (GDestroyNotify)ps_log_unref);
}

const char *ps_rig_write(const char *name, const char *root, const char *children)
{
    g_autofree char *text =
        g_strdup_printf("<PAL PALVERSION='2.0' %s>%s</PAL>", root != NULL ? root : "", children);

    return ps_test_write(name, text, -1);
}

PsThresholdSet *ps_rig_load(const char *name)
{
    g_autoptr(GError) error = NULL;
    PsThresholdSet *set = ps_threshold_set_load((const char *[]){name, NULL}, &error);

    g_assert_no_error(error);
    return keep(set, (GDestroyNotify)ps_threshold_set_unref);
}

PsEvaluation *ps_rig_run(PsLog *log, PsThresholdSet *set, double interval, const char *answers)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsAnswers) given = ps_answers_new();
    g_auto(GStrv) split = g_strsplit(answers != NULL ? answers : "", ";", -1);
    PsEvaluationOptions options = {interval < 0 ? PS_INTERVAL_ALL : llround(interval * 1e6), given};

    for (char **answer = split; *answer != NULL; answer++)
        g_assert_true(ps_answers_parse(given, *answer, NULL));

    PsEvaluation *evaluation = ps_evaluation_run(log, set, &options, NULL, &error);
    g_assert_no_error(error);
    return keep(evaluation, (GDestroyNotify)ps_evaluation_unref);
}

const PsOutcome *ps_rig_analyse(PsLog *log, double interval, const char *children)
{
    g_autofree char *analysis = g_strdup_printf(PS_ANALYSIS("A", "%s"), children);
    PsThresholdSet *set = ps_rig_load(ps_rig_write("rules.xml", "MATCHING='Extended'", analysis));

    return ps_rig_run(log, set, interval, NULL)->outcomes->pdata[0];
}

static const char *keep_trimmed(GString *text)
{
    return g_strstrip(ps_test_keep_string(text));
}

const char *ps_rig_alerts(const PsOutcome *outcome)
{
    GString *text = g_string_new(NULL);

    if (outcome->status == PS_STATUS_ERROR)
        g_string_append_printf(text, "(%s)", outcome->reason);
    for (guint s = 0; s < outcome->series->len; s++) {
        g_autoptr(GArray) alerts = ps_outcome_series_list_alerts(outcome->series->pdata[s]);

        g_assert_cmpuint(alerts->len, ==, ps_rig_series(outcome, s)->alert_count);
        for (guint i = 0; i < alerts->len; i++) {
            const PsAlert *alert = &g_array_index(alerts, PsAlert, i);

            g_string_append_printf(text, " %s:%" G_GSIZE_FORMAT "%c", alert->series->label,
                                   alert->statistics.slice, "IWC"[alert->broken.worst->condition]);
        }
    }
    return keep_trimmed(text);
}

const PsOutcomeSeries *ps_rig_series(const PsOutcome *outcome, guint index)
{
    if (index >= outcome->series->len)
        g_error("There is no series %u. %s", index, outcome->reason != NULL ? outcome->reason : "");
    return outcome->series->pdata[index];
}

const char *ps_rig_values(const PsSeries *series)
{
    GString *text = g_string_new(NULL);

    for (gsize row = 0; row < ps_axis_get_length(ps_series_get_axis(series)); row++) {
        char buffer[G_ASCII_DTOSTR_BUF_SIZE];
        double value;

        ps_series_read(series, row, 1, &value);
        g_string_append_printf(
            text, " %s", isnan(value) ? "-" : g_ascii_formatd(buffer, sizeof buffer, "%g", value));
    }
    return keep_trimmed(text);
}

const char *ps_rig_notes(const PsNotes *notes)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < ps_notes_get_count(notes); i++) {
        g_autofree char *note = ps_note_to_string(ps_notes_get(notes, i));

        g_string_append_printf(text, "%s\n", note);
    }
    return keep_trimmed(text);
}

const PsOutcome *ps_rig_find(const PsEvaluation *evaluation, const char *analysis,
                             const char *computer)
{
    for (guint i = 0; i < evaluation->outcomes->len; i++) {
        const PsOutcome *outcome = evaluation->outcomes->pdata[i];

        if (ps_name_equal(outcome->analysis->name, analysis) &&
            (computer == NULL || ps_computer_equal(outcome->computer, computer)))
            return outcome;
    }
    return NULL;
}
