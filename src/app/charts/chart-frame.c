/* Reads, measures and draws one picture of a chart. */
#include "app/charts/chart-frame.h"

static gboolean has_data_for(const PsChartFrame *self, const PsChart *chart, PsTimeline *timeline,
                             const PsChartStyle *style)
{
    return self && self->chart == chart && self->style.width == style->width &&
           ps_range_equal(self->range, ps_timeline_get_range(timeline)) &&
           ps_range_equal(self->selection, ps_timeline_get_focus(timeline));
}

static void clear_frame(gpointer data)
{
    PsChartFrame *self = data;

    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_clear_pointer(&self->plot, ps_plot_unref);
    g_clear_pointer(&self->data, ps_chart_data_unref);
    ps_chart_unref(self->chart);
}

PsChartFrame *ps_chart_frame_new(PsChart *chart, PsChartData *data, PsTimeline *timeline,
                                 const PsChartStyle *style, const PsChartFrame *previous)
{
    PsChartFrame *self = g_atomic_rc_box_new0(PsChartFrame);

    self->chart = ps_chart_ref(chart);
    self->data = data ? ps_chart_data_ref(data) : NULL;
    self->range = ps_timeline_get_range(timeline);
    self->selection = ps_timeline_get_focus(timeline);
    self->style = *style;
    if (has_data_for(previous, chart, timeline, style)) {
        self->plot = ps_plot_ref(previous->plot);
        memcpy(self->statistics, previous->statistics, sizeof self->statistics);
    }
    return self;
}

PsChartFrame *ps_chart_frame_ref(PsChartFrame *self)
{
    return g_atomic_rc_box_acquire(self);
}

void ps_chart_frame_unref(PsChartFrame *self)
{
    g_atomic_rc_box_release_full(self, clear_frame);
}

gboolean ps_chart_frame_shows(const PsChartFrame *self, const PsChart *chart, PsTimeline *timeline,
                              const PsChartStyle *style)
{
    return has_data_for(self, chart, timeline, style) && self->style.height == style->height &&
           self->style.scale == style->scale && self->style.dark == style->dark &&
           self->style.hidden == style->hidden && self->style.highlighted == style->highlighted;
}

static gboolean read_samples(PsChartFrame *self, PsWork *work, GError **error)
{
    for (guint i = 0; i < self->chart->lines->len; i++) {
        const PsChartLine *line = ps_chart_get_line(self->chart, i);
        PsRange range = {self->selection.begin - line->shift, self->selection.end - line->shift};

        if (!ps_work_continue(work, error))
            return FALSE;
        self->statistics[i] =
            ps_chart_data_measure(self->data, line->series, range, PS_STATISTICS_PERCENTILES);
    }
    self->plot = ps_plot_new(self->chart, self->range, ps_chart_style_get_columns(&self->style),
                             work, error);
    return self->plot != NULL;
}

gboolean ps_chart_frame_render(PsChartFrame *self, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (!self->plot && !read_samples(self, work, error))
        return FALSE;

    const PsChartStyle *style = &self->style;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, style->width * style->scale, style->height * style->scale);
    cairo_surface_set_device_scale(surface, style->scale, style->scale);

    cairo_t *cr = cairo_create(surface);
    ps_plot_draw(self->plot, style, cr);
    cairo_destroy(cr);

    /* Without a graphics card, GTK would convert a texture's pixels anew for every frame. */
    self->picture =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, (float)style->width, (float)style->height));
    cr = gsk_cairo_node_get_draw_context(self->picture);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return TRUE;
}
