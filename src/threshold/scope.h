/* The commands and variables that threshold code is given. */
#pragma once

#include "script/script.h"
#include "threshold/set.h"

/* The highest answer to ProcessorCount, far above what Windows runs on. */
#define PS_MOST_PROCESSORS 65536

typedef enum {
    PS_SCOPE_SOURCE,
    PS_SCOPE_BAND,
    PS_SCOPE_THRESHOLD,
} PsScopeKind;

typedef enum {
    PS_COMMAND_STATIC_THRESHOLD,
    PS_COMMAND_OVERALL_STATIC_THRESHOLD,
    PS_COMMAND_LEAK_THRESHOLD,
    PS_COMMAND_CREATE_ALERT,
    PS_COMMAND_STATIC_CHART_THRESHOLD,
    PS_COMMAND_GET_INCREASE,
    PS_COMMAND_GET_RECENT_MAXIMUM,
    PS_COMMAND_NO_DATA,
    PS_COMMAND_ASSERT_ANSWER,
    PS_COMMAND_IS_GREATER_THAN_ZERO,
    PS_COMMAND_EXTRACT_SQL_INSTANCE,
    PS_COMMAND_COUNT,
} PsCommandId;

extern const PsScriptSignature ps_command_signatures[PS_COMMAND_COUNT];

/* The questions that every set has, unless a file declares its own of the same name. */
#define PS_ENGINE_QUESTION_COUNT 3
extern const PsQuestion ps_engine_questions[PS_ENGINE_QUESTION_COUNT];

/* The variables of a block, without the $, as ps_script_parse() takes them. Release the array with
 * g_free(); the names are borrowed. */
const char **ps_scope_list_variables(const PsThresholdSet *set, const PsAnalysis *analysis,
                                     PsScopeKind kind);

/* The flags, false at the start of a threshold, that PAL's code passes to CreateAlert. */
extern const char *const ps_scope_alert_flags[];
