/* Follows loads and unloads, and searches the stays by process, base and time. */
#include "readers/etw/names/address-map.h"

/* Stays that share addresses at different times are searched this far back. */
#define MAX_OVERLAPS 64

struct PsAddressMap {
    GArray *mappings;
    PsIds bases;
    PsIds places;   /* Each pairs a process with a base. */
    GArray *newest; /* For each place, the position of its last stay plus one. */
    const PsMapping *last_hit;
};

PsAddressMap *ps_address_map_new(void)
{
    PsAddressMap *self = g_new0(PsAddressMap, 1);

    self->mappings = g_array_new(FALSE, FALSE, sizeof(PsMapping));
    self->newest = g_array_new(FALSE, TRUE, sizeof(guint32));
    return self;
}

void ps_address_map_free(PsAddressMap *self)
{
    g_array_unref(self->mappings);
    g_array_unref(self->newest);
    ps_ids_clear(&self->bases);
    ps_ids_clear(&self->places);
    g_free(self);
}

static PsMapping *get_mapping(const PsAddressMap *self, guint index)
{
    return &g_array_index(self->mappings, PsMapping, index);
}

gboolean ps_address_map_add(PsAddressMap *self, PsMapping seen, PsCodeChange change)
{
    guint64 place = ps_ids_pair(seen.process_id, ps_ids_add(&self->bases, seen.base));
    guint32 *newest = ps_ids_get_row(&self->places, place, self->newest);
    gint64 free_since = *newest > 0 ? get_mapping(self, *newest - 1)->until : G_MININT64;
    gboolean begins = change == PS_CODE_LOADED || free_since != G_MAXINT64;

    if (begins) {
        if (free_since == G_MAXINT64)
            get_mapping(self, *newest - 1)->until = seen.first_seen;
        seen.was_loaded = change == PS_CODE_LOADED;
        seen.from = seen.was_loaded ? seen.first_seen : free_since;
        seen.until = G_MAXINT64;
        g_array_append_val(self->mappings, seen);
        *newest = self->mappings->len;
    }
    if (change == PS_CODE_UNLOADED)
        get_mapping(self, *newest - 1)->until = seen.first_seen;
    return begins;
}

GArray *ps_address_map_get_all(const PsAddressMap *self)
{
    return self->mappings;
}

static int compare_mappings(gconstpointer a, gconstpointer b)
{
    const PsMapping *left = a;
    const PsMapping *right = b;

    if (left->process_id != right->process_id)
        return left->process_id < right->process_id ? -1 : 1;
    if (left->base != right->base)
        return left->base < right->base ? -1 : 1;
    return (left->from > right->from) - (left->from < right->from);
}

void ps_address_map_seal(PsAddressMap *self)
{
    ps_ids_clear(&self->bases);
    ps_ids_clear(&self->places);
    g_array_sort(self->mappings, compare_mappings);
    for (guint i = 0; i < self->mappings->len; i++) {
        PsMapping *mapping = get_mapping(self, i);

        mapping->reach = mapping->base + mapping->size;
        if (i > 0 && mapping[-1].process_id == mapping->process_id)
            mapping->reach = MAX(mapping->reach, mapping[-1].reach);
    }
}

/* The last mapping that does not come after `probe`, if it is of the same process. */
static const PsMapping *find_before(const PsAddressMap *self, const PsMapping *probe)
{
    guint low = 0;

    for (guint high = self->mappings->len; low < high;) {
        guint middle = low + (high - low) / 2;

        if (compare_mappings(get_mapping(self, middle), probe) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && get_mapping(self, low - 1)->process_id == probe->process_id
               ? get_mapping(self, low - 1)
               : NULL;
}

static gboolean holds(const PsMapping *mapping, guint32 process_id, guint64 address, gint64 ticks)
{
    return mapping != NULL && mapping->process_id == process_id &&
           address - mapping->base < mapping->size && mapping->from <= ticks &&
           ticks <= mapping->until;
}

const PsMapping *ps_address_map_find(PsAddressMap *self, guint32 process_id, guint64 address,
                                     gint64 ticks)
{
    PsMapping probe = {process_id, .base = address, .from = ticks};

    if (holds(self->last_hit, process_id, address, ticks))
        return self->last_hit;
    for (guint step = 0; step < MAX_OVERLAPS; step++) {
        const PsMapping *mapping = find_before(self, &probe);

        if (mapping == NULL || mapping->reach <= address)
            return NULL;
        if (holds(mapping, process_id, address, ticks))
            return self->last_hit = mapping;
        /* Next comes the stay at this base that began in time, and then the base below. */
        probe.base = mapping->base - (mapping->from <= ticks && mapping->base > 0);
    }
    return NULL;
}
