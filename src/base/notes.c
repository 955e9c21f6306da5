/* Keeps notes in order, each once, and decides what a file's failure means for the job. */
#include "base/notes.h"

#include "base/error.h"
#include "base/message.h"
#include "base/shared-texts.h"

#include <gio/gio.h>

#define SKIPPED "The file was skipped. "

/* What a message was printed from. See ps_message_translate(). */
typedef struct {
    const char *message;
    const char *failure; /* That of the error whose message is the last argument, or NULL. */
} Formats;

/* Every PsNote is the first member of one of these. */
typedef struct {
    PsNote note;
    Formats formats;
} Entry;

struct PsNotes {
    GPtrArray *notes;
    GHashTable *seen;
    GHashTable *skipped; /* The first note that skipped each file, by the file's name. */
};

static void free_note(gpointer data)
{
    PsNote *note = data;

    g_free(note->file);
    g_free(note->message);
    g_clear_error(&note->skipped);
    g_free(note);
}

PsNotes *ps_notes_new(void)
{
    PsNotes *self = g_new(PsNotes, 1);

    self->notes = g_ptr_array_new_with_free_func(free_note);
    self->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->skipped = g_hash_table_new(g_str_hash, g_str_equal);
    return self;
}

void ps_notes_free(PsNotes *self)
{
    g_ptr_array_unref(self->notes);
    g_hash_table_unref(self->seen);
    g_hash_table_unref(self->skipped);
    g_free(self);
}

/* "file:line", "file" or "". */
static char *name_place(const PsNote *note)
{
    if (note->file == NULL || note->line == 0)
        return g_strdup(note->file != NULL ? note->file : "");
    return g_strdup_printf("%s:%" G_GINT64_FORMAT, note->file, note->line);
}

static char *place_text(const PsNote *note, const char *text)
{
    g_autofree char *place = name_place(note);

    return g_strconcat(place, note->file != NULL ? ": " : "", text, NULL);
}

static void add_note(PsNotes *self, const char *file, gint64 line, const char *message,
                     Formats formats, GError *skipped)
{
    Entry *entry = g_new(Entry, 1);
    PsNote *note = &entry->note;

    *note = (PsNote){file != NULL ? g_utf8_make_valid(file, -1) : NULL, line,
                     g_utf8_make_valid(message, -1), skipped};
    entry->formats = formats;
    if (self == NULL || !g_hash_table_add(self->seen, place_text(note, note->message))) {
        free_note(note);
        return;
    }
    g_ptr_array_add(self->notes, note);
    if (skipped != NULL && note->file != NULL && !g_hash_table_contains(self->skipped, note->file))
        g_hash_table_insert(self->skipped, note->file, note);
}

void ps_notes_add(PsNotes *self, const char *file, gint64 line, const char *format, ...)
{
    g_return_if_fail(format != NULL);

    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_note(self, file, line, message, (Formats){format, NULL}, NULL);
}

void ps_notes_add_failure(PsNotes *self, const char *file, gint64 line, const GError *failure,
                          const char *format, ...)
{
    g_return_if_fail(failure != NULL && format != NULL);

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_note(self, file, line, message, (Formats){format, ps_error_get_format(failure)}, NULL);
}

void ps_notes_add_reworded(PsNotes *self, const PsNote *note, const char *file, const char *message)
{
    g_return_if_fail(note != NULL && message != NULL);

    const GError *cause = note->skipped;
    const char *reason = g_str_has_prefix(message, SKIPPED) ? message + strlen(SKIPPED) : message;
    add_note(self, file, note->line, message, ((const Entry *)note)->formats,
             cause != NULL ? g_error_new_literal(cause->domain, cause->code, reason) : NULL);
}

void ps_notes_append(PsNotes *self, const PsNotes *other)
{
    g_return_if_fail(other != NULL);

    for (guint i = 0; i < other->notes->len; i++) {
        const PsNote *note = ps_notes_get(other, i);

        ps_notes_add_reworded(self, note, note->file, note->message);
    }
}

/* Takes "file: " or "file:12: " off the front of a message. */
static const char *strip_place(const char *message, const char *file, gint64 *line)
{
    if (!g_str_has_prefix(message, file) || message[strlen(file)] != ':')
        return message;

    char *rest = (char *)message + strlen(file) + 1;
    if (g_ascii_isdigit(*rest))
        *line = g_ascii_strtoll(rest, &rest, 10);
    return rest + strspn(rest, ": ");
}

