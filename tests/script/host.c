/* The test host. */
#include "script/host.h"

#include "script/runtime/runtime.h"

typedef struct {
    PsScriptObject object;
    gsize length;
    PsScriptMathFunc function; /* Applied to each item and `operand`, when set. */
    double operand;
} Series;

static gsize series_get_count(PsScriptObject *object)
{
    return ((Series *)object)->length;
}

static gboolean series_get_item(PsScriptRun *run, PsScriptObject *object, gsize index,
                                PsScriptValue *result, GError **error)
{
    const Series *self = (Series *)object;
    double number = (double)index / 2;

    g_assert_cmpuint(index, <, self->length);
    *result =
        ps_script_value_double(self->function ? self->function(number, self->operand) : number);
    return TRUE;
}

static gboolean series_get_property(PsScriptRun *run, PsScriptObject *object, guint property,
                                    PsScriptValue *result, GError **error)
{
    *result = property == 0 ? ps_script_value_static_string("halves")
                            : ps_script_value_double(((double)series_get_count(object) - 1) / 4);
    return TRUE;
}

static gboolean series_math(PsScriptRun *run, PsScriptMathFunc function, PsScriptValue x,
                            PsScriptValue y, PsScriptValue *result, GError **error)
{
    if (x.type != PS_SCRIPT_VALUE_OBJECT)
        return TRUE;

    Series *derived = g_memdup2(x.object, sizeof *derived);
    ps_script_run_own(run, derived, g_free, sizeof *derived);
    derived->function = function;
    *result = ps_script_value_object(&derived->object);
    return ps_script_value_to_double(y, &derived->operand, error);
}

static double multiply(double x, double y)
{
    return x * y;
}

static gboolean series_arithmetic(PsScriptRun *run, PsScriptArithmetic operation,
                                  PsScriptValue left, PsScriptValue right, PsScriptValue *result,
                                  GError **error)
{
    gboolean on_left = left.type == PS_SCRIPT_VALUE_OBJECT;

    return operation != PS_SCRIPT_ARITHMETIC_MULTIPLY ||
           series_math(run, multiply, on_left ? left : right, on_left ? right : left, result,
                       error);
}

static const PsScriptClass series_class = {
    .description = "a series",
    .properties = (const char *const[]){"Name", "Avg", NULL},
    .get_property = series_get_property,
    .get_count = series_get_count,
    .get_item = series_get_item,
    .arithmetic = series_arithmetic,
    .math = series_math,
};

static gboolean pair(PsScriptRun *run, const PsScriptValue *arguments, PsScriptValue *result,
                     GError **error)
{
    *result = ps_script_value_new_array(run);
    for (int i = 0; i < 2; i++)
        ps_script_list_append(run, result->list,
                              arguments[i].type == PS_SCRIPT_VALUE_UNSET
                                  ? ps_script_value_static_string("unset")
                                  : arguments[i]);
    return ps_script_run_spend(run, 10, error);
}

const PsScriptSignature ps_test_pair_signature = {"Pair", {"First", "Second", "Seconds"}};

/* `budget` bounds the values described, since they may nest without end. */
static void describe(PsScriptRun *run, GString *text, PsScriptValue value, int *budget)
{
    static const char *const prefixes[] = {
        [PS_SCRIPT_VALUE_BOOL] = "",          [PS_SCRIPT_VALUE_CHAR] = "char:",
        [PS_SCRIPT_VALUE_INT] = "int:",       [PS_SCRIPT_VALUE_LONG] = "long:",
        [PS_SCRIPT_VALUE_DOUBLE] = "double:", [PS_SCRIPT_VALUE_STRING] = "'",
    };

    if (ps_script_value_is_sequence(value)) {
        g_string_append_c(text, '[');
        for (gsize i = 0; i < ps_script_value_get_count(value) && --*budget > 0; i++) {
            PsScriptValue item;

            g_assert_true(ps_script_value_get_item(run, value, i, &item, NULL));
            g_string_append(text, i > 0 ? ", " : "");
            describe(run, text, item, budget);
        }
        g_string_append_c(text, ']');
    } else if (value.type == PS_SCRIPT_VALUE_NULL || value.type > PS_SCRIPT_VALUE_STRING) {
        g_string_append(text, value.type == PS_SCRIPT_VALUE_NULL ? "null"
                                                                 : ps_script_value_describe(value));
    } else {
        if (value.type == PS_SCRIPT_VALUE_DOUBLE && value.number == 0)
            value.number = 0;

        const char *converted = ps_script_value_to_string(run, value, NULL);
        g_assert_true(g_utf8_validate(converted, -1, NULL));
        g_string_append(text, prefixes[value.type]);
        for (const char *at = converted; *at && at < converted + 1000; at++) {
            if (*at == '\n' || *at == '\t')
                g_string_append(text, *at == '\n' ? "\\n" : "\\t");
            else
                g_string_append_c(text, *at);
        }
        g_string_append(text, value.type == PS_SCRIPT_VALUE_STRING ? "'" : "");
    }
}

char *ps_test_run_script(PsTestHost *host, const char *code, GError **error)
{
    static const PsScriptCommand commands[] = {{&ps_test_pair_signature, pair}};
    g_autoptr(PsScript) script =
        ps_script_parse(code, (const char *[]){"Series", NULL}, 1, &host->line, error);
    Series series = {{&series_class}, host->series_length};

    if (!script)
        return NULL;

    g_autoptr(PsScriptRun) run =
        ps_script_run_new(script, commands, G_N_ELEMENTS(commands), host, host->work);
    ps_script_run_set_data_size(run, series.length);
    ps_script_run_allow_for(run, series.length);
    ps_script_run_set_variable(run, "Series", ps_script_value_object(&series.object));
    if (host->steps > 0)
        run->steps = host->steps;

    gsize start = ps_script_capture_begin(run);
    if (!ps_script_run_execute(run, error)) {
        host->line = ps_script_run_get_line(run);
        return NULL;
    }

    PsScriptValue output;
    GString *text = g_string_new(NULL);
    int budget = 200;

    g_assert_true(ps_script_capture_end_as_array(run, start, TRUE, &output));
    describe(run, text, output, &budget);
    return g_string_free(text, FALSE);
}

void ps_test_assert_output(gsize series_length, const char *code, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *output = ps_test_run_script(&(PsTestHost){series_length}, code, &error);

    g_assert_no_error(error);
    g_assert_cmpstr(output, ==, expected);
}
