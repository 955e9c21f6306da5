/* The JSON documents of analyze, info, stats and check. */
#include "report/json/json.h"

#include "base/signature.h"
#include "report/json/json-evidence.h"
#include "report/json/json-narrative.h"

#define FORMAT_VERSION 1

static void begin_document(PsJsonWriter *json)
{
    ps_json_begin_object(json, NULL);
    ps_json_integer(json, "format", FORMAT_VERSION);
}

static void write_line(PsJsonWriter *json, gint64 line)
{
    if (line > 0)
        ps_json_integer(json, "line", line);
    else
        ps_json_null(json, "line");
}

static void end_document(PsJsonWriter *json, const PsNotes *notes)
{
    ps_json_begin_array(json, "notes");
    for (guint i = 0; notes && i < ps_notes_get_count(notes); i++) {
        const PsNote *note = ps_notes_get(notes, i);

        ps_json_begin_row(json);
        ps_json_string(json, "file", note->file);
        write_line(json, note->line);
        ps_json_string(json, "message", note->message);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
    ps_json_string(json, "comment", PS_SIGNATURE);
    ps_json_end_object(json);
}

/* Without any counter log, `log` describes the other evidence. */
static void write_log(PsJsonWriter *json, const char *name, const PsLog *log,
                      const PsEvidence *evidence)
{
    const GPtrArray *files = ps_log_get_files(log);
    const PsClock *clock = ps_log_get_clock(log);
    gboolean is_evidence = files->len == 0 && evidence && evidence->files->len > 0;
    PsRange range = is_evidence ? evidence->range : ps_log_get_range(log);

    ps_json_begin_object(json, name);
    if (is_evidence)
        ps_json_write_evidence_kind(json, evidence);
    else
        ps_json_string(json, "kind", "counters");
    ps_json_begin_array(json, "files");
    for (guint i = 0; i < files->len; i++)
        ps_json_string(json, NULL, ((const PsLogFile *)files->pdata[i])->name);
    for (guint i = 0; evidence && i < evidence->files->len; i++)
        ps_json_string(json, NULL, ((const PsEvidenceFile *)evidence->files->pdata[i])->name);
    ps_json_end_array(json);
    ps_json_strings(json, "computers", ps_log_get_computers(log));
    ps_json_integer(json, "counters", (gint64)ps_log_get_counter_count(log));
    ps_json_integer(json, "samples", (gint64)ps_log_get_row_count(log));
    ps_json_range(json, clock, range);
    ps_json_number(json, "period_seconds", (double)ps_log_get_period(log) / PS_SECOND);
    if (ps_clock_is_known(clock))
        ps_json_integer(json, "utc_offset_minutes", ps_clock_get_offset(clock, range.begin));
    else
        ps_json_null(json, "utc_offset_minutes");
    if (evidence)
        ps_json_write_evidence_files(json, evidence);
    ps_json_end_object(json);
}

static void write_counter(PsJsonWriter *json, const PsSeries *series)
{
    const char *logged = ps_series_get_path(series)->text;
    const char *english = ps_series_get_english_path(series)->text;

    ps_json_string(json, "counter", logged);
    if (strcmp(logged, english) != 0)
        ps_json_string(json, "english", english);
}

static void write_statistics(PsJsonWriter *json, const PsStatistics *statistics)
{
    ps_json_integer(json, "samples", (gint64)statistics->count);
    ps_json_number(json, "min", statistics->min);
    ps_json_number(json, "avg", statistics->avg);
    ps_json_number(json, "max", statistics->max);
    ps_json_number(json, "stddev", statistics->stddev);
    ps_json_number(json, "trend_per_hour", statistics->trend_per_hour);
    ps_json_number(json, "p50", statistics->p50);
    ps_json_number(json, "p95", statistics->p95);
    ps_json_number(json, "p99", statistics->p99);
}

static void write_alerts(PsJsonWriter *json, const PsOutcomeSeries *series)
{
    g_autoptr(GArray) alerts = ps_outcome_series_list_alerts(series);

    for (guint i = 0; i < alerts->len; i++) {
        const PsAlert *alert = &g_array_index(alerts, PsAlert, i);
        const PsThreshold *threshold = alert->broken.worst;

        ps_json_begin_row(json);
        ps_json_string(json, "counter", series->path->text);
        ps_json_integer(json, "slice", (gint64)alert->statistics.slice);
        ps_json_string(json, "condition", ps_condition_to_string(threshold->condition));
        ps_json_string(json, "threshold", threshold->name);
        ps_json_number(json, "min", alert->statistics.min);
        ps_json_number(json, "avg", alert->statistics.avg);
        ps_json_number(json, "max", alert->statistics.max);
        ps_json_number(json, "trend_per_hour", alert->statistics.trend_per_hour);
        ps_json_end_object(json);
    }
}

static void write_outcome(PsJsonWriter *json, const PsReport *report, const PsOutcome *outcome,
                          PsWork *work)
{
    g_autofree char *reason = ps_report_dup_reason(report, outcome);
    g_autofree PsStatistics *statistics =
        ps_outcome_series_measure_first(outcome->series, outcome->series->len, work);

    ps_json_begin_object(json, NULL);
    ps_json_string(json, "name", outcome->analysis->name);
    ps_json_string(json, "category", outcome->analysis->category);
    ps_json_string(json, "computer", outcome->computer);
    ps_json_string(json, "status", ps_status_to_string(outcome->status));
    ps_json_string(json, "reason", reason);

    ps_json_begin_array(json, "series");
    for (guint i = 0; i < outcome->series->len; i++) {
        const PsOutcomeSeries *series = outcome->series->pdata[i];
        const double *means = statistics[i].without_outliers;

        ps_json_begin_row(json);
        write_counter(json, series->series);
        write_statistics(json, &statistics[i]);
        if (series->rate)
            ps_json_number(json, "avg_per_operation", series->avg_per_operation);
        ps_json_number(json, "avg_without_10_percent", means[0]);
        ps_json_number(json, "avg_without_20_percent", means[1]);
        ps_json_number(json, "avg_without_30_percent", means[2]);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);

    ps_json_begin_array(json, "alerts");
    for (guint i = 0; i < outcome->series->len && ps_work_continue(work, NULL); i++) {
        const PsOutcomeSeries *series = outcome->series->pdata[i];

        if (series->alert_count > 0)
            write_alerts(json, series);
    }
    ps_json_end_array(json);
    ps_json_end_object(json);
}

static void write_answer(PsJsonWriter *json, const PsAnswer *answer)
{
    ps_json_begin_row(json);
    ps_json_string(json, "computer", answer->computer);
    ps_json_string(json, "name", answer->question->name);
    ps_json_string(json, "value", answer->value);
    ps_json_string(json, "source", ps_answer_source_to_string(answer->source));
    ps_json_end_object(json);
}

/* Without an evaluation the members are there all the same, so that readers need no checks. */
static void write_evaluation(PsJsonWriter *json, const PsReport *report, PsWork *work)
{
    const PsEvaluation *evaluation = report->evaluation;

    ps_json_begin_array(json, "thresholds");
    for (guint i = 0; evaluation && evaluation->set->names[i]; i++)
        ps_json_string(json, NULL, ps_report_name_rules(report, evaluation->set->names[i]));
    ps_json_end_array(json);

    if (evaluation)
        ps_json_number(json, "interval_seconds",
                       (double)ps_slices_get_interval(evaluation->slices) / PS_SECOND);
    else
        ps_json_null(json, "interval_seconds");

    ps_json_begin_array(json, "answers");
    for (guint i = 0; evaluation && i < evaluation->interview->answers->len; i++)
        write_answer(json, evaluation->interview->answers->pdata[i]);
    ps_json_end_array(json);

    ps_json_begin_array(json, "slices");
    for (gsize i = 0; evaluation && i < ps_slices_get_count(evaluation->slices); i++) {
        if (!ps_work_continue(work, NULL))
            break;
        ps_json_begin_row(json);
        ps_json_range(json, ps_log_get_clock(evaluation->log),
                      (PsRange){ps_slices_get_begin(evaluation->slices, i),
                                ps_slices_get_end(evaluation->slices, i)});
        ps_json_end_object(json);
    }
    ps_json_end_array(json);

    ps_json_begin_array(json, "analyses");
    for (guint i = 0; evaluation && i < evaluation->outcomes->len; i++)
        write_outcome(json, report, evaluation->outcomes->pdata[i], work);
    ps_json_end_array(json);
}

static void write_changes(PsJsonWriter *json, const PsChanges *changes)
{
    ps_json_begin_array(json, "changes");
    for (guint i = 0; changes && i < changes->changes->len; i++) {
        const PsChange *change = &g_array_index(changes->changes, PsChange, i);

        ps_json_begin_row(json);
        write_counter(json, change->series);
        ps_json_number(json, "score", change->score);
        ps_json_number(json, "baseline_avg", change->baseline_avg);
        ps_json_number(json, "avg", change->avg);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
    if (changes) {
        ps_json_counters(json, "only_in_log", changes->only_now);
        ps_json_counters(json, "only_in_baseline", changes->only_baseline);
    }
}

gboolean ps_json_write_report(const PsReport *report, PsOutput *output, PsWork *work,
                              GError **error)
{
    g_return_val_if_fail(report != NULL, FALSE);

    PsJsonWriter json = {output};

    begin_document(&json);
    write_log(&json, "log", report->log, report->evidence);
    ps_json_write_narrative(&json, report);
    if (report->baseline)
        write_log(&json, "baseline", report->baseline, NULL);
    write_changes(&json, report->changes);
    if (report->evidence)
        ps_json_write_evidence(&json, report->evidence);
    write_evaluation(&json, report, work);
    end_document(&json, report->notes);
    return ps_work_continue(work, error);
}

void ps_json_write_info(const PsLog *log, const PsEvidence *evidence, const PsNotes *notes,
                        PsOutput *output)
{
    g_return_if_fail(log != NULL && output != NULL);

    PsJsonWriter json = {output};

    begin_document(&json);
    write_log(&json, "log", log, evidence);
    end_document(&json, notes);
}

void ps_json_write_stats(const PsLog *log, const GPtrArray *series, const PsStatistics *statistics,
                         const PsNotes *notes, PsOutput *output)
{
    g_return_if_fail(series != NULL && output != NULL);

    PsJsonWriter json = {output};

    begin_document(&json);
    write_log(&json, "log", log, NULL);
    ps_json_begin_array(&json, "series");
    for (guint i = 0; i < series->len; i++) {
        ps_json_begin_row(&json);
        write_counter(&json, series->pdata[i]);
        write_statistics(&json, &statistics[i]);
        ps_json_end_object(&json);
    }
    ps_json_end_array(&json);
    end_document(&json, notes);
}

static void write_problems(PsJsonWriter *json, const char *name, const GArray *problems)
{
    ps_json_begin_array(json, name);
    for (guint i = 0; problems && i < problems->len; i++) {
        const PsJsonProblem *problem = &g_array_index(problems, PsJsonProblem, i);

        ps_json_begin_row(json);
        ps_json_string(json, "analysis", problem->analysis);
        ps_json_string(json, "file", problem->file);
        write_line(json, problem->line);
        ps_json_string(json, "message", problem->message);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

void ps_json_write_check(const PsJsonCheckedFile *files, gsize count, const PsNotes *notes,
                         PsOutput *output)
{
    g_return_if_fail(output != NULL);

    PsJsonWriter json = {output};

    begin_document(&json);
    ps_json_begin_array(&json, "files");
    for (gsize i = 0; i < count; i++) {
        ps_json_begin_object(&json, NULL);
        ps_json_string(&json, "file", files[i].file);
        ps_json_integer(&json, "analyses", files[i].analyses);
        write_problems(&json, "errors", files[i].errors);
        write_problems(&json, "warnings", files[i].warnings);
        ps_json_end_object(&json);
    }
    ps_json_end_array(&json);
    end_document(&json, notes);
}
