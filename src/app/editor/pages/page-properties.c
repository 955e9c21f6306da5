/* The pages that are mostly plain values: the file, a question, and what describes an analysis. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/notice.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsChoice matchings[] = {
    {"Exact", N_("Exact, as in PAL")},
    {"Extended", N_("Extended")},
    {NULL},
};

static const PsEditorField file_fields[] = {
    {"@NAME", N_("Title")},
    {"@DESCRIPTION", N_("Description")},
    {NULL},
};

static const PsEditorField file_detail_fields[] = {
    {"@VERSION", N_("Version")},
    {"@CONTENTOWNERS", N_("Authors")},
    {"@FEEDBACKEMAILADDRESS", N_("Address for feedback")},
    {"@DETECT", N_("Objects that show the product, joined by semicolons")},
    {"@MATCHING", N_("Matching: extended allows wildcards and named SQL instances"),
     PS_EDITOR_FIELD_CHOICE, matchings},
    {NULL},
};

static const PsChoice answer_types[] = {
    {"string", N_("Text")},       {"number", N_("Number")},         {"integer", N_("Whole number")},
    {"boolean", N_("Yes or no")}, {"options", N_("One of a list")}, {NULL},
};

static const PsEditorField question_fields[] = {
    {"@QUESTIONVARNAME", N_("Variable")},
    {"@LABEL", N_("Short title")},
    {"@DATATYPE", N_("Kind of answer"), PS_EDITOR_FIELD_CHOICE, answer_types},
    {"@DEFAULTVALUE", N_("Default answer")},
    {NULL},
};

static const PsEditorField number_fields[] = {
    {"@UNIT", N_("Unit")},
    {"@MINIMUM", N_("Lowest answer")},
    {"@MAXIMUM", N_("Highest answer")},
    {NULL},
};

static const PsEditorField option_fields[] = {
    {"@OPTIONS", N_("Choices, joined by commas")},
    {NULL},
};

static const PsChoice resources[] = {
    {"", N_("From the first counter")},
    {"cpu", N_("Processor")},
    {"memory", N_("Memory")},
    {"handles", N_("Handles")},
    {"disk", N_("Disk")},
    {"network", N_("Network")},
    {"application", N_("Application")},
    {NULL},
};

static const PsEditorField analysis_fields[] = {
    {"@NAME", N_("Name")},
    {"@CATEGORY", N_("Category")},
    {"@RESOURCE", N_("Resource"), PS_EDITOR_FIELD_CHOICE, resources},
    {NULL},
};

G_DECLARE_FINAL_TYPE(PsEditorFilePage, ps_editor_file_page, PS, EDITOR_FILE_PAGE, PsEditorPart)

struct _PsEditorFilePage {
    PsEditorPart parent_instance;
};

G_DEFINE_FINAL_TYPE(PsEditorFilePage, ps_editor_file_page, PS_TYPE_EDITOR_PART)

static void update_file_page(PsEditorPart *part)
{
    const char *bundled = ps_edited_file_get_bundled_title(ps_editor_part_get_document(part));
    g_autofree char *text =
        bundled == NULL ? NULL
                        : g_strdup_printf(_("“%s” is bundled and read-only. This file of your own "
                                            "inherits from it and holds only what you change, so "
                                            "the rest still gets upgrades."),
                                          bundled);

    ps_notice_show(PS_NOTICE(gtk_widget_get_first_child(adw_bin_get_child(ADW_BIN(part)))),
                   PS_NOTICE_INFO, text);
}

static void ps_editor_file_page_class_init(PsEditorFilePageClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_file_page;
}

static void ps_editor_file_page_init(PsEditorFilePage *self)
{
}

GtkWidget *ps_editor_file_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *page = ps_column_of(
        20, g_object_new(PS_TYPE_NOTICE, NULL),
        ps_editor_fields_new(editor, "", file_fields, "boxed-list"),
        ps_form_section_new(
            _("Inheritance"),
            _("The analyses and questions of these files run too. Of two with one name, "
              "the first is used."),
            ps_editor_inheritance_new(editor)),
        ps_editor_fields_new(editor, "", file_detail_fields, "boxed-list"), NULL);

    return ps_form_page_new(
        g_object_new(ps_editor_file_page_get_type(), "editor", editor, "child", page, NULL));
}

G_DECLARE_FINAL_TYPE(PsEditorQuestionPage, ps_editor_question_page, PS, EDITOR_QUESTION_PAGE,
                     PsEditorPart)

struct _PsEditorQuestionPage {
    PsEditorPart parent_instance;

    GtkWidget *number_rows;
    GtkWidget *option_rows;
};

G_DEFINE_FINAL_TYPE(PsEditorQuestionPage, ps_editor_question_page, PS_TYPE_EDITOR_PART)

static void update_question_page(PsEditorPart *part)
{
    PsEditorQuestionPage *self = PS_EDITOR_QUESTION_PAGE(part);
    PsEditedFile *document = ps_editor_part_get_document(part);
    const PsQuestion *question = ps_edited_file_get_question(document);
    g_autofree char *type = ps_edited_file_read(document, "@DATATYPE");
    PsQuestionKind kind = question != NULL ? question->kind : PS_QUESTION_TEXT;

    gtk_widget_set_visible(self->number_rows,
                           kind == PS_QUESTION_NUMBER || kind == PS_QUESTION_INTEGER);
    gtk_widget_set_visible(self->option_rows, kind == PS_QUESTION_OPTIONS ||
                                                  ps_name_equal(type, "options") ||
                                                  ps_widget_has_focus_within(self->option_rows));
}

static void ps_editor_question_page_class_init(PsEditorQuestionPageClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_question_page;
}

static void ps_editor_question_page_init(PsEditorQuestionPage *self)
{
}

GtkWidget *ps_editor_question_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *numbers = ps_editor_fields_new(editor, "", number_fields, "boxed-list");
    GtkWidget *options = ps_editor_fields_new(editor, "", option_fields, "boxed-list");
    GtkWidget *page = ps_column_of(
        16,
        ps_paragraph_new(_("The wizard asks this for each computer, and code reads the answer from "
                           "the variable."),
                         "dim-label"),
        ps_editor_field_text_new(editor, "", "", _("Question to ask"), FALSE),
        ps_editor_fields_new(editor, "", question_fields, "boxed-list"), numbers, options, NULL);
    PsEditorQuestionPage *self =
        g_object_new(ps_editor_question_page_get_type(), "editor", editor, "child", page, NULL);

    self->number_rows = numbers;
    self->option_rows = options;
    return ps_form_page_new(GTK_WIDGET(self));
}

static GtkWidget *create_citation(PsEditor *editor, const char *path)
{
    g_autofree char *judgement_path = ps_tree_join(path, "@JUDGEMENT");
    GtkWidget *judgement = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

    ps_widget_set_tooltip_and_label(judgement, _("Own judgement"));
    return ps_styled(
        ps_column_of(6, ps_editor_field_text_new(editor, path, "", _("Source"), FALSE),
                     ps_row_of(8, ps_editor_field_entry_new(editor, path, "@URL", _("Web address")),
                               gtk_label_new(_("Own judgement")),
                               ps_bind_switch(editor, judgement, judgement_path, FALSE),
                               ps_remove_button_new(editor, path, _("Remove Source")), NULL),
                     NULL),
        "editor-card");
}

static void add_citation_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add(ps_editor_get_document(editor), "", "SOURCE", (const char *[]){NULL});
}

GtkWidget *ps_editor_about_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *citations =
        ps_column_of(8, ps_items_new(editor, ps_cards_new(), "", "SOURCE", create_citation),
                     ps_add_button_new(editor, "", _("Add Source"), add_citation_cb), NULL);

    return ps_form_page_new(ps_column_of(
        16, ps_editor_fields_new(editor, "", analysis_fields, "boxed-list"),
        ps_editor_field_text_new(editor, "", "DESCRIPTION", _("Description, in HTML"), TRUE),
        ps_editor_field_text_new(editor, "", "NEXTSTEPS", _("Next steps, in HTML"), TRUE),
        ps_form_section_new(_("Sources"), _("Where the limits come from."), citations), NULL));
}
