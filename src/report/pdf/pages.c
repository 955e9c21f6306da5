/* Lays a report out, cuts it into pages and draws them. */
#include "report/pdf/pages-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FOOTER_SIZE 7.5
#define FOOTER_TOP 38 /* From the bottom of the paper. */
#define PICTURE_SPACE 7

/* A page with less than this part in use is not ended for a new chapter. */
#define NEARLY_EMPTY 0.25

/* A picture that is taller than this part of a page shrinks. */
#define TALLEST_PICTURE 0.85

/* A picture that is taller than this part of a page may be parted from the sentence before it. */
#define TALL_PICTURE 0.35

/* A picture shrinks to this much of its size if that saves it from leaving a gap. Its labels are
 * then about 6 points high. */
#define SMALLEST_FIT 0.8

static gboolean add_picture(PsFlow *flow, const PsReportItem *item, PsChartSource *source,
                            PsWork *work, GError **error)
{
    PsPicture *picture = ps_picture_new(item->block, source, PS_PAPER_PICTURE_WIDTH, work, error);

    if (!picture)
        return FALSE;

    double height = ps_picture_get_height(picture);
    double scale =
        MIN(flow->width / PS_PAPER_PICTURE_WIDTH, flow->height * TALLEST_PICTURE / height);
    const PsBlock *before =
        item > ps_report_contents_get(flow->contents, 0) ? item[-1].block : NULL;

    /* A tall picture may wait for the next page, but a grid needs the legend before it. */
    if (before && before->type != PS_BLOCK_HEADING && item->block->type != PS_BLOCK_GRID &&
        height * scale > flow->height * TALL_PICTURE)
        ((PsBox *)flow->boxes->pdata[flow->boxes->len - 1])->keeps_next = FALSE;

    PsBox *box = ps_flow_add_box(flow, height * scale, PICTURE_SPACE);
    box->is_picture = TRUE;
    ps_box_add_fill(box, 0, 0, PS_PAPER_PICTURE_WIDTH * scale, box->height, 0)->picture = picture;
    flow->space = PICTURE_SPACE / 2.0;
    return TRUE;
}

static gboolean add_item(PsFlow *flow, const PsReportItem *item, PsChartSource *source,
                         PsWork *work, GError **error)
{
    if (!item->block)
        ps_flow_add_heading(flow, item);
    else if (ps_block_is_picture(item->block))
        return item->is_omitted || add_picture(flow, item, source, work, error);
    else if (item->block->type >= PS_BLOCK_FIGURES)
        ps_flow_add_rows(flow, item->block, item->rows);
    else
        ps_flow_add_prose(flow, item);
    return ps_work_continue(work, error);
}

static gboolean lay_out(PsPages *self, PsChartSource *source, PsWork *work, GError **error)
{
    g_autofree char *omitted = ps_report_contents_describe_omitted(self->contents);

    ps_flow_add_cover(self->flow);
    for (guint i = 0; i < self->contents->items->len; i++)
        if (!add_item(self->flow, ps_report_contents_get(self->contents, i), source, work, error))
            return FALSE;
    if (omitted) {
        g_autoptr(PsBlock) note = ps_block_new_text(PS_BLOCK_NOTE, omitted);

        ps_flow_add_prose(self->flow, &(PsReportItem){.block = note});
    }
    return TRUE;
}

/* The height of a box with those that it keeps on its page. What no page can hold is split. */
static double measure_group(const PsFlow *flow, guint first)
{
    const PsBox *box = flow->boxes->pdata[first];
    double own = box->height;
    double height = own;

    for (guint i = first + 1; box->keeps_next && i < flow->boxes->len; i++) {
        box = flow->boxes->pdata[i];
        height += box->space_before + box->height;
        if (height > flow->height)
            return own;
    }
    return height;
}

static void place(PsPages *self, const PsBox *box, double *used)
{
    PsBoxPlace place = {box, self->count - 1, PS_PAGE_MARGIN + *used};

    g_array_append_val(self->places, place);
    *used += box->height;
}

/* Where the box at `first` is a picture, or keeps one on its page. */
static void shrink_to_fit(const PsFlow *flow, guint first, double room)
{
    PsBox *box = flow->boxes->pdata[first];

    for (guint i = first + 1; box->keeps_next && room > 0 && i < flow->boxes->len; i++) {
        room -= box->height;
        box = flow->boxes->pdata[i];
        room -= box->space_before;
    }

    double scale = floor(room) / box->height;
    if (!box->is_picture || scale < SMALLEST_FIT || scale >= 1)
        return;

    PsPageMark *mark = &g_array_index(box->marks, PsPageMark, 0);
    box->height = mark->height *= scale;
    mark->width *= scale;
}

static void start_page(PsPages *self, const PsBox *first, double *used)
{
    self->count++;
    *used = 0;
    if (first)
        place(self, first, used);
}

/* A tall picture that does not fit waits for the top of the next page, as in a book, and the text
 * after it fills the gap. It does not pass another picture or leave its section. */
static void paginate(PsPages *self)
{
    const PsFlow *flow = self->flow;
    const PsBox *waiting = NULL;
    double used = 0;

    self->count = 1;
    for (guint i = 0; i < flow->boxes->len; i++) {
        PsBox *box = flow->boxes->pdata[i];
        const PsBox *header = NULL;

        if (waiting && (box->is_picture || box->heading ||
                        used + box->space_before + measure_group(flow, i) > flow->height)) {
            start_page(self, g_steal_pointer(&waiting), &used);
            used += PICTURE_SPACE;
            header = box->header;
        }

        double room = flow->height - used - box->space_before - (header ? header->height : 0);
        if (!box->starts_page)
            shrink_to_fit(flow, i, room);
        if (box->is_picture && box->height > room && room > flow->height * NEARLY_EMPTY) {
            waiting = box;
            continue;
        }
        used += box->space_before;
        if (i > 0 && ((box->starts_page && used > flow->height * NEARLY_EMPTY) ||
                      measure_group(flow, i) > room))
            start_page(self, box->header, &used);
        else if (header)
            place(self, header, &used);
        place(self, box, &used);
    }
    if (waiting)
        start_page(self, waiting, &used);
}

