/* Chooses the analyses that get a section, grades them and groups them by category. */
#include "document/sections/analysis.h"
#include "threshold/catalog.h"

#include <glib/gi18n-lib.h>

/* Ten machines with every bundled rule fit. Of more, those with the worst alerts are kept. */
#define MOST_SECTIONS 2000

static const PsOutcome *get_outcome(const PsDocumentBuilder *self, guint position)
{
    return self->report->evaluation->outcomes->pdata[position];
}

/* Outcomes of another evaluation of the same log have the same id. */
static char *make_id(const PsOutcome *outcome)
{
    return g_strconcat("analysis:", outcome->analysis->name, ":", outcome->computer, NULL);
}

static int get_weight(const PsOutcome *outcome)
{
    if (outcome->criticals + outcome->warnings > 0)
        return outcome->criticals > 0 ? 3 : 2;
    return outcome->analysis->from_all_counters ? 0 : 1;
}

static int compare_weights(gconstpointer a, gconstpointer b, gpointer self)
{
    return get_weight(get_outcome(self, *(const guint *)b)) -
           get_weight(get_outcome(self, *(const guint *)a));
}

static int compare_categories(const PsAnalysis *left, const PsAnalysis *right)
{
    if (left->from_all_counters != right->from_all_counters)
        return left->from_all_counters ? 1 : -1;
    return g_ascii_strcasecmp(left->category, right->category);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer self)
{
    guint left = *(const guint *)a;
    guint right = *(const guint *)b;
    int order =
        compare_categories(get_outcome(self, left)->analysis, get_outcome(self, right)->analysis);

    return order ? order : (left > right) - (left < right);
}

void ps_document_builder_choose_analyses(PsDocumentBuilder *self)
{
    const PsEvaluation *evaluation = self->report->evaluation;
    GArray *chosen = self->analyses;

    for (guint i = 0; evaluation && i < evaluation->outcomes->len; i++) {
        const PsOutcome *outcome = get_outcome(self, i);

        /* A rule that failed keeps what its sound blocks found. */
        if (outcome->status != PS_STATUS_NO_DATA &&
            (outcome->status != PS_STATUS_ERROR || outcome->series->len > 0))
            g_array_append_val(chosen, i);
    }
    if (chosen->len > MOST_SECTIONS) {
        self->analyses_left_out = chosen->len - MOST_SECTIONS;
        g_array_sort_with_data(chosen, compare_weights, self);
        g_array_set_size(chosen, MOST_SECTIONS);
    }
    g_array_sort_with_data(chosen, compare_places, self);
    for (guint i = 0; i < chosen->len; i++)
        g_hash_table_add(self->analysis_ids,
                         make_id(get_outcome(self, g_array_index(chosen, guint, i))));
}

char *ps_document_builder_find_analysis(const PsDocumentBuilder *self, const PsOutcome *outcome)
{
    g_autofree char *id = make_id(outcome);

    return g_hash_table_contains(self->analysis_ids, id) ? g_steal_pointer(&id) : NULL;
}

static void raise_grade(GHashTable *grades, char *key, PsGrade grade)
{
    PsGrade known = GPOINTER_TO_UINT(g_hash_table_lookup(grades, key));

    g_hash_table_insert(grades, key, GUINT_TO_POINTER(MAX(known, grade)));
}

/* Notes the worst grade of the findings for each analysis that they cite and each machine that they
 * touch. No machine is named like the id of an analysis. */
static void note_findings(GHashTable *grades, const GPtrArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        const PsFinding *finding = findings->pdata[i];
        PsGrade grade =
            finding->is_observation ? PS_GRADE_INFO : ps_grade_for_condition(finding->severity);

        for (guint j = 0; j < finding->outcomes->len; j++)
            raise_grade(grades, make_id(finding->outcomes->pdata[j]), grade);
        for (guint j = 0; j < finding->computers->len; j++)
            raise_grade(grades, g_strdup(finding->computers->pdata[j]), grade);
        for (guint j = 0; j < finding->chain->len; j++)
            raise_grade(grades, g_strdup(((PsLink *)finding->chain->pdata[j])->computer), grade);
    }
}

/* An alert is one slice past a limit, and a finding weighs how long it lasted and whom it hurt. An
 * analysis is graded no worse than its findings, or the page would give two verdicts. */
static PsGrade grade_outcome(const PsDocumentBuilder *self, GHashTable *grades,
                             const PsOutcome *outcome)
{
    if (outcome->status == PS_STATUS_ERROR)
        return PS_GRADE_ERROR;
    if (outcome->status == PS_STATUS_OK)
        return ps_outcome_is_chart_only(outcome) ? PS_GRADE_NONE : PS_GRADE_OK;

    g_autofree char *id = make_id(outcome);
    PsGrade own = outcome->status == PS_STATUS_CRITICAL ? PS_GRADE_CRITICAL : PS_GRADE_WARNING;
    PsGrade cited = GPOINTER_TO_UINT(g_hash_table_lookup(grades, id));
    PsGrade machine = GPOINTER_TO_UINT(g_hash_table_lookup(grades, outcome->computer));

    if (!self->report->narrative)
        return own;
    return MIN(own, MAX(cited != PS_GRADE_NONE ? cited : machine, PS_GRADE_INFO));
}

