/* Phrases that the document, the window and the commands share, in the user's language. Results
 * that are not const are newly allocated plain text. */
#pragma once

#include "document/block.h"
#include "document/report.h"

PsGrade ps_grade_for_status(PsStatus status);

/* "Mon 2025-03-03 22:15:00 to 22:40:30", with the second date only when it differs. A `clock` of
 * NULL takes the range as wall-clock readings. */
char *ps_word_range(const PsClock *clock, PsRange range);

/* The same without the seconds, unless the range is so short that they matter. */
char *ps_word_range_briefly(const PsClock *clock, PsRange range);

/* "Mon 2025-03-03 22:15:00". */
char *ps_word_time(const PsClock *clock, PsTime time);

/* "Mon 22:15". */
char *ps_word_time_of_day(const PsClock *clock, PsTime time);

/* "About Mon 2025-06-23", or with the time of day where that is less than two days after `now`. */
char *ps_word_forecast(const PsClock *clock, PsTime now, PsTime time);

/* Whether a trend per hour says anything of a range. Ten noisy minutes give one of 200 %. */
gboolean ps_range_shows_trend(PsRange range);

/* An array of strings, joined. Of many, the rest are only counted. */
char *ps_word_list(const GPtrArray *names, const char *separator);

/* For a list of several machines, in which one may have no name. */
const char *ps_word_computer(const char *computer);

/* "12 machines". */
char *ps_word_machine_count(guint count);

/* "12 more are in the JSON report." */
char *ps_word_more(gsize count);

char *ps_word_skipped(const PsReport *report, guint index);

/* A name or other short text of a threshold file. Those of the bundled files are translated. */
const char *ps_word_rule_text(const char *text);

/* The range, its length, and how many counters and samples there are. */
char *ps_word_log(const PsLog *log);

/* The same, and how much other evidence there is. */
char *ps_word_report(const PsReport *report);

/* "2 critical findings and 1 warning". */
char *ps_word_finding_counts(guint criticals, guint warnings);

/* The same, or what there is to say without a finding. */
char *ps_word_headline(const PsReport *report);

/* The version of Windows, and the number of processors. */
char *ps_word_trace(const PsTrace *trace);

/* "2 critical alerts, 14 warning alerts", or "No alerts". */
char *ps_word_alert_counts(gsize criticals, gsize warnings);

/* A value of the series, with the digits that its data source asks for; and a trend, with a sign.
 */
char *ps_word_value(const PsOutcomeSeries *series, double value);
char *ps_word_trend(const PsOutcomeSeries *series, double per_hour);
char *ps_word_overall_trend(const PsStatistics *statistics, PsUnit unit);

/* "The log calls this counter …" for a translated one, and NULL for any other. */
char *ps_word_logged_name(const PsSeries *series);

/* The default answers that a verdict rests on; NULL when there are none. */
char *ps_word_assumptions(const PsOutcome *outcome);
char *ps_word_answer(const PsAnswer *answer);
const char *ps_word_answer_source(PsAnswerSource source);

char *ps_word_suspect(const PsSuspect *suspect);

/* The English path, with the computer only where the report has several. */
char *ps_word_counter(const PsReport *report, const PsSeries *series);

/* With thousands separators. */
char *ps_word_count(gsize count);

/* How many counters were compared, and how many of them differ. */
char *ps_word_changes(const PsChanges *changes);

/* A new array of names for many PsSeries: the counters of one instance become one name. */
GPtrArray *ps_word_instances(const GPtrArray *series);

/* For the rows that a table of evidence did not keep. */
char *ps_word_rows_left_out(gsize count);

/* The analysis, with the computer where the report has several. */
char *ps_word_outcome(const PsReport *report, const PsOutcome *outcome);

/* Why it has no verdict, or NULL. */
char *ps_word_reason(const PsReport *report, const PsOutcome *outcome);

/* As ps_word_range(), without the date when the whole log lies in one day. */
char *ps_word_period(const PsReport *report, PsRange range);

/* An analysis without thresholds gives no verdict, so it must not pass for a healthy one. */
gboolean ps_outcome_is_chart_only(const PsOutcome *outcome);
