/* .NET, waits, the network and providers in synthetic traces, whose results follow from arithmetic.
 */
#include "readers/etw/etl-writer.h"
#include "readers/profile/call-tree.h"
#include "support/options.h"

#define assert_table(evidence, key, rows)                                                          \
    g_assert_cmpstr(ps_test_evidence_table((evidence), (key)), ==, (rows))

#define USUAL ((PsEtlSettings){0})
#define SHOP "{11111111-2222-3333-4444-555555555555}"

static void assert_folded(const PsEvidence *evidence, PsActivity activity, const char *lines)
{
    g_autoptr(PsCallTree) tree = ps_call_tree_new(evidence->traces->pdata[0], activity,
                                                  PS_RANGE_ALL, PS_DETAIL_OFFSETS, NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PsOutput) output = ps_output_new_for_string(text);

    ps_call_tree_write_folded(tree, output);
    g_assert_true(ps_output_commit(output, NULL));
    g_assert_cmpstr(text->str, ==, lines);
}

static PsEvidence *read_with(void (*write)(PsEtlWriter *), PsEtlSettings settings,
                             gboolean is_private)
{
    PsEtlWriter *etl = ps_etl_writer_new_machine(settings);
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    options.include_private = is_private;
    ps_etl_writer_switch(etl, 0, 100, 101);
    write(etl);
    return ps_etl_writer_read(etl, &options);
}

static void put_method(PsEtlWriter *etl, gint64 time, const char *kind, guint address,
                       const char *name)
{
    ps_etl_put(etl, time, kind, "Q1|Q7|Q%u|L256|L0|L8|WShop.Cart|W%s|Wvoid ()|H9", address, name);
}

static void write_methods(PsEtlWriter *etl)
{
    put_method(etl, 100, PS_TEST_CLR "/143/1", 0x20000, "First");
    for (gint64 time = 200; time < 240; time += 10)
        ps_etl_put_sample(etl, time, 101, 0x20010);
    put_method(etl, 300, PS_TEST_CLR "/144/1", 0x20000, "First");
    ps_etl_put_sample(etl, 400, 101, 0x20010);
    put_method(etl, 500, PS_TEST_CLR "/143/2", 0x20008, "Second");
    for (gint64 time = 600; time < 630; time += 10)
        ps_etl_put_sample(etl, time, 101, 0x20010);
    ps_etl_put_sample(etl, 700, 201, 0x20010);

    /* Only the rundown names this one, which was compiled ahead into an image. */
    ps_etl_put_sample(etl, 800, 101, 0x800110);
    ps_etl_put_sample(etl, 810, 101, 0x8001FF);
    put_method(etl, 900, PS_TEST_CLR_RUNDOWN "/144/1", 0x800100, "Old");
    ps_etl_put(etl, 910, PS_TEST_CLR_RUNDOWN "/154/2", "Q7|Q1|L8|L0|WC:\\Site\\Shop.dll|W|H9");
    ps_etl_put(etl, 920, PS_TEST_CLR "/143/1", "Q1|Q7|Q5");
}

static void test_methods(void)
{
    PsEvidence *evidence = read_with(write_methods, USUAL, FALSE);

    assert_folded(
        evidence, PS_ACTIVITY_CPU,
        "app.exe (100);shop.dll!Shop.Cart.First 4\napp.exe (100);shop.dll!Shop.Cart.Second 3\n"
        "app.exe (100);shop.dll!Shop.Cart.Old 2\napp.exe (100);(no module) 1\n"
        "db.exe (200);(no module) 1\n");
    g_assert_cmpuint(((PsEvidenceFile *)evidence->files->pdata[0])->skipped, ==, 1);
}

static void write_collections(PsEtlWriter *etl)
{
    /* A background collection with pauses of 2 and 3 ms, and a blocking one of 10 ms within it. */
    ps_etl_put(etl, 1000, PS_TEST_CLR "/9/1", "L1|L0|H9");
    ps_etl_put(etl, 1500, PS_TEST_CLR "/1/2", "L1|L2|L4|L1|H9|Q0");
    ps_etl_put(etl, 3000, PS_TEST_CLR "/3/1", "H9");
    ps_etl_put(etl, 10000, PS_TEST_CLR "/9/1", "L1|L1|H9");
    ps_etl_put(etl, 11000, PS_TEST_CLR "/1/2", "L2|L0|L0|L0|H9|Q0");
    ps_etl_put(etl, 19000, PS_TEST_CLR "/2/1", "L2|L0|H9");
    ps_etl_put(etl, 20000, PS_TEST_CLR "/3/1", "H9");
    ps_etl_put(etl, 30000, PS_TEST_CLR "/9/1", "L6|L2|H9");
    ps_etl_put(etl, 33000, PS_TEST_CLR "/3/1", "H9");

    /* A debugger's suspension is no pause of the collector. */
    ps_etl_put(etl, 40000, PS_TEST_CLR "/9/1", "L5|L2|H9");
    ps_etl_put(etl, 80000, PS_TEST_CLR "/3/1", "H9");
    ps_etl_put(etl, 90000, PS_TEST_CLR "/2/1", "L1|L2|H9");
}

