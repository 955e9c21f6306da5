/* Paper sizes, colours, the parts of the cover, and how a table shares its width. */
#include "report/layout/look.h"

#include "document/tables.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The space for a logo on the cover, in points. */
#define LOGO_WIDTH 150
#define LOGO_HEIGHT 40

/* Decoded, this is 64 MiB. */
#define MOST_LOGO_PIXELS (4096 * 4096)

/* A column of text asks for at least this much, unless all of it is narrower. */
#define NARROWEST_TEXT 64

/* A wider word is a path or the like, which may as well be broken. */
#define WIDEST_WORD 110

guint ps_figures_count_across(guint count)
{
    g_return_val_if_fail(count > 0, 1);

    guint rows = (count + PS_MOST_FIGURES_ACROSS - 1) / PS_MOST_FIGURES_ACROSS;

    return (count + rows - 1) / rows;
}

void ps_paper_get_size(PsPaper paper, double *width, double *height)
{
    g_return_if_fail(width != NULL && height != NULL);

    *width = paper == PS_PAPER_LETTER ? 612 : 595.276;
    *height = paper == PS_PAPER_LETTER ? 792 : 841.89;
}

const PsGradeColours *ps_grade_get_colours(PsGrade grade)
{
    static const PsGradeColours colours[] = {
        [PS_GRADE_NONE] = {0x7b8794, 0xf3f5f7, 0x3e4c59},
        [PS_GRADE_OK] = {0x1a8a55, 0xe3f5ea, 0x11633c},
        [PS_GRADE_INFO] = {0x0b62a4, 0xe6f0f9, 0x0b4f84},
        [PS_GRADE_UNKNOWN] = {0x7b8794, 0xe9ecef, 0x3e4c59},
        [PS_GRADE_ERROR] = {0x6b3fc0, 0xeee7fa, 0x4c2a8c},
        [PS_GRADE_WARNING] = {0xe8a100, 0xfff3d1, 0x6e4700},
        [PS_GRADE_CRITICAL] = {0xd62839, 0xfbe4e6, 0xa81525},
    };

    return &colours[grade < G_N_ELEMENTS(colours) ? grade : PS_GRADE_NONE];
}

static void add_field(PsBlock *fields, const char *label, const char *value)
{
    if (!value || !value[0])
        return;

    PsBlockRow *row = ps_block_add_row(fields);
    ps_block_row_add(row, label);
    ps_block_row_add(row, value);
}

PsBlock *ps_cover_list_fields(const PsCover *cover)
{
    g_return_val_if_fail(cover != NULL, NULL);

    PsBlock *fields = ps_block_new(PS_BLOCK_FIGURES, NULL);
    add_field(fields, _("Prepared for"), cover->customer);
    add_field(fields, _("Author"), cover->author);
    add_field(fields, _("Firm"), cover->firm);
    add_field(fields, _("Date"), cover->date);
    return fields;
}

gboolean ps_cover_measure_logo(const PsCover *cover, double *width, double *height)
{
    g_return_val_if_fail(cover != NULL && width != NULL && height != NULL, FALSE);

    /* A PNG file always starts with these bytes, and then has its width and height. */
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    gsize size = 0;
    const guint8 *file = cover->logo ? g_bytes_get_data(cover->logo, &size) : NULL;
    guint32 pixels[2];

    if (size < sizeof start - 1 + sizeof pixels || memcmp(file, start, sizeof start - 1) != 0)
        return FALSE;
    memcpy(pixels, file + sizeof start - 1, sizeof pixels);
    *width = GUINT32_FROM_BE(pixels[0]);
    *height = GUINT32_FROM_BE(pixels[1]);
    if (*width * *height < 1 || *width * *height > MOST_LOGO_PIXELS)
        return FALSE;

    double scale = MIN(LOGO_WIDTH / *width, LOGO_HEIGHT / *height);
    *width *= scale;
    *height *= scale;
    return TRUE;
}

typedef struct {
    double firm;  /* With its numbers and badges whole. */
    double least; /* With its words whole as well, and its text wrapped. */
    double most;  /* With every cell on one line. */
} Need;

/* Only the word with the most bytes is measured, since measuring is slow. */
static double measure_longest_word(const char *text, gboolean is_bold, PsMeasureFunc measure,
                                   gpointer data)
{
    const char *longest = text;
    gsize most = 0;

    for (const char *word = text; *word; word += strspn(word, " \n")) {
        gsize length = strcspn(word, " \n");

        longest = length > most ? word : longest;
        most = MAX(most, length);
        word += length;
    }

    g_autofree char *word = g_strndup(longest, most);
    return measure(word, is_bold, data);
}

