/* Finds the series of a log that a data source names, and says why there are none. */
#include "threshold/matching/match.h"

#include "base/error.h"
#include "threshold/matching/counter-index-private.h"
#include "threshold/matching/derive.h"
#include "threshold/matching/processors.h"
#include "threshold/pattern.h"

#include <glib/gi18n-lib.h>

/* Enough to show what the log has in their place, within one sentence. */
#define MOST_INSTANCES_NAMED 3

PsCounterIndex *ps_counter_index_new(PsLog *log)
{
    g_return_val_if_fail(log != NULL, NULL);

    PsCounterIndex *self = ps_counter_index_new_logged(log);
    const GPtrArray *computers = ps_counter_index_get_computers(self);

    for (guint i = 0; i < computers->len; i++) {
        if (ps_processors_are_grouped(self, computers->pdata[i]))
            ps_counter_index_set_grouped(self, computers->pdata[i]);
        ps_derive_counters(self, computers->pdata[i]);
    }
    return self;
}

typedef struct {
    const PsCounterIndex *index;
    const char *computer;
    const PsAnalysisSource *source; /* NULL takes every instance, whatever it holds. */
    const PsCounterPattern *pattern;
    gboolean grouped;      /* Processor Information is better than Processor. */
    gboolean totals_count; /* Although the source excludes them. */
    GPtrArray *found;
    PsFit fit; /* Of those found. */
    GError *error;
} Search;

static gboolean is_empty(const PsSeries *series)
{
    return ps_series_is_loaded(series) && ps_series_get_count(series) == 0;
}

static gboolean accepts(Search *self, const PsSeries *series)
{
    const PsCounterPath *path = ps_series_get_english_path(series);

    if (self->source == NULL)
        return TRUE;

    /* Processor has no totals of nodes, and scripts count its instances. */
    if (ps_counter_is_node_total(path) && ps_name_equal(self->pattern->object, "Processor"))
        return FALSE;
    return ps_counter_pattern_fits_instance(self->pattern, path, &self->error) &&
           !is_empty(series) &&
           (self->totals_count ? ps_counter_path_is_total(path)
                               : !ps_analysis_source_excludes(self->source, path));
}

static const GPtrArray *find(const Search *self, const char *object, const char *counter)
{
    return ps_counter_index_find(self->index, self->computer, object, counter);
}

static void search_series(Search *self, const GPtrArray *series, PsFit fit)
{
    for (guint i = 0; series != NULL && self->error == NULL && i < series->len; i++) {
        if (!accepts(self, series->pdata[i]))
            continue;
        if (fit > self->fit)
            g_ptr_array_set_size(self->found, 0);
        self->fit = fit;
        g_ptr_array_add(self->found, series->pdata[i]);
    }
}

/* Several objects can fit one pattern, and only those that fit best count. Processor Information is
 * preferred where Processor shows only one group of processors. */
static void search_objects(Search *self)
{
    const PsCounterPattern *pattern = self->pattern;
    const GPtrArray *objects = ps_counter_index_get_objects(self->index, self->computer);

    for (guint o = 0; self->error == NULL && o < objects->len; o++) {
        const char *object = objects->pdata[o];
        PsFit fit = ps_counter_pattern_fit_object(pattern, object, &self->error);

        if (fit == PS_FIT_STAND_IN && self->grouped)
            fit = PS_FIT_PREFERRED;
        if (fit == PS_FIT_NONE || fit < self->fit)
            continue;

        if (pattern->counter_regex == NULL) {
            search_series(self, find(self, object, pattern->counter), fit);
            continue;
        }

        const GPtrArray *counters =
            ps_counter_index_get_counters(self->index, self->computer, object);
        for (guint c = 0; self->error == NULL && c < counters->len; c++) {
            const char *counter = counters->pdata[c];

            if (ps_counter_pattern_fits_counter(pattern, counter, &self->error))
                search_series(self, find(self, object, counter), fit);
        }
    }
}

static PsSeries *match_derived(const PsCounterIndex *self, const char *computer, const char *object,
                               const PsCounterPattern *pattern)
{
    const PsDerived *derived =
        ps_counter_index_find_derived(self, computer, object, pattern->counter);

    if (derived != NULL && !is_empty(derived->series) &&
        (pattern->instance != NULL ? ps_name_equal(pattern->instance, "_Total")
                                   : ps_series_get_english_path(derived->series)->instance == NULL))
        return derived->series;
    return NULL;
}

/* A calculated counter stands in for a missing one. For all processors together, it is also better
 * than the total of one group that Processor has. */
static void add_derived(const PsCounterIndex *self, const char *computer, const Search *search)
{
    const PsCounterPattern *pattern = search->source->patterns->pdata[0];
    PsSeries *series = NULL;

    if (ps_name_equal(pattern->object, "Processor") && (search->grouped || search->found->len == 0))
        series = match_derived(self, computer, "Processor Information", pattern);
    if (series == NULL && search->found->len == 0)
        series = match_derived(self, computer, pattern->object, pattern);
    if (series != NULL) {
        g_ptr_array_set_size(search->found, 0);
        g_ptr_array_add(search->found, series);
    }
}

