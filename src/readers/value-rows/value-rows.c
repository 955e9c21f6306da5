/* Takes a time, a counter and a value from each record. */
#include "readers/value-rows/value-rows.h"

#include "base/error.h"
#include "input/places.h"
#include "readers/value-rows/counter-name.h"
#include "readers/value-rows/values.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

/* A few milliseconds of work. */
#define RECORDS_BETWEEN_POLLS 4096

/* A peek looks at this many records. */
#define FIRST_RECORDS 20

/* The end of a file that is longer than a batch has its say in the order of day and month. */
#define TAIL_SIZE ((guint64)64 << 10)

typedef struct {
    guint64 count;
    gint64 first_line;
} Flaw;

typedef struct {
    PsInput *input;
    PsSink *sink;
    PsValueRecords *records;
    PsValues *values;
    GHashTable *numbers; /* Of the counters, by the cells that name them. */
    GHashTable *details; /* PsCounterPath by relog's id, or NULL. */
    GString *key;
    GString *time;
    GString *last_time;
    Flaw skipped;
    Flaw not_numbers;
} Reader;

static void clear_reader(Reader *self)
{
    g_clear_pointer(&self->details, g_hash_table_unref);
    g_hash_table_unref(self->numbers);
    g_string_free(self->key, TRUE);
    g_string_free(self->time, TRUE);
    g_string_free(self->last_time, TRUE);
    ps_values_free(self->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static const char *get_time(const PsValueRecords *records, GString *text)
{
    const char *date = ps_value_records_get(records, PS_VALUE_FIELD_DATE);
    const char *time = ps_value_records_get(records, PS_VALUE_FIELD_TIME);
    PsStamp stamp;

    g_string_assign(text, time);
    if (*date != '\0' &&
        !(ps_stamp_parse(time, strlen(time), &stamp) && stamp.kind == PS_STAMP_DATE))
        g_string_printf(text, "%s %s", date, time);
    return g_strchomp(text->str);
}

static gboolean has_values(const PsValueRecords *records)
{
    return (ps_value_records_has(records, PS_VALUE_FIELD_TIME) ||
            ps_value_records_has(records, PS_VALUE_FIELD_DATE)) &&
           (ps_value_records_has(records, PS_VALUE_FIELD_READINGS) ||
            (ps_value_records_has(records, PS_VALUE_FIELD_VALUE) &&
             (ps_counter_name_is_given(records) ||
              ps_value_records_has(records, PS_VALUE_FIELD_ID))));
}

gboolean ps_value_rows_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    g_autoptr(PsValueRecords) records = ps_value_records_open(input, NULL, NULL);

    return records != NULL && has_values(records);
}

gboolean ps_counter_details_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    g_autoptr(PsValueRecords) records = ps_value_records_open(input, NULL, NULL);

    return records != NULL && ps_value_records_has(records, PS_VALUE_FIELD_ID) &&
           ps_counter_name_is_given(records) &&
           !ps_value_records_has(records, PS_VALUE_FIELD_VALUE);
}

/* The range is left open, since the rows may be in any order. */
void ps_value_rows_peek(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_return_if_fail(input != NULL && options != NULL && peek != NULL);

    g_autoptr(PsValueRecords) records = ps_value_records_open(input, options->encoding, NULL);

    peek->may_name_more = TRUE;
    for (int i = 0; records != NULL && i < FIRST_RECORDS && ps_value_records_next(records, NULL);
         i++) {
        g_autoptr(PsCounterPath) path =
            ps_value_records_has(records, PS_VALUE_FIELD_READINGS)
                ? ps_counter_path_parse(ps_value_records_get(records, PS_VALUE_FIELD_READINGS))
                : ps_counter_name_build(records);

        if (path != NULL && records->is_whole)
            ps_peek_add_computer(peek, path->computer);
    }
}

/* Of several, the one that lies nearest. */
static PsInput *find_details(const Reader *self)
{
    const GPtrArray *companions = ps_sink_get_options(self->sink)->companions;
    const char *place = ps_input_get_place(self->input);
    PsInput *nearest = NULL;
    gsize best = 0;

    for (guint i = 0; companions != NULL && i < companions->len; i++) {
        gsize shared =
            ps_place_measure_own_part(place, ps_input_get_place(companions->pdata[i])) + 1;

        if (shared > best && ps_counter_details_sniff(companions->pdata[i])) {
            nearest = companions->pdata[i];
            best = shared;
        }
    }
    return nearest;
}

static gboolean read_details(Reader *self, GError **error)
{
    PsInput *input = find_details(self);

    if (input == NULL) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s: This is relog's table CounterData, which has only the numbers of its "
                     "counters. Export the table CounterDetails too, and open both files.",
                     ps_input_get_name(self->input));
        return FALSE;
    }

    g_autoptr(PsValueRecords) records =
        ps_value_records_open(input, ps_sink_get_options(self->sink)->encoding, error);
    self->details = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    while (records != NULL && ps_value_records_next(records, NULL))
        g_hash_table_insert(self->details,
                            g_strdup(ps_value_records_get(records, PS_VALUE_FIELD_ID)),
                            ps_counter_name_build(records));
    return records != NULL;
}

static void add_flaw(Flaw *flaw, gint64 line)
{
    if (flaw->count++ == 0)
        flaw->first_line = line;
}

/* `key` stands for the counter. `whole_path` is that key, or NULL where the record has the parts.
 */
