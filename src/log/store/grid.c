/* Packs rows into stripes, and finds a column's blocks in them again. */
#include "log/store/grid.h"

#include "log/store/transpose.h"

/* A stripe's index may be on disk too, so memory keeps the first column of each of its pages. */
#define INDEX_PAGE 256

/* Stripes whose entries are looked up together, so that their waits for memory overlap. */
#define LOOKUPS 8

/* Smaller stripes are not worth a read from disk. */
#define SMALL_STRIPE 256

typedef struct {
    guint32 column;
    guint32 offset;
    guint32 size;
} Entry;

typedef struct {
    gsize part;
    gsize serial; /* Its place in the order of commits. */
    gsize first_row;
    gsize rows;
    PsBlob values;

    /* Entries, sorted by column. Without `page_columns` there is one for every column from 0 on, of
     * size 0 where it has no block, so that none needs to be searched for. */
    PsBlob index;
    guint32 *page_columns;
} Stripe;

/* A row while stripes are still arriving out of order. */
typedef struct {
    guint32 serial;
    guint32 row;
} Place;

typedef struct {
    gsize count;
    Place first;
    Place end;
    double min, max;
} Column;

struct PsGrid {
    PsStore *store;
    GMutex lock;
    GArray *stripes;
    GArray *columns;   /* Of Column, until the grid is sealed. */
    PsExtent *extents; /* From then on. */
    guint width;
    gsize rows;
};

struct PsStripeWriter {
    PsGrid *grid;
    GByteArray *blocks;
    GArray *entries;
    GArray *extents;
    gboolean sorted;
    PsTransposedColumn *transposed;
};

PsGrid *ps_grid_new(PsStore *store)
{
    PsGrid *self = g_atomic_rc_box_new0(PsGrid);

    self->store = ps_store_ref(store);
    g_mutex_init(&self->lock);
    self->stripes = g_array_new(FALSE, FALSE, sizeof(Stripe));
    self->columns = g_array_new(FALSE, TRUE, sizeof(Column));
    return self;
}

PsGrid *ps_grid_ref(PsGrid *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void release_stripe(PsGrid *self, Stripe *stripe)
{
    ps_store_release(self->store, &stripe->values);
    ps_store_release(self->store, &stripe->index);
    g_free(stripe->page_columns);
}

static void clear_grid(gpointer data)
{
    PsGrid *self = data;

    for (guint i = 0; i < self->stripes->len; i++)
        release_stripe(self, &g_array_index(self->stripes, Stripe, i));
    g_array_unref(self->stripes);
    g_clear_pointer(&self->columns, g_array_unref);
    g_free(self->extents);
    g_mutex_clear(&self->lock);
    ps_store_unref(self->store);
}

void ps_grid_unref(PsGrid *self)
{
    g_atomic_rc_box_release_full(self, clear_grid);
}

PsStripeWriter *ps_stripe_writer_new(PsGrid *grid)
{
    g_return_val_if_fail(grid != NULL, NULL);

    PsStripeWriter *self = g_new0(PsStripeWriter, 1);

    self->grid = ps_grid_ref(grid);
    self->blocks = g_byte_array_new();
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    self->extents = g_array_new(FALSE, FALSE, sizeof(PsExtent));
    self->sorted = TRUE;
    return self;
}

void ps_stripe_writer_free(PsStripeWriter *self)
{
    ps_grid_unref(self->grid);
    g_byte_array_unref(self->blocks);
    g_array_unref(self->entries);
    g_array_unref(self->extents);
    g_aligned_free(self->transposed);
    g_free(self);
}

void ps_stripe_writer_add_column(PsStripeWriter *self, guint column, const double *values,
                                 gsize rows)
{
    g_return_if_fail(self != NULL);

    Entry entry = {column, self->blocks->len};
    PsExtent extent;

    g_byte_array_set_size(self->blocks, entry.offset + PS_BLOCK_MAX_SIZE(rows));
    entry.size =
        PS_ON_BEST_PATH(ps_values_pack)(values, rows, self->blocks->data + entry.offset, &extent);
    g_byte_array_set_size(self->blocks, entry.offset + entry.size);
    if (entry.size == 0)
        return;
    if (self->entries->len > 0)
        self->sorted &= g_array_index(self->entries, Entry, self->entries->len - 1).column < column;
    g_array_append_val(self->entries, entry);
    g_array_append_val(self->extents, extent);
}

void ps_stripe_writer_add_rows(PsStripeWriter *self, const guint *columns, gsize width,
                               const double *cells, gsize stride, gsize rows)
{
    g_return_if_fail(self != NULL);

    if (self->transposed == NULL)
        self->transposed =
            g_aligned_alloc(PS_TRANSPOSE_WIDTH, sizeof *self->transposed, PS_CACHE_LINE);
    for (gsize start = 0; start < width; start += PS_TRANSPOSE_WIDTH) {
        gsize count = MIN(PS_TRANSPOSE_WIDTH, width - start);

        PS_ON_BEST_PATH(ps_transpose)(self->transposed, count, cells + start, stride, rows);
        for (gsize i = start; i < start + count; i++)
            ps_stripe_writer_add_column(self, columns != NULL ? columns[i] : i,
                                        self->transposed[i - start].values, rows);
    }
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return (((const Entry *)a)->column > ((const Entry *)b)->column) -
           (((const Entry *)a)->column < ((const Entry *)b)->column);
}

static gsize part_of(const PsGrid *self, Place place)
{
    return g_array_index(self->stripes, Stripe, place.serial).part;
}

/* Returns the stripe's serial number. */
static gsize register_stripe(PsGrid *self, const Stripe *stripe, GArray *entries, GArray *extents)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);
    guint serial = self->stripes->len;

    g_array_append_vals(self->stripes, stripe, 1);
    for (guint i = 0; i < entries->len; i++) {
        guint number = g_array_index(entries, Entry, i).column;
        PsExtent extent = g_array_index(extents, PsExtent, i);

        if (number >= self->columns->len)
            g_array_set_size(self->columns, number + 1);

        Column *column = &g_array_index(self->columns, Column, number);
        if (column->count == 0 || stripe->part < part_of(self, column->first))
            column->first = (Place){serial, extent.first};
        if (column->count == 0 || stripe->part >= part_of(self, column->end))
            column->end = (Place){serial, extent.end};
        column->min = column->count > 0 ? MIN(column->min, extent.min) : extent.min;
        column->max = column->count > 0 ? MAX(column->max, extent.max) : extent.max;
        column->count += extent.count;
    }
    return serial;
}

