/* Fills in the texts of the knowledge files for an episode. */
#include "narrative/wording/texts.h"

#include <math.h>
#include <string.h>

/* Up to here a factor is told with a decimal. */
#define SMALL_FACTOR 10

PsPlaceholders ps_placeholders_new(PsWords *words, const PsEpisode *episode)
{
    g_return_val_if_fail(episode != NULL, (PsPlaceholders){0});

    const PsCulprit *culprit = ps_episode_get_culprit(episode);

    if (episode->parent != NULL && culprit != NULL && !isnan(culprit->share))
        culprit = NULL;
    return (PsPlaceholders){words, episode, episode->refined, culprit};
}

const char *ps_culprit_get_name(PsWords *words, const PsCulprit *culprit)
{
    if (culprit->processes > 1)
        return ps_say(words, N_("{count} {program} processes"), "count",
                      ps_words_number(words, culprit->processes), "program", culprit->program,
                      NULL);
    if (culprit->pool != NULL && *culprit->pool != '\0')
        return ps_say(words, N_("{process} (pool {pool})"), "process", culprit->name, "pool",
                      culprit->pool, NULL);
    return culprit->name;
}

/* The first sentence of an event's meaning is its title. */
static const char *name_event(PsWords *words, const PsMarker *marker)
{
    const char *meaning = ps_words_translate(words, marker->meaning);
    const char *end = strstr(meaning, ". ");

    return ps_words_keep(
        words, g_strndup(meaning, end != NULL ? (gsize)(end - meaning)
                                              : strlen(meaning) - g_str_has_suffix(meaning, ".")));
}

static const char *name_rule(const PsPlaceholders *self)
{
    const PsEpisode *episode = self->episode;

    if (episode->breach != NULL && *episode->breach->threshold->name != '\0')
        return ps_words_translate(self->words, episode->breach->threshold->name);
    if (episode->breach != NULL)
        return ps_words_translate(self->words, episode->breach->series->outcome->analysis->name);
    return episode->markers->len > 0 ? name_event(self->words, episode->markers->pdata[0]) : NULL;
}

static const char *name_instance(const PsPlaceholders *self)
{
    const PsEpisode *episode = self->episode;
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (*episode->subject.name != '\0')
        g_ptr_array_add(names, (gpointer)episode->subject.name);
    for (guint i = 0; names->len == 0 && i < episode->markers->len; i++) {
        const PsMarker *marker = episode->markers->pdata[i];

        if (marker->detail != NULL && marker->detail_kind == PS_DETAIL_POOL)
            g_ptr_array_add(names, marker->detail);
    }
    return ps_words_list(self->words, names, 3);
}

static const char *say_factor(PsWords *words, const PsMeasurement *measurement)
{
    double factor = measurement->mean / measurement->usual_mean;

    if (!isfinite(factor) || factor <= 1)
        return NULL;
    return ps_words_decimal(words, factor, factor < SMALL_FACTOR ? 1 : 0);
}

static gboolean holds(const PsPlaceholders *self, const PsKnowledgeText *text)
{
    const PsEpisode *episode = self->episode;

    if ((text->cause != NULL && !ps_cause_is(self->cause, text->cause)) ||
        (text->resource >= 0 && text->resource != (int)self->cause->resource))
        return FALSE;
    if (text->measure != NULL &&
        (episode->track == NULL || episode->track->measure != text->measure))
        return FALSE;
    switch (text->condition) {
    case PS_TEXT_ONGOING:
        return ps_episode_is_growth(episode)
                   ? episode->growth.ongoing || episode->successor_grows
                   : ps_machine_is_at_end(episode->machine, episode->range.end);
    case PS_TEXT_NO_CULPRIT:
        return self->culprit == NULL;
    case PS_TEXT_NO_POOL:
        return self->culprit == NULL || self->culprit->pool == NULL;
    case PS_TEXT_NO_TRACE:
        return !self->has_trace;
    default:
        return TRUE;
    }
}

const char *ps_placeholders_fill(const PsPlaceholders *self, const PsKnowledgeText *text)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsWords *words = self->words;
    const PsEpisode *episode = self->episode;
    const PsTrack *track = episode->track;

    if (!holds(self, text))
        return NULL;
    if (self->is_general)
        return ps_say(words, text->text, "rule", name_rule(self), NULL);
    return ps_say(
        words, text->text, "process",
        self->culprit ? ps_culprit_get_name(words, self->culprit) : NULL, "instance",
        name_instance(self), "computer", episode->machine->computer, "time",
        ps_words_time(words, episode->range.begin), "duration",
        track ? ps_words_duration(words,
                                  ps_range_get_length(episode->range) + ps_track_get_period(track))
              : NULL,
        "rule", name_rule(self), "value",
        track ? ps_words_value(words, episode->measurement.mean, track->unit) : NULL, "usual",
        track ? ps_words_value(words, episode->measurement.usual_mean, track->unit) : NULL, "times",
        track ? say_factor(words, &episode->measurement) : NULL, NULL);
}

const char *ps_placeholders_choose(const PsPlaceholders *self, const GArray *texts)
{
    g_return_val_if_fail(texts != NULL, NULL);

    const char *text = NULL;

    for (guint i = 0; text == NULL && i < texts->len; i++)
        text = ps_placeholders_fill(self, &g_array_index(texts, PsKnowledgeText, i));
    return text;
}

const char *ps_placeholders_get_title(const PsPlaceholders *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    const char *title = NULL;

    for (const PsCause *cause = self->cause; title == NULL && cause != NULL; cause = cause->base)
        title = ps_placeholders_choose(self, cause->titles);
    return title != NULL || self->is_general ? title : self->cause->id;
}
