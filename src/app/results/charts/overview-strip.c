/* The strip of findings and alerts over time. */
#include "app/results/charts/overview-strip.h"

#include "app/charts/crosshair.h"
#include "chart/drawing/draw.h"
#include "chart/drawing/ticks.h"
#include "document/wording.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>
#include <math.h>

/* In pixels. The findings have the upper part of the bars' height, and the alerts the lower. */
#define BARS_HEIGHT 26
#define ALERTS_HEIGHT 8
#define LABELS_HEIGHT 18
#define NARROWEST_BAR 3
#define SHORTEST_DRAG 4
#define TICK_DISTANCE 110

/* Alerts are paler than the findings, which matter more, and all shows through what dims it. */
#define TRACK_OPACITY 0.05f
#define ALERT_OPACITY 0.4f
#define OUTSIDE_RANGE_OPACITY 0.55f
#define CURSOR_OPACITY 0.8f

/* An episode of a finding. */
typedef struct {
    PsRange range;
    const PsSection *finding;
} Bar;

struct _PsOverviewStrip {
    GtkWidget parent_instance;

    PsRange dragged; /* PS_RANGE_ALL unless a range is being chosen. */
    double drag_from;
    PsTimeline *timeline; /* Borrowed from the results. */

    PsResults *results;
    PsDocument *document;
    GArray *bars; /* The most important finding's first. */
};

G_DEFINE_FINAL_TYPE(PsOverviewStrip, ps_overview_strip, GTK_TYPE_WIDGET)

static void add_bars(PsOverviewStrip *self, const char *group)
{
    const GPtrArray *findings = ps_document_find(self->document, group)->children;

    for (guint i = 0; i < findings->len; i++) {
        const PsSection *section = findings->pdata[i];

        if (!section->finding || section->is_left_out)
            continue;

        const GArray *episodes = section->finding->episodes;
        for (guint j = 0; j < MAX(episodes->len, 1); j++) {
            Bar bar = {j < episodes->len ? g_array_index(episodes, PsRange, j) : section->range,
                       section};

            if (bar.range.begin != PS_TIME_NONE && bar.range.end != PS_TIME_NONE)
                g_array_append_val(self->bars, bar);
        }
    }
}

static void document_changed_cb(PsOverviewStrip *self)
{
    g_clear_pointer(&self->document, ps_document_unref);
    self->document = ps_document_ref(ps_results_get_document(self->results));
    g_array_set_size(self->bars, 0);
    add_bars(self, PS_FINDINGS_ID);
    add_bars(self, PS_OBSERVATIONS_ID);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The strip has the margins of a chart, so that their time axes line up. */
static float get_span(PsOverviewStrip *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));

    return (float)MAX(width - PS_CHART_LEFT_MARGIN - PS_CHART_RIGHT_MARGIN, 1);
}

static float get_x(PsOverviewStrip *self, PsTime time)
{
    PsRange whole = ps_timeline_get_whole(self->timeline);
    double position = ps_range_get_position(whole, CLAMP(time, whole.begin, whole.end));

    return PS_CHART_LEFT_MARGIN + roundf((float)position * get_span(self));
}

static PsTime get_time(PsOverviewStrip *self, double x)
{
    return ps_range_get_time(ps_timeline_get_whole(self->timeline),
                             (x - PS_CHART_LEFT_MARGIN) / (double)get_span(self));
}

static float get_bar_width(PsOverviewStrip *self, const Bar *bar)
{
    return fmaxf(get_x(self, bar->range.end) - get_x(self, bar->range.begin), NARROWEST_BAR);
}

static guint32 get_colour(const PsTheme *theme, int grade)
{
    return grade == PS_GRADE_CRITICAL  ? theme->tones[PS_TONE_CRITICAL]
           : grade == PS_GRADE_WARNING ? theme->tones[PS_TONE_WARNING]
                                       : theme->muted_line;
}

static void fill(GtkSnapshot *snapshot, guint32 colour, float alpha, float x, float y, float width,
                 float height)
{
    GdkRGBA rgba = ps_rgba_from_colour(colour, alpha);

    if (width > 0 && height > 0)
        gtk_snapshot_append_color(snapshot, &rgba, &GRAPHENE_RECT_INIT(x, y, width, height));
}

