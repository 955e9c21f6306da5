/* The blocks of an analysis: its charts, statistics, alerts and guidance. */
#include "document/sections/analysis.h"

#include "document/sections/alert-rows.h"
#include "document/statistics-table.h"
#include "narrative/findings/advice.h"
#include "threshold/description.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_STATISTICS 12
#define MOST_OTHER_STATISTICS 200
#define MOST_ALERT_ROWS 15
#define MOST_FURTHER_CHARTS 1000

/* Past this many rows in all, tables are short, so that a document stays a few megabytes. */
#define ROWS_IN_FULL 8000
#define SHORT_TABLE 3

static guint limit_rows(const PsAnalysisWriter *self, guint usual)
{
    return self->rows > ROWS_IN_FULL ? SHORT_TABLE : usual;
}

static void add_value(PsBlockRow *row, const PsOutcomeSeries *series, double value,
                      const PsThreshold *broken)
{
    ps_block_row_take(row, ps_word_value(series, value), value)->grade =
        ps_grade_for_condition(broken ? broken->condition : PS_CONDITION_NONE);
}

static void add_figures(PsBlockRow *row, const PsOutcomeSeries *series,
                        const PsBrokenThresholds *thresholds, const double figures[PS_FIGURE_COUNT],
                        gboolean with_trend)
{
    const PsThreshold *broken = thresholds->by_figure[PS_FIGURE_TREND];
    double trend = figures[PS_FIGURE_TREND];

    for (PsFigure figure = 0; figure < PS_FIGURE_TREND; figure++)
        add_value(row, series, figures[figure], thresholds->by_figure[figure]);
    if (with_trend)
        ps_block_row_take(row, ps_word_trend(series, trend), trend)->grade =
            ps_grade_for_condition(broken ? broken->condition : PS_CONDITION_NONE);
}

static void add_statistics_row(PsDocumentBuilder *builder, PsBlock *table,
                               const PsOutcomeSeries *series, const PsStatistics *statistics,
                               gboolean with_trend)
{
    double mean = isnan(series->avg_per_operation) ? statistics->avg : series->avg_per_operation;
    const double figures[] = {statistics->min, mean, statistics->max, statistics->trend_per_hour};
    PsBlockRow *row = ps_block_add_row(table);

    ps_document_builder_link_row(builder, row, series->series, series->unit);
    ps_block_row_add(row, series->label);
    add_figures(row, series, &series->overall, figures, with_trend);
    for (PsStatistic which = PS_STATISTIC_P95; which < PS_STATISTIC_COUNT; which++)
        add_value(row, series, ps_statistics_get_figure(statistics, which), NULL);
}

static void add_statistics(PsAnalysisWriter *self, PsSection *section, const GPtrArray *all,
                           gboolean low_is_bad)
{
    g_autoptr(GPtrArray) ranked = ps_outcome_series_rank(all, low_is_bad);
    const PsOutcomeSeries *first = ranked->pdata[0];
    guint limit =
        limit_rows(self, self->charts_everything ? MOST_OTHER_STATISTICS : MOST_STATISTICS);
    gboolean with_trend = ps_range_shows_trend(self->builder->document->range);
    PsBlock *table =
        ps_section_add_block(section, ps_statistics_table_new(first->english->counter, with_trend));
    guint count = MIN(ranked->len, limit);
    g_autofree PsStatistics *statistics =
        ps_outcome_series_measure_first(ranked, count, self->builder->work);

    for (guint i = 0; i < count; i++)
        add_statistics_row(self->builder, table, ranked->pdata[i], &statistics[i], with_trend);
    self->rows += table->rows->len;
    ps_section_add_more(section, ranked->len - table->rows->len);
    if (!isnan(first->avg_per_operation))
        ps_section_add_text(section, PS_BLOCK_NOTE,
                            _("Avg is the mean for each operation, so idle samples do not count."));
    ps_section_take_text(section, PS_BLOCK_NOTE, ps_word_logged_name(first->series));
}

static void add_charts(PsAnalysisWriter *self, PsSection *section, const PsOutcomeChart *source)
{
    g_autoptr(GPtrArray) rest = ps_chart_array_new();
    gboolean has_room = self->charts_everything && self->further_charts < MOST_FURTHER_CHARTS;
    g_autoptr(GPtrArray) charts =
        ps_charts_for_outcome(source, self->builder->report->log, has_room ? rest : NULL);
    guint further = MIN(rest->len, MOST_FURTHER_CHARTS - self->further_charts);

    for (guint i = further; i < rest->len; i++)
        ((PsChart *)charts->pdata[0])->left_out += ((PsChart *)rest->pdata[i])->lines->len;
    for (guint i = 0; i < charts->len; i++)
        ps_document_builder_add_chart(self->builder, section, charts->pdata[i])->is_detail = TRUE;
    for (guint i = 0; i < further; i++)
        ps_document_builder_add_chart(self->builder, section, rest->pdata[i])->is_detail = TRUE;
    self->further_charts += further;
}

