/* The threshold files on this machine, and the names by which they are found. */
#include "threshold/catalog.h"

#include "base/error.h"
#include "base/output.h"
#include "base/paths.h"
#include "input/text/encoding.h"
#include "threshold/pattern.h"

#define FOLDERS_FILE "threshold-folders.txt"
#define FOLDERS_HEADER "# Perfsleuth threshold folders, version 1\n"

struct PsCatalog {
    GPtrArray *entries;
};

/* The bundled names in the order in which they are listed, and PAL's files that each replaces. One
 * replaces another only if it reads two thirds of the counters on which that one alerts. */
static const struct {
    const char *name;
    const char *replaces[8];
} bundled[] = {
    {"quick-system-overview", {"QuickSystemOverview"}},
    {"system-overview", {"SystemOverview", "CalculatedIops", "Custom"}},
    {"sql-server",
     {"SQLServer", "SQLServer2008R2", "SQLServer2012", "SQLServer2014", "SQLServer2016",
      "SQLServer2019"}},
    {"analysis-services"},
    {"iis", {"IIS"}},
    {"asp-net", {"AspDotNet"}},
    {"classic-asp", {"Asp"}},
    {"dotnet", {"DotNet"}},
    {"wcf"},
    {"msmq"},
    {"active-directory", {"ActiveDirectory"}},
    {"netlogon"},
    {"ad-fs"},
    {"dns"},
    {"dhcp"},
    {"hyper-v", {"HyperV", "HyperV30"}},
    {"failover-cluster"},
    {"vmware", {"VMWare"}},
    {"smb-client"},
    {"smb-server"},
    {"dfs-replication"},
    {"print-server", {"PrintServer"}},
    {"remote-desktop"},
    {"citrix", {"CitrixXenApp"}},
    {"horizon"},
    {"biztalk", {"BizTalkServer2006"}},
    {"exchange", {"Exchange2010", "Exchange2013", "Exchange2016"}},
    {"exchange-2010"},
    {"sharepoint", {"SharePoint", "SPS2010", "SP2013"}},
    {"project-server", {"ProjectServer"}},
    {"skype-for-business", {"Lync2013-Mediation"}},
    {"dynamics", {"DynamicsAX", "DynamicsAX2012AOS", "DynamicsCRM2013_FrontEnd_Basic"}},
    {"heat-and-power", {"PowerStates"}},
    {"gpu"},
    {"web-requests"},
    {"event-log"},
    {"traces"},
    {"process-monitor"},
};

static gboolean is_file(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static char *get_bundled_path(const char *name)
{
    g_autofree char *folder = ps_paths_get_data("thresholds");
    g_autofree char *file = g_strconcat(name, ".xml", NULL);

    return g_build_filename(folder, file, NULL);
}

/* The last part of a path that may come from Windows. */
static const char *get_last_part(const char *path)
{
    const char *last = path;

    for (; *path != '\0'; path++) {
        if (*path == '/' || *path == '\\')
            last = path + 1;
    }
    return last;
}

static char *get_stem(const char *path)
{
    const char *name = get_last_part(path);

    return g_strndup(name, strlen(name) - (ps_wildcard_matches("*.xml", name) ? 4 : 0));
}

static GPtrArray *list_folder(const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, ps_name_compare);
    return names;
}

/* Follows a relative path as Windows would: with either slash, and without regard to case. */
static char *find_below(const char *folder, const char *relative)
{
    g_auto(GStrv) parts = g_strsplit_set(relative, "/\\", -1);
    g_autofree char *path = g_strdup(folder);

    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *parent = g_steal_pointer(&path);
        guint found = 0;

        path = g_build_filename(parent, *part, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            continue;

        g_autoptr(GPtrArray) names = list_folder(parent);
        if (!g_ptr_array_find_with_equal_func(names, *part, ps_name_equal, &found))
            return NULL;
        g_free(path);
        path = g_build_filename(parent, names->pdata[found], NULL);
    }
    return is_file(path) ? g_steal_pointer(&path) : NULL;
}