static void test_collections(void)
{
    assert_table(read_with(write_collections, USUAL, FALSE), "trace-gc",
                 "app.exe (100)|Generation 0|Small allocation|1|10|10|10\n"
                 "app.exe (100)|Generation 2, background|Large allocation|1|5|5|5\n");
}

static void write_runtime_events(PsEtlWriter *etl)
{
    ps_etl_put(etl, 100000, PS_TEST_CLR "/10/3", "L5|L0|H9|Q100000|P1|WSystem.String|L0|P2");
    ps_etl_put(etl, 100001, PS_TEST_CLR "/82/0", "H9|H0|L2|P0x800001|P0x400002");
    ps_etl_put(etl, 101000, PS_TEST_CLR "/10/3", "L5|L1|H9|Q5000000000|P1|WSystem.Byte[]|L0|P2");
    ps_etl_put(etl, 102000, PS_TEST_CLR "/80/1", "WShop.SoldOut|Wcard hunter2|P1|L0|H0|H9");
    ps_etl_put(etl, 103000, PS_TEST_CLR "/81/1", "B0|H9");
    ps_etl_put_stack(etl, 103001, 103000, 100, 101, "P0x400007");
    ps_etl_put(etl, 110000, PS_TEST_CLR "/91/0", "B0|H9");
    ps_etl_put(etl, 111000, PS_TEST_CLR "/81/1", "B0|H9");
    ps_etl_put_sample(etl, 114000, 201, 0x400000);
}

static void test_runtime_events(void)
{
    for (guint pointer_size = 4; pointer_size <= 8; pointer_size += 4) {
        PsEvidence *evidence = read_with(write_runtime_events, (PsEtlSettings){pointer_size}, TRUE);

        ps_assert_contains(ps_test_evidence_table(evidence, "trace-objects-by-type"),
                           "System.String|1|100000\n");
        g_assert_cmpfloat(
            ps_table_get_cell(ps_test_evidence_find_table(evidence, "trace-objects-by-type"), 0, 2)
                .number,
            ==, 5e9);
        ps_assert_contains(ps_test_evidence_table(evidence, "trace-objects-by-module"),
                           "lib.dll|100000|");
        assert_table(evidence, "trace-exception-by-type", "Shop.SoldOut|1\n");
        ps_assert_lacks(ps_test_evidence_dump(evidence), "card");

        /* The second wait had not ended with the trace. */
        assert_table(evidence, "trace-contention-by-process", "app.exe (100)|2|10|5|7\n");
        ps_assert_contains(ps_test_evidence_table(evidence, "trace-contention-by-module"),
                           "app.exe|7000|70|");
    }
}

static void put_switch(PsEtlWriter *etl, gint64 time, guint to, guint from, guint reason,
                       guint state)
{
    ps_etl_put(etl, time, "5/36/2", "L%u|L%u|Z4|B%u|B0|B%u|Z9", to, from, reason, state);
}

static void write_waits(PsEtlWriter *etl)
{
    ps_etl_writer_switch(etl, 0, 0, -1);
    put_switch(etl, 200000, 201, 101, 17, 5);
    ps_etl_put(etl, 240000, "5/50/2", "L101|B0|B0|B0|B0");
    put_switch(etl, 242000, 101, 201, 32, 1);
    ps_etl_put_stack(etl, 242001, 242000, 100, 101, "P0x800004|P0x400003");
    put_switch(etl, 245000, 201, 101, 4, 5);
    ps_etl_put(etl, 255000, "5/50/2", "L101|B0|B0|B1|B0");
    put_switch(etl, 256000, 101, 201, 6, 5);
    ps_etl_put_stack(etl, 256001, 256000, 100, 101, "P0x400005");
    put_switch(etl, 276000, 0, 101, 0, 4);
    ps_etl_put(etl, 277000, "5/36/2", "L101");
}

static void test_waits(void)
{
    PsEvidence *evidence = read_with(write_waits, USUAL, FALSE);

    assert_table(evidence, "trace-waits",
                 "app.exe (100)|101|WrLpcReply|db.exe (200), thread 201|1|40|40|40\n"
                 "db.exe (200)|201|UserRequest|(still blocked at the end)|1|20|20|20\n"
                 "app.exe (100)|101|DelayExecution|(interrupt or timer)|1|10|10|10\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "trace-ready-by-process"),
                       "app.exe (100)|2|3|1.5|2\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "trace-ready-by-process"),
                       "db.exe (200)|1|3|3|3\n");
    assert_folded(evidence, PS_ACTIVITY_WAIT,
                  "app.exe (100);app.exe+0x3;lib.dll+0x4 40000\napp.exe (100);app.exe+0x5 10000\n"
                  "db.exe (200) 20000\n");
    g_assert_cmpuint(((PsEvidenceFile *)evidence->files->pdata[0])->skipped, ==, 1);
}