PsPages *ps_pages_new(const PsDocument *document, PsChartSource *source, PsWork *work,
                      GError **error)
{
    g_return_val_if_fail(document != NULL && source != NULL, NULL);

    g_autoptr(PsPages) self = g_new0(PsPages, 1);
    ps_paper_get_size(document->cover.paper, &self->width, &self->height);
    self->document = ps_document_ref((PsDocument *)document);
    self->contents = ps_report_contents_new(document, PS_MEDIUM_PAPER);
    self->flow = ps_flow_new(self->contents, self->width - 2 * PS_PAGE_MARGIN,
                             self->height - 2 * PS_PAGE_MARGIN);
    self->places = g_array_new(FALSE, FALSE, sizeof(PsBoxPlace));
    g_mutex_init(&self->lock);
    if (!lay_out(self, source, work, error))
        return NULL;
    paginate(self);
    return g_steal_pointer(&self);
}

void ps_pages_free(PsPages *self)
{
    g_mutex_clear(&self->lock);
    g_array_unref(self->places);
    ps_flow_free(self->flow);
    ps_report_contents_free(self->contents);
    ps_document_unref(self->document);
    g_free(self);
}

guint ps_pages_get_count(const PsPages *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->count;
}

void ps_pages_get_size(const PsPages *self, double *width, double *height)
{
    g_return_if_fail(self != NULL);

    *width = self->width;
    *height = self->height;
}

static void draw_fill(const PsPageMark *mark, cairo_t *cr)
{
    double radius = mark->radius;

    cairo_new_path(cr);
    if (radius == 0)
        cairo_rectangle(cr, 0, 0, mark->width, mark->height);
    for (int corner = 0; radius > 0 && corner < 4; corner++)
        cairo_arc(cr, corner == 0 || corner == 3 ? mark->width - radius : radius,
                  corner < 2 ? mark->height - radius : radius, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_fill(cr);
}

static void draw_mark(const PsPageMark *mark, double top, cairo_t *cr)
{
    cairo_save(cr);
    cairo_translate(cr, PS_PAGE_MARGIN + mark->x, top + mark->y);
    ps_set_source_colour(cr, mark->colour, 1);
    cairo_move_to(cr, 0, 0);
    if (mark->text && mark->line >= 0) {
        pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(mark->text, mark->line));
    } else if (mark->text) {
        pango_cairo_show_layout(cr, mark->text);
    } else if (mark->picture) {
        cairo_new_path(cr);
        cairo_scale(cr, mark->width / PS_PAPER_PICTURE_WIDTH, mark->width / PS_PAPER_PICTURE_WIDTH);
        ps_picture_draw(mark->picture, FALSE, cr);
    } else if (mark->image) {
        cairo_scale(cr, mark->width / cairo_image_surface_get_width(mark->image),
                    mark->height / cairo_image_surface_get_height(mark->image));
        cairo_set_source_surface(cr, mark->image, 0, 0);
        cairo_paint(cr);
    } else {
        draw_fill(mark, cr);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

/* The texts of a box lie on its fills. */
static void draw_box(const PsBoxPlace *place, cairo_t *cr)
{
    const GArray *marks = place->box->marks;

    for (int are_texts = FALSE; are_texts <= TRUE; are_texts++) {
        for (guint i = 0; i < marks->len; i++) {
            const PsPageMark *mark = &g_array_index(marks, PsPageMark, i);

            if (!mark->link && (mark->text != NULL) == are_texts)
                draw_mark(mark, place->y, cr);
        }
    }
}

static void draw_footer(const PsPages *self, guint page, cairo_t *cr)
{
    const PsTextStyle style = {FOOTER_SIZE};
    const PsFlow *flow = self->flow;
    g_autofree char *name = ps_document_describe_footer(self->document);
    g_autofree char *number = g_strdup_printf(_("Page %u of %u"), page + 1, self->count);
    g_autoptr(PangoLayout) right = ps_flow_make_text(flow, number, &style, 0);
    double x = flow->width - ps_text_get_width(right);
    g_autoptr(PangoLayout) left = ps_flow_make_text(flow, name, &style, x - 12);
    double top = self->height - FOOTER_TOP;

    pango_layout_set_single_paragraph_mode(left, TRUE);
    pango_layout_set_height(left, -1);
    draw_mark(&(PsPageMark){0, -5, flow->width, 0.5, PS_COLOUR_RULE}, top, cr);
    draw_mark(&(PsPageMark){.colour = PS_COLOUR_DIM, .text = left, .line = -1}, top, cr);
    draw_mark(&(PsPageMark){x, .colour = PS_COLOUR_DIM, .text = right, .line = -1}, top, cr);
}

void ps_pages_draw(PsPages *self, guint page, cairo_t *cr)
{
    g_return_if_fail(self != NULL && page < self->count && cr != NULL);

    g_mutex_lock(&self->lock);
    for (guint i = 0; i < self->places->len; i++)
        if (g_array_index(self->places, PsBoxPlace, i).page == page)
            draw_box(&g_array_index(self->places, PsBoxPlace, i), cr);
    draw_footer(self, page, cr);
    g_mutex_unlock(&self->lock);
}
