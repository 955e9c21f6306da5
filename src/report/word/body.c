/* Writes the cover, headings, paragraphs and pictures of a Word file. */
#include "report/word/body.h"

#include "document/picture.h"
#include "report/layout/images.h"

#include <glib/gi18n-lib.h>

#define RELATION_TYPES "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"

/* Drawings are measured in English Metric Units. */
#define EMUS_IN_POINT 12700

/* In points. A taller picture shrinks, to fit on a page. */
#define TALLEST_PICTURE 580

void ps_word_append_run(GString *xml, const char *properties, const char *text)
{
    g_autofree char *escaped = ps_markup_escape(text);
    g_auto(GStrv) lines = g_strsplit(escaped, "\n", -1);

    g_string_append_printf(xml, "<w:r><w:rPr>%s</w:rPr>", properties);
    for (guint i = 0; lines[i]; i++)
        g_string_append_printf(xml, "%s<w:t xml:space=\"preserve\">%s</w:t>",
                               i > 0 ? "<w:br/>" : "", lines[i]);
    g_string_append(xml, "</w:r>");
}

void ps_word_append_badge(GString *xml, PsGrade grade, const char *label)
{
    const PsGradeColours *colours = ps_grade_get_colours(grade);
    g_autofree char *padded = g_strconcat("\u00a0", label, "\u00a0", NULL);
    g_autofree char *properties =
        g_strdup_printf("<w:rStyle w:val=\"Grade\"/><w:color w:val=\"%06X\"/>"
                        "<w:shd w:val=\"clear\" w:color=\"auto\" w:fill=\"%06X\"/>",
                        colours->text, colours->tint);

    ps_word_append_run(xml, properties, padded);
}

static gboolean open_link(PsWordBody *self, const char *link)
{
    if (!link)
        return FALSE;
    if (link[0] == '#') {
        int position = ps_report_contents_find(self->contents, link + 1);

        if (position >= 0)
            g_string_append_printf(self->xml, "<w:hyperlink w:anchor=\"section%d\">", position);
        return position >= 0;
    }

    g_autofree char *address = g_uri_escape_string(link, ":/?#@!$&'()*+,;=%", FALSE);
    g_autofree char *escaped = ps_markup_escape(address);
    g_string_append_printf(self->relations,
                           "<Relationship Id=\"link%u\" Type=\"" RELATION_TYPES
                           "hyperlink\" Target=\"%s\" TargetMode=\"External\"/>",
                           ++self->links, escaped);
    g_string_append_printf(self->xml, "<w:hyperlink r:id=\"link%u\">", self->links);
    return TRUE;
}

void ps_word_body_add_run(PsWordBody *self, const PsTextRun *run)
{
    gboolean is_linked = open_link(self, run->link);
    g_autoptr(GString) text = g_string_new(run->text);
    g_autofree char *properties =
        g_strconcat(is_linked      ? "<w:rStyle w:val=\"Hyperlink\"/>"
                    : run->is_code ? "<w:rStyle w:val=\"InlineCode\"/>"
                                   : "",
                    run->is_bold ? "<w:b/>" : "", run->is_italic ? "<w:i/>" : "", NULL);

    ps_text_bind_units(text);
    ps_word_append_run(self->xml, properties, text->str);
    if (is_linked)
        g_string_append(self->xml, "</w:hyperlink>");
}

static void open_paragraph(PsWordBody *self, const char *style, const char *properties)
{
    g_string_append_printf(self->xml, "<w:p><w:pPr><w:pStyle w:val=\"%s\"/>%s</w:pPr>", style,
                           properties);
}

static void add_plain(PsWordBody *self, const char *style, const char *text)
{
    open_paragraph(self, style, "");
    ps_word_append_run(self->xml, "", text);
    g_string_append(self->xml, "</w:p>\n");
}

static void add_image(PsWordBody *self, const char *style, GBytes *png, double width, double height,
                      const char *description)
{
    g_autofree char *escaped = ps_markup_escape(description);
    g_autofree char *extent = g_strdup_printf("cx=\"%d\" cy=\"%d\"", (int)(width * EMUS_IN_POINT),
                                              (int)(height * EMUS_IN_POINT));
    guint number = self->images->len + 1;

    g_ptr_array_add(self->images, png);
    g_string_append_printf(self->relations,
                           "<Relationship Id=\"image%u\" Type=\"" RELATION_TYPES
                           "image\" Target=\"media/image%u.png\"/>",
                           number, number);
    open_paragraph(self, style, "");
    g_string_append_printf(
        self->xml,
        "<w:r><w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\">"
        "<wp:extent %s/><wp:docPr id=\"%u\" name=\"Picture %u\" descr=\"%s\"/><a:graphic>"
        "<a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>"
        "<pic:nvPicPr><pic:cNvPr id=\"%u\" name=\"image%u.png\"/><pic:cNvPicPr/></pic:nvPicPr>"
        "<pic:blipFill><a:blip r:embed=\"image%u\"/><a:stretch><a:fillRect/></a:stretch>"
        "</pic:blipFill><pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext %s/></a:xfrm>"
        "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData>"
        "</a:graphic></wp:inline></w:drawing></w:r></w:p>\n",
        extent, number, number, escaped, number, number, number, extent);
}

