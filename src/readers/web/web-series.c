/* Sums a site's requests by the minute, so that rules and charts treat them as counters. */
#include "readers/minute-bins.h"
#include "readers/web/histogram.h"
#include "readers/web/summaries.h"

#include <math.h>

/* The minutes that are summed at once, each with a histogram of a few KiB. */
#define WINDOW_ROWS 1024

/* Finds the URL that most of some requests were for, in constant memory: Boyer and Moore's vote. */
typedef struct {
    guint url;
    guint64 lead;
    guint64 hits; /* Since it took the lead, so at most its true count. */
    guint64 total;
} Majority;

typedef struct {
    guint64 requests;
    guint64 server_errors; /* For a queue, the rejections that point at the server. */
    guint64 client_errors;
    double milliseconds;
    double bytes_sent;
    gboolean has_status;
    gboolean has_bytes;
    PsHistogram durations;
    Majority votes[PS_WEB_TROUBLES];
} Minute;

/* From SERVER_ERROR_SHARE on, a minute without requests has no value, where the others have 0. */
typedef enum {
    REQUESTS,
    SERVER_ERRORS,
    CLIENT_ERRORS,
    SLOW_REQUESTS,
    BYTES_SENT,
    SERVER_ERROR_SHARE,
    AVERAGE,
    PERCENTILE,
} Measure;

typedef struct {
    const char *name;
    Measure measure;
    guint parameter; /* The seconds of a rate, or the percent of a percentile. */
} Counter;

static const Counter site_counters[] = {
    {"Requests/sec", REQUESTS, 1},
    {"Server Errors/min", SERVER_ERRORS, 60},
    {"Client Errors/min", CLIENT_ERRORS, 60},
    {"% Server Errors", SERVER_ERROR_SHARE},
    {"Bytes Sent/sec", BYTES_SENT, 1},
    {"Average Time Taken (ms)", AVERAGE},
    {"Median Time Taken (ms)", PERCENTILE, 50},
    {"95th Percentile Time Taken (ms)", PERCENTILE, 95},
    {"99th Percentile Time Taken (ms)", PERCENTILE, 99},
    {"Maximum Time Taken (ms)", PERCENTILE, 100},
    {"Slow Requests/min", SLOW_REQUESTS, 60},
};

static const Counter queue_counters[] = {
    {"Entries/min", REQUESTS, 60},
    {"Rejected Requests/min", SERVER_ERRORS, 60},
};

typedef struct {
    const PsWebSite *site;
    PsEvidence *evidence;
    const PsMinuteBins *bins;
    const Counter *counters;
    guint counter_count;
    double *values[G_N_ELEMENTS(site_counters)];
    gboolean is_logged[G_N_ELEMENTS(site_counters)];

    /* For each row: the minutes that requests spent in it without spanning it, and by how many the
     * number of requests that span it differs from the row before. */
    double *busy;
    gint32 *spanning;
    gboolean has_durations;

    gsize first_row; /* Of the window. */
    Minute *minutes;
} Summer;

guint ps_web_site_count_series(const PsWebSite *self)
{
    return self->is_queue ? G_N_ELEMENTS(queue_counters) : G_N_ELEMENTS(site_counters) + 1;
}

static void count_for_majority(Majority *self, guint url)
{
    self->total++;
    if (self->url == url) {
        self->lead++;
        self->hits++;
    } else if (self->lead > 0) {
        self->lead--;
    } else {
        *self = (Majority){url, 1, 1, self->total};
    }
}

/* A request is logged when it ends, so a hang shows only as silence, unless the time of its
 * requests is given back to the minutes in which they waited. */
static void spread_duration(Summer *self, const PsSiteRequest *request, gsize row)
{
    PsTime duration = request->milliseconds * PS_MILLISECOND;
    PsTime within = request->time % PS_MINUTE;

    /* The log's times are cut to whole seconds. */
    if (duration <= within + PS_SECOND) {
        self->busy[row] += (double)duration / PS_MINUTE;
        return;
    }

    PsTime start = MAX(request->time - duration, 0);
    gsize first = ps_minute_bins_find(self->bins, start);
    self->busy[row] += (double)within / PS_MINUTE;
    if (ps_minute_bins_find(self->bins, start + PS_MINUTE) > first)
        self->busy[first++] += 1 - (double)(start % PS_MINUTE) / PS_MINUTE;
    self->spanning[MIN(first, row)]++;
    self->spanning[row]--;
}

