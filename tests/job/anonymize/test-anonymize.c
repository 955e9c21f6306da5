/* No name of a machine, user, site or file is left in an anonymized output. */

#include "base/paths.h"
#include "job/anonymize/private.h"
#include "readers/evidence-fixture.h"
#include "support/cpu-log.h"
#include "support/json.h"
#include "support/support.h"

/* With each alias cut to its kind. */
static const char *shorten(char *text)
{
    g_autofree char *owned = text;
    g_autoptr(GRegex) alias = g_regex_new("-[0-9a-f]{8}\\b", 0, 0, NULL);
    g_autofree char *result = g_regex_replace_literal(alias, owned, -1, 0, "", 0, NULL);

    return ps_test_keep_string(g_string_new(result));
}

static void test_free_text(void)
{
    static const char *const cases[][2] = {
        {"0 C: D:", "0 C: D:"},
        {"10,_Total (_Global_) 7_Total", "10,_Total (_Global_) 7_site"},
        {"WEB1, web1.corp.example, web10, sql-02", "host, host, name, name"},
        {"4120_Acme Billing#1", "4120_name#1"},
        {"C:\\Windows\\System32\\web1.exe", "C:\\Windows\\System32\\web1.exe"},
        {"C:\\Users\\Data Store\\Documents\\plan.docx", "C:\\Users\\user\\Documents\\name.docx"},
        {"C:\\Users\\Public\\a", "C:\\Users\\Public\\a"},
        {"\\\\backup\\share\\x", "\\\\host\\share\\x"},
        {"\\Device\\Mup\\;LanmanRedirector\\;Z:01\\data\\x",
         "\\Device\\Mup\\;LanmanRedirector\\;Z:01\\host\\x"},
        {"10.1.2.3:80 -> 2001:1:2:3:4:5:6:7:443", "host:80 -> host:443"},
        {"ana@acme.example 123456789", "name@name"},
        {"isatap.acme.example", "isatap.name"},
        {"/api/v2/orders/{id}.aspx", "/api/v2/name/{id}.aspx"},
    };
    g_autoptr(PsAnonymizer) anonymizer = ps_anonymizer_new(NULL);

    ps_anonymizer_add(anonymizer, PS_ALIAS_HOST, "web1.corp.example");
    for (const char *const *site = (const char *[]){"Total", "Global", "C", "10", NULL};
         *site != NULL; site++)
        ps_anonymizer_add(anonymizer, PS_ALIAS_SITE, *site);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(shorten(ps_anonymize_text(anonymizer, cases[i][0], PS_ANONYMIZE_FREE_TEXT)),
                        ==, cases[i][1]);
}

static void test_notes(void)
{
    g_autoptr(PsAnonymizer) anonymizer = ps_anonymizer_new(NULL);
    g_autoptr(PsNotes) notes = ps_notes_new();

    ps_notes_add(notes, "acme/a.csv", 3,
                 "Levels such as \"Zorglub\" of acme/a.csv at 2025-03-04 10:00:00 were counted "
                 "(1,234 in all; --date-order), from 10.1.2.3.");

    g_autoptr(PsNotes) copy = ps_anonymize_notes(anonymizer, notes);
    g_assert_cmpstr(shorten(ps_note_to_string(ps_notes_get(copy, 0))), ==,
                    "file:3: Levels such as \"name\" of file at 2025-03-04 10:00:00 were counted "
                    "(1,234 in all; --date-order), from host.");
}

/* Nobody declared this table, so its text is replaced, and so is that of tables made later. */
static void test_new_field(void)
{
    static const PsColumn columns[] = {{"operation", "Operation"}};
    PsEvidence *evidence = ps_test_read_evidence_text(
        "#Fields: date time cs-uri-stem time-taken\n2025-03-04 10:00:00 /acme 5\n", NULL);
    PsTable *table = ps_table_new("new", "New", NULL, columns, 1);
    g_autoptr(PsAnonymizer) anonymizer = ps_anonymizer_new(NULL);

    ps_table_add_row(table, (PsCell[]){{"acme"}});
    g_ptr_array_add(evidence->tables, table);

    g_autoptr(PsEvidence) copy = ps_anonymize_evidence(anonymizer, evidence);
    g_autoptr(GPtrArray) later = ps_evidence_make_tables(copy, PS_RANGE_ALL, NULL, NULL);
    ps_assert_contains(ps_test_evidence_table(copy, "new"), "name-");
    ps_assert_contains(
        ps_test_evidence_table(&(PsEvidence){copy->clock, .tables = later}, "slowest-urls"),
        "/name-");
    ps_assert_lacks(ps_test_evidence_dump(copy), "acme");
    ps_assert_contains(ps_test_evidence_dump(evidence), "/acme");
}

