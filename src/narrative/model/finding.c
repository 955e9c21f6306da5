/* Creates and frees findings. */
#include "narrative/model/finding-private.h"

#include <math.h>

const char *ps_confidence_to_string(PsConfidence confidence)
{
    static const char *const names[] = {"possible", "likely", "certain"};

    g_return_val_if_fail(confidence < G_N_ELEMENTS(names), NULL);

    return names[confidence];
}

void ps_finding_chart_init(PsFindingChart *self, const char *title, PsUnit unit, PsRange zoom)
{
    g_return_if_fail(self != NULL);

    *self = (PsFindingChart){
        .title = g_strdup(title),
        .series = g_ptr_array_new_with_free_func((GDestroyNotify)ps_series_unref),
        .labels = g_ptr_array_new_with_free_func(g_free),
        .unit = unit,
        .limit = (double)NAN,
        .limit_condition = PS_CONDITION_WARNING,
        .zoom = zoom,
        .trend.reached_at = PS_TIME_NONE,
    };
}

void ps_finding_chart_clear(PsFindingChart *self)
{
    g_clear_pointer(&self->title, g_free);
    g_clear_pointer(&self->series, g_ptr_array_unref);
    g_clear_pointer(&self->labels, g_ptr_array_unref);
}

static void free_fact(gpointer data)
{
    g_free(((PsFact *)data)->value);
    g_free(data);
}

static void free_suspect(gpointer data)
{
    PsSuspect *suspect = data;

    g_free(suspect->process);
    g_free(suspect->reason);
    g_free(suspect->pool);
    g_clear_pointer(&suspect->series, ps_series_unref);
    g_free(suspect);
}

static void free_event(gpointer data)
{
    PsCitedEvent *event = data;

    g_free(event->provider);
    g_free(event->meaning);
    g_free(event);
}

static void free_link(gpointer data)
{
    PsLink *link = data;

    g_free(link->cause);
    g_free(link->computer);
    g_free(link->title);
    g_ptr_array_unref(link->counters);
    ps_finding_chart_clear(&link->chart);
    g_free(link);
}

static void free_member(gpointer data)
{
    PsFleetMember *member = data;

    g_free(member->computer);
    g_free(member->title);
    g_free(member->value_text);
    g_array_unref(member->episodes);
    g_free(member);
}

PsFinding *ps_finding_new(void)
{
    PsFinding *self = g_new0(PsFinding, 1);

    self->chain = g_ptr_array_new_with_free_func(free_link);
    self->members = g_ptr_array_new_with_free_func(free_member);
    self->computers = g_ptr_array_new();
    self->episodes = g_array_new(FALSE, FALSE, sizeof(PsRange));
    self->exhausted_at = PS_TIME_NONE;
    self->facts = g_ptr_array_new_with_free_func(free_fact);
    self->counters = g_ptr_array_new();
    self->outcomes = g_ptr_array_new();
    self->suspects = g_ptr_array_new_with_free_func(free_suspect);
    self->events = g_ptr_array_new_with_free_func(free_event);
    self->next_steps = g_ptr_array_new_with_free_func(g_free);
    return self;
}

void ps_finding_free(PsFinding *self)
{
    char *strings[] = {self->cause,    self->key,   self->confirm, self->impact,
                       self->computer, self->title, self->summary, self->collect,
                       self->evidence, self->place, self->mixture};
    GPtrArray *arrays[] = {self->chain,    self->computers,  self->facts,
                           self->counters, self->outcomes,   self->suspects,
                           self->events,   self->next_steps, self->members};

    for (gsize i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    g_array_unref(self->episodes);
    ps_finding_chart_clear(&self->chart);
    g_free(self);
}

PsLink *ps_finding_add_link(PsFinding *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsLink *link = g_new0(PsLink, 1);

    link->counters = g_ptr_array_new();
    g_ptr_array_add(self->chain, link);
    return link;
}

void ps_finding_add_fact(PsFinding *self, const char *label, const char *value)
{
    g_return_if_fail(self != NULL);

    if (value == NULL)
        return;

    PsFact *fact = g_new(PsFact, 1);
    *fact = (PsFact){label, g_strdup(value)};
    g_ptr_array_add(self->facts, fact);
}
