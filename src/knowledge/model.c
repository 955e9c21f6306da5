/* Creates, frees and searches what the knowledge files say. */
#include "knowledge/model-private.h"

#include "threshold/pattern.h"

#include <string.h>

/* So many hexadecimal digits of a SHA-256 sum name a published file. */
#define CHECKSUM_DIGITS 16

static GArray *new_array(guint size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, TRUE, size);

    g_array_set_clear_func(array, clear);
    return array;
}

static void clear_counter(gpointer data)
{
    PsMeasureCounter *counter = data;

    g_free(counter->path);
    g_clear_pointer(&counter->naming, g_regex_unref);
}

static void free_measure(gpointer data)
{
    PsMeasure *measure = data;

    g_array_unref(measure->names);
    g_array_unref(measure->counters);
    g_free(measure);
}

static void free_cause(gpointer data)
{
    PsCause *cause = data;
    GArray *arrays[] = {cause->watches,      cause->blames, cause->limits, cause->causes,
                        cause->effects,      cause->titles, cause->advice, cause->confirmations,
                        cause->explanations, cause->impacts};

    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_ptr_array_unref(cause->groups);
    g_ptr_array_unref(cause->refinements);
    g_ptr_array_unref(cause->tests);
    g_free(cause);
}

static void free_test(gpointer data)
{
    g_ptr_array_unref(((PsMeasureTest *)data)->choices);
    g_free(data);
}

static void clear_sign(gpointer data)
{
    g_array_unref(((PsSign *)data)->event_ids);
}

static void clear_program(gpointer data)
{
    g_array_unref(((PsProgram *)data)->advice);
}

static void clear_essential(gpointer data)
{
    g_ptr_array_unref(((PsEssential *)data)->measures);
}

static void clear_edge(gpointer data)
{
    g_ptr_array_unref(((PsEdge *)data)->tests);
}

