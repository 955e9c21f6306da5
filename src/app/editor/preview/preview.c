/* The live preview: the chart and the alerts that the subject gives on the log. */
#include "app/editor/parts.h"

#include "app/charts/chart-view.h"
#include "app/common/labels.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/editor/preview/alert-preview.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

typedef struct {
    PsLog *log;
    PsThresholdSet *set;
    const PsAnalysis *analysis;
    PsJob *job;
} Request;

G_DECLARE_FINAL_TYPE(PsEditorPreview, ps_editor_preview, PS, EDITOR_PREVIEW, PsEditorPart)

struct _PsEditorPreview {
    PsEditorPart parent_instance;

    /* From preview.ui. */
    GtkStack *stack;
    GtkLabel *message;
    GtkWidget *spinner, *open_button, *zoom_button;
    GtkDropDown *chart_choice;
    AdwBin *chart_bin, *badge_bin;
    GtkFlowBox *legend;
    GtkLabel *summary, *reason, *more;
    GtkListBox *alerts;

    PsLog *log;
    PsThresholdSet *set;        /* Held, so that no later set can have its address. */
    const PsAnalysis *analysis; /* The last one that was run. */
    PsTimeline *timeline;
    PsWork *running;
    PsAlertPreview *result;
};

G_DEFINE_FINAL_TYPE(PsEditorPreview, ps_editor_preview, PS_TYPE_EDITOR_PART)

static void free_request(gpointer data)
{
    g_autofree Request *request = data;

    ps_log_unref(request->log);
    ps_threshold_set_unref(request->set);
    ps_job_free(request->job);
}

static gpointer run(gpointer data, PsWork *work, GError **error)
{
    const Request *request = data;

    return ps_alert_preview_new(request->log, request->set, request->analysis, request->job, work,
                                error);
}

static void show_message(PsEditorPreview *self, const char *text)
{
    PsEditor *editor = ps_editor_part_get_editor(self);

    gtk_label_set_text(self->message, text);
    gtk_widget_set_visible(self->spinner, ps_editor_get_loading(editor));
    gtk_widget_set_visible(self->open_button, !ps_editor_get_loading(editor));
    gtk_stack_set_visible_child_name(self->stack, "message");
}

static void line_toggled_cb(PsEditorPreview *self)
{
    guint hidden = 0, bit = 1;

    for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(self->legend)); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell), bit <<= 1)
        hidden |= gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_widget_get_first_child(cell)))
                      ? 0
                      : bit;
    ps_chart_view_set_hidden(PS_CHART_VIEW(adw_bin_get_child(self->chart_bin)), hidden);
}

static void show_chart(PsEditorPreview *self)
{
    guint chosen = gtk_drop_down_get_selected(self->chart_choice);
    GtkWidget *child = adw_bin_get_child(self->chart_bin);

    if (self->result == NULL || chosen >= self->result->charts->len)
        return;

    PsChart *chart = self->result->charts->pdata[chosen];
    if (child != NULL)
        ps_chart_view_set_chart(PS_CHART_VIEW(child), chart);
    else
        adw_bin_set_child(self->chart_bin, ps_chart_view_new(chart, self->timeline));
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->legend))) != NULL)
        gtk_flow_box_remove(self->legend, child);
    for (guint i = 0; i < chart->lines->len; i++) {
        const char *name = ps_chart_get_line(chart, i)->label;
        g_autofree char *colour = g_strdup_printf("line-%u", i);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                         "max-width-chars", 20, "xalign", 0.0, NULL);
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "active", TRUE, "child", label, NULL);

        ps_widget_set_tooltip_and_label(check, name);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(line_toggled_cb), self);
        ps_flow_box_append(GTK_WIDGET(self->legend), ps_styled(check, colour));
    }
    line_toggled_cb(self);
}

