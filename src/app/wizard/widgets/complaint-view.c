/* Shows the preview chart, and keeps its selection and the time of the complaint in step. */
#include "app/wizard/widgets/complaint-view.h"

#include <glib/gi18n-lib.h>

#include "app/charts/chart-view.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/wizard/widgets/time-row.h"
#include "diagnosis/diagnosis.h"

#define PROP_PROBLEM 1

struct _PsComplaintView {
    AdwBin parent_instance;

    AdwBin *chart_bin;
    PsTimeRow *begin_row;
    PsTimeRow *end_row;
    GtkWidget *clear_button;

    PsDraft *draft;
    PsTimeline *timeline; /* NULL while there is no chart. */
    const char *problem;
    gboolean is_syncing; /* Between the chart and the rows, each of which follows the other. */
};

G_DEFINE_FINAL_TYPE(PsComplaintView, ps_complaint_view, ADW_TYPE_BIN)

static const PsClock *get_clock(PsComplaintView *self)
{
    return ps_log_get_clock(ps_draft_get_survey(self->draft)->sources->log);
}

/* One end alone is an instant or, if it has no time of day, that whole day. */
static const char *read_rows(PsComplaintView *self, PsRange *around)
{
    PsRange log = ps_draft_get_log_range(self->draft);
    gboolean has_begin = *gtk_editable_get_text(GTK_EDITABLE(self->begin_row)) != '\0';
    gboolean has_end = *gtk_editable_get_text(GTK_EDITABLE(self->end_row)) != '\0';

    if (!ps_time_row_get_time(has_begin ? self->begin_row : self->end_row, FALSE, &around->begin) ||
        !ps_time_row_get_time(has_end ? self->end_row : self->begin_row, TRUE, &around->end))
        return _("Write times as 2025-03-31 22:15:00");
    if (has_begin != has_end && ps_range_get_length(*around) < PS_MINUTE)
        around->end = around->begin;
    if (around->end < around->begin ||
        (around->begin == PS_TIME_NONE) != (around->end == PS_TIME_NONE))
        return _("The range ends before it begins");
    if (around->begin != PS_TIME_NONE && log.begin != PS_TIME_NONE &&
        (around->begin > log.end || around->end < log.begin))
        return _("The logs do not cover the time of the complaint");
    return NULL;
}

static void show_on_chart(PsComplaintView *self, PsRange around)
{
    if (self->timeline == NULL || self->is_syncing)
        return;
    self->is_syncing = TRUE;
    if (around.begin == PS_TIME_NONE)
        ps_timeline_reset(self->timeline);
    else
        ps_timeline_zoom_to(self->timeline,
                            ps_clock_range_from_wall(get_clock(self), ps_complaint_widen(around)));
    self->is_syncing = FALSE;
}

static void time_changed_cb(PsComplaintView *self)
{
    PsRange around = PS_RANGE_ALL;

    if (self->draft == NULL)
        return;
    self->problem = read_rows(self, &around);
    ps_widget_set_class(self->begin_row, "error", self->problem != NULL);
    ps_widget_set_class(self->end_row, "error", self->problem != NULL);
    gtk_widget_set_sensitive(self->clear_button,
                             self->problem != NULL || around.begin != PS_TIME_NONE);
    if (self->problem == NULL) {
        g_object_set(ps_draft_get_form(self->draft), "around-begin", around.begin, "around-end",
                     around.end, NULL);
        show_on_chart(self, around);
    }
    g_object_notify(G_OBJECT(self), "problem");
}

static void fill_rows(PsComplaintView *self, PsRange around)
{
    ps_time_row_set_time(self->begin_row, around.begin);
    ps_time_row_set_time(self->end_row, around.end != around.begin ? around.end : PS_TIME_NONE);
}

static void clear_cb(PsComplaintView *self)
{
    fill_rows(self, PS_RANGE_ALL);
}

static void form_replaced_cb(PsComplaintView *self)
{
    fill_rows(self, ps_draft_get_job(self->draft)->wall_around);
}

static void range_changed_cb(PsComplaintView *self)
{
    if (self->is_syncing)
        return;
    self->is_syncing = TRUE;
    fill_rows(self, ps_timeline_has_selection(self->timeline)
                        ? ps_survey_to_wall(ps_draft_get_survey(self->draft),
                                            ps_timeline_get_focus(self->timeline))
                        : PS_RANGE_ALL);
    self->is_syncing = FALSE;
}

static void drop_chart(PsComplaintView *self)
{
    if (self->timeline != NULL)
        g_signal_handlers_disconnect_by_data(self->timeline, self);
    g_clear_object(&self->timeline);
}

static void survey_changed_cb(PsComplaintView *self)
{
    const PsSurvey *survey = ps_draft_get_survey(self->draft);
    PsChart *chart = survey != NULL ? survey->preview : NULL;

    drop_chart(self);
    if (chart != NULL) {
        self->timeline = ps_timeline_new_for_log(survey->sources->log);
        g_signal_connect_swapped(self->timeline, "notify::range", G_CALLBACK(range_changed_cb),
                                 self);
    }
    adw_bin_set_child(self->chart_bin,
                      chart != NULL ? ps_chart_view_new(chart, self->timeline) : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->chart_bin), chart != NULL);
    time_changed_cb(self);
}

void ps_complaint_view_attach(PsComplaintView *self, PsDraft *draft)
{
    g_return_if_fail(PS_IS_COMPLAINT_VIEW(self) && self->draft == NULL && PS_IS_DRAFT(draft));

    self->draft = g_object_ref(draft);
    g_signal_connect_object(draft, "notify::survey", G_CALLBACK(survey_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ps_draft_get_form(draft), "replaced", G_CALLBACK(form_replaced_cb),
                            self, G_CONNECT_SWAPPED);
}

const char *ps_complaint_view_get_problem(PsComplaintView *self)
{
    g_return_val_if_fail(PS_IS_COMPLAINT_VIEW(self), NULL);

    return self->problem;
}

static void ps_complaint_view_get_property(GObject *object, guint id, GValue *value,
                                           GParamSpec *spec)
{
    g_value_set_string(value, PS_COMPLAINT_VIEW(object)->problem);
}

static void ps_complaint_view_dispose(GObject *object)
{
    drop_chart(PS_COMPLAINT_VIEW(object));
    g_clear_object(&PS_COMPLAINT_VIEW(object)->draft);
    G_OBJECT_CLASS(ps_complaint_view_parent_class)->dispose(object);
}

static void ps_complaint_view_class_init(PsComplaintViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = ps_complaint_view_get_property;
    object_class->dispose = ps_complaint_view_dispose;
    g_object_class_install_property(object_class, PROP_PROBLEM,
                                    g_param_spec_string("problem", NULL, NULL, NULL,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

    g_type_ensure(PS_TYPE_TIME_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("wizard/complaint-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsComplaintView, chart_bin);
    gtk_widget_class_bind_template_child(widget_class, PsComplaintView, begin_row);
    gtk_widget_class_bind_template_child(widget_class, PsComplaintView, end_row);
    gtk_widget_class_bind_template_child(widget_class, PsComplaintView, clear_button);
    gtk_widget_class_bind_template_callback(widget_class, time_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, clear_cb);
}

static void ps_complaint_view_init(PsComplaintView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
