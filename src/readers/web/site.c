/* Packs a site's requests into blocks, and numbers its URLs. */
#include "readers/web/site.h"

#include "readers/minute-bins.h"
#include "readers/web/url-path.h"

#include <math.h>

/* 1.4 million requests; more go to disk. */
#define MEMORY_BUDGET ((gsize)32 << 20)
#define BLOCK_REQUESTS 2048

/* Past this many URLs, only a slow or failed request adds another, and past twice as many none. */
#define MAX_URLS 100000
#define OTHER_URLS "/…"

/* What is kept of a request's texts. A client can make them as long as it likes. */
#define MAX_DETAIL_BYTES 300

/* Judging a path costs ten times as much as finding it again, and most paths come again. */
#define CACHE_SLOTS 16384
#define CACHED_PATH_BYTES 111

typedef struct {
    const PsWebSite *site;
    PsWebUrl *url;
    guint8 length;
    char path[CACHED_PATH_BYTES];
} Slot;

struct PsSitePool {
    PsStore *store;
    gboolean keeps_details;
    guint url_count;
    gboolean is_full;
    GString *scratch;
    Slot *cache;
};

typedef struct {
    PsRange range;
    PsBlob requests;
    PsBlob details; /* Its size is 0 where none are kept. */
} Block;

PsSitePool *ps_site_pool_new(gboolean keeps_details)
{
    PsSitePool *self = g_new(PsSitePool, 1);

    *self = (PsSitePool){ps_store_new(MEMORY_BUDGET), keeps_details, .scratch = g_string_new(NULL),
                         .cache = g_new0(Slot, CACHE_SLOTS)};
    return self;
}

void ps_site_pool_free(PsSitePool *self)
{
    ps_store_unref(self->store);
    g_string_free(self->scratch, TRUE);
    g_free(self->cache);
    g_free(self);
}

gboolean ps_site_pool_is_full(const PsSitePool *self)
{
    return self->is_full;
}

static void free_url(gpointer data)
{
    g_free(((PsWebUrl *)data)->text);
    g_free(data);
}

PsWebSite *ps_web_site_new(PsSitePool *pool, const char *computer, const char *name,
                           gboolean is_queue)
{
    g_return_val_if_fail(pool != NULL && computer != NULL && name != NULL, NULL);

    PsWebSite *self = g_new(PsWebSite, 1);
    *self = (PsWebSite){
        .computer = g_strdup(computer),
        .name = g_strdup(name),
        .is_queue = is_queue,
        .guessed_computer = TRUE,
        .guessed_name = TRUE,
        .covered = g_array_new(FALSE, FALSE, sizeof(PsRange)),
        .minutes = g_array_new(FALSE, FALSE, sizeof(gint64)),
        .urls = g_ptr_array_new_with_free_func(free_url),
        .range = PS_RANGE_ALL,
        .store = ps_store_ref(pool->store),
        .known_urls = g_hash_table_new(ps_name_hash, ps_name_equal),
        .blocks = g_array_new(FALSE, FALSE, sizeof(Block)),
        .open_requests = g_array_new(FALSE, FALSE, sizeof(PsSiteRequest)),
        .open_details = g_string_new(NULL),
        .open_range = PS_RANGE_ALL,
    };
    return self;
}

void ps_web_site_free(PsWebSite *self)
{
    for (guint i = 0; i < self->blocks->len; i++) {
        Block *block = &g_array_index(self->blocks, Block, i);

        ps_store_release(self->store, &block->requests);
        if (block->details.size > 0)
            ps_store_release(self->store, &block->details);
    }
    g_free(self->computer);
    g_free(self->name);
    g_array_unref(self->covered);
    g_array_unref(self->minutes);
    g_hash_table_unref(self->known_urls);
    g_ptr_array_unref(self->urls);
    ps_store_unref(self->store);
    g_array_unref(self->blocks);
    g_array_unref(self->open_requests);
    g_string_free(self->open_details, TRUE);
    g_free(self);
}

/* The reasons are those of Microsoft's KB 820729. One line may stand for many refusals, and then
 * begins with their number: "12_Connections_Refused". */
