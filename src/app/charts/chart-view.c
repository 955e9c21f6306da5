/* The chart widget: asks for frames, shows them, and turns gestures into zooming. */
#include "app/charts/chart-view.h"

#include "app/charts/timeline-keys.h"
#include "app/common/task.h"

#include <adwaita.h>
#include <math.h>

/* In pixels. A shorter drag is a click with an unsteady hand. */
#define HEIGHT 220
#define NARROWEST 280
#define SHORTEST_DRAG 4

/* What one notch of the wheel does to the range. */
#define WHEEL_ZOOM 1.25
#define WHEEL_PAN 0.1

/* A touchpad scrolls by pixels, and twenty of them feel like one notch. */
#define NOTCHES_PER_PIXEL 0.05

/* In heights of the page. A chart further from sight gives up its picture. */
#define FURTHEST_KEPT 3

struct _PsChartView {
    GtkWidget parent_instance;

    guint hidden;
    guint highlighted;
    gboolean has_pointer;
    double pointer_x;
    double pointer_y;
    double drag_from; /* NaN unless a range is being selected. */
    double drag_to;

    PsChart *chart;
    PsChartData *data;
    PsTimeline *timeline;
    PsChartFrame *frame;
    PsWork *rendering;
    PsCrosshair *crosshair;
    PsWork *reading;
    GSignalGroup *scrolling;
};

G_DEFINE_FINAL_TYPE(PsChartView, ps_chart_view, GTK_TYPE_WIDGET)

static PsChartStyle get_style(PsChartView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    return (PsChartStyle){
        .width = gtk_widget_get_width(widget),
        .height = gtk_widget_get_height(widget),
        .scale = gtk_widget_get_scale_factor(widget),
        .dark = adw_style_manager_get_dark(adw_style_manager_get_default()),
        .hidden = self->hidden,
        .highlighted = self->highlighted,
    };
}

/* How many heights of the scrolled window lie between it and the chart; 0 when they overlap. */
static double get_distance_from_sight(PsChartView *self)
{
    GtkWidget *window = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;

    if (!window || !gtk_widget_compute_bounds(GTK_WIDGET(self), window, &bounds))
        return 0;

    double height = MAX(gtk_widget_get_height(window), 1);
    double top = (double)bounds.origin.y;
    return fmax(fmax(top - height, -top - (double)bounds.size.height), 0) / height;
}

static gboolean is_in_sight(PsChartView *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self)) && get_distance_from_sight(self) == 0;
}

/* Whether the frame on show has the present chart, range and style. */
static gboolean is_current(PsChartView *self)
{
    PsChartStyle style = get_style(self);

    return ps_chart_frame_shows(self->frame, self->chart, self->timeline, &style);
}

static gpointer render(gpointer frame, PsWork *work, GError **error)
{
    return ps_chart_frame_render(frame, work, error) ? frame : NULL;
}

/* Rendering fails only when it is cancelled, so there is a frame. */
static void rendered_cb(gpointer owner, gpointer frame, const GError *error)
{
    PsChartView *self = owner;

    g_clear_pointer(&self->frame, ps_chart_frame_unref);
    self->frame = ps_chart_frame_ref(frame);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "rendered");
}

/* One frame at a time: a drag or a wheel asks for far more than could be shown. */
static void request_frame(PsChartView *self)
{
    static const PsTaskKind kind = {render, (GDestroyNotify)ps_chart_frame_unref, NULL,
                                    rendered_cb};
    PsChartStyle style = get_style(self);

    if (self->rendering || style.width < NARROWEST || is_current(self) || !is_in_sight(self))
        return;
    ps_task_start(&self->rendering, &kind,
                  ps_chart_frame_new(self->chart, self->data, self->timeline, &style, self->frame),
                  self);
}

static gpointer read_crosshair(gpointer crosshair, PsWork *work, GError **error)
{
    ps_crosshair_read(crosshair);
    return crosshair;
}

static void set_crosshair(PsChartView *self, PsCrosshair *crosshair)
{
    g_clear_pointer(&self->crosshair, ps_crosshair_unref);
    self->crosshair = crosshair ? ps_crosshair_ref(crosshair) : NULL;
    g_signal_emit_by_name(self, "crosshair-changed");
}

/* NULL unless they belong to the picture on show. */
static const PsCrosshair *get_shown_values(PsChartView *self)
{
    return self->crosshair && self->frame && self->crosshair->chart == self->frame->chart
               ? self->crosshair
               : NULL;
}

static void cursor_changed_cb(PsChartView *self);

