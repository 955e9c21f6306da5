/* The page for an analysis's data sources: counters of the log, and generated ones. */
#include "app/editor/parts.h"

#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsEditorChoice units[] = {
    {"", N_("From the name")},
    {"none", N_("None")},
    {"percent", N_("Percent")},
    {"per-second", N_("Per second")},
    {"bytes", N_("Bytes")},
    {"kilobytes", N_("Kilobytes")},
    {"megabytes", N_("Megabytes")},
    {"bytes-per-second", N_("Bytes per second")},
    {"megabytes-per-second", N_("Megabytes per second")},
    {"bits-per-second", N_("Bits per second")},
    {"seconds", N_("Seconds")},
    {"milliseconds", N_("Milliseconds")},
    {"microseconds", N_("Microseconds")},
    {NULL},
};

static const PsEditorChoice digits[] = {
    {"", N_("Automatic")}, {"integer", "0"}, {"round1", "1"}, {"round2", "2"}, {"round3", "3"},
    {"round4", "4"},       {"round5", "5"},  {"round6", "6"}, {NULL},
};

static const PsEditorField source_fields[] = {
    {"@UNIT", N_("Unit"), PS_EDITOR_FIELD_CHOICE, units},
    {"@DATATYPE", N_("Decimal places"), PS_EDITOR_FIELD_CHOICE, digits},
    {"@OPTIONAL", N_("The analysis can run without it"), PS_EDITOR_FIELD_OFF},
    {NULL},
};

static const PsEditorField regex_fields[] = {
    {"@REGULAREXPRESSIONCOUNTERPATH", N_("Path with regular expressions, used instead")},
    {"@ISCOUNTEROBJECTREGULAREXPRESSION", N_("Its object is a regular expression"),
     PS_EDITOR_FIELD_OFF},
    {"@ISCOUNTERINSTANCEREGULAREXPRESSION", N_("Its instance is a regular expression"),
     PS_EDITOR_FIELD_OFF},
    {"@ISCOUNTERNAMEREGULAREXPRESSION", N_("Its counter is a regular expression"),
     PS_EDITOR_FIELD_OFF},
    {NULL},
};

G_DECLARE_FINAL_TYPE(PsEditorSourceCard, ps_editor_source_card, PS, EDITOR_SOURCE_CARD,
                     PsEditorPart)

struct _PsEditorSourceCard {
    PsEditorPart parent_instance;

    GtkLabel *caption;
    GtkWidget *pick;
    GtkWidget *code;
    GtkWidget *matching;
    GtkWidget *matching_details;
};

G_DEFINE_FINAL_TYPE(PsEditorSourceCard, ps_editor_source_card, PS_TYPE_EDITOR_PART)

static void update_source(PsEditorPart *part)
{
    PsEditorSourceCard *self = PS_EDITOR_SOURCE_CARD(part);
    const PsAnalysisSource *source =
        ps_editor_get_source(ps_editor_part_get_editor(part), ps_editor_part_get_path(part));
    gboolean generated = source != NULL && source->generated;

    gtk_label_set_text(self->caption, generated ? _("Generated counter") : _("Counter"));
    gtk_widget_set_visible(self->pick, !generated);
    gtk_widget_set_sensitive(self->pick,
                             ps_editor_get_log(ps_editor_part_get_editor(part)) != NULL);
    gtk_widget_set_visible(self->code, generated);
    gtk_widget_set_visible(self->matching, !generated);
    gtk_widget_set_visible(self->matching_details, !generated);
}

static void ps_editor_source_card_class_init(PsEditorSourceCardClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_source;
}

static void ps_editor_source_card_init(PsEditorSourceCard *self)
{
}

static GtkWidget *create_exclusion(PsEditor *editor, const char *path)
{
    GtkWidget *entry = ps_editor_field_entry_new(editor, path, "@INSTANCE", _("Excluded instance"));
    GtkWidget *remove = ps_remove_button_new(editor, path, _("Remove Exclusion"));

    g_object_set(entry, "width-chars", 14, "max-width-chars", 14, "primary-icon-name",
                 "action-unavailable-symbolic", NULL);
    gtk_widget_remove_css_class(remove, "flat");
    return ps_styled(ps_hbox_new(0, entry, remove, NULL), "linked");
}

