/* The revisions of a document: the present one, the subject in it, and the steps to the others. */
#include "threshold/edit/edited-file-private.h"

#include "threshold/element.h"
#include "threshold/set.h"

/* Finds a subject again in a revision that has been read anew. */
typedef struct {
    enum {
        MARK_ROOT,
        MARK_OWN,
        MARK_INHERITED_ANALYSIS,
        MARK_INHERITED_QUESTION
    } kind;
    guint index;
} Mark;

/* Only the bytes that differ are kept, so the history needs no limit. */
typedef struct {
    gsize offset;
    GBytes *before, *after;
    Mark subject_before, subject_after;
} Step;

G_DEFINE_FINAL_TYPE(PsEditedFile, ps_edited_file, G_TYPE_OBJECT)

static const xmlNode *get_root(const PsRevision *revision)
{
    return ((const PsThresholdFile *)revision->set->files->pdata[0])->node;
}

static Mark mark_own(const xmlNode *node)
{
    Mark mark = {node->parent->type == XML_ELEMENT_NODE ? MARK_OWN : MARK_ROOT};

    while ((node = xmlPreviousElementSibling((xmlNode *)node)) != NULL)
        mark.index++;
    return mark;
}

static Mark mark_subject(const PsRevision *revision)
{
    const PsThresholdSet *set = revision->set;

    if (revision->subject->doc == get_root(revision)->doc)
        return mark_own(revision->subject);
    for (guint i = 0; i < set->analyses->len; i++) {
        if (((const PsAnalysis *)set->analyses->pdata[i])->node == revision->subject)
            return (Mark){MARK_INHERITED_ANALYSIS, i};
    }
    for (guint i = 0; i < set->questions->len; i++) {
        if (((const PsQuestion *)set->questions->pdata[i])->node == revision->subject)
            return (Mark){MARK_INHERITED_QUESTION, i};
    }
    return (Mark){MARK_ROOT};
}

static const xmlNode *find_own(const xmlNode *root, Mark mark)
{
    xmlNode *node = mark.kind == MARK_OWN ? xmlFirstElementChild((xmlNode *)root) : NULL;

    for (guint i = 0; node != NULL && i < mark.index; i++)
        node = xmlNextElementSibling(node);
    return node != NULL ? node : root;
}

static const xmlNode *find_mark(const PsRevision *revision, Mark mark)
{
    const PsThresholdSet *set = revision->set;

    if (mark.kind == MARK_INHERITED_ANALYSIS && mark.index < set->analyses->len)
        return ((const PsAnalysis *)set->analyses->pdata[mark.index])->node;
    if (mark.kind == MARK_INHERITED_QUESTION && mark.index < set->questions->len)
        return ((const PsQuestion *)set->questions->pdata[mark.index])->node;
    return find_own(get_root(revision), mark);
}

static void clear_revision(PsRevision *revision)
{
    g_clear_pointer(&revision->text, g_bytes_unref);
    g_clear_pointer(&revision->set, ps_threshold_set_unref);
    g_clear_pointer(&revision->loaded_for, ps_threshold_file_unref);
}

static PsRevision copy_revision(const PsRevision *revision)
{
    return (PsRevision){g_bytes_ref(revision->text), ps_threshold_set_ref(revision->set),
                        revision->subject, ps_threshold_file_ref(revision->loaded_for)};
}

/* Lends the snapshot's contents as a revision. */
static PsRevision view_snapshot(const PsFileSnapshot *snapshot)
{
    PsThresholdFile *file = snapshot->set->files->pdata[0];

    return (PsRevision){snapshot->text, snapshot->set, file->node, file};
}

/* The new revision has the path and the inherited files of `base`. */
static gboolean read_revision(PsRevision *revision, const PsRevision *base, GBytes *text,
                              Mark subject)
{
    const PsThresholdFile *old = base->set->files->pdata[0];
    g_autoptr(PsThresholdFile) file = ps_threshold_file_parse(
        old->path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), NULL);

    if (file == NULL)
        return FALSE;
    *revision =
        (PsRevision){g_bytes_ref(text), ps_threshold_set_new_with_inherited(file, base->set),
                     .loaded_for = ps_threshold_file_ref(base->loaded_for)};
    revision->subject = find_mark(revision, subject);
    return TRUE;
}