/* Every chart has a table. A source without a chart gets one when it has alerts. */
static void add_source(PsAnalysisWriter *self, PsSection *section, const PsOutcome *outcome,
                       const PsAnalysisSource *source)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    gboolean is_wanted = FALSE;
    gboolean low_is_bad = FALSE;

    for (guint i = 0; i < outcome->charts->len; i++) {
        const PsOutcomeChart *chart = outcome->charts->pdata[i];

        if (((const PsOutcomeSeries *)chart->series->pdata[0])->source == source) {
            add_charts(self, section, chart);
            low_is_bad = chart->rule->low_is_bad;
            is_wanted = TRUE;
        }
    }
    for (guint i = 0; i < outcome->series->len; i++) {
        PsOutcomeSeries *series = outcome->series->pdata[i];

        if (series->source == source) {
            g_ptr_array_add(own, series);
            is_wanted |= series->alert_count > 0;
        }
    }
    if (own->len > 0 && !is_wanted && self->charts_everything && !source->generated) {
        PsChartRule rule = {.title = source->expression, .source = source};
        g_autoptr(GArray) bands = g_array_new(FALSE, FALSE, sizeof(PsOutcomeBand));

        add_charts(self, section, &(PsOutcomeChart){&rule, source->unit, own, bands});
        is_wanted = TRUE;
    }
    if (own->len > 0 && is_wanted)
        add_statistics(self, section, own, low_is_bad);
}

static void add_alerts(PsAnalysisWriter *self, PsSection *section, const PsOutcome *outcome)
{
    gsize left_out;
    g_autoptr(GArray) alerts =
        ps_alert_rows_list(outcome, limit_rows(self, MOST_ALERT_ROWS), &left_out);
    gboolean with_trend = ps_range_shows_trend(self->builder->document->range);

    if (alerts->len == 0)
        return;
    for (guint i = 0; i < alerts->len; i++)
        with_trend |=
            g_array_index(alerts, PsAlertRow, i).broken.by_figure[PS_FIGURE_TREND] != NULL;

    PsBlock *table =
        ps_section_add_table(section, with_trend ? "dttnnnn" : "dttnnn", _("Alerts"), _("Instance"),
                             _("Threshold"), _("Min"), _("Avg"), _("Max"), _("Trend/h"));
    for (guint i = 0; i < alerts->len; i++) {
        const PsAlertRow *alert = &g_array_index(alerts, PsAlertRow, i);
        const PsThreshold *threshold = alert->broken.worst;
        PsBlockRow *row = ps_block_add_row(table);

        row->range = alert->range;
        ps_block_row_take(row, ps_word_period(self->builder->report, alert->range),
                          (double)alert->range.begin);
        ps_block_row_add(row, alert->series->label);
        ps_block_row_add(row, ps_word_rule_text(threshold->name))->grade =
            ps_grade_for_condition(threshold->condition);
        add_figures(row, alert->series, &alert->broken, alert->figures, with_trend);
    }
    self->rows += alerts->len;
    ps_section_add_more(section, left_out);
}

static void end_line(PsSection *section, GString *line)
{
    static const char bullet[] = "• ";
    gboolean is_bullet = g_str_has_prefix(line->str, bullet);

    if (line->len > 0)
        ps_section_add_block(section, ps_block_new(is_bullet ? PS_BLOCK_BULLET : PS_BLOCK_PARAGRAPH,
                                                   line->str + (is_bullet ? strlen(bullet) : 0)));
    g_string_truncate(line, 0);
}

/* The untrusted HTML of a threshold file becomes a block for each of its lines. */
static void add_description(PsSection *section, const char *heading, const char *html)
{
    g_autofree char *markup = ps_description_to_markup(html);
    g_autoptr(GArray) runs = ps_markup_parse(markup);
    g_autoptr(GString) line = g_string_new(NULL);

    if (runs->len > 0)
        ps_section_add_text(section, PS_BLOCK_HEADING, heading);
    for (guint i = 0; i < runs->len; i++) {
        PsTextRun run = g_array_index(runs, PsTextRun, i);
        g_auto(GStrv) parts = g_strsplit(run.text, "\n", -1);

        for (guint j = 0; parts[j]; j++) {
            if (j > 0)
                end_line(section, line);
            run.text = parts[j];
            ps_markup_append(line, &run);
        }
    }
    end_line(section, line);
}