static GtkWidget *create_alternative(PsEditor *editor, const char *path)
{
    return ps_hbox_new(
        6,
        ps_editor_field_entry_new(editor, path, "@EXPRESSIONPATH",
                                  _("Counter to use when those above match nothing")),
        ps_remove_button_new(editor, path, _("Remove Alternative")), NULL);
}

static void add_exclusion_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add(ps_editor_get_document(editor), path, "EXCLUDE", (const char *[]){NULL});
}

static void add_alternative_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add(ps_editor_get_document(editor), path, "ALTERNATIVE", (const char *[]){NULL});
}

static void pick_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    if (ps_editor_get_log(editor) != NULL)
        ps_editor_pick_counter(editor, button, path);
    else
        ps_edited_file_add_counter(ps_editor_get_document(editor), "");
}

static GtkWidget *create_source(PsEditor *editor, const char *path)
{
    GtkWidget *card = ps_styled(ps_vbox_new(6, NULL), "editor-card");
    PsEditorSourceCard *self = g_object_new(ps_editor_source_card_get_type(), "editor", editor,
                                            "path", path, "child", card, NULL);
    GtkWidget *variable =
        ps_editor_field_entry_new(editor, path, "@COLLECTIONVARNAME", _("Variable"));
    GtkWidget *expression =
        ps_editor_field_entry_new(editor, path, "@EXPRESSIONPATH", _("Counter path"));
    GtkWidget *exclude = ps_add_button_new(editor, path, _("Exclude"), add_exclusion_cb);

    self->pick =
        ps_bind_button(editor, gtk_button_new_from_icon_name("edit-find-symbolic"), path, pick_cb);
    ps_widget_set_tooltip_and_label(self->pick, _("Pick a Counter from the Log"));
    g_object_set(variable, "hexpand", FALSE, "width-chars", 12, "max-width-chars", 20, NULL);
    self->code = ps_editor_code_view_new(editor, path, PS_SCOPE_SOURCE);
    gtk_widget_set_valign(exclude, GTK_ALIGN_START);
    self->matching = ps_vbox_new(
        2, ps_hbox_new(6, ps_editor_instances_new(editor, path), exclude, NULL),
        ps_items_new(editor, ps_flow_box_new(), path, "EXCLUDE", create_exclusion), NULL);
    self->matching_details = ps_vbox_new(
        6, ps_editor_fields_new(editor, path, regex_fields, "editor-details"),
        ps_items_new(editor, ps_cards_new(), path, "ALTERNATIVE", create_alternative),
        ps_add_button_new(editor, path, _("Add Alternative Path"), add_alternative_cb), NULL);

    GtkWidget *details =
        ps_vbox_new(6, ps_editor_fields_new(editor, path, source_fields, "editor-details"),
                    self->matching_details, NULL);
    GtkWidget *counter = ps_captioned_new(
        _("Counter"), ps_styled(ps_hbox_new(0, expression, self->pick, NULL), "linked"));

    self->caption = GTK_LABEL(gtk_widget_get_first_child(counter));
    gtk_box_append(
        GTK_BOX(card),
        ps_hbox_new(6, counter, ps_captioned_new(_("Variable"), variable),
                    ps_hbox_new(0, ps_details_button_new(details),
                                ps_raise_button_new(editor, path),
                                ps_remove_button_new(editor, path, _("Remove Counter")), NULL),
                    NULL));
    gtk_box_append(GTK_BOX(card), self->code);
    gtk_box_append(GTK_BOX(card), self->matching);
    gtk_box_append(GTK_BOX(card), details);
    return GTK_WIDGET(self);
}

static void add_generated_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add_generated(ps_editor_get_document(editor));
}

GtkWidget *ps_editor_counters_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    return ps_form_page_new(ps_vbox_new(
        8, ps_items_new(editor, ps_cards_new(), "", "DATASOURCE", create_source),
        ps_hbox_new(6, ps_add_button_new(editor, "", _("Add Counter"), pick_cb),
                    ps_add_button_new(editor, "", _("Add Generated Counter"), add_generated_cb),
                    NULL),
        NULL));
}
