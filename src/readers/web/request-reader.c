/* Splits lines by the #Fields directives, or by the fixed fields of a format that has none, also
 * after a spreadsheet re-saved them. */
#include "readers/web/request-reader.h"

#include "base/error.h"
#include "input/lines.h"
#include "input/text/cells.h"
#include "input/text/stamp.h"
#include "readers/collector.h"
#include "readers/csv-records.h"
#include "readers/web/ncsa.h"
#include "readers/whole-number.h"

/* Enough to get past the directives at the top of a log. */
#define SNIFF_LINES 12

/* Several times the fields that IIS offers, which leaves room for custom ones. */
#define MAX_CELLS 128

/* IIS's own format has no header. */
#define IIS_FIELDS                                                                                 \
    "c-ip,cs-username,date-local,time-local,s-sitename,s-computername,s-ip,"                       \
    "time-taken,cs-bytes,sc-bytes,sc-status,sc-win32-status,cs-method,cs-uri-stem,cs-uri-query"

typedef enum {
    DATE,
    TIME,
    LOCAL_DATE,
    LOCAL_TIME,
    COMPUTER,
    SITE,
    METHOD,
    PATH,
    URI,
    QUERY,
    USER,
    CLIENT,
    STATUS,
    SUBSTATUS,
    BYTES_SENT,
    TIME_TAKEN,
    REASON,
    QUEUE,
    FTP_SESSION,
    FIELDS,
} Field;

static const struct {
    const char *name;
    Field field;
} field_names[] = {
    {"date", DATE},
    {"time", TIME},
    {"date-local", LOCAL_DATE},
    {"time-local", LOCAL_TIME},
    {"s-computername", COMPUTER},
    {"s-sitename", SITE},
    {"cs-method", METHOD},
    {"cs-uri-stem", PATH},
    {"cs-uri", URI},
    {"cs-uri-query", QUERY},
    {"cs-username", USER},
    {"c-ip", CLIENT},
    {"sc-status", STATUS},
    {"sc-substatus", SUBSTATUS},
    {"sc-bytes", BYTES_SENT},
    {"time-taken", TIME_TAKEN},
    {"TimeTakenMS", TIME_TAKEN},
    {"s-reason", REASON},
    {"s-queuename", QUEUE},
    {"x-session", FTP_SESSION},
};

struct PsRequestReader {
    PsLines *lines;
    const char *name;
    const PsClock *clock;
    PsDateOrder order;
    PsLine line;
    PsWebFormat format;

    char separator;
    guint cell_count;      /* 0 until the fields are known. */
    guint cell_of[FIELDS]; /* MAX_CELLS, whose cell stays empty, for a field that is absent. */
    PsWebText cells[MAX_CELLS + 1];
    gboolean is_local;

    PsTime previous_time; /* Of the last request or #Date. */
    GString *date_text;   /* The date of the line before, which nearly every line repeats. */
    PsTime date;
};

PsRequestReader *ps_request_reader_new(PsInput *input, const char *encoding, PsDateOrder order,
                                       const PsClock *clock, GError **error)
{
    PsLines *lines = ps_lines_new(input, encoding, PS_VECTOR_BEST, error);

    if (lines == NULL)
        return NULL;

    PsRequestReader *self = g_new(PsRequestReader, 1);
    *self = (PsRequestReader){lines,
                              ps_input_get_name(input),
                              clock,
                              order,
                              .previous_time = PS_TIME_NONE,
                              .date_text = g_string_new(NULL),
                              .date = PS_TIME_NONE};
    return self;
}

void ps_request_reader_free(PsRequestReader *self)
{
    ps_lines_free(self->lines);
    g_string_free(self->date_text, TRUE);
    g_free(self);
}

guint64 ps_request_reader_get_offset(const PsRequestReader *self)
{
    return self->line.offset;
}

static gboolean has_field(const PsRequestReader *self, Field field)
{
    return self->cell_of[field] != MAX_CELLS;
}

