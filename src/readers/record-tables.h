/* The evidence's sets of records, and the tables that are made of them. */
#pragma once

#include "readers/collector.h"
#include "readers/records/record-set.h"

/* Takes `records`. The sets of one reader are added one after the other. */
void ps_evidence_add_record_set(PsEvidence *self, const char *computer, PsRange range,
                                PsTabulateFunc tabulate, gpointer records,
                                GDestroyNotify free_records);

/* Makes the tables of the sets from `first` on, for their own range, for the evidence. */
gboolean ps_collector_add_tables(PsEvidenceCollector *self, guint first, GError **error);
