/* Derives the verdict and page one from the findings, as the engineer has left them. */
#include "document/document.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

/* These keep the summary on one page. Under its title and headings, a Letter page has room for
 * about this many lines of this many characters, and a row of a chain takes five. */
#define MOST_LISTED 6
#define MOST_EXPLAINED 3
#define MOST_STEPS 5
#define PAGE_LINES 30
#define LINE_LENGTH 95
#define CHAIN_LINES 5
#define LINKS_IN_ROW 4

/* The lines that A4 has more, and those that the cover's names and a title of two lines take. */
#define A4_LINES 3
#define NAME_LINES 3
#define TITLE_LINES 3
#define TITLE_LENGTH 28

/* The note on a translation takes this many. */
#define LANGUAGE_LINES 3

/* The key of the blocks that say what was changed by hand, by which they are replaced. */
#define BY_HAND_KEY "by-hand"

static gboolean is_set(const char *text)
{
    return text && text[0];
}

/* Takes `markup`. */
static PsBlock *insert_edit(PsSection *section, guint *position, PsBlockType type, char *markup)
{
    PsBlock *block = ps_block_new(type, markup);

    block->key = g_strdup(BY_HAND_KEY);
    g_ptr_array_insert(section->blocks, (int)(*position)++, block);
    g_free(markup);
    return block;
}

static void insert_remark(PsSection *section, guint *position, const char *label, const char *text)
{
    g_autofree char *escaped_label = ps_markup_escape(label);
    g_autofree char *escaped = ps_markup_escape(text);

    insert_edit(section, position, PS_BLOCK_CALLOUT,
                g_strdup_printf("<b>%s</b> %s", escaped_label, escaped))
        ->grade = PS_GRADE_INFO;
}

G_GNUC_PRINTF(2, 3)
static void append_sentence(GString *text, const char *format, ...)
{
    va_list arguments;

    if (text->len > 0)
        g_string_append_c(text, ' ');
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

/* Returns whether anything was changed. */
static gboolean describe_edits(PsSection *section)
{
    const PsSectionFinding *finding = section->finding;
    g_autoptr(GString) changes = g_string_new(NULL);
    guint position = 0;

    for (guint i = section->blocks->len; i-- > 0;)
        if (g_strcmp0(((PsBlock *)section->blocks->pdata[i])->key, BY_HAND_KEY) == 0)
            g_ptr_array_remove_index(section->blocks, i);

    if (finding->is_added)
        append_sentence(changes, "%s", _("Added by hand."));
    if (finding->original_title)
        append_sentence(changes, _("Retitled by hand from “%s”."), finding->original_title);
    if (finding->original_grade != PS_GRADE_NONE && finding->original_grade != section->grade)
        append_sentence(changes, _("Graded by hand; the analysis said “%s”."),
                        ps_grade_get_label(finding->original_grade));
    if (finding->is_moved)
        append_sentence(changes, "%s", _("Ranked by hand."));

    if (changes->len > 0)
        insert_edit(section, &position, PS_BLOCK_NOTE, ps_markup_escape(changes->str));
    if (finding->expected)
        insert_remark(section, &position, _("Marked as expected:"), finding->expected);
    if (is_set(finding->remark))
        insert_remark(section, &position, _("Engineer’s remark:"), finding->remark);
    return position > 0;
}

static void regroup(PsSection *findings, PsSection *observations)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    PsSection *groups[] = {findings, observations};

    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        gsize count;
        g_autofree gpointer *children = g_ptr_array_steal(groups[i]->children, &count);

        for (gsize j = 0; j < count; j++)
            g_ptr_array_add(all, children[j]);
        groups[i]->count = 0;
        groups[i]->grade = PS_GRADE_NONE;
    }
    for (guint i = 0; i < all->len; i++) {
        PsSection *section = all->pdata[i];
        PsSectionFinding *finding = section->finding;

        if (finding && finding->expected && section->grade != PS_GRADE_INFO) {
            if (finding->original_grade == PS_GRADE_NONE && !finding->is_added)
                finding->original_grade = section->grade;
            section->grade = PS_GRADE_INFO;
        }

        PsSection *group = section->grade >= PS_GRADE_WARNING ? findings : observations;
        ps_section_add_child(group, section);
        group->count += !section->is_left_out;
    }
}

