/* Turns data sources into collections: those of the log, and what a script has generated. */
#include "analysis/host/session.h"

#include "analysis/interview/facts.h"
#include "analysis/statistics/align.h"
#include "analysis/statistics/latency.h"
#include "base/error.h"
#include "threshold/pattern.h"

#include <math.h>

/* Several ratios for each series that is read fit well within these. The message repeats them. */
#define SERIES_ALLOWED 1000
#define SERIES_PER_SERIES_READ 16

/* The instants at which the process id changes; NULL when it never does. */
static GArray *find_restarts(const PsSeries *identity)
{
    GArray *restarts = NULL;
    double known = NAN;
    PsSeriesCursor cursor;

    if (identity == NULL || ps_series_get_min(identity) == ps_series_get_max(identity))
        return NULL;
    for (ps_series_cursor_init(&cursor, identity, PS_RANGE_ALL); ps_series_cursor_next(&cursor);) {
        for (gsize i = 0; i < cursor.count; i++) {
            if (cursor.values[i] == known || isnan(cursor.values[i]))
                continue;
            if (!isnan(known) && restarts == NULL)
                restarts = g_array_new(FALSE, FALSE, sizeof(PsTime));
            if (restarts != NULL)
                g_array_append_val(restarts, cursor.times[i]);
            known = cursor.values[i];
        }
    }
    return restarts;
}

/* A rate across a restart is the difference between the totals of two unrelated processes. */
static PsSeries *drop_false_rates(PsSeries *series, const GArray *restarts)
{
    const char *counter = ps_series_get_english_path(series)->counter;
    PsAxis *axis = ps_series_get_axis(series);
    gsize first, end;

    if (restarts == NULL || (*counter != '%' && !ps_wildcard_matches("*/sec", counter)))
        return ps_series_ref(series);

    ps_series_get_span(series, &first, &end);
    g_autofree double *values = g_new(double, end - first + 1);
    ps_series_read(series, first, end - first, values);
    for (guint i = 0; i < restarts->len; i++) {
        PsTime time = g_array_index(restarts, PsTime, i);
        gsize row = ps_axis_find(axis, time);

        if (row >= first && row < end &&
            ps_axis_get_time(axis, row) - time <= ps_axis_get_period(axis))
            values[row - first] = NAN;
    }
    return ps_series_new_like(series, first, values, end - first);
}

/* `original` is the log's series, or NULL for a generated one. A series without values is left out.
 */
static PsHostInstance *add_instance(PsHostSession *session, PsHostCollection *collection,
                                    PsSeries *series, const PsSeries *original,
                                    const PsSeries *identity)
{
    g_autoptr(GArray) restarts = find_restarts(identity);
    g_autoptr(PsSeries) sound = drop_false_rates(series, original != NULL ? restarts : NULL);

    if (ps_series_get_count(sound) == 0)
        return NULL;

    PsOutcomeSeries *result =
        ps_outcome_add_series(session->outcome, collection->source, sound,
                              original != NULL ? original : sound, g_steal_pointer(&restarts));
    PsHostInstance *instance = ps_host_instance_new(session, sound, result);
    instance->identity = identity;
    if (original != NULL)
        result->rate =
            ps_latency_find_rate(session->evaluation->index, session->outcome->computer, original);
    if (result->rate != NULL)
        result->avg_per_operation = ps_latency_average(sound, result->rate, PS_RANGE_ALL);
    g_ptr_array_add(session->instances, instance);
    g_ptr_array_add(collection->instances, instance);
    return instance;
}

static PsHostCollection *begin_collection(PsHostSession *session, guint index)
{
    const PsAnalysisSource *source = session->outcome->analysis->sources->pdata[index];
    const PsCounterPattern *pattern = source->patterns->pdata[0];
    PsHostCollection *collection = ps_host_collection_new(source);

    collection->fixed = pattern->instance != NULL && pattern->instance_regex == NULL &&
                        strchr(pattern->instance, '*') == NULL;
    return session->collections->pdata[index] = collection;
}

