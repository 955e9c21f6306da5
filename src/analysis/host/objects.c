/* Collections, counter instances and their lists of values, as objects of the script language. */
#include "analysis/host/session.h"

#include "analysis/statistics/align.h"
#include "base/error.h"

#include <math.h>

/* Scripts index samples and slices at will, so both are read through caches of a fixed size. */
#define PAGE_ROWS 512

/* Bounds on what a session keeps of the values and the figures that scripts have read. */
#define MOST_PAGES 2048
#define MOST_CACHED_FIGURES ((gsize)4 * 1024 * 1024)

typedef struct {
    gsize first;
    double values[PAGE_ROWS];
} Page;

static gsize count_rows(PsScriptObject *object)
{
    return ps_axis_get_length(((PsValueView *)object)->instance->session->axis);
}

/* Code earns steps for a series when it first reads it, so an endless loop over a little of the
 * data is not paid for all of it. */
static void note_read(PsHostInstance *self, PsScriptRun *run)
{
    const PsHostSession *session = self->session;

    if (self->result == NULL || self->read_in == session->block_number)
        return;
    self->read_in = session->block_number;
    ps_script_run_allow_for(
        run, MAX(ps_axis_get_length(session->axis), ps_slices_get_count(session->outcome->slices)));
}

gboolean ps_host_instance_charge(PsHostInstance *self, PsScriptRun *run, guint64 steps,
                                 GError **error)
{
    note_read(self, run);
    if (self->result != NULL)
        ps_script_run_reach(run, self, 0);
    return ps_script_run_spend(run, steps, error);
}

static gboolean get_sample(PsScriptRun *run, PsScriptObject *object, gsize row,
                           PsScriptValue *result, GError **error)
{
    PsHostInstance *instance = ((PsValueView *)object)->instance;
    GHashTable *cache = instance->session->sample_cache;
    Page *page = g_hash_table_lookup(cache, GUINT_TO_POINTER(instance->serial));
    gsize first = row - row % PAGE_ROWS;

    note_read(instance, run);
    if (page == NULL) {
        if (g_hash_table_size(cache) == MOST_PAGES)
            g_hash_table_remove_all(cache);
        page = g_new(Page, 1);
        page->first = G_MAXSIZE;
        g_hash_table_insert(cache, GUINT_TO_POINTER(instance->serial), page);
    }
    if (page->first != first) {
        gsize count = MIN(PAGE_ROWS, count_rows(object) - first);

        if (!ps_script_run_spend(run, count / 16, error))
            return FALSE;
        ps_align_read(instance->series, instance->session->axis, first, count, page->values);
        page->first = first;
    }

    /* PAL's scripts test for a missing sample by comparing with "-". */
    double value = page->values[row - first];
    *result = isnan(value) ? ps_script_value_static_string("-") : ps_script_value_double(value);
    return TRUE;
}

static gsize count_slices(PsScriptObject *object)
{
    return ps_slices_get_count(((PsValueView *)object)->instance->session->outcome->slices);
}

static void store_figures(const PsSliceStatistics *statistics, gpointer data)
{
    double *figures = (double *)data + statistics->slice * PS_FIGURE_COUNT;

    figures[PS_FIGURE_MIN] = statistics->min;
    figures[PS_FIGURE_AVG] = statistics->avg;
    figures[PS_FIGURE_MAX] = statistics->max;
    figures[PS_FIGURE_TREND] = statistics->trend_per_hour;
}

static gboolean get_figure(PsScriptRun *run, PsScriptObject *object, gsize slice,
                           PsScriptValue *result, GError **error)
{
    PsHostInstance *instance = ((PsValueView *)object)->instance;
    GHashTable *cache = instance->session->figure_cache;
    double *figures = g_hash_table_lookup(cache, GUINT_TO_POINTER(instance->serial));

    note_read(instance, run);
    if (figures == NULL) {
        gsize size = count_slices(object) * PS_FIGURE_COUNT;

        if (!ps_script_run_spend(run, ps_series_get_count(instance->series) + size, error))
            return FALSE;
        if (g_hash_table_size(cache) >= MAX(MOST_CACHED_FIGURES / size, 4))
            g_hash_table_remove_all(cache);
        figures = g_new(double, size);
        for (gsize i = 0; i < size; i++)
            figures[i] = NAN;
        ps_slices_measure(instance->session->outcome->slices, instance->series,
                          instance->result != NULL ? instance->result->restarts : NULL,
                          store_figures, figures);
        g_hash_table_insert(cache, GUINT_TO_POINTER(instance->serial), figures);
    }

    double value = figures[slice * PS_FIGURE_COUNT + ((PsValueView *)object - instance->figures)];
    *result = isnan(value) ? PS_SCRIPT_NULL : ps_script_value_double(value);
    return TRUE;
}

