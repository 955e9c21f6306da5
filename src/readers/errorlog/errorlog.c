/* Reads SQL Server's ERRORLOG as the events that the server also writes to the Application log. */
#include "input/lines.h"
#include "readers/csv-records.h"
#include "readers/errorlog/entries.h"
#include "readers/errorlog/messages.h"

#include <glib/gi18n-lib.h>

/* An excerpt may begin within a message, and a saved query result with its titles. */
#define SNIFFED_LINES 12
#define LINES_BETWEEN_POLLS 4096

/* A memory report or a stack dump goes on for hundreds of lines. */
#define MAX_MESSAGE_SIZE 4096

#define MAX_OFFSET_HOURS (PS_MAX_UTC_OFFSET / PS_HOUR)

/* What the lines after a start, or after the log was cycled, say about the server. */
typedef struct {
    gboolean is_errorlog;
    char *computer;
    char *instance; /* NULL for the default one. */
    gboolean has_offset;
    int offset_minutes;
} Head;

typedef struct {
    PsEventFile *file;
    const Head *head;
    const PsClock *clock;
    const char *provider;
    GString *storage;

    /* The entry that later lines may continue. */
    gboolean is_open;
    PsErrorlogEntry entry;
    GString *message;
    gboolean is_announcement; /* So far it has only the line with the error's number. */
    guint id;
    PsEventLevel level;
} Reader;

static void clear_head(Head *self)
{
    g_free(self->computer);
    g_free(self->instance);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Head, clear_head)

/* The text between `before` and the next of `ends`, or NULL. */
static char *find_between(const char *message, const char *before, const char *ends)
{
    const char *start = strstr(message, before);
    gsize length = start != NULL ? strcspn(start + strlen(before), ends) : 0;

    return length > 0 ? g_strndup(start + strlen(before), length) : NULL;
}

/* "UTC adjustment: -3:30" */
static void read_offset(Head *self, const char *text)
{
    char *end;
    gint64 hours = g_ascii_strtoll(text, &end, 10);
    gint64 minutes = *end == ':' ? g_ascii_strtoll(end + 1, NULL, 10) : G_MAXINT;

    self->has_offset =
        hours >= -MAX_OFFSET_HOURS && hours <= MAX_OFFSET_HOURS && minutes > -60 && minutes < 60;
    if (self->has_offset)
        self->offset_minutes = (int)(ABS(hours) * 60 + ABS(minutes)) * (*text == '-' ? -1 : 1);
}

/* An instance's folder is called like MSSQL15.SALES. */
static char *find_instance_in_path(const char *message)
{
    for (const char *at = message; (at = strstr(at, "\\MSSQL")) != NULL;) {
        at += strlen("\\MSSQL");
        at += strspn(at, "0123456789_");
        if (*at == '.' && !g_ascii_isdigit(at[1]))
            return find_between(at, ".", "\\");
    }
    return NULL;
}

/* A cluster's server name is not that of the node, whose counters the events belong with. */
static void learn_from(Head *self, const char *message)
{
    g_autofree char *offset = find_between(message, "UTC adjustment: ", " ");
    g_autofree char *server = find_between(message, "Server name is '", "'");
    char *node = find_between(message, "node that is running the server is '", "'");

    if (offset != NULL && !self->has_offset)
        read_offset(self, offset);
    if (self->instance == NULL && strstr(message, "Logging SQL Server messages in file") != NULL)
        self->instance = find_instance_in_path(message);
    if (server != NULL && self->computer == NULL)
        self->computer = g_strndup(server, strcspn(server, "\\"));
    if (server != NULL) {
        g_free(self->instance);
        self->instance = find_between(server, "\\", "");
    }
    if (node != NULL) {
        g_free(self->computer);
        self->computer = node;
    }
}

/* An excerpt from a mail or a web page has no-break spaces. */
static const char *take_line(GString *text, const PsLine *line)
{
    ps_csv_records_append_line(g_string_truncate(text, 0), line);
    g_string_replace(text, "\u00A0", " ", 0);
    return text->str;
}

