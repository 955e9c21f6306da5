/* Reads TraceLogging metadata, TRACE_EVENT_INFO and the head of an EventSource's manifest. */
#include "readers/etw/file/schema.h"

/* A list that is longer than this is of no use in a table. */
#define LONGEST_LIST 400

/* TraceLogging's types of fields, which are in the low five bits of a byte. */
enum {
    WIDE_TEXT = 1,
    NARROW_TEXT,
    INT8,
    UINT8,
    INT16,
    UINT16,
    INT32,
    UINT32,
    INT64,
    UINT64,
    FLOAT,
    DOUBLE,
    BOOL32,
    GUID = 15,
    FILETIME = 17,
    SYSTEMTIME,
    HEX32 = 20,
    HEX64,
    COUNTED_WIDE_TEXT,
    COUNTED_NARROW_TEXT,
    STRUCTURE,
};

#define TYPE_MASK 0x1F
#define FIXED_COUNT 0x20
#define VARIABLE_COUNT 0x40
#define CUSTOM_TYPE 0x60
#define MORE_FOLLOWS 0x80

/* Offsets in TRACE_EVENT_INFO. Those of names hold the offset of the text. */
enum {
    INFO_ID = 32,
    INFO_PROVIDER_NAME = 52,
    INFO_TASK_NAME = 68,
    INFO_OPCODE_NAME = 72,
    INFO_PROPERTY_COUNT = 100,
    INFO_PROPERTIES = 112,
    PROPERTY_NAME = 4,
    PROPERTY_SIZE = 24,
};

#define MANIFEST_EVENT 0xFFFE
#define MANIFEST_ENVELOPE 8

void ps_etw_schema_clear(PsEtwSchema *self)
{
    g_free(self->provider);
    g_free(self->name);
    g_free(self->fields);
    g_free(self->values);
}

/* Returns whether there is room for more. */
static gboolean append_item(GString *list, const char *separator, const char *item)
{
    g_string_append(list, list->len > 0 ? separator : "");
    for (; *item != '\0' && list->len < LONGEST_LIST; item = g_utf8_next_char(item))
        g_string_append_unichar(list, g_utf8_get_char(item));
    if (list->len >= LONGEST_LIST)
        g_string_append(list, "…");
    return list->len < LONGEST_LIST;
}

static char *read_counted_text(PsPayload *payload, gboolean is_wide)
{
    gsize size = ps_payload_u16(payload);
    PsPayload text = {ps_span_slice(payload->rest, 0, size)};

    ps_payload_skip(payload, size);
    return is_wide ? ps_payload_wide_text(&text) : ps_payload_narrow_text(&text);
}

static char *read_real(PsPayload *payload, gboolean is_single)
{
    union {
        guint32 bits;
        float number;
    } single = {is_single ? ps_payload_u32(payload) : 0};
    union {
        guint64 bits;
        double number;
    } wide = {is_single ? 0 : ps_payload_u64(payload)};
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    return g_strdup(
        g_ascii_formatd(text, sizeof text, "%g", is_single ? (double)single.number : wide.number));
}

/* NULL for a type that is not read, after which no field can be found. */
static char *read_value(PsPayload *payload, guint type)
{
    switch (type) {
    case WIDE_TEXT:
        return ps_payload_wide_text(payload);
    case NARROW_TEXT:
        return ps_payload_narrow_text(payload);
    case COUNTED_WIDE_TEXT:
    case COUNTED_NARROW_TEXT:
        return read_counted_text(payload, type == COUNTED_WIDE_TEXT);
    case INT8:
        return g_strdup_printf("%d", (gint8)ps_payload_u8(payload));
    case UINT8:
        return g_strdup_printf("%u", ps_payload_u8(payload));
    case INT16:
        return g_strdup_printf("%d", (gint16)ps_payload_u16(payload));
    case UINT16:
        return g_strdup_printf("%u", ps_payload_u16(payload));
    case INT32:
    case BOOL32:
        return g_strdup_printf("%d", (gint32)ps_payload_u32(payload));
    case UINT32:
    case HEX32:
        return g_strdup_printf(type == HEX32 ? "0x%x" : "%u", ps_payload_u32(payload));
    case INT64:
        return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)ps_payload_u64(payload));
    case UINT64:
    case FILETIME:
        return g_strdup_printf("%" G_GUINT64_FORMAT, ps_payload_u64(payload));
    case HEX64:
        return g_strdup_printf("0x%" G_GINT64_MODIFIER "x", ps_payload_u64(payload));
    case FLOAT:
    case DOUBLE:
        return read_real(payload, type == FLOAT);
    case GUID:
    case SYSTEMTIME: {
        const guint8 *bytes = ps_payload_skip(payload, 16);

        return bytes != NULL && type == GUID ? ps_etw_format_guid(bytes) : g_strdup("…");
    }
    default:
        return NULL;
    }
}

static void skip_tags(PsPayload *metadata)
{
    while (ps_payload_u8(metadata) & MORE_FOLLOWS)
        continue;
}

