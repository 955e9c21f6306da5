/* Reads counter logs of any format, and merges them into one log. */
#pragma once

#include "log/log.h"

/* Reading and merging are two steps, so that one reading can give several logs. */
typedef struct PsCounterLogs PsCounterLogs;

/* Reads an array of PsInput, and borrows its arguments. A file that cannot be read is skipped in
 * the log's notes. Where none can, `notes`, which may be NULL, says why for each. */
PsCounterLogs *ps_counter_logs_read(GPtrArray *inputs, const PsReadOptions *options, PsNotes *notes,
                                    PsWork *work, GError **error);
void ps_counter_logs_free(PsCounterLogs *self);

/* For logs of which none states its zone, once that is found. It holds for later merges. */
void ps_counter_logs_set_offset(PsCounterLogs *self, int minutes);

/* The log for the options' range, or `with_margin` for all that was read around it too. It has
 * no series where the filter dropped them all. Fails with PS_ERROR_NOT_FOUND where no file is of
 * the options' computer. */
PsLog *ps_counter_logs_merge(PsCounterLogs *self, gboolean with_margin, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCounterLogs, ps_counter_logs_free)
