/* The lexer. Like PowerShell's, it accepts the dashes, quotes and spaces that word processors
 * substitute, since rules are often pasted from documents. */
#include "script/syntax/lexer.h"

#include <errno.h>
#include <math.h>
#include <string.h>

static gboolean is_dash(const char *at)
{
    gunichar c = g_utf8_get_char(at);

    return c == '-' || (c >= 0x2013 && c <= 0x2015);
}

static gboolean is_single_quote(const char *at)
{
    gunichar c = g_utf8_get_char(at);

    return c == '\'' || (c >= 0x2018 && c <= 0x201b);
}

static gboolean is_double_quote(const char *at)
{
    gunichar c = g_utf8_get_char(at);

    return c == '"' || (c >= 0x201c && c <= 0x201e);
}

static gboolean is_space(const char *at)
{
    gunichar c = g_utf8_get_char(at);

    return g_unichar_isspace(c) || c == '\v' || c == 0xfeff;
}

static gboolean is_name_character(const char *at)
{
    return *at == '_' || g_unichar_isalnum(g_utf8_get_char(at));
}

static const char *skip_name(const char *at)
{
    while (is_name_character(at))
        at = g_utf8_next_char(at);
    return at;
}

static gboolean ends_argument(const char *at)
{
    return *at == '\0' || strchr("(){};,|&", *at) || is_space(at);
}

void ps_script_lexer_init(PsScriptLexer *self, const char *const *names, GStringChunk *strings)
{
    *self = (PsScriptLexer){g_ptr_array_new(), strings, g_string_new(NULL)};
    for (; names && *names; names++) {
        if (g_utf8_validate(*names, -1, NULL) && *skip_name(*names) != '\0')
            g_ptr_array_add(self->odd_names, (gpointer)*names);
    }
}

void ps_script_lexer_clear(PsScriptLexer *self)
{
    g_ptr_array_unref(self->odd_names);
    g_string_free(self->buffer, TRUE);
}

static PsScriptToken make_token(PsScriptLexer *self, PsScriptTokenKind kind, const char *begin,
                                const char *end)
{
    return (PsScriptToken){kind, begin, end,
                           g_string_chunk_insert_const(self->strings, self->buffer->str)};
}

static PsScriptToken slice_token(PsScriptLexer *self, PsScriptTokenKind kind, const char *begin,
                                 const char *text, const char *end)
{
    g_string_append_len(self->buffer, text, end - text);
    return make_token(self, kind, begin, end);
}

static PsScriptToken error_token(const char *at, const char *message)
{
    return (PsScriptToken){PS_SCRIPT_TOKEN_ERROR, at, at, message};
}

static const char *skip_digits(const char *at)
{
    while (g_ascii_isdigit(*at))
        at++;
    return at;
}

static const char *scan_hexadecimal(const char *text, PsScriptValue *number)
{
    char *end;

    errno = 0;
    guint64 bits = g_ascii_strtoull(text, &end, 16);
    if (errno != 0)
        return NULL;
    /* The digits are a bit pattern: 0xFFFFFFFF is -1. */
    *number = bits <= G_MAXUINT32
                  ? ps_script_value_integer((gint32)bits)
                  : (PsScriptValue){.type = PS_SCRIPT_VALUE_LONG, .integer = (gint64)bits};
    return end;
}

/* Returns the end of the number, or NULL. The dots of 1..5 are an operator, and an integer that
 * overflows becomes a double. */
static const char *scan_decimal(const char *text, PsScriptValue *number)
{
    const char *whole_end = skip_digits(text);
    const char *end = whole_end;

    if (*end == '.' && end[1] != '.')
        end = skip_digits(end + 1);
    if (whole_end == text && end <= text + 1)
        return NULL;
    if (g_ascii_tolower(*end) == 'e') {
        const char *digits = end + (end[1] == '+' || end[1] == '-' ? 2 : 1);

        if (g_ascii_isdigit(*digits))
            end = skip_digits(digits);
    }

    errno = 0;
    if (end == whole_end)
        *number = ps_script_value_integer(g_ascii_strtoll(text, NULL, 10));
    if (end != whole_end || errno != 0)
        *number = ps_script_value_double(g_ascii_strtod(text, NULL));
    return end;
}

static const char *scan_suffix(const char *at, PsScriptValue *number)
{
    static const char multipliers[] = "kmgtp";

    if (g_ascii_tolower(*at) == 'l' && number->type != PS_SCRIPT_VALUE_DOUBLE) {
        number->type = PS_SCRIPT_VALUE_LONG;
        at++;
    } else if (g_ascii_tolower(*at) == 'd') {
        if (number->type != PS_SCRIPT_VALUE_DOUBLE)
            *number = ps_script_value_double((double)number->integer);
        at++;
    }

    const char *multiplier = *at ? strchr(multipliers, g_ascii_tolower(*at)) : NULL;
    if (!multiplier || g_ascii_tolower(at[1]) != 'b')
        return at;

    int shift = 10 * (int)(multiplier - multipliers + 1);
    gint64 product;
    if (number->type == PS_SCRIPT_VALUE_DOUBLE)
        number->number = ldexp(number->number, shift);
    else if (__builtin_mul_overflow(number->integer, (gint64)1 << shift, &product))
        *number = ps_script_value_double(ldexp((double)number->integer, shift));
    else if (number->type == PS_SCRIPT_VALUE_LONG)
        number->integer = product;
    else
        *number = ps_script_value_integer(product);
    return at + 2;
}

