/* Merges threshold files with all that they inherit. */
#include "threshold/set.h"

#include "base/error.h"
#include "threshold/catalog.h"

typedef struct {
    PsThresholdSet *set;
    GHashTable *loaded; /* Canonical path to PsThresholdFile. */
    GPtrArray *roots;   /* Borrowed PsThresholdFile. */
} Merge;

static PsThresholdFile *load_once(Merge *self, const char *path, GError **error)
{
    g_autofree char *key = g_canonicalize_filename(path, NULL);
    PsThresholdFile *file = g_hash_table_lookup(self->loaded, key);

    if (file == NULL && (file = ps_threshold_file_load(path, error)) != NULL)
        g_hash_table_insert(self->loaded, g_steal_pointer(&key), file);
    return file;
}

/* Depth first, as in PAL. A file that an earlier root also inherits moves to the end, so that it
 * stays behind every root that overrides it. */
static gboolean visit(Merge *self, PsThresholdFile *file, GHashTable *visited, int depth,
                      GError **error)
{
    if (!g_hash_table_add(visited, file))
        return TRUE;
    g_ptr_array_remove(self->set->files, file);
    g_ptr_array_add(self->set->files, ps_threshold_file_ref(file));

    for (guint i = 0; i < file->inherits->len; i++) {
        const PsInheritance *inheritance = file->inherits->pdata[i];
        g_autofree char *path =
            ps_catalog_resolve_inherited(file, inheritance, self->set->notes, NULL);

        if (path == NULL) {
            ps_notes_add(self->set->notes, file->path, inheritance->line,
                         "The inherited file %s was not found, so its analyses did not run.",
                         inheritance->path);
            continue;
        }
        if (depth == PS_INHERITANCE_MAX_DEPTH) {
            g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                        "%s:%d: Inheritance goes deeper than the limit of %d files.", file->path,
                        inheritance->line, PS_INHERITANCE_MAX_DEPTH);
            return FALSE;
        }

        PsThresholdFile *parent = load_once(self, path, error);
        if (parent == NULL || !visit(self, parent, visited, depth + 1, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_root(Merge *self, PsThresholdFile *file, GError **error)
{
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);

    if (g_ptr_array_find(self->roots, file, NULL))
        return TRUE;
    g_ptr_array_add(self->roots, file);
    return visit(self, file, visited, 0, error);
}

/* As in PAL, a chosen file may repeat its own names. */
static gboolean is_taken(GHashTable *owners, const char *name, const PsThresholdFile *file,
                         gboolean is_root)
{
    const PsThresholdFile *owner = *name != '\0' ? g_hash_table_lookup(owners, name) : NULL;

    return owner != NULL && !(is_root && owner == file);
}

/* The files are in order of precedence, so the first analysis of a name or an id wins, and so does
 * the first question for a variable. */
static void choose_analyses_and_questions(Merge *self)
{
    PsThresholdSet *set = self->set;
    g_autoptr(GHashTable) names = g_hash_table_new(ps_name_hash, ps_name_equal);
    g_autoptr(GHashTable) ids = g_hash_table_new(ps_name_hash, ps_name_equal);
    g_autoptr(GHashTable) questions = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint f = 0; f < set->files->len; f++) {
        PsThresholdFile *file = set->files->pdata[f];
        gboolean is_root = g_ptr_array_find(self->roots, file, NULL);

        ps_notes_append(set->notes, file->notes);
        for (guint i = 0; i < file->analyses->len; i++) {
            PsAnalysis *analysis = file->analyses->pdata[i];

            if (is_taken(names, analysis->name, file, is_root) ||
                is_taken(ids, analysis->id, file, is_root))
                continue;
            g_hash_table_insert(names, (char *)analysis->name, file);
            g_hash_table_insert(ids, (char *)analysis->id, file);
            g_ptr_array_add(set->analyses, analysis);
        }
        for (guint i = 0; i < file->questions->len; i++) {
            PsQuestion *question = file->questions->pdata[i];

            if (g_hash_table_add(questions, (char *)question->name))
                g_ptr_array_add(set->questions, question);
        }
    }

    set->names = g_new0(char *, self->roots->len + 1);
    for (guint i = 0; i < self->roots->len; i++) {
        const PsThresholdFile *root = self->roots->pdata[i];

        set->names[i] = root->bundled ? ps_catalog_get_name(root->path) : g_strdup(root->path);
    }
}

static Merge begin_merge(void)
{
    PsThresholdSet *set = g_atomic_rc_box_new0(PsThresholdSet);

    set->files = g_ptr_array_new_with_free_func((GDestroyNotify)ps_threshold_file_unref);
    set->analyses = g_ptr_array_new();
    set->questions = g_ptr_array_new();
    set->notes = ps_notes_new();
    return (Merge){
        .set = set,
        .loaded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify)ps_threshold_file_unref),
        .roots = g_ptr_array_new(),
    };
}

