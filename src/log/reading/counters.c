/* Numbers counters by their path, with one spelling for each machine, and translates each once. */
#include "log/reading/counters.h"

#include "base/error.h"
#include "log/machines/host-names.h"
#include "log/names/names.h"
#include "log/series-private.h"

struct PsCounters {
    GArray *counters;
    GHashTable *numbers; /* By the text of the path. */
    PsHostNames *hosts;
    PsNames *names;
    PsNotes *notes;
};

static void clear_counter(gpointer data)
{
    PsCounter *counter = data;

    g_atomic_rc_box_release(counter->path);
    g_atomic_rc_box_release(counter->english);
}

PsCounters *ps_counters_new(const PsReadOptions *options, PsNotes *notes)
{
    g_return_val_if_fail(options != NULL, NULL);

    PsCounters *self = g_new(PsCounters, 1);

    self->counters = g_array_new(FALSE, FALSE, sizeof(PsCounter));
    g_array_set_clear_func(self->counters, clear_counter);
    self->numbers = g_hash_table_new(ps_name_hash, ps_name_equal);
    self->hosts = ps_host_names_new();
    self->names = !options->keep_names ? ps_names_new(options->companions, notes) : NULL;
    self->notes = notes;
    return self;
}

void ps_counters_free(PsCounters *self)
{
    g_hash_table_unref(self->numbers);
    ps_host_names_free(self->hosts);
    g_array_unref(self->counters);
    g_clear_pointer(&self->names, ps_names_free);
    g_free(self);
}

/* Returns the spelling that came first, or NULL if this is it. */
static const char *find_first_spelling(PsCounters *self, const char *computer, const char *file)
{
    const char *first = *computer != '\0' ? ps_host_names_add(self->hosts, computer) : computer;

    if (ps_name_equal(first, computer))
        return NULL;
    ps_notes_add(self->notes, file, 0, "%s was taken to be the same machine as %s.", computer,
                 first);
    return first;
}

gboolean ps_counters_add(PsCounters *self, const PsCounterPath *path, const char *file,
                         guint *number, GError **error)
{
    g_return_val_if_fail(self != NULL && path != NULL && number != NULL, FALSE);

    const char *computer = find_first_spelling(self, path->computer, file);
    g_autofree char *text =
        computer != NULL
            ? g_strconcat("\\\\", computer, path->text + 2 + strlen(path->computer), NULL)
            : NULL;
    g_autoptr(PsCounterPath) respelled = text != NULL ? ps_counter_path_parse(text) : NULL;
    gpointer found;

    path = respelled != NULL ? respelled : path;
    if (g_hash_table_lookup_extended(self->numbers, path->text, NULL, &found)) {
        *number = GPOINTER_TO_UINT(found);
        return TRUE;
    }
    if (self->counters->len == PS_MAX_COUNTERS) {
        ps_error_set(error, PS_ERROR_LIMIT,
                     "%s: The log has more than the limit of 1,000,000 counters.", file);
        return FALSE;
    }

    g_autoptr(PsCounterPath) english =
        self->names != NULL ? ps_names_translate(self->names, path) : NULL;
    PsCounter counter = {ps_path_share(path)};
    counter.english =
        english != NULL ? ps_path_share(english) : g_atomic_rc_box_acquire(counter.path);
    *number = self->counters->len;
    g_array_append_val(self->counters, counter);
    g_hash_table_insert(self->numbers, (gpointer)counter.path->text, GUINT_TO_POINTER(*number));
    return TRUE;
}

guint ps_counters_find(const PsCounters *self, const PsCounterPath *path)
{
    g_return_val_if_fail(self != NULL && path != NULL, 0);

    gpointer number;

    return g_hash_table_lookup_extended(self->numbers, path->text, NULL, &number)
               ? GPOINTER_TO_UINT(number)
               : G_MAXUINT;
}

guint ps_counters_get_count(const PsCounters *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->counters->len;
}

PsCounter ps_counters_get(const PsCounters *self, guint number)
{
    g_return_val_if_fail(self != NULL, (PsCounter){0});

    return g_array_index(self->counters, PsCounter, number);
}

void ps_counters_note_untranslated(const PsCounters *self, PsNotes *notes)
{
    g_return_if_fail(self != NULL);

    if (self->names != NULL)
        ps_names_note_untranslated(self->names, notes);
}
