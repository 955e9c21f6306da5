/* The PDF and Word reports, read back by Poppler, libarchive and libxml2. */
#include "analysis/rig.h"
#include "base/signature.h"
#include "chart/image/image.h"
#include "document/sample-document.h"
#include "report/layout/images.h"
#include "report/layout/look.h"
#include "report/pdf/pages.h"
#include "report/render.h"
#include "report/synthetic-report.h"

#include <archive.h>
#include <archive_entry.h>
#include <math.h>

static PsChartSource *open_charts(void)
{
    PsChartSource *source = ps_chart_source_new(ps_rig_log(60, "\\A\\B = 1 5 2"), NULL, NULL, NULL);

    g_test_queue_destroy((GDestroyNotify)ps_chart_source_unref, source);
    return source;
}

static const char *save(PsDocument *document, PsReportFormat format)
{
    const char *path = ps_test_path("report");
    g_autoptr(GError) error = NULL;
    g_autoptr(PsOutput) output = ps_output_open(path, NULL);

    ps_document_update(document);
    ps_document_write(document, open_charts(), format, output, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(ps_output_commit(output, NULL));
    return path;
}

static gboolean has_poppler(void)
{
    if (ps_test_keep(g_find_program_in_path("pdftotext")))
        return TRUE;
    g_test_skip("Poppler's tools are not installed.");
    return FALSE;
}

/* Poppler must find no fault in the file. */
static const char *run_poppler(const char *const *arguments)
{
    g_autofree char *complaints = NULL;
    char *text = NULL;

    g_assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &text, &complaints, NULL, NULL));
    g_assert_cmpstr(complaints, ==, "");
    return ps_test_keep(text);
}

/* A form feed ends each page. */
static const char *read_pdf(const char *path)
{
    return run_poppler((const char *[]){"pdftotext", "-raw", "-enc", "UTF-8", path, "-", NULL});
}

/* From each member's name to its contents. */
static GHashTable *read_zip(const char *path)
{
    GHashTable *members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct archive *archive = archive_read_new();
    struct archive_entry *entry;

    archive_read_support_format_zip_seekable(archive);
    g_assert_cmpint(archive_read_open_filename(archive, path, 4096), ==, ARCHIVE_OK);
    while (archive_read_next_header(archive, &entry) == ARCHIVE_OK) {
        gsize size = (gsize)archive_entry_size(entry);
        char *contents = g_malloc0(size + 1);

        g_assert_cmpint(archive_read_data(archive, contents, size), ==, size);
        g_hash_table_insert(members, g_strdup(archive_entry_pathname(entry)), contents);
    }
    archive_read_free(archive);
    g_test_queue_destroy((GDestroyNotify)g_hash_table_unref, members);
    return members;
}

static GBytes *make_png(void)
{
    g_autoptr(PsChartSpec) spec = ps_chart_spec_new("", PS_LAYOUT_LINES, PS_RANGE_ALL);
    g_autoptr(PsChart) chart = ps_chart_source_resolve(open_charts(), spec);

    return ps_chart_render(chart, chart->range, &PS_CHART_STYLE_INIT, PS_IMAGE_PNG, NULL, NULL);
}

/* A finding with every type of block, one that is left out, and a section of detail. */
static PsDocument *make_document(const char *text, guint rows)
{
    PsDocument *document = ps_test_document_new();
    PsSection *finding = ps_test_document_add_finding(document, "Disk", PS_GRADE_CRITICAL);
    PsSection *detail = ps_section_new(PS_SECTION_OTHER, text, "Minutiae");
    g_autoptr(GBytes) logo = make_png();
    char *words = (char *)text;

    ps_cover_assign(&document->cover,
                    &(PsCover){words, (char *)"Contoso", words, words, words, logo});
    ps_test_document_add_finding(document, "Secret", PS_GRADE_WARNING)->is_left_out = TRUE;
    ps_test_section_add_every_block(finding, text, rows);
    ps_section_add_block(finding, ps_block_new(PS_BLOCK_PARAGRAPH,
                                               "<a href=\"https://example.com/a(b'c\\\">site</a> "
                                               "<a href='#nowhere'>lost</a>"));
    detail->is_detail = TRUE;
    g_ptr_array_add(document->sections, detail);
    return document;
}

