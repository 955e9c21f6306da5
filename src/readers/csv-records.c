/* Joins lines into records and splits them into cells, reusing its buffers. */
#include "readers/csv-records.h"

#include "input/text/cells.h"

/* How much of each end of a file is read to recognise it and to find its times. */
#define HEAD_SIZE ((gsize)64 * 1024)

/* No export has this many columns. The limit bounds the cost of a line of separators. */
#define MAX_CELLS 1024

/* Longer than any message, so a quote that is open for this long was never meant as one. */
#define MAX_RECORD_SIZE ((gsize)256 * 1024)

static void free_buffer(gpointer buffer)
{
    g_string_free(buffer, TRUE);
}

gboolean ps_csv_records_open(PsCsvRecords *self, PsInput *input, const char *encoding,
                             GError **error)
{
    g_return_val_if_fail(self != NULL && input != NULL, FALSE);

    *self = (PsCsvRecords){
        .lines = ps_lines_new(input, encoding, PS_VECTOR_BEST, error),
        .size = ps_input_get_size(input),
        .separator = ',',
        .text = g_string_new(NULL),
        .cells = g_ptr_array_new(),
        .buffers = g_ptr_array_new_with_free_func(free_buffer),
    };
    return self->lines != NULL;
}

void ps_csv_records_clear(PsCsvRecords *self)
{
    g_clear_pointer(&self->lines, ps_lines_free);
    g_clear_pointer(&self->text, free_buffer);
    g_clear_pointer(&self->cells, g_ptr_array_unref);
    g_clear_pointer(&self->buffers, g_ptr_array_unref);
}

/* A quote opens a cell only at its start. `quoted` is the state that the line begins in. */
static gboolean ends_in_quotes(const char *line, char separator, gboolean quoted)
{
    gboolean may_open = !quoted;

    for (const char *at = line; *at != '\0'; at++) {
        if (quoted && (at = strchr(at, '"')) == NULL)
            break;
        if (*at == '"' && (quoted || may_open)) {
            may_open = quoted;
            quoted = !quoted;
        } else if (*at != ' ') {
            may_open = *at == separator;
        }
    }
    return quoted;
}

static void split(PsCsvRecords *self)
{
    PsCsvCells splitter = PS_CELLS_INIT(self->text->str, self->separator);
    guint count = 0;

    g_ptr_array_set_size(self->cells, 0);
    for (guint i = 0; i < MAX_CELLS && splitter.next != NULL; i++) {
        if (i == self->buffers->len)
            g_ptr_array_add(self->buffers, g_string_new(NULL));

        GString *cell = self->buffers->pdata[i];
        ps_csv_cells_next(&splitter, cell);
        g_ptr_array_add(self->cells, cell->str);
        count = cell->len > 0 ? i + 1 : count;
    }
    g_ptr_array_set_size(self->cells, (gint)count);
}

gboolean ps_csv_records_read_header(PsCsvRecords *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    PsLine line;

    /* A NUL means a binary file, whose code page would be slow to guess. */
    if (!ps_lines_next(self->lines, &line, NULL) || memchr(line.text, '\0', line.length) != NULL)
        return FALSE;

    g_autofree char *text = ps_lines_decode(self->lines, &line, NULL);
    g_string_assign(self->text, text);
    self->offset = line.offset;
    self->separator = ps_csv_cells_guess_separator(self->text->str);
    split(self);
    return TRUE;
}

void ps_csv_records_append_line(GString *text, const PsLine *line)
{
    g_return_if_fail(text != NULL && line != NULL);

    gsize start = text->len;

    g_string_append_len(text, line->text, (gssize)line->length);
    for (char *at = text->str + start; (at += strlen(at)) < text->str + text->len;)
        *at = ' ';
}

/* Returns false when no line is left. */
static gboolean join_lines(PsCsvRecords *self, GError **error)
{
    guint64 second_line = 0;
    gsize first_length = 0;
    guint count = 0;
    PsLine line;

    g_string_truncate(self->text, 0);
    self->is_cut = FALSE;
    while ((count == 0 || self->is_cut) && self->text->len < MAX_RECORD_SIZE &&
           ps_lines_next_text(self->lines, &line, error)) {
        gsize start = count > 0 ? g_string_append_c(self->text, ' ')->len : 0;

        ps_csv_records_append_line(self->text, &line);
        self->is_cut = ends_in_quotes(self->text->str + start, self->separator, self->is_cut);
        if (++count == 1) {
            self->offset = line.offset;
            first_length = self->text->len;
        } else if (count == 2) {
            second_line = line.offset;
        }
    }
    if (self->is_cut && count > 1) {
        g_string_truncate(self->text, first_length);
        ps_csv_records_seek(self, second_line);
    }
    return count > 0 && (error == NULL || *error == NULL);
}

gboolean ps_csv_records_next(PsCsvRecords *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    while (join_lines(self, error)) {
        split(self);
        if (self->cells->len > 0)
            return TRUE;
    }
    return FALSE;
}

guint64 ps_csv_records_tell(PsCsvRecords *self)
{
    g_return_val_if_fail(self != NULL, 0);

    PsLine line;
    guint64 offset = ps_lines_next(self->lines, &line, NULL) ? line.offset : self->size;

    ps_csv_records_seek(self, offset);
    return offset;
}

void ps_csv_records_seek(PsCsvRecords *self, guint64 offset)
{
    g_return_if_fail(self != NULL);

    ps_lines_seek(self->lines, offset, self->size);
}

PsInput *ps_csv_records_take_head(PsInput *input)
{
    g_return_val_if_fail(input != NULL, NULL);

    gsize wanted = MIN(ps_input_get_size(input), HEAD_SIZE);
    char *head = g_malloc(wanted + 1);
    gssize size = ps_input_read_at(input, 0, head, wanted, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(head, MAX(size, 0));

    return ps_input_new_for_bytes("", bytes);
}

PsInput *ps_csv_records_take_ends(PsInput *input)
{
    g_return_val_if_fail(input != NULL, NULL);

    guint64 size = ps_input_get_size(input);

    if (size <= 2 * HEAD_SIZE)
        return ps_input_ref(input);

    /* The end starts at a whole code unit of any encoding. */
    guint64 tail = (size - HEAD_SIZE + 3) / 4 * 4;
    char *ends = g_malloc0(2 * HEAD_SIZE);
    ps_input_read_at(input, 0, ends, HEAD_SIZE, NULL);
    ps_input_read_at(input, tail, ends + HEAD_SIZE, size - tail, NULL);

    g_autoptr(GBytes) bytes = g_bytes_new_take(ends, HEAD_SIZE + size - tail);
    return ps_input_new_for_bytes("", bytes);
}
