/* The steps that the sections of a document have in common. */
#include "document/sections/builder.h"

#include "document/wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

PsDocumentBuilder ps_document_builder_make(const PsReport *report, PsDocument *document,
                                           PsWork *work)
{
    return (PsDocumentBuilder){
        .report = report,
        .document = document,
        .work = work,
        .clock = ps_log_get_clock(report->log),
        .has_computers = ps_log_get_computers(report->log)->len > 1,
        .source = ps_chart_source_new(report->log, NULL, NULL, NULL),
        .derived = g_hash_table_new(NULL, NULL),
        .derived_paths = g_hash_table_new(g_str_hash, g_str_equal),
        .ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .analyses = g_array_new(FALSE, FALSE, sizeof(guint)),
        .analysis_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void ps_document_builder_clear(PsDocumentBuilder *self)
{
    ps_chart_source_unref(self->source);
    g_hash_table_unref(self->derived);
    g_hash_table_unref(self->derived_paths);
    g_hash_table_unref(self->ids);
    g_array_unref(self->analyses);
    g_hash_table_unref(self->analysis_ids);
}

/* Counts one more use of `key`, and returns how many there were before. */
static guint count_use(GHashTable *counts, gpointer key)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));

    g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
    return count;
}

PsSection *ps_document_builder_add_section(PsDocumentBuilder *self, PsSection *parent,
                                           PsSectionKind kind, const char *id, const char *title)
{
    guint uses = count_use(self->ids, g_strdup(id));
    g_autofree char *unique = uses > 0 ? g_strdup_printf("%s~%u", id, uses + 1) : g_strdup(id);
    PsSection *section = ps_section_new(kind, unique, title);

    g_ptr_array_add(parent ? parent->children : self->document->sections, section);
    return section;
}

static guint keep_derived(PsDocumentBuilder *self, PsSeries *series)
{
    guint known = GPOINTER_TO_UINT(g_hash_table_lookup(self->derived, series));

    if (known > 0)
        return known - 1;
    if (!self->document->derived)
        self->document->derived = ps_log_new(self->clock);
    ps_log_add_series(self->document->derived, series);

    guint nth = count_use(self->derived_paths, (gpointer)ps_series_get_path(series)->text);
    g_hash_table_insert(self->derived, series, GUINT_TO_POINTER(nth + 1));
    return nth;
}

static void set_origin(PsDocumentBuilder *self, PsLineSpec *line, PsSeries *series)
{
    if (ps_chart_source_find(self->source, PS_ORIGIN_LOG, line->counter, 0) != series) {
        line->origin = PS_ORIGIN_DERIVED;
        line->nth = keep_derived(self, series);
    }
}

PsLineSpec *ps_document_builder_add_line(PsDocumentBuilder *self, PsChartSpec *spec,
                                         PsSeries *series, const char *label, PsUnit unit)
{
    PsLineSpec *line = ps_chart_spec_add_line(spec, ps_series_get_path(series)->text, label, unit);

    if (line)
        set_origin(self, line, series);
    return line;
}

void ps_document_builder_link_row(PsDocumentBuilder *self, PsBlockRow *row, PsSeries *series,
                                  PsUnit unit)
{
    row->series = g_new(PsLineSpec, 1);
    *row->series = (PsLineSpec){
        .counter = g_strdup(ps_series_get_path(series)->text), .label = g_strdup(""), .unit = unit};
    set_origin(self, row->series, series);
}

PsBlock *ps_document_builder_add_chart(PsDocumentBuilder *self, PsSection *section,
                                       const PsChart *chart)
{
    PsChartSpec *spec =
        ps_chart_spec_new(ps_word_rule_text(chart->title), chart->layout, chart->range);

    spec->episode = chart->episode;
    spec->ceiling = chart->ceiling;
    spec->left_out = chart->left_out;
    spec->has_events = TRUE;
    g_array_append_vals(spec->bands, chart->bands->data, chart->bands->len);
    for (guint i = 0; i < chart->lines->len; i++) {
        const PsChartLine *line = ps_chart_get_line(chart, i);

        ps_document_builder_add_line(self, spec, line->series, line->label, line->unit);
    }
    return ps_section_add_block(section, ps_block_new_chart(spec));
}