static void add_request(const PsSiteRequest *request, const char *details, gpointer data)
{
    Summer *self = data;
    gsize row = ps_minute_bins_find(self->bins, request->time);
    Minute *minute = &self->minutes[row - self->first_row];
    gboolean failed = ps_web_site_failed(self->site, request);

    minute->requests++;
    minute->server_errors += failed;
    if (self->site->is_queue)
        return;
    minute->client_errors += ps_web_is_client_error(request->status);
    minute->has_status |= request->status != 0;
    if (failed)
        count_for_majority(&minute->votes[PS_WEB_FAILED], request->url);
    if (!isnan(request->bytes_sent)) {
        minute->has_bytes = TRUE;
        minute->bytes_sent += (double)request->bytes_sent;
    }
    if (request->milliseconds == PS_WEB_UNTIMED)
        return;
    self->has_durations = TRUE;
    minute->milliseconds += request->milliseconds;
    ps_histogram_add(&minute->durations, request->milliseconds);
    spread_duration(self, request, row);
    if (request->milliseconds > PS_WEB_SLOW_SECONDS * 1000)
        count_for_majority(&minute->votes[PS_WEB_SLOW], request->url);
}

static double know(gboolean is_known, double value)
{
    return is_known ? value : (double)NAN;
}

/* NaN where the field behind the counter was not logged. */
static double measure(const Summer *self, const Counter *counter, const Minute *minute,
                      double seconds)
{
    double rate = counter->parameter / seconds;
    double timed = (double)minute->durations.count;
    gboolean has_status = minute->has_status || self->site->is_queue;

    switch (counter->measure) {
    case REQUESTS:
        return (double)minute->requests * rate;
    case SERVER_ERRORS:
        return know(has_status, (double)minute->server_errors * rate);
    case CLIENT_ERRORS:
        return know(has_status, (double)minute->client_errors * rate);
    case SLOW_REQUESTS:
        return know(timed > 0, (double)minute->votes[PS_WEB_SLOW].total * rate);
    case BYTES_SENT:
        return know(minute->has_bytes, minute->bytes_sent * rate);
    case SERVER_ERROR_SHARE:
        return know(has_status, 100 * (double)minute->server_errors / (double)minute->requests);
    case AVERAGE:
        return know(timed > 0, minute->milliseconds / MAX(timed, 1));
    default:
        return ps_histogram_get_percentile(&minute->durations, counter->parameter);
    }
}

static void add_hot_urls(const Summer *self, const Minute *minute, PsRange range)
{
    for (PsWebTrouble trouble = 0; trouble < PS_WEB_TROUBLES; trouble++) {
        const Majority *vote = &minute->votes[trouble];

        if (vote->total == 0)
            continue;

        PsHotUrl hot = {range,
                        trouble,
                        g_strdup(self->site->computer),
                        g_strdup(self->site->name),
                        g_strdup(ps_web_site_get_url(self->site, vote->url)->text),
                        vote->hits,
                        vote->total};
        g_array_append_val(self->evidence->hot_urls, hot);
    }
}

/* Takes the sums of a row's minute, and leaves that empty for the next window. */
static void end_minute(Summer *self, gsize row)
{
    Minute *minute = &self->minutes[row - self->first_row];

    if (minute->requests == 0) {
        for (guint i = 0; i < self->counter_count; i++)
            self->values[i][row] =
                know(self->counters[i].measure < SERVER_ERROR_SHARE, self->values[i][row]);
        return;
    }

    PsRange range = ps_minute_bins_get_range(self->bins, row);
    PsTime seconds = (range.end - range.begin) / PS_SECOND + 1;
    for (guint i = 0; i < self->counter_count; i++) {
        self->values[i][row] = measure(self, &self->counters[i], minute, (double)seconds);
        self->is_logged[i] |= !isnan(self->values[i][row]);
    }
    add_hot_urls(self, minute, range);
    ps_histogram_clear(&minute->durations);
    *minute = (Minute){0};
}

