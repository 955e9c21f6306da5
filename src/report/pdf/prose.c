/* Lays out the cover, headings and paragraphs. Each line of a paragraph is a box, so that a page
 * can end after any of them. */
#include "report/pdf/flow.h"

#include <glib/gi18n-lib.h>

/* In points, except for the spacing, which multiplies the size of the text. */
#define BODY_SIZE 9.8
#define SMALL_SIZE 8.3
#define VERDICT_SIZE 13
#define LINE_SPACING 1.38
#define LIST_INDENT 16
#define PANEL_PADDING 7
#define BAR_WIDTH 3

/* A longer text is cut, since the cost of finding its lines grows with the square of its length. */
#define MOST_CHARACTERS 100000

typedef struct {
    PsTextStyle text;
    double before, after;
    double indent;
    gboolean keeps_next;
    const PsGradeColours *panel; /* The colours behind it, or NULL. */
} Style;

static const Style heading_styles[] = {
    [1] = {{15, PS_COLOUR_ACCENT, TRUE}, 24, 8},
    [2] = {{11.5, PS_COLOUR_ACCENT, TRUE}, 14, 3},
    [3] = {{10.5, PS_COLOUR_TEXT, TRUE}, 14, 3},
    [4] = {{BODY_SIZE, PS_COLOUR_TEXT, TRUE}, 10, 2},
};

typedef struct {
    int begin, end; /* Bytes of the text. */
    const char *target;
} Link;

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, gsize begin, gsize end)
{
    attribute->start_index = (guint)begin;
    attribute->end_index = (guint)end;
    pango_attr_list_insert(list, attribute);
}

static void style_run(PangoAttrList *list, const PsTextRun *run, gboolean is_link, gsize begin,
                      gsize end)
{
    if (run->is_bold)
        add_attribute(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), begin, end);
    if (run->is_italic)
        add_attribute(list, pango_attr_style_new(PANGO_STYLE_ITALIC), begin, end);
    if (run->is_code)
        add_attribute(list, pango_attr_family_new("monospace"), begin, end);
    if (is_link)
        add_attribute(list,
                      pango_attr_foreground_new((PS_COLOUR_LINK >> 16) * 0x101,
                                                (PS_COLOUR_LINK >> 8 & 0xff) * 0x101,
                                                (PS_COLOUR_LINK & 0xff) * 0x101),
                      begin, end);
}

static PangoLayout *make_paragraph(const PsFlow *self, const GArray *runs, const PsTextStyle *style,
                                   double width, GArray *links)
{
    PangoLayout *layout = ps_flow_make_text(self, "", style, width);
    PangoAttrList *attributes = pango_layout_get_attributes(layout);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < runs->len && text->len < MOST_CHARACTERS; i++) {
        const PsTextRun *run = &g_array_index(runs, PsTextRun, i);
        g_autofree char *cut =
            g_utf8_substring(run->text, 0, MIN(g_utf8_strlen(run->text, -1), MOST_CHARACTERS));
        g_autoptr(GString) words = g_string_new(cut);
        gboolean is_link =
            run->link &&
            (run->link[0] != '#' || ps_report_contents_find(self->contents, run->link + 1) >= 0);

        ps_text_bind_units(words);
        style_run(attributes, run, is_link, text->len, text->len + words->len);
        if (is_link)
            g_array_append_vals(
                links, &(Link){(int)text->len, (int)(text->len + words->len), run->link}, 1);
        g_string_append(text, words->str);
    }
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
    pango_layout_set_text(layout, text->str, -1);
    return layout;
}

static void add_links(PsBox *box, PangoLayoutLine *line, const GArray *links, double x)
{
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        int begin = MAX(link->begin, line->start_index);
        int end = MIN(link->end, line->start_index + line->length);
        int left, right;

        if (begin >= end)
            continue;
        pango_layout_line_index_to_x(line, begin, FALSE, &left);
        pango_layout_line_index_to_x(line, end, FALSE, &right);
        ps_box_add_fill(box, x + pango_units_to_double(left), 0,
                        pango_units_to_double(right - left), box->height, 0)
            ->link = g_strdup(link->target);
    }
}

/* It reaches a little into the next box, or a viewer would show a seam between them. */
static void add_panel(const PsFlow *self, PsBox *box, const PsGradeColours *colours)
{
    ps_box_add_fill(box, 0, 0, self->width, box->height + 0.7, colours->tint);
    ps_box_add_fill(box, 0, 0, BAR_WIDTH, box->height + 0.7, colours->strong);
}

/* Returns the first box. No page starts or ends with a single line of a paragraph. */
static PsBox *add_lines(PsFlow *self, const char *markup, const Style *style, double right)
{
    g_autoptr(GArray) runs = ps_markup_parse(markup);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    double padding = style->panel ? PANEL_PADDING : 0;
    double x = style->indent + (style->panel ? BAR_WIDTH + PANEL_PADDING + 2 : 0);
    g_autoptr(PangoLayout) layout =
        make_paragraph(self, runs, &style->text, self->width - x - padding - right, links);
    int count = pango_layout_get_line_count(layout);
    guint first = self->boxes->len;

    for (int i = 0; i < count; i++) {
        double top = i == 0 ? padding : 0;
        PsBox *box = ps_flow_add_box(
            self, top + style->text.size * LINE_SPACING + (i == count - 1 ? padding : 0),
            i == 0 ? style->before : 0);

        box->keeps_next = style->keeps_next || (i < count - 1 && (i == 0 || i == count - 2));
        if (style->panel)
            add_panel(self, box, style->panel);
        ps_box_add_text(box, x, top + style->text.size * 1.04, g_object_ref(layout),
                        style->text.colour)
            ->line = i;
        add_links(box, pango_layout_get_line_readonly(layout, i), links, x);
    }
    self->space = style->after;
    return self->boxes->pdata[first];
}

