/* The pages for an analysis's thresholds, and for its charts and their bands. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsChoice conditions[] = {
    {"Warning", N_("Warning")},
    {"Critical", N_("Critical")},
    {NULL},
};

static const PsEditorField threshold_fields[] = {
    {"@PRIORITY", N_("Priority: the highest wins a time slice")},
    {"@COLOR", N_("Colour in the XML report")},
    {NULL},
};

static const PsEditorField chart_fields[] = {
    {"@MAXLIMIT", N_("Highest value to draw")},
    {"@ISTHRESHOLDSADDED", N_("Draw the bands that are listed here"), PS_EDITOR_FIELD_ON},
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

static GtkWidget *create_condition(PsEditor *editor, const char *base, const char *relative)
{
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
    GtkWidget *card = ps_styled(ps_column_of(6, NULL), "editor-card");
    PsEditorThresholdCard *self = g_object_new(ps_editor_threshold_card_get_type(), "editor",
                                               editor, "path", path, "child", card, NULL);
    GtkWidget *form = ps_editor_rule_form_new(editor, path);
    GtkWidget *code = ps_editor_code_view_new(editor, path, PS_SCOPE_THRESHOLD);
    GtkWidget *details = ps_column_of(
        6, ps_editor_fields_new(editor, path, threshold_fields, "editor-details"),
        ps_editor_field_text_new(editor, path, "DESCRIPTION", _("Description"), TRUE), NULL);

    self->code_button = ps_styled(gtk_toggle_button_new_with_label(_("Code")), "flat");
    gtk_widget_set_tooltip_text(self->code_button, _("Edit the rule as code"));
    g_object_bind_property(self->code_button, "active", code, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->code_button, "active", form, "visible", G_BINDING_INVERT_BOOLEAN);
    gtk_box_append(
        GTK_BOX(card),
        ps_row_of(6, create_condition(editor, path, "@CONDITION"),
                  ps_editor_field_entry_new(editor, path, "@NAME", _("What the alert says")),
                  ps_row_of(0, self->code_button, ps_details_button_new(details),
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
        ps_column_of(8, ps_items_new(editor, ps_cards_new(), "", "THRESHOLD", create_threshold),
                     ps_add_button_new(editor, "", _("Add Threshold"), add_threshold_cb), NULL));
}

G_DECLARE_FINAL_TYPE(PsEditorChartSource, ps_editor_chart_source, PS, EDITOR_CHART_SOURCE,
                     PsEditorPart)

struct _PsEditorChartSource {
    PsEditorPart parent_instance;

    gboolean is_writing;
};

G_DEFINE_FINAL_TYPE(PsEditorChartSource, ps_editor_chart_source, PS_TYPE_EDITOR_PART)

/* The last choice is what the file says, when that names none of the sources. */
static void update_chart_source(PsEditorPart *part)
{
    PsEditedFile *document = ps_editor_part_get_document(part);
    const PsAnalysis *analysis = ps_edited_file_get_analysis(document);
    g_autofree char *value = ps_edited_file_read(document, ps_editor_part_get_path(part));
    guint count = analysis != NULL ? analysis->sources->len : 0;
    g_autofree const char **labels = g_new0(const char *, count + 2);
    guint selected = count;

    for (guint i = count; i-- > 0;) {
        labels[i] = ((const PsAnalysisSource *)analysis->sources->pdata[i])->expression;
        selected = ps_name_equal(labels[i], value) ? i : selected;
    }
    if (selected == count)
        labels[count] = value;
    if (!PS_EDITOR_CHART_SOURCE(part)->is_writing)
        ps_choices_show(adw_bin_get_child(ADW_BIN(part)), labels, selected);
}

static void chart_source_changed_cb(PsEditorChartSource *self, GParamSpec *spec,
                                    GtkDropDown *choice)
{
    if (!ps_editor_part_takes_input(self))
        return;

    g_autofree char *expression =
        g_strdup(gtk_string_object_get_string(gtk_drop_down_get_selected_item(choice)));

    /* The list must not be replaced while it reports a choice. */
    self->is_writing = TRUE;
    ps_edited_file_write(ps_editor_part_get_document(self), ps_editor_part_get_path(self),
                         expression);
    self->is_writing = FALSE;
}

static void ps_editor_chart_source_class_init(PsEditorChartSourceClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_chart_source;
}

static void ps_editor_chart_source_init(PsEditorChartSource *self)
{
}

static GtkWidget *create_band(PsEditor *editor, const char *path)
{
    GtkWidget *condition = create_condition(editor, path, "@NAME");
    GtkWidget *code = ps_editor_code_view_new(editor, path, PS_SCOPE_BAND);
    GtkWidget *remove = ps_remove_button_new(editor, path, _("Remove Band"));

    gtk_widget_set_valign(condition, GTK_ALIGN_START);
    gtk_widget_set_valign(remove, GTK_ALIGN_START);
    gtk_widget_set_hexpand(code, TRUE);
    return ps_row_of(6, condition, code, remove, NULL);
}

static void add_band_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add_band(ps_editor_get_document(editor), path);
}

static GtkWidget *create_chart(PsEditor *editor, const char *path)
{
    g_autofree char *source_path = ps_tree_join(path, "@DATASOURCE");
    GtkWidget *source = ps_short_drop_down_new(_("Counter"), 32);
    GtkWidget *part = g_object_new(ps_editor_chart_source_get_type(), "editor", editor, "path",
                                   source_path, "child", source, NULL);
    GtkWidget *details = ps_editor_fields_new(editor, path, chart_fields, "editor-details");
    GtkWidget *heading = ps_row_of(
        6,
        ps_captioned_new(_("Title"),
                         ps_editor_field_entry_new(editor, path, "@CHARTTITLE", _("Title"))),
        ps_captioned_new(_("Counter"), part),
        ps_row_of(0, ps_details_button_new(details), ps_raise_button_new(editor, path),
                  ps_remove_button_new(editor, path, _("Remove Chart")), NULL),
        NULL);

    g_signal_connect_swapped(source, "notify::selected", G_CALLBACK(chart_source_changed_cb), part);
    return ps_styled(ps_column_of(6, heading, details,
                                  ps_items_new(editor, ps_cards_new(), path, "SERIES", create_band),
                                  ps_add_button_new(editor, path, _("Add Band"), add_band_cb),
                                  NULL),
                     "editor-card");
}

static void add_chart_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add_chart(ps_editor_get_document(editor));
}

GtkWidget *ps_editor_charts_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    return ps_form_page_new(ps_column_of(
        8,
        ps_paragraph_new(_("Without a chart here, each counter that is tested gets one. A chart "
                           "without bands takes them from the limits."),
                         "dim-label"),
        ps_items_new(editor, ps_cards_new(), "", "CHART", create_chart),
        ps_add_button_new(editor, "", _("Add Chart"), add_chart_cb), NULL));
}