static void test_pdf(void)
{
    if (!has_poppler())
        return;

    PsDocument *document = make_document("Traffic", 3);
    const char *path = save(document, PS_REPORT_PDF);
    const char *text = read_pdf(path);
    const char *info = run_poppler((const char *[]){"pdfinfo", path, NULL});
    const char *structure =
        run_poppler((const char *[]){"pdftohtml", "-xml", "-i", "-stdout", path, NULL});

    /* The chart's legend is found, so the chart is no bitmap. */
    g_assert_true(g_regex_match_simple(
        "^[^\f]*Contoso[^\f]*Disk happened[^\f]*Disk hurt[^\f]*Mend Disk[^\f]*Page 1 of \\d\n?\f"
        "Findings\n1. Disk.*row3.*charted",
        text, G_REGEX_DOTALL, 0));
    ps_assert_lacks(text, "Secret");
    ps_assert_lacks(text, "Minutiae");
    ps_assert_contains(info, "(A4)");
    ps_assert_contains(info, "Traffic");
    ps_assert_contains(structure, "<item page=\"2\">1. Disk</item>");
    ps_assert_contains(structure, "href=\"https://example.com/a%28b%27c%5C\"");

    document->cover.paper = PS_PAPER_LETTER;
    document->cover.has_appendix = TRUE;
    path = save(document, PS_REPORT_PDF);
    ps_assert_contains(read_pdf(path), "Minutiae");
    ps_assert_contains(run_poppler((const char *[]){"pdfinfo", path, NULL}), "(letter)");
}

/* No row and no word is lost at the end of a page, and a table's heading comes again. */
static void test_page_breaks(void)
{
    if (!has_poppler())
        return;

    PsDocument *document = make_document("x", 50);
    g_autoptr(GString) remark = g_string_new(NULL);
    for (int i = 0; i < 6000; i++)
        g_string_append_printf(remark, "w%d ", i);
    ps_section_add_text(ps_document_find(document, "Disk"), PS_BLOCK_CALLOUT, remark->str);
    document->cover.has_appendix = TRUE;

    const char *text = read_pdf(save(document, PS_REPORT_PDF));
    const char *rest = text;
    ps_assert_contains(text, "\fHeading");
    for (int i = 0; i < 50 + 6000; i++) {
        g_autofree char *word =
            i < 50 ? g_strdup_printf("row%d", i + 1) : g_strdup_printf("w%d", i - 50);

        ps_assert_contains(rest, word);
        rest = strstr(rest, word);
    }
}

/* However many findings there are and however wordy, the advice is on the first page. */
static void test_page_one(void)
{
    if (!has_poppler())
        return;

    for (guint words = 10; words <= 130; words += 30) {
        PsDocument *document = make_document("A title that is long enough to need two lines", 1);

        document->cover.paper = PS_PAPER_LETTER;
        for (int i = 0; i < 30; i++) {
            g_autofree char *title = g_strdup_printf("F%d", i);
            PsSectionFinding *finding =
                ps_test_document_add_finding(document, title, PS_GRADE_WARNING)->finding;
            GString *summary = g_string_new(title);

            for (guint j = 0; j < words; j++)
                g_string_append(summary, " processor");
            finding->reason = g_string_free(summary, FALSE);
        }
        g_assert_true(g_regex_match_simple("^[^\f]*Mend Disk[^\f]*\fFindings",
                                           read_pdf(save(document, PS_REPORT_PDF)), 0, 0));
    }
}

static void assert_all_defined(const char *users, const char *pattern, const char *definitions,
                               const char *prefix)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    g_assert_true(g_regex_match(regex, users, 0, &match));
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        ps_assert_contains(definitions,
                           ps_test_keep(g_strconcat(
                               prefix, ps_test_keep(g_match_info_fetch(match, 1)), "\"", NULL)));
}

