/* Helpers for the peeks of readers. */
#include "readers/reader.h"

void ps_peek_add_computer(PsPeek *self, const char *name)
{
    g_return_if_fail(self != NULL);

    if (name == NULL || *name == '\0')
        return;
    if (self->seen == NULL)
        self->seen = g_hash_table_new(ps_name_hash, ps_name_equal);

    g_autofree char *valid = g_utf8_make_valid(name, -1);
    guint count = g_hash_table_size(self->seen);
    if (g_hash_table_contains(self->seen, valid))
        return;
    g_hash_table_add(self->seen, valid);
    self->computers = g_renew(char *, self->computers, count + 2);
    self->computers[count] = g_steal_pointer(&valid);
    self->computers[count + 1] = NULL;
}

void ps_peek_clear(PsPeek *self)
{
    g_clear_pointer(&self->seen, g_hash_table_unref);
    g_clear_pointer(&self->computers, g_strfreev);
}
