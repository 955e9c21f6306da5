/* Opens a CSV export: one pass learns its dates and processes, and marks where to resume reading.
 */
#include "base/error.h"
#include "readers/dates.h"
#include "readers/procmon/csv/csv-row.h"
#include "readers/procmon/format.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

/* People put a title or a remark above the header. */
#define MAX_TITLE_LINES 6

/* Reaching any event reads at most this many rows, and the marks stay small beside the file. */
#define EVENTS_FOR_A_MARK 64

/* Bounds the memory for a file in which every row names another process. */
#define MAX_PROCESSES 200000

/* 2000-01-01, which nobody will take for the day of a capture. */
#define UNKNOWN_DAY ((PsTime)10957 * PS_DAY)

typedef struct {
    guint64 offset;
    PsTime previous; /* The time of the event before, for counting midnights. */
} Mark;

typedef struct {
    PsCsvHeader header;
    char separator;
    char *encoding;
    PsClock *clock;
    PsDateOrder order;
    PsTime first_day; /* For rows without a date. */
    GArray *marks;
    GHashTable *holders; /* By id and name, an array of the processes that had them in turn. */
} Layout;

typedef struct {
    const Layout *layout;
    PsCsvRecords records;
    GError *failure; /* To open the file again. */
    GString *key;
    PsCsvRow row;
    guint next; /* The number of the next event, or G_MAXUINT before the first seek. */
    PsTime previous;
} Reader;

/* What the first pass finds. */
typedef struct {
    PsDateEvidence dates;
    PsRange undated;
    gboolean lacks_hours;
    gboolean looks_american;
    guint64 first_skipped;
    guint untimed;
    guint first_untimed;
} Survey;

static gboolean find_header(PsCsvRecords *records, PsCsvHeader *header)
{
    for (int i = 0; i < MAX_TITLE_LINES && ps_csv_records_read_header(records); i++) {
        if (ps_csv_header_parse(header, records->cells))
            return TRUE;
    }
    return FALSE;
}

static gboolean sniff_csv(PsInput *input)
{
    g_autoptr(PsInput) head = ps_csv_records_take_head(input);
    g_auto(PsCsvRecords) records;
    PsCsvHeader header;

    /* The titles are ASCII, so no code page needs guessing. */
    return ps_csv_records_open(&records, head, "UTF-8", NULL) && find_header(&records, &header);
}

static gpointer new_reader(const PsCapture *capture)
{
    Reader *self = g_new0(Reader, 1);

    self->layout = capture->layout;
    ps_csv_records_open(&self->records, capture->input, self->layout->encoding, &self->failure);
    self->records.separator = self->layout->separator;
    self->key = g_string_new(NULL);
    self->next = G_MAXUINT;
    self->previous = PS_TIME_NONE;
    return self;
}

static void free_reader(gpointer data)
{
    g_autofree Reader *self = data;

    ps_csv_records_clear(&self->records);
    g_clear_error(&self->failure);
    g_string_free(self->key, TRUE);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, free_reader)

static gboolean is_undated(const PsStamp *stamp)
{
    return stamp->kind == PS_STAMP_TIME_OF_DAY || stamp->kind == PS_STAMP_MINUTES;
}

/* Takes the record as an event, if it is one. A time without a date falls on the day that brings it
 * nearest to the time before it. */
static gboolean take_row(Reader *self)
{
    PsStamp *stamp = &self->row.stamp;

    if (!ps_csv_row_parse(&self->row, &self->layout->header, &self->records))
        return FALSE;
    if (is_undated(stamp)) {
        PsTime period = stamp->kind == PS_STAMP_MINUTES ? PS_HOUR : PS_DAY;

        if (self->previous != PS_TIME_NONE)
            stamp->time += (self->previous - stamp->time + period / 2) / period * period;
        self->previous = stamp->time;
    }
    self->next++;
    return TRUE;
}

static PsTime to_instant(const Layout *layout, PsTime wall)
{
    return ps_clock_from_wall(layout->clock, wall, FALSE);
}

/* PS_TIME_NONE when there is no such time. */
static PsTime get_time(const Layout *layout, const PsStamp *stamp)
{
    PsTime wall = is_undated(stamp) ? layout->first_day + stamp->time
                                    : ps_stamp_to_wall(stamp, layout->order);

    if (!ps_time_is_plausible(wall))
        return PS_TIME_NONE;

    PsTime time =
        stamp->has_offset ? wall - stamp->offset_minutes * PS_MINUTE : to_instant(layout, wall);
    return ps_time_is_plausible(time) ? time : PS_TIME_NONE;
}

