/* What the files of the anonymizer share. */
#pragma once

#include "job/anonymize/anonymizer.h"

/* Longer text is not a name, and looking for it would make renaming quadratic. */
#define PS_MAX_NAME_BYTES 1024

/* All tables compare without regard to case. */
struct PsAnonymizer {
    char *key;
    GHashTable *aliases; /* Of the names that were added. */
    gboolean has_length[PS_MAX_NAME_BYTES + 1];
    GHashTable *hosts; /* From an alias to the first machine that got it. */

    GHashTable *safe_words;     /* Harmless anywhere. */
    GHashTable *sentence_words; /* Harmless in a note too. */
    GHashTable *rule_instances;
    GHashTable *objects; /* From an English object to what its instances are; see counters.c. */
};

/* The alias of exactly this text. */
char *ps_anonymizer_make_alias(const PsAnonymizer *self, PsAliasKind kind, const char *text);

/* The alias of a whole name: the one that was added, or else a new one of `kind`. */
char *ps_anonymizer_get_alias(const PsAnonymizer *self, PsAliasKind kind, const char *name);

/* The alias of the longest added name that starts at `start`, with its length; or NULL. */
const char *ps_anonymizer_find_alias(const PsAnonymizer *self, const char *text, gsize start,
                                     gsize *length);

typedef enum {
    PS_ANONYMIZE_FREE_TEXT, /* An instance, a path, a URL or a message. */
    PS_ANONYMIZE_SENTENCE,  /* One of our own, which may quote such text. */
} PsAnonymizeMode;

/* Keeps the harmless words, short numbers and punctuation, and replaces the rest. */
char *ps_anonymize_text(const PsAnonymizer *self, const char *text, PsAnonymizeMode kind);

/* An event's provider stays if it is one of Windows' or of a well-known product's. */
char *ps_anonymize_provider(const PsAnonymizer *self, const char *provider);

void ps_anonymizer_load_words(PsAnonymizer *self);

/* Adds the words of `text` to one of the tables of words. */
void ps_anonymizer_add_words(GHashTable *words, const char *text);

/* The words in the program's own strings, which the build collects. It ends with NULL. */
extern const char *const ps_own_words[];
