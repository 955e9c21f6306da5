/* Reads the tables of meanings. The first row that matches an event decides, and the user's rows
 * come before the bundled ones. */
#include "readers/events/model/meanings.h"

#include "base/paths.h"
#include "base/prefix.h"
#include "input/expansion/folder.h"
#include "input/lines.h"
#include "input/text/cells.h"
#include "readers/events/model/details.h"

#include <glib/gi18n-lib.h>

/* A file of the wrong kind has a problem on every line. */
#define MAX_NOTED_PROBLEMS 10

const char *const ps_event_topics[PS_EVENT_TOPICS] = {"cpu",     "memory",      "handles", "disk",
                                                      "network", "application", "system"};

enum {
    PROVIDER,
    IDS,
    LEVEL,
    RESOURCE,
    DETAIL,
    MEANING,
    COLUMNS
};

typedef struct {
    PsEventMeaning meaning;
    char *text;
    char *pattern;
    GArray *ids;
} Row;

struct PsMeanings {
    GPtrArray *rows;
    gboolean loads_bundled;
};

static void free_row(Row *row)
{
    g_free(row->text);
    g_free(row->pattern);
    g_array_unref(row->ids);
    g_free(row);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Row, free_row)

const char *ps_provider_shorten(const char *provider)
{
    ps_skip_prefix(&provider, "Microsoft-Windows-");
    return provider;
}

static int find_word(const char *word, const char *const *words, int count)
{
    while (--count >= 0 && g_ascii_strcasecmp(word, words[count]) != 0)
        continue;
    return count;
}

static gboolean parse_ids(const char *text, GArray *ids)
{
    g_auto(GStrv) parts = g_strsplit_set(text, ", ", -1);

    for (char **part = parts; *part != NULL; part++) {
        guint64 id;

        if (**part == '\0')
            continue;
        if (!g_ascii_string_to_unsigned(*part, 10, 0, G_MAXUINT16, &id, NULL))
            return FALSE;
        g_array_append_val(ids, id);
    }
    return ids->len > 0;
}

/* A number, and after it the kind of value that it should be, if that is known: "2 pool". */
static gboolean parse_detail(const char *text, PsEventMeaning *meaning)
{
    char *rest;
    guint64 number = g_ascii_strtoull(text, &rest, 10);

    meaning->detail = (guint)number;
    return *text == '\0' || (number >= 1 && number <= PS_EVENT_MAX_VALUES &&
                             ps_detail_kind_parse(rest + strspn(rest, " "), &meaning->detail_kind));
}

/* Returns what is wrong with the row, or NULL. */
static const char *add_row(PsMeanings *self, char **cells)
{
    static const char *const levels[] = {"information", "warning", "critical", "ignore"};
    g_autoptr(Row) row = g_new0(Row, 1);
    int level = find_word(cells[LEVEL], levels, G_N_ELEMENTS(levels));
    int topic = find_word(cells[RESOURCE], ps_event_topics, PS_EVENT_TOPICS);
    gboolean ignores = level > PS_MARKER_CRITICAL;
    PsEventMeaning meaning = {NULL, level, topic, .is_bundled = self->loads_bundled};

    row->ids = g_array_new(FALSE, FALSE, sizeof(guint64));
    if (*cells[PROVIDER] == '\0' || !parse_ids(cells[IDS], row->ids))
        return NC_("phrase",
                   "its first two cells must be a provider and its event ids, such as 101, 102");
    if (level < 0)
        return NC_("phrase", "the level must be information, warning, critical or ignore");
    if (!ignores && topic < 0)
        return NC_(
            "phrase",
            "the resource must be cpu, memory, handles, disk, network, application or system");
    if (!parse_detail(cells[DETAIL], &meaning))
        return NC_(
            "phrase",
            "the detail must be empty, or the number of a value and perhaps its kind, such as 2 "
            "pool");
    if (!ignores && *cells[MEANING] == '\0')
        return NC_("phrase", "the meaning is missing");
    row->pattern = g_utf8_strdown(ps_provider_shorten(cells[PROVIDER]), -1);
    if (!ignores) {
        meaning.text = row->text = g_strdup(cells[MEANING]);
        row->meaning = meaning;
    }
    g_ptr_array_add(self->rows, g_steal_pointer(&row));
    return NULL;
}

