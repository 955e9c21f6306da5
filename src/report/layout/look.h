/* What PDF and Word share of a report's look: paper, colours, the cover's parts and the widths of
 * columns. ui/report/report.css has the same colours. Lengths are in points. */
#pragma once

#include "document/document.h"

#define PS_COLOUR_TEXT 0x1f2933
#define PS_COLOUR_DIM 0x616e7c
#define PS_COLOUR_ACCENT 0x14375a
#define PS_COLOUR_LINK 0x0b62a4
#define PS_COLOUR_RULE 0xd9dee4
#define PS_COLOUR_PANEL 0xf3f5f7

#define PS_PAGE_MARGIN 54 /* Three quarters of an inch. */

/* Pictures are laid out this many pixels wide, which makes their text about 8 points high. */
#define PS_PAPER_PICTURE_WIDTH 680

/* No page is wide enough for more columns than this, and no table of ours has as many. */
#define PS_MOST_COLUMNS 24

/* The space beside the text of a cell. */
#define PS_CELL_PADDING 4

/* The column of labels in a block of fields. */
#define PS_FIELD_LABEL_WIDTH 100

/* With more key figures side by side, their labels would wrap. */
#define PS_MOST_FIGURES_ACROSS 4

/* How many of `count` key figures go into a row, so that the rows are about equally full. */
guint ps_figures_count_across(guint count);

void ps_paper_get_size(PsPaper paper, double *width, double *height);

typedef struct {
    guint32 strong; /* For a bar. */
    guint32 tint;   /* For a background. */
    guint32 text;   /* Readable on the tint. */
} PsGradeColours;

const PsGradeColours *ps_grade_get_colours(PsGrade grade);

/* A block of figures with the customer, author, firm and date, as far as they are given. */
PsBlock *ps_cover_list_fields(const PsCover *cover);

/* The size at which the logo is shown. False when there is none, or it is no PNG of a sane size. */
gboolean ps_cover_measure_logo(const PsCover *cover, double *width, double *height);

/* The width of one line of text in a table. */
typedef double (*PsMeasureFunc)(const char *text, gboolean is_bold, gpointer data);

/* A width for each column of a table, in a new array. They add up to `total`. */
double *ps_table_block_share_width(const PsBlock *table, guint rows, double total,
                                   PsMeasureFunc measure, gpointer data);

/* The title, with the firm and the customer, for the foot of each page. */
char *ps_document_describe_footer(const PsDocument *document);

/* Keeps a line from breaking between a number and its per cent sign. */
void ps_text_bind_units(GString *text);
