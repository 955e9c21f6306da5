/* Runs every example of docs/script-language.md, and holds it to the result that the page states.
 */
#include "analysis/evaluation.h"
#include "input/input.h"
#include "script/run.h"
#include "support/options.h"
#include "support/reading.h"
#include "support/support.h"
#include "threshold/check/check.h"

#include <string.h>

#define SOURCE(path, variable)                                                                     \
    "<DATASOURCE TYPE='CounterLog' EXPRESSIONPATH='" path "' COLLECTIONVARNAME='" variable "'/>"
#define LATENCY "\\LogicalDisk(*)\\Avg. Disk sec/Read"

static const char *read_manual(void)
{
    return ps_test_read(g_test_get_filename(G_TEST_DIST, "..", "docs", "script-language.md", NULL));
}

/* The log that the page describes. */
static PsLog *make_log(void)
{
    g_autoptr(GString) text = g_string_new(
        "\"(PDH-CSV 4.0) (UTC)(0)\",\"\\\\WEB\\LogicalDisk(C:)\\Avg. Disk sec/Read\","
        "\"\\\\WEB\\LogicalDisk(D:)\\Avg. Disk sec/Read\",\"\\\\WEB\\LogicalDisk(C:)\\Disk "
        "Reads/sec\","
        "\"\\\\WEB\\LogicalDisk(D:)\\Disk Reads/sec\",\"\\\\WEB\\Memory\\Available MBytes\"\r\n");

    for (int row = 0; row < 40; row++)
        g_string_append_printf(
            text, "\"03/20/2025 10:%02d:%02d.000\",\"0.005\",\"%s\",\"20\",\"100\",\"%d\"\r\n",
            row / 4, row % 4 * 15, row >= 16 && row < 24 ? "0.05" : "0.01", 2000 - 10 * row);

    g_autoptr(GPtrArray) inputs = ps_inputs_expand(
        (const char *[]){ps_test_write("log.csv", text->str, -1), NULL}, NULL, NULL, NULL);
    return ps_test_read_counter_inputs(inputs, &PS_READ_OPTIONS_INIT, NULL, NULL);
}

static PsThresholdFile *wrap_in_file(const char *code)
{
    const char *open = "<THRESHOLD NAME='Example' CONDITION='Warning'>";
    const char *close = "</THRESHOLD>";

    if (g_str_has_prefix(code, "# A generated source")) {
        open = "<DATASOURCE TYPE='Generated' EXPRESSIONPATH='\\Example(*)\\Result' "
               "COLLECTIONVARNAME='Result'>";
        close = "</DATASOURCE>";
    } else if (g_str_has_prefix(code, "# A chart band")) {
        open = "<CHART DATASOURCE='" LATENCY "'><SERIES NAME='Warning'>";
        close = "</SERIES></CHART>";
    }

    g_autofree char *xml =
        g_strconcat("<PAL PALVERSION='2.0'><QUESTION QUESTIONVARNAME='PhysicalMemory' "
                    "DATATYPE='string' DEFAULTVALUE='16'/>"
                    "<ANALYSIS NAME='Example' ENABLED='True'>",
                    SOURCE(LATENCY, "Latency"), SOURCE("\\LogicalDisk(*)\\Disk Reads/sec", "Reads"),
                    SOURCE("\\Memory\\Available MBytes", "Free"), open, "<CODE><![CDATA[", code,
                    "]]></CODE>", close, "</ANALYSIS></PAL>", NULL);
    return ps_threshold_file_parse("example.xml", xml, strlen(xml), NULL);
}

static char *describe_outcome(const PsOutcome *outcome)
{
    const PsOutcomeSeries *first = NULL;
    guint generated = 0;

    if (outcome->status == PS_STATUS_ERROR)
        return g_strdup(outcome->reason);
    if (outcome->status == PS_STATUS_NO_DATA)
        return g_strdup("no data");
    for (guint i = 0; i < outcome->series->len; i++) {
        const PsOutcomeSeries *series = outcome->series->pdata[i];

        if (series->source->generated && generated++ == 0)
            first = series;
    }
    if (first)
        return g_strdup_printf("%u series, the first with a maximum of %g", generated,
                               first->statistics.max);
    if (outcome->analysis->thresholds->len > 0)
        return g_strdup_printf("%u alerts", (guint)outcome->warnings);

    const PsOutcomeChart *chart = outcome->charts->pdata[0];
    const PsOutcomeBand *band = &g_array_index(chart->bands, PsOutcomeBand, 0);
    return g_strdup_printf("a band from %g to %g", band->low, band->high);
}

static void check_block(PsLog *log, const char *code)
{
    g_autoptr(PsThresholdFile) file = wrap_in_file(code);
    g_autoptr(PsCheck) check = ps_check_file(file);
    g_autoptr(PsThresholdSet) set = ps_threshold_set_new_for_file(file, NULL);
    g_autoptr(PsEvaluation) evaluation =
        ps_evaluation_run(log, set, &(PsEvaluationOptions){PS_MINUTE}, NULL, NULL);
    g_autofree char *result = describe_outcome(evaluation->outcomes->pdata[0]);
    g_autofree char *stated = g_strdup_printf("# Result: %s\n", result);

    ps_assert_contains(code, stated);
    g_assert_cmpuint(check->problems->len, ==, 0);
}

static void test_blocks(void)
{
    g_auto(GStrv) parts = g_strsplit(read_manual(), "```powershell\n", -1);
    g_autoptr(PsLog) log = make_log();

    g_assert_cmpuint(g_strv_length(parts), >, 5);
    for (char **part = parts + 1; *part; part++) {
        *strstr(*part, "```") = '\0';
        check_block(log, *part);
    }
}

static void check_row(const char *escaped, const char *expected)
{
    g_autoptr(GString) code = g_string_new(escaped);
    g_autoptr(GError) error = NULL;

    g_string_replace(code, "\\|", "|", 0);
    g_string_prepend(code, "$Gives = @(");
    g_string_append(code, ") -join ', '");

    g_autoptr(PsScript) script = ps_script_parse(code->str, NULL, 1, NULL, &error);
    g_assert_no_error(error);

    g_autoptr(PsScriptRun) run = ps_script_run_new(script, NULL, 0, NULL, NULL);
    ps_script_run_execute(run, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(ps_script_run_get_variable(run, "Gives").text, ==, expected);
}

static void test_tables(void)
{
    g_auto(GStrv) parts = g_strsplit(read_manual(), "| Code | Gives |\n|---|---|\n", -1);

    g_assert_cmpuint(g_strv_length(parts), >, 3);
    for (char **part = parts + 1; *part; part++) {
        g_auto(GStrv) rows = g_strsplit(*part, "\n", -1);

        for (char **row = rows; **row == '|'; row++) {
            g_auto(GStrv) cells = g_strsplit(*row, "`", -1);

            g_assert_cmpuint(g_strv_length(cells), ==, 5);
            check_row(cells[1], cells[3]);
        }
    }
}

static void test_every_command_is_described(void)
{
    const char *manual = read_manual();

    for (int i = 0; i < PS_COMMAND_COUNT; i++)
        ps_assert_contains(manual, ps_command_signatures[i].name);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/script/manual/blocks", test_blocks);
    g_test_add_func("/script/manual/tables", test_tables);
    g_test_add_func("/script/manual/every-command", test_every_command_is_described);
    return g_test_run();
}
