/* Thins, packs and unpacks the samples of a case. */
#include "job/case/samples.h"

#include <math.h>

#include "base/error.h"
#include "document/stored/record.h"

/* The stored form is a little-endian GVariant, whose reader is safe on any bytes:
 *
 *   the clock   whether it is known, its first offset, and each change with its time
 *   the axes    each as the steps from one time to the next, which compress well
 *   the series  path, English path, axis, first row, and the values as 32-bit floats */
#define CLOCK_TYPE "(bia(xi))"
#define SERIES_TYPE "(ssuuau)"
#define LOG_TYPE "(" CLOCK_TYPE "aaxa" SERIES_TYPE ")"

/* These many values make a case of at most 20 MB, which opens in a fraction of a second. */
#define MAX_VALUES 4000000
#define MAX_CHARTED_VALUES 1000000

/* Wider than any real zone, since the header of a log may state up to a day. */
#define MAX_OFFSET_MINUTES (24 * 60)

/* The rows of one axis, in stretches that each become one or two rows. */
typedef struct {
    guint number;
    GArray *starts; /* gsize: the first row of each stretch, and then the axis's length. */
    GArray *rows;   /* guint: the first new row of each stretch. */
} Thinning;

typedef struct {
    guint64 values;
    gsize stretch;         /* Rows in a stretch: 1 keeps every row. */
    GHashTable *thinnings; /* From a PsAxis to its Thinning. */
} Tier;

typedef struct {
    GVariantBuilder axes;
    guint axis_count;
    Tier tiers[2]; /* For the other series and the charted ones. */
} Encoder;

static void free_thinning(gpointer data)
{
    g_autofree Thinning *self = data;

    g_array_unref(self->starts);
    g_array_unref(self->rows);
}

/* A stretch ends at a gap, so that the gap stays one. Its two rows are its first and middle one. */
static Thinning *thin_axis(Encoder *self, const PsAxis *axis, gsize stretch)
{
    gsize length = ps_axis_get_length(axis);
    g_autofree PsTime *times = g_new(PsTime, length + 1);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(PsTime));
    Thinning thinning = {self->axis_count++, g_array_new(FALSE, FALSE, sizeof(gsize)),
                         g_array_new(FALSE, FALSE, sizeof(guint))};
    PsTime previous = 0;

    ps_axis_read(axis, 0, length, times);
    for (gsize start = 0, end = 0; start < length; start = end) {
        for (end = start + 1; end < MIN(start + stretch, length); end++) {
            if (ps_axis_is_gap(axis, times[end] - times[end - 1]))
                break;
        }
        g_array_append_val(thinning.starts, start);
        g_array_append_val(thinning.rows, steps->len);

        PsTime own[] = {times[start] - previous, times[(start + end) / 2] - times[start]};
        g_array_append_vals(steps, own, MIN(end - start, 2));
        previous = times[(start + end) / 2];
    }
    g_array_append_val(thinning.starts, length);
    g_array_append_val(thinning.rows, steps->len);
    g_variant_builder_add_value(
        &self->axes,
        g_variant_new_fixed_array(G_VARIANT_TYPE_INT64, steps->data, steps->len, sizeof(PsTime)));
    return g_memdup2(&thinning, sizeof thinning);
}

static guint find_stretch(const Thinning *thinning, gsize row)
{
    guint low = 0;

    for (guint high = thinning->starts->len - 1; high - low > 1;) {
        guint middle = (low + high) / 2;

        *(g_array_index(thinning->starts, gsize, middle) <= row ? &low : &high) = middle;
    }
    return low;
}

static float narrow(double value)
{
    return (float)(isnan(value) ? value : CLAMP(value, -(double)G_MAXFLOAT, (double)G_MAXFLOAT));
}

/* Appends the lowest and the highest value, in the order in which they came. */
static void keep_extremes(GArray *kept, const double *values, gsize count)
{
    gsize low = 0;
    gsize high = 0;

    for (gsize i = 1; i < count; i++) {
        low = values[i] < values[low] || isnan(values[low]) ? i : low;
        high = values[i] > values[high] || isnan(values[high]) ? i : high;
    }

    float pair[] = {narrow(values[MIN(low, high)]), narrow(values[MAX(low, high)])};
    g_array_append_vals(kept, pair, MIN(count, 2));
}