typedef struct {
    PsHostSession *session;
    GHashTable *skipped;
    GHashTable *identities; /* The name of a process to its ID Process. */
    GHashTable *made;       /* PsSeries to PsHostInstance: two sources may name one series. */
    GStrv servers;          /* The SQL Server instances that the user chose; NULL for all. */
} Reader;

static gboolean is_chosen(const Reader *self, const PsSeries *series)
{
    g_autofree char *server =
        self->servers != NULL
            ? ps_facts_get_sql_instance(ps_series_get_english_path(series)->object)
            : NULL;

    if (self->skipped != NULL && (!ps_series_is_loaded(series) ||
                                  g_hash_table_contains(self->skipped, ps_series_get_path(series))))
        return FALSE;
    for (char **name = self->servers; server != NULL && *name != NULL; name++) {
        if (ps_name_equal(*name, server))
            return TRUE;
    }
    return server == NULL;
}

static const PsSeries *find_identity(const Reader *self, const PsSeries *series)
{
    const PsCounterPath *path = ps_series_get_english_path(series);

    if (path->instance == NULL || !ps_name_equal(path->object, "Process"))
        return NULL;
    if (g_hash_table_size(self->identities) == 0) {
        const GPtrArray *all =
            ps_counter_index_find(self->session->evaluation->index,
                                  self->session->outcome->computer, "Process", "ID Process");

        for (guint i = 0; all != NULL && i < all->len; i++) {
            const char *name = ps_series_get_english_path(all->pdata[i])->instance;

            if (name != NULL && ps_series_is_loaded(all->pdata[i]))
                g_hash_table_insert(self->identities, (char *)name, all->pdata[i]);
        }
    }
    return g_hash_table_lookup(self->identities, path->instance);
}

static gboolean have_same_values(const PsSeries *a, const PsSeries *b)
{
    double others[PS_SERIES_BLOCK];
    PsSeriesCursor cursor;

    if (ps_series_get_count(a) != ps_series_get_count(b))
        return FALSE;
    for (ps_series_cursor_init(&cursor, a, PS_RANGE_ALL); ps_series_cursor_next(&cursor);) {
        ps_align_read(b, ps_series_get_axis(a), cursor.first, cursor.count, others);
        for (gsize i = 0; i < cursor.count; i++) {
            if (cursor.values[i] != others[i] && !isnan(cursor.values[i]))
                return FALSE;
        }
    }
    return TRUE;
}

/* ASP.NET's objects without a version repeat those of one version, which need not alert twice. */
static void drop_repeated_versions(GPtrArray *found)
{
    g_autoptr(GHashTable) plain = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < found->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(found->pdata[i]);

        if (g_str_has_prefix(path->object, "ASP.NET") &&
            ps_object_get_version(path->object) == NULL)
            g_hash_table_insert(plain, (char *)(path->instance != NULL ? path->instance : ""),
                                found->pdata[i]);
    }
    for (guint i = found->len; g_hash_table_size(plain) > 0 && i-- > 0;) {
        const PsCounterPath *path = ps_series_get_english_path(found->pdata[i]);
        const PsSeries *twin =
            g_hash_table_lookup(plain, path->instance != NULL ? path->instance : "");

        if (twin != NULL && ps_object_get_version(path->object) != NULL &&
            have_same_values(found->pdata[i], twin))
            g_ptr_array_remove_index(found, i);
    }
}

