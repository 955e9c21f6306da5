/* Reads a text log header by header: finds its dialect, parses the rows in chunks, and notes flaws.
 */
#include "readers/perfmon/text-reader.h"

#include "base/error.h"
#include "input/text/cells.h"
#include "readers/perfmon/chunks.h"
#include "readers/perfmon/flaws.h"

#include <inttypes.h>

/* A few milliseconds of declaring counters. */
#define CELLS_BETWEEN_POLLS 4096

/* Each header costs a search for its dialect, so a file of nothing but headers must be refused. */
#define MAX_HEADERS 10000

/* The rows under one header. Files that were joined into one have several. */
typedef struct {
    PsInput *input;
    PsSink *sink;
    PsLines *lines;
    guint64 offset; /* Where the search for the header begins; 0 once the file has ended. */
    gint64 line;    /* The number of the line there; 0 where lines were skipped uncounted. */
} Section;

static gboolean check_content(PsInput *input, const PsTextHeader *header, GError **error)
{
    g_autofree char *name = g_ascii_strdown(ps_input_get_name(input), -1);

    if (header->has_marker || !g_str_has_suffix(name, ".blg"))
        return TRUE;
    ps_error_set(error, PS_ERROR_DAMAGED,
                 "%s: The name says binary log, but the file holds CSV text whose first cell lacks "
                 "the \"(PDH-CSV 4.0)\" of a text log, so it is damaged or was edited. To read it "
                 "as text all the same, rename it to end in .csv.",
                 ps_input_get_name(input));
    return FALSE;
}

static PsTextHeader *find_first_header(PsInput *input, const PsReadOptions *options,
                                       PsLines **lines, GError **error)
{
    if (ps_input_get_size(input) == 0) {
        ps_error_set(error, PS_ERROR_EMPTY, "%s: The file is empty.", ps_input_get_name(input));
        return NULL;
    }
    *lines = ps_lines_new(input, options->encoding, options->vector_path, error);
    if (*lines == NULL)
        return NULL;

    g_autoptr(PsTextHeader) header = ps_text_header_find(*lines, ps_input_get_name(input), error);
    return header != NULL && check_content(input, header, error) ? g_steal_pointer(&header) : NULL;
}

gboolean ps_text_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    g_autoptr(PsLines) lines = ps_lines_new(input, NULL, PS_VECTOR_BEST, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(PsTextHeader) header = lines != NULL ? ps_text_header_find(lines, "", &error) : NULL;

    /* Reading it is what names the limit. */
    return header != NULL || g_error_matches(error, PS_ERROR, PS_ERROR_LIMIT);
}

void ps_text_peek(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_return_if_fail(input != NULL && peek != NULL);

    g_autoptr(PsLines) lines = NULL;
    g_autoptr(PsTextHeader) header = find_first_header(input, options, &lines, NULL);
    PsTextDialect dialect;

    if (header == NULL)
        return;

    g_autoptr(GString) cell = g_string_new(NULL);
    for (PsCsvCells cells = PS_CELLS_INIT(header->text, header->separator);
         ps_csv_cells_next(&cells, cell);) {
        g_autoptr(PsCounterPath) path = ps_counter_path_parse(cell->str);

        ps_peek_add_computer(peek, path->computer);
    }
    if (peek->wants_range &&
        ps_text_dialect_find(&dialect, header, lines, input, options->date_order, 1, NULL, NULL))
        peek->range = dialect.wall_range;
}

static void note_header(const Section *self, const PsTextHeader *header, gboolean foreign_names,
                        gboolean lost_letters)
{
    PsNotes *notes = ps_sink_get_notes(self->sink);
    const char *file = ps_input_get_name(self->input);
    gint64 line = self->line > 0 ? self->line + header->line - 1 : 0;

    if (self->offset > 0)
        ps_notes_add(notes, file, line,
                     "Another header begins here. The rows after it were read under its names.");
    else if (header->title_lines > 0)
        ps_notes_add(notes, file, line, "The header is here. The text above it was skipped.");
    if (header->code_page != NULL && foreign_names)
        ps_notes_add(notes, file, line,
                     "The file does not name its encoding, and was read as %s. If names look "
                     "wrong, choose another with --encoding.",
                     header->code_page);
    if (lost_letters)
        ps_notes_add(notes, file, line,
                     "Some letters in the names of counters are lost, and show as \uFFFD. The file "
                     "was saved, or is being read, in the wrong encoding.");
    if (!header->has_paths)
        ps_notes_add(notes, file, line,
                     "The columns have plain names instead of counter paths such as "
                     "\\Memory\\Available MBytes, so thresholds cannot match them.");
}

