/* The header line of a text log: where it is, and what it says. */
#pragma once

#include "input/lines.h"
#include "input/text/stamp.h"

typedef struct {
    char *text;            /* In UTF-8. */
    GBytes *raw;           /* As ps_lines_next() gave it. */
    const char *code_page; /* NULL unless it was guessed. */
    guint64 offset;
    gint64 line;         /* Counted from where the search began. */
    gint64 title_lines;  /* Lines with text before it. */
    gboolean has_rows;   /* A row was seen after it. */
    gboolean has_paths;  /* Else all columns were renamed. */
    gboolean has_marker; /* "(PDH-CSV 4.0)" */
    gboolean is_quoted;  /* As Windows writes it, and no spreadsheet does. */
    gboolean has_offset;
    gboolean has_fixed_offset; /* Its zone has no daylight saving. */
    int offset_minutes;
    char separator;
    gsize cells;
    gsize time_cell;
    gsize time_cells; /* 2 where the date and the time of day have a column each. */
} PsTextHeader;

/* Searches from the current line on. Fails with PS_ERROR_UNKNOWN_FORMAT where there is none. */
PsTextHeader *ps_text_header_find(PsLines *lines, const char *file, GError **error);
void ps_text_header_free(PsTextHeader *self);

/* Whether a line among the rows is a header too, with the same columns or with others. */
gboolean ps_text_header_is_repeated(const PsTextHeader *self, const PsLine *line);
gboolean ps_text_header_is_another(const PsLine *line);

/* Finds the time in a line without looking at its values. */
gboolean ps_text_header_read_stamp(const PsTextHeader *self, const PsLine *line, PsStamp *stamp);

/* Whether a cell of the header names a counter as Windows does, with or without a computer. */
gboolean ps_text_header_cell_is_path(const char *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsTextHeader, ps_text_header_free)
