/* Finds the header among the first lines, by what it holds and by the row that follows it. */
#include "readers/perfmon/header.h"

#include "base/error.h"
#include "input/text/cells.h"
#include "input/text/number.h"
#include "log/time/daylight.h"

#define MARKER "(PDH-"

/* How far to look for the header, and after it for the first row. */
#define MAX_LINES_WITH_TEXT 100
#define MAX_LINES 10000

/* A row shows what it is in its first cells. */
#define CELLS_TO_JUDGE 64

#define MAX_OFFSET_MINUTES ((gint64)24 * 60)

void ps_text_header_free(PsTextHeader *self)
{
    g_free(self->text);
    g_bytes_unref(self->raw);
    g_free(self);
}

gboolean ps_text_header_cell_is_path(const char *cell)
{
    const char *first = strchr(cell, '\\');

    /* A file name, such as C:\Logs\perf.csv, is not one. */
    return first != NULL && strrchr(cell, '\\') > cell + 1 && !g_str_has_suffix(cell, "\\") &&
           (first == cell || first[-1] != ':' || memchr(cell, '(', first - cell) != NULL);
}

/* The bias counts only in a final ")(-330)", since Windows often cuts the cell short. */
static void read_zone(PsTextHeader *self, const char *cell)
{
    const char *open = g_strrstr(cell, ")(");
    char *end = NULL;
    gint64 bias = open != NULL ? g_ascii_strtoll(open + 2, &end, 10) : 0;

    if (open == NULL || end == open + 2 || strcmp(end, ")") != 0 || bias < -MAX_OFFSET_MINUTES ||
        bias > MAX_OFFSET_MINUTES)
        return;
    self->has_offset = TRUE;
    self->offset_minutes = (int)-bias;
    self->has_fixed_offset =
        ps_daylight_is_absent(cell) || !ps_daylight_exists_at(self->offset_minutes);
}

static PsTextHeader *parse_header(PsLines *lines, const PsLine *line, gint64 number)
{
    PsTextHeader *self = g_new0(PsTextHeader, 1);
    g_autoptr(GString) cell = g_string_new(NULL);

    self->text = ps_lines_decode(lines, line, &self->code_page);
    self->raw = g_bytes_new(line->text, line->length);
    self->offset = line->offset;
    self->line = number;
    self->separator = ps_csv_cells_guess_separator(self->text);
    self->time_cells = 1;

    PsCsvCells cells = PS_CELLS_INIT(self->text, self->separator);
    for (; ps_csv_cells_next(&cells, cell); self->cells++) {
        if (!self->has_marker && strstr(cell->str, MARKER) != NULL) {
            self->has_marker = TRUE;
            self->is_quoted = cells.quoted;
            self->time_cell = self->cells;
            read_zone(self, cell->str);
        } else if (!self->has_paths) {
            self->has_paths = ps_text_header_cell_is_path(cell->str);
        }
    }
    return self;
}

static int rank(const PsTextHeader *self)
{
    return self == NULL || self->cells < 2 ? 0 : 1 + self->has_paths + 2 * self->has_marker;
}

/* Whether the line is a row under this header. If so, the header learns where the time is. */
static gboolean accept_row(PsTextHeader *self, const PsLine *line)
{
    g_autofree char *text = g_strndup(line->text, line->length);
    g_autoptr(GString) cell = g_string_new(NULL);
    PsCsvCells cells = PS_CELLS_INIT(text, self->separator);
    gboolean certain = self->has_marker || self->has_paths;
    gsize kinds[PS_NUMBER_KINDS] = {0};
    gsize time_cell = 0;
    gsize time_cells = 0;
    gboolean needs_time = FALSE;
    gsize count = 0;

    for (; (count < CELLS_TO_JUDGE || time_cells == 0) && ps_csv_cells_next(&cells, cell);
         count++) {
        PsStamp stamp;
        double value;
        gboolean is_time = ps_stamp_parse(cell->str, cell->len, &stamp) &&
                           (stamp.kind != PS_STAMP_NUMBER || (certain && count == self->time_cell));

        if (is_time && time_cells == 0)
            time_cell = count;
        if (is_time && (time_cells == 0 || (needs_time && stamp.kind == PS_STAMP_TIME_OF_DAY)))
            time_cells++;
        else
            kinds[ps_number_parse(cell->str, cell->len, '.', &value)]++;
        needs_time = is_time && time_cell == count && !stamp.has_time;
    }

    /* Exports of event logs begin with a time too, but go on with words. */
    if (time_cells == 0 || time_cell + time_cells > self->cells ||
        (!certain && (count == time_cells || kinds[PS_NUMBER_TEXT] * 3 > count - time_cells)))
        return FALSE;
    self->time_cell = time_cell;
    self->time_cells = time_cells;
    self->has_rows = TRUE;
    return TRUE;
}

