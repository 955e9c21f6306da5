/* Reads each web log into its sites, and makes series and tables of them all. */
#include "readers/web/web.h"

#include "readers/csv-records.h"
#include "readers/minute-bins.h"
#include "readers/web/copies.h"
#include "readers/web/long-polls.h"
#include "readers/web/request-reader.h"
#include "readers/web/site-finder.h"
#include "readers/web/summaries.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

/* A few milliseconds of work. */
#define LINES_BETWEEN_POLLS 16384

/* The list keeps a real URL whole, while an attacker's cannot fill the memory. */
#define MAX_LISTED_BYTES 2000

typedef struct {
    PsEvidenceCollector *collector;
    PsSitePool *pool;
    PsSiteFinder *finder;
    GString *texts;
    gboolean meets_timeline;
} Reader;

/* What was seen in one file. */
typedef struct {
    PsEvidenceFile *file;
    const PsWebSite *first_site;
    gboolean has_durations;
    gint64 first_skipped;
    guint64 long_polls;
} Progress;

gboolean ps_web_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    return ps_web_read_traits(input).format != PS_WEB_FORMAT_NONE;
}

void ps_web_peek(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_return_if_fail(input != NULL && peek != NULL);

    PsWebTraits traits = ps_web_read_traits(input);
    peek->is_utc = traits.is_utc;
    if (traits.is_other_service)
        return;
    ps_peek_add_computer(peek, traits.computer);

    g_autoptr(PsInput) part =
        peek->wants_range ? ps_csv_records_take_ends(input) : ps_csv_records_take_head(input);
    g_autoptr(PsClock) clock = ps_clock_new(0, FALSE);
    g_autoptr(PsRequestReader) lines =
        ps_request_reader_new(part, "UTF-8", options->date_order, clock, NULL);
    g_autoptr(GError) error = NULL;
    PsWebRequest request;
    PsWebLine line;

    while (lines != NULL &&
           (line = ps_request_reader_next(lines, &request, &error)) != PS_WEB_LINE_END) {
        if (line != PS_WEB_LINE_REQUEST)
            continue;
        if (peek->wants_range)
            ps_range_include(&peek->range, request.time);

        /* A central log has the requests of a whole farm. */
        peek->may_name_more |=
            request.computer.length > 0 && (request.computer.length != strlen(traits.computer) ||
                                            !ps_web_text_holds(request.computer, traits.computer));
    }
}

static PsRecordLevel judge(const PsWebRequest *request)
{
    if (ps_web_is_server_error(request->is_rejection, request->status,
                               ps_web_reason_blames_server(request->reason)))
        return PS_RECORD_ERROR;
    return ps_web_is_client_error(request->status) ? PS_RECORD_WARNING : PS_RECORD_INFORMATION;
}

static void append_listed(GString *texts, const char *before, PsWebText text)
{
    if (text.length == 0)
        return;
    if (texts->len > 0)
        g_string_append(texts, before);
    ps_web_text_append(texts, ps_web_text_limit(text, MAX_LISTED_BYTES));
}

static void list_request(const Reader *self, const PsWebSite *site, const PsWebRequest *request)
{
    GString *text = g_string_truncate(self->texts, 0);
    g_autofree char *user = ps_web_text_copy(ps_web_text_limit(request->user, MAX_LISTED_BYTES));
    g_autofree char *client =
        ps_web_text_copy(ps_web_text_limit(request->client, MAX_LISTED_BYTES));
    char substatus[16];
    char bytes[24];
    PsRecordField fields[4];
    guint count = 0;

    append_listed(text, "", request->reason);
    append_listed(text, ": ", request->method);
    append_listed(text, " ", request->path);
    append_listed(text, "?", request->query);
    if (*user != '\0')
        fields[count++] = (PsRecordField){"cs-username", user};
    if (*client != '\0')
        fields[count++] = (PsRecordField){"c-ip", client};
    if (request->substatus > 0 && g_snprintf(substatus, sizeof substatus, "%d", request->substatus))
        fields[count++] = (PsRecordField){"sc-substatus", substatus};
    if (request->bytes_sent >= 0 &&
        g_snprintf(bytes, sizeof bytes, "%" G_GINT64_FORMAT, request->bytes_sent))
        fields[count++] = (PsRecordField){"sc-bytes", bytes};
    ps_record_list_add(self->collector->evidence->records,
                       &(PsRecord){request->time, PS_RECORD_REQUEST, judge(request), site->computer,
                                   site->name, request->status, request->milliseconds, text->str},
                       fields, count);
}

