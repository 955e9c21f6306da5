/* Finds the program's own files and the user's, and tidies the names of files. */
#include "base/paths.h"

#include <errno.h>
#include <gio/gio.h>

#include "base/platform.h"

/* Leaves room for a date, a number and an extension within the 255 bytes of a name. */
#define MAX_NAME_BYTES 150

static char *get_program_folder(void)
{
    g_autofree char *program = ps_platform_get_program_path();

    return g_path_get_dirname(program != NULL ? program : ".");
}

/* Programs lie in the build folder itself, and tests one level below it. Returns NULL when the
 * program is installed. */
static char *find_uninstalled(const char *key)
{
    static const char *const places[] = {"uninstalled.ini", "../uninstalled.ini"};
    g_autofree char *folder = get_program_folder();

    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_build_filename(folder, places[i], NULL);
        g_autoptr(GKeyFile) file = g_key_file_new();

        if (g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
            return g_key_file_get_value(file, "Build", key, NULL);
    }
    return NULL;
}

static char *find_installed(const char *relative)
{
    g_autofree char *folder = get_program_folder();

    return g_canonicalize_filename(relative, folder);
}

char *ps_paths_get_data(const char *relative)
{
    g_return_val_if_fail(relative != NULL, NULL);

    g_autofree char *root = find_uninstalled("SourceDir");

    if (root == NULL)
        root = find_installed("../share/perfsleuth");
    return g_build_filename(root, relative, NULL);
}

char *ps_paths_get_built(const char *in_build_dir, const char *installed_relative)
{
    g_return_val_if_fail(in_build_dir != NULL && installed_relative != NULL, NULL);

    g_autofree char *root = find_uninstalled("BuildDir");

    if (root == NULL)
        return ps_paths_get_data(installed_relative);
    return g_build_filename(root, in_build_dir, NULL);
}

char *ps_paths_get_locale_dir(void)
{
    g_autofree char *root = find_uninstalled("BuildDir");

    return root != NULL ? g_build_filename(root, "po", NULL) : find_installed("../share/locale");
}

char *ps_paths_get_config(const char *relative)
{
    g_return_val_if_fail(relative != NULL, NULL);

    g_autofree char *folder = ps_platform_get_config_folder();

    return g_build_filename(folder, relative, NULL);
}

char *ps_paths_get_cache(const char *relative)
{
    g_return_val_if_fail(relative != NULL, NULL);

    const char *chosen = g_getenv("PERFSLEUTH_CACHE_DIR");
    g_autofree char *folder =
        chosen != NULL && *chosen != '\0' ? g_strdup(chosen) : ps_platform_get_cache_folder();

    return g_build_filename(folder, relative, NULL);
}

char *ps_paths_get_documents(void)
{
    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);

    return g_strdup(documents != NULL ? documents : g_get_home_dir());
}

char *ps_paths_to_display(const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

#ifdef G_OS_UNIX
    const char *home = g_get_home_dir();
    gsize length = strlen(home);

    if (length > 1 && g_str_has_prefix(path, home) &&
        (path[length] == '\0' || path[length] == '/')) {
        g_autofree char *rest = g_filename_display_name(path + length);

        return g_strconcat("~", rest, NULL);
    }
#endif
    return g_filename_display_name(path);
}

static char *fold_name(const char *name)
{
    g_autofree char *text = g_filename_display_name(name);

    return g_utf8_casefold(text, -1);
}

/* Adds the entries of `folder` that match `part`. The empty folder is the current one. */
static void add_matches(GPtrArray *matches, const char *folder, const char *part)
{
    g_auto(GStrv) names = ps_platform_list_folder(*folder != '\0' ? folder : ".", NULL);
    g_autofree char *pattern = fold_name(part);

    for (GStrv name = names; name != NULL && *name != NULL; name++) {
        g_autofree char *folded = fold_name(*name);

        if (g_pattern_match_simple(pattern, folded))
            g_ptr_array_add(matches, g_build_filename(folder, *name, NULL));
    }
}

/* What each of `folders` has under one more part of the path. */
static GPtrArray *descend(const GPtrArray *folders, const char *part)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < folders->len; i++) {
        if (strpbrk(part, "*?") != NULL) {
            add_matches(paths, folders->pdata[i], part);
            continue;
        }

        g_autofree char *path = g_build_filename(folders->pdata[i], part, NULL);
        g_autofree char *extended = ps_platform_extend_path(path);
        if (g_file_test(extended, G_FILE_TEST_EXISTS))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv ps_paths_expand(const char *argument)
{
    g_return_val_if_fail(argument != NULL, NULL);

    const char *below_root = g_path_is_absolute(argument) ? g_path_skip_root(argument) : argument;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GStrvBuilder) result = g_strv_builder_new();

    if (strpbrk(below_root, "*?") != NULL && !g_file_test(argument, G_FILE_TEST_EXISTS)) {
        g_auto(GStrv) parts = g_strsplit_set(below_root, "/" G_DIR_SEPARATOR_S, -1);

        g_ptr_array_add(paths, g_strndup(argument, below_root - argument));
        for (GStrv part = parts; *part != NULL; part++) {
            g_autoptr(GPtrArray) folders = paths;

            paths = descend(folders, *part);
        }
    }
    if (paths->len == 0)
        g_ptr_array_add(paths, g_strdup(argument));
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *extended = ps_platform_extend_path(paths->pdata[i]);

        g_strv_builder_add(result, extended);
    }
    return g_strv_builder_end(result);
}

char *ps_paths_make_safe_name(const char *text)
{
    g_return_val_if_fail(text != NULL, NULL);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *name = g_string_new(NULL);

    for (const char *at = valid; *at != '\0' && name->len < MAX_NAME_BYTES;
         at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean unsafe = !g_unichar_isprint(character) || strchr("<>:\"/\\|?*", *at) != NULL ||
                          (name->len == 0 && strchr(".- ", *at) != NULL);

        g_string_append_unichar(name, unsafe ? '_' : character);
    }

    /* Windows drops dots and spaces at the end, and takes some names for devices. */
    while (name->len > 0 && strchr(". ", name->str[name->len - 1]) != NULL)
        g_string_truncate(name, name->len - 1);
    if (name->len == 0 || g_regex_match_simple("^(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)", name->str,
                                               G_REGEX_CASELESS, 0))
        g_string_prepend_c(name, '_');
    return g_string_free(name, FALSE);
}

gboolean ps_paths_make_folder(const char *folder, GError **error)
{
    g_return_val_if_fail(folder != NULL, FALSE);

    g_autofree char *extended = ps_platform_extend_path(folder);

    if (g_mkdir_with_parents(extended, 0777) == 0)
        return TRUE;

    int code = errno;
    g_autofree char *name = g_filename_display_name(folder);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code),
                "%s: the folder cannot be created: %s", name, g_strerror(code));
    return FALSE;
}
