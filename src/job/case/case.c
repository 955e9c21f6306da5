/* Applies changes to an open case, and has them saved. */
#include "job/case/case.h"

#include "job/writing/autosave.h"

/* Scrolling changes the place many times a second, and each save writes the whole file. */
#define PLACE_DELAY_SECONDS 2

struct _PsCase {
    GObject parent_instance;

    PsCaseContents *contents;
    PsDocument *document;
    PsAutosave *autosave;
    GSource *place_delay;
    gboolean was_edited;
    gboolean is_closed;
    gboolean is_unsaved; /* It has changed since the last write began. */
    gboolean is_writing;
};

G_DEFINE_FINAL_TYPE(PsCase, ps_case, G_TYPE_OBJECT)

static gpointer take_snapshot(gpointer data)
{
    PsCase *self = data;

    self->is_unsaved = FALSE;
    self->is_writing = TRUE;
    return ps_case_contents_copy(self->contents);
}

static gboolean write_snapshot(gpointer snapshot, GError **error)
{
    const PsCaseContents *contents = snapshot;

    return ps_case_contents_export(contents, PS_JOB_OUTPUT_CASE, contents->path, NULL, error);
}

/* Someone who only reads a case on a read-only share loses nothing worth a message. */
static void written(gpointer data, const GError *error)
{
    PsCase *self = data;

    self->is_writing = FALSE;
    if (error != NULL && self->was_edited)
        g_signal_emit_by_name(self, "save-failed", error->message);
    if (self->is_closed && !self->is_unsaved)
        g_signal_emit_by_name(self, "closed");
}

static gboolean save(gpointer data)
{
    PsCase *self = data;

    if (self->place_delay != NULL)
        g_source_destroy(self->place_delay);
    g_clear_pointer(&self->place_delay, g_source_unref);
    if (self->contents->path != NULL && !self->is_closed) {
        self->is_unsaved = TRUE;
        ps_autosave_request(self->autosave);
    }
    return G_SOURCE_REMOVE;
}

PsCase *ps_case_new(PsCaseContents *contents)
{
    g_return_val_if_fail(contents != NULL, NULL);

    PsCase *self = g_object_new(PS_TYPE_CASE, NULL);
    self->contents = contents;
    self->document = ps_case_contents_build_document(contents);
    return self;
}

const PsCaseContents *ps_case_get_contents(PsCase *self)
{
    g_return_val_if_fail(PS_IS_CASE(self), NULL);

    return self->contents;
}

PsDocument *ps_case_get_document(PsCase *self)
{
    g_return_val_if_fail(PS_IS_CASE(self), NULL);

    return self->document;
}

char *ps_case_dup_folder(PsCase *self)
{
    g_return_val_if_fail(PS_IS_CASE(self), NULL);

    const char *output_dir = self->contents->job->output_dir;
    if (self->contents->path != NULL)
        return g_path_get_dirname(self->contents->path);
    return g_canonicalize_filename(output_dir != NULL ? output_dir : ".", NULL);
}

void ps_case_set_edits(PsCase *self, PsEdits *edits)
{
    g_return_if_fail(PS_IS_CASE(self) && edits != NULL && edits != self->contents->edits);

    /* Whoever shows the old document may borrow from it until told of the new one. */
    g_autoptr(PsDocument) old G_GNUC_UNUSED = self->document;

    ps_edits_free(self->contents->edits);
    self->contents->edits = edits;
    self->document = ps_case_contents_build_document(self->contents);
    self->was_edited = TRUE;
    save(self);
    g_signal_emit_by_name(self, "changed");
}

void ps_case_set_place(PsCase *self, const PsCasePlace *place)
{
    g_return_if_fail(PS_IS_CASE(self) && place != NULL);

    PsCasePlace *own = &self->contents->place;
    if (g_strcmp0(own->section, place->section) == 0 && own->scroll == place->scroll &&
        ps_range_equal(own->range, place->range) && ps_range_equal(own->focus, place->focus))
        return;

    g_autofree char *old G_GNUC_UNUSED = own->section;
    *own = (PsCasePlace){g_strdup(place->section), place->range, place->focus, place->scroll};
    if (self->place_delay == NULL) {
        self->place_delay = g_timeout_source_new_seconds(PLACE_DELAY_SECONDS);
        g_source_set_callback(self->place_delay, save, self, NULL);
        g_source_attach(self->place_delay, g_main_context_get_thread_default());
    }
}

void ps_case_set_files(PsCase *self, const char *const *paths)
{
    g_return_if_fail(PS_IS_CASE(self) && paths != NULL);

    g_auto(GStrv) old G_GNUC_UNUSED = self->contents->job->files;
    self->contents->job->files = g_strdupv((GStrv)paths);
    save(self);
}

void ps_case_save(PsCase *self)
{
    g_return_if_fail(PS_IS_CASE(self));

    save(self);
}

void ps_case_flush(PsCase *self)
{
    g_return_if_fail(PS_IS_CASE(self));

    if (self->place_delay != NULL)
        save(self);
    ps_autosave_flush(self->autosave);
}

gboolean ps_case_close(PsCase *self)
{
    g_return_val_if_fail(PS_IS_CASE(self), TRUE);

    if (self->place_delay != NULL)
        save(self);
    self->is_closed = TRUE;
    return !self->is_unsaved && !self->is_writing;
}

static void ps_case_dispose(GObject *object)
{
    ps_case_flush(PS_CASE(object));
    G_OBJECT_CLASS(ps_case_parent_class)->dispose(object);
}

static void ps_case_finalize(GObject *object)
{
    PsCase *self = PS_CASE(object);

    ps_autosave_free(self->autosave);
    ps_document_unref(self->document);
    ps_case_contents_free(self->contents);
    G_OBJECT_CLASS(ps_case_parent_class)->finalize(object);
}

static void ps_case_class_init(PsCaseClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_case_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_case_finalize;
    g_signal_new("changed", PS_TYPE_CASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("closed", PS_TYPE_CASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("save-failed", PS_TYPE_CASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void ps_case_init(PsCase *self)
{
    static const PsAutosaveKind kind = {take_snapshot, write_snapshot, written,
                                        (GDestroyNotify)ps_case_contents_free};

    self->autosave = ps_autosave_new(&kind, self);
}