static GVariant *encode_series(Encoder *self, Tier *tier, const PsSeries *series)
{
    PsAxis *axis = ps_series_get_axis(series);
    Thinning *thinning = g_hash_table_lookup(tier->thinnings, axis);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(float));
    gsize first = 0;
    gsize end = 0;

    if (thinning == NULL) {
        thinning = thin_axis(self, axis, tier->stretch);
        g_hash_table_insert(tier->thinnings, axis, thinning);
    }
    ps_series_get_span(series, &first, &end);

    const gsize *starts = (const gsize *)(gpointer)thinning->starts->data;
    guint from = find_stretch(thinning, first);
    guint to = first < end ? find_stretch(thinning, end - 1) + 1 : from;
    g_autofree double *values = g_new(double, starts[to] - starts[from] + 1);

    ps_series_read(series, starts[from], starts[to] - starts[from], values);
    for (guint i = from; i < to; i++)
        keep_extremes(kept, values + (starts[i] - starts[from]), starts[i + 1] - starts[i]);

    g_autofree char *path = g_utf8_make_valid(ps_series_get_path(series)->text, -1);
    g_autofree char *english = g_utf8_make_valid(ps_series_get_english_path(series)->text, -1);
    return g_variant_new(
        "(ssuu@au)", path, english, thinning->number, g_array_index(thinning->rows, guint, from),
        g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, kept->data, kept->len, sizeof(float)));
}

static GVariant *encode_clock(const PsClock *clock)
{
    g_auto(GVariantBuilder) changes = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(xi)"));

    for (guint i = 0; i < ps_clock_get_change_count(clock); i++) {
        PsTime time = 0;
        int offset = 0;

        ps_clock_get_change(clock, i, &time, &offset);
        g_variant_builder_add(&changes, "(xi)", time, offset);
    }
    return g_variant_new(CLOCK_TYPE, ps_clock_is_known(clock),
                         ps_clock_get_offset(clock, PS_TIME_NONE), &changes);
}

static Tier *get_tier(Encoder *self, GHashTable *charted, const PsSeries *series)
{
    return &self->tiers[charted != NULL &&
                        g_hash_table_contains(charted, ps_series_get_path(series)->text)];
}

static void choose_stretches(Encoder *self, const GPtrArray *all, GHashTable *charted)
{
    for (guint i = 0; i < all->len; i++) {
        gsize first = 0;
        gsize end = 0;

        ps_series_get_span(all->pdata[i], &first, &end);
        get_tier(self, charted, all->pdata[i])->values += end - first;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(self->tiers); i++) {
        guint64 most = i == 0 ? MAX_VALUES : MAX_CHARTED_VALUES;
        guint64 values = self->tiers[i].values;

        self->tiers[i].stretch = values <= most ? 1 : (2 * values + most - 1) / most;
    }
}

static GVariant *to_little_endian(GVariant *value)
{
    return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref(value) : g_variant_byteswap(value);
}

GBytes *ps_case_samples_encode(const PsLog *log, GHashTable *charted, gboolean *is_thinned,
                               PsWork *work, GError **error)
{
    g_return_val_if_fail(log != NULL && is_thinned != NULL, NULL);

    const GPtrArray *all = ps_log_get_series(log);
    g_autoptr(GHashTable) plain = g_hash_table_new_full(NULL, NULL, NULL, free_thinning);
    g_autoptr(GHashTable) fine = g_hash_table_new_full(NULL, NULL, NULL, free_thinning);
    g_auto(GVariantBuilder) series = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" SERIES_TYPE));
    Encoder self = {.tiers = {{.thinnings = plain}, {.thinnings = fine}}};

    g_variant_builder_init(&self.axes, G_VARIANT_TYPE("aax"));
    choose_stretches(&self, all, charted);
    for (guint i = 0; i < all->len && ps_work_continue(work, NULL); i++)
        g_variant_builder_add_value(
            &series, encode_series(&self, get_tier(&self, charted, all->pdata[i]), all->pdata[i]));
    *is_thinned |= self.tiers[0].stretch > 1 || self.tiers[1].stretch > 1;

    g_autoptr(GVariant) value =
        g_variant_ref_sink(g_variant_new("(@" CLOCK_TYPE "aaxa" SERIES_TYPE ")",
                                         encode_clock(ps_log_get_clock(log)), &self.axes, &series));
    g_autoptr(GVariant) stored = to_little_endian(value);
    return ps_work_continue(work, error) ? g_variant_get_data_as_bytes(stored) : NULL;
}

