/* Converts between instants, dates and wall-clock readings, and formats them. */
#include "base/clock.h"

#include "base/error.h"

#define UNIX_EPOCH_JULIAN_DAY 719163
#define FILETIME_EPOCH (-11644473600 * PS_SECOND)
#define END_OF_YEAR_9999 (253402300800 * PS_SECOND)

typedef struct {
    PsTime time;
    int offset_minutes;
} Change;

struct PsClock {
    GArray *changes; /* The first lies at the beginning of time. */
    gboolean known;
};

static gboolean within(int value, int low, int high)
{
    return value >= low && value <= high;
}

PsTime ps_time_from_date(const PsDate *date)
{
    g_return_val_if_fail(date != NULL, PS_TIME_NONE);

    if (!within(date->year, 1601, 9999) || !within(date->month, 1, 12) ||
        !within(date->day, 1, g_date_get_days_in_month(date->month, date->year)) ||
        !within(date->hour, 0, 23) || !within(date->minute, 0, 59) ||
        !within(date->second, 0, 59) || !within(date->microsecond, 0, 999999))
        return PS_TIME_NONE;

    GDate day = {0};
    g_date_set_dmy(&day, date->day, date->month, date->year);
    return ((PsTime)g_date_get_julian(&day) - UNIX_EPOCH_JULIAN_DAY) * PS_DAY +
           date->hour * PS_HOUR + date->minute * PS_MINUTE + date->second * PS_SECOND +
           date->microsecond;
}

PsDate ps_time_to_date(PsTime time)
{
    PsTime since_epoch = CLAMP(time, FILETIME_EPOCH, END_OF_YEAR_9999 - 1) - FILETIME_EPOCH;
    PsTime rest = since_epoch % PS_DAY;
    GDate day = {0};

    g_date_set_julian(&day, since_epoch / PS_DAY + FILETIME_EPOCH / PS_DAY + UNIX_EPOCH_JULIAN_DAY);
    return (PsDate){
        .year = g_date_get_year(&day),
        .month = g_date_get_month(&day),
        .day = g_date_get_day(&day),
        .hour = (int)(rest / PS_HOUR),
        .minute = (int)(rest / PS_MINUTE % 60),
        .second = (int)(rest / PS_SECOND % 60),
        .microsecond = (int)(rest % PS_SECOND),
    };
}

PsTime ps_time_from_filetime(guint64 filetime)
{
    PsTime time = (PsTime)(filetime / 10) + FILETIME_EPOCH;

    return time < END_OF_YEAR_9999 ? time : PS_TIME_NONE;
}

/* Reads one of `separators` and then a number, or consumes nothing. */
static gboolean take_field(const char **cursor, const char *separators, int digits, int *value)
{
    const char *at = *cursor;

    if (separators != NULL && (*at == '\0' || strchr(separators, *at++) == NULL))
        return FALSE;
    if (!g_ascii_isdigit(*at))
        return FALSE;
    for (*value = 0; digits > 0 && g_ascii_isdigit(*at); digits--)
        *value = *value * 10 + (*at++ - '0');
    *cursor = at;
    return TRUE;
}

static int take_fraction(const char **cursor)
{
    const char *at = *cursor;
    int microseconds = 0;

    if ((*at != '.' && *at != ',') || !g_ascii_isdigit(at[1]))
        return 0;
    for (int scale = 100000; g_ascii_isdigit(*++at); scale /= 10)
        microseconds += (*at - '0') * scale;
    *cursor = at;
    return microseconds;
}

gboolean ps_time_parse_iso(const char *text, PsTime *wall, GError **error)
{
    g_return_val_if_fail(text != NULL && wall != NULL, FALSE);

    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    const char *at = trimmed;
    PsDate date = {0};
    gboolean ok = take_field(&at, NULL, 4, &date.year) && take_field(&at, "-", 2, &date.month) &&
                  take_field(&at, "-", 2, &date.day);

    if (ok && take_field(&at, "Tt ", 2, &date.hour)) {
        ok = take_field(&at, ":", 2, &date.minute);
        if (ok && take_field(&at, ":", 2, &date.second))
            date.microsecond = take_fraction(&at);
    }
    *wall = ok && *at == '\0' ? ps_time_from_date(&date) : PS_TIME_NONE;
    if (*wall == PS_TIME_NONE) {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "\"%s\" is not a time. Write it in the log's clock, without a zone, like "
                    "2025-03-03T22:15:00.",
                    text);
        return FALSE;
    }
    return TRUE;
}

