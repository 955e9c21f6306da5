/* Real traces against the facts that TraceEvent, Windows and a second reader found in them. */
#include "readers/etw/file/container.h"
#include "readers/evidence-fixture.h"
#include "readers/profile/tables.h"
#include "readers/symbols/pdb.h"
#include "support/options.h"
#include "support/reading.h"

#include <json-glib/json-glib.h>

typedef struct {
    JsonObject *facts;
    const PsEvidence *evidence;
    const PsTrace *trace;
    PsEvidence whole; /* Only its tables are set, with every row. */
} Case;

static JsonNode *get_fact(const Case *self, const char *name)
{
    return json_object_has_member(self->facts, name)
               ? json_object_get_member(json_object_get_object_member(self->facts, name), "value")
               : NULL;
}

static JsonObject *get_object(const Case *self, const char *name)
{
    return get_fact(self, name) != NULL ? json_node_get_object(get_fact(self, name)) : NULL;
}

static PsTime parse_time(JsonArray *range, guint index)
{
    g_autofree char *microseconds = g_strndup(json_array_get_string_element(range, index), 26);
    PsTime time;

    g_assert_true(ps_time_parse_iso(microseconds, &time, NULL));
    return time;
}

/* The cell of the row whose first cell ends with `name`. */
static PsCell find_cell(const Case *self, const char *key, const char *name, const char *column)
{
    const PsTable *table = ps_test_evidence_find_table(&self->whole, key);

    for (guint i = 0; i < table->row_count * table->column_count; i++) {
        guint row = i / table->column_count;

        if (g_str_has_suffix(ps_table_get_cell(table, row, 0).text, name) &&
            g_str_equal(table->columns[i % table->column_count].key, column))
            return ps_table_get_cell(table, row, i % table->column_count);
    }
    g_error("%s has no %s for %s", key, column, name);
}

static void check_ranking(const Case *self, const char *fact, const char *key, const char *column,
                          double surplus)
{
    JsonArray *pairs =
        get_fact(self, fact) != NULL ? json_node_get_array(get_fact(self, fact)) : NULL;

    for (guint i = 0; pairs != NULL && i < json_array_get_length(pairs); i++) {
        JsonArray *pair = json_array_get_array_element(pairs, i);
        const char *name = json_array_get_string_element(pair, 0);
        double expected = json_array_get_double_element(pair, 1);

        /* The reference does not read .NET methods, and check_runtime() covers those. */
        if (g_str_equal(name, "?"))
            continue;
        if (g_str_has_prefix(name, "\\Device\\"))
            name = strchr(name + strlen("\\Device\\"), '\\');
        g_assert_cmpfloat(find_cell(self, key, name, column).number, >=, expected);
        g_assert_cmpfloat(find_cell(self, key, name, column).number, <=, expected + surplus);
    }
}

static void check_counts(const Case *self)
{
    static const char *const kinds[PS_ACTIVITIES][3] = {
        [PS_ACTIVITY_DISK] = {"DiskIO/Read", "DiskIO/Write", "DiskIO/FlushBuffers"},
        [PS_ACTIVITY_FAULT] = {"Memory/HardFault"},
        [PS_ACTIVITY_PROCESS] = {"Process/Start"},
        [PS_ACTIVITY_THREAD] = {"Thread/Start"},
        [PS_ACTIVITY_IMAGE] = {"Image/Load"},
    };
    const PsEvidenceFile *file = self->evidence->files->pdata[0];
    JsonArray *range = json_node_get_array(get_fact(self, "record_time_range"));
    JsonObject *header = get_object(self, "header");

    g_assert_cmpuint(file->records, ==, json_node_get_int(get_fact(self, "records")));
    g_assert_cmpuint(file->skipped, ==, 0);
    g_assert_cmpint(file->range.begin, ==, parse_time(range, 0));
    g_assert_cmpint(file->range.end, ==, parse_time(range, 1));
    g_assert_cmpuint(self->trace->windows_build, ==, json_object_get_int_member(header, "build"));
    g_assert_cmpuint(self->trace->processors, ==, json_object_get_int_member(header, "cpus"));
    g_assert_cmpuint(self->trace->lost_events, ==,
                     json_object_get_int_member(header, "events_lost"));
    for (PsActivity activity = PS_ACTIVITY_DRIVER; activity < PS_ACTIVITY_OTHER; activity++) {
        guint64 count = 0;

        if (kinds[activity][0] == NULL)
            continue;
        for (guint i = 0; i < 3 && kinds[activity][i] != NULL; i++)
            count += json_object_get_int_member_with_default(get_object(self, "counts"),
                                                             kinds[activity][i], 0);
        g_assert_cmpuint(self->trace->events[activity].count, ==, count);
    }
}

static void check_image_loads(const Case *self)
{
    JsonObject *loads = get_object(self, "image_loads_by_name");
    g_autoptr(GList) names = loads != NULL ? json_object_get_members(loads) : NULL;

    for (const GList *name = names; name != NULL; name = name->next) {
        gint64 count = 0;

        for (guint i = 0; i < self->trace->images->len; i++) {
            const PsTraceImage *image = &g_array_index(self->trace->images, PsTraceImage, i);
            const char *path = ps_trace_get_text(self->trace, image->path);

            count += image->load != PS_TIME_NONE &&
                     g_ascii_strcasecmp(strrchr(path, '\\') + 1, name->data) == 0;
        }
        g_assert_cmpint(count, ==, json_object_get_int_member(loads, name->data));
    }
}

