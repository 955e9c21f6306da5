/* Writes the lists of findings and observations, with one entry for what a whole fleet has. */
#include "narrative/wording/scope.h"

#include "narrative/findings/write-up.h"

static char *name_kind(const PsIncident *incident)
{
    return g_strdup_printf("%d%d%s", incident->is_harmful, incident->is_harmless,
                           incident->trouble);
}

/* From each kind of incident to its PsIncident, which are of different machines. */
static GHashTable *group_by_kind(const GPtrArray *incidents)
{
    GHashTable *kinds =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < incidents->len; i++) {
        g_autofree char *kind = name_kind(incidents->pdata[i]);

        if (!g_hash_table_contains(kinds, kind))
            g_hash_table_insert(kinds, g_strdup(kind), g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(kinds, kind), incidents->pdata[i]);
    }
    return kinds;
}

/* `written` receives the PsFinding of each PsIncident. */
void ps_findings_write(PsNarrative *narrative, const PsNarrativeScope *scope, GHashTable *written)
{
    g_return_if_fail(narrative != NULL);

    g_autoptr(GHashTable) kinds = group_by_kind(scope->incidents);

    for (guint i = 0; i < scope->incidents->len; i++) {
        PsIncident *incident = scope->incidents->pdata[i];
        if (g_hash_table_contains(written, incident))
            continue;

        g_autofree char *kind = name_kind(incident);
        const GPtrArray *fleet = g_hash_table_lookup(kinds, kind);
        if (fleet->len < PS_SMALLEST_FLEET)
            fleet = NULL;

        PsFinding *finding = ps_write_up(scope->words, scope->diagnosis, incident, fleet);
        g_ptr_array_add(incident->is_harmless ? narrative->observations : narrative->findings,
                        finding);
        g_hash_table_insert(written, incident, finding);
        for (guint j = 0; fleet != NULL && j < fleet->len; j++)
            g_hash_table_insert(written, fleet->pdata[j], finding);
    }
}
