/* Runs the steps of a diagnosis: episodes on each machine, then chains, then incidents. */
#include "diagnosis/diagnosis.h"

#include "diagnosis/episodes/coverage.h"
#include "diagnosis/episodes/gather.h"
#include "diagnosis/episodes/probe.h"
#include "diagnosis/incidents/chains.h"
#include "diagnosis/incidents/events.h"

/* "At two" means some minutes on either side. */
#define SHORTEST_COMPLAINT (30 * PS_MINUTE)

PsMachine *ps_diagnosis_find_machine(const PsDiagnosis *self, const char *computer)
{
    g_return_val_if_fail(self != NULL && computer != NULL, NULL);

    return g_hash_table_lookup(self->by_name, computer);
}

/* An event that names no computer is the only one's. */
static void assign_markers(PsDiagnosis *self, const GPtrArray *markers, gboolean are_errors)
{
    for (guint i = 0; markers != NULL && i < markers->len; i++) {
        PsMarker *marker = markers->pdata[i];
        PsMachine *machine = ps_diagnosis_find_machine(self, marker->computer);

        if (machine == NULL && marker->computer[0] == '\0')
            machine = self->machines->pdata[0];
        if (machine != NULL)
            g_ptr_array_add(are_errors ? machine->errors : machine->markers, marker);
    }
}

static void add_machines(PsDiagnosis *self)
{
    const GPtrArray *computers = ps_counter_index_get_computers(self->evaluation->index);

    for (guint i = 0; i < computers->len; i++) {
        PsMachine *machine = ps_machine_new(self->knowledge, self->evaluation, computers->pdata[i]);

        g_ptr_array_set_free_func(machine->kept_tracks, (GDestroyNotify)ps_track_free);
        g_ptr_array_set_free_func(machine->episodes, (GDestroyNotify)ps_episode_free);
        g_ptr_array_set_free_func(machine->incidents, (GDestroyNotify)ps_incident_free);
        machine->outliers = g_array_new(FALSE, FALSE, sizeof(PsOutlier));
        g_ptr_array_add(self->machines, machine);
        g_hash_table_insert(self->by_name, computers->pdata[i], machine);
    }
    for (guint i = 0; i < self->evaluation->outcomes->len; i++) {
        PsOutcome *outcome = self->evaluation->outcomes->pdata[i];
        PsMachine *machine = ps_diagnosis_find_machine(self, outcome->computer);

        if (machine != NULL)
            g_ptr_array_add(machine->outcomes, outcome);
    }
    if (self->evidence != NULL) {
        assign_markers(self, self->evidence->markers, FALSE);
        assign_markers(self, self->evidence->errors, TRUE);
    }
}

typedef struct {
    PsDiagnosis *diagnosis;
    PsWork *work;
} Search;

static gboolean search_machine(gsize index, guint worker, gpointer data, GError **error)
{
    const Search *search = data;
    const PsDiagnosis *self = search->diagnosis;
    PsMachine *machine = self->machines->pdata[index];

    ps_machine_find_coverage(machine);
    if (!ps_episodes_gather(machine, self->reported, self->complaint, search->work, error))
        return FALSE;
    ps_pattern_search_forecast(machine);
    if (self->complaint.begin != PS_TIME_NONE)
        ps_complaint_probe(machine, self->complaint);
    ps_work_set_fraction(search->work, (double)index / self->machines->len);
    return ps_probe_machine(machine, search->work, error) &&
           ps_pattern_search_find_unusual(machine, search->work, error);
}

/* For the chains that begin with the machine's episodes from `first` on. */
static void add_incidents(PsDiagnosis *self, PsMachine *machine, guint first, GHashTable *explained)
{
    for (guint i = first; i < machine->episodes->len; i++) {
        PsEpisode *root = machine->episodes->pdata[i];
        if (root->parent != NULL || !ps_chain_is_noticed(root))
            continue;

        PsIncident *incident = ps_incident_new(root, self->machines, self->complaint);
        if (explained != NULL)
            ps_events_cite(incident, explained);
        g_ptr_array_add(machine->incidents, incident);
    }
}