/* Gives each absent column an empty entry, unless that would more than double the index. */
static gboolean complete_entries(GArray *entries)
{
    guint present = entries->len;
    guint width = present > 0 ? g_array_index(entries, Entry, present - 1).column + 1 : 0;

    if (width > 2 * present)
        return FALSE;
    g_array_set_size(entries, width);

    Entry *all = (Entry *)entries->data;
    for (guint column = width; column-- > present;) {
        gboolean is_present = present > 0 && all[present - 1].column == column;

        all[column] = is_present ? all[--present] : (Entry){column};
    }
    return TRUE;
}

static guint32 *list_page_columns(const GArray *entries)
{
    guint32 *columns = g_new(guint32, (entries->len + INDEX_PAGE - 1) / INDEX_PAGE);

    for (guint i = 0; i < entries->len; i += INDEX_PAGE)
        columns[i / INDEX_PAGE] = g_array_index(entries, Entry, i).column;
    return columns;
}

gboolean ps_stripe_writer_commit(PsStripeWriter *self, gsize part, gsize rows, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    PsGrid *grid = self->grid;
    GArray *entries = self->entries;
    Stripe stripe = {.part = part, .rows = rows};

    stripe.serial = register_stripe(grid, &stripe, entries, self->extents);
    if (!self->sorted)
        g_array_sort(entries, compare_entries);
    if (!complete_entries(entries))
        stripe.page_columns = list_page_columns(entries);

    PsBlobKind kind = self->blocks->len < SMALL_STRIPE ? PS_BLOB_INDEX : PS_BLOB_VALUES;
    gboolean ok = ps_store_put(grid->store, kind, self->blocks->data, self->blocks->len,
                               &stripe.values, error) &&
                  ps_store_put(grid->store, PS_BLOB_INDEX, entries->data,
                               entries->len * sizeof(Entry), &stripe.index, error);

    g_mutex_lock(&grid->lock);
    g_array_index(grid->stripes, Stripe, stripe.serial) = stripe;
    g_mutex_unlock(&grid->lock);
    g_byte_array_set_size(self->blocks, 0);
    g_array_set_size(entries, 0);
    g_array_set_size(self->extents, 0);
    self->sorted = TRUE;
    return ok;
}

static int compare_stripes(gconstpointer a, gconstpointer b)
{
    const Stripe *left = a;
    const Stripe *right = b;

    if (left->part != right->part)
        return left->part < right->part ? -1 : 1;
    return (left->serial > right->serial) - (left->serial < right->serial);
}

static PsExtent measure_column(const PsGrid *self, guint column, gsize first)
{
    double values[PS_BLOCK_MAX_ROWS];
    PsExtent extent = {0};

    for (; first < self->rows; first += PS_BLOCK_MAX_ROWS) {
        gsize count = MIN(PS_BLOCK_MAX_ROWS, self->rows - first);

        ps_grid_read(self, column, first, count, values);
        ps_extent_add(&extent, PS_ON_BEST_PATH(ps_extent_measure)(values, count), first);
    }
    return extent;
}