static void crosshair_read_cb(gpointer owner, gpointer crosshair, const GError *error)
{
    PsChartView *self = owner;

    set_crosshair(self, crosshair);
    if (get_shown_values(self) && gtk_widget_has_focus(owner)) {
        g_autofree char *text = ps_crosshair_describe(crosshair, self->frame);

        gtk_accessible_update_property(owner, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    }
    cursor_changed_cb(self);
}

/* One reading at a time, and then one for wherever the cursor has got to. */
static void cursor_changed_cb(PsChartView *self)
{
    static const PsTaskKind kind = {read_crosshair, (GDestroyNotify)ps_crosshair_unref, NULL,
                                    crosshair_read_cb};
    PsTime time = self->timeline ? ps_timeline_get_cursor(self->timeline) : PS_TIME_NONE;

    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (time == PS_TIME_NONE || !is_in_sight(self)) {
        ps_task_cancel(&self->reading);
        if (self->crosshair)
            set_crosshair(self, NULL);
    } else if (!self->reading && (!self->crosshair || self->crosshair->time != time)) {
        ps_task_start(&self->reading, &kind, ps_crosshair_new(self->chart, time), self);
    }
}

/* Across a heat map run the hours of a day, so the pointer says nothing about the timeline. */
static gboolean has_time_axis(PsChartView *self)
{
    return self->chart->layout != PS_LAYOUT_HEAT_MAP;
}

static void snapshot_selection(PsChartView *self, GtkSnapshot *snapshot)
{
    GdkRGBA colour = ps_rgba_from_colour(ps_theme_get(self->frame->style.dark)->lines[0], 0.2f);
    int height = self->frame->style.height - PS_CHART_TOP_MARGIN - PS_CHART_BOTTOM_MARGIN;

    gtk_snapshot_append_color(
        snapshot, &colour,
        &GRAPHENE_RECT_INIT((float)MIN(self->drag_from, self->drag_to), PS_CHART_TOP_MARGIN,
                            (float)fabs(self->drag_to - self->drag_from), (float)height));
}

static void ps_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PsChartView *self = PS_CHART_VIEW(widget);
    const PsChartFrame *frame = self->frame;

    request_frame(self);
    if (!frame)
        return;
    gtk_snapshot_append_node(snapshot, frame->picture);
    if (!has_time_axis(self))
        return;
    if (!isnan(self->drag_from))
        snapshot_selection(self, snapshot);
    ps_crosshair_snapshot(
        widget, snapshot, frame, ps_timeline_get_cursor(self->timeline),
        self->has_pointer || gtk_widget_has_visible_focus(widget) ? get_shown_values(self) : NULL,
        self->pointer_y);
}

static void scrolled_cb(PsChartView *self)
{
    double distance = get_distance_from_sight(self);

    /* A page can hold thousands of charts, so those far away give up their pixels. */
    if (distance > FURTHEST_KEPT && self->frame) {
        g_clear_pointer(&self->frame, ps_chart_frame_unref);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    } else if (distance == 0 && !is_current(self)) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void ps_chart_view_map(GtkWidget *widget)
{
    PsChartView *self = PS_CHART_VIEW(widget);
    GtkWidget *window = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);

    GTK_WIDGET_CLASS(ps_chart_view_parent_class)->map(widget);
    g_signal_group_set_target(
        self->scrolling,
        window ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window)) : NULL);
}

static double get_position(PsChartView *self, double x)
{
    PsChartStyle style = get_style(self);

    return (x - PS_CHART_LEFT_MARGIN) / ps_chart_style_get_columns(&style);
}

static PsTime get_time(PsChartView *self, double x)
{
    return ps_range_get_time(ps_timeline_get_range(self->timeline), get_position(self, x));
}

static void motion_cb(PsChartView *self, double x, double y)
{
    double position = has_time_axis(self) ? get_position(self, x) : -1;

    self->has_pointer = TRUE;
    self->pointer_x = x;
    self->pointer_y = y;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    ps_timeline_set_cursor(self->timeline,
                           position >= 0 && position <= 1 ? get_time(self, x) : PS_TIME_NONE);
}

static void leave_cb(PsChartView *self)
{
    self->has_pointer = FALSE;
    if (self->timeline)
        ps_timeline_set_cursor(self->timeline, PS_TIME_NONE);
}

static double clamp_x(PsChartView *self, double x)
{
    double right = gtk_widget_get_width(GTK_WIDGET(self)) - PS_CHART_RIGHT_MARGIN;

    return CLAMP(x, PS_CHART_LEFT_MARGIN, right);
}

static void drag_begin_cb(PsChartView *self, double x, double y)
{
    self->drag_from = self->drag_to = clamp_x(self, x);
    self->pointer_x = x;
}

