/* Asks the processor for the instructions that src/meson.build allows each path. */
#include "base/vector-path.h"

#ifdef __x86_64__

static gboolean has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("pclmul") &&
           __builtin_cpu_supports("popcnt");
}

/* The processors that have AVX-512 without VBMI2 lower their clock for it, and gain little. */
static gboolean has_avx512(void)
{
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vbmi2");
}

#endif

PsVectorPath ps_vector_path_resolve(PsVectorPath path)
{
#ifdef __x86_64__
    if (path == PS_VECTOR_PORTABLE || path == PS_VECTOR_SSE2)
        return path;
    if (!has_avx2())
        return PS_VECTOR_SSE2;
    return path != PS_VECTOR_AVX2 && has_avx512() ? PS_VECTOR_AVX512 : PS_VECTOR_AVX2;
#else
    return PS_VECTOR_PORTABLE;
#endif
}
