/* Finds line ends and separators 64 bytes at a time. */
#pragma once

#include "base/vector-path.h"

/* This many bytes before and after the text must be readable. */
#define PS_SCAN_PADDING 64

/* Where the cells of a line begin. Cell `i` ends one byte before `starts[i + 1]`. */
typedef struct {
    char separator;
    gsize limit; /* `starts[0]` to `starts[limit]` are filled, as far as the line goes. */

    /* For each place up to `limit`, the next one at or after it that the caller will look at.
     * Others may stay unfilled. */
    const guint32 *next_needed;

    guint32 *starts;     /* With room for `limit + PS_SCAN_PADDING + 8`. */
    gsize count;         /* Of all cells, also those past the limit. */
    gboolean open_quote; /* The line ends within quotes. */
} PsSplit;

typedef struct {
    /* The place of the first CR or LF, or `length`. */
    gsize (*find_line_end)(const char *text, gsize length);

    /* Separators within double quotes do not count. */
    void (*split)(const char *text, gsize length, PsSplit *split);
} PsScanner;

const PsScanner *ps_scanner_get(PsVectorPath path);
