/* Options that choose nothing. Their ranges are open, which zeros would not be. */
#pragma once

#define PS_READ_OPTIONS_INIT ((PsReadOptions){.wall_range = {PS_TIME_NONE, PS_TIME_NONE}})
#define PS_EVIDENCE_OPTIONS_INIT ((PsEvidenceOptions){.wall_range = {PS_TIME_NONE, PS_TIME_NONE}})
#define PS_NARRATIVE_OPTIONS_INIT                                                                  \
    ((PsNarrativeOptions){.around = {PS_TIME_NONE, PS_TIME_NONE},                                  \
                          .range = {PS_TIME_NONE, PS_TIME_NONE}})
