/* The page that ranks the machines of a batch, the worst first. */
#pragma once

#include "report/write.h"

/* Borrows everything. */
typedef struct {
    const char *title;
    const char *link;               /* The report's path from the index's folder; or NULL. */
    const PsReportSummary *summary; /* NULL for a job that has not produced a report. */
    const char *problem;            /* Why it has not; NULL while it is still to run. */
} PsBatchRow;

void ps_batch_index_write(const PsBatchRow *rows, gsize count, PsOutput *output);
