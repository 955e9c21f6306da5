/* Reads blanks and unsigned plain numbers with AVX2 or AVX-512, a cell in each lane.
 *
 * Whether a cell is whole or has decimals cannot be predicted, and a wrong guess costs the
 * processor more than a cell does. So a first pass without branches takes the blanks and the short
 * whole numbers, and lists the rest. A second pass takes the decimals on that list.
 *
 * Both load the bytes that end one byte after the cell's digits, so that each digit has a fixed
 * weight. A byte's place counts back from there: place 0 is the closing quote or the separator, and
 * place 1 the last digit. Word 0 holds the places 0 to 7, word 1 the next eight, and so on.
 *
 * Each step runs over a whole batch before the next begins. The steps of one vector wait for each
 * other, and the processor cannot look far enough ahead to overlap two such chains. */
#include "readers/perfmon/vector-values.h"

#include "base/vector.h"

/* The portable form is in values.c. */
#if PS_LANES > 2

/* One cell for each bit of a word. */
#define BATCH 64
#define VECTORS (BATCH / PS_LANES)

/* The rows of a stripe are too many for the cache, so the place for later values is fetched early.
 */
#define PREFETCH_VALUES 256

/* The words that each pass loads. They hold two characters fewer than bytes, beside the quotes. */
#define WHOLE_WORDS 2
#define DECIMAL_WORDS 4

/* A double holds the powers of ten exactly up to this one. */
#define MOST_DECIMALS 22

typedef PsVectorBits Word;
typedef guint64 UnsignedWord __attribute__((vector_size(sizeof(Word))));
typedef gint8 Bytes __attribute__((vector_size(sizeof(Word))));

/* The steps that differ with the width. load_halves() takes the 16 bytes before `base` plus every
 * second of `ends`. get_bits() gives a bit for each lane of a comparison. shift_where() moves the
 * bytes beyond a place one place nearer to the end, and the last comes from the next word. */
#if PS_LANES == 8

PS_INLINE Word load_halves(const char *base, const guint32 *ends)
{
    Word halves = _mm512_castsi128_si512(_mm_loadu_si128((const __m128i *)(base + ends[0]) - 1));

    halves = _mm512_inserti32x4(halves, _mm_loadu_si128((const __m128i *)(base + ends[2]) - 1), 1);
    halves = _mm512_inserti32x4(halves, _mm_loadu_si128((const __m128i *)(base + ends[4]) - 1), 2);
    return _mm512_inserti32x4(halves, _mm_loadu_si128((const __m128i *)(base + ends[6]) - 1), 3);
}

PS_INLINE Word load_offsets(const guint32 *offsets)
{
    return _mm512_cvtepu32_epi64(_mm256_loadu_si256((const __m256i *)offsets));
}

PS_INLINE guint64 get_bits(Word holds)
{
    return _mm512_movepi64_mask(holds);
}

PS_INLINE Word shift_where(Word word, Word next, Bytes places, Bytes last_kept)
{
    return _mm512_mask_mov_epi8(word, _mm512_cmpgt_epi8_mask((Word)places, (Word)last_kept),
                                _mm512_shldi_epi64(word, next, 8));
}

#else

PS_INLINE Word load_halves(const char *base, const guint32 *ends)
{
    return _mm256_loadu2_m128i((const __m128i *)(base + ends[2]) - 1,
                               (const __m128i *)(base + ends[0]) - 1);
}

PS_INLINE Word load_offsets(const guint32 *offsets)
{
    return _mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)offsets));
}

PS_INLINE guint64 get_bits(Word holds)
{
    return _mm256_movemask_pd((PsVector)holds);
}

PS_INLINE Word shift_where(Word word, Word next, Bytes places, Bytes last_kept)
{
    return _mm256_blendv_epi8(word, _mm256_slli_epi64(word, 8) | _mm256_srli_epi64(next, 56),
                              (Word)(places > last_kept));
}

#endif

/* A cell in each lane, as the steps below turn its text into digits and those into numbers. */
typedef struct {
    Word words[DECIMAL_WORDS];
    Word length; /* Without the quotes. */
} Cells;

