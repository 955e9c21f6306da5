/* Reads the attributes and the texts of a knowledge file. */
#include "knowledge/reader.h"

#include <math.h>
#include <string.h>

static const char *const placeholders[] = {"process", "instance", "computer", "time",     "rule",
                                           "value",   "usual",    "times",    "duration", NULL};

static gboolean has_name(const xmlChar *name, const char *wanted)
{
    return g_ascii_strcasecmp((const char *)name, wanted) == 0;
}

gboolean ps_knowledge_reader_next(PsKnowledgeReader *self, const xmlNode *parent, const char *name,
                                  const xmlNode **child)
{
    const xmlNode *node = *child != NULL ? (*child)->next : parent->children;

    while (node != NULL && (node->type != XML_ELEMENT_NODE || !has_name(node->name, name)))
        node = node->next;
    if (node != NULL)
        g_hash_table_add(self->used, (gpointer)node);
    *child = node;
    return node != NULL;
}

PsKnowledgePlace ps_knowledge_reader_get_place(const PsKnowledgeReader *self, const xmlNode *node)
{
    return (PsKnowledgePlace){self->file, (int)xmlGetLineNo(node)};
}

/* Runs of white space become one space, as they do in the catalogues of translations. */
static const char *keep_content(PsKnowledgeReader *self, const xmlNode *node)
{
    xmlChar *content = xmlNodeGetContent(node);
    g_auto(GStrv) words =
        g_strsplit_set(content != NULL ? (const char *)content : "", " \t\r\n", -1);
    g_autoptr(GString) text = g_string_new(NULL);

    xmlFree(content);
    for (GStrv word = words; *word != NULL; word++) {
        if (**word != '\0')
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", *word);
    }
    return g_string_chunk_insert(self->knowledge->strings, text->str);
}

const char *ps_knowledge_reader_get_string(PsKnowledgeReader *self, const xmlNode *node,
                                           const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        if (has_name(attribute->name, name)) {
            g_hash_table_add(self->used, (gpointer)attribute);
            return keep_content(self, (const xmlNode *)attribute);
        }
    }
    return NULL;
}

const char *ps_knowledge_reader_require(PsKnowledgeReader *self, const xmlNode *node,
                                        const char *name)
{
    const char *text = ps_knowledge_reader_get_string(self, node, name);

    if (text != NULL && *text != '\0')
        return text;
    ps_knowledge_reader_fail(self, node, "<%s> needs the attribute \"%s\".", node->name, name);
    return "";
}

GStrv ps_knowledge_reader_get_words(PsKnowledgeReader *self, const xmlNode *node, const char *name)
{
    const char *text = ps_knowledge_reader_get_string(self, node, name);

    return g_strsplit(text != NULL ? text : "", " ", -1);
}

double ps_knowledge_reader_get_number(PsKnowledgeReader *self, const xmlNode *node,
                                      const char *name)
{
    static const struct {
        const char *suffix;
        double factor;
    } units[] = {{"", 1},     {"%", 1},     {"ms", 1e-3}, {"s", 1},        {"min", 60},
                 {"h", 3600}, {"d", 86400}, {"KB", 1024}, {"MB", 1048576}, {"GB", 1073741824}};
    const char *text = ps_knowledge_reader_get_string(self, node, name);
    char *end;

    if (text == NULL)
        return (double)NAN;

    double value = g_ascii_strtod(text, &end);
    for (gsize i = 0; end != text && isfinite(value) && i < G_N_ELEMENTS(units); i++) {
        if (g_ascii_strcasecmp(end + (*end == ' '), units[i].suffix) == 0)
            return value * units[i].factor;
    }
    ps_knowledge_reader_fail(
        self, node, "%s=\"%s\" is not a number such as 2.5, 25ms, 3min or 500MB.", name, text);
    return (double)NAN;
}

int ps_knowledge_reader_get_choice(PsKnowledgeReader *self, const xmlNode *node, const char *name,
                                   const char *choices, int absent)
{
    const char *text = ps_knowledge_reader_get_string(self, node, name);
    g_auto(GStrv) list = g_strsplit(choices, " ", -1);

    if (text == NULL)
        return absent;
    for (int i = 0; list[i] != NULL; i++) {
        if (g_ascii_strcasecmp(list[i], text) == 0)
            return i;
    }
    ps_knowledge_reader_fail(self, node, "%s=\"%s\" is none of: %s.", name, text, choices);
    return absent;
}

gboolean ps_knowledge_reader_get_flag(PsKnowledgeReader *self, const xmlNode *node,
                                      const char *name, gboolean absent)
{
    return ps_knowledge_reader_get_choice(self, node, name, "false true", absent);
}

