/* The sections that look beyond the limits: before and after, forecasts, and the unusual. */
#include "document/charts.h"
#include "document/sections/builder.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* These bound the size of a report and of a case. The JSON report has all. */
#define MOST_COMPARED 100
#define MOST_UNUSUAL 50
#define MOST_FORECASTS 2000
#define MOST_FORECAST_CHARTS 12
#define MOST_CHANGES 200
#define MOST_CHANGE_CHARTS 24
#define MOST_ONE_SIDED 50

/* A short report has this many of each, and the rest is detail. */
#define MOST_IN_SHORT 2

static void add_compared(PsBlock *table, const GPtrArray *findings, const char *state,
                         PsGrade grade)
{
    for (guint i = 0; findings && i < MIN(findings->len, MOST_COMPARED); i++) {
        const PsFinding *finding = findings->pdata[i];
        PsBlockRow *row = ps_block_add_row(table);
        PsGrade shown = grade == PS_GRADE_NONE ? ps_grade_for_condition(finding->severity) : grade;

        ps_block_row_take(row, g_strdup(state), shown)->grade = shown;
        ps_block_row_add(row, finding->title);
        ps_block_row_add(row, finding->place);
    }
}

void ps_build_comparison(PsDocumentBuilder *self)
{
    const PsNarrative *narrative = self->report->narrative;
    const PsComparison *comparison = narrative ? narrative->comparison : NULL;

    if (!comparison)
        return;

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "comparison",
                                                         _("Before and after"));
    ps_section_add_text(section, PS_BLOCK_PARAGRAPH, comparison->summary);

    PsBlock *table = ps_section_add_table(section, "gtt", _("Now"), _("Finding"), _("Machine"));
    add_compared(table, comparison->added, C_("finding", "New"), PS_GRADE_NONE);
    add_compared(table, comparison->persisting, C_("finding", "Persists"), PS_GRADE_NONE);
    add_compared(table, comparison->resolved, C_("finding", "Resolved"), PS_GRADE_OK);
    add_compared(table, comparison->untested, C_("finding", "Not tested"), PS_GRADE_UNKNOWN);
    section->count = table->rows->len;
    if (section->count == 0)
        g_ptr_array_remove(section->blocks, table);
}

static void add_note(PsDocumentBuilder *self, PsSection *section, const char *computer,
                     const char *summary, const PsFindingChart *chart, PsRange episode)
{
    g_autofree char *label =
        self->has_computers && computer[0] ? g_strconcat(computer, ":", NULL) : NULL;

    ps_section_add_labelled(section, label, summary);

    PsBlock *block = ps_document_builder_add_forecast_chart(self, section, chart);
    if (!block)
        block = ps_document_builder_add_finding_chart(self, section, chart, episode, NULL);
    ps_document_builder_name_machine(self, block, computer);
}

static void list_forecasts(const PsDocumentBuilder *self, PsSection *section,
                           const GPtrArray *notes)
{
    PsTime now = self->document->range.end;
    PsBlock *table = ps_section_add_table(section, "tndd", _("Counter"), _("Limit"),
                                          _("Reaches its limit"), _("At the earliest"));

    for (guint i = 0; i < MIN(notes->len, MOST_FORECASTS); i++) {
        const PsForecastNote *note = notes->pdata[i];
        PsBlockRow *row = ps_block_add_row(table);

        ps_block_row_take(row, ps_word_counter(self->report, note->series), (double)NAN);
        ps_block_row_take(row, ps_format_value(note->limit, note->unit), note->limit);
        ps_block_row_take(row, ps_word_forecast(self->clock, now, note->reached_at),
                          (double)note->reached_at);
        ps_block_row_take(row, ps_word_forecast(self->clock, now, note->earliest),
                          (double)note->earliest);
    }
    ps_section_add_more(section, notes->len - table->rows->len);
}

void ps_build_forecasts(PsDocumentBuilder *self)
{
    const GPtrArray *notes = self->report->narrative ? self->report->narrative->forecasts : NULL;

    if (!notes || notes->len == 0)
        return;

    PsSection *section =
        ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "forecasts", _("Forecasts"));
    section->count = notes->len;
    if (notes->len > MOST_IN_SHORT)
        list_forecasts(self, section, notes);
    for (guint i = 0; i < MIN(notes->len, MOST_FORECAST_CHARTS); i++) {
        const PsForecastNote *note = notes->pdata[i];
        guint first = section->blocks->len;

        add_note(self, section, note->computer, note->summary, &note->chart, PS_RANGE_ALL);
        if (i >= MOST_IN_SHORT)
            ps_section_mark_detail(section, first);
    }
}

