/* Calculates key counters that a log lacks from others in it. */
#include "threshold/matching/derive.h"

#include "threshold/matching/counter-index-private.h"
#include "threshold/matching/processors.h"
#include "threshold/pattern.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define BUSY "% Processor Time"
#define ALL_PROCESSORS "Processor Information"
#define HYPERVISOR "Hyper-V Hypervisor Logical Processor"
#define MEAN_OF_PROCESSORS NC_("phrase", "the mean of the processors that were")

typedef struct {
    const char *object, *instance, *counter;
    const char *from; /* The mean of this counter's instances... */
    const char *per;  /* ...divided by this counter, unless it is NULL... */
    double factor;    /* ...and multiplied by this. */
    const char *origin;
} Recipe;

static const Recipe recipes[] = {
    {"Processor", "_Total", BUSY, BUSY, NULL, 1, MEAN_OF_PROCESSORS},
    {"Processor", "_Total", "% Privileged Time", "% Privileged Time", NULL, 1, MEAN_OF_PROCESSORS},
    {"Processor", "_Total", "% DPC Time", "% DPC Time", NULL, 1, MEAN_OF_PROCESSORS},
    {ALL_PROCESSORS, "_Total", BUSY, BUSY, NULL, 1, MEAN_OF_PROCESSORS},
    {ALL_PROCESSORS, "_Total", "% Privileged Time", "% Privileged Time", NULL, 1,
     MEAN_OF_PROCESSORS},
    {ALL_PROCESSORS, "_Total", "% of Maximum Frequency", "% of Maximum Frequency", NULL, 1,
     MEAN_OF_PROCESSORS},
    {HYPERVISOR, "_Total", "% Total Run Time", "% Total Run Time", NULL, 1, MEAN_OF_PROCESSORS},
    {HYPERVISOR, "_Total", "% Hypervisor Run Time", "% Hypervisor Run Time", NULL, 1,
     MEAN_OF_PROCESSORS},
    {"Physical Cpu", "_Total", "% Util Time", "% Util Time", NULL, 1, MEAN_OF_PROCESSORS},
    {"Memory", NULL, "Available MBytes", "Available Bytes", NULL, 1.0 / 1048576,
     NC_("phrase", "Available Bytes, converted")},
    {"Memory", NULL, "Available MBytes", "Available KBytes", NULL, 1.0 / 1024,
     NC_("phrase", "Available KBytes, converted")},
    {"Memory", NULL, "% Committed Bytes In Use", "Committed Bytes", "Commit Limit", 100,
     NC_("phrase", "Committed Bytes as a share of Commit Limit")},
};

static gboolean is_idle_process(const PsCounterPath *english)
{
    return ps_name_equal(english->counter, BUSY) && ps_instance_fits("Idle", english, FALSE);
}

static gboolean is_logged(const PsCounterIndex *index, const char *computer, const Recipe *recipe)
{
    const GPtrArray *all = ps_counter_index_find(index, computer, recipe->object, recipe->counter);

    for (guint i = 0; all != NULL && i < all->len; i++) {
        if (recipe->instance == NULL ||
            ps_instance_fits(recipe->instance, ps_series_get_english_path(all->pdata[i]), FALSE))
            return TRUE;
    }
    return FALSE;
}

/* The mean of the terms, times the factor. A recipe with a divisor has it as its last part. */
static void calculate_block(const Recipe *recipe, const GPtrArray *parts, gsize first, gsize count,
                            double *values)
{
    guint terms = parts->len - (recipe->per != NULL);
    double block[PS_SERIES_BLOCK];

    for (guint part = 0; part < parts->len; part++) {
        ps_series_read(parts->pdata[part], first, count, block);
        for (gsize i = 0; i < count; i++) {
            if (part < terms)
                values[i] += block[i];
            else
                values[i] = block[i] > 0 ? values[i] / block[i] : (double)NAN;
        }
    }
    for (gsize i = 0; i < count; i++)
        values[i] *= recipe->factor / terms;
}

