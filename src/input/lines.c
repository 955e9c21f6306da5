/* Splits a file into lines. UTF-16 and UTF-32 are narrowed to a byte for each code unit, so that
 * one fast scanner serves all encodings and only the lines that hold names need converting. */
#include "input/lines.h"

#include "base/error.h"

#include <inttypes.h>

/* Reads begin small, for callers that want one line, and grow to what stays in the cache. */
#define FIRST_READ ((gsize)8 << 10)
#define LARGEST_READ ((gsize)256 << 10)

/* The stretch of a file whose lines outside ASCII name its code page. */
#define SAMPLE_SIZE ((gsize)256 << 10)

/* Stands for a code unit outside ASCII. */
#define FOREIGN '\x80'

/* Positions count code units from the start of the file. */
struct PsLines {
    PsInput *input;
    PsFile *file; /* Open only during a long run of reads. */
    PsEncoding encoding;
    const PsScanner *scanner;
    guint64 size;
    guint64 stop;
    gboolean within_line; /* The rest of a line that began before the seek is still to skip. */
    gboolean wrapped;
    gboolean shrunk;
    gsize read_size;

    char *allocation;
    char *buffer;
    gsize capacity;
    guint64 position; /* Of the buffer's first byte. */
    gsize next;
    gsize filled;
    GByteArray *wide; /* The file's own bytes for `buffer`, where a code unit has several. */

    PsTextDecoder *decoder; /* Made for the first text that needs it. */
    GString *decoded;
};

static PsLines *create(PsInput *input, const PsEncoding *encoding, const PsScanner *scanner)
{
    PsLines *self = g_new0(PsLines, 1);

    self->input = ps_input_ref(input);
    self->encoding = *encoding;
    self->scanner = scanner;
    self->size = ps_input_get_size(input) / encoding->unit;
    self->wide = g_byte_array_new();
    self->decoded = g_string_new(NULL);
    ps_lines_seek(self, 0, G_MAXUINT64);
    return self;
}

PsLines *ps_lines_new(PsInput *input, const char *encoding, PsVectorPath path, GError **error)
{
    g_return_val_if_fail(input != NULL, NULL);

    char start[512];
    gssize size = ps_input_read_at(input, 0, start, sizeof start, error);
    PsEncoding found;

    if (size < 0 || !ps_encoding_detect(start, size, encoding, &found, error))
        return NULL;
    return create(input, &found, ps_scanner_get(path));
}

PsLines *ps_lines_copy(const PsLines *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsLines *copy = create(self->input, &self->encoding, self->scanner);

    copy->wrapped = self->wrapped;
    return copy;
}

void ps_lines_free(PsLines *self)
{
    g_clear_pointer(&self->file, ps_file_close);
    ps_input_unref(self->input);
    g_free(self->allocation);
    g_byte_array_unref(self->wide);
    g_clear_pointer(&self->decoder, ps_text_decoder_free);
    g_string_free(self->decoded, TRUE);
    g_free(self);
}

const PsEncoding *ps_lines_get_encoding(const PsLines *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return &self->encoding;
}

gboolean ps_lines_saw_shrinking(const PsLines *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->shrunk;
}

void ps_lines_seek(PsLines *self, guint64 begin, guint64 end)
{
    g_return_if_fail(self != NULL);

    guint unit = self->encoding.unit;
    guint64 first = self->encoding.mark_size / unit;

    begin = begin / unit + (begin % unit > 0);
    self->stop = end / unit + (end % unit > 0);
    self->within_line = begin > first;
    self->position = self->within_line ? begin - 1 : first;
    self->next = self->filled = 0;
    self->read_size = FIRST_READ;
}

void ps_lines_unwrap(PsLines *self)
{
    g_return_if_fail(self != NULL);

    self->wrapped = TRUE;
}

/* Returns the new length. */
static gsize unwrap(char *text, gsize length)
{
    gsize kept = 0;

    if (length == 0 || *text != '"')
        return length;
    for (gsize at = 1; at < length; at++) {
        if (text[at] == '"' && (++at == length || text[at] != '"'))
            break;
        text[kept++] = text[at];
    }
    return kept;
}

