/* Reads the CSV exports of event logs: once to learn the order of their dates, then for the events.
 */
#include "base/error.h"
#include "readers/csv-records.h"
#include "readers/dates.h"
#include "readers/events/exports/csv-columns.h"

#include <glib/gi18n-lib.h>

/* People and scripts put a few lines above the header, such as PowerShell's "#TYPE". */
#define MAX_TITLE_LINES 6

/* Enough to learn the machine, without reading the file. */
#define PEEKED_ROWS 20

/* In characters. A note quotes an unknown level, which may be a whole message in the wrong
 * column. */
#define LONGEST_QUOTED_LEVEL 40

typedef struct {
    PsCsvRecords records;
    PsEventColumns columns;
    char *header;
    guint64 rows_offset;
} Export;

static void clear_export(Export *self)
{
    ps_csv_records_clear(&self->records);
    g_free(self->header);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, clear_export)

/* PowerShell's #TYPE line, a spreadsheet's sep= line or a title may come before the header. */
static gboolean find_header(Export *self)
{
    PsCsvRecords *records = &self->records;

    for (int i = 0; i < MAX_TITLE_LINES && ps_csv_records_read_header(records); i++) {
        g_autoptr(GPtrArray) header = g_ptr_array_new_with_free_func(g_free);

        for (guint cell = 0; cell < records->cells->len; cell++)
            g_ptr_array_add(header, g_strdup(records->cells->pdata[cell]));
        g_free(self->header);
        self->header = g_strdup(records->text->str);
        self->rows_offset = ps_csv_records_tell(records);

        gboolean has_row = header->len >= 3 && ps_csv_records_next(records, NULL);
        ps_csv_records_seek(records, self->rows_offset);
        if (ps_event_columns_find(&self->columns, header, has_row ? records->cells : NULL))
            return TRUE;
    }
    return FALSE;
}

static gboolean open_export(Export *self, PsInput *input, const char *encoding, GError **error)
{
    *self = (Export){0};
    if (!ps_csv_records_open(&self->records, input, encoding, error))
        return FALSE;
    if (find_header(self))
        return TRUE;
    ps_error_set(error, PS_ERROR_UNKNOWN_FORMAT,
                 "%s: No header names the time, source and id of the events.",
                 ps_input_get_name(input));
    return FALSE;
}

static gboolean sniff(PsInput *input)
{
    g_autoptr(PsInput) head = ps_csv_records_take_head(input);
    g_auto(Export) self;

    return open_export(&self, head, NULL, NULL);
}

static void peek_export(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_autoptr(PsInput) head = ps_csv_records_take_head(input);
    g_auto(Export) self;
    PsStamp stamp;
    guint id;

    if (!open_export(&self, head, options->encoding, NULL))
        return;
    for (int i = 0; i < PEEKED_ROWS && ps_csv_records_next(&self.records, NULL); i++) {
        const GPtrArray *row = self.records.cells;

        if (!ps_event_columns_parse(&self.columns, row, &stamp, &id))
            continue;
        ps_peek_add_computer(peek, ps_event_columns_get(&self.columns, row, PS_FIELD_COMPUTER));
        peek->is_utc = stamp.has_offset;
    }
}

static PsDateOrder learn_order(Export *self, const PsEventFile *file, GError **error)
{
    PsDateEvidence dates = {0};
    PsStamp stamp;
    guint id;

    while (ps_csv_records_next(&self->records, error) &&
           ps_evidence_collector_continue(file->collector, self->records.offset / 2, error)) {
        if (ps_event_columns_parse(&self->columns, self->records.cells, &stamp, &id))
            ps_date_evidence_add(&dates, &stamp);
    }
    ps_csv_records_seek(&self->records, self->rows_offset);
    return *error == NULL ? ps_dates_settle_order(file->collector, file->file->name, &dates, error)
                          : PS_DATE_ORDER_AUTO;
}

typedef struct {
    gboolean has_local_times;
    char *unknown_level;
} Remarks;

static void add_row(Export *self, PsEventFile *file, PsDateOrder order, Remarks *remarks)
{
    const PsEventColumns *columns = &self->columns;
    const char *level = ps_event_columns_get(columns, self->records.cells, PS_FIELD_LEVEL);
    PsEvent event = {
        .level = PS_LEVEL_INFORMATION,
        .provider = ps_event_columns_get(columns, self->records.cells, PS_FIELD_PROVIDER),
        .computer = ps_event_columns_get(columns, self->records.cells, PS_FIELD_COMPUTER),
        .user = ps_event_columns_get(columns, self->records.cells, PS_FIELD_USER),
        .message = ps_event_columns_get(columns, self->records.cells, PS_FIELD_MESSAGE),
    };
    PsStamp stamp;

    if (!ps_event_columns_parse(columns, self->records.cells, &stamp, &event.id) ||
        !ps_time_is_plausible(event.time = ps_stamp_to_wall(&stamp, order))) {
        if (strcmp(self->records.text->str, self->header) != 0 && *self->records.text->str != '#')
            ps_event_file_skip(file);
        return;
    }
    event.time =
        stamp.has_offset
            ? event.time - stamp.offset_minutes * PS_MINUTE
            : ps_clock_from_wall(ps_evidence_collector_get_clock(file->collector, file->input),
                                 event.time, FALSE);
    remarks->has_local_times |= !stamp.has_offset;
    if (level != NULL && !ps_event_level_parse(level, &event.level) &&
        remarks->unknown_level == NULL)
        remarks->unknown_level =
            g_utf8_substring(level, 0, MIN(g_utf8_strlen(level, -1), LONGEST_QUOTED_LEVEL));
    ps_event_file_add(file, &event);
}

static void note_remarks(const Export *self, const PsEventFile *file, const Remarks *remarks)
{
    PsNotes *notes = file->collector->evidence->notes;

    if (remarks->has_local_times)
        ps_notes_add(
            notes, file->file->name, 0,
            "Its times have no zone and were taken as the report's own clock. That is wrong "
            "if it was exported in another zone; the .evtx file leaves no doubt.");
    if (remarks->unknown_level != NULL)
        ps_notes_add(notes, file->file->name, 0,
                     "Levels that are not known, such as \"%s\", were counted as information.",
                     remarks->unknown_level);
    if (self->columns.cell[PS_FIELD_LEVEL] < 0)
        ps_notes_add(
            notes, file->file->name, 0,
            "It has no column of levels, so its errors and warnings are not counted as such.");
}

static gboolean read_export(PsEventFile *file, GError **error)
{
    GError *failure = NULL;
    Remarks remarks = {0};
    g_auto(Export) self;

    if (!open_export(&self, file->input, file->collector->options->encoding, error))
        return FALSE;

    PsDateOrder order = learn_order(&self, file, &failure);
    while (failure == NULL && ps_csv_records_next(&self.records, &failure) &&
           ps_evidence_collector_continue(file->collector,
                                          (self.records.size + self.records.offset) / 2, &failure))
        add_row(&self, file, order, &remarks);
    note_remarks(&self, file, &remarks);
    g_free(remarks.unknown_level);
    if (failure != NULL)
        g_propagate_error(error, failure);
    return failure == NULL;
}

const PsEventFormat ps_csv_export_format = {"csv", N_("Event log, exported as CSV"), sniff,
                                            peek_export, read_export};