PsKnowledge *ps_knowledge_new(void)
{
    PsKnowledge *self = g_atomic_rc_box_new0(PsKnowledge);

    self->measures = g_ptr_array_new_with_free_func(free_measure);
    self->causes = g_ptr_array_new_with_free_func(free_cause);
    self->signs = new_array(sizeof(PsSign), clear_sign);
    self->programs = new_array(sizeof(PsProgram), clear_program);
    self->service_checks = new_array(sizeof(PsServiceCheck), NULL);
    self->dependencies = new_array(sizeof(PsDependency), NULL);
    self->forecasts = new_array(sizeof(PsForecastRule), NULL);
    self->essentials = new_array(sizeof(PsEssential), clear_essential);
    self->supporting = g_ptr_array_new_with_free_func(g_free);
    self->stock_files = g_hash_table_new(g_str_hash, g_str_equal);
    self->measure_ids = g_hash_table_new(g_str_hash, g_str_equal);
    self->cause_ids = g_hash_table_new(g_str_hash, g_str_equal);
    self->by_counter =
        g_hash_table_new_full(ps_name_hash, ps_name_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    self->edges = new_array(sizeof(PsEdge), clear_edge);
    self->tests = g_ptr_array_new_with_free_func(free_test);
    self->strings = g_string_chunk_new(4096);
    return self;
}

void ps_knowledge_clear(gpointer data)
{
    PsKnowledge *self = data;
    GArray *arrays[] = {self->signs,     self->programs,   self->service_checks, self->dependencies,
                        self->forecasts, self->essentials, self->edges};

    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_hash_table_unref(self->stock_files);
    g_hash_table_unref(self->measure_ids);
    g_hash_table_unref(self->cause_ids);
    g_hash_table_unref(self->by_counter);
    g_ptr_array_unref(self->measures);
    g_ptr_array_unref(self->causes);
    g_ptr_array_unref(self->supporting);
    g_ptr_array_unref(self->tests);
    g_string_chunk_free(self->strings);
}

PsMeasure *ps_knowledge_intern_measure(PsKnowledge *self, const char *id, PsKnowledgePlace place)
{
    PsMeasure *measure = g_hash_table_lookup(self->measure_ids, id);

    if (measure != NULL)
        return measure;
    measure = g_new0(PsMeasure, 1);
    measure->id = g_string_chunk_insert(self->strings, id);
    measure->place = place;
    measure->factor = 1;
    measure->role = PS_ROLE_USE;
    measure->names = new_array(sizeof(PsKnowledgeText), NULL);
    measure->counters = new_array(sizeof(PsMeasureCounter), clear_counter);
    g_ptr_array_add(self->measures, measure);
    g_hash_table_insert(self->measure_ids, (gpointer)measure->id, measure);
    return measure;
}

PsCause *ps_knowledge_intern_cause(PsKnowledge *self, const char *id, PsKnowledgePlace place)
{
    PsCause *cause = g_hash_table_lookup(self->cause_ids, id);

    if (cause != NULL)
        return cause;
    cause = g_new0(PsCause, 1);
    cause->id = g_string_chunk_insert(self->strings, id);
    cause->place = place;
    cause->resource = PS_RESOURCE_APPLICATION;
    cause->severity = PS_CONDITION_WARNING;
    cause->groups = g_ptr_array_new();
    cause->refinements = g_ptr_array_new();
    cause->tests = g_ptr_array_new();
    cause->watches = new_array(sizeof(PsWatch), NULL);
    cause->blames = new_array(sizeof(PsCulpritRule), NULL);
    cause->limits = new_array(sizeof(PsGrowthLimit), NULL);
    cause->causes = new_array(sizeof(PsEdge), NULL);
    cause->effects = new_array(sizeof(PsEdge), NULL);
    cause->titles = new_array(sizeof(PsKnowledgeText), NULL);
    cause->explanations = new_array(sizeof(PsKnowledgeText), NULL);
    cause->impacts = new_array(sizeof(PsKnowledgeText), NULL);
    cause->advice = new_array(sizeof(PsKnowledgeText), NULL);
    cause->confirmations = new_array(sizeof(PsKnowledgeText), NULL);
    g_ptr_array_add(self->causes, cause);
    g_hash_table_insert(self->cause_ids, (gpointer)cause->id, cause);
    return cause;
}

const PsMeasure *ps_knowledge_find_measure(const PsKnowledge *self, const char *id)
{
    g_return_val_if_fail(self != NULL && id != NULL, NULL);

    return g_hash_table_lookup(self->measure_ids, id);
}

static gboolean fits_object(const char *pattern, const char *object)
{
    if (ps_name_equal(pattern, object))
        return TRUE;

    g_autofree char *plain = ps_object_get_default_name(object);
    return ps_wildcard_matches(pattern, plain);
}

static gboolean fits_instance(const char *pattern, const char *instance)
{
    if (pattern == NULL || instance == NULL)
        return pattern == instance || g_strcmp0(pattern, "*") == 0;
    return ps_wildcard_matches(pattern, instance);
}

const PsMeasureCounter *ps_measure_find_counter(const PsMeasure *self, const PsCounterPath *english)
{
    g_return_val_if_fail(self != NULL && english != NULL, NULL);

    for (guint i = 0; i < self->counters->len; i++) {
        const PsMeasureCounter *counter = &g_array_index(self->counters, PsMeasureCounter, i);

        if (ps_name_equal(counter->path->counter, english->counter) &&
            fits_instance(counter->path->instance, english->instance) &&
            fits_object(counter->path->object, english->object))
            return counter;
    }
    return NULL;
}

const PsMeasure *ps_knowledge_classify(const PsKnowledge *self, const PsCounterPath *english)
{
    g_return_val_if_fail(self != NULL && english != NULL, NULL);

    const GPtrArray *measures = g_hash_table_lookup(self->by_counter, english->counter);

    for (guint i = 0; measures != NULL && i < measures->len; i++) {
        if (ps_measure_find_counter(measures->pdata[i], english) != NULL)
            return measures->pdata[i];
    }
    return NULL;
}

const PsMeasure *ps_knowledge_find_identity(const PsKnowledge *self, const PsCounterPath *english)
{
    g_return_val_if_fail(self != NULL && english != NULL, NULL);

    for (guint i = 0; i < self->measures->len; i++) {
        const PsMeasure *measure = self->measures->pdata[i];

        for (guint j = 0; measure->identity != NULL && j < measure->counters->len; j++) {
            if (ps_name_equal(g_array_index(measure->counters, PsMeasureCounter, j).path->object,
                              english->object))
                return measure->identity;
        }
    }
    return NULL;
}

gboolean ps_knowledge_is_supporting(const PsKnowledge *self, const PsCounterPath *english)
{
    g_return_val_if_fail(self != NULL && english != NULL, FALSE);

    for (guint i = 0; i < self->supporting->len; i++) {
        const PsCounterPath *path = self->supporting->pdata[i];

        if (ps_wildcard_matches(path->counter, english->counter) &&
            fits_instance(path->instance, english->instance) &&
            fits_object(path->object, english->object))
            return TRUE;
    }
    return FALSE;
}

/* Carriage returns are left out of the sum, since a download may have either kind of line end. */
gboolean ps_knowledge_is_own_file(const PsKnowledge *self, const PsThresholdFile *file)
{
    g_return_val_if_fail(self != NULL && file != NULL, FALSE);

    if (file->bundled || file->bytes == NULL)
        return !file->bundled;

    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    gsize size;
    const guchar *data = g_bytes_get_data(file->bytes, &size);

    for (gsize start = 0, end = 0; end <= size; end++) {
        if (end == size || data[end] == '\r') {
            g_checksum_update(checksum, data + start, (gssize)(end - start));
            start = end + 1;
        }
    }

    g_autofree char *sum = g_strndup(g_checksum_get_string(checksum), CHECKSUM_DIGITS);
    return !g_hash_table_contains(self->stock_files, sum);
}

static gboolean has_word(const char *words, const char *word)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);

    return g_strv_contains((const char *const *)list, word);
}

