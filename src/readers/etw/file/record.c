/* Decodes the headers of records. */
#include "readers/etw/file/record.h"

#define SMALLEST_RECORD 8
#define MARKER_TYPED 0xC0
#define MARKER_MESSAGE 0x90
#define HAS_EXTENSIONS 0x01
#define EXTENSION_STACK_32 5
#define EXTENSION_STACK_64 6
#define EXTENSION_SCHEMA 11
#define EXTENSION_TRAITS 12

typedef enum {
    UNKNOWN,
    SYSTEM,
    PERFINFO,
    CLASSIC,
    MANIFEST
} Shape;

static const struct {
    Shape shape;
    guint8 size;
    guint8 pointer_size;
} kinds[] = {
    [0x01] = {SYSTEM, 32, 4},   [0x02] = {SYSTEM, 32, 8},   [0x03] = {SYSTEM, 24, 4},
    [0x04] = {SYSTEM, 24, 8},   [0x0A] = {CLASSIC, 48, 4},  [0x14] = {CLASSIC, 48, 8},
    [0x0B] = {CLASSIC, 72, 4},  [0x15] = {CLASSIC, 72, 8},  [0x10] = {PERFINFO, 16, 4},
    [0x11] = {PERFINFO, 16, 8}, [0x12] = {MANIFEST, 80, 4}, [0x13] = {MANIFEST, 80, 8},
};

typedef struct {
    guint32 first;
    guint16 second, third;
    guint64 rest;
    PsEtwGroup group;
    const char *name;
} Provider;

