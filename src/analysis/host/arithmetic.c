/* Arithmetic on whole series, and the pairing of instances that it rests on. */
#include "analysis/host/session.h"

#include "analysis/interview/facts.h"
#include "analysis/statistics/align.h"
#include "base/error.h"
#include "threshold/pattern.h"

#include <math.h>

struct PsPairing {
    GHashTable *by_key;
};

/* The SQL Server instance or ASP.NET version that an object belongs to, newly allocated; or NULL.
 */
static char *get_variant(const char *object)
{
    const char *version = ps_object_get_version(object);

    return version != NULL ? g_strdup(version) : ps_facts_get_sql_instance(object);
}

/* Either part may be NULL: the object has no variants, or the counter stands for every instance. */
static char *make_key(const char *variant, const char *instance)
{
    return g_strconcat(variant != NULL ? variant : "", "\n", instance, NULL);
}

PsPairing *ps_pairing_new(const PsHostCollection *collection)
{
    PsPairing *self = g_new0(PsPairing, 1);

    self->by_key = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);

    /* Backwards, so that the first of several with one key stays. */
    for (guint i = collection->instances->len; i-- > 0;) {
        PsHostInstance *instance = collection->instances->pdata[i];
        g_autofree char *variant = get_variant(instance->path->object);

        g_hash_table_insert(self->by_key, make_key(variant, instance->path->instance), instance);
        if (collection->fixed)
            g_hash_table_insert(self->by_key, make_key(variant, NULL), instance);
    }
    return self;
}

void ps_pairing_free(PsPairing *self)
{
    if (self == NULL)
        return;
    g_hash_table_unref(self->by_key);
    g_free(self);
}

const PsHostInstance *ps_pairing_find(const PsPairing *self, const PsHostInstance *instance)
{
    g_autofree char *variant = get_variant(instance->path->object);
    const char *name = instance->path->instance;
    const PsHostInstance *found = NULL;

    /* From the closest fit to the loosest. */
    const char *const fits[][2] = {{variant, name}, {variant, NULL}, {NULL, name}, {NULL, NULL}};
    for (gsize i = 0; found == NULL && i < G_N_ELEMENTS(fits); i++) {
        g_autofree char *key = make_key(fits[i][0], fits[i][1]);

        found = g_hash_table_lookup(self->by_key, key);
    }
    return found;
}

typedef struct {
    PsHostCollection *collection; /* NULL for a number. */
    double number;
} Operand;

static gboolean is_series(PsScriptValue value)
{
    return ps_host_collection_from_value(value) != NULL ||
           ps_host_instance_from_value(value) != NULL;
}

static gboolean take_operand(PsScriptRun *run, PsScriptValue value, Operand *operand,
                             GError **error)
{
    if (!is_series(value))
        return ps_script_value_to_double(value, &operand->number, error);
    operand->collection = ps_host_collection_gather(run, value, "Arithmetic", error);
    return operand->collection != NULL;
}

/* The result has the instances of the operand that tells more of them apart: by instance first,
 * then by the variant of the object, then by having several. Each is a bit of the rank. */
static int rank_detail(const PsHostCollection *collection)
{
    if (collection == NULL)
        return -1;
    if (collection->instances->len == 0)
        return G_MAXINT;

    const PsCounterPath *path = ((const PsHostInstance *)collection->instances->pdata[0])->path;
    g_autofree char *variant = get_variant(path->object);
    return 4 * (path->instance != NULL && !collection->fixed) + 2 * (variant != NULL) +
           (collection->instances->len > 1);
}

typedef struct {
    PsScriptMathFunc function;
    gboolean swapped; /* The leading operand is the right one. */
    double number;    /* The other operand, where that is no series. */
} Calculation;

/* Applies the function row by row on the session's axis, to the leader and its partner or the
 * number. A missing operand, or a result that is not finite, gives a missing value. */
static PsSeries *calculate(const Calculation *self, const PsHostInstance *leader,
                           const PsHostInstance *partner)
{
    PsAxis *axis = leader->session->axis;
    gsize first = 0, end = ps_axis_get_length(axis);
    double others[PS_SERIES_BLOCK];

    if (ps_series_get_axis(leader->series) == axis)
        ps_series_get_span(leader->series, &first, &end);

    g_autofree double *values = g_new(double, end - first + 1);
    for (gsize row = first; row < end; row += PS_SERIES_BLOCK) {
        gsize count = MIN(PS_SERIES_BLOCK, end - row);
        double *block = values + (row - first);

        ps_align_read(leader->series, axis, row, count, block);
        if (partner != NULL)
            ps_align_read(partner->series, axis, row, count, others);
        for (gsize i = 0; i < count; i++) {
            double other = partner != NULL ? others[i] : self->number;
            double value =
                self->swapped ? self->function(other, block[i]) : self->function(block[i], other);

            block[i] = isfinite(value) && !isnan(block[i]) && !isnan(other) ? value : (double)NAN;
        }
    }
    return ps_series_new(leader->path, axis, first, values, end - first);
}