static void test_one_name_in_two_domains(void)
{
    g_autoptr(PsAnonymizer) anonymizer = ps_anonymizer_new(NULL);

    ps_anonymizer_add(anonymizer, PS_ALIAS_HOST, "dc1.a.example");
    ps_anonymizer_add(anonymizer, PS_ALIAS_HOST, "dc1.b.example");

    g_autofree char *first = ps_anonymize_computer(anonymizer, "dc1.a.example");
    g_autofree char *second = ps_anonymize_computer(anonymizer, "dc1.b.example");
    g_assert_cmpstr(first, !=, second);
}

static gpointer make_alias(gpointer data)
{
    g_autoptr(PsAnonymizer) anonymizer = ps_anonymizer_new(NULL);

    return ps_anonymize_computer(anonymizer, "web1");
}

static void test_key(void)
{
    g_autofree char *path = ps_paths_get_config("anonymize.key");
    g_autoptr(GError) error = NULL;
    GThread *threads[8];

    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, make_alias, NULL);

    g_autofree char *first = make_alias(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autofree char *other = g_thread_join(threads[i]);

        g_assert_cmpstr(other, ==, first);
    }
    g_assert_true(g_file_set_contents(path, "\n", -1, NULL));
    g_assert_null(ps_anonymizer_new(&error));
    ps_assert_contains(error->message, "empty");
}

static void expect_no_names(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);

    ps_assert_lacks(lower, "acme");
    ps_assert_contains(lower, "host-");
}

static void test_every_output(void)
{
    static const char *const formats[] = {"--html", "--xml", "--json"};

    ps_test_write_cpu_log("acmecorp/perfACMEWEB.csv", "ACMEWEB", 99);
    ps_test_write_cpu_log("acme-good.csv", "ACMETEST", 5);
    ps_test_write("acmecorp/acme notes.txt", "Hello", -1);
    ps_test_write("acmecorp/acme.evtx", "ElfFile\0short", 13);
    ps_test_write("acmecorp/sites.csv",
                  "\"(PDH-CSV 4.0) (W. Europe Standard Time)(-60)\","
                  "\"\\\\ACMEWEB\\Web Service(AcmeShop)\\Current Connections\"\r\n"
                  "\"03/20/2025 10:00:00.000\",\"3\"\r\n\"03/20/2025 10:00:15.000\",\"4\"\r\n",
                  -1);

    ps_test_write("acme-case/rules.xml", "<PAL NAME='Ours'><INHERITANCE FILEPATH='iis.xml'/></PAL>",
                  -1);

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        PsTestRun result =
            ps_test_run_cli("analyze", "acmecorp", "--anonymize", "--thresholds",
                            "acme-case/rules.xml", "--baseline", "acme-good.csv", "--answer",
                            "ACMEWEB:PhysicalMemory=12", formats[i], "-", NULL);
        /* An embedded image is base64, which can spell any short word. */
        g_autoptr(GRegex) image = g_regex_new("base64,[^\"]*+", 0, 0, NULL);
        g_autofree char *text = g_regex_replace_literal(image, result.out, -1, 0, "", 0, NULL);

        expect_no_names(text);
        expect_no_names(result.err);
    }
    expect_no_names(ps_test_run_cli("stats", "acmecorp", "--anonymize", "--json", "-", NULL).out);
    expect_no_names(
        ps_test_run_cli("convert", "acmecorp", "--anonymize", "--output", "-", NULL).out);

    PsTestRun batch = ps_test_run_cli("analyze", "acmecorp", "--anonymize", "--per-computer", NULL);
    expect_no_names(batch.out);
    ps_assert_lacks(batch.err, "ACMEWEB");
    expect_no_names(ps_test_read(ps_test_path("index.html")));
}