/* NULL unless the parts were sampled together. */
static PsSeries *calculate(const Recipe *recipe, const GPtrArray *parts)
{
    PsAxis *axis = ps_series_get_axis(parts->pdata[0]);

    for (guint i = 0; i < parts->len; i++) {
        if (!ps_series_is_loaded(parts->pdata[i]))
            return ps_series_ref(parts->pdata[i]);
        if (ps_series_get_axis(parts->pdata[i]) != axis ||
            ps_series_get_count(parts->pdata[i]) == 0)
            return NULL;
    }

    gsize rows = ps_axis_get_length(axis);
    g_autofree double *values = g_new0(double, rows);
    g_autoptr(PsCounterPath) path =
        ps_counter_path_new(ps_series_get_path(parts->pdata[0])->computer, recipe->object,
                            recipe->instance, recipe->counter);

    for (gsize first = 0; first < rows; first += PS_SERIES_BLOCK)
        calculate_block(recipe, parts, first, MIN(PS_SERIES_BLOCK, rows - first), values + first);
    return ps_series_new(path, axis, 0, values, rows);
}

static PsSeries *derive(const PsCounterIndex *index, const char *computer, const Recipe *recipe)
{
    const GPtrArray *from = ps_counter_index_find(index, computer, recipe->object, recipe->from);
    const GPtrArray *per = recipe->per != NULL
                               ? ps_counter_index_find(index, computer, recipe->object, recipe->per)
                               : NULL;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    if (from == NULL || (recipe->per != NULL && per == NULL) ||
        is_logged(index, computer, recipe) ||
        ps_counter_index_find_derived(index, computer, recipe->object, recipe->counter) != NULL)
        return NULL;

    for (guint i = 0; i < from->len; i++) {
        if (!ps_counter_path_is_total(ps_series_get_english_path(from->pdata[i])))
            g_ptr_array_add(parts, from->pdata[i]);
    }

    /* A lone processor was probably picked from several. */
    if (parts->len < (recipe->instance != NULL ? 2 : 1))
        return NULL;
    if (per != NULL)
        g_ptr_array_add(parts, per->pdata[0]);
    return calculate(recipe, parts);
}

static const PsSeries *find_idle_process(const PsCounterIndex *index, const char *computer)
{
    static const char *const objects[] = {"Process", "Process V2"};

    for (gsize o = 0; o < G_N_ELEMENTS(objects); o++) {
        const GPtrArray *all = ps_counter_index_find(index, computer, objects[o], BUSY);

        for (guint i = 0; all != NULL && i < all->len; i++) {
            if (is_idle_process(ps_series_get_english_path(all->pdata[i])) &&
                ps_series_get_count(all->pdata[i]) > 0)
                return all->pdata[i];
        }
    }
    return NULL;
}

/* Where no processor object covers the whole computer, the Idle process still does. */
static PsSeries *derive_from_idle(const PsCounterIndex *index, const char *computer)
{
    const char *object = ps_counter_index_get_processor_object(index, computer);

    if (strcmp(object, ALL_PROCESSORS) != 0 ||
        ps_counter_index_find(index, computer, object, BUSY) != NULL)
        return NULL;

    const PsSeries *idle = find_idle_process(index, computer);
    guint processors = ps_processors_count_by_processes(index, computer);
    if (idle == NULL || processors == 0)
        return NULL;

    gsize first, end;
    ps_series_get_span(idle, &first, &end);
    g_autofree double *values = g_new(double, end - first);
    g_autoptr(PsCounterPath) path =
        ps_counter_path_new(ps_series_get_path(idle)->computer, object, "_Total", BUSY);

    ps_series_read(idle, first, end - first, values);
    for (gsize i = 0; i < end - first; i++)
        values[i] = isnan(values[i]) ? values[i] : fmax(0, 100 - values[i] / processors);
    return ps_series_new(path, ps_series_get_axis(idle), first, values, end - first);
}

static void keep(PsCounterIndex *index, PsDerived made)
{
    if (made.series != NULL)
        ps_counter_index_add_derived(index, &made);
}

void ps_derive_counters(PsCounterIndex *index, const char *computer)
{
    for (gsize i = 0; i < G_N_ELEMENTS(recipes); i++) {
        const Recipe *recipe = &recipes[i];

        keep(index, (PsDerived){computer, recipe->object, recipe->counter, recipe->origin,
                                derive(index, computer, recipe)});
    }
    keep(index, (PsDerived){computer, ALL_PROCESSORS, BUSY,
                            NC_("phrase", "the time that the Idle process did not get"),
                            derive_from_idle(index, computer)});
}
