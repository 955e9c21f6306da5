/* Builds, copies and frees documents and their sections. */
#include "document/document.h"

#include <glib/gi18n-lib.h>

void ps_set_text(char **field, const char *text)
{
    g_return_if_fail(field != NULL);

    char *copy = text ? g_utf8_make_valid(text, -1) : NULL;
    g_free(*field);
    *field = copy;
}

static PsSectionFinding *new_finding(void)
{
    PsSectionFinding *self = g_new0(PsSectionFinding, 1);

    self->suspects = g_new0(char *, 1);
    self->advice = g_new0(char *, 1);
    self->episodes = g_array_new(FALSE, FALSE, sizeof(PsRange));
    return self;
}

static PsSectionFinding *copy_finding(const PsSectionFinding *self)
{
    PsSectionFinding *copy = g_memdup2(self, sizeof *self);

    copy->cause = g_strdup(self->cause);
    copy->resource = g_strdup(self->resource);
    copy->suspects = g_strdupv(self->suspects);
    copy->episodes = g_array_copy(self->episodes);
    copy->machines = g_strdup(self->machines);
    copy->mixture = g_strdup(self->mixture);
    copy->when = g_strdup(self->when);
    copy->summary = g_strdup(self->summary);
    copy->impact = g_strdup(self->impact);
    copy->reason = g_strdup(self->reason);
    copy->advice = g_strdupv(self->advice);
    copy->original_title = g_strdup(self->original_title);
    copy->remark = g_strdup(self->remark);
    copy->expected = g_strdup(self->expected);
    return copy;
}

static void free_finding(PsSectionFinding *self)
{
    g_free(self->cause);
    g_free(self->resource);
    g_strfreev(self->suspects);
    g_array_unref(self->episodes);
    g_free(self->machines);
    g_free(self->mixture);
    g_free(self->when);
    g_free(self->summary);
    g_free(self->impact);
    g_free(self->reason);
    g_strfreev(self->advice);
    g_free(self->original_title);
    g_free(self->remark);
    g_free(self->expected);
    g_free(self);
}

static gpointer share_block(gconstpointer block, gpointer data)
{
    return ps_block_ref((PsBlock *)block);
}

static gpointer copy_section(gconstpointer section, gpointer data)
{
    const PsSection *self = section;
    PsSection *copy = g_memdup2(self, sizeof *self);

    copy->id = g_strdup(self->id);
    copy->title = g_strdup(self->title);
    copy->subtitle = g_strdup(self->subtitle);
    copy->computer = g_strdup(self->computer);
    copy->keywords = g_strdup(self->keywords);
    copy->file = g_strdup(self->file);
    copy->finding = self->finding ? copy_finding(self->finding) : NULL;
    copy->blocks = g_ptr_array_copy(self->blocks, share_block, NULL);
    copy->children = g_ptr_array_copy(self->children, copy_section, NULL);
    return copy;
}

PsSection *ps_section_new(PsSectionKind kind, const char *id, const char *title)
{
    g_return_val_if_fail(id != NULL && title != NULL, NULL);

    PsSection *self = g_new(PsSection, 1);
    *self = (PsSection){
        .id = g_utf8_make_valid(id, -1),
        .kind = kind,
        .title = g_utf8_make_valid(title, -1),
        .subtitle = g_strdup(""),
        .computer = g_strdup(""),
        .keywords = g_strdup(""),
        .range = PS_RANGE_ALL,
        .finding = kind == PS_SECTION_FINDING ? new_finding() : NULL,
        .blocks = g_ptr_array_new_with_free_func((GDestroyNotify)ps_block_unref),
        .children = g_ptr_array_new_with_free_func((GDestroyNotify)ps_section_free),
    };
    return self;
}

void ps_section_free(PsSection *self)
{
    g_free(self->id);
    g_free(self->title);
    g_free(self->subtitle);
    g_free(self->computer);
    g_free(self->keywords);
    g_free(self->file);
    g_clear_pointer(&self->finding, free_finding);
    g_ptr_array_unref(self->blocks);
    g_ptr_array_unref(self->children);
    g_free(self);
}

PsBlock *ps_section_add_block(PsSection *self, PsBlock *block)
{
    g_return_val_if_fail(self != NULL && block != NULL, NULL);

    g_ptr_array_add(self->blocks, block);
    return block;
}

PsSection *ps_section_add_child(PsSection *self, PsSection *child)
{
    g_return_val_if_fail(self != NULL && child != NULL, NULL);

    g_ptr_array_add(self->children, child);
    return child;
}

PsBlock *ps_section_add_text(PsSection *self, PsBlockType type, const char *text)
{
    return text && text[0] ? ps_section_add_block(self, ps_block_new_text(type, text)) : NULL;
}

PsBlock *ps_section_add_labelled(PsSection *self, const char *label, const char *text)
{
    g_autoptr(GString) markup = g_string_new(NULL);

    if (!text)
        return NULL;
    if (label) {
        ps_markup_append(markup, &(PsTextRun){label, .is_bold = TRUE});
        ps_markup_append(markup, &(PsTextRun){" "});
    }
    ps_markup_append(markup, &(PsTextRun){text});
    return ps_section_add_block(self, ps_block_new(PS_BLOCK_PARAGRAPH, markup->str));
}