static PsBox *add_plain(PsFlow *self, const char *text, const Style *style, double right)
{
    g_autofree char *markup = ps_markup_escape(text);

    return add_lines(self, markup, style, right);
}

static void add_rule(PsFlow *self, double space, double thickness)
{
    self->space = 0;

    PsBox *box = ps_flow_add_box(self, thickness, space);
    ps_box_add_fill(box, 0, 0, self->width, thickness, PS_COLOUR_ACCENT);
    box->keeps_next = TRUE;
}

static gboolean follows_heading(const PsFlow *self)
{
    return self->boxes->len > 0 && ((PsBox *)self->boxes->pdata[self->boxes->len - 1])->keeps_next;
}

void ps_flow_add_heading(PsFlow *self, const PsReportItem *item)
{
    Style style = heading_styles[item->level];
    const char *label = ps_grade_get_label(item->grade);
    double badge = label[0] ? ps_flow_add_badge(self, NULL, 0, 0, item->grade, label) : 0;

    style.keeps_next = TRUE;
    style.before += item->grade != PS_GRADE_NONE ? 6 : 0;

    /* Under another heading, the space that parts it from a text is not needed. */
    if (follows_heading(self))
        style.before = 0;

    PsBox *box = add_plain(self, item->title, &style, badge + 8);
    box->heading = item;
    box->starts_page = item->starts_page;
    if (label[0])
        ps_flow_add_badge(self, box, self->width - badge, 2, item->grade, label);
    if (item->level == 1)
        add_rule(self, 2, 0.8);
    self->space = item->level == 1 ? 4 : 1;
    if (item->subtitle[0])
        add_plain(self, item->subtitle, &(Style){{SMALL_SIZE, PS_COLOUR_DIM}, .keeps_next = TRUE},
                  0);
    self->space = style.after;
}

static Style choose_style(const PsFlow *self, const PsReportItem *item)
{
    Style style = {{BODY_SIZE, PS_COLOUR_TEXT}, 3, 4, .keeps_next = item->keeps_next};
    PsBlockType type = item->block->type;

    if (type == PS_BLOCK_HEADING) {
        style = heading_styles[item->level];
        style.keeps_next = TRUE;
    } else if (type == PS_BLOCK_NOTE) {
        style.text = (PsTextStyle){SMALL_SIZE, PS_COLOUR_DIM};
    } else if (type == PS_BLOCK_BULLET || type == PS_BLOCK_STEP) {
        style = (Style){style.text, 2, 2.5, LIST_INDENT};
    } else if (type == PS_BLOCK_CODE) {
        style = (Style){{SMALL_SIZE, PS_COLOUR_TEXT, .is_code = TRUE},
                        6,
                        6,
                        .panel = ps_grade_get_colours(PS_GRADE_NONE)};
    } else if (type == PS_BLOCK_CALLOUT) {
        style = (Style){style.text, 6, 6, .panel = ps_grade_get_colours(item->block->grade)};
        if (item == ps_report_contents_get(self->contents, 0))
            style.text = (PsTextStyle){VERDICT_SIZE, style.panel->text};
    }
    return style;
}

void ps_flow_add_prose(PsFlow *self, const PsReportItem *item)
{
    Style style = choose_style(self, item);
    PsBox *box = add_lines(self, item->block->text, &style, 0);

    if (style.indent > 0) {
        g_autofree char *sign =
            item->number > 0 ? g_strdup_printf("%u.", item->number) : g_strdup("•");
        PangoLayout *text = ps_flow_make_text(self, sign, &style.text, 0);

        ps_box_add_text(box, LIST_INDENT - 5 - ps_text_get_width(text), BODY_SIZE * 1.04, text,
                        PS_COLOUR_ACCENT)
            ->line = 0;
    }
}

typedef struct {
    const guint8 *next;
    gsize left;
} Reader;

static cairo_status_t read_bytes(void *data, unsigned char *target, unsigned int size)
{
    Reader *reader = data;

    if (size > reader->left)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(target, reader->next, size);
    reader->next += size;
    reader->left -= size;
    return CAIRO_STATUS_SUCCESS;
}

/* A damaged logo is left out. */
static void add_logo(const PsFlow *self, PsBox *box, GBytes *png, double width, double height)
{
    Reader reader = {g_bytes_get_data(png, NULL), g_bytes_get_size(png)};
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_bytes, &reader);

    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS)
        ps_box_add_fill(box, self->width - width, 0, width, height, 0)->image = image;
    else
        cairo_surface_destroy(image);
}

void ps_flow_add_cover(PsFlow *self)
{
    const PsDocument *document = self->contents->document;
    g_autoptr(PsBlock) fields = ps_cover_list_fields(&document->cover);
    g_autofree char *kind = g_utf8_strup(_("Performance report"), -1);
    double width = 0, height = 0;
    gboolean has_logo = ps_cover_measure_logo(&document->cover, &width, &height);
    PsBox *first = add_plain(self, kind, &(Style){{SMALL_SIZE, PS_COLOUR_LINK, TRUE}}, 0);

    if (has_logo)
        add_logo(self, first, document->cover.logo, width, height);
    add_plain(self, ps_document_get_title(document), &(Style){{20, PS_COLOUR_ACCENT, TRUE}},
              has_logo ? width + 12 : 0);
    add_plain(self, document->subtitle, &(Style){{SMALL_SIZE + 0.5, PS_COLOUR_DIM}, 1}, 0);
    add_rule(self, 7, 1.5);
    ps_flow_add_rows(self, fields, fields->rows->len);
    self->space = 12;
}
