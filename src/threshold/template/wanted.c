/* Decides which counters a template should record. */
#include "threshold/template/wanted.h"

#include "threshold/file.h"

/* Windows passes over an object that the server lacks, so these cost nothing where they do not
 * apply. They give the machine's size, and show the causes that lie outside it. */
static const char *const for_every_server[] = {
    "\\Processor(*)\\% Processor Time",
    "\\NUMA Node Memory(*)\\Total MBytes",
    "\\Hyper-V Hypervisor Logical Processor(*)\\% Total Run Time",
    "\\Hyper-V Hypervisor Root Virtual Processor(_Total)\\% Total Run Time",
    "\\Hyper-V Hypervisor Virtual Processor(*)\\% Guest Run Time",
    "\\Hyper-V Hypervisor Virtual Processor(*)\\CPU Wait Time Per Dispatch",
    "\\VM Processor(_Total)\\CPU stolen time",
    "\\VM Memory\\Memory Ballooned in MB",
    "\\VM Memory\\Memory Swapped in MB",
    "\\SMB Client Shares(*)\\Avg. sec/Read",
    "\\SMB Client Shares(*)\\Avg. sec/Write",
    "\\SMB Client Shares(*)\\Read Requests/sec",
    "\\SMB Client Shares(*)\\Write Requests/sec",
    "\\SMB Client Shares(*)\\Credit Stalls/sec",
    "\\SMB Server Shares(*)\\Avg. sec/Read",
    "\\SMB Server Shares(*)\\Avg. sec/Write",
    "\\SMB Server Shares(*)\\Read Requests/sec",
    "\\SMB Server Shares(*)\\Write Requests/sec",
    "\\Cluster CSVFS(*)\\Avg. sec/Read",
    "\\Cluster CSVFS(*)\\Avg. sec/Write",
    "\\Cluster CSVFS(*)\\Reads/sec",
    "\\Cluster CSVFS(*)\\Writes/sec",
    "\\Cluster CSVFS(*)\\Volume State",
};

/* Objects that have the counters of another. */
static const struct {
    const char *object;
    const char *equivalent;
    const char *instance; /* NULL for the same. */
} equivalents[] = {
    /* Processor covers one group of at most 64. */
    {"Processor", "Processor Information", "*"},
    /* Its instances carry the process ID, so that no two processes share a name. */
    {"Process", "Process V2", "*"},
    /* The plain objects count only the newest runtime. */
    {"ASP.NET", "ASP.NET v2.0.50727", NULL},
    {"ASP.NET Applications", "ASP.NET Apps v2.0.50727", NULL},
};

/* Windows has no counter for a column that was renamed to plain words, nor for the series that are
 * made from other logs. */
static gboolean can_be_recorded(const PsCounterPath *path)
{
    static const char *const made[] = {"Event Log", "Event Log Topics", "Web Rejections",
                                       "Web Requests"};

    for (gsize i = 0; i < G_N_ELEMENTS(made); i++)
        if (ps_name_equal(path->object, made[i]))
            return FALSE;
    return *path->object && *path->counter;
}

static void want_source(GPtrArray *wanted, const PsAnalysisSource *source)
{
    if (source->generated || source->patterns->len == 0)
        return;

    const PsCounterPattern *pattern = source->patterns->pdata[0];
    const PsCounterPath *path = pattern->path;

    if (!can_be_recorded(path))
        return;
    if (!ps_name_equal(path->object, "Process") || ps_counter_path_is_total(path)) {
        g_ptr_array_add(wanted, g_strdup(path->text));
        return;
    }

    /* Windows would leave out sqlservr#1, which an extended pattern matches too. Without the ID, a
     * process that takes over a name would continue its predecessor's trend. */
    const char *instance = pattern->extended || !path->instance ? "*" : path->instance;
    g_ptr_array_add(wanted, g_strdup_printf("\\Process(%s)\\%s", instance, path->counter));
    g_ptr_array_add(wanted, g_strdup_printf("\\Process(%s)\\ID Process", instance));
}

GPtrArray *ps_template_want_for_rules(const GPtrArray *analyses)
{
    g_return_val_if_fail(analyses != NULL, NULL);

    GPtrArray *wanted = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < analyses->len; i++) {
        const PsAnalysis *analysis = analyses->pdata[i];

        for (guint j = 0; analysis->enabled && analysis->collected && j < analysis->sources->len;
             j++)
            want_source(wanted, analysis->sources->pdata[j]);
    }
    return wanted;
}

static void want_equivalents(GPtrArray *wanted, const PsCounterPath *path)
{
    /* Process V2 calls this one Process ID, and needs it no more. */
    if (ps_name_equal(path->counter, "ID Process"))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(equivalents); i++) {
        gboolean same = equivalents[i].instance == NULL || ps_counter_path_is_total(path);
        const char *instance = same ? path->instance : equivalents[i].instance;

        if (ps_name_equal(path->object, equivalents[i].object))
            g_ptr_array_add(wanted, g_strdup_printf("\\%s(%s)\\%s", equivalents[i].equivalent,
                                                    instance ? instance : "", path->counter));
    }
}

static void want(GPtrArray *wanted, const char *text)
{
    g_autoptr(PsCounterPath) path = ps_counter_path_parse(text);

    if (path != NULL && !can_be_recorded(path))
        return;
    g_ptr_array_add(wanted, g_strdup(text));
    if (path != NULL)
        want_equivalents(wanted, path);
}

GPtrArray *ps_template_want_all(const GPtrArray *for_rules, const GPtrArray *for_diagnosis)
{
    g_return_val_if_fail(for_rules != NULL, NULL);

    GPtrArray *wanted = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < for_rules->len; i++)
        want(wanted, for_rules->pdata[i]);
    for (guint i = 0; for_diagnosis != NULL && i < for_diagnosis->len; i++)
        want(wanted, for_diagnosis->pdata[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(for_every_server); i++)
        want(wanted, for_every_server[i]);
    return wanted;
}
