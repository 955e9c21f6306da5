/* Checks the shape of a value before it is shown. Any program can log under any provider and id, so
 * the place of a value alone does not make it harmless. */
#include "readers/events/model/details.h"

#include <glib/gi18n-lib.h>

/* In characters. A service's or a database's name may be longer, but seldom is. */
#define MAX_NAME_LENGTH 80
#define MAX_TEXT_LENGTH 200

/* An exception's type and message come before its stack. */
#define MAX_SEARCHED_BYTES 2048

#define NAME_PUNCTUATION " ._-+$#&()"
#define PATH_PUNCTUATION NAME_PUNCTUATION ":\\/?{}"
#define DEVICE_PREFIX "\\Device\\"

gboolean ps_detail_kind_parse(const char *word, PsDetailKind *kind)
{
    static const char *const words[] = {
        [PS_DETAIL_TEXT] = "",           [PS_DETAIL_DEVICE] = "device",
        [PS_DETAIL_PROGRAM] = "program", [PS_DETAIL_SERVICE] = "service",
        [PS_DETAIL_POOL] = "pool",       [PS_DETAIL_DATABASE] = "database",
        [PS_DETAIL_FILE] = "file",
    };

    for (*kind = 0; *kind < G_N_ELEMENTS(words); (*kind)++) {
        if (g_ascii_strcasecmp(word, words[*kind]) == 0)
            return TRUE;
    }
    return FALSE;
}

/* The number of bytes at the start of `text` that are letters, digits or `punctuation`. */
static gsize measure(const char *text, const char *punctuation)
{
    const char *at = text;

    while (*at != '\0' &&
           (g_ascii_isalnum(*at) || (guchar)*at >= 0x80 || strchr(punctuation, *at) != NULL))
        at++;
    return at - text;
}

static char *take_if_made_of(const char *text, const char *punctuation, glong most)
{
    g_autofree char *bare = g_strstrip(g_strdup(text));

    return *bare != '\0' && bare[measure(bare, punctuation)] == '\0' &&
                   g_utf8_strlen(bare, -1) <= most
               ? g_steal_pointer(&bare)
               : NULL;
}

static char *find_device(const char *text)
{
    const char *start = strstr(text, DEVICE_PREFIX);
    gsize length = start != NULL ? measure(start, "\\_") : 0;

    return length > 0 && length <= MAX_NAME_LENGTH ? g_strndup(start, length) : NULL;
}

/* .NET's events have all their text in one value, which begins "Application: w3wp.exe". */
static char *find_program(const char *text)
{
    const char *end = strstr(text, ".exe");

    if (end == NULL)
        end = strstr(text, ".EXE");
    if (end == NULL)
        return NULL;

    const char *start = end;
    while (start > text && strchr(":\\/", start[-1]) == NULL)
        start--;

    g_autofree char *name = g_strndup(start, end + strlen(".exe") - start);
    return take_if_made_of(name, NAME_PUNCTUATION, MAX_NAME_LENGTH);
}

/* The messages of WAS put each of their values in quotes, and in order. */
static char *find_quoted(const char *message, guint number)
{
    g_auto(GStrv) parts = g_strsplit_set(message, "'\"", 2 * (gint)number + 1);

    return g_strv_length(parts) > 2 * number
               ? take_if_made_of(parts[2 * number - 1], NAME_PUNCTUATION, MAX_NAME_LENGTH)
               : NULL;
}

static char *find_in_message(const char *message, guint number, PsDetailKind kind)
{
    return kind == PS_DETAIL_DEVICE    ? find_device(message)
           : kind == PS_DETAIL_PROGRAM ? find_program(message)
           : kind == PS_DETAIL_POOL    ? find_quoted(message, number)
                                       : NULL;
}

char *ps_event_get_detail(const PsEvent *event, guint number, PsDetailKind kind)
{
    g_return_val_if_fail(event != NULL && number > 0, NULL);

    if (event->value_count == 0 && event->message != NULL)
        return find_in_message(event->message, number, kind);
    if (number > event->value_count || *event->values[number - 1].value == '\0')
        return NULL;

    const char *value = event->values[number - 1].value;
    char *name = NULL;
    switch (kind) {
    case PS_DETAIL_TEXT:
        return g_strstrip(
            g_utf8_substring(value, 0, MIN(g_utf8_strlen(value, -1), MAX_TEXT_LENGTH)));
    case PS_DETAIL_DEVICE:
        return find_device(value);
    case PS_DETAIL_PROGRAM:
        name = find_program(value);
        return name != NULL ? name : take_if_made_of(value, "._-", MAX_NAME_LENGTH);
    case PS_DETAIL_FILE:
        return take_if_made_of(value, PATH_PUNCTUATION, MAX_TEXT_LENGTH);
    default:
        return take_if_made_of(value, NAME_PUNCTUATION, MAX_NAME_LENGTH);
    }
}

/* The earlier entries are the more telling: a time-out's message often mentions a connection. */
static const struct {
    const char *complaint;
    const char *signs[6];
} complaints[] = {
    {NC_("complaint", "deadlock"), {"deadlock"}},
    {NC_("complaint", "out of memory"), {"outofmemory", "out of memory", "insufficient memory"}},
    {NC_("complaint", "disk full"), {"not enough space", "disk is full", "disk full"}},
    {NC_("complaint", "time-out"), {"timeout", "timed out", "time-out"}},
    {NC_("complaint", "connection"),
     {"socketexception", "transport-level", "actively refused", "forcibly closed",
      "network-related"}},
};

static gsize rank_complaint(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, (gssize)MIN(strlen(text), MAX_SEARCHED_BYTES));

    for (gsize i = 0; i < G_N_ELEMENTS(complaints); i++) {
        for (const char *const *sign = complaints[i].signs; *sign != NULL; sign++) {
            if (strstr(lower, *sign) != NULL)
                return i;
        }
    }
    return G_N_ELEMENTS(complaints);
}

const char *ps_event_find_complaint(const PsEvent *event)
{
    g_return_val_if_fail(event != NULL, NULL);

    gsize best = rank_complaint(event->message != NULL ? event->message : "");
    for (guint i = 0; i < event->value_count; i++) {
        gsize rank = rank_complaint(event->values[i].value);

        best = MIN(best, rank);
    }
    return best < G_N_ELEMENTS(complaints) ? complaints[best].complaint : NULL;
}
