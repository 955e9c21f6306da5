/* What events mean for performance, from the bundled table and the user's own. */
#pragma once

#include "readers/events/model/event.h"

/* The values that a marker's resource can have. */
#define PS_EVENT_TOPICS 7
extern const char *const ps_event_topics[PS_EVENT_TOPICS];

typedef struct {
    const char *text;
    PsMarkerLevel level;
    guint topic;
    guint detail; /* Which of the event's values is safe and useful to show, from 1; 0 for none. */
    PsDetailKind detail_kind;
    gboolean is_bundled;
} PsEventMeaning;

typedef struct PsMeanings PsMeanings;

/* A line or file that cannot be read becomes a note. */
PsMeanings *ps_meanings_load(PsNotes *notes);
void ps_meanings_free(PsMeanings *self);

/* All zeros for an event that has no bearing. The text lasts as long as `self`. */
PsEventMeaning ps_meanings_find(const PsMeanings *self, const PsEvent *event);

/* A provider's name without "Microsoft-Windows-", which Event Viewer leaves out at times. */
const char *ps_provider_shorten(const char *provider);
