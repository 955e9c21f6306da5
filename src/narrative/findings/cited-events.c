/* Lists the events of an incident in its finding, one entry for each provider and id. */
#include "narrative/findings/cited-events.h"

/* More would bury the finding under its events. */
#define MOST_CITED 12
#define MOST_NAMED 3

static const char *get_meaning(PsWords *words, const PsMarker *marker)
{
    if (marker->meaning != NULL)
        return ps_words_translate(words, marker->meaning);
    if (marker->detail != NULL)
        return ps_say(words,
                      N_("An application’s own message on {computer}, logged far more often than "
                         "at other times. It speaks of: {detail}."),
                      "computer", *marker->computer != '\0' ? marker->computer : "?", "detail",
                      ps_words_name_detail(words, marker), NULL);
    return ps_words_translate(
        words, N_("An application’s own message, logged far more often than at other times."));
}

static void cite(GPtrArray *events, PsWords *words, const PsMarker *marker)
{
    for (guint i = 0; i < events->len; i++) {
        PsCitedEvent *event = events->pdata[i];

        if (event->id == marker->id && ps_name_equal(event->provider, marker->provider)) {
            event->time = MIN(event->time, marker->time);
            event->count += marker->count;
            return;
        }
    }
    if (events->len >= MOST_CITED)
        return;

    PsCitedEvent *event = g_new(PsCitedEvent, 1);
    *event = (PsCitedEvent){marker->time, g_strdup(marker->provider), marker->id, marker->count,
                            g_strdup(get_meaning(words, marker))};
    g_ptr_array_add(events, event);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    const PsCitedEvent *x = *(PsCitedEvent *const *)a, *y = *(PsCitedEvent *const *)b;

    return (x->time > y->time) - (x->time < y->time);
}

static const char *name_event(PsWords *words, const PsCitedEvent *event)
{
    return ps_fill(
        words,
        ps_words_count(words, "{provider} {id}", "{provider} {id} ({count} times)", event->count),
        "provider", *event->provider != '\0' ? event->provider : "?", "id",
        ps_words_keep(words, g_strdup_printf("%u", event->id)), "count",
        ps_words_number(words, event->count), NULL);
}

void ps_cited_events_add(PsFinding *finding, GString *summary, PsWords *words,
                         const PsIncident *incident)
{
    g_return_if_fail(finding != NULL);

    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < incident->markers->len; i++) {
        if (g_hash_table_add(seen, incident->markers->pdata[i]))
            cite(finding->events, words, incident->markers->pdata[i]);
    }

    /* An episode of events alone has been told by its first. */
    for (guint i = incident->root->track == NULL; i < finding->events->len; i++)
        g_ptr_array_add(names, (gpointer)name_event(words, finding->events->pdata[i]));
    ps_paragraph_add(summary, ps_say(words,
                                     incident->times->len > 1
                                         ? N_("The event logs have {events} at those times.")
                                         : N_("The event logs have {events} at that time."),
                                     "events", ps_words_list(words, names, MOST_NAMED), NULL));
    g_ptr_array_sort(finding->events, compare_times);
}
