/* Cuts an XML export into its <Event> elements. Each is parsed alone, so the file needs no root
 * element and one bad event does not hide the others. */
#include "input/lines.h"
#include "readers/csv-records.h"
#include "readers/events/model/event-builder.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

/* Windows keeps an event within 64 KiB, so more than this is an element that never ends. */
#define MAX_EVENT_SIZE ((gsize)4 * 1024 * 1024)

/* The values of UserData lie deepest: under Event, UserData and one element of the provider's. */
#define DEEPEST_ELEMENT 4

#define END_TAG "</Event>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* `event` is NULL for one that cannot be read. */
typedef void (*EventFunc)(const PsEvent *event, gpointer data);

static char *find_start(char *text, const char *end)
{
    for (char *at = text; (at = memchr(at, '<', end - at)) != NULL && end - at > 6; at++) {
        if (memcmp(at, "<Event", 6) == 0 && (at[6] == '>' || g_ascii_isspace(at[6])))
            return at;
    }
    return NULL;
}

/* Tags and the names of machines are ASCII, so no code page needs to be found. */
static GString *read_part(PsInput *part)
{
    g_autoptr(PsLines) lines = ps_lines_new(part, "UTF-8", PS_VECTOR_BEST, NULL);
    GString *text = g_string_new(NULL);
    guint64 offset;

    while (lines != NULL && ps_lines_append_block(lines, text, &offset, NULL))
        continue;
    return text;
}

static gboolean sniff(PsInput *input)
{
    g_autoptr(PsInput) head = ps_csv_records_take_head(input);
    g_autoptr(GString) text = read_part(head);

    if (text->str[strspn(text->str, " \t\r\n")] != '<')
        return FALSE;

    const char *start = find_start(text->str, text->str + text->len);
    return start != NULL && strstr(start, "<System") != NULL && strstr(start, "<Provider") != NULL;
}

static void add_text(PsEventBuilder *builder, const xmlNode *node)
{
    GString *text =
        node != NULL && node->type == XML_TEXT_NODE ? ps_event_builder_get_text(builder) : NULL;

    if (text != NULL)
        ps_text_append_valid(text, (const char *)node->content, xmlStrlen(node->content));
}

static void add_element(PsEventBuilder *builder, xmlNode *element, guint depth)
{
    ps_event_builder_open_element(builder, (const char *)element->name);
    for (const xmlAttr *attribute = element->properties; attribute != NULL;
         attribute = attribute->next) {
        ps_event_builder_open_attribute(builder, (const char *)attribute->name);
        add_text(builder, attribute->children);
    }
    ps_event_builder_open_content(builder);
    add_text(builder, element->children);
    for (xmlNode *child = xmlFirstElementChild(element); child != NULL && depth < DEEPEST_ELEMENT;
         child = xmlNextElementSibling(child))
        add_element(builder, child, depth + 1);
    ps_event_builder_close_element(builder);
}

static gboolean parse_event(PsEventBuilder *builder, char *text, gsize length, PsEvent *event)
{
    /* Events hold control characters that XML forbids. */
    for (gsize i = 0; i < length; i++) {
        if ((guchar)text[i] < ' ')
            text[i] = ' ';
    }

    /* The text begins at the element, so it has no DTD that could declare entities. Recovery keeps
     * an event whose System part is sound and whose data is not. */
    g_autoptr(xmlDoc) document =
        xmlReadMemory(text, (int)length, NULL, NULL,
                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                          XML_PARSE_RECOVER | XML_PARSE_NOCDATA | XML_PARSE_COMPACT);
    xmlNode *root = xmlDocGetRootElement(document);

    ps_event_builder_start(builder);
    if (root != NULL)
        add_element(builder, root, 1);
    return ps_event_builder_finish(builder, event);
}

/* Passes on the complete events and removes them, leaving what may be the start of the next. */
static void take_events(GString *text, EventFunc func, gpointer data)
{
    g_autoptr(PsEventBuilder) builder = ps_event_builder_new();
    char *limit = text->str + text->len;
    char *at = text->str;
    PsEvent event;

    for (char *end; (end = strstr(at, END_TAG)) != NULL; at = end) {
        char *start = find_start(at, end);

        end += strlen(END_TAG);
        for (char *next; start != NULL && (next = find_start(start + 1, end)) != NULL; start = next)
            func(NULL, data);
        func(start != NULL && parse_event(builder, start, end - start, &event) ? &event : NULL,
             data);
    }
    if ((gsize)(limit - at) > MAX_EVENT_SIZE) {
        if (find_start(at, limit) != NULL)
            func(NULL, data);
        at = limit - strlen(END_TAG);
    }
    g_string_erase(text, 0, at - text->str);
}

static void add_to_file(const PsEvent *event, gpointer file)
{
    if (event != NULL)
        ps_event_file_add(file, event);
    else
        ps_event_file_skip(file);
}

static gboolean read_export(PsEventFile *file, GError **error)
{
    g_autoptr(PsLines) lines =
        ps_lines_new(file->input, file->collector->options->encoding, PS_VECTOR_BEST, error);
    g_autoptr(GString) text = g_string_new(NULL);
    guint64 offset;

    while (lines != NULL && ps_lines_append_block(lines, text, &offset, error) &&
           ps_evidence_collector_continue(file->collector, offset, error))
        take_events(text, add_to_file, file);
    if (find_start(text->str, text->str + text->len) != NULL)
        ps_event_file_skip(file);
    return *error == NULL;
}

static void add_computer(const PsEvent *event, gpointer peek)
{
    if (event != NULL)
        ps_peek_add_computer(peek, event->computer);
}

static void add_time(const PsEvent *event, gpointer range)
{
    if (event != NULL)
        ps_range_include(range, event->time);
}

static void peek_export(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_autoptr(PsInput) head = ps_csv_records_take_head(input);
    g_autoptr(GString) head_text = read_part(head);

    peek->is_utc = TRUE;
    take_events(head_text, add_computer, peek);
    if (!peek->wants_range)
        return;

    g_autoptr(PsInput) ends = ps_csv_records_take_ends(input);
    g_autoptr(GString) ends_text = read_part(ends);
    take_events(ends_text, add_time, &peek->range);
}

const PsEventFormat ps_xml_export_format = {"xml", N_("Event log, exported as XML"), sniff,
                                            peek_export, read_export};
