/* The dialog that makes an expectation of a finding, and says beforehand what that would cover. */
#include "app/results/judgement/expected-dialog.h"

#include "app/common/form.h"
#include "app/common/help.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/results/judgement/customer-memory.h"

#include <glib/gi18n-lib.h>

/* Of the other findings that would be covered. */
#define MOST_NAMED 4

#define PS_TYPE_EXPECTED_DIALOG (ps_expected_dialog_get_type())
G_DECLARE_FINAL_TYPE(PsExpectedDialog, ps_expected_dialog, PS, EXPECTED_DIALOG, AdwWindow)

struct _PsExpectedDialog {
    AdwWindow parent_instance;

    /* From the template. */
    GtkLabel *finding_label;
    GtkEditable *reason_row;
    GtkEditable *process_row;
    AdwComboRow *computer_row;
    GtkEditable *from_entry;
    GtkEditable *to_entry;
    GtkCheckButton *remember_check;
    GtkEditable *customer_row;
    GtkLabel *outcome_label;

    const PsSection *finding; /* Borrowed from the document. NULL until the rows are filled. */

    GtkWidget *owner;
    PsResults *results;
    PsDocument *document;
};

G_DEFINE_FINAL_TYPE(PsExpectedDialog, ps_expected_dialog, ADW_TYPE_WINDOW)

/* "2", "02:30" or "2.30"; and "24:00" for the midnight that ends a day. */
static gboolean read_minute(GtkEditable *entry, guint *minute)
{
    g_autofree char *text = ps_form_dup_text(entry);
    g_auto(GStrv) parts = g_strsplit_set(text, ":.", 2);
    guint64 hours = 0;
    guint64 minutes = 0;
    gboolean is_valid =
        parts[0] && g_ascii_string_to_unsigned(parts[0], 10, 0, 24, &hours, NULL) &&
        (!parts[1] ||
         (strlen(parts[1]) == 2 &&
          g_ascii_string_to_unsigned(parts[1], 10, 0, hours < 24 ? 59 : 0, &minutes, NULL)));

    *minute = (guint)(hours * 60 + minutes) % PS_MINUTES_PER_DAY;
    ps_widget_set_class(entry, "error", !is_valid);
    return is_valid;
}

static void show_minute(GtkEditable *entry, guint minute)
{
    g_autofree char *text = g_strdup_printf("%02u:%02u", minute / 60, minute % 60);

    gtk_editable_set_text(entry, text);
}

/* NULL when the hours cannot be read. */
static PsExpectation *read_rows(PsExpectedDialog *self)
{
    g_autoptr(PsExpectation) expectation =
        ps_expectation_new_for_finding(self->finding, ps_results_get_clock(self->results));
    g_autofree char *reason = ps_form_dup_text(self->reason_row);
    g_autofree char *process = ps_form_dup_text(self->process_row);
    gboolean has_from = read_minute(self->from_entry, &expectation->from_minute);
    gboolean has_to = read_minute(self->to_entry, &expectation->to_minute);

    ps_set_text(&expectation->reason, reason);
    g_free(expectation->computer);
    expectation->computer = g_strdup(ps_form_get_computer(self->computer_row));
    if (expectation->process)
        ps_set_text(&expectation->process, process);
    return has_from && has_to ? g_steal_pointer(&expectation) : NULL;
}

static char *describe_outcome(PsExpectedDialog *self, const PsExpectation *expectation)
{
    const GPtrArray *findings = ps_document_find(self->document, PS_FINDINGS_ID)->children;
    g_autoptr(GString) others = g_string_new(NULL);
    guint count = 0;

    for (guint i = 0; i < findings->len; i++) {
        const PsSection *other = findings->pdata[i];

        if (other != self->finding && other->finding &&
            ps_expectation_covers(expectation, other, ps_results_get_clock(self->results)) &&
            count++ < MOST_NAMED)
            g_string_append_printf(others, "\n• %s", other->title);
    }
    if (count == 0)
        return g_strdup(
            _("It becomes an observation. At other hours it would still be a finding."));

    g_autofree char *lead =
        g_strdup_printf(ngettext("It becomes an observation, as does %u other finding:",
                                 "It becomes an observation, as do %u other findings:", count),
                        count);
    return g_strconcat(lead, others->str, NULL);
}

