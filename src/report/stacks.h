/* The CPU samples of a report's traces as folded stacks, which other flame graph tools read. */
#pragma once

#include "report/write.h"

/* Fails with PS_ERROR_EMPTY when no trace has a CPU sample. Does not commit `output`. */
gboolean ps_stacks_write(const PsReport *report, PsOutput *output, PsWork *work, GError **error);
