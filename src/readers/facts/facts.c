/* Reads machine.txt, which is a key file with one group. */
#include "readers/facts/facts.h"

#include "base/error.h"
#include "input/text/encoding.h"

#define GROUP "Perfsleuth machine"
#define SNIFF_SIZE 128

/* The file is read whole, and the collector writes only a few lines. */
#define MAX_SIZE ((gsize)1 << 20)

#define MAX_OFFSET_MINUTES (PS_MAX_UTC_OFFSET / PS_MINUTE)

gboolean ps_facts_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    char head[SNIFF_SIZE];
    gssize size = ps_input_read_at(input, 0, head, sizeof head, NULL);
    g_autofree char *text = ps_text_decode(head, MAX(size, 0), "UTF-8", NULL);
    return g_str_has_prefix(g_strchug(text), "[" GROUP "]");
}

static GHashTable *read_keys(PsInput *input, GError **error)
{
    g_autofree char *text = ps_input_read_text(input, MAX_SIZE, error);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) cause = NULL;

    if (text == NULL)
        return NULL;
    if (!g_key_file_load_from_data(file, text, -1, G_KEY_FILE_NONE, &cause)) {
        ps_error_set(error, PS_ERROR_DAMAGED, "%s: The machine's facts cannot be read. %s.",
                     ps_input_get_name(input), cause->message);
        return NULL;
    }

    GHashTable *facts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) keys = g_key_file_get_keys(file, GROUP, NULL, NULL);
    for (char **key = keys; key != NULL && *key != NULL; key++) {
        g_autofree char *value = g_key_file_get_value(file, GROUP, *key, NULL);

        if (value != NULL && *g_strstrip(value) != '\0')
            g_hash_table_insert(facts, g_strdup(*key), g_steal_pointer(&value));
    }
    return facts;
}

void ps_facts_peek(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_return_if_fail(input != NULL && peek != NULL);

    g_autoptr(GHashTable) facts = read_keys(input, NULL);

    if (facts != NULL)
        ps_peek_add_computer(peek, g_hash_table_lookup(facts, "Computer"));
}

GHashTable *ps_facts_read(PsInput *input, GError **error)
{
    g_return_val_if_fail(input != NULL, NULL);

    GHashTable *facts = read_keys(input, error);
    if (facts != NULL)
        g_hash_table_remove(facts, "Computer");
    return facts;
}

PsClock *ps_facts_make_clock(GHashTable *facts)
{
    g_return_val_if_fail(facts != NULL, NULL);

    const char *text = g_hash_table_lookup(facts, "UtcOffsetMinutes");
    gint64 minutes;
    return text != NULL && g_ascii_string_to_signed(text, 10, -MAX_OFFSET_MINUTES,
                                                    MAX_OFFSET_MINUTES, &minutes, NULL)
               ? ps_clock_new((int)minutes, TRUE)
               : NULL;
}
