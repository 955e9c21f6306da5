/* Turns bytes into text: uchardet names the encoding unless the user does, and GLib converts. */
#pragma once

#include <glib.h>

/* All of a small file as UTF-8, without its byte-order mark. `requested` is the encoding that the
 * user gave, or NULL. What cannot be decoded becomes U+FFFD, and so does NUL. It fails only for an
 * unknown `requested`. Logs are read through input/lines.h, which is built on the rest. */
char *ps_text_decode(const void *bytes, gsize size, const char *requested, GError **error);

typedef struct {
    const char *name; /* NULL leaves it to ps_encoding_name(). */
    guint unit;       /* Bytes in a code unit: 1, 2 or 4. */
    gboolean big_endian;
    guint mark_size; /* Bytes of the byte-order mark. */
} PsEncoding;

/* Finds the width of a code unit, which is needed to split lines, in the first bytes of a file.
 * `requested` may be NULL; it counts only for single bytes, and must outlive the result. */
gboolean ps_encoding_detect(const void *start, gsize size, const char *requested,
                            PsEncoding *encoding, GError **error);

/* The encoding of text in single bytes, which must not end within a character. */
char *ps_encoding_name(const char *text, gsize length);

/* The same for text in the console's code page, as the names in Explorer's zips are. */
char *ps_encoding_name_for_console(const char *text, gsize length);

typedef struct PsTextDecoder PsTextDecoder;

/* An encoding that the system does not know is read as UTF-8. */
PsTextDecoder *ps_text_decoder_new(const char *encoding);
void ps_text_decoder_free(PsTextDecoder *self);
void ps_text_decoder_append(PsTextDecoder *self, GString *text, const char *bytes, gsize size);

gboolean ps_text_is_ascii(const char *text, gsize length);

/* Appends text that should be UTF-8, with U+FFFD for what is not. */
void ps_text_append_valid(GString *text, const char *bytes, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsTextDecoder, ps_text_decoder_free)