static GtkWidget *create_alert(PsEditorPreview *self, const PsAlertStretch *stretch)
{
    const PsClock *clock = ps_log_get_clock(self->log);
    PsRange whole = ps_log_get_range(self->log);
    PsTimeStyle style =
        whole.end - whole.begin > G_TIME_SPAN_DAY ? PS_TIME_DISPLAY : PS_TIME_OF_DAY;
    g_autofree char *begin = ps_clock_format(clock, stretch->range.begin, style);
    g_autofree char *length = ps_format_duration(stretch->range.end - stretch->range.begin);
    g_autofree char *detail = g_strjoin(" · ", begin, length, stretch->series->label, NULL);
    gboolean is_critical = stretch->threshold->condition == PS_CONDITION_CRITICAL;
    GtkWidget *icon = gtk_image_new_from_icon_name(is_critical ? "dialog-error-symbolic"
                                                               : "dialog-warning-symbolic");
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", stretch->threshold->name, "xalign", 0.0,
                                   "wrap", TRUE, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);
    GtkWidget *row = ps_hbox_new(
        8, ps_styled(icon, is_critical ? "error" : "warning"),
        ps_vbox_new(0, name, ps_styled(ps_short_label_new(detail, "caption"), "dim-label"), NULL),
        NULL);

    ps_widget_set_tooltip(row, stretch->threshold->name);
    return row;
}

static void show_alerts(PsEditorPreview *self)
{
    const PsAlertPreview *result = self->result;
    guint left_out = (guint)MIN(result->left_out, G_MAXUINT);
    g_autofree char *counts =
        ps_word_alert_counts(result->evaluation->criticals, result->evaluation->warnings);
    g_autofree char *more =
        g_strdup_printf(ngettext("And %u more", "And %u more", left_out), left_out);

    adw_bin_set_child(self->badge_bin, ps_badge_new(result->status));
    gtk_label_set_text(self->summary, counts);
    ps_label_show(self->reason, result->reason);
    ps_label_show(self->more, left_out > 0 ? more : NULL);
    ps_list_box_clear(self->alerts);
    for (guint i = 0; i < result->stretches->len; i++)
        gtk_list_box_append(
            self->alerts, create_alert(self, &g_array_index(result->stretches, PsAlertStretch, i)));
}

static void done(gpointer owner, gpointer data, const GError *error)
{
    PsEditorPreview *self = owner;
    PsAlertPreview *result = data;

    g_clear_pointer(&self->result, ps_alert_preview_free);
    self->result = result;
    if (result == NULL) {
        show_message(self, error->message);
        return;
    }
    if (result->charts->len == 0) {
        show_message(self,
                     result->reason != NULL ? result->reason : _("There is nothing to chart."));
        return;
    }

    g_autofree const char **titles = g_new0(const char *, result->charts->len + 1);
    guint chosen = gtk_drop_down_get_selected(self->chart_choice);
    for (guint i = 0; i < result->charts->len; i++)
        titles[i] = ((const PsChart *)result->charts->pdata[i])->title;
    ps_choices_show(self->chart_choice, titles, chosen < result->charts->len ? chosen : 0);
    gtk_widget_set_visible(GTK_WIDGET(self->chart_choice), result->charts->len > 1);
    show_chart(self);
    show_alerts(self);
    gtk_stack_set_visible_child_name(self->stack, "result");
}

static void range_changed_cb(GtkWidget *zoom_button, PsTimeline *timeline)
{
    gtk_widget_set_visible(zoom_button, ps_timeline_is_zoomed(timeline));
}

static void reset_zoom_cb(PsEditorPreview *self)
{
    ps_timeline_reset(self->timeline);
}

static void alert_activated_cb(PsEditorPreview *self, GtkListBoxRow *row)
{
    PsRange range =
        g_array_index(self->result->stretches, PsAlertStretch, gtk_list_box_row_get_index(row))
            .range;
    PsTime margin = (range.end - range.begin) / 2;

    ps_timeline_set_range(self->timeline, (PsRange){range.begin - margin, range.end + margin});
}

static void clear(PsEditorPreview *self)
{
    self->analysis = NULL;
    ps_task_cancel(&self->running);
    g_clear_pointer(&self->result, ps_alert_preview_free);
    g_clear_pointer(&self->log, ps_log_unref);
    g_clear_pointer(&self->set, ps_threshold_set_unref);
    g_clear_object(&self->timeline);
}

