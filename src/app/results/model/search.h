/* What the user typed to search, as words that must all be found without regard to case. */
#pragma once

#include "log/series.h"

typedef struct {
    GStrv words; /* Empty when nothing was typed. */
} PsSearch;

PsSearch *ps_search_new(const char *text);
void ps_search_free(PsSearch *self);

gboolean ps_search_is_empty(const PsSearch *self);

/* Whether each word is in one of the texts, which end with NULL. */
gboolean ps_search_matches(const PsSearch *self, ...) G_GNUC_NULL_TERMINATED;

/* The same for a counter's path, as it was logged and in English. */
gboolean ps_search_matches_series(const PsSearch *self, const PsSeries *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsSearch, ps_search_free)