/* The catalogues have each step of the bundled advice as plain text, for the findings. Advice that
 * they lack keeps its markup. */
static void add_next_steps(PsSection *section, const PsAnalysis *analysis)
{
    g_autoptr(GPtrArray) english = ps_advice_list_steps(analysis);
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    gboolean is_translated = TRUE;

    for (guint i = 0; i < english->len; i++) {
        g_ptr_array_add(steps, (gpointer)ps_word_rule_text(english->pdata[i]));
        is_translated &= steps->pdata[i] != english->pdata[i];
    }
    if (is_translated)
        ps_section_add_list(section, _("Next steps"), PS_BLOCK_BULLET, steps, steps->len);
    else
        add_description(section, _("Next steps"), analysis->next_steps);
}

static void add_citation(PsSection *section, const PsCitation *citation)
{
    g_autoptr(GString) markup = g_string_new(NULL);

    ps_markup_append(markup,
                     &(PsTextRun){citation->judgement ? _("Our own judgement:") : _("Source:")});
    ps_markup_append(markup, &(PsTextRun){" "});
    ps_markup_append(markup, &(PsTextRun){citation->text[0] ? citation->text : citation->url,
                                          .link = citation->url[0] ? citation->url : NULL});
    ps_section_add_block(section, ps_block_new(PS_BLOCK_NOTE, markup->str));
}

/* The computers of one analysis share its blocks. */
static void add_guidance(PsAnalysisWriter *self, PsSection *section, const PsAnalysis *analysis)
{
    if (analysis != self->explained) {
        ps_analysis_writer_clear(self);
        self->explained = analysis;
        self->guidance = ps_section_new(PS_SECTION_OTHER, "", "");
        add_description(self->guidance, _("What it means"), analysis->description);
        add_next_steps(self->guidance, analysis);
        for (guint i = 0; i < analysis->citations->len; i++)
            add_citation(self->guidance, analysis->citations->pdata[i]);
        for (guint i = 0; i < self->guidance->blocks->len; i++)
            ps_set_text(&((PsBlock *)self->guidance->blocks->pdata[i])->key, PS_GUIDANCE_KEY);
    }
    for (guint i = 0; i < self->guidance->blocks->len; i++)
        ps_section_add_block(section, ps_block_ref(self->guidance->blocks->pdata[i]));
}

static void explain_grade(const PsReport *report, PsSection *section, const PsOutcome *outcome)
{
    PsGrade own = outcome->criticals > 0 ? PS_GRADE_CRITICAL : PS_GRADE_WARNING;
    g_autofree char *counts = ps_word_alert_counts(outcome->criticals, outcome->warnings);
    g_autofree char *reason = ps_word_reason(report, outcome);

    if (reason)
        ps_section_add_block(section, ps_block_new_text(PS_BLOCK_CALLOUT, reason))->grade =
            PS_GRADE_ERROR;
    else if (outcome->criticals + outcome->warnings > 0 && section->grade < own)
        ps_section_take_text(
            section, PS_BLOCK_NOTE,
            g_strdup_printf(_("Its limits raised alerts (%s). Its grade is lower, because findings "
                              "also weigh how long that lasted and whom it hurt."),
                            counts));
    else if (ps_outcome_is_chart_only(outcome) && !outcome->analysis->from_all_counters)
        ps_section_add_text(
            section, PS_BLOCK_NOTE,
            _("This analysis only charts. It has no limits, and gives no verdict."));
}

void ps_analysis_writer_fill(PsAnalysisWriter *self, PsSection *section, const PsOutcome *outcome)
{
    const PsAnalysis *analysis = outcome->analysis;

    explain_grade(self->builder->report, section, outcome);
    for (guint i = 0; i < analysis->sources->len; i++)
        add_source(self, section, outcome, analysis->sources->pdata[i]);
    add_alerts(self, section, outcome);
    ps_section_take_text(section, PS_BLOCK_NOTE, ps_word_assumptions(outcome));
    if (!analysis->from_all_counters)
        add_guidance(self, section, analysis);
}

void ps_analysis_writer_clear(PsAnalysisWriter *self)
{
    g_clear_pointer(&self->guidance, ps_section_free);
}
