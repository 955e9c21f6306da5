/* Packs the values of a block in the smallest of a few forms, none of which loses a bit. */
#include "log/store/block.h"

#include "base/vector.h"

typedef enum {
    FORM_CONSTANT, /* Every row holds the base. */
    FORM_STEPS_8,  /* Whole numbers, as steps above the base; the largest stands for missing. */
    FORM_STEPS_16,
    FORM_STEPS_32,
    FORM_SPARSE, /* A bit for each row that differs from the base, and then those values. */
    FORM_PLAIN,
} Form;

/* Missing rows at both ends are left out. */
typedef struct {
    guint8 form;
    guint8 step_bits; /* A step is 2 to this power; memory counters move in pages of 2^12. */
    guint16 first;
    guint16 length;
    guint16 has_missing;
    double base;
} Header;

G_STATIC_ASSERT(sizeof(Header) == PS_BLOCK_MAX_SIZE(0));

/* Adding this to a smaller number that is not negative rounds it to a whole one, and leaves that in
 * the last bits of the sum. */
#define WHOLE_LIMIT 0x1p52

/* The sparse form is slower to unpack, so it must be this much smaller than the others. */
#define SPARSE_MOST_EIGHTHS 7

/* What one pass over the values of a block tells. */
typedef struct {
    double min, max;
    gsize missing;
    gsize zeros;
    gboolean are_whole; /* And neither negative nor as large as WHOLE_LIMIT. */
    guint step_bits;    /* The number of bits at the end that are 0 in all of them. */
} Summary;

