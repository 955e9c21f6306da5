/* Reads a text file line by line, in any encoding and with any line ends. */
#pragma once

#include "input/input.h"
#include "input/text/encoding.h"
#include "input/text/scan.h"

#define PS_MAX_LINE_LENGTH ((gsize)256 << 20)

typedef struct {
    /* One byte for each code unit, without the line end and not terminated. ASCII is as itself, so
     * numbers and separators can be read here; names need ps_lines_decode(). It lasts until the
     * next line is read, and has PS_SCAN_PADDING on both sides. */
    const char *text;
    gsize length;
    guint64 offset;  /* In the file. */
    gsize size;      /* Its bytes there. */
    gboolean ended;  /* False for a last line without a line end. */
    const char *raw; /* Those bytes. */
} PsLine;

typedef struct PsLines PsLines;

/* Starts at the first line. `encoding` is the name that the user gave, or NULL. */
PsLines *ps_lines_new(PsInput *input, const char *encoding, PsVectorPath path, GError **error);

/* Another reader of the same file, for another thread. */
PsLines *ps_lines_copy(const PsLines *self);
void ps_lines_free(PsLines *self);

const PsEncoding *ps_lines_get_encoding(const PsLines *self);

/* From now on gives the lines that begin at or after `begin` and before `end`. */
void ps_lines_seek(PsLines *self, guint64 begin, guint64 end);

/* A spreadsheet that did not know the separator saves each line as one quoted cell. From now on,
 * lines come without that wrapping. */
void ps_lines_unwrap(PsLines *self);

/* False after the last line, and with `error` set after a failure. */
gboolean ps_lines_next(PsLines *self, PsLine *line, GError **error);

/* The same, but `text` and `length` are valid UTF-8, whatever the file's encoding. The text is
 * still padded and not terminated, and a line that needs no conversion is not copied. */
gboolean ps_lines_next_text(PsLines *self, PsLine *line, GError **error);

/* A line of ps_lines_next() in UTF-8. Where the file's code page had to be detected, `code_page`
 * receives its name, and else NULL; it may be NULL itself. */
char *ps_lines_decode(PsLines *self, const PsLine *line, const char **code_page);

/* For text whose lines mean nothing, such as XML: appends the next piece of the file to `text`, in
 * UTF-8. `offset` receives how far the file is read. False at the end, and after a failure. Do not
 * mix it with reading lines. */
gboolean ps_lines_append_block(PsLines *self, GString *text, guint64 *offset, GError **error);

/* Whether the file ended before the size that it had when it was opened. */
gboolean ps_lines_saw_shrinking(const PsLines *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsLines, ps_lines_free)
