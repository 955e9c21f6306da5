/* Reads files of one kind in one call, without the job that the programs put around them. */
#pragma once

#include "readers/dispatch/formats.h"

/* Reads and merges an array of PsInput. `options` may be NULL. */
PsLog *ps_test_read_counter_inputs(GPtrArray *inputs, const PsReadOptions *options, PsWork *work,
                                   GError **error);

PsEvidenceKind ps_test_sniff_evidence(PsInput *input);
PsEvidence *ps_test_read_evidence_inputs(GPtrArray *inputs, const PsEvidenceOptions *options,
                                         PsWork *work, GError **error);
