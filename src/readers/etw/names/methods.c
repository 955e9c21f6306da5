/* Decodes the runtime's events about methods and assemblies. */
#include "readers/etw/names/methods.h"

/* A large server compiles some 100,000 methods. This many take about 100 MiB. */
#define MAX_METHODS 800000

/* Event ids. The rundown provider uses those of a load and an unload for its two rundowns. */
enum {
    OLD_OPENING_METHOD = 137,
    OLD_CLOSING_METHOD = 138,
    METHOD_LOAD = 143,
    METHOD_UNLOAD = 144,
    OLD_OPENING_MODULE = 149,
    OLD_CLOSING_MODULE = 150,
    MODULE_LOAD = 152,
    MODULE_UNLOAD = 153,
    CLOSING_MODULE = 154,
};

typedef struct {
    guint32 assembly; /* An id in `assemblies`. */
    PsTextId name;
    PsTraceFrame frame; /* Made when it is first needed, since assemblies may be named last. */
} Method;

struct PsMethodMap {
    PsTrace *trace;
    PsAddressMap *addresses;
    GArray *methods;
    PsIds module_ids;
    PsIds assemblies; /* Each pairs a process with one of `module_ids`. */
    GArray *assembly_names;
    PsIds names;
    GArray *modules; /* For each of `names`, its position in the trace's modules. */
};

PsMethodMap *ps_method_map_new(PsTrace *trace)
{
    PsMethodMap *self = g_new0(PsMethodMap, 1);

    self->trace = trace;
    self->addresses = ps_address_map_new();
    self->methods = g_array_new(FALSE, FALSE, sizeof(Method));
    self->assembly_names = g_array_new(FALSE, TRUE, sizeof(PsTextId));
    self->modules = g_array_new(FALSE, TRUE, sizeof(guint32));
    return self;
}

void ps_method_map_free(PsMethodMap *self)
{
    ps_address_map_free(self->addresses);
    g_array_unref(self->methods);
    g_array_unref(self->assembly_names);
    g_array_unref(self->modules);
    ps_ids_clear(&self->module_ids);
    ps_ids_clear(&self->assemblies);
    ps_ids_clear(&self->names);
    g_free(self);
}

static guint32 read_assembly(PsMethodMap *self, PsEtwRecord *record)
{
    guint32 module = ps_ids_add(&self->module_ids, ps_payload_u64(&record->payload));
    guint64 key = ps_ids_pair(record->process_id, module);

    ps_ids_get_row(&self->assemblies, key, self->assembly_names);
    return ps_ids_find(&self->assemblies, key);
}

static void add_method(PsMethodMap *self, PsEtwRecord *record, PsCodeChange change)
{
    PsPayload *fields = &record->payload;
    PsMapping mapping = {record->process_id, self->methods->len, .first_seen = record->ticks};

    if (self->methods->len == MAX_METHODS) {
        self->trace->is_cut = TRUE;
        return;
    }
    ps_payload_skip(fields, 8);
    Method method = {read_assembly(self, record)};
    mapping.base = ps_payload_u64(fields);
    mapping.size = ps_payload_u32(fields);
    ps_payload_skip(fields, 8);
    g_autofree char *type = ps_payload_wide_text(fields);
    g_autofree char *name = ps_payload_wide_text(fields);
    fields->is_short |= *name == '\0' || mapping.base + mapping.size < mapping.base;
    if (fields->is_short || !ps_address_map_add(self->addresses, mapping, change))
        return;

    g_autofree char *whole = g_strconcat(type, *type != '\0' ? "." : "", name, NULL);
    method.name = ps_trace_add_text(self->trace, whole);
    g_array_append_val(self->methods, method);
}

static void add_assembly(PsMethodMap *self, PsEtwRecord *record)
{
    guint32 assembly = read_assembly(self, record);

    ps_payload_skip(&record->payload, 16);

    g_autofree char *path = ps_payload_wide_text(&record->payload);
    const char *slash = strrchr(path, '\\');
    g_autofree char *name = g_ascii_strdown(slash != NULL ? slash + 1 : path, -1);
    if (!record->payload.is_short)
        g_array_index(self->assembly_names, PsTextId, assembly) =
            ps_trace_add_text(self->trace, name);
}

void ps_method_map_add(PsMethodMap *self, PsEtwRecord *record)
{
    guint id = record->type;

    if (record->group == PS_ETW_RUNTIME_RUNDOWN) {
        if (id == METHOD_LOAD || id == METHOD_UNLOAD)
            add_method(self, record, PS_CODE_PRESENT);
        else if (id == MODULE_UNLOAD || id == CLOSING_MODULE)
            add_assembly(self, record);
    } else if (id == METHOD_LOAD || id == METHOD_UNLOAD) {
        add_method(self, record, id == METHOD_LOAD ? PS_CODE_LOADED : PS_CODE_UNLOADED);
    } else if (id == OLD_OPENING_METHOD || id == OLD_CLOSING_METHOD) {
        add_method(self, record, PS_CODE_PRESENT);
    } else if (id == MODULE_LOAD || id == MODULE_UNLOAD || id == OLD_OPENING_MODULE ||
               id == OLD_CLOSING_MODULE) {
        add_assembly(self, record);
    }
}

void ps_method_map_seal(PsMethodMap *self)
{
    ps_address_map_seal(self->addresses);
}

const PsMapping *ps_method_map_find(PsMethodMap *self, guint32 process_id, guint64 address,
                                    gint64 ticks)
{
    return ps_address_map_find(self->addresses, process_id, address, ticks);
}

static guint32 get_module(PsMethodMap *self, PsTextId name)
{
    guint32 *module = ps_ids_get_row(&self->names, name, self->modules);

    if (*module == 0) {
        *module = self->trace->modules->len;
        g_array_append_val(self->trace->modules, ((PsTraceModule){name}));
    }
    return *module;
}

PsTraceFrame ps_method_map_get_frame(PsMethodMap *self, const PsMapping *mapping)
{
    PsTrace *trace = self->trace;
    Method *method = &g_array_index(self->methods, Method, mapping->value);

    if (method->frame.function != 0)
        return method->frame;

    PsTextId assembly = g_array_index(self->assembly_names, PsTextId, method->assembly);
    if (assembly == 0)
        assembly = ps_trace_add_text(trace, "(managed code)");

    g_autofree char *name = g_strconcat(ps_trace_get_text(trace, assembly), "!",
                                        ps_trace_get_text(trace, method->name), NULL);
    PsTextId function = ps_trace_add_text(trace, name);

    /* Frames are told apart by their offset, for which the name stands in. */
    method->frame = (PsTraceFrame){get_module(self, assembly), function, function};
    return method->frame;
}
