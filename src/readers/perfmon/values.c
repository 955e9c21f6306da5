/* The quick way through blanks and plain numbers: a first pass in the instructions that the
 * processor has, and then fast_float for each cell that is left. */
#include "readers/perfmon/values.h"

#include "base/decimal.h"
#include "input/text/digits.h"
#include "readers/perfmon/vector-values.h"

#include <math.h>

/* Up to this many digits, a whole number is a double without rounding. */
#define MOST_WHOLE_DIGITS 15

typedef struct {
    const char *end;
    gsize length;
} Cell;

/* Without its quotes. */
static inline Cell get_cell(const PsCellList *cells, gsize index)
{
    const guint32 *starts = cells->starts + cells->wanted[index];
    Cell cell = {cells->line + starts[1] - 1, starts[1] - starts[0] - 1};

    if (cell.length >= 2 && cells->line[starts[0]] == '"' && cell.end[-1] == '"')
        return (Cell){cell.end - 1, cell.length - 2};
    return cell;
}

/* Which cells hold a whole number cannot be predicted, so this treats all alike. */
gsize ps_cell_list_parse_plain_portable(const PsCellList *cells, double *values, guint32 *others)
{
    gsize left = 0;

    for (gsize i = 0; i < cells->count; i++) {
        Cell cell = get_cell(cells, i);
        gsize length = CLAMP(cell.length, 1, MOST_WHOLE_DIGITS);
        guint64 high = length > 8 ? ps_digits_load(cell.end - 8, length - 8) : 0;
        guint64 low = ps_digits_load(cell.end, MIN(length, 8));

        values[i] = (double)(gint64)(ps_digits_join(high) * 100000000 + ps_digits_join(low));
        others[left] = i;
        left += !(ps_digits_are_valid(high) & ps_digits_are_valid(low) & (length == cell.length));
    }
    return left;
}

/* Takes what it can of the `count` cells in `others`, and returns how many stay listed there. */
static gsize parse_singly(const PsCellList *cells, double *values, guint32 *others, gsize count)
{
    gsize left = 0;

    for (gsize i = 0; i < count; i++) {
        Cell cell = get_cell(cells, others[i]);
        double *value = &values[others[i]];

        if (cell.length == 0 || (cell.length == 1 && cell.end[-1] == ' '))
            *value = (double)NAN;
        else if (!ps_decimal_parse(cell.end - cell.length, cell.length, cells->mark, value))
            others[left++] = others[i];
    }
    return left;
}

gsize ps_cell_list_parse(const PsCellList *cells, PsVectorPath path, double *values,
                         guint32 *others)
{
    gsize left = PS_ON_PATH(path, ps_cell_list_parse_plain)(cells, values, others);

    return parse_singly(cells, values, others, left);
}
