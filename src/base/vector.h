/* As many doubles as the processor handles at once, for the files that are compiled for each path
 * of vector-path.h. A comparison gives PsVectorBits with all ones, which is -1, in each lane where
 * it holds, so that a loop needs no branch. */
#pragma once

#include "base/vector-path.h"

#include <math.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* PS_INTRINSIC() names an x86 instruction at the vector's width. */
#if defined PS_PATH_AVX512
#define PS_THIS_PATH(name) name##_avx512
#define PS_INTRINSIC(name) _mm512_##name
#define PS_LANES 8
#elif defined PS_PATH_AVX2
#define PS_THIS_PATH(name) name##_avx2
#define PS_INTRINSIC(name) _mm256_##name
#define PS_LANES 4
#else
#define PS_THIS_PATH(name) name##_portable
#define PS_INTRINSIC(name) _mm_##name
#define PS_LANES 2
#endif

/* A sum depends on its order. So every path keeps this many running sums, each of every eighth
 * value, and adds them up from first to last. Narrower vectors take them in several passes. */
#define PS_RUNNING_SUMS 8

#define PS_INLINE static inline __attribute__((always_inline))

typedef double PsVector __attribute__((vector_size(PS_LANES * sizeof(double))));
typedef long long PsVectorBits __attribute__((vector_size(PS_LANES * sizeof(double))));

PS_INLINE PsVector ps_vector_load(const double *values)
{
    PsVector vector;

    memcpy(&vector, values, sizeof vector);
    return vector;
}

PS_INLINE void ps_vector_store(double *values, PsVector vector)
{
    memcpy(values, &vector, sizeof vector);
}

PS_INLINE PsVector ps_vector_fill(double value)
{
    return value - (PsVector){0};
}

/* The last values of an array, which may be too few. The other lanes are NaN. */
PS_INLINE PsVector ps_vector_load_rest(const double *values, gsize count)
{
    PsVector vector = ps_vector_fill((double)NAN);

    for (gsize lane = 0; lane < MIN(count, PS_LANES); lane++)
        vector[lane] = values[lane];
    return vector;
}

PS_INLINE PsVectorBits ps_vector_is_present(PsVector vector)
{
    return (PsVectorBits)(vector >= -(double)INFINITY);
}

/* Makes the other lanes 0. */
PS_INLINE PsVector ps_vector_keep(PsVector vector, PsVectorBits where)
{
    return (PsVector)((PsVectorBits)vector & where);
}

PS_INLINE PsVector ps_vector_choose(PsVectorBits where, PsVector there, PsVector elsewhere)
{
    return (PsVector)(((PsVectorBits)there & where) | ((PsVectorBits)elsewhere & ~where));
}

PS_INLINE PsVector ps_vector_abs(PsVector vector)
{
    return (PsVector)((PsVectorBits)vector & G_MAXINT64);
}

/* These two keep `known` where `fresh` is NaN. */
PS_INLINE PsVector ps_vector_min(PsVector fresh, PsVector known)
{
#ifdef __x86_64__
    return PS_INTRINSIC(min_pd)(fresh, known);
#else
    return ps_vector_choose((PsVectorBits)(fresh < known), fresh, known);
#endif
}

PS_INLINE PsVector ps_vector_max(PsVector fresh, PsVector known)
{
#ifdef __x86_64__
    return PS_INTRINSIC(max_pd)(fresh, known);
#else
    return ps_vector_choose((PsVectorBits)(fresh > known), fresh, known);
#endif
}