static const Provider providers[] = {
    {0xb3e675d7, 0x2554, 0x4f18, 0x830b2762732560de, PS_ETW_IMAGE_IDENTITY,
     "KernelTraceControl: images"},
    {0x9b79ee91, 0xb5fd, 0x41c0, 0xa2434248e266e9d0, PS_ETW_VOLUME, "KernelTraceControl: system"},
    {0xbbccf6c1, 0x6cd1, 0x48c4, 0x80ff839482e37671, PS_ETW_METADATA,
     "KernelTraceControl: metadata"},
    {0x2cb15d1d, 0x5fc1, 0x11d2, 0xabe100a0c911f518, PS_ETW_IMAGE, "Windows Kernel: images"},
    {0x3d6fa8d0, 0xfe05, 0x11d0, 0x9dda00c04fd7ba7c, PS_ETW_PROCESS, "Windows Kernel: processes"},
    {0xce1dbfb4, 0x137e, 0x4da6, 0x87b03f59aa102cbc, PS_ETW_PERFINFO, "Windows Kernel: profiling"},
    {0x222962ab, 0x6180, 0x4b88, 0xa825346b75f2a24a, PS_ETW_HEAP, "Windows Kernel: heap"},
    {0xe13c0d23, 0xccbc, 0x4e12, 0x931bd9cc2eee27e4, PS_ETW_RUNTIME,
     "Microsoft-Windows-DotNETRuntime"},
    {0xa669021c, 0xc450, 0x4609, 0xa0355af59af4df18, PS_ETW_RUNTIME_RUNDOWN,
     "Microsoft-Windows-DotNETRuntimeRundown"},
    {0x763fd754, 0x7086, 0x4dfe, 0x95ebc01a46faf4ca, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-DotNETRuntimePrivate"},
    {0xdd5ef90a, 0x6398, 0x47a4, 0xad344dcecdef795f, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-HttpService"},
    {0xb675ec37, 0xbdb6, 0x4648, 0xbc92f3fdc74d3ca2, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-Kernel-EventTracing"},
    {0xedd08927, 0x9cc4, 0x4e65, 0xb970c2560fb5c289, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-Kernel-File"},
    {0x22fb2cd6, 0x0e7b, 0x422b, 0xa0c72fad1fd0e716, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-Kernel-Process"},
    {0x1c95126e, 0x7eea, 0x49a9, 0xa3fea378b03ddb4d, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-DNS-Client"},
    {0x2f07e2ee, 0x15db, 0x40f1, 0x90ef9d7ba282188a, PS_ETW_OTHER_PROVIDER,
     "Microsoft-Windows-TCPIP"},
};

static const Provider *find_provider(const guint8 *guid)
{
    static const Provider unknown = {.group = PS_ETW_OTHER_PROVIDER};

    for (gsize i = 0; i < G_N_ELEMENTS(providers); i++) {
        if (ps_get_u32(guid) == providers[i].first && ps_get_u16(guid + 4) == providers[i].second &&
            ps_get_u16(guid + 6) == providers[i].third &&
            GUINT64_SWAP_LE_BE(ps_get_u64(guid + 8)) == providers[i].rest)
            return &providers[i];
    }
    return &unknown;
}

static void read_extensions(PsEtwRecord *self)
{
    for (gboolean has_more = TRUE; has_more;) {
        PsSpan item = self->payload.rest;
        guint size = ps_payload_u16(&self->payload);
        guint type = ps_payload_u16(&self->payload);

        has_more = ps_payload_u16(&self->payload) & 1;

        guint data_size = ps_payload_u16(&self->payload);
        if (size < 8 || ps_payload_skip(&self->payload, size - 8) == NULL)
            return;
        /* The addresses follow a u64 that pairs the kernel's part of a stack with the rest. */
        if ((type == EXTENSION_STACK_32 || type == EXTENSION_STACK_64) && data_size >= 8)
            self->stack = (PsPayload){ps_span_slice(item, 16, data_size - 8),
                                      type == EXTENSION_STACK_32 ? 4 : 8};
        else if (type == EXTENSION_SCHEMA)
            self->schema = ps_span_slice(item, 8, data_size);
        else if (type == EXTENSION_TRAITS)
            self->traits = ps_span_slice(item, 8, data_size);
    }
}

static void read_header(PsEtwRecord *self, Shape shape, const guint8 *at)
{
    self->ticks = (gint64)ps_get_u64(at + (shape == PERFINFO ? 8 : 16));
    if (shape != PERFINFO) {
        self->thread_id = ps_get_u32(at + 8);
        self->process_id = ps_get_u32(at + 12);
    }
    if (shape == CLASSIC) {
        self->provider = at + 24;
        self->group = find_provider(self->provider)->group;
        self->type = at[4];
        self->version = ps_get_u16(at + 6);
    } else if (shape == MANIFEST) {
        self->provider = at + 24;
        self->group = find_provider(self->provider)->group;
        if (self->group < PS_ETW_METADATA)
            self->group = PS_ETW_OTHER_PROVIDER;
        self->type = ps_get_u16(at + 40);
        self->version = at[42];
        if (ps_get_u16(at + 4) & HAS_EXTENSIONS)
            read_extensions(self);
    } else {
        self->group = at[7];
        self->type = at[6];
        self->version = at[0];
        /* The version's high byte counts the hardware counters that come before the payload. */
        ps_payload_skip(&self->payload, (gsize)8 * ((at[1] & 7) + (at[1] >> 7)));
    }
}

gsize ps_etw_record_parse(PsSpan bytes, PsEtwRecord *record)
{
    const guint8 *at = bytes.data;

    if (bytes.size < SMALLEST_RECORD || (at[3] != MARKER_TYPED && at[3] != MARKER_MESSAGE))
        return 0;

    guint kind = at[3] == MARKER_TYPED && at[2] < G_N_ELEMENTS(kinds) ? at[2] : 0;
    Shape shape = kinds[kind].shape;
    gsize size = ps_get_u16(at + (shape == SYSTEM || shape == PERFINFO ? 4 : 0));
    if (size < MAX(kinds[kind].size, SMALLEST_RECORD) || size > bytes.size ||
        (shape == UNKNOWN && at[3] == MARKER_TYPED))
        return 0;

    *record = (PsEtwRecord){
        PS_ETW_UNREADABLE,
        .process_id = PS_NO_ID,
        .thread_id = PS_NO_ID,
        .payload = {{at + kinds[kind].size, size - kinds[kind].size}, kinds[kind].pointer_size},
    };
    if (shape != UNKNOWN)
        read_header(record, shape, at);
    return (size + 7) / 8 * 8;
}

const char *ps_etw_record_get_name(const PsEtwRecord *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    static const struct {
        PsEtwGroup group;
        guint type;
        const char *name;
    } names[] = {
        {PS_ETW_THREAD, 2, "Thread exit"},        {PS_ETW_THREAD, 36, "Context switch"},
        {PS_ETW_THREAD, 50, "Thread readied"},    {PS_ETW_PROCESS, 2, "Process exit"},
        {PS_ETW_IMAGE, 2, "Image unload"},        {PS_ETW_MEMORY, 99, "VirtualFree"},
        {PS_ETW_PERFINFO, 51, "System call"},     {PS_ETW_HEAP, 36, "Heap free"},
        {PS_ETW_PERFINFO, 46, "CPU sample"},      {PS_ETW_STACK, 32, "Stack"},
        {PS_ETW_RUNTIME, 1, "Collection start"},  {PS_ETW_RUNTIME, 2, "Collection end"},
        {PS_ETW_RUNTIME, 10, "Allocation"},       {PS_ETW_RUNTIME, 80, "Exception"},
        {PS_ETW_RUNTIME, 81, "Contention start"}, {PS_ETW_RUNTIME, 82, "Stack"},
        {PS_ETW_RUNTIME, 91, "Contention end"},   {PS_ETW_RUNTIME, 143, "Method load"},
        {PS_ETW_RUNTIME, 144, "Method unload"},   {PS_ETW_RUNTIME_RUNDOWN, 144, "Method"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i].group == self->group && names[i].type == self->type)
            return names[i].name;
    }
    return NULL;
}

char *ps_etw_record_describe(const PsEtwRecord *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    static const char *const groups[] = {
        [PS_ETW_HEADER] = "Header",     [PS_ETW_DISK] = "Disk",
        [PS_ETW_MEMORY] = "Memory",     [PS_ETW_PROCESS] = "Process",
        [PS_ETW_FILE] = "File",         [PS_ETW_THREAD] = "Thread",
        [PS_ETW_TCP] = "TCP",           [PS_ETW_UDP] = "UDP",
        [PS_ETW_REGISTRY] = "Registry", [PS_ETW_CONFIGURATION] = "Configuration",
        [PS_ETW_POOL] = "Pool",         [PS_ETW_PERFINFO] = "Profiling",
        [PS_ETW_HEAP] = "Heap",         [PS_ETW_IMAGE] = "Image",
        [PS_ETW_STACK] = "Stack",
    };
    const guint8 *guid = self->provider;

    if (ps_etw_record_get_name(self) != NULL)
        return g_strdup(ps_etw_record_get_name(self));
    if (guid == NULL && self->group < G_N_ELEMENTS(groups) && groups[self->group] != NULL)
        return g_strdup_printf("%s event %u", groups[self->group], self->type);
    if (guid == NULL)
        return g_strdup_printf("Kernel event %u/%u", self->group, self->type);

    g_autofree char *number = ps_etw_format_guid(guid);
    const char *name = find_provider(guid)->name;
    return g_strdup_printf("%s event %u", name != NULL ? name : number, self->type);
}

const char *ps_etw_record_get_provider_name(const PsEtwRecord *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->provider != NULL ? find_provider(self->provider)->name : "Windows Kernel";
}

char *ps_etw_format_guid(const guint8 *guid)
{
    guint64 rest = GUINT64_SWAP_LE_BE(ps_get_u64(guid + 8));

    return g_strdup_printf("{%08x-%04x-%04x-%04x-%012" G_GINT64_MODIFIER "x}", ps_get_u32(guid),
                           ps_get_u16(guid + 4), ps_get_u16(guid + 6), (guint)(rest >> 48),
                           rest << 16 >> 16);
}
