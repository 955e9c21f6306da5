/* Walks a document, and chooses its sections, blocks and rows for a medium. */
#include "report/layout/contents.h"

#include "document/wording.h"

#include <glib/gi18n-lib.h>

/* Findings after these keep only their first words in a short report, and in the end only count. */
#define FINDINGS_IN_FULL 10
#define FINDINGS_IN_BRIEF 40
#define OBSERVATIONS_IN_BRIEF 8

/* The rows of a table: a quarter of a page in the short report, a page in the appendix, and two
 * screens in a browser. */
#define SHORT_ROWS 12
#define APPENDIX_ROWS 50
#define SCREEN_ROWS 100

/* A browser holds every image decoded, whatever its size on disk. */
#define SCREEN_PICTURES 1000
#define PAPER_PICTURES 300

/* Nobody reads more than about 300 pages. Past the first bound, analyses without alerts go. */
#define QUIET_ITEMS 3000
#define PAPER_ITEMS 6000

/* In bytes: about five lines. */
#define LONGEST_INTRODUCTION 500

/* Deeper sections share the last level, and the headings within a section come below it. */
#define DEEPEST_LEVEL 3
#define BLOCK_LEVEL 4

typedef struct {
    PsReportContents *contents;
    PsMedium medium;
    gboolean has_detail;
    GArray *quiet_pictures; /* Those of sections without a warning. */
    gsize left_out;         /* Sections for which there was no room. */
} Walk;

static void clear_item(gpointer data)
{
    PsReportItem *item = data;

    g_free(item->title);
    g_clear_pointer(&item->block, ps_block_unref);
}

/* Takes `text`. */
static void add_note(Walk *self, char *text, gboolean is_detail)
{
    PsReportItem item = {is_detail, .block = ps_block_new_text(PS_BLOCK_NOTE, text)};

    g_array_append_val(self->contents->items, item);
    g_free(text);
}

static void note_the_rest(Walk *self, gsize count, gboolean is_detail)
{
    g_autofree char *number = ps_word_count(count);

    if (count > 0)
        add_note(self,
                 g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s more is not shown here.",
                                             "%s more are not shown here.", count),
                                 number),
                 is_detail);
}

static guint limit_rows(const Walk *self, const PsBlock *block)
{
    guint most = self->medium == PS_MEDIUM_SCREEN ? SCREEN_ROWS
                 : self->has_detail               ? APPENDIX_ROWS
                                                  : SHORT_ROWS;

    return MIN(block->rows->len, block->type == PS_BLOCK_TABLE ? most : SCREEN_ROWS);
}

/* A note introduces what follows only under a heading. Elsewhere it closes what came before. */
static gboolean ends_with_introduction(const GArray *items)
{
    const PsBlock *last =
        items->len > 0 ? g_array_index(items, PsReportItem, items->len - 1).block : NULL;
    const PsBlock *before =
        items->len > 1 ? g_array_index(items, PsReportItem, items->len - 2).block : NULL;

    if (!last || strlen(last->text) > LONGEST_INTRODUCTION)
        return FALSE;
    return last->type == PS_BLOCK_PARAGRAPH ||
           (last->type == PS_BLOCK_NOTE && (!before || before->type == PS_BLOCK_HEADING));
}

static void add_block(Walk *self, const PsSection *section, PsBlock *block, gboolean is_detail)
{
    GArray *items = self->contents->items;
    PsReportItem *last =
        items->len > 0 ? ps_report_contents_get(self->contents, items->len - 1) : NULL;
    PsReportItem item = {
        .is_detail = is_detail,
        .level = section->kind == PS_SECTION_SUMMARY ? 2 : BLOCK_LEVEL,
        .block = ps_block_ref(block),
        .rows = limit_rows(self, block),
        .number = block->type == PS_BLOCK_STEP ? (last ? last->number : 0) + 1 : 0,
    };

    if (last && block->type >= PS_BLOCK_TABLE)
        last->keeps_next = ends_with_introduction(items);
    if (ps_block_is_picture(block))
        g_array_append_val(is_detail && section->grade < PS_GRADE_WARNING
                               ? self->quiet_pictures
                               : self->contents->pictures,
                           items->len);
    g_array_append_val(items, item);
    if (block->type == PS_BLOCK_TABLE)
        note_the_rest(self, block->rows->len - item.rows, is_detail);
}

