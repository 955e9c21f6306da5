/* A series is a view: columns of one or more grids, placed on an axis. Merging copies no values.
 */
#include "log/series-private.h"

#include <math.h>

G_STATIC_ASSERT(PS_SERIES_BLOCK <= PS_BLOCK_MAX_ROWS);

typedef struct {
    gsize grid_row;
    gsize axis_row;
    gsize count;
} Run;

struct PsPlacement {
    PsGrid *grid;
    GArray *runs;
    gsize placed; /* Rows. */
};

typedef struct {
    PsPlacement *placement;
    guint column;
    gsize first; /* The rows of the axis that hold its values. */
    gsize end;
} Part;

struct PsSeries {
    gatomicrefcount references;
    guint loaded : 1;
    guint part_count : 31;
    PsCounterPath *path;
    PsCounterPath *english;
    PsAxis *axis;
    PsExtent extent;
    Part *parts; /* Where they overlap, the earlier one counts. */
};

PsPlacement *ps_placement_new(PsGrid *grid)
{
    PsPlacement *self = g_atomic_rc_box_new0(PsPlacement);

    self->grid = ps_grid_ref(grid);
    self->runs = g_array_new(FALSE, FALSE, sizeof(Run));
    return self;
}

static PsPlacement *ref_placement(PsPlacement *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_placement(gpointer data)
{
    PsPlacement *self = data;

    ps_grid_unref(self->grid);
    g_array_unref(self->runs);
}

void ps_placement_unref(PsPlacement *self)
{
    g_atomic_rc_box_release_full(self, clear_placement);
}

void ps_placement_add(PsPlacement *self, gsize grid_row, gsize axis_row, gsize count)
{
    g_return_if_fail(self != NULL);

    Run *last = self->runs->len > 0 ? &g_array_index(self->runs, Run, self->runs->len - 1) : NULL;
    Run run = {grid_row, axis_row, count};

    self->placed += count;
    if (last != NULL && last->grid_row + last->count == grid_row &&
        last->axis_row + last->count == axis_row)
        last->count += count;
    else if (count > 0)
        g_array_append_val(self->runs, run);
}

/* The last run that begins at or before a row of the grid or of the axis, or else the first. */
static const Run *find_run(const PsPlacement *self, gsize row, gboolean of_grid)
{
    const Run *run = &g_array_index(self->runs, Run, 0);

    for (gsize left = self->runs->len; left > 1; left -= left / 2) {
        const Run *middle = run + left / 2;

        if ((of_grid ? middle->grid_row : middle->axis_row) <= row)
            run = middle;
    }
    return run;
}

/* A row that the runs leave out gives the nearest one that they hold. */
static gsize to_axis_row(const PsPlacement *self, gsize grid_row)
{
    const Run *run = find_run(self, grid_row, TRUE);

    return run->axis_row + MIN(MAX(grid_row, run->grid_row) - run->grid_row, run->count - 1);
}

/* Reads at most PS_SERIES_BLOCK rows of the axis. */
static void read_part(const Part *part, gsize first, gsize count, double *values)
{
    const PsPlacement *placement = part->placement;
    const Run *run = find_run(placement, first, FALSE);
    const Run *last = find_run(placement, first + count - 1, FALSE);
    gsize from = run->grid_row + MIN(MAX(first, run->axis_row) - run->axis_row, run->count);

    if (run->axis_row <= first && first + count <= run->axis_row + run->count) {
        ps_grid_read(placement->grid, part->column, from, count, values);
        return;
    }

    double rows[PS_SERIES_BLOCK];
    gsize held = 0;
    ps_values_clear(values, count);
    for (; run <= last; run++) {
        gsize begin = MAX(first, run->axis_row);
        gsize end = MIN(first + count, run->axis_row + run->count);
        gsize grid_row = run->grid_row + (begin - run->axis_row);

        if (begin >= end)
            continue;
        if (grid_row + (end - begin) > from + held) {
            from = grid_row;
            held = first + count - begin;
            ps_grid_read(placement->grid, part->column, from, held, rows);
        }
        memcpy(values + (begin - first), rows + (grid_row - from), (end - begin) * sizeof(double));
    }
}

static void read_block(const PsSeries *self, gsize first, gsize count, double *values)
{
    double others[PS_SERIES_BLOCK];
    gsize filled = first; /* The rows before it have been written. */

    for (guint i = 0; i < self->part_count; i++) {
        const Part *part = &self->parts[i];
        gsize begin = MAX(first, part->first);
        gsize end = MIN(first + count, part->end);

        if (begin >= end)
            continue;
        if (begin >= filled) {
            ps_values_clear(values + (filled - first), begin - filled);
            read_part(part, begin, end - begin, values + (begin - first));
        } else {
            ps_values_clear(values + (filled - first), MAX(end, filled) - filled);
            read_part(part, begin, end - begin, others);
            for (gsize row = begin; row < end; row++) {
                if (isnan(values[row - first]))
                    values[row - first] = others[row - begin];
            }
        }
        filled = MAX(filled, end);
    }
    ps_values_clear(values + (filled - first), first + count - filled);
}

void ps_series_read(const PsSeries *self, gsize first, gsize count, double *values)
{
    g_return_if_fail(self != NULL);

    for (gsize done = 0; done < count; done += PS_SERIES_BLOCK)
        read_block(self, first + done, MIN(PS_SERIES_BLOCK, count - done), values + done);
}

PsCounterPath *ps_path_share(const PsCounterPath *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    const char *parts[] = {path->text, path->computer, path->object, path->instance, path->counter};
    gboolean ends_with_counter = g_str_has_suffix(path->text, path->counter);
    gsize count = G_N_ELEMENTS(parts) - ends_with_counter;
    gsize size = sizeof *path;

    for (gsize i = 0; i < count; i++)
        size += parts[i] != NULL ? strlen(parts[i]) + 1 : 0;

    PsCounterPath *copy = g_atomic_rc_box_alloc(size);
    char *cursor = (char *)(copy + 1);
    for (gsize i = 0; i < count; i++) {
        const char *source = parts[i];

        if (source != NULL) {
            parts[i] = cursor;
            cursor = g_stpcpy(cursor, source) + 1;
        }
    }
    *copy = (PsCounterPath){parts[0], parts[1], parts[2], parts[3], parts[4]};
    if (ends_with_counter)
        copy->counter = copy->text + strlen(copy->text) - strlen(path->counter);
    return copy;
}

PsSeries *ps_series_new_empty(PsCounterPath *path, PsCounterPath *english, PsAxis *axis)
{
    PsSeries *self = g_new0(PsSeries, 1);

    g_atomic_ref_count_init(&self->references);
    self->path = g_atomic_rc_box_acquire(path);
    self->english = g_atomic_rc_box_acquire(english);
    self->axis = ps_axis_ref(axis);
    return self;
}

/* Finds what a new part adds to the series, and returns the number of rows where they differ. */
static gsize compare_part(const PsSeries *self, const Part *part, PsExtent *added)
{
    double known[PS_SERIES_BLOCK];
    double fresh[PS_SERIES_BLOCK];
    gsize conflicts = 0;

    *added = (PsExtent){0};
    for (gsize first = part->first; first < part->end; first += PS_SERIES_BLOCK) {
        gsize count = MIN(PS_SERIES_BLOCK, part->end - first);

        read_block(self, first, count, known);
        read_part(part, first, count, fresh);
        for (gsize i = 0; i < count; i++) {
            /* A copy that went through a spreadsheet has lost digits, but is the same sample. */
            conflicts += isgreater(fabs(known[i] - fresh[i]), 1e-6 * (1 + fabs(known[i])));
            fresh[i] = isnan(known[i]) ? fresh[i] : (double)NAN;
        }
        ps_extent_add(added, PS_ON_BEST_PATH(ps_extent_measure)(fresh, count), first);
    }
    return conflicts;
}

static Part place_column(PsPlacement *placement, guint column)
{
    PsExtent extent = ps_grid_get_extent(placement->grid, column);

    if (extent.count == 0 || placement->placed == 0)
        return (Part){placement, column};
    return (Part){placement, column, to_axis_row(placement, extent.first),
                  to_axis_row(placement, extent.end - 1) + 1};
}

gboolean ps_series_contradicts(const PsSeries *self, PsPlacement *placement, guint column)
{
    Part part = place_column(placement, column);
    PsExtent added;

    return compare_part(self, &part, &added) > 0;
}

gsize ps_series_add_column(PsSeries *self, PsPlacement *placement, guint column)
{
    g_return_val_if_fail(self != NULL && placement != NULL, 0);

    Part part = place_column(placement, column);
    PsExtent extent = ps_grid_get_extent(placement->grid, column);
    gsize conflicts = 0;

    extent.first = part.first;
    extent.end = part.end;
    self->loaded = TRUE;
    if (placement->placed < ps_grid_get_rows(placement->grid) ||
        (part.first < self->extent.end && part.end > self->extent.first))
        conflicts = compare_part(self, &part, &extent);
    if (extent.count > 0) {
        self->parts = g_renew(Part, self->parts, self->part_count + 1);
        self->parts[self->part_count++] =
            (Part){ref_placement(placement), column, extent.first, extent.end};
        ps_extent_add(&self->extent, extent, 0);
    }
    return conflicts;
}

static void clear_parts(PsSeries *self)
{
    for (guint i = 0; i < self->part_count; i++)
        ps_placement_unref(self->parts[i].placement);
    g_clear_pointer(&self->parts, g_free);
    self->part_count = 0;
    self->extent = (PsExtent){0};
}

void ps_series_set_values(PsSeries *self, PsAxis *axis, gsize first, const double *values,
                          gsize count)
{
    g_assert(first + count <= ps_axis_get_length(axis));

    g_autoptr(PsGrid) grid = ps_grid_new(ps_axis_get_store(axis));
    g_autoptr(PsStripeWriter) writer = ps_stripe_writer_new(grid);
    for (gsize done = 0; done < count; done += PS_SERIES_BLOCK) {
        gsize rows = MIN(PS_SERIES_BLOCK, count - done);

        ps_stripe_writer_add_column(writer, 0, values + done, rows);
        ps_stripe_writer_commit(writer, 0, rows, NULL);
    }
    ps_grid_seal(grid, G_MAXSIZE);

    g_autoptr(PsPlacement) placement = ps_placement_new(grid);
    g_autoptr(PsAxis) old_axis G_GNUC_UNUSED = self->axis;
    self->axis = ps_axis_ref(axis);
    clear_parts(self);
    ps_placement_add(placement, 0, first, count);
    ps_series_add_column(self, placement, 0);
}

PsSeries *ps_series_new(const PsCounterPath *path, PsAxis *axis, gsize first, const double *values,
                        gsize count)
{
    g_return_val_if_fail(path != NULL && axis != NULL, NULL);

    PsCounterPath *shared = ps_path_share(path);
    PsSeries *self = ps_series_new_empty(shared, shared, axis);

    g_atomic_rc_box_release(shared);
    ps_series_set_values(self, axis, first, values, count);
    return self;
}

PsSeries *ps_series_new_translated(const PsCounterPath *path, const PsCounterPath *english,
                                   PsAxis *axis, gsize first, const double *values, gsize count)
{
    g_return_val_if_fail(path != NULL && english != NULL && axis != NULL, NULL);

    PsSeries *self = ps_series_new(path, axis, first, values, count);

    g_atomic_rc_box_release(self->english);
    self->english = ps_path_share(english);
    return self;
}

PsSeries *ps_series_new_like(const PsSeries *model, gsize first, const double *values, gsize count)
{
    g_return_val_if_fail(model != NULL, NULL);

    PsSeries *self = ps_series_new_empty(model->path, model->english, model->axis);

    ps_series_set_values(self, model->axis, first, values, count);
    return self;
}

PsSeries *ps_series_new_renamed(const PsSeries *self, PsCounterPath *path, PsCounterPath *english)
{
    PsSeries *copy = ps_series_new_empty(path, english, self->axis);

    copy->loaded = self->loaded;
    copy->extent = self->extent;
    copy->part_count = self->part_count;
    copy->parts = g_memdup2(self->parts, self->part_count * sizeof(Part));
    for (guint i = 0; i < copy->part_count; i++)
        ref_placement(copy->parts[i].placement);
    return copy;
}

PsSeries *ps_series_ref(PsSeries *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_atomic_ref_count_inc(&self->references);
    return self;
}

void ps_series_unref(PsSeries *self)
{
    if (!g_atomic_ref_count_dec(&self->references))
        return;
    clear_parts(self);
    g_atomic_rc_box_release(self->path);
    g_atomic_rc_box_release(self->english);
    ps_axis_unref(self->axis);
    g_free(self);
}

const PsCounterPath *ps_series_get_path(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->path;
}

const PsCounterPath *ps_series_get_english_path(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->english;
}

PsAxis *ps_series_get_axis(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->axis;
}

gboolean ps_series_is_loaded(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->loaded;
}

gsize ps_series_get_count(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->extent.count;
}

/* Adding 0 turns -0 into 0. Which of the two was kept depends on the order of the threads. */
double ps_series_get_min(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, (double)NAN);

    return self->extent.count > 0 ? self->extent.min + 0.0 : (double)NAN;
}