static PsSection *add_category(PsDocumentBuilder *self, PsSection *group,
                               const PsAnalysis *analysis)
{
    const char *title =
        analysis->category[0] ? ps_word_rule_text(analysis->category) : _("Other analyses");
    g_autofree char *id = g_strconcat(
        analysis->from_all_counters ? "counters:" : "category:", analysis->category, NULL);

    return ps_document_builder_add_section(self, group, PS_SECTION_GROUP, id, title);
}

static PsSection *add_outcome(PsDocumentBuilder *self, PsSection *category, guint position,
                              PsGrade grade)
{
    const PsOutcome *outcome = get_outcome(self, position);
    const PsAnalysis *analysis = outcome->analysis;
    g_autofree char *id = make_id(outcome);
    g_autofree char *keywords = g_strjoin(" ", category->title, ps_grade_get_label(grade), NULL);
    PsSection *section = ps_document_builder_add_section(self, category, PS_SECTION_ANALYSIS, id,
                                                         ps_word_rule_text(analysis->name));

    ps_set_text(&section->computer, outcome->computer);
    ps_set_text(&section->subtitle, self->has_computers ? outcome->computer : "");
    ps_set_text(&section->keywords, keywords);

    /* A path may name the customer, or the engineer's account. */
    if (!analysis->from_all_counters && analysis->file->path && !self->report->anonymized) {
        g_autofree char *name = ps_catalog_get_name(analysis->file->path);

        ps_set_text(&section->file, name);
    }
    section->position = position;
    section->grade = grade;
    category->grade = MAX(category->grade, grade);
    return section;
}

static void list_alerting(const PsDocumentBuilder *self, PsBlock *table, const PsSection *category,
                          const PsSection *section)
{
    const PsOutcome *outcome = get_outcome(self, section->position);

    if (outcome->criticals + outcome->warnings == 0)
        return;

    PsBlockRow *row = ps_block_add_row(table);
    ps_block_row_add_grade(row, section->grade);
    ps_block_row_take(row, ps_word_outcome(self->report, outcome), 0)->link = g_strdup(section->id);
    ps_block_row_add(row, category->title);
    ps_block_row_add_count(row, outcome->criticals);
    ps_block_row_add_count(row, outcome->warnings);
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    return (int)ps_block_row_get(*(PsBlockRow *const *)b, 0)->grade -
           (int)ps_block_row_get(*(PsBlockRow *const *)a, 0)->grade;
}

static void add_outcomes(PsDocumentBuilder *self, PsSection *group, GHashTable *grades,
                         PsBlock *table)
{
    const GArray *chosen = self->analyses;
    const PsOutcome *last = get_outcome(self, g_array_index(chosen, guint, chosen->len - 1));
    g_auto(PsAnalysisWriter) writer = {self,
                                       .charts_everything = last->analysis->from_all_counters};
    const PsAnalysis *previous = NULL;
    PsSection *category = NULL;

    for (guint i = 0; i < chosen->len && ps_work_continue(self->work, NULL); i++) {
        guint position = g_array_index(chosen, guint, i);
        const PsOutcome *outcome = get_outcome(self, position);

        if (!previous || compare_categories(previous, outcome->analysis) != 0)
            category = add_category(self, group, outcome->analysis);

        PsSection *section =
            add_outcome(self, category, position, grade_outcome(self, grades, outcome));
        ps_analysis_writer_fill(&writer, section, outcome);
        list_alerting(self, table, category, section);
        previous = outcome->analysis;
    }
}

void ps_build_analyses(PsDocumentBuilder *self)
{
    if (self->analyses->len == 0)
        return;

    g_autoptr(GHashTable) grades = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    PsSection *group =
        ps_document_builder_add_section(self, NULL, PS_SECTION_GROUP, "analyses", _("Analyses"));
    PsBlock *table = ps_section_add_table(group, "gttnn", _("Status"), _("Analysis"), _("Category"),
                                          _("Critical alerts"), _("Warning alerts"));

    if (self->report->narrative) {
        note_findings(grades, self->report->narrative->findings);
        note_findings(grades, self->report->narrative->observations);
    }
    group->is_detail = TRUE;
    add_outcomes(self, group, grades, table);
    g_ptr_array_sort(table->rows, compare_rows);
    if (table->rows->len == 0)
        g_ptr_array_remove(group->blocks, table);
    ps_section_add_text(
        group, PS_BLOCK_NOTE,
        _("Trend/h is the change per hour. Avg −10 %, −20 % and −30 % are averages "
          "without that share of the samples furthest from the mean. A shaded figure is "
          "past a limit."));
    ps_section_add_more(group, self->analyses_left_out);
}
