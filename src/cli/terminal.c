/* Prints lines for people and paths for scripts. */
#include "cli/terminal.h"

#include <glib/gi18n-lib.h>

#include "base/platform.h"

/* About a screenful. Further notes are counted. */
#define MAX_NOTES 20

G_GNUC_PRINTF(1, 0)
static char *format_line(const char *format, va_list arguments)
{
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    g_autofree char *valid = g_utf8_make_valid(raw, -1);
    GString *line = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(line, FALSE);
}

void ps_print(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = format_line(format, arguments);
    va_end(arguments);
    g_print("%s\n", line);
}

void ps_say(const char *format, ...)
{
    g_return_if_fail(format != NULL);

    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = format_line(format, arguments);
    va_end(arguments);
    g_printerr("%s\n", line);
}

void ps_say_notes(const PsNotes *notes)
{
    g_autoptr(GPtrArray) lines = ps_notes_list(notes);

    for (guint i = 0; i < MIN(lines->len, MAX_NOTES); i++)
        ps_say(_("Note: %s"), (const char *)lines->pdata[i]);
    if (lines->len > MAX_NOTES)
        ps_say(_("Reports and JSON output list all %u notes."), ps_notes_get_count(notes));
}

void ps_print_path(const char *path)
{
    g_autofree char *line = g_strconcat(path, "\n", NULL);

    ps_platform_write_stream(stdout, line, strlen(line));
}
