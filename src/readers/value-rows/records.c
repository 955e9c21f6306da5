/* Knows the names that people give to the columns, and joins the lines of quoted cells. */
#include "readers/value-rows/records.h"

#include "base/error.h"
#include "input/text/cells.h"

/* PowerShell's "#TYPE", Excel's "sep=" and titles may come before the header. */
#define MAX_LINES_BEFORE 20

/* Such a header is short. This spares decoding the line of a log with a million columns. */
#define MAX_HEADER_LENGTH 4096

/* In lower case and without spaces or punctuation. Of two columns for one field, the one that comes
 * first here counts. */
static const char *const names[PS_VALUE_FIELDS] = {
    [PS_VALUE_FIELD_TIME] =
        " counterdatetime timestamp datetime dateandtime sampletime sampledatetime "
        "collectiontime collectiondatetime capturetime timecollected timegenerated "
        "timecreated collectedat logtime eventtime time ",
    [PS_VALUE_FIELD_DATE] = " date sampledate collectiondate capturedate logdate ",
    [PS_VALUE_FIELD_COMPUTER] =
        " machinename computername computer machine servername server hostname "
        "host node pscomputername ",
    [PS_VALUE_FIELD_OBJECT] = " objectname object countercategory categoryname category counterset "
                              "countersetname counterobject countergroup ",
    [PS_VALUE_FIELD_PARENT] = " parentname ",
    [PS_VALUE_FIELD_INSTANCE] = " instancename instance counterinstance ",
    [PS_VALUE_FIELD_INDEX] = " instanceindex ",
    [PS_VALUE_FIELD_COUNTER] = " countername counter metricname metric ",
    [PS_VALUE_FIELD_PATH] = " path counterpath ",
    [PS_VALUE_FIELD_ID] = " counterid ",
    [PS_VALUE_FIELD_VALUE] = " cookedvalue countervalue value samplevalue metricvalue ",
    [PS_VALUE_FIELD_STATUS] = " status ",
    [PS_VALUE_FIELD_READINGS] = " readings ",
};

/* " timestamp " for "Time Stamp (UTC)". */
static char *simplify(const char *name, gboolean *is_utc)
{
    GString *plain = g_string_new(" ");

    for (; *name != '\0'; name++) {
        if (g_ascii_isalnum(*name) || *name == '\\')
            g_string_append_c(plain, g_ascii_tolower(*name));
    }
    *is_utc = g_string_replace(plain, "utc", "", 1) > 0;
    return g_string_free(g_string_append_c(plain, ' '), FALSE);
}

/* A field's names are listed from the best down, and `best` points at the best one met so far. A
 * column with a better name takes the field from an earlier column. */
static void name_column(PsValueRecords *self, const char *name, const char **best)
{
    gboolean is_utc;
    g_autofree char *plain = simplify(name, &is_utc);
    PsValueField found = PS_VALUE_FIELDS;

    for (PsValueField field = 0; field < PS_VALUE_FIELDS; field++) {
        const char *place = strstr(names[field], plain);

        if (place == NULL || (best[field] != NULL && best[field] <= place))
            continue;
        for (guint i = 0; i < self->fields->len; i++) {
            if (g_array_index(self->fields, PsValueField, i) == field)
                g_array_index(self->fields, PsValueField, i) = PS_VALUE_FIELDS;
        }
        best[field] = place;
        found = field;
        self->is_utc = field <= PS_VALUE_FIELD_DATE ? is_utc : self->is_utc;
    }
    self->has[found] = TRUE;
    g_array_append_val(self->fields, found);
}

static gboolean read_header(PsValueRecords *self, const char *text)
{
    const char *best[PS_VALUE_FIELDS] = {0};
    guint known = 0;

    self->separator = ps_csv_cells_guess_separator(text);
    g_array_set_size(self->fields, 0);
    memset(self->has, 0, sizeof self->has);
    for (PsCsvCells cells = PS_CELLS_INIT(text, self->separator);
         ps_csv_cells_next(&cells, self->text);)
        name_column(self, self->text->str, best);
    for (PsValueField field = 0; field < PS_VALUE_FIELDS; field++)
        known += self->has[field];
    return known >= 2;
}

