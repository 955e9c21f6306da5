/* Goes through text word by word.
 *
 * A word is a run of letters and digits with the dots and hyphens inside it, so "sql-02" and
 * "10.0.0.7" are each one word, and not a harmless "sql" with harmless numbers. */
#include "base/prefix.h"
#include "job/anonymize/private.h"

/* Enough for a process id. A longer number may be an account's or a customer's. */
#define MAX_NUMBER_DIGITS 7
#define MAX_ADDRESS_LENGTH 45

#define DIGITS "0123456789"

typedef struct {
    const PsAnonymizer *anonymizer;
    PsAnonymizeMode kind;
    const char *text;
    GString *result;
} Walk;

static gboolean is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || (guchar)byte >= 0x80;
}

static gsize measure_word(const char *text)
{
    gsize length = 0;

    while (is_word_byte(text[length]) || (length > 0 && strchr(".-", text[length]) != NULL &&
                                          text[length] != '\0' && is_word_byte(text[length + 1])))
        length++;
    return length;
}

void ps_anonymizer_add_words(GHashTable *words, const char *text)
{
    while (*text != '\0') {
        gsize length = measure_word(text);

        if (length > 0)
            g_hash_table_add(words, g_strndup(text, length));
        text += MAX(length, 1);
    }
}

static gboolean is_program(const char *word)
{
    const char *type = strrchr(word, '.');

    return type != NULL && (ps_name_equal(type, ".exe") || ps_name_equal(type, ".dll") ||
                            ps_name_equal(type, ".sys"));
}

/* In the list of safe words, # stands for the number at a word's end. */
static gboolean is_listed(GHashTable *words, const char *word)
{
    gsize stem = strlen(word);

    while (stem > 0 && g_ascii_isdigit(word[stem - 1]))
        stem--;
    if (word[stem] == '\0' || strlen(word + stem) > MAX_NUMBER_DIGITS)
        return g_hash_table_contains(words, word);

    g_autofree char *numbered = g_strdup_printf("%.*s#", (int)stem, word);
    return stem == 0 || g_hash_table_contains(words, word) ||
           g_hash_table_contains(words, numbered);
}

static gboolean is_address(const char *word)
{
    return strchr(word, '.') != NULL && g_hostname_is_ip_address(word);
}

