/* Phrases that the document, the window and the commands share. */
#include "document/wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_LISTED 20

/* In a range shorter than this, the seconds matter. */
#define SHORT_RANGE (5 * PS_MINUTE)

PsGrade ps_grade_for_status(PsStatus status)
{
    static const PsGrade grades[] = {
        [PS_STATUS_OK] = PS_GRADE_OK,
        [PS_STATUS_WARNING] = PS_GRADE_WARNING,
        [PS_STATUS_CRITICAL] = PS_GRADE_CRITICAL,
        [PS_STATUS_NO_DATA] = PS_GRADE_UNKNOWN,
        [PS_STATUS_ERROR] = PS_GRADE_ERROR,
    };

    return grades[status];
}

char *ps_word_count(gsize count)
{
    return ps_format_number((double)count, 0);
}

static char *word_time(PsTime wall, gboolean with_day, gboolean with_seconds)
{
    g_autofree char *time = ps_time_format(wall, with_day ? PS_TIME_DISPLAY : PS_TIME_OF_DAY);

    if (!with_seconds)
        time[strlen(time) - strlen(":00")] = '\0';
    return with_day ? g_strjoin(" ", ps_format_weekday(wall), time, NULL) : g_steal_pointer(&time);
}

static char *word_range(const PsClock *clock, PsRange range, gboolean with_seconds)
{
    if (range.begin == PS_TIME_NONE || range.end == PS_TIME_NONE)
        return g_strdup("");
    if (clock)
        range = (PsRange){ps_clock_to_wall(clock, range.begin), ps_clock_to_wall(clock, range.end)};

    g_autofree char *begin = word_time(range.begin, TRUE, with_seconds);
    if (range.begin / PS_SECOND == range.end / PS_SECOND)
        return g_steal_pointer(&begin);

    g_autofree char *end =
        word_time(range.end, range.begin / PS_DAY != range.end / PS_DAY, with_seconds);
    /* Translators: two times. */
    return g_strdup_printf(_("%s to %s"), begin, end);
}

char *ps_word_range(const PsClock *clock, PsRange range)
{
    return word_range(clock, range, TRUE);
}

char *ps_word_range_briefly(const PsClock *clock, PsRange range)
{
    return word_range(clock, range, (double)range.end - (double)range.begin < (double)SHORT_RANGE);
}

char *ps_word_time(const PsClock *clock, PsTime time)
{
    return word_range(clock, (PsRange){time, time}, TRUE);
}

char *ps_word_time_of_day(const PsClock *clock, PsTime time)
{
    PsTime wall = ps_clock_to_wall(clock, time);
    g_autofree char *minute = word_time(wall, FALSE, FALSE);

    return g_strjoin(" ", ps_format_weekday(wall), minute, NULL);
}

char *ps_word_forecast(const PsClock *clock, PsTime now, PsTime time)
{
    g_autofree char *text = ps_word_time(clock, time);

    /* It ends with " 22:15:00". */
    *strrchr(text, time - now < 2 * PS_DAY ? ':' : ' ') = '\0';
    return g_strdup_printf(_("About %s"), text);
}

gboolean ps_range_shows_trend(PsRange range)
{
    return (double)range.end - (double)range.begin >= (double)PS_HOUR;
}

char *ps_word_list(const GPtrArray *names, const char *separator)
{
    g_return_val_if_fail(names != NULL, NULL);

    GString *text = g_string_new(NULL);
    guint more = names->len - MIN(names->len, MOST_LISTED);

    for (guint i = 0; i < names->len - more; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? separator : "", (const char *)names->pdata[i]);
    if (more > 0) {
        g_string_append(text, g_str_equal(separator, ", ") ? " " : separator);
        g_string_append_printf(
            text, g_dngettext(GETTEXT_PACKAGE, "and %u more", "and %u more", more), more);
    }
    return g_string_free(text, FALSE);
}

const char *ps_word_computer(const char *computer)
{
    g_return_val_if_fail(computer != NULL, NULL);

    return computer[0] ? computer : g_dgettext(GETTEXT_PACKAGE, PS_UNNAMED_MACHINE);
}

char *ps_word_machine_count(guint count)
{
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u machine", "%u machines", count), count);
}

