/* Samples rows across a text log, and settles from them how its times and numbers are written. */
#include "readers/perfmon/dialect.h"

#include "base/error.h"
#include "input/text/cells.h"
#include "input/text/number.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

/* Finding the dialect takes the first rows, fewer of them where they are wide, then rows spread
 * through the file, and its end. So its cost does not grow with the log. */
#define HEAD_ROWS 200
#define HEAD_CELLS 20000
#define LEAST_HEAD_ROWS 4
#define PROBES 32
#define TAIL_SIZE 4096

/* Bounds the search through lines that are not rows. */
#define MAX_OTHER_LINES 10000

typedef struct {
    const PsTextHeader *header;
    PsLines *lines;
    const char *file;
    guint64 size;
    gint64 header_line; /* 0 where it is unknown. */

    GArray *stamps;
    PsDateEvidence dates;
    char *example; /* The first time as it is written. */
    gint64 example_line;

    /* From the start of the file alone. */
    gsize rows;
    gsize bytes;
    gsize wide_rows;
    gsize used_cells; /* Up to the last with a value, among those that the header names. */
    gsize widest;
    gsize kinds[PS_NUMBER_KINDS];
    GArray *doubts; /* For each cell, the largest of its numbers like 1,234 if that is 1234. */
    gsize six_decimals;
    char *ruined;
} Sample;

static void clear_sample(Sample *self)
{
    g_array_unref(self->stamps);
    g_array_unref(self->doubts);
    g_free(self->example);
    g_free(self->ruined);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, clear_sample)

static gboolean add_stamp(Sample *self, const PsLine *line)
{
    PsStamp stamp;

    if (!ps_text_header_read_stamp(self->header, line, &stamp))
        return FALSE;
    g_array_append_val(self->stamps, stamp);
    ps_date_evidence_add(&self->dates, &stamp);
    return TRUE;
}

static void add_doubt(Sample *self, gsize cell, double value)
{
    if (cell >= self->doubts->len)
        g_array_set_size(self->doubts, cell + 1);
    g_array_index(self->doubts, double, cell) =
        MAX(g_array_index(self->doubts, double, cell), value);
}

static void add_cells(Sample *self, const PsLine *line, gsize *cells_seen)
{
    const PsTextHeader *header = self->header;
    g_autofree char *text = g_strndup(line->text, line->length);
    g_autoptr(GString) cell = g_string_new(NULL);
    PsCsvCells cells = PS_CELLS_INIT(text, header->separator);
    gsize used = 0;

    for (gsize i = 0; ps_csv_cells_next(&cells, cell); i++, ++*cells_seen) {
        double value;

        if (i == header->time_cell && self->example == NULL)
            self->example = g_utf8_make_valid(cell->str, -1);
        if (cell->len == 0 || i - header->time_cell < header->time_cells)
            continue;

        PsNumberKind kind = ps_number_parse(cell->str, cell->len, '.', &value);
        self->kinds[kind]++;
        self->six_decimals += cell->len > 7 && cell->str[cell->len - 7] == '.';
        if (kind == PS_NUMBER_RUINED && self->ruined == NULL)
            self->ruined = g_utf8_make_valid(cell->str, -1);
        if (kind == PS_NUMBER_AMBIGUOUS && strchr(cell->str, ',') != NULL)
            add_doubt(self, i, value);
        used = kind != PS_NUMBER_MISSING ? i + 1 : used;
    }
    if (used <= header->cells)
        self->used_cells = MAX(self->used_cells, used);
    self->wide_rows += used > header->cells;
    self->widest = MAX(self->widest, used);
}

