/* One scanner, compiled for each set of instructions from the steps that differ between them. */
#include "input/text/scan.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A bit for each of 64 bytes that equals `byte`. */
typedef guint64 (*MatchFunc)(const char *text, char byte);

/* Sets each bit that has an odd number of set bits at or below it. Of quotes, that gives the bytes
 * between them. */
typedef guint64 (*ParityFunc)(guint64 bits);

/* Writes `base` plus the number of each set bit, and may write up to 16 places more. */
typedef void (*ListFunc)(guint64 bits, guint32 base, guint32 *places);

ALWAYS_INLINE gsize find_line_end(const char *text, gsize length, MatchFunc match)
{
    for (gsize at = 0; at < length; at += 64) {
        guint64 ends = match(text + at, '\n') | match(text + at, '\r');

        if (ends != 0)
            return MIN(at + __builtin_ctzll(ends), length);
    }
    return length;
}

ALWAYS_INLINE guint64 parity_portable(guint64 bits)
{
    bits ^= bits << 1;
    bits ^= bits << 2;
    bits ^= bits << 4;
    bits ^= bits << 8;
    bits ^= bits << 16;
    return bits ^ bits << 32;
}

/* Writing eight at a time, needed or not, spares a branch that cannot be predicted. */
ALWAYS_INLINE void list_portable(guint64 bits, guint32 base, guint32 *places)
{
    do {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            *places++ = base + __builtin_ctzll(bits | (guint64)1 << 63);
            bits &= bits - 1;
        }
    } while (bits != 0);
}

ALWAYS_INLINE void split(const char *text, gsize length, PsSplit *self, MatchFunc match,
                         ParityFunc parity, ListFunc list)
{
    const guint32 *next_needed = self->next_needed;
    guint32 *starts = self->starts;
    char separator = self->separator;
    gsize limit = self->limit;
    guint64 quoted = 0;
    gsize count = 1;

    starts[0] = 0;
    for (gsize at = 0; at < length; at += 64) {
        guint64 valid = length - at < 64 ? ((guint64)1 << (length - at)) - 1 : G_MAXUINT64;
        guint64 inside = parity(match(text + at, '"') & valid) ^ quoted;
        guint64 separators = match(text + at, separator) & valid & ~inside;
        gsize found = __builtin_popcountll(separators);

        if (count <= limit && next_needed[count] < count + found)
            list(separators, at + 1, starts + count);
        count += found;
        quoted = -(inside >> 63);
    }
    if (count <= limit)
        starts[count] = length + 1;
    self->count = count;
    self->open_quote = quoted != 0;
}

#define DEFINE_SCANNER(name, parity, list)                                                         \
    static TARGET_##name gsize find_line_end_##name(const char *text, gsize length)                \
    {                                                                                              \
        return find_line_end(text, length, match_##name);                                          \
    }                                                                                              \
                                                                                                   \
    static TARGET_##name void split_##name(const char *text, gsize length, PsSplit *self)          \
    {                                                                                              \
        split(text, length, self, match_##name, parity, list);                                     \
    }                                                                                              \
                                                                                                   \
    static const PsScanner scanner_##name = {find_line_end_##name, split_##name};

ALWAYS_INLINE guint64 match_portable(const char *text, char byte)
{
    const guint64 low_bits = 0x7F7F7F7F7F7F7F7F;
    guint64 bits = 0;

    for (gsize i = 0; i < 8; i++) {
        guint64 word;

        memcpy(&word, text + 8 * i, sizeof word);
        word = GUINT64_FROM_LE(word) ^ (guint64)0x0101010101010101 * (guchar)byte;

        /* The top bit of each byte that is now zero; the product gathers the eight. */
        word = ~(((word & low_bits) + low_bits) | word | low_bits);
        bits |= (word >> 7) * 0x0102040810204080 >> 56 << 8 * i;
    }
    return bits;
}

#define TARGET_portable
DEFINE_SCANNER(portable, parity_portable, list_portable)

#ifdef __x86_64__

#define TARGET_sse2
#define TARGET_avx2 __attribute__((target("avx2,bmi,pclmul,popcnt")))
#define TARGET_avx512 __attribute__((target("avx512bw,avx512vbmi2,bmi,pclmul,popcnt")))

ALWAYS_INLINE guint64 match_sse2(const char *text, char byte)
{
    guint64 bits = 0;

    for (gsize i = 0; i < 64; i += 16) {
        __m128i part = _mm_loadu_si128((const __m128i *)(text + i));

        bits |= (guint64)_mm_movemask_epi8(_mm_cmpeq_epi8(part, _mm_set1_epi8(byte))) << i;
    }
    return bits;
}

ALWAYS_INLINE TARGET_avx2 guint64 match_avx2(const char *text, char byte)
{
    __m256i wanted = _mm256_set1_epi8(byte);
    __m256i low = _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)text), wanted);
    __m256i high = _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)(text + 32)), wanted);

    return (guint32)_mm256_movemask_epi8(low) | (guint64)_mm256_movemask_epi8(high) << 32;
}

/* A product without carries, by all ones, adds up the bits below each place modulo 2. */
ALWAYS_INLINE TARGET_avx2 guint64 parity_avx2(guint64 bits)
{
    return _mm_cvtsi128_si64(
        _mm_clmulepi64_si128(_mm_cvtsi64_si128((gint64)bits), _mm_set1_epi8(-1), 0));
}

/* `volatile` keeps the compiler from gathering the eight in a vector, which takes longer than
 * storing them. */
ALWAYS_INLINE TARGET_avx2 void list_avx2(guint64 bits, guint32 base, guint32 *places)
{
    volatile guint32 *next = places;

    do {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            *next++ = base + _tzcnt_u64(bits);
            bits &= bits - 1;
        }
    } while (bits != 0);
}

ALWAYS_INLINE TARGET_avx512 guint64 match_avx512(const char *text, char byte)
{
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(text), _mm512_set1_epi8(byte));
}

/* One instruction picks the numbers of the set bits from the bytes 0 to 63. */
ALWAYS_INLINE TARGET_avx512 void list_avx512(guint64 bits, guint32 base, guint32 *places)
{
    const __m512i all = _mm512_set1_epi64(0x0706050403020100) +
                        _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7) * 0x0808080808080808;
    __m512i numbers = _mm512_mask_compress_epi8(all, bits, all);
    const guint32 *end = places + __builtin_popcountll(bits);

    do {
        __m512i first = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(numbers));

        _mm512_storeu_si512(places, _mm512_add_epi32(first, _mm512_set1_epi32((int)base)));
        numbers = _mm512_alignr_epi32(numbers, numbers, 4);
        places += 16;
    } while (places < end);
}

DEFINE_SCANNER(sse2, parity_portable, list_portable)
DEFINE_SCANNER(avx2, parity_avx2, list_avx2)
DEFINE_SCANNER(avx512, parity_avx2, list_avx512)

#endif

const PsScanner *ps_scanner_get(PsVectorPath path)
{
    switch (ps_vector_path_resolve(path)) {
#ifdef __x86_64__
    case PS_VECTOR_AVX512:
        return &scanner_avx512;
    case PS_VECTOR_AVX2:
        return &scanner_avx2;
    case PS_VECTOR_SSE2:
        return &scanner_sse2;
#endif
    default:
        return &scanner_portable;
    }
}
