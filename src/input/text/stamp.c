/* Parses dates and times, and weighs the evidence for the order of day and month. */
#include "input/text/stamp.h"

#include "input/text/cells.h"

/* Room for a date with the names of its weekday and month, a time and a zone. */
#define MAX_LENGTH 96
#define SPREADSHEET_DAY_OF_1970 25569

typedef struct {
    const char *at;
    const char *end;
} Text;

static char peek(const Text *text, gsize ahead)
{
    return (char)(ahead < (gsize)(text->end - text->at) ? text->at[ahead] : '\0');
}

static gboolean take_one_of(Text *text, const char *characters)
{
    gboolean found = peek(text, 0) != '\0' && strchr(characters, *text->at) != NULL;

    text->at += found;
    return found;
}

/* Bytes outside ASCII count as filler too: they are no-break spaces, or marks like 年 and 月. */
static void skip_filler(Text *text, const char *characters)
{
    while (text->at < text->end) {
        if ((guchar)*text->at >= 0x80)
            text->at++;
        else if (!take_one_of(text, characters))
            break;
    }
}

static gboolean take_word(Text *text, const char *word)
{
    gsize length = strlen(word);
    gboolean found =
        length <= (gsize)(text->end - text->at) && g_ascii_strncasecmp(text->at, word, length) == 0;

    text->at += found ? length : 0;
    return found;
}

/* Returns the number of digits. */
static int take_number(Text *text, int most_digits, int *number)
{
    int digits = 0;

    for (*number = 0; digits < most_digits && g_ascii_isdigit(peek(text, 0)); digits++)
        *number = *number * 10 + (*text->at++ - '0');
    return digits;
}

static PsTime take_fraction(Text *text, PsTime whole)
{
    PsTime numerator = 0;
    PsTime denominator = 1;

    if ((peek(text, 0) != '.' && peek(text, 0) != ',') || !g_ascii_isdigit(peek(text, 1)))
        return 0;
    for (text->at++; g_ascii_isdigit(peek(text, 0)); text->at++) {
        if (denominator < 10000000000) {
            numerator = numerator * 10 + (*text->at - '0');
            denominator *= 10;
        }
    }
    return numerator * whole / denominator;
}

static gboolean take_month(Text *text, int *month)
{
    static const char *const names[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                        "jul", "aug", "sep", "oct", "nov", "dec"};

    for (int i = 0; i < 12; i++) {
        if (take_word(text, names[i])) {
            while (g_ascii_isalpha(peek(text, 0)))
                text->at++;
            *month = i + 1;
            return TRUE;
        }
    }
    return FALSE;
}

/* Three fields with anything of "/.-, " between them, as in 03/04/2025, 2025-03-04 or 4 Mar 25. A
 * month's name or a year in front settles the order. Only one field, at either end, has four
 * digits. */
static gboolean take_date(Text *text, PsStamp *stamp)
{
    int digits[3] = {0};

    for (int i = 0; i < 3; i++) {
        if (i > 0) {
            const char *before = text->at;

            if (i == 1)
                stamp->date_separator = peek(text, 0);
            skip_filler(text, "/.-, ");
            if (text->at == before)
                return FALSE;
        }
        digits[i] = take_number(text, 4, &stamp->fields[i]);
        if (digits[i] == 0 && i < 2 && take_month(text, &stamp->fields[i]))
            stamp->order = i == 0 ? PS_DATE_ORDER_MDY : PS_DATE_ORDER_DMY;
        else if (digits[i] == 0 || digits[i] == 3)
            return FALSE;
    }
    if (digits[0] == 4)
        stamp->order = PS_DATE_ORDER_YMD;
    stamp->as_windows =
        digits[0] == 2 && digits[1] == 2 && digits[2] == 4 && stamp->date_separator == '/';
    return digits[1] <= 2 && digits[0] + digits[2] <= 6;
}

