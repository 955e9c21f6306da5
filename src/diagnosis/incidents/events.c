/* Brings the event logs into the incidents. */
#include "diagnosis/incidents/events.h"

#include "diagnosis/episodes/conclusions.h"
#include "diagnosis/episodes/signs.h"

#include <math.h>

/* Anything may fall into a longer episode by chance, so there an event must be of its resource. */
#define LONGEST_FOR_ANY_EVENT (3 * PS_HOUR)

/* An application's errors belong to an episode if there are so many, at so many times their rate in
 * the rest of the log. */
#define FEWEST_ERRORS 3
#define ERROR_RATE_FACTOR 5

/* One failure often writes several events of different kinds. */
#define SAME_FAILURE (2 * PS_MINUTE)

/* Windows reports a crash with several events as it starts again. It may set its clock between
 * them, by as much as a time zone is from UTC: a virtual machine often starts with its host's time.
 */
#define LONGEST_CLOCK_STEP (14 * PS_HOUR)

/* Events of one kind are one episode while they follow each other this closely. */
#define LONGEST_PAUSE (30 * PS_MINUTE)

static PsResource get_resource(const PsMarker *marker)
{
    PsResource resource;

    return ps_resource_from_string(marker->resource, &resource) ? resource
                                                                : PS_RESOURCE_APPLICATION;
}

/* A lack of space explains no delay and no damage. Its own events are signs in the knowledge files.
 */
static gboolean is_of_resource(const PsMarker *marker, const PsEpisode *link)
{
    PsResource own = link->cause->resource;

    if (own == PS_RESOURCE_DISK && link->track != NULL && link->track->measure != NULL &&
        link->track->measure->accumulates)
        return FALSE;
    return g_str_equal(marker->resource, ps_resource_to_string(own)) ||
           (own == PS_RESOURCE_HANDLES && get_resource(marker) == PS_RESOURCE_MEMORY);
}

/* An event of another resource is cited, since the reader should know, but stays a finding. Nor
 * does one event explain another. A critical one is never buried in an observation. */
static void cite_markers(PsIncident *incident, const PsEpisode *link, GHashTable *cited,
                         GHashTable *explained)
{
    const GPtrArray *markers = link->machine->markers;
    PsRange range = ps_range_widen(link->range, ps_episode_get_slack(link));
    gboolean is_short = ps_range_get_length(link->range) <= LONGEST_FOR_ANY_EVENT;

    for (guint i = ps_markers_find(markers, range.begin); i < markers->len; i++) {
        PsMarker *marker = markers->pdata[i];
        if (marker->time > range.end)
            break;

        gboolean is_application = g_str_equal(marker->resource, "application");
        gboolean belongs =
            is_application ? is_short && incident->is_harmful : is_of_resource(marker, link);
        if ((!belongs && (!is_short || marker->level == PS_MARKER_INFORMATION)) ||
            (incident->is_harmless && (!belongs || marker->level == PS_MARKER_CRITICAL)))
            continue;
        if (g_hash_table_add(cited, marker))
            g_ptr_array_add(incident->markers, marker);
        if (belongs && link->track != NULL)
            g_hash_table_add(explained, marker);
        if (belongs && marker->level == PS_MARKER_CRITICAL)
            incident->severity = PS_CONDITION_CRITICAL;
    }
}

static guint hash_source(gconstpointer data)
{
    const PsMarker *marker = data;

    return ps_name_hash(marker->provider) ^ marker->id;
}

static gboolean equal_sources(gconstpointer a, gconstpointer b)
{
    const PsMarker *x = a, *y = b;

    return x->id == y->id && ps_name_equal(x->provider, y->provider);
}

/* From a PsMarker to the number of events of its provider and id within `range`. */
static GHashTable *count_errors(const GPtrArray *errors, PsRange range)
{
    GHashTable *counts = g_hash_table_new(hash_source, equal_sources);

    for (guint i = ps_markers_find(errors, range.begin); i < errors->len; i++) {
        PsMarker *marker = errors->pdata[i];

        if (marker->time > range.end)
            break;
        g_hash_table_insert(counts, marker,
                            GSIZE_TO_POINTER(GPOINTER_TO_SIZE(g_hash_table_lookup(counts, marker)) +
                                             marker->count));
    }
    return counts;
}

