/* Turns each line of a chunk into a time and values, and records what is wrong with it. */
#include "readers/perfmon/rows.h"

#include "input/text/cells.h"
#include "input/text/digits.h"

#include <math.h>

/* About a millisecond of parsing. */
#define BYTES_BETWEEN_POLLS ((guint64)1 << 20)

/* "03/04/2025 22:15:00.000", and its part up to the minutes. */
#define WINDOWS_STAMP 23
#define WINDOWS_MINUTE 17

struct PsRowParser {
    const PsRowPlan *plan;
    PsLines *lines;
    PsStripeWriter *writer;
    PsSplit split;
    guint32 *others;
    double *cells;
    gsize rows;

    char minute_text[WINDOWS_MINUTE];
    PsTime minute; /* The time that it stands for, or PS_TIME_NONE. */

    PsChunk *chunk;
    PsLine line;
    gint64 expected_line;
};

void ps_chunk_clear(PsChunk *self)
{
    g_clear_pointer(&self->walls, ps_sequence_free);
    g_clear_pointer(&self->line_marks, g_array_unref);
    g_clear_pointer(&self->flaws, g_array_unref);
}

PsRowParser *ps_row_parser_new(const PsRowPlan *plan)
{
    PsRowParser *self = g_new0(PsRowParser, 1);

    self->plan = plan;
    self->lines = ps_lines_copy(plan->lines);
    self->writer = ps_stripe_writer_new(plan->segment->grid);
    self->split = (PsSplit){plan->header->separator, plan->dialect->width, plan->next_needed,
                            g_new(guint32, plan->dialect->width + PS_SCAN_PADDING + 8)};
    self->cells = g_new(double, MAX(plan->wanted_count, 1) * plan->stripe_rows);
    self->others = g_new(guint32, plan->wanted_count);
    self->minute = PS_TIME_NONE;
    return self;
}

void ps_row_parser_free(PsRowParser *self)
{
    ps_lines_free(self->lines);
    ps_stripe_writer_free(self->writer);
    g_free(self->split.starts);
    g_free(self->others);
    g_free(self->cells);
    g_free(self);
}

static void add_flaw(PsRowParser *self, PsFlawKind kind, gsize cell, const char *text, gsize length)
{
    PsFlaw flaw = {kind, self->chunk->line_count, self->line.offset, cell};

    if (self->chunk->flaw_counts[kind]++ >= PS_FLAW_EXAMPLES)
        return;
    ps_cell_trim(&text, &length);
    for (gsize i = 0; i < MIN(length, sizeof flaw.text - 1); i++)
        flaw.text[i] = (char)((guchar)text[i] < ' ' ? ' ' : text[i]);
    if (length >= sizeof flaw.text)
        g_strlcpy(flaw.text + sizeof flaw.text - sizeof "...", "...", sizeof "...");
    g_array_append_val(self->chunk->flaws, flaw);
}

static gboolean is_filler(const char *text, gsize length, char separator)
{
    for (gsize i = 0; i < length; i++) {
        if ((guchar)text[i] > ' ' && text[i] != '"' && text[i] != separator)
            return FALSE;
    }
    return TRUE;
}

static void handle_other_line(PsRowParser *self)
{
    const PsLine *line = &self->line;

    if (is_filler(line->text, line->length, self->split.separator))
        return;
    if (ps_text_header_is_repeated(self->plan->header, line))
        add_flaw(self, PS_FLAW_REPEATED_HEADER, 0, "", 0);
    else if (ps_text_header_is_another(line))
        self->chunk->next_header = line->offset;
    else
        add_flaw(self, PS_FLAW_NOT_A_ROW, 0, line->text, line->length);
}

/* Returns the time within the minute of ":00.000", or -1. */
static PsTime read_seconds(const char *text)
{
    guint64 seconds = ps_digits_load(text + WINDOWS_MINUTE + 2, 2);
    guint64 milliseconds = ps_digits_load(text + WINDOWS_STAMP, 3);

    if (text[WINDOWS_MINUTE - 1] != ':' || text[WINDOWS_MINUTE + 2] != '.' ||
        text[WINDOWS_MINUTE] > '5' || !ps_digits_are_valid(seconds) ||
        !ps_digits_are_valid(milliseconds))
        return -1;
    return (PsTime)ps_digits_join(seconds) * PS_SECOND +
           (PsTime)ps_digits_join(milliseconds) * PS_MILLISECOND;
}