void ps_grid_seal(PsGrid *self, gsize parts)
{
    g_return_if_fail(self != NULL);

    g_autofree gsize *first_rows = g_new(gsize, self->stripes->len);
    gsize all_rows = 0;
    guint kept = 0;

    g_array_sort(self->stripes, compare_stripes);
    for (guint i = 0; i < self->stripes->len; i++) {
        Stripe *stripe = &g_array_index(self->stripes, Stripe, i);

        first_rows[stripe->serial] = stripe->first_row = all_rows;
        all_rows += stripe->rows;
        if (stripe->part < parts) {
            self->rows = all_rows;
            kept++;
        } else {
            release_stripe(self, stripe);
        }
    }
    g_array_set_size(self->stripes, kept);

    self->width = self->columns->len;
    self->extents = g_new0(PsExtent, self->width);
    for (guint i = 0; i < self->width; i++) {
        const Column *column = &g_array_index(self->columns, Column, i);
        PsExtent *extent = &self->extents[i];

        if (column->count > 0)
            *extent = (PsExtent){
                column->count, first_rows[column->first.serial] + column->first.row,
                first_rows[column->end.serial] + column->end.row, column->min, column->max};
        if (extent->end > self->rows) {
            extent->end = MAX(extent->first, self->rows);
            *extent = measure_column(self, i, extent->first);
        }
    }
    g_clear_pointer(&self->columns, g_array_unref);
}

PsStore *ps_grid_get_store(const PsGrid *self)
{
    return self->store;
}

guint ps_grid_get_width(const PsGrid *self)
{
    return self->width;
}

gsize ps_grid_get_rows(const PsGrid *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->rows;
}

PsExtent ps_grid_get_extent(const PsGrid *self, guint column)
{
    g_return_val_if_fail(self != NULL, (PsExtent){0});

    return column < self->width ? self->extents[column] : (PsExtent){0};
}

static Entry search_entry(const PsGrid *self, const Stripe *stripe, guint column)
{
    gsize total = stripe->index.size / sizeof(Entry);
    gsize page = 0;
    Entry buffer[INDEX_PAGE];

    for (gsize pages = (total + INDEX_PAGE - 1) / INDEX_PAGE; pages > 1; pages -= pages / 2)
        page += stripe->page_columns[page + pages / 2] <= column ? pages / 2 : 0;

    gsize count = MIN(INDEX_PAGE, total - page * INDEX_PAGE);
    const Entry *entries = ps_store_get(self->store, &stripe->index, page * sizeof buffer,
                                        count * sizeof(Entry), buffer);
    if (entries == NULL)
        return (Entry){0};
    for (; count > 1; count -= count / 2)
        entries += entries[count / 2].column <= column ? count / 2 : 0;
    return entries->column == column ? *entries : (Entry){0};
}

/* Its size is 0 where the stripe has no block of the column. */
static Entry find_entry(const PsGrid *self, const Stripe *stripe, guint column)
{
    const Entry *entry = NULL;
    Entry buffer;

    if (stripe->page_columns != NULL)
        return search_entry(self, stripe, column);
    if (column < stripe->index.size / sizeof buffer)
        entry = ps_store_get(self->store, &stripe->index, column * sizeof buffer, sizeof buffer,
                             &buffer);
    return entry != NULL ? *entry : (Entry){0};
}

static void read_block(const PsGrid *self, const Stripe *stripe, Entry entry, gsize first,
                       gsize count, double *values)
{
    const void *block = NULL;
    double buffer[PS_BLOCK_MAX_SIZE(PS_BLOCK_MAX_ROWS) / sizeof(double)];

    if (entry.size > 0)
        block = ps_store_get(self->store, &stripe->values, entry.offset, entry.size, buffer);
    if (block != NULL)
        PS_ON_BEST_PATH(ps_values_unpack)(block, first, count, values);
    else
        ps_values_clear(values, count);
}

void ps_grid_read(const PsGrid *self, guint column, gsize first, gsize count, double *values)
{
    g_return_if_fail(self != NULL);

    PsExtent extent = ps_grid_get_extent(self, column);
    gsize row = CLAMP(extent.first, first, first + count);
    gsize end = CLAMP(extent.end, row, first + count);

    ps_values_clear(values, row - first);
    ps_values_clear(values + (end - first), first + count - end);
    if (row == end)
        return;

    const Stripe *stripe = &g_array_index(self->stripes, Stripe, 0);
    for (gsize left = self->stripes->len; left > 1; left -= left / 2)
        stripe += stripe[left / 2].first_row <= row ? left / 2 : 0;

    const Stripe *after_last = &g_array_index(self->stripes, Stripe, self->stripes->len);
    while (row < end) {
        Entry entries[LOOKUPS];
        gsize found = 0;

        for (; found < LOOKUPS && stripe + found < after_last && stripe[found].first_row < end;
             found++)
            entries[found] = find_entry(self, stripe + found, column);
        for (gsize i = 0; i < found; i++, stripe++) {
            gsize length = MIN(end, stripe->first_row + stripe->rows) - row;

            read_block(self, stripe, entries[i], row - stripe->first_row, length,
                       values + (row - first));
            row += length;
        }
    }
}