/* `begins` and `nexts` are the starts of the cells and of the cells after them. */
PS_INLINE void load_cells(Cells *self, const char *line, const guint32 *begins,
                          const guint32 *nexts, gsize word_count, gboolean quoted)
{
    self->length = load_offsets(nexts) - load_offsets(begins) - (quoted ? 3 : 1);
    for (gsize i = 0; i < word_count; i += 2) {
        Word even = load_halves(line - quoted - 8 * i, nexts);
        Word odd = load_halves(line - quoted - 8 * i, nexts + 1);

        self->words[i] = PS_INTRINSIC(unpackhi_epi64)(even, odd);
        self->words[i + 1] = PS_INTRINSIC(unpacklo_epi64)(even, odd);
    }
}

PS_INLINE Word is_too_long(const Cells *cells, gsize word_count)
{
    return (Word)((UnsignedWord)cells->length > 8 * word_count - 2);
}

PS_INLINE Bytes get_places(gsize word)
{
    return (Bytes)((UnsignedWord){0} + (0x0001020304050607 + 0x0808080808080808 * word));
}

/* Copies the lowest byte of each lane into the other seven. */
PS_INLINE Bytes spread(Word numbers)
{
    Word lowest = PS_INTRINSIC(unpacklo_epi64)((Word){0}, (Word){0} + 0x0808080808080808);

    return (Bytes)PS_INTRINSIC(shuffle_epi8)(numbers, lowest);
}

/* `first` at place 0, and `others` in all other bytes. */
PS_INLINE Word fill_word(gsize word, guint8 first, guint8 others)
{
    guint64 bytes = (guint64)0x0101010101010101 * others;

    return (Word)((UnsignedWord){0} + (word == 0 ? bytes >> 8 | (guint64)first << 56 : bytes));
}

/* Leaves the value of each digit, and 0 in all other bytes. Returns a bit for each cell that is too
 * long, or has anything but digits and its quotes. */
PS_INLINE guint64 keep_digits(Cells *cells, gsize word_count, gboolean quoted)
{
    Bytes opening = spread(cells->length + 1);
    Word wrong = {0};

    /* A closing quote is read as a digit that can only be 0. */
    for (gsize i = 0; i < word_count; i++) {
        Word text = cells->words[i];
        Bytes places = get_places(i);

        cells->words[i] = (Word)((Bytes)(text ^ fill_word(i, '"', '0')) & (places < opening));
        wrong |= PS_INTRINSIC(subs_epu8)(cells->words[i], fill_word(i, quoted ? 0 : 0xFF, 9));
        if (quoted)
            wrong |= (Word)(((Bytes)text ^ '"') & (places == opening));
    }
    return get_bits((wrong != 0) | is_too_long(cells, word_count));
}

/* Multiply-and-add instructions join the digits of each word into pairs, those into fours and those
 * into one number. Place 0 has no weight, so word 0 gives seven digits and the others eight. */
PS_INLINE void join_digits(Cells *cells, gsize word_count)
{
    for (gsize i = 0; i < word_count; i++) {
        Word by_digit = (Word){0} + (i == 0 ? 0x0001010A010A010A : 0x010A010A010A010A);
        Word by_pair = (Word){0} + (i == 0 ? 0x0001000A00010064 : 0x0001006400010064);
        Word pairs = PS_INTRINSIC(maddubs_epi16)(cells->words[i], by_digit);
        Word fours = PS_INTRINSIC(madd_epi16)(pairs, by_pair);

        cells->words[i] = PS_INTRINSIC(mul_epu32)(fours, (Word){0} + (i == 0 ? 1000 : 10000)) +
                          (Word)((UnsignedWord)fours >> 32);
    }
}

/* A number below 2^52, put into the last bits of the double 2^52, is added to it. */
PS_INLINE PsVector to_double(Word number)
{
    return (PsVector)(number | (Word)ps_vector_fill(0x1p52)) - 0x1p52;
}

/* Makes a lone space the digit 0. Returns where a cell was that, or empty. */
PS_INLINE Word find_blanks(Cells *cells)
{
    const int last_digit = 48; /* The first bit of place 1. */
    Word is_space = (cells->length == 1) & ((cells->words[0] >> last_digit & 0xFF) == ' ');

    cells->words[0] ^= is_space & (gint64)(' ' ^ '0') << last_digit;
    return is_space | (cells->length == 0);
}

/* Takes the decimal mark out, and returns the number of digits after it. Of several marks, one
 * stays, so that the cell is refused. */
