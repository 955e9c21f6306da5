/* Cuts a message at the fixed parts of its format, which leaves the text of each argument, and puts
 * those texts into the format's translation. */
#include "base/message.h"

#include <string.h>

/* Cuts the text before the next conversion off `*format`, and moves on past the conversion, or to
 * NULL if there is none. `number` gets the 2 of "%2$s", or 0. */
static char *take_fixed_part(const char **format, guint64 *number)
{
    GString *part = g_string_new(NULL);
    const char *at = *format;

    for (; *at != '\0' && (at[0] != '%' || at[1] == '%'); at += *at == '%' ? 2 : 1)
        g_string_append_c(part, *at);
    *format = NULL;
    if (*at == '%') {
        char *rest;
        guint64 digits = g_ascii_strtoull(at + 1, &rest, 10);

        *number = *rest == '$' ? digits : 0;
        rest += strspn(rest, "$-+#.*0123456789hlzjI");
        *format = *rest != '\0' ? rest + 1 : rest;
    }
    return g_string_free(part, FALSE);
}

/* Returns NULL if the message does not fit the format. */
static GPtrArray *find_arguments(const char *message, const char *format)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    guint64 number;
    g_autofree char *first = take_fixed_part(&format, &number);

    if (format == NULL ? !g_str_equal(message, first) : !g_str_has_prefix(message, first))
        return NULL;
    for (message += strlen(first); format != NULL;) {
        g_autofree char *part = take_fixed_part(&format, &number);
        const char *end = format != NULL                    ? strstr(message, part)
                          : g_str_has_suffix(message, part) ? strchr(message, '\0') - strlen(part)
                                                            : NULL;

        if (end == NULL)
            return NULL;
        g_ptr_array_add(arguments, g_strndup(message, (gsize)(end - message)));
        message = end + strlen(part);
    }
    return g_steal_pointer(&arguments);
}

/* A German reader would take "1,024" for a little over one. */
char *ps_translate_number_marks(char *text)
{
    g_return_val_if_fail(text != NULL, NULL);

    /* Translators: "," if your language writes 1.234,5 and "." if it writes 1,234.5. */
    if (*C_("decimal mark", ".") != ',')
        return text;
    for (char *at = text; *at != '\0'; at++) {
        if (*at == '.' || *at == ',')
            *at = *at == '.' ? ',' : '.';
    }
    return text;
}

/* `before` is the text that leads up to it. A number that is quoted stays as it was written. */
static char *translate_argument(const char *argument, const char *format, const char *before)
{
    if (g_str_has_suffix(before, " ") &&
        g_regex_match_simple("^-?[0-9]+\\.[0-9]+(e[-+][0-9]+)?$", argument, 0, 0))
        return ps_translate_number_marks(g_strdup(argument));
    return format != NULL ? ps_message_translate(argument, format, NULL)
                          : g_strdup(g_dpgettext2(GETTEXT_PACKAGE, "phrase", argument));
}

char *ps_message_translate(const char *english, const char *format, const char *last_format)
{
    g_return_val_if_fail(english != NULL && format != NULL, NULL);

    g_autoptr(GPtrArray) arguments = find_arguments(english, format);
    if (arguments == NULL)
        return g_strdup(english);

    GString *text = g_string_new(NULL);
    const char *rest = g_dgettext(GETTEXT_PACKAGE, format);
    for (guint64 next = 1; rest != NULL; next++) {
        guint64 number = 0;
        g_autofree char *part = take_fixed_part(&rest, &number);

        g_string_append(text, part);
        number = number > 0 ? number : next;
        if (rest != NULL && number <= arguments->len) {
            g_autofree char *argument = translate_argument(
                arguments->pdata[number - 1], number == arguments->len ? last_format : NULL, part);

            g_string_append(text, argument);
        }
    }
    return g_string_free(text, FALSE);
}