/* Tells the sink about each column, and lists the cells whose values it wants. */
static gboolean declare_counters(const Section *self, const PsTextHeader *header, gsize width,
                                 GArray *wanted, GError **error)
{
    PsCsvCells cells = PS_CELLS_INIT(header->text, header->separator);
    g_autoptr(GString) cell = g_string_new(NULL);
    gboolean foreign_names = FALSE;
    gboolean lost_letters = FALSE;

    for (guint32 i = 0; i < width && ps_csv_cells_next(&cells, cell); i++) {
        guint column;

        /* A nameless column before the time is the row number that some programs add. */
        if (i - header->time_cell < header->time_cells || (cell->len == 0 && i < header->time_cell))
            continue;
        if (cell->len == 0)
            g_string_printf(cell, "Column %u", i + 1);
        if (!g_str_is_ascii(cell->str)) {
            foreign_names = TRUE;
            lost_letters |= strstr(cell->str, "\uFFFD") != NULL;
        }

        g_autoptr(PsCounterPath) path = ps_counter_path_parse(cell->str);
        if (!ps_sink_add_counter(self->sink, path, &column, error) ||
            (i % CELLS_BETWEEN_POLLS == 0 &&
             !ps_work_continue(ps_sink_get_work(self->sink), error)))
            return FALSE;
        if (column != PS_SINK_UNWANTED)
            g_array_append_val(wanted, i);
    }
    note_header(self, header, foreign_names, lost_letters);
    return TRUE;
}

static guint32 *list_needed_places(const PsTextHeader *header, gsize width, const GArray *wanted)
{
    guint32 *next = g_new0(guint32, width + 1);

    next[header->time_cell] = next[header->time_cell + header->time_cells] = TRUE;
    for (guint i = 0; i < wanted->len; i++) {
        guint32 cell = g_array_index(wanted, guint32, i);

        next[cell] = next[cell + 1] = TRUE;
    }
    next[width] = width;
    for (gsize i = width; i-- > 0;)
        next[i] = next[i] ? i : next[i + 1];
    return next;
}

static PsSegment *begin_segment(const Section *self, const PsTextHeader *header,
                                const PsTextDialect *dialect)
{
    PsSegment *segment =
        ps_sink_begin_segment(self->sink, header->separator == '\t' ? "tsv" : "csv");

    if (dialect->has_offset || header->has_offset)
        ps_sink_set_offset(self->sink,
                           dialect->has_offset ? dialect->offset_minutes : header->offset_minutes);
    if (header->has_offset && !header->has_fixed_offset && !dialect->has_offset)
        segment->zone = PS_ZONE_AT_START;
    segment->wrap = dialect->wrap;
    if (segment->wrap > 0)
        segment->window = PS_RANGE_ALL;
    return segment;
}

static void add_rows(PsSegment *segment, PsChunk *chunk, gint64 first_line)
{
    gsize first_row = ps_sequence_get_length(segment->walls);
    PsSequenceView view;

    for (guint i = 0; i < chunk->line_marks->len; i++) {
        PsRowMark mark = g_array_index(chunk->line_marks, PsRowMark, i);

        mark = (PsRowMark){first_row + mark.row, first_line > 0 ? first_line + mark.value : 0};
        g_array_append_val(segment->lines, mark);
    }
    ps_sequence_view_init(&view, chunk->walls);
    for (gsize i = 0, count = ps_sequence_get_length(chunk->walls); i < count; i++)
        ps_segment_add_wall(segment, ps_sequence_view_get(&view, i));
    g_clear_pointer(&chunk->walls, ps_sequence_free);
}

/* Puts the chunks' findings in the order of the file, and moves on to the next section. */
static void collect(Section *self, const PsRowPlan *plan, GArray *chunks)
{
    PsFlawReport report = {plan->header, plan->dialect, ps_input_get_name(self->input),
                           ps_sink_get_notes(self->sink)};
    gboolean shrunk = FALSE;

    self->line = self->line > 0 ? self->line + plan->header->line : 0;
    self->offset = 0;
    for (guint i = 0; i < chunks->len; i++) {
        PsChunk *chunk = &g_array_index(chunks, PsChunk, i);

        if (chunk->skipped) {
            plan->segment->wall_range.end = plan->dialect->wall_range.end;
            self->line = 0;
            continue;
        }
        add_rows(plan->segment, chunk, self->line);
        ps_flaw_report_add(&report, chunk, self->line);
        self->line += self->line > 0 ? chunk->line_count : 0;
        self->offset = chunk->next_header;
        shrunk |= chunk->shrunk;
    }
    ps_flaw_report_finish(&report);
    if (shrunk)
        ps_notes_add(report.notes, report.file, 0,
                     "The file shrank while it was read, so samples at its end are missing.");
}