static void add_picture(PsWordBody *self, const PsBlock *block, const PsReportImage *image)
{
    if (!image->png)
        return;

    g_autofree char *description = ps_picture_describe(block);
    double scale =
        MIN(self->width / PS_PAPER_PICTURE_WIDTH, (double)TALLEST_PICTURE / image->height);
    add_image(self, "Figure", image->png, PS_PAPER_PICTURE_WIDTH * scale, image->height * scale,
              description);
}

static void add_heading(PsWordBody *self, const PsReportItem *item, guint position)
{
    g_autofree char *style = g_strdup_printf("Heading%u", item->level);

    open_paragraph(self, style, item->starts_page ? "<w:pageBreakBefore/>" : "");
    g_string_append_printf(self->xml, "<w:bookmarkStart w:id=\"%u\" w:name=\"section%u\"/>",
                           position, position);
    ps_word_append_run(self->xml, "", item->title);
    g_string_append_printf(self->xml, "<w:bookmarkEnd w:id=\"%u\"/></w:p>\n", position);
    if (item->grade == PS_GRADE_NONE && !item->subtitle[0])
        return;
    open_paragraph(self, "HeadingNote", "");
    if (item->grade != PS_GRADE_NONE) {
        ps_word_append_badge(self->xml, item->grade, ps_grade_get_label(item->grade));
        ps_word_append_run(self->xml, "", "  ");
    }
    ps_word_append_run(self->xml, "", item->subtitle);
    g_string_append(self->xml, "</w:p>\n");
}

static char *make_properties(PsWordBody *self, const PsReportItem *item)
{
    const PsGradeColours *colours = ps_grade_get_colours(item->block->grade);

    self->lists += item->number == 1;
    if (item->number > 0)
        return g_strdup_printf("<w:numPr><w:ilvl w:val=\"0\"/><w:numId w:val=\"%u\"/></w:numPr>",
                               self->lists);
    if (item->block->type != PS_BLOCK_CALLOUT)
        return g_strdup(item->keeps_next ? "<w:keepNext/>" : "");
    return g_strdup_printf("<w:pBdr><w:left w:val=\"single\" w:sz=\"24\" w:space=\"8\" "
                           "w:color=\"%06X\"/></w:pBdr>"
                           "<w:shd w:val=\"clear\" w:color=\"auto\" w:fill=\"%06X\"/>",
                           colours->strong, colours->tint);
}

static void add_prose(PsWordBody *self, const PsReportItem *item, guint position)
{
    static const char *const styles[] = {
        [PS_BLOCK_HEADING] = "Heading4", [PS_BLOCK_PARAGRAPH] = "BodyText",
        [PS_BLOCK_NOTE] = "Note",        [PS_BLOCK_BULLET] = "ListBullet",
        [PS_BLOCK_STEP] = "ListNumber",  [PS_BLOCK_CODE] = "Code",
        [PS_BLOCK_CALLOUT] = "Callout",  [PS_BLOCK_ATTACHMENT] = "Note",
    };
    PsBlockType type = item->block->type;
    g_autoptr(GArray) runs = ps_markup_parse(item->block->text);
    g_autofree char *properties = make_properties(self, item);

    open_paragraph(self,
                   type == PS_BLOCK_HEADING && item->level == 2 ? "Heading2"
                   : type == PS_BLOCK_CALLOUT && position == 0  ? "Verdict"
                                                                : styles[type],
                   properties);
    for (guint i = 0; i < runs->len; i++)
        ps_word_body_add_run(self, &g_array_index(runs, PsTextRun, i));
    g_string_append(self->xml, "</w:p>\n");
}

static void add_cover(PsWordBody *self, const PsDocument *document)
{
    g_autoptr(PsBlock) fields = ps_cover_list_fields(&document->cover);
    double width, height;

    if (ps_cover_measure_logo(&document->cover, &width, &height))
        add_image(self, "Logo", document->cover.logo, width, height, "");
    add_plain(self, "Kind", _("Performance report"));
    add_plain(self, "Title", ps_document_get_title(document));
    add_plain(self, "Subtitle", document->subtitle);
    ps_word_body_add_rows(self, fields, fields->rows->len);
}

void ps_word_body_write(PsWordBody *self, const GArray *images)
{
    g_autofree char *omitted = ps_report_contents_describe_omitted(self->contents);

    add_cover(self, self->contents->document);
    for (guint i = 0; i < self->contents->items->len; i++) {
        const PsReportItem *item = ps_report_contents_get(self->contents, i);

        if (!item->block)
            add_heading(self, item, i);
        else if (ps_block_is_picture(item->block))
            add_picture(self, item->block, &g_array_index(images, PsReportImage, i));
        else if (item->block->type >= PS_BLOCK_FIGURES)
            ps_word_body_add_rows(self, item->block, item->rows);
        else
            add_prose(self, item, i);
    }
    if (omitted)
        add_plain(self, "Note", omitted);
}
