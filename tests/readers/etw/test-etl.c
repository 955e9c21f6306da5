/* Reads synthetic traces, whose results follow from arithmetic. */
#include "readers/etw/etl-writer.h"
#include "readers/profile/call-tree.h"
#include "readers/profile/tables.h"
#include "support/options.h"

#define assert_table(evidence, key, rows)                                                          \
    g_assert_cmpstr(ps_test_evidence_table((evidence), (key)), ==, (rows))
#define assert_folded(evidence, activity, lines)                                                   \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *folded = fold((evidence), (activity), PS_RANGE_ALL, PS_DETAIL_OFFSETS);   \
        g_assert_cmpstr(folded, ==, (lines));                                                      \
    }                                                                                              \
    G_STMT_END

#define USUAL ((PsEtlSettings){0})

static char *fold(const PsEvidence *evidence, PsActivity activity, PsRange range,
                  PsCodeDetail detail)
{
    g_autoptr(PsCallTree) tree =
        ps_call_tree_new(evidence->traces->pdata[0], activity, range, detail, NULL, NULL);
    GString *text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);

    ps_call_tree_write_folded(tree, output);
    g_assert_true(ps_output_commit(output, NULL));
    return g_string_free(text, FALSE);
}

static PsEvidence *read_data(const void *data, gsize size, const PsEvidenceOptions *options,
                             GError **error)
{
    PsInput *input = ps_test_evidence_input("test.etl", data, (gssize)size);

    return ps_test_read_evidence((PsInput *[]){input, NULL}, options, error);
}

static PsEvidence *read_busy(PsEtlSettings settings, const PsEvidenceOptions *options)
{
    g_autoptr(GBytes) bytes = ps_test_busy_trace(settings);

    return read_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), options, NULL);
}

static void test_samples(void)
{
    static const PsEtlSettings variants[] = {
        {0}, {.codec = 2}, {.codec = 3}, {.codec = 4}, {.pointer_size = 4}, {.frequency = 3000000}};

    for (gsize i = 0; i < G_N_ELEMENTS(variants); i++) {
        PsEvidence *evidence = read_busy(variants[i], NULL);

        assert_table(evidence, "trace-cpu-by-process",
                     "app.exe (100)|800|200|600|800|20\ndb.exe (200)|200|0|200|200|5\n");
        assert_table(evidence, "trace-cpu-by-thread",
                     "app.exe (100)|101|800|200|600|800|20\ndb.exe (200)|201|200|0|200|200|5\n");
        ps_assert_contains(ps_test_evidence_table(evidence, "trace-cpu-by-module"),
                           "lib.dll|600|60|0|600|800|80\n");
        ps_assert_contains(ps_test_evidence_table(evidence, "trace-cpu-by-function"),
                           "ntoskrnl.exe+0x30|200|20|200|0|200|20\n");
        assert_folded(evidence, PS_ACTIVITY_CPU,
                      "app.exe (100);app.exe+0x10;lib.dll+0x20 600\n"
                      "app.exe (100);app.exe+0x10;lib.dll+0x20;ntoskrnl.exe+0x30 200\n"
                      "db.exe (200);db.exe+0x40 200\n");
        g_assert_cmpint(evidence->range.begin, ==, PS_TEST_ETL_START);
        g_assert_cmpint(evidence->range.end, ==, PS_TEST_ETL_START + 2 * PS_SECOND);
    }
}

static void test_series(void)
{
    PsEvidence *evidence = read_busy(USUAL, NULL);

    g_assert_cmpstr(ps_test_evidence_series(evidence, "\\\\WEB01\\Trace(1)\\% Processor Time"), ==,
                    "40 40 40 40 40 40 40 40 40 40 10 10 10 10 10 10 10 10 10 10");
    g_assert_cmpstr(ps_test_evidence_series(evidence, "\\\\WEB01\\Trace(1)\\% Privileged Time"), ==,
                    "10 10 10 10 10 10 10 10 10 10 0 0 0 0 0 0 0 0 0 0");
    g_assert_cmpstr(ps_test_evidence_series(evidence, "\\\\WEB01\\Trace(1)\\Hard Faults/sec"), ==,
                    "absent");
}

