/* Instants, and the wall clock of the machine that logged them. */
#pragma once

#include <glib.h>

/* Microseconds since 1970-01-01 UTC. A variable named `wall` holds a wall-clock reading instead,
 * counted as if that clock were UTC. Durations have the same unit. */
typedef gint64 PsTime;

#define PS_TIME_NONE G_MININT64
#define PS_MILLISECOND ((PsTime)1000)
#define PS_SECOND (1000 * PS_MILLISECOND)
#define PS_MINUTE (60 * PS_SECOND)
#define PS_HOUR (60 * PS_MINUTE)
#define PS_DAY (24 * PS_HOUR)

/* No zone is further from UTC than Kiribati's. */
#define PS_MAX_UTC_OFFSET (14 * PS_HOUR)

/* Both ends are inclusive. PS_TIME_NONE leaves an end open. */
typedef struct {
    PsTime begin;
    PsTime end;
} PsRange;

#define PS_RANGE_ALL ((PsRange){PS_TIME_NONE, PS_TIME_NONE})

static inline gboolean ps_range_contains(PsRange range, PsTime time)
{
    return time >= range.begin && (range.end == PS_TIME_NONE || time <= range.end);
}

static inline gboolean ps_range_equal(PsRange a, PsRange b)
{
    return a.begin == b.begin && a.end == b.end;
}

/* Orders an array of PsTime. */
int ps_time_compare(gconstpointer a, gconstpointer b);

/* Orders an array of PsRange by where they begin. */
int ps_range_compare(gconstpointer a, gconstpointer b);

typedef struct {
    int year, month, day; /* Months and days count from 1. */
    int hour, minute, second, microsecond;
} PsDate;

/* Returns PS_TIME_NONE for a date that does not exist or lies outside the years 1601 to 9999. */
PsTime ps_time_from_date(const PsDate *date);
PsDate ps_time_to_date(PsTime time);

/* Returns PS_TIME_NONE past the year 9999. */
PsTime ps_time_from_filetime(guint64 filetime);

/* Parses "2025-03-03T22:15:00". A space may stand for the T; the fraction, the seconds or the whole
 * time of day may be left out. */
gboolean ps_time_parse_iso(const char *text, PsTime *wall, GError **error);

typedef enum {
    PS_TIME_ISO,     /* 2025-03-03T22:15:00.000 */
    PS_TIME_DISPLAY, /* 2025-03-03 22:15:00 */
    PS_TIME_OF_DAY,  /* 22:15:00 */
    PS_TIME_PDH,     /* 03/03/2025 22:15:00.000 */
} PsTimeStyle;

char *ps_time_format(PsTime wall, PsTimeStyle style);

typedef enum {
    PS_OFFSET_ISO,     /* -05:00 */
    PS_OFFSET_NAMED,   /* UTC-05:00 */
    PS_OFFSET_DISPLAY, /* UTC−05:00, with a true minus sign. */
} PsOffsetStyle;

char *ps_utc_offset_format(int minutes, PsOffsetStyle style);

/* Maps instants to wall-clock readings and back. Immutable once shared. */
typedef struct PsClock PsClock;

/* The wall clock is UTC plus `offset_minutes`. `known` is false when the offset is assumed. */
PsClock *ps_clock_new(int offset_minutes, gboolean known);
PsClock *ps_clock_ref(PsClock *self);
void ps_clock_unref(PsClock *self);

/* From `time` on, the offset is `offset_minutes`. Changes are added in time order. */
void ps_clock_add_change(PsClock *self, PsTime time, int offset_minutes);

/* The changes that were added, in time order. */
guint ps_clock_get_change_count(const PsClock *self);
void ps_clock_get_change(const PsClock *self, guint index, PsTime *time, int *offset_minutes);

gboolean ps_clock_is_known(const PsClock *self);
int ps_clock_get_offset(const PsClock *self, PsTime time);
PsTime ps_clock_to_wall(const PsClock *self, PsTime time);

/* A reading that the clock showed twice gives the earlier instant, or with `latest` the later. */
PsTime ps_clock_from_wall(const PsClock *self, PsTime wall, gboolean latest);

/* The widest range of instants for a range of wall-clock readings. Open ends stay open. */
PsRange ps_clock_range_from_wall(const PsClock *self, PsRange wall);

char *ps_clock_format(const PsClock *self, PsTime time, PsTimeStyle style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsClock, ps_clock_unref)
