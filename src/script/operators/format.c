/* The -f operator and the format strings of .NET, in the en-US culture. */
#include "script/operators/operators.h"

#include <math.h>
#include <string.h>

/* Nearly twice the digits that a double has. */
#define MAX_PRECISION 30

/* Room for the largest double with that many places, or for the padded digits of an integer. */
#define DIGITS_SIZE 400

/* Of {0,8}. The padding is made before the length of the text is checked. */
#define MAX_WIDTH 10000

static void format_double(char digits[DIGITS_SIZE], double number, int places, char conversion)
{
    char format[16];

    g_snprintf(format, sizeof format, "%%.%d%c", places, conversion);
    g_ascii_formatd(digits, DIGITS_SIZE, format, number);
}

typedef struct {
    int least_digits; /* Before the point. */
    int least_places;
    int most_places;
    gboolean grouped;
} Layout;

/* Rounds to the most places, then pads the whole part with zeros and groups it by thousands, and
 * drops trailing zeros down to the fewest places. */
static void append_fixed(GString *target, double number, Layout layout)
{
    char digits[DIGITS_SIZE];

    format_double(digits, fabs(number), layout.most_places, 'f');

    int whole = (int)strcspn(digits, ".");
    const char *fraction = digits + whole + (digits[whole] == '.');
    int places = layout.most_places;
    int significant = whole == 1 && digits[0] == '0' ? 0 : whole;

    if (number < 0)
        g_string_append_c(target, '-');
    for (int left = MAX(significant, layout.least_digits); left > 0; left--) {
        g_string_append_c(target, left > whole ? '0' : digits[whole - left]);
        if (layout.grouped && left > 1 && left % 3 == 1)
            g_string_append_c(target, ',');
    }
    while (places > layout.least_places && fraction[places - 1] == '0')
        places--;
    if (places > 0)
        g_string_append_printf(target, ".%.*s", places, fraction);
}

static void append_scientific(GString *target, double number, int places, char letter)
{
    char digits[DIGITS_SIZE];

    format_double(digits, number, places, 'e');

    char *exponent = strchr(digits, 'e');
    g_string_append_printf(target, "%.*s%c%+04d", (int)(exponent - digits), digits, letter,
                           (int)g_ascii_strtoll(exponent + 1, NULL, 10));
}

static gboolean append_integer(GString *target, PsScriptValue value, char letter, int width)
{
    guint64 bits =
        value.type == PS_SCRIPT_VALUE_INT ? (guint32)value.integer : (guint64)value.integer;

    if (value.type == PS_SCRIPT_VALUE_DOUBLE)
        return FALSE;
    if (letter == 'X')
        g_string_append_printf(target, "%.*" G_GINT64_MODIFIER "X", width, bits);
    else if (letter == 'x')
        g_string_append_printf(target, "%.*" G_GINT64_MODIFIER "x", width, bits);
    else
        g_string_append_printf(target, "%.*" G_GINT64_FORMAT, width, value.integer);
    return TRUE;
}

/* A letter and perhaps a precision, as in N2. */
static gboolean append_standard(GString *target, PsScriptValue value, const char *specifier)
{
    double number = ps_script_number_get(value);
    gboolean has_precision = specifier[1] != '\0';
    guint64 precision = 2;

    if (has_precision &&
        !g_ascii_string_to_unsigned(specifier + 1, 10, 0, MAX_PRECISION, &precision, NULL))
        return FALSE;

    int places = (int)precision;
    switch (g_ascii_toupper(*specifier)) {
    case 'F':
    case 'N':
        append_fixed(target, number,
                     (Layout){1, places, places, g_ascii_toupper(*specifier) == 'N'});
        return TRUE;
    case 'P':
        append_fixed(target, number * 100, (Layout){1, places, places, TRUE});
        g_string_append_c(target, '%');
        return TRUE;
    case 'E':
        append_scientific(target, number, has_precision ? places : 6, *specifier);
        return TRUE;
    case 'D':
    case 'X':
        return append_integer(target, value, *specifier, has_precision ? MAX(places, 1) : 1);
    default:
        return FALSE;
    }
}