static Head read_head(PsInput *input, const char *encoding, gboolean only_sniffs)
{
    g_autoptr(PsInput) start = ps_csv_records_take_head(input);
    g_autoptr(PsLines) lines = ps_lines_new(start, encoding, PS_VECTOR_BEST, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Head self = {0};
    PsErrorlogEntry entry;
    PsLine line;

    for (guint count = 0; lines != NULL && (!only_sniffs || count < SNIFFED_LINES) &&
                          ps_lines_next_text(lines, &line, NULL);
         count += line.length > 0) {
        if (!ps_errorlog_entry_parse(take_line(text, &line), &entry))
            continue;
        self.is_errorlog |= entry.is_typical;
        learn_from(&self, entry.message);
    }
    if (self.instance != NULL && ps_name_equal(self.instance, "MSSQLSERVER"))
        g_clear_pointer(&self.instance, g_free);
    return self;
}

static gboolean sniff(PsInput *input)
{
    g_auto(Head) head = read_head(input, "UTF-8", TRUE);

    return head.is_errorlog;
}

static void peek_errorlog(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_auto(Head) head = read_head(input, options->encoding, FALSE);

    ps_peek_add_computer(peek, head.computer);
}

static gboolean has_own_counters(const PsEventFile *file, const Head *head)
{
    const PsLog *counters = file->collector->options->counters;
    const char *computer =
        ps_evidence_collector_get_computer(file->collector, head->computer, file->input);

    return counters != NULL &&
           g_ptr_array_find_with_equal_func((GPtrArray *)ps_log_get_computers(counters), computer,
                                            ps_name_equal, NULL);
}

/* The offset that the log states is that of its first day, and a log may run for months. So the
 * clock of the machine's counter log, which follows daylight saving, is the better one. */
static PsClock *choose_clock(const PsEventFile *file, const Head *head)
{
    const PsEvidenceOptions *options = file->collector->options;
    PsClock *clock = ps_evidence_collector_get_clock(file->collector, file->input);

    if (has_own_counters(file, head) || (options->counters == NULL && options->has_utc_offset) ||
        !ps_clock_is_known(clock))
        return ps_clock_ref(clock);
    if (head->has_offset)
        return ps_clock_new(head->offset_minutes, TRUE);
    ps_notes_add(
        file->collector->evidence->notes, file->file->name, 0,
        "Its times have no zone and were taken as the report's own clock. That is wrong if "
        "the server is in another zone: add its counter log.");
    return ps_clock_ref(clock);
}

static void end_entry(Reader *self)
{
    if (!self->is_open)
        return;

    PsEvent event = {
        .time = ps_time_is_plausible(self->entry.wall)
                    ? ps_clock_from_wall(self->clock, self->entry.wall, FALSE)
                    : PS_TIME_NONE,
        .id = self->id,
        .level = self->level,
        .provider = self->provider,
        .computer = self->head->computer,
        .channel = self->entry.writer,
        .message = g_strchomp(self->message->str),
    };
    ps_errorlog_identify(&event, self->storage);
    ps_event_file_add(self->file, &event);
    self->is_open = FALSE;
}

static void read_line(Reader *self, const char *line)
{
    PsErrorlogEntry entry;
    guint id = 0;
    PsEventLevel level = PS_LEVEL_INFORMATION;

    if (!ps_errorlog_entry_parse(line, &entry)) {
        if (self->is_open && self->message->len < MAX_MESSAGE_SIZE)
            g_string_append(g_string_append_c(self->message, ' '), line + strspn(line, " \t"));
        return;
    }

    gboolean announces = ps_errorlog_parse_error(entry.message, &id, &level);
    if (announces || !self->is_announcement || !g_str_equal(entry.writer, self->entry.writer)) {
        end_entry(self);
        self->id = id;
        self->level = level;
        self->entry = entry;
    }
    self->is_open = TRUE;
    self->is_announcement = announces;
    g_string_assign(self->message, entry.message);
}

static gboolean read_errorlog(PsEventFile *file, GError **error)
{
    const char *encoding = file->collector->options->encoding;
    g_autoptr(PsLines) lines = ps_lines_new(file->input, encoding, PS_VECTOR_BEST, error);

    if (lines == NULL)
        return FALSE;

    g_auto(Head) head = read_head(file->input, encoding, FALSE);
    g_autoptr(PsClock) clock = choose_clock(file, &head);
    g_autofree char *provider = head.instance != NULL ? g_strconcat("MSSQL$", head.instance, NULL)
                                                      : g_strdup("MSSQLSERVER");
    g_autoptr(GString) storage = g_string_new(NULL);
    g_autoptr(GString) message = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Reader self = {file, &head, clock, provider, storage, .message = message};
    PsLine line;

    for (guint64 count = 0; ps_lines_next_text(lines, &line, error); count++) {
        if (count % LINES_BETWEEN_POLLS == 0 &&
            !ps_evidence_collector_continue(file->collector, line.offset, error))
            return FALSE;
        read_line(&self, take_line(text, &line));
    }
    end_entry(&self);
    return *error == NULL;
}

const PsEventFormat ps_errorlog_format = {"errorlog", N_("SQL Server error log"), sniff,
                                          peek_errorlog, read_errorlog};
