/* Localised names and their English originals, looked up without regard to case or accents. */
#pragma once

#include <glib.h>

typedef struct PsDictionary PsDictionary;

/* Scopes other than an English object name, which holds that object's counters. */
#define PS_DICTIONARY_OBJECTS "\\objects"
#define PS_DICTIONARY_ANY "\\any" /* A lodctr dump does not tell objects from counters. */

PsDictionary *ps_dictionary_new(void);
void ps_dictionary_free(PsDictionary *self);

/* Where one name is given several meanings the first stands, and English names keep their own. */
void ps_dictionary_add(PsDictionary *self, const char *scope, const char *english,
                       const char *localised);

/* The English name or NULL. `other` receives a second meaning, or NULL. */
const char *ps_dictionary_find(PsDictionary *self, const char *scope, const char *name,
                               const char **other);

/* Adds a table like the bundled one, a `lodctr /s` dump or PAL's CounterLang.xml. */
gboolean ps_dictionary_load(PsDictionary *self, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsDictionary, ps_dictionary_free)
