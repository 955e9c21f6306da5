/* Knows the long polls of common frameworks by their URL, and those of an application's own by how
 * they behave: they succeed after a long time, from one end of the log to the other, and either
 * are named like a poll or run into the same time limit while the rest of the site is fast. */
#include "readers/web/long-polls.h"

#include "readers/web/histogram.h"

/* Fewer long requests than this show no pattern. */
#define FEWEST_POLLS 10

/* A poll ends early when there is news, so many may be short. */
#define LEAST_LONG_PERCENT 25

/* An incident begins and ends, so its slow requests fill less of the log than this. */
#define LEAST_SPAN_PERCENT 80

/* Without such a name, the log must be long enough to be more than one incident, and the middle
 * half of the long requests must end within this share of one another. */
#define SHORTEST_LOG PS_HOUR
#define MOST_SPREAD_PERCENT 5
#define MOST_OTHERS_LONG_PERCENT 10

/* Outlook sends its work and its waits to one URL, and gives up on work after half a minute. */
#define MAPI_WAIT_MILLISECONDS 60000

static gboolean holds_any(PsWebText text, const char *const *parts)
{
    while (*parts != NULL && !ps_web_text_holds(text, *parts))
        parts++;
    return *parts != NULL;
}

/* WebSockets, SignalR's and Socket.IO's other transports, and the pushes of Exchange. */
gboolean ps_web_request_is_long_poll(const PsWebRequest *request)
{
    static const char *const queries[] = {"transport=longPolling",
                                          "transport=serverSentEvents",
                                          "transport=foreverFrame",
                                          "transport=polling",
                                          "Cmd=Ping",
                                          "ev=PendingNotificationRequest",
                                          NULL};
    static const char *const paths[] = {"/rpcproxy.dll", "/signalr/poll", "/signalr/connect",
                                        "/signalr/reconnect", NULL};

    return request->milliseconds > PS_WEB_PROMPT_MILLISECONDS &&
           (request->status == 101 || holds_any(request->query, queries) ||
            holds_any(request->path, paths) ||
            (request->milliseconds >= MAPI_WAIT_MILLISECONDS && request->status == 200 &&
             ps_web_text_holds(request->path, "/mapi/emsmdb")));
}

static gboolean is_named_like_poll(const PsWebUrl *url)
{
    static const char *const names[] = {"poll",      "signalr", "comet",   "socket", "sockjs",
                                        "_blazor",   "/hub",    "/sse",    "stream", "/listen",
                                        "subscribe", "/wait",   "/watch/", NULL};

    return holds_any((PsWebText){url->text, strlen(url->text)}, names);
}

static gboolean is_long_throughout(const PsWebSite *site, const PsWebUrl *url)
{
    return url->long_successes >= FEWEST_POLLS &&
           100 * url->long_successes >= LEAST_LONG_PERCENT * url->requests &&
           100 * (url->long_range.end - url->long_range.begin) >=
               LEAST_SPAN_PERCENT * (site->range.end - site->range.begin);
}

typedef struct {
    const gboolean *is_suspect; /* For each URL, as is the next. */
    PsHistogram *long_durations;
    guint64 others;
    guint64 long_others;
} Survey;

static void survey_request(const PsSiteRequest *request, const char *details, gpointer data)
{
    Survey *self = data;
    gboolean is_long = request->milliseconds >= PS_WEB_LONG_MILLISECONDS;

    if (request->milliseconds == PS_WEB_UNTIMED)
        return;
    if (!self->is_suspect[request->url]) {
        self->others++;
        self->long_others += is_long;
    } else if (is_long && ps_web_is_success(request->status)) {
        ps_histogram_add(&self->long_durations[request->url], request->milliseconds);
    }
}

static gboolean meets_time_limit(const PsWebSite *site, const Survey *survey, guint url)
{
    double lower = ps_histogram_get_percentile(&survey->long_durations[url], 25);
    double upper = ps_histogram_get_percentile(&survey->long_durations[url], 75);

    return site->range.end - site->range.begin >= SHORTEST_LOG &&
           100 * (upper - lower) <= MOST_SPREAD_PERCENT * upper &&
           100 * survey->long_others < MOST_OTHERS_LONG_PERCENT * survey->others;
}

gboolean ps_web_site_find_long_polls(PsWebSite *self, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    g_autofree gboolean *is_suspect = g_new(gboolean, self->urls->len);
    gboolean has_suspect = FALSE;
    for (guint i = 0; i < self->urls->len; i++) {
        is_suspect[i] = is_long_throughout(self, self->urls->pdata[i]);
        has_suspect |= is_suspect[i];
    }
    if (!has_suspect)
        return TRUE;

    g_autofree PsHistogram *durations = g_new0(PsHistogram, self->urls->len);
    Survey survey = {is_suspect, durations};
    gboolean is_done =
        ps_web_site_foreach(self, PS_RANGE_ALL, survey_request, &survey, work, error);
    for (guint i = 0; i < self->urls->len; i++) {
        PsWebUrl *url = self->urls->pdata[i];

        url->is_long_poll =
            is_suspect[i] && (is_named_like_poll(url) || meets_time_limit(self, &survey, i));
        if (url->is_long_poll)
            ps_notes_add(notes, NULL, 0,
                         "Requests for %s succeed after a long wait throughout the log, as long "
                         "polls do. They were counted, but left out of all response times.",
                         url->text);
        ps_histogram_clear(&durations[i]);
    }
    return is_done;
}
