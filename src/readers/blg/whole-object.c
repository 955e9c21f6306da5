/* Finds the object in its block, and walks and names its instances. */
#include "readers/blg/whole-object.h"

#include "input/text/encoding.h"
#include "readers/blg/layout.h"

#define DATA_HEADER_SIZE 88
#define OBJECT_HEADER_SIZE 64
#define INSTANCE_HEADER_SIZE 24
#define NO_INSTANCES (-1)

struct PsBlgWholeObject {
    const char *machine;
    const char *object;
    const PsBlgNameTable *names;
    PsBlgLayout *layout;
    PsBlgInstances *instances;

    GArray *parents; /* Of PsSpan: the instances of `parent_object`, in this sample. */
    PsSpan parent_object;
    guint32 parent_id;
    gboolean has_parents;
    GByteArray *name;
    PsTextDecoder *decoder; /* For `code_page`, once a name needs one. */
    guint32 code_page;
};

PsBlgWholeObject *ps_blg_whole_object_new(const char *machine, const char *object,
                                          const PsBlgNameTable *names)
{
    PsBlgWholeObject *self = g_new0(PsBlgWholeObject, 1);

    self->machine = machine;
    self->object = object;
    self->names = names;
    self->instances = ps_blg_instances_new();
    self->layout = ps_blg_layout_new(machine, object, names);
    self->parents = g_array_new(FALSE, FALSE, sizeof(PsSpan));
    self->name = g_byte_array_sized_new(256);
    return self;
}

void ps_blg_whole_object_free(PsBlgWholeObject *self)
{
    ps_blg_instances_free(self->instances);
    ps_blg_layout_free(self->layout);
    g_array_unref(self->parents);
    g_clear_pointer(&self->decoder, ps_text_decoder_free);
    g_byte_array_unref(self->name);
    g_free(self);
}

/* Finds the object numbered `id`, or with an `id` of 0 the one that the entry names. */
static PsSpan find_object(const PsBlgWholeObject *self, PsSpan data, guint32 id)
{
    guint64 position = ps_get_u32(data.data + 24);
    guint32 count = ps_get_u32(data.data + 28);

    for (guint32 i = 0; i < count; i++) {
        PsSpan object = ps_span_structure(data, position, 0, OBJECT_HEADER_SIZE);

        if (object.size == 0)
            break;

        guint32 own_id = ps_get_u32(object.data + 12);
        const char *name =
            id == 0 ? ps_blg_name_table_find(self->names, self->machine, own_id) : NULL;
        if (name != NULL ? ps_name_equal(name, self->object) : id == 0 ? count == 1 : id == own_id)
            return object;
        position += object.size;
    }
    return (PsSpan){data.data, 0};
}

static gboolean take_instance(PsSpan object, guint64 *position, PsSpan *instance, PsSpan *values)
{
    *instance = ps_span_structure(object, *position, 0, INSTANCE_HEADER_SIZE);
    *values = ps_span_structure(object, *position + instance->size, 0, 4);
    *position += instance->size + values->size;
    return instance->size > 0 && values->size > 0;
}

static PsSpan get_stored_name(PsSpan instance)
{
    return ps_span_slice(instance, ps_get_u32(instance.data + 16), ps_get_u32(instance.data + 20));
}

/* Names are compared as UTF-16, in which nearly every provider gives them. */
static void append_as_utf16(GByteArray *name, const char *text)
{
    g_autofree gunichar2 *units = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);

    for (const gunichar2 *unit = units; *unit != 0; unit++)
        g_byte_array_append(name, (const guint8[]){*unit & 0xFF, *unit >> 8}, 2);
}

static void append_from_code_page(PsBlgWholeObject *self, PsSpan stored, guint32 code_page)
{
    const guint8 *end = memchr(stored.data, 0, stored.size);
    g_autoptr(GString) text = g_string_new(NULL);

    if (code_page != self->code_page) {
        g_autofree char *encoding = g_strdup_printf("CP%u", code_page);

        g_clear_pointer(&self->decoder, ps_text_decoder_free);
        self->decoder = ps_text_decoder_new(encoding);
        self->code_page = code_page;
    }
    ps_text_decoder_append(self->decoder, text, (const char *)stored.data,
                           end != NULL ? (gsize)(end - stored.data) : stored.size);
    append_as_utf16(self->name, text->str);
}

