/* Which troubles are one chain, which stay apart, and which did no harm. */
#include "diagnosis/diagnose.h"

#define MEGABYTE 1048576.0

/* clang-format off */
#define CPU "\\Processor(_Total)\\% Processor Time"
#define FOUR_PROCESSORS \
    "\\Processor(0)\\% Processor Time" PS_LEVEL(20) "\\Processor(1)\\% Processor Time" PS_LEVEL(20) \
    "\\Processor(2)\\% Processor Time" PS_LEVEL(20) "\\Processor(3)\\% Processor Time" PS_LEVEL(20)
#define BUSY FOUR_PROCESSORS CPU PS_BUMP(20, 98)
#define SLOW_DISK(name) "\\LogicalDisk(" name ")\\Avg. Disk sec/Read" PS_BUMP(0.005, 0.2)
#define BATCHES "\\SQLServer:SQL Statistics\\Batch Requests/sec"
#define REQUEST_TIME "\\ASP.NET\\Request Execution Time"
#define IN_USE "\\Web Service(_Total)\\Total Method Requests/sec" PS_LEVEL(20)
#define SITE_RATE "\\ASP.NET Applications(__Total__)\\Requests/Sec"
#define UNFINISHED "\\ASP.NET\\Requests Current"
#define CONNECTIONS "\\SQLServer:General Statistics\\User Connections"
#define SHORTAGE "\\Memory\\Available MBytes" PS_BUMP(8000, 50)
#define BLOCKING "\\\\SQL\\SQLServer:General Statistics\\Processes blocked" PS_BUMP(0, 40)

typedef struct {
    const char *name;
    const char *lines;
    const char *findings; /* Their chains, with " | " between them. */
    const char *culprit;  /* Of the first. */
    guint observations;
} Case;

