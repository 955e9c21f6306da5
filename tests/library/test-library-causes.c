/* The knowledge of each role turns its alerts into a cause, and joins them in chains. */
#include "analysis/rig.h"
#include "narrative/narrative.h"
#include "support/options.h"
#include "threshold/matching/detect.h"

/* An hour and a half in minutes, with the trouble in the middle third. */
#define DURING(path, calm, bad) path " = " calm "x30 " bad "x30 " calm "x30\n"
#define STEP(path) path " = 3x30 4x60\n"

static PsNarrative *diagnose(const char *lines, PsKnowledge *knowledge)
{
    PsLog *log = ps_rig_log(60, lines);
    g_autoptr(PsCatalog) catalog = ps_catalog_new(NULL);
    g_autoptr(PsCounterIndex) index = ps_counter_index_new(log);
    g_auto(GStrv) names = ps_detect_thresholds(catalog, index);
    g_autoptr(PsThresholdSet) set = ps_threshold_set_load((const char *const *)names, NULL);
    PsNarrativeOptions options = PS_NARRATIVE_OPTIONS_INIT;

    options.knowledge = knowledge;
    return ps_narrative_build(ps_rig_run(log, set, 0, NULL), NULL, &options, NULL, NULL);
}

/* Each log has one finding, with this root cause. */
static const char *const cases[][2] = {
    {DURING("\\Cluster NetFt Heartbeats(a)\\Missing heartbeats", "0", "5"),
     "cluster-heartbeats-lost"},
    {STEP("\\Cluster Resource Control Manager(a)\\RHS Restarts"), "cluster-resource-failed"},
    {DURING("\\Cluster CSVFS(a)\\Volume State", "4", "1")
         DURING("\\Cluster CSVFS(a)\\Avg. sec/Read", "0.002", "0.4"),
     "csv-paused"},
    {DURING("\\Cluster Disk Counters(7)\\Write Latency", "0.001", "0.2")
         DURING("\\Cluster CSVFS(a)\\Avg. sec/Write", "0.002", "0.3"),
     "pool-drive-slow"},
    {DURING("\\SMB Client Shares(a)\\Avg. sec/Read", "0.002", "0.9")
         DURING("\\User Input Delay per Session(Max)\\Max Input Delay", "20", "8000"),
     "file-share-slow"},
    {DURING("\\\\FS\\SMB Server Shares(a)\\Avg. sec/Read", "0.001", "0.8")
         DURING("\\SMB Client Shares(a)\\Avg. sec/Read", "0.002", "0.9"),
     "file-server-slow"},
    {DURING("\\ICA Session(a)\\Latency - Last Recorded", "20", "400"), "session-link-poor"},
    {DURING("\\VMware Blast Session Counters(a)\\Packet Loss (Uplink)", "0", "15"),
     "session-link-poor"},
    {DURING("\\Netlogon(a)\\Semaphore Waiters", "0", "60")
         DURING("\\ASP.NET\\Requests Queued", "0", "200"),
     "ntlm-queued"},
    {DURING("\\DNS\\Recursive Query Failure/sec", "0", "50")
         DURING("\\DNS\\Recursive Queries/sec", "100", "100"),
     "dns-recursion-failed"},
    {DURING("\\DHCP Server\\Packets Expired/sec", "0", "9"), "dhcp-behind"},
    {STEP("\\AD FS\\AD Login Connection Failures"), "adfs-cut-off"},
    {DURING("\\MSAS16:Memory\\Memory Usage KB", "500", "990")
         DURING("\\MSAS16:Memory\\Memory Limit Hard KB", "1000", "1000")
             DURING("\\MSAS16:Threads\\Query pool job queue length", "0", "9"),
     "olap-memory-limit"},
    {DURING("\\Print Queue(a)\\Jobs", "0", "500"), "printing-stuck"},
    {DURING("\\Active Server Pages\\Requests Queued", "0", "2500"), "requests-queued"},
    {DURING("\\MSMQ Queue(a)\\Messages in Queue", "0", "50000"), "msmq-backlog"},
    {DURING("\\ServiceModelService 4.0.0.0(a)\\Percent Of Max Concurrent Calls", "5", "100"),
     "wcf-throttled"},
    {DURING("\\DFS Replication Service Volumes(a)\\USN Journal Unread Percentage", "0", "95"),
     "dfsr-behind"},
    {DURING("\\Thermal Zone Information(a)\\% Passive Limit", "100", "40")
         DURING("\\Processor(_Total)\\% Processor Time", "40", "99"),
     "overheating"},
    {DURING("\\GPU Engine(a)\\Utilization Percentage", "5", "100"), "gpu-busy"},
    {DURING("\\MSExchangeIS\\RPC Averaged Latency", "5", "400")
         DURING("\\MSExchangeIS\\RPC Requests", "5", "300"),
     "exchange-store-slow"},
    {DURING("\\MSExchangeTransport Queues(_total)\\External Retry Remote Delivery Queue Length",
            "0", "5000"),
     "mail-retrying"},
    {DURING("\\LS:USrv - DBStore\\USrv - Sproc Latency (msec)", "5", "900")
         DURING("\\LS:SIP - Responses\\SIP - Local 503 Responses/sec", "0", "9"),
     "skype-database-slow"},
    {DURING("\\ProjectServer:QueueGeneral(a)\\Current Unprocessed Jobs", "0", "900"),
     "project-queue-stuck"},
    {"\\CRM Server(a)\\Failed Organization Service Requests = 0x30 9 20 35 50x30\n",
     "crm-requests-failed"},
    {DURING("\\LS:SIP - Responses\\SIP - Local 503 Responses /Sec", "0", "9"), "sip-delayed"},

    /* Services that became many times slower, or stopped, without passing a limit. */
    {DURING("\\SMB Server Shares(a)\\Avg. sec/Read", "0.002", "0.022"), "file-server-slow"},
    {DURING("\\ServiceModelService 4.0.0.0(a)\\Calls Duration", "0.04", "0.6"), "wcf-calls-slow"},
    {DURING("\\MSExchangeIS Store(a)\\RPC Average Latency", "2", "40"), "exchange-store-slow"},
    {DURING("\\User Input Delay per Session(2)\\Max Input Delay", "15", "400"), "sessions-frozen"},
    {DURING("\\DNS\\Total Response Sent/sec", "700", "0")
         DURING("\\DNS\\Total Query Received/sec", "700", "0"),
     "dns-silent"},

    /* The counter that rose decides, and not the first of its analysis. */
    {DURING("\\CRM Async Service(a)\\Workflow Operations Outstanding", "5",
            "5") "\\CRM Async Service(a)\\Total Operations Failed = 0x30 9 20 35 50 70 90 99x53\n",
     "crm-jobs-behind"},
};

