/* Keeps the listed records as small rows, with their texts packed beside them. */
#include "readers/records/record-list.h"

#include "base/counter-path.h"
#include "base/error.h"

#define TEXT_BLOCK_SIZE ((gsize)1 << 20)

/* Often enough that a new filter cancels the last one without a visible delay. */
#define ROWS_BETWEEN_POLLS 16384

/* A field's name is stored as one character, so their number is that of the first plane's
 * characters below the surrogates. Fields with later names are called "Data". */
#define MAX_FIELD_NAMES 0xD000

/* What many rows share. */
typedef struct {
    guint index;
    char *computer;
    char *source;
} Origin;

typedef struct {
    PsTime time;
    const char *texts; /* The text, then each field as its name's character and its value. */
    guint32 origin;
    gint32 milliseconds;
    guint16 code;
    guint8 kind;
    guint8 level;
    guint8 field_count;
} Row;

struct PsRecordList {
    GArray *rows;
    GPtrArray *origins;
    GHashTable *known_origins;
    GPtrArray *field_names;
    GHashTable *field_numbers; /* From a name to its place in `field_names`, plus 1. */
    GStringChunk *texts;
    GString *scratch;
    gboolean has_requests;
    gboolean is_full;
    PsRecordList *original; /* Owns all but the origins of a renamed list. */
};

static void free_origin(gpointer data)
{
    g_autofree Origin *origin = data;

    g_free(origin->computer);
    g_free(origin->source);
}

static guint hash_origin(gconstpointer key)
{
    const Origin *origin = key;

    return g_str_hash(origin->computer) * 31 + g_str_hash(origin->source);
}

static gboolean equal_origins(gconstpointer a, gconstpointer b)
{
    const Origin *left = a;
    const Origin *right = b;

    return g_str_equal(left->computer, right->computer) && g_str_equal(left->source, right->source);
}

static gunichar number_field(PsRecordList *self, const char *name)
{
    gunichar number = GPOINTER_TO_UINT(g_hash_table_lookup(self->field_numbers, name));

    if (number > 0 || self->field_names->len == MAX_FIELD_NAMES)
        return MAX(number, 1);

    char *copy = g_strdup(name);
    g_ptr_array_add(self->field_names, copy);
    g_hash_table_insert(self->field_numbers, copy, GUINT_TO_POINTER(self->field_names->len));
    return self->field_names->len;
}

PsRecordList *ps_record_list_new(void)
{
    PsRecordList *self = g_atomic_rc_box_new0(PsRecordList);

    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    self->origins = g_ptr_array_new_with_free_func(free_origin);
    self->known_origins = g_hash_table_new(hash_origin, equal_origins);
    self->field_names = g_ptr_array_new_with_free_func(g_free);
    self->field_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    self->texts = g_string_chunk_new(TEXT_BLOCK_SIZE);
    self->scratch = g_string_new(NULL);
    number_field(self, "Data");
    return self;
}

PsRecordList *ps_record_list_ref(PsRecordList *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_list(gpointer data)
{
    PsRecordList *self = data;

    g_ptr_array_unref(self->origins);
    if (self->original != NULL) {
        ps_record_list_unref(self->original);
        return;
    }
    g_array_unref(self->rows);
    g_hash_table_unref(self->known_origins);
    g_hash_table_unref(self->field_numbers);
    g_ptr_array_unref(self->field_names);
    g_string_chunk_free(self->texts);
    g_string_free(self->scratch, TRUE);
}

void ps_record_list_unref(PsRecordList *self)
{
    g_atomic_rc_box_release_full(self, clear_list);
}

static guint find_origin(PsRecordList *self, const PsRecord *record)
{
    Origin key = {self->origins->len, (char *)record->computer, (char *)record->source};
    Origin *origin = g_hash_table_lookup(self->known_origins, &key);

    if (origin == NULL) {
        origin = g_new(Origin, 1);
        *origin = (Origin){key.index, g_strdup(key.computer), g_strdup(key.source)};
        g_ptr_array_add(self->origins, origin);
        g_hash_table_add(self->known_origins, origin);
    }
    return origin->index;
}

void ps_record_list_add(PsRecordList *self, const PsRecord *record, const PsRecordField *fields,
                        guint field_count)
{
    g_return_if_fail(self != NULL && record != NULL && field_count <= G_MAXUINT8);

    self->is_full = self->rows->len == PS_MAX_LISTED_RECORDS;
    if (self->is_full)
        return;

    GString *texts = g_string_assign(self->scratch, record->text);
    g_strdelimit(texts->str, "\t\r\n", ' ');
    for (guint i = 0; i < field_count; i++) {
        g_string_append_c(texts, '\0');
        g_string_append_unichar(texts, number_field(self, fields[i].name));
        g_string_append(texts, fields[i].value);
    }

    Row row = {
        .time = record->time,
        .texts = g_string_chunk_insert_len(self->texts, texts->str, (gssize)texts->len),
        .origin = find_origin(self, record),
        .milliseconds = (gint32)MIN(record->milliseconds, G_MAXINT32),
        .code = record->code,
        .kind = record->kind,
        .level = record->level,
        .field_count = field_count,
    };
    g_array_append_val(self->rows, row);
    self->has_requests |= record->kind == PS_RECORD_REQUEST;
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    const Row *left = a;
    const Row *right = b;

    return (left->time > right->time) - (left->time < right->time);
}

gboolean ps_record_list_seal(PsRecordList *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->is_full) {
        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                    "There are more than %d million events and requests to list. Select a shorter "
                    "time.",
                    PS_MAX_LISTED_RECORDS / 1000000);
        return FALSE;
    }
    g_hash_table_remove_all(self->known_origins);
    g_array_sort(self->rows, compare_rows);
    return TRUE;
}

