/* Checked access to json-glib's nodes. */
#include "base/json.h"

#include <math.h>

#include "base/error.h"

/* Our own files nest a dozen deep. The parser recurses, and has no limit before json-glib 1.10. */
#define MAX_DEPTH 100

static gboolean check_depth(const char *text, gsize length, GError **error)
{
    gsize line = 1;
    guint depth = 0;
    char quote = 0;

    for (gsize i = 0; i < length; i++) {
        char c = text[i];

        line += c == '\n';
        if (quote != 0) {
            i += c == '\\';
            quote = c == quote ? 0 : quote;
        } else if (c == '"') {
            quote = c;
        } else if (c == '\'' || c == '/' || c == '#') {
            /* The parser would take these for strings and comments, which could hide brackets. */
            g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED,
                        "this is not JSON, at line %" G_GSIZE_FORMAT ": unexpected %c", line, c);
            return FALSE;
        } else if (c == ']' || c == '}') {
            depth -= depth > 0;
        } else if ((c == '[' || c == '{') && ++depth > MAX_DEPTH) {
            g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED,
                        "at line %" G_GSIZE_FORMAT ", the JSON is nested more than %d deep.", line,
                        MAX_DEPTH);
            return FALSE;
        }
    }
    return TRUE;
}

JsonNode *ps_json_parse(const char *text, gsize length, GError **error)
{
    g_return_val_if_fail(text != NULL, NULL);

    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) failure = NULL;

    if (!check_depth(text, length, error))
        return NULL;
    if (json_parser_load_from_data(parser, text, (gssize)length, &failure)) {
        JsonNode *root = json_parser_get_root(parser);

        return root != NULL ? json_node_ref(root) : json_node_new(JSON_NODE_NULL);
    }

    /* The parser's message begins with the place, as "<data>:3:14: ". */
    gboolean has_place = g_str_has_prefix(failure->message, "<data>:");
    g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED, "this is not JSON%s%s",
                has_place ? ", at line " : ": ",
                failure->message + (has_place ? strlen("<data>:") : 0));
    return NULL;
}

void ps_json_reject(PsJsonReader *self, const char *name)
{
    g_return_if_fail(self != NULL && name != NULL);

    if (self->wrong_member == NULL)
        self->wrong_member = name;
}

gboolean ps_json_check(const PsJsonReader *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->wrong_member != NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED, "\"%s\" is missing or has a wrong value.",
                    self->wrong_member);
    return self->wrong_member == NULL;
}

static JsonNode *find_member(JsonNode *parent, const char *name)
{
    return parent != NULL && JSON_NODE_HOLDS_OBJECT(parent)
               ? json_object_get_member(json_node_get_object(parent), name)
               : NULL;
}

static JsonNode *get_member(PsJsonReader *self, JsonNode *parent, const char *name, GType type)
{
    JsonNode *node = find_member(parent, name);

    if (node == NULL || json_node_get_value_type(node) == type)
        return node;
    ps_json_reject(self, name);
    return NULL;
}

JsonNode *ps_json_get_object(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, NULL);

    return get_member(self, parent, name, JSON_TYPE_OBJECT);
}

gboolean ps_json_get_boolean(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, FALSE);

    JsonNode *node = get_member(self, parent, name, G_TYPE_BOOLEAN);

    return node != NULL && json_node_get_boolean(node);
}

gint64 ps_json_get_integer(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, 0);

    JsonNode *node = get_member(self, parent, name, G_TYPE_INT64);

    return node != NULL ? json_node_get_int(node) : 0;
}

double ps_json_get_number(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, 0);

    JsonNode *node = find_member(parent, name);

    if (node == NULL || json_node_get_value_type(node) != G_TYPE_INT64)
        node = get_member(self, parent, name, G_TYPE_DOUBLE);
    return node != NULL && isfinite(json_node_get_double(node)) ? json_node_get_double(node)
                                                                : (double)NAN;
}