static const Case cases[] = {
    {"volumes-together", SLOW_DISK("D:") SLOW_DISK("E:"), "disk-slow", ""},
    {"volumes-apart",
     SLOW_DISK("D:") "\\LogicalDisk(E:)\\Avg. Disk sec/Read = 0.005x120 0.2x10 0.005x20",
     "disk-slow | disk-slow", ""},
    {"mere-overlap", BUSY "\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0.005x70 0.2x10 0.005x70",
     "cpu-saturated | disk-slow", ""},
    {"one-job-two-resources",
     BUSY SLOW_DISK("D:") "\\Process(zip)\\% Processor Time" PS_BUMP(0, 310)
     "\\Process(zip)\\IO Data Bytes/sec" PS_BUMP(0, 9e7),
     "disk-slow cpu-busy", "zip"},
    {"seldom-used-disk",
     "\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0x9 0.04 0x9 0.04 0x9 0.04 0x9 0.04 0x9 0.04\n"
     "\\LogicalDisk(D:)\\Disk Reads/sec = 0x9 50 0x9 50 0x9 50 0x9 50 0x9 50",
     "disk-slow", ""},
    {"paging", SHORTAGE SLOW_DISK("C:") "\\Memory\\Pages/sec" PS_BUMP(5, 3000),
     "memory-short paging disk-slow", ""},
    {"shortage-without-paging",
     SHORTAGE "\\LogicalDisk(C:)\\Avg. Disk sec/Read = 0.005x70 0.2x10 0.005x70\n"
     "\\Memory\\Pages/sec" PS_LEVEL(5),
     "memory-short | disk-slow", ""},
    {"file-cache",
     SHORTAGE "\\Memory\\System Cache Resident Bytes" PS_BUMP(2e8, 8e9)
     "\\Process(big)\\Private Bytes" PS_LEVEL(4e9),
     "file-cache-growth memory-short", ""},
    {"more-load",
     BUSY BATCHES PS_BUMP(1000, 4900) "\\Process(sqlservr)\\% Processor Time" PS_BUMP(75, 385),
     "load-rise cpu-busy", ""},
    {"dearer-work",
     BUSY BATCHES PS_LEVEL(1000) "\\Process(sqlservr)\\% Processor Time" PS_BUMP(75, 385)
     "\\SQLServer:Buffer Manager\\Page lookups/sec" PS_BUMP(1e5, 9e5),
     "sql-plan-regression cpu-busy", "sqlservr"},
    {"another-program",
     BUSY BATCHES PS_LEVEL(1000) "\\Process(sqlservr)\\% Processor Time" PS_LEVEL(75)
     "\\Process(zip)\\% Processor Time" PS_BUMP(0, 310),
     "cpu-saturated", "zip"},
    {"throttled-clock",
     BUSY "\\Processor Information(_Total)\\% of Maximum Frequency" PS_BUMP(100, 30)
     "\\Process(app)\\% Processor Time" PS_BUMP(75, 385),
     "cpu-throttled cpu-busy", ""},
    {"slow-storage",
     SLOW_DISK("D:") "\\LogicalDisk(D:)\\Disk Transfers/sec" PS_BUMP(300, 200)
     "\\Process(download)\\IO Data Bytes/sec" PS_BUMP(0, 9e7),
     "storage-slow", ""},
    {"one-core",
     FOUR_PROCESSORS CPU PS_BUMP(20, 35) REQUEST_TIME PS_BUMP(50, 900)
     "\\Process(engine)\\% Processor Time" PS_BUMP(30, 100),
     "single-thread requests-slow", "engine"},
    {"across-machines",
     BLOCKING "\\\\WEB" REQUEST_TIME PS_BUMP(50, 4000),
     "sql-blocking requests-slow@WEB", ""},
    {"other-machine-other-time",
     BLOCKING "\\\\WEB" REQUEST_TIME " = 50x120 400x20 50x10",
     "sql-blocking | requests-slow", ""},
    {"slower-under-every-limit", REQUEST_TIME PS_BUMP(50, 200), "requests-slow", ""},
    {"hang",
     "\\W3SVC_W3WP(77_Shop)\\Requests / Sec" PS_BUMP(100, 0)
     "\\W3SVC_W3WP(77_Shop)\\Active Requests" PS_BUMP(5, 45)
     "\\Process(w3wp#1)\\ID Process" PS_LEVEL(77),
     "worker-hang", "w3wp#1"},
    {"hang-for-most-of-the-log",
     SITE_RATE " = 100x20 0x110 100x20\n" UNFINISHED " = 5x20 45x110 5x20",
     "site-hang requests-stuck", ""},
    {"nothing-but-a-hang", SITE_RATE PS_LEVEL(0) UNFINISHED PS_LEVEL(45), "requests-stuck", ""},
    {"hang-without-a-rate", UNFINISHED PS_BUMP(5, 45), "requests-stuck", ""},
    {"open-connections-at-night",
     SITE_RATE " = 0x100 9x50\n" UNFINISHED PS_LEVEL(45), "", ""},
    {"two-tiers-hang",
     "\\\\A" SITE_RATE PS_BUMP(100, 0) "\\\\A" UNFINISHED PS_BUMP(5, 400)
     "\\\\B" SITE_RATE PS_BUMP(100, 0) "\\\\B" UNFINISHED PS_BUMP(5, 40),
     "site-hang requests-stuck requests-stalled@A requests-stuck@A", ""},
    {"slower-for-most-of-the-log", REQUEST_TIME " = 50x40 200x110", "requests-slow", ""},
    {"nothing-but-an-outage",
     "\\\\SQL\\SQLServer:General Statistics\\Processes blocked = 40x30\n"
     "\\\\WEB\\ASP.NET\\Requests Queued = 300x30",
     "sql-blocking requests-queued@WEB", ""},
    {"large-but-not-guilty",
     "\\LogicalDisk(D:)\\Avg. Disk sec/Read" PS_LEVEL(0.2)
     "\\LogicalDisk(D:)\\Disk Transfers/sec" PS_LEVEL(400)
     "\\Process(sqlservr)\\IO Data Operations/sec" PS_LEVEL(220)
     "\\Process(backup)\\IO Data Operations/sec" PS_LEVEL(180),
     "disk-slow", ""},
    {"busy-but-quick-disk",
     "\\PhysicalDisk(1 D:)\\% Idle Time" PS_BUMP(15, 4)
     "\\PhysicalDisk(1 D:)\\Avg. Disk sec/Read" PS_LEVEL(0.003),
     "", "", 1},
    {"trimmed-in-waves",
     REQUEST_TIME PS_BUMP(50, 900)
     "\\Process(sqlservr)\\Working Set = 8e9x60 2e9x11 7e9x8 2e9x11 8e9x60",
     "sql-paged-out requests-slow", ""},
    {"some-requests-never-finish",
     IN_USE REQUEST_TIME PS_LEVEL(50) UNFINISHED PS_BUMP(5, 120), "requests-lingering", ""},
    {"more-requests-under-way",
     SITE_RATE PS_BUMP(20, 140) REQUEST_TIME PS_LEVEL(50) UNFINISHED PS_BUMP(5, 35), "", ""},
    {"hang-while-requests-arrive",
     IN_USE SITE_RATE PS_BUMP(20, 0) UNFINISHED PS_BUMP(5, 400), "application-hang", ""},
    {"fast-service-four-times-slower", REQUEST_TIME PS_BUMP(12, 50), "requests-slow", ""},
    {"slow-service-twice-as-slow", REQUEST_TIME PS_BUMP(400, 900), "requests-slow", ""},
    {"errors-under-every-limit",
     IN_USE "\\ASP.NET Applications(__Total__)\\Errors Total/Sec" PS_BUMP(0.1, 6),
     "requests-failed", ""},
    {"database-stalls", BATCHES PS_BUMP(1500, 5) CONNECTIONS PS_BUMP(200, 900), "sql-stalled", ""},
    {"database-gets-no-work", BATCHES PS_BUMP(1500, 5) CONNECTIONS PS_LEVEL(200), "", ""},
    {"few-sessions-wait-long",
     SLOW_DISK("D:") BATCHES PS_LEVEL(800)
     "\\SQLServer:Wait Statistics(Waits in progress)\\Page IO latch waits" PS_BUMP(0.3, 3),
     "disk-slow", ""},
    {"slow-commits",
     "\\SQLServer:Databases(Shop)\\Log Flush Wait Time" PS_BUMP(400, 8000)
     "\\SQLServer:Databases(Shop)\\Log Flush Waits/sec" PS_LEVEL(600),
     "sql-log-stall", ""},
    {"no-normal-time-clears-nothing",
     CPU PS_LEVEL(99) IN_USE REQUEST_TIME PS_LEVEL(250), "cpu-saturated", ""},
    {"traffic-lost-for-good", SITE_RATE " = 200x40 0x110", "requests-stalled", ""},
    {"evening", SITE_RATE " = 200x20 120x6 70x6 40x6 15x6 0x106", "", ""},
    {"trimmed-under-every-limit",
     "\\Memory\\Pages/sec" PS_BUMP(5, 9000) "\\Memory\\Available MBytes" PS_BUMP(9000, 15000)
     "\\Process(sqlservr)\\Working Set" PS_BUMP(8e9, 2e9) BATCHES PS_LEVEL(300)
     "\\SQLServer:Wait Statistics(Waits in progress)\\Page IO latch waits" PS_LEVEL(0),
     "sql-paged-out", ""},
    {"idle-site-clears-nothing", BUSY REQUEST_TIME PS_LEVEL(15), "cpu-saturated", ""},
    {"unharmed", BUSY IN_USE REQUEST_TIME PS_BUMP(50, 55), "", "", 1},
    {"harmed", BUSY REQUEST_TIME PS_BUMP(50, 150), "cpu-saturated requests-slow", ""},
    {"no-measure-of-the-service", BUSY, "cpu-saturated", ""},
    {"stranger-clears-nothing",
     "\\\\FILES" CPU PS_BUMP(20, 98) "\\\\WEB" IN_USE "\\\\WEB" REQUEST_TIME PS_LEVEL(50),
     "cpu-saturated", ""},
    {"harm-ranks-first",
     IN_USE CPU " = 20x10 99x70 20x70\n" REQUEST_TIME " = 50x120 300x10 50x20\n"
     "\\LogicalDisk(C:)\\% Free Space" PS_LEVEL(1) "\\LogicalDisk(C:)\\Free Megabytes" PS_LEVEL(900),
     "slow-back-end | disk-full", "", 1},
    {"harmless-and-harmful-times",
     IN_USE CPU " = 20x20 99x20 20x60 99x20 20x30\n" REQUEST_TIME " = 50x100 500x20 50x30",
     "cpu-saturated requests-slow", "", 1},
    {"dearer-under-every-limit", FOUR_PROCESSORS CPU PS_BUMP(10, 40) BATCHES PS_LEVEL(500), "dearer-work", ""},
    {"more-work-at-the-usual-cost", FOUR_PROCESSORS CPU PS_BUMP(10, 40) BATCHES PS_BUMP(500, 2000), "", ""},
    {"dearer-and-unharmed",
     FOUR_PROCESSORS CPU PS_BUMP(10, 40) IN_USE REQUEST_TIME PS_BUMP(50, 55), "", "", 1},
    {"job-on-an-idle-server",
     FOUR_PROCESSORS CPU " = 30x50 3x20 40x30 3x20 30x30\n" BATCHES " = 900x50 20x70 900x30", "", ""},
    {"dearer-since-the-night",
     CPU " = 15x100 3x150 60x60\n" BATCHES " = 900x100 20x150 900x60", "dearer-work", ""},
    {"housekeeping-burst",
     FOUR_PROCESSORS CPU " = 40x70 99x2 40x78\n\\Process(WmiPrvSE)\\% Processor Time = 0x70 236x2 0x78",
     "", "", 1},
    {"housekeeping-that-lasts", BUSY "\\Process(WmiPrvSE)\\% Processor Time" PS_BUMP(0, 312),
     "cpu-saturated", "WmiPrvSE"},
    {"burst-before-long-blocking",
     "\\\\SQL" CPU " = 40x58 99x2 40x90\n"
     "\\\\SQL\\SQLServer:General Statistics\\Processes blocked = 0x60 40x60 0x30",
     "sql-blocking | cpu-saturated", ""},
    {"effect-began-first",
     "\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0.005x80 0.2x40 0.005x30\n"
     REQUEST_TIME " = 50x50 900x70 50x30",
     "requests-slow | disk-slow", ""},
    {"effect-fills-a-short-log",
     "@ 0 15 30 45 60 75 90 105 120 135 150 165 180 195 210 225 240 255 270 285 300 315 330 345\n"
     "\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0.005x6 0.2x18\n"
     "\\ASP.NET\\Requests Queued = 300x24",
     "requests-queued | disk-slow", ""},
    {"cause-passed-its-limit-later",
     "\\LogicalDisk(D:)\\Avg. Disk sec/Read = 0.002x50 0.014x20 0.04x50 0.002x30\n"
     REQUEST_TIME " = 50x50 900x70 50x30",
     "disk-slow requests-slow", ""},
    {"one-blocked-session",
     "\\SQLServer:General Statistics\\Processes blocked = 0x70 1x2 0x78", "", ""},
};
/* clang-format on */

