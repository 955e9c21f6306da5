/* What is made of a machine's sorted events. */
#pragma once

#include "readers/events/model/store.h"

/* Takes the blame off what failed between the request for a shutdown and its end. */
void ps_machine_events_excuse_shutdowns(PsMachineEvents *self);

/* Of the events on the collector's timeline. Returns whether idle minutes were left out to keep
 * within `value_budget`. */
gboolean ps_machine_events_add_series(const PsMachineEvents *self, PsEvidenceCollector *collector,
                                      gsize value_budget);

/* Adds the events within `range` to the evidence's markers and errors, and returns their range. */
PsRange ps_machine_events_add_markers(const PsMachineEvents *self, PsRange range,
                                      PsEvidence *evidence);

void ps_machine_events_list(const PsMachineEvents *self, PsRecordList *list);

/* A PsTabulateFunc for sets of PsMachineEvents. */
gboolean ps_events_tabulate(const GPtrArray *sets, const PsTableQuery *query, GError **error);
