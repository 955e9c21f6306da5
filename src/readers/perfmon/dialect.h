/* How a text log writes its times and numbers, from rows at its start, its end and in between. */
#pragma once

#include "readers/perfmon/header.h"

typedef struct {
    PsDateOrder date_order;
    PsTime wrap;         /* Where the date is lost: after how long the times start again. */
    gboolean has_offset; /* The times state their zone. All are then read in the first one's. */
    int offset_minutes;
    char decimal_mark;
    gboolean mark_is_proven;
    gboolean is_console; /* From typeperf, whose values have six decimals; a bare -1 is none. */
    gsize width;         /* Cells that count, which leaves out the collector's description. */
    gsize row_size;      /* Bytes, on average. */
    PsRange wall_range;
} PsTextDialect;

/* `first_line` is the number in the file of the line where the search for `header` began, or 0
 * where that is unknown. Fails where the dates are ambiguous or the rows do not fit the header. */
gboolean ps_text_dialect_find(PsTextDialect *self, const PsTextHeader *header, PsLines *lines,
                              PsInput *input, PsDateOrder requested, gint64 first_line,
                              PsNotes *notes, GError **error);

/* The wall-clock time of a row; PS_TIME_NONE for one that cannot be. */
PsTime ps_text_dialect_get_wall(const PsTextDialect *self, const PsStamp *stamp);