static void test_ranges(void)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    PsRange second = {PS_TEST_ETL_START + PS_SECOND, PS_TIME_NONE};
    PsEvidence *whole = read_busy(USUAL, NULL);
    g_autofree char *folded = fold(whole, PS_ACTIVITY_CPU, second, PS_DETAIL_NAMED);
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)ps_table_free);
    PsTraceQuery query = {whole->traces->pdata[0], second, 10, NULL, tables};

    g_assert_cmpstr(folded, ==, "db.exe (200);db.exe 200\n");
    g_assert_true(ps_trace_tabulate_activity(&query, PS_ACTIVITY_CPU, NULL));
    assert_table(&(PsEvidence){.tables = tables}, "trace-cpu-by-process",
                 "db.exe (200)|200|0|200|200|10\n");
    options.wall_range = second;
    assert_table(read_busy(USUAL, &options), "trace-cpu-by-process",
                 "db.exe (200)|200|0|200|200|10\n");
}

static void test_stack_parts(void)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);

    /* The user's part comes late, on another processor, by a key that then changes its meaning. */
    for (gint64 time = 1000; time <= 2000; time += 1000) {
        ps_etl_writer_switch(etl, 0, 0, -1);
        ps_etl_put_sample(etl, time, 101, PS_TEST_KERNEL + 1);
        ps_etl_put_stack(etl, time + 1, time, 100, 101, "P0xFFFFF80000000001|P0xFFFFF80000100002");
        ps_etl_writer_switch(etl, 1, 0, -1);
        ps_etl_put(etl, time + 500, "24/38/2", "T%d|L100|L101|P77", (int)time);
        ps_etl_put(etl, time + 600, time == 1000 ? "24/35/2" : "24/36/2", "P77|P%d|P0x123",
                   time == 1000 ? 0x400001 : 0x800002);
    }
    ps_etl_put_sample(etl, 3000, 201, 0x800005);
    ps_etl_put(etl, 3001, "24/38/2", "T3000|L200|L201|P77");
    ps_etl_put(etl, 4000, "15/46/2", "P0xFFFFF80000100009|L0|H1|B1|B0");
    ps_etl_put_sample(etl, 5000, 999, 0x400000);

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    assert_folded(evidence, PS_ACTIVITY_CPU,
                  "app.exe (100);(no module);app.exe+0x1;disk.sys+0x2;ntoskrnl.exe+0x1 1\n"
                  "app.exe (100);(no module);lib.dll+0x2;disk.sys+0x2;ntoskrnl.exe+0x1 1\n"
                  "db.exe (200);lib.dll+0x5 1\nIdle (0);disk.sys+0x9 1\n"
                  "(unknown process);(no module) 1\n");
    ps_assert_contains(ps_test_evidence_notes(evidence), "not in the trace were left out: 1.");
}

static void test_recursion(void)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);

    ps_etl_put_sample(etl, 1000, 101, 0x800001);
    ps_etl_put_stack(etl, 1001, 1000, 100, 101, "P0x800001|P0x400001|P0x800001|P0x800002");

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    g_autofree char *folded = fold(evidence, PS_ACTIVITY_CPU, PS_RANGE_ALL, PS_DETAIL_NAMED);
    assert_table(evidence, "trace-cpu-by-module",
                 "lib.dll|1|100|0|1|1|100\napp.exe|0|0|0|0|1|100\n");
    g_assert_cmpstr(folded, ==, "app.exe (100);lib.dll;app.exe;lib.dll 1\n");
}

