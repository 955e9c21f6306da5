/* Partitions without a branch that depends on the data, which makes it several times faster than
 * Hoare's method on noise. */
#include "analysis/statistics/partition.h"

#include "base/vector.h"

static gsize partition_singly(double *values, gsize count, double bound)
{
    gsize below = 0;

    for (gsize i = 0; i < count; i++) {
        double value = values[i];

        values[i] = values[below];
        values[below] = value;
        below += value < bound;
    }
    return below;
}

#if PS_LANES > 2

/* The values that are read between two choices of an end. Each choice waits for those before it. */
#define STEP ((gsize)8 * PS_LANES)

/* The small values end at `low`, and the large ones begin at `high`. */
typedef struct {
    double *low;
    double *high;
} Ends;

#if PS_LANES == 8

/* Writes a whole vector at the low end. What does not belong there is written over later. */
PS_INLINE void place(Ends *ends, PsVector vector, double bound)
{
    __mmask8 is_small = _mm512_cmp_pd_mask(vector, _mm512_set1_pd(bound), _CMP_LT_OQ);
    gssize small = __builtin_popcount(is_small);

    ps_vector_store(ends->low, _mm512_mask_compress_pd(vector, is_small, vector));
    ends->low += small;
    ends->high += small - PS_LANES;
    _mm512_mask_storeu_pd(ends->high, 0xFF >> small,
                          _mm512_mask_compress_pd(vector, (__mmask8)~is_small, vector));
}

#else

/* The two halves of the doubles a, b, c and d of a vector. */
#define ORDER(a, b, c, d)                                                                          \
    {                                                                                              \
        2 * (a), 2 * (a) + 1, 2 * (b), 2 * (b) + 1, 2 * (c), 2 * (c) + 1, 2 * (d), 2 * (d) + 1     \
    }

/* For each set of bits, the order that puts the doubles of those bits first. */
static const gint32 orders[16][8] = {
    ORDER(0, 1, 2, 3), ORDER(0, 1, 2, 3), ORDER(1, 0, 2, 3), ORDER(0, 1, 2, 3),
    ORDER(2, 0, 1, 3), ORDER(0, 2, 1, 3), ORDER(1, 2, 0, 3), ORDER(0, 1, 2, 3),
    ORDER(3, 0, 1, 2), ORDER(0, 3, 1, 2), ORDER(1, 3, 0, 2), ORDER(0, 1, 3, 2),
    ORDER(2, 3, 0, 1), ORDER(0, 2, 3, 1), ORDER(1, 2, 3, 0), ORDER(0, 1, 2, 3),
};

/* Writes all four to both ends. What does not belong at an end is written over later. */
PS_INLINE void place(Ends *ends, PsVector four, double bound)
{
    guint is_small = _mm256_movemask_pd(_mm256_cmp_pd(four, _mm256_set1_pd(bound), _CMP_LT_OQ));
    gssize small = __builtin_popcount(is_small);
    __m256d ordered = (__m256d)_mm256_permutevar8x32_epi32(
        (__m256i)four, _mm256_loadu_si256((const __m256i *)orders[is_small]));

    _mm256_storeu_pd(ends->low, ordered);
    _mm256_storeu_pd(ends->high - 4, ordered);
    ends->low += small;
    ends->high += small - 4;
}

#endif

/* A step of values is set aside at each end, which makes room to write. Each further step is read
 * from the end that has less room, so that both ends can take all of it. */
static gsize partition_in_steps(double *values, gsize count, double bound)
{
    double aside[3 * STEP];
    Ends ends = {values, values + count};
    const double *unread = values + STEP;
    const double *unread_end = values + count - STEP;

    memcpy(aside, values, STEP * sizeof *values);
    memcpy(aside + STEP, unread_end, STEP * sizeof *values);
    while (unread + STEP <= unread_end) {
        gsize from_front = (unread - ends.low <= ends.high - unread_end) * STEP;
        const double *source = from_front > 0 ? unread : unread_end - STEP;
        PsVector vectors[STEP / PS_LANES];

        unread += from_front;
        unread_end -= STEP - from_front;
        for (gsize i = 0; i < STEP / PS_LANES; i++)
            vectors[i] = ps_vector_load(source + PS_LANES * i);
        for (gsize i = 0; i < STEP / PS_LANES; i++)
            place(&ends, vectors[i], bound);
    }

    gsize left = ends.high - ends.low;
    memcpy(aside + 2 * STEP, unread, (left - 2 * STEP) * sizeof *values);
    memcpy(ends.low, aside, left * sizeof *values);
    return ends.low - values + partition_singly(ends.low, left, bound);
}

#endif

gsize PS_THIS_PATH(ps_partition)(double *values, gsize count, double bound)
{
#if PS_LANES > 2
    if (count >= 3 * STEP)
        return partition_in_steps(values, count, bound);
#endif
    return partition_singly(values, count, bound);
}
