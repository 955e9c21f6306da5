/* Finds instances by name. Each remembers the name that followed it, so that a list which repeats
 * costs one comparison for each instance, and a change one hash look-up. */
#include "readers/blg/instances.h"

/* The instances whose names are equal without regard to case. Most names have only one, which is
 * kept here so that finding it follows no further pointer. */
typedef struct {
    guint64 sample;
    guint seen; /* In that sample. */
    PsBlgInstance first;
    GPtrArray *numbered; /* From name#1 on, or NULL. */
} Namesakes;

struct PsBlgSpelling {
    PsSpan text; /* First, so that a span can be looked up in place of a spelling. */
    Namesakes *namesakes;
};

struct PsBlgInstances {
    GHashTable *spellings;
    GHashTable *namesakes;
    guint64 sample;
    PsBlgSpelling *first;
    PsBlgSpelling **expected;
};

static guint hash_span(gconstpointer key)
{
    const PsSpan *span = key;
    guint32 hash = 2166136261u;

    for (gsize i = 0; i < span->size; i += 2)
        hash = (hash ^ ps_get_u16(span->data + i)) * 16777619u;
    return hash;
}

static gboolean equal_spans(gconstpointer a, gconstpointer b)
{
    const PsSpan *left = a;
    const PsSpan *right = b;

    return left->size == right->size && memcmp(left->data, right->data, left->size) == 0;
}

static void clear_instance(PsBlgInstance *instance)
{
    g_free(instance->name);
    g_free(instance->cells);
}

static void free_instance(gpointer instance)
{
    clear_instance(instance);
    g_free(instance);
}

static void free_namesakes(gpointer data)
{
    Namesakes *namesakes = data;

    clear_instance(&namesakes->first);
    g_clear_pointer(&namesakes->numbered, g_ptr_array_unref);
    g_free(namesakes);
}

PsBlgInstances *ps_blg_instances_new(void)
{
    PsBlgInstances *self = g_new0(PsBlgInstances, 1);

    self->spellings = g_hash_table_new_full(hash_span, equal_spans, g_free, NULL);
    self->namesakes = g_hash_table_new_full(ps_name_hash, ps_name_equal, NULL, free_namesakes);
    return self;
}

void ps_blg_instances_free(PsBlgInstances *self)
{
    g_hash_table_unref(self->spellings);
    g_hash_table_unref(self->namesakes);
    g_free(self);
}

void ps_blg_instances_begin_sample(PsBlgInstances *self)
{
    self->sample++;
    self->expected = &self->first;
}

/* `number` is the n of name#n, and at most one more than any before. */
static PsBlgInstance *get_numbered(Namesakes *namesakes, guint number)
{
    if (namesakes->numbered == NULL)
        namesakes->numbered = g_ptr_array_new_full(1, free_instance);
    if (number > namesakes->numbered->len) {
        PsBlgInstance *instance = g_new0(PsBlgInstance, 1);

        instance->name = g_strdup_printf("%s#%u", namesakes->first.name, number);
        g_ptr_array_add(namesakes->numbered, instance);
    }
    return namesakes->numbered->pdata[number - 1];
}

static PsBlgSpelling *add_spelling(PsBlgInstances *self, PsSpan text)
{
    PsBlgSpelling *spelling = g_malloc(sizeof *spelling + text.size);
    g_autofree char *name = ps_span_decode_utf16(text);

    spelling->text = (PsSpan){memcpy(spelling + 1, text.data, text.size), text.size};
    spelling->namesakes = g_hash_table_lookup(self->namesakes, name);
    if (spelling->namesakes == NULL) {
        spelling->namesakes = g_new0(Namesakes, 1);
        g_hash_table_insert(self->namesakes, name, spelling->namesakes);
        spelling->namesakes->first.name = g_steal_pointer(&name);
    }
    g_hash_table_add(self->spellings, spelling);
    return spelling;
}

static gboolean is_spelled(PsSpan room, const PsBlgSpelling *spelling)
{
    gsize size = spelling->text.size;

    return size <= room.size && (size + 2 > room.size || ps_get_u16(room.data + size) == 0) &&
           memcmp(room.data, spelling->text.data, size) == 0;
}

static PsBlgSpelling *look_up(PsBlgInstances *self, PsSpan room)
{
    PsSpan text = {room.data, MIN(room.size, PS_BLG_MAX_NAME_SIZE + 2) & ~(gsize)1};

    ps_span_find_utf16(text, 0, &text);
    if (text.size > PS_BLG_MAX_NAME_SIZE)
        return NULL;

    PsBlgSpelling *spelling = g_hash_table_lookup(self->spellings, &text);
    return spelling != NULL ? spelling : add_spelling(self, text);
}

PsBlgInstance *ps_blg_instances_next(PsBlgInstances *self, PsSpan room)
{
    if (*self->expected == NULL || !is_spelled(room, *self->expected))
        *self->expected = look_up(self, room);
    if (*self->expected == NULL)
        return NULL;

    Namesakes *namesakes = (*self->expected)->namesakes;
    if (namesakes->sample != self->sample) {
        namesakes->sample = self->sample;
        namesakes->seen = 0;
    }

    guint number = namesakes->seen++;
    PsBlgInstance *instance = number == 0 ? &namesakes->first : get_numbered(namesakes, number);
    self->expected = &instance->successor;
    return instance;
}

void ps_blg_instance_add_cell(PsBlgInstance *self, guint counter, guint column)
{
    if (column == PS_SINK_UNWANTED)
        return;
    self->cells = g_renew(PsBlgCell, self->cells, self->cell_count + 1);
    self->cells[self->cell_count++] = (PsBlgCell){.counter = counter, .column = column};
}
