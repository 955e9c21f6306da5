/* Picks the parts of an event out of its XML, which is given element by element. */
#pragma once

#include "readers/events/model/event.h"

/* Longer names of elements and attributes may be cut. */
#define PS_EVENT_NAME_SIZE 64

typedef struct PsEventBuilder PsEventBuilder;

PsEventBuilder *ps_event_builder_new(void);
void ps_event_builder_free(PsEventBuilder *self);

/* Forgets the event before. The first element is <Event>. */
void ps_event_builder_start(PsEventBuilder *self);

void ps_event_builder_open_element(PsEventBuilder *self, const char *name);
void ps_event_builder_open_attribute(PsEventBuilder *self, const char *name);
void ps_event_builder_open_content(PsEventBuilder *self);
void ps_event_builder_close_element(PsEventBuilder *self);

/* Within an element's content: begins another element like it. */
void ps_event_builder_repeat_element(PsEventBuilder *self);

/* Where to append the text of what is open, in UTF-8; NULL when it is not needed. */
GString *ps_event_builder_get_text(PsEventBuilder *self);

/* False without a whole System element that has an id, a time and a provider. The event's texts
 * last until the next start. */
gboolean ps_event_builder_finish(PsEventBuilder *self, PsEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEventBuilder, ps_event_builder_free)