static void narrow(const PsEncoding *encoding, const guchar *bytes, char *text, gsize count)
{
    for (gsize i = 0; i < count; i++, bytes += encoding->unit) {
        guint32 code = 0;

        for (guint k = 0; k < encoding->unit; k++)
            code = code << 8 | bytes[encoding->big_endian ? k : encoding->unit - 1 - k];

        /* The others named here turn up within numbers and dates. */
        if (code < 0x80)
            text[i] = (char)code;
        else if (code == 0xA0 || code == 0x202F || code == 0x200E || code == 0x200F)
            text[i] = ' ';
        else
            text[i] = (char)(code == 0x2212 ? '-' : code == 0x2019 ? '\'' : FOREIGN);
    }
}

static gboolean at_end_of_file(const PsLines *self)
{
    return self->position + self->filled >= self->size;
}

/* Drops what lies before the current line, and reads on. */
static gboolean fill(PsLines *self, GError **error)
{
    guint unit = self->encoding.unit;
    gsize count = MIN(self->read_size, self->size - (self->position + self->filled));

    if (self->next > 0)
        memmove(self->buffer, self->buffer + self->next, self->filled - self->next);
    if (unit > 1) {
        g_byte_array_remove_range(self->wide, 0, self->next * unit);
        g_byte_array_set_size(self->wide, (self->filled - self->next + count) * unit);
    }
    self->position += self->next;
    self->filled -= self->next;
    self->next = 0;
    self->read_size = MIN(self->read_size * 2, LARGEST_READ);

    if (self->filled + count >= self->capacity) {
        self->capacity = (self->filled + count) * 5 / 4;
        self->allocation = g_realloc(self->allocation, self->capacity + 2 * PS_SCAN_PADDING);
        self->buffer = self->allocation + PS_SCAN_PADDING;
        memset(self->allocation, 0, PS_SCAN_PADDING);
    }

    guchar *target =
        unit > 1 ? self->wide->data + self->filled * unit : (guchar *)self->buffer + self->filled;
    gssize size =
        ps_input_read_keeping(self->input, &self->file, (self->position + self->filled) * unit,
                              target, count * unit, error);
    if (count < LARGEST_READ)
        g_clear_pointer(&self->file, ps_file_close);
    if (size < 0)
        return FALSE;
    if (unit > 1)
        narrow(&self->encoding, target, self->buffer + self->filled, size / unit);
    self->filled += size / unit;
    memset(self->buffer + self->filled, 0, PS_SCAN_PADDING);
    if ((gsize)size < count * unit) {
        self->size = self->position + self->filled;
        self->shrunk = TRUE;
    }
    return TRUE;
}

static gboolean refuse_long_line(const PsLines *self, GError **error)
{
    ps_error_set(error, PS_ERROR_LIMIT,
                 "%s: The line at byte %" PRIu64 " is longer than the limit of 256 MiB.",
                 ps_input_get_name(self->input),
                 (self->position + self->next) * self->encoding.unit);
    return FALSE;
}

static gboolean take_line(PsLines *self, PsLine *line, GError **error)
{
    gsize length = 0;

    while (TRUE) {
        gsize available = self->filled - self->next;

        if (length < available)
            length += self->scanner->find_line_end(self->buffer + self->next + length,
                                                   available - length);
        if (self->within_line) {
            self->next += length;
            available -= length;
            length = 0;
        }
        if (self->position + self->next >= MIN(self->stop, self->size))
            return FALSE;
        if (length > PS_MAX_LINE_LENGTH)
            return refuse_long_line(self, error);

        /* The byte after a CR must be in view too. */
        if (length + 1 < available || at_end_of_file(self))
            break;
        if (!fill(self, error))
            return FALSE;
    }

    char *text = self->buffer + self->next;
    *line = (PsLine){
        .text = text,
        .length = self->wrapped ? unwrap(text, length) : length,
        .offset = (self->position + self->next) * self->encoding.unit,
        .size = length * self->encoding.unit,
        .ended = self->next + length<self->filled, .raw = self->encoding.unit> 1
                     ? (char *)self->wide->data + self->next * self->encoding.unit
                     : text,
    };
    self->next += length + line->ended + (text[length] == '\r' && text[length + 1] == '\n');
    return TRUE;
}