PsValueRecords *ps_value_records_open(PsInput *input, const char *encoding, GError **error)
{
    g_return_val_if_fail(input != NULL, NULL);

    g_autoptr(PsLines) lines = ps_lines_new(input, encoding, PS_VECTOR_BEST, error);
    if (lines == NULL)
        return NULL;

    g_autoptr(PsValueRecords) self = g_new0(PsValueRecords, 1);
    self->lines = g_steal_pointer(&lines);
    self->fields = g_array_new(FALSE, FALSE, sizeof(PsValueField));
    self->text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(self->cells); i++)
        self->cells[i] = g_string_new(NULL);

    PsLine line;
    while (self->lines_read++ < MAX_LINES_BEFORE && ps_lines_next(self->lines, &line, NULL) &&
           line.length <= MAX_HEADER_LENGTH) {
        g_free(self->header);
        self->header = ps_lines_decode(self->lines, &line, NULL);
        if (read_header(self, self->header))
            return g_steal_pointer(&self);
    }
    ps_error_set(error, PS_ERROR_UNKNOWN_FORMAT,
                 "%s: No header names the columns for time, counter and value.",
                 ps_input_get_name(input));
    return NULL;
}

void ps_value_records_free(PsValueRecords *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->cells); i++)
        g_string_free(self->cells[i], TRUE);
    g_string_free(self->text, TRUE);
    g_array_unref(self->fields);
    ps_lines_free(self->lines);
    g_free(self->header);
    g_free(self);
}

gboolean ps_value_records_has(const PsValueRecords *self, PsValueField field)
{
    return self->has[field];
}

/* relog pads its times with NUL. */
static void append_line(GString *text, const PsLine *line)
{
    gsize start = text->len;

    g_string_append_len(text, line->text, (gssize)line->length);
    for (char *at = text->str + start; (at = memchr(at, 0, text->str + text->len - at)) != NULL;)
        *at = ' ';
}

static gboolean has_odd_quotes(const PsLine *line)
{
    gboolean odd = FALSE;

    for (gsize i = 0; i < line->length; i++)
        odd ^= line->text[i] == '"';
    return odd;
}

/* Only the readings take several lines. Elsewhere an open quote is damage, and must not swallow the
 * rows after it. */
static gboolean read_text(PsValueRecords *self, GError **error)
{
    gboolean is_open = FALSE;
    PsLine line;

    g_string_truncate(self->text, 0);
    self->line = self->lines_read + 1;
    while (ps_lines_next_text(self->lines, &line, error)) {
        self->lines_read++;
        self->offset = line.offset;
        append_line(self->text, &line);
        is_open ^= self->has[PS_VALUE_FIELD_READINGS] && has_odd_quotes(&line);
        if (!is_open || self->text->len > PS_MAX_LINE_LENGTH)
            return TRUE;
        g_string_append_c(self->text, '\n');
    }
    return is_open && (error == NULL || *error == NULL);
}

static void split(PsValueRecords *self)
{
    PsCsvCells cells = PS_CELLS_INIT(self->text->str, self->separator);
    GString *unused = self->cells[PS_VALUE_FIELDS];

    self->is_whole = TRUE;
    for (guint i = 0; i < self->fields->len; i++) {
        PsValueField field = g_array_index(self->fields, PsValueField, i);

        if (ps_csv_cells_next(&cells, self->cells[field]))
            continue;
        g_string_truncate(self->cells[field], 0);
        self->is_whole &= field != PS_VALUE_FIELD_VALUE;
    }
    self->is_whole &= !cells.open;
    while (ps_csv_cells_next(&cells, unused))
        self->is_whole &= unused->len == 0;
}

/* sqlcmd underlines its header with dashes, and joined files repeat theirs. */
static gboolean is_filler(const PsValueRecords *self)
{
    const char *text = self->text->str;

    return text[strspn(text, " \t,;|\"-")] == '\0' || g_str_has_suffix(text, self->header) ||
           g_str_has_prefix(text, "#TYPE");
}

gboolean ps_value_records_next(PsValueRecords *self, GError **error)
{
    do {
        if (!read_text(self, error))
            return FALSE;
    } while (is_filler(self));
    split(self);
    return TRUE;
}

void ps_value_records_seek(PsValueRecords *self, guint64 offset)
{
    ps_lines_seek(self->lines, offset, G_MAXUINT64);
}

const char *ps_value_records_get(const PsValueRecords *self, PsValueField field)
{
    const char *cell = self->cells[field]->str;

    return strcmp(cell, "NULL") != 0 ? cell : "";
}
