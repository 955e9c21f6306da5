/* Numbers as people read them. Nothing here depends on the locale. */
#pragma once

#include "base/clock.h"

typedef enum {
    PS_UNIT_NONE,
    PS_UNIT_PERCENT,
    PS_UNIT_PER_SECOND,
    PS_UNIT_BYTES,
    PS_UNIT_KILOBYTES,
    PS_UNIT_MEGABYTES,
    PS_UNIT_BYTES_PER_SECOND,
    PS_UNIT_MEGABYTES_PER_SECOND,
    PS_UNIT_BITS_PER_SECOND,
    PS_UNIT_SECONDS,
    PS_UNIT_MILLISECONDS,
    PS_UNIT_MICROSECONDS,
} PsUnit;

/* The unit that an English counter name implies: "Avg. Disk sec/Read" is in seconds. */
PsUnit ps_unit_guess(const char *counter);

/* The names in threshold files: "none", "percent", "per-second", "bytes", "bytes-per-second", … */
gboolean ps_unit_from_string(const char *name, PsUnit *unit);

/* How to show values of about `magnitude`: divide by `divisor` and append `suffix`. */
typedef struct {
    double divisor;
    const char *suffix; /* "GB", "ms", "%", or "". */
} PsScale;

PsScale ps_unit_get_scale(PsUnit unit, double magnitude);

/* The divisor of the scale with that suffix, or 1 if the unit has none. */
double ps_unit_find_divisor(PsUnit unit, const char *suffix);

/* About three significant digits: "1.25 GB", "31 ms", "12,400/s". NaN gives a dash. */
char *ps_format_value(double value, PsUnit unit);

/* With thousands separators and exactly `decimals` places. */
char *ps_format_number(double value, int decimals);

/* Those two write the decimal and thousands marks of the user's language. These always write
 * "1,234.5", for text that ends up in JSON and XML. */
char *ps_format_english_value(double value, PsUnit unit);
char *ps_format_english_number(double value, int decimals);

/* The two largest parts: "45 s", "12 min 30 s", "2 h 5 min", "3 d 4 h". */
char *ps_format_duration(PsTime duration);

/* The short name of the day of a wall-clock reading, in the user's language: "Tue". */
const char *ps_format_weekday(PsTime wall);

/* The shortest text that reads back as the same double, for machine-readable output. */
const char *ps_format_exact(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value);