static void add_request(Reader *self, Progress *progress, PsWebRequest *request)
{
    PsEvidenceCollector *collector = self->collector;
    PsWebSite *site = ps_site_finder_find(self->finder, request);

    if (progress->file->records++ == 0)
        progress->first_site = site;
    progress->has_durations |= request->milliseconds >= 0 || request->is_rejection;
    ps_range_include(&progress->file->range, request->time);
    ps_range_include(&g_array_index(site->covered, PsRange, site->covered->len - 1), request->time);
    if (!ps_range_contains(collector->asked, request->time))
        return;
    if (collector->evidence->records != NULL)
        list_request(self, site, request);
    if (ps_web_request_is_long_poll(request)) {
        request->milliseconds = -1;
        progress->long_polls++;
    }
    self->meets_timeline |= ps_range_contains(collector->timeline, request->time);
    ps_web_site_add(site, self->pool, request);
}

static gboolean is_wanted(const Reader *self, const PsWebRequest *request)
{
    const char *wanted = self->collector->options->computer;

    if (wanted == NULL || request->computer.length == 0)
        return TRUE;

    g_autofree char *computer = ps_web_text_copy(request->computer);
    return ps_computer_equal(wanted, computer);
}

static void read_lines(Reader *self, PsRequestReader *lines, Progress *progress, GError **error)
{
    PsWebRequest request;
    PsWebLine line;

    for (gint64 number = 1;
         (line = ps_request_reader_next(lines, &request, error)) != PS_WEB_LINE_END; number++) {
        if (line == PS_WEB_LINE_REQUEST && is_wanted(self, &request))
            add_request(self, progress, &request);
        else if (line == PS_WEB_LINE_SKIPPED && progress->file->skipped++ == 0)
            progress->first_skipped = number;
        if (number % LINES_BETWEEN_POLLS == 1 &&
            !ps_evidence_collector_continue(self->collector, ps_request_reader_get_offset(lines),
                                            error))
            return;
    }
}

static void note_progress(const Progress *progress, PsWebFormat format, PsNotes *notes)
{
    const PsEvidenceFile *file = progress->file;

    if (file->skipped > 0)
        ps_notes_add(
            notes, file->name, progress->first_skipped,
            format <= PS_WEB_FORMAT_HTTPERR
                ? N_("Lines that are cut off or do not fit the #Fields line were skipped (%" PRIu64
                     " in all), of which this is the first.")
                : N_("Lines that are cut off or do not fit the format were skipped (%" PRIu64
                     " in all), of which this is the first."),
            file->skipped);
    if (progress->long_polls > 0)
        ps_notes_add(notes, file->name, 0,
                     "WebSockets and other requests that are meant to stay open were counted, but "
                     "left out of all response times (%" PRIu64 " in all).",
                     progress->long_polls);
    if (file->records > 0 && !progress->has_durations)
        ps_notes_add(notes, file->name, 0,
                     "It has no time-taken field, so it cannot show slow requests. Choose the W3C "
                     "format with that field in the site's logging settings.");
}

static gboolean read_file(Reader *self, PsInput *input, const PsWebTraits *traits, GError **error)
{
    static const char *const formats[][2] = {
        [PS_WEB_FORMAT_W3C] = {"w3c", N_("IIS log")},
        [PS_WEB_FORMAT_HTTPERR] = {"httperr", N_("HTTPERR log")},
        [PS_WEB_FORMAT_IIS] = {"iis", N_("IIS log, in IIS's own format")},
        [PS_WEB_FORMAT_NCSA] = {"ncsa", N_("Web log, in the NCSA format")},
    };
    PsEvidenceCollector *collector = self->collector;
    PsNotes *notes = collector->evidence->notes;
    GError *failure = NULL;

    if (traits->is_other_service) {
        ps_notes_add(notes, ps_input_get_name(input), 0,
                     "Passed over: it is a log of FTP or SMTP, and not of web requests.");
        return TRUE;
    }

    Progress progress = {ps_evidence_collector_begin_file(
        collector, input, PS_EVIDENCE_WEB, formats[traits->format][0], formats[traits->format][1])};
    const PsClock *clock = ps_evidence_collector_get_clock(collector, input);
    g_autoptr(PsRequestReader) lines = ps_request_reader_new(
        input, collector->options->encoding, collector->options->date_order, clock, &failure);

    ps_site_finder_begin_file(self->finder, input);
    if (lines != NULL)
        read_lines(self, lines, &progress, &failure);
    note_progress(&progress, traits->format, notes);
    if (progress.first_site != NULL)
        progress.file->computer = g_strdup(progress.first_site->computer);
    return ps_evidence_collector_end_file(collector, input, failure, error);
}