static void snapshot_alerts(PsOverviewStrip *self, GtkSnapshot *snapshot, const PsTheme *theme)
{
    const char *grades = self->document->alert_grades;
    gsize count = grades ? strlen(grades) : 0;
    PsRange range = self->document->range;

    for (gsize i = 0; i < count && range.begin != PS_TIME_NONE; i++) {
        float left = get_x(self, ps_range_get_time(range, (double)i / (double)count));
        float right = get_x(self, ps_range_get_time(range, (double)(i + 1) / (double)count));

        if (grades[i] - '0' >= PS_GRADE_WARNING)
            fill(snapshot, get_colour(theme, grades[i] - '0'), ALERT_OPACITY, left,
                 BARS_HEIGHT - ALERTS_HEIGHT, right - left, ALERTS_HEIGHT);
    }
}

static void snapshot_bars(PsOverviewStrip *self, GtkSnapshot *snapshot, const PsTheme *theme)
{
    for (guint i = self->bars->len; i-- > 0;) {
        const Bar *bar = &g_array_index(self->bars, Bar, i);

        fill(snapshot, get_colour(theme, (int)bar->finding->grade), 1,
             get_x(self, bar->range.begin), 2, get_bar_width(self, bar),
             BARS_HEIGHT - ALERTS_HEIGHT - 3);
    }
}

static void snapshot_text(PsOverviewStrip *self, GtkSnapshot *snapshot, const char *text, float x,
                          float y, const PsTheme *theme)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    GdkRGBA colour = ps_rgba_from_colour(theme->dim_text, 1);
    int width;

    pango_layout_get_pixel_size(layout, &width, NULL);
    x = fminf(fmaxf(roundf(x - (float)width / 2), 0),
              (float)(gtk_widget_get_width(GTK_WIDGET(self)) - width));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(x, y));
    gtk_snapshot_append_layout(snapshot, layout, &colour);
    gtk_snapshot_restore(snapshot);
}

/* The strip has one line where a chart has two. A caption is a date, which stands for its time, or
 * the weekday of a label that is a date. */
static char *name_tick(const PsTick *tick)
{
    if (!tick->caption[0])
        return g_strdup(tick->label);
    if (strchr(tick->label, ':'))
        return g_strdup(tick->caption);
    return g_strjoin(" ", tick->caption, tick->label, NULL);
}

static void snapshot_times(PsOverviewStrip *self, GtkSnapshot *snapshot, const PsTheme *theme)
{
    PsRange whole = ps_timeline_get_whole(self->timeline);
    g_autoptr(PsChart) axis =
        ps_chart_new("", PS_UNIT_NONE, ps_results_get_clock(self->results), whole);
    g_autoptr(GArray) ticks =
        ps_ticks_for_time(axis, whole, (guint)get_span(self) / TICK_DISTANCE + 1);

    for (guint i = 0; i < ticks->len; i++) {
        const PsTick *tick = &g_array_index(ticks, PsTick, i);
        float x = PS_CHART_LEFT_MARGIN + roundf((float)tick->position * get_span(self));
        g_autofree char *name = name_tick(tick);

        fill(snapshot, theme->muted_line, 1, x, BARS_HEIGHT, 1, 3);
        snapshot_text(self, snapshot, name, x, BARS_HEIGHT + 3, theme);
    }
}

/* The selected episode, when the charts show more than that. */
static void snapshot_focus(PsOverviewStrip *self, GtkSnapshot *snapshot, const PsTheme *theme)
{
    PsRange focus = ps_timeline_get_focus(self->timeline);
    PsRange range = ps_timeline_get_range(self->timeline);
    float left = get_x(self, focus.begin);

    if (!ps_range_equal(focus, range))
        fill(snapshot, theme->lines[0], 1, left, BARS_HEIGHT,
             fmaxf(get_x(self, focus.end) - left, 2), 3);
}

static void snapshot_cursor(PsOverviewStrip *self, GtkSnapshot *snapshot, const PsTheme *theme)
{
    PsTime cursor = ps_timeline_get_cursor(self->timeline);

    if (cursor != PS_TIME_NONE)
        fill(snapshot, theme->text, CURSOR_OPACITY, get_x(self, cursor), 0, 1, BARS_HEIGHT);
}