GStrv ps_catalog_list_folders(void)
{
    g_autofree char *path = ps_paths_get_config(FOLDERS_FILE);
    g_autofree char *bytes = NULL;
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    gsize size = 0;

    if (g_file_get_contents(path, &bytes, &size, NULL)) {
        g_autofree char *text = ps_text_decode(bytes, size, NULL, NULL);
        g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);

        for (char **line = lines; *line != NULL; line++) {
            if (**line != '\0' && **line != '#')
                g_strv_builder_add(folders, *line);
        }
    }
    return g_strv_builder_end(folders);
}

static gboolean save_folders(const char *folder, gboolean listed, GError **error)
{
    g_auto(GStrv) folders = ps_catalog_list_folders();
    g_autofree char *changed = g_canonicalize_filename(folder, NULL);
    g_autofree char *path = ps_paths_get_config(FOLDERS_FILE);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GString) text = g_string_new(FOLDERS_HEADER);

    for (char **other = folders; *other != NULL; other++) {
        if (strcmp(*other, changed) != 0)
            g_string_append_printf(text, "%s\n", *other);
    }
    if (listed)
        g_string_append_printf(text, "%s\n", changed);
    g_mkdir_with_parents(parent, 0700);
    return ps_output_save(path, text->str, text->len, error);
}

gboolean ps_catalog_add_folder(const char *folder, GError **error)
{
    g_return_val_if_fail(folder != NULL, FALSE);

    if (!g_file_test(folder, G_FILE_TEST_IS_DIR) || strpbrk(folder, "\r\n") != NULL) {
        g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND, "%s is not a folder that can be added.",
                    folder);
        return FALSE;
    }
    return save_folders(folder, TRUE, error);
}

gboolean ps_catalog_remove_folder(const char *folder, GError **error)
{
    g_return_val_if_fail(folder != NULL, FALSE);

    return save_folders(folder, FALSE, error);
}

static GPtrArray *list_user_folders(void)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) added = ps_catalog_list_folders();

    g_ptr_array_add(folders, ps_paths_get_config("thresholds"));
    for (char **folder = added; *folder != NULL; folder++)
        g_ptr_array_add(folders, g_strdup(*folder));
    return folders;
}

static char *find_in_user_folders(const char *stem)
{
    g_autoptr(GPtrArray) folders = list_user_folders();
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    char *path = NULL;

    for (guint i = 0; path == NULL && i < folders->len; i++)
        path = find_below(folders->pdata[i], name);
    return path;
}

static const char *find_equivalent(const char *stem)
{
    for (guint i = 0; i < G_N_ELEMENTS(bundled); i++) {
        for (const char *const *pal = bundled[i].replaces; *pal != NULL; pal++) {
            if (ps_name_equal(*pal, stem))
                return bundled[i].name;
        }
    }
    return NULL;
}

/* `file` and `line` are the place of the note. */
static char *find_by_name(const char *name, const char *file, int line, PsNotes *notes)
{
    g_autofree char *stem = get_stem(name);

    for (guint i = 0; i < G_N_ELEMENTS(bundled); i++) {
        if (strcmp(stem, bundled[i].name) == 0)
            return get_bundled_path(stem);
    }

    char *path = find_in_user_folders(stem);
    const char *equivalent = find_equivalent(stem);
    if (path == NULL && equivalent != NULL) {
        ps_notes_add(notes, file, line,
                     "PAL's %s.xml is not here, so the bundled %s was used in its place.", stem,
                     equivalent);
        return get_bundled_path(equivalent);
    }
    for (guint i = 0; path == NULL && i < G_N_ELEMENTS(bundled); i++) {
        if (ps_name_equal(stem, bundled[i].name))
            path = get_bundled_path(bundled[i].name);
    }
    return path;
}

char *ps_catalog_resolve(const char *name, PsNotes *notes, GError **error)
{
    g_return_val_if_fail(name != NULL, NULL);

    if (is_file(name))
        return g_strdup(name);

    g_autofree char *folder = g_path_get_dirname(name);
    char *path = find_below(folder, get_last_part(name));

    /* A mistyped path must not turn into other rules, so only a bare name is looked up. */
    if (path == NULL && get_last_part(name) == name)
        path = find_by_name(name, NULL, 0, notes);
    if (path == NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND,
                    "There is no threshold file “%s”. “perfsleuth-cli thresholds” lists them.",
                    name);
    return path;
}

