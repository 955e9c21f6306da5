/* Deflate64 is RFC 1951 with three changes: the window has 64 KiB, the distance codes 30 and 31 are
 * in use, and the length code 285 is followed by 16 bits that are added to 3. */
#include "input/archives/deflate64.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

/* All but PIECE_SIZE, which is what we inflate at a time, are fixed by the format. */
#define WINDOW_SIZE ((gsize)64 << 10)
#define MAX_MATCH (3 + (gsize)G_MAXUINT16)
#define PIECE_SIZE ((gsize)256 << 10)

#define MAX_CODE_BITS 15
#define LITERAL_CODES 288
#define DISTANCE_CODES 32
#define LENGTH_CODES 19
#define END_OF_BLOCK 256
#define LONG_MATCH 285

/* Codes up to this length, which are nearly all that occur, take one look-up. */
#define FAST_BITS 10

/* A canonical Huffman code. */
typedef struct {
    guint16 fast[1 << FAST_BITS]; /* A symbol times 16 plus its length, by the next bits; or 0. */
    guint16 counts[MAX_CODE_BITS + 1];
    guint16 symbols[LITERAL_CODES]; /* In the order of their codes. */
} Code;

typedef struct {
    PsInput *input;
    guint64 offset;
    guint64 left; /* Packed bytes that are not read yet. */
    guint8 packed[PIECE_SIZE];
    gsize next;
    gsize filled;
    guint64 bits;
    int bit_count; /* Negative once more bits were taken than there are. */

    /* The window, then what is not handed over yet, from `fresh` to `end`. */
    guint8 out[WINDOW_SIZE + PIECE_SIZE + MAX_MATCH];
    gsize fresh;
    gsize end;
    PsInflatedFunc func;
    gpointer data;

    Code literals;
    Code distances;
    GError *error;
} Inflater;

static gboolean read_packed(Inflater *self)
{
    gssize size = self->error != NULL ? 0
                                      : ps_input_read_at(self->input, self->offset, self->packed,
                                                         MIN(self->left, PIECE_SIZE), &self->error);

    self->next = 0;
    self->filled = MAX(size, 0);
    self->offset += self->filled;
    self->left = size > 0 ? self->left - size : 0;
    return size > 0;
}

/* Makes sure of 16 bits, unless the data ends. */
static inline void refill(Inflater *self)
{
    if (self->bit_count >= 16 || self->bit_count < 0)
        return;
    for (; self->bit_count <= 56 && (self->next < self->filled || read_packed(self));
         self->bit_count += 8)
        self->bits |= (guint64)self->packed[self->next++] << self->bit_count;
}

static inline guint take_bits(Inflater *self, guint count)
{
    refill(self);

    guint value = self->bits & ((1u << count) - 1);
    self->bits >>= count;
    self->bit_count -= (int)count;
    return value;
}

static guint reverse_bits(guint code, guint length)
{
    guint reversed = 0;

    for (; length > 0; length--, code >>= 1)
        reversed = reversed << 1 | (code & 1);
    return reversed;
}

/* False where the lengths ask for more codes than there are. */
static gboolean build_code(Code *self, const guint8 *lengths, guint count)
{
    guint code = 0;
    guint used = 0;

    memset(self, 0, sizeof *self);
    for (guint length = 1; length <= MAX_CODE_BITS; length++, code <<= 1) {
        for (guint symbol = 0; symbol < count; symbol++) {
            if (lengths[symbol] != length)
                continue;
            if (code >> length != 0)
                return FALSE;
            for (guint i = reverse_bits(code++, length); length <= FAST_BITS && i < 1 << FAST_BITS;
                 i += 1 << length)
                self->fast[i] = symbol << 4 | length;
            self->counts[length]++;
            self->symbols[used++] = symbol;
        }
    }
    return TRUE;
}

/* Returns LITERAL_CODES, which is no symbol, for bits that are no code. */
static inline guint take_symbol(Inflater *self, const Code *code)
{
    refill(self);

    guint entry = code->fast[self->bits & ((1 << FAST_BITS) - 1)];
    if (entry != 0) {
        take_bits(self, entry & 15);
        return entry >> 4;
    }

    /* `rank` is the code's place among those of the current length. */
    for (guint length = 1, rank = 0, shorter = 0; length <= MAX_CODE_BITS; length++) {
        rank = rank << 1 | take_bits(self, 1);
        if (rank < code->counts[length])
            return code->symbols[shorter + rank];
        rank -= code->counts[length];
        shorter += code->counts[length];
    }
    return LITERAL_CODES;
}

static gboolean hand_over(Inflater *self)
{
    gsize kept = MIN(self->end, WINDOW_SIZE);

    if (self->error != NULL ||
        !self->func(self->out + self->fresh, self->end - self->fresh, self->data, &self->error))
        return FALSE;
    memmove(self->out, self->out + self->end - kept, kept);
    self->fresh = self->end = kept;
    return TRUE;
}

static inline gboolean make_room(Inflater *self)
{
    return self->end < WINDOW_SIZE + PIECE_SIZE || hand_over(self);
}

