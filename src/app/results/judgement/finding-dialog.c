/* The dialog that edits a finding or adds one. */
#include "app/results/judgement/finding-dialog.h"

#include "app/common/form.h"
#include "app/common/help.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

#define PS_TYPE_FINDING_DIALOG (ps_finding_dialog_get_type())
G_DECLARE_FINAL_TYPE(PsFindingDialog, ps_finding_dialog, PS, FINDING_DIALOG, AdwWindow)

struct _PsFindingDialog {
    AdwWindow parent_instance;

    /* From the template. */
    GtkButton *save_button;
    GtkLabel *explanation;
    GtkEditable *title_row;
    AdwComboRow *grade_row;
    AdwComboRow *computer_row;
    AdwActionRow *chart_row;
    GtkCheckButton *chart_check;
    GtkTextBuffer *remark;

    const PsSection *section; /* Borrowed from the document. NULL for a new finding. */
    PsRange range;

    GtkWidget *owner;
    PsResults *results;
    PsDocument *document;
    PsChartSpec *chart;
};

G_DEFINE_FINAL_TYPE(PsFindingDialog, ps_finding_dialog, ADW_TYPE_WINDOW)

/* In the order of the template's list. */
static const PsGrade grades[] = {PS_GRADE_CRITICAL, PS_GRADE_WARNING, PS_GRADE_INFO};

static char *dup_remark(PsFindingDialog *self)
{
    char *text;

    g_object_get(self->remark, "text", &text, NULL);
    return g_strstrip(text);
}

/* Only what differs from the run's own words counts as changed by hand. */
static void save_changes(PsFindingDialog *self, PsEdits *edits, const char *title, PsGrade grade)
{
    const PsSection *section = self->section;
    const PsSectionFinding *finding = section->finding;
    g_autofree char *remark = dup_remark(self);

    if (!g_str_equal(title, section->title))
        ps_edits_retitle(edits, section,
                         finding && g_strcmp0(title, finding->original_title) == 0 ? NULL : title);
    if (finding && grade != section->grade)
        ps_edits_regrade(edits, section, grade == finding->original_grade ? PS_GRADE_NONE : grade);
    ps_edits_annotate(edits, section, remark);
    ps_results_set_edits(self->results, edits);
}

static void save_addition(PsFindingDialog *self, PsEdits *edits, const char *title, PsGrade grade)
{
    g_autofree char *remark = dup_remark(self);
    const char *id = ps_edits_add_finding(
        edits, title, grade, ps_form_get_computer(self->computer_row), self->range, remark,
        gtk_check_button_get_active(self->chart_check) ? self->chart : NULL);

    ps_results_set_edits(self->results, edits);
    if (self->owner)
        gtk_widget_activate_action(self->owner, "results.show", "s", id);
}

static void save_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsFindingDialog *self = PS_FINDING_DIALOG(widget);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);
    g_autofree char *title = ps_form_dup_text(self->title_row);
    PsGrade grade = grades[adw_combo_row_get_selected(self->grade_row)];

    if (self->section)
        save_changes(self, edits, title, grade);
    else
        save_addition(self, edits, title, grade);
    gtk_window_close(GTK_WINDOW(self));
}

/* Emptying the title of a finding of the run brings its own back. */
static void title_changed_cb(PsFindingDialog *self)
{
    g_autofree char *title = ps_form_dup_text(self->title_row);

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.save", self->section || title[0]);
}

static void ps_finding_dialog_finalize(GObject *object)
{
    PsFindingDialog *self = PS_FINDING_DIALOG(object);

    g_clear_weak_pointer(&self->owner);
    g_clear_pointer(&self->chart, ps_chart_spec_free);
    ps_document_unref(self->document);
    g_object_unref(self->results);
    G_OBJECT_CLASS(ps_finding_dialog_parent_class)->finalize(object);
}

static void ps_finding_dialog_class_init(PsFindingDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ps_finding_dialog_finalize;
    gtk_widget_class_install_action(widget_class, "dialog.save", NULL, save_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/finding-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, explanation);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, title_row);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, grade_row);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, computer_row);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, chart_row);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, chart_check);
    gtk_widget_class_bind_template_child(widget_class, PsFindingDialog, remark);
    gtk_widget_class_bind_template_callback(widget_class, title_changed_cb);
    ps_help_bind(widget_class, "results-view");
}

static void ps_finding_dialog_init(PsFindingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static PsFindingDialog *create(GtkWidget *owner, PsResults *results, const char *title)
{
    PsFindingDialog *self = g_object_new(PS_TYPE_FINDING_DIALOG, "transient-for",
                                         gtk_widget_get_root(owner), "title", title, NULL);

    g_set_weak_pointer(&self->owner, owner);
    self->results = g_object_ref(results);
    self->document = ps_document_ref(ps_results_get_document(results));
    return self;
}

static void present(PsFindingDialog *self)
{
    title_changed_cb(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->title_row));
}

void ps_finding_dialog_edit(GtkWidget *owner, PsResults *results, const char *id)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));
    g_return_if_fail(PS_IS_RESULTS(results));

    const PsSection *section = ps_document_find(ps_results_get_document(results), id);

    if (!section)
        return;

    PsFindingDialog *self =
        create(owner, results, section->finding ? _("Edit Finding") : _("Edit Chart"));
    g_autoptr(PsEdits) edits = ps_results_dup_edits(results);
    const char *remark = ps_edits_get_remark(edits, section);

    self->section = section;
    gtk_editable_set_text(self->title_row, section->title);
    gtk_text_buffer_set_text(self->remark, remark ? remark : "", -1);
    for (guint i = 0; i < G_N_ELEMENTS(grades); i++)
        if (grades[i] == section->grade)
            adw_combo_row_set_selected(self->grade_row, i);
    gtk_widget_set_visible(GTK_WIDGET(self->grade_row),
                           section->finding && !section->finding->expected);
    ps_label_show(self->explanation,
                  ps_edits_is_addition(edits, section)
                      ? NULL
                      : _("Reports say what you changed. An empty title brings the first back."));
    present(self);
}

void ps_finding_dialog_add(GtkWidget *owner, PsResults *results, const PsChartSpec *chart)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));
    g_return_if_fail(PS_IS_RESULTS(results));

    PsFindingDialog *self = create(owner, results, _("Add Finding"));
    PsTimeline *timeline = ps_results_get_timeline(results);

    self->range = ps_timeline_get_focus(timeline);

    g_autofree char *time = ps_word_range(ps_results_get_clock(results), self->range);
    ps_label_show(self->explanation, time);
    gtk_button_set_label(self->save_button, _("_Add"));
    ps_form_offer_computers(self->computer_row, ps_results_get_log(results), _("None"), NULL);
    gtk_widget_show(GTK_WIDGET(self->computer_row));
    if (chart) {
        self->chart = ps_chart_spec_copy(chart);
        self->chart->range = ps_timeline_get_range(timeline);
        self->chart->episode = self->range;
        ps_row_set_text(self->chart_row, _("Include the Chart"), chart->title);
        gtk_widget_show(GTK_WIDGET(self->chart_row));
    }
    present(self);
}