static void test_reused_ids(void)
{
    PsEtlWriter *etl = ps_etl_writer_new(USUAL);

    /* The first is named only by its exit, and the last only by the closing rundown. */
    ps_etl_put_sample(etl, 1000, 11, 0x400001);
    ps_etl_put_image(etl, 2000, 2, 10, 0x400000, "\\old.exe");
    ps_etl_put_thread(etl, 2000, 2, 10, 11);
    ps_etl_put_process(etl, 2000, 2, 10, "old.exe");
    ps_etl_put_process(etl, 3000, 1, 10, "new;\n.exe");
    ps_etl_put_thread(etl, 3000, 1, 10, 11);
    ps_etl_put_sample(etl, 3500, 11, 0x400001);
    ps_etl_put_image(etl, 4000, 10, 10, 0x3F8000, "\\new.exe");
    ps_etl_put_sample(etl, 5000, 11, 0x400001);
    ps_etl_put_sample(etl, 6000, 21, 0x400001);
    ps_etl_put_process(etl, 9000, 4, 20, "late.exe");
    ps_etl_put_thread(etl, 9000, 4, 20, 21);
    ps_etl_put_image(etl, 9000, 4, 20, 0x400000, "\\late.exe");
    assert_folded(ps_etl_writer_read(etl, NULL), PS_ACTIVITY_CPU,
                  "new: .exe (10);(no module) 1\nnew: .exe (10);new.exe+0x8001 1\n"
                  "old.exe (10);old.exe+0x1 1\nlate.exe (20);late.exe+0x1 1\n");
}

static PsEvidence *read_short_life(gboolean include_private)
{
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);

    options.include_private = include_private;
    ps_etl_writer_switch(etl, 0, 100, 101);
    ps_etl_put_process(etl, 1000000, 1, 300, "job.exe");
    ps_etl_put_stack(etl, 1000001, 1000000, 100, 101, "P0x400007");
    ps_etl_put_thread(etl, 1000100, 1, 300, 301);
    ps_etl_put_stack(etl, 1000101, 1000100, 100, 101, "P0x400008");
    ps_etl_put(etl, 1000200, "5/72/2", "L300|L301|WWorker");
    ps_etl_put_image(etl, 1250000, 10, 300, 0x400000, "\\Device\\HarddiskVolume2\\Job.exe");
    ps_etl_put_sample(etl, 2000000, 301, 0x400000);
    ps_etl_put(etl, 3000000, "3/32/2", "L300|L9|L0|L0|P1|P2048|P4096|N8");
    ps_etl_put_process(etl, 3000000, 2, 300, "job.exe");
    ps_etl_put(etl, 4000000, "3/33/2", "L200|L9|L55|L0|P1|P700|P800|N4|P600|N3");
    return ps_etl_writer_read(etl, &options);
}

static void test_processes(void)
{
    PsEvidence *evidence = read_short_life(FALSE);

    assert_table(
        evidence, "trace-processes",
        "job.exe (300)|100|2025-03-20 09:00:01|2025-03-20 09:00:03|2000|0xC0000005|4096|2048||\n"
        "db.exe (200)|0|||||800|700|600|55\napp.exe (100)|0||||||||\n");
    g_assert_true(g_str_has_prefix(ps_test_evidence_table(evidence, "trace-images"),
                                   "job.exe (300)|C:\\Job.exe|2025-03-20 09:00:01|250||65536\n"));
    ps_assert_contains(ps_test_evidence_table(evidence, "trace-cpu-by-thread"), "|301 Worker|");
    assert_table(evidence, "trace-process-by-process-and-program", "app.exe (100)|job.exe|1\n");
    assert_folded(evidence, PS_ACTIVITY_PROCESS, "app.exe (100);app.exe+0x7 1\n");
    assert_folded(evidence, PS_ACTIVITY_THREAD, "app.exe (100);app.exe+0x8 1\n");
    ps_assert_lacks(ps_test_evidence_dump(evidence), "hunter2");
    ps_assert_contains(ps_test_evidence_dump(read_short_life(TRUE)), "job.exe --password hunter2");
}