/* Returns the hours that AM or PM stands for, or -1. */
static int take_half_of_day(Text *text)
{
    static const struct {
        const char *word;
        int hours;
    } halves[] = {
        {"am", 0},   {"pm", 12},   {"a.m.", 0}, {"p.m.", 12}, {"a. m.", 0}, {"p. m.", 12},
        {"午前", 0}, {"午後", 12}, {"上午", 0}, {"下午", 12}, {"오전", 0},  {"오후", 12},
    };

    while (take_one_of(text, " ") || take_word(text, "\u202F") || take_word(text, "\u00A0"))
        continue;
    if (text->at == text->end || g_ascii_isdigit(*text->at))
        return -1;
    for (gsize i = 0; i < G_N_ELEMENTS(halves); i++) {
        if (take_word(text, halves[i].word))
            return halves[i].hours;
    }
    return -1;
}

static gboolean take_time(Text *text, PsStamp *stamp)
{
    const char *colons = stamp->kind == PS_STAMP_DATE ? ":." : ":";
    int half = take_half_of_day(text);
    int hour;
    int minute;
    int second = 0;

    while (take_one_of(text, " "))
        continue;
    int hour_digits = take_number(text, 2, &hour);
    if (hour_digits == 0 || !take_one_of(text, colons) || take_number(text, 2, &minute) != 2)
        return FALSE;
    stamp->has_time = TRUE;
    stamp->has_seconds = take_one_of(text, colons);
    if (stamp->has_seconds && take_number(text, 2, &second) != 2)
        return FALSE;

    const char *before = text->at;
    PsTime fraction = take_fraction(text, PS_SECOND);
    if (!stamp->has_seconds && text->at > before) {
        stamp->kind = PS_STAMP_MINUTES;
        stamp->has_seconds = TRUE;
        second = minute;
        minute = hour;
        hour = 0;
    }
    half = half < 0 ? take_half_of_day(text) : half;
    if (half >= 0 && hour <= 12)
        hour = hour % 12 + half;
    stamp->as_windows &= hour_digits == 2 && stamp->has_seconds && half < 0;
    stamp->time = hour < 24 && minute < 60 && second < 60
                      ? hour * PS_HOUR + minute * PS_MINUTE + second * PS_SECOND + fraction
                      : PS_TIME_NONE;
    return TRUE;
}

static void take_offset(Text *text, PsStamp *stamp)
{
    int hours;
    int minutes;

    if (text->at == text->end)
        return;
    stamp->has_offset = take_word(text, "z") || take_word(text, "utc") || take_word(text, "gmt");

    int sign = peek(text, 0) == '-' ? -1 : 1;
    if (g_ascii_isdigit(peek(text, 1)) && take_one_of(text, "+-")) {
        take_number(text, 2, &hours);
        take_one_of(text, ":");
        take_number(text, 2, &minutes);
        stamp->has_offset = TRUE;
        stamp->offset_minutes = sign * (hours * 60 + minutes);
    }
}

static gboolean parse_number(Text text, PsStamp *stamp)
{
    const char *start = text.at;
    PsTime whole = 0;

    while (g_ascii_isdigit(peek(&text, 0)) && text.at - start < 13)
        whole = whole * 10 + (*text.at++ - '0');

    /* Days are rounded to the millisecond, since they were written with too few digits for more. */
    *stamp = (PsStamp){.kind = PS_STAMP_NUMBER, .has_time = TRUE, .has_seconds = TRUE};
    if (text.at - start == 5 && whole > SPREADSHEET_DAY_OF_1970)
        stamp->time = (whole - SPREADSHEET_DAY_OF_1970) * PS_DAY +
                      (take_fraction(&text, 2 * PS_DAY / PS_MILLISECOND) + 1) / 2 * PS_MILLISECOND;
    else if (text.at - start == 10)
        stamp->time = whole * PS_SECOND + take_fraction(&text, PS_SECOND);
    else if (text.at - start == 13)
        stamp->time = whole * PS_MILLISECOND;
    else
        return FALSE;
    return text.at == text.end;
}

/* Windows puts marks of writing direction into the dates that it shows. A code page has a question
 * mark for each. */
static gsize copy_without_marks(Text text, char *copy)
{
    gsize length = 0;

    while (text.at < text.end) {
        if ((guchar)*text.at == 0xE2 && (take_word(&text, "\u200E") || take_word(&text, "\u200F")))
            continue;
        copy[length] = *text.at++;
        length += copy[length] != '?';
    }
    return length;
}

