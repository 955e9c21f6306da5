/* The comparison operators. The right operand is converted to the type of the left one. */
#include "script/operators/operators.h"

#include <math.h>
#include <string.h>

typedef enum {
    ORDER_LESS = -1,
    ORDER_EQUAL,
    ORDER_GREATER,
    ORDER_NONE,         /* With NaN: every comparison but -ne is false. */
    ORDER_INCOMPARABLE, /* Unequal, and asking for the order is an error. */
} Order;

/* .NET sorts punctuation before digits and digits before letters, whatever their codes. */
static gunichar get_weight(gunichar c)
{
    static const char punctuation[] = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    const char *found = c < 0x80 && !g_ascii_isalnum(c) ? strchr(punctuation, (int)c) : NULL;

    return found ? (gunichar)(found - punctuation) : g_unichar_tolower(c) + sizeof punctuation;
}

int ps_script_compare_text(const char *a, const char *b, gboolean case_sensitive)
{
    int by_case = 0;

    for (; *a && *b; a = g_utf8_next_char(a), b = g_utf8_next_char(b)) {
        gunichar x = g_utf8_get_char(a);
        gunichar y = g_utf8_get_char(b);

        if (x == y)
            continue;
        if (get_weight(x) != get_weight(y))
            return get_weight(x) < get_weight(y) ? -1 : 1;
        if (case_sensitive && by_case == 0)
            by_case = g_unichar_islower(x) ? -1 : 1;
    }
    return *a || *b ? (*a != '\0') - (*b != '\0') : by_case;
}

gboolean ps_script_value_is_same(PsScriptValue a, PsScriptValue b, gboolean case_sensitive)
{
    if (a.type != b.type)
        return FALSE;
    if (a.type == PS_SCRIPT_VALUE_STRING)
        return ps_script_compare_text(a.text, b.text, case_sensitive) == 0;
    if (a.type == PS_SCRIPT_VALUE_DOUBLE)
        return a.number == b.number || (isnan(a.number) && isnan(b.number));
    return a.type == PS_SCRIPT_VALUE_NULL ||
           (a.type < PS_SCRIPT_VALUE_DOUBLE ? a.integer == b.integer : a.object == b.object);
}

static Order order_numbers(PsScriptValue a, PsScriptValue b)
{
    if (a.type != PS_SCRIPT_VALUE_DOUBLE && b.type != PS_SCRIPT_VALUE_DOUBLE)
        return (a.integer > b.integer) - (a.integer < b.integer);

    double x = ps_script_number_get(a);
    double y = ps_script_number_get(b);
    return isunordered(x, y) ? ORDER_NONE : (x > y) - (x < y);
}

/* $null lies between the negative numbers and zero, and before everything else. */
static Order order_against_null(PsScriptValue value)
{
    if (value.type == PS_SCRIPT_VALUE_NULL)
        return ORDER_EQUAL;
    return ps_script_value_is_number(value) && ps_script_number_get(value) < 0 ? ORDER_LESS
                                                                               : ORDER_GREATER;
}

static gboolean order_texts(PsScriptRun *run, gboolean case_sensitive, PsScriptValue left,
                            PsScriptValue right, Order *order)
{
    const char *a;
    const char *b;

    if (!ps_script_to_text(run, left, &a) || !ps_script_to_text(run, right, &b))
        return FALSE;
    *order = ps_script_compare_text(a, b, case_sensitive);
    return TRUE;
}

static Order order_number_and_other(PsScriptRun *run, PsScriptValue number, PsScriptValue other)
{
    if (other.type == PS_SCRIPT_VALUE_STRING) {
        run->until_check -= (gint64)strlen(other.text) / 4;
        other = *other.text ? ps_script_value_parse_number(other.text) : ps_script_value_integer(0);
    }
    if (other.type == PS_SCRIPT_VALUE_UNSET || other.type > PS_SCRIPT_VALUE_DOUBLE)
        return ORDER_INCOMPARABLE;
    return order_numbers(number, other);
}

static gboolean get_order(PsScriptRun *run, gboolean case_sensitive, PsScriptValue left,
                          PsScriptValue right, Order *order)
{
    if (right.type == PS_SCRIPT_VALUE_NULL)
        *order = order_against_null(left);
    else if (left.type == PS_SCRIPT_VALUE_NULL)
        *order = -order_against_null(right);
    else if (left.type == PS_SCRIPT_VALUE_BOOL)
        *order = order_numbers(left, ps_script_value_bool(ps_script_value_to_bool(run, right)));
    else if (left.type == PS_SCRIPT_VALUE_STRING ||
             (left.type == PS_SCRIPT_VALUE_CHAR &&
              (right.type == PS_SCRIPT_VALUE_STRING || right.type == PS_SCRIPT_VALUE_CHAR)))
        return order_texts(run, case_sensitive, left, right, order);
    else if (left.type <= PS_SCRIPT_VALUE_DOUBLE)
        *order = order_number_and_other(run, left, right);
    else
        *order = ps_script_value_is_same(left, right, TRUE) ? ORDER_EQUAL : ORDER_INCOMPARABLE;
    return TRUE;
}