static PsHostCollection *begin_step(PsScriptRun *run, const PsHostCollection *leaders)
{
    PsHostCollection *made = ps_host_collection_new(NULL);

    made->fixed = leaders->fixed;
    ps_script_run_own(run, made, ps_host_collection_free, PS_COLLECTION_BYTES);
    return made;
}

static void add_step(PsScriptRun *run, PsHostCollection *made, const PsHostInstance *leader,
                     PsSeries *series)
{
    PsHostInstance *instance = ps_host_instance_new(leader->session, series, NULL);

    instance->identity = leader->identity;
    g_ptr_array_add(made->instances, instance);

    /* The store moves values to disk when it must, so they count for a part of their size. */
    ps_script_run_own(run, instance, ps_host_instance_free,
                      PS_INSTANCE_BYTES + ps_series_get_count(series) * 2);
}

gboolean ps_arithmetic_apply(PsScriptRun *run, PsScriptMathFunc function, PsScriptValue x,
                             PsScriptValue y, PsScriptValue *result, GError **error)
{
    PsHostSession *session = ps_script_run_get_host(run);
    Operand left = {0}, right = {0};

    if (!take_operand(run, x, &left, error) || !take_operand(run, y, &right, error))
        return FALSE;

    gboolean swapped = rank_detail(right.collection) > rank_detail(left.collection);
    const PsHostCollection *leaders = swapped ? right.collection : left.collection;
    const Operand *other = swapped ? &left : &right;
    Calculation calculation = {function, swapped, other->number};
    g_autoptr(PsPairing) pairing =
        other->collection != NULL ? ps_pairing_new(other->collection) : NULL;
    gsize rows = ps_axis_get_length(session->axis);

    PsHostCollection *made = begin_step(run, leaders);
    for (guint i = 0; i < leaders->instances->len; i++) {
        const PsHostInstance *leader = leaders->instances->pdata[i];
        const PsHostInstance *partner = pairing != NULL ? ps_pairing_find(pairing, leader) : NULL;

        if (pairing != NULL && partner == NULL)
            continue;
        if (!ps_host_instance_charge(leaders->instances->pdata[i], run, rows + 100, error))
            return FALSE;

        g_autoptr(PsSeries) series = calculate(&calculation, leader, partner);
        add_step(run, made, leader, series);
    }
    *result = ps_script_value_object(&made->object);
    return ps_script_run_spend(
        run, other->collection != NULL ? other->collection->instances->len : 1, error);
}

static double add(double x, double y)
{
    return x + y;
}

static double subtract(double x, double y)
{
    return x - y;
}

static double multiply(double x, double y)
{
    return x * y;
}

static double divide(double x, double y)
{
    return y != 0 ? x / y : (double)NAN;
}

gboolean ps_arithmetic_operate(PsScriptRun *run, PsScriptArithmetic operation, PsScriptValue left,
                               PsScriptValue right, PsScriptValue *result, GError **error)
{
    static const PsScriptMathFunc functions[] = {add, subtract, multiply, divide, fmod};

    /* `$list += $instance` and `'text' + $instance` keep their meaning. */
    if (!is_series(left) && !ps_script_value_is_number(left) &&
        (left.type != PS_SCRIPT_VALUE_STRING ||
         ps_script_value_parse_number(left.text).type == PS_SCRIPT_VALUE_UNSET))
        return TRUE;
    return ps_arithmetic_apply(run, functions[operation], left, right, result, error);
}