/* A sentence also has dates and measures, and joins its own words: "time-taken", "--date-order". */
static gboolean suits_sentence(const PsAnonymizer *self, const char *word)
{
    if (g_ascii_isdigit(*word) && word[strspn(word, DIGITS ".-eT")] == '\0')
        return !is_address(word);
    if (g_hash_table_contains(self->sentence_words, word))
        return TRUE;

    g_auto(GStrv) parts = g_strsplit_set(word, ".-", -1);
    for (char **part = parts; *part != NULL; part++) {
        if (!g_hash_table_contains(self->sentence_words, *part))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_safe(const Walk *self, const char *word)
{
    /* A single character is a drive, or a sign such as an ellipsis. */
    return g_utf8_next_char(word) >= word + strlen(word) ||
           is_listed(self->anonymizer->safe_words, word) ||
           (self->kind == PS_ANONYMIZE_SENTENCE && suits_sentence(self->anonymizer, word));
}

static gboolean ends_with(const char *text, gsize length, const char *end)
{
    return length >= strlen(end) && ps_has_prefix(text + length - strlen(end), end);
}

/* The length of the user's name, where one starts at `at` in the path of a profile folder. */
static gsize measure_profile(const char *text, gsize at)
{
    static const char *const folders[] = {"\\Users\\", "/Users/", "\\Documents and Settings\\",
                                          "/Documents and Settings/", "\\DOCUME~1\\"};
    static const char *const shared[] = {"Public", "Default", "Default User", "All Users", "{id}"};
    gboolean is_profile = FALSE;

    for (gsize i = 0; at > 0 && strchr("\\/", text[at - 1]) != NULL && i < G_N_ELEMENTS(folders);
         i++)
        is_profile |= ends_with(text, at, folders[i]);

    gsize length = is_profile ? strcspn(text + at, "\\/\"") : 0;
    for (gsize i = 0; i < G_N_ELEMENTS(shared); i++) {
        if (length == strlen(shared[i]) && ps_has_prefix(text + at, shared[i]))
            return 0;
    }
    return length;
}

/* Whether a server's name stands here: after \\, // or \Mup\, or after the redirector's own part of
 * such a path, which starts with a semicolon. */
static gboolean is_server(const char *text, gsize at)
{
    gsize start = at;

    if (at < 2 || strchr("\\/", text[at - 1]) == NULL || text[at + 1] == ':')
        return FALSE;
    while (--start > 0 && text[start - 1] != '\\' && at - start < MAX_ADDRESS_LENGTH)
        continue;
    return text[at - 2] == text[at - 1] || text[start] == ';' || ends_with(text, at, "\\Mup\\") ||
           ends_with(text, at, "\\UNC\\");
}

/* The length of the IPv6 address at `text`, which may have a port after it; or 0. */
static gsize measure_ipv6(const char *text)
{
    char address[MAX_ADDRESS_LENGTH + 1];
    gsize length = 0;

    for (; length < MAX_ADDRESS_LENGTH && (g_ascii_isxdigit(text[length]) || text[length] == ':');
         length++)
        address[length] = text[length];
    address[length] = '\0';

    char *last_colon = strrchr(address, ':');
    if (last_colon == NULL || last_colon == strchr(address, ':'))
        return 0;
    if (!is_word_byte(text[length]) && g_hostname_is_ip_address(address))
        return length;
    *last_colon = '\0';
    return g_hostname_is_ip_address(address) ? strlen(address) : 0;
}

static gsize replace(const Walk *self, PsAliasKind kind, gsize at, gsize length)
{
    g_autofree char *name = g_strndup(self->text + at, length);
    g_autofree char *alias = ps_anonymizer_get_alias(self->anonymizer, kind, name);

    g_string_append(self->result, alias);
    return length;
}

static gsize keep(const Walk *self, gsize at, gsize length)
{
    g_string_append_len(self->result, self->text + at, (gssize)length);
    return length;
}

/* Words that follow each other make one name, which keeps its type of file. */
static gsize replace_name(const Walk *self, gsize at, gsize length)
{
    const char *text = self->text + at;
    gsize ignored;

    while ((text[length] == ' ' || text[length] == '_') && is_word_byte(text[length + 1])) {
        g_autofree char *next = g_strndup(text + length + 1, measure_word(text + length + 1));

        if (is_safe(self, next) || is_program(next) ||
            ps_anonymizer_find_alias(self->anonymizer, self->text, at + length + 1, &ignored) !=
                NULL)
            break;
        length += 1 + strlen(next);
    }

    g_autofree char *name = g_strndup(text, length);
    const char *type = strrchr(name, '.');
    gsize stem = type != NULL && g_hash_table_contains(self->anonymizer->safe_words, type)
                     ? (gsize)(type - name)
                     : length;
    replace(self, is_address(name) ? PS_ALIAS_HOST : PS_ALIAS_NAME, at, stem);
    return stem + keep(self, at + stem, length - stem);
}

/* Replaces an added name or a profile's user at `at`, and returns its length; or 0. */
static gsize replace_known(const Walk *self, gsize at)
{
    gsize length = measure_profile(self->text, at);

    if (length > 0)
        return replace(self, PS_ALIAS_USER, at, length);

    const char *alias = ps_anonymizer_find_alias(self->anonymizer, self->text, at, &length);
    if (alias == NULL)
        return 0;
    g_string_append(self->result, alias);
    return length;
}

/* The length of the known type of file after the dot at `text`, as in "{id}.png"; or 0. */
static gsize measure_file_type(const Walk *self, const char *text)
{
    gsize length = *text == '.' ? measure_word(text + 1) : 0;
    g_autofree char *type = length > 0 ? g_strndup(text, 1 + length) : NULL;

    return type != NULL && g_hash_table_contains(self->anonymizer->safe_words, type) ? length : 0;
}

/* Returns how many bytes it has dealt with. */
static gsize take_next(const Walk *self, gsize at)
{
    const char *text = self->text + at;
    gsize length = measure_word(text);
    g_autofree char *word = g_strndup(text, length);

    if (is_program(word) && measure_profile(self->text, at) == 0)
        return keep(self, at, length);

    gsize known = replace_known(self, at);
    if (known > 0)
        return known;
    if (length == 0)
        return keep(self, at, 1 + measure_file_type(self, text));
    if (measure_ipv6(text) > 0)
        return replace(self, PS_ALIAS_HOST, at, measure_ipv6(text));
    if (is_server(self->text, at) && !ps_name_equal(word, "DfsClient"))
        return replace(self, PS_ALIAS_HOST, at, length);

    /* Rules know these adapters by their start. The rest is a domain. */
    if (ps_has_prefix(word, "isatap."))
        return keep(self, at, strlen("isatap."));
    return is_safe(self, word) ? keep(self, at, length) : replace_name(self, at, length);
}

char *ps_anonymize_text(const PsAnonymizer *self, const char *text, PsAnonymizeMode kind)
{
    g_return_val_if_fail(self != NULL && text != NULL, NULL);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    Walk walk = {self, kind, valid, g_string_new(NULL)};
    for (gsize at = 0; valid[at] != '\0';)
        at += take_next(&walk, at);
    return g_string_free(walk.result, FALSE);
}

char *ps_anonymizer_rename(const char *text, gpointer data)
{
    g_return_val_if_fail(text != NULL && data != NULL, NULL);

    const char *whole = g_hash_table_lookup(((const PsAnonymizer *)data)->aliases, text);
    if (whole != NULL && !g_ascii_isdigit(*text))
        return g_strdup(whole);

    Walk walk = {data, PS_ANONYMIZE_SENTENCE, text, g_string_new(NULL)};
    for (gsize at = 0; text[at] != '\0';) {
        gsize known = replace_known(&walk, at);

        at += known > 0 ? known : keep(&walk, at, 1);
    }
    return g_string_free(walk.result, FALSE);
}

PsNotes *ps_anonymize_notes(PsAnonymizer *self, const PsNotes *notes)
{
    g_return_val_if_fail(self != NULL && notes != NULL, NULL);

    PsNotes *copy = ps_notes_new();
    for (guint i = 0; i < ps_notes_get_count(notes); i++) {
        if (ps_notes_get(notes, i)->file != NULL)
            ps_anonymizer_add(self, PS_ALIAS_FILE, ps_notes_get(notes, i)->file);
    }
    for (guint i = 0; i < ps_notes_get_count(notes); i++) {
        const PsNote *note = ps_notes_get(notes, i);
        g_autofree char *file = note->file != NULL ? ps_anonymize_file(self, note->file) : NULL;
        g_autofree char *message = ps_anonymize_text(self, note->message, PS_ANONYMIZE_SENTENCE);

        ps_notes_add_reworded(copy, note, file, message);
    }
    return copy;
}