static void check_processes(const Case *self)
{
    JsonArray *started = json_node_get_array(get_fact(self, "processes_started"));
    PsTime origin = ((PsEvidenceFile *)self->evidence->files->pdata[0])->range.begin;

    for (guint i = 0; i < json_array_get_length(started); i++) {
        JsonObject *process = json_array_get_object_element(started, i);
        g_autofree char *name =
            g_strdup_printf("%s (%d)", json_object_get_string_member(process, "name"),
                            (int)json_object_get_int_member(process, "pid"));
        PsTime start = find_cell(self, "trace-processes", name, "start").time;
        PsTime exit = find_cell(self, "trace-processes", name, "exit").time;

        g_assert_cmpint(
            g_ascii_strtoll(find_cell(self, "trace-processes", name, "parent").text, NULL, 10), ==,
            json_object_get_int_member(process, "parent"));
        g_assert_cmpfloat_with_epsilon((double)(start - origin) / 1000,
                                       json_object_get_double_member(process, "start_ms"), 0.002);
        if (json_object_get_null_member(process, "stop_ms"))
            g_assert_cmpint(exit, ==, PS_TIME_NONE);
        else
            g_assert_cmpfloat_with_epsilon((double)(exit - origin) / 1000,
                                           json_object_get_double_member(process, "stop_ms"),
                                           0.002);
    }
}

static void check_profile(const Case *self)
{
    static const char *const measures[] = {"bytes", "p50_ms", "p95_ms", "max_ms"};
    const PsTraceEvents *samples = &self->trace->events[PS_ACTIVITY_CPU];
    JsonObject *stacks = get_object(self, "sample_stacks");

    g_assert_cmpuint(samples->count, ==,
                     json_node_get_int(get_fact(self, "samples_excluding_plain_idle")));
    g_assert_cmpuint(samples->with_stack, ==, json_object_get_int_member(stacks, "with_stack"));
    check_ranking(self, "top_processes_by_samples", "trace-cpu-by-process", "samples", 0);
    check_ranking(self, "top_modules_exclusive", "trace-cpu-by-module", "exclusive", 0);
    check_ranking(self, "functions_resolved_exclusive", "trace-cpu-by-function", "exclusive", 0);
    check_ranking(self, "top_files_by_disk_bytes", "trace-disk-by-file", "bytes", 0);
    check_ranking(self, "top_processes_by_hard_faults", "trace-fault-by-process", "count", 0);

    /* The reference counts stacks alone. Here the sampled address always counts too, so that an
     * inclusive weight is never below the exclusive one. */
    check_ranking(self, "top_modules_inclusive", "trace-cpu-by-module", "inclusive",
                  (double)samples->count - json_object_get_double_member(stacks, "leaf_equals_ip"));
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(measures); i++) {
        const char *kind = i % 2 ? "DiskIO/Read" : "DiskIO/Write";
        JsonObject *expected = json_object_get_object_member(get_object(self, "disk"), kind);

        g_assert_cmpfloat_with_epsilon(
            find_cell(self, "trace-disk-by-operation", strchr(kind, '/') + 1, measures[i / 2])
                .number,
            json_object_get_double_member(expected, measures[i / 2]), 0.00005);
    }
}

/* The sum of TraceEvent's counts for the kinds of event that match. */
static guint64 count_in_baseline(const char *baseline, const char *kinds)
{
    g_autofree char *pattern = g_strdup_printf("^COUNT (?:%s):(\\d+)", kinds);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    guint64 sum = 0;

    for (g_regex_match(regex, baseline, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *count = g_match_info_fetch(match, 1);

        sum += g_ascii_strtoull(count, NULL, 10);
    }
    return sum;
}

typedef struct {
    const PsTrace *trace;
    guint samples;
    guint unnamed;
} Naming;

static void count_unnamed_cb(const PsTraceEvent *sample, gpointer data)
{
    Naming *self = data;
    const PsTrace *trace = self->trace;
    const char *name = ps_trace_get_text(trace, ps_trace_get_process(trace, sample->process)->name);

    if (g_ascii_strncasecmp(name, "test.", 5) != 0)
        return;
    self->samples++;
    self->unnamed +=
        g_array_index(trace->frames, PsTraceFrame, ps_trace_get_leaf(trace, sample->stack))
            .module == 0;
}

static void check_runtime(const Case *self, const char *name)
{
    static const char *const kinds[PS_ACTIVITIES] = {
        [PS_ACTIVITY_GC] = "Microsoft-Windows-DotNETRuntime/GC/Stop",
        [PS_ACTIVITY_OBJECTS] = "Microsoft-Windows-DotNETRuntime/GC/AllocationTick",
        [PS_ACTIVITY_EXCEPTION] = "Microsoft-Windows-DotNETRuntime/Exception/Start",
        [PS_ACTIVITY_CONTENTION] = "Microsoft-Windows-DotNETRuntime/Contention/Start",
        [PS_ACTIVITY_NETWORK] = "Windows Kernel/(?:Tcp|Udp)Ip/(?:Send|Recv|Retransmit)(?:IPV6)?",
    };
    g_autofree char *stem = g_strndup(name, strlen(name) - strlen("etl.zip"));
    g_autofree char *file = g_strconcat(stem, "baseline.txt", NULL);
    const char *baseline = ps_test_read(ps_test_corpus(file));
    Naming naming = {self->trace};

    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        if (kinds[activity] != NULL)
            g_assert_cmpuint(self->trace->events[activity].count, ==,
                             count_in_baseline(baseline, kinds[activity]));
    }
    g_assert_cmpfloat(
        find_cell(self, "trace-providers", "Kernel-EventTracing", "events").number, ==,
        (double)count_in_baseline(baseline, "Microsoft-Windows-Kernel-EventTracing/.*"));
    g_assert_true(ps_trace_foreach(self->trace, PS_ACTIVITY_CPU, PS_RANGE_ALL, count_unnamed_cb,
                                   &naming, NULL, NULL));
    g_test_message("%u of %u samples are unnamed", naming.unnamed, naming.samples);
    g_assert_cmpuint(naming.samples, >, 1000);
    g_assert_cmpuint(naming.unnamed, <, naming.samples / 20);
}

