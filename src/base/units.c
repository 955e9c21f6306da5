/* Guesses the units of counters, and formats values and durations. */
#include "base/units.h"

#include "base/message.h"

#include "base/decimal.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define KIB 1024.0
#define MIB (1024.0 * KIB)
#define GIB (1024.0 * MIB)
#define TIB (1024.0 * GIB)

/* Each ladder runs from its largest step down and ends with an empty one. */
static const PsScale plain_steps[] = {{1, ""}, {0}};
static const PsScale percent_steps[] = {{1, "%"}, {0}};
static const PsScale rate_steps[] = {{1, "/s"}, {0}};
static const PsScale byte_steps[] = {{TIB, "TB"}, {GIB, "GB"}, {MIB, "MB"},
                                     {KIB, "KB"}, {1, "B"},    {0}};
static const PsScale byte_rate_steps[] = {
    {GIB, "GB/s"}, {MIB, "MB/s"}, {KIB, "KB/s"}, {1, "B/s"}, {0}};
static const PsScale bit_rate_steps[] = {
    {1e9, "Gbit/s"}, {1e6, "Mbit/s"}, {1e3, "kbit/s"}, {1, "bit/s"}, {0}};
static const PsScale time_steps[] = {{86400, "d"}, {3600, "h"}, {1, "s"}, {1e-3, "ms"}, {0}};

static const struct {
    const char *name;
    const PsScale *steps;
    double size; /* In the ladder's own base unit. */
} units[] = {
    [PS_UNIT_NONE] = {"none", plain_steps, 1},
    [PS_UNIT_PERCENT] = {"percent", percent_steps, 1},
    [PS_UNIT_PER_SECOND] = {"per-second", rate_steps, 1},
    [PS_UNIT_BYTES] = {"bytes", byte_steps, 1},
    [PS_UNIT_KILOBYTES] = {"kilobytes", byte_steps, KIB},
    [PS_UNIT_MEGABYTES] = {"megabytes", byte_steps, MIB},
    [PS_UNIT_BYTES_PER_SECOND] = {"bytes-per-second", byte_rate_steps, 1},
    [PS_UNIT_MEGABYTES_PER_SECOND] = {"megabytes-per-second", byte_rate_steps, MIB},
    [PS_UNIT_BITS_PER_SECOND] = {"bits-per-second", bit_rate_steps, 1},
    [PS_UNIT_SECONDS] = {"seconds", time_steps, 1},
    [PS_UNIT_MILLISECONDS] = {"milliseconds", time_steps, 1e-3},
    [PS_UNIT_MICROSECONDS] = {"microseconds", time_steps, 1e-6},
};

/* The first pattern that matches the lower-case name wins. */
static const struct {
    const char *pattern;
    PsUnit unit;
} hints[] = {
    {"*%*", PS_UNIT_PERCENT},
    {"*percent*", PS_UNIT_PERCENT},
    {"*hit ratio", PS_UNIT_PERCENT},
    {"*millisec*", PS_UNIT_MILLISECONDS},
    {"*(ms)*", PS_UNIT_MILLISECONDS},
    {"*msec*", PS_UNIT_MILLISECONDS},
    {"* ms", PS_UNIT_MILLISECONDS},
    {"*microsec*", PS_UNIT_MICROSECONDS},
    {"* sec/*", PS_UNIT_SECONDS},
    {"*(sec)", PS_UNIT_SECONDS},
    {"*(s)", PS_UNIT_SECONDS},
    {"*elapsed time", PS_UNIT_SECONDS},
    {"*up time", PS_UNIT_SECONDS},
    {"page life expectancy", PS_UNIT_SECONDS},
    {"current bandwidth", PS_UNIT_BITS_PER_SECOND},
    {"*mbytes*/sec", PS_UNIT_MEGABYTES_PER_SECOND},
    {"*kbytes*/sec", PS_UNIT_PER_SECOND},
    {"*bytes*/sec", PS_UNIT_BYTES_PER_SECOND},
    {"*/sec", PS_UNIT_PER_SECOND},
    {"*/ sec", PS_UNIT_PER_SECOND},
    {"*per sec*", PS_UNIT_PER_SECOND},
    {"*mbytes*", PS_UNIT_MEGABYTES},
    {"*megabytes*", PS_UNIT_MEGABYTES},
    {"*(mb)", PS_UNIT_MEGABYTES},
    {"*kbytes*", PS_UNIT_KILOBYTES},
    {"*(kb)", PS_UNIT_KILOBYTES},
    {"*bytes*", PS_UNIT_BYTES},
    {"working set*", PS_UNIT_BYTES},
    {"commit limit", PS_UNIT_BYTES},
    {"*heap size", PS_UNIT_BYTES},
};

PsUnit ps_unit_guess(const char *counter)
{
    g_return_val_if_fail(counter != NULL, PS_UNIT_NONE);

    g_autofree char *lower = g_ascii_strdown(counter, -1);

    for (gsize i = 0; i < G_N_ELEMENTS(hints); i++) {
        if (g_pattern_match_simple(hints[i].pattern, lower))
            return hints[i].unit;
    }
    return PS_UNIT_NONE;
}

