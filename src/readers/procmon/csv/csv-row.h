/* One row of Process Monitor's CSV export, whose columns follow the view of whoever saved it. */
#pragma once

#include "input/text/stamp.h"
#include "readers/capture/capture.h"
#include "readers/csv-records.h"

typedef enum {
    PS_CSV_TIME_OF_DAY,
    PS_CSV_DATE,
    PS_CSV_PROCESS,
    PS_CSV_PID,
    PS_CSV_OPERATION,
    PS_CSV_PATH,
    PS_CSV_RESULT,
    PS_CSV_DETAIL,
    PS_CSV_DURATION,
    PS_CSV_CLASS,
    PS_CSV_THREAD,
    PS_CSV_PARENT,
    PS_CSV_IMAGE,
    PS_CSV_COMMAND_LINE,
    PS_CSV_USER,
    PS_CSV_COLUMNS,
} PsCsvColumn;

/* The place of each column, or -1. */
typedef struct {
    int places[PS_CSV_COLUMNS];
} PsCsvHeader;

/* False when the cells are not the header of an export. */
gboolean ps_csv_header_parse(PsCsvHeader *self, const GPtrArray *cells);

typedef struct {
    const char *cells[PS_CSV_COLUMNS]; /* "" for a column that was not exported. */
    gint64 pid;

    /* The date where there is one, and the time of day as finely as the row gives it. */
    PsStamp stamp;
    int last_digit; /* The seventh decimal of the seconds, which a stamp does not hold. */
} PsCsvRow;

/* False when the record is not an event. */
gboolean ps_csv_row_parse(PsCsvRow *self, const PsCsvHeader *header, const PsCsvRecords *records);

/* -1 when the cell does not hold an id. */
gint64 ps_csv_row_get_id(const PsCsvRow *self, PsCsvColumn column);

/* Whether the row should have a duration, and has none that can be read. */
gboolean ps_csv_row_lacks_duration(const PsCsvRow *self, const PsCsvHeader *header);

/* Fills in all but the time and the process. */
void ps_csv_row_decode(const PsCsvRow *self, const PsCsvHeader *header, PsCaptureEvent *event);

/* What follows a label such as "Length: " in the details, or NULL. */
const char *ps_csv_row_find_detail(const PsCsvRow *self, const char *label);
