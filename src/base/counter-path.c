/* Takes counter paths apart, and compares their names. */
#include "base/counter-path.h"

typedef struct {
    const char *start;
    gsize length;
} Span;

static Span span_between(const char *start, const char *end)
{
    return (Span){start, end - start};
}

static Span span_of(const char *text)
{
    return (Span){text, text != NULL ? strlen(text) : 0};
}

static const char *put(char **cursor, Span span)
{
    char *start = *cursor;

    if (span.length > 0)
        memcpy(start, span.start, span.length);
    start[span.length] = '\0';
    *cursor += span.length + 1;
    return start;
}

static PsCounterPath *assemble(Span text, Span computer, Span object, Span instance, Span counter)
{
    PsCounterPath *self = g_malloc(sizeof *self + text.length + computer.length + object.length +
                                   instance.length + counter.length + 5);
    char *cursor = (char *)(self + 1);

    self->text = put(&cursor, text);
    self->computer = put(&cursor, computer);
    self->object = put(&cursor, object);
    self->instance = instance.length > 0 ? put(&cursor, instance) : NULL;
    self->counter = put(&cursor, counter);
    return self;
}

/* Objects and instances may both hold parentheses, so the search runs back from the last one. */
static const char *find_instance_start(const char *start, const char *end)
{
    int depth = 0;

    if (end == start || end[-1] != ')')
        return NULL;
    for (const char *at = end; at-- > start;) {
        depth += (*at == ')') - (*at == '(');
        if (depth == 0)
            return at;
    }
    return memchr(start, '(', end - start);
}

PsCounterPath *ps_counter_path_parse(const char *text)
{
    g_return_val_if_fail(text != NULL, NULL);

    const char *last = strrchr(text, '\\');
    const char *start = text;
    Span computer = {0};
    Span instance = {0};

    if (g_str_has_prefix(text, "\\\\") && last > text + 1) {
        start = strchr(text + 2, '\\');
        computer = span_between(text + 2, start);
    }
    if (last == NULL || last == start)
        return assemble(span_of(text), computer, (Span){0}, instance,
                        span_of(last != NULL ? last + 1 : text));

    start += *start == '\\';
    const char *open = find_instance_start(start, last);
    if (open != NULL)
        instance = span_between(open + 1, last - 1);
    return assemble(span_of(text), computer, span_between(start, open != NULL ? open : last),
                    instance, span_of(last + 1));
}

PsCounterPath *ps_counter_path_new(const char *computer, const char *object, const char *instance,
                                   const char *counter)
{
    g_return_val_if_fail(object != NULL && counter != NULL, NULL);

    g_autoptr(GString) text = g_string_new(NULL);

    if (computer != NULL && *computer != '\0')
        g_string_append_printf(text, "\\\\%s", computer);
    g_string_append_printf(text, "\\%s", object);
    if (instance != NULL && *instance != '\0')
        g_string_append_printf(text, "(%s)", instance);
    g_string_append_printf(text, "\\%s", counter);
    return assemble(span_of(text->str), span_of(computer), span_of(object), span_of(instance),
                    span_of(counter));
}

PsCounterPath *ps_counter_path_copy(const PsCounterPath *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return assemble(span_of(self->text), span_of(self->computer), span_of(self->object),
                    span_of(self->instance), span_of(self->counter));
}

gboolean ps_counter_path_is_total(const PsCounterPath *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->instance == NULL)
        return FALSE;

    const char *tail = strrchr(self->instance, '_');
    if (tail == NULL || (tail > self->instance && strchr(",/", tail[-1]) == NULL))
        return g_ascii_strcasecmp(self->instance, "_Global_") == 0 ||
               g_ascii_strcasecmp(self->instance, "__Total__") == 0;
    return g_ascii_strcasecmp(tail, "_Total") == 0;
}

gboolean ps_counter_path_matches(const PsCounterPath *self, const char *pattern)
{
    g_return_val_if_fail(self != NULL && pattern != NULL, FALSE);

    const char *subject = self->text;
    g_autofree char *glob = NULL;

    if (strchr(pattern, '\\') == NULL) {
        glob = g_strconcat("*", pattern, "*", NULL);
    } else if (g_str_has_prefix(pattern, "\\\\")) {
        glob = g_strdup(pattern);
    } else {
        glob = g_strdup(pattern + (*pattern == '\\'));
        if (*self->computer != '\0')
            subject += 2 + strlen(self->computer);
        subject += *subject == '\\';
    }

    g_autofree char *valid_glob = g_utf8_make_valid(glob, -1);
    g_autofree char *folded_glob = g_utf8_casefold(valid_glob, -1);
    g_autofree char *folded = g_utf8_casefold(subject, -1);
    return g_pattern_match_simple(folded_glob, folded);
}

/* Returns the next character in lower case. A byte that is not UTF-8 stands for itself. */
static gunichar next_folded(const char **cursor)
{
    guchar byte = **cursor;
    gunichar character = byte < 0x80 ? byte : g_utf8_get_char_validated(*cursor, -1);

    if (byte < 0x80 || character >= (gunichar)-2) {
        (*cursor)++;
        return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
    }
    *cursor = g_utf8_next_char(*cursor);
    return g_unichar_tolower(character);
}

gboolean ps_name_equal(gconstpointer a, gconstpointer b)
{
    const char *left = a;
    const char *right = b;

    while (*left != '\0' && *right != '\0') {
        if (next_folded(&left) != next_folded(&right))
            return FALSE;
    }
    return *left == *right;
}

int ps_name_compare(gconstpointer a, gconstpointer b)
{
    const char *left = *(const char *const *)a, *right = *(const char *const *)b;
    int order = g_ascii_strcasecmp(left, right);

    return order != 0 ? order : strcmp(left, right);
}

guint ps_name_hash(gconstpointer name)
{
    guint hash = 5381;

    for (const char *at = name; *at != '\0';)
        hash = hash * 33 + next_folded(&at);
    return hash;
}

gboolean ps_computer_equal(const char *a, const char *b)
{
    g_return_val_if_fail(a != NULL && b != NULL, FALSE);

    const char *qualified = strchr(a, '.') != NULL ? a : b;
    const char *other = qualified == a ? b : a;

    /* Two qualified names must agree in full: web1.east and web1.west are different machines. */
    if (strchr(other, '.') != NULL || g_hostname_is_ip_address(qualified))
        return ps_name_equal(a, b);

    g_autofree char *host = g_strndup(qualified, strcspn(qualified, "."));
    return ps_name_equal(host, other);
}