static GPtrArray *find_holders(Reader *self)
{
    g_string_printf(self->key, "%" G_GINT64_FORMAT " ", self->row.pid);
    g_string_append(self->key, self->row.cells[PS_CSV_PROCESS]);
    return g_hash_table_lookup(self->layout->holders, self->key->str);
}

static PsCaptureProcess *find_process(Reader *self, guint number)
{
    const GPtrArray *holders = find_holders(self);
    guint low = 0;
    guint high = holders != NULL ? holders->len : 0;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (((const PsCaptureProcess *)holders->pdata[middle])->first_event <= number)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? holders->pdata[low - 1] : NULL;
}

static gboolean read_event(gpointer data, PsCaptureEvent *event, GError **error)
{
    Reader *self = data;
    guint mark_number = event->number / EVENTS_FOR_A_MARK;

    if (self->failure != NULL) {
        g_propagate_error(error, g_error_copy(self->failure));
        return FALSE;
    }
    if (self->next > event->number || self->next / EVENTS_FOR_A_MARK < mark_number) {
        const Mark *mark = &g_array_index(self->layout->marks, Mark, mark_number);

        ps_csv_records_seek(&self->records, mark->offset);
        self->previous = mark->previous;
        self->next = mark_number * EVENTS_FOR_A_MARK;
    }
    while (self->next <= event->number) {
        if (!ps_csv_records_next(&self->records, error))
            return FALSE;
        take_row(self);
    }

    PsTime time = get_time(self->layout, &self->row.stamp);
    event->process = find_process(self, event->number);
    if (time == PS_TIME_NONE || event->process == NULL)
        return FALSE;
    event->ticks = time * PS_TICKS_PER_MICROSECOND + self->row.last_digit;
    ps_csv_row_decode(&self->row, &self->layout->header, event);
    return TRUE;
}

static char *describe(gpointer data, const PsCaptureEvent *event)
{
    return g_strdup(((Reader *)data)->row.cells[PS_CSV_DETAIL]);
}

/* A default export has no columns about processes, but the details of a start say the same. */
static void describe_start(PsCapture *capture, const PsCsvRow *row, PsCaptureProcess *process)
{
    const char *parent = ps_csv_row_find_detail(row, "Parent PID: ");
    g_autofree char *command = g_strdup(ps_csv_row_find_detail(row, "Command line: "));
    char *end = command != NULL ? strstr(command, ", Current directory: ") : NULL;

    if (parent != NULL && process->parent_pid < 0)
        process->parent_pid = (guint32)g_ascii_strtoull(parent, NULL, 10);
    if (end != NULL)
        *end = '\0';
    if (command != NULL && *process->command_line == '\0')
        process->command_line = ps_capture_keep(capture, command);
}

static void note_process(PsCapture *capture, Reader *reader)
{
    const PsCsvRow *row = &reader->row;
    GPtrArray *holders = find_holders(reader);
    gboolean starts = strcmp(row->cells[PS_CSV_OPERATION], "Process Start") == 0;

    if ((holders != NULL && !starts) || capture->processes->len == MAX_PROCESSES)
        return;
    if (holders == NULL) {
        holders = g_ptr_array_new();
        g_hash_table_insert(reader->layout->holders, g_strdup(reader->key->str), holders);
    }

    PsCaptureProcess *process = ps_capture_add_process(capture);
    g_ptr_array_add(holders, process);
    process->first_event = capture->event_count;
    process->pid = row->pid;
    process->parent_pid = ps_csv_row_get_id(row, PS_CSV_PARENT);
    process->name = ps_capture_keep(capture, row->cells[PS_CSV_PROCESS]);
    process->image = ps_capture_keep(capture, row->cells[PS_CSV_IMAGE]);
    process->command_line = ps_capture_keep(capture, row->cells[PS_CSV_COMMAND_LINE]);
    process->user = ps_capture_keep(capture, row->cells[PS_CSV_USER]);
    if (starts)
        describe_start(capture, row, process);
}