static gsize count_times(PsScriptObject *object)
{
    const PsHostSession *session = ((PsTimeList *)object)->session;

    return object == &session->row_times.object ? ps_axis_get_length(session->axis)
                                                : ps_slices_get_count(session->outcome->slices);
}

static gboolean get_time(PsScriptRun *run, PsScriptObject *object, gsize index,
                         PsScriptValue *result, GError **error)
{
    const PsHostSession *session = ((PsTimeList *)object)->session;
    PsTime time = object == &session->row_times.object
                      ? ps_axis_get_time(session->axis, index)
                      : ps_slices_get_begin(session->outcome->slices, index);
    g_autofree char *text =
        ps_clock_format(ps_log_get_clock(session->evaluation->log), time, PS_TIME_PDH);

    *result = ps_script_value_new_string(run, text);
    return ps_script_run_spend(run, 8, error);
}

static const PsScriptClass samples_class = {"a list of samples", .get_count = count_rows,
                                            .get_item = get_sample};
static const PsScriptClass figures_class = {"a list of slices", .get_count = count_slices,
                                            .get_item = get_figure};
static const PsScriptClass times_class = {"a list of times", .get_count = count_times,
                                          .get_item = get_time};

enum {
    NAME,
    COUNTER_PATH,
    COMPUTER,
    OBJECT,
    COUNTER,
    INSTANCE,
    TIME,
    VALUE,
    QUANTIZED_TIME,
    QUANTIZED_MIN,
    QUANTIZED_AVG,
    QUANTIZED_MAX,
    QUANTIZED_TREND,
    FIRST_STATISTIC,
};

/* Min to StdDev. */
#define BASIC_STATISTICS 5

static const char *const instance_properties[] = {
    "Name",
    "CounterPath",
    "CounterComputer",
    "CounterObject",
    "CounterName",
    "CounterInstance",
    "Time",
    "Value",
    "QuantizedTime",
    "QuantizedMin",
    "QuantizedAvg",
    "QuantizedMax",
    "QuantizedTrend",
    "Min",
    "Avg",
    "Max",
    "Trend",
    "StdDev",
    "PercentileNinetyth",
    "PercentileEightyth",
    "PercentileSeventyth",
    "P50",
    "P95",
    "P99",
    NULL,
};

/* The outcome has the basic figures. The others are computed once, when code first asks. */
static gboolean measure(PsScriptRun *run, PsHostInstance *self, GError **error)
{
    if (self->result == NULL && !ps_script_run_spend(run, ps_series_get_count(self->series), error))
        return FALSE;
    self->statistics = self->result != NULL
                           ? ps_outcome_series_measure(self->result)
                           : ps_statistics_compute(self->series, PS_RANGE_ALL, PS_STATISTICS_ALL);
    self->is_measured = TRUE;
    return TRUE;
}

static gboolean get_statistic(PsScriptRun *run, PsHostInstance *self, guint index,
                              PsScriptValue *result, GError **error)
{
    gboolean is_known = self->result != NULL && index < BASIC_STATISTICS;

    if (!is_known && !self->is_measured && !measure(run, self, error))
        return FALSE;

    PsStatistics all = is_known ? self->result->statistics : self->statistics;
    const double values[] = {
        all.min,
        all.avg,
        all.max,
        all.trend_per_hour,
        all.stddev,
        all.without_outliers[0],
        all.without_outliers[1],
        all.without_outliers[2],
        all.p50,
        all.p95,
        all.p99,
    };
    *result = isnan(values[index]) ? PS_SCRIPT_NULL : ps_script_value_double(values[index]);
    return TRUE;
}

static gboolean get_instance_property(PsScriptRun *run, PsScriptObject *object, guint property,
                                      PsScriptValue *result, GError **error)
{
    PsHostInstance *self = (PsHostInstance *)object;
    const PsCounterPath *path = self->path;

    if (property <= INSTANCE) {
        const char *parts[] = {path->text,   path->text,    path->computer,
                               path->object, path->counter, path->instance};

        *result = ps_script_value_static_string(parts[property]);
    } else if (property == TIME) {
        *result = ps_script_value_object(&self->session->row_times.object);
    } else if (property == VALUE) {
        *result = ps_script_value_object(&self->samples.object);
    } else if (property == QUANTIZED_TIME) {
        *result = ps_script_value_object(&self->session->slice_times.object);
    } else if (property < FIRST_STATISTIC) {
        *result = ps_script_value_object(&self->figures[property - QUANTIZED_MIN].object);
    } else {
        return get_statistic(run, self, property - FIRST_STATISTIC, result, error);
    }
    return TRUE;
}

