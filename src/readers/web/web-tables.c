/* The tables that show web traffic to a reader. */
#include "readers/web/summaries.h"
#include "readers/web/tallies.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A ranking fills half a page. Sites are listed further, since people look for their own. */
#define MAX_ROWS 20
#define MAX_SITES 100

/* Rows with a score of 0 are left out, and the highest comes first. */
typedef double (*Score)(const PsWebTally *tally);
typedef void (*AddRow)(PsTable *table, const PsWebTally *tally);

static char *describe_site(const PsWebSite *site)
{
    return *site->computer != '\0' ? g_strdup_printf(PS_SITE_FORMAT, site->name, site->computer)
                                   : g_strdup(site->name);
}

static double get_average(const PsWebTally *tally)
{
    return tally->timed > 0 ? tally->milliseconds / (double)tally->timed : (double)NAN;
}

static void add_site_row(PsTable *table, const PsSiteTally *tally)
{
    const PsWebTally *sums = &tally->sums;
    const PsHistogram *durations = &tally->durations;
    g_autofree char *site = describe_site(sums->site);

    ps_table_add_row(table,
                     (PsCell[]){
                         {site},
                         {.number = (double)sums->requests},
                         {.number = tally->has_status ? (double)sums->server_errors : (double)NAN},
                         {.number = tally->has_status ? (double)sums->client_errors : (double)NAN},
                         {.number = get_average(sums)},
                         {.number = ps_histogram_get_percentile(durations, 50)},
                         {.number = ps_histogram_get_percentile(durations, 95)},
                         {.number = ps_histogram_get_percentile(durations, 99)},
                         {.number = ps_histogram_get_percentile(durations, 100)},
                     });
}

