/* Conversions to truth, numbers and text, which operators make on their own. */
#include "script/operators/operators.h"

#include "base/error.h"
#include "script/syntax/lexer.h"

#include <math.h>
#include <string.h>

/* In characters. A whole counter path fits into a message. */
#define LONGEST_QUOTATION 120

const char *ps_script_value_describe(PsScriptValue value)
{
    static const char *const descriptions[] = {
        [PS_SCRIPT_VALUE_UNSET] = "nothing",        [PS_SCRIPT_VALUE_NULL] = "$null",
        [PS_SCRIPT_VALUE_BOOL] = "a boolean",       [PS_SCRIPT_VALUE_CHAR] = "a character",
        [PS_SCRIPT_VALUE_INT] = "a number",         [PS_SCRIPT_VALUE_LONG] = "a number",
        [PS_SCRIPT_VALUE_DOUBLE] = "a number",      [PS_SCRIPT_VALUE_STRING] = "a string",
        [PS_SCRIPT_VALUE_ARRAY] = "an array",       [PS_SCRIPT_VALUE_LIST] = "a list",
        [PS_SCRIPT_VALUE_TABLE] = "a hashtable",    [PS_SCRIPT_VALUE_RECORD] = "an object",
        [PS_SCRIPT_VALUE_BLOCK] = "a script block",
    };

    return value.type == PS_SCRIPT_VALUE_OBJECT ? value.object->class->description
                                                : descriptions[value.type];
}

static const char *format_double(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
    if (isnan(number))
        return "NaN";
    if (isinf(number))
        return number > 0 ? "Infinity" : "-Infinity";
    return g_strdelimit(g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", number), "e",
                        'E');
}

