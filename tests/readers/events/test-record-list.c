/* The list of events and requests, and tables for a selected time. */
#include "log/log-fixture.h"
#include "readers/events/evtx-writer.h"
#include "readers/evidence-fixture.h"
#include "support/options.h"

#define WEB                                                                                        \
    "#Fields: date time s-computername cs-method cs-uri-stem cs-uri-query cs-username sc-status "  \
    "time-taken\n"                                                                                 \
    "2025-03-04 10:01:30 WEB2 POST /orders/17 token=hush CORP\\Zoë 500 4000\n"                    \
    "2025-03-04 10:00:30 WEB2 GET /a - - 404 10\n"                                                 \
    "2025-03-04 10:02:30 WEB2 GET /a - - 200 20\n"
#define CAPTURE                                                                                    \
    "Date & Time,Process Name,PID,Operation,Path,Result\n"                                         \
    "2025-03-04 10:00:00,early.exe,1,ReadFile,C:\\a,SUCCESS\n"                                     \
    "2025-03-04 10:01:00,late.exe,2,ReadFile,C:\\a,SUCCESS\n"

static PsEvidence *read_job(gboolean per_computer)
{
    g_autoptr(GByteArray) evtx = ps_test_write_evtx(1, 3, ps_test_wall("2025-03-04T10:00"), NULL);
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    options.list_records = TRUE;
    options.per_computer = per_computer;
    return ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_input("a.evtx", evtx->data, evtx->len),
                      ps_test_evidence_input("a.log", WEB, -1),
                      ps_test_evidence_input("WEB1.csv", CAPTURE, -1), NULL},
        &options, NULL);
}

static const char *describe_fields(const PsRecordList *list, guint row)
{
    g_autoptr(GArray) fields = ps_record_list_get_fields(list, row);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < fields->len; i++)
        g_string_append_printf(text, "%s=%s;", g_array_index(fields, PsRecordField, i).name,
                               g_array_index(fields, PsRecordField, i).value);
    return ps_test_keep_string(text);
}

static void test_rows(void)
{
    const PsEvidence *evidence = read_job(FALSE);
    const PsRecordList *list = evidence->records;
    g_autoptr(GPtrArray) computers = ps_record_list_get_computers(list);
    PsRecord request = ps_record_list_get(list, 3);

    g_assert_cmpuint(ps_record_list_get_count(list), ==, 6);
    g_assert_cmpuint(computers->len, ==, 2);
    g_assert_cmpstr(request.text, ==, "POST /orders/17?token=hush");
    g_assert_cmpint(request.level, ==, PS_RECORD_ERROR);
    g_assert_cmpint(request.milliseconds, ==, 4000);
    g_assert_cmpstr(describe_fields(list, 3), ==, "cs-username=CORP\\Zoë;");
    g_assert_cmpstr(describe_fields(list, 4), ==,
                    "Data=\\Device\\Harddisk1\\DR1;Data=a & b;Number=2;");
    ps_assert_lacks(ps_test_evidence_dump(evidence), "hush");
    ps_assert_lacks(ps_test_evidence_dump(evidence), "a & b");
}

static const char *filter(const PsRecordList *list, PsRecordFilter wanted)
{
    GString *text = g_string_new(NULL);

    if (wanted.range.end == 0)
        wanted.range = PS_RANGE_ALL;

    g_autoptr(GArray) rows = ps_record_list_filter(list, &wanted, NULL, NULL);
    for (guint i = 0; i < rows->len; i++)
        g_string_append_printf(text, "%u", g_array_index(rows, guint, i));
    return ps_test_keep_string(text);
}

