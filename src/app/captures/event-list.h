/* The events of a capture as a list model, which has each one read, off the main thread, only when
 * it is asked for. */
#pragma once

#include "readers/capture/capture.h"

typedef enum {
    PS_EVENT_TIME,
    PS_EVENT_PROCESS,
    PS_EVENT_OPERATION,
    PS_EVENT_PATH,
    PS_EVENT_RESULT,
    PS_EVENT_DURATION,
    PS_EVENT_DETAIL,
    PS_EVENT_TEXTS,
} PsEventText;

/* Owns its texts and its stack. */
typedef struct {
    const PsCaptureProcess *process; /* NULL when the event can no longer be read. */
    gint64 thread;
    gboolean is_failure;
    char *texts[PS_EVENT_TEXTS];
    GArray *stack; /* PsCaptureFrame. */
} PsEventData;

/* Its data is all zeros until the property "is-read" turns true. */
#define PS_TYPE_EVENT_ITEM (ps_event_item_get_type())
G_DECLARE_FINAL_TYPE(PsEventItem, ps_event_item, PS, EVENT_ITEM, GObject)

struct _PsEventItem {
    GObject parent_instance;

    guint number;
    gboolean is_read;
    PsEventData data;

    /* Private. */
    PsCapture *capture;
};

#define PS_TYPE_EVENT_LIST (ps_event_list_get_type())
G_DECLARE_FINAL_TYPE(PsEventList, ps_event_list, PS, EVENT_LIST, GObject)

/* Never changes. `numbers` are those of the events to list, ascending, or NULL for all. */
PsEventList *ps_event_list_new(PsCapture *capture, PsClock *clock, GArray *numbers);

/* The position of the event of this number, or of the first after it, or else the length. */
guint ps_event_list_find(PsEventList *self, guint number);
