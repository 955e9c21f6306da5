/* Draws the crosshair of a chart and the values under it. */
#include "app/charts/crosshair.h"

#include "app/charts/timeline.h"

#include <math.h>

#define PADDING 8
#define WIDEST_BOX 340
#define MARKER_REACH 6 /* Pixels. */
#define MOST_MARKERS 2

GdkRGBA ps_rgba_from_colour(guint32 colour, float alpha)
{
    return (GdkRGBA){(float)(colour >> 16 & 0xff) / 255, (float)(colour >> 8 & 0xff) / 255,
                     (float)(colour & 0xff) / 255, alpha};
}

PsCrosshair *ps_crosshair_new(PsChart *chart, PsTime time)
{
    PsCrosshair *self = g_atomic_rc_box_new0(PsCrosshair);

    self->chart = ps_chart_ref(chart);
    self->time = time;
    return self;
}

void ps_crosshair_read(PsCrosshair *self)
{
    g_return_if_fail(self != NULL);

    for (guint i = 0; i < self->chart->lines->len; i++) {
        self->times[i] = self->time;
        self->values[i] = ps_chart_get_value_at(self->chart, i, self->time, &self->times[i]);
    }
}

PsCrosshair *ps_crosshair_ref(PsCrosshair *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_crosshair(gpointer self)
{
    ps_chart_unref(((PsCrosshair *)self)->chart);
}

void ps_crosshair_unref(PsCrosshair *self)
{
    g_atomic_rc_box_release_full(self, clear_crosshair);
}

static void append_line(GString *markup, guint32 colour, const char *sign, const char *value,
                        const char *label)
{
    g_autofree char *line = g_markup_printf_escaped(
        "\n<span color='#%06x'>%s</span> <b>%s</b>\u2003%s", colour, sign, value, label);

    g_string_append(markup, line);
}

static void append_markers(GString *markup, const PsChartFrame *frame, PsTime time)
{
    const GArray *markers = frame->chart->markers;
    PsTime reach = (frame->range.end - frame->range.begin) / frame->plot->columns * MARKER_REACH;
    guint count = 0;

    for (guint i = 0; i < markers->len && count < MOST_MARKERS; i++) {
        const PsChartMarker *marker = &g_array_index(markers, PsChartMarker, i);

        if (ABS(marker->time - time) <= reach) {
            append_line(markup, ps_theme_get(frame->style.dark)->tones[marker->tone], "▼", "",
                        marker->label);
            count++;
        }
    }
}

static char *make_markup(const PsCrosshair *self, const PsChartFrame *frame)
{
    const PsChart *chart = frame->chart;
    GString *markup = g_string_new(NULL);
    PsTime shown = self->time;

    /* The first line goes last, so that the time on show is that of its sample. */
    for (guint i = chart->lines->len; i-- > 0;) {
        if (frame->style.hidden & 1u << i)
            continue;

        g_autoptr(GString) line = g_string_new(NULL);
        g_autofree char *value =
            ps_format_value(self->values[i], ps_chart_get_line(chart, i)->unit);
        append_line(line, ps_theme_get_line_colour(ps_theme_get(frame->style.dark), chart, i), "●",
                    value, ps_chart_get_line(chart, i)->label);
        g_string_prepend(markup, line->str);
        shown = isnan(self->values[i]) ? shown : self->times[i];
    }

    g_autofree char *clock = ps_chart_format_time(chart, shown);
    g_string_prepend(markup, clock);
    append_markers(markup, frame, self->time);
    return g_string_free(markup, FALSE);
}

char *ps_crosshair_describe(const PsCrosshair *self, const PsChartFrame *frame)
{
    g_autofree char *markup = make_markup(self, frame);
    char *text = NULL;

    pango_parse_markup(markup, -1, 0, NULL, &text, NULL, NULL);
    return text;
}

static void snapshot_box(GtkWidget *widget, GtkSnapshot *snapshot, const PsChartFrame *frame,
                         const PsCrosshair *values, float x, double y)
{
    const PsTheme *theme = ps_theme_get(frame->style.dark);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    g_autofree char *lines = make_markup(values, frame);
    g_autofree char *markup = g_strconcat("<small>", lines, "</small>", NULL);
    int width, height;

    pango_layout_set_markup(layout, markup, -1);
    pango_layout_set_width(layout,
                           MIN(WIDEST_BOX, frame->style.width / 2 - 3 * PADDING) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_get_pixel_size(layout, &width, &height);

    graphene_rect_t box = GRAPHENE_RECT_INIT(x + 12, PS_CHART_TOP_MARGIN,
                                             (float)width + 2 * PADDING, (float)height + PADDING);

    /* A chart of many lanes is taller than the page, so the box stays beside the pointer. */
    float lowest = (float)(frame->style.height - PS_CHART_BOTTOM_MARGIN) - box.size.height;
    box.origin.y = fmaxf(fminf(roundf((float)y - box.size.height / 2), lowest), box.origin.y);
    if (box.origin.x + box.size.width > (float)frame->style.width)
        box.origin.x = x - 12 - box.size.width;

    GdkRGBA fill = ps_rgba_from_colour(theme->background, 0.94f);
    GdkRGBA edge = ps_rgba_from_colour(theme->muted_line, 0.7f);
    GdkRGBA text = ps_rgba_from_colour(theme->text, 1);
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &box, 6);
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_color(snapshot, &fill, &box);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){1, 1, 1, 1},
                               (GdkRGBA[]){edge, edge, edge, edge});
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT(box.origin.x + PADDING, box.origin.y + PADDING / 2.0f));
    gtk_snapshot_append_layout(snapshot, layout, &text);
    gtk_snapshot_restore(snapshot);
}

void ps_crosshair_snapshot(GtkWidget *widget, GtkSnapshot *snapshot, const PsChartFrame *frame,
                           PsTime time, const PsCrosshair *values, double y)
{
    if (time == PS_TIME_NONE || !ps_range_contains(frame->range, time))
        return;

    GdkRGBA colour = ps_rgba_from_colour(ps_theme_get(frame->style.dark)->text, 0.55f);
    float x = (float)round(PS_CHART_LEFT_MARGIN +
                           ps_range_get_position(frame->range, time) * frame->plot->columns);
    float height = (float)(frame->style.height - PS_CHART_TOP_MARGIN - PS_CHART_BOTTOM_MARGIN);

    gtk_snapshot_append_color(snapshot, &colour,
                              &GRAPHENE_RECT_INIT(x, PS_CHART_TOP_MARGIN, 1, height));
    if (values)
        snapshot_box(widget, snapshot, frame, values, x, y);
}
