/* Writes the items of a report as HTML. */
#include "report/html/html.h"

#include "document/picture.h"
#include "document/tables.h"
#include "report/html/page.h"
#include "report/layout/images.h"
#include "report/layout/look.h"

#include <glib/gi18n-lib.h>

#define PICTURE_WIDTH 880

/* Mail servers take 10 MB. However long the text is, the findings keep room for their charts. */
#define MOST_BYTES ((gsize)9500 * 1000)
#define LEAST_IMAGE_BYTES ((gsize)1000 * 1000)

/* A longer text may break anywhere, so that a path does not widen its table past the page. */
#define LONGEST_UNBROKEN 16

#define PIXELS_IN_POINT (4.0 / 3)

typedef struct {
    PsOutput *output;
    const PsReportContents *contents;
    const GArray *images; /* NULL while only the text is measured. */
    const char *list;     /* "ul" or "ol" while one is open. */
    gboolean is_in_detail;
} Writer;

static void write_base64(PsOutput *output, GBytes *bytes)
{
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    ps_output_print(output, text);
}

/* Returns whether there is such a section, and so a link to close. */
static gboolean open_section_link(const Writer *self, const char *id)
{
    if (ps_report_contents_find(self->contents, id) < 0)
        return FALSE;

    g_autofree char *fragment = g_uri_escape_string(id, ":", FALSE);
    ps_output_printf(self->output, "<a href=\"#%s\">", fragment);
    return TRUE;
}

static gboolean open_link(const Writer *self, const char *link)
{
    if (!link || link[0] == '#')
        return link && open_section_link(self, link + 1);
    ps_output_print(self->output, "<a rel=noreferrer href=\"");
    ps_html_text(self->output, link);
    ps_output_print(self->output, "\">");
    return TRUE;
}

