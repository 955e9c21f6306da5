/* Writes the blocks that have rows as Word tables. */
#include "report/word/body.h"

#include "document/tables.h"

/* Word finds the real line breaks, so a fair guess of the characters' widths in points will do. */
#define CAPITAL_WIDTH 5.8
#define CHARACTER_WIDTH 4.4
#define BAR_WIDTH 7
#define BOLD_FACTOR 1.08

static double estimate_width(const char *text, gboolean is_bold, gpointer data)
{
    double width = 0;

    if (ps_text_is_bars(text))
        return (double)g_utf8_strlen(text, -1) * BAR_WIDTH;
    for (; *text; text = g_utf8_next_char(text))
        width += g_ascii_isupper(*text) || *text == '%' ? CAPITAL_WIDTH : CHARACTER_WIDTH;
    return is_bold ? width * BOLD_FACTOR : width;
}

static void open_table(const PsWordBody *self, const char *style, const double *widths, guint count)
{
    g_string_append_printf(self->xml,
                           "<w:tbl><w:tblPr><w:tblStyle w:val=\"%s\"/>"
                           "<w:tblW w:w=\"%d\" w:type=\"dxa\"/><w:tblLayout w:type=\"fixed\"/>"
                           "<w:tblLook w:val=\"0620\"/></w:tblPr><w:tblGrid>",
                           style, PS_TWIPS(self->width));
    for (guint i = 0; i < count; i++)
        g_string_append_printf(self->xml, "<w:gridCol w:w=\"%d\"/>", PS_TWIPS(widths[i]));
    g_string_append(self->xml, "</w:tblGrid>\n");
}

/* Word would join two tables that have no paragraph between them. */
static void close_table(const PsWordBody *self)
{
    g_string_append(self->xml,
                    "</w:tbl><w:p><w:pPr><w:pStyle w:val=\"AfterTable\"/></w:pPr></w:p>\n");
}

static void open_row(const PsWordBody *self, gboolean is_header)
{
    g_string_append_printf(self->xml, "<w:tr><w:trPr><w:cantSplit/>%s</w:trPr>",
                           is_header ? "<w:tblHeader/>" : "");
}

/* A `fill` of 0 is none. */
static void open_cell(const PsWordBody *self, double width, guint span, guint32 fill)
{
    g_string_append_printf(self->xml, "<w:tc><w:tcPr><w:tcW w:w=\"%d\" w:type=\"dxa\"/>",
                           PS_TWIPS(width));
    if (span > 1)
        g_string_append_printf(self->xml, "<w:gridSpan w:val=\"%u\"/>", span);
    if (fill)
        g_string_append_printf(self->xml,
                               "<w:shd w:val=\"clear\" w:color=\"auto\" w:fill=\"%06X\"/>", fill);
    g_string_append(self->xml, "</w:tcPr>");
}

static void open_text(const PsWordBody *self, const char *style, gboolean is_number)
{
    g_string_append_printf(self->xml, "<w:p><w:pPr><w:pStyle w:val=\"%s\"/>%s</w:pPr>", style,
                           is_number ? "<w:jc w:val=\"right\"/>" : "");
}

static void add_text(const PsWordBody *self, const char *style, gboolean is_number,
                     const char *text)
{
    open_text(self, style, is_number);
    ps_word_append_run(self->xml, "", text);
    g_string_append(self->xml, "</w:p>");
}

static void add_cell(PsWordBody *self, const PsBlockCell *cell, PsCellType type, double width)
{
    gboolean is_tinted = cell->grade != PS_GRADE_NONE && type != PS_CELLS_GRADE;
    g_autofree char *link = cell->link ? g_strconcat("#", cell->link, NULL) : NULL;

    open_cell(self, width, 1, is_tinted ? ps_grade_get_colours(cell->grade)->tint : 0);
    open_text(self, "TableText", type == PS_CELLS_NUMBER);
    if (type == PS_CELLS_GRADE && cell->text[0])
        ps_word_append_badge(self->xml, cell->grade, cell->text);
    else if (ps_text_is_bars(cell->text))
        ps_word_append_run(self->xml,
                           "<w:rFonts w:ascii=\"" PS_BARS_FONT "\" w:hAnsi=\"" PS_BARS_FONT "\"/>",
                           cell->text);
    else
        ps_word_body_add_run(self, &(PsTextRun){cell->text, link != NULL, .link = link});
    g_string_append(self->xml, "</w:p></w:tc>");
}