PsRecordList *ps_record_list_new_renamed(PsRecordList *self,
                                         char *(*rename)(const char *name, gpointer data),
                                         gpointer data)
{
    g_return_val_if_fail(self != NULL && rename != NULL, NULL);

    PsRecordList *copy = g_atomic_rc_box_dup(sizeof *self, self);
    copy->original = ps_record_list_ref(self);
    copy->origins = g_ptr_array_new_with_free_func(free_origin);
    for (guint i = 0; i < self->origins->len; i++) {
        const Origin *origin = self->origins->pdata[i];
        Origin renamed = {i, rename(origin->computer, data), g_strdup(origin->source)};

        g_ptr_array_add(copy->origins, g_memdup2(&renamed, sizeof renamed));
    }
    return copy;
}

guint ps_record_list_get_count(const PsRecordList *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->rows->len;
}

gboolean ps_record_list_has_requests(const PsRecordList *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->has_requests;
}

static const Row *get_row(const PsRecordList *self, guint row)
{
    return &g_array_index(self->rows, Row, row);
}

PsRecord ps_record_list_get(const PsRecordList *self, guint row)
{
    g_return_val_if_fail(self != NULL && row < self->rows->len, (PsRecord){0});

    const Row *kept = get_row(self, row);
    const Origin *origin = self->origins->pdata[kept->origin];
    return (PsRecord){kept->time,     kept->kind, kept->level,        origin->computer,
                      origin->source, kept->code, kept->milliseconds, kept->texts};
}

/* The field that follows `text`, which is a row's text or a field's value. */
static PsRecordField get_next_field(const PsRecordList *self, const char *text)
{
    const char *field = text + strlen(text) + 1;

    return (PsRecordField){self->field_names->pdata[g_utf8_get_char(field) - 1],
                           g_utf8_next_char(field)};
}

GArray *ps_record_list_get_fields(const PsRecordList *self, guint row)
{
    g_return_val_if_fail(self != NULL && row < self->rows->len, NULL);

    GArray *fields = g_array_new(FALSE, FALSE, sizeof(PsRecordField));
    PsRecordField field = {.value = get_row(self, row)->texts};
    while (fields->len < get_row(self, row)->field_count) {
        field = get_next_field(self, field.value);
        g_array_append_val(fields, field);
    }
    return fields;
}

/* The first row at or after `time`; the count when there is none. */
static guint find_row(const PsRecordList *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, 0);

    guint low = 0;
    guint high = self->rows->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (get_row(self, middle)->time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static GPtrArray *list_names(const PsRecordList *self, gboolean of_computers)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(ps_name_hash, ps_name_equal);
    GPtrArray *names = g_ptr_array_new();

    for (guint i = 0; i < self->origins->len; i++) {
        const Origin *origin = self->origins->pdata[i];
        char *name = of_computers ? origin->computer : origin->source;

        if (g_hash_table_add(seen, name))
            g_ptr_array_add(names, name);
    }
    g_ptr_array_sort(names, ps_name_compare);
    return names;
}

GPtrArray *ps_record_list_get_computers(const PsRecordList *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return list_names(self, TRUE);
}

GPtrArray *ps_record_list_get_sources(const PsRecordList *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return list_names(self, FALSE);
}