/* Files that name their machine come first, so that the others can be counted for it. */
static gboolean read_files(Reader *self, GPtrArray *inputs, GError **error)
{
    g_autoptr(GPtrArray) distinct = ps_web_drop_copies(inputs, self->collector);
    g_autofree PsWebTraits *traits = g_new(PsWebTraits, distinct->len);

    for (guint i = 0; i < distinct->len; i++)
        traits[i] = ps_web_read_traits(distinct->pdata[i]);
    for (gboolean named = TRUE; named >= FALSE; named--) {
        for (guint i = 0; i < distinct->len; i++) {
            if ((*traits[i].computer != '\0') == named &&
                !read_file(self, distinct->pdata[i], &traits[i], error))
                return FALSE;
        }
    }
    return TRUE;
}

/* Requests from another time than the counters' are summed up only where there are no others. */
static gboolean publish_machine(const Reader *self, GPtrArray *sites, gsize most_rows,
                                GError **error)
{
    PsEvidenceCollector *collector = self->collector;
    PsEvidence *evidence = collector->evidence;
    PsRange used = PS_RANGE_ALL;

    for (guint i = 0; i < sites->len; i++) {
        PsWebSite *site = sites->pdata[i];

        if (!ps_web_site_seal(site, error) ||
            !ps_web_site_find_long_polls(site, evidence->notes, collector->work, error) ||
            (self->meets_timeline && !ps_web_site_add_series(site, collector, most_rows, error)))
            return FALSE;

        PsRange range = ps_range_intersect(site->range, self->meets_timeline ? collector->timeline
                                                                             : PS_RANGE_ALL);
        if (site->range.begin != PS_TIME_NONE && range.begin <= range.end) {
            ps_range_include(&used, range.begin);
            ps_range_include(&used, range.end);
            ps_range_include(&evidence->range, range.begin);
            ps_range_include(&evidence->range, range.end);
        }
    }
    ps_evidence_add_record_set(evidence, ((const PsWebSite *)sites->pdata[0])->computer, used,
                               ps_web_tabulate, g_ptr_array_ref(sites),
                               (GDestroyNotify)g_ptr_array_unref);
    return TRUE;
}

static gsize count_series(const GPtrArray *machines)
{
    gsize count = 0;

    for (guint i = 0; i < machines->len; i++) {
        const GPtrArray *sites = machines->pdata[i];

        for (guint k = 0; k < sites->len; k++)
            count += ps_web_site_count_series(sites->pdata[k]);
    }
    return count;
}

gboolean ps_web_read(PsEvidenceCollector *collector, GPtrArray *inputs, GError **error)
{
    g_return_val_if_fail(collector != NULL && inputs != NULL, FALSE);

    g_autoptr(PsSitePool) pool = ps_site_pool_new(collector->options->include_private);
    g_autoptr(PsSiteFinder) finder = ps_site_finder_new(collector, pool);
    g_autoptr(GString) texts = g_string_new(NULL);
    Reader self = {collector, pool, finder, texts};
    if (!read_files(&self, inputs, error))
        return FALSE;

    g_autoptr(GPtrArray) machines = ps_site_finder_take_machines(finder);
    gsize series = count_series(machines);
    guint first_set = collector->evidence->record_sets->len;
    for (guint i = 0; i < machines->len; i++) {
        if (!publish_machine(&self, machines->pdata[i], PS_BINS_VALUE_BUDGET / MAX(series, 1),
                             error))
            return FALSE;
    }
    if (ps_site_pool_is_full(pool))
        ps_notes_add(collector->evidence->notes, NULL, 0,
                     "The web logs hold more than 100,000 different URLs. Later ones share the row "
                     "\"/…\", except for their slow and failed requests.");
    return ps_collector_add_tables(collector, first_set, error);
}