static gboolean read_source(Reader *self, guint index, GError **error)
{
    PsHostSession *session = self->session;
    PsHostCollection *collection = begin_collection(session, index);
    g_autoptr(GPtrArray) found = ps_counter_index_match(
        session->evaluation->index, session->outcome->computer, collection->source, error);

    if (found == NULL)
        return FALSE;
    if (collection->source->extended)
        drop_repeated_versions(found);
    if (session->axis == NULL && found->len > 0)
        session->axis = ps_align_unite_axes(found);
    for (guint i = 0; i < found->len; i++) {
        PsSeries *series = found->pdata[i];
        PsHostInstance *instance = g_hash_table_lookup(self->made, series);

        if (!is_chosen(self, series))
            continue;
        if (!ps_series_is_loaded(series)) {
            g_set_error(error, PS_ERROR, PS_ERROR_FAILED,
                        "The values of %s were not read from the log.",
                        ps_series_get_path(series)->text);
            return FALSE;
        }
        if (!ps_work_continue(session->work, error))
            return FALSE;
        if (instance != NULL)
            g_ptr_array_add(collection->instances, instance);
        else
            g_hash_table_insert(
                self->made, series,
                add_instance(session, collection, series, series, find_identity(self, series)));
    }
    if (found->len > 0 && collection->instances->len == 0 && !collection->source->optional) {
        session->ended = TRUE;
        session->no_data_reason =
            ps_error_new(PS_ERROR_EMPTY, "The chosen instances have no values for %s.",
                         collection->source->expression);
    }
    return TRUE;
}

gboolean ps_host_session_read_sources(PsHostSession *session, GHashTable *skipped, GError **error)
{
    const GPtrArray *sources = session->outcome->analysis->sources;
    const PsAnswer *chosen = ps_interview_find(session->evaluation->interview,
                                               session->outcome->computer, "SqlInstances");
    g_autoptr(GHashTable) identities = g_hash_table_new(ps_name_hash, ps_name_equal);
    g_autoptr(GHashTable) made = g_hash_table_new(NULL, NULL);
    g_auto(GStrv) servers =
        chosen->source == PS_ANSWER_USER && *chosen->value != '\0' && skipped == NULL
            ? g_strsplit_set(chosen->value, ",; ", -1)
            : NULL;
    Reader reader = {session, skipped, identities, made, servers};

    for (guint i = 0; !session->ended && i < sources->len; i++) {
        const PsAnalysisSource *source = sources->pdata[i];

        if (!source->generated && !read_source(&reader, i, error)) {
            session->outcome->error_line = source->line;
            return FALSE;
        }
    }
    session->read_count = session->instances->len;
    return TRUE;
}

/* Whether the analysis reads `logged` where it asks for `object`: as a variant or an alternative.
 */
static gboolean stands_for(const PsAnalysis *analysis, const char *logged, const char *object)
{
    for (guint s = 0; s < analysis->sources->len; s++) {
        const PsAnalysisSource *source = analysis->sources->pdata[s];
        PsCounterPattern *const *patterns = (PsCounterPattern *const *)source->patterns->pdata;

        if (source->generated || !ps_name_equal(patterns[0]->object, object))
            continue;
        for (guint p = 0; p < source->patterns->len; p++) {
            if (ps_counter_pattern_fit_object(patterns[p], logged, NULL) != PS_FIT_NONE)
                return TRUE;
        }
    }
    return FALSE;
}

/* The source's own path, with the instance and the object's variant that a calculation has kept. */
static PsCounterPath *name_result(const PsHostSession *session, const PsAnalysisSource *source,
                                  const PsCounterPath *operand)
{
    const PsCounterPath *own = ((const PsCounterPattern *)source->patterns->pdata[0])->path;
    g_autofree char *server = ps_object_get_sql_instance(operand->object);
    const char *colon = strchr(own->object, ':');
    gboolean keeps_object = *own->object == '\0' ||
                            stands_for(session->outcome->analysis, operand->object, own->object);
    g_autofree char *object =
        server != NULL && !keeps_object
            ? g_strconcat("MSSQL$", server, ":", colon != NULL ? colon + 1 : own->object, NULL)
            : g_strdup(keeps_object ? operand->object : own->object);

    return ps_counter_path_new(*operand->computer != '\0' ? operand->computer
                                                          : session->outcome->computer,
                               object, operand->instance, own->counter);
}

