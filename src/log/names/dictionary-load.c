/* Reads the three kinds of file that pair localised names with English ones. */
#include "base/error.h"
#include "input/text/cells.h"
#include "log/names/dictionary.h"

#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

static gboolean is_comment(const char *line)
{
    return line[strspn(line, " \"")] == '#';
}

static GPtrArray *split(const char *line, char separator)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) cell = g_string_new(NULL);

    for (PsCsvCells splitter = PS_CELLS_INIT(line, separator);
         ps_csv_cells_next(&splitter, cell);) {
        /* Text from a web page has no-break spaces, which no rule would match. */
        g_string_replace(cell, "\u00A0", " ", 0);
        g_ptr_array_add(cells, g_strstrip(g_strdup(cell->str)));
    }
    return cells;
}

/* An object's own row has an empty second cell. That shows the separator, where counting would be
 * misled by the commas in names.  */
static char find_separator(char **lines)
{
    for (const char *separator = "\t;,|"; *separator != '\0'; separator++) {
        for (char **line = lines; *line != NULL; line++) {
            g_autoptr(GPtrArray) cells = split(*line, *separator);

            if (!is_comment(*line) && cells->len >= 3 && *(char *)cells->pdata[0] != '\0' &&
                *(char *)cells->pdata[1] == '\0')
                return *separator;
        }
    }
    return '\t';
}

/* A row is an object, a counter (empty for the object's own row), then any localised names. */
static guint load_table(PsDictionary *self, char **lines)
{
    char separator = find_separator(lines);
    guint count = 0;

    for (char **line = lines; *line != NULL; line++) {
        g_autoptr(GPtrArray) cells = split(*line, separator);

        if (is_comment(*line) || cells->len < 3)
            continue;

        const char *object = cells->pdata[0];
        const char *counter = cells->pdata[1];
        if (*object == '\0' || g_ascii_strcasecmp(object, "object") == 0)
            continue;
        for (guint i = 2; i < cells->len; i++, count++) {
            const char *scope = *counter != '\0' ? object : PS_DICTIONARY_OBJECTS;
            const char *english = *counter != '\0' ? counter : object;
            const char *localised = cells->pdata[i];

            ps_dictionary_add(self, scope, english, *localised != '\0' ? localised : english);
        }
    }
    return count;
}

/* Names have even numbers; the odd ones are help texts. The English section is read first. */
static guint load_dump(PsDictionary *self, char **lines)
{
    g_autoptr(GHashTable) english_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint count = 0;

    for (int pass = 0; pass < 2; pass++) {
        gboolean wanted = FALSE;

        for (char **line = lines; *line != NULL; line++) {
            const char *text = g_strstrip(*line);
            gsize digits = strspn(text, "0123456789");

            if (*text == '[')
                wanted = g_ascii_strncasecmp(text, "[PerfStrings_", 13) == 0 &&
                         (strcmp(text + 13, "009]") == 0) == (pass == 0);
            if (!wanted || digits == 0 || text[digits] != '=' || text[digits - 1] % 2 != 0)
                continue;

            g_autofree char *number = g_strndup(text, digits);
            const char *name = text + digits + 1;
            const char *english = g_hash_table_lookup(english_names, number);
            if (pass == 0) {
                g_hash_table_insert(english_names, g_steal_pointer(&number), (gpointer)name);
            } else if (english != NULL) {
                ps_dictionary_add(self, PS_DICTIONARY_ANY, english, name);
                count++;
            }
        }
    }
    return count;
}

/* Some of PAL's values are escaped twice. */
static char *get_attribute(xmlNode *node, const xmlChar *name)
{
    xmlChar *raw = xmlGetProp(node, name);
    GString *value = g_string_new((const char *)raw);

    xmlFree(raw);
    g_string_replace(value, "&gt;", ">", 0);
    g_string_replace(value, "&lt;", "<", 0);
    g_string_replace(value, "&amp;", "&", 0);
    return g_string_free(value, FALSE);
}

static char *load_element(PsDictionary *self, const char *scope, xmlNode *node)
{
    char *english = get_attribute(node, BAD_CAST "enUS");

    for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next) {
        g_autofree char *localised = get_attribute(node, attribute->name);

        ps_dictionary_add(self, scope, english, localised);
    }
    return english;
}

static guint load_counter_lang(PsDictionary *self, const char *text)
{
    g_autoptr(xmlDoc) document = xmlReadMemory(text, (int)strlen(text), NULL, "UTF-8",
                                               XML_PARSE_NONET | XML_PARSE_NOERROR |
                                                   XML_PARSE_NOWARNING | XML_PARSE_IGNORE_ENC);
    guint count = 0;

    if (document == NULL || document->intSubset != NULL)
        return 0;
    for (xmlNode *object = xmlFirstElementChild(xmlDocGetRootElement(document)); object != NULL;
         object = xmlNextElementSibling(object)) {
        g_autofree char *english = load_element(self, PS_DICTIONARY_OBJECTS, object);

        count += *english != '\0';
        for (xmlNode *counter = xmlFirstElementChild(object); counter != NULL;
             counter = xmlNextElementSibling(counter))
            g_free(load_element(self, english, counter));
    }
    return count;
}

gboolean ps_dictionary_load(PsDictionary *self, const char *text, GError **error)
{
    const char *start = text + strspn(text, " \t\r\n");
    guint count;

    if (*start == '<') {
        count = load_counter_lang(self, start);
    } else {
        g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);

        count = strstr(text, "[PerfStrings_") != NULL ? load_dump(self, lines)
                                                      : load_table(self, lines);
    }
    if (count == 0)
        ps_error_set(error, PS_ERROR_UNKNOWN_FORMAT,
                     "It pairs no localised name with an English one. Expected a lodctr /s "
                     "dump with both languages, CounterLang.xml or a table of object, "
                     "counter and localised names.");
    return count > 0;
}