/* Returns the offset up to which the rows were seen. */
static guint64 sample_head(Sample *self, GError **error)
{
    gsize cells = 0;
    gsize other_lines = 0;
    PsLine line;

    ps_lines_seek(self->lines, self->header->offset + 1, G_MAXUINT64);
    for (gint64 number = 1; ps_lines_next(self->lines, &line, error); number++) {
        if (self->rows == HEAD_ROWS || other_lines == MAX_OTHER_LINES ||
            (self->rows >= LEAST_HEAD_ROWS && cells > HEAD_CELLS))
            return line.offset;
        if (!add_stamp(self, &line)) {
            if (ps_text_header_is_another(&line) &&
                !ps_text_header_is_repeated(self->header, &line))
                return line.offset;
            other_lines++;
            continue;
        }
        if (self->rows++ == 0 && self->header_line > 0)
            self->example_line = self->header_line + number;
        self->bytes += (line.length + 2) * ps_lines_get_encoding(self->lines)->unit;
        add_cells(self, &line, &cells);
    }
    return self->size;
}

static gsize sample_span(Sample *self, guint64 begin, guint64 end, gsize most, GError **error)
{
    gsize found = 0;
    PsLine line;

    ps_lines_seek(self->lines, begin, end);
    for (gsize i = 0; i < MAX_OTHER_LINES && found < most; i++) {
        if (*error != NULL || !ps_lines_next(self->lines, &line, error))
            break;
        found += add_stamp(self, &line);
    }
    return found;
}

static void sample_rest(Sample *self, guint64 begin, GError **error)
{
    guint64 step = (self->size - begin) / PROBES + 1;
    guint64 end = self->size;

    for (guint64 at = begin; at < self->size; at += step)
        sample_span(self, at, at + step, 1, error);

    /* The last line may be cut, and text or zeros may follow the rows. */
    for (guint64 size = TAIL_SIZE, found = 0; end > begin && found < 2; size *= 2) {
        guint64 start = end - MIN(size, end - begin);

        found += sample_span(self, start, end, G_MAXSIZE, error);
        end = start;
    }
}

/* The period of the first rows, by their times of day alone, times the number of all rows. */
static PsTime estimate_duration(const Sample *self)
{
    const PsStamp *stamps = (const PsStamp *)self->stamps->data;
    PsTime steps[HEAD_ROWS];
    gsize count = 0;

    for (gsize i = 1; i < self->rows; i++) {
        if (stamps[i].time != PS_TIME_NONE && stamps[i - 1].time != PS_TIME_NONE &&
            stamps[i].time != stamps[i - 1].time)
            steps[count++] = ((stamps[i].time - stamps[i - 1].time) % PS_DAY + PS_DAY) % PS_DAY;
    }
    qsort(steps, count, sizeof *steps, ps_time_compare);

    double rows = (double)(self->size - self->header->offset) / (double)self->bytes * self->rows;
    return (PsTime)MIN(rows * (double)(count > 0 ? steps[count / 2] : PS_DAY), 1e18);
}

static const char *describe_order(PsDateOrder order)
{
    return order == PS_DATE_ORDER_MDY   ? NC_("phrase", "month first")
           : order == PS_DATE_ORDER_DMY ? NC_("phrase", "day first")
                                        : NC_("phrase", "year first");
}

