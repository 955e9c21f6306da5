/* An open-addressed table whose slots hold an id plus one. */
#include "readers/profile/ids.h"

void ps_ids_clear(PsIds *self)
{
    g_free(self->keys);
    g_free(self->slots);
    *self = (PsIds){0};
}

/* Fibonacci hashing: the factor is 2^64 over the golden ratio, and the top bits of the product are
 * the slot. The shift first folds in the high half, where pairs and addresses differ. */
static guint32 *find_slot(const PsIds *self, guint64 key)
{
    guint64 mixed = (key ^ key >> 29) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    gsize mask = ((gsize)1 << self->bits) - 1;
    gsize at = mixed >> (64 - self->bits);

    while (self->slots[at] != 0 && self->keys[self->slots[at] - 1] != key)
        at = (at + 1) & mask;
    return &self->slots[at];
}

static void grow(PsIds *self)
{
    self->bits = MAX(self->bits + 1, 6);
    self->keys = g_renew(guint64, self->keys, (gsize)1 << (self->bits - 1));
    g_free(self->slots);
    self->slots = g_new0(guint32, (gsize)1 << self->bits);
    for (guint32 id = 0; id < self->count; id++)
        *find_slot(self, self->keys[id]) = id + 1;
}

guint32 ps_ids_find(const PsIds *self, guint64 key)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->count > 0 ? *find_slot(self, key) - 1 : PS_NO_ID;
}

guint32 ps_ids_add(PsIds *self, guint64 key)
{
    g_return_val_if_fail(self != NULL, 0);

    guint32 id = ps_ids_find(self, key);

    if (id != PS_NO_ID)
        return id;
    if (self->count >= ((gsize)1 << self->bits) / 2)
        grow(self);
    self->keys[self->count] = key;
    *find_slot(self, key) = self->count + 1;
    return self->count++;
}

gpointer ps_ids_get_row(PsIds *self, guint64 key, GArray *rows)
{
    g_return_val_if_fail(rows != NULL, NULL);

    guint32 id = ps_ids_add(self, key);

    if (id >= rows->len)
        g_array_set_size(rows, id + 1);
    return rows->data + (gsize)id * g_array_get_element_size(rows);
}