/* Tries the source's paths in turn, until one matches. */
static void search_patterns(Search *self)
{
    const GPtrArray *patterns = self->source->patterns;

    for (guint i = 0; self->found->len == 0 && self->error == NULL && i < patterns->len; i++) {
        self->pattern = patterns->pdata[i];
        search_objects(self);
    }
}

GPtrArray *ps_counter_index_match(const PsCounterIndex *self, const char *computer,
                                  const PsAnalysisSource *source, GError **error)
{
    g_return_val_if_fail(self != NULL && source != NULL, NULL);

    g_autoptr(GPtrArray) found = g_ptr_array_new();
    Search search = {self, computer, source, .grouped = ps_counter_index_is_grouped(self, computer),
                     .found = found};

    search_patterns(&search);
    search.totals_count = source->takes_total;
    if (search.totals_count)
        search_patterns(&search);
    if (search.error != NULL) {
        g_propagate_error(error, search.error);
        return NULL;
    }
    if (source->extended && source->patterns->len > 0)
        add_derived(self, computer, &search);
    return g_steal_pointer(&found);
}

/* The counter is in the log, and yet the source takes none of these series. */
static GError *explain_instances(const GPtrArray *series, const PsAnalysisSource *source)
{
    const PsCounterPattern *pattern = source->patterns->pdata[0];
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < series->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(series->pdata[i]);

        if (is_empty(series->pdata[i]) && !ps_analysis_source_excludes(source, path) &&
            ps_counter_pattern_fits_instance(pattern, path, NULL))
            return ps_error_new(PS_ERROR_NOT_FOUND, "it was logged, but holds no values");
        if (path->instance == NULL)
            return ps_error_new(PS_ERROR_NOT_FOUND, "it was logged without instances");
        if (i < MOST_INSTANCES_NAMED)
            g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", path->instance);
    }
    if (series->len > MOST_INSTANCES_NAMED)
        return ps_error_new(PS_ERROR_NOT_FOUND, "only other instances were logged, such as %s",
                            names->str);
    if (series->len == 1)
        return ps_error_new(PS_ERROR_NOT_FOUND, "only %s was logged", names->str);
    return ps_error_new(PS_ERROR_NOT_FOUND, "only %s were logged", names->str);
}

static GError *explain_object(const Search *search)
{
    const GPtrArray *objects = ps_counter_index_get_objects(search->index, search->computer);
    const PsCounterPattern *pattern = search->pattern;
    const char *fitting = NULL;

    for (guint i = 0; i < objects->len; i++) {
        const char *object = objects->pdata[i];
        g_autoptr(GError) error = NULL;

        if (ps_counter_pattern_fit_object(pattern, object, &error) != PS_FIT_NONE)
            fitting = object;
        if (error != NULL)
            return NULL;
        if (strchr(object, '$') == NULL || find(search, object, pattern->counter) == NULL)
            continue;

        g_autofree char *plain = ps_object_get_default_name(object);
        if (ps_name_equal(plain, pattern->object))
            return ps_error_new(PS_ERROR_NOT_FOUND,
                                "the log has it as %s, and this rule reads only the default "
                                "SQL Server instance",
                                object);
    }
    if (fitting != NULL)
        return ps_error_new(PS_ERROR_NOT_FOUND, "%s was logged without this counter", fitting);

    /* Users often log one of the two disk objects and expect the rules of both. */
    const char *twin = ps_name_equal(pattern->object, "LogicalDisk")    ? "PhysicalDisk"
                       : ps_name_equal(pattern->object, "PhysicalDisk") ? "LogicalDisk"
                                                                        : NULL;
    if (twin != NULL && find(search, twin, pattern->counter) != NULL)
        return ps_error_new(PS_ERROR_NOT_FOUND, "it was logged only for %s", twin);
    return NULL;
}

PsMissing *ps_missing_new(const PsCounterIndex *index, const char *computer,
                          const PsAnalysisSource *source)
{
    g_return_val_if_fail(index != NULL && source != NULL, NULL);

    PsMissing *self = g_new0(PsMissing, 1);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    Search search = {index, computer, .pattern = source->patterns->pdata[0], .found = found};

    search_objects(&search);
    g_clear_error(&search.error);
    self->source = source;
    self->near_miss = found->len > 0 ? explain_instances(found, source) : explain_object(&search);
    return self;
}

void ps_missing_free(PsMissing *self)
{
    if (self == NULL)
        return;
    g_clear_error(&self->near_miss);
    g_free(self);
}

char *ps_missing_describe(const GPtrArray *missing, gboolean translated)
{
    g_return_val_if_fail(missing != NULL, NULL);

    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < missing->len; i++) {
        const PsMissing *item = missing->pdata[i];

        if (i > 0)
            g_string_append(list, i + 1 < missing->len ? ", " : translated ? _(" and ") : " and ");
        g_string_append(list, item->source->expression);
        if (item->near_miss == NULL)
            continue;

        g_autofree char *near_miss =
            translated ? ps_error_translate(item->near_miss) : g_strdup(item->near_miss->message);
        g_string_append_printf(list, " (%s)", near_miss);
    }
    return g_strdup_printf(translated ? _("The log lacks %s.") : "The log lacks %s.", list->str);
}