/* `part` is in lower case. Only a part beyond ASCII needs the slow way of lowering the text. */
static gboolean holds(const char *text, const char *part, gboolean is_ascii)
{
    if (!is_ascii) {
        g_autofree char *lower = g_str_is_ascii(text) ? NULL : g_utf8_strdown(text, -1);

        return lower != NULL && strstr(lower, part) != NULL;
    }

    const char starts[] = {*part, g_ascii_toupper(*part), '\0'};
    gsize length = strlen(part);
    for (const char *at = text; (at = strpbrk(at, starts)) != NULL; at++) {
        if (g_ascii_strncasecmp(at, part, length) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean row_holds(const PsRecordList *self, const Row *row, const char *part,
                          gboolean is_ascii)
{
    const char *text = row->texts;

    for (guint i = 0; !holds(text, part, is_ascii); i++) {
        if (i == row->field_count)
            return FALSE;
        text = get_next_field(self, text).value;
    }
    return TRUE;
}

/* What a row's origin alone decides. */
typedef enum {
    ORIGIN_FAILS,
    ORIGIN_NEEDS_TEXT,
    ORIGIN_PASSES,
} OriginVerdict;

static OriginVerdict judge_origin(const Origin *origin, const PsRecordFilter *filter,
                                  const char *part)
{
    if ((filter->computer != NULL && !ps_name_equal(filter->computer, origin->computer)) ||
        (filter->source != NULL && !ps_name_equal(filter->source, origin->source)))
        return ORIGIN_FAILS;
    return *part == '\0' || holds(origin->source, part, g_str_is_ascii(part)) ? ORIGIN_PASSES
                                                                              : ORIGIN_NEEDS_TEXT;
}

static gboolean passes_numbers(const Row *row, const PsRecordFilter *filter)
{
    return !filter->hides[row->kind] && row->level >= filter->lowest_level &&
           row->code >= filter->first_code &&
           (filter->last_code == 0 || row->code <= filter->last_code) &&
           (filter->least_milliseconds <= 0 || row->milliseconds >= filter->least_milliseconds);
}

GArray *ps_record_list_filter(const PsRecordList *self, const PsRecordFilter *filter, PsWork *work,
                              GError **error)
{
    g_return_val_if_fail(self != NULL && filter != NULL, NULL);

    g_autoptr(GArray) passed = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree char *part = g_utf8_strdown(filter->text != NULL ? filter->text : "", -1);
    g_autofree OriginVerdict *verdicts = g_new(OriginVerdict, self->origins->len);
    gboolean is_ascii = g_str_is_ascii(part);

    for (guint i = 0; i < self->origins->len; i++)
        verdicts[i] = judge_origin(self->origins->pdata[i], filter, part);
    for (guint i = find_row(self, filter->range.begin);
         i < self->rows->len && ps_range_contains(filter->range, get_row(self, i)->time); i++) {
        const Row *row = get_row(self, i);

        if (i % ROWS_BETWEEN_POLLS == 0 && !ps_work_continue(work, error))
            return NULL;
        if (verdicts[row->origin] != ORIGIN_FAILS && passes_numbers(row, filter) &&
            (verdicts[row->origin] == ORIGIN_PASSES || row_holds(self, row, part, is_ascii)))
            g_array_append_val(passed, i);
    }
    return g_steal_pointer(&passed);
}

typedef struct {
    const PsRecordList *list;
    PsRecordKey key;
    gboolean is_descending;
    PsWork *work;
    guint comparisons;
    gboolean is_cancelled;
} Sorting;

static int compare_numbers(gint64 left, gint64 right)
{
    return (left > right) - (left < right);
}

static int compare_by_key(const Sorting *sorting, const Row *left, const Row *right)
{
    const Origin *first = sorting->list->origins->pdata[left->origin];
    const Origin *second = sorting->list->origins->pdata[right->origin];

    switch (sorting->key) {
    case PS_RECORD_BY_COMPUTER:
        return first == second ? 0 : g_ascii_strcasecmp(first->computer, second->computer);
    case PS_RECORD_BY_SOURCE:
        return first == second ? 0 : g_ascii_strcasecmp(first->source, second->source);
    case PS_RECORD_BY_LEVEL:
        return compare_numbers(left->level, right->level);
    case PS_RECORD_BY_CODE:
        return compare_numbers(left->code, right->code);
    case PS_RECORD_BY_DURATION:
        return compare_numbers(left->milliseconds, right->milliseconds);
    case PS_RECORD_BY_TEXT:
        return g_ascii_strcasecmp(left->texts, right->texts);
    default:
        return compare_numbers(left->time, right->time);
    }
}

/* GLib's merge sort cannot be stopped, but it soon ends once all rows tie. */
static int compare_numbered(gconstpointer a, gconstpointer b, gpointer data)
{
    Sorting *sorting = data;

    if (sorting->comparisons++ % ROWS_BETWEEN_POLLS == 0)
        sorting->is_cancelled = !ps_work_continue(sorting->work, NULL);
    if (sorting->is_cancelled)
        return 0;

    int order = compare_by_key(sorting, get_row(sorting->list, *(const guint *)a),
                               get_row(sorting->list, *(const guint *)b));
    return sorting->is_descending ? -order : order;
}

gboolean ps_record_list_sort(const PsRecordList *self, GArray *rows, PsRecordKey key,
                             gboolean is_descending, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && rows != NULL && key < PS_RECORD_KEYS, FALSE);

    if (key != PS_RECORD_BY_TIME || is_descending)
        g_array_sort_with_data(rows, compare_numbered, &(Sorting){self, key, is_descending, work});
    return ps_work_continue(work, error);
}
