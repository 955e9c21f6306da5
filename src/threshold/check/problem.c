/* The list of problems, and their wording. */
#include "threshold/check/check-private.h"

#include <string.h>

/* The edit distance is quadratic in the length, so longer names get no suggestion. */
#define MAX_SUGGESTED_LENGTH 160

static void problem_free(gpointer data)
{
    PsProblem *self = data;

    g_free(self->file);
    g_free(self->analysis);
    g_free(self->message);
    g_free(self);
}

char *ps_problem_to_string(const PsProblem *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GString *text = g_string_new(self->file);

    if (self->line > 0)
        g_string_append_printf(text, ":%d", self->line);
    g_string_append(text, self->level == PS_PROBLEM_ERROR ? ": error: " : ": warning: ");
    if (self->analysis && *self->analysis)
        g_string_append_printf(text, "%s: ", self->analysis);
    g_string_append(text, self->message);
    return g_string_free(text, FALSE);
}

PsCheck *ps_check_new(const char *file)
{
    g_return_val_if_fail(file != NULL, NULL);

    PsCheck *self = g_new0(PsCheck, 1);

    self->file = g_strdup(file);
    self->problems = g_ptr_array_new_with_free_func(problem_free);
    return self;
}

void ps_check_free(PsCheck *self)
{
    g_ptr_array_unref(self->problems);
    g_free(self->file);
    g_free(self);
}

void ps_check_add(PsCheck *self, PsProblemLevel level, const PsAnalysis *analysis, int line,
                  const char *format, ...)
{
    g_return_if_fail(self != NULL);

    PsProblem *problem = g_new(PsProblem, 1);
    va_list arguments;

    va_start(arguments, format);
    *problem = (PsProblem){level, g_strdup(self->file), analysis ? g_strdup(analysis->name) : NULL,
                           line, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_ptr_array_add(self->problems, problem);
    if (level == PS_PROBLEM_ERROR)
        self->errors++;
    else
        self->warnings++;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (*(PsProblem *const *)a)->line - (*(PsProblem *const *)b)->line;
}

void ps_check_sort(PsCheck *self)
{
    g_return_if_fail(self != NULL);

    g_ptr_array_sort(self->problems, compare_lines);
}

/* How many letters must be added, dropped or changed. */
static gsize get_distance(const char *a, const char *b)
{
    gsize row[MAX_SUGGESTED_LENGTH + 1];
    gsize length = strlen(b);

    for (gsize i = 0; i <= length; i++)
        row[i] = i;
    for (; *a; a++) {
        gsize diagonal = row[0]++;

        for (gsize i = 1; i <= length; i++) {
            gsize changed = diagonal + (g_ascii_tolower(*a) != g_ascii_tolower(b[i - 1]));

            diagonal = row[i];
            row[i] = MIN(changed, MIN(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

char *ps_check_suggest(const char *name, const char *const *names, const char *prefix)
{
    g_return_val_if_fail(name != NULL, NULL);

    gsize length = strlen(name);
    gsize allowed = CLAMP(length / 3, 1, 3);
    const char *nearest = NULL;

    for (; *names && allowed > 0; names++) {
        gsize other = strlen(*names);

        if (other > MAX_SUGGESTED_LENGTH || MAX(other, length) - MIN(other, length) > allowed)
            continue;

        gsize distance = get_distance(name, *names);
        if (distance > 0 && distance <= allowed) {
            nearest = *names;
            allowed = distance - 1;
        }
    }
    return nearest ? g_strdup_printf(" Did you mean %s%s?", prefix, nearest) : g_strdup("");
}