static void test_disk(void)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine((PsEtlSettings){.frequency = 2000000});

    /* Reads of 0.125 s to 2.5 s, issued by app.exe and completed while db.exe runs. */
    for (int i = 1; i <= 20; i++) {
        ps_etl_writer_switch(etl, 0, 100, 101);
        ps_etl_put(etl, i * 100000, "1/12/2", "P0xAB");
        ps_etl_put_stack(etl, i * 100000 + 1, i * 100000, 100, 101, "P0x400001");
        ps_etl_writer_switch(etl, 1, 200, 201);
        ps_etl_put(etl, i * 100000 + 50, "1/10/2", "L0|L0|L4096|L0|Q0|P0xF1|P0xAB|D%d", i * 125000);
    }
    ps_etl_put(etl, 2100000, "4/35/2", "P0xF1|W\\Device\\HarddiskVolume2\\old.db");
    ps_etl_put(etl, 2100001, "4/32/2", "P0xF1|W\\Device\\HarddiskVolume2\\new.db");
    ps_etl_writer_switch(etl, 1, 0, -1);
    ps_etl_put(etl, 2200000, "1/11/3", "L0|L0|L512|L0|Q0|P0xF1|P0xAB|D250000|L201");
    ps_etl_put(etl, 2300050, "2/32/2", "T2297050|Q0|P0|P0xF1|L201|L8192");

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    assert_table(evidence, "trace-disk-by-operation",
                 "Read|20|81920|26250|1312.5|1250|2375|2500\nWrite|1|512|250|250|250|250|250\n");
    assert_table(evidence, "trace-disk-by-process-and-file",
                 "app.exe (100)|C:\\old.db|20|81920|26250|1312.5|2500\n"
                 "db.exe (200)|C:\\new.db|1|512|250|250|250\n");
    assert_table(evidence, "trace-fault-by-process-and-file",
                 "db.exe (200)|C:\\new.db|1|8192|3|3|3\n");
    assert_folded(evidence, PS_ACTIVITY_DISK, "app.exe (100);app.exe+0x1 20\ndb.exe (200) 1\n");
    g_assert_true(g_str_has_suffix(
        ps_test_evidence_series(evidence, "\\\\WEB01\\Trace(1)\\Disk Read Bytes/sec"),
        " 40960 0 0"));
    g_assert_true(g_str_has_suffix(
        ps_test_evidence_series(evidence, "\\\\WEB01\\Trace(1)\\Hard Faults/sec"), " 0 10"));
}

static void test_registry(void)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);

    ps_etl_writer_switch(etl, 0, 100, 101);
    ps_etl_put(etl, 2000, "9/16/2", "T1000|L0|L0|P0xC1|WTimeout");
    ps_etl_put_stack(etl, 2001, 2000, 100, 101, "P0x800001|P0x400002");
    ps_etl_put(etl, 6000, "9/16/2", "T3000|L0xC0000034|L0|P0xC1|WMissing");
    ps_etl_put(etl, 7000, "9/11/2", "T6500|L0|L0|P0xC1|WSub");
    ps_etl_put(etl, 8000, "9/10/2", "Q0|L0|L0|P0|W\\REGISTRY\\MACHINE\\New");
    ps_etl_put(etl, 9000, "9/25/2", "Q0|L0|L0|P0xC1|W\\REGISTRY\\MACHINE\\App");

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    assert_table(
        evidence, "trace-registry-by-key",
        "\\REGISTRY\\MACHINE\\App|2|1|4|2|3\n\\REGISTRY\\MACHINE\\App\\Sub|1|0|0.5|0.5|0.5\n"
        "\\REGISTRY\\MACHINE\\New|1|0|||\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "trace-registry-by-process-and-operation"),
                       "app.exe (100)|Query value|2|1|4|2|3\n");
    assert_folded(evidence, PS_ACTIVITY_REGISTRY,
                  "app.exe (100) 3\napp.exe (100);app.exe+0x2;lib.dll+0x1 1\n");
}

