/* Reads the elements of a threshold file. */
#include "threshold/element.h"

#include "threshold/pattern.h"

#include <math.h>

gboolean ps_element_is(const xmlNode *node, const char *name)
{
    g_return_val_if_fail(node != NULL, FALSE);

    return node->type == XML_ELEMENT_NODE &&
           g_ascii_strcasecmp((const char *)node->name, name) == 0;
}

static const xmlNode *find_element(const xmlNode *node, const char *name)
{
    while (node != NULL && !ps_element_is(node, name))
        node = node->next;
    return node;
}

gboolean ps_element_next_child(const xmlNode *parent, const char *name, const xmlNode **child)
{
    g_return_val_if_fail(parent != NULL, FALSE);

    *child = find_element(*child != NULL ? (*child)->next : parent->children, name);
    return *child != NULL;
}

int ps_element_get_line(const xmlNode *node)
{
    return (int)CLAMP(xmlGetLineNo(node), 1, G_MAXINT);
}

char *ps_element_keep(PsThresholdFile *file, const char *text)
{
    return g_string_chunk_insert(file->strings, text);
}

char *ps_element_get_text(PsThresholdFile *file, const xmlNode *node)
{
    xmlChar *content = node != NULL ? xmlNodeGetContent(node) : NULL;
    char *kept = ps_element_keep(file, content != NULL ? (const char *)content : "");

    xmlFree(content);
    return kept;
}

const char *ps_element_get_attribute(PsThresholdFile *file, const xmlNode *node, const char *name)
{
    for (const xmlAttr *at = node->properties; at != NULL; at = at->next) {
        if (g_ascii_strcasecmp((const char *)at->name, name) == 0)
            return g_strstrip(ps_element_get_text(file, (const xmlNode *)at));
    }
    return "";
}

gboolean ps_element_get_flag(PsThresholdFile *file, const xmlNode *node, const char *name,
                             gboolean absent)
{
    const char *text = ps_element_get_attribute(file, node, name);

    return *text == '\0' ? absent : g_ascii_strcasecmp(text + (*text == '$'), "true") == 0;
}

double ps_element_parse_number(const char *text)
{
    char *end = NULL;
    double value = g_ascii_strtod(text, &end);

    return end != text && *end == '\0' && isfinite(value) ? value : (double)NAN;
}

double ps_element_get_number(PsThresholdFile *file, const xmlNode *node, const char *name)
{
    const char *text = ps_element_get_attribute(file, node, name);
    double value = ps_element_parse_number(text);

    if (isnan(value) && *text != '\0')
        ps_notes_add(file->notes, file->path, ps_element_get_line(node),
                     "%s=\"%s\" is not a number, and is ignored.", name, text);
    return value;
}

const char *ps_element_get_html(PsThresholdFile *file, const xmlNode *parent, const char *name)
{
    const xmlNode *node = find_element(parent->children, name);

    if (node == NULL || xmlFirstElementChild((xmlNode *)node) == NULL)
        return g_strstrip(ps_element_get_text(file, node));

    xmlBuffer *buffer = xmlBufferCreate();
    for (xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_CDATA_SECTION_NODE)
            xmlBufferCat(buffer, child->content);
        else
            xmlNodeDump(buffer, child->doc, child, 0, 0);
    }

    char *html = ps_element_keep(file, (const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return g_strstrip(html);
}

PsCode ps_element_get_code(PsThresholdFile *file, const xmlNode *parent)
{
    const xmlNode *node = find_element(parent->children, "CODE");

    return (PsCode){ps_element_get_text(file, node),
                    ps_element_get_line(node != NULL ? node : parent)};
}

void ps_element_note_unknown_children(PsThresholdFile *file, const xmlNode *parent,
                                      const char *known)
{
    for (const xmlNode *child = parent->children; child != NULL; child = child->next) {
        g_autofree char *name = child->type == XML_ELEMENT_NODE
                                    ? g_strdup_printf("* %s *", (const char *)child->name)
                                    : NULL;

        if (name != NULL && !ps_wildcard_matches(name, known))
            ps_notes_add(file->notes, file->path, ps_element_get_line(child),
                         "<%s> has no meaning in <%s>, and is ignored.", (const char *)child->name,
                         (const char *)parent->name);
    }
}