const char *ps_script_lexer_scan_number(const char *text, PsScriptValue *number)
{
    gboolean hexadecimal =
        text[0] == '0' && g_ascii_tolower(text[1]) == 'x' && g_ascii_isxdigit(text[2]);
    const char *end = hexadecimal ? scan_hexadecimal(text, number) : scan_decimal(text, number);

    return end ? scan_suffix(end, number) : NULL;
}

PsScriptValue ps_script_number_negate(PsScriptValue number)
{
    if (number.type == PS_SCRIPT_VALUE_DOUBLE)
        return ps_script_value_double(-number.number);
    if (number.integer == G_MININT64)
        return ps_script_value_double(-(double)number.integer);
    return ps_script_value_integer(-number.integer);
}

/* Stops at a block comment that never ends. */
static const char *skip_blanks(const char *at)
{
    while (*at != '\n' && *at != '\r') {
        if (is_space(at))
            at = g_utf8_next_char(at);
        else if (at[0] == '`' && (at[1] == '\n' || at[1] == '\r'))
            at += at[1] == '\r' && at[2] == '\n' ? 3 : 2;
        else if (at[0] == '#')
            at += strcspn(at, "\r\n");
        else if (at[0] == '<' && at[1] == '#' && strstr(at + 2, "#>"))
            at = strstr(at + 2, "#>") + 2;
        else
            break;
    }
    return at;
}

/* Returns `name` itself when no name starts there. */
static const char *skip_variable_name(const PsScriptLexer *self, const char *name)
{
    const char *end = skip_name(name);

    if (end > name && end[0] == ':' && is_name_character(end + 1)) {
        name = end + 1;
        end = skip_name(name);
    }
    for (guint i = 0; i < self->odd_names->len; i++) {
        const char *known = self->odd_names->pdata[i];
        gsize length = strlen(known);

        if (length <= (gsize)(end - name) || g_ascii_strncasecmp(name, known, length) != 0)
            continue;
        /* Letters that follow belong to the name, so that a misspelling is not half understood. */
        end = skip_name(name + length);
    }
    return end;
}

static gboolean starts_variable(const PsScriptLexer *self, const char *at)
{
    return at[0] == '$' && (at[1] == '{' || skip_variable_name(self, at + 1) > at + 1);
}

static PsScriptToken read_variable(PsScriptLexer *self, const char *begin)
{
    if (begin[1] != '{')
        return slice_token(self, PS_SCRIPT_TOKEN_VARIABLE, begin, begin + 1,
                           skip_variable_name(self, begin + 1));

    const char *close = strchr(begin, '}');
    if (!close || close == begin + 2)
        return error_token(begin, "`${` must be followed by a name and `}`.");
    g_string_append_len(self->buffer, begin + 2, close - begin - 2);
    return make_token(self, PS_SCRIPT_TOKEN_VARIABLE, begin, close + 1);
}

static const char *append_character(PsScriptLexer *self, const char *at)
{
    const char *next = g_utf8_next_char(at);

    g_string_append_len(self->buffer, at, next - at);
    return next;
}

static PsScriptToken read_single_quoted(PsScriptLexer *self, const char *begin)
{
    for (const char *at = g_utf8_next_char(begin); *at; at = append_character(self, at)) {
        if (!is_single_quote(at))
            continue;
        at = g_utf8_next_char(at);
        if (!is_single_quote(at))
            return make_token(self, PS_SCRIPT_TOKEN_STRING, begin, at);
    }
    return error_token(begin, "The string that starts here has no closing '.");
}

static gboolean closes_quotes(const char *at)
{
    return is_double_quote(at) && !is_double_quote(g_utf8_next_char(at));
}

