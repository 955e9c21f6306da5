/* Keeps the bindings of all keys in one array, sorted by key and then by time. */
#include "readers/etw/names/history.h"

typedef struct {
    gint64 from;
    guint32 key_id;
    guint32 value;
} Binding;

typedef struct {
    gint64 ended;
    guint32 value;
    guint32 count;
    guint32 first; /* Its first binding, once sealed. */
    gboolean is_open;
} Key;

struct PsHistory {
    PsIds ids;
    GArray *keys;
    GArray *bindings;
};

PsHistory *ps_history_new(void)
{
    PsHistory *self = g_new0(PsHistory, 1);

    self->keys = g_array_new(FALSE, TRUE, sizeof(Key));
    self->bindings = g_array_new(FALSE, FALSE, sizeof(Binding));
    return self;
}

void ps_history_free(PsHistory *self)
{
    ps_ids_clear(&self->ids);
    g_array_unref(self->keys);
    g_array_unref(self->bindings);
    g_free(self);
}

static Key *find_key(const PsHistory *self, guint64 key)
{
    guint32 id = ps_ids_find(&self->ids, key);

    return id != PS_NO_ID ? &g_array_index(self->keys, Key, id) : NULL;
}

void ps_history_begin(PsHistory *self, guint64 key, gint64 ticks, guint32 value)
{
    Key *state = ps_ids_get_row(&self->ids, key, self->keys);
    Binding binding = {ticks, ps_ids_find(&self->ids, key), value};

    if (state->count == 0 || state->value != value) {
        g_array_append_val(self->bindings, binding);
        state->count++;
    }
    state->value = value;
    state->is_open = TRUE;
}

void ps_history_confirm(PsHistory *self, guint64 key, guint32 value)
{
    const Key *state = find_key(self, key);

    if (state == NULL)
        ps_history_begin(self, key, G_MININT64, value);
    else if (!state->is_open)
        ps_history_begin(self, key, state->ended + (state->ended < G_MAXINT64), value);
}

void ps_history_end(PsHistory *self, guint64 key, gint64 ticks)
{
    Key *state = find_key(self, key);

    if (state != NULL) {
        state->is_open = FALSE;
        state->ended = ticks;
    }
}

guint32 ps_history_get_newest(const PsHistory *self, guint64 key, gboolean ended_too)
{
    const Key *state = find_key(self, key);

    return state != NULL && (state->is_open || ended_too) ? state->value : PS_NO_ID;
}

static int compare_bindings(gconstpointer a, gconstpointer b)
{
    const Binding *left = a;
    const Binding *right = b;

    if (left->key_id != right->key_id)
        return left->key_id < right->key_id ? -1 : 1;
    return (left->from > right->from) - (left->from < right->from);
}

void ps_history_seal(PsHistory *self)
{
    guint32 first = 0;

    g_array_sort(self->bindings, compare_bindings);
    for (guint id = 0; id < self->keys->len; id++) {
        g_array_index(self->keys, Key, id).first = first;
        first += g_array_index(self->keys, Key, id).count;
    }
}

guint32 ps_history_find(const PsHistory *self, guint64 key, gint64 ticks)
{
    const Key *state = find_key(self, key);

    if (state == NULL)
        return PS_NO_ID;

    const Binding *bindings = &g_array_index(self->bindings, Binding, state->first);
    guint low = 0;
    for (guint high = state->count; low < high;) {
        guint middle = low + (high - low) / 2;

        if (bindings[middle].from <= ticks)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? bindings[low - 1].value : PS_NO_ID;
}

guint32 ps_history_find_live(const PsHistory *self, guint64 key, gint64 ticks)
{
    const Key *state = find_key(self, key);

    return state != NULL && (state->is_open || ticks <= state->ended)
               ? ps_history_find(self, key, ticks)
               : PS_NO_ID;
}