/* A log that names no machine is often named after it. */
static void test_batch_of_an_unnamed_machine(void)
{
    ps_test_write("logs/PAYROLL.csv",
                  "(PDH-CSV 4.0) (UTC)(0),\\Memory\\Available MBytes\n"
                  "03/20/2025 10:00:00.000,900\n03/20/2025 10:01:00.000,900\n",
                  -1);

    PsTestRun batch = ps_test_run_cli("analyze", "logs", "--anonymize", "--per-computer", NULL);
    ps_assert_contains(batch.err, "anonymized: ");
    ps_assert_lacks(batch.err, "PAYROLL");
}

/* Two samples of `value`, from the machine MSSQL, whose name is also part of its objects'. */
static void write_counters(const char *const *paths, int value)
{
    g_autoptr(GString) text = g_string_new("(PDH-CSV 4.0) (UTC)(0)");

    for (gsize i = 0; paths[i] != NULL; i++)
        g_string_append_printf(text, ",\"\\\\MSSQL\\%s\"", paths[i]);
    for (int minute = 0; minute < 2; minute++) {
        g_string_append_printf(text, "\n03/20/2025 10:0%d:00.000", minute);
        for (gsize i = 0; paths[i] != NULL; i++)
            g_string_append_printf(text, ",%d", value);
    }
    ps_test_write("a.csv", g_string_append_c(text, '\n')->str, -1);
}

static void test_named_instances(void)
{
    static const char *const paths[] = {
        "MSSQL$ACME1:Availability Replica(AcmeGroup:ACME2\\ACME3)\\X",
        "SQLServer:Replication Dist.(ACME4-db-pub-ACME5-3)\\X",
        "MSExchange ADAccess Domain Controllers(acme6.acme.example)\\X",
        "Cluster NetFt Heartbeats(acme7)\\X",
        "Network Interface(isatap.acme23.example)\\X",
        "Cluster Network(acme8)\\X",
        "Hyper-V Virtual Storage Device(D:-VMs-Acme9-Acme9Data.vhdx)\\X",
        "Hyper-V Legacy Network Adapter(Acme10_Legacy Network Adapter_1)\\X",
        "Hyper-V Virtual Network Adapter(Acme11_Netzwerkkarte_D5F2C1A0-1111--0)\\X",
        "Hyper-V Virtual IDE Controller (Emulated)(Acme12:Ide Controller)\\X",
        "Hyper-V Replica VM(Acme13)\\X",
        "Hyper-V Dynamic Memory VM(Acme14)\\X",
        "Hyper-V VM Vid Partition(Acme15)\\X",
        "Network Port(vSwitch0:50331696:444768:acme16)\\X",
        "Vcpu(1:acme17:2:vmx-vcpu-0:acme17)\\X",
        "SharePoint Publishing Cache(acme18 - 80)\\X",
        ".NET Data Provider for SqlServer(_lm_w3svc_2_root_acme19-1-1301[1234])\\X",
        "SMB Server Shares(\\\\acme20\\data)\\X",
        "Print Queue(\\\\acme21\\laser)\\X",
        "BizTalk:Message Box:General Counters(biztalkmsgboxdb:acme22)\\X",
        "SQLServer:Databases(AcmeSales)\\X",
        "LogicalDisk(C:\\ClusterStorage\\Acme24)\\X",
        "A Product Of Tomorrow(svc@https:||acme25.example|a.svc)\\X",
        NULL,
    };

    write_counters(paths, 1);
    expect_no_names(ps_test_run_cli("convert", "a.csv", "--anonymize", "--output", "-", NULL).out);
}

