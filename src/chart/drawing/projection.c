/* Places a forecast in the plot, and draws it. */
#include "chart/drawing/projection.h"

#include <math.h>

#define LINE_WIDTH 1.5
#define DOT_RADIUS 3.5
#define FAN_ALPHA 0.13

/* Cairo's coordinates are fixed-point numbers, which far-away points would overflow. */
#define FURTHEST 1e5

static double get_x(const PsPlot *plot, const PsPlotArea *area, PsTime time)
{
    double position =
        (double)(time - plot->range.begin) / (double)(plot->range.end - plot->range.begin);

    return CLAMP(area->x + position * area->width, -FURTHEST, FURTHEST);
}

static double get_y(const PsPlotArea *area, double value)
{
    return CLAMP(ps_plot_area_get_y(area, value) + 0.5, -FURTHEST, FURTHEST);
}

void ps_projection_draw(PsPainter *painter, const PsPlot *plot, const PsPlotArea *area)
{
    const PsChartProjection *projection = plot->chart->projection;
    guint32 colour = ps_theme_get_line_colour(painter->theme, plot->chart, 0);
    double x = get_x(plot, area, projection->from);
    double y = get_y(area, projection->level);
    double end_x = get_x(plot, area, projection->reached_at);
    double end_y = get_y(area, projection->limit);
    cairo_t *cr = painter->cr;

    cairo_save(cr);
    cairo_rectangle(cr, area->x, area->y - DOT_RADIUS, area->width,
                    area->height + 2 * DOT_RADIUS + 1);
    cairo_clip(cr);

    /* Where it may be never, the fan opens as far as a level line. */
    cairo_move_to(cr, x, y);
    cairo_line_to(cr, get_x(plot, area, projection->earliest), end_y);
    cairo_line_to(cr, projection->may_never ? FURTHEST : get_x(plot, area, projection->latest),
                  end_y);
    if (projection->may_never)
        cairo_line_to(cr, FURTHEST, y);
    ps_set_source_colour(cr, colour, FAN_ALPHA);
    cairo_fill(cr);

    ps_set_source_colour(cr, colour, 1);
    cairo_set_line_width(cr, LINE_WIDTH);
    cairo_set_dash(cr, (const double[]){5, 4}, 2, 0);
    cairo_move_to(cr, x, y);
    cairo_line_to(cr, end_x, end_y);
    cairo_stroke(cr);
    cairo_arc(cr, end_x, end_y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_restore(cr);
}