/* Someone who types the table does not quote a sentence for its commas, so it takes the rest. */
static char *take_meaning(PsCsvCells *splitter)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    const char *rest = splitter->next;

    if (!ps_csv_cells_next(splitter, cell) || splitter->quoted || splitter->separator == '\t')
        return g_strdup(cell->str);

    gsize length = strlen(rest);
    while (length > 0 && (rest[length - 1] == splitter->separator || rest[length - 1] == ' '))
        length--;
    return g_strchug(g_strndup(rest, length));
}

static const char *parse_line(PsMeanings *self, const char *text, char *separator)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) cell = g_string_new(NULL);
    const char *start = text + strspn(text, " \t\",;");

    if (*start == '\0' || *start == '#')
        return NULL;
    if (*separator == '\0' || strchr(text, *separator) == NULL)
        *separator = strchr(text, '\t') != NULL ? '\t' : ps_csv_cells_guess_separator(text);

    PsCsvCells splitter = PS_CELLS_INIT(text, *separator);
    while (cells->len < MEANING)
        g_ptr_array_add(cells, g_strdup(ps_csv_cells_next(&splitter, cell) ? cell->str : ""));
    g_ptr_array_add(cells, take_meaning(&splitter));
    if (g_ascii_strcasecmp(cells->pdata[PROVIDER], "provider") == 0)
        return NULL;
    return add_row(self, (char **)cells->pdata);
}

static void load_file(PsMeanings *self, const char *path, PsNotes *notes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsInput) input = ps_input_open(path, &error);
    g_autoptr(PsLines) lines =
        input != NULL ? ps_lines_new(input, NULL, PS_VECTOR_BEST, &error) : NULL;
    char separator = '\0';
    guint problems = 0;
    PsLine line;

    for (gint64 number = 1; lines != NULL && ps_lines_next_text(lines, &line, &error); number++) {
        g_autoptr(GString) text = g_string_new_len(line.text, (gssize)line.length);

        /* Text from a web page has no-break spaces, which no provider would match. */
        g_string_replace(text, "\u00A0", " ", 0);
        const char *problem = parse_line(self, text->str, &separator);

        if (problem != NULL && problems++ < MAX_NOTED_PROBLEMS)
            ps_notes_add(notes, ps_input_get_name(input), number,
                         "This meaning of an event was not used: %s.", problem);
    }
    if (error != NULL)
        ps_notes_add_failure(notes, NULL, 0, error, "Meanings of events were not loaded. %s",
                             error->message);
}

PsMeanings *ps_meanings_load(PsNotes *notes)
{
    PsMeanings *self = g_new0(PsMeanings, 1);
    g_auto(GStrv) own = ps_folder_list_config("events");
    g_autofree char *bundled = ps_paths_get_data("thresholds/events/meanings.tsv");

    self->rows = g_ptr_array_new_with_free_func((GDestroyNotify)free_row);
    for (char **path = own; *path != NULL; path++)
        load_file(self, *path, notes);
    self->loads_bundled = TRUE;
    load_file(self, bundled, notes);
    return self;
}

void ps_meanings_free(PsMeanings *self)
{
    g_ptr_array_unref(self->rows);
    g_free(self);
}

static gboolean matches_provider(const Row *row, const char *provider)
{
    g_autofree char *name =
        provider != NULL ? g_utf8_strdown(ps_provider_shorten(provider), -1) : NULL;

    return name != NULL && g_pattern_match_simple(row->pattern, name);
}

/* Some provider or other uses every id for something else. So a row for all providers passes over
 * routine news, and over an event whose data is not of the kind that the row expects. */
static gboolean suits_any_provider(const Row *row, const PsEvent *event)
{
    const PsEventMeaning *meaning = &row->meaning;
    gboolean has_data = event->value_count > 0 || event->message != NULL;

    if (event->level == PS_LEVEL_INFORMATION)
        return FALSE;
    if (meaning->detail_kind == PS_DETAIL_TEXT || !has_data)
        return TRUE;

    g_autofree char *detail = ps_event_get_detail(event, meaning->detail, meaning->detail_kind);
    return detail != NULL;
}

static gboolean matches(const Row *row, const PsEvent *event)
{
    for (guint i = 0; i < row->ids->len; i++) {
        if (g_array_index(row->ids, guint64, i) != event->id)
            continue;
        return strcmp(row->pattern, "*") == 0
                   ? suits_any_provider(row, event)
                   : matches_provider(row, event->provider) || matches_provider(row, event->source);
    }
    return FALSE;
}

PsEventMeaning ps_meanings_find(const PsMeanings *self, const PsEvent *event)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = self->rows->pdata[i];

        if (matches(row, event))
            return row->meaning;
    }
    return (PsEventMeaning){0};
}
