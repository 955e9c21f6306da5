/* Values are held in batches. Each is sorted by machine and time and becomes a segment for each
 * machine, which the merge joins as it joins a collector's files. So memory does not grow with the
 * file. */
#include "readers/value-rows/values.h"

#include "base/error.h"
#include "input/text/number.h"
#include "log/reading/counters.h"
#include "log/time/daylight.h"

#include <glib/gi18n-lib.h>

/* 64 MB of them. */
#define BATCH_VALUES 2000000

/* A script that takes the time anew for each counter spreads one sample over some milliseconds. */
#define SAMPLE_SPREAD (PS_SECOND / 2)

/* In a shorter log, a counter with one value is no surprise. */
#define LEAST_ROWS_FOR_LONE_NAMES 10

#define NONE G_MAXUINT

typedef struct {
    PsCounterPath *path;
    guint machine;
    guint namesake; /* The counter of the next instance with this name, or NONE. */
    PsTime last;    /* The time of its last value, in the order of the file. */
    gboolean is_past_fold;
    guint64 part; /* In which `column` holds. */
    guint column;
    guint64 row; /* The last that has a value of it. */
    guint64 value_count;
} Counter;

typedef struct {
    PsTime order; /* The wall-clock time, an hour later once the clock has gone back. */
    guint stamp;
    guint counter;
    double with_point;
    double with_comma;
} Value;

struct PsValues {
    PsSink *sink;
    const char *file;
    char separator;
    gboolean has_offset;
    int offset_minutes;

    GArray *counters;
    GHashTable *counter_numbers; /* By path. */
    GHashTable *machine_numbers; /* By name. */
    GArray *values;
    GArray *stamps;
    GHashTable *stamp_numbers; /* By text. */
    guint stamp;

    char *example; /* The first time as it is written. */
    PsDateOrder date_order;
    gsize kinds[PS_NUMBER_KINDS];
    gboolean doubts_comma;
    gboolean comma_shows;
    PsTime fold_end; /* The reading at which the clock went back, if it did. */
    guint64 part;
    guint64 row;
};

static void clear_counter(gpointer data)
{
    g_free(((Counter *)data)->path);
}

PsValues *ps_values_new(PsSink *sink, const char *file, char separator, gboolean is_utc)
{
    PsValues *self = g_new(PsValues, 1);

    *self = (PsValues){
        sink,
        file,
        separator,
        is_utc,
        .counters = g_array_new(FALSE, FALSE, sizeof(Counter)),
        .counter_numbers = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL),
        .machine_numbers = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL),
        .values = g_array_new(FALSE, FALSE, sizeof(Value)),
        .stamps = g_array_new(FALSE, FALSE, sizeof(PsStamp)),
        .stamp_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .fold_end = G_MAXINT64,
    };
    g_array_set_clear_func(self->counters, clear_counter);
    return self;
}

void ps_values_free(PsValues *self)
{
    g_hash_table_unref(self->counter_numbers);
    g_hash_table_unref(self->machine_numbers);
    g_hash_table_unref(self->stamp_numbers);
    g_array_unref(self->counters);
    g_array_unref(self->values);
    g_array_unref(self->stamps);
    g_free(self->example);
    g_free(self);
}

static Counter *get_counter(const PsValues *self, guint number)
{
    return &g_array_index(self->counters, Counter, number);
}

/* Numbers the keys of a table 0, 1, 2, … in the order in which they come. It takes `key`. */
static guint number_key(GHashTable *table, char *key)
{
    gpointer number;

    if (!g_hash_table_lookup_extended(table, key, NULL, &number))
        number = GUINT_TO_POINTER(g_hash_table_size(table));
    g_hash_table_insert(table, key, number);
    return GPOINTER_TO_UINT(number);
}

/* A name that was typed with a no-break space, a separate accent or a final full stop is the same.
 */
static char *make_key(const PsCounterPath *path)
{
    char *key = g_utf8_normalize(path->text, -1, G_NORMALIZE_NFKC);

    if (g_str_has_suffix(key, "."))
        key[strlen(key) - 1] = '\0';
    return key;
}

