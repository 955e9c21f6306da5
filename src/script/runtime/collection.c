/* Lists, hashtables and sequences. */
#include "script/operators/operators.h"

#include <string.h>

/* Telling progress.c of every item would cost more than reading it. */
#define ITEMS_BETWEEN_REPORTS 512
#define ITEMS_IN_A_STRETCH 4096

/* With their share of the index. */
#define TABLE_SIZE 400

/* A key, a value and their places in the list and the index, in bytes. */
#define ENTRY_SIZE 96

typedef struct {
    PsScriptValue key;
    PsScriptValue item;
    guint hash;
} Entry;

PsScriptValue ps_script_value_new_array(PsScriptRun *run)
{
    PsScriptList *list = ps_script_heap_allocate(run, PS_SCRIPT_HEAP_LIST, sizeof *list);

    return (PsScriptValue){.type = PS_SCRIPT_VALUE_ARRAY, .managed = TRUE, .list = list};
}

PsScriptValue ps_script_value_new_list(PsScriptRun *run)
{
    PsScriptValue value = ps_script_value_new_array(run);

    value.type = PS_SCRIPT_VALUE_LIST;
    return value;
}

void ps_script_list_reserve(PsScriptRun *run, PsScriptList *self, gsize count)
{
    if (count <= self->capacity)
        return;
    ps_script_heap_grow(run, &self->cell, (count - self->capacity) * sizeof(PsScriptValue));
    self->items = g_renew(PsScriptValue, self->items, count);
    self->capacity = count;
}

void ps_script_list_append(PsScriptRun *run, PsScriptList *self, PsScriptValue item)
{
    if (self->count == self->capacity)
        ps_script_list_reserve(run, self, self->count + self->count / 2 + 4);
    self->items[self->count++] = item;
}

gboolean ps_script_list_append_all(PsScriptRun *run, PsScriptList *self, PsScriptValue items)
{
    gsize count = ps_script_value_get_count(items);

    if (!ps_script_run_check_items(run, count))
        return FALSE;
    if (count > self->count)
        ps_script_list_reserve(run, self, self->count + count);
    for (gsize i = 0; i < count; i++) {
        PsScriptValue item;

        if (!ps_script_get_item(run, items, i, &item))
            return FALSE;
        ps_script_list_append(run, self, item);
    }
    return TRUE;
}

gboolean ps_script_value_is_sequence(PsScriptValue value)
{
    return ps_script_value_is_list(value) ||
           (value.type == PS_SCRIPT_VALUE_OBJECT && value.object->class->get_count);
}

gsize ps_script_value_get_count(PsScriptValue value)
{
    if (ps_script_value_is_list(value))
        return value.list->count;
    if (ps_script_value_is_sequence(value))
        return value.object->class->get_count(value.object);
    return value.type > PS_SCRIPT_VALUE_NULL ? 1 : 0;
}

gboolean ps_script_value_get_item(PsScriptRun *run, PsScriptValue value, gsize index,
                                  PsScriptValue *item, GError **error)
{
    g_return_val_if_fail(item != NULL, FALSE);

    /* Lists come and go, so they count as one. A loop over pairs starts at the second item. */
    if (index % ITEMS_BETWEEN_REPORTS == 1)
        ps_script_run_reach(run, value.type == PS_SCRIPT_VALUE_OBJECT ? value.object : NULL,
                            index / ITEMS_IN_A_STRETCH);
    if (ps_script_value_is_list(value)) {
        /* A script can shorten a list while something walks it. */
        *item = index < value.list->count ? value.list->items[index] : PS_SCRIPT_NULL;
        return TRUE;
    }
    if (ps_script_value_is_sequence(value)) {
        ps_script_run_touch_data(run);
        *item = PS_SCRIPT_NULL;
        return value.object->class->get_item(run, value.object, index, item, error);
    }
    *item = value;
    return TRUE;
}

gboolean ps_script_get_item(PsScriptRun *run, PsScriptValue items, gsize index, PsScriptValue *item)
{
    return ps_script_run_step(run, 1) &&
           ps_script_value_get_item(run, items, index, item, &run->error);
}

static guint64 mix(guint64 hash, guint64 bits)
{
    hash = (hash ^ bits) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 32);
}

/* Seeded with the table's address, so that a file cannot bring keys that are known to collide. */
static guint hash_key(const PsScriptHashtable *table, PsScriptValue key)
{
    guint64 hash = mix(GPOINTER_TO_SIZE(table), key.type);

    if (key.type == PS_SCRIPT_VALUE_STRING) {
        for (const char *at = key.text; *at; at = g_utf8_next_char(at))
            hash = mix(hash, g_unichar_tolower(g_utf8_get_char(at)));
    } else if (key.type <= PS_SCRIPT_VALUE_DOUBLE) {
        hash = mix(
            hash, key.type == PS_SCRIPT_VALUE_DOUBLE && key.number == 0 ? 0 : (guint64)key.integer);
    } else {
        hash = mix(hash, GPOINTER_TO_SIZE(key.object));
    }
    return (guint)hash;
}