static void add_table(PsWordBody *self, const PsBlock *block, guint rows)
{
    const PsBlockColumn *columns = (const PsBlockColumn *)(gconstpointer)block->columns->data;
    guint count = MIN(block->columns->len, PS_MOST_COLUMNS);
    g_autofree double *widths =
        ps_table_block_share_width(block, rows, self->width, estimate_width, NULL);

    open_table(self, "DataTable", widths, count);
    open_row(self, TRUE);
    for (guint i = 0; i < count; i++) {
        open_cell(self, widths[i], 1, PS_COLOUR_PANEL);
        add_text(self, "TableHeading", columns[i].type == PS_CELLS_NUMBER, columns[i].title);
        g_string_append(self->xml, "</w:tc>");
    }
    g_string_append(self->xml, "</w:tr>\n");
    for (guint index = 0; index < rows; index++) {
        const PsBlockRow *row = block->rows->pdata[index];

        open_row(self, FALSE);
        for (guint i = 0; i < count; i++)
            add_cell(self, ps_block_row_get(row, i), columns[i].type, widths[i]);
        g_string_append(self->xml, "</w:tr>\n");
        if (row->remark) {
            open_row(self, FALSE);
            open_cell(self, self->width, count, 0);
            add_text(self, "TableLabel", FALSE, row->remark);
            g_string_append(self->xml, "</w:tc></w:tr>\n");
        }
    }
    close_table(self);
}

static void add_figures(const PsWordBody *self, const PsBlock *block, guint rows)
{
    guint across = ps_figures_count_across(rows);
    double widths[PS_MOST_FIGURES_ACROSS] = {0};

    for (guint i = 0; i < across; i++)
        widths[i] = self->width / across;
    open_table(self, "FigureTable", widths, across);
    for (guint first = 0; first < rows; first += across) {
        open_row(self, FALSE);
        for (guint i = first; i < first + across; i++) {
            const PsBlockRow *row = i < rows ? block->rows->pdata[i] : NULL;

            open_cell(self, widths[0], 1, row ? PS_COLOUR_PANEL : 0);
            add_text(self, "TableLabel", FALSE, row ? ps_block_row_get(row, 0)->text : "");
            add_text(self, "KeyFigure", FALSE, row ? ps_block_row_get(row, 1)->text : "");
            g_string_append(self->xml, "</w:tc>");
        }
        g_string_append(self->xml, "</w:tr>\n");
    }
    close_table(self);
}

static void add_fields(const PsWordBody *self, const PsBlock *block, guint rows)
{
    const double widths[] = {PS_FIELD_LABEL_WIDTH, self->width - PS_FIELD_LABEL_WIDTH};

    open_table(self, "DataTable", widths, G_N_ELEMENTS(widths));
    for (guint index = 0; index < rows; index++) {
        open_row(self, FALSE);
        for (guint i = 0; i < G_N_ELEMENTS(widths); i++) {
            open_cell(self, widths[i], 1, 0);
            add_text(self, i == 0 ? "TableLabel" : "TableText", FALSE,
                     ps_block_row_get(block->rows->pdata[index], i)->text);
            g_string_append(self->xml, "</w:tc>");
        }
        g_string_append(self->xml, "</w:tr>\n");
    }
    close_table(self);
}

void ps_word_body_add_rows(PsWordBody *self, const PsBlock *block, guint rows)
{
    if (rows == 0)
        return;
    if (block->type == PS_BLOCK_FIGURES)
        add_figures(self, block, rows);
    else if (block->type == PS_BLOCK_FIELDS)
        add_fields(self, block, rows);
    else if (block->columns->len > 0)
        add_table(self, block, rows);
}
