/* The main part of a Word file, in WordprocessingML (ECMA-376). It names the styles that
 * ui/report/word/styles.xml defines. */
#pragma once

#include "report/layout/contents.h"
#include "report/layout/look.h"

/* Word counts in twentieths of a point. */
#define PS_TWIPS(points) ((int)((points)*20))

/* The numbering that bullets have. Each list of steps has a later one. */
#define PS_BULLET_LIST 1

typedef struct {
    const PsReportContents *contents;
    double width;       /* Of the text on a page, in points. */
    GString *xml;       /* What goes inside <w:body>. */
    GString *relations; /* Its <Relationship> elements, for images and addresses. */
    GPtrArray *images;  /* Borrowed GBytes: "media/image1.png" and so on. */
    guint lists;        /* The last numbering in use. */
    guint links;
} PsWordBody;

/* `images` has a PsReportImage for each item. */
void ps_word_body_write(PsWordBody *self, const GArray *images);

/* A run of plain text. `properties` is our own XML. */
void ps_word_append_run(GString *xml, const char *properties, const char *text);

/* A run as a link, if it has one that leads anywhere. */
void ps_word_body_add_run(PsWordBody *self, const PsTextRun *run);

/* A table, figures or fields. */
void ps_word_body_add_rows(PsWordBody *self, const PsBlock *block, guint rows);

/* Text on the tint of a grade. */
void ps_word_append_badge(GString *xml, PsGrade grade, const char *label);