typedef struct {
    GPtrArray *shown; /* The PsSection of the findings that count. */
    guint criticals;
    guint changed, left_out;
    guint withdrawn; /* Findings that were left out or made observations by hand. */
} Tally;

static void tally_group(Tally *tally, const PsSection *group)
{
    for (guint i = 0; i < group->children->len; i++) {
        PsSection *section = group->children->pdata[i];

        if (!section->finding)
            continue;

        gboolean is_changed = describe_edits(section);
        gboolean counts = section->grade >= PS_GRADE_WARNING && !section->is_left_out;
        tally->changed += is_changed && !section->is_left_out;
        tally->left_out += section->is_left_out;
        tally->withdrawn +=
            !counts && MAX(section->grade, section->finding->original_grade) >= PS_GRADE_WARNING;
        tally->criticals += counts && section->grade == PS_GRADE_CRITICAL;
        if (counts)
            g_ptr_array_add(tally->shown, section);
    }
}

static void set_verdict(PsDocument *self, const Tally *tally)
{
    g_free(self->headline);
    if (tally->shown->len > 0) {
        self->grade = tally->criticals > 0 ? PS_GRADE_CRITICAL : PS_GRADE_WARNING;
        self->headline =
            ps_word_finding_counts(tally->criticals, tally->shown->len - tally->criticals);
    } else if (tally->withdrawn > 0) {
        /* The analysis did find problems, so its words for a healthy server would be untrue. */
        self->grade = self->base_grade == PS_GRADE_OK ? PS_GRADE_INFO : self->base_grade;
        self->headline = g_strdup(_("No findings remain after the engineer’s review"));
    } else {
        self->grade = self->base_grade;
        self->headline = g_strdup(self->base_headline);
    }
}

/* Takes `text`. */
static void add_note(PsSection *summary, char *text)
{
    ps_section_add_text(summary, PS_BLOCK_NOTE, text);
    g_free(text);
}

static void list_findings(PsSection *summary, const GPtrArray *shown)
{
    PsBlock *table = ps_section_add_block(summary, ps_block_new(PS_BLOCK_TABLE, NULL));
    guint more = shown->len - MIN(shown->len, MOST_LISTED);

    ps_block_add_column(table, _("Severity"), PS_CELLS_GRADE);
    ps_block_add_column(table, _("Finding"), PS_CELLS_TEXT);
    ps_block_add_column(table, _("Where and when"), PS_CELLS_TEXT);
    for (guint i = 0; i < shown->len - more; i++) {
        const PsSection *section = shown->pdata[i];
        PsBlockRow *row = ps_block_add_row(table);

        row->range = section->range;
        ps_block_row_take(row, g_strdup(ps_grade_get_label(section->grade)), section->grade)
            ->grade = section->grade;
        ps_block_row_add(row, section->title)->link = g_strdup(section->id);
        ps_block_row_add(row, section->finding->when);
    }
    if (more > 0)
        add_note(summary, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u more finding follows.",
                                                      "%u more findings follow.", more),
                                          more));
}

static gboolean has_text(const PsSection *summary, const char *markup)
{
    for (guint i = 0; i < summary->blocks->len; i++)
        if (g_str_equal(((const PsBlock *)summary->blocks->pdata[i])->text, markup))
            return TRUE;
    return FALSE;
}

/* Page one says nothing twice. Returns whether the text was added. */
static gboolean add_once(PsSection *summary, PsBlockType type, const char *text)
{
    g_autofree char *markup = is_set(text) ? ps_markup_escape(text) : NULL;

    return markup && !has_text(summary, markup) &&
           ps_section_add_block(summary, ps_block_new(type, markup));
}

