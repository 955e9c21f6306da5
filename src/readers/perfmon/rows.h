/* Parses the rows in one chunk of a text log. Chunks are parsed side by side. */
#pragma once

#include "input/text/number.h"
#include "log/reading/segment.h"
#include "readers/perfmon/dialect.h"
#include "readers/perfmon/values.h"

typedef enum {
    PS_FLAW_NOT_A_ROW,
    PS_FLAW_IMPOSSIBLE_TIME,
    PS_FLAW_REPEATED_HEADER,
    PS_FLAW_WIDE_ROW,
    PS_FLAW_SHORT_ROW,
    PS_FLAW_CUT_ROW,
    PS_FLAW_NOT_A_NUMBER,
    PS_FLAW_AMBIGUOUS_NUMBER,
    PS_FLAW_OTHER_MARK,
    PS_FLAW_NO_DATA,
    PS_FLAW_KINDS,
} PsFlawKind;

/* Of each kind, this many get a note of their own. */
#define PS_FLAW_EXAMPLES 3

typedef struct {
    PsFlawKind kind;
    gint64 line; /* Within the chunk, from 0. */
    guint64 offset;
    gsize cell;
    char text[48];
} PsFlaw;

typedef struct {
    guint64 begin; /* It holds the lines that begin in these bytes. */
    guint64 end;
    gboolean skipped;

    gint64 line_count;
    PsSequence *walls;
    GArray *line_marks; /* Of PsRowMark, with lines from 0. */
    gsize flaw_counts[PS_FLAW_KINDS];
    GArray *flaws;
    guint64 next_header; /* The offset of a header with other columns, where it stopped; or 0. */
    gboolean confirms_mark;
    gboolean shrunk;
} PsChunk;

void ps_chunk_clear(PsChunk *self);

/* The same for all the chunks under one header. */
typedef struct {
    const PsTextHeader *header;
    const PsTextDialect *dialect;
    const PsLines *lines;
    const PsScanner *scanner;
    PsVectorPath vector_path;
    const guint32 *wanted; /* The cell for each column of the grid. */
    gsize wanted_count;
    const guint32 *next_needed; /* As in PsSplit, up to the dialect's width. */
    gsize stripe_rows;
    PsSegment *segment;
    PsStore *store;
    PsWork *work;
} PsRowPlan;

/* One thread's scratch space. */
typedef struct PsRowParser PsRowParser;

PsRowParser *ps_row_parser_new(const PsRowPlan *plan);
void ps_row_parser_free(PsRowParser *self);

/* The chunk's rows become the part `index` of the segment's grid. */
gboolean ps_row_parser_parse(PsRowParser *self, PsChunk *chunk, gsize index, GError **error);