static void test_causes(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsKnowledge) knowledge = ps_knowledge_load(NULL, &error);

    g_assert_no_error(error);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PsNarrative) narrative = diagnose(cases[i][0], knowledge);
        const PsFinding *first =
            narrative->findings->len > 0 ? narrative->findings->pdata[0] : NULL;

        if (narrative->findings->len != 1 || strcmp(first->cause, cases[i][1]) != 0) {
            g_test_message("%s: %u findings, the first of them %s", cases[i][1],
                           narrative->findings->len, first != NULL ? first->cause : "none");
            g_test_fail();
        }
    }
}

static void test_empty_paper_tray(void)
{
    g_autoptr(PsNarrative) narrative = diagnose(DURING("\\Print Queue(a)\\Job Errors", "7", "7")
                                                    STEP("\\Print Queue(a)\\Out of Paper Errors"),
                                                NULL);

    g_assert_cmpuint(narrative->findings->len, ==, 0);
    g_assert_cmpuint(narrative->observations->len, ==, 1);
    g_assert_cmpstr(((const PsFinding *)narrative->observations->pdata[0])->cause, ==,
                    "printer-not-ready");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/library/causes", test_causes);
    g_test_add_func("/library/empty-paper-tray", test_empty_paper_tray);
    return g_test_run();
}
