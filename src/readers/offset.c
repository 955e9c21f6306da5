/* Every zone is a whole number of quarter hours from UTC. Each is tried, against the times at which
 * Windows started and against the rate of web requests. */
#include "readers/offset.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define STEP (15 * PS_MINUTE)
#define MAX_STEPS ((int)(PS_MAX_UTC_OFFSET / STEP))

/* The event log service says this within minutes of a start. */
#define STARTED_PROVIDER "EventLog"
#define STARTED_ID 6005
#define START_LEAD PS_MINUTE
#define START_DELAY (5 * PS_MINUTE)

/* Rates are compared over at most a week, minute by minute. */
#define MAX_MINUTES ((gsize)7 * 24 * 60)

/* With fewer minutes than this, one of a hundred offsets correlates by chance. */
#define LEAST_MINUTES 30

/* The best offset must explain this much, and leave at most half as much unexplained as any other.
 * A load that only rises, or repeats each hour, fits many. */
#define LEAST_CORRELATION 0.8
#define LEAST_LEAD 2

/* Two fits that are both perfect differ only by rounding. */
#define LEAST_DIFFERENCE 0.01

typedef struct {
    double sum;
    guint count;
} Mean;

static gboolean is_counter(const PsCounterPath *path, const char *object, const char *counter)
{
    return g_ascii_strncasecmp(path->object, object, strlen(object)) == 0 &&
           g_ascii_strcasecmp(path->counter, counter) == 0;
}

static gboolean is_request_rate(const PsCounterPath *path)
{
    return is_counter(path, "Web Service", "Total Method Requests/sec") ||
           is_counter(path, "Web Service", "Get Requests/sec") ||
           is_counter(path, "ASP.NET App", "Requests/Sec") ||
           is_counter(path, "W3SVC_W3WP", "Requests / Sec") ||
           is_counter(path, "HTTP Service Request Queues", "ArrivalRate");
}

static gboolean is_up_time(const PsCounterPath *path)
{
    return is_counter(path, "System", "System Up Time");
}

gboolean ps_offset_needs(const PsCounterPath *english)
{
    g_return_val_if_fail(english != NULL, FALSE);

    return is_up_time(english) || is_request_rate(english);
}

