/* Which cell of an event log's CSV export holds what, and the words for its levels. */
#pragma once

#include "input/text/stamp.h"
#include "readers/events/model/event.h"

typedef enum {
    PS_FIELD_TIME,
    PS_FIELD_ID,
    PS_FIELD_PROVIDER,
    PS_FIELD_LEVEL,
    PS_FIELD_COMPUTER,
    PS_FIELD_USER,
    PS_FIELD_MESSAGE,
    PS_FIELDS,
} PsEventField;

/* -1 for a field that the export lacks. */
typedef struct {
    int cell[PS_FIELDS];
} PsEventColumns;

/* Both are arrays of strings; `first_row` may be NULL. False when this is no header of events. */
gboolean ps_event_columns_find(PsEventColumns *self, const GPtrArray *header,
                               const GPtrArray *first_row);

/* The text of a field, or NULL. */
const char *ps_event_columns_get(const PsEventColumns *self, const GPtrArray *row,
                                 PsEventField field);

/* False unless the row has a provider, a date and a whole number as its id. */
gboolean ps_event_columns_parse(const PsEventColumns *self, const GPtrArray *row, PsStamp *stamp,
                                guint *id);

/* Reads a number or a word in one of Windows' languages. */
gboolean ps_event_level_parse(const char *text, PsEventLevel *level);