static inline guint64 bits_of(double value)
{
    guint64 bits;

    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static gsize padded(gsize size)
{
    return (size + 7) & ~(gsize)7;
}

static PsExtent trim(const double *values, gsize count)
{
    PsExtent extent = {0, 0, count};

    while (extent.end > 0 && isnan(values[extent.end - 1]))
        extent.end--;
    while (extent.first < extent.end && isnan(values[extent.first]))
        extent.first++;
    return extent;
}

/* A Summary of the values of each lane. */
typedef struct {
    PsVector min, max;
    PsVectorBits present, zeros, changed_by_rounding, all_bits;
} Lanes;

PS_INLINE void summarise_vector(Lanes *self, PsVector values)
{
    PsVector rounded = values + WHOLE_LIMIT;
    PsVectorBits is_present = ps_vector_is_present(values);

    self->min = ps_vector_min(values, self->min);
    self->max = ps_vector_max(values, self->max);
    self->present -= is_present;
    self->zeros -= (PsVectorBits)values == 0;
    self->changed_by_rounding |=
        ((PsVectorBits)(rounded - WHOLE_LIMIT) ^ (PsVectorBits)values) & is_present;
    self->all_bits |= (PsVectorBits)rounded & is_present;
}

static Summary summarise_values(const double *values, gsize count)
{
    Lanes lanes = {ps_vector_fill((double)INFINITY), ps_vector_fill(-(double)INFINITY)};
    Summary summary = {(double)INFINITY, -(double)INFINITY, .missing = count};
    guint64 changed_by_rounding = 0;
    guint64 all_bits = bits_of(WHOLE_LIMIT);
    gsize done = 0;

    for (; done + PS_LANES <= count; done += PS_LANES)
        summarise_vector(&lanes, ps_vector_load(values + done));
    summarise_vector(&lanes, ps_vector_load_rest(values + done, count - done));

    /* Adding 0 turns -0 into 0, or else the lanes would choose between them. */
    for (gsize lane = 0; lane < PS_LANES; lane++) {
        summary.min = MIN(summary.min, lanes.min[lane] + 0.0);
        summary.max = MAX(summary.max, lanes.max[lane] + 0.0);
        summary.missing -= lanes.present[lane];
        summary.zeros += lanes.zeros[lane];
        changed_by_rounding |= lanes.changed_by_rounding[lane];
        all_bits |= lanes.all_bits[lane];
    }
    summary.step_bits = __builtin_ctzll(all_bits);
    summary.are_whole = changed_by_rounding == 0 && summary.min >= 0 && summary.max < WHOLE_LIMIT;
    return summary;
}

static void apply_summary(PsExtent *extent, const Summary *summary)
{
    extent->count = extent->end - extent->first - summary->missing;
    extent->min = summary->min;
    extent->max = summary->max;
}

PsExtent PS_THIS_PATH(ps_extent_measure)(const double *values, gsize count)
{
    PsExtent extent = trim(values, count);

    if (extent.end > 0) {
        Summary summary = summarise_values(values + extent.first, extent.end - extent.first);

        apply_summary(&extent, &summary);
    }
    return extent;
}

static gboolean is_constant(const double *values, gsize count)
{
    return memcmp(values, values + 1, (count - 1) * sizeof *values) == 0;
}

static double get_step(const Header *header)
{
    return (double)((gint64)1 << header->step_bits);
}

#define DEFINE_STEPS(bits, missing)                                                                \
    static gsize pack_steps_##bits(const double *restrict values, Header *header)                  \
    {                                                                                              \
        guint##bits *steps = (guint##bits *)(header + 1);                                          \
        double base = header->base, scale = 1 / get_step(header);                                  \
        gsize count = header->length;                                                              \
                                                                                                   \
        for (gsize i = 0; i < count; i++) {                                                        \
            double step = (values[i] - base) * scale;                                              \
                                                                                                   \
            steps[i] = (guint##bits)(gint32)(isless(step, missing) ? step : (missing));            \
        }                                                                                          \
        return count * sizeof *steps;                                                              \
    }                                                                                              \
                                                                                                   \
    static void unpack_steps_##bits(const Header *header, gsize first, gsize count,                \
                                    double *restrict values)                                       \
    {                                                                                              \
        const guint##bits *steps = (const guint##bits *)(header + 1) + first;                      \
        double base = header->base, step = get_step(header);                                       \
                                                                                                   \
        for (gsize i = 0; i < count; i++)                                                          \
            values[i] = base + (gint32)steps[i] * step;                                            \
        for (gsize i = 0; header->has_missing && i < count; i++)                                   \
            values[i] = steps[i] == (missing) ? (double)NAN : values[i];                           \
    }

DEFINE_STEPS(8, (double)G_MAXUINT8)
DEFINE_STEPS(16, (double)G_MAXUINT16)
DEFINE_STEPS(32, (double)G_MAXINT32)

static gsize bitmap_size(gsize count)
{
    return (count + 63) / 64 * sizeof(guint64);
}

static gsize pack_sparse(const double *values, gsize count, double base, void *body)
{
    guint64 *bitmap = body;
    double *others = (double *)((guint8 *)body + bitmap_size(count));
    gboolean base_is_missing = isnan(base);
    gsize found = 0;

    for (gsize start = 0; start < count; start += 64) {
        guint64 word = 0;

        for (gsize i = start; i < MIN(count, start + 64); i++) {
            guint64 differs = base_is_missing ? !isnan(values[i]) : bits_of(values[i]) != 0;

            others[found] = values[i];
            found += differs;
            word |= differs << (i - start);
        }
        bitmap[start / 64] = word;
    }
    return bitmap_size(count) + found * sizeof(double);
}

static void unpack_sparse(const Header *header, gsize first, gsize count, double *values)
{
    const guint64 *bitmap = (const guint64 *)(header + 1);
    const double *others = (const double *)((const guint8 *)bitmap + bitmap_size(header->length));
    double base = header->base;

    for (gsize i = 0; i < count; i++)
        values[i] = base;
    for (gsize start = 0; start < first + count; start += 64) {
        for (guint64 word = bitmap[start / 64]; word != 0; word &= word - 1, others++) {
            gsize row = start + __builtin_ctzll(word) - first;

            if (row < count)
                values[row] = *others;
        }
    }
}

/* The bytes that a value takes as a number of steps; those of a double where it cannot be one. */
static gsize choose_width(const Summary *summary, double step)
{
    double steps = (summary->max - summary->min) / step;

    if (!summary->are_whole || steps >= G_MAXINT32)
        return sizeof(double);
    return steps < G_MAXUINT8 ? 1 : steps < G_MAXUINT16 ? 2 : 4;
}

/* Takes the smallest form, and returns the size of what follows the header. */
static gsize pack_varying(const double *values, const Summary *summary, Header *header)
{
    gsize count = header->length;

    header->has_missing = summary->missing > 0;
    header->step_bits = summary->step_bits;

    /* Packing the sparse form writes one value more than it keeps. */
    gsize differing = count - MAX(summary->missing, summary->zeros);
    gsize sparse_size = bitmap_size(count) + (differing + 1) * sizeof(double);
    gsize width = choose_width(summary, get_step(header));
    if (sparse_size < count * width * SPARSE_MOST_EIGHTHS / 8) {
        header->form = FORM_SPARSE;
        header->base = summary->missing > summary->zeros ? (double)NAN : 0;
        return pack_sparse(values, count, header->base, header + 1);
    }
    if (width == sizeof(double)) {
        header->form = FORM_PLAIN;
        memcpy(header + 1, values, count * width);
        return count * width;
    }
    header->base = summary->min;
    header->form = width == 1 ? FORM_STEPS_8 : width == 2 ? FORM_STEPS_16 : FORM_STEPS_32;
    return width == 1   ? pack_steps_8(values, header)
           : width == 2 ? pack_steps_16(values, header)
                        : pack_steps_32(values, header);
}

gsize PS_THIS_PATH(ps_values_pack)(const double *values, gsize count, void *block, PsExtent *extent)
{
    Header *header = block;

    *extent = trim(values, count);
    if (extent->end == 0)
        return 0;

    values += extent->first;
    count = extent->end - extent->first;
    *header = (Header){FORM_CONSTANT, .first = extent->first, .length = count, .base = values[0]};
    if (is_constant(values, count)) {
        apply_summary(extent, &(Summary){values[0], values[0]});
        return sizeof *header;
    }

    Summary summary = summarise_values(values, count);
    gsize size = pack_varying(values, &summary, header);
    apply_summary(extent, &summary);
    memset((guint8 *)(header + 1) + size, 0, padded(size) - size);
    return sizeof *header + padded(size);
}

void PS_THIS_PATH(ps_values_unpack)(const void *block, gsize first, gsize count, double *values)
{
    const Header *header = block;
    gsize begin = CLAMP(header->first, first, first + count);
    gsize end = CLAMP((gsize)header->first + header->length, begin, first + count);
    double base = header->base;

    ps_values_clear(values, begin - first);
    ps_values_clear(values + (end - first), first + count - end);
    if (begin == end)
        return;

    values += begin - first;
    count = end - begin;
    first = begin - header->first;
    switch ((Form)header->form) {
    case FORM_CONSTANT:
        for (gsize i = 0; i < count; i++)
            values[i] = base;
        break;
    case FORM_STEPS_8:
        unpack_steps_8(header, first, count, values);
        break;
    case FORM_STEPS_16:
        unpack_steps_16(header, first, count, values);
        break;
    case FORM_STEPS_32:
        unpack_steps_32(header, first, count, values);
        break;
    case FORM_SPARSE:
        unpack_sparse(header, first, count, values);
        break;
    case FORM_PLAIN:
        memcpy(values, (const double *)(header + 1) + first, count * sizeof(double));
        break;
    }
}
