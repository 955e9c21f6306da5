/* Turns rows into columns, a square of PS_LANES by PS_LANES values at a time. */
#include "log/store/transpose.h"

#include "base/vector.h"

/* Rows lie too far apart for the processor to fetch the next ones unasked. */
#define PREFETCH_ROWS 48

/* The lanes that interleave the first halves of two vectors, and the second halves. */
#if PS_LANES == 8
#define FIRST_HALVES 0, 8, 1, 9, 2, 10, 3, 11
#define SECOND_HALVES 4, 12, 5, 13, 6, 14, 7, 15
#elif PS_LANES == 4
#define FIRST_HALVES 0, 4, 1, 5
#define SECOND_HALVES 2, 6, 3, 7
#else
#define FIRST_HALVES 0, 2
#define SECOND_HALVES 1, 3
#endif

/* Interleaving the upper and lower halves of a square rotates the bits of each value's position by
 * one. After as many rounds as a lane's number has bits, row and column have changed places. */
PS_INLINE void transpose_square(PsTransposedColumn *columns, gsize row, const double *cells,
                                gsize stride)
{
    PsVector square[PS_LANES];

    for (gsize i = 0; i < PS_LANES; i++)
        square[i] = ps_vector_load(cells + (row + i) * stride);
    for (gsize size = 1; size < PS_LANES; size *= 2) {
        PsVector next[PS_LANES];

        for (gsize i = 0; i < PS_LANES / 2; i++) {
            PsVector upper = square[i], lower = square[i + PS_LANES / 2];

            next[2 * i] = __builtin_shufflevector(upper, lower, FIRST_HALVES);
            next[2 * i + 1] = __builtin_shufflevector(upper, lower, SECOND_HALVES);
        }
        for (gsize i = 0; i < PS_LANES; i++)
            square[i] = next[i];
    }
    for (gsize i = 0; i < PS_LANES; i++)
        ps_vector_store(columns[i].values + row, square[i]);
}

void PS_THIS_PATH(ps_transpose)(PsTransposedColumn *columns, gsize width, const double *cells,
                                gsize stride, gsize rows)
{
    gsize row = 0;

    for (; width == PS_TRANSPOSE_WIDTH && row + PS_LANES <= rows; row += PS_LANES) {
        for (gsize i = row; i < row + PS_LANES; i++)
            __builtin_prefetch(cells + MIN(i + PREFETCH_ROWS, rows - 1) * stride + width - 1);
        for (gsize column = 0; column < PS_TRANSPOSE_WIDTH; column += PS_LANES)
            transpose_square(columns + column, row, cells + column, stride);
    }
    for (; row < rows; row++) {
        for (gsize column = 0; column < width; column++)
            columns[column].values[row] = cells[row * stride + column];
    }
}
