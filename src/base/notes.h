/* What was skipped, repaired or guessed, with its place. Notes appear in every report. */
#pragma once

#include <glib.h>

typedef struct {
    char *file;      /* NULL when the note concerns no single file. */
    gint64 line;     /* From 1; 0 when there is none. A byte offset goes into the message. */
    char *message;   /* English sentences. */
    GError *skipped; /* Where `file` may be a log and was not read: why. Otherwise NULL. */
} PsNote;

/* Not thread-safe: parallel workers keep a list each, and the lists are appended in order. */
typedef struct PsNotes PsNotes;

PsNotes *ps_notes_new(void);
void ps_notes_free(PsNotes *self);

/* `self` may be NULL. A note that repeats an earlier one in every part is dropped. The format is a
 * literal, and goes into the catalogue of translations: see base/message.h. */
void ps_notes_add(PsNotes *self, const char *file, gint64 line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same where the last argument is the message of `failure`. */
void ps_notes_add_failure(PsNotes *self, const char *file, gint64 line, const GError *failure,
                          const char *format, ...) G_GNUC_PRINTF(5, 6);
void ps_notes_append(PsNotes *self, const PsNotes *other);

/* Adds `note` with another file name and message, as after anonymising. */
void ps_notes_add_reworded(PsNotes *self, const PsNote *note, const char *file,
                           const char *message);

/* The one policy for a file that cannot be read: it is noted as skipped, and its neighbours are
 * read all the same. Returns false, with a copy of `failure` in `error`, for what is not the file's
 * fault and ends the job: cancelling, a full disk and a wrong option. */
gboolean ps_notes_skip_file(PsNotes *self, const char *file, const GError *failure, GError **error);

/* For when no file could be read. Gives the failure that the user is likeliest to mend, or returns
 * false where no file was skipped. */
gboolean ps_notes_propagate_skipped(const PsNotes *self, GError **error);

guint ps_notes_get_count(const PsNotes *self);
const PsNote *ps_notes_get(const PsNotes *self, guint index);

/* The reason for which a note says that `file` was skipped, in the user's language. */
char *ps_notes_translate_reason(const PsNotes *self, const char *file, const char *reason);

/* The message in the user's language. */
char *ps_note_translate(const PsNote *self);

/* "file:line: message" in the user's language, leaving out what is absent. */
char *ps_note_to_string(const PsNote *self);

/* A new array of such strings for all notes, with one for a message that many files share. */
GPtrArray *ps_notes_list(const PsNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsNotes, ps_notes_free)
