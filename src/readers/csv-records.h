/* Reads the records of a CSV export, whose quoted cells may take several lines. */
#pragma once

#include "input/lines.h"

typedef struct {
    PsLines *lines;
    guint64 size;
    char separator;

    /* About the record that was read last. */
    guint64 offset;
    GString *text;    /* In UTF-8, with a space for each line end. */
    GPtrArray *cells; /* Borrowed strings, without the empty ones at the end. */
    gboolean is_cut;  /* Its last quote is never closed. */

    /* Private. */
    GPtrArray *buffers;
} PsCsvRecords;

/* `self` must be cleared after a failure too. `encoding` may be NULL. */
gboolean ps_csv_records_open(PsCsvRecords *self, PsInput *input, const char *encoding,
                             GError **error);
void ps_csv_records_clear(PsCsvRecords *self);

/* Reads one line as a record, and takes the separator from it. */
gboolean ps_csv_records_read_header(PsCsvRecords *self);

/* Reads the next record that is not blank. False at the end, and with `error` after a failure. */
gboolean ps_csv_records_next(PsCsvRecords *self, GError **error);

/* The offset of the next line. */
guint64 ps_csv_records_tell(PsCsvRecords *self);
void ps_csv_records_seek(PsCsvRecords *self, guint64 offset);

/* Appends a line of ps_lines_next_text(), with a space for each NUL. */
void ps_csv_records_append_line(GString *text, const PsLine *line);

/* The start of a file, to look for a header in: a binary file may have no line end for long. */
PsInput *ps_csv_records_take_head(PsInput *input);

/* The start and the end of a file, joined, to find its first and last time in. The line where they
 * meet is nonsense. */
PsInput *ps_csv_records_take_ends(PsInput *input);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PsCsvRecords, ps_csv_records_clear)