gboolean ps_lines_next(PsLines *self, PsLine *line, GError **error)
{
    g_return_val_if_fail(self != NULL && line != NULL, FALSE);

    if (self->within_line && !take_line(self, line, error))
        return FALSE;
    self->within_line = FALSE;
    return take_line(self, line, error);
}

/* Words outside ASCII may be few and far apart, so the sample begins with the first that are met,
 * which end at `end`, and takes in those of the following lines. */
static const char *name_code_page(const PsLines *self, const char *text, gsize length, guint64 end)
{
    const char *name = ps_input_settle_encoding(self->input, NULL);

    if (name != NULL)
        return name;

    g_autoptr(GString) sample = g_string_new_len(text, (gssize)length);
    g_autoptr(PsLines) ahead = create(self->input, &self->encoding, self->scanner);
    PsLine line;
    ps_lines_seek(ahead, end, end + SAMPLE_SIZE);
    while (ps_lines_next(ahead, &line, NULL)) {
        /* A line that the file's end cuts off may end within a character. */
        if (line.ended && !ps_text_is_ascii(line.text, line.length))
            g_string_append_len(g_string_append_c(sample, '\n'), line.text, (gssize)line.length);
    }

    g_autofree char *found = ps_encoding_name(sample->str, sample->len);
    return ps_input_settle_encoding(self->input, found);
}

static void append_decoded(PsLines *self, GString *text, const char *bytes, gsize size, guint64 end)
{
    if (self->encoding.unit == 1 && ps_text_is_ascii(bytes, size)) {
        ps_text_append_valid(text, bytes, size);
        return;
    }
    if (self->decoder == NULL)
        self->decoder = ps_text_decoder_new(self->encoding.name != NULL
                                                ? self->encoding.name
                                                : name_code_page(self, bytes, size, end));
    ps_text_decoder_append(self->decoder, text, bytes, size);
}

static void append_line(PsLines *self, GString *text, const PsLine *line)
{
    gboolean is_wide = self->encoding.unit > 1;
    gsize start = text->len;

    append_decoded(self, text, line->raw, is_wide ? line->size : line->length,
                   line->offset + line->size);
    if (is_wide && self->wrapped)
        g_string_truncate(text, start + unwrap(text->str + start, text->len - start));
}

gboolean ps_lines_next_text(PsLines *self, PsLine *line, GError **error)
{
    g_return_val_if_fail(self != NULL && line != NULL, FALSE);

    static const char padding[PS_SCAN_PADDING];

    if (!ps_lines_next(self, line, error))
        return FALSE;
    if (ps_text_is_ascii(line->text, line->length))
        return TRUE;

    g_string_append_len(g_string_truncate(self->decoded, 0), padding, sizeof padding);
    append_line(self, self->decoded, line);
    line->length = self->decoded->len - sizeof padding;
    line->text = g_string_append_len(self->decoded, padding, sizeof padding)->str + sizeof padding;
    return TRUE;
}

char *ps_lines_decode(PsLines *self, const PsLine *line, const char **code_page)
{
    g_return_val_if_fail(self != NULL && line != NULL, NULL);

    GString *text = g_string_sized_new(line->length);

    append_line(self, text, line);
    if (code_page != NULL) {
        const char *name = ps_input_settle_encoding(self->input, NULL);

        *code_page = self->encoding.name == NULL && g_strcmp0(name, "UTF-8") != 0 ? name : NULL;
    }
    return g_string_free(text, FALSE);
}

gboolean ps_lines_append_block(PsLines *self, GString *text, guint64 *offset, GError **error)
{
    g_return_val_if_fail(self != NULL && text != NULL, FALSE);

    guint unit = self->encoding.unit;

    if (!fill(self, error) || self->filled == 0)
        return FALSE;

    /* No byte below '0' is the second half of a character, so the block ends after one. */
    gsize count = self->filled;
    while (!at_end_of_file(self) && count > 0 && (guchar)self->buffer[count - 1] >= '0')
        count--;
    self->next = count > 0 ? count : self->filled;
    *offset = (self->position + self->next) * unit;
    append_decoded(self, text, unit > 1 ? (char *)self->wide->data : self->buffer,
                   self->next * unit, *offset);
    return TRUE;
}
