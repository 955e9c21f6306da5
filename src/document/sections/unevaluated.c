/* The sections that account for what was not judged, and offer a template to collect it. */
#include "base/shared-texts.h"
#include "document/sections/builder.h"
#include "threshold/template/template.h"

#include <glib/gi18n-lib.h>

#define MOST_ROWS 500
#define MOST_COMPUTERS 5
#define MOST_SENTENCES 30

/* A short report has this many sentences of each kind. */
#define MOST_IN_SHORT 6

static void add_sentences(PsSection *section, const char *heading, const GPtrArray *sentences)
{
    guint first = section->blocks->len;

    ps_section_add_list(section, heading, PS_BLOCK_BULLET, sentences, MOST_SENTENCES);
    if (sentences->len > MOST_IN_SHORT)
        ps_section_mark_detail(section, first + 1 + MOST_IN_SHORT);
}

/* Each sentence once, after the machines that it is true of. */
static GPtrArray *list_context(const PsDocumentBuilder *self, const GPtrArray *notes)
{
    g_autoptr(PsSharedTexts) texts = ps_shared_texts_new();

    for (guint i = 0; i < notes->len; i++) {
        const PsContextNote *note = notes->pdata[i];

        ps_shared_texts_add(texts, self->has_computers ? note->computer : "", note->text);
    }
    return ps_shared_texts_list(texts);
}

static void add_narrative(const PsDocumentBuilder *self, PsSection *section)
{
    const PsNarrative *narrative = self->report->narrative;
    g_autoptr(GPtrArray) context = list_context(self, narrative->context);
    g_autoptr(GPtrArray) unchecked = g_ptr_array_new();

    g_ptr_array_extend(unchecked, narrative->doubts, NULL, NULL);
    g_ptr_array_extend(unchecked, narrative->unchecked, NULL, NULL);
    add_sentences(section, _("What could not be checked"), unchecked);
    if (narrative->unjudged->len > 0) {
        ps_section_add_text(section, PS_BLOCK_HEADING, _("Logged, but read by no rule"));
        ps_section_take_text(section, PS_BLOCK_PARAGRAPH, ps_word_list(narrative->unjudged, ", "));
    }
    add_sentences(section, _("Also worth knowing"), context);
}

void ps_build_unjudged(PsDocumentBuilder *self)
{
    const PsReport *report = self->report;
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "scope",
                                                         _("Scope and context"));

    for (guint i = 0; i < report->skipped->len; i++)
        g_ptr_array_add(skipped, ps_word_skipped(report, i));
    add_sentences(section, _("Files that were not read"), skipped);
    if (report->narrative)
        add_narrative(self, section);
    if (section->blocks->len == 0)
        g_ptr_array_remove(self->document->sections, section);
}

static gboolean is_alike(const PsOutcome *a, const PsOutcome *b)
{
    return a->analysis == b->analysis && a->status == b->status &&
           g_strcmp0(a->reason, b->reason) == 0;
}