gboolean ps_web_reason_blames_server(PsWebText reason)
{
    static const char *const reasons[] = {
        "QueueFull",
        "ConnLimit",
        "Timer_AppPool",
        "Timer_ReqQueue",
        "AppOffline",
        "AppShutdown",
        "AppPoolTimer",
        "Disabled",
        "Connections_Refused",
        "Internal",
        "Connection_Abandoned_By_",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(reasons); i++) {
        if (ps_web_text_holds(reason, reasons[i]))
            return TRUE;
    }
    return FALSE;
}

static PsWebUrl *find_url(PsWebSite *self, PsSitePool *pool, const char *text, guint limit)
{
    PsWebUrl *url = g_hash_table_lookup(self->known_urls, text);

    if (url != NULL || pool->url_count >= limit)
        return url;
    pool->url_count++;
    url = g_new(PsWebUrl, 1);
    *url =
        (PsWebUrl){self->urls->len, g_strdup(text),
                   self->is_queue && ps_web_reason_blames_server((PsWebText){text, strlen(text)}),
                   .long_range = PS_RANGE_ALL};
    g_ptr_array_add(self->urls, url);
    g_hash_table_insert(self->known_urls, url->text, url);
    return url;
}

static guint hash_path(PsWebText path)
{
    guint64 hash = path.length;

    for (gsize i = 0; i < path.length; i += 8) {
        guint64 word = 0;

        if (path.length - i >= 8)
            memcpy(&word, path.text + i, 8);
        else
            for (gsize j = i; j < path.length; j++)
                word = word << 8 | (guchar)path.text[j];
        hash = (hash ^ word) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return (guint)hash;
}

/* A part that is a number is never shown, so all numbers can share a key: that of one digit. */
static PsWebText make_key(PsWebText path, char key[static CACHED_PATH_BYTES])
{
    gsize length = 0;

    for (gsize i = 0; i < path.length; i++) {
        key[length++] = path.text[i];
        if (path.text[i] != '/')
            continue;

        gsize end = i + 1;
        while (end < path.length && g_ascii_isdigit(path.text[end]))
            end++;
        if (end > i + 1 && (end == path.length || path.text[end] == '/')) {
            key[length++] = '0';
            i = end - 1;
        }
    }
    return (PsWebText){key, length};
}

static gboolean can_be_cached(const PsWebRequest *request)
{
    PsWebText path = request->path;

    return !request->is_rejection && path.length > 0 && path.length <= CACHED_PATH_BYTES &&
           (request->user.length == 0 || !ps_url_path_mentions(path, request->user));
}

/* Finds the URL that a request counts for. Generalising a path is slow, so a cache remembers the
 * last path of each hash. When the table of URLs is full, slow and failed requests still get as
 * many places again, and the rest count as other URLs. */
static PsWebUrl *identify(PsWebSite *self, PsSitePool *pool, const PsWebRequest *request)
{
    char buffer[CACHED_PATH_BYTES];
    PsWebText key = can_be_cached(request) ? make_key(request->path, buffer) : (PsWebText){0};
    Slot *slot = key.length > 0 ? &pool->cache[hash_path(key) % CACHE_SLOTS] : NULL;

    if (slot != NULL && slot->site == self && slot->length == key.length &&
        memcmp(slot->path, key.text, key.length) == 0)
        return slot->url;

    GString *text = g_string_truncate(pool->scratch, 0);
    if (!request->is_rejection)
        ps_url_path_generalise(text, request->path, request->user);
    else if (request->reason.length > 0)
        ps_web_text_append(text, ps_web_text_limit(request->reason, MAX_DETAIL_BYTES));
    else
        g_string_append_c(text, '-');

    gboolean matters = request->milliseconds > (gint64)PS_WEB_SLOW_SECONDS * 1000 ||
                       request->status >= 500 || request->is_rejection;
    PsWebUrl *url = find_url(self, pool, text->str, matters ? 2 * MAX_URLS : MAX_URLS);
    if (url == NULL) {
        pool->is_full = TRUE;
        return find_url(self, pool, OTHER_URLS, G_MAXUINT);
    }
    if (slot != NULL) {
        slot->site = self;
        slot->url = url;
        slot->length = key.length;
        memcpy(slot->path, key.text, slot->length);
    }
    return url;
}

static void append_detail(GString *details, PsWebText text)
{
    ps_web_text_append(details, ps_web_text_limit(text, MAX_DETAIL_BYTES));
}

static void keep_details(GString *details, const PsWebRequest *request)
{
    append_detail(details, request->path);
    if (request->query.length > 0)
        append_detail(g_string_append_c(details, '?'), request->query);
    append_detail(g_string_append_c(details, '\0'), request->user);
    append_detail(g_string_append_c(details, '\0'), request->client);
    g_string_append_c(details, '\0');
}

/* A failure stays in the store, and sealing reports it. */
static void close_block(PsWebSite *self)
{
    Block block = {self->open_range};

    if (self->open_requests->len == 0)
        return;
    ps_store_put(self->store, PS_BLOB_VALUES, self->open_requests->data,
                 self->open_requests->len * sizeof(PsSiteRequest), &block.requests, NULL);
    if (self->open_details->len > 0)
        ps_store_put(self->store, PS_BLOB_VALUES, self->open_details->str, self->open_details->len,
                     &block.details, NULL);
    g_array_append_val(self->blocks, block);
    ps_range_include(&self->range, block.range.begin);
    ps_range_include(&self->range, block.range.end);
    g_array_set_size(self->open_requests, 0);
    g_string_truncate(self->open_details, 0);
    self->open_range = PS_RANGE_ALL;
}

void ps_web_site_add(PsWebSite *self, PsSitePool *pool, const PsWebRequest *request)
{
    PsWebUrl *url = identify(self, pool, request);
    PsSiteRequest kept = {
        .time = request->time,
        .url = url->index,
        .milliseconds = request->milliseconds >= 0 ? MIN(request->milliseconds, PS_WEB_UNTIMED - 1)
                                                   : PS_WEB_UNTIMED,
        .bytes_sent = request->bytes_sent >= 0 ? (float)request->bytes_sent : NAN,
        .status = request->status,
        .substatus = request->substatus,
    };

    url->requests++;
    if (request->milliseconds >= PS_WEB_LONG_MILLISECONDS && ps_web_is_success(request->status)) {
        url->long_successes++;
        ps_range_include(&url->long_range, request->time);
    }
    ps_minute_bins_mark(self->minutes, request->time);
    ps_range_include(&self->open_range, request->time);
    g_array_append_val(self->open_requests, kept);
    if (pool->keeps_details)
        keep_details(self->open_details, request);
    if (self->open_requests->len == BLOCK_REQUESTS)
        close_block(self);
}

gboolean ps_web_site_seal(PsWebSite *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    close_block(self);
    g_hash_table_remove_all(self->known_urls);
    return ps_store_check(self->store, error);
}

static const char *skip_details(const char *details)
{
    for (int i = 0; details != NULL && i < 3; i++)
        details += strlen(details) + 1;
    return details;
}

/* Long polls are known only once the whole log is read, so their durations are taken out here. */
static gboolean walk_block(const PsWebSite *self, const Block *block, PsRange range,
                           PsSiteRequestFunc func, gpointer data)
{
    gsize details_size = block->details.size;
    g_autofree void *request_buffer = g_malloc(block->requests.size);
    g_autofree void *detail_buffer = g_malloc(details_size);
    const PsSiteRequest *requests =
        ps_store_get(self->store, &block->requests, 0, block->requests.size, request_buffer);
    const char *details = details_size > 0 ? ps_store_get(self->store, &block->details, 0,
                                                          details_size, detail_buffer)
                                           : NULL;

    if (requests == NULL || (details_size > 0 && details == NULL))
        return FALSE;
    for (gsize i = 0; i < block->requests.size / sizeof *requests; i++) {
        PsSiteRequest request = requests[i];

        if (request.milliseconds > PS_WEB_PROMPT_MILLISECONDS &&
            ps_web_is_success(request.status) &&
            ps_web_site_get_url(self, request.url)->is_long_poll)
            request.milliseconds = PS_WEB_UNTIMED;
        if (ps_range_contains(range, request.time))
            func(&request, details, data);
        details = skip_details(details);
    }
    return TRUE;
}

gboolean ps_web_site_foreach(const PsWebSite *self, PsRange range, PsSiteRequestFunc func,
                             gpointer data, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL && func != NULL, FALSE);

    for (guint i = 0; i < self->blocks->len; i++) {
        const Block *block = &g_array_index(self->blocks, Block, i);
        PsRange shared = ps_range_intersect(block->range, range);

        if (shared.end < shared.begin)
            continue;
        if (!ps_work_continue(work, error))
            return FALSE;
        if (!walk_block(self, block, range, func, data))
            return ps_store_check(self->store, error);
    }
    return TRUE;
}