gboolean ps_values_add_counter(PsValues *self, const PsCounterPath *path, guint *number,
                               GError **error)
{
    *number = number_key(self->counter_numbers, make_key(path));
    if (*number < self->counters->len)
        return TRUE;

    Counter counter = {ps_counter_path_copy(path),
                       number_key(self->machine_numbers, g_strdup(path->computer)), NONE,
                       PS_TIME_NONE};
    g_array_append_val(self->counters, counter);
    if (*number >= PS_MAX_COUNTERS)
        ps_error_set(error, PS_ERROR_LIMIT,
                     "%s: The log has more than the limit of 1,000,000 counters.", self->file);
    return *number < PS_MAX_COUNTERS;
}

gboolean ps_values_set_time(PsValues *self, const char *text)
{
    gpointer known;
    PsStamp stamp;

    if (g_hash_table_lookup_extended(self->stamp_numbers, text, NULL, &known)) {
        self->stamp = GPOINTER_TO_UINT(known);
        return TRUE;
    }
    if (!ps_stamp_parse(text, strlen(text), &stamp) || stamp.time == PS_TIME_NONE ||
        stamp.kind == PS_STAMP_MINUTES)
        return FALSE;
    if (self->example == NULL) {
        self->example = g_strdup(text);
        self->has_offset |= stamp.has_offset;
        self->offset_minutes = stamp.has_offset ? stamp.offset_minutes : 0;
    }
    self->stamp = number_key(self->stamp_numbers, g_strdup(text));
    g_array_append_val(self->stamps, stamp);
    return TRUE;
}

gboolean ps_values_add(PsValues *self, guint counter, const char *cell)
{
    Value value = {.stamp = self->stamp, .counter = counter};
    PsNumberKind kind = ps_number_parse(cell, strlen(cell), '.', &value.with_point);

    value.with_comma = value.with_point;
    if (kind == PS_NUMBER_AMBIGUOUS)
        ps_number_parse(cell, strlen(cell), ',', &value.with_comma);
    if (kind == PS_NUMBER_AMBIGUOUS && strchr(cell, ',') != NULL) {
        self->doubts_comma = TRUE;
        self->comma_shows =
            self->comma_shows ||
            ps_number_is_no_percentage(get_counter(self, counter)->path->text, value.with_point);
    }
    self->kinds[kind]++;
    get_counter(self, counter)->value_count++;
    g_array_append_val(self->values, value);
    return kind != PS_NUMBER_TEXT && kind != PS_NUMBER_RUINED;
}

gboolean ps_values_is_full(const PsValues *self)
{
    return self->values->len >= BATCH_VALUES;
}

/* The sum of the steps from each time of day to the next, which is how long the log lasts if no day
 * is missing from it. */
static PsTime estimate_duration(const GArray *stamps)
{
    PsTime duration = 0;

    for (guint i = 1; i < stamps->len; i++) {
        PsTime step = ABS(g_array_index(stamps, PsStamp, i).time -
                          g_array_index(stamps, PsStamp, i - 1).time) %
                      PS_DAY;

        duration += step > 0 ? MIN(step, PS_DAY - step) : PS_DAY;
    }
    return duration;
}

static gboolean settle_dates(PsValues *self, GError **error)
{
    PsDateOrder requested = ps_sink_get_options(self->sink)->date_order;
    PsDateEvidence dates = {0};

    for (guint i = 0; i < self->stamps->len; i++)
        ps_date_evidence_add(&dates, &g_array_index(self->stamps, PsStamp, i));

    PsDateOrder proven = ps_date_evidence_get_order(&dates, estimate_duration(self->stamps));
    self->date_order = proven != PS_DATE_ORDER_AUTO ? proven : PS_DATE_ORDER_MDY;
    if (requested != PS_DATE_ORDER_AUTO && dates.valid[requested] >= dates.valid[self->date_order])
        self->date_order = requested;
    else if (proven == PS_DATE_ORDER_AUTO && dates.order_matters) {
        ps_error_set(
            error, PS_ERROR_AMBIGUOUS_DATES,
            "%s: The date in \"%s\" is ambiguous: it can be month first or day first, and "
            "nothing in the file tells which. Choose with --date-order mdy or --date-order dmy.",
            self->file, self->example);
        return FALSE;
    }
    return TRUE;
}

