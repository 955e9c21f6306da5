/* Finds, loads and checks the knowledge files. */
#include "knowledge/knowledge.h"

#include "base/error.h"
#include "base/paths.h"
#include "knowledge/reader.h"
#include "threshold/xml.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

/* A hundred times the largest bundled file. */
#define MAX_FILE_SIZE (4 * 1024 * 1024)
#define MAX_FOLDER_DEPTH 4

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

static xmlDoc *parse(const char *path, GError **error)
{
    g_autofree char *data = NULL;
    GStatBuf status;
    gsize size;

    if (g_stat(path, &status) == 0 && status.st_size > MAX_FILE_SIZE) {
        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT, "A knowledge file may have at most 4 MiB.");
        return NULL;
    }
    if (!g_file_get_contents(path, &data, &size, error))
        return NULL;

    xmlDoc *document = ps_threshold_xml_read(path, data, size, error);
    if (document != NULL &&
        xmlStrcasecmp(xmlDocGetRootElement(document)->name, (const xmlChar *)"knowledge") != 0) {
        g_set_error(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT,
                    "This is not a knowledge file: its root element is not <knowledge>.");
        g_clear_pointer(&document, xmlFreeDoc);
    }
    return document;
}

gboolean ps_knowledge_is_file(const char *path)
{
    g_return_val_if_fail(path != NULL, FALSE);

    g_autoptr(xmlDoc) document =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? parse(path, NULL) : NULL;
    return document != NULL;
}

static PsCheck *read_file(PsKnowledge *knowledge, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(xmlDoc) document = parse(path, &error);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    PsKnowledgeReader reader = {knowledge, g_string_chunk_insert(knowledge->strings, path),
                                ps_check_new(path), used};

    if (document == NULL) {
        ps_check_add(reader.check, PS_PROBLEM_ERROR, NULL, 0, "%s", error->message);
        return reader.check;
    }

    const xmlNode *root = xmlDocGetRootElement(document);
    ps_knowledge_reader_read_root(&reader, root);
    for (const xmlNode *node = NULL; ps_knowledge_reader_next(&reader, root, "cause", &node);)
        reader.check->analyses++;
    return reader.check;
}

/* A file that is named twice is read once. */
static void add_file(GPtrArray *files, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);

    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GFile) other = g_file_new_for_path(files->pdata[i]);

        if (g_file_equal(file, other)) {
            g_free(files->pdata[i]);
            files->pdata[i] = g_strdup(path);
            return;
        }
    }
    g_ptr_array_add(files, g_strdup(path));
}

/* By name, and a folder's own files before those of its subfolders. */
static void add_folder(GPtrArray *files, const char *folder, int depth)
{
    g_autoptr(GDir) dir = depth <= MAX_FOLDER_DEPTH ? g_dir_open(folder, 0, NULL) : NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        if (name[0] != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, ps_name_compare);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *lower = g_ascii_strdown(paths->pdata[i], -1);

        if (g_str_has_suffix(lower, ".xml"))
            add_file(files, paths->pdata[i]);
    }
    for (guint i = 0; i < paths->len; i++)
        add_folder(files, paths->pdata[i], depth + 1);
}

/* Returns a PsCheck for each file. */
static GPtrArray *read_all(PsKnowledge *knowledge, const char *const *paths)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *bundled = ps_paths_get_data("thresholds/knowledge");
    g_autofree char *own = ps_paths_get_config("knowledge");
    GPtrArray *checks = g_ptr_array_new_with_free_func((GDestroyNotify)ps_check_free);

    add_folder(files, bundled, 0);
    add_folder(files, own, 0);
    for (; paths != NULL && *paths != NULL; paths++) {
        if (g_file_test(*paths, G_FILE_TEST_IS_DIR))
            add_folder(files, *paths, 0);
        else
            add_file(files, *paths);
    }
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_add(checks, read_file(knowledge, files->pdata[i]));
    ps_knowledge_resolve(knowledge, checks);
    for (guint i = 0; i < checks->len; i++)
        ps_check_sort(checks->pdata[i]);
    return checks;
}

static gboolean has_defaults(const PsKnowledge *self)
{
    for (int i = 0; i < PS_RESOURCE_COUNT; i++) {
        if (self->for_rules[i] == NULL || self->for_events[i] == NULL)
            return FALSE;
    }
    return TRUE;
}

PsKnowledge *ps_knowledge_ref(PsKnowledge *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

void ps_knowledge_unref(PsKnowledge *self)
{
    g_return_if_fail(self != NULL);

    g_atomic_rc_box_release_full(self, ps_knowledge_clear);
}

PsKnowledge *ps_knowledge_load(const char *const *paths, GError **error)
{
    g_return_val_if_fail(error == NULL || *error == NULL, NULL);

    g_autoptr(PsKnowledge) self = ps_knowledge_new();
    g_autoptr(GPtrArray) checks = read_all(self, paths);

    for (guint i = 0; i < checks->len; i++) {
        const PsCheck *check = checks->pdata[i];

        if (check->errors > 0) {
            g_autofree char *message = ps_problem_to_string(check->problems->pdata[0]);

            g_set_error_literal(error, PS_ERROR, PS_ERROR_DAMAGED, message);
            return NULL;
        }
    }
    if (!has_defaults(self)) {
        g_set_error(error, PS_ERROR, PS_ERROR_NOT_FOUND,
                    "The bundled knowledge files are missing. Install the program again.");
        return NULL;
    }
    return g_steal_pointer(&self);
}

PsCheck *ps_knowledge_check(const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autoptr(PsKnowledge) knowledge = ps_knowledge_new();
    g_autoptr(GPtrArray) checks = read_all(knowledge, (const char *const[]){path, NULL});

    for (guint i = 0; i < checks->len; i++) {
        if (g_str_equal(((PsCheck *)checks->pdata[i])->file, path))
            return g_ptr_array_steal_index(checks, i);
    }

    PsCheck *check = ps_check_new(path);
    ps_check_add(check, PS_PROBLEM_ERROR, NULL, 0, "This is a folder. Name the files in it.");
    return check;
}

GPtrArray *ps_knowledge_list_counters(const PsKnowledge *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < self->measures->len; i++) {
        const GArray *counters = ((const PsMeasure *)self->measures->pdata[i])->counters;

        for (guint j = 0; j < counters->len; j++) {
            const PsMeasureCounter *counter = &g_array_index(counters, PsMeasureCounter, j);

            if (!counter->calculated && g_hash_table_add(seen, (gpointer)counter->path->text))
                g_ptr_array_add(paths, g_strdup(counter->path->text));
        }
    }
    return paths;
}