guint ps_json_get_choice(PsJsonReader *self, JsonNode *parent, const char *name,
                         const char *const *names, guint count)
{
    g_return_val_if_fail(self != NULL && name != NULL && names != NULL, 0);

    JsonNode *node = get_member(self, parent, name, G_TYPE_STRING);

    for (guint i = 0; i < count; i++) {
        if (node == NULL || g_strcmp0(json_node_get_string(node), names[i]) == 0)
            return i;
    }
    ps_json_reject(self, name);
    return 0;
}

PsTime ps_json_get_time(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, PS_TIME_NONE);

    JsonNode *node = get_member(self, parent, name, G_TYPE_STRING);
    PsTime time = PS_TIME_NONE;

    if (node != NULL && !ps_time_parse_iso(json_node_get_string(node), &time, NULL))
        ps_json_reject(self, name);
    return time;
}

/* A file name need not be UTF-8, and JSON must be. Such a name is stored as {"base64": …}. */
static JsonNode *text_to_node(const char *text)
{
    if (g_utf8_validate(text, -1, NULL))
        return json_node_init_string(json_node_alloc(), text);

    g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "base64", encoded);
    return json_node_init_object(json_node_alloc(), object);
}

static char *node_to_text(PsJsonReader *self, JsonNode *node, const char *name)
{
    if (json_node_get_value_type(node) == G_TYPE_STRING)
        return json_node_dup_string(node);

    JsonNode *encoded = get_member(self, node, "base64", G_TYPE_STRING);
    if (encoded == NULL) {
        ps_json_reject(self, name);
        return g_strdup("");
    }

    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(json_node_get_string(encoded), &size);
    return g_strndup((const char *)bytes, size);
}

char *ps_json_dup_text(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, NULL);

    JsonNode *node = find_member(parent, name);

    return node != NULL ? node_to_text(self, node, name) : NULL;
}

GPtrArray *ps_json_list_elements(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, NULL);

    JsonNode *node = get_member(self, parent, name, JSON_TYPE_ARRAY);
    guint length = node != NULL ? json_array_get_length(json_node_get_array(node)) : 0;
    GPtrArray *elements = g_ptr_array_sized_new(length);

    for (guint i = 0; i < length; i++)
        g_ptr_array_add(elements, json_array_get_element(json_node_get_array(node), i));
    return elements;
}

GStrv ps_json_dup_list(PsJsonReader *self, JsonNode *parent, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, NULL);

    g_autoptr(GPtrArray) elements = ps_json_list_elements(self, parent, name);
    GStrv list = g_new0(char *, elements->len + 1);

    for (guint i = 0; i < elements->len; i++)
        list[i] = node_to_text(self, elements->pdata[i], name);
    return list;
}

void ps_json_set_text(JsonObject *object, const char *name, const char *text)
{
    g_return_if_fail(object != NULL && name != NULL);

    if (text != NULL)
        json_object_set_member(object, name, text_to_node(text));
}

void ps_json_set_list(JsonObject *object, const char *name, const char *const *list)
{
    g_return_if_fail(object != NULL && name != NULL);

    JsonArray *array = json_array_new();

    for (guint i = 0; list != NULL && list[i] != NULL; i++)
        json_array_add_element(array, text_to_node(list[i]));
    json_object_set_array_member(object, name, array);
}

void ps_json_set_time(JsonObject *object, const char *name, PsTime time)
{
    g_return_if_fail(object != NULL && name != NULL);

    g_autofree char *text = time != PS_TIME_NONE ? ps_time_format(time, PS_TIME_ISO) : NULL;

    ps_json_set_text(object, name, text);
}

void ps_json_set_number(JsonObject *object, const char *name, double number)
{
    g_return_if_fail(object != NULL && name != NULL);

    if (isfinite(number))
        json_object_set_double_member(object, name, number);
}

char *ps_json_format(JsonObject *object, gboolean pretty)
{
    g_return_val_if_fail(object != NULL, NULL);

    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *json = json_to_string(root, pretty);

    return g_strconcat(json, "\n", NULL);
}
