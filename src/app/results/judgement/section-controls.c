/* Turns the buttons of a section into edits of the case. */
#include "app/results/judgement/section-controls.h"

#include "app/common/resources.h"
#include "app/common/toast.h"
#include "app/results/judgement/customer-memory.h"
#include "app/results/judgement/expected-dialog.h"
#include "app/results/judgement/finding-dialog.h"

#include <glib/gi18n-lib.h>

struct _PsSectionControls {
    GtkBox parent_instance;

    /* From the template. */
    GtkWidget *bring_back_button;

    /* Borrowed from the document. */
    const PsSection *group;
    const PsSection *section;
    guint position;

    PsResults *results;
    PsDocument *document;
};

G_DEFINE_FINAL_TYPE(PsSectionControls, ps_section_controls, GTK_TYPE_BOX)

static void edit_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(widget);

    ps_finding_dialog_edit(widget, self->results, self->section->id);
}

static void move_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(widget);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);

    ps_edits_move(edits, self->group, self->section,
                  g_str_equal(name, "section.move-up") ? self->position - 1 : self->position + 1);
    ps_results_set_edits(self->results, edits);
}

static void leave_out_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(widget);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);

    ps_edits_leave_out(edits, self->section, g_str_equal(name, "section.leave-out"));
    ps_results_set_edits(self->results, edits);
}

static void remove_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(widget);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);

    ps_edits_remove_addition(edits, self->section);
    ps_results_set_edits(self->results, edits);
    ps_toast(widget, _("Removed. Ctrl+Z brings it back."));
}

static void expect_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(widget);

    ps_expected_dialog_show(widget, self->results, self->section->id);
}

static void stop_expecting_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(widget);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);
    const PsExpectation *found =
        ps_edits_find_expectation(edits, self->section, ps_results_get_clock(self->results));

    if (!found)
        return;

    g_autoptr(PsExpectation) expectation = ps_expectation_copy(found);
    ps_edits_stop_expecting(edits, expectation);
    ps_results_set_edits(self->results, edits);
    ps_customer_memory_forget(widget, expectation, ps_edits_get_cover(edits)->customer);
}

static void ps_section_controls_finalize(GObject *object)
{
    PsSectionControls *self = PS_SECTION_CONTROLS(object);

    ps_document_unref(self->document);
    g_object_unref(self->results);
    G_OBJECT_CLASS(ps_section_controls_parent_class)->finalize(object);
}

static void ps_section_controls_class_init(PsSectionControlsClass *klass)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"section.edit", edit_action},
        {"section.move-up", move_action},
        {"section.move-down", move_action},
        {"section.leave-out", leave_out_action},
        {"section.bring-back", leave_out_action},
        {"section.remove", remove_action},
        {"section.expect", expect_action},
        {"section.stop-expecting", stop_expecting_action},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ps_section_controls_finalize;
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, actions[i].activate);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/section-controls.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsSectionControls, bring_back_button);
}

static void ps_section_controls_init(PsSectionControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void enable_actions(PsSectionControls *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);
    const PsSection *section = self->section;
    gboolean is_addition = ps_edits_is_addition(edits, section);
    gboolean is_expected = section->finding && section->finding->expected;

    gtk_widget_action_set_enabled(widget, "section.move-up", self->position > 0);
    gtk_widget_action_set_enabled(widget, "section.move-down",
                                  self->position + 1 < self->group->children->len);
    gtk_widget_action_set_enabled(widget, "section.leave-out", !section->is_left_out);
    gtk_widget_action_set_enabled(widget, "section.remove", is_addition);
    gtk_widget_action_set_enabled(widget, "section.expect", !is_addition && !is_expected);
    gtk_widget_action_set_enabled(widget, "section.stop-expecting", is_expected);
    gtk_widget_set_visible(self->bring_back_button, section->is_left_out);
}

static const PsSection *find_group(const PsDocument *document, const PsSection *section,
                                   guint *position)
{
    static const char *const ids[] = {PS_FINDINGS_ID, PS_OBSERVATIONS_ID, PS_CHARTS_ID};

    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        const PsSection *group = ps_document_find(document, ids[i]);

        if (g_ptr_array_find(group->children, section, position))
            return group;
    }
    return NULL;
}

GtkWidget *ps_section_controls_new(PsResults *results, const char *id)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);
    g_return_val_if_fail(id != NULL, NULL);

    PsDocument *document = ps_results_get_document(results);
    const PsSection *section = ps_document_find(document, id);
    guint position;
    const PsSection *group = find_group(document, section, &position);

    if (!group)
        return NULL;

    PsSectionControls *self = g_object_new(PS_TYPE_SECTION_CONTROLS, NULL);
    self->results = g_object_ref(results);
    self->document = ps_document_ref(document);
    self->group = group;
    self->section = section;
    self->position = position;
    enable_actions(self);
    return GTK_WIDGET(self);
}