char *ps_word_more(gsize count)
{
    g_autofree char *number = ps_word_count(count);

    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s more is in the JSON report.",
                                       "%s more are in the JSON report.", count),
                           number);
}

const char *ps_word_rule_text(const char *text)
{
    return *text != '\0' ? _(text) : text;
}

char *ps_word_skipped(const PsReport *report, guint index)
{
    g_return_val_if_fail(report != NULL, NULL);

    const PsSkippedFile *skipped = report->skipped->pdata[index];
    g_autofree char *reason =
        ps_notes_translate_reason(report->notes, skipped->file, skipped->reason);

    /* Translators: a file's name, and the reason. */
    return g_strdup_printf(_("%s was not read: %s"), skipped->file, reason);
}

static void append_part(GString *text, const char *separator, char *part)
{
    if (text->len > 0)
        g_string_append(text, separator);
    g_string_append(text, part);
    g_free(part);
}

char *ps_word_log(const PsLog *log)
{
    g_return_val_if_fail(log != NULL, NULL);

    PsRange range = ps_log_get_range(log);
    gsize series = ps_log_get_counter_count(log);
    gsize rows = ps_log_get_row_count(log);
    g_autofree char *series_text = ps_word_count(series);
    g_autofree char *rows_text = ps_word_count(rows);
    GString *text = g_string_new(NULL);

    append_part(text, "", ps_word_range_briefly(ps_log_get_clock(log), range));
    if (range.begin != PS_TIME_NONE && range.end > range.begin)
        append_part(text, " · ", ps_format_duration(range.end - range.begin));
    if (series > 0)
        append_part(
            text, " · ",
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s counter", "%s counters", series),
                            series_text));
    if (series > 0)
        append_part(text, " · ",
                    g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s sample", "%s samples", rows),
                                    rows_text));
    return g_string_free(text, FALSE);
}

char *ps_word_report(const PsReport *report)
{
    g_return_val_if_fail(report != NULL, NULL);

    const GPtrArray *files = report->evidence ? report->evidence->files : NULL;
    GString *text = g_string_new(NULL);
    guint64 records = 0;

    if (ps_log_get_row_count(report->log) > 0)
        append_part(text, "", ps_word_log(report->log));
    else
        append_part(text, "",
                    ps_word_range(ps_log_get_clock(report->log), ps_report_get_range(report)));
    for (guint i = 0; files && i < files->len; i++)
        records += ((const PsEvidenceFile *)files->pdata[i])->records;

    g_autofree char *number = ps_word_count(records);
    if (files)
        append_part(text, " · ",
                    g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s other record",
                                                "%s other records", records),
                                    number));
    return g_string_free(text, FALSE);
}

char *ps_word_finding_counts(guint criticals, guint warnings)
{
    g_autofree char *critical = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u critical finding", "%u critical findings", criticals),
        criticals);
    g_autofree char *warning = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u warning", "%u warnings", warnings), warnings);

    if (criticals == 0 || warnings == 0)
        return g_strdup(criticals > 0 ? critical : warning);
    /* Translators: "2 critical findings" and "1 warning". */
    return g_strdup_printf(_("%s and %s"), critical, warning);
}

char *ps_word_headline(const PsReport *report)
{
    g_return_val_if_fail(report != NULL, NULL);

    g_autoptr(PsReportSummary) summary = ps_report_summarise(report);

    if (summary->critical_findings + summary->warning_findings == 0)
        return g_steal_pointer(&summary->headline);
    return ps_word_finding_counts(summary->critical_findings, summary->warning_findings);
}

char *ps_word_trace(const PsTrace *trace)
{
    g_return_val_if_fail(trace != NULL, NULL);

    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Windows build %u, %u processor",
                                       "Windows build %u, %u processors", trace->processors),
                           trace->windows_build, trace->processors);
}

char *ps_word_alert_counts(gsize criticals, gsize warnings)
{
    g_autofree char *critical_text = ps_word_count(criticals);
    g_autofree char *warning_text = ps_word_count(warnings);
    GString *text = g_string_new(NULL);

    if (criticals > 0)
        append_part(text, ", ",
                    g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s critical alert",
                                                "%s critical alerts", criticals),
                                    critical_text));
    if (warnings > 0)
        append_part(text, ", ",
                    g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s warning alert",
                                                "%s warning alerts", warnings),
                                    warning_text));
    if (text->len == 0)
        g_string_append(text, _("No alerts"));
    return g_string_free(text, FALSE);
}

