/* Translates counter paths, and keeps account of what it could not translate or had to guess. */
#include "log/names/names.h"

#include "base/error.h"
#include "base/paths.h"
#include "input/expansion/folder.h"
#include "input/text/encoding.h"
#include "log/names/dictionary.h"

/* A table of names is read whole, so a file that only looks like one must not fill the memory. */
#define MAX_FILE_SIZE ((guint64)64 * 1024 * 1024)
#define SNIFF_SIZE 64

/* More names would make a note too long to read. */
#define MAX_LISTED 40

/* The outcome for one computer, object and counter, which all its instances share. */
typedef struct {
    PsCounterPath *original;
    char *object;
    char *counter;
    const char *other_meaning;
    gboolean object_known;
    gboolean counter_known;
} Translation;

struct PsNames {
    PsDictionary *dictionary;
    GPtrArray *translations;
    GHashTable *by_key;
    GHashTable *localised_computers;
    GString *key;
};

gboolean ps_names_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    char head[SNIFF_SIZE];
    gssize size = ps_input_read_at(input, 0, head, sizeof head, NULL);
    g_autofree char *text = ps_text_decode(head, MAX(size, 0), "UTF-8", NULL);
    const char *start = g_strchug(text);
    return g_ascii_strncasecmp(start, "[Perflib]", 9) == 0 ||
           g_str_has_prefix(start, "[PerfStrings_");
}

static gboolean load_input(PsDictionary *dictionary, PsInput *input, GError **error)
{
    g_autofree char *text = ps_input_read_text(input, MAX_FILE_SIZE, error);

    return text != NULL && ps_dictionary_load(dictionary, text, error);
}

static void load_or_note(PsDictionary *dictionary, const char *path, PsNotes *notes)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(PsInput) input = ps_input_open(path, &error);

    if (input == NULL || !load_input(dictionary, input, &error))
        ps_notes_add_failure(notes, name, 0, error, "This list of counter names was not used. %s",
                             error->message);
}

static void free_translation(gpointer data)
{
    Translation *translation = data;

    g_free(translation->original);
    g_free(translation->object);
    g_free(translation->counter);
    g_free(translation);
}

PsNames *ps_names_new(const GPtrArray *companions, PsNotes *notes)
{
    PsNames *self = g_new(PsNames, 1);
    g_autofree char *bundled = ps_paths_get_data("thresholds/names/counter-names.tsv");
    g_auto(GStrv) own = ps_folder_list_config("names");

    self->dictionary = ps_dictionary_new();
    self->translations = g_ptr_array_new_with_free_func(free_translation);
    self->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->localised_computers = g_hash_table_new(ps_name_hash, ps_name_equal);
    self->key = g_string_new(NULL);
    load_or_note(self->dictionary, bundled, notes);
    for (char **path = own; *path != NULL; path++)
        load_or_note(self->dictionary, *path, notes);

    /* The dump of an English machine pairs no names, which is no fault. */
    for (guint i = 0; companions != NULL && i < companions->len; i++) {
        if (ps_names_sniff(companions->pdata[i]))
            load_input(self->dictionary, companions->pdata[i], NULL);
    }
    return self;
}

void ps_names_free(PsNames *self)
{
    ps_dictionary_free(self->dictionary);
    g_hash_table_unref(self->by_key);
    g_hash_table_unref(self->localised_computers);
    g_ptr_array_unref(self->translations);
    g_string_free(self->key, TRUE);
    g_free(self);
}

static const char *find(const PsNames *self, const char *scope, const char *name,
                        const char **other)
{
    const char *english = ps_dictionary_find(self->dictionary, scope, name, other);

    return english != NULL ? english
                           : ps_dictionary_find(self->dictionary, PS_DICTIONARY_ANY, name, other);
}