gboolean ps_offset_can_use(const PsLog *log, PsEvidenceKind kind)
{
    g_return_val_if_fail(log != NULL, FALSE);

    const GPtrArray *series = ps_log_get_series(log);
    for (guint i = 0; i < series->len; i++) {
        const PsCounterPath *english = ps_series_get_english_path(series->pdata[i]);

        if ((kind == PS_EVIDENCE_EVENTS && is_up_time(english)) ||
            (kind == PS_EVIDENCE_WEB && is_request_rate(english)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_same_machine(const char *a, const char *b)
{
    return *a == '\0' || *b == '\0' || ps_computer_equal(a, b);
}

/* A vote is a bit for each number of steps, from -MAX_STEPS on. */
typedef struct {
    gboolean steps[2 * MAX_STEPS + 1];
} Votes;

static void match_start(PsTime wall, const char *computer, const PsEvidence *evidence, Votes *votes)
{
    for (guint i = ps_evidence_find_marker(evidence, wall - PS_MAX_UTC_OFFSET - START_LEAD);
         i < evidence->markers->len; i++) {
        const PsMarker *marker = evidence->markers->pdata[i];
        int steps = (int)lround((double)(wall - marker->time) / (double)STEP);
        PsTime delay = marker->time + steps * STEP - wall;

        if (steps < -MAX_STEPS)
            break;
        if (marker->id == STARTED_ID &&
            g_ascii_strcasecmp(marker->provider, STARTED_PROVIDER) == 0 &&
            is_same_machine(computer, marker->computer) && delay >= -START_LEAD &&
            delay <= START_DELAY && steps <= MAX_STEPS)
            votes->steps[steps + MAX_STEPS] = TRUE;
    }
}

/* The time since the start gives that start in the log's clock, even long before the log. Each
 * start that the event log has too must allow the offset. */
static void match_starts(const PsSeries *up_time, const PsEvidence *evidence, Votes *allowed,
                         gboolean *has_match)
{
    double last = G_MAXDOUBLE;
    PsSeriesCursor cursor;

    for (ps_series_cursor_init(&cursor, up_time, PS_RANGE_ALL); ps_series_cursor_next(&cursor);) {
        for (gsize i = 0; i < cursor.count; i++) {
            double seconds = cursor.values[i];
            Votes votes = {0};

            if (!(seconds >= 0 && seconds < G_MAXINT32))
                continue;
            if (seconds < last)
                match_start(cursor.times[i] - (PsTime)seconds * PS_SECOND,
                            ps_series_get_path(up_time)->computer, evidence, &votes);
            if (seconds < last && memcmp(&votes, &(Votes){0}, sizeof votes) != 0) {
                for (gsize k = 0; k < G_N_ELEMENTS(votes.steps); k++)
                    allowed->steps[k] = votes.steps[k] && (allowed->steps[k] || !*has_match);
                *has_match = TRUE;
            }
            last = seconds;
        }
    }
}

static gboolean find_by_starts(const PsLog *log, const PsEvidence *evidence, int *steps)
{
    const GPtrArray *series = ps_log_get_series(log);
    gboolean has_match = FALSE;
    Votes allowed = {0};
    guint count = 0;

    for (guint i = 0; i < series->len; i++) {
        if (is_up_time(ps_series_get_english_path(series->pdata[i])))
            match_starts(series->pdata[i], evidence, &allowed, &has_match);
    }
    for (int k = -MAX_STEPS; k <= MAX_STEPS; k++) {
        if (allowed.steps[k + MAX_STEPS]) {
            *steps = k;
            count++;
        }
    }
    return count == 1;
}

/* Adds the series' mean in each of `count` minutes from `begin` on to `totals`, where NaN is none.
 */
static void add_by_minute(const PsSeries *series, PsTime begin, gsize count, double *totals)
{
    g_autofree Mean *means = g_new0(Mean, count);
    PsSeriesCursor cursor;

    ps_series_cursor_init(&cursor, series, (PsRange){begin, begin + (PsTime)count * PS_MINUTE - 1});
    while (ps_series_cursor_next(&cursor)) {
        for (gsize i = 0; i < cursor.count; i++) {
            Mean *mean = &means[(cursor.times[i] - begin) / PS_MINUTE];

            if (!isnan(cursor.values[i]))
                *mean = (Mean){mean->sum + cursor.values[i], mean->count + 1};
        }
    }
    for (gsize i = 0; i < count; i++) {
        if (means[i].count > 0)
            totals[i] = (isnan(totals[i]) ? 0 : totals[i]) + means[i].sum / means[i].count;
    }
}

/* The sum of the chosen series of all machines and sites: where one agrees, the sum does. */
static double *sum_by_minute(const GPtrArray *series, gboolean (*chosen)(const PsCounterPath *),
                             PsTime begin, gsize count)
{
    double *totals = g_new(double, count);

    for (gsize i = 0; i < count; i++)
        totals[i] = (double)NAN;
    for (guint i = 0; i < series->len; i++) {
        if (chosen(ps_series_get_english_path(series->pdata[i])))
            add_by_minute(series->pdata[i], begin, count, totals);
    }
    return totals;
}

static gboolean is_logged_rate(const PsCounterPath *path)
{
    return is_counter(path, "Web Requests", "Requests/sec");
}

/* Pearson's, over the minutes that both have; 0 where those are too few. A counter's sample covers
 * the time before it, so it is set against the mean of two minutes of requests. */
static double correlate(const double *counted, const double *logged, gsize count, gsize least)
{
    double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;

    for (gsize i = 1; i < count; i++) {
        double a = counted[i];
        double b = (logged[i - 1] + logged[i]) / 2;

        if (isnan(a) || isnan(b))
            continue;
        n++;
        x += a;
        y += b;
        xx += a * a;
        yy += b * b;
        xy += a * b;
    }

    double spread = (n * xx - x * x) * (n * yy - y * y);
    return n >= (double)least && spread > 0 ? (n * xy - x * y) / sqrt(spread) : 0;
}

static gsize count_present(const double *values, gsize count)
{
    gsize present = 0;

    for (gsize i = 0; i < count; i++)
        present += !isnan(values[i]);
    return present;
}

static gboolean find_by_rates(const PsLog *log, const PsEvidence *evidence, int *steps)
{
    PsRange range = ps_log_get_range(log);
    PsTime begin = range.begin / PS_MINUTE * PS_MINUTE;
    gsize count = MIN((gsize)((range.end - begin) / PS_MINUTE) + 1, MAX_MINUTES);
    gsize margin = PS_MAX_UTC_OFFSET / PS_MINUTE;
    g_autofree double *counted =
        sum_by_minute(ps_log_get_series(log), is_request_rate, begin, count);
    g_autofree double *logged = sum_by_minute(evidence->series, is_logged_rate,
                                              begin - PS_MAX_UTC_OFFSET, count + 2 * margin);
    gsize shorter = MIN(count_present(counted, count), count_present(logged, count + 2 * margin));
    double best = 0;
    double second = 0;

    for (int k = -MAX_STEPS; k <= MAX_STEPS; k++) {
        double fit = correlate(counted, logged + margin - k * (STEP / PS_MINUTE), count,
                               MAX(LEAST_MINUTES, shorter / 2));

        second = MAX(second, MIN(best, fit));
        *steps = fit > best ? k : *steps;
        best = MAX(best, fit);
    }

    return best >= LEAST_CORRELATION && 1 - second >= LEAST_LEAD * (1 - best) + LEAST_DIFFERENCE;
}

const char *ps_offset_find(const PsLog *log, const PsEvidence *evidence, int *minutes)
{
    g_return_val_if_fail(log != NULL && evidence != NULL && minutes != NULL, NULL);

    /* Requests come first: a start may lie before a change for daylight saving. */
    int steps = 0;
    const char *proof =
        find_by_rates(log, evidence, &steps)    ? NC_("phrase", "the rate of web requests")
        : find_by_starts(log, evidence, &steps) ? NC_("phrase", "the time at which Windows started")
                                                : NULL;
    *minutes = steps * (int)(STEP / PS_MINUTE);
    return proof;
}
