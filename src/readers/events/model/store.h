/* The events of all files, machine by machine, each reduced to a few bytes. */
#pragma once

#include "readers/events/model/meanings.h"
#include "readers/record-tables.h"

/* What the events of one machine, provider, id and level have in common. */
typedef struct {
    guint index;
    const char *computer;
    const char *provider;
    guint id;
    PsEventLevel level;
    PsEventMeaning meaning; /* Its text is NULL for events that have no bearing. */
} PsEventSource;

typedef struct {
    PsTime time;
    const PsEventSource *source;
    const char *detail; /* Safe to show; or NULL. Without a meaning, it is a complaint. */

    /* NULL unless private details were asked for: the message or the data in one line, and for the
     * list `field_count` names and values after it, each ended by a NUL. */
    const char *texts;
    guint field_count;
    guint file;
} PsEventRecord;

typedef struct {
    char *computer;
    GPtrArray *sources;
    GArray *records; /* Those in the range that was asked for. */
    GArray *covered; /* The PsRange of its events in each file. */

    /* Private. */
    GStringChunk *strings;
    GHashTable *known;
    guint last_file;
} PsMachineEvents;

void ps_machine_events_free(PsMachineEvents *self);

/* Adds a source like `source`, which need not be the machine's own yet. */
const PsEventSource *ps_machine_events_add_source(PsMachineEvents *self,
                                                  const PsEventSource *source);

/* Sorts the records by time. An event that several files hold counts once; returns how many went.
 */
gsize ps_machine_events_merge(PsMachineEvents *self);

/* The first of the sorted records at or after `time`; their number when there is none. */
guint ps_machine_events_find(const PsMachineEvents *self, PsTime time);

static inline PsEventRecord *ps_machine_events_get(const PsMachineEvents *self, guint index)
{
    return &g_array_index(self->records, PsEventRecord, index);
}

PsEventStore *ps_event_store_new(PsNotes *notes);
void ps_event_store_free(PsEventStore *self);

void ps_event_store_end_file(PsEventStore *self);

/* Ends the filling. The caller owns each PsMachineEvents in the array, which is sorted by name. */
GPtrArray *ps_event_store_take_machines(PsEventStore *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEventStore, ps_event_store_free)
