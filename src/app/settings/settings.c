/* What the window remembers between runs. The settings live in memory, and a worker writes each
 * change to a file of our own: the desktop's store needs a session bus that WSL and ssh lack, and
 * GLib's key file backend writes and syncs on the main thread. */
#include "app/settings/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "base/output.h"
#include "base/paths.h"
#include "base/platform.h"
#include "job/writing/autosave.h"

#define FORMAT_VERSION 1

/* As many recent files as a page shows without becoming a list to search. */
#define MAX_RECENT 8
#define GROUP "Perfsleuth"
#define WRITER_KEY "ps-settings-writer"

typedef struct {
    char *path;
    GHashTable *changes;  /* From a key to its value as text, or to NULL where it was reset. */
    PsAutosave *autosave; /* NULL in a snapshot. */
} Writer;

static GSettingsSchema *load_schema(const char *folder)
{
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);

    return source != NULL ? g_settings_schema_source_lookup(source, PS_APP_ID, FALSE) : NULL;
}

/* The system's schemas are not consulted: they may be missing, or belong to another version. */
static GSettingsSchema *find_schema(void)
{
    /* For the program in the build folder, and for the tests one level below. */
    static const char *const build_places[] = {"ui", "../ui"};
    g_autofree char *installed = ps_paths_get_data("ui");
    g_autofree char *program = ps_platform_get_program_path();
    g_autofree char *program_folder = g_path_get_dirname(program != NULL ? program : ".");
    GSettingsSchema *schema = load_schema(installed);

    for (gsize i = 0; schema == NULL && i < G_N_ELEMENTS(build_places); i++) {
        g_autofree char *folder = g_build_filename(program_folder, build_places[i], NULL);

        schema = load_schema(folder);
    }
    return schema;
}

gboolean ps_settings_are_installed(void)
{
    g_autoptr(GSettingsSchema) schema = find_schema();

    return schema != NULL;
}

static GHashTable *new_changes(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void free_writer(gpointer data)
{
    g_autofree Writer *self = data;

    if (self->autosave != NULL)
        ps_autosave_free(self->autosave);
    g_hash_table_unref(self->changes);
    g_free(self->path);
}

static gpointer take_changes(gpointer owner)
{
    Writer *self = owner;
    Writer snapshot = {g_strdup(self->path), self->changes};

    self->changes = new_changes();
    return g_memdup2(&snapshot, sizeof snapshot);
}

/* Empty where the file is missing or unreadable. */
static GKeyFile *read_file(const char *path)
{
    GKeyFile *file = g_key_file_new();

    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

/* The file is read anew, which keeps what another window or a later release has put there. */
static gboolean write_changes(gpointer snapshot, GError **error)
{
    const Writer *self = snapshot;
    g_autoptr(GKeyFile) file = read_file(self->path);
    g_autofree char *folder = g_path_get_dirname(self->path);
    GHashTableIter changes;
    gpointer key, text;
    gsize size = 0;

    if (!g_key_file_has_key(file, GROUP, "version", NULL))
        g_key_file_set_integer(file, GROUP, "version", FORMAT_VERSION);
    for (g_hash_table_iter_init(&changes, self->changes);
         g_hash_table_iter_next(&changes, &key, &text);) {
        if (text != NULL)
            g_key_file_set_value(file, GROUP, key, text);
        else
            g_key_file_remove_key(file, GROUP, key, NULL);
    }

    g_autofree char *contents = g_key_file_to_data(file, &size, NULL);
    return ps_paths_make_folder(folder, error) && ps_output_save(self->path, contents, size, error);
}

static void written(gpointer owner, const GError *error)
{
    if (error != NULL)
        g_printerr("%s\n", error->message);
}

static void changed_cb(GSettings *settings, const char *key, Writer *self)
{
    g_autoptr(GVariant) value = g_settings_get_user_value(settings, key);

    g_hash_table_insert(self->changes, g_strdup(key),
                        value != NULL ? g_variant_print(value, FALSE) : NULL);
    ps_autosave_request(self->autosave);
}

/* A value that the key cannot have is passed over. People who edit the file leave out the quotes of
 * a string. */
static void load_key(GSettings *settings, GSettingsSchemaKey *key, const char *text)
{
    const GVariantType *type = g_settings_schema_key_get_value_type(key);
    g_autoptr(GVariant) value = g_variant_parse(type, text, NULL, NULL, NULL);

    if (value == NULL && g_variant_type_equal(type, G_VARIANT_TYPE_STRING) &&
        g_utf8_validate(text, -1, NULL))
        value = g_variant_ref_sink(g_variant_new_string(text));
    if (value != NULL && g_settings_schema_key_range_check(key, value))
        g_settings_set_value(settings, g_settings_schema_key_get_name(key), value);
}

/* Through an object and a context of its own, so that no other thread hears of these changes. */
static void load_file(GSettingsSchema *schema, GSettingsBackend *backend, const char *path)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GMainContextPusher) pusher G_GNUC_UNUSED = g_main_context_pusher_new(context);
    g_autoptr(GSettings) settings = g_settings_new_full(schema, backend, NULL);
    g_autoptr(GKeyFile) file = read_file(path);
    g_auto(GStrv) names = g_settings_schema_list_keys(schema);

    for (GStrv name = names; *name != NULL; name++) {
        g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, *name);
        g_autofree char *text = g_key_file_get_value(file, GROUP, *name, NULL);

        if (text != NULL)
            load_key(settings, key, text);
    }
}

