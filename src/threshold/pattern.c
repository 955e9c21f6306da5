/* The counters that one path of a data source stands for. */
#include "threshold/pattern.h"

#include "base/error.h"
#include "base/prefix.h"

/* Names are short, so a sound pattern needs far fewer steps than this. */
#define REGEX_PREFIX "(*LIMIT_MATCH=50000)"

static const struct {
    const char *named, *plain;
} sql_prefixes[] = {
    {"MSSQL$", "SQLServer"},
    {"SQLAgent$", "SQLAgent"},
    {"MSOLAP$", "MSOLAP"},
};

static gboolean compile(const char *text, GRegex **regex, GError **error)
{
    g_autofree char *limited = g_strconcat(REGEX_PREFIX, text, NULL);

    *regex = g_regex_new(limited, G_REGEX_CASELESS, 0, NULL);
    if (*regex == NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED, "“%s” is not a valid regular expression.",
                    text);
    return *regex != NULL;
}

PsCounterPattern *ps_counter_pattern_new(const char *expression, const char *regex_path,
                                         PsPatternFlags flags, GError **error)
{
    g_autoptr(PsCounterPattern) self = g_new0(PsCounterPattern, 1);
    gboolean has_regex = (flags & ~PS_PATTERN_EXTENDED) != 0 && regex_path != NULL && *regex_path;
    g_autoptr(PsCounterPath) parts = ps_counter_path_parse(has_regex ? regex_path : expression);

    self->path = ps_counter_path_parse(expression);
    self->extended = (flags & PS_PATTERN_EXTENDED) != 0;
    self->object = g_strdup(parts->object);
    self->counter = g_strdup(parts->counter);
    if (g_strcmp0(parts->instance, "*") != 0)
        self->instance = g_strdup(parts->instance);

    if ((flags & PS_PATTERN_OBJECT_REGEX) && !compile(self->object, &self->object_regex, error))
        return NULL;
    if ((flags & PS_PATTERN_COUNTER_REGEX) && !compile(self->counter, &self->counter_regex, error))
        return NULL;
    if ((flags & PS_PATTERN_INSTANCE_REGEX) && self->instance != NULL &&
        !compile(self->instance, &self->instance_regex, error))
        return NULL;
    return g_steal_pointer(&self);
}

void ps_counter_pattern_free(PsCounterPattern *self)
{
    if (self == NULL)
        return;
    g_clear_pointer(&self->object_regex, g_regex_unref);
    g_clear_pointer(&self->instance_regex, g_regex_unref);
    g_clear_pointer(&self->counter_regex, g_regex_unref);
    g_free(self->path);
    g_free(self->object);
    g_free(self->instance);
    g_free(self->counter);
    g_free(self);
}

static gboolean regex_matches(const GRegex *regex, const char *text, GError **error)
{
    g_autoptr(GError) failure = NULL;
    gboolean matches = g_utf8_validate(text, -1, NULL) &&
                       g_regex_match_full(regex, text, -1, 0, 0, NULL, &failure);

    if (failure != NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                    "The regular expression “%s” takes too long on “%s”.",
                    g_regex_get_pattern(regex) + strlen(REGEX_PREFIX), text);
    return matches && failure == NULL;
}

/* The index of the prefix that makes this the object of a named instance, or -1. */
static int find_sql_prefix(const char *object)
{
    for (guint i = 0; strchr(object, ':') != NULL && i < G_N_ELEMENTS(sql_prefixes); i++) {
        const char *prefix = sql_prefixes[i].named;

        if (ps_has_prefix(object, prefix))
            return i;
    }
    return -1;
}

char *ps_object_get_sql_instance(const char *object)
{
    g_return_val_if_fail(object != NULL, NULL);

    if (find_sql_prefix(object) < 0)
        return NULL;

    const char *name = strchr(object, '$') + 1;
    return g_strndup(name, strcspn(name, ":"));
}

const char *ps_object_get_version(const char *object)
{
    g_return_val_if_fail(object != NULL, NULL);

    if (!ps_skip_prefix(&object, "ASP.NET "))
        return NULL;
    ps_skip_prefix(&object, "Apps ");
    return g_ascii_tolower(object[0]) == 'v' && g_ascii_isdigit(object[1]) ? object : NULL;
}

/* The default instance of Analysis Services is MSAS 2008, MSAS11, MSAS16 and so on. */
static gboolean is_analysis_services(const char *object)
{
    return ps_skip_prefix(&object, "MSAS") && object[strspn(object, " 0123456789")] == ':';
}

static gboolean is_variant(const char *object)
{
    return find_sql_prefix(object) >= 0 || ps_object_get_version(object) != NULL ||
           is_analysis_services(object);
}

