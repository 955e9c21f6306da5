/* Reads the cells of an exported event, in any locale and after a spreadsheet. */
#include "readers/procmon/csv/csv-row.h"

#include "readers/capture/vocabulary.h"
#include "readers/procmon/csv/local-time.h"
#include "readers/whole-number.h"

#include <math.h>

/* Three years. A longer duration is damage, and would overflow as ticks add up. */
#define MAX_SECONDS 1e8

static const char *const titles[PS_CSV_COLUMNS] = {
    "Time of Day", "Date & Time", "Process Name", "PID",          "Operation",
    "Path",        "Result",      "Detail",       "Duration",     "Event Class",
    "TID",         "Parent PID",  "Image Path",   "Command Line", "User",
};

/* Only letters count, so that "process_name" is "Process Name". */
static gboolean is_title(const char *cell, const char *title)
{
    for (;; cell++, title++) {
        cell += strspn(cell, " _&");
        title += strspn(title, " &");
        if (g_ascii_tolower(*cell) != g_ascii_tolower(*title))
            return FALSE;
        if (*cell == '\0')
            return TRUE;
    }
}

gboolean ps_csv_header_parse(PsCsvHeader *self, const GPtrArray *cells)
{
    for (PsCsvColumn column = 0; column < PS_CSV_COLUMNS; column++) {
        self->places[column] = -1;
        for (guint i = cells->len; i > 0; i--) {
            if (is_title(cells->pdata[i - 1], titles[column]))
                self->places[column] = (int)i - 1;
        }
    }
    return self->places[PS_CSV_PROCESS] >= 0 && self->places[PS_CSV_OPERATION] >= 0 &&
           self->places[PS_CSV_PATH] >= 0;
}

/* The usual forms come first, since they are read much faster. A time of day with dots may pass for
 * a date without a time. */
static gboolean parse_stamp(const char *cell, gboolean has_date, PsStamp *stamp)
{
    gboolean is_read = ps_stamp_parse(cell, strlen(cell), stamp) && stamp->time != PS_TIME_NONE;
    PsStamp local;

    if ((is_read && stamp->has_time) || *cell == '\0' ||
        !ps_local_time_parse(cell, has_date, &local))
        return is_read;
    *stamp = local;
    return TRUE;
}

static int find_last_digit(const char *time)
{
    int run = 0;

    for (; *time != '\0'; time++) {
        run = g_ascii_isdigit(*time) ? run + 1 : 0;
        if (run == 7)
            return *time - '0';
    }
    return 0;
}

static gboolean parse_time(PsCsvRow *self, const PsCsvHeader *header)
{
    const char *time = self->cells[PS_CSV_TIME_OF_DAY];
    PsStamp *stamp = &self->stamp;
    PsStamp fine;
    gboolean has_fine = parse_stamp(time, FALSE, &fine) && fine.has_time;

    self->last_digit = has_fine ? find_last_digit(time) : 0;
    if (header->places[PS_CSV_DATE] < 0) {
        *stamp = fine;
        return has_fine;
    }
    if (!parse_stamp(self->cells[PS_CSV_DATE], TRUE, stamp) ||
        (stamp->kind != PS_STAMP_DATE && stamp->kind != PS_STAMP_NUMBER))
        return FALSE;

    /* A spreadsheet drops the hour from the time of day, and the seconds from the date. */
    if (has_fine && fine.kind == PS_STAMP_TIME_OF_DAY) {
        stamp->time += fine.time - stamp->time % PS_DAY;
    } else if (has_fine && fine.kind == PS_STAMP_MINUTES) {
        PsTime ahead = fine.time - stamp->time % PS_HOUR;

        stamp->time += ahead < -PS_HOUR / 2 ? ahead + PS_HOUR : ahead;
    }
    return TRUE;
}

gint64 ps_csv_row_get_id(const PsCsvRow *self, PsCsvColumn column)
{
    return ps_whole_number_parse(self->cells[column], strlen(self->cells[column]));
}

