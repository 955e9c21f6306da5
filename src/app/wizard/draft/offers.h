/* The threshold files to choose from, each measured against the chosen logs. */
#pragma once

#include "app/wizard/draft/survey.h"

typedef struct {
    char *name; /* As a job takes it. */
    char *title;
    char *description; /* Plain text. */
    char *problem;     /* Why it cannot be used, or NULL. */
    gboolean bundled;
    gboolean detected;
    guint analyses;
    guint running; /* How many of them the logs can feed. */
} PsOffer;

/* An array of PsOffer: the catalog, and those of `extra` that it lacks. The detected files come
 * first. `survey` and `extra` may be NULL. Blocks, and returns NULL when it is cancelled. */
GPtrArray *ps_offers_list(const PsSurvey *survey, const char *const *extra, PsWork *work);

/* The titles of those with these names; NULL when there are none. `offers` may be NULL. */
char *ps_offers_describe(const GPtrArray *offers, const char *const *names);

/* Puts `item` at the end of a list of chosen names or paths, or takes it out. */
void ps_strv_set_member(GStrv *list, const char *item, gboolean listed);
