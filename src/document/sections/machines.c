/* Names the machines of a fleet: those that share a finding, and those that are unlike the rest. */
#include "document/sections/builder.h"

#include <glib/gi18n-lib.h>

/* These bound the size of a case. The JSON report has all. */
#define MOST_MEMBERS 2000
#define MOST_ODD 500

/* Of the odd machines, a short report lists and charts this many, and the detail charts more. */
#define ODD_IN_SHORT 10
#define CHARTS_IN_SHORT 2
#define MOST_CHARTS 12

/* A short report's table has this many rows, so the names of more are given apart. */
#define MEMBERS_IN_SHORT 12

typedef struct {
    gboolean titles, values, ends;
} MemberColumns;

static MemberColumns choose_columns(const PsFinding *finding)
{
    MemberColumns columns = {.titles = finding->mixture != NULL};

    for (guint i = 0; i < finding->members->len; i++) {
        const PsFleetMember *member = finding->members->pdata[i];

        columns.values |= member->value_text != NULL;
        columns.ends |= member->exhausted_at != PS_TIME_NONE;
    }
    return columns;
}

static void add_member(const PsDocumentBuilder *self, PsBlockRow *row, const PsFleetMember *member,
                       MemberColumns columns)
{
    PsTime now = self->document->range.end;

    row->range = member->range;
    ps_block_row_add(row, ps_word_computer(member->computer));
    if (columns.titles)
        ps_block_row_add(row, member->title);
    ps_block_row_take(row, ps_word_range_briefly(self->clock, member->range),
                      (double)member->range.begin);
    if (columns.values)
        ps_block_row_take(row, g_strdup(member->value_text ? member->value_text : ""),
                          member->value);
    if (columns.ends && member->exhausted_at != PS_TIME_NONE)
        ps_block_row_take(row, ps_word_forecast(self->clock, now, member->exhausted_at),
                          (double)member->exhausted_at);
}

static void name_members(PsSection *section, const GPtrArray *computers)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint first = section->blocks->len;

    for (guint i = 0; i < MIN(computers->len, MOST_MEMBERS); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               ps_word_computer(computers->pdata[i]));
    ps_section_add_labelled(section, _("By name:"), names->str);
    ps_section_add_more(section, computers->len - MIN(computers->len, MOST_MEMBERS));
    ps_section_mark_detail(section, first);
}

void ps_document_builder_add_members(const PsDocumentBuilder *self, PsSection *section,
                                     const PsFinding *finding)
{
    g_return_if_fail(self != NULL && section != NULL && finding != NULL);

    if (finding->members->len == 0)
        return;
    ps_section_add_text(section, PS_BLOCK_HEADING, _("The machines, the most urgent first"));

    MemberColumns columns = choose_columns(finding);
    PsBlock *table = ps_section_add_table(section, "gt", _("Severity"), _("Machine"));
    if (columns.titles)
        ps_block_add_column(table, _("Finding"), PS_CELLS_TEXT);
    ps_block_add_column(table, _("Time"), PS_CELLS_TIME);
    if (columns.values)
        ps_block_add_column(table, _("Average"), PS_CELLS_NUMBER);
    if (columns.ends)
        ps_block_add_column(table, _("Reaches its limit"), PS_CELLS_TIME);

    for (guint i = 0; i < MIN(finding->members->len, MOST_MEMBERS); i++) {
        const PsFleetMember *member = finding->members->pdata[i];
        PsBlockRow *row = ps_block_add_row(table);

        ps_block_row_add_grade(row, finding->is_observation
                                        ? PS_GRADE_INFO
                                        : ps_grade_for_condition(member->severity));
        add_member(self, row, member, columns);
    }
    if (finding->members->len > MEMBERS_IN_SHORT)
        name_members(section, finding->computers);
}

void ps_build_odd_machines(PsDocumentBuilder *self)
{
    const PsNarrative *narrative = self->report->narrative;
    guint count = ps_narrative_count_odd(narrative);

    if (count == 0)
        return;

    PsUnusualNote *const *notes = (PsUnusualNote *const *)narrative->unusual->pdata;
    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER,
                                                         "odd-machines", _("Machines that differ"));
    section->count = count;
    ps_section_add_text(section, PS_BLOCK_NOTE,
                        _("On these machines a counter is at least twice as bad as on the others. "
                          "That alone is no fault."));
    for (guint i = 0; i < MIN(count, MOST_ODD); i++)
        ps_section_add_text(section, PS_BLOCK_BULLET, notes[i]->summary)->is_detail =
            i >= ODD_IN_SHORT;
    ps_section_add_more(section, count - MIN(count, MOST_ODD));
    for (guint i = 0; i < MIN(count, MOST_CHARTS); i++) {
        PsBlock *block = ps_document_builder_add_finding_chart(self, section, &notes[i]->chart,
                                                               PS_RANGE_ALL, NULL);

        ps_document_builder_name_machine(self, block, notes[i]->computer);
        if (block)
            block->is_detail = i >= CHARTS_IN_SHORT;
    }
}
