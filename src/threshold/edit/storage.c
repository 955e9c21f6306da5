/* How a document takes in what was read or written, and which snapshot of it counts as saved. */
#include "threshold/edit/edited-file-private.h"

static void set_saved(PsEditedFile *self, PsFileSnapshot *snapshot)
{
    g_autoptr(PsFileSnapshot) old = self->saved;

    self->saved = ps_file_snapshot_ref(snapshot);
    g_signal_emit_by_name(self, "changed");
}

void ps_edited_file_open(PsEditedFile *self, PsFileSnapshot *snapshot)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self) && snapshot != NULL);

    ps_edited_file_start(self, snapshot);
    set_saved(self, snapshot);
}

void ps_edited_file_reset(PsEditedFile *self)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    g_autoptr(PsFileSnapshot) blank = ps_file_snapshot_new_blank();

    ps_edited_file_open(self, blank);
}

void ps_edited_file_reload(PsEditedFile *self, PsFileSnapshot *snapshot)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self) && snapshot != NULL);

    ps_edited_file_replace(self, snapshot, snapshot->text);
    set_saved(self, snapshot);
}

PsFileSnapshot *ps_edited_file_take_snapshot(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    PsFileSnapshot *snapshot =
        ps_file_snapshot_new(self->saved->path, self->now.text, self->now.set);

    snapshot->bundled_title = g_strdup(self->saved->bundled_title);
    return snapshot;
}

void ps_edited_file_mark_saved(PsEditedFile *self, PsFileSnapshot *written)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self) && written != NULL && written->relocated != NULL);

    /* What is in the document may be newer than what was written, and moves in the same way. */
    g_autoptr(PsFileSnapshot) present = ps_edited_file_take_snapshot(self);
    g_autoptr(GBytes) text = ps_file_snapshot_relocate(present, written->relocated);

    ps_edited_file_replace(self, written, text);
    set_saved(self, written);
}

PsFileSnapshot *ps_edited_file_get_saved(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return self->saved;
}

const char *ps_edited_file_get_path(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return self->saved->path;
}

const char *ps_edited_file_get_bundled_title(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return self->saved->bundled_title;
}

gboolean ps_edited_file_is_on_disk(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), FALSE);

    return self->saved->is_on_disk;
}

gboolean ps_edited_file_is_modified(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), FALSE);

    return !g_bytes_equal(self->now.text, self->saved->text);
}