static void test_word(void)
{
    GHashTable *parts = read_zip(save(make_document(PS_TEST_HOSTILE, 3), PS_REPORT_DOCX));
    const char *body = g_hash_table_lookup(parts, "word/document.xml");
    const char *relations = g_hash_table_lookup(parts, "word/_rels/document.xml.rels");
    GHashTableIter each;
    gpointer name, contents;

    for (g_hash_table_iter_init(&each, parts); g_hash_table_iter_next(&each, &name, &contents);)
        if (!g_str_has_suffix(name, ".png"))
            g_assert_cmpstr(ps_test_query_xml(contents, "count(/*)"), ==, "1");
    assert_all_defined(body, "w:(?:p|r|tbl)Style w:val=\"(\\w+)",
                       g_hash_table_lookup(parts, "word/styles.xml"), "w:styleId=\"");
    assert_all_defined(body, "w:numId w:val=\"(\\d+)",
                       g_hash_table_lookup(parts, "word/numbering.xml"), "w:numId=\"");
    assert_all_defined(body, "r:(?:id|embed)=\"(\\w+)", relations, "Id=\"");
    assert_all_defined(body, "w:anchor=\"(\\w+)", body, "w:name=\"");

    /* The logo, the chain on page one, and the finding's chart, chain, grid and flame graph. */
    g_assert_true(g_hash_table_contains(parts, "word/media/image6.png"));
    g_assert_cmpstr(ps_test_query_xml(body, "count(//*[local-name()='drawing'])"), ==, "6");
    g_assert_cmpstr(ps_test_query_xml(body, "//*[*/*/@*='Title']"), ==,
                    "<script>alert('x')</script>\"&amp;]]>%s%n ");
    ps_assert_contains(ps_test_query_xml(body, "//*[local-name()='tbl'][contains(., 'Heading')]"),
                       "row3");
    ps_assert_lacks(body, "Secret");
    ps_assert_lacks(body, "Minutiae");
}

/* As a damaged case may have them. */
static void test_odd_blocks(void)
{
    PsDocument *document = make_document(PS_TEST_HOSTILE, 1);
    PsSection *finding = ps_document_find(document, "Disk");
    const double values[] = {(double)NAN, (double)INFINITY, -1e300};

    for (PsBlockType type = PS_BLOCK_HEADING; type <= PS_BLOCK_FLAME; type++) {
        PsBlock *block = ps_section_add_block(finding, ps_block_new(type, "<b onclick='x'>"));

        ps_section_add_block(finding, ps_block_new(type, NULL));
        ps_block_add_row(block);
        for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
            PsBlockRow *row = ps_block_add_row(block);

            for (int cell = 0; cell < 30; cell++) {
                ps_block_add_column(block, "", PS_CELLS_NUMBER);
                ps_block_row_take(row, g_strdup("9\n\n"), values[i])->link = g_strdup("nowhere");
            }
        }
    }
    g_autoptr(GBytes) half_a_logo = g_bytes_new_from_bytes(document->cover.logo, 0, 60);
    ps_cover_assign(&document->cover, &(PsCover){.logo = half_a_logo});

    g_assert_true(ps_file_has_signature(save(document, PS_REPORT_PDF)));
    g_assert_cmpstr(ps_test_query_xml(g_hash_table_lookup(read_zip(save(document, PS_REPORT_DOCX)),
                                                          "word/document.xml"),
                                      "count(//@onclick)"),
                    ==, "0");

    const char *html = ps_test_read(save(document, PS_REPORT_HTML));
    ps_assert_lacks(html, "<b onclick");
    ps_assert_lacks(html, "<script");
    ps_assert_lacks(html, "#nowhere");
}