gboolean ps_csv_row_parse(PsCsvRow *self, const PsCsvHeader *header, const PsCsvRecords *records)
{
    for (PsCsvColumn column = 0; column < PS_CSV_COLUMNS; column++) {
        int place = header->places[column];

        self->cells[column] =
            place >= 0 && (guint)place < records->cells->len ? records->cells->pdata[place] : "";
    }
    self->pid = ps_csv_row_get_id(self, PS_CSV_PID);
    return !records->is_cut && *self->cells[PS_CSV_OPERATION] != '\0' &&
           (self->pid >= 0 || header->places[PS_CSV_PID] < 0) && parse_time(self, header);
}

const char *ps_csv_row_find_detail(const PsCsvRow *self, const char *label)
{
    const char *found = strstr(self->cells[PS_CSV_DETAIL], label);

    return found != NULL ? found + strlen(label) : NULL;
}

/* Whatever the locale puts between the thousands, a field ends at a comma and a space. */
static guint64 get_amount(const PsCsvRow *self, const char *label)
{
    const char *at = ps_csv_row_find_detail(self, label);
    guint64 amount = 0;

    for (; at != NULL && *at != '\0' && !g_ascii_isalpha(*at) && !g_str_has_prefix(at, ", "); at++)
        amount = g_ascii_isdigit(*at) ? amount * 10 + (*at - '0') : amount;
    return amount & G_MAXUINT32;
}

static guint64 get_number(const PsCsvRow *self, const char *label, guint base)
{
    const char *at = ps_csv_row_find_detail(self, label);

    return at != NULL ? g_ascii_strtoull(at, NULL, base) : 0;
}

static gint64 parse_duration(const char *cell)
{
    char text[32];
    char *end;

    g_strlcpy(text, cell, sizeof text);

    double seconds = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
    if (end == text || *end != '\0' || !(seconds >= 0 && seconds < MAX_SECONDS))
        return -1;
    return llround(seconds * PS_TICKS_PER_SECOND);
}

gboolean ps_csv_row_lacks_duration(const PsCsvRow *self, const PsCsvHeader *header)
{
    return header->places[PS_CSV_DURATION] >= 0 && *self->cells[PS_CSV_RESULT] != '\0' &&
           parse_duration(self->cells[PS_CSV_DURATION]) < 0;
}

static PsCaptureClass get_class(const PsCsvRow *self)
{
    for (PsCaptureClass known = 0; known < PS_CLASSES; known++) {
        if (strcmp(self->cells[PS_CSV_CLASS], ps_capture_class_to_string(known)) == 0)
            return known;
    }
    return ps_capture_class_guess(self->cells[PS_CSV_OPERATION]);
}

void ps_csv_row_decode(const PsCsvRow *self, const PsCsvHeader *header, PsCaptureEvent *event)
{
    event->thread = ps_csv_row_get_id(self, PS_CSV_THREAD);
    event->event_class = get_class(self);
    event->operation = self->cells[PS_CSV_OPERATION];
    event->path = self->cells[PS_CSV_PATH];
    event->result = self->cells[PS_CSV_RESULT];
    event->ending = header->places[PS_CSV_RESULT] >= 0 ? ps_capture_judge_result(event->result)
                                                       : PS_ENDING_SUCCESS;
    event->duration =
        event->ending != PS_ENDING_UNFINISHED ? parse_duration(self->cells[PS_CSV_DURATION]) : -1;
    event->act = ps_capture_judge_operation(event, ps_csv_row_find_detail(self, "Control: "));

    if (event->act == PS_ACT_LOAD_IMAGE) {
        event->value = get_number(self, "Image Base: ", 16);
        event->bytes = get_number(self, "Image Size: ", 16) & G_MAXUINT32;
    } else if (event->act == PS_ACT_EXIT) {
        event->value = ps_csv_row_find_detail(self, "Exit Status: ") != NULL
                           ? get_number(self, "Exit Status: ", 10) & G_MAXUINT32
                           : PS_NO_EXIT_STATUS;
    } else if (event->act == PS_ACT_READ || event->act == PS_ACT_WRITE) {
        event->bytes = get_amount(self, "Length: ");
    }
}