static void test_files(void)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);

    ps_etl_writer_switch(etl, 0, 100, 101);
    ps_etl_put(etl, 1000, "4/64/3", "P1|P0xB1|L101|Z12|W\\Device\\HarddiskVolume2\\a.txt");
    ps_etl_put(etl, 2000, "4/76/3", "P1|P0|L0");
    ps_etl_put(etl, 3000, "4/67/3", "Q0|P1|P0xB1|P0xF9|L101|L300|L0");
    ps_etl_put_stack(etl, 3001, 3000, 100, 101, "P0x800001");
    ps_etl_put(etl, 6000, "4/76/3", "P1|P0|L0xC0000011");
    ps_etl_put(etl, 7000, "4/64/2", "P2|P101|P0xB2|Z12|W\\b.txt");
    ps_etl_put(etl, 8000, "4/68/2", "Q0|P3|P101|P0xB2|P0xF8|L70|L0");

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    assert_table(evidence, "trace-file-by-file", "C:\\a.txt|2|1|300|4|2|3\n\\b.txt|2|0|70|||\n");
    assert_table(evidence, "trace-file-by-module", "lib.dll|1|25|0|1|1|25\n");
}

static void test_drivers_and_the_rest(void)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);

    ps_etl_writer_switch(etl, 0, 0, -1);
    ps_etl_put(etl, 1000, "15/68/2", "T700|P0xFFFFF80000100010");
    ps_etl_put(etl, 2000, "15/67/2", "T1900|P0xFFFFF80000100020|B1|H5|B0");
    ps_etl_put(etl, 3000, "15/69/2", "T2990|P0xFFFFF80000000020");
    ps_etl_put(etl, 4000, "15/51/2", "P1");
    ps_etl_put_stack(etl, 4001, 4000, 100, 101, "P0x400003");
    ps_etl_put(etl, 4500, "15/51/2", "P1");
    ps_etl_writer_switch(etl, 0, 200, 201);
    ps_etl_put(etl, 5000, "2/98/2", "P0x5000|P8192|L200|L0x1000");
    ps_etl_put_stack(etl, 5001, 5000, 200, 201, "P0x400001");
    ps_etl_put(etl, 5500, "2/98/2", "P0x9000|P1000000|L200|L0x2000");
    ps_etl_put(etl, 6000, "16/33/2", "P1|P48|P2|L0");
    ps_etl_put_stack(etl, 6001, 6000, 200, 201, "P0x800001");

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    assert_table(evidence, "trace-driver-by-driver",
                 "disk.sys|2|0.4|4|0.2|0.3\nntoskrnl.exe|1|0.01|0.1|0.01|0.01\n");
    assert_table(evidence, "trace-other-by-operation", "System call|1\n");
    assert_folded(evidence, PS_ACTIVITY_OTHER, "app.exe (100);app.exe+0x3 1\n");
    assert_folded(evidence, PS_ACTIVITY_ALLOCATION,
                  "db.exe (200);db.exe+0x1 8192\ndb.exe (200);lib.dll+0x1 48\n");
}

static void test_recorded_and_lost(void)
{
    PsEtlWriter *etl =
        ps_etl_writer_new_machine((PsEtlSettings){.lost_events = 12, .lost_buffers = 2});

    ps_etl_put(etl, 10, "0/5/2", "L0x107|Z28");
    ps_etl_put(etl, 20, "0/32/2", "Z32");

    PsEvidence *evidence = ps_etl_writer_read(etl, NULL);
    const char *contents = ps_test_evidence_table(evidence, "trace-contents");
    ps_assert_contains(contents, "Disk I/O|recorded|0|0|");
    ps_assert_contains(contents, "CPU samples|not recorded|||");
    ps_assert_contains(contents, "Registry operations|not recorded|||");
    ps_assert_contains(contents, "Lost events|lost|12|");
    ps_assert_contains(contents, "Lost buffers of events|lost|2|");
    ps_assert_contains(ps_test_evidence_notes(evidence), "(events: 12, whole buffers: 2)");
    ps_assert_lacks(ps_test_evidence_notes(read_busy(USUAL, NULL)), "lost");
}

