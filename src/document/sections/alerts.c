/* The sections that lay the alerts out over time: by analysis, and for a fleet by machine. */
#include "document/sections/builder.h"

#include <glib/gi18n-lib.h>

/* With more slices than this, neighbours share a column and a row. */
#define MOST_PERIODS 60
#define MOST_GRID_ROWS 40
#define MOST_NAMED 4

/* About one for every four pixels of the window's strip. */
#define STRIP_PARTS 240

/* Fewer machines than this are no fleet: their findings say all. */
#define SMALLEST_FLEET 4

typedef struct {
    char *name;
    char grades[MOST_PERIODS + 1]; /* A digit for each period. */
    gsize weight;                  /* Orders the rows. */
} Row;

typedef struct {
    PsDocumentBuilder *builder;
    const PsSlices *slices;
    gsize width; /* Slices in a period. */
    guint periods;
    GPtrArray *rows;
} Grid;

static void free_row(gpointer data)
{
    g_autofree Row *row = data;

    g_free(row->name);
}

static void clear_grid(Grid *self)
{
    g_ptr_array_unref(self->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, clear_grid)

static Grid make_grid(PsDocumentBuilder *builder)
{
    const PsSlices *slices = builder->report->evaluation->slices;
    gsize count = ps_slices_get_count(slices);
    gsize width = (count + MOST_PERIODS - 1) / MOST_PERIODS;

    return (Grid){builder, slices, width, (guint)((count + width - 1) / width),
                  g_ptr_array_new_with_free_func(free_row)};
}

/* Takes `name`. */
static Row *add_row(Grid *self, char *name)
{
    Row *row = g_new0(Row, 1);

    row->name = name;
    memset(row->grades, '0', self->periods);
    g_ptr_array_add(self->rows, row);
    return row;
}

static void mark_series(const Grid *self, Row *row, const PsOutcomeSeries *series)
{
    g_autoptr(GArray) spans = ps_outcome_series_list_spans(series);

    for (guint i = 0; i < spans->len; i++) {
        const PsAlertSpan *span = &g_array_index(spans, PsAlertSpan, i);
        char digit = (char)('0' + ps_grade_for_condition(span->broken.worst->condition));
        gsize last = (span->first + span->count - 1) / self->width;

        for (gsize period = span->first / self->width; period <= last; period++)
            row->grades[period] = (char)MAX(row->grades[period], digit);
    }
}

static void mark_outcome(const Grid *self, Row *row, const PsOutcome *outcome)
{
    for (guint i = 0; i < outcome->series->len && ps_work_continue(self->builder->work, NULL); i++)
        if (((const PsOutcomeSeries *)outcome->series->pdata[i])->alert_count > 0)
            mark_series(self, row, outcome->series->pdata[i]);
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    gsize left = (*(Row *const *)a)->weight;
    gsize right = (*(Row *const *)b)->weight;

    return (left < right) - (left > right);
}

/* One critical period outweighs any number of warnings. */
static void rank_rows(Grid *self)
{
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];

        for (guint period = 0; period < self->periods; period++)
            row->weight += row->grades[period] == '0' + PS_GRADE_CRITICAL
                               ? MOST_PERIODS + 1
                               : row->grades[period] != '0';
    }
    g_ptr_array_sort(self->rows, compare_rows);
}

/* From the start of period `first` to the start of period `end`. */
static PsRange get_range(const Grid *self, guint first, guint end)
{
    gsize last = MIN(end * self->width, ps_slices_get_count(self->slices)) - 1;

    return (PsRange){ps_slices_get_begin(self->slices, first * self->width),
                     ps_slices_get_end(self->slices, last)};
}