/* A picture such as #,##0.00, with any text before and after it. */
static gboolean append_custom(GString *target, double number, const char *specifier)
{
    const char *picture = specifier + strcspn(specifier, "0#.");
    const char *end = picture + strspn(picture, "0#.,");
    Layout layout = {0};
    gboolean after_point = FALSE;

    if (end == picture || end - picture > MAX_PRECISION || end[-1] == ',' || strpbrk(end, "0#") ||
        strpbrk(specifier, ";\\'\""))
        return FALSE;
    for (const char *at = picture; at < end; at++) {
        if (*at == '.')
            after_point = TRUE;
        else if (*at == ',')
            layout.grouped = TRUE;
        else if (after_point)
            layout.most_places++;
        else if (*at == '0' || layout.least_digits > 0)
            layout.least_digits++;
        if (*at == '0' && after_point)
            layout.least_places = layout.most_places;
    }

    /* Unlike the standard formats, a picture rounds the decimal digits, and halves away from 0. */
    double scaled = fabs(number) * (strchr(specifier, '%') ? 100 : 1) * (1 + 0x1p-51);
    if (number < 0)
        g_string_append_c(target, '-');
    g_string_append_len(target, specifier, picture - specifier);
    append_fixed(target, scaled, layout);
    g_string_append(target, end);
    return TRUE;
}

gboolean ps_script_format_append(PsScriptRun *run, GString *target, PsScriptValue value,
                                 const char *specifier)
{
    /* The bound leaves room for a percentage, and keeps NaN and infinities out. */
    if (!*specifier || !ps_script_value_is_number(value) ||
        !(fabs(ps_script_number_get(value)) < 1e300))
        return ps_script_append_text(run, target, value);

    gboolean standard =
        g_ascii_isalpha(*specifier) && specifier[1 + strspn(specifier + 1, "0123456789")] == '\0';
    if (standard ? append_standard(target, value, specifier)
                 : append_custom(target, ps_script_number_get(value), specifier))
        return ps_script_run_step(run, 100);

    g_autofree char *format = ps_script_value_quote(ps_script_value_static_string(specifier));
    g_autofree char *quoted = ps_script_value_quote(value);
    return ps_script_run_fail(run, "The format %s cannot be applied to %s.", format, quoted);
}

/* `item` is the text between the braces: index[,width][:specifier]. */
static gboolean append_item(PsScriptRun *run, GString *target, const char *item,
                            PsScriptValue arguments)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gsize count = arguments.type == PS_SCRIPT_VALUE_NULL ? 1 : ps_script_value_get_count(arguments);
    char *rest;
    guint64 index = g_ascii_strtoull(item, &rest, 10);
    gint64 width = *rest == ',' ? g_ascii_strtoll(rest + 1, &rest, 10) : 0;
    PsScriptValue value;

    if (!g_ascii_isdigit(*item) || (*rest && *rest != ':') || width < -MAX_WIDTH ||
        width > MAX_WIDTH)
        return ps_script_run_fail(run, "A format item must look like {0}, {0,8} or {0:N2}.");
    if (index >= count)
        return ps_script_run_fail(run, "The format needs more values than it is given.");
    if (!ps_script_get_item(run, arguments, index, &value) ||
        !ps_script_format_append(run, text, value, *rest ? rest + 1 : ""))
        return FALSE;

    int padding = (int)MAX(ABS(width) - g_utf8_strlen(text->str, -1), 0);
    g_string_append_printf(target, "%*s%s%*s", width > 0 ? padding : 0, "", text->str,
                           width < 0 ? padding : 0, "");
    return ps_script_run_check_string(run, target->len) &&
           ps_script_run_step(run, PS_SCRIPT_STEPS_TO_CONSTRUCT + text->len / 4);
}

gboolean ps_script_format_composite(PsScriptRun *run, PsScriptValue format, PsScriptValue arguments,
                                    PsScriptValue *result)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *at;

    if (!ps_script_to_text(run, format, &at))
        return FALSE;
    while (*at) {
        gboolean brace = *at == '{' || *at == '}';

        if (!brace || at[1] == at[0]) {
            g_string_append_c(text, *at);
            at += brace ? 2 : 1;
            continue;
        }

        const char *close = *at == '{' ? strchr(at, '}') : NULL;
        if (!close)
            return ps_script_run_fail(
                run, "A brace in the format has no partner; write {{ or }} for one.");

        g_autofree char *item = g_strndup(at + 1, close - at - 1);
        if (!append_item(run, text, item, arguments))
            return FALSE;
        at = close + 1;
    }
    return ps_script_finish_text(run, text, result);
}
