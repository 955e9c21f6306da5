/* What the parts of the checker share. */
#pragma once

#include "threshold/check/check.h"

/* code.c */
void ps_check_add_code(PsCheck *self, const PsThresholdSet *set, const PsAnalysis *analysis,
                       PsScopeKind kind, const PsCode *code);

/* analysis.c */
void ps_check_add_analysis(PsCheck *self, const PsThresholdSet *set, const PsAnalysis *analysis);