static void show_revision(PsEditedFile *self, PsRevision revision)
{
    PsRevision old = self->now;

    self->now = revision;
    g_signal_emit_by_name(self, "changed");
    clear_revision(&old);
}

static void free_step(gpointer data)
{
    g_autofree Step *step = data;

    g_bytes_unref(step->before);
    g_bytes_unref(step->after);
}

static void add_step(PsEditedFile *self, const PsRevision *from, const PsRevision *to)
{
    gsize old_end, new_end, start = 0;
    const char *old = g_bytes_get_data(from->text, &old_end);
    const char *new = g_bytes_get_data(to->text, &new_end);
    Step *step = g_new(Step, 1);

    while (start < MIN(old_end, new_end) && old[start] == new[start])
        start++;
    while (start < MIN(old_end, new_end) && old[old_end - 1] == new[new_end - 1]) {
        old_end--;
        new_end--;
    }
    *step = (Step){start, g_bytes_new(old + start, old_end - start),
                   g_bytes_new(new + start, new_end - start), mark_subject(from), mark_subject(to)};
    g_ptr_array_set_size(self->steps, (int)self->steps_done++);
    g_ptr_array_add(self->steps, step);
}

static void replay(PsEditedFile *self, gsize offset, GBytes *removed, GBytes *inserted,
                   Mark subject)
{
    gsize size, rest = offset + g_bytes_get_size(removed);
    const guint8 *data = g_bytes_get_data(self->now.text, &size);
    GByteArray *result = g_byte_array_new();
    PsRevision revision;

    g_byte_array_append(result, data, offset);
    g_byte_array_append(result, g_bytes_get_data(inserted, NULL), g_bytes_get_size(inserted));
    g_byte_array_append(result, data + rest, size - rest);

    g_autoptr(GBytes) text = g_byte_array_free_to_bytes(result);
    ps_edited_file_end_step(self);
    if (read_revision(&revision, &self->now, text, subject))
        show_revision(self, revision);
}

gboolean ps_edited_file_can_undo(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), FALSE);

    return self->steps_done > 0;
}

gboolean ps_edited_file_can_redo(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), FALSE);

    return self->steps_done < self->steps->len;
}

void ps_edited_file_undo(PsEditedFile *self)
{
    g_return_if_fail(ps_edited_file_can_undo(self));

    const Step *step = self->steps->pdata[--self->steps_done];
    replay(self, step->offset, step->after, step->before, step->subject_before);
}

void ps_edited_file_redo(PsEditedFile *self)
{
    g_return_if_fail(ps_edited_file_can_redo(self));

    const Step *step = self->steps->pdata[self->steps_done++];
    replay(self, step->offset, step->before, step->after, step->subject_after);
}

void ps_edited_file_end_step(PsEditedFile *self)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    g_clear_pointer(&self->open_key, g_free);
    clear_revision(&self->before);
}

void ps_edited_file_start(PsEditedFile *self, const PsFileSnapshot *snapshot)
{
    PsRevision revision = view_snapshot(snapshot);

    ps_edited_file_end_step(self);
    g_ptr_array_set_size(self->steps, 0);
    self->steps_done = 0;
    self->subject_serial++;
    clear_revision(&self->now);
    self->now = copy_revision(&revision);
}

void ps_edited_file_replace(PsEditedFile *self, const PsFileSnapshot *snapshot, GBytes *text)
{
    PsRevision base = view_snapshot(snapshot);
    PsRevision revision;

    if (!read_revision(&revision, &base, text, mark_subject(&self->now)))
        return;

    /* Another program may have put an element of any kind in the subject's place. */
    if (!xmlStrEqual(revision.subject->name, self->now.subject->name))
        revision.subject = get_root(&revision);
    ps_edited_file_end_step(self);
    if (!g_bytes_equal(text, self->now.text))
        add_step(self, &self->now, &revision);
    clear_revision(&self->now);
    self->now = revision;
}

