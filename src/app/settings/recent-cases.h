/* The cases that were open lately. Its rows activate "win.open-case". It is empty without any. */
#pragma once

#include <adwaita.h>

#define PS_TYPE_RECENT_CASES (ps_recent_cases_get_type())
G_DECLARE_FINAL_TYPE(PsRecentCases, ps_recent_cases, PS, RECENT_CASES, AdwBin)

/* Call it once. */
void ps_recent_cases_set_settings(PsRecentCases *self, GSettings *settings);