static PsClock *decode_clock(GVariant *value)
{
    g_autoptr(GVariantIter) changes = NULL;
    gboolean is_known = FALSE;
    PsTime previous = PS_TIME_NONE;
    int offset = 0;

    g_variant_get_child(value, 0, CLOCK_TYPE, &is_known, &offset, &changes);
    if (offset < -MAX_OFFSET_MINUTES || offset > MAX_OFFSET_MINUTES)
        return NULL;

    g_autoptr(PsClock) clock = ps_clock_new(offset, is_known);
    for (PsTime time; g_variant_iter_next(changes, "(xi)", &time, &offset); previous = time) {
        if (time <= previous || !ps_stored_record_time_is_sound(time) ||
            offset < -MAX_OFFSET_MINUTES || offset > MAX_OFFSET_MINUTES)
            return NULL;
        ps_clock_add_change(clock, time, offset);
    }
    return g_steal_pointer(&clock);
}

static PsAxis *decode_axis(GVariant *value)
{
    gsize length = 0;
    const PsTime *steps = g_variant_get_fixed_array(value, &length, sizeof(PsTime));
    g_autofree PsTime *times = g_new(PsTime, length + 1);
    PsTime time = 0;

    for (gsize i = 0; i < length; i++) {
        if (!ps_stored_record_time_is_sound(steps[i]) || (i > 0 && steps[i] < 0) ||
            !ps_stored_record_time_is_sound(time += steps[i]))
            return NULL;
        times[i] = time;
    }
    return ps_axis_new(times, length);
}

static PsSeries *decode_series(GVariant *value, const GPtrArray *axes)
{
    const char *text = NULL;
    const char *english_text = NULL;
    g_autoptr(GVariant) stored = NULL;
    guint axis = 0;
    guint first = 0;
    gsize count = 0;

    g_variant_get(value, "(&s&suu@au)", &text, &english_text, &axis, &first, &stored);

    const guint32 *bits = g_variant_get_fixed_array(stored, &count, sizeof *bits);
    if (axis >= axes->len || (guint64)first + count > ps_axis_get_length(axes->pdata[axis]))
        return NULL;

    g_autofree double *values = g_new(double, count + 1);
    for (gsize i = 0; i < count; i++) {
        float number = 0;

        memcpy(&number, &bits[i], sizeof number);
        values[i] = isfinite(number) ? (double)number : (double)NAN;
    }

    g_autoptr(PsCounterPath) path = ps_counter_path_parse(text);
    g_autoptr(PsCounterPath) english = ps_counter_path_parse(english_text);
    return ps_series_new_translated(path, english, axes->pdata[axis], first, values, count);
}

static PsLog *decode_log(GVariant *value)
{
    g_autoptr(PsClock) clock = decode_clock(value);
    g_autoptr(PsLog) log = clock != NULL ? ps_log_new(clock) : NULL;
    g_autoptr(GVariant) stored_axes = g_variant_get_child_value(value, 1);
    g_autoptr(GVariant) stored_series = g_variant_get_child_value(value, 2);
    g_autoptr(GPtrArray) axes = g_ptr_array_new_with_free_func((GDestroyNotify)ps_axis_unref);

    for (gsize i = 0; log != NULL && i < g_variant_n_children(stored_axes); i++) {
        g_autoptr(GVariant) stored = g_variant_get_child_value(stored_axes, i);
        PsAxis *axis = decode_axis(stored);

        if (axis == NULL)
            return NULL;
        g_ptr_array_add(axes, axis);
    }
    for (gsize i = 0; log != NULL && i < g_variant_n_children(stored_series); i++) {
        g_autoptr(GVariant) stored = g_variant_get_child_value(stored_series, i);
        g_autoptr(PsSeries) series = decode_series(stored, axes);

        if (series == NULL)
            return NULL;
        ps_log_add_series(log, series);
    }
    return g_steal_pointer(&log);
}

PsLog *ps_case_samples_decode(GBytes *bytes, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    g_autoptr(GVariant) stored =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(LOG_TYPE), bytes, FALSE));
    g_autoptr(GVariant) value = g_variant_is_normal_form(stored) ? to_little_endian(stored) : NULL;
    PsLog *log = value != NULL ? decode_log(value) : NULL;

    if (log == NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED, "its samples are not sound.");
    return log;
}
