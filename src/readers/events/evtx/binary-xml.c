/* Walks the tokens of binary XML ([MS-EVEN6], section 2.2.12) and keeps the parts of an event.
 *
 * A record usually holds only values, and refers to a template that has the elements. Templates and
 * names are stored once in each chunk, where they are first used, and found by their offset.
 *
 * This is written here for two measured reasons. libevtx builds a tree for every record, which took
 * 108 µs a record before any text was rendered, and it drops all that follows a damaged sector. */
#include "readers/events/evtx/binary-xml.h"

#include "readers/events/evtx/binary-value.h"

/* Real events have a few hundred tokens and two levels of templates. The limits keep a record that
 * refers to itself from costing more than a large one. */
#define MAX_TOKENS 8192
#define MAX_NESTING 8
#define MAX_TEXT_SIZE ((gsize)256 * 1024)

/* Each remembered template may keep a chunk of 64 KiB in memory. */
#define MAX_TEMPLATES 1024

#define TEMPLATE_HEADER_SIZE 24
#define NAME_HEADER_SIZE 8
#define VALUE_DESCRIPTOR_SIZE 4

enum {
    TOKEN_OPEN = 0x01,
    TOKEN_BEGIN_CONTENT,
    TOKEN_CLOSE_EMPTY,
    TOKEN_CLOSE,
    TOKEN_TEXT,
    TOKEN_ATTRIBUTE,
    TOKEN_CDATA,
    TOKEN_CHARACTER,
    TOKEN_ENTITY,
    TOKEN_TEMPLATE = 0x0C,
    TOKEN_VALUE,
    TOKEN_OPTIONAL_VALUE,
    TOKEN_FRAGMENT,
    TOKEN_FLAG = 0x40, /* On an element: it has attributes. Elsewhere: more of the kind follow. */
};

typedef struct {
    GBytes *chunk;
    guint32 offset;
} Template;

typedef struct {
    GBytes *owner;
    PsSpan chunk;
    gsize at;
    gsize end;
    gboolean failed;
} Cursor;

/* The values of one use of a template. */
typedef struct {
    Cursor cursor;     /* Of the record that holds them. */
    gsize descriptors; /* Each has a size in 16 bits, and a type. */
    guint count;
    gsize *offsets;
} Values;

struct PsBinaryXml {
    GHashTable *templates;
    PsEventBuilder *builder;

    /* For the record being read. */
    gboolean borrows;
    guint tokens;
    guint nesting;
    guint depth;
};

static void free_template(gpointer data)
{
    g_bytes_unref(((Template *)data)->chunk);
    g_free(data);
}

PsBinaryXml *ps_binary_xml_new(void)
{
    PsBinaryXml *self = g_new0(PsBinaryXml, 1);

    self->templates = g_hash_table_new_full(NULL, NULL, NULL, free_template);
    self->builder = ps_event_builder_new();
    return self;
}

void ps_binary_xml_free(PsBinaryXml *self)
{
    g_hash_table_unref(self->templates);
    ps_event_builder_free(self->builder);
    g_free(self);
}

static Cursor open_cursor(GBytes *owner, gsize begin, gsize end)
{
    Cursor cursor = {owner, .at = begin};

    cursor.chunk.data = g_bytes_get_data(owner, &cursor.chunk.size);
    cursor.end = MIN(end, cursor.chunk.size);
    cursor.failed = begin > cursor.end;
    return cursor;
}

/* Past the end, this and all later reads fail and give nothing. */
static PsSpan take(Cursor *cursor, gsize size)
{
    cursor->failed = cursor->failed || size > cursor->end - cursor->at;
    if (cursor->failed)
        return (PsSpan){cursor->chunk.data, 0};
    cursor->at += size;
    return (PsSpan){cursor->chunk.data + cursor->at - size, size};
}

static guint32 take_number(Cursor *cursor, gsize size)
{
    PsSpan bytes = take(cursor, size);

    return bytes.size == 4   ? ps_get_u32(bytes.data)
           : bytes.size == 2 ? ps_get_u16(bytes.data)
           : bytes.size == 1 ? *bytes.data
                             : 0;
}

static PsSpan take_string(Cursor *cursor)
{
    return take(cursor, 2 * (gsize)take_number(cursor, 2));
}