PsBlock *ps_document_builder_add_finding_chart(PsDocumentBuilder *self, PsSection *section,
                                               const PsFindingChart *chart, PsRange episode,
                                               const PsOutcomeChart *limits)
{
    if (!chart->series || chart->series->len == 0)
        return NULL;

    g_autoptr(PsChart) drawn = ps_chart_new(chart->title, chart->unit, self->clock, chart->zoom);
    drawn->episode = episode;
    for (guint i = 0; i < chart->series->len; i++)
        ps_chart_add_line(drawn, chart->series->pdata[i], chart->labels->pdata[i]);
    if (limits)
        ps_chart_add_outcome_bands(drawn, limits);
    else if (chart->limit_condition != PS_CONDITION_NONE)
        ps_chart_add_band(drawn, ps_tone_for_condition(chart->limit_condition), chart->limit,
                          chart->low_is_bad ? -(double)INFINITY : (double)INFINITY);
    return ps_document_builder_add_chart(self, section, drawn);
}

PsBlock *ps_document_builder_add_forecast_chart(PsDocumentBuilder *self, PsSection *section,
                                                const PsFindingChart *chart)
{
    const PsChartTrend *trend = &chart->trend;

    if (!chart->series || chart->series->len == 0 || trend->reached_at == PS_TIME_NONE ||
        trend->reached_at <= trend->from || !isfinite(trend->level + trend->limit))
        return NULL;

    PsBlock *block =
        ps_document_builder_add_finding_chart(self, section, chart, PS_RANGE_ALL, NULL);
    gboolean may_never = trend->latest == PS_TIME_NONE;
    g_autofree char *date = ps_word_forecast(self->clock, trend->from, trend->reached_at);
    PsChartProjection projection = {trend->from,     trend->reached_at,
                                    trend->level,    trend->limit,
                                    trend->earliest, may_never ? trend->reached_at : trend->latest,
                                    may_never};

    block->chart->range = self->document->range;
    block->chart->has_events = FALSE;
    ps_chart_spec_project(block->chart, &projection, date);
    return block;
}

void ps_document_builder_name_machine(const PsDocumentBuilder *self, PsBlock *block,
                                      const char *computer)
{
    g_return_if_fail(self != NULL && computer != NULL);

    if (!block || !self->has_computers || !computer[0])
        return;

    g_autofree char *title = g_strconcat(block->chart->title, " · ", computer, NULL);
    ps_set_text(&block->chart->title, title);
}

PsBlock *ps_section_take_text(PsSection *self, PsBlockType type, char *text)
{
    PsBlock *block = ps_section_add_text(self, type, text);

    g_free(text);
    return block;
}

PsBlock *ps_section_add_table(PsSection *self, const char *types, ...)
{
    static const char letters[] = {[PS_CELLS_TEXT] = 't',
                                   [PS_CELLS_NUMBER] = 'n',
                                   [PS_CELLS_TIME] = 'd',
                                   [PS_CELLS_GRADE] = 'g',
                                   '\0'};
    PsBlock *table = ps_section_add_block(self, ps_block_new(PS_BLOCK_TABLE, NULL));
    va_list titles;

    va_start(titles, types);
    for (; *types; types++)
        ps_block_add_column(table, va_arg(titles, const char *),
                            (PsCellType)(strchr(letters, *types) - letters));
    va_end(titles);
    return table;
}

void ps_section_add_list(PsSection *self, const char *heading, PsBlockType type,
                         const GPtrArray *sentences, guint most)
{
    if (sentences->len == 0)
        return;
    ps_section_add_text(self, PS_BLOCK_HEADING, heading);
    for (guint i = 0; i < MIN(sentences->len, most); i++)
        ps_section_add_text(self, type, sentences->pdata[i]);
    ps_section_add_more(self, sentences->len - MIN(sentences->len, most));
}

void ps_section_add_more(PsSection *self, gsize count)
{
    if (count > 0)
        ps_section_take_text(self, PS_BLOCK_NOTE, ps_word_more(count));
}

void ps_section_mark_detail(PsSection *self, guint first)
{
    g_return_if_fail(self != NULL);

    for (guint i = first; i < self->blocks->len; i++)
        ((PsBlock *)self->blocks->pdata[i])->is_detail = TRUE;
}

void ps_block_row_add_count(PsBlockRow *self, gsize count)
{
    ps_block_row_take(self, ps_word_count(count), (double)count);
}

void ps_block_row_add_grade(PsBlockRow *self, PsGrade grade)
{
    g_return_if_fail(self != NULL);

    ps_block_row_take(self, g_strdup(ps_grade_get_label(grade)), grade)->grade = grade;
}

PsGrade ps_grade_for_condition(PsCondition condition)
{
    if (condition == PS_CONDITION_CRITICAL)
        return PS_GRADE_CRITICAL;
    return condition == PS_CONDITION_WARNING ? PS_GRADE_WARNING : PS_GRADE_NONE;
}
