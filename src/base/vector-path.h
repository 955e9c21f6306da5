/* Chooses among the sets of vector instructions for which the hottest loops are compiled. */
#pragma once

#include <glib.h>

/* In bytes. A vector that lies in two cache lines costs two accesses. */
#define PS_CACHE_LINE 64

/* Every path gives the same results. One that the processor lacks gives the next below it. */
typedef enum {
    PS_VECTOR_BEST,
    PS_VECTOR_PORTABLE,
    PS_VECTOR_SSE2,
    PS_VECTOR_AVX2,
    PS_VECTOR_AVX512,
} PsVectorPath;

/* The path that this processor takes when `path` is asked for. */
PsVectorPath ps_vector_path_resolve(PsVectorPath path);

/* A file in the build's `vector_sources` is compiled for each path, and gives its functions the
 * path's name with PS_THIS_PATH(). Its header declares them with the first macro, and callers take
 * one with the second. */
#define PS_DECLARE_FOR_EACH_PATH(result, name, ...)                                                \
    result name##_portable(__VA_ARGS__);                                                           \
    result name##_avx2(__VA_ARGS__);                                                               \
    result name##_avx512(__VA_ARGS__)

#ifdef __x86_64__
#define PS_ON_PATH(path, name)                                                                     \
    (ps_vector_path_resolve(path) == PS_VECTOR_AVX512 ? name##_avx512                              \
     : ps_vector_path_resolve(path) == PS_VECTOR_AVX2 ? name##_avx2                                \
                                                      : name##_portable)
#else
#define PS_ON_PATH(path, name) name##_portable
#endif

#define PS_ON_BEST_PATH(name) PS_ON_PATH(PS_VECTOR_BEST, name)
