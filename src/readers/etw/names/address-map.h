/* What lay at an address, in which process and when: the images, or the methods of .NET. */
#pragma once

#include "readers/profile/ids.h"

/* Filled in the order of time, then sealed, then searched. */
typedef struct PsAddressMap PsAddressMap;

typedef enum {
    PS_CODE_LOADED,
    PS_CODE_PRESENT, /* A rundown lists it. */
    PS_CODE_UNLOADED,
} PsCodeChange;

/* One stay of a piece of code at one place. Times are ticks. */
typedef struct {
    guint32 process_id;
    guint32 value; /* The caller's. */
    guint64 base;
    guint64 size;
    gint64 first_seen;

    /* Set by the map. */
    gint64 from;
    gint64 until;  /* G_MAXINT64 if it was never unloaded. */
    guint64 reach; /* The highest end among this one and those of its process before it. */
    gboolean was_loaded;
} PsMapping;

PsAddressMap *ps_address_map_new(void);
void ps_address_map_free(PsAddressMap *self);

/* Returns whether `seen` begins a stay. Otherwise it confirms or ends the last one at its base. */
gboolean ps_address_map_add(PsAddressMap *self, PsMapping seen, PsCodeChange change);

/* PsMapping, in the order that they were seen until the map is sealed. */
GArray *ps_address_map_get_all(const PsAddressMap *self);

void ps_address_map_seal(PsAddressMap *self);

/* NULL when nothing lay there. */
const PsMapping *ps_address_map_find(PsAddressMap *self, guint32 process_id, guint64 address,
                                     gint64 ticks);