static void use_log(PsEditorPreview *self, PsLog *log)
{
    clear(self);
    adw_bin_set_child(self->chart_bin, NULL);
    gtk_widget_set_visible(self->zoom_button, FALSE);
    if (log == NULL)
        return;
    self->log = ps_log_ref(log);
    self->timeline = ps_timeline_new_for_log(log);
    g_signal_connect_object(self->timeline, "notify::range", G_CALLBACK(range_changed_cb),
                            self->zoom_button, G_CONNECT_SWAPPED);
}

static void update(PsEditorPart *part)
{
    static const PsTaskKind kind = {run, free_request, (GDestroyNotify)ps_alert_preview_free, done};
    PsEditorPreview *self = PS_EDITOR_PREVIEW(part);
    PsEditor *editor = ps_editor_part_get_editor(part);
    PsLog *log = ps_editor_get_log(editor);
    PsEditedFile *document = ps_editor_part_get_document(part);
    PsThresholdSet *set = ps_edited_file_get_set(document);
    const PsAnalysis *analysis = ps_edited_file_get_analysis(document);

    if (log != self->log)
        use_log(self, log);
    if (ps_editor_get_loading(editor))
        show_message(self, _("Reading the log…"));
    else if (ps_editor_get_log_error(editor) != NULL)
        show_message(self, ps_editor_get_log_error(editor));
    else if (log == NULL)
        show_message(self, _("Open a log to see the effect of each rule as you write it."));
    if (log == NULL || analysis == NULL || (set == self->set && analysis == self->analysis))
        return;

    Request request = {ps_log_ref(log), ps_threshold_set_ref(set), analysis,
                       ps_job_copy(ps_editor_get_job(editor))};
    ps_threshold_set_unref(self->set);
    self->set = ps_threshold_set_ref(set);
    self->analysis = analysis;
    ps_task_start(&self->running, &kind, g_memdup2(&request, sizeof request), self);
}

static void ps_editor_preview_dispose(GObject *object)
{
    clear(PS_EDITOR_PREVIEW(object));
    G_OBJECT_CLASS(ps_editor_preview_parent_class)->dispose(object);
}

static void ps_editor_preview_class_init(PsEditorPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_editor_preview_dispose;
    PS_EDITOR_PART_CLASS(klass)->update = update;
}

static void ps_editor_preview_init(PsEditorPreview *self)
{
}

GtkWidget *ps_editor_preview_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PS_RESOURCE("editor/preview.ui"));
    PsEditorPreview *self = g_object_new(ps_editor_preview_get_type(), "editor", editor, "child",
                                         gtk_builder_get_object(builder, "stack"), NULL);

    self->stack = GTK_STACK(gtk_builder_get_object(builder, "stack"));
    self->message = GTK_LABEL(gtk_builder_get_object(builder, "message"));
    self->spinner = GTK_WIDGET(gtk_builder_get_object(builder, "spinner"));
    self->open_button = GTK_WIDGET(gtk_builder_get_object(builder, "open_button"));
    self->zoom_button = GTK_WIDGET(gtk_builder_get_object(builder, "zoom_button"));
    self->chart_bin = ADW_BIN(gtk_builder_get_object(builder, "chart_bin"));
    self->badge_bin = ADW_BIN(gtk_builder_get_object(builder, "badge_bin"));
    self->legend = GTK_FLOW_BOX(gtk_builder_get_object(builder, "legend"));
    self->summary = GTK_LABEL(gtk_builder_get_object(builder, "summary"));
    self->reason = GTK_LABEL(gtk_builder_get_object(builder, "reason"));
    self->more = GTK_LABEL(gtk_builder_get_object(builder, "more"));
    self->alerts = GTK_LIST_BOX(gtk_builder_get_object(builder, "alerts"));
    self->chart_choice = GTK_DROP_DOWN(ps_short_drop_down_new(_("Chart"), 24));
    gtk_box_prepend(GTK_BOX(gtk_builder_get_object(builder, "chart_bar")),
                    GTK_WIDGET(self->chart_choice));
    g_signal_connect_swapped(self->chart_choice, "notify::selected", G_CALLBACK(show_chart), self);
    g_signal_connect_swapped(self->zoom_button, "clicked", G_CALLBACK(reset_zoom_cb), self);
    g_signal_connect_swapped(self->alerts, "row-activated", G_CALLBACK(alert_activated_cb), self);
    return ps_styled(GTK_WIDGET(self), "editor-preview");
}