/* The text of a value without looking into it, so that a cycle does no harm. */
static const char *get_shallow_text(char buffer[G_ASCII_DTOSTR_BUF_SIZE], PsScriptValue value)
{
    switch (value.type) {
    case PS_SCRIPT_VALUE_UNSET:
    case PS_SCRIPT_VALUE_NULL:
        return "";
    case PS_SCRIPT_VALUE_BOOL:
        return value.integer ? "True" : "False";
    case PS_SCRIPT_VALUE_CHAR:
        buffer[g_unichar_to_utf8((gunichar)value.integer, buffer)] = '\0';
        return buffer;
    case PS_SCRIPT_VALUE_INT:
    case PS_SCRIPT_VALUE_LONG:
        g_snprintf(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%" G_GINT64_FORMAT, value.integer);
        return buffer;
    case PS_SCRIPT_VALUE_DOUBLE:
        return format_double(buffer, value.number);
    case PS_SCRIPT_VALUE_STRING:
        return value.text;
    case PS_SCRIPT_VALUE_ARRAY:
        return "System.Object[]";
    case PS_SCRIPT_VALUE_LIST:
        return "System.Collections.ArrayList";
    case PS_SCRIPT_VALUE_TABLE:
        return "System.Collections.Hashtable";
    case PS_SCRIPT_VALUE_OBJECT:
        if (value.object->class->to_string)
            return value.object->class->to_string(value.object);
        break;
    case PS_SCRIPT_VALUE_RECORD:
    case PS_SCRIPT_VALUE_BLOCK:
        break;
    }
    return ps_script_value_describe(value);
}

char *ps_script_value_quote(PsScriptValue value)
{
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    if (ps_script_value_is_number(value))
        return g_strdup(get_shallow_text(buffer, value));
    if (value.type != PS_SCRIPT_VALUE_STRING && value.type != PS_SCRIPT_VALUE_CHAR)
        return g_strdup(ps_script_value_describe(value));

    const char *text = get_shallow_text(buffer, value);
    const char *end = text;
    for (int i = 0; i < LONGEST_QUOTATION && *end; i++)
        end = g_utf8_next_char(end);
    return g_strdup_printf("'%.*s%s'", (int)(end - text), text, *end ? "..." : "");
}

static gboolean is_true_item(PsScriptValue value)
{
    switch (value.type) {
    case PS_SCRIPT_VALUE_UNSET:
    case PS_SCRIPT_VALUE_NULL:
        return FALSE;
    case PS_SCRIPT_VALUE_BOOL:
    case PS_SCRIPT_VALUE_CHAR:
    case PS_SCRIPT_VALUE_INT:
    case PS_SCRIPT_VALUE_LONG:
        return value.integer != 0;
    case PS_SCRIPT_VALUE_DOUBLE:
        return value.number != 0;
    case PS_SCRIPT_VALUE_STRING:
        return value.text[0] != '\0';
    default:
        return ps_script_value_get_count(value) > 0;
    }
}

gboolean ps_script_value_to_bool(PsScriptRun *run, PsScriptValue value)
{
    PsScriptValue item;

    if (value.type >= PS_SCRIPT_VALUE_ARRAY && ps_script_value_get_count(value) == 1 &&
        ps_script_value_get_item(run, value, 0, &item, NULL))
        return is_true_item(item);
    return is_true_item(value);
}

static PsScriptValue parse_trimmed_number(const char *text)
{
    gboolean negative = *text == '-';
    const char *digits = text + (negative || *text == '+');
    PsScriptValue number;
    const char *end = ps_script_lexer_scan_number(digits, &number);

    if (!end && g_ascii_strcasecmp(digits, "NaN") == 0)
        return ps_script_value_double((double)NAN);
    if (!end && g_ascii_strcasecmp(digits, "Infinity") == 0)
        return ps_script_value_double(negative ? -HUGE_VAL : HUGE_VAL);
    if (!end || end[strspn(end, " \t\r\n")] != '\0')
        return PS_SCRIPT_UNSET;
    return negative ? ps_script_number_negate(number) : number;
}

PsScriptValue ps_script_value_parse_number(const char *text)
{
    text += strspn(text, " \t\r\n");

    /* Commas may group the digits before the point: "1,024". */
    gsize whole = strspn(text, "+-0123456789,");
    if (!memchr(text, ',', whole) || !g_ascii_isdigit(text[*text == '-' || *text == '+']))
        return parse_trimmed_number(text);

    g_autoptr(GString) plain = g_string_new(NULL);
    for (gsize i = 0; text[i]; i++) {
        if (i >= whole || text[i] != ',')
            g_string_append_c(plain, text[i]);
    }
    return parse_trimmed_number(plain->str);
}

static gboolean convert_to_number(PsScriptValue value, PsScriptValue *number, GError **error)
{
    if (ps_script_value_is_number(value))
        *number = value;
    else if (value.type <= PS_SCRIPT_VALUE_CHAR)
        *number = ps_script_value_integer(value.type <= PS_SCRIPT_VALUE_NULL ? 0 : value.integer);
    else if (value.type != PS_SCRIPT_VALUE_STRING)
        *number = PS_SCRIPT_UNSET;
    else if (value.text[strspn(value.text, " \t\r\n")] == '\0')
        *number = ps_script_value_integer(0);
    else
        *number = ps_script_value_parse_number(value.text);
    if (number->type != PS_SCRIPT_VALUE_UNSET)
        return TRUE;

    g_autofree char *quoted = ps_script_value_quote(value);
    g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "Cannot convert %s to a number.", quoted);
    return FALSE;
}

gboolean ps_script_to_number(PsScriptRun *run, PsScriptValue value, PsScriptValue *number)
{
    if (value.type == PS_SCRIPT_VALUE_STRING &&
        !ps_script_run_step(run, 4 + strlen(value.text) / 4))
        return FALSE;
    return convert_to_number(value, number, &run->error);
}

gboolean ps_script_value_to_double(PsScriptValue value, double *number, GError **error)
{
    g_return_val_if_fail(number != NULL, FALSE);

    if (!convert_to_number(value, &value, error))
        return FALSE;
    *number = ps_script_number_get(value);
    return TRUE;
}

