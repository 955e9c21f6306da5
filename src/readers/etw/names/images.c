/* Follows the loads and unloads of images, and ties each to the identity of its PDB. */
#include "readers/etw/names/images.h"

#include "readers/etw/names/history.h"

typedef struct {
    gint64 ticks;
    PsTextId name;
    PsPdbIdentity identity;
} Identity;

struct PsImageMap {
    PsTrace *trace;
    const PsEtl *etl;
    PsAddressMap *addresses; /* A value is a path until the map is sealed, and then a module. */
    GArray *identities;
    PsIds bases;
    PsHistory *identity_history;
};

PsImageMap *ps_image_map_new(PsTrace *trace, const PsEtl *etl)
{
    PsImageMap *self = g_new0(PsImageMap, 1);

    self->trace = trace;
    self->etl = etl;
    self->addresses = ps_address_map_new();
    self->identities = g_array_new(FALSE, FALSE, sizeof(Identity));
    self->identity_history = ps_history_new();
    return self;
}

void ps_image_map_free(PsImageMap *self)
{
    ps_address_map_free(self->addresses);
    g_array_unref(self->identities);
    ps_ids_clear(&self->bases);
    ps_history_free(self->identity_history);
    g_free(self);
}

gboolean ps_image_map_is_kernel(const PsImageMap *self, guint64 address)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return address >> (8 * self->etl->pointer_size - 1) != 0;
}

PsImagePayload ps_image_payload_read(PsEtwRecord *record)
{
    g_return_val_if_fail(record != NULL, (PsImagePayload){0});

    PsPayload *fields = &record->payload;
    PsImagePayload image;

    image.base = ps_payload_pointer(fields);
    image.size = ps_payload_pointer(fields);
    image.process_id = ps_payload_u32(fields);
    if (record->version >= 2)
        ps_payload_skip(fields, 12 + fields->pointer_size + 16);
    image.path = ps_payload_wide_text(fields);
    fields->is_short |= image.size > G_MAXUINT32 || image.base + image.size < image.base;
    return image;
}

/* The kernel's images are in every process, and count as those of process 0. */
static guint32 get_owner(const PsImageMap *self, guint32 process_id, guint64 address)
{
    return ps_image_map_is_kernel(self, address) ? 0 : process_id;
}

static guint64 get_key(PsImageMap *self, guint32 process_id, guint64 base)
{
    return ps_ids_pair(get_owner(self, process_id, base), ps_ids_add(&self->bases, base));
}

void ps_image_map_add(PsImageMap *self, PsEtwRecord *record, PsCodeChange change)
{
    PsImagePayload image = ps_image_payload_read(record);
    g_autofree char *path = image.path;

    if (record->payload.is_short)
        return;

    PsMapping mapping = {get_owner(self, image.process_id, image.base),
                         ps_trace_add_text(self->trace, path), image.base, image.size,
                         record->ticks};
    ps_address_map_add(self->addresses, mapping, change);
}

void ps_image_map_add_identity(PsImageMap *self, PsEtwRecord *record)
{
    PsPayload *fields = &record->payload;
    guint64 base = ps_payload_pointer(fields);
    guint32 process_id = ps_payload_u32(fields);
    const guint8 *guid = ps_payload_skip(fields, 16);
    Identity identity = {record->ticks, .identity.age = ps_payload_u32(fields)};
    g_autofree char *name = ps_payload_narrow_text(fields);

    if (fields->is_short)
        return;
    memcpy(identity.identity.guid, guid, sizeof identity.identity.guid);
    identity.name = ps_trace_add_text(self->trace, name);
    ps_history_begin(self->identity_history, get_key(self, process_id, base), record->ticks,
                     self->identities->len);
    g_array_append_val(self->identities, identity);
}

/* Only one with the image's own timestamp will do: an older one is of another module. */
static const Identity *find_identity(PsImageMap *self, const PsMapping *mapping)
{
    guint32 index =
        ps_history_find(self->identity_history, get_key(self, mapping->process_id, mapping->base),
                        mapping->first_seen);
    const Identity *found =
        index != PS_NO_ID ? &g_array_index(self->identities, Identity, index) : NULL;

    return found != NULL && found->ticks == mapping->first_seen ? found : NULL;
}

/* One file turns up under several paths, so a module is told by its name, size and identity. */
static guint32 add_module(PsImageMap *self, const PsMapping *mapping, GHashTable *known)
{
    const Identity *identity = find_identity(self, mapping);
    const char *path = ps_trace_get_text(self->trace, mapping->value);
    const char *slash = strrchr(path, '\\');
    g_autofree char *name = g_ascii_strdown(slash != NULL ? slash + 1 : path, -1);
    PsTraceModule module = {ps_trace_add_text(self->trace, name), (guint32)mapping->size};

    if (identity != NULL) {
        module.symbol_file = identity->name;
        module.identity = identity->identity;
    }

    g_autoptr(GBytes) key = g_bytes_new(&module, sizeof module);
    guint32 index = GPOINTER_TO_UINT(g_hash_table_lookup(known, key));
    if (index != 0)
        return index;
    index = self->trace->modules->len;
    g_array_append_val(self->trace->modules, module);
    g_hash_table_insert(known, g_steal_pointer(&key), GUINT_TO_POINTER(index));
    return index;
}

void ps_image_map_seal(PsImageMap *self,
                       guint32 (*find_process)(gpointer data, guint32 id, gint64 ticks),
                       gpointer data)
{
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    GArray *mappings = ps_address_map_get_all(self->addresses);

    ps_history_seal(self->identity_history);
    for (guint i = 0; i < mappings->len; i++) {
        PsMapping *mapping = &g_array_index(mappings, PsMapping, i);
        PsTraceImage image = {
            find_process(data, mapping->process_id, mapping->first_seen),
            mapping->value,
            mapping->size,
            mapping->was_loaded ? ps_etl_get_time(self->etl, mapping->from) : PS_TIME_NONE,
            mapping->until != G_MAXINT64 ? ps_etl_get_time(self->etl, mapping->until)
                                         : PS_TIME_NONE,
        };

        g_array_append_val(self->trace->images, image);
        mapping->value = add_module(self, mapping, known);
    }
    ps_address_map_seal(self->addresses);
}

PsTraceFrame ps_image_map_locate(PsImageMap *self, guint32 process_id, guint64 address,
                                 gint64 ticks)
{
    g_return_val_if_fail(self != NULL, (PsTraceFrame){0});

    const PsMapping *mapping =
        ps_address_map_find(self->addresses, get_owner(self, process_id, address), address, ticks);
    PsTraceFrame frame = {.in_kernel = ps_image_map_is_kernel(self, address)};

    if (mapping != NULL) {
        frame.module = mapping->value;
        frame.offset = (guint32)(address - mapping->base);
    }
    return frame;
}