char *ps_word_value(const PsOutcomeSeries *series, double value)
{
    g_return_val_if_fail(series != NULL, NULL);

    PsUnit unit = series->unit;
    int digits = series->source->digits;

    /* The digits mean nothing once bytes have become gigabytes or seconds milliseconds. */
    if (digits >= 0 && fabs(value) < 1e15 &&
        (unit == PS_UNIT_NONE || unit == PS_UNIT_PERCENT || unit == PS_UNIT_PER_SECOND))
        value = round(value * pow(10, digits)) / pow(10, digits);
    return ps_format_value(value, unit);
}

/* Takes `size`. What shows as zero gets no sign. */
static char *add_sign(char *size, double value)
{
    if (!strpbrk(size, "123456789"))
        return size;

    g_autofree char *digits = size;
    return g_strconcat(value < 0 ? "−" : "+", digits, NULL);
}

/* Noise gives every level series some slope, and its digits would only distract. */
static double drop_negligible(double per_hour, const PsStatistics *statistics)
{
    return fabs(per_hour) < fmax(fabs(statistics->min), fabs(statistics->max)) * 1e-4 ? 0
                                                                                      : per_hour;
}

char *ps_word_trend(const PsOutcomeSeries *series, double per_hour)
{
    g_return_val_if_fail(series != NULL, NULL);

    return add_sign(ps_word_value(series, fabs(drop_negligible(per_hour, &series->statistics))),
                    per_hour);
}

char *ps_word_overall_trend(const PsStatistics *statistics, PsUnit unit)
{
    g_return_val_if_fail(statistics != NULL, NULL);

    double per_hour = drop_negligible(statistics->trend_per_hour, statistics);

    return add_sign(ps_format_value(fabs(per_hour), unit), per_hour);
}

char *ps_word_logged_name(const PsSeries *series)
{
    g_return_val_if_fail(series != NULL, NULL);

    const PsCounterPath *logged = ps_series_get_path(series);
    const PsCounterPath *english = ps_series_get_english_path(series);

    if (ps_name_equal(logged->object, english->object) &&
        ps_name_equal(logged->counter, english->counter))
        return NULL;
    /* Translators: an object and a counter in English, and then in the log's language. */
    return g_strdup_printf(_("\\%s\\%s is called \\%s\\%s in this log."), english->object,
                           english->counter, logged->object, logged->counter);
}

char *ps_word_assumptions(const PsOutcome *outcome)
{
    g_return_val_if_fail(outcome != NULL, NULL);

    GString *text = g_string_new(NULL);

    for (guint i = 0; i < outcome->defaults->len; i++) {
        const PsAnswer *answer = outcome->defaults->pdata[i];
        g_autofree char *value = ps_word_answer(answer);

        append_part(text, " ",
                    g_strdup_printf(_("This verdict rests on a default answer (%s: %s)."),
                                    ps_word_rule_text(answer->question->label), value));
    }
    return g_string_free(text, text->len == 0);
}

char *ps_word_answer(const PsAnswer *answer)
{
    g_return_val_if_fail(answer != NULL, NULL);

    const char *unit = answer->question->unit;

    if (!answer->value[0])
        return g_strdup(_("unknown"));
    return g_strconcat(answer->value, unit[0] ? " " : "", unit, NULL);
}

const char *ps_word_answer_source(PsAnswerSource source)
{
    static const char *const words[] = {
        [PS_ANSWER_USER] = N_("Given"),
        [PS_ANSWER_LOG] = N_("Read from the log"),
        [PS_ANSWER_DEFAULT] = N_("Default"),
    };

    return _(words[source]);
}

char *ps_word_suspect(const PsSuspect *suspect)
{
    g_return_val_if_fail(suspect != NULL, NULL);

    g_autofree char *name = suspect->pool
                                ? g_strdup_printf(_("%s, pool %s"), suspect->process, suspect->pool)
                                : g_strdup(suspect->process);

    if (suspect->process_id == 0)
        return g_steal_pointer(&name);

    g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, suspect->process_id);
    return g_strdup_printf(_("%s (PID %s)"), name, id);
}