static void test_filters(void)
{
    const PsRecordList *list = read_job(FALSE)->records;
    const struct {
        PsRecordFilter filter;
        const char *rows;
    } cases[] = {
        {{.text = ""}, "012345"},
        {{{ps_test_wall("2025-03-04T10:00:30"), ps_test_wall("2025-03-04T10:01:30")}}, "123"},
        {{.hides = {[PS_RECORD_EVENT] = TRUE}}, "135"},
        {{.lowest_level = PS_RECORD_WARNING}, "01234"},
        {{.first_code = 400, .last_code = 499}, "1"},
        {{.least_milliseconds = 20}, "35"},
        {{.computer = "web1"}, "024"},
        {{.source = "IIS", .text = "HUSH"}, "3"},
        {{.text = "ZOË"}, "3"},
        {{.text = "cs-username"}, ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(filter(list, cases[i].filter), ==, cases[i].rows);
}

static void test_tables_follow_the_time(void)
{
    const PsEvidence *whole = read_job(FALSE);
    PsRange minute = {ps_test_wall("2025-03-04T10:01"), ps_test_wall("2025-03-04T10:01:59")};
    g_autoptr(GPtrArray) tables = ps_evidence_make_tables(whole, minute, NULL, NULL);
    const PsEvidence *part = &(PsEvidence){.clock = whole->clock, .tables = tables};

    g_assert_cmpstr(ps_test_evidence_table(part, "slowest-urls"), ==,
                    "/orders/{id}|IIS on WEB2|1|4000|4000|4000\n");
    ps_assert_contains(ps_test_evidence_table(part, "notable-events"), "|153|Warning|1|");
    ps_assert_contains(ps_test_evidence_table(part, "procmon-processes"), "late.exe");
    ps_assert_lacks(ps_test_evidence_table(part, "procmon-processes"), "early.exe");
    g_assert_cmpint(ps_test_evidence_find_table(part, "slowest-urls")->range.end, ==, minute.end);
    g_assert_cmpint(ps_test_evidence_find_table(whole, "slowest-urls")->range.end, ==,
                    ps_test_wall("2025-03-04T10:02:30"));
}

static void test_split(void)
{
    g_autoptr(GHashTable) parts = ps_evidence_split(read_job(TRUE));
    const PsEvidence *first = g_hash_table_lookup(parts, "WEB1");
    const PsEvidence *second = g_hash_table_lookup(parts, "WEB2");

    g_assert_cmpuint(first->markers->len, ==, 3);
    g_assert_cmpuint(second->markers->len, ==, 0);
    g_assert_null(ps_test_evidence_find_table(first, "web-sites"));
    g_assert_null(ps_test_evidence_find_table(second, "notable-events"));
    ps_assert_contains(ps_test_evidence_table(second, "web-sites"), "IIS on WEB2|3|");
}

static const char *sort_requests(const PsRecordList *list, PsRecordKey key, gboolean is_descending)
{
    PsRecordFilter requests = {PS_RANGE_ALL, .hides[PS_RECORD_EVENT] = TRUE};
    g_autoptr(GArray) rows = ps_record_list_filter(list, &requests, NULL, NULL);
    GString *text = g_string_new(NULL);

    g_assert_true(ps_record_list_sort(list, rows, key, is_descending, NULL, NULL));
    for (guint i = 0; i < rows->len; i++)
        g_string_append_printf(text, "%u ",
                               ps_record_list_get(list, g_array_index(rows, guint, i)).code);
    return ps_test_keep_string(text);
}

static void test_sorting(void)
{
    const PsRecordList *list = read_job(FALSE)->records;

    g_assert_cmpstr(sort_requests(list, PS_RECORD_BY_TIME, TRUE), ==, "200 500 404 ");
    g_assert_cmpstr(sort_requests(list, PS_RECORD_BY_CODE, FALSE), ==, "200 404 500 ");
    g_assert_cmpstr(sort_requests(list, PS_RECORD_BY_LEVEL, TRUE), ==, "500 404 200 ");
    g_assert_cmpstr(sort_requests(list, PS_RECORD_BY_DURATION, TRUE), ==, "500 200 404 ");

    /* Rows that tie stay in time order, in either direction. */
    g_assert_cmpstr(sort_requests(list, PS_RECORD_BY_TEXT, FALSE), ==, "404 200 500 ");
    g_assert_cmpstr(sort_requests(list, PS_RECORD_BY_COMPUTER, TRUE), ==, "404 500 200 ");
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/records/rows", test_rows);
    g_test_add_func("/records/filters", test_filters);
    g_test_add_func("/records/tables-follow-the-time", test_tables_follow_the_time);
    g_test_add_func("/records/split", test_split);
    g_test_add_func("/records/sorting", test_sorting);
    return g_test_run();
}
