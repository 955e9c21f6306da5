/* A page of the results view for each Process Monitor capture. */
#pragma once

#include "app/results/pages/outline.h"

extern const PsPageKind ps_capture_pages;
