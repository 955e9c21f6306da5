/* Makes the finding that a reader sees out of an incident. */
#pragma once

#include "diagnosis/diagnosis.h"
#include "narrative/wording/words.h"

PsFinding *ps_write_up(PsWords *words, const PsDiagnosis *diagnosis, const PsIncident *incident);
