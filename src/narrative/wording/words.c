/* Makes whole sentences in one language. */
#include "narrative/wording/words.h"

#include "base/units.h"

#include <math.h>
#include <string.h>

#define MOST_PLACEHOLDERS 12

/* A forecast for so long after the log gives no hour. */
#define FAR_AHEAD (3 * PS_DAY)

struct PsWords {
    PsLanguage language;
    const PsClock *clock;
    PsRange log;
    GPtrArray *strings;
};

PsWords *ps_words_new(PsLanguage language, const PsClock *clock, PsRange log)
{
    PsWords *self = g_new(PsWords, 1);

    *self = (PsWords){language, clock, log, g_ptr_array_new_with_free_func(g_free)};
    return self;
}

void ps_words_free(PsWords *self)
{
    g_ptr_array_unref(self->strings);
    g_free(self);
}

const char *ps_words_translate(const PsWords *self, const char *english)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->language == PS_LANGUAGE_USER && *english != '\0'
               ? g_dgettext(GETTEXT_PACKAGE, english)
               : english;
}

const char *ps_words_count(const PsWords *self, const char *one, const char *many, gsize count)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (self->language == PS_LANGUAGE_USER)
        return g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)count);
    return count == 1 ? one : many;
}

const char *ps_words_keep(PsWords *self, char *text)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_ptr_array_add(self->strings, text);
    return text;
}

/* The values are not searched for placeholders, so a name from a log stays as it is. */
const char *ps_fill(PsWords *self, const char *text, ...)
{
    g_return_val_if_fail(text != NULL, NULL);

    const char *names[MOST_PLACEHOLDERS], *values[MOST_PLACEHOLDERS];
    g_autoptr(GString) result = g_string_new(NULL);
    va_list arguments;
    int count = 0;

    va_start(arguments, text);
    while (count < MOST_PLACEHOLDERS && (names[count] = va_arg(arguments, const char *)) != NULL)
        values[count++] = va_arg(arguments, const char *);
    va_end(arguments);

    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        g_autofree char *name = g_strndup(open + 1, (gsize)(close - open - 1));
        int i = 0;

        while (i < count && !g_str_equal(names[i], name))
            i++;
        if (i == count || values[i] == NULL || *values[i] == '\0')
            return NULL;
        g_string_append_len(result, text, open - text);
        g_string_append(result, values[i]);
    }
    g_string_append(result, text);
    return ps_words_keep(self, g_string_free(g_steal_pointer(&result), FALSE));
}

const char *ps_words_value(PsWords *self, double value, PsUnit unit)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (!isfinite(value))
        return NULL;
    return ps_words_keep(self, self->language == PS_LANGUAGE_USER
                                   ? ps_format_value(value, unit)
                                   : ps_format_english_value(value, unit));
}

const char *ps_words_decimal(PsWords *self, double number, int decimals)
{
    g_return_val_if_fail(self != NULL, NULL);

    return ps_words_keep(self, self->language == PS_LANGUAGE_USER
                                   ? ps_format_number(number, decimals)
                                   : ps_format_english_number(number, decimals));
}

const char *ps_words_number(PsWords *self, gsize number)
{
    return ps_words_decimal(self, (double)number, 0);
}

const char *ps_words_duration(PsWords *self, PsTime duration)
{
    return ps_words_keep(self, ps_format_duration(duration));
}

static PsDate get_date(const PsWords *self, PsTime time)
{
    return ps_time_to_date(ps_clock_to_wall(self->clock, time));
}

static gboolean is_same_day(const PsWords *self, PsTime a, PsTime b)
{
    PsDate x = get_date(self, a), y = get_date(self, b);

    return x.year == y.year && x.month == y.month && x.day == y.day;
}

static const char *say_day(PsWords *self, PsTime time)
{
    static const char *const weekdays[] = {N_("Monday"),   N_("Tuesday"), N_("Wednesday"),
                                           N_("Thursday"), N_("Friday"),  N_("Saturday"),
                                           N_("Sunday")};
    PsDate date = get_date(self, time);
    GDate day;

    g_date_clear(&day, 1);
    g_date_set_dmy(&day, (GDateDay)date.day, date.month, (GDateYear)date.year);
    return ps_words_keep(
        self, g_strdup_printf("%s %04d-%02d-%02d",
                              ps_words_translate(
                                  self, weekdays[CLAMP((int)g_date_get_weekday(&day), 1, 7) - 1]),
                              date.year, date.month, date.day));
}

