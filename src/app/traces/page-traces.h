/* The pages of each trace in the results view. */
#pragma once

#include "app/results/pages/outline.h"

/* They are listed under the trace's section, so this comes after the kind that lists those. */
extern const PsPageKind ps_trace_pages;
