/* What may be shown of an event's data by default: a value that has the shape it should have. */
#pragma once

#include "readers/events/model/event.h"

/* Reads a word of the table of meanings, such as "pool". */
gboolean ps_detail_kind_parse(const char *word, PsDetailKind *kind);

/* The event's value of this number, from 1, if it looks like a `kind`; otherwise NULL. An export
 * that has only the message is searched for it where the kind can be recognised. */
char *ps_event_get_detail(const PsEvent *event, guint number, PsDetailKind kind);

/* What an application's error complains of, as one of the fixed words that PS_DETAIL_COMPLAINT
 * lists, or NULL. No text of the event is passed on. */
const char *ps_event_find_complaint(const PsEvent *event);
