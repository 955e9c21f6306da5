/* Keeps every output from replacing what cannot be made again: a log, a rule or a case. */
#pragma once

#include "job/job.h"

/* What an output may replace, besides earlier reports and files that we do not know. */
typedef enum {
    PS_REPLACE_REPORT,
    PS_REPLACE_LOG,
    PS_REPLACE_RULES, /* A threshold file. Nothing that we write replaces a knowledge file. */
    PS_REPLACE_CASE,
} PsReplace;

/* Blocks. No file that `job` reads may ever be replaced. `job` may be NULL. */
gboolean ps_output_guard_check(const PsJob *job, const char *path, PsReplace allowed,
                               GError **error);