void ps_build_unusual(PsDocumentBuilder *self)
{
    const PsNarrative *narrative = self->report->narrative;
    guint odd = ps_narrative_count_odd(narrative);
    guint count = narrative ? narrative->unusual->len - odd : 0;

    if (count == 0)
        return;

    PsSection *section =
        ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "unusual", _("Unusual"));
    section->count = count;
    section->is_detail = narrative->findings->len > 0;
    ps_section_take_text(
        section, PS_BLOCK_NOTE,
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                    "Counters left their own pattern once. That alone is no fault.",
                                    "Counters left their own pattern %u times. That alone is no "
                                    "fault. The most unusual come first.",
                                    count),
                        count));
    for (guint i = 0; i < MIN(count, MOST_UNUSUAL); i++) {
        const PsUnusualNote *note = narrative->unusual->pdata[odd + i];
        guint first = section->blocks->len;

        add_note(self, section, note->computer, note->summary, &note->chart, note->range);
        if (i >= MOST_IN_SHORT)
            ps_section_mark_detail(section, first);
    }
    ps_section_add_more(section, count - MIN(count, MOST_UNUSUAL));
}

static void list_changes(const PsDocumentBuilder *self, PsSection *section, const GArray *changes)
{
    PsBlock *table = ps_section_add_table(section, "tnnn", _("Counter"), _("Baseline average"),
                                          _("Average now"), _("Difference, 0 to 100"));

    for (guint i = 0; i < MIN(changes->len, MOST_CHANGES); i++) {
        const PsChange *change = &g_array_index(changes, PsChange, i);
        PsBlockRow *row = ps_block_add_row(table);

        ps_block_row_take(row, ps_word_counter(self->report, change->series), (double)NAN);
        ps_block_row_take(row, ps_format_value(change->baseline_avg, change->unit),
                          change->baseline_avg);
        ps_block_row_take(row, ps_format_value(change->avg, change->unit), change->avg);
        ps_block_row_take(row, ps_format_number(change->score * 100, 0), change->score);
    }
    ps_section_add_more(section, changes->len - table->rows->len);
}

/* Load follows the time of day. Where moving the baseline by whole days makes the two logs overlap
 * for at least half of the shorter, they are laid over each other by the clock. */
static void align_by_clock(const PsDocumentBuilder *self, PsChartSpec *chart,
                           const PsChanges *changes)
{
    PsRange now = changes->range;
    PsRange before = changes->baseline_range;
    PsTime apart = ps_clock_to_wall(self->clock, now.begin) -
                   ps_clock_to_wall(ps_log_get_clock(self->report->baseline), before.begin);
    PsTime lead = apart - (PsTime)round((double)apart / (double)PS_DAY) * PS_DAY;
    PsRange moved = {now.begin - lead, now.begin - lead + before.end - before.begin};
    PsTime overlap = MIN(now.end, moved.end) - MAX(now.begin, moved.begin);

    if (!chart->is_elapsed || overlap <= 0 ||
        2 * overlap < MIN(now.end - now.begin, before.end - before.begin))
        return;
    chart->is_elapsed = FALSE;
    chart->range = (PsRange){MIN(now.begin, moved.begin), MAX(now.end, moved.end)};
    g_array_index(chart->lines, PsLineSpec, 1).shift = moved.begin - before.begin;
}

void ps_build_baseline(PsDocumentBuilder *self)
{
    const PsChanges *changes = self->report->changes;

    if (!changes)
        return;

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "baseline",
                                                         _("Against the baseline"));
    g_autofree char *log = ps_word_log(self->report->baseline);
    g_autofree char *subtitle = g_strdup_printf(_("Baseline: %s"), log);

    ps_set_text(&section->subtitle, subtitle);
    section->count = changes->changes->len;
    ps_section_take_text(section, PS_BLOCK_PARAGRAPH, ps_word_changes(changes));
    if (section->count > 0)
        list_changes(self, section, changes->changes);
    for (guint i = 0; i < MIN(section->count, MOST_CHANGE_CHARTS); i++) {
        PsChartSpec *chart =
            ps_chart_spec_new_for_change(changes, &g_array_index(changes->changes, PsChange, i));

        align_by_clock(self, chart, changes);
        ps_section_add_block(section, ps_block_new_chart(chart))->is_detail = i >= MOST_IN_SHORT;
    }

    guint first = section->blocks->len;
    g_autoptr(GPtrArray) now = ps_word_instances(changes->only_now);
    g_autoptr(GPtrArray) before = ps_word_instances(changes->only_baseline);
    ps_section_add_list(section, _("Only in this log"), PS_BLOCK_BULLET, now, MOST_ONE_SIDED);
    ps_section_add_list(section, _("Only in the baseline"), PS_BLOCK_BULLET, before,
                        MOST_ONE_SIDED);
    ps_section_mark_detail(section, first);
}
