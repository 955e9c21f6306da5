/* The page for an analysis's charts and their bands. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

static const PsEditorField chart_fields[] = {
    {"@MAXLIMIT", N_("Highest value to draw")},
    {"@ISTHRESHOLDSADDED", N_("Draw the bands that are listed here"), PS_EDITOR_FIELD_ON},
    {NULL},
};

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
    GtkWidget *condition = ps_editor_condition_new(editor, path, "@NAME");
    GtkWidget *code = ps_editor_code_view_new(editor, path, PS_SCOPE_BAND);
    GtkWidget *remove = ps_remove_button_new(editor, path, _("Remove Band"));

    gtk_widget_set_valign(condition, GTK_ALIGN_START);
    gtk_widget_set_valign(remove, GTK_ALIGN_START);
    gtk_widget_set_hexpand(code, TRUE);
    return ps_hbox_new(6, condition, code, remove, NULL);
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
    GtkWidget *heading = ps_hbox_new(
        6,
        ps_captioned_new(_("Title"),
                         ps_editor_field_entry_new(editor, path, "@CHARTTITLE", _("Title"))),
        ps_captioned_new(_("Counter"), part),
        ps_hbox_new(0, ps_details_button_new(details), ps_raise_button_new(editor, path),
                    ps_remove_button_new(editor, path, _("Remove Chart")), NULL),
        NULL);

    g_signal_connect_swapped(source, "notify::selected", G_CALLBACK(chart_source_changed_cb), part);
    return ps_styled(ps_vbox_new(6, heading, details,
                                 ps_items_new(editor, ps_cards_new(), path, "SERIES", create_band),
                                 ps_add_button_new(editor, path, _("Add Band"), add_band_cb), NULL),
                     "editor-card");
}

static void add_chart_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_add_chart(ps_editor_get_document(editor));
}

GtkWidget *ps_editor_charts_page_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    return ps_form_page_new(ps_vbox_new(
        8,
        ps_paragraph_new(_("Without a chart here, each counter that is tested gets one. A chart "
                           "without bands takes them from the limits."),
                         "dim-label"),
        ps_items_new(editor, ps_cards_new(), "", "CHART", create_chart),
        ps_add_button_new(editor, "", _("Add Chart"), add_chart_cb), NULL));
}
