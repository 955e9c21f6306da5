/* Small changes to an XML tree that leave all else in it alone. */
#include "threshold/edit/tree.h"

#include "threshold/element.h"

#include <libxml/xmlsave.h>

static const char *get_last_step(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash != NULL ? slash + 1 : path;
}

xmlNode *ps_tree_find(const xmlNode *from, const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    while (from != NULL && *path != '\0' && *path != '@') {
        gsize length = strcspn(path, "[/");
        g_autofree char *name = g_strndup(path, length);
        guint64 index = path[length] == '[' ? g_ascii_strtoull(path + length + 1, NULL, 10) : 0;
        const xmlNode *child = NULL;

        while (ps_element_next_child(from, name, &child) && index > 0)
            index--;
        from = child;
        path += strcspn(path, "/");
        path += *path == '/';
    }
    return (xmlNode *)from;
}

guint ps_tree_count(const xmlNode *parent, const char *name)
{
    g_return_val_if_fail(name != NULL, 0);

    guint count = 0;

    for (const xmlNode *child = NULL; parent && ps_element_next_child(parent, name, &child);)
        count++;
    return count;
}

static xmlAttr *find_attribute(const xmlNode *node, const char *name)
{
    xmlAttr *attribute = node->properties;

    while (attribute != NULL && g_ascii_strcasecmp((const char *)attribute->name, name) != 0)
        attribute = attribute->next;
    return attribute;
}

/* HTML is usually in CDATA, but may also be written as elements. */
static gboolean holds_html(const xmlNode *node)
{
    return ps_element_is(node, "DESCRIPTION") || ps_element_is(node, "NEXTSTEPS");
}

static gboolean is_content(const xmlNode *child)
{
    return child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE ||
           (child->type == XML_ELEMENT_NODE && holds_html(child->parent));
}

char *ps_tree_dump(const xmlNode *node)
{
    xmlBuffer *buffer = xmlBufferCreate();

    xmlNodeDump(buffer, node->doc, (xmlNode *)node, 0, 0);

    char *text = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

/* Text that starts on the line after its tag is indented to suit the file. The spaces in a
 * here-string are part of its value, so those stay. */
static char *remove_indentation(const char *text)
{
    if (*text != '\n' || strstr(text, "@\"\n") != NULL || strstr(text, "@'\n") != NULL)
        return g_strdup(text);

    g_auto(GStrv) lines = g_strsplit(text + 1, "\n", -1);
    GString *result = g_string_new(NULL);
    gsize margin = G_MAXSIZE;

    for (char **line = lines; *line != NULL; line++) {
        gsize spaces = strspn(*line, " \t");

        if ((*line)[spaces] != '\0')
            margin = MIN(margin, spaces);
    }
    for (char **line = lines; *line != NULL; line++)
        g_string_append_printf(result, "%s\n", *line + MIN(margin, strlen(*line)));
    return g_strchomp(g_string_free(result, FALSE));
}

static char *get_text(const xmlNode *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean has_markup = holds_html(node) && xmlFirstElementChild((xmlNode *)node) != NULL;

    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (!is_content(child))
            continue;

        g_autofree char *markup =
            has_markup && child->type != XML_CDATA_SECTION_NODE ? ps_tree_dump(child) : NULL;
        g_string_append(text, markup != NULL ? markup : (const char *)child->content);
    }
    return remove_indentation(text->str);
}

char *ps_tree_get(const xmlNode *from, const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    const xmlNode *node = ps_tree_find(from, path);
    const char *last = get_last_step(path);

    if (node == NULL)
        return g_strdup("");
    if (*last != '@')
        return get_text(node);

    const xmlAttr *attribute = find_attribute(node, last + 1);
    xmlChar *content = attribute != NULL ? xmlNodeGetContent((const xmlNode *)attribute) : NULL;
    char *value = g_strdup(content != NULL ? (const char *)content : "");

    xmlFree(content);
    return value;
}

/* Pasted text may hold characters that no XML file can. */
static char *keep_xml_characters(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *result = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);

        if (c == '\r' && at[1] != '\n')
            c = '\n';
        if (c == '\t' || c == '\n' || (c >= ' ' && c != 0xfffe && c != 0xffff))
            g_string_append_unichar(result, c);
    }
    return g_string_free(result, FALSE);
}

static void set_attribute(xmlNode *node, const char *name, const char *value)
{
    xmlAttr *old = find_attribute(node, name);

    if (*value != '\0')
        xmlSetNsProp(node, old != NULL ? old->ns : NULL, old != NULL ? old->name : BAD_CAST name,
                     BAD_CAST value);
    else if (old != NULL)
        xmlRemoveProp(old);
}