static const char *list_chains(const PsNarrative *narrative)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < narrative->findings->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? " | " : "",
                               ps_test_get_chain(narrative->findings->pdata[i]));
    return ps_test_keep_string(text);
}

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    const PsNarrative *narrative = ps_test_diagnose_lines(expected->lines, NULL);

    g_assert_cmpstr(list_chains(narrative), ==, expected->findings);
    g_assert_cmpuint(narrative->observations->len, ==, expected->observations);
    if (narrative->findings->len > 0)
        g_assert_cmpstr(ps_test_get_culprit(narrative->findings->pdata[0]), ==, expected->culprit);
}

static const char *chain_ramps(const char *first, double first_step, const char *second,
                               double second_step)
{
    const char *lines = ps_test_keep(
        g_strdup_printf("%s =%s\n%s =%s", first, ps_test_ramp(50 * first_step, first_step, 240),
                        second, ps_test_ramp(50 * second_step, second_step, 240)));

    return list_chains(ps_test_diagnose_lines(lines, NULL));
}

static void test_growth(void)
{
    const char *commit = "\\Memory\\Committed Bytes", *pool = "\\Memory\\Pool Nonpaged Bytes";
    const char *handles = "\\Process(app)\\Handle Count";

    g_assert_cmpstr(chain_ramps(commit, 20 * MEGABYTE, pool, 20 * MEGABYTE), ==,
                    "pool-leak memory-growth");
    ps_assert_contains(chain_ramps(commit, 20 * MEGABYTE, pool, 3 * MEGABYTE), " | ");
    g_assert_cmpstr(chain_ramps(handles, 100, "\\Process(app)\\Private Bytes", 10 * MEGABYTE), ==,
                    "handle-leak process-leak");
    ps_assert_contains(chain_ramps(handles, 100, "\\Process(other)\\Private Bytes", 10 * MEGABYTE),
                       " | ");
}

