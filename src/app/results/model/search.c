/* Matches the words of a search. */
#include "app/results/model/search.h"

static char *fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    return g_str_is_ascii(valid) ? g_ascii_strdown(valid, -1) : g_utf8_casefold(valid, -1);
}

PsSearch *ps_search_new(const char *text)
{
    g_return_val_if_fail(text != NULL, NULL);

    g_autofree char *folded = g_strstrip(fold(text));
    PsSearch *self = g_new(PsSearch, 1);

    self->words = g_strsplit(folded, " ", -1);
    return self;
}

void ps_search_free(PsSearch *self)
{
    g_strfreev(self->words);
    g_free(self);
}

gboolean ps_search_is_empty(const PsSearch *self)
{
    g_return_val_if_fail(self != NULL, TRUE);

    return self->words[0] == NULL;
}

gboolean ps_search_matches(const PsSearch *self, ...)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (ps_search_is_empty(self))
        return TRUE;

    g_autoptr(GString) all = g_string_new(NULL);
    va_list texts;
    va_start(texts, self);
    for (const char *text; (text = va_arg(texts, const char *));)
        g_string_append_c(g_string_append(all, text), '\n');
    va_end(texts);

    g_autofree char *folded = fold(all->str);
    for (guint i = 0; self->words[i]; i++)
        if (!strstr(folded, self->words[i]))
            return FALSE;
    return TRUE;
}

gboolean ps_search_matches_series(const PsSearch *self, const PsSeries *series)
{
    return ps_search_matches(self, ps_series_get_path(series)->text,
                             ps_series_get_english_path(series)->text, NULL);
}