static void test_preview(void)
{
    PsDocument *document = make_document("x", 1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 595, 842);
    cairo_t *cr = cairo_create(surface);
    gsize tinted = 0;

    ps_document_update(document);

    g_autoptr(PsPages) pages = ps_pages_new(document, open_charts(), NULL, NULL);
    ps_pages_draw(pages, 0, cr);
    cairo_surface_flush(surface);
    for (gsize i = 0; i < (gsize)595 * 842; i++)
        tinted += ((guint32 *)(gpointer)cairo_image_surface_get_data(surface))[i] == 0xfffbe4e6;

    /* The red box of the verdict is 487 points wide and over 20 high. */
    g_assert_cmpuint(tinted, >, 487 * 20);
    g_assert_cmpuint(ps_pages_get_count(pages), >, 1);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

/* The finding's chart comes last, and is kept before all those of the detail. */
static void test_size_limit(void)
{
    PsDocument *document = ps_test_document_new();
    PsSection *finding = ps_test_document_add_finding(document, "Disk", PS_GRADE_CRITICAL);

    for (int i = 0; i <= 40; i++)
        ps_section_add_block(
            finding, ps_block_new_chart(ps_chart_spec_new("", PS_LAYOUT_LINES, PS_RANGE_ALL)))
            ->is_detail = i < 40;
    finding->grade = PS_GRADE_INFO;

    g_autoptr(PsReportContents) contents = ps_report_contents_new(document, PS_MEDIUM_SCREEN);
    g_autoptr(GArray) images =
        ps_report_images_render(contents, open_charts(), 400, 30000, NULL, NULL);
    gsize size = 0;
    guint drawn = 0;
    for (guint i = 0; i < images->len; i++) {
        GBytes *png = g_array_index(images, PsReportImage, i).png;

        size += png ? g_bytes_get_size(png) : 0;
        drawn += png != NULL;
    }
    g_assert_nonnull(g_array_index(images, PsReportImage, images->len - 1).png);
    g_assert_cmpuint(size, <=, 30000);
    g_assert_cmpuint(contents->omitted, ==, 41 - drawn);
    g_assert_cmpuint(contents->omitted, >, 0);
}

static void test_ours(void)
{
    g_autoptr(PsReport) report = ps_test_report_new(
        ps_rig_log(60, "\\Memory\\Available MBytes = 9000x5"), "system-overview", 0);
    g_autoptr(GBytes) png = make_png();

    for (PsReportFormat format = PS_REPORT_HTML; format <= PS_REPORT_DOCX; format++) {
        const char *path = ps_test_path("report");
        g_autoptr(PsOutput) output = ps_output_open(path, NULL);

        g_assert_true(ps_test_report_send(report, format, output, NULL, NULL));
        g_assert_true(ps_output_commit(output, NULL));
        g_assert_true(ps_file_has_signature(path));
    }
    g_assert_true(ps_file_has_signature(
        ps_test_write("a.png", g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png))));

    /* A page of someone else's that quotes one of ours. */
    g_autofree char *quoting =
        g_strdup_printf("%s%100s</html>", ps_test_report_write(report, PS_REPORT_HTML), "");
    g_assert_false(ps_file_has_signature(ps_test_write("index.html", quoting, -1)));
    g_assert_false(ps_file_has_signature(ps_test_write("empty.html", "", 0)));
    g_assert_false(ps_file_has_signature(ps_test_path("absent")));
    g_assert_false(ps_file_has_signature(ps_test_path(".")));
}

static guint count_lines(const char *page)
{
    guint count = 0;

    for (; *page; page++)
        count += *page == '\n';
    return count;
}

/* However far down a tall chart comes, it leaves no large gap, and all the text is still in order.
 */
