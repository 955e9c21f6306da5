/* Whether the logs show that the service was unharmed during an episode. */
#pragma once

#include "diagnosis/episodes/episode.h"

typedef enum {
    PS_SERVICE_UNHARMED,
    PS_SERVICE_UNKNOWN,   /* No measure that would have shown harm was logged then. */
    PS_SERVICE_DISTURBED, /* Worse than usual, though maybe not enough to call it harm. */
} PsServiceState;

typedef struct {
    PsServiceState state;
    const PsMachine *machine; /* Where the test result is from; NULL when there is none. */
    PsTestResult test_result;
} PsService;

/* Applies the service checks on the episode's machine and, among `machines`, on those that it works
 * for. */
PsService ps_service_examine(const PsEpisode *episode, const GPtrArray *machines);