/* False where the line has no time at all. Most rows fall in the minute of the row before. */
static gboolean read_wall(PsRowParser *self, PsTime *wall)
{
    const PsTextHeader *header = self->plan->header;
    const guint32 *starts = self->split.starts + header->time_cell;
    PsStamp stamp;

    if (self->split.count < header->time_cell + header->time_cells)
        return FALSE;

    const char *text = self->line.text + starts[0];
    gsize length = starts[header->time_cells] - starts[0] - 1;
    if (self->split.count == header->time_cell + header->time_cells && !self->line.ended)
        return FALSE;
    ps_cell_trim(&text, &length);

    PsTime seconds = length == WINDOWS_STAMP ? read_seconds(text) : -1;
    if (seconds >= 0 && self->minute != PS_TIME_NONE &&
        memcmp(text, self->minute_text, WINDOWS_MINUTE) == 0) {
        *wall = self->minute + seconds;
        return TRUE;
    }
    if (!ps_stamp_parse(text, length, &stamp))
        return FALSE;
    *wall = ps_text_dialect_get_wall(self->plan->dialect, &stamp);
    if (*wall == PS_TIME_NONE) {
        add_flaw(self, PS_FLAW_IMPOSSIBLE_TIME, 0, text, length);
    } else if (seconds >= 0 && stamp.has_seconds && stamp.kind == PS_STAMP_DATE &&
               stamp.time % PS_MINUTE == seconds) {
        memcpy(self->minute_text, text, WINDOWS_MINUTE);
        self->minute = *wall - seconds;
    }
    return TRUE;
}

static double parse_unusual(PsRowParser *self, gsize cell)
{
    const guint32 *starts = self->split.starts + cell;
    const char *text = self->line.text + starts[0];
    gsize length = starts[1] - starts[0] - 1;
    char mark = self->plan->dialect->decimal_mark;
    double value;
    PsNumberKind kind = ps_number_parse(text, length, mark, &value);

    if (kind == PS_NUMBER_TEXT || kind == PS_NUMBER_RUINED)
        add_flaw(self, PS_FLAW_NOT_A_NUMBER, cell, text, length);
    else if (kind == (mark == '.' ? PS_NUMBER_COMMA : PS_NUMBER_POINT))
        add_flaw(self, PS_FLAW_OTHER_MARK, cell, text, length);
    else if (kind == PS_NUMBER_AMBIGUOUS && !self->plan->dialect->mark_is_proven)
        add_flaw(self, PS_FLAW_AMBIGUOUS_NUMBER, cell, text, length);
    self->chunk->confirms_mark |= kind == (mark == '.' ? PS_NUMBER_POINT : PS_NUMBER_COMMA);
    return value;
}

static void clear_no_data(PsRowParser *self, double *values, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        const guint32 *starts = self->split.starts + self->plan->wanted[i];

        if (values[i] == -1 &&
            memchr(self->line.text + starts[0], '.', starts[1] - starts[0] - 1) == NULL) {
            values[i] = (double)NAN;
            add_flaw(self, PS_FLAW_NO_DATA, self->plan->wanted[i], "", 0);
        }
    }
}

static void parse_values(PsRowParser *self, gsize whole_cells)
{
    const PsRowPlan *plan = self->plan;
    double *values = self->cells + self->rows++ * plan->wanted_count;
    PsCellList cells = {self->line.text, self->split.starts, plan->wanted, plan->wanted_count,
                        plan->dialect->decimal_mark};

    /* Semicolons hint at decimal commas. While the mark is in doubt there, every number with one
     * must be looked at, so the quick way gets a mark that no cell holds. */
    if (plan->header->separator == ';' && !plan->dialect->mark_is_proven)
        cells.mark = '\n';
    while (cells.count > 0 && plan->wanted[cells.count - 1] >= whole_cells)
        values[--cells.count] = (double)NAN;

    gsize left = ps_cell_list_parse(&cells, plan->vector_path, values, self->others);
    for (gsize i = 0; i < left; i++)
        values[self->others[i]] = parse_unusual(self, plan->wanted[self->others[i]]);
    if (plan->dialect->is_console)
        clear_no_data(self, values, cells.count);
}