char *ps_time_format(PsTime wall, PsTimeStyle style)
{
    PsDate d = ps_time_to_date(wall);

    switch (style) {
    case PS_TIME_ISO:
        return g_strdup_printf("%04d-%02d-%02dT%02d:%02d:%02d.%03d", d.year, d.month, d.day, d.hour,
                               d.minute, d.second, d.microsecond / 1000);
    case PS_TIME_DISPLAY:
        return g_strdup_printf("%04d-%02d-%02d %02d:%02d:%02d", d.year, d.month, d.day, d.hour,
                               d.minute, d.second);
    case PS_TIME_OF_DAY:
        return g_strdup_printf("%02d:%02d:%02d", d.hour, d.minute, d.second);
    case PS_TIME_PDH:
        return g_strdup_printf("%02d/%02d/%04d %02d:%02d:%02d.%03d", d.month, d.day, d.year, d.hour,
                               d.minute, d.second, d.microsecond / 1000);
    }
    g_assert_not_reached();
}

char *ps_utc_offset_format(int minutes, PsOffsetStyle style)
{
    const char *minus = style == PS_OFFSET_DISPLAY ? "−" : "-";

    return g_strdup_printf("%s%s%02d:%02d", style == PS_OFFSET_ISO ? "" : "UTC",
                           minutes < 0 ? minus : "+", ABS(minutes) / 60, ABS(minutes) % 60);
}

int ps_time_compare(gconstpointer a, gconstpointer b)
{
    PsTime left = *(const PsTime *)a;
    PsTime right = *(const PsTime *)b;

    return (left > right) - (left < right);
}

int ps_range_compare(gconstpointer a, gconstpointer b)
{
    const PsRange *x = a, *y = b;

    return (x->begin > y->begin) - (x->begin < y->begin);
}

PsClock *ps_clock_new(int offset_minutes, gboolean known)
{
    PsClock *self = g_atomic_rc_box_new0(PsClock);

    self->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    self->known = known;
    ps_clock_add_change(self, PS_TIME_NONE, offset_minutes);
    return self;
}

PsClock *ps_clock_ref(PsClock *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_clock(gpointer data)
{
    PsClock *self = data;

    g_array_unref(self->changes);
}

void ps_clock_unref(PsClock *self)
{
    g_atomic_rc_box_release_full(self, clear_clock);
}

void ps_clock_add_change(PsClock *self, PsTime time, int offset_minutes)
{
    g_return_if_fail(self != NULL);

    Change change = {time, offset_minutes};

    g_array_append_val(self->changes, change);
}

/* The first entry is the offset before any change. */
guint ps_clock_get_change_count(const PsClock *self)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->changes->len - 1;
}

void ps_clock_get_change(const PsClock *self, guint index, PsTime *time, int *offset_minutes)
{
    g_return_if_fail(index < ps_clock_get_change_count(self));

    *time = g_array_index(self->changes, Change, index + 1).time;
    *offset_minutes = g_array_index(self->changes, Change, index + 1).offset_minutes;
}

gboolean ps_clock_is_known(const PsClock *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->known;
}

int ps_clock_get_offset(const PsClock *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, 0);

    guint i = self->changes->len - 1;

    while (g_array_index(self->changes, Change, i).time > time)
        i--;
    return g_array_index(self->changes, Change, i).offset_minutes;
}

PsTime ps_clock_to_wall(const PsClock *self, PsTime time)
{
    return time == PS_TIME_NONE ? time : time + ps_clock_get_offset(self, time) * PS_MINUTE;
}

PsTime ps_clock_from_wall(const PsClock *self, PsTime wall, gboolean latest)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    PsTime found = PS_TIME_NONE;

    if (wall == PS_TIME_NONE)
        return wall;
    for (guint i = 0; i < self->changes->len; i++) {
        const Change *change = &g_array_index(self->changes, Change, i);
        PsTime time = wall - change->offset_minutes * PS_MINUTE;

        /* A reading that the clock skipped stands for the moment of the change. */
        if (time < change->time)
            return found != PS_TIME_NONE ? found : change->time;
        if (i + 1 == self->changes->len || time < change[1].time) {
            found = time;
            if (!latest)
                break;
        }
    }
    return found;
}

PsRange ps_clock_range_from_wall(const PsClock *self, PsRange wall)
{
    g_return_val_if_fail(self != NULL, PS_RANGE_ALL);

    return (PsRange){ps_clock_from_wall(self, wall.begin, FALSE),
                     ps_clock_from_wall(self, wall.end, TRUE)};
}

char *ps_clock_format(const PsClock *self, PsTime time, PsTimeStyle style)
{
    g_return_val_if_fail(self != NULL, NULL);

    return ps_time_format(ps_clock_to_wall(self, time), style);
}