gboolean ps_notes_skip_file(PsNotes *self, const char *file, const GError *failure, GError **error)
{
    g_return_val_if_fail(file != NULL && failure != NULL, FALSE);

    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
        g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE) ||
        g_error_matches(failure, PS_ERROR, PS_ERROR_USAGE)) {
        g_propagate_error(error, g_error_copy(failure));
        return FALSE;
    }

    gint64 line = 0;
    g_autofree char *reason = g_utf8_make_valid(strip_place(failure->message, file, &line), -1);
    g_autofree char *message = g_strconcat(SKIPPED, reason, NULL);
    add_note(self, file, line, message, (Formats){NULL, ps_error_get_format(failure)},
             g_error_new_literal(failure->domain, failure->code, reason));
    return TRUE;
}

/* A reason has lost the "file: " or "file:12: " that its format may start with, so it gets an empty
 * place for the time of the translation. */
static char *translate_reason(const char *reason, const char *format)
{
    if (format == NULL)
        return g_strdup(reason);

    const char *place = g_str_has_prefix(format, "%s:%")   ? ":0: "
                        : g_str_has_prefix(format, "%s: ") ? ": "
                                                           : "";
    g_autofree char *message = g_strconcat(place, reason, NULL);
    g_autofree char *translated = ps_message_translate(message, format, NULL);
    return g_strdup(g_str_has_prefix(translated, place) ? translated + strlen(place) : reason);
}

/* A question that the user can answer comes first, and a file of an unknown kind last. */
static int rank_failure(const GError *failure)
{
    if (g_error_matches(failure, PS_ERROR, PS_ERROR_PASSWORD) ||
        g_error_matches(failure, PS_ERROR, PS_ERROR_AMBIGUOUS_DATES))
        return 2;
    return !g_error_matches(failure, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT);
}

gboolean ps_notes_propagate_skipped(const PsNotes *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    const PsNote *best = NULL;
    for (guint i = 0; i < self->notes->len; i++) {
        const PsNote *note = ps_notes_get(self, i);

        if (note->skipped != NULL &&
            (best == NULL || rank_failure(note->skipped) > rank_failure(best->skipped)))
            best = note;
    }
    if (best == NULL)
        return FALSE;

    g_autofree char *message = place_text(best, best->skipped->message);
    g_autofree char *reason =
        translate_reason(best->skipped->message, ((const Entry *)best)->formats.failure);
    g_autofree char *translation = place_text(best, reason);
    GError *failure = g_error_new_literal(best->skipped->domain, best->skipped->code, message);

    ps_error_set_translation(failure, translation);
    g_propagate_error(error, failure);
    return TRUE;
}

guint ps_notes_get_count(const PsNotes *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->notes->len;
}

const PsNote *ps_notes_get(const PsNotes *self, guint index)
{
    g_return_val_if_fail(self != NULL && index < self->notes->len, NULL);

    return g_ptr_array_index(self->notes, index);
}

char *ps_notes_translate_reason(const PsNotes *self, const char *file, const char *reason)
{
    g_return_val_if_fail(self != NULL && file != NULL && reason != NULL, NULL);

    const Entry *entry = g_hash_table_lookup(self->skipped, file);
    return translate_reason(reason, entry != NULL ? entry->formats.failure : NULL);
}

char *ps_note_translate(const PsNote *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    Formats formats = ((const Entry *)self)->formats;
    if (self->skipped == NULL)
        return ps_message_translate(self->message, formats.message, formats.failure);

    g_autofree char *reason = translate_reason(self->skipped->message, formats.failure);
    return g_strdup_printf(_("The file was skipped. %s"), reason);
}

char *ps_note_to_string(const PsNote *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autofree char *message = ps_note_translate(self);
    return place_text(self, message);
}

GPtrArray *ps_notes_list(const PsNotes *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autoptr(PsSharedTexts) texts = ps_shared_texts_new();

    for (guint i = 0; i < self->notes->len; i++) {
        const PsNote *note = ps_notes_get(self, i);
        g_autofree char *message = ps_note_translate(note);
        g_autofree char *place = name_place(note);

        ps_shared_texts_add(texts, place, message);
    }
    return ps_shared_texts_list(texts);
}
