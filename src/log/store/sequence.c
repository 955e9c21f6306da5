/* Keeps a long list of numbers as pages in a store. */
#include "log/store/sequence.h"

/* Numbers in a page: 32 KiB, which fits on the stack and repays a read from disk. */
#define PAGE 4096

typedef struct {
    gint64 first;
    PsBlob blob;
} Page;

struct PsSequence {
    PsStore *store;
    GArray *pages;
    gsize length;
    gint64 *pending; /* The last page, until it is full or the sequence is sealed. */
};

PsSequence *ps_sequence_new(PsStore *store)
{
    g_return_val_if_fail(store != NULL, NULL);

    PsSequence *self = g_new0(PsSequence, 1);

    self->store = ps_store_ref(store);
    self->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    self->pending = g_new(gint64, PAGE);
    return self;
}

void ps_sequence_free(PsSequence *self)
{
    for (guint i = 0; i < self->pages->len; i++)
        ps_store_release(self->store, &g_array_index(self->pages, Page, i).blob);
    g_array_unref(self->pages);
    g_free(self->pending);
    ps_store_unref(self->store);
    g_free(self);
}

static void store_page(PsSequence *self, gsize count)
{
    Page page = {self->pending[0]};

    ps_store_put(self->store, PS_BLOB_INDEX, self->pending, count * sizeof(gint64), &page.blob,
                 NULL);
    g_array_append_val(self->pages, page);
}

void ps_sequence_append(PsSequence *self, gint64 number)
{
    g_return_if_fail(self != NULL);

    self->pending[self->length++ % PAGE] = number;
    if (self->length % PAGE == 0)
        store_page(self, PAGE);
}

void ps_sequence_seal(PsSequence *self)
{
    g_return_if_fail(self != NULL);

    if (self->length % PAGE > 0)
        store_page(self, self->length % PAGE);
    g_clear_pointer(&self->pending, g_free);
}

gsize ps_sequence_get_length(const PsSequence *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->length;
}

void ps_sequence_read(const PsSequence *self, gsize first, gsize count, gint64 *numbers)
{
    g_assert(first + count <= self->length);

    while (count > 0) {
        const Page *page = &g_array_index(self->pages, Page, first / PAGE);
        gsize length = MIN(count, PAGE - first % PAGE);
        const void *found = ps_store_get(self->store, &page->blob, first % PAGE * sizeof(gint64),
                                         length * sizeof(gint64), numbers);

        /* Repeating the page's first number keeps the order when the disk has failed. */
        for (gsize i = 0; found == NULL && i < length; i++)
            numbers[i] = page->first;
        if (found != NULL && found != numbers)
            memcpy(numbers, found, length * sizeof(gint64));
        first += length;
        numbers += length;
        count -= length;
    }
}

const gint64 *ps_sequence_get(const PsSequence *self, gsize first, gsize count, gint64 *buffer)
{
    g_assert(count > 0 && first + count <= self->length);

    const PsBlob *blob = &g_array_index(self->pages, Page, first / PAGE).blob;
    if (blob->memory != NULL && first % PAGE + count <= PAGE)
        return (const gint64 *)blob->memory + first % PAGE;
    ps_sequence_read(self, first, count, buffer);
    return buffer;
}

gsize ps_sequence_find(const PsSequence *self, gint64 number)
{
    g_return_val_if_fail(self != NULL, 0);

    const Page *pages = (const Page *)self->pages->data;
    gint64 buffer[PAGE];
    gsize page = 0;
    gsize index = 0;

    if (self->length == 0 || pages[0].first >= number)
        return 0;
    for (gsize left = self->pages->len; left > 1; left -= left / 2)
        page += pages[page + left / 2].first < number ? left / 2 : 0;

    const PsBlob *blob = &pages[page].blob;
    const gint64 *numbers = ps_store_get(self->store, blob, 0, blob->size, buffer);
    for (gsize left = blob->size / sizeof(gint64); left > 1; left -= left / 2)
        index += numbers == NULL || numbers[index + left / 2] < number ? left / 2 : 0;
    return page * PAGE + index + 1;
}

void ps_sequence_view_init(PsSequenceView *self, const PsSequence *sequence)
{
    g_return_if_fail(self != NULL && sequence != NULL);

    self->sequence = sequence;
    self->first = self->count = 0;
}

void ps_sequence_view_move(PsSequenceView *self, gsize index)
{
    /* A little of what lies behind stays in view, for callers that look back. */
    self->first = index - MIN(index, 4);
    self->count = MIN(G_N_ELEMENTS(self->numbers), self->sequence->length - self->first);
    ps_sequence_read(self->sequence, self->first, self->count, self->numbers);
}