static void add_picture(const Grid *self, PsSection *section)
{
    PsBlock *block =
        ps_section_add_block(section, ps_block_new_text(PS_BLOCK_GRID, section->title));

    for (guint i = 0; i < MIN(self->rows->len, MOST_GRID_ROWS); i++) {
        const Row *source = self->rows->pdata[i];
        PsBlockRow *row = ps_block_add_row(block);

        row->range = get_range(self, 0, self->periods);
        ps_block_row_add(row, source->name);
        ps_block_row_add(row, source->grades);
    }
    ps_section_add_text(
        section, PS_BLOCK_NOTE,
        _("Red with a dot marks critical alerts, and yellow marks warning alerts."));
}

static char *name_period(const Grid *self, guint period)
{
    GString *names = g_string_new(NULL);
    guint count = 0;

    for (int grade = PS_GRADE_CRITICAL; grade >= PS_GRADE_WARNING; grade--) {
        for (guint i = 0; i < self->rows->len; i++) {
            const Row *row = self->rows->pdata[i];

            if (row->grades[period] == '0' + grade && count++ < MOST_NAMED)
                g_string_append_printf(names, "%s%s", count > 1 ? "; " : "", row->name);
        }
    }
    if (count > MOST_NAMED) {
        g_string_append(names, "; ");
        g_string_append_printf(names,
                               g_dngettext(GETTEXT_PACKAGE, "and %u more analysis",
                                           "and %u more analyses", count - MOST_NAMED),
                               count - MOST_NAMED);
    }
    return g_string_free(names, FALSE);
}

static gboolean periods_match(const Grid *self, guint a, guint b)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = self->rows->pdata[i];

        if (row->grades[a] != row->grades[b])
            return FALSE;
    }
    return TRUE;
}

/* Neighbouring periods with the same alerts are one row. */
static void add_list(const Grid *self, PsSection *section)
{
    const PsReport *report = self->builder->report;
    const PsAlertCounts *counts = report->evaluation->slice_counts;
    PsBlock *table = ps_section_add_table(section, "dnnt", _("Time"), _("Critical alerts"),
                                          _("Warning alerts"), _("Analyses"));

    for (guint first = 0, end; first < self->periods; first = end) {
        gsize criticals = 0;
        gsize warnings = 0;

        for (end = first + 1; end < self->periods && periods_match(self, first, end); end++)
            ;
        for (gsize slice = first * self->width;
             slice < MIN(end * self->width, ps_slices_get_count(self->slices)); slice++) {
            criticals += counts[slice].criticals;
            warnings += counts[slice].warnings;
        }
        if (criticals + warnings == 0)
            continue;

        PsBlockRow *row = ps_block_add_row(table);
        row->range = get_range(self, first, end);
        ps_block_row_take(row, ps_word_period(report, row->range), (double)row->range.begin);
        ps_block_row_add_count(row, criticals);
        ps_block_row_add_count(row, warnings);
        ps_block_row_take(row, name_period(self, first), 0);
    }
}

/* The grade of each of equal parts of the document's range is the worst of the slices in it. */
static char *grade_parts(const PsEvaluation *evaluation, PsRange range)
{
    const PsSlices *slices = evaluation->slices;
    double part = (double)MAX(range.end - range.begin, 1) / STRIP_PARTS;
    char *grades = g_strnfill(STRIP_PARTS, '0');

    for (gsize slice = 0; slice < ps_slices_get_count(slices); slice++) {
        const PsAlertCounts *counts = &evaluation->slice_counts[slice];
        char digit = (char)('0' + (counts->criticals  ? PS_GRADE_CRITICAL
                                   : counts->warnings ? PS_GRADE_WARNING
                                                      : PS_GRADE_NONE));
        double first = (double)(ps_slices_get_begin(slices, slice) - range.begin) / part;
        double end = (double)(ps_slices_get_end(slices, slice) - range.begin) / part;

        for (guint i = (guint)CLAMP(first, 0, STRIP_PARTS - 1); i < MIN(end, STRIP_PARTS); i++)
            grades[i] = (char)MAX(grades[i], digit);
    }
    return grades;
}

static gboolean has_alerts(const PsDocumentBuilder *self)
{
    const PsEvaluation *evaluation = self->report->evaluation;

    return evaluation && evaluation->criticals + evaluation->warnings > 0;
}