char *ps_object_get_default_name(const char *object)
{
    g_return_val_if_fail(object != NULL, NULL);

    int prefix = find_sql_prefix(object);

    if (prefix >= 0)
        return g_strconcat(sql_prefixes[prefix].plain, strchr(object, ':'), NULL);
    if (is_analysis_services(object))
        return g_strconcat("MSOLAP", strchr(object, ':'), NULL);
    if (ps_object_get_version(object) != NULL)
        return g_strdup(ps_has_prefix(object, "ASP.NET Apps") ? "ASP.NET Applications" : "ASP.NET");
    return g_strdup(object);
}

PsFit ps_counter_pattern_fit_object(const PsCounterPattern *self, const char *object,
                                    GError **error)
{
    g_return_val_if_fail(self != NULL, PS_FIT_NONE);

    if (self->object_regex != NULL)
        return regex_matches(self->object_regex, object, error) ? PS_FIT_EXACT : PS_FIT_NONE;
    if (ps_name_equal(self->object, object))
        return PS_FIT_EXACT;
    if (ps_name_equal(self->object, "Process") && ps_name_equal(object, "Process V2"))
        return PS_FIT_PREFERRED;
    if (ps_name_equal(self->object, "Processor") && ps_name_equal(object, "Processor Information"))
        return PS_FIT_STAND_IN;
    if (!self->extended || !is_variant(object))
        return PS_FIT_NONE;

    g_autofree char *plain = ps_object_get_default_name(object);
    return ps_name_equal(self->object, plain) ? PS_FIT_EXACT : PS_FIT_NONE;
}

gboolean ps_counter_pattern_fits_counter(const PsCounterPattern *self, const char *counter,
                                         GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->counter_regex != NULL ? regex_matches(self->counter_regex, counter, error)
                                       : ps_name_equal(self->counter, counter);
}

gboolean ps_wildcard_matches(const char *pattern, const char *text)
{
    g_return_val_if_fail(text != NULL, FALSE);

    const char *star = NULL;
    const char *retry = NULL;

    while (*text != '\0') {
        if (*pattern == '*') {
            star = ++pattern;
            retry = text;
        } else if (g_ascii_tolower(*pattern) == g_ascii_tolower(*text)) {
            pattern++;
            text++;
        } else if (star != NULL) {
            pattern = star;
            text = ++retry;
        } else {
            return FALSE;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

/* Cuts off `mark` and the digits after it, if the text ends so. */
static gboolean cut_number(char *text, const char *mark)
{
    char *at = g_strrstr(text, mark);
    const char *digits = at != NULL ? at + strlen(mark) : "";

    if (*digits == '\0' || digits[strspn(digits, "0123456789")] != '\0')
        return FALSE;
    *at = '\0';
    return TRUE;
}

/* Process V2 always adds the process id. Process does so under ProcessNameFormat=2, and .NET under
 * its own setting of that name, with the number of the runtime after it. */
static void cut_process_id(char *name, const char *object)
{
    if (ps_name_equal(object, "Process V2")) {
        cut_number(name, ":");
    } else if (ps_name_equal(object, "Process")) {
        cut_number(name, "_");
    } else if (ps_has_prefix(object, ".NET CLR")) {
        cut_number(name, "_r");
        cut_number(name, "_p");
    }
}

char *ps_host_instance_get_process(const PsCounterPath *english)
{
    g_return_val_if_fail(english != NULL, NULL);

    char *name = g_strdup(english->instance);
    if (name != NULL && !cut_number(name, "#"))
        cut_process_id(name, english->object);
    return name;
}

gboolean ps_instance_fits(const char *name, const PsCounterPath *path, gboolean extended)
{
    g_return_val_if_fail(path != NULL, FALSE);

    if (path->instance == NULL)
        return FALSE;
    if (ps_name_equal(name, path->instance))
        return TRUE;
    if (!extended && strpbrk(path->instance, ":_") == NULL)
        return FALSE;

    g_autofree char *base = g_strdup(path->instance);
    if (extended) {
        cut_number(base, "#");
        if (ps_name_equal(name, base) || ps_wildcard_matches(name, base))
            return TRUE;
    }
    cut_process_id(base, path->object);
    return ps_name_equal(name, base) || (extended && ps_wildcard_matches(name, base));
}

gboolean ps_counter_pattern_fits_instance(const PsCounterPattern *self, const PsCounterPath *path,
                                          GError **error)
{
    g_return_val_if_fail(self != NULL && path != NULL, FALSE);

    if (self->instance == NULL)
        return TRUE;
    if (self->instance_regex != NULL)
        return path->instance != NULL && regex_matches(self->instance_regex, path->instance, error);
    return ps_instance_fits(self->instance, path, self->extended);
}