static gboolean name_same_inherited(const PsThresholdFile *a, const PsThresholdFile *b)
{
    gboolean same = g_str_equal(a->path, b->path) && a->inherits->len == b->inherits->len;

    for (guint i = 0; same && i < a->inherits->len; i++)
        same = g_str_equal(((const PsInheritance *)a->inherits->pdata[i])->path,
                           ((const PsInheritance *)b->inherits->pdata[i])->path);
    return same;
}

static gboolean have_same_inherited(const PsThresholdSet *a, const PsThresholdSet *b)
{
    gboolean same = a->files->len == b->files->len;

    for (guint i = 1; same && i < a->files->len; i++) {
        const PsThresholdFile *first = a->files->pdata[i];
        const PsThresholdFile *second = b->files->pdata[i];

        same = g_str_equal(first->path, second->path) && g_bytes_equal(first->bytes, second->bytes);
    }
    return same;
}

gboolean ps_edited_file_needs_inherited(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), FALSE);

    return !name_same_inherited(ps_edited_file_get_file(self), self->now.loaded_for);
}

/* The subject's element in `set`, which has the same first file; or NULL. */
static const xmlNode *find_subject_in(PsEditedFile *self, const PsThresholdSet *set)
{
    const PsAnalysis *analysis = ps_edited_file_get_analysis(self);
    const PsQuestion *question = ps_edited_file_get_question(self);

    if (self->now.subject->doc == get_root(&self->now)->doc)
        return self->now.subject;
    if (analysis != NULL &&
        (analysis = ps_threshold_set_find_analysis(set, analysis->name)) != NULL)
        return analysis->node;
    if (question != NULL &&
        (question = ps_threshold_set_find_question(set, question->name)) != NULL)
        return question->node;
    return NULL;
}

void ps_edited_file_set_inherited(PsEditedFile *self, const PsThresholdSet *loaded)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self) && loaded != NULL);

    PsThresholdFile *file = ps_edited_file_get_file(self);

    /* The document may have moved on while they were loading. */
    if (!name_same_inherited(file, loaded->files->pdata[0]) ||
        (!ps_edited_file_needs_inherited(self) && have_same_inherited(self->now.set, loaded)))
        return;

    PsRevision revision = {g_bytes_ref(self->now.text),
                           ps_threshold_set_new_with_inherited(file, loaded),
                           .loaded_for = ps_threshold_file_ref(file)};

    revision.subject = find_subject_in(self, revision.set);
    if (revision.subject == NULL) {
        revision.subject = file->node;
        self->subject_serial++;
        ps_edited_file_end_step(self);
    }
    show_revision(self, revision);
}

PsThresholdEdit ps_threshold_edit_begin(PsEditedFile *document, const char *key)
{
    if (key == NULL || g_strcmp0(key, document->open_key) != 0) {
        ps_edited_file_end_step(document);
        document->before = copy_revision(&document->now);
    }

    const PsRevision *base = &document->before;
    PsThresholdEdit edit = {document, key, base,
                            xmlDocGetRootElement(xmlCopyDoc(get_root(base)->doc, 1))};

    if (base->subject->doc == get_root(base)->doc)
        edit.subject = (xmlNode *)find_own(edit.root, mark_own(base->subject));
    return edit;
}

static gboolean is_extended(const xmlNode *node)
{
    g_autofree char *matching = g_strstrip(ps_tree_get(node, "@MATCHING"));

    if (*matching == '\0' && ps_element_is(node, "ANALYSIS"))
        return is_extended(node->parent);
    return ps_name_equal(matching, "Extended");
}