/* Where the first rows left the decimal mark open, a later one may settle it. Returns true if that
 * shows the guess to be wrong. */
static gboolean settle_mark(PsTextDialect *dialect, const GArray *chunks)
{
    for (guint i = 0; i < chunks->len && !dialect->mark_is_proven; i++) {
        const PsChunk *chunk = &g_array_index(chunks, PsChunk, i);

        dialect->mark_is_proven = chunk->confirms_mark;
    }
    for (guint i = 0; i < chunks->len && !dialect->mark_is_proven; i++) {
        if (g_array_index(chunks, PsChunk, i).flaw_counts[PS_FLAW_OTHER_MARK] > 0) {
            dialect->decimal_mark = dialect->decimal_mark == '.' ? ',' : '.';
            dialect->mark_is_proven = TRUE;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean read_section(Section *self, const PsTextHeader *header, GError **error)
{
    const PsLogReading *reading = ps_sink_get_reading(self->sink);
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(guint32));
    PsTextDialect dialect;

    if (!ps_text_dialect_find(&dialect, header, self->lines, self->input,
                              reading->options->date_order, self->line,
                              ps_sink_get_notes(self->sink), error))
        return FALSE;

    PsSegment *segment = begin_segment(self, header, &dialect);
    if (!declare_counters(self, header, dialect.width, wanted, error))
        return FALSE;

    g_autofree guint32 *next_needed = list_needed_places(header, dialect.width, wanted);
    PsRowPlan plan = {
        .header = header,
        .dialect = &dialect,
        .lines = self->lines,
        .scanner = ps_scanner_get(reading->options->vector_path),
        .vector_path = reading->options->vector_path,
        .wanted = (const guint32 *)wanted->data,
        .wanted_count = wanted->len,
        .next_needed = next_needed,
        .segment = segment,
        .store = reading->store,
        .work = reading->work,
    };
    g_autoptr(GArray) chunks = ps_chunks_parse(&plan, self->sink, error);

    if (chunks != NULL && settle_mark(&dialect, chunks)) {
        g_array_unref(chunks);
        ps_segment_restart(segment, reading->store);
        chunks = ps_chunks_parse(&plan, self->sink, error);
    }
    if (chunks != NULL)
        collect(self, &plan, chunks);
    return chunks != NULL;
}

/* A later header that has no sound rows loses nothing of what came before it. */
static gboolean read_later_section(Section *self, GError **error)
{
    const char *file = ps_input_get_name(self->input);
    g_autoptr(GError) failure = NULL;

    ps_lines_seek(self->lines, self->offset, G_MAXUINT64);

    g_autoptr(PsTextHeader) header = ps_text_header_find(self->lines, file, &failure);
    if (header != NULL && read_section(self, header, &failure))
        return TRUE;
    if (failure->domain != PS_ERROR || failure->code == PS_ERROR_LIMIT ||
        failure->code == PS_ERROR_AMBIGUOUS_DATES) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    ps_notes_add(ps_sink_get_notes(self->sink), file, self->line,
                 "Another header begins here, at byte %" PRIu64 ", but no rows that fit "
                 "it follow. The rest of the file was skipped.",
                 self->offset);
    self->offset = 0;
    return TRUE;
}

gboolean ps_text_read(PsInput *input, PsSink *sink, GError **error)
{
    g_return_val_if_fail(input != NULL && sink != NULL, FALSE);

    g_autoptr(PsLines) lines = NULL;
    g_autoptr(PsTextHeader) header =
        find_first_header(input, ps_sink_get_options(sink), &lines, error);
    Section section = {input, sink, lines, 0, 1};

    if (header == NULL || !read_section(&section, header, error))
        return FALSE;
    for (int headers = 1; section.offset > 0; headers++) {
        if (headers == MAX_HEADERS) {
            ps_error_set(error, PS_ERROR_LIMIT,
                         "%s: The file has more than the limit of 10,000 different headers.",
                         ps_input_get_name(input));
            return FALSE;
        }
        if (!read_later_section(&section, error))
            return FALSE;
    }
    return TRUE;
}