PsScriptToken ps_script_lexer_read_quoted(PsScriptLexer *self, const char *position)
{
    static const char letters[] = "abfnrtv";
    static const char escaped[] = "\a\b\f\n\r\t\v";
    const char *at = position;

    g_string_truncate(self->buffer, 0);
    if (*at == '\0')
        return (PsScriptToken){PS_SCRIPT_TOKEN_END, at, at, ""};
    if (closes_quotes(at))
        return (PsScriptToken){PS_SCRIPT_TOKEN_QUOTE, at, g_utf8_next_char(at), "\""};
    if (g_str_has_prefix(at, "$("))
        return (PsScriptToken){PS_SCRIPT_TOKEN_SYMBOL, at, at + 2, "$("};
    if (starts_variable(self, at))
        return read_variable(self, at);

    while (*at && !closes_quotes(at) && !(at[0] == '$' && at[1] == '(') &&
           !starts_variable(self, at)) {
        if (at[0] == '`' && at[1] == '0')
            return error_token(at, "A string cannot hold the character `0.");
        if (at[0] == '`' && at[1] && strchr(letters, at[1])) {
            g_string_append_c(self->buffer, escaped[strchr(letters, at[1]) - letters]);
            at += 2;
            continue;
        }
        if ((at[0] == '`' && at[1]) || is_double_quote(at))
            at = g_utf8_next_char(at);
        at = append_character(self, at);
    }
    return make_token(self, PS_SCRIPT_TOKEN_TEXT, position, at);
}

static PsScriptToken read_symbol(PsScriptLexer *self, const char *begin)
{
    static const char *const pairs[] = {"$(", "@(", "@{", "++", "--", "+=", "-=", "*=", "/=",
                                        "%=", "..", "::", "&&", "||", "==", "!=", ">=", "<="};
    const char *end = g_utf8_next_char(begin);

    if (is_dash(begin))
        g_string_append_c(self->buffer, '-');
    else
        append_character(self, begin);
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (pairs[i][0] == self->buffer->str[0] && pairs[i][1] == *end)
            return (PsScriptToken){PS_SCRIPT_TOKEN_SYMBOL, begin, end + 1, pairs[i]};
    }
    return make_token(self, PS_SCRIPT_TOKEN_SYMBOL, begin, end);
}

/* Among a command's arguments, text is a number only if all of it is one: 5MB is, and 5th is a
 * word. */
static PsScriptToken read_argument(PsScriptLexer *self, const char *begin)
{
    gboolean negative = is_dash(begin);
    PsScriptValue number;
    const char *end = ps_script_lexer_scan_number(
        negative || *begin == '+' ? g_utf8_next_char(begin) : begin, &number);

    if (end && ends_argument(end)) {
        PsScriptToken token = slice_token(self, PS_SCRIPT_TOKEN_NUMBER, begin, begin, end);

        token.number = negative ? ps_script_number_negate(number) : number;
        return token;
    }
    if (ends_argument(begin) || strchr("<>", *begin) || (*begin == '$' && begin[1] == '(') ||
        (*begin == '@' && (begin[1] == '(' || begin[1] == '{')))
        return read_symbol(self, begin);

    for (end = begin; !ends_argument(end);)
        end = g_utf8_next_char(end);
    return slice_token(self, PS_SCRIPT_TOKEN_WORD, begin, begin, end);
}

static PsScriptToken read_expression(PsScriptLexer *self, const char *begin)
{
    PsScriptValue number;
    const char *end = ps_script_lexer_scan_number(begin, &number);

    if (end && !is_name_character(end)) {
        PsScriptToken token = slice_token(self, PS_SCRIPT_TOKEN_NUMBER, begin, begin, end);

        token.number = number;
        return token;
    }
    if (is_name_character(begin))
        return slice_token(self, PS_SCRIPT_TOKEN_WORD, begin, begin, skip_name(begin));
    return read_symbol(self, begin);
}

PsScriptToken ps_script_lexer_read(PsScriptLexer *self, const char *position, PsScriptLexMode mode)
{
    const char *at = skip_blanks(position);

    g_string_truncate(self->buffer, 0);
    if (*at == '\0')
        return (PsScriptToken){PS_SCRIPT_TOKEN_END, at, at, ""};

    const char *next = g_utf8_next_char(at);
    if (*at == '\n' || *at == '\r')
        return (PsScriptToken){PS_SCRIPT_TOKEN_NEWLINE, at, next, ""};
    if (at[0] == '<' && at[1] == '#')
        return error_token(at, "The comment that starts here has no closing #>.");
    if (*at == '@' && (is_single_quote(next) || is_double_quote(next)))
        return error_token(at,
                           "Here-strings are not supported; an ordinary string may span lines.");
    if (is_single_quote(at))
        return read_single_quoted(self, at);
    if (is_double_quote(at))
        return (PsScriptToken){PS_SCRIPT_TOKEN_QUOTE, at, next, "\""};
    if (starts_variable(self, at))
        return read_variable(self, at);
    if (is_dash(at) && g_unichar_isalpha(g_utf8_get_char(next))) {
        const char *end = next;

        /* An operator ends at a digit, as in `$x -gt5`; a parameter's name may hold digits. */
        while (g_ascii_isalpha(*end))
            end++;
        if (mode == PS_SCRIPT_LEX_ARGUMENT || end == next)
            end = skip_name(end);
        return slice_token(self, PS_SCRIPT_TOKEN_DASH_WORD, at, next, end);
    }
    return mode == PS_SCRIPT_LEX_ARGUMENT ? read_argument(self, at) : read_expression(self, at);
}