void ps_build_alerts(PsDocumentBuilder *self)
{
    if (!has_alerts(self))
        return;

    const PsEvaluation *evaluation = self->report->evaluation;
    g_auto(Grid) grid = make_grid(self);
    for (guint i = 0; i < evaluation->outcomes->len; i++) {
        const PsOutcome *outcome = evaluation->outcomes->pdata[i];

        if (outcome->criticals + outcome->warnings > 0)
            mark_outcome(&grid, add_row(&grid, ps_word_outcome(self->report, outcome)), outcome);
    }
    rank_rows(&grid);

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "alerts",
                                                         _("Alerts by time slice"));
    g_autofree char *counts = ps_word_alert_counts(evaluation->criticals, evaluation->warnings);
    g_autofree char *width = ps_word_count(grid.width);

    g_free(self->document->alert_grades);
    self->document->alert_grades = grade_parts(evaluation, self->document->range);
    ps_set_text(&section->subtitle, counts);
    section->is_detail = TRUE;
    if (grid.width > 1)
        ps_section_take_text(
            section, PS_BLOCK_NOTE,
            g_strdup_printf(_("There are too many slices to show one by one, so they are in groups "
                              "of %s. The JSON and XML reports list every alert."),
                            width));
    add_picture(&grid, section);
    ps_section_add_more(section, grid.rows->len - MIN(grid.rows->len, MOST_GRID_ROWS));
    add_list(&grid, section);
}

/* Machines with the same alerts at the same times share a row, so that one that differs from a
 * thousand peers still gets its own. */
static void join_equal_rows(Grid *self)
{
    g_autoptr(GHashTable) sizes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) all = g_steal_pointer(&self->rows);

    self->rows = g_ptr_array_new_with_free_func(free_row);
    for (guint i = 0; i < all->len; i++) {
        char *grades = ((Row *)all->pdata[i])->grades;
        guint size = GPOINTER_TO_UINT(g_hash_table_lookup(sizes, grades));

        g_hash_table_insert(sizes, grades, GUINT_TO_POINTER(size + 1));
    }
    for (guint i = 0; i < all->len; i++) {
        const Row *row = all->pdata[i];
        guint size = GPOINTER_TO_UINT(g_hash_table_lookup(sizes, row->grades));

        if (!g_hash_table_remove(sizes, row->grades))
            continue;

        char *name = size == 1 ? g_strdup(row->name)
                               : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s and %u more",
                                                             "%s and %u more", size - 1),
                                                 row->name, size - 1);
        memcpy(add_row(self, name)->grades, row->grades, sizeof row->grades);
    }
}

void ps_build_machines(PsDocumentBuilder *self)
{
    guint computers = ps_log_get_computers(self->report->log)->len;

    if (!has_alerts(self) || computers < SMALLEST_FLEET)
        return;

    const GPtrArray *outcomes = self->report->evaluation->outcomes;
    g_autoptr(GHashTable) rows = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(Grid) grid = make_grid(self);
    for (guint i = 0; i < outcomes->len; i++) {
        const PsOutcome *outcome = outcomes->pdata[i];

        if (!g_hash_table_contains(rows, outcome->computer))
            g_hash_table_insert(rows, outcome->computer,
                                add_row(&grid, g_strdup(outcome->computer)));
        mark_outcome(&grid, g_hash_table_lookup(rows, outcome->computer), outcome);
    }
    if (grid.rows->len > MOST_GRID_ROWS)
        join_equal_rows(&grid);
    rank_rows(&grid);

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "machines",
                                                         _("Machines over time"));
    section->count = computers;
    ps_section_add_text(section, PS_BLOCK_NOTE,
                        _("When each machine was past a limit, the worst machines first."));
    add_picture(&grid, section);
    ps_section_add_more(section, grid.rows->len - MIN(grid.rows->len, MOST_GRID_ROWS));
}