static void check_symbol_file(const Case *self, PsInput *input)
{
    g_autofree char *path = g_strdelimit(g_strdup(ps_input_get_name(input)), "\\", '/');
    const char *name = strrchr(path, '/') + 1;
    g_autoptr(PsPdb) pdb = ps_pdb_read(input, NULL, NULL);
    PsPdbIdentity identity;

    g_assert_nonnull(pdb);
    g_assert_true(ps_pdb_read_identity(input, &identity, NULL));

    g_autofree char *key = ps_pdb_identity_to_key(&identity);
    g_assert_cmpint(
        g_ascii_strcasecmp(key, json_object_get_string_member(get_object(self, "pdb_keys"), name)),
        ==, 0);
}

static void test_sample(gconstpointer name)
{
    const char *path = ps_test_corpus(name);

    if (path == NULL)
        return;

    g_autoptr(JsonNode) root =
        json_from_string(ps_test_read(ps_test_corpus("evidence-expected.json")), NULL);
    g_autoptr(GPtrArray) members = ps_inputs_expand((const char *[]){path, NULL}, NULL, NULL, NULL);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)ps_table_free);
    Case self = {json_object_get_object_member(
                     json_object_get_object_member(json_node_get_object(root), "samples"), name),
                 .whole.tables = tables};

    for (guint i = 0; i < members->len; i++) {
        if (ps_test_sniff_evidence(members->pdata[i]) == PS_EVIDENCE_ETW)
            g_ptr_array_add(inputs, members->pdata[i]);
        if (ps_pdb_sniff(members->pdata[i]))
            check_symbol_file(&self, members->pdata[i]);
    }

    g_autoptr(PsEvidence) evidence =
        ps_test_read_evidence_inputs(inputs, &PS_EVIDENCE_OPTIONS_INIT, NULL, NULL);
    self.evidence = evidence;
    self.trace = evidence->traces->pdata[0];
    ps_assert_lacks(ps_test_evidence_notes(evidence), "left out");
    check_counts(&self);
    check_image_loads(&self);
    if (get_fact(&self, "sample_stacks") == NULL)
        return;

    PsTraceQuery query = {self.trace, PS_RANGE_ALL, G_MAXUINT, NULL, tables};
    ps_trace_tabulate_processes(&query);
    for (PsActivity activity = 0; activity <= PS_ACTIVITY_FAULT; activity++)
        g_assert_true(ps_trace_tabulate_activity(&query, activity, NULL));
    ps_trace_tabulate_providers(&query);
    check_runtime(&self, name);
    check_processes(&self);
    check_profile(&self);
}

static void test_counter_log(void)
{
    const char *path = ps_test_corpus("blg/win8-cpu-disk.blg");
    g_autoptr(PsInput) input = path != NULL ? ps_input_open(path, NULL) : NULL;

    if (input == NULL)
        return;
    g_assert_true(ps_etl_sniff(input));
    g_assert_cmpint(ps_test_sniff_evidence(input), ==, PS_EVIDENCE_NONE);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_data_func("/etl-corpus/compressed", "etl/net.4.5.2.x64.etl.zip", test_sample);
    g_test_add_data_func("/etl-corpus/with-symbols", "etl/net.4.5.x86.etl.zip", test_sample);
    g_test_add_data_func("/etl-corpus/shutdown", "etl/ShutdownPerfDiagLogger.etl", test_sample);
    g_test_add_data_func("/etl-corpus/user-mode", "etl/HTTP_Server.etl", test_sample);
    g_test_add_data_func("/etl-corpus/32-bit", "etl/image_data_32_v2.etl", test_sample);
    g_test_add_func("/etl-corpus/counter-log", test_counter_log);
    return g_test_run();
}