PS_INLINE Word remove_mark(Cells *cells, char mark)
{
    Bytes opening = spread(cells->length + 1);
    Bytes found = {0};

    for (gsize i = 0; i < DECIMAL_WORDS; i++)
        found |= get_places(i) & ((Bytes)cells->words[i] == mark) & (get_places(i) < opening);

    /* The sum of a lane's bytes is the mark's place, or 0. */
    Word place = PS_INTRINSIC(sad_epu8)((Word)found, (Word){0});
    Word has_mark = place != 0;
    Word decimals = place + has_mark;
    Bytes last_kept = spread(decimals | (~has_mark & G_MAXINT8));
    for (gsize i = 0; i < DECIMAL_WORDS; i++) {
        Word next = i + 1 < DECIMAL_WORDS ? cells->words[i + 1] : (Word){0};

        cells->words[i] = shift_where(cells->words[i], next, get_places(i), last_kept);
    }
    cells->length += has_mark;
    return decimals;
}

/* Multiplies the powers 1, 2, 4, 8 and 16, as the exponent's bits ask. */
PS_INLINE PsVector power_of_ten(Word exponent)
{
    static const double powers[] = {1e1, 1e2, 1e4, 1e8, 1e16};
    PsVector power = ps_vector_fill(1);

    for (gsize bit = 0; bit < G_N_ELEMENTS(powers); bit++)
        power = ps_vector_choose((exponent & 1 << bit) == 0, power, power * powers[bit]);
    return power;
}

/* The double nearest to digits / power. The quotient is refined by its remainder, which a fused
 * multiply-add gives almost exactly, once at each end of the possible error. Where both round to
 * one double, that is the nearest, and `is_sure` holds. */
PS_INLINE PsVector divide(const Word *eights, PsVector power, Word *is_sure)
{
    /* The digits become two doubles: the nearest to them, and what that leaves. This is exact while
     * `head` is below 2^53, which allows for 22 significant digits. Windows writes 20. */
    PsVector head =
        (to_double(eights[3]) * 1e8 + to_double(eights[2])) * 1e8 + to_double(eights[1]);
    PsVector upper = head * 1e7;
    PsVector lower =
        PS_INTRINSIC(fmsub_pd)(head, ps_vector_fill(1e7), upper) + to_double(eights[0]);
    PsVector high = upper + lower;
    PsVector low = lower - (high - upper);

    PsVector inverse = 1 / power;
    PsVector quotient = high * inverse;
    PsVector remainder = PS_INTRINSIC(fnmadd_pd)(quotient, power, high);

    /* Five roundings of 2^-53 each lie between the remainder and the sums below. */
    PsVector error = (ps_vector_abs(remainder) + ps_vector_abs(low)) * 0x1p-49;
    PsVector least = quotient + (remainder + low - error) * inverse;
    PsVector most = quotient + (remainder + low + error) * inverse;
    *is_sure = (Word)(least == most) & (Word)(head < 0x1p53);
    return least;
}

/* The starts of up to a batch of cells, and of the cells after them. */
typedef struct {
    guint32 begins[BATCH];
    guint32 nexts[BATCH];
} Picked;

PS_INLINE void pick(Picked *self, gsize at, const PsCellList *cells, gsize index)
{
    const guint32 *starts = cells->starts + cells->wanted[index];

    self->begins[at] = starts[0];
    self->nexts[at] = starts[1];
}

/* Returns a bit for each cell that is neither blank nor a short whole number, or fills no vector.
 */
PS_INLINE guint64 parse_whole_batch(const char *line, const guint32 *begins, const guint32 *nexts,
                                    gsize count, gboolean quoted, double *values)
{
    gsize rest = count % PS_LANES, vectors = count / PS_LANES;
    guint64 left = (((guint64)1 << rest) - 1) << (count - rest) % BATCH;
    const PsVector missing = ps_vector_fill((double)NAN);
    Cells cells[VECTORS];
    Word is_blank[VECTORS];

    for (gsize i = 0; i < vectors; i++) {
        load_cells(&cells[i], line, begins + i * PS_LANES, nexts + i * PS_LANES, WHOLE_WORDS,
                   quoted);
        is_blank[i] = find_blanks(&cells[i]);
    }
    for (gsize i = 0; i < vectors; i++)
        left |= keep_digits(&cells[i], WHOLE_WORDS, quoted) << i * PS_LANES;
    for (gsize i = 0; i < vectors; i++) {
        const Word *eights = cells[i].words;

        __builtin_prefetch(values + i * PS_LANES + PREFETCH_VALUES, 1);
        join_digits(&cells[i], WHOLE_WORDS);

        Word number = PS_INTRINSIC(mul_epu32)(eights[1], (Word){0} + 10000000) + eights[0];
        ps_vector_store(values + i * PS_LANES,
                        ps_vector_choose(is_blank[i], missing, to_double(number)));
    }
    return left;
}