static void involve_machines(PsIncident *incident, const PsIncident *time)
{
    for (guint i = 0; i < time->links->len; i++) {
        GPtrArray *involved = ((const PsEpisode *)time->links->pdata[i])->machine->involved;

        if (involved->len == 0 || involved->pdata[involved->len - 1] != incident)
            g_ptr_array_add(involved, incident);
    }
    for (guint i = 0; i < time->repeats->len; i++)
        involve_machines(incident, time->repeats->pdata[i]);
}

static gboolean find_incidents(PsDiagnosis *self, PsWork *work, GError **error)
{
    g_autoptr(GHashTable) explained = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < self->machines->len; i++) {
        if (!ps_work_continue(work, error))
            return FALSE;
        add_incidents(self, self->machines->pdata[i], 0, explained);
    }
    for (guint i = 0; i < self->machines->len; i++) {
        PsMachine *machine = self->machines->pdata[i];
        guint known = machine->episodes->len;

        ps_events_add_episodes(machine, explained, self->reported);
        add_incidents(self, machine, known, NULL);
        ps_incidents_join_repeats(machine);
        g_ptr_array_extend(self->incidents, machine->incidents, NULL, NULL);
        if (self->complaint.begin != PS_TIME_NONE)
            ps_complaint_add_shifts(machine, self->complaint, self->shifts);
    }
    g_ptr_array_sort(self->incidents, ps_incident_compare);
    for (guint i = 0; i < self->incidents->len; i++)
        involve_machines(self->incidents->pdata[i], self->incidents->pdata[i]);
    return TRUE;
}

PsRange ps_complaint_widen(PsRange complaint)
{
    if (complaint.begin == PS_TIME_NONE && complaint.end == PS_TIME_NONE)
        return complaint;
    if (complaint.begin == PS_TIME_NONE || complaint.end == PS_TIME_NONE)
        complaint.begin = complaint.end = MAX(complaint.begin, complaint.end);
    if (ps_range_get_length(complaint) > 0)
        return complaint;
    return ps_range_widen(complaint, SHORTEST_COMPLAINT / 2);
}

PsDiagnosis *ps_diagnosis_new(PsKnowledge *knowledge, PsEvaluation *evaluation,
                              const PsEvidence *evidence, PsRange reported, PsRange complaint,
                              PsWork *work, GError **error)
{
    g_return_val_if_fail(knowledge != NULL && evaluation != NULL, NULL);

    g_autoptr(PsDiagnosis) self = g_atomic_rc_box_new0(PsDiagnosis);
    self->knowledge = ps_knowledge_ref(knowledge);
    self->evaluation = ps_evaluation_ref(evaluation);
    self->evidence = evidence != NULL ? ps_evidence_ref((PsEvidence *)evidence) : NULL;
    self->reported = reported;
    self->complaint = ps_complaint_widen(complaint);
    self->machines = g_ptr_array_new_with_free_func((GDestroyNotify)ps_machine_free);
    self->incidents = g_ptr_array_new();
    self->shifts = g_array_new(FALSE, FALSE, sizeof(PsShift));
    self->by_name = g_hash_table_new(ps_name_hash, ps_name_equal);

    add_machines(self);
    if (!ps_work_parallel(work, self->machines->len, search_machine, &(Search){self, work},
                          error) ||
        !ps_probe_across(self->machines, work, error) ||
        !ps_chains_link(self->machines, work, error) || !find_incidents(self, work, error))
        return NULL;
    ps_peers_compare(self->machines);
    return g_steal_pointer(&self);
}

PsDiagnosis *ps_diagnosis_ref(PsDiagnosis *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    PsDiagnosis *self = data;

    g_hash_table_unref(self->by_name);
    g_array_unref(self->shifts);
    g_ptr_array_unref(self->incidents);
    g_ptr_array_unref(self->machines);
    g_clear_pointer(&self->evidence, ps_evidence_unref);
    ps_evaluation_unref(self->evaluation);
    ps_knowledge_unref(self->knowledge);
}

void ps_diagnosis_unref(PsDiagnosis *self)
{
    g_return_if_fail(self != NULL);

    g_atomic_rc_box_release_full(self, clear);
}
