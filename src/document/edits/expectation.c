/* Makes an expectation from a finding, and tells which findings it covers. */
#include "document/edits/expectation.h"

#define HOURS_PER_DAY 24
#define MINUTES_PER_HOUR 60

/* A job that is scheduled for an hour starts and ends a little off it. */
#define SLACK_MINUTES 10

static gpointer create(void)
{
    return g_new0(PsExpectation, 1);
}

static gboolean is_sound(gconstpointer record)
{
    const PsExpectation *self = record;

    return self->from_minute <= PS_MINUTES_PER_DAY && self->to_minute <= PS_MINUTES_PER_DAY;
}

static const PsStoredField expectation_fields[] = {
    PS_STORED_FIELD(PsExpectation, reason, TEXT, NULL),
    PS_STORED_FIELD(PsExpectation, computer, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsExpectation, process, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsExpectation, cause, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsExpectation, from_minute, COUNT, NULL),
    PS_STORED_FIELD(PsExpectation, to_minute, COUNT, NULL),
    {NULL},
};
const PsStoredRecordType ps_expectation_record = {expectation_fields, create, is_sound};

PsExpectation *ps_expectation_copy(const PsExpectation *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsExpectation copy = {g_strdup(self->reason), g_strdup(self->computer), g_strdup(self->process),
                          g_strdup(self->cause),  self->from_minute,        self->to_minute};
    return g_memdup2(&copy, sizeof copy);
}

void ps_expectation_free(PsExpectation *self)
{
    g_free(self->reason);
    g_free(self->computer);
    g_free(self->process);
    g_free(self->cause);
    g_free(self);
}

static gboolean same_name(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : ps_name_equal(a, b);
}

gboolean ps_expectation_equal(gconstpointer a, gconstpointer b)
{
    const PsExpectation *x = a;
    const PsExpectation *y = b;

    return same_name(x->computer, y->computer) && same_name(x->process, y->process) &&
           same_name(x->cause, y->cause) && x->from_minute == y->from_minute &&
           x->to_minute == y->to_minute;
}

/* "scan" for scan#1, scan:4120, scan_4120 and scan.exe: the next night's process has another id. */
static char *get_program(const char *process)
{
    g_autoptr(GRegex) ending =
        g_regex_new("(\\.exe)?([#:_][0-9]+)?$", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);

    return g_regex_replace_literal(ending, process, -1, 0, "", 0, NULL);
}

static guint get_minute_of_day(const PsClock *clock, PsTime time)
{
    PsDate date = ps_time_to_date(ps_clock_to_wall(clock, time));

    return (guint)(date.hour * MINUTES_PER_HOUR + date.minute);
}

/* The hours are the day without its longest stretch of hours that have no episode. */
static void choose_hours(PsExpectation *self, const GArray *episodes, const PsClock *clock)
{
    gboolean is_busy[HOURS_PER_DAY] = {FALSE};
    guint longest = 0;

    for (guint i = 0; i < episodes->len; i++) {
        PsRange episode = g_array_index(episodes, PsRange, i);
        guint first = get_minute_of_day(clock, episode.begin);
        PsTime last = first + MIN(episode.end - episode.begin, PS_DAY) / PS_MINUTE;

        for (PsTime hour = first / MINUTES_PER_HOUR; hour <= last / MINUTES_PER_HOUR; hour++)
            is_busy[hour % HOURS_PER_DAY] = TRUE;
    }
    for (guint start = 0; start < HOURS_PER_DAY; start++) {
        guint length = 0;

        while (length < HOURS_PER_DAY && !is_busy[(start + length) % HOURS_PER_DAY])
            length++;
        if (length > longest) {
            longest = length;
            self->to_minute = start * MINUTES_PER_HOUR;
            self->from_minute = (start + length) % HOURS_PER_DAY * MINUTES_PER_HOUR;
        }
    }
}

PsExpectation *ps_expectation_new_for_finding(const PsSection *finding, const PsClock *clock)
{
    g_return_val_if_fail(finding != NULL && finding->finding != NULL && clock != NULL, NULL);

    PsExpectation *self = create();
    const char *mixture = finding->finding->mixture;
    const char *suspect = mixture == NULL ? finding->finding->suspects[0] : NULL;

    self->reason = g_strdup("");
    self->computer = finding->finding->machines == NULL ? g_strdup(finding->computer) : NULL;
    self->process = suspect != NULL ? get_program(suspect) : NULL;
    self->cause = g_strdup(mixture != NULL ? mixture : finding->finding->cause);
    choose_hours(self, finding->finding->episodes, clock);
    return self;
}

static gboolean holds_episode(const PsExpectation *self, PsRange episode, const PsClock *clock)
{
    guint hours = (self->to_minute + PS_MINUTES_PER_DAY - self->from_minute) % PS_MINUTES_PER_DAY;
    guint start = (get_minute_of_day(clock, episode.begin) + SLACK_MINUTES + PS_MINUTES_PER_DAY -
                   self->from_minute) %
                  PS_MINUTES_PER_DAY;

    return hours == 0 ||
           start + (episode.end - episode.begin) / PS_MINUTE <= hours + 2 * SLACK_MINUTES;
}

static gboolean has_computer(const PsExpectation *self, const PsSection *finding)
{
    return self->computer == NULL || (finding->finding->machines == NULL &&
                                      ps_computer_equal(self->computer, finding->computer));
}

static gboolean has_culprit(const PsExpectation *self, const PsSectionFinding *finding)
{
    if (finding->mixture != NULL)
        return self->process == NULL && same_name(self->cause, finding->mixture);
    if (self->process == NULL || finding->suspects[0] == NULL)
        return self->process == finding->suspects[0] && same_name(self->cause, finding->cause);

    g_autofree char *expected = get_program(self->process);
    g_autofree char *blamed = get_program(finding->suspects[0]);
    return ps_name_equal(expected, blamed);
}

gboolean ps_expectation_covers(const PsExpectation *self, const PsSection *finding,
                               const PsClock *clock)
{
    g_return_val_if_fail(self != NULL && finding != NULL && finding->finding != NULL, FALSE);

    const GArray *episodes = finding->finding->episodes;

    if (!has_computer(self, finding) || !has_culprit(self, finding->finding))
        return FALSE;
    for (guint i = 0; i < episodes->len; i++) {
        if (!holds_episode(self, g_array_index(episodes, PsRange, i), clock))
            return FALSE;
    }
    return TRUE;
}