/* The process takes 50 MB a minute for 160 minutes, which is all that there is. */
static void test_leak_cascade(void)
{
    const char *lines = ps_test_keep(g_strdup_printf(
        "\\Process(app)\\Private Bytes = 104857600x40%s 8493465600x20\n"
        "\\Memory\\Available MBytes = 8100x40%s 100x20\n"
        "\\Memory\\Pages/sec = 5x200 4000x20\n"
        "\\LogicalDisk(C:)\\Avg. Disk sec/Read = 0.004x200 0.09x20\n"
        "\\ASP.NET\\Requests Queued = 0x200 300x20",
        ps_test_ramp(100 * MEGABYTE, 50 * MEGABYTE, 160), ps_test_ramp(8100, -50, 160)));
    const PsFinding *finding = ps_test_get_only_finding(ps_test_diagnose_lines(lines, NULL));

    g_assert_cmpstr(ps_test_get_chain(finding), ==,
                    "process-leak memory-short paging disk-slow requests-queued");
    g_assert_cmpstr(ps_test_get_culprit(finding), ==, "app");
    g_assert_nonnull(finding->impact);
}

/* A volume's state is 4 while it is active, and 1 while it is paused. */
static const char *chain_pause(const char *queue)
{
    const char *lines = ps_test_keep(g_strconcat("\\Cluster CSV File System(Volume1)\\Volume State "
                                                 "= 4x4 1x20\n\\ASP.NET\\Requests Queued = ",
                                                 queue, NULL));

    return list_chains(ps_test_diagnose(ps_rig_log(15, lines), "failover-cluster;asp-net", NULL));
}

