/* Turns what was wrong with the lines of a text log into notes. */
#pragma once

#include "readers/perfmon/rows.h"

/* Start with `header`, `dialect`, `file` and `notes`, and zeros. */
typedef struct {
    const PsTextHeader *header;
    const PsTextDialect *dialect;
    const char *file;
    PsNotes *notes;
    gsize counts[PS_FLAW_KINDS];
} PsFlawReport;

/* Chunks come in the order of the file. `first_line` is 0 where it is unknown. */
void ps_flaw_report_add(PsFlawReport *self, const PsChunk *chunk, gint64 first_line);

/* Sums up those that got no note of their own. */
void ps_flaw_report_finish(const PsFlawReport *self);