static const char *say_hour(PsWords *self, PsTime time)
{
    PsDate date = get_date(self, time);

    return ps_words_keep(
        self, date.second == 0
                  ? g_strdup_printf("%02d:%02d", date.hour, date.minute)
                  : g_strdup_printf("%02d:%02d:%02d", date.hour, date.minute, date.second));
}

const char *ps_words_time(PsWords *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (is_same_day(self, self->log.begin, time) && is_same_day(self, self->log.end, time))
        return say_hour(self, time);
    return ps_words_keep(self, g_strconcat(say_day(self, time), " ", say_hour(self, time), NULL));
}

const char *ps_words_end(PsWords *self, PsRange range)
{
    return is_same_day(self, range.begin, range.end) ? say_hour(self, range.end)
                                                     : ps_words_time(self, range.end);
}

const char *ps_words_forecast(PsWords *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (time == PS_TIME_NONE)
        return NULL;
    return time - self->log.end > FAR_AHEAD ? say_day(self, time)
                                            : ps_words_time(self, time - time % PS_MINUTE);
}

const char *ps_words_list(PsWords *self, const GPtrArray *strings, guint most)
{
    g_return_val_if_fail(strings != NULL, NULL);

    if (strings->len < 2)
        return strings->len > 0 ? strings->pdata[0] : NULL;

    g_autoptr(GString) first = g_string_new(NULL);
    guint shown = strings->len > most ? most : strings->len - 1;

    for (guint i = 0; i < shown; i++)
        g_string_append_printf(first, "%s%s", i > 0 ? ", " : "", (const char *)strings->pdata[i]);
    if (strings->len > most)
        return ps_say(self, N_("{list} and {count} more"), "list", first->str, "count",
                      ps_words_number(self, strings->len - shown), NULL);
    return ps_say(self, N_("{list} and {last}"), "list", first->str, "last", strings->pdata[shown],
                  NULL);
}

const char *ps_words_name_computer(const PsWords *self, const char *computer)
{
    g_return_val_if_fail(computer != NULL, NULL);

    return *computer != '\0' ? computer : ps_words_translate(self, PS_UNNAMED_MACHINE);
}

const char *ps_words_name_track(PsWords *self, const PsTrack *track, const char *instance)
{
    g_return_val_if_fail(track != NULL, NULL);

    const char *counter =
        ps_words_translate(self, ps_series_get_english_path(track->series)->counter);

    if (instance == NULL)
        instance = track->subject.name;
    for (guint i = 0; track->measure != NULL && i < track->measure->names->len; i++) {
        const char *name =
            ps_say(self, g_array_index(track->measure->names, PsKnowledgeText, i).text, "instance",
                   instance, NULL);

        if (name != NULL)
            return name;
    }
    if (*instance == '\0')
        return counter;
    return ps_say(self, N_("{counter} of {instance}"), "counter", counter, "instance", instance,
                  NULL);
}

const char *ps_words_name_detail(const PsWords *self, const PsMarker *marker)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->language == PS_LANGUAGE_USER && marker->detail_kind == PS_DETAIL_COMPLAINT
               ? g_dpgettext2(GETTEXT_PACKAGE, "complaint", marker->detail)
               : marker->detail;
}

void ps_paragraph_add(GString *paragraph, const char *sentence)
{
    g_return_if_fail(paragraph != NULL);

    if (sentence != NULL)
        g_string_append_printf(paragraph, "%s%s", paragraph->len > 0 ? " " : "", sentence);
}

void ps_strings_add(GPtrArray *strings, const char *string)
{
    g_return_if_fail(strings != NULL);

    if (string != NULL && !g_ptr_array_find_with_equal_func(strings, string, g_str_equal, NULL))
        g_ptr_array_add(strings, g_strdup(string));
}
