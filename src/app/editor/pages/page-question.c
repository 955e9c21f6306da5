/* The page for a question of the interview. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsEditorChoice answer_types[] = {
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
    GtkWidget *page = ps_vbox_new(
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