static void write_network(PsEtlWriter *etl)
{
    ps_etl_put(etl, 300000, "6/10/2", "L200|L3000|B192|B0|B2|B7|L1|B1|B187|H9|Z16");
    ps_etl_put(etl, 301000, "6/14/2", "L200|L1000|B192|B0|B2|B7|L1|B1|B187|H9|Z8");
    ps_etl_put(etl, 302000, "8/27/2", "L100|L50|Z16|B0x20|B1|B0x0d|B0xb8|Z11|B5|H9|B0|B53|Z8");
}

static void test_network(void)
{
    PsEvidence *evidence = read_with(write_network, USUAL, FALSE);

    assert_table(evidence, "trace-network-by-process-and-operation",
                 "db.exe (200)|TCP send|1|3000\ndb.exe (200)|TCP retransmission|1|1000\n"
                 "app.exe (100)|UDP receive|1|50\n");
    assert_table(evidence, "trace-network-by-process-and-address", "");
    assert_table(read_with(write_network, USUAL, TRUE), "trace-network-by-process-and-address",
                 "db.exe (200)|192.0.2.7:443|2|4000\napp.exe (100)|[2001:db8::5]:53|1|50\n");
}

static void write_providers(PsEtlWriter *etl)
{
    static const char traits[] = "H15|H12|H1|H7|H7|AShop";

    for (gint64 time = 400000; time < 400003; time++)
        ps_etl_put(etl, time, SHOP "/0/0+",
                   "%s|H30|H11|H0|H22|H22|B0|AOrder|AUser|B1|AItems|B8|Wmaria|L3", traits);
    ps_etl_put(etl, 400010, SHOP "/0/0+", "%s|H16|H11|H0|H8|H8|B0|APaid", traits);
    ps_etl_put(etl, 400020, "{aaaaaaaa-2222-3333-4444-555555555555}/7/0", "L1");
}

static void test_providers(void)
{
    PsEvidence *evidence = read_with(write_providers, USUAL, FALSE);
    const char *providers = ps_test_evidence_table(evidence, "trace-providers");

    ps_assert_contains(providers, "\nShop|4|");
    ps_assert_contains(providers, "|▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁█\n");
    ps_assert_contains(providers, "\n{aaaaaaaa-2222-3333-4444-555555555555}|1|");
    ps_assert_contains(ps_test_evidence_table(evidence, "trace-events"),
                       "Shop|Order|3|User, Items\n");
    ps_assert_contains(ps_test_evidence_table(evidence, "trace-events"), "Shop|Paid|1|");
    ps_assert_lacks(ps_test_evidence_dump(evidence), "maria");
    ps_assert_contains(
        ps_test_evidence_table(read_with(write_providers, USUAL, TRUE), "trace-events"),
        "Shop|Order|3|User, Items|User=maria; Items=3\n");
}

/* The trace's clock counts 100 ns, but its performance counter has 2 MHz. */
static void test_disk_clock(void)
{
    enum {
        FREQUENCY = 72 + 32 + 256,
        CLOCK_TYPE = FREQUENCY + 16
    };
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);
    guint64 frequency = GUINT64_TO_LE(2000000);
    gsize size;

    ps_etl_put(etl, 9000, "1/10/3", "Z8|L4096|Z12|P1|P1|Q8000|L101");

    g_autofree guint8 *data = g_bytes_unref_to_data(ps_etl_writer_finish(etl), &size);
    memcpy(data + FREQUENCY, &frequency, sizeof frequency);
    data[CLOCK_TYPE] = 2;

    PsInput *input = ps_test_evidence_input("test.etl", data, (gssize)size);
    assert_table(ps_test_read_evidence((PsInput *[]){input, NULL}, NULL, NULL),
                 "trace-disk-by-process", "app.exe (100)|1|4096|4|4|4\n");
}

/* The fuzzer's seed has every event of this file. PS_WRITE_SEED=1 renews it. */
static void test_seed(void)
{
    const char *path =
        g_test_get_filename(G_TEST_DIST, "fuzz/seeds/etl/runtime-and-waits.etl", NULL);
    PsEtlWriter *etl = ps_etl_writer_new_machine(USUAL);
    g_autofree char *stored = NULL;
    gsize stored_size, size;

    ps_etl_writer_switch(etl, 0, 100, 101);
    write_methods(etl);
    write_collections(etl);
    write_runtime_events(etl);
    write_waits(etl);
    write_network(etl);
    write_providers(etl);

    g_autofree char *data = g_bytes_unref_to_data(ps_etl_writer_finish(etl), &size);
    if (g_getenv("PS_WRITE_SEED") != NULL)
        g_assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
    g_assert_true(g_file_get_contents(path, &stored, &stored_size, NULL));
    g_assert_cmpmem(stored, stored_size, data, size);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/etl-decoders/seed", test_seed);
    g_test_add_func("/etl-decoders/methods", test_methods);
    g_test_add_func("/etl-decoders/collections", test_collections);
    g_test_add_func("/etl-decoders/runtime-events", test_runtime_events);
    g_test_add_func("/etl-decoders/waits", test_waits);
    g_test_add_func("/etl-decoders/network", test_network);
    g_test_add_func("/etl-decoders/providers", test_providers);
    g_test_add_func("/etl-decoders/disk-clock", test_disk_clock);
    return g_test_run();
}
