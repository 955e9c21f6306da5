/* -match, -replace and -split, at a cost that the step budget knows.
 *
 * GRegex does not tell how much work a match took, but a pattern can carry a limit. So a match is
 * tried under a small limit, then under larger ones, and each try is paid for in full. PCRE counts
 * anew at each starting point, so the pattern is anchored and does its own searching. */
#include "script/operators/operators.h"

#include <string.h>

/* Values of PCRE's match limit. Each try has eight times that of the last, so the failed tries add
 * a seventh to the cost. */
#define FIRST_EFFORT 256
#define LAST_EFFORT (1024 * 1024)

/* A script has a few patterns. One that builds them in a loop must not keep them all. */
#define MAX_CACHED 64
#define MAX_PATTERN_SIZE 8192

/* What compiling a pattern is charged. */
#define STEPS_TO_COMPILE 2000
#define STEPS_PER_PATTERN_BYTE 100
#define STEPS_FOR_A_WIDE_RANGE 500000

typedef struct {
    PsScriptRun *run;
    const char *text;
    int size;
    const char *pattern;
    gboolean case_sensitive;
    int position; /* Where the next match is looked for; past the size when there is none. */
    GMatchInfo *match;
    int begin, end;
} Search;

static void search_clear(Search *self)
{
    g_clear_pointer(&self->match, g_match_info_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static Search search_start(PsScriptRun *run, const char *text, const char *pattern,
                           gboolean case_sensitive)
{
    return (Search){run, text, (int)strlen(text), pattern, case_sensitive};
}

static GRegex *compile(const Search *self, const char *source)
{
    /* Alone first, since the parentheses around it would make `a)(b` valid. */
    g_autoptr(GRegex) plain = g_regex_new(self->pattern, G_REGEX_DUPNAMES, 0, NULL);
    GRegex *regex =
        plain ? g_regex_new(source, G_REGEX_ANCHORED | G_REGEX_DUPNAMES, 0, NULL) : NULL;

    if (!regex) {
        g_autofree char *quoted =
            ps_script_value_quote(ps_script_value_static_string(self->pattern));

        ps_script_run_fail(self->run, "%s is not a valid regular expression.", quoted);
    }
    return regex;
}

/* Without case, PCRE visits every character of a range, and [\x{100}-\x{10ffff}] has a million. */
static gsize get_compile_cost(const char *source)
{
    gsize cost = STEPS_TO_COMPILE + STEPS_PER_PATTERN_BYTE * strlen(source);

    for (const char *dash = strchr(source, '-'); dash; dash = strchr(dash + 1, '-')) {
        const char *end = dash + 1;

        while (end[0] == '\\' && (end[1] == 'Q' || end[1] == 'E'))
            end += 2;
        if ((guchar)end[0] >= 0xe0 ||
            (end[0] == '\\' && end[1] && ((guchar)end[1] >= 0xe0 || end[2] == '{')))
            cost += STEPS_FOR_A_WIDE_RANGE;
    }
    return cost;
}

static GRegex *get_regex(const Search *self, guint effort)
{
    PsScriptRun *run = self->run;

    if (strlen(self->pattern) > MAX_PATTERN_SIZE) {
        ps_script_run_fail_limit(run, "A regular expression is longer than the limit of 8 KiB.");
        return NULL;
    }
    if (!run->regexes)
        run->regexes =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_regex_unref);

    g_autofree char *source =
        g_strdup_printf("(*LIMIT_MATCH=%u)(*LIMIT_HEAP=16384)(*LF)(?s:.*?)\\K(?%s:%s)", effort,
                        self->case_sensitive ? "" : "i", self->pattern);
    GRegex *regex = g_hash_table_lookup(run->regexes, source);
    if (regex)
        return regex;
    if (!ps_script_run_step(run, get_compile_cost(source)))
        return NULL;
    if (g_hash_table_size(run->regexes) == MAX_CACHED)
        g_hash_table_remove_all(run->regexes);
    regex = compile(self, source);
    if (regex)
        g_hash_table_insert(run->regexes, g_steal_pointer(&source), regex);
    return regex;
}

static void advance(Search *self)
{
    g_match_info_fetch_pos(self->match, 0, &self->begin, &self->end);
    self->begin = CLAMP(self->begin, self->position, self->end);
    self->position = self->end;
    if (self->begin == self->end)
        self->position += self->end < self->size ? g_utf8_skip[(guchar)self->text[self->end]] : 1;
}

/* False both after the last match and on failure, which sets the run's error. */
static gboolean search_next(Search *self)
{
    if (self->position > self->size)
        return FALSE;

    /* One unit of PCRE's count can cover a scan of the rest of the text. */
    guint64 weight = 64 + (self->size - self->position) + strlen(self->pattern);
    for (guint effort = FIRST_EFFORT; effort <= LAST_EFFORT; effort *= 8) {
        g_autoptr(GError) error = NULL;
        guint64 cost = effort * weight / 128;

        if (cost > (guint64)8 * LAST_EFFORT)
            break;

        GRegex *regex = get_regex(self, effort);
        if (!regex || !ps_script_run_step(self->run, cost))
            return FALSE;
        search_clear(self);
        if (g_regex_match_full(regex, self->text, self->size, self->position, 0, &self->match,
                               &error)) {
            advance(self);
            return TRUE;
        }
        if (!error)
            return FALSE;
    }

    g_autofree char *quoted = ps_script_value_quote(ps_script_value_static_string(self->pattern));
    return ps_script_run_fail_limit(self->run, "The regular expression %s takes too long to match.",
                                    quoted);
}

static PsScriptValue new_piece(const Search *self, int begin, int end)
{
    self->run->until_check -= (end - begin) / 32;
    return ps_script_heap_new_string(self->run, self->text + begin, MAX(end - begin, 0));
}

static PsScriptValue get_group(const Search *self, int number)
{
    int begin;
    int end;

    if (!g_match_info_fetch_pos(self->match, number, &begin, &end) || begin < 0)
        return PS_SCRIPT_UNSET;
    return new_piece(self, begin, end);
}

/* GRegex cannot list the names of groups, so the pattern is searched for them. */
static gboolean add_named_groups(const Search *self, PsScriptHashtable *groups)
{
    for (const char *at = strstr(self->pattern, "(?<"); at; at = strstr(at + 1, "(?<")) {
        g_autofree char *name = g_strndup(at + 3, strcspn(at + 3, ">)"));
        int begin;
        int end;

        if (g_match_info_fetch_named_pos(self->match, name, &begin, &end) && begin >= 0)
            ps_script_hashtable_set(self->run, groups, ps_script_value_new_string(self->run, name),
                                    new_piece(self, begin, end));
        if (!ps_script_run_step(self->run, 8))
            return FALSE;
    }
    return TRUE;
}

gboolean ps_script_regex_match(PsScriptRun *run, const char *text, const char *pattern,
                               gboolean case_sensitive, gboolean *matches, PsScriptValue *groups)
{
    g_auto(Search) search = search_start(run, text, pattern, case_sensitive);

    *matches = search_next(&search);
    if (!*matches || !groups)
        return !run->error;

    *groups = ps_script_value_new_table(run);
    for (int i = 0; i < g_match_info_get_match_count(search.match); i++) {
        PsScriptValue group = get_group(&search, i);

        if (group.type != PS_SCRIPT_VALUE_UNSET)
            ps_script_hashtable_set(run, groups->table, ps_script_value_integer(i), group);
        if (!ps_script_run_step(run, 8))
            return FALSE;
    }
    return add_named_groups(&search, groups->table);
}

/* Reads $1, ${1}, ${name} or $&. Returns the group's number, or -1 when it is plain text. */
static int read_reference(const Search *self, const char *dollar, const char **end)
{
    const GRegex *regex = g_match_info_get_regex(self->match);
    gboolean braced = dollar[1] == '{';
    const char *begin = dollar + 1 + braced;
    const char *at = begin;

    *end = dollar + 2;
    if (dollar[1] == '&')
        return 0;
    while (braced ? g_ascii_isalnum(*at) || *at == '_' : g_ascii_isdigit(*at))
        at++;
    if (at == begin || (braced && *at != '}'))
        return -1;
    *end = at + braced;

    g_autofree char *name = g_strndup(begin, at - begin);
    guint64 number;
    if (g_ascii_string_to_unsigned(name, 10, 0, g_regex_get_capture_count(regex), &number, NULL))
        return (int)number;
    return g_regex_get_string_number(regex, name);
}

/* As in .NET, a reference to a group becomes its text, $$ is a dollar sign, and any other $
 * stays. */
static gboolean append_replacement(const Search *self, GString *target, const char *replacement)
{
    for (const char *at = replacement; *at;) {
        const char *next = at + 1;
        int group = *at == '$' ? read_reference(self, at, &next) : -1;
        int begin;
        int end;

        if (group < 0) {
            g_string_append_c(target, *at);
            next = at + (at[0] == '$' && at[1] == '$' ? 2 : 1);
        } else if (g_match_info_fetch_pos(self->match, group, &begin, &end) && end > begin) {
            g_string_append_len(target, self->text + begin, end - begin);
        }
        if (!ps_script_run_check_string(self->run, target->len) ||
            !ps_script_run_step(self->run, 1))
            return FALSE;
        at = next;
    }
    return TRUE;
}

gboolean ps_script_regex_replace(PsScriptRun *run, const char *text, const char *pattern,
                                 const char *replacement, gboolean case_sensitive,
                                 PsScriptValue *result)
{
    g_auto(Search) search = search_start(run, text, pattern, case_sensitive);
    g_autoptr(GString) replaced = g_string_new(NULL);
    int copied = 0;

    while (search_next(&search)) {
        g_string_append_len(replaced, text + copied, search.begin - copied);
        if (!append_replacement(&search, replaced, replacement))
            return FALSE;
        copied = search.end;
    }
    g_string_append(replaced, text + copied);
    return !run->error && ps_script_finish_text(run, replaced, result);
}

gboolean ps_script_regex_split(PsScriptRun *run, const char *text, const char *pattern, int limit,
                               gboolean case_sensitive, PsScriptList *pieces)
{
    g_auto(Search) search = search_start(run, text, pattern, case_sensitive);
    int copied = 0;

    for (int count = 1; count != limit && search_next(&search); count++) {
        ps_script_list_append(run, pieces, new_piece(&search, copied, search.begin));
        for (int i = 1; i < g_match_info_get_match_count(search.match); i++) {
            PsScriptValue group = get_group(&search, i);

            if (group.type != PS_SCRIPT_VALUE_UNSET)
                ps_script_list_append(run, pieces, group);
            if (!ps_script_run_step(run, 1))
                return FALSE;
        }
        copied = search.end;
    }
    ps_script_list_append(run, pieces, new_piece(&search, copied, search.size));
    return !run->error;
}