/* The format stays unknown where the names are a firewall's, or another program's. */
static void set_fields(PsRequestReader *self, const char *list)
{
    list += strspn(list, "\" \t,;");

    g_auto(GStrv) names = g_strsplit_set(list, "\" \t,;", -1);
    const char *gap = list + strcspn(list, " \t,;");
    gap += strspn(gap, " ");
    self->separator = (char)(*gap == '\t' || *gap == ',' || *gap == ';' ? *gap : ' ');
    self->cell_count = 0;
    for (int field = 0; field < FIELDS; field++)
        self->cell_of[field] = MAX_CELLS;
    for (char **name = names; *name != NULL && self->cell_count < MAX_CELLS; name++) {
        for (gsize i = 0; i < G_N_ELEMENTS(field_names); i++) {
            if (g_ascii_strcasecmp(*name, field_names[i].name) == 0)
                self->cell_of[field_names[i].field] = self->cell_count;
        }
        self->cell_count += **name != '\0';
    }
    self->is_local = !has_field(self, TIME);
    if (self->is_local) {
        self->cell_of[DATE] = self->cell_of[LOCAL_DATE];
        self->cell_of[TIME] = self->cell_of[LOCAL_TIME];
    }
    if (!has_field(self, TIME) ||
        !(has_field(self, PATH) || has_field(self, URI) || has_field(self, STATUS)))
        self->cell_count = 0;
    self->format = self->cell_count == 0     ? PS_WEB_FORMAT_NONE
                   : has_field(self, REASON) ? PS_WEB_FORMAT_HTTPERR
                                             : PS_WEB_FORMAT_W3C;
}

static void read_directive(PsRequestReader *self, PsWebText line)
{
    g_autofree char *copy = g_strndup(line.text, line.length);
    char *text = copy + (*copy == '"');
    PsStamp stamp;

    if (g_ascii_strncasecmp(text, "#Fields:", 8) == 0) {
        set_fields(self, text + 8);
    } else if (g_ascii_strncasecmp(text, "#Date:", 6) == 0 ||
               g_ascii_strncasecmp(text, "#Start-Date:", 12) == 0) {
        text = g_strstrip(g_strdelimit(strchr(text, ':') + 1, "\",;", ' '));
        if (ps_stamp_parse(text, strlen(text), &stamp) && stamp.order == PS_DATE_ORDER_YMD)
            self->previous_time = ps_stamp_to_wall(&stamp, stamp.order);
    } else if (*text != '#') {
        set_fields(self, text);
    }
}

/* A spreadsheet that took a whole line as one cell may have quoted it, and pads it with separators.
 */
static PsWebText trim_line(PsWebText line, char separator)
{
    while (line.length > 0 &&
           ((guchar)line.text[line.length - 1] <= ' ' || line.text[line.length - 1] == ',' ||
            line.text[line.length - 1] == ';'))
        line.length--;
    while (line.length > 0 && (guchar)*line.text <= ' ') {
        line.text++;
        line.length--;
    }
    if (separator == ' ' && line.length > 2 && *line.text == '"' &&
        memchr(line.text + 1, '"', line.length - 1) == line.text + line.length - 1)
        return (PsWebText){line.text + 1, line.length - 2};
    return line;
}

/* Returns the end of a quoted cell, or NULL when its quotes do not enclose it. */
static const char *find_closing_quote(const char *at, const char *end, char separator)
{
    while ((at = memchr(at + 1, '"', end - at - 1)) != NULL) {
        if (at + 1 == end || at[1] == separator)
            return at + 1;
        at += at[1] == '"';
    }
    return NULL;
}