static const char *find_objection(PsExpectedDialog *self, const PsExpectation *expectation)
{
    g_autofree char *customer = ps_form_dup_text(self->customer_row);

    if (!expectation)
        return _("Give the hours as the logged machine’s time of day, such as 01:30.");
    if (!ps_expectation_covers(expectation, self->finding, ps_results_get_clock(self->results)))
        return _("This process, this machine and these hours do not cover the whole finding.");
    if (gtk_check_button_get_active(self->remember_check) && !customer[0])
        return _("Name the customer for whom to remember this.");
    return NULL;
}

static void changed_cb(PsExpectedDialog *self)
{
    if (!self->finding)
        return;

    g_autoptr(PsExpectation) expectation = read_rows(self);
    const char *objection = find_objection(self, expectation);
    g_autofree char *outcome = objection ? NULL : describe_outcome(self, expectation);

    gtk_label_set_text(self->outcome_label, objection ? objection : outcome);
    ps_widget_set_class(self->outcome_label, "error", objection != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.save",
                                  !objection && expectation->reason[0]);
}

static void save_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsExpectedDialog *self = PS_EXPECTED_DIALOG(widget);
    g_autoptr(PsExpectation) expectation = read_rows(self);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);
    g_autofree char *customer = ps_form_dup_text(self->customer_row);

    ps_edits_expect(edits, expectation);
    if (gtk_check_button_get_active(self->remember_check)) {
        ps_set_text(&ps_edits_get_cover(edits)->customer, customer);
        ps_customer_memory_remember(self->owner ? self->owner : widget, expectation, customer);
    }
    ps_results_set_edits(self->results, edits);
    gtk_window_close(GTK_WINDOW(self));
}

static void ps_expected_dialog_dispose(GObject *object)
{
    PS_EXPECTED_DIALOG(object)->finding = NULL;
    G_OBJECT_CLASS(ps_expected_dialog_parent_class)->dispose(object);
}

static void ps_expected_dialog_finalize(GObject *object)
{
    PsExpectedDialog *self = PS_EXPECTED_DIALOG(object);

    g_clear_weak_pointer(&self->owner);
    ps_document_unref(self->document);
    g_object_unref(self->results);
    G_OBJECT_CLASS(ps_expected_dialog_parent_class)->finalize(object);
}

static void ps_expected_dialog_class_init(PsExpectedDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_expected_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_expected_dialog_finalize;
    gtk_widget_class_install_action(widget_class, "dialog.save", NULL, save_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/expected-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, finding_label);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, reason_row);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, process_row);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, computer_row);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, from_entry);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, to_entry);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, remember_check);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, customer_row);
    gtk_widget_class_bind_template_child(widget_class, PsExpectedDialog, outcome_label);
    gtk_widget_class_bind_template_callback(widget_class, changed_cb);
    ps_help_bind(widget_class, "results-view");
}

static void ps_expected_dialog_init(PsExpectedDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void propose(PsExpectedDialog *self, const PsSection *finding)
{
    g_autoptr(PsExpectation) proposal =
        ps_expectation_new_for_finding(finding, ps_results_get_clock(self->results));

    gtk_label_set_text(self->finding_label, finding->title);
    ps_form_set_text(self->process_row, proposal->process);
    gtk_widget_set_visible(GTK_WIDGET(self->process_row), proposal->process != NULL);
    ps_form_offer_computers(self->computer_row, ps_results_get_log(self->results), _("Any"),
                            proposal->computer);
    show_minute(self->from_entry, proposal->from_minute);
    show_minute(self->to_entry, proposal->to_minute);
    ps_form_set_text(self->customer_row, self->document->cover.customer);
    self->finding = finding;
    changed_cb(self);
}

void ps_expected_dialog_show(GtkWidget *owner, PsResults *results, const char *id)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));
    g_return_if_fail(PS_IS_RESULTS(results));

    const PsSection *section = ps_document_find(ps_results_get_document(results), id);

    if (!section || !section->finding)
        return;

    PsExpectedDialog *self =
        g_object_new(PS_TYPE_EXPECTED_DIALOG, "transient-for", gtk_widget_get_root(owner), NULL);
    g_set_weak_pointer(&self->owner, owner);
    self->results = g_object_ref(results);
    self->document = ps_document_ref(ps_results_get_document(results));
    propose(self, section);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->reason_row));
}
