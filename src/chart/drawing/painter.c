/* Text and boxes on a cairo context. */
#include "chart/drawing/painter.h"

#include <math.h>

PsPainter ps_painter_make(cairo_t *cr, gboolean dark)
{
    g_return_val_if_fail(cr != NULL, (PsPainter){0});

    PsPainter self = {cr, ps_theme_get(dark), pango_cairo_create_layout(cr)};
    cairo_font_options_t *options = cairo_font_options_create();

    /* Coloured fringes would be wrong on any screen but the one that they were made for. */
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(pango_layout_get_context(self.layout), options);
    cairo_font_options_destroy(options);

    /* Letters on whole units look uneven once a picture is scaled, as it is on paper. */
    pango_context_set_round_glyph_positions(pango_layout_get_context(self.layout),
                                            cairo_surface_get_type(cairo_get_target(cr)) !=
                                                CAIRO_SURFACE_TYPE_PDF);
    pango_layout_set_ellipsize(self.layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_wrap(self.layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_single_paragraph_mode(self.layout, TRUE);
    pango_layout_set_auto_dir(self.layout, FALSE);
    ps_painter_set_font(&self, PS_TEXT_SIZE, FALSE);
    return self;
}

void ps_painter_clear(PsPainter *self)
{
    g_clear_object(&self->layout);
}

void ps_painter_set_font(PsPainter *self, int size, gboolean is_bold)
{
    g_return_if_fail(self != NULL);

    PangoFontDescription *font = pango_font_description_new();

    pango_font_description_set_family_static(font, PS_FONT_FAMILY);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_font_description_set_weight(font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(self->layout, font);
    pango_font_description_free(font);
}

int ps_painter_set_text(PsPainter *self, const char *text, double most)
{
    int width;

    pango_layout_set_width(self->layout, most > 0 ? (int)most * PANGO_SCALE : -1);
    pango_layout_set_text(self->layout, text, -1);
    pango_layout_get_pixel_size(self->layout, &width, NULL);
    return width;
}

void ps_painter_show_text(PsPainter *self, double x, double baseline, guint32 colour)
{
    ps_set_source_colour(self->cr, colour, 1);
    cairo_move_to(self->cr, round(x), round(baseline));
    pango_cairo_show_layout_line(self->cr, pango_layout_get_line_readonly(self->layout, 0));
    cairo_new_path(self->cr);
}

int ps_painter_write(PsPainter *self, const char *text, double most, double x, double baseline,
                     guint32 colour)
{
    g_return_val_if_fail(self != NULL, 0);

    int width = ps_painter_set_text(self, text, most);

    ps_painter_show_text(self, x, baseline, colour);
    return width;
}

void ps_painter_write_lines(PsPainter *self, const char *text, double width, int lines, double x,
                            double top, guint32 colour)
{
    g_return_if_fail(self != NULL);

    pango_layout_set_height(self->layout, -lines);
    ps_painter_set_text(self, text, width);
    ps_set_source_colour(self->cr, colour, 1);
    cairo_move_to(self->cr, round(x), round(top));
    pango_cairo_show_layout(self->cr, self->layout);
    cairo_new_path(self->cr);
    pango_layout_set_height(self->layout, -1);
}

void ps_painter_fill(PsPainter *self, double x, double y, double width, double height,
                     guint32 colour, double alpha)
{
    g_return_if_fail(self != NULL);

    ps_set_source_colour(self->cr, colour, alpha);
    cairo_rectangle(self->cr, round(x), round(y), round(x + width) - round(x),
                    round(y + height) - round(y));
    cairo_fill(self->cr);
}