/* Returns the number of cells that can be trusted; 0 skips the row. */
static gsize check_width(PsRowParser *self)
{
    const PsSplit *split = &self->split;
    const PsLine *line = &self->line;

    if (split->count > split->limit) {
        gsize rest = split->starts[split->limit];

        if (is_filler(line->text + rest, line->length - rest, split->separator))
            return split->limit;
        add_flaw(self, PS_FLAW_WIDE_ROW, split->count, "", 0);
        return 0;
    }

    /* Without its line end, a last cell that has no closing quote may be the start of a longer one.
     */
    gboolean in_doubt = split->count < split->limit || ps_lines_saw_shrinking(self->lines);
    if (split->open_quote || (in_doubt && !line->ended)) {
        gboolean closed = !split->open_quote && line->text[line->length - 1] == '"';

        add_flaw(self, PS_FLAW_CUT_ROW, split->count, "", 0);
        return split->count - !closed;
    }
    if (split->count < split->limit)
        add_flaw(self, PS_FLAW_SHORT_ROW, split->count, "", 0);
    return split->count;
}

static void parse_line(PsRowParser *self)
{
    PsChunk *chunk = self->chunk;
    PsLine *line = &self->line;
    PsTime wall;

    /* A crash leaves zeros at the end of a file, and old tools a Ctrl+Z. */
    while (line->length > 0 &&
           (line->text[line->length - 1] == '\0' || line->text[line->length - 1] == '\x1A'))
        line->length--;
    self->plan->scanner->split(line->text, line->length, &self->split);
    if (!read_wall(self, &wall)) {
        handle_other_line(self);
        return;
    }

    gsize whole_cells = wall != PS_TIME_NONE ? check_width(self) : 0;
    if (whole_cells == 0)
        return;
    if (chunk->line_count != self->expected_line) {
        PsRowMark mark = {ps_sequence_get_length(chunk->walls), chunk->line_count};

        g_array_append_val(chunk->line_marks, mark);
    }
    self->expected_line = chunk->line_count + 1;
    ps_sequence_append(chunk->walls, wall);
    if (ps_range_contains(self->plan->segment->window, wall))
        parse_values(self, whole_cells);
}

static gboolean flush(PsRowParser *self, gsize index, GError **error)
{
    gsize width = self->plan->wanted_count;
    gsize rows = self->rows;

    if (rows == 0)
        return TRUE;
    self->rows = 0;
    ps_stripe_writer_add_rows(self->writer, NULL, width, self->cells, width, rows);
    return ps_stripe_writer_commit(self->writer, index, rows, error);
}

gboolean ps_row_parser_parse(PsRowParser *self, PsChunk *chunk, gsize index, GError **error)
{
    g_autoptr(GError) failure = NULL;
    guint64 next_poll = chunk->begin + BYTES_BETWEEN_POLLS;

    chunk->walls = ps_sequence_new(self->plan->store);
    chunk->line_marks = g_array_new(FALSE, FALSE, sizeof(PsRowMark));
    chunk->flaws = g_array_new(FALSE, FALSE, sizeof(PsFlaw));
    self->chunk = chunk;
    self->expected_line = -1;

    ps_lines_seek(self->lines, chunk->begin, chunk->end);
    for (; ps_lines_next(self->lines, &self->line, &failure); chunk->line_count++) {
        parse_line(self);
        if (chunk->next_header > 0)
            break;
        if (self->rows == self->plan->stripe_rows && !flush(self, index, error))
            return FALSE;
        if (self->line.offset >= next_poll) {
            next_poll = self->line.offset + BYTES_BETWEEN_POLLS;
            if (!ps_work_continue(self->plan->work, error))
                return FALSE;
        }
    }
    if (failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    chunk->shrunk = ps_lines_saw_shrinking(self->lines);
    ps_sequence_seal(chunk->walls);
    return flush(self, index, error);
}
