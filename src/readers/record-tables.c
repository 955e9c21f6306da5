/* Hands each reader its own sets of records, to make tables of them. */
#include "readers/record-tables.h"

void ps_evidence_add_record_set(PsEvidence *self, const char *computer, PsRange range,
                                PsTabulateFunc tabulate, gpointer records,
                                GDestroyNotify free_records)
{
    g_return_if_fail(self != NULL && computer != NULL && tabulate != NULL);

    PsRecordSet *set = g_new(PsRecordSet, 1);
    *set = (PsRecordSet){g_strdup(computer), range, tabulate, records, free_records};
    g_ptr_array_add(self->record_sets, set);
}

/* An open end of the query's range becomes that of the sets. */
static gboolean tabulate_group(const GPtrArray *sets, PsTableQuery query, GError **error)
{
    PsRange own = PS_RANGE_ALL;

    for (guint i = 0; i < sets->len; i++) {
        const PsRecordSet *set = sets->pdata[i];

        if (set->range.begin != PS_TIME_NONE) {
            ps_range_include(&own, set->range.begin);
            ps_range_include(&own, set->range.end);
        }
    }
    if (own.begin == PS_TIME_NONE)
        return TRUE;
    if (query.range.begin == PS_TIME_NONE)
        query.range.begin = own.begin;
    if (query.range.end == PS_TIME_NONE)
        query.range.end = own.end;
    return ((const PsRecordSet *)sets->pdata[0])->tabulate(sets, &query, error);
}

/* Neighbouring sets of one reader make their tables together, unless each machine gets its own. */
static gboolean tabulate(const PsEvidence *self, guint first, gboolean per_computer,
                         PsTableQuery query, GError **error)
{
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    const GPtrArray *sets = self->record_sets;
    guint first_table = query.tables->len;

    for (guint i = first; i < sets->len; i++) {
        PsRecordSet *set = sets->pdata[i];

        g_ptr_array_add(group, set);
        query.computer = per_computer ? set->computer : NULL;
        if (!per_computer && i + 1 < sets->len &&
            ((PsRecordSet *)sets->pdata[i + 1])->tabulate == set->tabulate)
            continue;
        if (!tabulate_group(group, query, error))
            return FALSE;
        g_ptr_array_set_size(group, 0);
    }
    for (guint i = first_table; self->filter != NULL && i < query.tables->len; i++) {
        g_autoptr(PsTable) real = query.tables->pdata[i];

        query.tables->pdata[i] = self->filter(real, self->filter_data);
    }
    return TRUE;
}

gboolean ps_collector_add_tables(PsEvidenceCollector *self, guint first, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    PsEvidence *evidence = self->evidence;
    evidence->include_private = self->options->include_private;

    PsTableQuery query = {PS_RANGE_ALL, evidence->include_private, .work = self->work,
                          .tables = evidence->tables, .notes = evidence->notes};
    return tabulate(evidence, first, self->options->per_computer, query, error);
}

GPtrArray *ps_evidence_make_tables(const PsEvidence *self, PsRange range, PsWork *work,
                                   GError **error)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)ps_table_free);
    PsTableQuery query = {range, self->include_private, .work = work, .tables = tables};
    return tabulate(self, 0, FALSE, query, error) ? g_steal_pointer(&tables) : NULL;
}