/* The rise for each sample, or unless `seconds` is 0 the rise in so many seconds. */
static PsSeries *find_increases(const PsHostInstance *total, double seconds)
{
    PsAxis *axis = ps_series_get_axis(total->series);
    const GArray *restarts = total->result != NULL ? total->result->restarts : NULL;
    PsTime before = PS_TIME_NONE;
    double previous = NAN;
    guint restart = 0;
    gsize first, end;
    PsSeriesCursor cursor;

    ps_series_get_span(total->series, &first, &end);
    g_autofree double *values = g_new(double, end - first + 1);
    for (ps_series_cursor_init(&cursor, total->series, PS_RANGE_ALL);
         ps_series_cursor_next(&cursor);) {
        for (gsize i = 0; i < cursor.count; i++) {
            PsTime elapsed = before != PS_TIME_NONE ? cursor.times[i] - before : 0;

            for (; restarts != NULL && restart < restarts->len &&
                   g_array_index(restarts, PsTime, restart) <= cursor.times[i];
                 restart++)
                previous = NAN;

            /* A total that falls was reset, which is no increase. A missing sample is passed over.
             */
            double rise = cursor.values[i] < previous ? 0 : cursor.values[i] - previous;
            rise /= seconds > 0 ? (double)elapsed / (double)PS_SECOND / seconds : 1;
            values[cursor.first - first + i] =
                isfinite(rise) && !ps_breach_is_stop(axis, elapsed) ? rise : (double)NAN;
            if (isnan(cursor.values[i]))
                continue;
            previous = cursor.values[i];
            before = cursor.times[i];
        }
    }
    return ps_series_new(total->path, axis, first, values, end - first);
}

typedef struct {
    PsTime time;
    double value;
} Peak;

/* `peaks` holds, from `oldest` on, the values that may yet be the maximum. They fall as time goes
 * on, so each sample is added and removed once. */
static PsSeries *find_recent_maxima(const PsHostInstance *instance, double seconds)
{
    g_autoptr(GArray) peaks = g_array_new(FALSE, FALSE, sizeof(Peak));
    guint oldest = 0;
    gsize first, end;
    PsSeriesCursor cursor;

    ps_series_get_span(instance->series, &first, &end);
    g_autofree double *values = g_new(double, end - first + 1);
    for (ps_series_cursor_init(&cursor, instance->series, PS_RANGE_ALL);
         ps_series_cursor_next(&cursor);) {
        for (gsize i = 0; i < cursor.count; i++) {
            Peak peak = {cursor.times[i], cursor.values[i]};
            guint kept = peaks->len;

            while (kept > oldest && g_array_index(peaks, Peak, kept - 1).value <= peak.value)
                kept--;
            g_array_set_size(peaks, kept);
            if (!isnan(peak.value))
                g_array_append_val(peaks, peak);
            while (oldest < peaks->len &&
                   (double)(peak.time - g_array_index(peaks, Peak, oldest).time) >
                       seconds * PS_SECOND)
                oldest++;
            values[cursor.first - first + i] =
                oldest < peaks->len ? g_array_index(peaks, Peak, oldest).value : (double)NAN;
        }
    }
    return ps_series_new(instance->path, ps_series_get_axis(instance->series), first, values,
                         end - first);
}

typedef PsSeries *(*Transform)(const PsHostInstance *instance, double seconds);

static gboolean transform_each(PsScriptRun *run, PsScriptValue subjects, const char *command,
                               Transform transform, double seconds, PsScriptValue *result,
                               GError **error)
{
    const PsHostCollection *collection = ps_host_collection_gather(run, subjects, command, error);

    if (collection == NULL)
        return FALSE;

    PsHostCollection *made = begin_step(run, collection);
    for (guint i = 0; i < collection->instances->len; i++) {
        PsHostInstance *instance = collection->instances->pdata[i];

        if (!ps_host_instance_charge(instance, run, ps_series_get_count(instance->series) + 100,
                                     error))
            return FALSE;

        g_autoptr(PsSeries) series = transform(instance, seconds);
        add_step(run, made, instance, series);
    }
    *result = ps_script_value_object(&made->object);
    return TRUE;
}

gboolean ps_get_increase(PsScriptRun *run, const PsScriptValue *arguments, PsScriptValue *result,
                         GError **error)
{
    gboolean per_second = ps_script_value_to_bool(run, arguments[1]);

    return transform_each(run, arguments[0], "Get-Increase", find_increases, per_second ? 1 : 0,
                          result, error);
}

gboolean ps_get_recent_maximum(PsScriptRun *run, const PsScriptValue *arguments,
                               PsScriptValue *result, GError **error)
{
    double seconds = 0;

    return ps_commands_take_number(arguments[1], "Seconds", &seconds, error) &&
           transform_each(run, arguments[0], "Get-RecentMaximum", find_recent_maxima, seconds,
                          result, error);
}