static gboolean has_decimal_comma(const PsValues *self)
{
    gsize points = self->kinds[PS_NUMBER_POINT];
    gsize commas = self->kinds[PS_NUMBER_COMMA] + (self->comma_shows && points == 0);
    gboolean comma =
        points + commas > 0 ? commas > points : self->doubts_comma && self->separator == ';';

    if (self->kinds[PS_NUMBER_AMBIGUOUS] > 0 && (points > 0) == (commas > 0))
        ps_notes_add(
            ps_sink_get_notes(self->sink), self->file, 0,
            comma ? N_("Numbers such as 1,234 or 1.234 are ambiguous, and were read with a decimal "
                       "comma. Save the file without thousands separators if that is wrong.")
                  : N_("Numbers such as 1,234 or 1.234 are ambiguous, and were read with a decimal "
                       "point. Save the file without thousands separators if that is wrong."));
    return comma;
}

static PsTime get_wall(const PsValues *self, const Value *value)
{
    const PsStamp *stamp = &g_array_index(self->stamps, PsStamp, value->stamp);
    PsTime wall = ps_stamp_to_wall(stamp, self->date_order);

    if (wall < 0)
        return PS_TIME_NONE;
    return stamp->has_offset && self->has_offset
               ? wall + (self->offset_minutes - stamp->offset_minutes) * PS_MINUTE
               : wall;
}

/* Sorting by the clock would shuffle the two passes through the hour that autumn repeats. A counter
 * whose own time goes back by that hour is in the second. */
static PsTime get_order(PsValues *self, Counter *counter, PsTime wall)
{
    PsTime next_hour = counter->last > 0 ? (counter->last / PS_HOUR + 1) * PS_HOUR : 0;

    if (!self->has_offset && wall < counter->last && counter->last - wall > PS_HOUR / 2 &&
        wall >= next_hour - PS_HOUR && ps_daylight_changes(next_hour, -60, NULL)) {
        self->fold_end = next_hour;
        counter->is_past_fold = TRUE;
    }
    counter->last = wall;
    return counter->is_past_fold && wall < self->fold_end && wall >= self->fold_end - PS_HOUR
               ? wall + PS_HOUR
               : wall;
}

static int compare_values(gconstpointer a, gconstpointer b, gpointer self)
{
    const Value *left = a;
    const Value *right = b;
    guint left_machine = get_counter(self, left->counter)->machine;
    guint right_machine = get_counter(self, right->counter)->machine;

    if (left_machine != right_machine)
        return left_machine < right_machine ? -1 : 1;
    return (left->order > right->order) - (left->order < right->order);
}

/* Drops the values whose date does not exist. The sort is stable. */
static void sort_values(PsValues *self)
{
    Value *values = (Value *)self->values->data;
    guint kept = 0;

    for (guint i = 0; i < self->values->len; i++) {
        PsTime wall = get_wall(self, &values[i]);

        if (wall == PS_TIME_NONE)
            continue;
        values[kept] = values[i];
        values[kept++].order = get_order(self, get_counter(self, values[i].counter), wall);
    }
    if (kept < self->values->len)
        ps_notes_add(ps_sink_get_notes(self->sink), self->file, 0,
                     "Values with an impossible date were skipped: %u.", self->values->len - kept);
    for (guint i = 0; i < kept && self->fold_end != G_MAXINT64; i++)
        values[i].order += get_wall(self, &values[i]) >= self->fold_end ? PS_HOUR : 0;
    g_array_sort_with_data(g_array_set_size(self->values, kept), compare_values, self);
}

/* Get-Counter leaves the #n off the names of processes. */
static gboolean has_namesakes(const PsCounterPath *path)
{
    return path->instance != NULL && !ps_counter_path_is_total(path) &&
           g_ascii_strcasecmp(path->instance, "idle") != 0 &&
           (g_ascii_strcasecmp(path->object, "Process") == 0 ||
            g_ascii_strncasecmp(path->object, ".NET CLR", 8) == 0);
}

/* Moves on to the first of name, name#1, name#2, … that the row does not have yet. */
static gboolean find_namesake(PsValues *self, guint *number, GError **error)
{
    const PsCounterPath *path = get_counter(self, *number)->path;

    for (guint n = 1; get_counter(self, *number)->row == self->row; n++) {
        guint next = get_counter(self, *number)->namesake;

        if (next == NONE) {
            g_autofree char *instance = g_strdup_printf("%s#%u", path->instance, n);
            g_autoptr(PsCounterPath) numbered =
                ps_counter_path_new(path->computer, path->object, instance, path->counter);

            if (!ps_values_add_counter(self, numbered, &next, error))
                return FALSE;
            get_counter(self, *number)->namesake = next;
        }
        *number = next;
    }
    return TRUE;
}