static guint hash_entry(gconstpointer entry)
{
    return ((const Entry *)entry)->hash;
}

static gboolean entries_equal(gconstpointer a, gconstpointer b)
{
    return ps_script_value_is_same(((const Entry *)a)->key, ((const Entry *)b)->key, FALSE);
}

PsScriptValue ps_script_value_new_table(PsScriptRun *run)
{
    PsScriptHashtable *table = ps_script_heap_allocate(run, PS_SCRIPT_HEAP_TABLE, sizeof *table);

    table->entries = g_ptr_array_new_with_free_func(g_free);
    table->index = g_hash_table_new(hash_entry, entries_equal);
    run->until_check -= 16;
    ps_script_heap_grow(run, &table->cell, TABLE_SIZE);
    return (PsScriptValue){.type = PS_SCRIPT_VALUE_TABLE, .managed = TRUE, .table = table};
}

PsScriptValue ps_script_value_new_record(PsScriptRun *run)
{
    PsScriptValue value = ps_script_value_new_table(run);

    value.type = PS_SCRIPT_VALUE_RECORD;
    return value;
}

static Entry *find_entry(const PsScriptHashtable *self, PsScriptValue key)
{
    Entry wanted = {.key = key, .hash = hash_key(self, key)};

    return g_hash_table_lookup(self->index, &wanted);
}

void ps_script_hashtable_set(PsScriptRun *run, PsScriptHashtable *self, PsScriptValue key,
                             PsScriptValue item)
{
    g_return_if_fail(self != NULL);

    Entry *entry = find_entry(self, key);

    if (!entry) {
        entry = g_new(Entry, 1);
        *entry = (Entry){.key = key, .hash = hash_key(self, key)};
        g_ptr_array_add(self->entries, entry);
        g_hash_table_add(self->index, entry);
        if (self->cell.size < TABLE_SIZE + (self->entries->len + 1) * (gsize)ENTRY_SIZE)
            ps_script_heap_grow(run, &self->cell, ENTRY_SIZE);
    }
    entry->item = item;
}

gboolean ps_script_hashtable_check_key(PsScriptRun *run, PsScriptValue key)
{
    if (key.type == PS_SCRIPT_VALUE_NULL)
        return ps_script_run_fail(run, "The key of a hashtable cannot be $null.");
    return ps_script_run_step(run, key.type == PS_SCRIPT_VALUE_STRING ? 4 + strlen(key.text) : 4);
}

gboolean ps_script_hashtable_add(PsScriptRun *run, PsScriptHashtable *self, PsScriptValue key,
                                 PsScriptValue item)
{
    if (!ps_script_hashtable_check_key(run, key))
        return FALSE;
    if (find_entry(self, key)) {
        g_autofree char *quoted = ps_script_value_quote(key);

        return ps_script_run_fail(run, "The hashtable already has the key %s.", quoted);
    }
    ps_script_hashtable_set(run, self, key, item);
    return TRUE;
}

gboolean ps_script_hashtable_add_all(PsScriptRun *run, PsScriptHashtable *self,
                                     const PsScriptHashtable *other)
{
    for (gsize i = 0; i < ps_script_hashtable_get_count(other); i++) {
        if (!ps_script_hashtable_add(run, self, ps_script_hashtable_get_key(other, i),
                                     ps_script_hashtable_get_item(other, i)))
            return FALSE;
    }
    return TRUE;
}

PsScriptValue ps_script_hashtable_lookup(const PsScriptHashtable *self, PsScriptValue key)
{
    const Entry *entry = find_entry(self, key);

    return entry ? entry->item : PS_SCRIPT_UNSET;
}

void ps_script_hashtable_remove(PsScriptHashtable *self, PsScriptValue key)
{
    Entry *entry = find_entry(self, key);

    if (entry) {
        g_hash_table_remove(self->index, entry);
        g_ptr_array_remove(self->entries, entry);
    }
}

void ps_script_hashtable_clear(PsScriptHashtable *self)
{
    g_hash_table_remove_all(self->index);
    g_ptr_array_set_size(self->entries, 0);
}

gsize ps_script_hashtable_get_count(const PsScriptHashtable *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->entries->len;
}

PsScriptValue ps_script_hashtable_get_key(const PsScriptHashtable *self, gsize index)
{
    g_return_val_if_fail(self != NULL, (PsScriptValue){0});

    return ((const Entry *)self->entries->pdata[index])->key;
}

PsScriptValue ps_script_hashtable_get_item(const PsScriptHashtable *self, gsize index)
{
    g_return_val_if_fail(self != NULL, (PsScriptValue){0});

    return ((const Entry *)self->entries->pdata[index])->item;
}