static gboolean sum_windows(Summer *self, PsWork *work, GError **error)
{
    gsize count = ps_minute_bins_get_count(self->bins);
    gboolean is_sound = TRUE;

    for (self->first_row = 0; is_sound && self->first_row < count; self->first_row += WINDOW_ROWS) {
        gsize end = MIN(self->first_row + WINDOW_ROWS, count);
        PsRange window = {ps_minute_bins_get_range(self->bins, self->first_row).begin,
                          ps_minute_bins_get_range(self->bins, end - 1).end};

        is_sound = ps_web_site_foreach(self->site, window, add_request, self, work, error);
        for (gsize row = self->first_row; row < end; row++)
            end_minute(self, row);
    }
    return is_sound;
}

static void publish(Summer *self, PsEvidenceCollector *collector)
{
    const PsWebSite *site = self->site;
    const char *object = site->is_queue ? "Web Rejections" : "Web Requests";
    PsAxis *axis = ps_minute_bins_get_axis(self->bins);
    gint64 spanning = 0;

    for (guint i = 0; i < self->counter_count; i++) {
        if (self->is_logged[i])
            ps_evidence_collector_add_series(collector, site->computer, object, site->name,
                                             self->counters[i].name, axis, self->values[i]);
    }
    if (!self->has_durations)
        return;
    for (gsize row = 0; row < ps_minute_bins_get_count(self->bins); row++) {
        spanning += self->spanning[row];
        self->busy[row] += (double)spanning;
    }
    ps_evidence_collector_add_series(collector, site->computer, object, site->name,
                                     "Requests in Progress", axis, self->busy);
}

/* The silence between two files is the site's own, and no missing file, where it is shorter than
 * each of them. So a hang that spans midnight shows as one. */
static void join_files(GArray *covered)
{
    guint count = covered->len;

    g_array_sort(covered, ps_range_compare);
    for (guint i = 1; i < count; i++) {
        PsRange before = g_array_index(covered, PsRange, i - 1);
        PsRange after = g_array_index(covered, PsRange, i);
        PsTime pause = after.begin - before.end;

        if (pause > 0 && pause < before.end - before.begin && pause < after.end - after.begin)
            g_array_append_vals(covered, &(PsRange){before.end, after.begin}, 1);
    }
}

gboolean ps_web_site_add_series(PsWebSite *self, PsEvidenceCollector *collector, gsize most_rows,
                                GError **error)
{
    g_return_val_if_fail(self != NULL && collector != NULL, FALSE);

    join_files(self->covered);

    g_autoptr(PsMinuteBins) bins =
        ps_minute_bins_new(self->minutes, self->covered, collector->timeline, most_rows);
    if (bins == NULL)
        return TRUE;
    if (ps_minute_bins_omit_idle_minutes(bins))
        ps_notes_add(collector->evidence->notes, NULL, 0,
                     "The web logs are so long that their series leave out long stretches without "
                     "requests. Every request is counted, and averages are of the minutes that "
                     "remain.");

    g_autofree double *busy = ps_minute_bins_make_zeros(bins);
    g_autofree gint32 *spanning = g_new0(gint32, ps_minute_bins_get_count(bins));
    g_autofree Minute *minutes = g_new0(Minute, MIN(ps_minute_bins_get_count(bins), WINDOW_ROWS));
    Summer summer = {self,
                     collector->evidence,
                     bins,
                     self->is_queue ? queue_counters : site_counters,
                     self->is_queue ? G_N_ELEMENTS(queue_counters) : G_N_ELEMENTS(site_counters),
                     .is_logged = {TRUE},
                     .busy = busy,
                     .spanning = spanning,
                     .minutes = minutes};
    for (guint i = 0; i < summer.counter_count; i++)
        summer.values[i] = ps_minute_bins_make_zeros(bins);

    gboolean is_done = sum_windows(&summer, collector->work, error);
    if (is_done)
        publish(&summer, collector);
    for (guint i = 0; i < summer.counter_count; i++)
        g_free(summer.values[i]);
    return is_done;
}