typedef struct {
    GArray *columns;
    GArray *values;
    gboolean has_comma;
} Row;

static gboolean add_to_row(PsValues *self, Row *row, const Value *value, GError **error)
{
    guint number = value->counter;

    if (!find_namesake(self, &number, error))
        return FALSE;

    Counter *counter = get_counter(self, number);
    if (counter->part != self->part &&
        !ps_sink_add_counter(self->sink, counter->path, &counter->column, error))
        return FALSE;
    counter->part = self->part;
    counter->row = self->row;
    if (counter->column != PS_SINK_UNWANTED) {
        g_array_append_val(row->columns, counter->column);
        g_array_append_vals(row->values, row->has_comma ? &value->with_comma : &value->with_point,
                            1);
    }
    return TRUE;
}

static gboolean joins_row(const PsValues *self, const Value *first, const Value *value)
{
    const Counter *counter = get_counter(self, value->counter);

    if (counter->machine != get_counter(self, first->counter)->machine)
        return FALSE;
    if (counter->row == self->row)
        return value->order == first->order && has_namesakes(counter->path) &&
               g_array_index(self->stamps, PsStamp, value->stamp).has_seconds;
    return value->order - first->order < SAMPLE_SPREAD;
}

/* Takes the values of one row from `*next` on. */
static gboolean add_row(PsValues *self, Row *row, guint *next, GError **error)
{
    const Value *values = (const Value *)self->values->data;
    const Value *first = &values[*next];

    self->row++;
    g_array_set_size(row->columns, 0);
    g_array_set_size(row->values, 0);
    do {
        if (!add_to_row(self, row, &values[*next], error))
            return FALSE;
    } while (++*next < self->values->len && joins_row(self, first, &values[*next]));
    return ps_sink_add_row(self->sink, get_wall(self, first), (const guint *)row->columns->data,
                           (const double *)row->values->data, row->values->len, error) &&
           ps_work_continue(ps_sink_get_work(self->sink), error);
}

static guint get_machine(const PsValues *self, guint value)
{
    return get_counter(self, g_array_index(self->values, Value, value).counter)->machine;
}

static gboolean add_machine(PsValues *self, Row *row, guint *next, GError **error)
{
    self->part++;
    ps_sink_begin(self->sink, self->separator == '\t' ? "tsv" : "csv");
    if (self->has_offset)
        ps_sink_set_offset(self->sink, self->offset_minutes);
    for (guint machine = get_machine(self, *next);
         *next < self->values->len && get_machine(self, *next) == machine;) {
        if (!add_row(self, row, next, error))
            return FALSE;
    }
    return ps_sink_end(self->sink, error);
}

gboolean ps_values_flush(PsValues *self, GError **error)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));
    Row row = {columns, values, has_decimal_comma(self)};

    if (self->date_order == PS_DATE_ORDER_AUTO && !settle_dates(self, error))
        return FALSE;
    sort_values(self);
    for (guint next = 0; next < self->values->len;) {
        if (!add_machine(self, &row, &next, error))
            return FALSE;
    }
    g_array_set_size(self->values, 0);
    g_array_set_size(self->stamps, 0);
    g_hash_table_remove_all(self->stamp_numbers);
    return TRUE;
}

/* Instances come and go, so the values of all instances and machines count for a name. */
void ps_values_note_lone_names(const PsValues *self)
{
    if (self->row < LEAST_ROWS_FOR_LONE_NAMES)
        return;

    g_autoptr(GHashTable) numbers =
        g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    g_autofree guint *names = g_new(guint, self->counters->len);
    g_autofree guint64 *counts = g_new0(guint64, self->counters->len);

    for (guint i = 0; i < self->counters->len; i++) {
        const Counter *counter = get_counter(self, i);

        names[i] = number_key(
            numbers, g_strconcat(counter->path->object, "\\", counter->path->counter, NULL));
        counts[names[i]] += counter->value_count;
    }

    const Counter *first = NULL;
    guint count = 0;
    for (guint i = 0; i < self->counters->len; i++) {
        if (counts[names[i]] == 1 && get_counter(self, i)->value_count == 1 && count++ == 0)
            first = get_counter(self, i);
    }
    if (first != NULL)
        ps_notes_add(ps_sink_get_notes(self->sink), self->file, 0,
                     "Some counters are named in one row only (%u in all), such as %s. If that is "
                     "a misspelling, its value is missing from the counter that was meant.",
                     count, first->path->text);
}