/* One answer of each of `count` findings: the string at `offset` in its PsSectionFinding. */
static void answer(PsSection *summary, const GPtrArray *shown, guint count, const char *question,
                   glong offset, const char *otherwise)
{
    guint first = summary->blocks->len;

    for (guint i = 0; i < count; i++) {
        const PsSection *section = shown->pdata[i];

        add_once(summary, count > 1 ? PS_BLOCK_BULLET : PS_BLOCK_PARAGRAPH,
                 G_STRUCT_MEMBER(const char *, section->finding, offset));
    }
    if (summary->blocks->len == first + 1)
        ((PsBlock *)summary->blocks->pdata[first])->type = PS_BLOCK_PARAGRAPH;
    if (summary->blocks->len == first)
        ps_section_add_text(summary, PS_BLOCK_PARAGRAPH, otherwise);
    if (summary->blocks->len > first)
        g_ptr_array_insert(summary->blocks, (int)first,
                           ps_block_new_text(PS_BLOCK_HEADING, question));
}

/* The leading findings share the steps, and those of the first come first. */
static void advise(PsSection *summary, const GPtrArray *shown, guint count)
{
    guint first = summary->blocks->len;
    guint steps = 0;

    for (guint i = 0; i < count; i++) {
        const PsSection *section = shown->pdata[i];
        guint end = (MOST_STEPS * (i + 1) + count - 1) / count;

        for (char **step = section->finding->advice; *step && steps < end; step++)
            steps += add_once(summary, PS_BLOCK_STEP, *step);
    }
    if (steps > 0)
        g_ptr_array_insert(summary->blocks, (int)first,
                           ps_block_new_text(PS_BLOCK_HEADING, _("What to do")));
}

static void add_chain(PsSection *summary, const PsSection *finding)
{
    for (guint i = 0; i < finding->blocks->len; i++)
        if (((const PsBlock *)finding->blocks->pdata[i])->type == PS_BLOCK_CHAIN)
            ps_section_add_block(summary, ps_block_ref(finding->blocks->pdata[i]));
}

/* Whether one finding leads alone, or all that lead are of the same single machine. */
static gboolean is_one_place(const GPtrArray *shown, guint count)
{
    for (guint i = 1; i < count; i++) {
        const PsSection *first = shown->pdata[0], *other = shown->pdata[i];

        if (first->finding->machines || other->finding->machines ||
            !g_str_equal(first->computer, other->computer))
            return FALSE;
    }
    return TRUE;
}

/* Findings of different machines each begin by saying which they are. */
static void tell_what_happened(PsSection *summary, const GPtrArray *shown, guint count)
{
    if (is_one_place(shown, count)) {
        answer(summary, shown, count, _("What happened"),
               G_STRUCT_OFFSET(PsSectionFinding, summary), NULL);
        return;
    }
    ps_section_add_text(summary, PS_BLOCK_HEADING, _("What happened"));
    for (guint i = 0; i < count; i++) {
        const PsSection *section = shown->pdata[i];
        const PsSectionFinding *finding = section->finding;
        gboolean names_computer = !finding->machines && section->computer[0];
        g_autofree char *label = g_strconcat(section->title, names_computer ? " · " : "",
                                             names_computer ? section->computer : "", ".", NULL);
        const char *text = finding->summary ? finding->summary : "";

        ps_section_add_labelled(summary, label, text)->type = PS_BLOCK_BULLET;
    }
}

static void explain(PsSection *summary, const GPtrArray *shown, guint count, gboolean with_chain)
{
    tell_what_happened(summary, shown, count);
    answer(summary, shown, count, _("Whom it hurt"), G_STRUCT_OFFSET(PsSectionFinding, impact),
           _("The logs do not show what users suffered."));
    answer(summary, shown, count, _("Why"), G_STRUCT_OFFSET(PsSectionFinding, reason), NULL);
    if (with_chain)
        add_chain(summary, shown->pdata[0]);
    answer(summary, shown, count, _("The engineer’s remarks"),
           G_STRUCT_OFFSET(PsSectionFinding, remark), NULL);
    advise(summary, shown, count);
}