static void test_tall_chart_leaves_no_gap(void)
{
    if (!has_poppler())
        return;

    for (guint before = 15; before <= 27; before += 6) {
        PsDocument *document = ps_test_document_new();
        PsSection *finding = ps_test_document_add_finding(document, "Disk", PS_GRADE_CRITICAL);
        PsChartSpec *lanes = ps_chart_spec_new("Lanes", PS_LAYOUT_LANES, PS_RANGE_ALL);
        g_autoptr(GString) pattern = g_string_new(NULL);

        for (guint lane = 0; lane < PS_CHART_MAX_LINES; lane++)
            ps_chart_spec_add_line(lanes, "\\\\HOST\\A\\B", "B", PS_UNIT_NONE)->axis = lane;
        for (guint i = 0; i < 60; i++) {
            g_autofree char *line = g_strdup_printf("line%u.", i);

            if (i == before)
                ps_section_add_block(finding, ps_block_new_chart(lanes));
            ps_section_add_text(finding, PS_BLOCK_PARAGRAPH, line);
            g_string_append_printf(pattern, "*%s", line);
        }
        ps_section_add_text(finding, PS_BLOCK_PARAGRAPH, "End");
        g_string_append(pattern, "*End*");

        const char *text = read_pdf(save(document, PS_REPORT_PDF));
        g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
        g_assert_true(g_pattern_match_simple(pattern->str, text));
        ps_assert_contains(text, "Lanes");

        /* A page holds about 38 of these lines. */
        g_assert_true(strstr(pages[1], "Lanes") || count_lines(pages[1]) >= 36);
    }
}

/* Broken over two lines, the bars of one row would lie under those of another time. */
static void test_bars_stay_whole(void)
{
    static const char bars[] = "▁▂▃▄▅▆▇█▁▂▃▄▅▆▇█▁▂▃▄";
    PsDocument *document = ps_test_document_new();
    PsSection *finding = ps_test_document_add_finding(document, "Disk", PS_GRADE_CRITICAL);
    PsBlock *table = ps_section_add_block(finding, ps_block_new(PS_BLOCK_TABLE, NULL));
    PsBlockRow *row = ps_block_add_row(table);
    g_autofree char *name = g_strnfill(200, 'x');

    if (!has_poppler())
        return;
    for (int i = 0; i < 4; i++) {
        ps_block_add_column(table, "Title", PS_CELLS_TEXT);
        ps_block_row_add(row, i < 3 ? name : bars);
    }
    ps_assert_contains(read_pdf(save(document, PS_REPORT_PDF)), bars);
}

static double measure_bytes(const char *text, gboolean is_bold, gpointer data)
{
    return 5.0 * (double)strlen(text);
}

/* With five points a letter, the titles need 385 points and the numbers 45 each. */
static void test_numbers_stay_whole(void)
{
    static const char *const titles[] = {"Leistungsindikatorbezeichnung", "Min", "Max",
                                         "Standardabweichungsdurchschnittswertangabe"};
    g_autoptr(PsBlock) table = ps_block_new(PS_BLOCK_TABLE, NULL);
    PsBlockRow *row = ps_block_add_row(table);

    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        ps_block_add_column(table, titles[i], i == 0 ? PS_CELLS_TEXT : PS_CELLS_NUMBER);
        ps_block_row_add(row, i == 0 ? "a name" : "1.234.567");
    }

    g_autofree double *widths = ps_table_block_share_width(table, 1, 300, measure_bytes, NULL);
    for (guint i = 1; i < G_N_ELEMENTS(titles); i++)
        g_assert_cmpfloat(widths[i], >=, 45 + 2 * PS_CELL_PADDING);
    g_assert_cmpfloat_with_epsilon(widths[0] + widths[1] + widths[2] + widths[3], 300, 1e-6);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/paper/pdf", test_pdf);
    g_test_add_func("/paper/page-breaks", test_page_breaks);
    g_test_add_func("/paper/page-one", test_page_one);
    g_test_add_func("/paper/word", test_word);
    g_test_add_func("/paper/odd-blocks", test_odd_blocks);
    g_test_add_func("/paper/preview", test_preview);
    g_test_add_func("/paper/size-limit", test_size_limit);
    g_test_add_func("/paper/ours", test_ours);
    g_test_add_func("/paper/tall-chart-leaves-no-gap", test_tall_chart_leaves_no_gap);
    g_test_add_func("/paper/bars-stay-whole", test_bars_stay_whole);
    g_test_add_func("/paper/numbers-stay-whole", test_numbers_stay_whole);
    return g_test_run();
}