static gboolean choose_date_order(PsTextDialect *self, const Sample *sample, PsDateOrder requested,
                                  PsNotes *notes, GError **error)
{
    const PsDateEvidence *dates = &sample->dates;
    const PsStamp *first = &g_array_index(sample->stamps, PsStamp, 0);
    PsDateOrder proven = ps_date_evidence_get_order(dates, estimate_duration(sample));
    gboolean windows = sample->header->has_marker && first->date_separator == '/';

    self->date_order = proven != PS_DATE_ORDER_AUTO ? proven : PS_DATE_ORDER_MDY;
    if (dates->count == 0)
        return TRUE;
    if (requested != PS_DATE_ORDER_AUTO) {
        if (dates->valid[requested] >= dates->valid[self->date_order])
            self->date_order = requested;
        else
            ps_notes_add(notes, sample->file, sample->example_line,
                         "The dates cannot be %s, as was asked for, and were read %s.",
                         describe_order(requested), describe_order(self->date_order));
    } else if (proven != PS_DATE_ORDER_AUTO) {
        if (proven != PS_DATE_ORDER_MDY)
            ps_notes_add(notes, sample->file, sample->example_line,
                         "The dates show that they are written %s, and were read so.",
                         describe_order(proven));
    } else if (dates->order_matters && !windows) {
        ps_error_set(error, PS_ERROR_AMBIGUOUS_DATES,
                     "%s:%" PRId64 ": The date in \"%s\" is ambiguous: it can be month "
                     "first or day first, and nothing in the file tells which. Choose with "
                     "--date-order mdy or --date-order dmy.",
                     sample->file, sample->example_line, sample->example);
        return FALSE;
    } else if (dates->order_matters && !(first->as_windows && sample->header->is_quoted)) {
        ps_notes_add(notes, sample->file, sample->example_line,
                     "The file was saved again, and the date in \"%s\" is ambiguous. It was read "
                     "month first, as Windows writes it; --date-order dmy reads it day first.",
                     sample->example);
    }
    return TRUE;
}

PsTime ps_text_dialect_get_wall(const PsTextDialect *self, const PsStamp *stamp)
{
    PsTime wrap = stamp->kind == PS_STAMP_TIME_OF_DAY ? PS_DAY
                  : stamp->kind == PS_STAMP_MINUTES   ? PS_HOUR
                                                      : 0;
    PsTime wall = ps_stamp_to_wall(stamp, self->date_order);

    /* Windows writes the year 1601 for a time that it failed to get. */
    if (wall < 0 || wrap != self->wrap)
        return PS_TIME_NONE;
    if (stamp->has_offset && self->has_offset)
        wall += (self->offset_minutes - stamp->offset_minutes) * PS_MINUTE;
    return wall;
}

static void describe_times(PsTextDialect *self, const Sample *sample, PsNotes *notes)
{
    const PsStamp *stamps = (const PsStamp *)sample->stamps->data;
    gsize kinds[PS_STAMP_NUMBER + 1] = {0};
    gboolean has_seconds = FALSE;
    gboolean repeats = FALSE;

    for (gsize i = 0; i < sample->rows; i++) {
        kinds[stamps[i].kind]++;
        has_seconds |= stamps[i].has_seconds;
        repeats |= i > 0 && stamps[i].time == stamps[i - 1].time;
    }
    self->wrap = kinds[PS_STAMP_TIME_OF_DAY] > sample->rows / 2 ? PS_DAY
                 : kinds[PS_STAMP_MINUTES] > sample->rows / 2   ? PS_HOUR
                                                                : 0;
    self->has_offset = stamps[0].has_offset;
    self->offset_minutes = stamps[0].offset_minutes;
    if (self->wrap > 0 || (!has_seconds && repeats))
        ps_notes_add(notes, sample->file, sample->example_line,
                     "Times such as \"%s\" have lost %s. A spreadsheet does this when it saves a "
                     "log; the original file has the full times.",
                     sample->example,
                     self->wrap == PS_DAY
                         ? NC_("phrase", "their date, so the log is shown from 1970-01-01")
                     : self->wrap == PS_HOUR
                         ? NC_("phrase", "their date and hour, so the log is shown from "
                                         "1970-01-01 00:00")
                         : NC_("phrase", "their seconds, so several rows share one time"));

    PsTime previous = 0;
    PsTime wrapped = 0;
    self->wall_range = (PsRange){G_MAXINT64, PS_TIME_NONE};
    for (guint i = 0; i < sample->stamps->len; i++) {
        PsTime wall = ps_text_dialect_get_wall(self, &stamps[i]);

        if (wall == PS_TIME_NONE)
            continue;
        wrapped += wall < previous - self->wrap / 2 ? self->wrap : 0;
        previous = wall;
        self->wall_range.begin = MIN(self->wall_range.begin, wall + wrapped);
        self->wall_range.end = MAX(self->wall_range.end, wall + wrapped);
    }
}

