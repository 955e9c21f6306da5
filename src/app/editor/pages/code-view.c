/* A block of code, highlighted, completed and checked as it is typed. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

/* More under one block would push the code out of sight. */
#define MOST_PROBLEMS 5

G_DECLARE_FINAL_TYPE(PsEditorCodeView, ps_editor_code_view, PS, EDITOR_CODE_VIEW, PsEditorPart)

struct _PsEditorCodeView {
    PsEditorPart parent_instance;

    PsScopeKind kind;
    GtkTextBuffer *buffer;
    GtkLabel *problems;
    GtkTextTag *marks[PS_PROBLEM_WARNING + 1];
};

G_DEFINE_FINAL_TYPE(PsEditorCodeView, ps_editor_code_view, PS_TYPE_EDITOR_PART)

static void mark_line(PsEditorCodeView *self, const PsProblem *problem)
{
    GtkTextIter start, end;

    gtk_text_buffer_get_iter_at_line(self->buffer, &start, MAX(problem->line, 1) - 1);
    end = start;
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag(self->buffer, self->marks[problem->level], &start, &end);
}

static void update(PsEditorPart *part)
{
    PsEditorCodeView *self = PS_EDITOR_CODE_VIEW(part);
    PsEditedFile *document = ps_editor_part_get_document(part);
    const PsAnalysis *analysis = ps_edited_file_get_analysis(document);
    g_autoptr(GString) message = g_string_new(NULL);
    g_autofree char *code = NULL;
    GtkTextIter start, end;

    if (analysis == NULL)
        return;
    g_object_get(self->buffer, "text", &code, NULL);
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    for (gsize i = 0; i < G_N_ELEMENTS(self->marks); i++)
        gtk_text_buffer_remove_tag(self->buffer, self->marks[i], &start, &end);

    g_autoptr(PsCheck) check =
        ps_check_code(ps_edited_file_get_set(document), analysis, self->kind, &(PsCode){code, 1});
    for (guint i = 0; i < MIN(check->problems->len, MOST_PROBLEMS); i++) {
        const PsProblem *problem = check->problems->pdata[i];

        mark_line(self, problem);
        g_string_append(message, i > 0 ? "\n" : "");
        g_string_append_printf(message, _("Line %d: %s"), problem->line, problem->message);
    }
    ps_label_show(self->problems, message->str);
    ps_widget_set_class(self->problems, "error", check->errors > 0);
    ps_widget_set_class(self->problems, "warning", check->errors == 0);
}

static void update_scheme(GtkSourceBuffer *buffer)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

    gtk_source_buffer_set_style_scheme(buffer, gtk_source_style_scheme_manager_get_scheme(
                                                   gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
}

static GtkTextTag *create_mark(GtkTextBuffer *buffer, GdkRGBA colour)
{
    GdkRGBA tint = {colour.red, colour.green, colour.blue, 0.13F};

    return gtk_text_buffer_create_tag(buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                      "underline-rgba", &colour, "paragraph-background-rgba", &tint,
                                      NULL);
}

static void ps_editor_code_view_class_init(PsEditorCodeViewClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update;
}

static void ps_editor_code_view_init(PsEditorCodeView *self)
{
}

GtkWidget *ps_editor_code_view_new(PsEditor *editor, const char *path, PsScopeKind kind)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    g_autoptr(GtkSourceBuffer) buffer = gtk_source_buffer_new(NULL);
    g_autoptr(GtkSourceCompletionProvider) words =
        ps_editor_completion_new(ps_editor_get_document(editor), kind);
    g_autofree char *code_path = ps_tree_join(path, "CODE");
    GtkWidget *view = g_object_new(
        GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "show-line-numbers", TRUE,
        "auto-indent", TRUE, "tab-width", 4, "insert-spaces-instead-of-tabs", TRUE, "wrap-mode",
        GTK_WRAP_WORD_CHAR, "top-margin", 6, "bottom-margin", 6, "left-margin", 6, "right-margin",
        6, "overflow", GTK_OVERFLOW_HIDDEN, "height-request", 34, NULL);
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
    GtkWidget *problems = ps_paragraph_new("", "caption");
    GtkWidget *box = ps_vbox_new(4, ps_styled(view, "editor-text"), problems, NULL);

    gtk_source_buffer_set_language(
        buffer, gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(),
                                                         "threshold-script"));
    update_scheme(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(update_scheme), buffer, G_CONNECT_SWAPPED);
    g_object_set(completion, "show-icons", FALSE, "select-on-show", TRUE, NULL);
    gtk_source_completion_add_provider(completion, words);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Code"),
                                   -1);

    /* The text is bound first, so that it is current when it is checked. */
    ps_bind_text_view(editor, view, code_path);

    PsEditorCodeView *self = g_object_new(ps_editor_code_view_get_type(), "editor", editor, "path",
                                          code_path, "child", box, NULL);
    self->kind = kind;
    self->buffer = GTK_TEXT_BUFFER(buffer);
    self->problems = GTK_LABEL(problems);
    self->marks[PS_PROBLEM_ERROR] = create_mark(self->buffer, (GdkRGBA){0.88F, 0.11F, 0.14F, 1});
    self->marks[PS_PROBLEM_WARNING] = create_mark(self->buffer, (GdkRGBA){0.90F, 0.65F, 0.04F, 1});
    return GTK_WIDGET(self);
}