static gboolean split(PsRequestReader *self, PsWebText line)
{
    const char *end = line.text + line.length;
    const char *at = line.text;

    for (guint i = 0; i < self->cell_count; i++) {
        while (at < end && *at == ' ')
            at++;
        if (at >= end)
            return FALSE;

        const char *stop = *at == '"' ? find_closing_quote(at, end, self->separator) : NULL;
        if (stop == NULL)
            stop = memchr(at, self->separator, end - at);
        if (stop == NULL)
            stop = end;
        self->cells[i] = (PsWebText){at, stop - at};
        at = stop + 1;
    }
    /* The last cell of IIS's own format is a query, which may hold commas. */
    return at >= end || self->format == PS_WEB_FORMAT_IIS;
}

static inline PsWebText get(const PsRequestReader *self, Field field)
{
    PsWebText cell = self->cells[self->cell_of[field]];

    ps_cell_trim(&cell.text, &cell.length);
    cell.length -= cell.length == 1 && *cell.text == '-';
    return cell;
}

/* -1 for an empty cell and -2 for one that is no whole number. */
static inline gint64 get_number(const PsRequestReader *self, Field field)
{
    PsWebText cell = get(self, field);
    gint64 number = 0;
    gsize i = 0;

    if (cell.length == 0)
        return -1;
    for (; i < MIN(cell.length, 15) && cell.text[i] >= '0' && cell.text[i] <= '9'; i++)
        number = number * 10 + (cell.text[i] - '0');
    if (i < cell.length)
        number = ps_whole_number_parse(cell.text, cell.length);
    return number >= 0 ? number : -2;
}

static gboolean is_near(PsTime date, PsTime other)
{
    return other != PS_TIME_NONE && ABS(date - other) <= 2 * PS_DAY;
}

/* IIS writes the year first, or in its own format the month. Other orders come from a spreadsheet.
 */
static PsTime parse_date(PsRequestReader *self, PsWebText text, GError **error)
{
    PsStamp stamp;

    if (text.length == 0 || !ps_stamp_parse(text.text, text.length, &stamp) ||
        (stamp.kind != PS_STAMP_DATE && stamp.kind != PS_STAMP_NUMBER))
        return PS_TIME_NONE;

    PsTime month_first = ps_stamp_to_wall(&stamp, PS_DATE_ORDER_MDY);
    PsTime day_first = ps_stamp_to_wall(&stamp, PS_DATE_ORDER_DMY);
    if (month_first == day_first || month_first == PS_TIME_NONE || day_first == PS_TIME_NONE)
        return MAX(month_first, day_first);
    if (self->order != PS_DATE_ORDER_AUTO)
        return ps_stamp_to_wall(&stamp, self->order);
    if (is_near(month_first, self->previous_time) != is_near(day_first, self->previous_time))
        return is_near(month_first, self->previous_time) ? month_first : day_first;
    if (self->format == PS_WEB_FORMAT_IIS)
        return month_first;
    ps_error_set(error, PS_ERROR_AMBIGUOUS_DATES,
                 "%s: Its dates can be read with the day or the month first. Choose the order "
                 "(--date-order mdy or dmy), or use the file as IIS wrote it.",
                 self->name);
    return PS_TIME_NONE;
}

static inline int get_two_digits(const char *text)
{
    guint tens = (guchar)text[0] - (guint)'0';
    guint ones = (guchar)text[1] - (guint)'0';

    return tens <= 9 && ones <= 9 ? (int)(tens * 10 + ones) : 99;
}

static PsTime parse_time_of_day(PsWebText cell)
{
    PsStamp stamp;

    if (cell.length == 8 && cell.text[2] == ':' && cell.text[5] == ':') {
        int hour = get_two_digits(cell.text);
        int minute = get_two_digits(cell.text + 3);
        int second = get_two_digits(cell.text + 6);

        if (hour < 24 && minute < 60 && second < 60)
            return hour * PS_HOUR + minute * PS_MINUTE + second * PS_SECOND;
    }
    return cell.length > 0 && ps_stamp_parse(cell.text, cell.length, &stamp) &&
                   stamp.kind == PS_STAMP_TIME_OF_DAY
               ? stamp.time
               : PS_TIME_NONE;
}

