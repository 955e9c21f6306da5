/* Packs the parts of a Word file into its zip archive. Each part is a template in ui/report/word,
 * with a slot, {}, for each thing that differs between reports. */
#include "report/word/word.h"

#include "base/error.h"
#include "base/signature.h"
#include "report-resources.h"
#include "report/layout/images.h"
#include "report/word/body.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

/* Keeps the file under 10 MB, which is a common limit for mail. */
#define MOST_IMAGE_BYTES ((gsize)9 * 1000 * 1000)

/* The earliest date that a zip archive holds in every time zone, so equal reports are equal files.
 */
#define MEMBER_TIME 315705600

typedef struct {
    struct archive *archive;
    gboolean has_failed;
} Package;

static la_ssize_t append_bytes(struct archive *archive, void *file, const void *data, size_t size)
{
    g_string_append_len(file, data, (gssize)size);
    return (la_ssize_t)size;
}

static void add_member(Package *self, const char *name, const void *data, gsize size)
{
    struct archive_entry *entry = archive_entry_new();

    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_mtime(entry, MEMBER_TIME, 0);
    archive_entry_set_size(entry, (la_int64_t)size);
    self->has_failed |= archive_write_header(self->archive, entry) != ARCHIVE_OK ||
                        archive_write_data(self->archive, data, size) != (la_ssize_t)size;
    archive_entry_free(entry);
}

/* Takes a piece of XML for each slot of the template. */
static void add_part(Package *self, const char *name, const char *template, ...)
{
    g_autofree char *path = g_strconcat("/org/perfsleuth/Perfsleuth/report/word/", template, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(ps_report_get_resource(), path, 0, NULL);
    g_auto(GStrv) pieces = g_strsplit(g_bytes_get_data(bytes, NULL), "{}", -1);
    g_autoptr(GString) part = g_string_new(pieces[0]);
    va_list slots;

    va_start(slots, template);
    for (guint i = 1; pieces[i]; i++)
        g_string_append(g_string_append(part, va_arg(slots, const char *)), pieces[i]);
    va_end(slots);
    add_member(self, name, part->str, part->len);
}

/* Word fills in the fields PAGE and NUMPAGES on each page. */
static char *make_footer(const PsDocument *document, double width)
{
    g_autofree char *name = ps_document_describe_footer(document);
    GString *xml = g_string_new(NULL);

    g_string_printf(xml,
                    "<w:pPr><w:pStyle w:val=\"Footer\"/>"
                    "<w:tabs><w:tab w:val=\"right\" w:pos=\"%d\"/></w:tabs></w:pPr>",
                    PS_TWIPS(width));
    ps_word_append_run(xml, "", g_strdelimit(name, "\n", ' '));
    return g_string_free(xml, FALSE);
}

/* Each list of steps starts again at 1. */
static char *make_numberings(guint last)
{
    GString *xml = g_string_new(NULL);

    for (guint i = PS_BULLET_LIST + 1; i <= last; i++)
        g_string_append_printf(xml,
                               "<w:num w:numId=\"%u\"><w:abstractNumId w:val=\"1\"/>"
                               "<w:lvlOverride w:ilvl=\"0\"><w:startOverride w:val=\"1\"/>"
                               "</w:lvlOverride></w:num>\n",
                               i);
    return g_string_free(xml, FALSE);
}

static char *make_page_setup(PsPaper paper)
{
    int margin = PS_TWIPS(PS_PAGE_MARGIN);
    double width, height;

    ps_paper_get_size(paper, &width, &height);
    return g_strdup_printf("<w:pgSz w:w=\"%d\" w:h=\"%d\"/><w:pgMar w:top=\"%d\" w:right=\"%d\" "
                           "w:bottom=\"%d\" w:left=\"%d\" w:header=\"%d\" w:footer=\"%d\" "
                           "w:gutter=\"0\"/>",
                           PS_TWIPS(width + 0.025), PS_TWIPS(height + 0.025), margin, margin,
                           margin, margin, margin / 2, margin / 2);
}

static void add_parts(Package *self, const PsDocument *document, const PsWordBody *body)
{
    g_autofree char *title = ps_markup_escape(ps_document_get_title(document));
    g_autofree char *author =
        ps_markup_escape(document->cover.author ? document->cover.author : "");
    g_autofree char *language = ps_markup_escape(C_("language code", "en"));
    g_autofree char *page_setup = make_page_setup(document->cover.paper);
    g_autofree char *numberings = make_numberings(body->lists);
    g_autofree char *footer = make_footer(document, body->width);

    add_part(self, "[Content_Types].xml", "content-types.xml");
    add_part(self, "_rels/.rels", "package-relations.xml");
    add_part(self, "docProps/core.xml", "core.xml", title, author);
    add_part(self, "word/document.xml", "document.xml", body->xml->str, page_setup);
    add_part(self, "word/_rels/document.xml.rels", "relations.xml", body->relations->str);
    add_part(self, "word/styles.xml", "styles.xml", language);
    add_part(self, "word/numbering.xml", "numbering.xml", numberings);
    add_part(self, "word/settings.xml", "settings.xml");
    add_part(self, "word/footer.xml", "footer.xml", footer);
    for (guint i = 0; i < body->images->len; i++) {
        g_autofree char *name = g_strdup_printf("word/media/image%u.png", i + 1);
        GBytes *png = body->images->pdata[i];

        add_member(self, name, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    }
}

/* An archive ends with the length of its comment, in two bytes, and then the comment. */
static void sign(GString *file)
{
    file->str[file->len - 2] = (char)strlen(PS_SIGNATURE);
    g_string_append(file, PS_SIGNATURE);
}

static gboolean write_package(const PsDocument *document, const PsWordBody *body, PsOutput *output,
                              GError **error)
{
    g_autoptr(GString) file = g_string_new(NULL);
    Package self = {archive_write_new()};

    archive_write_set_format_zip(self.archive);
    archive_write_set_bytes_in_last_block(self.archive, 1);
    archive_write_open(self.archive, file, NULL, append_bytes, NULL);
    add_parts(&self, document, body);
    self.has_failed |= archive_write_close(self.archive) != ARCHIVE_OK;
    archive_write_free(self.archive);
    if (self.has_failed) {
        g_set_error(error, PS_ERROR, PS_ERROR_FAILED, "The Word file could not be packed.");
        return FALSE;
    }
    sign(file);
    ps_output_write(output, file->str, file->len);
    return TRUE;
}

gboolean ps_word_file_write(const PsDocument *document, PsChartSource *source, PsOutput *output,
                            PsWork *work, GError **error)
{
    g_return_val_if_fail(document != NULL && output != NULL, FALSE);

    g_autoptr(PsReportContents) contents = ps_report_contents_new(document, PS_MEDIUM_PAPER);
    g_autoptr(GArray) images = ps_report_images_render(contents, source, PS_PAPER_PICTURE_WIDTH,
                                                       MOST_IMAGE_BYTES, work, error);
    if (!images)
        return FALSE;

    g_autoptr(GString) xml = g_string_new(NULL);
    g_autoptr(GString) relations = g_string_new(NULL);
    g_autoptr(GPtrArray) media = g_ptr_array_new();
    double width, height;

    ps_paper_get_size(document->cover.paper, &width, &height);

    PsWordBody body = {contents, width - 2 * PS_PAGE_MARGIN, xml, relations, media, PS_BULLET_LIST};
    ps_word_body_write(&body, images);
    return write_package(document, &body, output, error);
}