/* The rest of the log is the day on either side, so that the cost follows the episode. */
static void cite_errors(PsIncident *incident, const PsEpisode *link, GHashTable *cited)
{
    const GPtrArray *errors = link->machine->errors;
    PsRange range = ps_range_widen(link->range, ps_episode_get_slack(link));
    PsRange around = ps_range_widen(range, PS_DAY);
    if (errors->len == 0 || ps_episode_is_growth(link))
        return;

    g_autoptr(GHashTable) inside = count_errors(errors, range);
    g_autoptr(GHashTable) all = count_errors(errors, around);
    double length = (double)ps_range_get_length(range);
    double rest = (double)ps_range_overlap(around, link->machine->range) - length;

    for (guint i = ps_markers_find(errors, range.begin); rest > 0 && i < errors->len; i++) {
        PsMarker *marker = errors->pdata[i];
        if (marker->time > range.end)
            break;

        double count = (double)GPOINTER_TO_SIZE(g_hash_table_lookup(inside, marker));
        double others = (double)GPOINTER_TO_SIZE(g_hash_table_lookup(all, marker)) - count;
        if (count >= FEWEST_ERRORS && count / length >= ERROR_RATE_FACTOR * others / rest &&
            g_hash_table_add(cited, marker))
            g_ptr_array_add(incident->markers, marker);
    }
}

void ps_events_cite(PsIncident *incident, GHashTable *explained)
{
    g_return_if_fail(incident != NULL);

    g_autoptr(GHashTable) cited = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < incident->markers->len; i++)
        g_hash_table_add(cited, incident->markers->pdata[i]);
    for (guint i = 0; i < incident->links->len; i++) {
        cite_markers(incident, incident->links->pdata[i], cited, explained);
        cite_errors(incident, incident->links->pdata[i], cited);
    }
}

/* The most serious event of an episode comes first, and names it. */
static void add_marker(PsEpisode *episode, const PsMarker *marker)
{
    const PsMarker *first = episode->markers->len > 0 ? episode->markers->pdata[0] : NULL;

    g_ptr_array_insert(episode->markers, first != NULL && marker->level > first->level ? 0 : -1,
                       (gpointer)marker);
    episode->range.end = episode->window.during.end = marker->time;
    episode->score = log2(2 + episode->markers->len);
    if (marker->level == PS_MARKER_CRITICAL)
        episode->severity = PS_CONDITION_CRITICAL;
}

static gboolean is_same_failure(const PsEpisode *episode, const PsMarker *marker)
{
    return episode != NULL && marker->time - episode->range.begin <= SAME_FAILURE &&
           g_str_equal(((const PsMarker *)episode->markers->pdata[0])->resource, marker->resource);
}

static gboolean reports_crash(const PsMarker *marker)
{
    return marker->level == PS_MARKER_CRITICAL && g_str_equal(marker->resource, "system");
}

/* Each crash has each of its events once, so one that it has already begins the next crash. */
static gboolean is_same_crash(const PsEpisode *crash, const PsMarker *marker)
{
    if (crash == NULL || !reports_crash(marker) ||
        marker->time - crash->range.end > LONGEST_CLOCK_STEP)
        return FALSE;
    for (guint i = 0; i < crash->markers->len; i++) {
        if (equal_sources(crash->markers->pdata[i], marker))
            return FALSE;
    }
    return TRUE;
}

void ps_events_add_episodes(PsMachine *machine, GHashTable *explained, PsRange reported)
{
    g_return_if_fail(machine != NULL);

    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    PsEpisode *previous = NULL, *crash = NULL;

    for (guint i = 0; i < machine->markers->len; i++) {
        const PsMarker *marker = machine->markers->pdata[i];
        if (marker->level == PS_MARKER_INFORMATION || g_hash_table_contains(explained, marker) ||
            !ps_range_contains(reported, marker->time) ||
            ps_marker_find_cause(machine->knowledge, marker) != NULL)
            continue;

        PsEpisode *episode = g_hash_table_lookup(latest, marker->meaning);
        if (episode == NULL || marker->time - episode->range.end > LONGEST_PAUSE)
            episode = is_same_failure(previous, marker) ? previous : NULL;
        if (episode == NULL && is_same_crash(crash, marker)) {
            g_ptr_array_add(crash->markers, (gpointer)marker);
            continue;
        }
        if (episode == NULL) {
            episode = ps_episode_new(machine, machine->knowledge->for_events[get_resource(marker)],
                                     (PsRange){marker->time, marker->time});
            episode->is_noticed = TRUE;
            g_ptr_array_add(added, episode);
        }
        add_marker(episode, marker);
        g_hash_table_insert(latest, marker->meaning, episode);
        previous = episode;
        crash = reports_crash(marker) ? episode : crash;
    }
    for (guint i = 0; i < added->len; i++)
        ps_episode_add(added->pdata[i]);
}
