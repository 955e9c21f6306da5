/* Writes lists of findings, with one entry for what many machines of a fleet share. */
#pragma once

#include "diagnosis/diagnosis.h"
#include "narrative/wording/words.h"

/* Adds a PsFinding for the PsIncident to `findings`, or for harmless ones to `observations`.
 * `smallest` is that of ps_incidents_group(). */
void ps_findings_write(PsWords *words, const PsDiagnosis *diagnosis, const GPtrArray *incidents,
                       guint smallest, GPtrArray *findings, GPtrArray *observations);
