/* Applies the edits to a copy of a document. */
#include "document/edits/edits-private.h"

#include "document/wording.h"

static void add_section(PsDocument *document, const PsAddition *addition, const PsClock *clock)
{
    gboolean is_finding = addition->grade != PS_GRADE_NONE;
    PsSection *section =
        ps_section_add_child(ps_document_find(document, is_finding ? PS_FINDINGS_ID : PS_CHARTS_ID),
                             ps_section_new(is_finding ? PS_SECTION_FINDING : PS_SECTION_OTHER,
                                            addition->id, addition->title));

    ps_set_text(&section->computer, addition->computer);
    section->grade = addition->grade;
    section->range = addition->range;
    if (addition->chart != NULL) {
        PsBlock *block = ps_block_new_chart(ps_chart_spec_copy(addition->chart));

        block->hides_title = g_str_equal(addition->chart->title, addition->title);
        ps_section_add_block(section, block);
    }
    if (!is_finding)
        return;

    section->finding->is_added = TRUE;
    if (addition->range.begin == PS_TIME_NONE)
        return;

    g_autofree char *time = ps_word_range(clock, addition->range);
    section->finding->when =
        g_strconcat(addition->computer, *addition->computer != '\0' ? " · " : "", time, NULL);
    ps_set_text(&section->subtitle, section->finding->when);
    g_array_append_val(section->finding->episodes, addition->range);
}

static void edit_finding(PsSection *section, const PsSectionEdit *edit)
{
    PsSectionFinding *finding = section->finding;

    if (edit->title != NULL && !finding->is_added && !g_str_equal(edit->title, section->title))
        finding->original_title = g_strdup(section->title);
    if (edit->grade != PS_GRADE_NONE && edit->grade != section->grade) {
        finding->original_grade = finding->is_added ? PS_GRADE_NONE : section->grade;
        section->grade = edit->grade;
    }
    ps_set_text(&finding->remark, edit->remark);
    finding->is_moved = edit->is_moved;
}

static void edit_children(const PsEdits *self, const GPtrArray *sections, const PsClock *clock)
{
    for (guint i = 0; i < sections->len; i++) {
        PsSection *section = sections->pdata[i];
        const PsSectionEdit *edit = ps_edits_find(self, section);
        const PsExpectation *expectation = ps_edits_find_expectation(self, section, clock);

        if (expectation != NULL && !section->finding->is_added)
            ps_set_text(&section->finding->expected, expectation->reason);
        edit_children(self, section->children, clock);
        if (edit == NULL)
            continue;
        if (section->finding != NULL)
            edit_finding(section, edit);
        else
            ps_section_add_text(section, PS_BLOCK_PARAGRAPH, edit->remark);
        if (edit->title != NULL)
            ps_set_text(&section->title, edit->title);
        section->is_left_out = edit->is_left_out;
    }
}

static guint get_place(const PsEdits *self, const PsSection *section)
{
    const PsSectionEdit *edit = ps_edits_find(self, section);

    return edit != NULL ? edit->place : 0;
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer self)
{
    return (int)get_place(self, *(PsSection *const *)a) -
           (int)get_place(self, *(PsSection *const *)b);
}

static int compare_grades(gconstpointer a, gconstpointer b)
{
    return (int)(*(PsSection *const *)b)->grade - (int)(*(PsSection *const *)a)->grade;
}

static gboolean has_new_grade(gconstpointer data, gconstpointer unused)
{
    const PsSectionFinding *finding = ((const PsSection *)data)->finding;

    return finding != NULL && (finding->is_added || finding->original_grade != PS_GRADE_NONE);
}

/* The sections that have places take their positions in that order. One that a new run brought
 * keeps the rank that the run gave it. */
static void arrange(const PsEdits *self, const PsSection *group)
{
    GPtrArray *sections = group->children;
    g_autoptr(GPtrArray) placed = g_ptr_array_new();

    if (g_ptr_array_find_with_equal_func(sections, NULL, has_new_grade, NULL))
        g_ptr_array_sort(sections, compare_grades);
    for (guint i = 0; i < sections->len; i++) {
        if (get_place(self, sections->pdata[i]) > 0)
            g_ptr_array_add(placed, sections->pdata[i]);
    }
    g_ptr_array_sort_with_data(placed, compare_places, (gpointer)self);
    for (guint i = 0, next = 0; i < sections->len; i++) {
        if (get_place(self, sections->pdata[i]) > 0)
            sections->pdata[i] = placed->pdata[next++];
    }
}

PsDocument *ps_edits_apply(const PsEdits *self, const PsDocument *document, const PsClock *clock)
{
    g_return_val_if_fail(self != NULL && document != NULL && clock != NULL, NULL);

    PsDocument *copy = ps_document_copy(document);

    ps_cover_assign(&copy->cover, &self->cover);
    for (guint i = 0; i < self->additions->len; i++)
        add_section(copy, self->additions->pdata[i], clock);
    edit_children(self, copy->sections, clock);

    /* The first update sorts findings from observations, and the second words their new order. */
    ps_document_update(copy);
    arrange(self, ps_document_find(copy, PS_FINDINGS_ID));
    arrange(self, ps_document_find(copy, PS_CHARTS_ID));
    arrange(self, ps_document_find(copy, PS_OBSERVATIONS_ID));
    ps_document_update(copy);
    return copy;
}