static void note_time(Survey *survey, PsCapture *capture, const PsStamp *stamp)
{
    survey->lacks_hours |= stamp->kind == PS_STAMP_MINUTES;
    if (is_undated(stamp))
        ps_range_include(&survey->undated, stamp->time);
    else if (stamp->kind == PS_STAMP_DATE && stamp->order == PS_DATE_ORDER_AUTO)
        ps_date_evidence_add(&survey->dates, stamp);
    else if (get_time(capture->layout, stamp) != PS_TIME_NONE)
        ps_range_include(&capture->range, get_time(capture->layout, stamp));
}

static gboolean looks_american(const PsCsvRow *row)
{
    const char *date = row->cells[PS_CSV_DATE];

    return row->stamp.date_separator == '/' && *date != '0' && strstr(date, "/0") == NULL &&
           (g_str_has_suffix(date, " AM") || g_str_has_suffix(date, " PM"));
}

/* A capture lasts minutes, so its dates alone leave the order open on twelve days of each month. */
static gboolean settle_order(const Survey *survey, PsCapture *capture,
                             PsEvidenceCollector *collector, GError **error)
{
    Layout *layout = capture->layout;
    const char *name = ps_input_get_name(capture->input);
    g_autoptr(GError) doubt = NULL;

    layout->order = ps_dates_settle_order(collector, name, &survey->dates, &doubt);
    if (doubt != NULL && !survey->looks_american) {
        g_propagate_error(error, g_steal_pointer(&doubt));
        return FALSE;
    }
    if (doubt != NULL) {
        layout->order = PS_DATE_ORDER_MDY;
        ps_notes_add(collector->evidence->notes, name, 0,
                     "Its dates are written as in the United States and were read with the month "
                     "first. If the day comes first, choose that order (--date-order dmy).");
    }
    return TRUE;
}

/* The first pass: counts the events, learns their dates and processes, and marks places to resume
 * reading. Repeated headers and comments are not counted as skipped. */
static gboolean survey_rows(Survey *survey, PsCapture *capture, Reader *reader, PsWork *work,
                            GError **error)
{
    g_autofree char *header = g_strdup(reader->records.text->str);
    const GString *text = reader->records.text;

    for (guint64 count = 1; ps_csv_records_next(&reader->records, error); count++) {
        Mark mark = {reader->records.offset, reader->previous};

        if (count % PS_CAPTURE_POLL_INTERVAL == 0 && !ps_work_continue(work, error))
            break;
        if (capture->event_count < G_MAXINT && take_row(reader)) {
            if (capture->event_count % EVENTS_FOR_A_MARK == 0)
                g_array_append_val(reader->layout->marks, mark);
            note_time(survey, capture, &reader->row.stamp);
            note_process(capture, reader);
            survey->looks_american |= looks_american(&reader->row);
            if (ps_csv_row_lacks_duration(&reader->row, &reader->layout->header) &&
                survey->untimed++ == 0)
                survey->first_untimed = capture->event_count;
            capture->event_count++;
        } else if (!g_str_has_suffix(text->str, header) && *text->str != '#' &&
                   capture->skipped_rows++ == 0) {
            survey->first_skipped = mark.offset;
        }
    }
    return *error == NULL;
}

/* The first day on which the capture reaches into the chosen range, or into the other logs. */
static void choose_day(PsCapture *capture, PsEvidenceCollector *collector, PsRange undated)
{
    Layout *layout = capture->layout;
    PsRange near = collector->timeline.begin != PS_TIME_NONE ? collector->timeline
                                                             : collector->evidence->range;
    gboolean has_hint = ps_time_is_plausible(near.begin);

    layout->first_day = UNKNOWN_DAY;
    if (has_hint) {
        PsTime wall = ps_clock_to_wall(layout->clock, near.begin);

        layout->first_day = (wall - undated.end + PS_DAY - 1) / PS_DAY * PS_DAY;
        if (!ps_range_contains(
                near, MAX(to_instant(layout, layout->first_day + undated.begin), near.begin)))
            layout->first_day = wall / PS_DAY * PS_DAY;
    }
    ps_range_include(&capture->range, to_instant(layout, layout->first_day + undated.begin));
    ps_range_include(&capture->range, to_instant(layout, layout->first_day + undated.end));

    g_autofree char *day = ps_time_format(layout->first_day, PS_TIME_ISO);
    ps_notes_add(
        collector->evidence->notes, ps_input_get_name(capture->input), 0,
        has_hint
            ? N_("It has times of day but no date, so it was put on %.10s, which fits the rest "
                 "of the job. To choose the day, let the time range begin on it (--begin).")
            : N_("It has times of day but no date, so it was put on %.10s for want of a better. "
                 "To choose the day, let the time range begin on it (--begin)."),
        day);
}