static void describe_cells(PsTextDialect *self, const Sample *sample)
{
    const PsTextHeader *header = sample->header;
    g_autoptr(GString) cell = g_string_new(NULL);
    PsCsvCells cells = PS_CELLS_INIT(header->text, header->separator);
    gboolean backslash_leads = FALSE;
    gboolean comma_shows = FALSE;

    /* What follows the last path and has no values is the collector's description. */
    self->width = MAX(sample->used_cells, header->time_cell + header->time_cells);
    for (gsize i = 0; ps_csv_cells_next(&cells, cell); i++) {
        gboolean named = header->has_paths ? ps_text_header_cell_is_path(cell->str) : cell->len > 0;

        comma_shows |=
            i < sample->doubts->len &&
            ps_number_is_no_percentage(cell->str, g_array_index(sample->doubts, double, i));
        backslash_leads |= *cell->str == '\\';
        if (named && (*cell->str == '\\' || !backslash_leads))
            self->width = MAX(self->width, i + 1);
    }

    gsize points = sample->kinds[PS_NUMBER_POINT];
    gsize commas = sample->kinds[PS_NUMBER_COMMA] + (comma_shows && points == 0);
    self->mark_is_proven = points + commas > 0;
    if (self->mark_is_proven)
        self->decimal_mark = commas > points ? ',' : '.';
    else
        self->decimal_mark = sample->doubts->len > 0 && header->separator == ';' ? ',' : '.';
    self->is_console =
        header->is_quoted && !header->has_offset && points > 0 && sample->six_decimals == points;
    self->row_size = sample->bytes / sample->rows;
}

static gboolean check_rows(const Sample *sample, GError **error)
{
    const PsTextHeader *header = sample->header;

    if (sample->rows == 0) {
        ps_error_set(error, PS_ERROR_EMPTY,
                     "%s: The file has a header but no samples: no row after it begins with a "
                     "time. It may have been cut short, or copied before the first sample was "
                     "written.",
                     sample->file);
        return FALSE;
    }
    if (sample->ruined != NULL) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s: Numbers such as %s have lost their decimal point: a spreadsheet took it "
                     "for a thousands separator when it saved the file. That cannot be undone, so "
                     "use the original log.",
                     sample->file, sample->ruined);
        return FALSE;
    }
    if (sample->wide_rows > sample->rows / 2) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s:%" PRId64 ": The rows are wider than the header: they have %zu values, "
                     "but the header names %zu counters, "
                     "so values would sit under the wrong names. Add the missing columns to the "
                     "header, or collect the log again.",
                     sample->file, sample->example_line, sample->widest - header->time_cells,
                     header->cells - header->time_cells);
        return FALSE;
    }
    return TRUE;
}

gboolean ps_text_dialect_find(PsTextDialect *self, const PsTextHeader *header, PsLines *lines,
                              PsInput *input, PsDateOrder requested, gint64 first_line,
                              PsNotes *notes, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_auto(Sample) sample = {
        .header = header,
        .lines = lines,
        .file = ps_input_get_name(input),
        .size = ps_input_get_size(input),
        .header_line = first_line > 0 ? first_line + header->line - 1 : 0,
        .doubts = g_array_new(FALSE, TRUE, sizeof(double)),
        .stamps = g_array_new(FALSE, FALSE, sizeof(PsStamp)),
    };

    sample_rest(&sample, sample_head(&sample, &failure), &failure);
    if (failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    *self = (PsTextDialect){0};
    if (!check_rows(&sample, error) || !choose_date_order(self, &sample, requested, notes, error))
        return FALSE;
    describe_times(self, &sample, notes);
    describe_cells(self, &sample);
    if (self->wall_range.end == PS_TIME_NONE) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s:%" PRId64 ": \"%s\" is an impossible time, and no row has a "
                     "possible one.",
                     sample.file, sample.example_line, sample.example);
        return FALSE;
    }
    return TRUE;
}
