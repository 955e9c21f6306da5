/* The page for an analysis's thresholds. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsEditorChoice conditions[] = {
    {"Warning", N_("Warning")},
    {"Critical", N_("Critical")},
    {NULL},
};

static const PsEditorField threshold_fields[] = {
    {"@PRIORITY", N_("Priority: the highest wins a time slice")},
    {"@COLOR", N_("Colour in the XML report")},
    {NULL},
};

G_DECLARE_FINAL_TYPE(PsEditorThresholdCard, ps_editor_threshold_card, PS, EDITOR_THRESHOLD_CARD,
                     PsEditorPart)

struct _PsEditorThresholdCard {
    PsEditorPart parent_instance;

    GtkWidget *code_button;
    guint subject;
};

G_DEFINE_FINAL_TYPE(PsEditorThresholdCard, ps_editor_threshold_card, PS_TYPE_EDITOR_PART)

GtkWidget *ps_editor_condition_new(PsEditor *editor, const char *base, const char *relative)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    g_autofree char *path = ps_tree_join(base, relative);
    GtkWidget *condition = gtk_drop_down_new(NULL, NULL);

    ps_widget_set_tooltip_and_label(condition, _("Severity"));
    return ps_bind_choice(editor, ps_styled(condition, "editor-condition"), path, conditions);
}

/* Code does not turn into a form under the hands of whoever is typing it. */
static void update_threshold(PsEditorPart *part)
{
    PsEditorThresholdCard *self = PS_EDITOR_THRESHOLD_CARD(part);
    PsEditedFile *document = ps_editor_part_get_document(part);
    guint subject = ps_edited_file_get_subject_serial(document);
    g_autofree char *path = ps_tree_join(ps_editor_part_get_path(part), "@CONDITION");
    g_autofree char *condition = ps_edited_file_read(document, path);
    PsSimpleRule rule;
    gboolean is_simple = ps_editor_read_rule(document, ps_editor_part_get_path(part), &rule);
    gboolean was_forced = !gtk_widget_get_sensitive(self->code_button);

    if (!is_simple || subject != self->subject ||
        (was_forced && !ps_widget_has_focus_within(adw_bin_get_child(ADW_BIN(part)))))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->code_button), !is_simple);
    self->subject = subject;
    gtk_widget_set_sensitive(self->code_button, is_simple);
    ps_widget_set_class(adw_bin_get_child(ADW_BIN(part)), "is-critical",
                        ps_name_equal(condition, "Critical"));
}

static void ps_editor_threshold_card_class_init(PsEditorThresholdCardClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_threshold;
}

static void ps_editor_threshold_card_init(PsEditorThresholdCard *self)
{
}

static GtkWidget *create_threshold(PsEditor *editor, const char *path)
{
    GtkWidget *card = ps_styled(ps_vbox_new(6, NULL), "editor-card");
    PsEditorThresholdCard *self = g_object_new(ps_editor_threshold_card_get_type(), "editor",
                                               editor, "path", path, "child", card, NULL);
    GtkWidget *form = ps_editor_rule_form_new(editor, path);
    GtkWidget *code = ps_editor_code_view_new(editor, path, PS_SCOPE_THRESHOLD);
    GtkWidget *details = ps_vbox_new(
        6, ps_editor_fields_new(editor, path, threshold_fields, "editor-details"),
        ps_editor_field_text_new(editor, path, "DESCRIPTION", _("Description"), TRUE), NULL);

    self->code_button = ps_styled(gtk_toggle_button_new_with_label(_("Code")), "flat");
    gtk_widget_set_tooltip_text(self->code_button, _("Edit the rule as code"));
    g_object_bind_property(self->code_button, "active", code, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->code_button, "active", form, "visible", G_BINDING_INVERT_BOOLEAN);
    gtk_box_append(
        GTK_BOX(card),
        ps_hbox_new(6, ps_editor_condition_new(editor, path, "@CONDITION"),
                    ps_editor_field_entry_new(editor, path, "@NAME", _("What the alert says")),
                    ps_hbox_new(0, self->code_button, ps_details_button_new(details),
                                ps_raise_button_new(editor, path),
                                ps_remove_button_new(editor, path, _("Remove Threshold")), NULL),
                    NULL));
    gtk_box_append(GTK_BOX(card), form);
    gtk_box_append(GTK_BOX(card), code);
    gtk_box_append(GTK_BOX(card), details);
    gtk_widget_add_css_class(card, "editor-threshold");
    return GTK_WIDGET(self);
}

static void add_threshold_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add_threshold(ps_editor_get_document(editor), _("New threshold"));
}

GtkWidget *ps_editor_thresholds_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    return ps_form_page_new(
        ps_vbox_new(8, ps_items_new(editor, ps_cards_new(), "", "THRESHOLD", create_threshold),
                    ps_add_button_new(editor, "", _("Add Threshold"), add_threshold_cb), NULL));
}