static gboolean add_value(Reader *self, const char *key, const char *whole_path, const char *cell,
                          GError **error)
{
    const PsValueRecords *records = self->records;
    gpointer known;

    if (!g_hash_table_lookup_extended(self->numbers, key, NULL, &known)) {
        g_autoptr(PsCounterPath) built =
            whole_path != NULL ? ps_counter_path_parse(whole_path) : ps_counter_name_build(records);
        const PsCounterPath *path =
            self->details != NULL
                ? g_hash_table_lookup(self->details,
                                      ps_value_records_get(records, PS_VALUE_FIELD_ID))
                : built;
        guint number;

        if (path == NULL) {
            add_flaw(&self->skipped, records->line);
            return TRUE;
        }
        if (!ps_values_add_counter(self->values, path, &number, error))
            return FALSE;
        known = GUINT_TO_POINTER(number);
        g_hash_table_insert(self->numbers, g_strdup(key), known);
    }
    if (!ps_values_add(self->values, GPOINTER_TO_UINT(known), cell))
        add_flaw(&self->not_numbers, records->line);
    return TRUE;
}

static gboolean add_readings(Reader *self, GError **error)
{
    g_auto(GStrv) lines =
        g_strsplit(ps_value_records_get(self->records, PS_VALUE_FIELD_READINGS), "\n", -1);

    for (char **line = lines; *line != NULL && line[1] != NULL; line++) {
        if (!g_str_has_suffix(g_strstrip(*line), ":"))
            continue;
        (*line)[strlen(*line) - 1] = '\0';
        if (!add_value(self, g_strchomp(*line), *line, line[1], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_record(Reader *self, GError **error)
{
    const PsValueRecords *records = self->records;
    const char *status = ps_value_records_get(records, PS_VALUE_FIELD_STATUS);

    /* PDH's failures have the top bit set, and Get-Counter gives a 0 with them. */
    gint64 code = g_ascii_strtoll(status, NULL, 0);
    gboolean has_failed = code < 0 || code > G_MAXINT32;

    if (ps_value_records_has(records, PS_VALUE_FIELD_READINGS))
        return add_readings(self, error);
    ps_counter_name_make_key(records, self->key);
    return add_value(self, self->key->str, NULL,
                     has_failed ? "" : ps_value_records_get(records, PS_VALUE_FIELD_VALUE), error);
}

static void offer_last_times(Reader *self)
{
    guint64 size = ps_input_get_size(self->input);
    g_autoptr(PsValueRecords) tail =
        ps_value_records_open(self->input, ps_sink_get_options(self->sink)->encoding, NULL);
    g_autoptr(GString) time = g_string_new(NULL);

    if (tail != NULL)
        ps_value_records_seek(tail, size - MIN(size, TAIL_SIZE));
    while (tail != NULL && ps_value_records_next(tail, NULL))
        ps_values_set_time(self->values, get_time(tail, time));
}

static gboolean read_record(Reader *self, GError **error)
{
    const char *time = get_time(self->records, self->time);

    if (ps_values_is_full(self->values) && strcmp(time, self->last_time->str) != 0) {
        offer_last_times(self);
        if (!ps_values_flush(self->values, error))
            return FALSE;
    }
    if (!self->records->is_whole || !ps_values_set_time(self->values, time)) {
        add_flaw(&self->skipped, self->records->line);
        return TRUE;
    }
    g_string_assign(self->last_time, time);
    return add_record(self, error);
}

static void note_flaw(const Reader *self, const Flaw *flaw, const char *what)
{
    if (flaw->count > 0)
        ps_notes_add(ps_sink_get_notes(self->sink), ps_input_get_name(self->input),
                     flaw->first_line, "%s (%" PRIu64 " in all), of which this is the first.", what,
                     flaw->count);
}

static gboolean read_records(Reader *self, GError **error)
{
    double size = (double)ps_input_get_size(self->input);
    GError *failure = NULL;
    guint64 count = 0;

    for (; ps_value_records_next(self->records, &failure); count++) {
        if (!read_record(self, error) ||
            (count % RECORDS_BETWEEN_POLLS == 0 &&
             !ps_sink_continue(self->sink, (double)self->records->offset / size, error)))
            return FALSE;
    }

    /* What is left of such a file would be the rows that happen to hold whole numbers. */
    if (failure == NULL && self->skipped.count > 1 && self->skipped.count > count / 4)
        ps_error_set(&failure, PS_ERROR_DAMAGED,
                     "%s:%" PRId64 ": This row and many others lack a time or a counter, or "
                     "do not fit the header, as when a decimal comma is not in quotes.",
                     ps_input_get_name(self->input), self->skipped.first_line);
    if (failure != NULL) {
        g_propagate_error(error, failure);
        return FALSE;
    }
    note_flaw(self, &self->skipped,
              NC_("phrase",
                  "Rows that lack a time or a counter, or do not fit the header, were skipped"));
    note_flaw(self, &self->not_numbers,
              NC_("phrase", "Values that are not numbers count as missing"));
    if (!ps_values_flush(self->values, error))
        return FALSE;
    ps_values_note_lone_names(self->values);
    return TRUE;
}

gboolean ps_value_rows_read(PsInput *input, PsSink *sink, GError **error)
{
    g_return_val_if_fail(input != NULL && sink != NULL, FALSE);

    g_autoptr(PsValueRecords) records =
        ps_value_records_open(input, ps_sink_get_options(sink)->encoding, error);
    if (records == NULL)
        return FALSE;

    g_auto(Reader) self = {
        .input = input,
        .sink = sink,
        .records = records,
        .values =
            ps_values_new(sink, ps_input_get_name(input), records->separator, records->is_utc),
        .numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .key = g_string_new(NULL),
        .time = g_string_new(NULL),
        .last_time = g_string_new(NULL),
    };
    gboolean needs_details = !ps_counter_name_is_given(records) &&
                             !ps_value_records_has(records, PS_VALUE_FIELD_READINGS);
    return (!needs_details || read_details(&self, error)) && read_records(&self, error);
}