static const char *instance_to_string(PsScriptObject *object)
{
    return ((PsHostInstance *)object)->path->text;
}

static const PsScriptClass instance_class = {
    .description = "a counter instance",
    .properties = instance_properties,
    .get_property = get_instance_property,
    .arithmetic = ps_arithmetic_operate,
    .math = ps_arithmetic_apply,
    .to_string = instance_to_string,
};

static gsize count_instances(PsScriptObject *object)
{
    return ((PsHostCollection *)object)->instances->len;
}

static gboolean get_instance(PsScriptRun *run, PsScriptObject *object, gsize index,
                             PsScriptValue *result, GError **error)
{
    *result = ps_script_value_object(((PsHostCollection *)object)->instances->pdata[index]);
    return TRUE;
}

static gboolean get_collection_count(PsScriptRun *run, PsScriptObject *object, guint property,
                                     PsScriptValue *result, GError **error)
{
    gsize claimed = ((PsHostCollection *)object)->claimed_count;

    *result = ps_script_value_integer(claimed > 0 ? claimed : count_instances(object));
    return TRUE;
}

static const PsScriptClass collection_class = {
    .description = "a collection of counter instances",
    .properties = (const char *const[]){"Count", NULL},
    .get_property = get_collection_count,
    .get_count = count_instances,
    .get_item = get_instance,
    .arithmetic = ps_arithmetic_operate,
    .math = ps_arithmetic_apply,
};

void ps_objects_begin(PsHostSession *session)
{
    session->row_times = session->slice_times = (PsTimeList){{&times_class}, session};
    session->sample_cache = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    session->figure_cache = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

void ps_objects_end(PsHostSession *session)
{
    g_hash_table_unref(session->sample_cache);
    g_hash_table_unref(session->figure_cache);
}

PsHostInstance *ps_host_instance_new(PsHostSession *session, PsSeries *series,
                                     PsOutcomeSeries *result)
{
    PsHostInstance *self = g_new0(PsHostInstance, 1);

    self->object.class = &instance_class;
    self->session = session;
    self->serial = ++session->last_serial;
    self->series = ps_series_ref(series);
    self->path = result != NULL ? result->path : ps_series_get_path(series);
    self->result = result;
    self->samples = (PsValueView){{&samples_class}, self};
    for (guint i = 0; i < PS_FIGURE_COUNT; i++)
        self->figures[i] = (PsValueView){{&figures_class}, self};
    return self;
}

void ps_host_instance_free(gpointer instance)
{
    PsHostInstance *self = instance;

    ps_series_unref(self->series);
    g_free(self->marks);
    g_free(self);
}

PsHostCollection *ps_host_collection_new(const PsAnalysisSource *source)
{
    PsHostCollection *self = g_new0(PsHostCollection, 1);

    self->object.class = &collection_class;
    self->instances = g_ptr_array_new();
    self->source = source;
    return self;
}

void ps_host_collection_free(gpointer collection)
{
    PsHostCollection *self = collection;

    if (self == NULL)
        return;
    g_ptr_array_unref(self->instances);
    g_free(self);
}

static gpointer as_class(PsScriptValue value, const PsScriptClass *class)
{
    return value.type == PS_SCRIPT_VALUE_OBJECT && value.object->class == class ? value.object
                                                                                : NULL;
}

PsHostInstance *ps_host_instance_from_value(PsScriptValue value)
{
    return as_class(value, &instance_class);
}

PsHostCollection *ps_host_collection_from_value(PsScriptValue value)
{
    return as_class(value, &collection_class);
}

PsHostCollection *ps_host_collection_gather(PsScriptRun *run, PsScriptValue value, const char *what,
                                            GError **error)
{
    PsHostCollection *self = ps_host_collection_from_value(value);

    if (self != NULL)
        return self;
    if (value.type == PS_SCRIPT_VALUE_UNSET) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "%s is missing.", what);
        return NULL;
    }

    gsize count = ps_script_value_get_count(value);
    self = ps_host_collection_new(NULL);
    self->fixed = ps_host_instance_from_value(value) != NULL;
    ps_script_run_own(run, self, ps_host_collection_free,
                      PS_COLLECTION_BYTES + count * sizeof(gpointer));
    for (gsize i = 0; i < count; i++) {
        PsScriptValue item;

        if (!ps_script_value_get_item(run, value, i, &item, error))
            return NULL;
        if (ps_host_instance_from_value(item) == NULL) {
            g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "%s needs counter instances, not %s.",
                        what, ps_script_value_describe(item));
            return NULL;
        }
        g_ptr_array_add(self->instances, item.object);
    }
    return ps_script_run_spend(run, count, error) ? self : NULL;
}