GSettings *ps_settings_new(void)
{
    static const PsAutosaveKind kind = {take_changes, write_changes, written, free_writer};
    g_autoptr(GSettingsSchema) schema = find_schema();

    g_return_val_if_fail(schema != NULL, NULL);

    g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
    Writer *writer = g_new(Writer, 1);

    *writer = (Writer){ps_paths_get_config("settings.ini"), new_changes(),
                       ps_autosave_new(&kind, writer)};
    load_file(schema, backend, writer->path);

    GSettings *settings = g_settings_new_full(schema, backend, NULL);
    g_object_set_data_full(G_OBJECT(settings), WRITER_KEY, writer, free_writer);
    g_signal_connect(settings, "changed", G_CALLBACK(changed_cb), writer);
    return settings;
}

void ps_settings_flush(GSettings *settings)
{
    g_return_if_fail(G_IS_SETTINGS(settings));

    ps_autosave_flush(((Writer *)g_object_get_data(G_OBJECT(settings), WRITER_KEY))->autosave);
}

GStrv ps_settings_get_recent(GSettings *settings, const char *key)
{
    g_return_val_if_fail(G_IS_SETTINGS(settings), NULL);

    GStrv paths;

    g_settings_get(settings, key, "^aay", &paths);
    return paths;
}

static void rewrite_recent(GSettings *settings, const char *key, const char *const *changed,
                           gboolean keep)
{
    g_auto(GStrv) old = ps_settings_get_recent(settings, key);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();

    for (guint i = 0; keep && changed[i] != NULL && paths->len < MAX_RECENT; i++)
        g_ptr_array_add(paths, (gpointer)changed[i]);
    for (guint i = 0; old[i] != NULL && paths->len < MAX_RECENT; i++) {
        if (!g_strv_contains(changed, old[i]))
            g_ptr_array_add(paths, old[i]);
    }
    g_ptr_array_add(paths, NULL);
    g_settings_set(settings, key, "^aay", paths->pdata);
}

void ps_settings_add_recent(GSettings *settings, const char *key, const char *const *paths)
{
    g_return_if_fail(G_IS_SETTINGS(settings) && key != NULL && paths != NULL);

    rewrite_recent(settings, key, paths, TRUE);
}

void ps_settings_remove_recent(GSettings *settings, const char *key, const char *path)
{
    g_return_if_fail(G_IS_SETTINGS(settings));

    rewrite_recent(settings, key, (const char *[]){path, NULL}, FALSE);
}

char *ps_settings_get_output_folder(GSettings *settings)
{
    g_return_val_if_fail(G_IS_SETTINGS(settings), NULL);

    g_autofree char *documents = ps_paths_get_documents();
    g_autofree char *folder = NULL;

    g_settings_get(settings, "output-folder", "^ay", &folder);
    if (*folder != '\0')
        return g_steal_pointer(&folder);
    return g_build_filename(documents, "Perfsleuth Reports", NULL);
}

void ps_settings_set_output_folder(GSettings *settings, const char *folder)
{
    g_return_if_fail(G_IS_SETTINGS(settings));

    g_settings_set(settings, "output-folder", "^ay", folder);
}
