/* Makes whole sentences in one language. Every string that it returns lives as long as it does. */
#pragma once

#include "diagnosis/measures/track.h"
#include "narrative/model/model.h"

typedef struct PsWords PsWords;

/* Times within `log` are told as briefly as its length allows. */
PsWords *ps_words_new(PsLanguage language, const PsClock *clock, PsRange log);
void ps_words_free(PsWords *self);

/* As gettext() and ngettext() in its language. */
const char *ps_words_translate(const PsWords *self, const char *english);
const char *ps_words_count(const PsWords *self, const char *one, const char *many, gsize count);

/* Replaces each {name} in `text` by the value that follows that name in the arguments, which end
 * with NULL. Returns NULL if a name in the text has no value. */
const char *ps_fill(PsWords *self, const char *text, ...) G_GNUC_NULL_TERMINATED;

/* The same for English that is marked with N_(). */
#define ps_say(self, english, ...) ps_fill(self, ps_words_translate(self, english), __VA_ARGS__)

/* Takes `text`. */
const char *ps_words_keep(PsWords *self, char *text);
const char *ps_words_value(PsWords *self, double value, PsUnit unit);
const char *ps_words_decimal(PsWords *self, double number, int decimals);
const char *ps_words_number(PsWords *self, gsize number);
const char *ps_words_duration(PsWords *self, PsTime duration);

/* With the weekday and the date, unless the whole log is of that day. */
const char *ps_words_time(PsWords *self, PsTime time);

/* The end of a range, without the date if that is the same as at its beginning. */
const char *ps_words_end(PsWords *self, PsRange range);

/* For what is only known to the day, or to the hour if it is near. */
const char *ps_words_forecast(PsWords *self, PsTime time);

/* "a, b and c", or "a, b and 3 more" past `most`. */
const char *ps_words_list(PsWords *self, const GPtrArray *strings, guint most);

/* Its name or, for a log that names no machine, words that say so. */
const char *ps_words_name_computer(const PsWords *self, const char *computer);

/* What a track is called at the start of a sentence. `instance` replaces its own if not NULL. */
const char *ps_words_name_track(PsWords *self, const PsTrack *track, const char *instance);

/* What an event names. Only our own word for an application's complaint is translated. */
const char *ps_words_name_detail(const PsWords *self, const PsMarker *marker);

/* Adds a sentence to a paragraph. NULL adds nothing. */
void ps_paragraph_add(GString *paragraph, const char *sentence);

/* Adds a copy to an array of strings, unless it is NULL or there already. */
void ps_strings_add(GPtrArray *strings, const char *string);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsWords, ps_words_free)
