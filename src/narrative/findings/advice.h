/* What to do about an incident, what would confirm it, and what to log next time. */
#pragma once

#include "diagnosis/incidents/incident.h"
#include "narrative/wording/texts.h"

/* A new array with the plain text of each paragraph or item of the analysis's own advice. */
GPtrArray *ps_advice_list_steps(const PsAnalysis *analysis);

void ps_advice_give(PsFinding *finding, const PsIncident *incident,
                    const PsPlaceholders *placeholders);
