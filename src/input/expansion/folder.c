/* Lists folders, sorted by the bytes of the names. */
#include "input/expansion/folder.h"

#include "base/paths.h"
#include "base/platform.h"

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv list(const char *path, gboolean with_hidden, GError **error)
{
    g_auto(GStrv) names = ps_platform_list_folder(path, error);

    if (names == NULL)
        return NULL;

    GPtrArray *entries = g_ptr_array_new();
    for (GStrv name = names; *name != NULL; name++) {
        if (with_hidden || **name != '.')
            g_ptr_array_add(entries, g_build_filename(path, *name, NULL));
    }
    g_ptr_array_sort(entries, compare_paths);
    g_ptr_array_add(entries, NULL);
    return (GStrv)g_ptr_array_free(entries, FALSE);
}

GStrv ps_folder_list(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    return list(path, TRUE, error);
}

GStrv ps_folder_list_config(const char *relative)
{
    g_return_val_if_fail(relative != NULL, NULL);

    g_autofree char *path = ps_paths_get_config(relative);
    GStrv entries = list(path, FALSE, NULL);

    return entries != NULL ? entries : g_new0(char *, 1);
}