gboolean ps_script_value_to_integer(PsScriptValue value, gint64 *integer, GError **error)
{
    g_return_val_if_fail(integer != NULL, FALSE);

    if (!convert_to_number(value, &value, error))
        return FALSE;
    if (value.type != PS_SCRIPT_VALUE_DOUBLE) {
        *integer = value.integer;
        return TRUE;
    }
    if (value.number >= -0x1p63 && value.number < 0x1p63) {
        *integer = (gint64)rint(value.number);
        return TRUE;
    }

    g_autofree char *quoted = ps_script_value_quote(value);
    g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "Cannot convert %s to an integer.", quoted);
    return FALSE;
}

gboolean ps_script_to_int(PsScriptRun *run, PsScriptValue value, int *integer)
{
    if (value.type != PS_SCRIPT_VALUE_INT &&
        !ps_script_cast(run, (PsScriptType){PS_SCRIPT_TYPE_INT}, value, &value))
        return FALSE;
    *integer = (int)value.integer;
    return TRUE;
}

static gboolean append_shallow(PsScriptRun *run, GString *target, const char *before,
                               PsScriptValue value)
{
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    gsize start = target->len;

    g_string_append(target, before);
    g_string_append(target, get_shallow_text(buffer, value));
    return ps_script_run_check_string(run, target->len) &&
           ps_script_run_step(run, (ps_script_value_is_number(value) ? 12 : 2) +
                                       (target->len - start) / 32);
}

static gboolean append_items(PsScriptRun *run, GString *target, PsScriptValue items,
                             const char *separator)
{
    for (gsize i = 0; i < ps_script_value_get_count(items); i++) {
        PsScriptValue item;

        if (!ps_script_get_item(run, items, i, &item) ||
            !append_shallow(run, target, i > 0 ? separator : "", item))
            return FALSE;
    }
    return TRUE;
}

static gboolean append_record(PsScriptRun *run, GString *target, const PsScriptHashtable *record)
{
    g_string_append(target, "@{");
    for (gsize i = 0; i < ps_script_hashtable_get_count(record); i++) {
        if (!append_shallow(run, target, i > 0 ? "; " : "",
                            ps_script_hashtable_get_key(record, i)) ||
            !append_shallow(run, target, "=", ps_script_hashtable_get_item(record, i)))
            return FALSE;
    }
    g_string_append_c(target, '}');
    return TRUE;
}

gboolean ps_script_append_text(PsScriptRun *run, GString *target, PsScriptValue value)
{
    if (value.type == PS_SCRIPT_VALUE_RECORD)
        return append_record(run, target, value.table);
    if (ps_script_value_is_sequence(value) &&
        (ps_script_value_is_list(value) || !value.object->class->to_string))
        return append_items(run, target, value, " ");
    return append_shallow(run, target, "", value);
}

gboolean ps_script_finish_text(PsScriptRun *run, const GString *text, PsScriptValue *result)
{
    if (!ps_script_run_check_string(run, text->len))
        return FALSE;
    *result = ps_script_heap_new_string(run, text->str, text->len);
    return ps_script_run_step(run, 4 + text->len / 32);
}

gboolean ps_script_join(PsScriptRun *run, PsScriptValue items, const char *separator,
                        PsScriptValue *result)
{
    g_autoptr(GString) text = g_string_new(NULL);

    return append_items(run, text, items, separator) && ps_script_finish_text(run, text, result);
}

gboolean ps_script_to_text(PsScriptRun *run, PsScriptValue value, const char **text)
{
    if (value.type != PS_SCRIPT_VALUE_STRING) {
        g_autoptr(GString) converted = g_string_new(NULL);

        if (!ps_script_append_text(run, converted, value) ||
            !ps_script_finish_text(run, converted, &value))
            return FALSE;
    }
    *text = value.text;
    return ps_script_run_step(run, strlen(value.text) / 2);
}

const char *ps_script_value_to_string(PsScriptRun *run, PsScriptValue value, GError **error)
{
    g_return_val_if_fail(run != NULL, NULL);

    const char *text;

    if (ps_script_to_text(run, value, &text))
        return text;
    g_propagate_error(error, g_steal_pointer(&run->error));
    return NULL;
}