/* Paper cannot hold a file, so the offer goes, with the blocks that tell of it. */
static gboolean is_about_attachment(const PsBlock *block)
{
    return block->type == PS_BLOCK_ATTACHMENT || g_strcmp0(block->key, PS_ATTACHMENT_KEY) == 0;
}

/* How many bullets of the list that goes on after block `position` are detail. */
static guint count_detail_bullets(const PsSection *section, guint position)
{
    PsBlock *const *blocks = (PsBlock *const *)section->blocks->pdata;
    guint end = position + 1;

    while (blocks[position]->type == PS_BLOCK_BULLET && end < section->blocks->len &&
           blocks[end]->type == PS_BLOCK_BULLET && blocks[end]->is_detail)
        end++;
    return end - position - 1;
}

/* In brief, all after the first paragraph is detail. */
static void add_blocks(Walk *self, const PsSection *section, gboolean is_detail, gboolean is_brief,
                       gboolean has_guidance)
{
    for (guint i = 0; i < section->blocks->len; i++) {
        PsBlock *block = section->blocks->pdata[i];
        gboolean is_block_detail = is_detail || block->is_detail;

        if ((self->has_detail || !is_block_detail) &&
            (has_guidance || g_strcmp0(block->key, PS_GUIDANCE_KEY) != 0) &&
            (self->medium == PS_MEDIUM_SCREEN || !is_about_attachment(block)))
            add_block(self, section, block, is_block_detail);
        if (!self->has_detail && !is_block_detail)
            note_the_rest(self, count_detail_bullets(section, i), FALSE);
        is_detail |= is_brief && block->type == PS_BLOCK_PARAGRAPH;
    }
}

/* Takes `title`. */
static void add_heading(Walk *self, const PsSection *section, char *title, guint level,
                        gboolean is_detail)
{
    GArray *items = self->contents->items;
    PsReportItem item = {
        .is_detail = is_detail,
        .title = title,
        .subtitle = section->subtitle[0] ? section->subtitle : section->computer,
        .id = section->id,
        .grade = section->kind == PS_SECTION_GROUP ? PS_GRADE_NONE : section->grade,
        .level = MIN(level, DEEPEST_LEVEL),
        .starts_page = g_str_equal(section->id, PS_FINDINGS_ID),
    };

    if (section->kind == PS_SECTION_ANALYSIS)
        item.subtitle = section->subtitle;
    g_array_append_val(items, item);
    g_hash_table_insert(self->contents->links, section->id, GUINT_TO_POINTER(items->len));
}

static gboolean has_room(Walk *self, const PsSection *section)
{
    guint used = self->contents->items->len;
    gboolean is_quiet = section->kind == PS_SECTION_ANALYSIS && section->grade <= PS_GRADE_OK;

    if (self->medium == PS_MEDIUM_SCREEN || used < (is_quiet ? QUIET_ITEMS : PAPER_ITEMS))
        return TRUE;
    self->left_out++;
    return FALSE;
}

/* Findings are numbered, and the later ones are brief or become detail. Neighbours with one title
 * share the guidance of the first. */
