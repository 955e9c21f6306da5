/* Groups in two steps. First the same trouble on several machines becomes one group. If a cause
 * still has many entries, because each machine has another culprit or disk, these are joined too.
 * A trouble that makes up most of them stays apart from the rest, so that the few which differ
 * stand out. */
#include "diagnosis/incidents/groups.h"

static void free_group(gpointer data)
{
    g_ptr_array_unref(((PsIncidentGroup *)data)->incidents);
    g_free(data);
}

static const PsIncident *get_leader(const PsIncidentGroup *group)
{
    return group->incidents->pdata[0];
}

static guint count_machines(const GPtrArray *groups)
{
    g_autoptr(GHashTable) machines = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < groups->len; i++) {
        const GPtrArray *incidents = ((const PsIncidentGroup *)groups->pdata[i])->incidents;

        for (guint j = 0; j < incidents->len; j++)
            g_hash_table_add(machines, ((const PsIncident *)incidents->pdata[j])->root->machine);
    }
    return g_hash_table_size(machines);
}

/* Among equally grave ones, that which runs out first leads. */
static int compare_urgency(gconstpointer a, gconstpointer b)
{
    const PsIncident *x = *(PsIncident *const *)a, *y = *(PsIncident *const *)b;
    PsTime x_end = x->root->exhausted_at, y_end = y->root->exhausted_at;

    if (ps_incident_compare_gravity(x, y) != 0 || x_end == y_end)
        return ps_incident_compare(a, b);
    return y_end == PS_TIME_NONE || (x_end != PS_TIME_NONE && x_end < y_end) ? -1 : 1;
}

/* Moves all incidents of `alike` into its first group, if they are on enough machines. */
static void join(const GPtrArray *alike, guint smallest)
{
    guint machines = count_machines(alike);
    if (machines < smallest)
        return;

    PsIncidentGroup *joined = alike->pdata[0];
    for (guint i = 1; i < alike->len; i++) {
        PsIncidentGroup *other = alike->pdata[i];

        joined->is_mixed |= !g_str_equal(get_leader(other)->trouble, get_leader(joined)->trouble);
        g_ptr_array_extend(joined->incidents, other->incidents, NULL, NULL);
        g_ptr_array_set_size(other->incidents, 0);
    }
    joined->machines = machines;
    g_ptr_array_sort(joined->incidents, compare_urgency);
}

static void join_minorities(GPtrArray *alike, guint smallest)
{
    guint total = 0;

    if (alike->len < smallest)
        return;
    for (guint i = 0; i < alike->len; i++)
        total += ((const PsIncidentGroup *)alike->pdata[i])->incidents->len;
    for (guint i = alike->len; i-- > 0;) {
        if (2 * ((const PsIncidentGroup *)alike->pdata[i])->incidents->len > total)
            g_ptr_array_remove_index(alike, i);
    }
    if (alike->len > 1)
        join(alike, smallest);
}

/* A new array with an array of PsIncidentGroup for each trouble, or for each kind. What did harm,
 * and what is harmless, stays apart from the rest. */
static GPtrArray *sort_out(const GPtrArray *groups, gboolean by_kind)
{
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < groups->len; i++) {
        PsIncidentGroup *group = groups->pdata[i];
        if (group->incidents->len == 0)
            continue;

        const PsIncident *leader = get_leader(group);
        g_autofree char *name = g_strdup_printf("%d%d%s", leader->is_harmful, leader->is_harmless,
                                                by_kind ? leader->kind : leader->trouble);
        GPtrArray *alike = g_hash_table_lookup(named, name);

        if (alike == NULL) {
            g_ptr_array_add(sets, alike = g_ptr_array_new());
            g_hash_table_insert(named, g_steal_pointer(&name), alike);
        }
        g_ptr_array_add(alike, group);
    }
    return sets;
}

/* Of equally grave troubles, that of more machines comes first. Emptied groups come last. */
static int compare_groups(gconstpointer a, gconstpointer b)
{
    const PsIncidentGroup *x = *(PsIncidentGroup *const *)a, *y = *(PsIncidentGroup *const *)b;
    if (x->incidents->len == 0 || y->incidents->len == 0)
        return (x->incidents->len == 0) - (y->incidents->len == 0);

    int order = ps_incident_compare_gravity(get_leader(x), get_leader(y));
    if (order == 0)
        order = (x->machines < y->machines) - (x->machines > y->machines);
    return order != 0 ? order : ps_incident_compare(x->incidents->pdata, y->incidents->pdata);
}

static void join_alike(GPtrArray *groups, guint smallest)
{
    g_autoptr(GPtrArray) troubles = sort_out(groups, FALSE);
    for (guint i = 0; i < troubles->len; i++)
        join(troubles->pdata[i], smallest);

    g_autoptr(GPtrArray) kinds = sort_out(groups, TRUE);
    for (guint i = 0; i < kinds->len; i++)
        join_minorities(kinds->pdata[i], smallest);

    g_ptr_array_sort(groups, compare_groups);
    while (groups->len > 0 &&
           ((const PsIncidentGroup *)groups->pdata[groups->len - 1])->incidents->len == 0)
        g_ptr_array_remove_index(groups, groups->len - 1);
}

GPtrArray *ps_incidents_group(const GPtrArray *incidents, guint fleet, guint smallest)
{
    g_return_val_if_fail(incidents != NULL, NULL);

    GPtrArray *groups = g_ptr_array_new_with_free_func(free_group);

    for (guint i = 0; i < incidents->len; i++) {
        PsIncidentGroup *group = g_new(PsIncidentGroup, 1);

        *group = (PsIncidentGroup){g_ptr_array_new(), .machines = 1};
        g_ptr_array_add(group->incidents, incidents->pdata[i]);
        g_ptr_array_add(groups, group);
    }
    if (fleet >= PS_SMALLEST_FLEET)
        join_alike(groups, smallest);
    return groups;
}