/* Takes a batch of cells from `first` on, and returns a bit for each that is left. They are
 * expected to be quoted if the first one is. */
static guint64 parse_whole_numbers(const PsCellList *cells, gsize first, double *values)
{
    const guint32 *wanted = cells->wanted + first;
    gsize count = MIN(BATCH, cells->count - first);
    const guint32 *begins = cells->starts + wanted[0];
    const guint32 *nexts = begins + 1;
    gboolean quoted = cells->line[*begins] == '"';
    Picked picked;

    if (wanted[count - 1] - wanted[0] >= count) {
        for (gsize i = 0; i < count; i++)
            pick(&picked, i, cells, first + i);
        begins = picked.begins;
        nexts = picked.nexts;
    }

    /* The constants give each case a loop of its own. */
    return quoted ? parse_whole_batch(cells->line, begins, nexts, count, TRUE, values + first)
                  : parse_whole_batch(cells->line, begins, nexts, count, FALSE, values + first);
}

/* Returns a bit for each cell that is no plain number, or whose rounding is too close to call. */
PS_INLINE guint64 parse_decimal_batch(const PsCellList *cells, const Picked *picked, gsize count,
                                      gboolean quoted, double *numbers)
{
    gsize vectors = (count + PS_LANES - 1) / PS_LANES;
    Cells batch[VECTORS];
    Word decimals[VECTORS];
    PsVector powers[VECTORS];
    guint64 left = 0;

    for (gsize i = 0; i < vectors; i++)
        load_cells(&batch[i], cells->line, picked->begins + i * PS_LANES,
                   picked->nexts + i * PS_LANES, DECIMAL_WORDS, quoted);
    for (gsize i = 0; i < vectors; i++) {
        left |= get_bits(is_too_long(&batch[i], DECIMAL_WORDS)) << i * PS_LANES;
        decimals[i] = remove_mark(&batch[i], cells->mark);
    }
    for (gsize i = 0; i < vectors; i++) {
        left |= get_bits((batch[i].length == 0) | (decimals[i] > MOST_DECIMALS)) << i * PS_LANES;
        left |= keep_digits(&batch[i], DECIMAL_WORDS, quoted) << i * PS_LANES;
    }
    for (gsize i = 0; i < vectors; i++) {
        join_digits(&batch[i], DECIMAL_WORDS);
        powers[i] = power_of_ten(decimals[i]);
    }
    for (gsize i = 0; i < vectors; i++) {
        Word is_sure;

        ps_vector_store(numbers + i * PS_LANES, divide(batch[i].words, powers[i], &is_sure));
        left |= get_bits(~is_sure) << i * PS_LANES;
    }
    return left;
}

/* Takes up to a batch of the cells in `indexes`. Those that are left go to `others`, which may
 * overlap it from below, and their number is returned. */
static gsize parse_decimals(const PsCellList *cells, const guint32 *indexes, gsize count,
                            double *values, guint32 *others)
{
    double numbers[BATCH];
    Picked picked;
    gsize left = 0;

    /* The last cell fills the lanes that are over. */
    for (gsize i = 0; i < count; i++)
        pick(&picked, i, cells, indexes[i]);
    for (gsize i = count; i % PS_LANES != 0; i++)
        pick(&picked, i, cells, indexes[count - 1]);

    guint64 refused = cells->line[picked.begins[0]] == '"'
                          ? parse_decimal_batch(cells, &picked, count, TRUE, numbers)
                          : parse_decimal_batch(cells, &picked, count, FALSE, numbers);
    for (gsize i = 0; i < count; i++, refused >>= 1) {
        values[indexes[i]] = numbers[i];
        if (G_UNLIKELY(refused & 1))
            others[left++] = indexes[i];
    }
    return left;
}

gsize PS_THIS_PATH(ps_cell_list_parse_plain)(const PsCellList *cells, double *values,
                                             guint32 *others)
{
    gsize pending = 0;
    gsize left = 0;

    for (gsize first = 0; first < cells->count; first += BATCH) {
        for (guint64 bits = parse_whole_numbers(cells, first, values); bits != 0; bits &= bits - 1)
            others[pending++] = first + __builtin_ctzll(bits);
    }
    for (gsize done = 0; done < pending; done += BATCH)
        left +=
            parse_decimals(cells, others + done, MIN(BATCH, pending - done), values, others + left);
    return left;
}

#endif