static void adopt_calculated(PsHostSession *session, PsHostCollection *collection,
                             const PsHostCollection *made)
{
    collection->fixed = made->fixed;
    for (guint i = 0; i < made->instances->len; i++) {
        const PsHostInstance *operand = made->instances->pdata[i];
        g_autoptr(PsCounterPath) path = name_result(session, collection->source, operand->path);
        gsize first, end;

        ps_series_get_span(operand->series, &first, &end);
        g_autofree double *values = g_new(double, end - first + 1);
        ps_series_read(operand->series, first, end - first, values);

        g_autoptr(PsSeries) series =
            ps_series_new(path, ps_series_get_axis(operand->series), first, values, end - first);
        add_instance(session, collection, series, NULL, operand->identity);
    }
}

static gboolean read_list(PsScriptRun *run, PsScriptValue list, const char *name, double *values,
                          gsize count, GError **error)
{
    for (gsize row = 0; row < count; row++) {
        PsScriptValue item;

        if (!ps_script_value_get_item(run, list, row, &item, error))
            return FALSE;
        if (item.type == PS_SCRIPT_VALUE_NULL ||
            (item.type == PS_SCRIPT_VALUE_STRING && item.text[strspn(item.text, " -")] == '\0')) {
            values[row] = NAN;
        } else if (!ps_script_value_to_double(item, &values[row], error)) {
            g_prefix_error(error, "A value of %s is not a number. ", name);
            return FALSE;
        }
        values[row] = isfinite(values[row]) ? values[row] : (double)NAN;
    }
    return TRUE;
}

typedef struct {
    char *name;
    PsScriptValue list;
} Entry;

static void clear_entry(gpointer data)
{
    g_free(((Entry *)data)->name);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static gboolean adopt_table(PsHostSession *session, PsHostCollection *collection, PsScriptRun *run,
                            const PsScriptHashtable *table, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    gsize rows = ps_axis_get_length(session->axis);
    g_autofree double *values = g_new(double, rows + 1);

    g_array_set_clear_func(entries, clear_entry);
    for (gsize i = 0; i < ps_script_hashtable_get_count(table); i++) {
        Entry entry = {
            g_strdup(ps_script_value_to_string(run, ps_script_hashtable_get_key(table, i), error)),
            ps_script_hashtable_get_item(table, i)};

        if (entry.name == NULL)
            return FALSE;
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);

    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        g_autoptr(PsCounterPath) path = ps_counter_path_parse(entry->name);
        gsize count = MIN(rows, ps_script_value_get_count(entry->list));

        if (!read_list(run, entry->list, entry->name, values, count, error) ||
            !ps_work_continue(session->work, error))
            return FALSE;

        g_autoptr(PsSeries) series = ps_series_new(path, session->axis, 0, values, count);
        add_instance(session, collection, series, NULL, NULL);
    }
    return TRUE;
}

gboolean ps_host_session_adopt_source(PsHostSession *session, guint source, PsScriptRun *run,
                                      GError **error)
{
    PsHostCollection *collection = begin_collection(session, source);
    const char *variable = collection->source->variable;
    PsScriptValue value = ps_script_run_get_variable(run, variable);
    g_autofree char *what = g_strconcat("$", variable, NULL);

    /* One list under very many names would otherwise escape the script's budget. */
    gsize count = value.type == PS_SCRIPT_VALUE_TABLE ? ps_script_hashtable_get_count(value.table)
                                                      : ps_script_value_get_count(value);
    if (count > SERIES_ALLOWED + SERIES_PER_SERIES_READ * (gsize)session->read_count) {
        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                    "A source may generate at most 1,000 series, and 16 more for each series of "
                    "the log that the analysis reads.");
        return FALSE;
    }
    if (value.type == PS_SCRIPT_VALUE_TABLE)
        return adopt_table(session, collection, run, value.table, error);
    if (value.type == PS_SCRIPT_VALUE_UNSET) {
        g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "The code does not set %s.", what);
        return FALSE;
    }

    const PsHostCollection *made = ps_host_collection_gather(run, value, what, error);
    if (made != NULL)
        adopt_calculated(session, collection, made);
    return made != NULL;
}
