/* A page for each section of the document. */
#include "app/common/labels.h"
#include "app/common/widgets.h"
#include "app/results/blocks/blocks.h"
#include "app/results/judgement/section-controls.h"
#include "app/results/pages/pages.h"

#include <glib/gi18n-lib.h>

/* Every document starts with the summary, the findings, the charts and the observations. */
#define VERDICT_SECTIONS 4

/* A group of more than this is closed at first, so that the rest of the tree is in sight. */
#define MOST_OPEN_CHILDREN 12

static gboolean is_empty(const PsSection *section)
{
    return section->kind == PS_SECTION_GROUP && section->children->len == 0;
}

/* A word may be in the title of the section or in that of its group. */
static gboolean matches(const PsSection *section, const char *group, const PsSearch *search)
{
    return ps_search_matches(search, section->title, section->computer, section->keywords, group,
                             ps_grade_get_label(section->grade), NULL);
}

static gboolean is_listed(const PsSection *section, const char *group, const PsSearch *search)
{
    if (is_empty(section))
        return FALSE;
    for (guint i = 0; i < section->children->len; i++)
        if (is_listed(section->children->pdata[i], section->title, search))
            return TRUE;
    return section->children->len > 0 ? matches(section, "", search)
                                      : matches(section, group, search);
}

static void list_section(PsOutlineItem *parent, const PsSection *section,
                         const PsOutlineInput *input, gboolean opens)
{
    if (!is_listed(section, parent->title ? parent->title : "", input->search))
        return;

    PsOutlineItem *item = ps_outline_item_add(parent, section->id, section->title);
    gboolean names_computer =
        section->finding != NULL ||
        (ps_log_get_computers(input->log)->len > 1 && !strstr(section->title, section->computer));

    if (section->finding && section->finding->machines)
        item->computer = g_strdup(section->finding->machines);
    else if (section->computer[0] && names_computer)
        item->computer = g_strdup(section->computer);

    /* The group of observations says what they are. */
    if (!section->finding || section->grade != PS_GRADE_INFO)
        item->grade = section->grade;
    item->count = section->count;
    item->is_left_out = section->is_left_out;
    item->is_expanded = !ps_search_is_empty(input->search) ||
                        (opens && section->children->len <= MOST_OPEN_CHILDREN);
    for (guint i = 0; i < section->children->len; i++)
        list_section(item, section->children->pdata[i], input, FALSE);
}

static void list_verdict(PsOutlineItem *root, const PsOutlineInput *input)
{
    const GPtrArray *sections = input->document->sections;

    for (guint i = 0; i < MIN(sections->len, VERDICT_SECTIONS); i++)
        list_section(root, sections->pdata[i], input, TRUE);
}

static void list_detail(PsOutlineItem *root, const PsOutlineInput *input)
{
    const GPtrArray *sections = input->document->sections;

    for (guint i = VERDICT_SECTIONS; i < sections->len; i++)
        list_section(root, sections->pdata[i], input, FALSE);
}

static void add_first_chart(PsSheet *sheet, const PsSection *section)
{
    for (guint i = 0; i < section->blocks->len; i++) {
        if (((const PsBlock *)section->blocks->pdata[i])->type == PS_BLOCK_CHART) {
            ps_sheet_add_block(sheet, section, i);
            return;
        }
    }
}

/* That of a reader's table is the time of the whole log, which its page does not keep to. */
static const char *get_subtitle(const PsSection *section)
{
    for (guint i = 0; section->kind == PS_SECTION_OTHER && i < section->blocks->len; i++) {
        const PsBlock *block = section->blocks->pdata[i];

        if (block->type == PS_BLOCK_TABLE && block->key)
            return NULL;
    }
    return section->subtitle[0] ? section->subtitle : NULL;
}

static GtkWidget *create_badge(const PsSection *section)
{
    return section->is_left_out ? ps_tag_new(_("Left out"), NULL)
                                : ps_grade_badge_new(section->grade);
}

/* Enough of a section to tell whether to open it. */
static void add_preview_step(PsSheet *sheet, guint index, gpointer data)
{
    const PsSection *section = ((const PsSection *)data)->children->pdata[index];
    GtkBox *heading = ps_sheet_add_heading(sheet, section->title, get_subtitle(section));

    gtk_box_append(heading, create_badge(section));
    gtk_box_append(heading, ps_action_button_new(_("Details"), "results.show",
                                                 g_variant_new_string(section->id)));
    if (!section->is_left_out)
        add_first_chart(sheet, section);
}

static void add_previews(PsSheet *sheet, const PsSection *group)
{
    ps_sheet_add_lazily(sheet, group->children->len, add_preview_step, (gpointer)group, NULL);
}

static void add_analyses(PsSheet *sheet, const GPtrArray *sections)
{
    for (guint i = 0; i < sections->len; i++) {
        const PsSection *section = sections->pdata[i];
        const PsSection *first = section->children->len > 0 ? section->children->pdata[0] : NULL;

        if (first && first->kind == PS_SECTION_ANALYSIS && first->grade != PS_GRADE_UNKNOWN)
            add_previews(sheet, section);
        else
            add_analyses(sheet, section->children);
    }
}

static void fill_summary(PsSheet *sheet, const PsSection *summary)
{
    const PsDocument *document = ps_sheet_get_document(sheet);
    const PsSection *findings = ps_document_find(document, PS_FINDINGS_ID);

    ps_sheet_add_title(sheet, ps_document_get_title(document), document->subtitle);
    ps_sheet_add_blocks(sheet, summary);
    add_previews(sheet, findings);

    /* With nothing to report, the charts are what shows that it is so. */
    if (findings->children->len == 0)
        add_analyses(sheet, document->sections);
}

static gboolean fill_section(PsSheet *sheet, const char *id)
{
    const PsSection *section = ps_document_find(ps_sheet_get_document(sheet), id);

    if (!section)
        return FALSE;
    if (section->kind == PS_SECTION_SUMMARY) {
        fill_summary(sheet, section);
        return TRUE;
    }

    GtkBox *title = ps_sheet_add_title(sheet, section->title, get_subtitle(section));
    GtkWidget *controls = ps_section_controls_new(ps_sheet_get_results(sheet), id);

    gtk_box_append(title, create_badge(section));
    if (controls)
        gtk_box_append(title, controls);
    if (section->file)
        gtk_box_append(title, ps_action_button_new(_("Edit Thresholds"), "results.edit",
                                                   g_variant_new_string(id)));
    ps_sheet_add_blocks(sheet, section);
    add_previews(sheet, section);
    return TRUE;
}

const PsPageKind ps_verdict_pages = {"", list_verdict, fill_section};
const PsPageKind ps_detail_pages = {"", list_detail, NULL};
