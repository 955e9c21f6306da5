/* The page for the properties of the threshold file itself. */
#include "app/editor/parts.h"

#include "app/common/notice.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsEditorChoice matchings[] = {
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

    GtkWidget *page = ps_vbox_new(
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