static void append_name(PsBlgWholeObject *self, PsSpan object, PsSpan instance)
{
    GByteArray *name = self->name;
    guint32 code_page = ps_get_u32(object.data + 44);
    PsSpan text = get_stored_name(instance);
    guint start = name->len;

    if (code_page == 0) {
        text.size &= ~(gsize)1;
        ps_span_find_utf16(text, 0, &text);
        g_byte_array_append(name, text.data, text.size);
    } else {
        append_from_code_page(self, text, code_page);
    }
    if (name->len == start) {
        g_autofree char *id = g_strdup_printf("%d", (gint32)ps_get_u32(instance.data + 12));

        append_as_utf16(name, id);
    }
}

static void index_parents(PsBlgWholeObject *self, PsSpan data, guint32 id)
{
    PsSpan object = find_object(self, data, id);
    gint32 count = object.size > 0 ? (gint32)ps_get_u32(object.data + 40) : 0;
    guint64 position = object.size > 0 ? ps_get_u32(object.data + 4) : 0;
    PsSpan instance, values;

    self->has_parents = TRUE;
    self->parent_id = id;
    self->parent_object = object;
    g_array_set_size(self->parents, 0);
    for (gint32 i = 0; i < count && take_instance(object, &position, &instance, &values); i++)
        g_array_append_val(self->parents, instance);
}

/* The UTF-16 name with its parent's. The usual one needs no copy. */
static PsSpan get_name(PsBlgWholeObject *self, PsSpan data, PsSpan object, PsSpan instance,
                       PsBlgRow *row)
{
    guint32 parent_id = ps_get_u32(instance.data + 4);
    guint32 parent = ps_get_u32(instance.data + 8);
    PsSpan stored = get_stored_name(instance);

    if (parent_id == 0 && ps_get_u32(object.data + 44) == 0 && stored.size >= 2 &&
        ps_get_u16(stored.data) != 0)
        return stored;

    g_byte_array_set_size(self->name, 0);
    if (parent_id != 0 && !self->has_parents)
        index_parents(self, data, parent_id);
    if (parent_id != 0 && parent_id == self->parent_id && parent < self->parents->len) {
        append_name(self, self->parent_object, g_array_index(self->parents, PsSpan, parent));
        g_byte_array_append(self->name, (const guint8 *)"/\0", 2);
    } else if (parent_id != 0) {
        ps_blg_row_remark(
            row, "Instances of \\%s go by their own names; their parents are not in the log.",
            self->object);
    }
    append_name(self, object, instance);
    return (PsSpan){self->name->data, self->name->len};
}

static gboolean decode_values(PsBlgWholeObject *self, PsSpan name, PsSpan values, PsBlgRow *row)
{
    if (values.size < ps_blg_layout_get_values_size(self->layout) || row->error != NULL)
        return FALSE;

    PsBlgInstance *instance = ps_blg_instances_next(self->instances, name);
    if (instance != NULL)
        ps_blg_layout_read_values(self->layout, instance, values.data, row);
    return instance != NULL;
}

static gboolean decode_instances(PsBlgWholeObject *self, PsSpan data, PsSpan object, PsBlgRow *row)
{
    guint64 position = ps_get_u32(object.data + 4);
    gint32 count = (gint32)ps_get_u32(object.data + 40);

    self->has_parents = FALSE;
    ps_blg_instances_begin_sample(self->instances);
    if (count == NO_INSTANCES)
        return decode_values(self, (PsSpan){object.data, 0},
                             ps_span_structure(object, position, 0, 4), row);
    for (gint32 i = 0; i < count; i++) {
        PsSpan instance, values;

        if (!take_instance(object, &position, &instance, &values) ||
            !decode_values(self, get_name(self, data, object, instance, row), values, row))
            return FALSE;
    }
    return count >= 0;
}

gboolean ps_blg_whole_object_decode(PsBlgWholeObject *self, PsSpan data, PsBlgRow *row)
{
    /* An empty block, or one without objects, says that the provider did not answer. */
    if (data.size == 0)
        return TRUE;
    if (data.size < DATA_HEADER_SIZE || memcmp(data.data, "P\0E\0R\0F\0", 8) != 0)
        return FALSE;
    if (row->utc == PS_TIME_NONE)
        row->utc = ps_time_from_filetime(ps_get_u64(data.data + 72));
    if (ps_get_u32(data.data + 28) == 0)
        return TRUE;

    PsSpan object = find_object(self, data, 0);
    return object.size > 0 && ps_blg_layout_begin_sample(self->layout, data, object, row) &&
           decode_instances(self, data, object, row);
}