static void test_damage(void)
{
    gsize size;
    g_autofree guint8 *data = g_bytes_unref_to_data(ps_test_busy_trace(USUAL), &size);
    g_autoptr(GError) error = NULL;

    ps_assert_contains(ps_test_evidence_notes(read_data(data, 3 * 4096 + 100, NULL, NULL)),
                       "no whole buffer at byte 12288");
    data[5 * 4096 + 72 + 3] = 0;
    ps_assert_contains(ps_test_evidence_notes(read_data(data, size, NULL, NULL)),
                       "damage: 1, the first at byte 20480");
    memset(data + 72 + 32 + 256, 0, 8);
    g_assert_null(read_data(data, size, NULL, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_DAMAGED);
}

/* A circular file has its newest buffers first. */
static void test_wrapped(void)
{
    gsize size;
    g_autofree guint8 *data = g_bytes_unref_to_data(ps_test_busy_trace(USUAL), &size);
    g_autofree guint8 *wrapped = g_memdup2(data, size);
    gsize half = size / 4096 / 2 * 4096;

    memcpy(wrapped + 4096, data + half, size - half);
    memcpy(wrapped + 4096 + size - half, data + 4096, half - 4096);
    g_assert_cmpstr(ps_test_evidence_dump(read_data(wrapped, size, NULL, NULL)), ==,
                    ps_test_evidence_dump(read_data(data, size, NULL, NULL)));
}

static void sum_cb(const PsTraceEvent *event, gpointer sum)
{
    *(guint64 *)sum += event->size;
}

static void test_spilling(void)
{
    g_autoptr(PsTrace) trace = ps_trace_new("spilled", 0);
    guint64 sum = 0;

    for (guint i = 1; i <= 5000; i++)
        ps_trace_add_event(trace, PS_ACTIVITY_DISK, &(PsTraceEvent){.time = i, .size = i});
    g_assert_true(ps_trace_seal(trace, NULL));
    g_assert_true(
        ps_trace_foreach(trace, PS_ACTIVITY_DISK, (PsRange){1001, 4000}, sum_cb, &sum, NULL, NULL));
    g_assert_cmpuint(sum, ==, 3000 * (1001 + 4000) / 2);
}

static void test_mutations(gconstpointer name)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autofree char *seed = NULL;
    gsize size;
    guint readable = 0;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "fuzz/seeds/etl", name, NULL), &seed, &size, NULL));
    for (guint round = 0; round < 150; round++) {
        g_autofree guint8 *data = g_memdup2(seed, size);
        g_autoptr(GError) error = NULL;

        for (guint i = 0; i < 12; i++)
            data[g_rand_int_range(random, 0, (gint32)size)] = g_rand_int(random);

        PsEvidence *evidence = read_data(data, size, NULL, &error);
        g_assert_true(evidence != NULL ? g_utf8_validate(ps_test_evidence_dump(evidence), -1, NULL)
                                       : error->domain == PS_ERROR);
        readable += evidence != NULL;
    }
    g_assert_cmpuint(readable, >, 100);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/etl/samples", test_samples);
    g_test_add_func("/etl/series", test_series);
    g_test_add_func("/etl/ranges", test_ranges);
    g_test_add_func("/etl/stack-parts", test_stack_parts);
    g_test_add_func("/etl/recursion", test_recursion);
    g_test_add_func("/etl/reused-ids", test_reused_ids);
    g_test_add_func("/etl/processes", test_processes);
    g_test_add_func("/etl/disk", test_disk);
    g_test_add_func("/etl/registry", test_registry);
    g_test_add_func("/etl/files", test_files);
    g_test_add_func("/etl/drivers-and-the-rest", test_drivers_and_the_rest);
    g_test_add_func("/etl/recorded-and-lost", test_recorded_and_lost);
    g_test_add_func("/etl/damage", test_damage);
    g_test_add_func("/etl/wrapped", test_wrapped);
    g_test_add_func("/etl/spilling", test_spilling);
    g_test_add_data_func("/etl/mutations/kernel", "every-kind.etl", test_mutations);
    g_test_add_data_func("/etl/mutations/runtime", "runtime-and-waits.etl", test_mutations);
    return g_test_run();
}