static void test_state_does_not_build_up(void)
{
    g_assert_cmpstr(chain_pause("0x4 300x20"), ==, "csv-paused requests-queued");
    g_assert_cmpstr(chain_pause("300x24"), ==, "requests-queued | csv-paused");
}

static void test_cache_is_no_leak(void)
{
    const char *ramp = ps_test_ramp(500 * MEGABYTE, 50 * MEGABYTE, 120);
    g_autoptr(GString) lines = g_string_new(NULL);

    g_string_printf(lines, "\\System\\System Up Time =%s\n\\Process(sqlservr)\\Private Bytes =%s",
                    ps_test_ramp(90, 60, 120), ramp);
    g_string_append_printf(lines, "\n\\Memory\\Committed Bytes =%s", ramp);
    g_assert_cmpstr(list_chains(ps_test_diagnose_lines(lines->str, NULL)), ==, "");
    g_string_replace(lines, "sqlservr", "app", 1);
    g_assert_cmpstr(list_chains(ps_test_diagnose_lines(lines->str, NULL)), ==,
                    "process-leak memory-growth");
}

/* Twenty web servers, of which the first `slow` suffer, and one database server. */
static const PsNarrative *diagnose_fleet(const char *database, int slow)
{
    g_autoptr(GString) lines = g_string_new(database);

    g_string_append(lines, "\\\\SQL" BATCHES " = 1000x50 1200x50 900x50\n");
    for (int i = 0; i < 20; i++)
        g_string_append_printf(
            lines, "\\\\W%d" SITE_RATE " = 50x50 60x50 45x50\n\\\\W%d" REQUEST_TIME "%s", i, i,
            i < slow ? PS_BUMP(50, 400) : PS_LEVEL(50));
    return ps_test_diagnose_lines(lines->str, NULL);
}

static void test_fleet(void)
{
    const char *dearer = "\\\\SQL" CPU PS_BUMP(30, 70);
    const char *earlier =
        "\\\\SQL\\SQLServer:General Statistics\\Processes blocked = 0x45 40x45 0x60\n";
    const PsNarrative *busy = diagnose_fleet("\\\\SQL" CPU PS_BUMP(60, 95), 0);

    g_assert_cmpstr(list_chains(diagnose_fleet(dearer, 2)), ==,
                    "dearer-work requests-slow@W0 requests-slow@W1");
    g_assert_cmpstr(list_chains(diagnose_fleet(earlier, 1)), ==, "sql-blocking requests-slow@W0");
    g_assert_cmpstr(list_chains(busy), ==, "");
    g_assert_cmpuint(busy->observations->len, ==, 1);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strconcat("/chains/", cases[i].name, NULL);

        g_test_add_data_func(name, &cases[i], test_case);
    }
    g_test_add_func("/chains/growth", test_growth);
    g_test_add_func("/chains/leak-cascade", test_leak_cascade);
    g_test_add_func("/chains/cache-is-no-leak", test_cache_is_no_leak);
    g_test_add_func("/chains/state-does-not-build-up", test_state_does_not_build_up);
    g_test_add_func("/chains/fleet", test_fleet);
    return g_test_run();
}
