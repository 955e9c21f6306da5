/* Resolves the description of a chart, and shows its card. */
#include "app/results/charts/spec-chart.h"

#include "app/common/task.h"
#include "app/results/charts/chart-card.h"
#include "app/results/model/page-ids.h"

/* In pixels: about those of a card, so that the page hardly moves when the card arrives. */
#define CARD_HEIGHT 290
#define LEGEND_ROW_HEIGHT 22

struct _PsSpecChart {
    AdwBin parent_instance;

    gboolean is_thinned;

    PsResults *results;
    PsChartSpec *spec;
    PsWork *resolving;
};

G_DEFINE_FINAL_TYPE(PsSpecChart, ps_spec_chart, ADW_TYPE_BIN)

typedef struct {
    PsChartData *data;
    PsChartSpec *spec;
    PsChart *chart;
    gboolean is_thinned;
} Request;

static void free_request(gpointer data)
{
    g_autofree Request *request = data;

    ps_chart_data_unref(request->data);
    ps_chart_spec_free(request->spec);
    g_clear_pointer(&request->chart, ps_chart_unref);
}

static gpointer run_request(gpointer data, PsWork *work, GError **error)
{
    Request *request = data;

    request->chart = ps_chart_data_resolve(request->data, request->spec, &request->is_thinned);
    return request;
}

/* Thinned samples are fine enough for the whole log, and for no closer look. */
static void range_changed_cb(PsSpecChart *self)
{
    if (self->is_thinned && ps_timeline_is_zoomed(ps_results_get_timeline(self->results)))
        ps_results_read_logs(self->results);
}

/* A forecast reaches past the log, so it cannot share the time axis of the other charts. */
static GtkWidget *create_card(PsSpecChart *self, const Request *request)
{
    PsChart *chart = request->chart;
    g_autoptr(PsTimeline) timeline =
        chart->projection
            ? ps_timeline_new(chart->range, ps_log_get_period(ps_results_get_log(self->results)))
            : g_object_ref(ps_results_get_timeline(self->results));

    return ps_chart_card_new(chart, request->data, self->is_thinned, timeline);
}

static void resolved_cb(gpointer owner, gpointer result, const GError *error)
{
    PsSpecChart *self = owner;
    const Request *request = result;
    GtkWidget *card = adw_bin_get_child(ADW_BIN(self));

    self->is_thinned = request->is_thinned;
    if (card)
        ps_chart_card_set_chart(PS_CHART_CARD(card), request->chart, request->data,
                                self->is_thinned);
    else
        adw_bin_set_child(ADW_BIN(self), create_card(self, request));
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, -1);
    range_changed_cb(self);
}

static void resolve(PsSpecChart *self)
{
    static const PsTaskKind kind = {run_request, free_request, NULL, resolved_cb};
    Request request = {ps_chart_data_ref(ps_results_get_chart_data(self->results)),
                       ps_chart_spec_copy(self->spec)};

    ps_task_start(&self->resolving, &kind, g_memdup2(&request, sizeof request), self);
}

static void logs_changed_cb(PsSpecChart *self)
{
    if (ps_results_get_logs_state(self->results) == PS_LOGS_READ &&
        (self->is_thinned || self->resolving))
        resolve(self);
}

static void build_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSpecChart *self = PS_SPEC_CHART(widget);

    ps_chart_recipe_load(ps_results_get_recipe(self->results), self->spec);
    gtk_widget_activate_action(widget, "results.show", "s", PS_BUILDER_PAGE);
}

static void ps_spec_chart_dispose(GObject *object)
{
    ps_task_cancel(&PS_SPEC_CHART(object)->resolving);
    G_OBJECT_CLASS(ps_spec_chart_parent_class)->dispose(object);
}

static void ps_spec_chart_finalize(GObject *object)
{
    PsSpecChart *self = PS_SPEC_CHART(object);

    g_clear_pointer(&self->spec, ps_chart_spec_free);
    g_clear_object(&self->results);
    G_OBJECT_CLASS(ps_spec_chart_parent_class)->finalize(object);
}

static void ps_spec_chart_class_init(PsSpecChartClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_spec_chart_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_spec_chart_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "spec.build", NULL, build_action);
}

static void ps_spec_chart_init(PsSpecChart *self)
{
}

GtkWidget *ps_spec_chart_new(PsResults *results, const PsChartSpec *spec)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);
    g_return_val_if_fail(spec != NULL, NULL);

    PsSpecChart *self = g_object_new(PS_TYPE_SPEC_CHART, "height-request",
                                     CARD_HEIGHT + (int)spec->lines->len * LEGEND_ROW_HEIGHT, NULL);

    self->results = g_object_ref(results);
    g_signal_connect_object(results, "notify::logs-state", G_CALLBACK(logs_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ps_results_get_timeline(results), "notify::range",
                            G_CALLBACK(range_changed_cb), self, G_CONNECT_SWAPPED);
    ps_spec_chart_set_spec(self, spec);
    return GTK_WIDGET(self);
}

void ps_spec_chart_set_spec(PsSpecChart *self, const PsChartSpec *spec)
{
    g_return_if_fail(PS_IS_SPEC_CHART(self));
    g_return_if_fail(spec != NULL);

    g_clear_pointer(&self->spec, ps_chart_spec_free);
    self->spec = ps_chart_spec_copy(spec);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "spec.build", ps_chart_recipe_can_load(spec));
    resolve(self);
}

const PsChartSpec *ps_spec_chart_get_spec(PsSpecChart *self)
{
    g_return_val_if_fail(PS_IS_SPEC_CHART(self), NULL);

    return self->spec;
}
