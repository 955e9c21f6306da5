/* The window's place for the results of one case. It knows every kind of page. */
#include "app/results-pane.h"

#include "app/captures/page-captures.h"
#include "app/common/resources.h"
#include "app/results/pages/pages.h"
#include "app/results/results-view.h"
#include "app/settings/recent-cases.h"
#include "app/traces/page-traces.h"
#include "app/traces/symbols-dialog.h"

struct _PsResultsPane {
    AdwBin parent_instance;

    PsRecentCases *recent; /* From the template, which is on show until there is a case. */
    PsResultsView *view;   /* The child, once there is a case. */

    GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PsResultsPane, ps_results_pane, ADW_TYPE_BIN)

/* In the order of the sidebar. */
static const PsPageKind *const page_kinds[] = {
    &ps_verdict_pages, &ps_builder_page, &ps_records_page,
    &ps_capture_pages, &ps_detail_pages, &ps_trace_pages,
    &ps_counter_pages, &ps_changes_page, NULL,
};

static void job_requested_cb(PsResultsPane *self, const PsJob *job)
{
    g_signal_emit_by_name(self, "job-requested", job);
}

static void edit_requested_cb(PsResultsPane *self, const char *file, const char *analysis,
                              const PsJob *job)
{
    g_signal_emit_by_name(self, "edit-requested", file, analysis, job);
}

static void symbols_chosen_cb(GtkWidget *widget, const char *symbol_path)
{
    PsResultsPane *self = PS_RESULTS_PANE(widget);
    g_autoptr(PsJob) job = ps_results_view_dup_job(self->view);

    g_free(job->symbols);
    job->symbols = g_strdup(symbol_path);
    job->load_symbols = TRUE;
    job_requested_cb(self, job);
}

static void load_symbols_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_symbols_dialog_show(widget, PS_RESULTS_PANE(widget)->settings, symbols_chosen_cb);
}

static gboolean ps_results_pane_grab_focus(GtkWidget *widget)
{
    return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(widget)), GTK_DIR_TAB_FORWARD);
}

static void ps_results_pane_finalize(GObject *object)
{
    g_clear_object(&PS_RESULTS_PANE(object)->settings);
    G_OBJECT_CLASS(ps_results_pane_parent_class)->finalize(object);
}

static void ps_results_pane_class_init(PsResultsPaneClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_results_pane_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = ps_results_pane_grab_focus;
    g_signal_new("job-requested", PS_TYPE_RESULTS_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("edit-requested", PS_TYPE_RESULTS_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_POINTER);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "job.load-symbols", NULL,
                                    load_symbols_action);
    g_type_ensure(PS_TYPE_RECENT_CASES);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                PS_RESOURCE("results-pane.ui"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), PsResultsPane, recent);
}

static void ps_results_pane_init(PsResultsPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void ps_results_pane_set_settings(PsResultsPane *self, GSettings *settings)
{
    g_return_if_fail(PS_IS_RESULTS_PANE(self) && self->settings == NULL);
    g_return_if_fail(G_IS_SETTINGS(settings));

    self->settings = g_object_ref(settings);
    ps_recent_cases_set_settings(self->recent, settings);
}

void ps_results_pane_show_case(PsResultsPane *self, PsCase *open_case)
{
    g_return_if_fail(PS_IS_RESULTS_PANE(self) && self->settings != NULL);
    g_return_if_fail(PS_IS_CASE(open_case));

    if (self->view && ps_results_get_case(ps_results_view_get_results(self->view)) == open_case)
        return;
    self->view = PS_RESULTS_VIEW(ps_results_view_new(open_case, self->settings, page_kinds));
    g_signal_connect_swapped(self->view, "job-requested", G_CALLBACK(job_requested_cb), self);
    g_signal_connect_swapped(self->view, "edit-requested", G_CALLBACK(edit_requested_cb), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
}

void ps_results_pane_offer_rerun(PsResultsPane *self, const PsJob *job)
{
    g_return_if_fail(PS_IS_RESULTS_PANE(self));

    if (self->view)
        ps_results_view_offer_rerun(self->view, job);
}

PsResults *ps_results_pane_get_results(PsResultsPane *self)
{
    g_return_val_if_fail(PS_IS_RESULTS_PANE(self), NULL);

    return self->view ? ps_results_view_get_results(self->view) : NULL;
}

const char *ps_results_pane_get_help_page(PsResultsPane *self)
{
    g_return_val_if_fail(PS_IS_RESULTS_PANE(self), NULL);

    const char *id = self->view ? ps_results_view_get_page_id(self->view) : NULL;

    for (const PsPageKind *const *kind = page_kinds; id && *kind; kind++)
        if ((*kind)->help_page && g_str_has_prefix(id, (*kind)->prefix))
            return (*kind)->help_page;
    return "results-view";
}
