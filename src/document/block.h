/* The smallest part of a document. Every type of block has the same fields, and uses some. */
#pragma once

#include "chart/spec.h"
#include "document/markup.h"

/* How good or bad something is. It is shown as a colour, and never as that alone. */
typedef enum {
    PS_GRADE_NONE,
    PS_GRADE_OK,
    PS_GRADE_INFO,    /* An observation. */
    PS_GRADE_UNKNOWN, /* Not judged. */
    PS_GRADE_ERROR,   /* A rule failed. */
    PS_GRADE_WARNING,
    PS_GRADE_CRITICAL,
} PsGrade;

/* "none", "ok", "info", "unknown", "error", "warning" or "critical". */
const char *ps_grade_to_string(PsGrade grade);

/* In the user's language; "" for PS_GRADE_NONE. */
const char *ps_grade_get_label(PsGrade grade);

typedef enum {
    /* These have `text`. */
    PS_BLOCK_HEADING,
    PS_BLOCK_PARAGRAPH,
    PS_BLOCK_NOTE,   /* Small print. */
    PS_BLOCK_BULLET, /* Neighbouring bullets are a list, as are neighbouring steps. */
    PS_BLOCK_STEP,   /* Numbered. */
    PS_BLOCK_CODE,
    PS_BLOCK_CALLOUT,    /* In a box with the colour of `grade`. */
    PS_BLOCK_ATTACHMENT, /* An offer to save `contents` under the file name `key`. */

    /* These have `rows`. */
    PS_BLOCK_FIGURES, /* Key figures, side by side: each row has a label and a value. */
    PS_BLOCK_FIELDS,  /* The same cells, one row below the other. A value may have several lines. */
    PS_BLOCK_TABLE,   /* Also has `columns`, and a `key` when it shows a PsTable. */

    /* These are drawn by document/picture.h, which says what their rows hold. */
    PS_BLOCK_CHART, /* Has `chart`. */
    PS_BLOCK_CHAIN,
    PS_BLOCK_GRID,
    PS_BLOCK_FLAME,
} PsBlockType;

typedef enum {
    PS_CELLS_TEXT,
    PS_CELLS_NUMBER, /* Aligned right. */
    PS_CELLS_TIME,
    PS_CELLS_GRADE, /* Shown as badges. In other columns a grade tints the cell. */
} PsCellType;

typedef struct {
    char *title;
    PsCellType type;
} PsBlockColumn;

typedef struct {
    char *text;   /* Plain, as it is shown. Never NULL. */
    double value; /* What it sorts by, in all columns but those of text. NaN when it is empty. */
    PsGrade grade;
    char *link; /* The id of a section, or NULL. */
} PsBlockCell;

typedef struct {
    GArray *cells;      /* PsBlockCell. */
    PsRange range;      /* The time that the row is about, or PS_RANGE_ALL. */
    char *remark;       /* A plain sentence that goes under the row, or NULL. */
    PsLineSpec *series; /* In a table of statistics, what they are of; else NULL. */
} PsBlockRow;

/* Immutable and thread-safe once shared. Owns all that it points to. */
typedef struct {
    PsBlockType type;
    gboolean is_detail; /* Left out of the short report, unless that has its appendix. */
    PsGrade grade;
    char *text; /* Markup: see document/markup.h. Never NULL. */
    char *key;
    GArray *columns; /* PsBlockColumn. Never NULL, like `rows`. */
    GPtrArray *rows; /* PsBlockRow. */
    PsChartSpec *chart;
    gboolean hides_title; /* The heading above the chart says the same. */
    GBytes *contents;
} PsBlock;

/* `markup` may be NULL. */
PsBlock *ps_block_new(PsBlockType type, const char *markup);

/* Escapes plain text. */
PsBlock *ps_block_new_text(PsBlockType type, const char *text);

/* Takes `chart`. */
PsBlock *ps_block_new_chart(PsChartSpec *chart);

PsBlock *ps_block_ref(PsBlock *self);
void ps_block_unref(PsBlock *self);

void ps_block_add_column(PsBlock *self, const char *title, PsCellType type);
PsBlockRow *ps_block_add_row(PsBlock *self);

/* Both return the new cell, which is valid until the next is added. The second takes `text`. */
PsBlockCell *ps_block_row_add(PsBlockRow *self, const char *text);
PsBlockCell *ps_block_row_take(PsBlockRow *self, char *text, double value);

/* An empty cell where the row has none, so that no renderer need trust a stored row's length. */
const PsBlockCell *ps_block_row_get(const PsBlockRow *self, guint column);

static inline gboolean ps_block_is_picture(const PsBlock *self)
{
    return self->type >= PS_BLOCK_CHART;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsBlock, ps_block_unref)