static void note_gaps(const Survey *survey, const PsCapture *capture, PsNotes *notes)
{
    const int *places = ((const Layout *)capture->layout)->header.places;
    const char *name = ps_input_get_name(capture->input);

    if (capture->event_count > 0)
        ps_notes_add(
            notes, name, 0,
            "Its times have no zone and were taken as the report's own clock. That is wrong "
            "if it was exported in another zone; the .pml file leaves no doubt.");
    if (survey->lacks_hours)
        ps_notes_add(
            notes, name, 0,
            "A spreadsheet has dropped the hours from its times, so they count from 00:00.");
    if (places[PS_CSV_DURATION] < 0)
        ps_notes_add(notes, name, 0,
                     "It has no Duration column, so slow operations cannot be ranked. The .pml "
                     "file has the durations.");
    if (survey->untimed > 0)
        ps_notes_add(notes, name, 0,
                     "Durations that are not numbers were left out: %u, the first in event %u.",
                     survey->untimed, survey->first_untimed + 1);
    if (places[PS_CSV_RESULT] < 0)
        ps_notes_add(notes, name, 0, "It has no Result column, so failures cannot be found.");
    if (places[PS_CSV_DETAIL] < 0)
        ps_notes_add(notes, name, 0,
                     "It has no Detail column, so the bytes read and written are not known.");
    if (capture->skipped_rows > 0)
        ps_notes_add(notes, name, 0,
                     "Rows that are cut short or lack a time, a PID or an operation were skipped: "
                     "%" PRIu64 ", the first at byte %" PRIu64 ".",
                     capture->skipped_rows, survey->first_skipped);
}

static gboolean read_header(PsCapture *capture, Reader *reader, GError **error)
{
    Layout *layout = capture->layout;
    const int *places = layout->header.places;

    if (reader->failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&reader->failure));
        return FALSE;
    }
    if (!find_header(&reader->records, &layout->header) ||
        (places[PS_CSV_TIME_OF_DAY] < 0 && places[PS_CSV_DATE] < 0)) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s: This Process Monitor export has no Time of Day column. Add it under "
                     "Options, Select Columns, and save again; or use the .pml file.",
                     ps_input_get_name(capture->input));
        return FALSE;
    }
    layout->separator = reader->records.separator;
    return TRUE;
}

static gboolean open_csv(PsCapture *capture, PsEvidenceCollector *collector, GError **error)
{
    Layout *layout = capture->layout = g_new0(Layout, 1);
    Survey survey = {.undated = PS_RANGE_ALL};

    layout->encoding = g_strdup(collector->options->encoding);
    layout->clock = ps_clock_ref(ps_evidence_collector_get_clock(collector, capture->input));
    layout->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    layout->holders =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);

    g_autoptr(Reader) reader = new_reader(capture);
    if (!read_header(capture, reader, error) ||
        !survey_rows(&survey, capture, reader, collector->work, error) ||
        !settle_order(&survey, capture, collector, error))
        return FALSE;
    if (survey.dates.valid[layout->order] > 0) {
        ps_range_include(&capture->range,
                         to_instant(layout, survey.dates.range[layout->order].begin));
        ps_range_include(&capture->range,
                         to_instant(layout, survey.dates.range[layout->order].end));
    }
    if (survey.undated.begin != PS_TIME_NONE)
        choose_day(capture, collector, survey.undated);
    note_gaps(&survey, capture, collector->evidence->notes);
    return TRUE;
}

static void free_layout(gpointer data)
{
    g_autofree Layout *layout = data;

    g_free(layout->encoding);
    ps_clock_unref(layout->clock);
    g_array_unref(layout->marks);
    g_hash_table_unref(layout->holders);
}

const PsCaptureFormat ps_capture_csv_format = {
    .name = "csv",
    .description = N_("Process Monitor export"),
    .sniff = sniff_csv,
    .open = open_csv,
    .access = {free_layout, new_reader, free_reader, read_event, describe},
};
