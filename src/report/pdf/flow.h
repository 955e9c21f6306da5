/* A report as a column of boxes that are not split, before it is cut into pages. Lengths are in
 * points, and a mark's place counts from the top left of its box. */
#pragma once

#include "document/picture.h"
#include "report/layout/contents.h"
#include "report/layout/look.h"

#include <pango/pangocairo.h>

/* What is drawn: a filled rectangle, unless it has a text, a picture or an image. */
typedef struct {
    double x, y, width, height;
    guint32 colour;
    double radius;
    PangoLayout *text;
    int line; /* The one line of `text` to draw, with `y` as its baseline; or -1 for all. */
    PsPicture *picture;
    cairo_surface_t *image;
    char *link; /* Makes the rectangle an unseen link instead: see PsTextRun. */
} PsPageMark;

typedef struct PsBox {
    double height;
    double space_before; /* Except at the top of a page. */
    gboolean keeps_next; /* On the same page as the box after it. */
    gboolean starts_page;
    gboolean is_picture;         /* It may shrink a little, or let the text after it go first. */
    const struct PsBox *header;  /* Repeated when this box is the first of a page. */
    const PsReportItem *heading; /* For bookmarks and links. */
    GArray *marks;
} PsBox;

typedef struct {
    const PsReportContents *contents;
    PangoContext *context;
    double width, height; /* Of the room on a page. */
    GPtrArray *boxes;
    double space; /* The least that the next box has before it. */
} PsFlow;

typedef struct {
    double size;
    guint32 colour;
    gboolean is_bold;
    gboolean is_code;
} PsTextStyle;

PsFlow *ps_flow_new(const PsReportContents *contents, double width, double height);
void ps_flow_free(PsFlow *self);

PsBox *ps_flow_add_box(PsFlow *self, double height, double space_before);

/* Plain text, wrapped at `width` unless that is 0. It is cut where it would not fit on a page. */
PangoLayout *ps_flow_make_text(const PsFlow *self, const char *text, const PsTextStyle *style,
                               double width);
double ps_text_get_width(PangoLayout *text);
double ps_text_get_height(PangoLayout *text);

/* Each takes what it is given, and returns the mark, which is valid until the next is added. */
PsPageMark *ps_box_add_fill(PsBox *self, double x, double y, double width, double height,
                            guint32 colour);
PsPageMark *ps_box_add_text(PsBox *self, double x, double y, PangoLayout *text, guint32 colour);

/* A label with the colours of a grade. Returns its width, or with a NULL box only measures it. */
double ps_flow_add_badge(const PsFlow *self, PsBox *box, double x, double y, PsGrade grade,
                         const char *label);

/* The title block of page one. */
void ps_flow_add_cover(PsFlow *self);

/* A heading, or a block that has text. */
void ps_flow_add_heading(PsFlow *self, const PsReportItem *item);
void ps_flow_add_prose(PsFlow *self, const PsReportItem *item);

/* A table, figures or fields. */
void ps_flow_add_rows(PsFlow *self, const PsBlock *block, guint rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsFlow, ps_flow_free)
