/* A table whose header says what each column holds, read record by record. */
#pragma once

#include "input/lines.h"

typedef enum {
    PS_VALUE_FIELD_TIME,
    PS_VALUE_FIELD_DATE, /* Where the date has a column of its own. */
    PS_VALUE_FIELD_COMPUTER,
    PS_VALUE_FIELD_OBJECT,
    PS_VALUE_FIELD_PARENT,
    PS_VALUE_FIELD_INSTANCE,
    PS_VALUE_FIELD_INDEX, /* The n of name#n. */
    PS_VALUE_FIELD_COUNTER,
    PS_VALUE_FIELD_PATH,
    PS_VALUE_FIELD_ID, /* Of a row in relog's CounterDetails. */
    PS_VALUE_FIELD_VALUE,
    PS_VALUE_FIELD_STATUS,
    PS_VALUE_FIELD_READINGS, /* A whole sample of Get-Counter: lines of "path :" and of values. */
    PS_VALUE_FIELDS,
} PsValueField;

typedef struct {
    char separator;
    gboolean is_utc; /* The name of the time's column says so. */

    /* About the record that was read last. */
    gint64 line;
    guint64 offset;
    gboolean is_whole; /* It is neither cut short nor wider than the header. */

    /* Private. */
    PsLines *lines;
    gint64 lines_read;
    GArray *fields; /* A PsValueField for each column; PS_VALUE_FIELDS where it has none. */
    char *header;
    GString *text;
    GString *cells[PS_VALUE_FIELDS + 1];
    gboolean has[PS_VALUE_FIELDS + 1];
} PsValueRecords;

/* Fails with PS_ERROR_UNKNOWN_FORMAT where no line near the top names two known columns. */
PsValueRecords *ps_value_records_open(PsInput *input, const char *encoding, GError **error);
void ps_value_records_free(PsValueRecords *self);

gboolean ps_value_records_has(const PsValueRecords *self, PsValueField field);

/* Passes over blank lines and repeats of the header. False at the end, and after a failure. */
gboolean ps_value_records_next(PsValueRecords *self, GError **error);

/* Goes on at the first line after `offset`. Line numbers are then meaningless. */
void ps_value_records_seek(PsValueRecords *self, guint64 offset);

/* "" where the table has no such column, or the cell is SQL's NULL. */
const char *ps_value_records_get(const PsValueRecords *self, PsValueField field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsValueRecords, ps_value_records_free)