static void drag_update_cb(PsChartView *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double start = self->drag_from;

    gtk_gesture_drag_get_start_point(gesture, &start, NULL);
    self->drag_to = clamp_x(self, start + dx);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drag_end_cb(PsChartView *self, double dx, double dy, GtkGestureDrag *gesture)
{
    drag_update_cb(self, dx, dy, gesture);

    double from = self->drag_from;
    double to = self->drag_to;

    self->drag_from = (double)NAN;
    if (isnan(from) || !has_time_axis(self))
        return;
    if (fabs(to - from) < SHORTEST_DRAG)
        g_signal_emit_by_name(self->timeline, "picked", get_time(self, from));
    else
        ps_timeline_set_range(self->timeline, (PsRange){get_time(self, MIN(from, to)),
                                                        get_time(self, MAX(from, to))});
}

static void drag_cancel_cb(PsChartView *self)
{
    self->drag_from = (double)NAN;
}

static void pressed_cb(PsChartView *self, int presses)
{
    if (presses == 2)
        ps_timeline_reset(self->timeline);
}

/* The bare wheel is left to the page, which would be hard to scroll otherwise. */
static gboolean scroll_cb(PsChartView *self, double dx, double dy,
                          GtkEventControllerScroll *controller)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    double size = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL
                      ? 1
                      : NOTCHES_PER_PIXEL;
    double anchor = get_position(self, self->pointer_x);

    if (state & GDK_CONTROL_MASK)
        ps_timeline_zoom(self->timeline, pow(WHEEL_ZOOM, dy * size), CLAMP(anchor, 0, 1));
    else if (state & GDK_SHIFT_MASK || fabs(dx) > fabs(dy))
        ps_timeline_pan(self->timeline, (dx + dy) * size * WHEEL_PAN);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void range_changed_cb(PsChartView *self)
{
    if (self->has_pointer)
        motion_cb(self, self->pointer_x, self->pointer_y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void ps_chart_view_dispose(GObject *object)
{
    PsChartView *self = PS_CHART_VIEW(object);

    ps_task_cancel(&self->rendering);
    ps_task_cancel(&self->reading);
    g_clear_pointer(&self->crosshair, ps_crosshair_unref);
    g_clear_object(&self->scrolling);
    g_clear_object(&self->timeline);
    g_clear_pointer(&self->frame, ps_chart_frame_unref);
    g_clear_pointer(&self->data, ps_chart_data_unref);
    g_clear_pointer(&self->chart, ps_chart_unref);
    G_OBJECT_CLASS(ps_chart_view_parent_class)->dispose(object);
}

static void ps_chart_view_class_init(PsChartViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_chart_view_dispose;
    widget_class->map = ps_chart_view_map;
    widget_class->snapshot = ps_chart_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("rendered", PS_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("crosshair-changed", PS_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ps_chart_view_init(PsChartView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *click = gtk_gesture_click_new();

    self->drag_from = (double)NAN;
    self->scrolling = g_signal_group_new(GTK_TYPE_ADJUSTMENT);
    g_signal_group_connect_swapped(self->scrolling, "value-changed", G_CALLBACK(scrolled_cb), self);
    g_signal_group_connect_swapped(self->scrolling, "changed", G_CALLBACK(scrolled_cb), self);

    g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(scroll_cb), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_begin_cb), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_update_cb), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_end_cb), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(drag_cancel_cb), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed_cb), self);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, scroll);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));

    gtk_widget_set_size_request(widget, NARROWEST, HEIGHT);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_cursor_from_name(widget, "crosshair");
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

GtkWidget *ps_chart_view_new(PsChart *chart, PsTimeline *timeline)
{
    g_return_val_if_fail(PS_IS_TIMELINE(timeline), NULL);

    PsChartView *self = g_object_new(PS_TYPE_CHART_VIEW, NULL);

    self->timeline = g_object_ref(timeline);
    gtk_widget_add_controller(GTK_WIDGET(self), ps_timeline_keys_new(timeline));
    g_signal_connect_object(timeline, "notify::range", G_CALLBACK(range_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(timeline, "notify::cursor", G_CALLBACK(cursor_changed_cb), self,
                            G_CONNECT_SWAPPED);
    ps_chart_view_set_chart(self, chart);
    return GTK_WIDGET(self);
}

void ps_chart_view_set_chart(PsChartView *self, PsChart *chart)
{
    g_return_if_fail(PS_IS_CHART_VIEW(self));

    g_autoptr(PsChart) old = self->chart;

    self->chart = ps_chart_ref(chart);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   chart->title, -1);
    ps_task_cancel(&self->reading);
    set_crosshair(self, NULL);
    cursor_changed_cb(self);
}

void ps_chart_view_set_data(PsChartView *self, PsChartData *data)
{
    g_return_if_fail(PS_IS_CHART_VIEW(self));

    g_autoptr(PsChartData) old = self->data;

    self->data = ps_chart_data_ref(data);
}

void ps_chart_view_set_hidden(PsChartView *self, guint lines)
{
    g_return_if_fail(PS_IS_CHART_VIEW(self));

    self->hidden = lines;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ps_chart_view_set_highlighted(PsChartView *self, guint lines)
{
    g_return_if_fail(PS_IS_CHART_VIEW(self));

    self->highlighted = lines;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const PsChartFrame *ps_chart_view_get_frame(PsChartView *self)
{
    g_return_val_if_fail(PS_IS_CHART_VIEW(self), NULL);

    return self->frame;
}

const PsCrosshair *ps_chart_view_get_crosshair(PsChartView *self)
{
    g_return_val_if_fail(PS_IS_CHART_VIEW(self), NULL);

    return self->crosshair;
}