double ps_series_get_max(const PsSeries *self)
{
    g_return_val_if_fail(self != NULL, (double)NAN);

    return self->extent.count > 0 ? self->extent.max + 0.0 : (double)NAN;
}

void ps_series_get_span(const PsSeries *self, gsize *first, gsize *end)
{
    g_return_if_fail(self != NULL && first != NULL && end != NULL);

    *first = self->extent.first;
    *end = self->extent.end;
}

void ps_series_cursor_init(PsSeriesCursor *self, const PsSeries *series, PsRange range)
{
    g_return_if_fail(self != NULL && series != NULL);

    self->series = series;
    self->first = series->extent.first;
    self->end = series->extent.end;
    self->count = 0;
    self->times = self->time_buffer;
    self->values = self->value_buffer;
    if (range.begin != PS_TIME_NONE) {
        gsize first = ps_axis_find(series->axis, range.begin);

        self->first = MAX(self->first, first);
    }
    if (range.end != PS_TIME_NONE && range.end < G_MAXINT64) {
        gsize end = ps_axis_find(series->axis, range.end + 1);

        self->end = MIN(self->end, end);
    }
}

gboolean ps_series_cursor_next(PsSeriesCursor *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    self->first += self->count;
    self->count = self->first < self->end ? MIN(PS_SERIES_BLOCK, self->end - self->first) : 0;
    if (self->count == 0)
        return FALSE;
    self->times = ps_sequence_get(ps_axis_get_times(self->series->axis), self->first, self->count,
                                  self->time_buffer);
    read_block(self->series, self->first, self->count, self->value_buffer);
    return TRUE;
}