static Need measure_column(const PsBlock *table, guint column, guint rows, PsMeasureFunc measure,
                           gpointer data)
{
    const PsBlockColumn *own = &g_array_index(table->columns, PsBlockColumn, column);
    gboolean wraps = own->type == PS_CELLS_TEXT || own->type == PS_CELLS_TIME;
    double words = measure_longest_word(own->title, TRUE, measure, data);
    double cells = 0;
    double firm = 0;

    for (guint i = 0; i < rows; i++) {
        const PsBlockCell *cell = ps_block_row_get(table->rows->pdata[i], column);
        gboolean is_bold = own->type == PS_CELLS_GRADE || cell->link;
        double width = measure(cell->text, is_bold, data) +
                       (own->type == PS_CELLS_GRADE ? 2 * PS_CELL_PADDING : 0);

        cells = fmax(cells, width);
        if (!wraps || ps_text_is_bars(cell->text))
            firm = fmax(firm, width);
        else if (width > NARROWEST_TEXT)
            words = fmax(
                words, fmin(measure_longest_word(cell->text, is_bold, measure, data), WIDEST_WORD));
    }

    double margin = 2 * PS_CELL_PADDING + 1;
    double least = fmax(fmax(firm, words), fmin(cells, NARROWEST_TEXT));
    return (Need){fmax(firm, fmin(cells, NARROWEST_TEXT / 2.0)) + margin, least + margin,
                  fmax(measure(own->title, TRUE, data), cells) + margin};
}

/* A broken word can still be read, but a broken number is misread. So where there is too little
 * room, the columns give up equal parts of what they have beyond their numbers. */
static void take_back(double *widths, const Need *needs, guint count, double lack)
{
    double spare = 0;

    for (guint i = 0; i < count; i++)
        spare += needs[i].least - needs[i].firm;
    for (guint i = 0; i < count && spare > 0; i++)
        widths[i] -= (needs[i].least - needs[i].firm) * fmin(lack / spare, 1);
}

/* Every column gets what it needs at least. The rest is dealt out in equal parts, and a column that
 * has all that it can use drops out, so that short columns stay on one line and long ones wrap. */
static void deal_out(double *widths, const Need *needs, guint count, double rest)
{
    for (guint round = 0; round < count; round++) {
        guint wanting = 0;

        for (guint i = 0; i < count; i++)
            wanting += widths[i] < needs[i].most;

        double part = wanting > 0 ? rest / wanting : 0;
        for (guint i = 0; i < count && part > 0; i++) {
            double given = CLAMP(needs[i].most - widths[i], 0, part);

            widths[i] += given;
            rest -= given;
        }
    }
}

double *ps_table_block_share_width(const PsBlock *table, guint rows, double total,
                                   PsMeasureFunc measure, gpointer data)
{
    g_return_val_if_fail(table != NULL && measure != NULL, NULL);

    guint count = MIN(table->columns->len, PS_MOST_COLUMNS);
    double *widths = g_new0(double, MAX(count, 1));
    Need needs[PS_MOST_COLUMNS];
    double used = 0;

    for (guint i = 0; i < count; i++) {
        needs[i] = measure_column(table, i, rows, measure, data);
        widths[i] = needs[i].least;
        used += widths[i];
    }
    if (used > total)
        take_back(widths, needs, count, used - total);
    else
        deal_out(widths, needs, count, total - used);
    used = 0;
    for (guint i = 0; i < count; i++)
        used += widths[i];
    for (guint i = 0; i < count; i++)
        widths[i] *= total / used;
    return widths;
}

char *ps_document_describe_footer(const PsDocument *document)
{
    g_return_val_if_fail(document != NULL, NULL);

    const char *parts[] = {document->cover.customer, document->cover.firm};
    GString *text = g_string_new(ps_document_get_title(document));

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] && parts[i][0])
            g_string_append_printf(text, " · %s", parts[i]);
    return g_string_free(text, FALSE);
}

void ps_text_bind_units(GString *text)
{
    g_return_if_fail(text != NULL);

    g_autoptr(GString) plain = g_string_new(text->str);

    g_string_truncate(text, 0);
    for (const char *at = plain->str; *at; at++) {
        if (at > plain->str && g_ascii_isdigit(at[-1]) && at[0] == ' ' && at[1] == '%')
            g_string_append(text, "\u00a0");
        else
            g_string_append_c(text, *at);
    }
}