gboolean ps_stamp_parse(const char *cell, gsize length, PsStamp *stamp)
{
    g_return_val_if_fail(stamp != NULL, FALSE);

    char copy[MAX_LENGTH];

    ps_cell_trim(&cell, &length);
    if (length > sizeof copy)
        return FALSE;

    Text whole = {copy, copy + copy_without_marks((Text){cell, cell + length}, copy)};
    take_one_of(&whole, "'");

    Text text = whole;
    *stamp = (PsStamp){.kind = PS_STAMP_DATE};
    if (take_date(&text, stamp)) {
        /* A date and a time from two cells have a separator and quotes between them. */
        while (take_one_of(&text, " T_.,;|\t\""))
            continue;
        if (text.at == text.end)
            return TRUE;
    } else {
        text = whole;
        *stamp = (PsStamp){.kind = PS_STAMP_TIME_OF_DAY};
    }
    if (!take_time(&text, stamp))
        return parse_number(whole, stamp);
    take_offset(&text, stamp);
    return text.at == text.end;
}

PsTime ps_stamp_to_wall(const PsStamp *stamp, PsDateOrder order)
{
    g_return_val_if_fail(stamp != NULL, PS_TIME_NONE);

    const int *fields = stamp->fields;

    if (stamp->kind != PS_STAMP_DATE || stamp->time == PS_TIME_NONE)
        return stamp->time;
    order = stamp->order != PS_DATE_ORDER_AUTO ? stamp->order : order;

    PsDate date = order == PS_DATE_ORDER_YMD   ? (PsDate){fields[0], fields[1], fields[2]}
                  : order == PS_DATE_ORDER_DMY ? (PsDate){fields[2], fields[1], fields[0]}
                                               : (PsDate){fields[2], fields[0], fields[1]};
    if (date.year < 100)
        date.year += date.year < 70 ? 2000 : 1900;

    PsTime midnight = ps_time_from_date(&date);
    return midnight != PS_TIME_NONE ? midnight + stamp->time : midnight;
}

void ps_date_evidence_add(PsDateEvidence *self, const PsStamp *stamp)
{
    g_return_if_fail(self != NULL && stamp != NULL);

    if (stamp->kind != PS_STAMP_DATE || stamp->order != PS_DATE_ORDER_AUTO)
        return;
    self->count++;
    self->order_matters |= stamp->fields[0] != stamp->fields[1];
    for (PsDateOrder order = PS_DATE_ORDER_MDY; order <= PS_DATE_ORDER_YMD; order++) {
        PsTime wall = ps_stamp_to_wall(stamp, order);
        PsRange *range = &self->range[order];

        if (wall == PS_TIME_NONE)
            continue;
        if (self->valid[order]++ == 0)
            *range = (PsRange){wall, wall};
        *range = (PsRange){MIN(range->begin, wall), MAX(range->end, wall)};
    }
}

static gboolean only_one_lasts(PsRange fitting, PsRange other, PsTime duration)
{
    return (fitting.end - fitting.begin) / 3 <= duration &&
           (other.end - other.begin) / 4 > MAX(duration, fitting.end - fitting.begin);
}

PsDateOrder ps_date_evidence_get_order(const PsDateEvidence *self, PsTime duration)
{
    g_return_val_if_fail(self != NULL, PS_DATE_ORDER_MDY);

    gsize month_first = self->valid[PS_DATE_ORDER_MDY];
    gsize day_first = self->valid[PS_DATE_ORDER_DMY];

    if (self->valid[PS_DATE_ORDER_YMD] > MAX(month_first, day_first))
        return PS_DATE_ORDER_YMD;
    if (month_first != day_first)
        return month_first > day_first ? PS_DATE_ORDER_MDY : PS_DATE_ORDER_DMY;
    if (only_one_lasts(self->range[PS_DATE_ORDER_MDY], self->range[PS_DATE_ORDER_DMY], duration))
        return PS_DATE_ORDER_MDY;
    if (only_one_lasts(self->range[PS_DATE_ORDER_DMY], self->range[PS_DATE_ORDER_MDY], duration))
        return PS_DATE_ORDER_DMY;
    return PS_DATE_ORDER_AUTO;
}