/* Returns the type with the bits that make it an array. */
static guint read_type(PsPayload *metadata)
{
    guint type = ps_payload_u8(metadata);
    guint shape = type & CUSTOM_TYPE;

    if ((type & MORE_FOLLOWS) && (ps_payload_u8(metadata) & MORE_FOLLOWS))
        skip_tags(metadata);
    if (shape == FIXED_COUNT)
        ps_payload_skip(metadata, 2);
    else if (shape == CUSTOM_TYPE)
        ps_payload_skip(metadata, ps_payload_u16(metadata));
    return type & (TYPE_MASK | FIXED_COUNT | VARIABLE_COUNT);
}

static void read_fields(PsEtwSchema *self, PsPayload metadata, PsPayload payload)
{
    GString *fields = g_string_new(NULL);
    GString *values = g_string_new(NULL);
    gboolean has_values = TRUE;

    while (metadata.rest.size > 0) {
        g_autofree char *name = ps_payload_narrow_text(&metadata);
        guint type = read_type(&metadata);

        if (metadata.is_short || !append_item(fields, ", ", name))
            break;
        /* The members of a structure follow it as fields of their own. */
        if (!has_values || type == STRUCTURE)
            continue;

        g_autofree char *value = read_value(&payload, type);
        g_autofree char *pair = g_strconcat(name, "=", value, NULL);
        has_values = value != NULL && !payload.is_short && append_item(values, "; ", pair);
    }
    self->fields = g_string_free(fields, FALSE);
    self->values = g_string_free(values, FALSE);
}

/* Both kinds of metadata begin with their own size. */
static PsPayload open_metadata(PsSpan span)
{
    gsize size = span.size >= 2 ? MIN(ps_get_u16(span.data), span.size) : 0;

    return (PsPayload){size > 2 ? ps_span_slice(span, 2, size - 2) : (PsSpan){NULL, 0}};
}

PsEtwSchema ps_etw_schema_read_own(const PsEtwRecord *record)
{
    g_return_val_if_fail(record != NULL, (PsEtwSchema){0});

    PsPayload traits = open_metadata(record->traits);
    PsPayload metadata = open_metadata(record->schema);
    PsEtwSchema self = {NULL};

    if (traits.rest.size > 0)
        self.provider = ps_payload_narrow_text(&traits);
    if (metadata.rest.size > 0) {
        skip_tags(&metadata);
        self.name = ps_payload_narrow_text(&metadata);
        read_fields(&self, metadata, record->payload);
    }
    return self;
}

/* The name whose offset is at `at`, or "". */
static char *read_name(PsSpan info, gsize at)
{
    PsSpan offset = ps_span_slice(info, at, 4);
    PsSpan text;

    if (offset.size == 0 || ps_get_u32(offset.data) == 0 ||
        !ps_span_find_utf16(info, ps_get_u32(offset.data), &text))
        return g_strdup("");
    return g_strstrip(ps_span_decode_utf16(text));
}

PsEtwSchema ps_etw_schema_read_merged(const PsEtwRecord *record, PsEtwRecord *described)
{
    g_return_val_if_fail(record != NULL && described != NULL, (PsEtwSchema){0});

    PsSpan info = record->payload.rest;

    *described = (PsEtwRecord){PS_ETW_OTHER_PROVIDER};
    if (info.size < INFO_PROPERTIES)
        return (PsEtwSchema){NULL};
    described->provider = info.data;
    described->type = ps_get_u16(info.data + INFO_ID);

    g_autofree char *task = read_name(info, INFO_TASK_NAME);
    g_autofree char *opcode = read_name(info, INFO_OPCODE_NAME);
    gsize count = MIN(ps_get_u32(info.data + INFO_PROPERTY_COUNT),
                      (info.size - INFO_PROPERTIES) / PROPERTY_SIZE);
    GString *fields = g_string_new(NULL);
    for (gsize i = 0; i < count; i++) {
        g_autofree char *name =
            read_name(info, INFO_PROPERTIES + i * PROPERTY_SIZE + PROPERTY_NAME);

        if (!append_item(fields, ", ", name))
            break;
    }
    return (PsEtwSchema){
        read_name(info, INFO_PROVIDER_NAME),
        g_strconcat(task, *task != '\0' && *opcode != '\0' ? "/" : "", opcode, NULL),
        g_string_free(fields, FALSE),
    };
}

char *ps_etw_schema_read_source_name(const PsEtwRecord *record)
{
    g_return_val_if_fail(record != NULL, NULL);

    static const char opening[] = "<provider name=\"";
    PsSpan payload = record->payload.rest;

    if (record->type != MANIFEST_EVENT || payload.size <= MANIFEST_ENVELOPE)
        return NULL;

    g_autofree char *text =
        g_strndup((const char *)payload.data + MANIFEST_ENVELOPE, payload.size - MANIFEST_ENVELOPE);
    const char *tag = strstr(text, opening);
    const char *name = tag != NULL ? tag + strlen(opening) : NULL;
    return name != NULL ? g_utf8_make_valid(name, (gssize)strcspn(name, "\"")) : NULL;
}
