/* Checked access to the bytes of a .pml file. */
#include "readers/procmon/pml/pml.h"

/* Events that are read in order come hundreds at a time. */
#define READ_SIZE ((gsize)64 * 1024)

/* After a jump, the next read is likely to be somewhere else again. */
#define READ_SIZE_AFTER_JUMP ((gsize)4 * 1024)

/* Set in a text's length when its characters have one byte each, and not two. */
#define ONE_BYTE_TEXT 0x8000

const guint8 *ps_pml_window_get(PsPmlWindow *self, guint64 offset, gsize size)
{
    guint64 file_size = ps_input_get_size(self->input);

    if (offset > file_size || size > file_size - offset || self->error != NULL)
        return NULL;
    if (self->data != NULL && offset >= self->offset && offset + size <= self->offset + self->size)
        return self->data + (offset - self->offset);

    gboolean follows =
        offset >= self->offset && offset < self->offset + self->size + READ_SIZE_AFTER_JUMP;
    gsize ahead = follows ? READ_SIZE : READ_SIZE_AFTER_JUMP;
    gsize wanted = MAX(MIN(ahead, file_size - offset), MAX(size, 1));
    if (wanted > self->capacity) {
        self->data = g_realloc(self->data, wanted);
        self->capacity = wanted;
    }

    gssize read = ps_input_read_at(self->input, offset, self->data, wanted, &self->error);
    self->offset = offset;
    self->size = MAX(read, 0);
    return self->size >= size ? self->data : NULL;
}

void ps_pml_window_clear(PsPmlWindow *self)
{
    g_clear_error(&self->error);
    g_free(self->data);
}

gboolean ps_pml_window_check(PsPmlWindow *self, GError **error)
{
    if (self->error == NULL)
        return TRUE;
    g_clear_error(error);
    g_propagate_error(error, g_steal_pointer(&self->error));
    return FALSE;
}

guint64 ps_pml_get_number(PsSpan span, gsize offset, gsize size)
{
    PsSpan field = ps_span_slice(span, offset, size);
    guint64 number = 0;

    for (gsize i = field.size; i > 0; i--)
        number = number << 8 | field.data[i - 1];
    return number;
}

/* Bytes outside ASCII are taken as Latin-1. */
static void append_narrow(GString *text, PsSpan bytes)
{
    gsize plain = 0;

    while (plain < bytes.size && bytes.data[plain] > 0 && bytes.data[plain] < 0x80)
        plain++;
    g_string_append_len(text, (const char *)bytes.data, (gssize)plain);
    for (gsize i = plain; i < bytes.size && bytes.data[i] != 0; i++)
        g_string_append_unichar(text, bytes.data[i]);
}

gboolean ps_pml_append_text(PsSpan span, gsize descriptor, gsize *offset, GString *text)
{
    guint64 flags = ps_pml_get_number(span, descriptor, 2);
    gsize size = flags & ONE_BYTE_TEXT ? flags - ONE_BYTE_TEXT : flags * 2;
    PsSpan bytes = ps_span_slice(span, *offset, size);

    if (descriptor + 2 > span.size || bytes.size < size)
        return FALSE;
    *offset += size;
    if (flags & ONE_BYTE_TEXT) {
        append_narrow(text, bytes);
    } else {
        g_autofree char *decoded = ps_span_decode_utf16(bytes);

        g_string_append(text, decoded);
    }
    return TRUE;
}

PsSpan ps_pml_get_completion(PsPmlRecord *record)
{
    guint64 offset = record->completion_offset;
    const guint8 *head = offset > 0 ? ps_pml_window_get(&record->completions, offset, 2) : NULL;
    gsize size = head != NULL ? ps_get_u16(head) : 0;
    const guint8 *data =
        size > 0 ? ps_pml_window_get(&record->completions, offset + 2, size) : NULL;

    return data != NULL ? (PsSpan){data, size} : (PsSpan){record->details.data, 0};
}
