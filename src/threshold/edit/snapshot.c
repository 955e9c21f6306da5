/* Reads and writes snapshots of a threshold file. */
#include "threshold/edit/snapshot.h"

#include "base/error.h"
#include "base/output.h"
#include "base/paths.h"
#include "base/platform.h"
#include "threshold/catalog.h"
#include "threshold/edit/tree.h"
#include "threshold/element.h"
#include "threshold/set.h"

/* A blank file inherits as from the user's folder. Without ".xml", it is none of the files there.
 */
#define BLANK_PATH "thresholds/unnamed"

PsFileSnapshot *ps_file_snapshot_new(const char *path, GBytes *text, PsThresholdSet *set)
{
    g_return_val_if_fail(path != NULL && text != NULL && set != NULL, NULL);

    PsFileSnapshot *self = g_atomic_rc_box_new0(PsFileSnapshot);

    *self = (PsFileSnapshot){g_strdup(path), g_bytes_ref(text), ps_threshold_set_ref(set)};
    return self;
}

PsFileSnapshot *ps_file_snapshot_ref(PsFileSnapshot *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_snapshot(gpointer data)
{
    PsFileSnapshot *self = data;

    g_free(self->path);
    g_bytes_unref(self->text);
    ps_threshold_set_unref(self->set);
    g_free(self->bundled_title);
    g_clear_pointer(&self->relocated, g_hash_table_unref);
}

void ps_file_snapshot_unref(PsFileSnapshot *self)
{
    if (self != NULL)
        g_atomic_rc_box_release_full(self, clear_snapshot);
}

PsThresholdSet *ps_file_snapshot_load_inherited(PsThresholdFile *file)
{
    g_return_val_if_fail(file != NULL, NULL);

    PsThresholdSet *set = ps_threshold_set_new_for_file(file, NULL);

    return set != NULL ? set : ps_threshold_set_new_with_inherited(file, NULL);
}

static PsFileSnapshot *parse(const char *path, GBytes *text, gboolean is_on_disk, GError **error)
{
    g_autoptr(PsThresholdFile) file =
        ps_threshold_file_parse(path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);

    if (file == NULL)
        return NULL;

    g_autoptr(PsThresholdSet) set = ps_file_snapshot_load_inherited(file);
    PsFileSnapshot *self = ps_file_snapshot_new(path, text, set);

    self->is_on_disk = is_on_disk;
    return self;
}

static GBytes *read_bytes(const char *path, GError **error)
{
    g_autoptr(PsFile) file = ps_file_open(path, error);

    if (file == NULL)
        return NULL;

    /* One byte past the limit is enough for the loader to refuse the file. */
    gsize size = MIN(ps_file_get_size(file), (guint64)PS_THRESHOLD_FILE_MAX_SIZE + 1);
    g_autofree char *data = g_malloc(size + 1);
    gssize length = ps_file_read_at(file, 0, data, size, error);

    return length >= 0 ? g_bytes_new_take(g_steal_pointer(&data), length) : NULL;
}

static char *get_user_path(const char *stem, guint number)
{
    g_autofree char *relative = number > 1 ? g_strdup_printf("thresholds/%s-%u.xml", stem, number)
                                           : g_strdup_printf("thresholds/%s.xml", stem);

    return ps_paths_get_config(relative);
}

/* `parent` may be NULL. */
static PsFileSnapshot *start_file(const char *path, const char *title, const char *parent)
{
    g_autofree char *inheritance =
        parent != NULL ? g_markup_printf_escaped("  <INHERITANCE FILEPATH=\"%s.xml\"/>\n", parent)
                       : g_strdup("");
    g_autofree char *name = g_markup_escape_text(title, -1);
    char *xml = g_strdup_printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<PAL PALVERSION=\"2.0\" NAME=\"%s\" MATCHING=\"Extended\">\n"
                                "%s</PAL>\n",
                                name, inheritance);
    g_autoptr(GBytes) text = g_bytes_new_take(xml, strlen(xml));

    return parse(path, text, FALSE, NULL);
}

PsFileSnapshot *ps_file_snapshot_new_blank(void)
{
    g_autofree char *path = ps_paths_get_config(BLANK_PATH);

    return start_file(path, "My thresholds", NULL);
}

