/* Draws the conclusions from an episode: its forecast, its suspects and its most exact cause. */
#include "diagnosis/episodes/conclusions.h"

#include "diagnosis/episodes/culprits.h"
#include "diagnosis/episodes/exhaustion.h"

/* The series that count events are named after the events' resource. */
static void add_event_breaches(PsEpisode *self, const PsMarker *marker)
{
    const GPtrArray *breaches = self->machine->event_breaches;

    for (guint i = 0; i < breaches->len; i++) {
        const PsBreach *breach = breaches->pdata[i];
        const PsTrack counts = {.series = breach->series->series, .factor = 1};

        if (g_strcmp0(breach->series->english->instance, marker->resource) == 0 &&
            ps_track_measure(&counts, ps_range_widen(self->range, ps_track_get_period(&counts)))
                    .max > 0)
            g_ptr_array_add(self->breaches, (gpointer)breach);
    }
}

void ps_episode_add(PsEpisode *self)
{
    g_return_if_fail(self != NULL);

    if (self->markers->len > 0)
        add_event_breaches(self, self->markers->pdata[0]);
    if (ps_episode_is_growth(self))
        ps_exhaustion_forecast(self);
    ps_culprits_find(self);
    g_ptr_array_add(self->machine->episodes, self);
}

static const PsCause *find_refinement(PsEpisode *self)
{
    for (guint i = 0; i < self->refined->refinements->len; i++) {
        const PsCause *refinement = self->refined->refinements->pdata[i];

        if ((refinement->shorter_than == 0 || ps_episode_is_short_for(self, refinement)) &&
            ps_measure_tests_hold(self->machine, refinement->tests, &self->window, self->subject,
                                  &self->support))
            return refinement;
    }
    return NULL;
}

void ps_episode_refine(PsEpisode *self)
{
    g_return_if_fail(self != NULL);

    for (const PsCause *next; (next = find_refinement(self)) != NULL;) {
        self->refined = next;
        self->severity = MAX(self->severity, next->severity);
        if (next->kind == PS_CAUSE_EXPECTED) {
            self->exhausted_at = PS_TIME_NONE;
            self->limit = NULL;
        }
        if (next->blames_nobody || next->blames->len > 0)
            ps_culprits_find(self);
    }
}
