/* Keeps the first few places of each text, and counts the rest. */
#include "base/shared-texts.h"

#include "base/units.h"

#include <glib/gi18n-lib.h>

/* More names would bury the text. */
#define MOST_PLACES 3

typedef struct {
    char *text;
    GString *places;
    guint count;
} Entry;

struct PsSharedTexts {
    GPtrArray *entries;
    GHashTable *by_text;
};

static void free_entry(gpointer data)
{
    Entry *entry = data;

    g_free(entry->text);
    g_string_free(entry->places, TRUE);
    g_free(entry);
}

PsSharedTexts *ps_shared_texts_new(void)
{
    PsSharedTexts *self = g_new(PsSharedTexts, 1);

    self->entries = g_ptr_array_new_with_free_func(free_entry);
    self->by_text = g_hash_table_new(g_str_hash, g_str_equal);
    return self;
}

void ps_shared_texts_free(PsSharedTexts *self)
{
    g_hash_table_unref(self->by_text);
    g_ptr_array_unref(self->entries);
    g_free(self);
}

void ps_shared_texts_add(PsSharedTexts *self, const char *place, const char *text)
{
    g_return_if_fail(self != NULL && place != NULL && text != NULL);

    Entry *entry = g_hash_table_lookup(self->by_text, text);

    if (entry == NULL) {
        entry = g_new(Entry, 1);
        *entry = (Entry){g_strdup(text), g_string_new(NULL)};
        g_ptr_array_add(self->entries, entry);
        g_hash_table_insert(self->by_text, entry->text, entry);
    }
    if (*place != '\0' && entry->count++ < MOST_PLACES)
        g_string_append_printf(entry->places, "%s%s", entry->count > 1 ? ", " : "", place);
}

static char *describe(const Entry *entry)
{
    if (entry->count <= MOST_PLACES)
        return g_strconcat(entry->places->str, entry->count > 0 ? ": " : "", entry->text, NULL);

    guint more = entry->count - MOST_PLACES;
    g_autofree char *number = ps_format_number(more, 0);
    g_autofree char *places =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s and %s more", "%s and %s more", more),
                        entry->places->str, number);
    return g_strconcat(places, ": ", entry->text, NULL);
}

GPtrArray *ps_shared_texts_list(const PsSharedTexts *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < self->entries->len; i++)
        g_ptr_array_add(lines, describe(self->entries->pdata[i]));
    return lines;
}