char *ps_catalog_resolve_inherited(const PsThresholdFile *referrer,
                                   const PsInheritance *inheritance, PsNotes *notes, GError **error)
{
    g_return_val_if_fail(referrer != NULL && inheritance != NULL, NULL);

    const char *name = inheritance->path;
    g_autofree char *folder = g_path_get_dirname(referrer->path);
    gboolean is_remote = strspn(name, "/\\") >= 2;
    char *path = NULL;

    /* An untrusted file must not make Windows contact a server that it names. */
    if (!g_path_is_absolute(name))
        path = find_below(folder, name);
    else if (!is_remote && is_file(name))
        path = g_strdup(name);
    if (path == NULL)
        path = find_below(folder, get_last_part(name));

    /* A user's sql-server.xml that inherits sql-server.xml means the bundled one. */
    if (path != NULL && strcmp(get_last_part(path), get_last_part(referrer->path)) == 0) {
        g_autofree char *own = g_canonicalize_filename(referrer->path, NULL);
        g_autofree char *found = g_canonicalize_filename(path, NULL);
        char *other = strcmp(own, found) == 0
                          ? find_by_name(name, referrer->path, inheritance->line, notes)
                          : NULL;

        if (other != NULL) {
            g_free(path);
            path = other;
        }
    }
    if (path == NULL)
        path = find_by_name(name, referrer->path, inheritance->line, notes);
    if (path == NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND,
                    "%s:%d: The inherited file %s was not found.", referrer->path,
                    inheritance->line, name);
    return path;
}

char *ps_catalog_get_name(const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *stem = get_stem(path);
    g_autofree char *ours = get_bundled_path(stem);
    g_autofree char *canonical_ours = g_canonicalize_filename(ours, NULL);
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);

    return g_strdup(strcmp(canonical, canonical_ours) == 0 ? stem : path);
}

static void free_entry(gpointer data)
{
    PsCatalogEntry *entry = data;

    ps_threshold_file_unref(entry->file);
    g_free(entry->name);
    g_free(entry->path);
    g_free(entry->problem);
    g_free(entry);
}

static void add_entry(PsCatalog *self, GHashTable *seen, const char *path, gboolean is_bundled)
{
    g_autoptr(GError) error = NULL;

    if (!is_file(path) || !g_hash_table_add(seen, g_canonicalize_filename(path, NULL)))
        return;

    PsThresholdFile *file = ps_threshold_file_load(path, &error);
    if (g_error_matches(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT))
        return;

    PsCatalogEntry *entry = g_new0(PsCatalogEntry, 1);
    entry->name = ps_catalog_get_name(path);
    entry->path = g_strdup(path);
    entry->bundled = is_bundled;
    entry->file = file;
    if (file == NULL)
        entry->problem = g_strdup(error->message);
    g_ptr_array_add(self->entries, entry);
}

PsCatalog *ps_catalog_new(const char *const *folders)
{
    PsCatalog *self = g_new0(PsCatalog, 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) user_folders = list_user_folders();

    self->entries = g_ptr_array_new_with_free_func(free_entry);
    for (guint i = 0; i < G_N_ELEMENTS(bundled); i++) {
        g_autofree char *path = get_bundled_path(bundled[i].name);

        add_entry(self, seen, path, TRUE);
    }
    for (; folders != NULL && *folders != NULL; folders++)
        g_ptr_array_add(user_folders, g_strdup(*folders));
    for (guint f = 0; f < user_folders->len; f++) {
        g_autoptr(GPtrArray) names = list_folder(user_folders->pdata[f]);

        for (guint i = 0; i < names->len; i++) {
            g_autofree char *path = g_build_filename(user_folders->pdata[f], names->pdata[i], NULL);

            if (ps_wildcard_matches("*.xml", path))
                add_entry(self, seen, path, FALSE);
        }
    }
    return self;
}

void ps_catalog_free(PsCatalog *self)
{
    if (self == NULL)
        return;
    g_ptr_array_unref(self->entries);
    g_free(self);
}

const GPtrArray *ps_catalog_get_entries(const PsCatalog *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->entries;
}
