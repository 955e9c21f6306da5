/* Writes members to the spool, within the limits that keep a hostile archive from filling the disk.
 */
#include "input/archives/unpacking.h"

#include "base/error.h"

/* Logs shrink to between a 5th and a 100th, and Deflate cannot do better than about a 1,000th. */
#define MAX_EXPANSION 1000

/* The headers of a small log can do better than that in other formats. */
#define STORED_ALLOWANCE ((guint64)64 << 20)

/* A circular log is allocated at its full size and padded with zeros, which 7z shrinks to nearly
 * nothing. They are left as holes in the spool. */
#define ZEROS_ALLOWANCE ((guint64)2 << 30)

gboolean ps_unpacking_begin(PsUnpacking *self, const PsInput *outermost, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    self->outermost = outermost;
    self->bytes = self->stored_bytes = self->members = 0;
    if (self->spool == NULL)
        self->spool = ps_spool_new(error);
    return self->spool != NULL;
}

static gboolean check_size(const PsUnpacking *self, guint64 coming, GError **error)
{
    guint64 limit = ps_input_get_size(self->outermost) * MAX_EXPANSION;

    if (self->stored_bytes <= limit + STORED_ALLOWANCE && coming <= limit + ZEROS_ALLOWANCE &&
        self->bytes <= limit + ZEROS_ALLOWANCE - coming)
        return TRUE;
    ps_error_set(
        error, PS_ERROR_LIMIT,
        "%s: The archive expands more than 1,000-fold, which is the limit. If you trust it, "
        "unpack it yourself and open the files.",
        ps_input_get_name(self->outermost));
    return FALSE;
}

gboolean ps_unpacking_add_member(PsUnpacking *self, guint64 claimed_size, GError **error)
{
    if (++self->members <= PS_ARCHIVE_MAX_MEMBERS)
        return check_size(self, claimed_size, error) && ps_work_continue(self->work, error);
    ps_error_set(error, PS_ERROR_LIMIT,
                 "%s: The archive has more than 100,000 members, which is the limit. Unpack it "
                 "yourself and open the logs.",
                 ps_input_get_name(self->outermost));
    return FALSE;
}

gboolean ps_unpacking_write(PsUnpacking *self, const guint8 *bytes, gsize size, GError **error)
{
    /* Of a block of zeros only the last is written, which gives the file its length. */
    gsize hole =
        bytes != NULL && size > 0 && bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0
            ? size - 1
            : 0;

    self->bytes += size;
    self->stored_bytes += bytes != NULL ? size - hole : 0;
    if (!check_size(self, 0, error) || !ps_work_continue(self->work, error))
        return FALSE;
    if (bytes == NULL)
        return TRUE;
    if (!ps_file_write_at(self->spool->file, self->spool->size + hole, bytes + hole, size - hole,
                          error)) {
        g_prefix_error(error, "%s cannot be unpacked: ", ps_input_get_name(self->outermost));
        return FALSE;
    }
    self->spool->size += size;
    return TRUE;
}

gboolean ps_unpacking_skip(PsUnpacking *self, PsInput *input, const GError *failure, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->skipped != NULL)
        g_ptr_array_add(self->skipped, ps_input_ref(input));
    return ps_notes_skip_file(self->notes, ps_input_get_name(input), failure, error);
}