static void add_sites(const PsWebTallies *self, const PsTableQuery *query)
{
    static const PsColumn columns[] = {
        {"site", N_("Site")},
        {"requests", N_("Requests"), PS_COLUMN_COUNT},
        {"server_errors", N_("Server errors"), PS_COLUMN_COUNT},
        {"client_errors", N_("Client errors"), PS_COLUMN_COUNT},
        {"avg_ms", N_("Average"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"p50_ms", N_("Median"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"p95_ms", N_("95th percentile"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"p99_ms", N_("99th percentile"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"max_ms", N_("Longest"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
    };
    PsTable *table = ps_table_new(
        "web-sites", N_("Web requests by site"),
        N_("Times include sending the answer, so a slow client lengthens them. "
           "Server errors have a status from 500, client errors from 400, except 401."),
        columns, G_N_ELEMENTS(columns));

    for (guint i = 0; i < MIN(self->sites->len, MAX_SITES); i++)
        add_site_row(table, self->sites->pdata[i]);
    table->left_out = self->sites->len - table->row_count;
    ps_table_query_add(query, table);
}

static int compare_tallies(gconstpointer a, gconstpointer b, gpointer data)
{
    const PsWebTally *left = *(PsWebTally *const *)a;
    const PsWebTally *right = *(PsWebTally *const *)b;
    Score score = *(Score *)data;

    if (score(left) != score(right))
        return score(left) > score(right) ? -1 : 1;
    if (left->site == NULL)
        return left->status != right->status ? (int)left->status - (int)right->status
                                             : (int)left->substatus - (int)right->substatus;
    return strcmp(left->text, right->text);
}

static void add_ranking(PsTable *table, const GPtrArray *tallies, Score score, AddRow add_row,
                        const PsTableQuery *query)
{
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();

    for (guint i = 0; i < tallies->len; i++) {
        if (score(tallies->pdata[i]) > 0)
            g_ptr_array_add(ranked, tallies->pdata[i]);
    }
    g_ptr_array_sort_with_data(ranked, compare_tallies, &score);
    for (guint i = 0; i < MIN(ranked->len, MAX_ROWS); i++)
        add_row(table, ranked->pdata[i]);
    table->left_out = ranked->len - table->row_count;
    ps_table_query_add(query, table);
}

static double score_time(const PsWebTally *tally)
{
    return tally->milliseconds;
}

/* One server error outranks any number of requests for a missing icon. */
static double score_failures(const PsWebTally *tally)
{
    return (double)tally->server_errors +
           (double)tally->client_errors / ((double)tally->client_errors + 1);
}

static double score_requests(const PsWebTally *tally)
{
    return (double)tally->requests;
}

static void add_slow_url(PsTable *table, const PsWebTally *tally)
{
    g_autofree char *site = describe_site(tally->site);

    ps_table_add_row(table, (PsCell[]){{tally->text},
                                       {site},
                                       {.number = (double)tally->requests},
                                       {.number = tally->milliseconds},
                                       {.number = get_average(tally)},
                                       {.number = (double)tally->longest}});
}

static void add_failing_url(PsTable *table, const PsWebTally *tally)
{
    g_autofree char *site = describe_site(tally->site);
    double failures = (double)(tally->server_errors + tally->client_errors);

    ps_table_add_row(table, (PsCell[]){{tally->text},
                                       {site},
                                       {.number = (double)tally->requests},
                                       {.number = (double)tally->server_errors},
                                       {.number = (double)tally->client_errors},
                                       {.number = 100 * failures / (double)tally->requests}});
}

static void add_urls(const PsWebTallies *self, const PsTableQuery *query)
{
    static const PsColumn slow[] = {
        {"url", N_("URL")},
        {"site", N_("Site")},
        {"requests", N_("Requests"), PS_COLUMN_COUNT},
        {"total_ms", N_("Total time"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"avg_ms", N_("Average"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"max_ms", N_("Longest"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
    };
    static const PsColumn failing[] = {
        {"url", N_("URL")},
        {"site", N_("Site")},
        {"requests", N_("Requests"), PS_COLUMN_COUNT},
        {"server_errors", N_("Server errors"), PS_COLUMN_COUNT},
        {"client_errors", N_("Client errors"), PS_COLUMN_COUNT},
        {"failed_percent", N_("Failed"), PS_COLUMN_NUMBER, PS_UNIT_PERCENT},
    };

    add_ranking(
        ps_table_new("slowest-urls", N_("Slowest URLs"),
                     N_("Ordered by the total time that visitors waited. {id} stands for any "
                        "number, token or other identifier."),
                     slow, G_N_ELEMENTS(slow)),
        self->urls, score_time, add_slow_url, query);
    add_ranking(ps_table_new("failing-urls", N_("URLs that failed most"),
                             N_("Ordered by server errors, then by client errors."), failing,
                             G_N_ELEMENTS(failing)),
                self->urls, score_failures, add_failing_url, query);
}

static const char *explain_status(guint status)
{
    static const struct {
        guint status;
        const char *meaning;
    } meanings[] = {
        {200, N_("Success")},
        {204, N_("Success, without content")},
        {206, N_("Part of a file was sent")},
        {301, N_("Redirected for good")},
        {302, N_("Redirected")},
        {304, N_("The client's copy is current")},
        {400, N_("Malformed request")},
        {401, N_("Asked to sign in; routine with Windows authentication")},
        {403, N_("Forbidden")},
        {404, N_("Not found")},
        {405, N_("Method not allowed")},
        {429, N_("Too many requests")},
        {500, N_("The application failed")},
        {502, N_("The server behind this one failed")},
        {503, N_("Unavailable: the pool is stopped or its queue is full")},
        {504, N_("The server behind this one timed out")},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(meanings); i++) {
        if (meanings[i].status == status)
            return meanings[i].meaning;
    }
    return NULL;
}

static void add_status(PsTable *table, const PsWebTally *tally)
{
    g_autofree char *code = tally->status == 0 ? g_strdup("-")
                            : tally->substatus == 0
                                ? g_strdup_printf("%u", tally->status)
                                : g_strdup_printf("%u.%u", tally->status, tally->substatus);

    ps_table_add_row(table, (PsCell[]){{code},
                                       {explain_status(tally->status)},
                                       {.number = (double)tally->requests},
                                       {.number = get_average(tally)}});
}

static void add_reason(PsTable *table, const PsWebTally *tally)
{
    g_autofree char *queue = describe_site(tally->site);

    ps_table_add_row(table,
                     (PsCell[]){{tally->text},
                                {queue},
                                {tally->server_errors > 0 ? N_("Server") : N_("Client or routine")},
                                {.number = (double)tally->requests},
                                {.time = tally->range.begin},
                                {.time = tally->range.end}});
}

static void add_outcomes(const PsWebTallies *self, const PsTableQuery *query)
{
    static const PsColumn statuses[] = {
        {"status", N_("Status")},
        {"meaning", N_("Meaning"), PS_COLUMN_PHRASE},
        {"requests", N_("Requests"), PS_COLUMN_COUNT},
        {"avg_ms", N_("Average"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
    };
    static const PsColumn reasons[] = {
        {"reason", N_("Reason")},
        {"queue", N_("Queue")},
        {"side", N_("Points at"), PS_COLUMN_PHRASE},
        {"count", N_("Count"), PS_COLUMN_COUNT},
        {"first", N_("First"), PS_COLUMN_TIME},
        {"last", N_("Last"), PS_COLUMN_TIME},
    };

    add_ranking(
        ps_table_new("status-codes", N_("Status codes"), NULL, statuses, G_N_ELEMENTS(statuses)),
        self->statuses, score_requests, add_status, query);
    add_ranking(ps_table_new("rejections", N_("Requests that never reached the application"),
                             N_("From the HTTPERR log. These are not in the logs of the sites."),
                             reasons, G_N_ELEMENTS(reasons)),
                self->reasons, score_requests, add_reason, query);
}

static void add_slowest_requests(const PsWebTallies *self, const PsTableQuery *query)
{
    static const PsColumn columns[] = {
        {"time", N_("Ended"), PS_COLUMN_TIME},
        {"url", N_("URL")},
        {"site", N_("Site")},
        {"status", N_("Status")},
        {"ms", N_("Time taken"), PS_COLUMN_NUMBER, PS_UNIT_MILLISECONDS},
        {"user", N_("User")},
        {"client", N_("Client")},
    };
    PsTable *table = ps_table_new("slowest-requests", N_("Slowest single requests"), NULL, columns,
                                  G_N_ELEMENTS(columns) - (query->include_private ? 0 : 2));

    for (guint i = 0; i < self->slowest->len; i++) {
        const PsSlowRequest *slow = self->slowest->pdata[i];
        const PsSiteRequest *request = &slow->request;
        g_autofree char *site = describe_site(slow->site);
        g_autofree char *status =
            request->status != 0 ? g_strdup_printf("%u", request->status) : NULL;

        ps_table_add_row(table, (PsCell[]){{.time = request->time},
                                           {slow->url},
                                           {site},
                                           {status},
                                           {.number = request->milliseconds},
                                           {slow->user},
                                           {slow->client}});
    }
    ps_table_query_add(query, table);
}

gboolean ps_web_tabulate(const GPtrArray *sets, const PsTableQuery *query, GError **error)
{
    g_return_val_if_fail(sets != NULL && query != NULL, FALSE);

    g_autoptr(PsWebTallies) tallies = ps_web_tallies_new();
    for (guint i = 0; i < sets->len; i++) {
        const GPtrArray *sites = ((const PsRecordSet *)sets->pdata[i])->records;

        for (guint k = 0; k < sites->len; k++) {
            if (!ps_web_tallies_add(tallies, sites->pdata[k], query->range, query->work, error))
                return FALSE;
        }
    }
    add_sites(tallies, query);
    add_urls(tallies, query);
    add_slowest_requests(tallies, query);
    add_outcomes(tallies, query);
    return TRUE;
}