gboolean ps_knowledge_program_is(const PsKnowledge *self, const char *program, const char *names)
{
    g_return_val_if_fail(self != NULL && program != NULL && names != NULL, FALSE);

    g_auto(GStrv) wanted = g_strsplit(names, " ", -1);

    for (GStrv name = wanted; *name != NULL; name++) {
        if (ps_wildcard_matches(*name, program))
            return TRUE;
        for (guint i = 0; i < self->programs->len; i++) {
            const PsProgram *known = &g_array_index(self->programs, PsProgram, i);

            if (known->kinds != NULL && ps_wildcard_matches(known->name, program) &&
                has_word(known->kinds, *name))
                return TRUE;
        }
    }
    return FALSE;
}

gboolean ps_cause_is(const PsCause *self, const PsCause *other)
{
    g_return_val_if_fail(self != NULL && other != NULL, FALSE);

    for (; self != NULL; self = self->base) {
        if (self == other || g_ptr_array_find(self->groups, other, NULL))
            return TRUE;
    }
    return FALSE;
}

PsUnit ps_unit_get_base(PsUnit unit, double *factor)
{
    g_return_val_if_fail(factor != NULL, unit);

    static const struct {
        PsUnit unit, base;
        double factor;
    } multiples[] = {
        {PS_UNIT_KILOBYTES, PS_UNIT_BYTES, 1024},
        {PS_UNIT_MEGABYTES, PS_UNIT_BYTES, 1024 * 1024},
        {PS_UNIT_MEGABYTES_PER_SECOND, PS_UNIT_BYTES_PER_SECOND, 1024 * 1024},
        {PS_UNIT_MILLISECONDS, PS_UNIT_SECONDS, 1e-3},
        {PS_UNIT_MICROSECONDS, PS_UNIT_SECONDS, 1e-6},
    };

    *factor = 1;
    for (gsize i = 0; i < G_N_ELEMENTS(multiples); i++) {
        if (multiples[i].unit == unit) {
            *factor = multiples[i].factor;
            return multiples[i].base;
        }
    }
    return unit;
}
