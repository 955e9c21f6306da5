/* Writes and reads each kind of field. */
#include "document/stored/record.h"

#include <math.h>

/* From 1970 to the year 10000, which also bounds every duration. */
#define MAX_TIME (G_GINT64_CONSTANT(253402300800) * PS_SECOND)
#define MIN_TIME (G_GINT64_CONSTANT(-11644473600) * PS_SECOND)

gboolean ps_stored_record_time_is_sound(PsTime time)
{
    return time >= MIN_TIME && time < MAX_TIME;
}

static const PsStoredRecordType range_type = {(const PsStoredField[]){
    PS_STORED_FIELD(PsRange, begin, TIME, NULL),
    PS_STORED_FIELD(PsRange, end, TIME, NULL),
    {NULL},
}};

static void write_bytes(JsonObject *object, const char *name, GBytes *bytes)
{
    g_autofree char *text =
        bytes != NULL ? g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
                      : NULL;

    ps_json_set_text(object, name, text);
}

/* JSON has no infinity, so that is written as a word. */
static void write_number(JsonObject *object, const char *name, double number)
{
    if (isinf(number))
        ps_json_set_text(object, name, number > 0 ? "infinity" : "-infinity");
    else
        ps_json_set_number(object, name, number);
}

static void write_array(JsonObject *object, const PsStoredField *field, gconstpointer array)
{
    const GArray *structs = field->kind == PS_STORED_FIELD_STRUCTS ? array : NULL;
    const GPtrArray *pointers = array;
    guint length = structs != NULL ? structs->len : pointers->len;
    gsize size = structs != NULL ? g_array_get_element_size((GArray *)structs) : 0;

    if (length == 0)
        return;

    JsonArray *elements = json_array_sized_new(length);
    for (guint i = 0; i < length; i++)
        json_array_add_object_element(
            elements,
            ps_stored_record_write(field->detail, structs != NULL ? structs->data + i * size
                                                                  : pointers->pdata[i]));
    json_object_set_array_member(object, field->name, elements);
}

/* Empty values are left out, which halves the size of a table. */
static void write_field(JsonObject *object, const PsStoredField *field, gconstpointer at)
{
    const char *name = field->name;

    switch (field->kind) {
    case PS_STORED_FIELD_TEXT:
    case PS_STORED_FIELD_OPTIONAL_TEXT:
        if (field->kind == PS_STORED_FIELD_OPTIONAL_TEXT || g_strcmp0(*(char *const *)at, "") != 0)
            ps_json_set_text(object, name, *(char *const *)at);
        break;
    case PS_STORED_FIELD_LIST:
        ps_json_set_list(object, name, *(const char *const *const *)at);
        break;
    case PS_STORED_FIELD_BYTES:
        write_bytes(object, name, *(GBytes *const *)at);
        break;
    case PS_STORED_FIELD_FLAG:
        if (*(const gboolean *)at)
            json_object_set_boolean_member(object, name, TRUE);
        break;
    case PS_STORED_FIELD_COUNT:
        if (*(const guint *)at != 0)
            json_object_set_int_member(object, name, *(const guint *)at);
        break;
    case PS_STORED_FIELD_CHOICE:
        if (*(const guint *)at != 0)
            ps_json_set_text(object, name,
                             ((const char *const *)field->detail)[*(const guint *)at]);
        break;
    case PS_STORED_FIELD_NUMBER:
        write_number(object, name, *(const double *)at);
        break;
    case PS_STORED_FIELD_TIME:
        if (*(const PsTime *)at != 0)
            json_object_set_int_member(object, name, *(const PsTime *)at);
        break;
    case PS_STORED_FIELD_RANGE:
        if (((const PsRange *)at)->begin != PS_TIME_NONE &&
            ((const PsRange *)at)->end != PS_TIME_NONE)
            json_object_set_object_member(object, name, ps_stored_record_write(&range_type, at));
        break;
    case PS_STORED_FIELD_STRUCT:
        json_object_set_object_member(object, name, ps_stored_record_write(field->detail, at));
        break;
    case PS_STORED_FIELD_POINTER:
        if (*(const gpointer *)at != NULL)
            json_object_set_object_member(
                object, name, ps_stored_record_write(field->detail, *(const gpointer *)at));
        break;
    case PS_STORED_FIELD_STRUCTS:
    case PS_STORED_FIELD_POINTERS:
        write_array(object, field, *(const gpointer *)at);
        break;
    }
}

JsonObject *ps_stored_record_write(const PsStoredRecordType *type, gconstpointer record)
{
    g_return_val_if_fail(type != NULL && record != NULL, NULL);

    JsonObject *object = json_object_new();
    for (const PsStoredField *field = type->fields; field->name != NULL; field++)
        write_field(object, field, G_STRUCT_MEMBER_P(record, field->offset));
    return object;
}

static void read_text(PsJsonReader *reader, JsonNode *node, const PsStoredField *field, char **text)
{
    g_autofree char *stored = ps_json_dup_text(reader, node, field->name);

    g_clear_pointer(text, g_free);
    if (stored != NULL || field->kind == PS_STORED_FIELD_TEXT)
        *text = g_utf8_make_valid(stored != NULL ? stored : "", -1);
}

static void read_list(PsJsonReader *reader, JsonNode *node, const char *name, GStrv *list)
{
    g_strfreev(*list);
    *list = ps_json_dup_list(reader, node, name);
    for (GStrv item = *list; *item != NULL; item++) {
        g_autofree char *stored = *item;

        *item = g_utf8_make_valid(stored, -1);
    }
}