static void write_markup(const Writer *self, const char *tag, const char *markup)
{
    g_autoptr(GArray) runs = ps_markup_parse(markup);

    ps_output_printf(self->output, "<%s>", tag);
    for (guint i = 0; i < runs->len; i++) {
        PsTextRun run = g_array_index(runs, PsTextRun, i);
        gboolean is_linked = open_link(self, g_steal_pointer(&run.link));
        g_autoptr(GString) html = g_string_new(NULL);

        ps_markup_append(html, &run);
        ps_text_bind_units(html);
        ps_output_printf(self->output, "%s%s", html->str, is_linked ? "</a>" : "");
    }
    ps_output_printf(self->output, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

static void write_cell(const Writer *self, const PsBlockCell *cell, PsCellType type)
{
    static const char *const classes[] = {"t", "n", "moment", "tight"};
    gboolean is_long = type == PS_CELLS_TEXT && strlen(cell->text) > LONGEST_UNBROKEN;
    const char *style = ps_text_is_bars(cell->text) ? "bars"
                        : is_long                   ? "words"
                                                    : classes[type % G_N_ELEMENTS(classes)];

    if (cell->grade != PS_GRADE_NONE && type != PS_CELLS_GRADE)
        ps_output_printf(self->output, "<td class=\"%s %s\">", style,
                         ps_grade_to_string(cell->grade));
    else
        ps_output_printf(self->output, "<td class=%s>", style);

    gboolean is_linked = open_section_link(self, cell->link);
    if (type == PS_CELLS_GRADE && cell->text[0])
        ps_html_badge(self->output, cell->grade, cell->text);
    else
        ps_html_text(self->output, cell->text);
    ps_output_print(self->output, is_linked ? "</a></td>" : "</td>");
}

static void write_table(const Writer *self, const PsBlock *table, guint rows)
{
    const PsBlockColumn *columns = (const PsBlockColumn *)(gconstpointer)table->columns->data;
    guint count = MIN(table->columns->len, PS_MOST_COLUMNS);

    ps_output_print(self->output, "<table class=data><thead><tr>");
    for (guint i = 0; i < count; i++)
        ps_html_element(self->output, columns[i].type == PS_CELLS_NUMBER ? "th class=n" : "th",
                        columns[i].title);
    ps_output_print(self->output, "</tr></thead><tbody>\n");
    for (guint index = 0; index < rows; index++) {
        const PsBlockRow *row = table->rows->pdata[index];

        ps_output_print(self->output, "<tr>");
        for (guint i = 0; i < count; i++)
            write_cell(self, ps_block_row_get(row, i), columns[i].type);
        if (row->remark) {
            ps_output_printf(self->output, "</tr><tr><td class=remark colspan=%u>", count);
            ps_html_text(self->output, row->remark);
            ps_output_print(self->output, "</td>");
        }
        ps_output_print(self->output, "</tr>\n");
    }
    ps_output_print(self->output, "</tbody></table>\n");
}

static void write_pairs(PsOutput *output, const PsBlock *block, guint rows)
{
    gboolean are_figures = block->type == PS_BLOCK_FIGURES;

    ps_output_print(output, are_figures ? "<div class=figures>" : "<table class=fields>");
    for (guint i = 0; i < rows; i++) {
        const PsBlockRow *row = block->rows->pdata[i];

        ps_output_print(output, are_figures ? "<p>" : "<tr>");
        ps_html_element(output, are_figures ? "small" : "th", ps_block_row_get(row, 0)->text);
        ps_output_print(output, are_figures ? "<br>" : "");
        ps_html_element(output, are_figures ? "b" : "td", ps_block_row_get(row, 1)->text);
        ps_output_print(output, are_figures ? "</p>\n" : "</tr>\n");
    }
    ps_output_print(output, are_figures ? "</div>\n" : "</table>\n");
}

static void write_image(PsOutput *output, const PsBlock *block, const PsReportImage *image)
{
    g_autofree char *description = ps_picture_describe(block);

    if (!image->png)
        return;
    ps_output_printf(output, "<img class=chart width=%d height=%d alt=\"", PICTURE_WIDTH,
                     image->height);
    ps_html_text(output, description);
    ps_output_print(output, "\" src=\"data:image/png;base64,");
    write_base64(output, image->png);
    ps_output_print(output, "\">\n");
}

/* The file is inside the link, so the report stays one file. */
static void write_attachment(PsOutput *output, const PsBlock *block)
{
    g_autofree char *label = ps_markup_to_text(block->text);

    if (!block->contents)
        return;
    ps_output_print(output, "<p><a class=button download=\"");
    ps_html_text(output, block->key);
    ps_output_print(output, "\" href=\"data:application/octet-stream;base64,");
    write_base64(output, block->contents);
    ps_output_print(output, "\">");
    ps_html_text(output, label);
    ps_output_print(output, "</a></p>\n");
}

static void write_block(const Writer *self, const PsReportItem *item, guint position)
{
    static const char *const tags[] = {
        [PS_BLOCK_HEADING] = "h5", [PS_BLOCK_PARAGRAPH] = "p", [PS_BLOCK_NOTE] = "p class=note",
        [PS_BLOCK_BULLET] = "li",  [PS_BLOCK_STEP] = "li",     [PS_BLOCK_CODE] = "pre",
    };
    const PsBlock *block = item->block;

    if (block->type == PS_BLOCK_HEADING && item->level == 2) {
        write_markup(self, "h3 class=question", block->text);
    } else if (block->type < G_N_ELEMENTS(tags)) {
        write_markup(self, tags[block->type], block->text);
    } else if (block->type == PS_BLOCK_CALLOUT) {
        g_autofree char *tag =
            g_strdup_printf("p class=\"callout %s%s\"", ps_grade_to_string(block->grade),
                            position ? "" : " verdict");

        write_markup(self, tag, block->text);
    } else if (block->type == PS_BLOCK_ATTACHMENT) {
        write_attachment(self->output, block);
    } else if (block->type == PS_BLOCK_TABLE) {
        write_table(self, block, item->rows);
    } else if (ps_block_is_picture(block)) {
        if (self->images)
            write_image(self->output, block, &g_array_index(self->images, PsReportImage, position));
    } else {
        write_pairs(self->output, block, item->rows);
    }
}

static void write_heading(PsOutput *output, const PsReportItem *item)
{
    ps_output_printf(output, "\n<h%u%s id=\"", item->level + 1,
                     item->starts_page ? " class=new-page" : "");
    ps_html_text(output, item->id);
    ps_output_print(output, "\">");
    ps_html_text(output, item->title);
    if (item->grade != PS_GRADE_NONE) {
        ps_output_print(output, " ");
        ps_html_badge(output, item->grade, ps_grade_get_label(item->grade));
    }
    ps_output_printf(output, "</h%u>\n", item->level + 1);
    if (item->subtitle[0])
        ps_html_element(output, "p class=subtitle", item->subtitle);
}

/* Closes and opens the elements that hold several items: lists, and detail that is not printed. */
static void enter(Writer *self, const char *list, gboolean is_detail)
{
    gboolean changes_detail = !is_detail != !self->is_in_detail;

    if (self->list && (changes_detail || g_strcmp0(list, self->list) != 0))
        ps_output_printf(self->output, "</%s>\n", (const char *)g_steal_pointer(&self->list));
    if (changes_detail)
        ps_output_print(self->output, is_detail ? "<div class=detail>" : "</div>\n");
    if (list && !self->list)
        ps_output_printf(self->output, "<%s>", list);
    self->list = list;
    self->is_in_detail = is_detail;
}

static void write_navigation(const Writer *self)
{
    ps_output_print(self->output, "<nav>");
    for (guint i = 0; i < self->contents->items->len; i++) {
        const PsReportItem *item = ps_report_contents_get(self->contents, i);

        if (!item->block && item->level == 1 && open_section_link(self, item->id)) {
            ps_html_text(self->output, item->title);
            ps_output_print(self->output, "</a>\n");
        }
    }
    ps_output_print(self->output, "</nav>\n");
}

static void write_items(Writer *self)
{
    gboolean prints_detail = self->contents->document->cover.has_appendix;
    gboolean has_navigation = FALSE;

    for (guint i = 0; i < self->contents->items->len; i++) {
        const PsReportItem *item = ps_report_contents_get(self->contents, i);
        PsBlockType type = item->block ? item->block->type : PS_BLOCK_HEADING;

        enter(self,
              type == PS_BLOCK_BULLET ? "ul"
              : type == PS_BLOCK_STEP ? "ol"
                                      : NULL,
              item->is_detail && !prints_detail);
        if (!item->block && !has_navigation) {
            write_navigation(self);
            has_navigation = TRUE;
        }
        if (item->block)
            write_block(self, item, i);
        else
            write_heading(self->output, item);
    }
    enter(self, NULL, FALSE);
}

static void write_cover(PsOutput *output, const PsDocument *document)
{
    g_autoptr(PsBlock) fields = ps_cover_list_fields(&document->cover);
    double width, height;

    if (ps_cover_measure_logo(&document->cover, &width, &height)) {
        ps_output_printf(output,
                         "<img class=logo alt=\"\" width=%d height=%d src=\"data:image/png;base64,",
                         (int)(width * PIXELS_IN_POINT), (int)(height * PIXELS_IN_POINT));
        write_base64(output, document->cover.logo);
        ps_output_print(output, "\">\n");
    }
    ps_output_print(output, "<div class=cover>");
    ps_html_title(output, _("Performance report"), ps_document_get_title(document),
                  document->subtitle);
    if (fields->rows->len > 0)
        write_pairs(output, fields, fields->rows->len);
    ps_output_print(output, "</div>\n");
}

/* Base64 makes four bytes of three. */
static gsize find_room_for_images(const PsReportContents *contents)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);

    write_cover(output, contents->document);
    write_items(&(Writer){output, contents});
    ps_output_flush(output, NULL);
    return MAX((MOST_BYTES - MIN(text->len, MOST_BYTES)) / 4 * 3, LEAST_IMAGE_BYTES);
}

gboolean ps_html_write(const PsDocument *document, PsChartSource *source, PsOutput *output,
                       PsWork *work, GError **error)
{
    g_return_val_if_fail(document != NULL && output != NULL, FALSE);

    g_autoptr(PsReportContents) contents = ps_report_contents_new(document, PS_MEDIUM_SCREEN);
    g_autoptr(GArray) images = ps_report_images_render(contents, source, PICTURE_WIDTH,
                                                       find_room_for_images(contents), work, error);
    if (!images)
        return FALSE;

    g_autofree char *title =
        g_strdup_printf(_("%s – performance report"), ps_document_get_title(document));
    g_autofree char *omitted = ps_report_contents_describe_omitted(contents);
    ps_html_begin(output, title, FALSE);
    write_cover(output, document);
    write_items(&(Writer){output, contents, images});
    if (omitted)
        ps_html_element(output, "p class=\"note detail\"", omitted);
    ps_html_end(output);
    return TRUE;
}
