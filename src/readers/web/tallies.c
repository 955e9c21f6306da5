/* Adds each request to the sums of its site, URL and status. */
#include "readers/web/tallies.h"

/* As many as the table of the slowest requests shows. */
#define MAX_SLOWEST 20

typedef struct {
    PsWebTallies *all;
    const PsWebSite *site;
    PsSiteTally *site_tally;
    PsWebTally **urls;  /* By their index. */
    PsWebTally *status; /* That of the request before, which most requests share. */
} Pass;

static void free_site_tally(gpointer data)
{
    ps_histogram_clear(&((PsSiteTally *)data)->durations);
    g_free(data);
}

static void free_slow_request(gpointer data)
{
    g_autofree PsSlowRequest *request = data;

    g_free(request->url);
    g_free(request->user);
    g_free(request->client);
}

PsWebTallies *ps_web_tallies_new(void)
{
    PsWebTallies *self = g_new(PsWebTallies, 1);

    self->sites = g_ptr_array_new_with_free_func(free_site_tally);
    self->urls = g_ptr_array_new_with_free_func(g_free);
    self->statuses = g_ptr_array_new_with_free_func(g_free);
    self->reasons = g_ptr_array_new_with_free_func(g_free);
    self->slowest = g_ptr_array_new_with_free_func(free_slow_request);
    self->known_statuses = g_hash_table_new(NULL, NULL);
    return self;
}

void ps_web_tallies_free(PsWebTallies *self)
{
    g_ptr_array_unref(self->sites);
    g_ptr_array_unref(self->urls);
    g_ptr_array_unref(self->statuses);
    g_ptr_array_unref(self->reasons);
    g_ptr_array_unref(self->slowest);
    g_hash_table_unref(self->known_statuses);
    g_free(self);
}

static PsWebTally *add_tally(GPtrArray *tallies, PsWebTally start)
{
    PsWebTally *tally = g_memdup2(&start, sizeof start);

    tally->range = PS_RANGE_ALL;
    g_ptr_array_add(tallies, tally);
    return tally;
}

static inline void count(PsWebTally *tally, const PsSiteRequest *request, gboolean failed)
{
    tally->requests++;
    tally->server_errors += failed;
    tally->client_errors += ps_web_is_client_error(request->status);
    ps_range_include(&tally->range, request->time);
    if (request->milliseconds != PS_WEB_UNTIMED) {
        tally->timed++;
        tally->milliseconds += request->milliseconds;
        tally->longest = MAX(tally->longest, request->milliseconds);
    }
}

static PsWebTally *find_status(Pass *self, const PsSiteRequest *request)
{
    if (self->status != NULL && self->status->status == request->status &&
        self->status->substatus == request->substatus)
        return self->status;

    gpointer key = GUINT_TO_POINTER((guint)request->status << 16 | request->substatus);
    self->status = g_hash_table_lookup(self->all->known_statuses, key);
    if (self->status == NULL) {
        self->status =
            add_tally(self->all->statuses,
                      (PsWebTally){.status = request->status, .substatus = request->substatus});
        g_hash_table_insert(self->all->known_statuses, key, self->status);
    }
    return self->status;
}

static void keep_if_slow(const Pass *self, const PsSiteRequest *request, const char *details)
{
    GPtrArray *slowest = self->all->slowest;
    guint place = slowest->len;

    while (place > 0 && ((PsSlowRequest *)slowest->pdata[place - 1])->request.milliseconds <
                            request->milliseconds)
        place--;
    if (place == MAX_SLOWEST || request->milliseconds == 0)
        return;

    PsSlowRequest slow = {
        self->site, *request,
        g_strdup(details != NULL ? details : ps_web_site_get_url(self->site, request->url)->text)};
    if (details != NULL) {
        const char *user = details + strlen(details) + 1;

        slow.user = g_strdup(user);
        slow.client = g_strdup(user + strlen(user) + 1);
    }
    g_ptr_array_insert(slowest, (gint)place, g_memdup2(&slow, sizeof slow));
    g_ptr_array_set_size(slowest, (gint)MIN(slowest->len, MAX_SLOWEST));
}

static void add_request(const PsSiteRequest *request, const char *details, gpointer data)
{
    Pass *self = data;
    const PsWebSite *site = self->site;
    gboolean failed = ps_web_site_failed(site, request);

    if (self->urls[request->url] == NULL)
        self->urls[request->url] =
            add_tally(site->is_queue ? self->all->reasons : self->all->urls,
                      (PsWebTally){site, ps_web_site_get_url(site, request->url)->text});
    count(self->urls[request->url], request, failed);
    if (site->is_queue)
        return;
    count(&self->site_tally->sums, request, failed);
    count(find_status(self, request), request, failed);
    self->site_tally->has_status |= request->status != 0;
    if (request->milliseconds != PS_WEB_UNTIMED) {
        ps_histogram_add(&self->site_tally->durations, request->milliseconds);
        keep_if_slow(self, request, details);
    }
}

gboolean ps_web_tallies_add(PsWebTallies *self, const PsWebSite *site, PsRange range, PsWork *work,
                            GError **error)
{
    g_return_val_if_fail(self != NULL && site != NULL, FALSE);

    g_autofree PsWebTally **urls = g_new0(PsWebTally *, site->urls->len);
    Pass pass = {self, site, g_new0(PsSiteTally, 1), urls};

    pass.site_tally->sums = (PsWebTally){site, .range = PS_RANGE_ALL};

    gboolean is_done = ps_web_site_foreach(site, range, add_request, &pass, work, error);
    if (pass.site_tally->sums.requests > 0)
        g_ptr_array_add(self->sites, pass.site_tally);
    else
        free_site_tally(pass.site_tally);
    return is_done;
}
