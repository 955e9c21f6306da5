/* Turns what the user named into single files: lists are split, folders walked, archives opened. */
#include "base/error.h"
#include "input/archives/archive.h"
#include "input/archives/volumes.h"
#include "input/expansion/folder.h"
#include "input/places.h"

typedef struct {
    GPtrArray *inputs;
    GHashTable *seen; /* File identities, so that a link neither repeats a file nor makes a loop. */
    GHashTable *joined; /* The places of the volumes that have been read as part of an archive. */
    PsUnpacking unpacking;
} Expansion;

static gboolean has_kind(const char *path, GFileTest test)
{
    g_autofree char *extended = ps_platform_extend_path(path);

    return g_file_test(extended, test);
}

static gboolean is_first_visit(Expansion *self, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    const char *identity =
        info != NULL ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

    return identity == NULL || g_hash_table_add(self->seen, g_strdup(identity));
}

static char *replace_ending(const char *text, gsize cut, const char *ending)
{
    return g_strdup_printf("%.*s%s", (int)(strlen(text) - MIN(cut, strlen(text))), text, ending);
}

static PsInput *find_on_disk(PsInput *beside, gsize cut, const char *ending, gpointer data)
{
    g_autofree char *path = replace_ending(ps_input_get_path(beside), cut, ending);
    g_autofree char *name = replace_ending(ps_input_get_name(beside), cut, ending);

    return has_kind(path, G_FILE_TEST_IS_REGULAR)
               ? ps_input_new_for_path(path, name, ps_input_was_found(beside), NULL)
               : NULL;
}

static PsInput *find_member(PsInput *beside, gsize cut, const char *ending, gpointer members)
{
    g_autofree char *place = replace_ending(ps_input_get_place(beside), cut, ending);
    PsInput *member = g_hash_table_lookup(members, place);

    return member != NULL ? ps_input_ref(member) : NULL;
}

/* The whole archive that `input` is a volume of, or else `input`. NULL for a volume that is done.
 */
static PsInput *join_volumes(Expansion *self, PsInput *input, PsVolumeFunc find, gpointer data)
{
    if (g_hash_table_contains(self->joined, ps_input_get_place(input)))
        return NULL;

    g_autoptr(GPtrArray) volumes = ps_volumes_find(input, find, data);
    for (guint i = 0; volumes != NULL && i < volumes->len; i++)
        g_hash_table_add(self->joined, g_strdup(ps_input_get_place(volumes->pdata[i])));
    return volumes != NULL ? ps_input_new_joined(volumes) : ps_input_ref(input);
}

static int compare_inputs(gconstpointer a, gconstpointer b)
{
    return strcmp(ps_input_get_name(*(PsInput *const *)a), ps_input_get_name(*(PsInput *const *)b));
}

static gboolean add_archive(Expansion *self, PsInput *archive, guint level, GError **error);