static gsize count_lines(const GPtrArray *blocks)
{
    gsize lines = 0;

    for (guint i = 0; i < blocks->len; i++) {
        const PsBlock *block = blocks->pdata[i];

        if (block->type == PS_BLOCK_CHAIN)
            lines += (gsize)CHAIN_LINES * ((block->rows->len + LINKS_IN_ROW - 1) / LINKS_IN_ROW);
        else if (block->type != PS_BLOCK_HEADING)
            lines += strlen(block->text) / LINE_LENGTH + 1 + block->rows->len;
    }
    return lines;
}

static gsize count_room(const PsDocument *document)
{
    const PsCover *cover = &document->cover;
    gboolean has_names = is_set(cover->customer) || is_set(cover->author) || is_set(cover->firm) ||
                         is_set(cover->date);

    gboolean is_translated =
        !g_str_equal(document->language, "en") || !g_str_equal(C_("language code", "en"), "en");

    return PAGE_LINES - (is_translated ? LANGUAGE_LINES : 0) +
           (cover->paper == PS_PAPER_A4 ? A4_LINES : 0) - (has_names ? NAME_LINES : 0) -
           (cover->logo || strlen(ps_document_get_title(document)) > TITLE_LENGTH ? TITLE_LINES
                                                                                  : 0);
}

/* Tries the first finding's chain with ever fewer findings, and in the end that finding alone. */
static void explain_what_fits(PsSection *summary, const GPtrArray *shown,
                              const PsDocument *document)
{
    guint first = summary->blocks->len;

    for (guint count = MIN(shown->len, MOST_EXPLAINED); count > 0; count--) {
        explain(summary, shown, count, TRUE);
        if (count_lines(summary->blocks) + count_lines(document->scope) <= count_room(document))
            return;
        g_ptr_array_set_size(summary->blocks, (int)first);
    }
    explain(summary, shown, 1, FALSE);
}

static void admit_edits(PsSection *summary, const Tally *tally)
{
    if (tally->changed > 0)
        add_note(summary,
                 g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                             "%u finding was changed by hand, and says how.",
                                             "%u findings were changed by hand, and each says how.",
                                             tally->changed),
                                 tally->changed));
    if (tally->left_out > 0)
        add_note(summary,
                 g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u finding was left out by hand.",
                                             "%u findings were left out by hand.", tally->left_out),
                                 tally->left_out));
}

/* A case keeps the wording of its run, while page one and the cover are worded anew. */
static void admit_languages(PsSection *summary, const char *stored)
{
    const char *current = C_("language code", "en");

    if (!g_str_equal(stored, current))
        ps_section_add_text(summary, PS_BLOCK_NOTE,
                            _("The findings are in the language in which the logs were analysed. "
                              "Run the case again to have all of it in this one."));
    if (!g_str_equal(stored, "en") || !g_str_equal(current, "en"))
        ps_section_add_text(
            summary, PS_BLOCK_NOTE,
            _("The wording of this report was translated from English by a language "
              "model. Names of counters, and the explanations of rules in the detail, "
              "stay in English."));
}

void ps_document_update(PsDocument *self)
{
    g_return_if_fail(self != NULL);

    PsSection *summary = ps_document_find(self, PS_SUMMARY_ID);
    PsSection *findings = ps_document_find(self, PS_FINDINGS_ID);
    PsSection *observations = ps_document_find(self, PS_OBSERVATIONS_ID);
    g_return_if_fail(summary != NULL && findings != NULL && observations != NULL);

    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    Tally tally = {shown};
    regroup(findings, observations);
    tally_group(&tally, findings);
    tally_group(&tally, observations);
    set_verdict(self, &tally);

    g_autofree char *headline = ps_markup_escape(self->headline);
    g_autofree char *bold = g_strdup_printf("<b>%s</b>", headline);
    g_ptr_array_set_size(summary->blocks, 0);
    ps_section_add_block(summary, ps_block_new(PS_BLOCK_CALLOUT, bold))->grade = self->grade;
    if (shown->len > 0) {
        list_findings(summary, shown);
        explain_what_fits(summary, shown, self);
    }
    admit_edits(summary, &tally);
    for (guint i = 0; i < self->scope->len; i++)
        ps_section_add_block(summary, ps_block_ref(self->scope->pdata[i]));
    admit_languages(summary, self->language);
}