char *ps_word_counter(const PsReport *report, const PsSeries *series)
{
    g_return_val_if_fail(report != NULL, NULL);

    const PsCounterPath *path = ps_series_get_english_path(series);
    GString *text = g_string_new(NULL);

    if (!path->object[0])
        return g_string_free(g_string_append(text, path->counter), FALSE);
    if (ps_log_get_computers(report->log)->len > 1 && path->computer[0])
        g_string_append_printf(text, "\\\\%s", path->computer);
    g_string_append_printf(text, "\\%s", path->object);
    if (path->instance)
        g_string_append_printf(text, "(%s)", path->instance);
    g_string_append_printf(text, "\\%s", path->counter);
    return g_string_free(text, FALSE);
}

char *ps_word_changes(const PsChanges *changes)
{
    g_return_val_if_fail(changes != NULL, NULL);

    g_autofree char *compared = ps_word_count(changes->compared);
    g_autofree char *changed = ps_word_count(changes->changes->len);

    if (changes->compared == 0)
        return g_strdup(_("No counter has values on both sides."));
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s of the %s counters compared differs.",
                    "%s of the %s counters compared differ, the most changed first.",
                    changes->changes->len),
        changed, compared);
}

GPtrArray *ps_word_instances(const GPtrArray *series)
{
    g_return_val_if_fail(series != NULL, NULL);

    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < series->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(series->pdata[i]);
        char *key = path->instance ? g_strdup_printf("\\%s(%s)", path->object, path->instance)
                                   : g_strdup_printf("\\%s", path->object);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));

        if (count == 0) {
            g_ptr_array_add(keys, g_strdup(key));
            g_ptr_array_add(firsts, series->pdata[i]);
        }
        g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
    }
    for (guint i = 0; i < keys->len; i++) {
        const char *key = keys->pdata[i];
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));

        if (count == 1)
            g_ptr_array_add(names,
                            g_strdup_printf("%s\\%s", key,
                                            ps_series_get_english_path(firsts->pdata[i])->counter));
        else
            g_ptr_array_add(names, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s, %u counter",
                                                               "%s, %u counters", count),
                                                   key, count));
    }
    return names;
}

char *ps_word_rows_left_out(gsize count)
{
    g_autofree char *number = ps_word_count(count);

    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s less important row is left out.",
                                       "%s less important rows are left out.", count),
                           number);
}

char *ps_word_outcome(const PsReport *report, const PsOutcome *outcome)
{
    g_return_val_if_fail(report != NULL, NULL);

    if (ps_log_get_computers(report->log)->len == 1)
        return g_strdup(ps_word_rule_text(outcome->analysis->name));
    return g_strdup_printf("%s · %s", ps_word_rule_text(outcome->analysis->name),
                           outcome->computer);
}

char *ps_word_reason(const PsReport *report, const PsOutcome *outcome)
{
    g_return_val_if_fail(report != NULL && outcome != NULL, NULL);

    return outcome->status == PS_STATUS_NO_DATA ? ps_outcome_translate_reason(outcome)
                                                : ps_report_dup_reason(report, outcome);
}

char *ps_word_period(const PsReport *report, PsRange range)
{
    g_return_val_if_fail(report != NULL, NULL);

    const PsClock *clock = ps_log_get_clock(report->log);
    PsRange whole = ps_report_get_range(report);

    if (ps_clock_to_wall(clock, whole.begin) / PS_DAY !=
        ps_clock_to_wall(clock, whole.end) / PS_DAY)
        return ps_word_range(clock, range);

    g_autofree char *begin = ps_clock_format(clock, range.begin, PS_TIME_OF_DAY);
    g_autofree char *end = ps_clock_format(clock, range.end, PS_TIME_OF_DAY);
    return g_str_equal(begin, end) ? g_steal_pointer(&begin)
                                   : g_strdup_printf(_("%s to %s"), begin, end);
}

gboolean ps_outcome_is_chart_only(const PsOutcome *outcome)
{
    g_return_val_if_fail(outcome != NULL, FALSE);

    return outcome->status == PS_STATUS_OK && outcome->analysis->thresholds->len == 0;
}
