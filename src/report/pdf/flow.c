/* Makes the boxes of a flow, their marks and their plain texts. */
#include "report/pdf/flow.h"

#include "chart/drawing/painter.h"
#include "document/tables.h"

#define CODE_FAMILY "Consolas,Liberation Mono,monospace"

/* A text that cannot be split takes at most this much of a page. */
#define TALLEST_TEXT 0.7

/* In points: the text of a grade's badge, and the badge. */
#define BADGE_SIZE 7.5
#define BADGE_HEIGHT 12

static void clear_mark(gpointer data)
{
    PsPageMark *mark = data;

    g_clear_object(&mark->text);
    g_clear_pointer(&mark->picture, ps_picture_free);
    g_clear_pointer(&mark->image, cairo_surface_destroy);
    g_free(mark->link);
}

static void free_box(gpointer data)
{
    g_autofree PsBox *box = data;

    g_array_unref(box->marks);
}

/* The flow has a font map of its own, since its texts outlive the thread that made them. Without
 * hinting, lines break in the same places in the PDF and at every zoom of a preview. */
static PangoContext *create_context(void)
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

PsFlow *ps_flow_new(const PsReportContents *contents, double width, double height)
{
    PsFlow *self = g_new(PsFlow, 1);

    *self = (PsFlow){contents, create_context(), width, height,
                     g_ptr_array_new_with_free_func(free_box)};
    return self;
}

void ps_flow_free(PsFlow *self)
{
    g_ptr_array_unref(self->boxes);
    g_object_unref(self->context);
    g_free(self);
}

PsBox *ps_flow_add_box(PsFlow *self, double height, double space_before)
{
    PsBox *box = g_new(PsBox, 1);

    *box = (PsBox){height, MAX(space_before, self->space),
                   .marks = g_array_new(FALSE, FALSE, sizeof(PsPageMark))};
    g_array_set_clear_func(box->marks, clear_mark);
    g_ptr_array_add(self->boxes, box);
    self->space = 0;
    return box;
}

PangoLayout *ps_flow_make_text(const PsFlow *self, const char *text, const PsTextStyle *style,
                               double width)
{
    PangoLayout *layout = pango_layout_new(self->context);
    PangoFontDescription *font = pango_font_description_new();
    PangoAttrList *attributes = pango_attr_list_new();

    pango_font_description_set_family_static(font, style->is_code          ? CODE_FAMILY
                                                   : ps_text_is_bars(text) ? PS_BARS_FONTS
                                                                           : PS_FONT_FAMILY);
    pango_font_description_set_absolute_size(font, style->size * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      style->is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    /* A hyphen would change a path, and a search does not find "fi" in a ligature. */
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, text, -1);
    if (width != 0) {
        pango_layout_set_width(layout, pango_units_from_double(MAX(width, style->size)));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_height(layout, pango_units_from_double(self->height * TALLEST_TEXT));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    return layout;
}

double ps_text_get_width(PangoLayout *text)
{
    int width;

    pango_layout_get_size(text, &width, NULL);
    return pango_units_to_double(width);
}

double ps_text_get_height(PangoLayout *text)
{
    int height;

    pango_layout_get_size(text, NULL, &height);
    return pango_units_to_double(height);
}

PsPageMark *ps_box_add_fill(PsBox *self, double x, double y, double width, double height,
                            guint32 colour)
{
    PsPageMark mark = {x, y, width, height, colour, .line = -1};

    g_array_append_val(self->marks, mark);
    return &g_array_index(self->marks, PsPageMark, self->marks->len - 1);
}

PsPageMark *ps_box_add_text(PsBox *self, double x, double y, PangoLayout *text, guint32 colour)
{
    PsPageMark *mark = ps_box_add_fill(self, x, y, 0, 0, colour);

    mark->text = text;
    return mark;
}

double ps_flow_add_badge(const PsFlow *self, PsBox *box, double x, double y, PsGrade grade,
                         const char *label)
{
    const PsGradeColours *colours = ps_grade_get_colours(grade);
    g_autoptr(PangoLayout) text =
        ps_flow_make_text(self, label, &(PsTextStyle){BADGE_SIZE, .is_bold = TRUE}, 0);
    double width = ps_text_get_width(text) + 2 * PS_CELL_PADDING + 2;
    double top = y + (BADGE_HEIGHT - ps_text_get_height(text)) / 2;

    if (box) {
        ps_box_add_fill(box, x, y, width, BADGE_HEIGHT, colours->tint)->radius = BADGE_HEIGHT / 2.0;
        ps_box_add_text(box, x + PS_CELL_PADDING + 1, top, g_steal_pointer(&text), colours->text);
    }
    return width;
}
