/* A titled table with typed columns, which can be shown without knowing what it is about. */
#pragma once

#include "base/units.h"

typedef enum {
    PS_COLUMN_TEXT,   /* Untrusted: whoever shows it must escape it. */
    PS_COLUMN_PHRASE, /* Static text, which is translated where it is shown. */
    PS_COLUMN_COUNT,  /* A whole number, shown in full. */
    PS_COLUMN_NUMBER, /* Shown in the column's unit. */
    PS_COLUMN_TIME,
} PsColumnType;

/* A cell of a column "site" or "queue" may also name its computer. */
#define PS_SITE_FORMAT N_("%s on %s")

/* The strings are static. Titles and descriptions are English, and marked for translation. */
typedef struct {
    const char *key; /* For JSON: "max_ms". */
    const char *title;
    PsColumnType type;
    PsUnit unit;
} PsColumn;

/* The member that counts follows from the column's type. NULL, NaN and PS_TIME_NONE are empty. */
typedef union {
    const char *text;
    double number;
    PsTime time;
} PsCell;

typedef struct {
    const char *key; /* For JSON and anchors: "slowest-urls". */
    const char *title;
    const char *by[2]; /* What the rows are grouped by, such as "process" and "file"; or NULL. */
    char *computer;    /* Only where several have a table of this kind. */
    const char *description; /* A sentence or two, or NULL. */
    PsRange range;           /* The time that it sums up; PS_RANGE_ALL where that is not said. */
    PsColumn *columns;
    guint column_count;
    guint row_count;
    gsize left_out; /* Less important rows that were not kept. */
    GArray *cells;  /* Private. */
} PsTable;

/* The strings must be static. */
PsTable *ps_table_new(const char *key, const char *title, const char *description,
                      const PsColumn *columns, guint column_count);
void ps_table_free(PsTable *self);

/* "Disk I/O by process and file", in English or in the user's language. */
char *ps_table_format_title(const PsTable *self, gboolean translated);

static inline gboolean ps_column_is_text(const PsColumn *column)
{
    return column->type == PS_COLUMN_TEXT || column->type == PS_COLUMN_PHRASE;
}

/* Copies one cell for each column, with its text. */
void ps_table_add_row(PsTable *self, const PsCell *cells);

/* The table must have a column with this key. */
guint ps_table_find_column(const PsTable *self, const char *key);
PsCell ps_table_get_cell(const PsTable *self, guint row, guint column);

/* A cell as people read it: "12,400", "31 ms", "2025-03-03 22:15:00", or "" when it is empty. */
char *ps_table_format_cell(const PsTable *self, guint row, guint column, const PsClock *clock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsTable, ps_table_free)