/* Only the limits, which all levels share, let a member fail the archives around it. */
static gboolean add_member(Expansion *self, PsInput *member, guint level, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (!ps_archive_sniff(member)) {
        g_ptr_array_add(self->inputs, ps_input_ref(member));
        return TRUE;
    }
    if (level == PS_ARCHIVE_MAX_LEVELS) {
        ps_error_set(&failure, PS_ERROR_LIMIT,
                     "Archives lie within each other more than 4 levels deep, which is the "
                     "limit. Unpack the outer ones yourself.");
    } else if (add_archive(self, member, level + 1, &failure)) {
        return TRUE;
    } else if (g_error_matches(failure, PS_ERROR, PS_ERROR_LIMIT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    return ps_unpacking_skip(&self->unpacking, member, failure, error);
}

static gboolean add_archive(Expansion *self, PsInput *archive, guint level, GError **error)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
    g_autoptr(GHashTable) by_place = g_hash_table_new(g_str_hash, g_str_equal);

    if (!ps_archive_unpack(archive, &self->unpacking, members, error))
        return FALSE;
    g_ptr_array_sort(members, compare_inputs);
    for (guint i = 0; i < members->len; i++)
        g_hash_table_insert(by_place, (gpointer)ps_input_get_place(members->pdata[i]),
                            members->pdata[i]);
    for (guint i = 0; i < members->len; i++) {
        /* What comes out of a single compressed file has the place of that file. */
        g_autoptr(PsInput) member =
            members->len == 1 ? ps_input_ref(members->pdata[i])
                              : join_volumes(self, members->pdata[i], find_member, by_place);

        if (member != NULL && !add_member(self, member, level, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_file(Expansion *self, PsInput *file, GError **error)
{
    g_autoptr(PsInput) input = join_volumes(self, file, find_on_disk, NULL);
    guint before = self->inputs->len;
    g_autoptr(GError) failure = NULL;

    if (input == NULL)
        return TRUE;
    if (!ps_archive_sniff(input)) {
        g_ptr_array_add(self->inputs, g_steal_pointer(&input));
        return TRUE;
    }
    if (!ps_unpacking_begin(&self->unpacking, input, error))
        return FALSE;
    if (add_archive(self, input, 1, &failure))
        return TRUE;
    g_ptr_array_set_size(self->inputs, (int)before);
    return ps_unpacking_skip(&self->unpacking, input, failure, error);
}

static gboolean add_path(Expansion *self, const char *path, const char *name, gboolean found,
                         GError **error)
{
    gboolean is_folder = has_kind(path, G_FILE_TEST_IS_DIR);
    g_autoptr(GError) failure = NULL;

    if (!is_first_visit(self, path))
        return TRUE;

    g_autoptr(PsInput) input =
        ps_input_new_for_path(path, name, found, is_folder ? NULL : &failure);
    g_auto(GStrv) entries = is_folder ? ps_folder_list(path, &failure) : NULL;

    /* A mistyped name is better told at once than in a report. */
    if (failure != NULL && !found && !has_kind(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (failure != NULL)
        return ps_unpacking_skip(&self->unpacking, input, failure, error);
    for (char **entry = entries; is_folder && *entry != NULL; entry++) {
        g_autofree char *shown = g_filename_display_basename(*entry);
        g_autofree char *entry_name = g_strconcat(name, "/", shown, NULL);

        if (!add_path(self, *entry, entry_name, TRUE, error))
            return FALSE;
    }
    return (is_folder || add_file(self, input, error)) &&
           ps_work_continue(self->unpacking.work, error);
}

/* A file whose name holds a semicolon wins over reading that name as a list. */
static void split_argument(GPtrArray *paths, const char *argument)
{
    if (strchr(argument, ';') == NULL || has_kind(argument, G_FILE_TEST_EXISTS)) {
        g_ptr_array_add(paths, g_strdup(argument));
        return;
    }

    g_auto(GStrv) parts = g_strsplit(argument, ";", -1);
    for (char **part = parts; *part != NULL; part++) {
        if (*g_strstrip(*part) != '\0')
            g_ptr_array_add(paths, g_strdup(*part));
    }
}

/* Each is shown by its own name, and by as many folders as tell it from the others. */
static gboolean add_arguments(Expansion *self, const char *const *arguments, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);

    for (; *arguments != NULL; arguments++)
        split_argument(paths, *arguments);
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(places, ps_place_from_path(paths->pdata[i]));

    g_autoptr(GPtrArray) names = ps_places_shorten(places);
    for (guint i = 0; i < paths->len; i++) {
        if (!add_path(self, paths->pdata[i], names->pdata[i], FALSE, error))
            return FALSE;
    }
    return TRUE;
}

GPtrArray *ps_inputs_expand_full(const char *const *paths, const char *password, PsAskPassword ask,
                                 GPtrArray *skipped, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(paths != NULL, NULL);

    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) joined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(PsNotes) own_notes = ps_notes_new();
    Expansion self = {inputs, seen, joined, {g_strdup(password), ask, skipped, own_notes, work}};
    gboolean done = add_arguments(&self, paths, error);

    g_free(self.unpacking.password);
    g_clear_pointer(&self.unpacking.spool, ps_spool_unref);
    if (!done)
        return NULL;
    ps_notes_append(notes, own_notes);
    if (inputs->len > 0 || paths[0] == NULL)
        return g_steal_pointer(&inputs);

    g_autofree char *name = g_filename_display_name(paths[0]);
    if (!ps_notes_propagate_skipped(own_notes, error))
        ps_error_set(error, PS_ERROR_EMPTY, "%s holds no file.", name);
    return NULL;
}

GPtrArray *ps_inputs_expand(const char *const *paths, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(paths != NULL, NULL);

    return ps_inputs_expand_full(paths, NULL, NULL, NULL, notes, work, error);
}