char *ps_file_snapshot_suggest_path(const PsFileSnapshot *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (self->is_on_disk || self->bundled_title != NULL)
        return g_strdup(self->path);
    for (guint number = 1;; number++) {
        g_autofree char *path = get_user_path("my-thresholds", number);

        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

static gboolean is_bundled(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *data = ps_paths_get_data("thresholds");
    g_autofree char *ours = g_canonicalize_filename(data, NULL);
    g_autofree char *theirs = g_canonicalize_filename(folder, NULL);

    return g_str_equal(ours, theirs);
}

static gboolean inherits(const char *path, const char *parent_name)
{
    g_autoptr(PsThresholdFile) file = ps_threshold_file_load(path, NULL);

    for (guint i = 0; file != NULL && i < file->inherits->len; i++) {
        g_autofree char *parent =
            ps_catalog_resolve_inherited(file, file->inherits->pdata[i], NULL, NULL);
        g_autofree char *name = parent != NULL ? ps_catalog_get_name(parent) : NULL;

        if (g_strcmp0(name, parent_name) == 0)
            return TRUE;
    }
    return FALSE;
}

static PsFileSnapshot *read_path(const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GBytes) text = read_bytes(path, error);

    return text != NULL ? parse(absolute, text, TRUE, error) : NULL;
}

/* Earlier changes to the same bundled file are taken up again, so that they stay in one place. */
static PsFileSnapshot *derive(const char *bundled, GError **error)
{
    g_autoptr(PsThresholdFile) parent = ps_threshold_file_load(bundled, error);
    g_autofree char *name = ps_catalog_get_name(bundled);
    g_autofree char *stem = g_strconcat("my-", name, NULL);
    g_autofree char *path = NULL;
    gboolean exists = TRUE;

    if (parent == NULL)
        return NULL;
    for (guint number = 1; path == NULL || (exists && !inherits(path, name)); number++) {
        g_free(path);
        path = get_user_path(stem, number);
        exists = g_file_test(path, G_FILE_TEST_EXISTS);
    }

    g_autofree char *title = g_strconcat(parent->title, " (my version)", NULL);
    PsFileSnapshot *self = exists ? read_path(path, error) : start_file(path, title, name);

    if (self != NULL)
        self->bundled_title = g_strdup(parent->title);
    return self;
}

PsFileSnapshot *ps_file_snapshot_open(const char *name, GError **error)
{
    g_return_val_if_fail(name != NULL, NULL);

    g_autofree char *path = ps_catalog_resolve(name, NULL, error);

    if (path == NULL)
        return NULL;
    return is_bundled(path) ? derive(path, error) : read_path(path, error);
}

PsFileSnapshot *ps_file_snapshot_reread(const PsFileSnapshot *self, GError **error)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsFileSnapshot *result = read_path(self->path, error);

    if (result != NULL)
        result->bundled_title = g_strdup(self->bundled_title);
    return result;
}

static char *resolve_from(const char *referrer, const char *name)
{
    g_autoptr(PsThresholdFile) file = ps_threshold_file_new(referrer);
    g_autofree char *path = ps_catalog_resolve_inherited(file, &(PsInheritance){name}, NULL, NULL);

    return path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
}

static const xmlNode *get_root(const PsFileSnapshot *self)
{
    return ((const PsThresholdFile *)self->set->files->pdata[0])->node;
}

/* From another folder, a relative name could find nothing, or a bundled file of a like name. */
static GHashTable *find_relocated(const PsFileSnapshot *self, const char *path)
{
    GHashTable *relocated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (const xmlNode *node = NULL; ps_element_next_child(get_root(self), "INHERITANCE", &node);) {
        g_autofree char *name = g_strstrip(ps_tree_get(node, "@FILEPATH"));
        g_autofree char *old = *name != '\0' ? resolve_from(self->path, name) : NULL;
        g_autofree char *new = old != NULL ? resolve_from(path, name) : NULL;

        if (g_strcmp0(old, new) != 0)
            g_hash_table_insert(relocated, g_steal_pointer(&name), g_steal_pointer(&old));
    }
    return relocated;
}

GBytes *ps_file_snapshot_relocate(const PsFileSnapshot *self, GHashTable *relocated)
{
    g_return_val_if_fail(self != NULL && relocated != NULL, NULL);

    xmlDoc *xml = xmlCopyDoc(get_root(self)->doc, 1);
    const xmlNode *root = xmlDocGetRootElement(xml);
    gboolean changed = FALSE;

    for (const xmlNode *node = NULL; ps_element_next_child(root, "INHERITANCE", &node);) {
        g_autofree char *name = g_strstrip(ps_tree_get(node, "@FILEPATH"));
        const char *path = g_hash_table_lookup(relocated, name);

        if (path != NULL) {
            ps_tree_set((xmlNode *)node, "@FILEPATH", path);
            changed = TRUE;
        }
    }

    GBytes *text = changed ? ps_tree_dump_document(xml, self->text) : g_bytes_ref(self->text);
    xmlFreeDoc(xml);
    return text;
}

PsFileSnapshot *ps_file_snapshot_save(const PsFileSnapshot *self, const char *path, GError **error)
{
    g_return_val_if_fail(self != NULL && path != NULL, NULL);

    g_autofree char *target = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(target);

    if (is_bundled(target)) {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "%s is among the bundled files, which are read-only. Choose another folder.",
                    target);
        return NULL;
    }

    g_autoptr(GHashTable) relocated = find_relocated(self, target);
    g_autoptr(GBytes) text = ps_file_snapshot_relocate(self, relocated);
    g_autoptr(PsFileSnapshot) written = parse(target, text, TRUE, error);

    if (written == NULL || !ps_paths_make_folder(folder, error) ||
        !ps_output_save(target, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error))
        return NULL;
    written->bundled_title = g_strdup(self->bundled_title);
    written->relocated = g_steal_pointer(&relocated);
    return g_steal_pointer(&written);
}

gboolean ps_file_snapshot_changed_on_disk(const PsFileSnapshot *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    g_autoptr(GBytes) text = read_bytes(self->path, NULL);

    return text != NULL && !(self->is_on_disk && g_bytes_equal(text, self->text));
}