static gboolean is_blank(const PsLine *line)
{
    for (gsize i = 0; i < line->length; i++) {
        if (strchr(" \t,;|\"", line->text[i]) == NULL)
            return FALSE;
    }
    return TRUE;
}

static gboolean holds_time(const PsTextHeader *self)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    PsCsvCells cells = PS_CELLS_INIT(self->text, self->separator);
    PsStamp stamp;

    for (gsize i = 0; i < CELLS_TO_JUDGE && ps_csv_cells_next(&cells, cell); i++) {
        if (ps_stamp_parse(cell->str, cell->len, &stamp))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_wrapped(const PsLine *line)
{
    return line->text[0] == '"' &&
           g_strstr_len(line->text, (gssize)MIN(line->length, 256), ",\"\"\\") != NULL;
}

PsTextHeader *ps_text_header_find(PsLines *lines, const char *file, GError **error)
{
    g_autoptr(PsTextHeader) best = NULL;
    g_autoptr(GError) failure = NULL;
    gboolean unwrapped = FALSE;
    gint64 with_text = 0;
    PsLine line;

    for (gint64 number = 1; number <= MAX_LINES && with_text < MAX_LINES_WITH_TEXT &&
                            ps_lines_next(lines, &line, &failure);
         number++) {
        if (is_blank(&line))
            continue;
        if (best != NULL && accept_row(best, &line))
            break;
        if (memchr(line.text, '\0', line.length) != NULL)
            break;

        if (best == NULL && !unwrapped && is_wrapped(&line)) {
            ps_lines_unwrap(lines);
            ps_lines_seek(lines, line.offset, G_MAXUINT64);
            unwrapped = TRUE;
            number--;
            continue;
        }

        /* Of lines that look equally like a header, the last before the rows is it. */
        g_autoptr(PsTextHeader) candidate = parse_header(lines, &line, number);
        candidate->title_lines = with_text++;
        if (rank(candidate) >= MAX(rank(best), 1) &&
            (candidate->has_marker || !holds_time(candidate))) {
            g_clear_pointer(&best, ps_text_header_free);
            best = g_steal_pointer(&candidate);
        }
    }
    if (failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    if (best != NULL && (best->has_rows || best->has_marker))
        return g_steal_pointer(&best);
    ps_error_set(error, PS_ERROR_UNKNOWN_FORMAT,
                 "%s: This is not a counter log. It is no binary log (.blg), and its first %d "
                 "lines hold no header "
                 "of counter names followed by rows with a time and numbers.",
                 file, MAX_LINES_WITH_TEXT);
    return NULL;
}

gboolean ps_text_header_is_repeated(const PsTextHeader *self, const PsLine *line)
{
    gsize size;
    const char *raw = g_bytes_get_data(self->raw, &size);

    /* Files that were joined bring their byte-order marks along. */
    return line->length >= size && line->length - size <= 3 &&
           memcmp(line->text + line->length - size, raw, size) == 0;
}

gboolean ps_text_header_is_another(const PsLine *line)
{
    g_autofree char *start = g_strndup(line->text, MIN(line->length, 1024));

    if (strstr(start, MARKER) != NULL)
        return TRUE;
    for (const char *at = start; (at = strpbrk(at, ",;\t|")) != NULL; at++) {
        if (at[1 + strspn(at + 1, " \"")] == '\\')
            return TRUE;
    }
    return FALSE;
}

gboolean ps_text_header_read_stamp(const PsTextHeader *self, const PsLine *line, PsStamp *stamp)
{
    gboolean quoted = FALSE;
    gsize start = 0;
    gsize cell = 0;

    for (gsize at = 0; at < line->length + line->ended; at++) {
        quoted ^= line->text[at] == '"';
        if (at < line->length && (quoted || line->text[at] != self->separator))
            continue;
        if (++cell == self->time_cell + self->time_cells)
            return ps_stamp_parse(line->text + start, at - start, stamp);
        start = cell == self->time_cell ? at + 1 : start;
    }
    return FALSE;
}