static PsThresholdSet *end_merge(Merge *self, gboolean succeeded)
{
    if (succeeded)
        choose_analyses_and_questions(self);
    else
        g_clear_pointer(&self->set, ps_threshold_set_unref);
    g_hash_table_unref(self->loaded);
    g_ptr_array_unref(self->roots);
    return self->set;
}

PsThresholdSet *ps_threshold_set_load(const char *const *names, GError **error)
{
    g_return_val_if_fail(names != NULL, NULL);

    Merge merge = begin_merge();

    for (; *names != NULL; names++) {
        g_autofree char *path = ps_catalog_resolve(*names, merge.set->notes, error);
        PsThresholdFile *file = path != NULL ? load_once(&merge, path, error) : NULL;

        if (file == NULL || !add_root(&merge, file, error))
            return end_merge(&merge, FALSE);
    }
    return end_merge(&merge, TRUE);
}

PsThresholdSet *ps_threshold_set_new_for_file(PsThresholdFile *file, GError **error)
{
    g_return_val_if_fail(file != NULL, NULL);

    Merge merge = begin_merge();

    g_hash_table_insert(merge.loaded, g_canonicalize_filename(file->path, NULL),
                        ps_threshold_file_ref(file));
    return end_merge(&merge, add_root(&merge, file, error));
}

PsThresholdSet *ps_threshold_set_new_with_inherited(PsThresholdFile *file,
                                                    const PsThresholdSet *base)
{
    g_return_val_if_fail(file != NULL, NULL);

    Merge merge = begin_merge();

    g_ptr_array_add(merge.roots, file);
    g_ptr_array_add(merge.set->files, ps_threshold_file_ref(file));
    for (guint i = 1; base != NULL && i < base->files->len; i++)
        g_ptr_array_add(merge.set->files, ps_threshold_file_ref(base->files->pdata[i]));
    return end_merge(&merge, TRUE);
}

PsThresholdSet *ps_threshold_set_ref(PsThresholdSet *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_set(gpointer data)
{
    PsThresholdSet *self = data;

    g_strfreev(self->names);
    g_ptr_array_unref(self->analyses);
    g_ptr_array_unref(self->questions);
    g_ptr_array_unref(self->files);
    ps_notes_free(self->notes);
}

void ps_threshold_set_unref(PsThresholdSet *self)
{
    if (self != NULL)
        g_atomic_rc_box_release_full(self, clear_set);
}

const PsAnalysis *ps_threshold_set_find_analysis(const PsThresholdSet *self, const char *name)
{
    g_return_val_if_fail(self != NULL, NULL);

    for (guint i = 0; i < self->analyses->len; i++) {
        const PsAnalysis *analysis = self->analyses->pdata[i];

        if (ps_name_equal(analysis->name, name))
            return analysis;
    }
    return NULL;
}

const PsQuestion *ps_threshold_set_find_question(const PsThresholdSet *self, const char *name)
{
    g_return_val_if_fail(self != NULL, NULL);

    for (guint i = 0; i < self->questions->len; i++) {
        const PsQuestion *question = self->questions->pdata[i];

        if (ps_name_equal(question->name, name))
            return question;
    }
    return NULL;
}
