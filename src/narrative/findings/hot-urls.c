/* Adds up the leading URLs of the minutes of an incident. */
#include "narrative/findings/hot-urls.h"

/* NULL unless one had more than half. */
static const char *find_leader(const GArray *hot_urls, const PsEpisode *episode,
                               PsWebTrouble trouble, guint64 *total)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(ps_name_hash, ps_name_equal);
    const char *leader = NULL;
    gsize most = 0;

    for (guint i = 0; i < hot_urls->len; i++) {
        const PsHotUrl *hot = &g_array_index(hot_urls, PsHotUrl, i);

        if (hot->trouble != trouble || ps_range_overlap(hot->range, episode->range) < 0 ||
            !ps_name_equal(hot->computer, episode->machine->computer))
            continue;

        gsize count = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, hot->url)) + hot->count;
        g_hash_table_insert(counts, hot->url, GSIZE_TO_POINTER(count));
        *total += hot->total;
        if (count > most) {
            most = count;
            leader = hot->url;
        }
    }
    return 2 * most > *total && *total > 1 ? leader : NULL;
}

static const char *say_leader(PsWords *words, const GArray *hot_urls, const PsEpisode *episode,
                              PsWebTrouble trouble)
{
    static const char *const sentences[] = {
        [PS_WEB_SLOW] = N_("Most of the {count} requests that took over {time} were for {url}."),
        [PS_WEB_FAILED] = N_("Most of the {count} requests that failed were for {url}."),
    };
    guint64 total = 0;
    const char *url = find_leader(hot_urls, episode, trouble, &total);

    return ps_say(words, sentences[trouble], "url", url, "count", ps_words_number(words, total),
                  "time", ps_words_duration(words, PS_WEB_SLOW_SECONDS * PS_SECOND), NULL);
}

void ps_hot_urls_cite(GString *text, PsWords *words, const PsEvidence *evidence,
                      const PsIncident *incident)
{
    g_return_if_fail(text != NULL);

    for (PsWebTrouble trouble = 0; trouble < PS_WEB_TROUBLES; trouble++) {
        PsRole role = trouble == PS_WEB_SLOW ? PS_ROLE_SERVICE : PS_ROLE_ERRORS;
        const char *sentence = NULL;

        for (guint i = 0; sentence == NULL && i < incident->links->len; i++) {
            const PsEpisode *link = incident->links->pdata[i];

            if (link->cause->kind == PS_CAUSE_HARM && link->track != NULL &&
                link->track->measure != NULL && link->track->measure->role == role)
                sentence = say_leader(words, evidence->hot_urls, link, trouble);
        }
        ps_paragraph_add(text, sentence);
    }
}