static void test_sql_instance_keeps_its_alerts(void)
{
    write_counters((const char *[]){"MSSQL$ACME:Locks(_Total)\\Number of Deadlocks/sec", NULL}, 1);
    ps_test_write("e.xml",
                  "<Events><Event xmlns='http://schemas.microsoft.com/win/2004/08/events/event'>"
                  "<System><Provider Name='MSSQL$ACME2'/><EventID>833</EventID><Level>2</Level>"
                  "<TimeCreated SystemTime='2025-03-20T10:00:30Z'/><Computer>MSSQL</Computer>"
                  "</System></Event></Events>",
                  -1);

    PsTestRun result = ps_test_run_cli("analyze", "a.csv", "e.xml", "--anonymize", "--answer",
                                       "SqlInstances=ACME", "--json", "-", NULL);
    expect_no_names(result.out);
    ps_assert_contains(result.out, "Deadlocks occur continuously");
    ps_assert_contains(result.out, "833");
}

static void test_process_named_like_its_host(void)
{
    write_counters((const char *[]){"Process(MSSQL)\\Handle Count", NULL}, 1);

    const char *text =
        ps_test_run_cli("convert", "a.csv", "--anonymize", "--output", "-", NULL).out;
    ps_assert_contains(text, "\\Process(MSSQL)\\");
    ps_assert_lacks(text, "\\\\MSSQL");
}

static void test_own_rule_still_matches(void)
{
    write_counters((const char *[]){"Queues(Orders)\\Length", "Queues(Acme)\\Length", NULL}, 9);
    ps_test_write("rules.xml",
                  "<PAL NAME='Ours'><ANALYSIS NAME='Long queue' ENABLED='True' CATEGORY='Ours'>"
                  "<DATASOURCE TYPE='CounterLog' NAME='Q' COLLECTIONVARNAME='Q' "
                  "EXPRESSIONPATH='\\Queues(Orders)\\Length'/><THRESHOLD NAME='Over 5' "
                  "CONDITION='Critical' PRIORITY='100'><CODE>StaticThreshold "
                  "-CollectionOfCounterInstances $Q -Operator gt -Threshold 5</CODE></THRESHOLD>"
                  "</ANALYSIS></PAL>",
                  -1);

    const char *json = ps_test_run_cli("analyze", "a.csv", "--anonymize", "--all-counters",
                                       "--thresholds", "rules.xml", "--json", "-", NULL)
                           .out;
    g_assert_cmpstr(ps_test_json_text(json, "analyses.0.status"), ==, "critical");
    expect_no_names(json);
}

static const char *get_alias(const char *file)
{
    return ps_test_json_text(ps_test_run_cli("info", file, "--anonymize", "--json", "-", NULL).out,
                             "log.computers.0");
}

static void test_aliases_follow_the_key(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 5);
    ps_test_write_cpu_log("b.csv", "web1.corp.example", 5);

    const char *alias = get_alias("a.csv");
    g_assert_cmpstr(get_alias("b.csv"), ==, alias);

    /* HMAC-SHA-256 of "web1" under the stored key, as openssl computes it. */
    g_autofree char *key =
        g_build_filename(g_get_user_config_dir(), "perfsleuth/anonymize.key", NULL);
    g_assert_true(g_file_set_contents(key, ps_test_read(ps_test_fixture("stored/anonymize-1.key")),
                                      -1, NULL));
    g_assert_cmpstr(get_alias("a.csv"), ==, "host-17525bf7");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/anonymize/free-text", test_free_text);
    g_test_add_func("/anonymize/notes", test_notes);
    g_test_add_func("/anonymize/new-field", test_new_field);
    g_test_add_func("/anonymize/one-name-in-two-domains", test_one_name_in_two_domains);
    g_test_add_func("/anonymize/key", test_key);
    g_test_add_func("/anonymize/process-named-like-its-host", test_process_named_like_its_host);
    g_test_add_func("/anonymize/own-rule-still-matches", test_own_rule_still_matches);
    g_test_add_func("/anonymize/named-instances", test_named_instances);
    g_test_add_func("/anonymize/sql-instance-keeps-its-alerts", test_sql_instance_keeps_its_alerts);
    g_test_add_func("/anonymize/every-output", test_every_output);
    g_test_add_func("/anonymize/aliases-follow-the-key", test_aliases_follow_the_key);
    g_test_add_func("/anonymize/batch-of-an-unnamed-machine", test_batch_of_an_unnamed_machine);
    return g_test_run();
}