static GBytes *read_bytes(PsJsonReader *reader, JsonNode *node, const char *name)
{
    g_autofree char *text = ps_json_dup_text(reader, node, name);
    gsize size = 0;
    guchar *data = text != NULL ? g_base64_decode(text, &size) : NULL;

    return text != NULL ? g_bytes_new_take(data, size) : NULL;
}

static double read_number(PsJsonReader *reader, JsonNode *node, const char *name)
{
    static const char *const words[] = {"infinity", "-infinity"};
    JsonNode *member = json_object_get_member(json_node_get_object(node), name);

    if (member == NULL || json_node_get_value_type(member) != G_TYPE_STRING)
        return ps_json_get_number(reader, node, name);
    return ps_json_get_choice(reader, node, name, words, G_N_ELEMENTS(words)) == 0
               ? (double)INFINITY
               : -(double)INFINITY;
}

static gint64 read_integer(PsJsonReader *reader, JsonNode *node, const char *name, gint64 low,
                           gint64 high)
{
    gint64 value = ps_json_get_integer(reader, node, name);

    if (value >= low && value <= high)
        return value;
    ps_json_reject(reader, name);
    return 0;
}

static PsRange read_range(PsJsonReader *reader, JsonNode *node, const char *name)
{
    JsonNode *member = ps_json_get_object(reader, node, name);
    PsRange range = PS_RANGE_ALL;

    if (member != NULL)
        ps_stored_record_read(&range_type, &range, member, reader);
    if (range.end < range.begin)
        ps_json_reject(reader, name);
    return range;
}

/* A constructor may have made the record already. */
static void read_pointer(PsJsonReader *reader, JsonNode *node, const PsStoredField *field,
                         gpointer *at)
{
    const PsStoredRecordType *type = field->detail;
    JsonNode *member = ps_json_get_object(reader, node, field->name);

    if (member == NULL)
        return;
    if (*at == NULL)
        *at = type->create();
    ps_stored_record_read(type, *at, member, reader);
}

static gpointer append_element(const PsStoredField *field, gpointer array)
{
    if (field->kind == PS_STORED_FIELD_POINTERS) {
        gpointer record = ((const PsStoredRecordType *)field->detail)->create();

        g_ptr_array_add(array, record);
        return record;
    }

    GArray *structs = array;
    gsize size = g_array_get_element_size(structs);
    g_array_set_size(structs, structs->len + 1);
    return memset(structs->data + (structs->len - 1) * size, 0, size);
}

static void read_array(PsJsonReader *reader, JsonNode *node, const PsStoredField *field,
                       gpointer array)
{
    g_autoptr(GPtrArray) elements = ps_json_list_elements(reader, node, field->name);

    for (guint i = 0; i < elements->len && reader->wrong_member == NULL; i++) {
        if (JSON_NODE_HOLDS_OBJECT(elements->pdata[i]))
            ps_stored_record_read(field->detail, append_element(field, array), elements->pdata[i],
                                  reader);
        else
            ps_json_reject(reader, field->name);
    }
}

static void read_field(PsJsonReader *reader, JsonNode *node, const PsStoredField *field,
                       gpointer at)
{
    const char *name = field->name;

    switch (field->kind) {
    case PS_STORED_FIELD_TEXT:
    case PS_STORED_FIELD_OPTIONAL_TEXT:
        read_text(reader, node, field, at);
        break;
    case PS_STORED_FIELD_LIST:
        read_list(reader, node, name, at);
        break;
    case PS_STORED_FIELD_BYTES:
        *(GBytes **)at = read_bytes(reader, node, name);
        break;
    case PS_STORED_FIELD_FLAG:
        *(gboolean *)at = ps_json_get_boolean(reader, node, name);
        break;
    case PS_STORED_FIELD_COUNT:
        *(guint *)at = (guint)read_integer(reader, node, name, 0, G_MAXINT32);
        break;
    case PS_STORED_FIELD_CHOICE:
        *(guint *)at = ps_json_get_choice(reader, node, name, field->detail,
                                          g_strv_length((GStrv)field->detail));
        break;
    case PS_STORED_FIELD_NUMBER:
        *(double *)at = read_number(reader, node, name);
        break;
    case PS_STORED_FIELD_TIME:
        *(PsTime *)at = read_integer(reader, node, name, MIN_TIME, MAX_TIME - 1);
        break;
    case PS_STORED_FIELD_RANGE:
        *(PsRange *)at = read_range(reader, node, name);
        break;
    case PS_STORED_FIELD_STRUCT:
    case PS_STORED_FIELD_POINTER:
        read_pointer(reader, node, field, field->kind == PS_STORED_FIELD_STRUCT ? &at : at);
        break;
    case PS_STORED_FIELD_STRUCTS:
    case PS_STORED_FIELD_POINTERS:
        read_array(reader, node, field, *(gpointer *)at);
        break;
    }
}

void ps_stored_record_read(const PsStoredRecordType *type, gpointer record, JsonNode *node,
                           PsJsonReader *reader)
{
    g_return_if_fail(type != NULL && record != NULL && reader != NULL);

    if (node == NULL || !JSON_NODE_HOLDS_OBJECT(node)) {
        ps_json_reject(reader, type->fields->name);
        return;
    }
    for (const PsStoredField *field = type->fields; field->name != NULL; field++)
        read_field(reader, node, field, G_STRUCT_MEMBER_P(record, field->offset));
    if (reader->wrong_member == NULL && type->is_sound != NULL && !type->is_sound(record))
        ps_json_reject(reader, type->fields->name);
}