gboolean ps_unit_from_string(const char *name, PsUnit *unit)
{
    g_return_val_if_fail(name != NULL && unit != NULL, FALSE);

    for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
        if (g_ascii_strcasecmp(name, units[i].name) == 0) {
            *unit = (PsUnit)i;
            return TRUE;
        }
    }
    return FALSE;
}

PsScale ps_unit_get_scale(PsUnit unit, double magnitude)
{
    const PsScale *step = units[unit].steps;

    while (step[1].suffix != NULL && fabs(magnitude) * units[unit].size < step->divisor)
        step++;
    return (PsScale){step->divisor / units[unit].size, step->suffix};
}

double ps_unit_find_divisor(PsUnit unit, const char *suffix)
{
    g_return_val_if_fail(suffix != NULL, 0);

    for (const PsScale *step = units[unit].steps; step->suffix != NULL; step++) {
        if (g_str_equal(step->suffix, suffix))
            return step->divisor / units[unit].size;
    }
    return 1;
}

char *ps_format_english_number(double value, int decimals)
{
    char format[8];
    char digits[400];

    if (!isfinite(value))
        return g_strdup(isnan(value) ? "–" : value < 0 ? "-∞" : "∞");
    g_snprintf(format, sizeof format, "%%.%df", CLAMP(decimals, 0, 17));

    GString *text = g_string_new(g_ascii_formatd(digits, sizeof digits, format, fabs(value)));
    for (gssize at = (gssize)strcspn(digits, ".") - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    if (value < 0 && strpbrk(digits, "123456789") != NULL)
        g_string_prepend_c(text, '-');
    return g_string_free(text, FALSE);
}

static char *format_significant(double value)
{
    double size = fabs(value);
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    if (isfinite(size) && (size >= 1e15 || (size > 0 && size < 1e-4)))
        return g_strdup(g_ascii_formatd(buffer, sizeof buffer, "%.3g", value));
    if (size >= 100 || size == 0 || !isfinite(size))
        return ps_format_english_number(value, 0);

    char *text = ps_format_english_number(value, 2 - (int)floor(log10(size)));
    char *last = text + strlen(text) - 1;
    while (*last == '0')
        last--;
    last[*last != '.'] = '\0';
    return text;
}

char *ps_format_english_value(double value, PsUnit unit)
{
    PsScale scale = ps_unit_get_scale(unit, value);
    g_autofree char *number = format_significant(value / scale.divisor);

    if (isnan(value) || *scale.suffix == '\0')
        return g_steal_pointer(&number);
    return g_strconcat(number, *scale.suffix == '/' ? "" : " ", scale.suffix, NULL);
}

char *ps_format_number(double value, int decimals)
{
    return ps_translate_number_marks(ps_format_english_number(value, decimals));
}

char *ps_format_value(double value, PsUnit unit)
{
    return ps_translate_number_marks(ps_format_english_value(value, unit));
}

char *ps_format_duration(PsTime duration)
{
    static const struct {
        gint64 seconds;
        const char *suffix;
    } parts[] = {{86400, "d"}, {3600, "h"}, {60, "min"}, {1, "s"}};

    /* From 950 ms on, it reads better as "1 s". */
    if (duration > 0 && duration < 950 * PS_MILLISECOND)
        return ps_format_english_value((double)duration, PS_UNIT_MICROSECONDS);

    gint64 seconds = duration / PS_SECOND + (duration % PS_SECOND >= PS_SECOND / 2);
    for (gsize i = 0; i + 1 < G_N_ELEMENTS(parts); i++) {
        gint64 large = seconds / parts[i].seconds;
        gint64 small = seconds % parts[i].seconds / parts[i + 1].seconds;

        if (large > 0 && small > 0)
            return g_strdup_printf("%" G_GINT64_FORMAT " %s %" G_GINT64_FORMAT " %s", large,
                                   parts[i].suffix, small, parts[i + 1].suffix);
        if (large > 0)
            return g_strdup_printf("%" G_GINT64_FORMAT " %s", large, parts[i].suffix);
    }
    return g_strdup_printf("%" G_GINT64_FORMAT " s", seconds);
}

const char *ps_format_exact(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value)
{
    G_STATIC_ASSERT(PS_DECIMAL_MAX_LENGTH < G_ASCII_DTOSTR_BUF_SIZE);

    *ps_decimal_print(buffer, value) = '\0';
    return buffer;
}

const char *ps_format_weekday(PsTime wall)
{
    /* Time counts from a Thursday. */
    static const char *const names[] = {
        NC_("weekday", "Thu"), NC_("weekday", "Fri"), NC_("weekday", "Sat"), NC_("weekday", "Sun"),
        NC_("weekday", "Mon"), NC_("weekday", "Tue"), NC_("weekday", "Wed"),
    };
    const PsTime week = 7 * PS_DAY;

    return g_dpgettext2(GETTEXT_PACKAGE, "weekday", names[(wall % week + week) % week / PS_DAY]);
}