int ps_knowledge_reader_get_resource(PsKnowledgeReader *self, const xmlNode *node, int absent)
{
    return ps_knowledge_reader_get_choice(self, node, "resource",
                                          "cpu memory handles disk network application", absent);
}

PsUnit ps_knowledge_reader_get_unit(PsKnowledgeReader *self, const xmlNode *node, PsUnit absent)
{
    const char *text = ps_knowledge_reader_get_string(self, node, "unit");
    PsUnit unit = absent;

    if (text != NULL && !ps_unit_from_string(text, &unit))
        ps_knowledge_reader_fail(self, node,
                                 "unit=\"%s\" is no unit such as percent, bytes or seconds.", text);
    return unit;
}

PsCounterPath *ps_knowledge_reader_dup_path(PsKnowledgeReader *self, const xmlNode *node)
{
    const char *text = ps_knowledge_reader_require(self, node, "path");
    PsCounterPath *path = ps_counter_path_parse(text);

    if (*text != '\0' && (*path->object == '\0' || *path->counter == '\0'))
        ps_knowledge_reader_fail(self, node, "\"%s\" is not a path such as \\Object(*)\\Counter.",
                                 text);
    return path;
}

const PsMeasure *ps_knowledge_reader_get_measure(PsKnowledgeReader *self, const xmlNode *node,
                                                 const char *name)
{
    const char *id = ps_knowledge_reader_get_string(self, node, name);

    if (id == NULL)
        return NULL;
    return ps_knowledge_intern_measure(self->knowledge, id,
                                       ps_knowledge_reader_get_place(self, node));
}

const PsMeasure *ps_knowledge_reader_require_measure(PsKnowledgeReader *self, const xmlNode *node,
                                                     const char *name)
{
    return *ps_knowledge_reader_require(self, node, name) != '\0'
               ? ps_knowledge_reader_get_measure(self, node, name)
               : NULL;
}

const PsCause *ps_knowledge_reader_get_cause(PsKnowledgeReader *self, const xmlNode *node,
                                             const char *name)
{
    const char *id = ps_knowledge_reader_get_string(self, node, name);

    if (id == NULL)
        return NULL;
    return ps_knowledge_intern_cause(self->knowledge, id,
                                     ps_knowledge_reader_get_place(self, node));
}

const char *ps_knowledge_reader_get_text(PsKnowledgeReader *self, const xmlNode *node)
{
    const char *text = keep_content(self, node);

    if (*text == '\0')
        ps_knowledge_reader_fail(self, node, "<%s> has no text.", node->name);
    for (const char *open = text; (open = strchr(open, '{')) != NULL; open++) {
        g_autofree char *name = g_strndup(open + 1, strcspn(open + 1, "}"));
        g_autofree char *suggestion = ps_check_suggest(name, placeholders, "");

        if (!g_strv_contains(placeholders, name) || open[1 + strlen(name)] != '}')
            ps_knowledge_reader_fail(self, node, "{%s} is not a placeholder.%s", name, suggestion);
    }
    return text;
}

void ps_knowledge_reader_read_texts(PsKnowledgeReader *self, const xmlNode *parent,
                                    const char *name, GArray *texts)
{
    guint position = 0;

    for (const xmlNode *node = NULL; ps_knowledge_reader_next(self, parent, name, &node);) {
        PsKnowledgeText text = {
            .text = ps_knowledge_reader_get_text(self, node),
            .condition = ps_knowledge_reader_get_choice(
                self, node, "when", "always ongoing no-culprit no-trace no-pool", PS_TEXT_ALWAYS),
            .cause = ps_knowledge_reader_get_cause(self, node, "cause"),
            .measure = ps_knowledge_reader_get_measure(self, node, "measure"),
            .resource = ps_knowledge_reader_get_resource(self, node, -1),
        };

        g_array_insert_val(texts, position++, text);
    }
}

void ps_knowledge_reader_report_unused(PsKnowledgeReader *self, const xmlNode *node)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        if (!g_hash_table_contains(self->used, attribute))
            ps_knowledge_reader_fail(self, node, "<%s> has no attribute \"%s\".", node->name,
                                     attribute->name);
    }
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (g_hash_table_contains(self->used, child))
            ps_knowledge_reader_report_unused(self, child);
        else if (child->type == XML_ELEMENT_NODE)
            ps_knowledge_reader_fail(self, child, "<%s> has no meaning in <%s>.", child->name,
                                     node->name);
    }
}
