/* Measures and draws the blocks that are pictures, by handing each to the code for its type. */
#include "document/picture.h"

#include "chart/image/image.h"
#include "document/diagrams.h"

/* Charts of detail are many, so they are lower. */
#define DETAIL_HEIGHT 190

struct PsPicture {
    PsBlock *block;
    PsChartStyle style;
    int height;
    PsPlot *plot;   /* For a chart. */
    PsClock *clock; /* For a grid. */
};

static gboolean plot_chart(PsPicture *self, PsChartSource *source, PsWork *work, GError **error)
{
    g_autoptr(PsChart) chart = ps_chart_source_resolve(source, self->block->chart);
    int natural = ps_chart_get_natural_height(chart);

    self->style.height =
        natural == PS_CHART_HEIGHT && self->block->is_detail ? DETAIL_HEIGHT : natural;
    self->style.has_title = chart->title[0] != '\0' && !self->block->hides_title;
    self->height = ps_chart_measure_height(chart, &self->style);
    self->plot =
        ps_plot_new(chart, chart->range, ps_chart_style_get_columns(&self->style), work, error);
    return self->plot != NULL;
}

PsPicture *ps_picture_new(PsBlock *block, PsChartSource *source, int width, PsWork *work,
                          GError **error)
{
    g_return_val_if_fail(block != NULL && source != NULL, NULL);

    g_autoptr(PsPicture) self = g_new(PsPicture, 1);
    *self = (PsPicture){ps_block_ref(block), PS_CHART_STYLE_INIT, .height = 1,
                        .clock = ps_clock_ref(ps_chart_source_get_clock(source))};
    self->style.width = width;

    if (block->type == PS_BLOCK_CHAIN)
        self->height = ps_chain_measure(block, width);
    else if (block->type == PS_BLOCK_GRID)
        self->height = ps_grid_measure(block);
    else if (block->type == PS_BLOCK_FLAME)
        self->height = ps_flame_block_measure(block);
    else if (block->chart && !plot_chart(self, source, work, error))
        return NULL;
    return g_steal_pointer(&self);
}

void ps_picture_free(PsPicture *self)
{
    ps_block_unref(self->block);
    g_clear_pointer(&self->plot, ps_plot_unref);
    ps_clock_unref(self->clock);
    g_free(self);
}

int ps_picture_get_height(const PsPicture *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->height;
}

char *ps_picture_describe(const PsBlock *block)
{
    g_return_val_if_fail(block != NULL, NULL);

    return block->chart ? g_strdup(block->chart->title) : ps_markup_to_text(block->text);
}

void ps_picture_draw(const PsPicture *self, gboolean dark, cairo_t *cr)
{
    g_return_if_fail(self != NULL && cr != NULL);

    PsChartStyle style = self->style;
    style.dark = dark;
    if (self->plot) {
        ps_plot_draw(self->plot, &style, cr);
        return;
    }

    g_auto(PsPainter) painter = ps_painter_make(cr, dark);
    if (self->block->type == PS_BLOCK_CHAIN)
        ps_chain_draw(self->block, &painter, style.width);
    else if (self->block->type == PS_BLOCK_GRID)
        ps_grid_draw(self->block, self->clock, &painter, style.width);
    else if (self->block->type == PS_BLOCK_FLAME)
        ps_flame_block_draw(self->block, &painter, style.width);
}

static void draw_light(gconstpointer self, cairo_t *cr)
{
    ps_picture_draw(self, FALSE, cr);
}

GBytes *ps_picture_render(const PsPicture *self, int scale, GError **error)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsChartStyle style = self->style;
    style.scale = scale;
    return ps_image_render(draw_light, self, &style, self->height, PS_IMAGE_PNG, error);
}