xmlNode *ps_threshold_edit_own_subject(PsThresholdEdit *self)
{
    const xmlNode *original = self->base->subject;

    if (self->subject == NULL) {
        self->subject =
            ps_tree_insert(self->root, xmlDocCopyNode((xmlNode *)original, self->root->doc, 1));

        /* The copy must match the counters that the original does, whatever this file says. */
        if (ps_element_is(original, "ANALYSIS") &&
            is_extended(original) != is_extended(self->subject))
            ps_tree_set(self->subject, "@MATCHING", is_extended(original) ? "Extended" : "Exact");
    }
    if (self->key != NULL && self->untouched == NULL)
        self->untouched = ps_tree_dump(self->subject);
    return self->subject;
}

void ps_threshold_edit_commit(PsThresholdEdit *self)
{
    PsEditedFile *document = self->document;
    g_autofree char *untouched = self->untouched;
    g_autofree char *touched = untouched != NULL ? ps_tree_dump(self->subject) : NULL;
    g_autoptr(GBytes) text = ps_tree_dump_document(self->root->doc, document->now.text);
    Mark subject = mark_own(self->subject != NULL ? self->subject : self->root);
    gboolean is_same = untouched != NULL && g_str_equal(untouched, touched);
    PsRevision revision;

    xmlFreeDoc(self->root->doc);

    /* Our own XML fails to load only when it passes the size limit. The change is then refused. */
    if (is_same || !read_revision(&revision, &document->now, text, subject)) {
        revision = copy_revision(self->base);
        is_same = TRUE;
    }
    if (document->open_key != NULL)
        g_ptr_array_set_size(document->steps, (int)--document->steps_done);
    if (!is_same)
        add_step(document, self->base, &revision);
    if (is_same || self->key == NULL)
        ps_edited_file_end_step(document);
    else if (document->open_key == NULL)
        document->open_key = g_strdup(self->key);
    show_revision(document, revision);
}

PsThresholdFile *ps_edited_file_get_file(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return self->now.set->files->pdata[0];
}

PsThresholdSet *ps_edited_file_get_set(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return self->now.set;
}

const xmlNode *ps_edited_file_get_subject(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return self->now.subject;
}

guint ps_edited_file_get_subject_serial(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), 0);

    return self->subject_serial;
}

void ps_edited_file_select(PsEditedFile *self, const xmlNode *subject)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    if (subject == self->now.subject)
        return;
    ps_edited_file_end_step(self);
    self->now.subject = subject;
    self->subject_serial++;
    g_signal_emit_by_name(self, "changed");
}

const PsAnalysis *ps_edited_file_find_analysis(const PsThresholdSet *set, const xmlNode *node)
{
    for (guint i = 0; i < set->analyses->len; i++) {
        const PsAnalysis *analysis = set->analyses->pdata[i];

        if (analysis->node == node)
            return analysis;
    }
    return NULL;
}

const PsAnalysis *ps_edited_file_get_analysis(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return ps_edited_file_find_analysis(self->now.set, self->now.subject);
}

const PsQuestion *ps_edited_file_get_question(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    for (guint f = 0; f < self->now.set->files->len; f++) {
        const PsThresholdFile *file = self->now.set->files->pdata[f];

        for (guint i = 0; i < file->questions->len; i++) {
            if (((const PsQuestion *)file->questions->pdata[i])->node == self->now.subject)
                return file->questions->pdata[i];
        }
    }
    return NULL;
}

static void ps_edited_file_finalize(GObject *object)
{
    PsEditedFile *self = PS_EDITED_FILE(object);

    ps_edited_file_end_step(self);
    clear_revision(&self->now);
    g_ptr_array_unref(self->steps);
    ps_file_snapshot_unref(self->saved);
    G_OBJECT_CLASS(ps_edited_file_parent_class)->finalize(object);
}

static void ps_edited_file_class_init(PsEditedFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_edited_file_finalize;
    g_signal_new("changed", PS_TYPE_EDITED_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ps_edited_file_init(PsEditedFile *self)
{
    self->steps = g_ptr_array_new_with_free_func(free_step);
    ps_edited_file_reset(self);
}

PsEditedFile *ps_edited_file_new(void)
{
    return g_object_new(PS_TYPE_EDITED_FILE, NULL);
}