static PsTime read_time(PsRequestReader *self, GError **error)
{
    PsTime time = parse_time_of_day(get(self, TIME));
    PsWebText date = get(self, DATE);

    if (time == PS_TIME_NONE)
        return time;
    if (has_field(self, DATE)) {
        if (date.length != self->date_text->len ||
            memcmp(date.text, self->date_text->str, date.length) != 0) {
            self->date = parse_date(self, date, error);
            g_string_append_len(g_string_truncate(self->date_text, 0), date.text,
                                (gssize)date.length);
        }
        return self->date != PS_TIME_NONE ? self->date + time : PS_TIME_NONE;
    }
    if (self->previous_time == PS_TIME_NONE) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s: It has neither a date field nor a #Date line, so its day is unknown.",
                     self->name);
        return PS_TIME_NONE;
    }

    /* Lines are out of order by seconds at most, so a long step back is midnight. */
    PsTime earliest = self->previous_time - PS_HOUR;
    return earliest + ((time - earliest) % PS_DAY + PS_DAY) % PS_DAY;
}

static PsWebLine read_request(PsRequestReader *self, PsWebRequest *request, GError **error)
{
    gint64 status = get_number(self, STATUS);
    PsTime time = read_time(self, error);

    request->milliseconds = get_number(self, TIME_TAKEN);
    if (*error != NULL)
        return PS_WEB_LINE_END;
    if (!ps_time_is_plausible(time) || status < -1 || status > 9999 || request->milliseconds < -1)
        return PS_WEB_LINE_SKIPPED;
    self->previous_time = time;
    request->time = self->is_local ? ps_clock_from_wall(self->clock, time, FALSE) : time;
    request->status = MAX(status, 0);

    gint64 substatus = get_number(self, SUBSTATUS);
    request->substatus = (gint32)CLAMP(substatus, 0, G_MAXUINT16);
    request->bytes_sent = get_number(self, BYTES_SENT);
    request->is_rejection = has_field(self, REASON);
    request->computer = get(self, COMPUTER);
    request->site = get(self, request->is_rejection ? QUEUE : SITE);
    request->method = get(self, METHOD);
    request->path = get(self, has_field(self, PATH) ? PATH : URI);
    request->query = get(self, QUERY);
    request->user = get(self, USER);
    request->client = get(self, CLIENT);
    request->reason = get(self, REASON);
    return PS_WEB_LINE_REQUEST;
}

/* Someone who opens a log in a spreadsheet deletes "#Fields:", to line the names up. */
static gboolean is_bare_header(PsWebText line)
{
    gsize quote = *line.text == '"';

    return line.length > 10 && g_ascii_isalpha(line.text[quote]) &&
           (g_ascii_strncasecmp(line.text + quote, "date", 4) == 0 ||
            g_ascii_strncasecmp(line.text + quote, "time", 4) == 0);
}

/* A file that is still being written ends in NULs, which decoding may have made U+FFFD. */
static PsWebText drop_padding(const PsLine *line)
{
    PsWebText text = {line->text, line->length};

    while (!line->ended && text.length > 0 && text.text[text.length - 1] == '\0')
        text.length--;
    while (!line->ended && text.length >= 3 &&
           memcmp(text.text + text.length - 3, "\uFFFD", 3) == 0)
        text.length -= 3;
    return text;
}

/* A log without a header is known by its first request. */
static void recognise(PsRequestReader *self, PsWebText line)
{
    PsWebRequest request;

    if (ps_ncsa_parse(line, &request)) {
        self->format = PS_WEB_FORMAT_NCSA;
        return;
    }
    set_fields(self, IIS_FIELDS);
    self->format = PS_WEB_FORMAT_IIS;
    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        self->separator = *separator;
        if (split(self, line) && ps_web_text_holds(get(self, SITE), "SVC") &&
            parse_time_of_day(get(self, TIME)) != PS_TIME_NONE)
            return;
    }
    self->format = PS_WEB_FORMAT_NONE;
    self->separator = '\0';
}

