/* Times the reading of a trace beside a plain read of the same file, and shows the peak memory.
 * Usage: bench-etl FILE. With "plain" or "compressed" and a number of seconds after it, it instead
 * writes a synthetic trace of 8 busy processors to FILE; 90 seconds are about 320 MB. */
#include "readers/etw/etl-writer.h"
#include "readers/profile/call-tree.h"
#include "support/options.h"
#include "support/reading.h"

#include <time.h>

#define MIB ((guint64)1024 * 1024)
#define PROCESSORS 8
#define PATHS 20000

/* Stacks of 10 to 59 frames that share their outer ones, as those of real programs do. */
static GPtrArray *make_paths(GRand *random)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < PATHS; i++) {
        GString *path = g_string_new("P0x400010");
        guint depth = g_rand_int_range(random, 10, 60);

        for (guint level = 2; level < depth; level++) {
            guint choice =
                level + 6 < depth ? i % (level * level) : (guint)g_rand_int_range(random, 0, 4000);
            g_autofree char *frame =
                g_strdup_printf("P%u|", (level % 7 < 3 ? 0x400000 : 0x800000) + choice * 16);

            g_string_prepend(path, frame);
        }
        g_ptr_array_add(paths, g_string_free(path, FALSE));
    }
    return paths;
}

static gboolean write_trace(const char *path, gboolean is_compressed, guint seconds, GError **error)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine((PsEtlSettings){
        .processors = PROCESSORS, .buffer_size = 65536, .codec = is_compressed ? 3 : 0});
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) paths = make_paths(random);

    for (gint64 i = 0; i < (gint64)seconds * 1000 * PROCESSORS; i++) {
        gint64 time = 1000 + i * 1000 / PROCESSORS;
        guint process = i % 3 == 0 ? 200 : 100;
        guint leaf = 0x800000 + g_rand_int_range(random, 0, 8);
        g_autofree char *stack = g_strdup_printf(
            "P%u|%s", leaf, (char *)paths->pdata[g_rand_int_range(random, 0, PATHS)]);

        ps_etl_writer_switch(etl, i % PROCESSORS, (int)process, (int)process + 1);
        ps_etl_put_sample(etl, time, process + 1, leaf);
        ps_etl_put_stack(etl, time + 2, time, process, process + 1, stack);
        if (i % 10 == 0)
            ps_etl_put(etl, time + 9, "1/10/3", "Z8|L4096|Z12|P%d|P1|D%d|L101", (int)(i % 997),
                       g_rand_int_range(random, 100, 9000));
        if (i % 2 == 0) {
            guint woken = i % 4 == 0 ? 101 : 201;

            ps_etl_put(etl, time + 11, "5/50/2", "L%u|Z4", woken);
            ps_etl_put(etl, time + 12, "5/36/2", "L%u|L%u|Z4|B6|B0|B5|Z9", woken, 302 - woken);
        }
        if (i % 50 == 0)
            ps_etl_put(etl, time + 15, PS_TEST_CLR "/143/1",
                       "Q1|Q7|Q%d|L16|L0|L8|WShop|WMethod%d|W|H9", 0x10000000 + (int)i, (int)i);
        if (i % 4 == 0)
            ps_etl_put(etl, time + 20, "9/11/2", "Z16|P0|W\\REGISTRY\\MACHINE\\%d",
                       (int)(i % 9973));
    }

    g_autoptr(GBytes) bytes = ps_etl_writer_finish(etl);
    return ps_output_save(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* Processor time, which other work on the machine disturbs less than the time that passes. */
static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static gboolean measure(const char *path, GError **error)
{
    g_autoptr(PsInput) input = ps_input_open(path, error);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autofree char *block = g_malloc(MIB);
    clock_t start = clock();

    if (input == NULL)
        return FALSE;
    g_ptr_array_add(inputs, input);
    for (guint64 offset = 0; ps_input_read_at(input, offset, block, MIB, NULL) > 0; offset += MIB)
        continue;
    g_print("Plain read   %6.2f s\n", seconds_since(start));

    start = clock();
    g_autoptr(PsEvidence) evidence =
        ps_test_read_evidence_inputs(inputs, &PS_EVIDENCE_OPTIONS_INIT, NULL, error);
    if (evidence == NULL)
        return FALSE;

    double seconds = seconds_since(start);
    double megabytes = (double)ps_input_get_size(input) / 1e6;
    double records = (double)((PsEvidenceFile *)evidence->files->pdata[0])->records;
    g_print(
        "Perfsleuth   %6.2f s for %.0f MB and %.0f records: %.0f MB/s, %.1f million records/s\n",
        seconds, megabytes, records, megabytes / seconds, records / seconds / 1e6);

    start = clock();
    g_autoptr(PsCallTree) tree = ps_call_tree_new(evidence->traces->pdata[0], PS_ACTIVITY_CPU,
                                                  PS_RANGE_ALL, PS_DETAIL_OFFSETS, NULL, error);
    if (tree == NULL)
        return FALSE;
    g_print("Call tree    %6.2f s for %u nodes\n", seconds_since(start), tree->nodes->len);
    ps_test_print_peak_memory();
    return TRUE;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    if (argc != 2 && (argc != 4 || g_file_test(argv[1], G_FILE_TEST_EXISTS))) {
        g_printerr("Usage: bench-etl FILE\n       bench-etl NEW-FILE plain|compressed SECONDS\n");
        return 2;
    }

    gboolean done = argc == 2 ? measure(argv[1], &error)
                              : write_trace(argv[1], g_str_equal(argv[2], "compressed"),
                                            g_ascii_strtoull(argv[3], NULL, 10), &error);
    if (!done)
        g_printerr("%s\n", error->message);
    return !done;
}
