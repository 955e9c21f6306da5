/* What the archives of a job share while they are unpacked: spool, passwords and limits. */
#pragma once

#include "input/input-private.h"

/* Far beyond a customer's upload, such as zips of each machine in one zip. They stop an archive
 * that was made to unpack without end. */
#define PS_ARCHIVE_MAX_MEMBERS 100000
#define PS_ARCHIVE_MAX_LEVELS 4

typedef struct {
    char *password;             /* The last that was given, or NULL. */
    PsAskPassword ask_password; /* NULL once the user has declined. */
    GPtrArray *skipped;         /* PsInput, or NULL. */
    PsNotes *notes;
    PsWork *work;
    PsSpool *spool;

    /* For the outermost archive and all within it. */
    const PsInput *outermost;
    guint members;
    guint64 bytes;
    guint64 stored_bytes; /* Without the runs of zeros. */
} PsUnpacking;

/* Starts the limits afresh. */
gboolean ps_unpacking_begin(PsUnpacking *self, const PsInput *outermost, GError **error);

/* Counts a member, and refuses at once where the size that it claims would pass the limit. */
gboolean ps_unpacking_add_member(PsUnpacking *self, guint64 claimed_size, GError **error);

/* Counts bytes that came out, and appends them to the spool unless `bytes` is NULL. */
gboolean ps_unpacking_write(PsUnpacking *self, const guint8 *bytes, gsize size, GError **error);

/* As ps_notes_skip_file(). */
gboolean ps_unpacking_skip(PsUnpacking *self, PsInput *input, const GError *failure,
                           GError **error);
