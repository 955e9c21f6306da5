/* What an evaluation could not judge, and so what a healthy verdict would overlook. */
#pragma once

#include "analysis/outcomes/evaluation-result.h"

/* A new array of PsDoubt, in the order of the outcomes. */
GArray *ps_doubts_find(const PsEvaluation *evaluation);

/* A new array of borrowed names: the logged objects from which no analysis read a series. */
GPtrArray *ps_doubts_list_unjudged(const PsEvaluation *evaluation);