/* A named SQL Server instance has the objects of the default one, under "MSSQL$NAME:". */
static void translate_object(const PsNames *self, Translation *result, const char **scope)
{
    const char *object = result->original->object;
    const char *colon = g_ascii_strncasecmp(object, "MSSQL$", 6) == 0 ? strchr(object, ':') : NULL;
    g_autofree char *generic = colon != NULL ? g_strconcat("SQLServer", colon, NULL) : NULL;
    const char *english =
        generic != NULL ? find(self, PS_DICTIONARY_OBJECTS, generic, &result->other_meaning) : NULL;

    if (english != NULL && strchr(english, ':') != NULL) {
        result->object =
            g_strdup_printf("%.*s%s", (int)(colon - object), object, strchr(english, ':'));
    } else {
        english = find(self, PS_DICTIONARY_OBJECTS, object, &result->other_meaning);
        result->object = g_strdup(english != NULL ? english : object);
    }
    result->object_known = english != NULL;
    *scope = english != NULL ? english : object;
}

static gboolean has_foreign_letter(const char *text)
{
    if (g_str_is_ascii(text) || !g_utf8_validate(text, -1, NULL))
        return FALSE;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_utf8_get_char(at) >= 0xC0 && g_unichar_isalpha(g_utf8_get_char(at)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_changed(const Translation *translation)
{
    return !ps_name_equal(translation->object, translation->original->object) ||
           !ps_name_equal(translation->counter, translation->original->counter);
}

static Translation *translate(PsNames *self, const PsCounterPath *path)
{
    Translation *result = g_new0(Translation, 1);
    const char *scope, *other;

    result->original = ps_counter_path_new(path->computer, path->object, NULL, path->counter);
    translate_object(self, result, &scope);

    const char *counter = find(self, scope, path->counter, &other);
    result->counter = g_strdup(counter != NULL ? counter : path->counter);
    result->counter_known = counter != NULL;
    if (other != NULL)
        result->other_meaning = other;
    if (is_changed(result) || has_foreign_letter(path->object) || has_foreign_letter(path->counter))
        g_hash_table_add(self->localised_computers, (gpointer)result->original->computer);
    g_ptr_array_add(self->translations, result);
    return result;
}

PsCounterPath *ps_names_translate(PsNames *self, const PsCounterPath *path)
{
    g_return_val_if_fail(self != NULL && path != NULL, NULL);

    if (*path->object == '\0')
        return NULL;

    g_string_assign(self->key, path->computer);
    g_string_append(g_string_append_c(self->key, '\\'), path->object);
    g_string_append(g_string_append_c(self->key, '\\'), path->counter);

    Translation *translation = g_hash_table_lookup(self->by_key, self->key->str);
    if (translation == NULL) {
        translation = translate(self, path);
        g_hash_table_insert(self->by_key, g_strdup(self->key->str), translation);
    }
    if (!is_changed(translation))
        return NULL;
    return ps_counter_path_new(path->computer, translation->object, path->instance,
                               translation->counter);
}

void ps_names_note_untranslated(const PsNames *self, PsNotes *notes)
{
    g_return_if_fail(self != NULL);

    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < self->translations->len; i++) {
        const Translation *translation = self->translations->pdata[i];
        const PsCounterPath *path = translation->original;

        if (translation->other_meaning != NULL)
            ps_notes_add(notes, NULL, 0,
                         "\\%s\\%s was read as \\%s\\%s. The same words can also stand for \"%s\".",
                         path->object, path->counter, translation->object, translation->counter,
                         translation->other_meaning);
        if (translation->counter_known ||
            !g_hash_table_contains(self->localised_computers, path->computer))
            continue;

        char *name = g_strdup_printf("\\%s\\%s", path->object,
                                     translation->object_known ? path->counter : "*");
        if (g_hash_table_add(listed, name) && g_hash_table_size(listed) <= MAX_LISTED)
            g_string_append_printf(list, "%s%s", list->len > 0 ? "; " : "", name);
    }
    if (g_hash_table_size(listed) > MAX_LISTED)
        g_string_append_printf(list, "; and %u more", g_hash_table_size(listed) - MAX_LISTED);
    if (list->len > 0)
        ps_notes_add(notes, NULL, 0,
                     "These names were left untranslated, so rules match them only if they are "
                     "English already: %s. To translate them, run \"lodctr /s:names.ini\" on that "
                     "server and add that file to the logs.",
                     list->str);
}