static void add_children(Walk *self, const PsSection *parent, guint level, gboolean is_detail)
{
    gboolean are_findings = g_str_equal(parent->id, PS_FINDINGS_ID);
    guint most = are_findings                                  ? FINDINGS_IN_BRIEF
                 : g_str_equal(parent->id, PS_OBSERVATIONS_ID) ? OBSERVATIONS_IN_BRIEF
                                                               : G_MAXUINT;
    const PsSection *previous = NULL;
    guint count = 0;
    guint hidden = 0;

    for (guint i = 0; i < parent->children->len; i++) {
        const PsSection *section = parent->children->pdata[i];

        if (!ps_section_is_shown(section))
            continue;

        gboolean is_own_detail = ++count > most || is_detail || section->is_detail;
        hidden += is_own_detail && !self->has_detail;
        if ((is_own_detail && !self->has_detail) || !has_room(self, section))
            continue;
        add_heading(self, section,
                    are_findings ? g_strdup_printf("%u. %s", count, section->title)
                                 : g_strdup(section->title),
                    level, is_own_detail);
        add_blocks(self, section, is_own_detail, are_findings && count > FINDINGS_IN_FULL,
                   !previous || !g_str_equal(previous->title, section->title));
        add_children(self, section, level + 1, is_own_detail);
        previous = section;
    }
    note_the_rest(self, hidden, FALSE);
}

static void add_top_sections(Walk *self, gboolean is_detail)
{
    const GPtrArray *sections = self->contents->document->sections;
    guint first = self->contents->items->len;

    for (guint i = 0; i < sections->len; i++) {
        const PsSection *section = sections->pdata[i];

        if (!section->is_detail != !is_detail || !ps_section_is_shown(section))
            continue;

        /* The title of the report heads the summary. */
        if (section->kind != PS_SECTION_SUMMARY)
            add_heading(self, section, g_strdup(section->title), 1, is_detail);
        add_blocks(self, section, is_detail, FALSE, TRUE);
        add_children(self, section, 2, is_detail);
    }
    if (is_detail && self->contents->items->len > first)
        ps_report_contents_get(self->contents, first)->starts_page = TRUE;
}

PsReportContents *ps_report_contents_new(const PsDocument *document, PsMedium medium)
{
    g_return_val_if_fail(document != NULL, NULL);

    PsReportContents *self = g_new(PsReportContents, 1);
    g_autoptr(GArray) quiet_pictures = g_array_new(FALSE, FALSE, sizeof(guint));
    Walk walk = {self, medium, medium == PS_MEDIUM_SCREEN || document->cover.has_appendix,
                 quiet_pictures};

    *self = (PsReportContents){
        .document = document,
        .items = g_array_new(FALSE, FALSE, sizeof(PsReportItem)),
        .pictures = g_array_new(FALSE, FALSE, sizeof(guint)),
        .links = g_hash_table_new(g_str_hash, g_str_equal),
    };
    g_array_set_clear_func(self->items, clear_item);
    add_top_sections(&walk, FALSE);
    if (walk.has_detail)
        add_top_sections(&walk, TRUE);
    note_the_rest(&walk, walk.left_out, TRUE);
    g_array_append_vals(self->pictures, quiet_pictures->data, quiet_pictures->len);
    ps_report_contents_limit_pictures(self, medium == PS_MEDIUM_SCREEN ? SCREEN_PICTURES
                                                                       : PAPER_PICTURES);
    return self;
}

void ps_report_contents_free(PsReportContents *self)
{
    g_array_unref(self->items);
    g_array_unref(self->pictures);
    g_hash_table_unref(self->links);
    g_free(self);
}

int ps_report_contents_find(const PsReportContents *self, const char *id)
{
    g_return_val_if_fail(self != NULL, 0);

    return id ? (int)GPOINTER_TO_UINT(g_hash_table_lookup(self->links, id)) - 1 : -1;
}

void ps_report_contents_limit_pictures(PsReportContents *self, guint count)
{
    for (guint i = count; i < self->pictures->len; i++) {
        ps_report_contents_get(self, g_array_index(self->pictures, guint, i))->is_omitted = TRUE;
        self->omitted++;
    }
    g_array_set_size(self->pictures, MIN(self->pictures->len, count));
}

char *ps_report_contents_describe_omitted(const PsReportContents *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (self->omitted == 0)
        return NULL;
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE,
                    "%u chart is left out to keep this report small. The window and "
                    "“perfsleuth-cli charts” show every counter.",
                    "%u charts are left out to keep this report small. The window and "
                    "“perfsleuth-cli charts” show every counter.",
                    self->omitted),
        self->omitted);
}
