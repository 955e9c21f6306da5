/* Reads the evidence of a job whose files have been sniffed already. */
#pragma once

#include "readers/reader.h"

/* Reads an array of PsInput; `readers` has the row of each. If no file has a record,
 * `notes`, which may be NULL, says why for each. */
PsEvidence *ps_evidence_read(GPtrArray *inputs, const PsReader *const *readers,
                             const PsEvidenceOptions *options, PsNotes *notes, PsWork *work,
                             GError **error);