static gboolean copy_stored(Inflater *self)
{
    take_bits(self, self->bit_count & 7);

    guint length = take_bits(self, 16);
    if ((length ^ take_bits(self, 16)) != G_MAXUINT16 || !make_room(self))
        return FALSE;
    for (; length > 0; length--) {
        guint8 byte = take_bits(self, 8);

        if (self->bit_count < 0)
            return FALSE;
        self->out[self->end++] = byte;
    }
    return TRUE;
}

static void use_fixed_codes(Inflater *self)
{
    guint8 lengths[LITERAL_CODES];

    for (guint i = 0; i < LITERAL_CODES; i++)
        lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : 8;
    build_code(&self->literals, lengths, LITERAL_CODES);
    memset(lengths, 5, DISTANCE_CODES);
    build_code(&self->distances, lengths, DISTANCE_CODES);
}

/* The lengths are coded themselves: 16 repeats the last one, and 17 and 18 are runs of zeros. */
static gboolean read_lengths(Inflater *self, const Code *code, guint8 *lengths, guint count)
{
    for (guint done = 0; done < count;) {
        guint symbol = take_symbol(self, code);
        guint run = symbol < 16    ? 1
                    : symbol == 16 ? 3 + take_bits(self, 2)
                    : symbol == 17 ? 3 + take_bits(self, 3)
                                   : 11 + take_bits(self, 7);

        if (symbol >= LENGTH_CODES || done + run > count || (symbol == 16 && done == 0))
            return FALSE;
        memset(lengths + done,
               symbol < 16    ? (int)symbol
               : symbol == 16 ? lengths[done - 1]
                              : 0,
               run);
        done += run;
    }
    return TRUE;
}

static gboolean read_codes(Inflater *self)
{
    static const guint8 order[LENGTH_CODES] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                               11, 4,  12, 3, 13, 2, 14, 1, 15};
    guint8 lengths[LITERAL_CODES + DISTANCE_CODES] = {0};
    guint literals = 257 + take_bits(self, 5);
    guint distances = 1 + take_bits(self, 5);
    Code code;

    for (guint i = 0, count = 4 + take_bits(self, 4); i < count; i++)
        lengths[order[i]] = take_bits(self, 3);
    return build_code(&code, lengths, LENGTH_CODES) &&
           read_lengths(self, &code, lengths, literals + distances) &&
           build_code(&self->literals, lengths, literals) &&
           build_code(&self->distances, lengths + literals, distances);
}

/* Lengths and distances are like floating-point numbers: a symbol holds an exponent and the first
 * `precision` bits, and the other bits follow it. */
static inline gsize take_number(Inflater *self, guint symbol, guint precision)
{
    guint lead = 1u << precision;

    if (symbol < 2 * lead)
        return symbol;

    guint extra = (symbol >> precision) - 1;
    return ((gsize)(lead | (symbol & (lead - 1))) << extra) + take_bits(self, extra);
}

static gboolean copy_match(Inflater *self, guint symbol)
{
    gsize length = 3 + (symbol == LONG_MATCH ? take_bits(self, 16)
                                             : take_number(self, symbol - END_OF_BLOCK - 1, 2));
    guint code = take_symbol(self, &self->distances);
    gsize distance = code < DISTANCE_CODES ? 1 + take_number(self, code, 1) : G_MAXSIZE;
    guint8 *target = self->out + self->end;

    if (distance > self->end || self->bit_count < 0)
        return FALSE;

    const guint8 *source = target - distance;
    self->end += length;
    if (distance >= length)
        memcpy(target, source, length);
    for (gsize i = 0; distance < length && i < length; i++)
        target[i] = source[i];
    return TRUE;
}

static gboolean inflate_symbols(Inflater *self)
{
    while (make_room(self)) {
        guint symbol = take_symbol(self, &self->literals);

        if (self->bit_count < 0 || symbol > LONG_MATCH)
            return FALSE;
        if (symbol == END_OF_BLOCK)
            return TRUE;
        if (symbol < END_OF_BLOCK)
            self->out[self->end++] = symbol;
        else if (!copy_match(self, symbol))
            return FALSE;
    }
    return FALSE;
}

static gboolean inflate_block(Inflater *self)
{
    switch (take_bits(self, 2)) {
    case 0:
        return copy_stored(self);
    case 1:
        use_fixed_codes(self);
        return inflate_symbols(self);
    case 2:
        return read_codes(self) && inflate_symbols(self);
    default:
        return FALSE;
    }
}

gboolean ps_deflate64_inflate(PsInput *input, guint64 offset, guint64 size, PsInflatedFunc func,
                              gpointer data, GError **error)
{
    g_return_val_if_fail(input != NULL && func != NULL, FALSE);

    g_autofree Inflater *self = g_new0(Inflater, 1);
    gboolean is_sound = TRUE;
    self->input = input;
    self->offset = offset;
    self->left = size;
    self->func = func;
    self->data = data;
    for (gboolean is_last = FALSE; is_sound && !is_last;) {
        is_last = (gboolean)take_bits(self, 1);
        is_sound = inflate_block(self) && self->bit_count >= 0;
    }
    if (!hand_over(self)) {
        g_propagate_error(error, self->error);
        return FALSE;
    }
    if (!is_sound)
        ps_error_set(error, PS_ERROR_DAMAGED, "%s",
                     NC_("phrase", "its data is cut short or altered"));
    return is_sound;
}