static void ps_overview_strip_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PsOverviewStrip *self = PS_OVERVIEW_STRIP(widget);
    const PsTheme *theme =
        ps_theme_get(adw_style_manager_get_dark(adw_style_manager_get_default()));
    gboolean is_dragging = self->dragged.begin != PS_TIME_NONE;
    float start = PS_CHART_LEFT_MARGIN;
    float end = start + get_span(self);

    fill(snapshot, theme->text, TRACK_OPACITY, start, 0, end - start, BARS_HEIGHT);
    snapshot_text(self, snapshot, _("Findings"), start / 2, 0, theme);
    snapshot_text(self, snapshot, _("Alerts"), start / 2, BARS_HEIGHT / 2.0f + 1, theme);
    snapshot_alerts(self, snapshot, theme);
    snapshot_bars(self, snapshot, theme);
    snapshot_times(self, snapshot, theme);
    snapshot_focus(self, snapshot, theme);
    snapshot_cursor(self, snapshot, theme);
    if (!is_dragging && !ps_timeline_is_zoomed(self->timeline))
        return;

    PsRange range = is_dragging ? self->dragged : ps_timeline_get_range(self->timeline);
    float left = get_x(self, range.begin);
    float span = fmaxf(get_x(self, range.end) - left, 4);
    GdkRGBA edge = ps_rgba_from_colour(theme->lines[0], 1);
    GskRoundedRect outline;

    fill(snapshot, theme->background, OUTSIDE_RANGE_OPACITY, start, 0, left - start, BARS_HEIGHT);
    fill(snapshot, theme->background, OUTSIDE_RANGE_OPACITY, left + span, 0, end - left - span,
         BARS_HEIGHT);
    gsk_rounded_rect_init_from_rect(&outline, &GRAPHENE_RECT_INIT(left, 0, span, BARS_HEIGHT), 3);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){2, 2, 2, 2},
                               (GdkRGBA[]){edge, edge, edge, edge});
}

static void drag_begin_cb(PsOverviewStrip *self, double x, double y)
{
    self->drag_from = x;
}

static void drag_update_cb(PsOverviewStrip *self, double dx, double dy)
{
    self->dragged = PS_RANGE_ALL;
    if (fabs(dx) >= SHORTEST_DRAG)
        self->dragged = (PsRange){get_time(self, self->drag_from + MIN(dx, 0)),
                                  get_time(self, self->drag_from + MAX(dx, 0))};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static const Bar *find_bar(PsOverviewStrip *self, double x)
{
    for (guint i = 0; i < self->bars->len; i++) {
        const Bar *bar = &g_array_index(self->bars, Bar, i);
        double offset = x - (double)get_x(self, bar->range.begin);

        if (offset >= -NARROWEST_BAR && offset <= (double)get_bar_width(self, bar) + NARROWEST_BAR)
            return bar;
    }
    return NULL;
}

/* A click selects the episode under it, or else moves a zoomed range there. */
static void drag_end_cb(PsOverviewStrip *self, double dx, double dy)
{
    PsTimeline *timeline = self->timeline;
    PsTime time = get_time(self, self->drag_from);
    const Bar *bar = find_bar(self, self->drag_from);

    drag_update_cb(self, dx, dy);
    if (self->dragged.begin != PS_TIME_NONE)
        ps_timeline_set_range(timeline, self->dragged);
    else if (bar)
        ps_timeline_zoom_to(timeline, bar->range);
    else
        ps_timeline_pan(timeline,
                        ps_range_get_position(ps_timeline_get_range(timeline), time) - 0.5);
    self->dragged = PS_RANGE_ALL;
}

static gboolean ps_overview_strip_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                                GtkTooltip *tooltip)
{
    PsOverviewStrip *self = PS_OVERVIEW_STRIP(widget);
    const Bar *bar = find_bar(self, x);

    if (!bar)
        return FALSE;

    g_autofree char *when = ps_word_range(ps_results_get_clock(self->results), bar->range);
    g_autofree char *text = g_strconcat(bar->finding->title, "\n", when, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void ps_overview_strip_finalize(GObject *object)
{
    PsOverviewStrip *self = PS_OVERVIEW_STRIP(object);

    g_array_unref(self->bars);
    ps_document_unref(self->document);
    g_object_unref(self->results);
    G_OBJECT_CLASS(ps_overview_strip_parent_class)->finalize(object);
}

static void ps_overview_strip_class_init(PsOverviewStripClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ps_overview_strip_finalize;
    widget_class->snapshot = ps_overview_strip_snapshot;
    widget_class->query_tooltip = ps_overview_strip_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "overview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ps_overview_strip_init(PsOverviewStrip *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();

    self->bars = g_array_new(FALSE, FALSE, sizeof(Bar));
    self->dragged = PS_RANGE_ALL;
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_begin_cb), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_update_cb), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_end_cb), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_has_tooltip(widget, TRUE);
    gtk_widget_set_size_request(widget, -1, BARS_HEIGHT + LABELS_HEIGHT);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Findings and alerts over time"), -1);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *ps_overview_strip_new(PsResults *results)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);

    PsOverviewStrip *self = g_object_new(PS_TYPE_OVERVIEW_STRIP, NULL);

    self->results = g_object_ref(results);
    self->timeline = ps_results_get_timeline(results);
    document_changed_cb(self);
    g_signal_connect_object(results, "notify::document", G_CALLBACK(document_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->timeline, "notify::range", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->timeline, "notify::cursor", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
