/* The page for what describes an analysis: its name, its advice and its sources. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsEditorChoice resources[] = {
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

static GtkWidget *create_citation(PsEditor *editor, const char *path)
{
    g_autofree char *judgement_path = ps_tree_join(path, "@JUDGEMENT");
    GtkWidget *judgement = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

    ps_widget_set_tooltip_and_label(judgement, _("Own judgement"));
    return ps_styled(
        ps_vbox_new(6, ps_editor_field_text_new(editor, path, "", _("Source"), FALSE),
                    ps_hbox_new(8,
                                ps_editor_field_entry_new(editor, path, "@URL", _("Web address")),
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
        ps_vbox_new(8, ps_items_new(editor, ps_cards_new(), "", "SOURCE", create_citation),
                    ps_add_button_new(editor, "", _("Add Source"), add_citation_cb), NULL);

    return ps_form_page_new(ps_vbox_new(
        16, ps_editor_fields_new(editor, "", analysis_fields, "boxed-list"),
        ps_editor_field_text_new(editor, "", "DESCRIPTION", _("Description, in HTML"), TRUE),
        ps_editor_field_text_new(editor, "", "NEXTSTEPS", _("Next steps, in HTML"), TRUE),
        ps_form_section_new(_("Sources"), _("Where the limits come from."), citations), NULL));
}