static char *name_computers(PsOutcome *const *outcomes, guint count)
{
    GString *names = g_string_new(NULL);

    for (guint i = 0; i < MIN(count, MOST_COMPUTERS); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", outcomes[i]->computer);
    if (count > MOST_COMPUTERS)
        g_string_append_printf(names, " +%u", count - MOST_COMPUTERS);
    return g_string_free(names, FALSE);
}

/* The computers on which an analysis ended in the same way share a row. */
static void add_table(const PsDocumentBuilder *self, PsSection *section, PsStatus status,
                      const char *title)
{
    const PsEvaluation *evaluation = self->report->evaluation;
    PsOutcome *const *all = (PsOutcome *const *)evaluation->outcomes->pdata;
    guint rows = 0;

    if (evaluation->status_counts[status] == 0)
        return;
    ps_section_add_text(section, PS_BLOCK_HEADING, title);

    PsBlock *table = ps_section_add_table(section, self->has_computers ? "ttt" : "tt",
                                          _("Analysis"), _("Reason"), _("Machines"));
    for (guint first = 0, end; first < evaluation->outcomes->len; first = end) {
        for (end = first + 1; end < evaluation->outcomes->len && is_alike(all[first], all[end]);)
            end++;
        if (all[first]->status != status || rows++ >= MOST_ROWS)
            continue;

        PsBlockRow *row = ps_block_add_row(table);
        ps_block_row_add(row, ps_word_rule_text(all[first]->analysis->name));
        ps_block_row_take(row, ps_word_reason(self->report, all[first]), 0);
        if (self->has_computers)
            ps_block_row_take(row, name_computers(all + first, end - first), 0);
    }
    ps_section_add_more(section, rows - table->rows->len);
}

/* It is for every analysis of the run, so that the next log can be judged by itself. */
static PsTemplate *make_template(const PsNarrative *narrative)
{
    const PsEvaluation *evaluation = narrative->evaluation;
    const GPtrArray *answers = evaluation->interview->answers;
    g_autoptr(GPtrArray) instances = g_ptr_array_new();
    g_autoptr(GPtrArray) counters = ps_knowledge_list_counters(narrative->knowledge);
    PsTemplateOptions options = PS_TEMPLATE_OPTIONS_INIT;

    for (guint i = 0; i < answers->len; i++) {
        const PsAnswer *answer = answers->pdata[i];

        if (g_str_equal(answer->question->name, "SqlInstances") && answer->value[0])
            g_ptr_array_add(instances, answer->value);
    }
    g_ptr_array_add(instances, NULL);
    options.sql_instances = (const char *const *)instances->pdata;
    options.diagnosis_counters = counters;
    return ps_template_new_for_set(evaluation->set, &options, NULL);
}

static void add_template(PsSection *section, const PsNarrative *narrative)
{
    g_autoptr(PsTemplate) template = make_template(narrative);
    guint first = section->blocks->len;

    if (!template)
        return;
    ps_section_add_text(section, PS_BLOCK_HEADING, _("Collect them next time"));
    ps_section_add_text(section, PS_BLOCK_PARAGRAPH,
                        _("This Data Collector Set records the counters of every analysis in this "
                          "report, the missing ones included. Save it on the server, and run the "
                          "commands below as administrator in its folder."));

    PsBlock *offer = ps_section_add_block(
        section, ps_block_new_text(PS_BLOCK_ATTACHMENT, _("Save the collector template")));
    offer->key = g_strconcat(template->name, ".xml", NULL);
    offer->contents = ps_template_render(template, PS_TEMPLATE_XML);
    ps_section_take_text(
        section, PS_BLOCK_CODE,
        g_strchomp(ps_template_get_start_commands(template, PS_TEMPLATE_XML, NULL)));
    ps_section_take_text(section, PS_BLOCK_NOTE,
                         ps_template_describe_size(template, PS_TEMPLATE_XML));
    for (guint i = first; i < section->blocks->len; i++)
        if (section->blocks->pdata[i] != offer)
            ps_set_text(&((PsBlock *)section->blocks->pdata[i])->key, PS_ATTACHMENT_KEY);
}

void ps_build_unevaluated(PsDocumentBuilder *self)
{
    const PsReport *report = self->report;
    const guint *counts = report->evaluation ? report->evaluation->status_counts : NULL;

    if (!counts || counts[PS_STATUS_NO_DATA] + counts[PS_STATUS_ERROR] == 0)
        return;

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER,
                                                         "not-evaluated", _("Not evaluated"));
    section->is_detail = TRUE;
    section->count = counts[PS_STATUS_NO_DATA] + counts[PS_STATUS_ERROR];
    section->grade = counts[PS_STATUS_ERROR] > 0 ? PS_GRADE_ERROR : PS_GRADE_NONE;
    ps_section_add_text(section, PS_BLOCK_PARAGRAPH,
                        _("These analyses gave no verdict, so they say nothing either way about "
                          "the health of the machine."));
    add_table(self, section, PS_STATUS_ERROR, _("Rules that failed"));
    add_table(self, section, PS_STATUS_NO_DATA, _("Counters missing from the log"));

    /* Event logs and web logs are not collected with a template. */
    if (counts[PS_STATUS_NO_DATA] > 0 &&
        (!report->evidence || ps_log_get_files(report->log)->len > 0))
        add_template(section, report->narrative);
}