PsWebLine ps_request_reader_next(PsRequestReader *self, PsWebRequest *request, GError **error)
{
    if (!ps_lines_next_text(self->lines, &self->line, error))
        return PS_WEB_LINE_END;

    PsWebText unpadded = drop_padding(&self->line);
    PsWebText line = trim_line(unpadded, self->separator);
    if (line.length == 0)
        return PS_WEB_LINE_NOTHING;
    /* The copy of a live log stops anywhere, even within the last number. */
    if (unpadded.length < self->line.length || memchr(line.text, '\0', line.length) != NULL)
        return PS_WEB_LINE_SKIPPED;
    if (line.text[line.length > 1 && *line.text == '"'] == '#' || is_bare_header(line)) {
        read_directive(self, line);
        return PS_WEB_LINE_NOTHING;
    }
    if (self->format == PS_WEB_FORMAT_NONE)
        recognise(self, line);
    if (self->format == PS_WEB_FORMAT_NCSA)
        return ps_ncsa_parse(line, request) && ps_time_is_plausible(request->time)
                   ? PS_WEB_LINE_REQUEST
                   : PS_WEB_LINE_SKIPPED;
    return self->format != PS_WEB_FORMAT_NONE && split(self, line)
               ? read_request(self, request, error)
               : PS_WEB_LINE_SKIPPED;
}

/* The sites are called FTPSVC2, MSFTPSVC1 and SMTPSVC1. Before IIS 7, FTP's commands have the
 * number of their session before them: [12]USER. */
static gboolean is_other_service(const PsWebRequest *request)
{
    static const char *const commands[] = {"USER", "PASS", "RETR", "STOR", "PASV",
                                           "EHLO", "HELO", "MAIL", "RCPT", "ControlChannelOpened",
                                           NULL};
    g_autofree char *method = ps_web_text_copy(request->method);
    const char *bracket = strchr(method, ']');

    return ps_web_text_holds(request->site, "FTPSVC") ||
           ps_web_text_holds(request->site, "SMTPSVC") ||
           g_strv_contains(commands, bracket != NULL ? bracket + 1 : method);
}

PsWebTraits ps_web_read_traits(PsInput *input)
{
    g_return_val_if_fail(input != NULL, (PsWebTraits){0});

    g_autoptr(PsInput) head = ps_csv_records_take_head(input);
    g_autoptr(PsClock) clock = ps_clock_new(0, FALSE);
    g_autoptr(PsRequestReader) self =
        ps_request_reader_new(head, "UTF-8", PS_DATE_ORDER_MDY, clock, NULL);
    PsWebTraits traits = {0};
    PsWebLine line = PS_WEB_LINE_NOTHING;
    PsWebRequest request;

    for (int i = 0;
         self != NULL && i < SNIFF_LINES && line != PS_WEB_LINE_END && line != PS_WEB_LINE_REQUEST;
         i += self->line.length > 0) {
        g_autoptr(GError) error = NULL;

        line = ps_request_reader_next(self, &request, &error);
    }
    if (self == NULL || self->format == PS_WEB_FORMAT_NONE)
        return traits;
    traits.format = self->format;
    traits.is_utc = self->format == PS_WEB_FORMAT_NCSA || !self->is_local;
    traits.is_other_service = self->format != PS_WEB_FORMAT_NCSA && has_field(self, FTP_SESSION);
    if (line == PS_WEB_LINE_REQUEST) {
        PsWebText computer = ps_web_text_limit(request.computer, sizeof traits.computer - 1);

        traits.is_other_service |= is_other_service(&request);
        if (computer.length > 0)
            memcpy(traits.computer, computer.text, computer.length);
    }
    return traits;
}