static void set_text(xmlNode *node, const char *text)
{
    for (xmlNode *child = node->children, *next; child != NULL; child = next) {
        next = child->next;
        if (is_content(child)) {
            xmlUnlinkNode(child);
            xmlFreeNode(child);
        }
    }
    if (holds_html(node) || ps_element_is(node, "CODE"))
        xmlAddChild(node, xmlNewCDataBlock(node->doc, BAD_CAST text, (int)strlen(text)));
    else
        xmlAddChild(node, xmlNewDocText(node->doc, BAD_CAST text));
}

void ps_tree_set(xmlNode *from, const char *path, const char *value)
{
    const char *last = get_last_step(path);
    g_autofree char *above = g_strndup(path, last - path);
    g_autofree char *clean = keep_xml_characters(value);
    xmlNode *parent = ps_tree_find(from, above);

    g_return_if_fail(parent != NULL);

    if (*last == '@') {
        set_attribute(parent, last + 1, clean);
    } else {
        xmlNode *node = ps_tree_find(parent, last);

        set_text(node != NULL ? node : ps_tree_add(parent, last), clean);
    }
}

/* A line break, and two spaces for each element around `node`. */
static xmlNode *new_margin(const xmlNode *node)
{
    g_autoptr(GString) text = g_string_new("\n");

    for (const xmlNode *at = node->parent; at->type == XML_ELEMENT_NODE; at = at->parent)
        g_string_append(text, "  ");
    return xmlNewDocText(node->doc, BAD_CAST text->str);
}

static gboolean is_margin(xmlNode *node)
{
    return node != NULL && node->type == XML_TEXT_NODE && xmlIsBlankNode(node);
}

xmlNode *ps_tree_insert(xmlNode *parent, xmlNode *child)
{
    xmlNode *anchor = parent->last;

    while (anchor != NULL && !ps_element_is(anchor, (const char *)child->name))
        anchor = anchor->prev;
    if (anchor != NULL) {
        xmlAddNextSibling(anchor, child);
    } else if (is_margin(parent->last)) {
        xmlAddPrevSibling(parent->last, child);
    } else {
        xmlAddChild(parent, child);
        xmlAddChild(parent, new_margin(parent));
    }
    xmlAddPrevSibling(child, new_margin(child));
    return child;
}

xmlNode *ps_tree_add(xmlNode *parent, const char *name)
{
    return ps_tree_insert(parent, xmlNewDocNode(parent->doc, NULL, BAD_CAST name, NULL));
}

void ps_tree_remove(xmlNode *node)
{
    if (is_margin(node->prev)) {
        xmlNode *margin = node->prev;

        xmlUnlinkNode(margin);
        xmlFreeNode(margin);
    }
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

void ps_tree_swap(xmlNode *first, xmlNode *second)
{
    xmlNode *placeholder = xmlNewDocComment(first->doc, BAD_CAST "");

    xmlReplaceNode(first, placeholder);
    xmlReplaceNode(second, first);
    xmlReplaceNode(placeholder, second);
    xmlFreeNode(placeholder);
}

char *ps_tree_join(const char *base, const char *relative)
{
    g_return_val_if_fail(base != NULL && relative != NULL, NULL);

    return g_strconcat(base, *base != '\0' && *relative != '\0' ? "/" : "", relative, NULL);
}

GBytes *ps_tree_dump_document(xmlDoc *document, GBytes *model)
{
    xmlBuffer *buffer = xmlBufferCreate();
    xmlSaveCtxt *writer = xmlSaveToBuffer(buffer, "UTF-8", XML_SAVE_AS_XML);
    gsize size;
    const guchar *old = g_bytes_get_data(model, &size);
    gboolean has_returns = memchr(old, '\r', size) != NULL;

    /* Windows PowerShell, and so PAL, takes a file without a byte order mark for ANSI. */
    gboolean has_mark = old[0] >= 0xef;
    GString *result = g_string_new(has_mark ? "\xef\xbb\xbf" : "");

    xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    xmlSaveDoc(writer, document);
    xmlSaveClose(writer);
    for (const char *at = (const char *)xmlBufferContent(buffer); *at != '\0'; at++) {
        if (has_returns && *at == '\n')
            g_string_append_c(result, '\r');
        g_string_append_c(result, *at);
    }
    xmlBufferFree(buffer);
    return g_string_free_to_bytes(result);
}