/* Only ASCII names mean anything to us, so other characters become question marks. */
static const char *take_name(Cursor *cursor, char name[static PS_EVENT_NAME_SIZE])
{
    gsize offset = take_number(cursor, 4);
    gboolean is_here = offset == cursor->at;
    Cursor place = *cursor;

    if (!is_here) {
        place.at = MIN(offset, cursor->chunk.size);
        place.end = cursor->chunk.size;
    }
    take(&place, NAME_HEADER_SIZE - 2);

    PsSpan text = take_string(&place);
    gsize length = MIN(text.size / 2, PS_EVENT_NAME_SIZE - 1);
    for (gsize i = 0; i < length; i++) {
        guint16 unit = ps_get_u16(text.data + 2 * i);

        name[i] = (char)(unit < 0x80 ? unit : '?');
    }
    name[length] = '\0';
    take(&place, 2);
    if (is_here)
        cursor->at = place.at;
    cursor->failed = place.failed || length == 0 || name[length - 1] == '\0';
    return name;
}

static void add_text(PsBinaryXml *self, guint type, PsSpan value)
{
    GString *text = ps_event_builder_get_text(self->builder);

    if (text != NULL && text->len < MAX_TEXT_SIZE)
        ps_binary_value_append(text, type, value);
}

static void add_entity(PsBinaryXml *self, const char *name)
{
    static const char *const entities[][2] = {
        {"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}};
    GString *text = ps_event_builder_get_text(self->builder);

    for (gsize i = 0; text != NULL && i < G_N_ELEMENTS(entities); i++) {
        if (g_str_equal(name, entities[i][0]))
            g_string_append(text, entities[i][1]);
    }
}

static gboolean walk(PsBinaryXml *self, Cursor cursor, const Values *values);

/* An array repeats its element once for each item. */
static gboolean add_value(PsBinaryXml *self, const Values *values, guint index)
{
    if (values == NULL || index >= values->count)
        return FALSE;

    const Cursor *record = &values->cursor;
    guint type = record->chunk.data[values->descriptors + (gsize)index * VALUE_DESCRIPTOR_SIZE + 2];
    gsize begin = values->offsets[index];
    PsSpan value = {record->chunk.data + begin, values->offsets[index + 1] - begin};

    if (type == PS_BINARY_TYPE_XML)
        return value.size == 0 ||
               walk(self, open_cursor(record->owner, begin, begin + value.size), NULL);
    if ((type & PS_BINARY_TYPE_ARRAY) == 0) {
        add_text(self, type, value);
        return TRUE;
    }
    type &= ~PS_BINARY_TYPE_ARRAY;
    for (guint item = 0; value.size > 0 && item < PS_EVENT_MAX_VALUES; item++) {
        if (item > 0)
            ps_event_builder_repeat_element(self->builder);
        add_text(self, type, ps_binary_value_take_item(type, &value));
    }
    return TRUE;
}

static gboolean take_values(PsBinaryXml *self, Cursor *cursor, Values *values)
{
    values->count = take_number(cursor, 4);
    values->descriptors = cursor->at;
    if (values->count > MAX_TOKENS)
        return FALSE;
    self->tokens += values->count;

    PsSpan descriptors = take(cursor, (gsize)values->count * VALUE_DESCRIPTOR_SIZE);
    values->offsets = g_new(gsize, values->count + 1);
    values->offsets[0] = cursor->at;
    for (gsize i = 0; i < values->count && !cursor->failed; i++) {
        take(cursor, ps_get_u16(descriptors.data + i * VALUE_DESCRIPTOR_SIZE));
        values->offsets[i + 1] = cursor->at;
    }
    values->cursor = *cursor;
    return !cursor->failed;
}

/* The header has the offset of the next template, a GUID and the size of the body. */
static Cursor take_template(Cursor *cursor)
{
    take(cursor, TEMPLATE_HEADER_SIZE - 4);

    gsize size = take_number(cursor, 4);
    Cursor body = *cursor;
    take(cursor, size);
    body.end = cursor->at;
    body.failed = cursor->failed;
    return body;
}

/* A template's id is the start of its GUID, and so is the same in every chunk. */
static gboolean walk_template(PsBinaryXml *self, Cursor *cursor)
{
    take(cursor, 1);

    gpointer id = GUINT_TO_POINTER(take_number(cursor, 4));
    Template own = {cursor->owner, take_number(cursor, 4)};
    const Template *known = g_hash_table_lookup(self->templates, id);
    const Template *used = self->borrows && known != NULL ? known : &own;
    Cursor place = open_cursor(used->chunk, used->offset, G_MAXSIZE);
    Values values = {0};

    if (own.offset == cursor->at)
        take_template(cursor);

    gboolean is_whole =
        take_values(self, cursor, &values) && walk(self, take_template(&place), &values);
    g_free(values.offsets);
    if (is_whole && g_hash_table_size(self->templates) < MAX_TEMPLATES &&
        !g_hash_table_contains(self->templates, id)) {
        g_bytes_ref(own.chunk);
        g_hash_table_insert(self->templates, id, g_memdup2(&own, sizeof own));
    }
    return is_whole;
}

/* In a template, an element starts with the number of the value that it depends on. Elsewhere, as
 * in forwarded events, that field is absent or says "none", which no size can be taken for. */
static void open_element(PsBinaryXml *self, Cursor *cursor, guint token, gboolean is_in_template)
{
    char name[PS_EVENT_NAME_SIZE];
    Cursor ahead = *cursor;

    if (take_number(&ahead, 2) == G_MAXUINT16 || is_in_template)
        *cursor = ahead;
    take(cursor, 4);
    ps_event_builder_open_element(self->builder, take_name(cursor, name));
    if (token & TOKEN_FLAG)
        take(cursor, 4);
    self->depth++;
}

/* Reads a token that neither opens nor closes an element. */
static gboolean read_content(PsBinaryXml *self, Cursor *cursor, guint token, const Values *values)
{
    char name[PS_EVENT_NAME_SIZE];

    switch (token) {
    case TOKEN_FRAGMENT:
        take(cursor, 3);
        return TRUE;
    case TOKEN_ATTRIBUTE:
        ps_event_builder_open_attribute(self->builder, take_name(cursor, name));
        return TRUE;
    case TOKEN_BEGIN_CONTENT:
        ps_event_builder_open_content(self->builder);
        return TRUE;
    case TOKEN_TEXT:
    case TOKEN_CDATA:
        take(cursor, token == TOKEN_TEXT);
        add_text(self, PS_BINARY_TYPE_STRING, take_string(cursor));
        return TRUE;
    case TOKEN_CHARACTER:
        add_text(self, PS_BINARY_TYPE_STRING, take(cursor, 2));
        return TRUE;
    case TOKEN_ENTITY:
        add_entity(self, take_name(cursor, name));
        return TRUE;
    case TOKEN_VALUE:
    case TOKEN_OPTIONAL_VALUE: {
        guint index = take_number(cursor, 2);

        take(cursor, 1);
        return add_value(self, values, index);
    }
    default:
        return FALSE;
    }
}

/* Reads one fragment, which is a template instance or one element with all that it holds. Returns
 * FALSE if it is damaged or has too many tokens. */
static gboolean walk_tokens(PsBinaryXml *self, Cursor *cursor, const Values *values)
{
    guint outer_depth = self->depth;

    while (!cursor->failed && ++self->tokens < MAX_TOKENS) {
        guint flagged = take_number(cursor, 1);
        guint token = flagged & ~TOKEN_FLAG;

        if (token == TOKEN_TEMPLATE)
            return self->depth == outer_depth && walk_template(self, cursor);
        if (token == TOKEN_OPEN) {
            open_element(self, cursor, flagged, values != NULL);
        } else if ((token == TOKEN_CLOSE || token == TOKEN_CLOSE_EMPTY) &&
                   self->depth > outer_depth) {
            ps_event_builder_close_element(self->builder);
            if (--self->depth == outer_depth)
                return TRUE;
        } else if (!read_content(self, cursor, token, values)) {
            return FALSE;
        }
    }
    return FALSE;
}

/* Reads a fragment: one element, or one use of a template. `values` is NULL outside templates. */
static gboolean walk(PsBinaryXml *self, Cursor cursor, const Values *values)
{
    gboolean is_whole = ++self->nesting <= MAX_NESTING && walk_tokens(self, &cursor, values);

    self->nesting--;
    return is_whole;
}

PsBinaryXmlResult ps_binary_xml_read(PsBinaryXml *self, GBytes *chunk, gsize begin, gsize end,
                                     gboolean borrows, PsEvent *event)
{
    g_return_val_if_fail(self != NULL && chunk != NULL && event != NULL, PS_BINARY_XML_UNREADABLE);

    self->borrows = borrows;
    self->tokens = 0;
    self->depth = 0;
    ps_event_builder_start(self->builder);

    gboolean is_whole = walk(self, open_cursor(chunk, begin, end), NULL);
    if (!ps_event_builder_finish(self->builder, event))
        return PS_BINARY_XML_UNREADABLE;
    return is_whole ? PS_BINARY_XML_WHOLE : PS_BINARY_XML_WITHOUT_DATA;
}