gboolean ps_section_is_shown(const PsSection *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->is_left_out)
        return FALSE;
    for (guint i = 0; i < self->children->len; i++)
        if (ps_section_is_shown(self->children->pdata[i]))
            return TRUE;
    return self->kind != PS_SECTION_GROUP;
}

void ps_cover_assign(PsCover *self, const PsCover *other)
{
    g_return_if_fail(self != NULL && other != NULL);

    GBytes *logo = other->logo ? g_bytes_ref(other->logo) : NULL;
    ps_set_text(&self->title, other->title);
    ps_set_text(&self->customer, other->customer);
    ps_set_text(&self->author, other->author);
    ps_set_text(&self->firm, other->firm);
    ps_set_text(&self->date, other->date);
    g_clear_pointer(&self->logo, g_bytes_unref);
    self->logo = logo;
    self->paper = other->paper;
    self->has_appendix = other->has_appendix;
}

void ps_cover_clear(PsCover *self)
{
    ps_cover_assign(self, &(PsCover){0});
}

static void clear_document(gpointer data)
{
    PsDocument *self = data;

    g_free(self->title);
    g_free(self->subtitle);
    g_free(self->language);
    g_free(self->alert_grades);
    ps_cover_clear(&self->cover);
    g_free(self->base_headline);
    g_ptr_array_unref(self->scope);
    g_free(self->headline);
    g_ptr_array_unref(self->sections);
    g_array_unref(self->events);
    g_clear_pointer(&self->derived, ps_log_unref);
}

PsDocument *ps_document_new(const char *title)
{
    g_return_val_if_fail(title != NULL, NULL);

    PsDocument *self = g_atomic_rc_box_new(PsDocument);
    *self = (PsDocument){
        .title = g_utf8_make_valid(title, -1),
        .subtitle = g_strdup(""),
        .language = g_strdup(C_("language code", "en")),
        .range = PS_RANGE_ALL,
        .alert_grades = g_strdup(""),
        .base_grade = PS_GRADE_UNKNOWN,
        .base_headline = g_strdup(""),
        .scope = g_ptr_array_new_with_free_func((GDestroyNotify)ps_block_unref),
        .grade = PS_GRADE_UNKNOWN,
        .headline = g_strdup(""),
        .sections = g_ptr_array_new_with_free_func((GDestroyNotify)ps_section_free),
        .events = ps_chart_events_new(),
    };
    g_ptr_array_add(self->sections,
                    ps_section_new(PS_SECTION_SUMMARY, PS_SUMMARY_ID, _("Summary")));
    g_ptr_array_add(self->sections,
                    ps_section_new(PS_SECTION_GROUP, PS_FINDINGS_ID, _("Findings")));
    g_ptr_array_add(self->sections, ps_section_new(PS_SECTION_GROUP, PS_CHARTS_ID, _("Charts")));
    g_ptr_array_add(self->sections,
                    ps_section_new(PS_SECTION_GROUP, PS_OBSERVATIONS_ID, _("Observations")));
    return self;
}

PsDocument *ps_document_copy(const PsDocument *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsDocument *copy = g_atomic_rc_box_new(PsDocument);
    *copy = (PsDocument){
        .title = g_strdup(self->title),
        .subtitle = g_strdup(self->subtitle),
        .language = g_strdup(self->language),
        .range = self->range,
        .alert_grades = g_strdup(self->alert_grades),
        .base_grade = self->base_grade,
        .base_headline = g_strdup(self->base_headline),
        .scope = g_ptr_array_copy(self->scope, share_block, NULL),
        .grade = self->grade,
        .headline = g_strdup(self->headline),
        .sections = g_ptr_array_copy(self->sections, copy_section, NULL),
        .events = g_array_ref(self->events),
        .derived = self->derived ? ps_log_ref(self->derived) : NULL,
    };
    ps_cover_assign(&copy->cover, &self->cover);
    return copy;
}

PsDocument *ps_document_ref(PsDocument *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

void ps_document_unref(PsDocument *self)
{
    g_atomic_rc_box_release_full(self, clear_document);
}

static PsSection *find_section(const GPtrArray *sections, const char *id)
{
    for (guint i = 0; i < sections->len; i++) {
        PsSection *section = sections->pdata[i];
        PsSection *found =
            g_str_equal(section->id, id) ? section : find_section(section->children, id);

        if (found)
            return found;
    }
    return NULL;
}

PsSection *ps_document_find(const PsDocument *self, const char *id)
{
    g_return_val_if_fail(self != NULL && id != NULL, NULL);

    return find_section(self->sections, id);
}

const char *ps_document_get_title(const PsDocument *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->cover.title && self->cover.title[0] ? self->cover.title : self->title;
}

PsChartSource *ps_document_open_charts(const PsDocument *self, PsLog *log, PsLog *baseline)
{
    g_return_val_if_fail(self != NULL, NULL);

    return ps_chart_source_new(log, baseline, self->derived, self->events);
}