static gboolean order_satisfies(Order order, PsScriptOperation operation)
{
    switch (operation) {
    case PS_SCRIPT_OP_EQ:
        return order == ORDER_EQUAL;
    case PS_SCRIPT_OP_NE:
        return order != ORDER_EQUAL;
    case PS_SCRIPT_OP_GT:
        return order == ORDER_GREATER;
    case PS_SCRIPT_OP_GE:
        return order == ORDER_GREATER || order == ORDER_EQUAL;
    case PS_SCRIPT_OP_LT:
        return order == ORDER_LESS;
    default:
        return order == ORDER_LESS || order == ORDER_EQUAL;
    }
}

static gboolean test_pattern(PsScriptRun *run, PsScriptOperation operation, gboolean case_sensitive,
                             PsScriptValue left, PsScriptValue right, gboolean keep_groups,
                             gboolean *holds)
{
    const char *text;
    const char *pattern;
    PsScriptValue groups = PS_SCRIPT_UNSET;

    if (!ps_script_to_text(run, left, &text) || !ps_script_to_text(run, right, &pattern))
        return FALSE;
    if (operation <= PS_SCRIPT_OP_NOT_LIKE
            ? !ps_script_wildcard_match(run, text, pattern, case_sensitive, holds)
            : !ps_script_regex_match(run, text, pattern, case_sensitive, holds,
                                     keep_groups ? &groups : NULL))
        return FALSE;
    if (groups.type != PS_SCRIPT_VALUE_UNSET)
        ps_script_variable_set(run, PS_SCRIPT_SLOT_MATCHES, groups);
    if (operation == PS_SCRIPT_OP_NOT_LIKE || operation == PS_SCRIPT_OP_NOT_MATCH)
        *holds = !*holds;
    return TRUE;
}

gboolean ps_script_test(PsScriptRun *run, PsScriptOperation operation, gboolean case_sensitive,
                        PsScriptValue left, PsScriptValue right, gboolean *holds)
{
    Order order;

    if (operation >= PS_SCRIPT_OP_LIKE)
        return test_pattern(run, operation, case_sensitive, left, right, TRUE, holds);
    if (!get_order(run, case_sensitive, left, right, &order))
        return FALSE;
    if (order == ORDER_INCOMPARABLE && operation > PS_SCRIPT_OP_NE) {
        g_autofree char *a = ps_script_value_quote(left);
        g_autofree char *b = ps_script_value_quote(right);

        return ps_script_run_fail(run, "Cannot compare %s with %s.", a, b);
    }
    *holds = order_satisfies(order, operation);
    return TRUE;
}

/* With a list on its left, a comparison gives the items for which it holds. */
static gboolean filter(PsScriptRun *run, PsScriptOperation operation, gboolean case_sensitive,
                       PsScriptValue items, PsScriptValue right, PsScriptValue *result)
{
    *result = ps_script_value_new_array(run);

    PsScriptLoop loop = ps_script_loop_begin(run);
    for (gsize i = 0; i < ps_script_value_get_count(items); i++) {
        PsScriptValue item;
        gboolean holds;

        if (!ps_script_loop_turn(run, &loop) || !ps_script_get_item(run, items, i, &item))
            return FALSE;
        if ((operation == PS_SCRIPT_OP_LIKE || operation == PS_SCRIPT_OP_NOT_LIKE) &&
            !ps_script_cast(run, (PsScriptType){PS_SCRIPT_TYPE_STRING}, item, &item))
            return FALSE;
        if (operation >= PS_SCRIPT_OP_LIKE
                ? !test_pattern(run, operation, case_sensitive, item, right, FALSE, &holds)
                : !ps_script_test(run, operation, case_sensitive, item, right, &holds))
            return FALSE;
        if (holds)
            ps_script_list_append(run, result->list, item);
    }
    return TRUE;
}

static gboolean contains(PsScriptRun *run, gboolean case_sensitive, PsScriptValue items,
                         PsScriptValue wanted, gboolean *found)
{
    gsize count = items.type == PS_SCRIPT_VALUE_NULL ? 1 : ps_script_value_get_count(items);
    PsScriptLoop loop = ps_script_loop_begin(run);

    *found = FALSE;
    for (gsize i = 0; i < count && !*found; i++) {
        PsScriptValue item;

        if (!ps_script_loop_turn(run, &loop) || !ps_script_get_item(run, items, i, &item) ||
            !ps_script_test(run, PS_SCRIPT_OP_EQ, case_sensitive, item, wanted, found))
            return FALSE;
    }
    return TRUE;
}

gboolean ps_script_compare(PsScriptRun *run, PsScriptOperation operation, gboolean case_sensitive,
                           PsScriptValue left, PsScriptValue right, PsScriptValue *result)
{
    gboolean holds;

    if (operation <= PS_SCRIPT_OP_LE && ps_script_value_is_number(left) &&
        ps_script_value_is_number(right)) {
        holds = order_satisfies(order_numbers(left, right), operation);
    } else if (operation >= PS_SCRIPT_OP_CONTAINS) {
        gboolean reversed = operation >= PS_SCRIPT_OP_IN;

        if (!contains(run, case_sensitive, reversed ? right : left, reversed ? left : right,
                      &holds))
            return FALSE;
        if (operation == PS_SCRIPT_OP_NOT_CONTAINS || operation == PS_SCRIPT_OP_NOT_IN)
            holds = !holds;
    } else if (ps_script_value_is_sequence(left)) {
        return filter(run, operation, case_sensitive, left, right, result);
    } else if (!ps_script_test(run, operation, case_sensitive, left, right, &holds)) {
        return FALSE;
    }
    *result = ps_script_value_bool(holds);
    return TRUE;
}
