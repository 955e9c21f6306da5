/* Synthetic .pml files: every kind of event in both widths, stacks, filters and damage. */
#include "base/bytes.h"
#include "readers/capture/filter.h"
#include "readers/procmon/capture-fixture.h"

#define SHOP_EVENTS 21

static const char shop_events[] =
    "explorer.exe|Process Create|C:\\Shop\\shop.exe|SUCCESS|0|PID: 200, Command line: shop.exe /pw "
    "hunter2\n"
    "shop.exe|Process Start||SUCCESS|0|Parent PID: 100, Command line: shop.exe /pw hunter2, "
    "Current directory: C:\\\n"
    "shop.exe|Load Image|C:\\Shop\\shop.exe|SUCCESS|0|Image Base: 0x400000, Image Size: 0x8000\n"
    "shop.exe|CreateFile|C:\\Shop\\tax.dll|NAME NOT FOUND|0|Desired Access: Read Attributes, "
    "Disposition: Open\n"
    "shop.exe|CreateFile|C:\\Windows\\TAX.DLL|NAME NOT FOUND|0|Desired Access: Read Attributes, "
    "Disposition: Open\n"
    "shop.exe|CreateFile|C:\\Shop\\user32.dll|NAME NOT FOUND|0|Desired Access: Read Attributes, "
    "Disposition: Open\n"
    "shop.exe|Load Image|C:\\Windows\\user32.dll|SUCCESS|0|Image Base: 0x700000, Image Size: "
    "0x1000\n"
    "shop.exe|RegOpenKey|HKU\\S-1-5-21-111-222-333-1001\\Shop|SUCCESS|10000|Desired Access: Read\n"
    "shop.exe|RegSetValue|HKLM\\Größe😀|SUCCESS|20000|Type: REG_DWORD, Length: 4, Data: 7\n"
    "shop.exe|CreateFile|\\\\acmefiles\\<b>&\\a.db|ACCESS DENIED|30000|Desired Access: Generic "
    "Write, Disposition: Open\n"
    "shop.exe|ReadFile|C:\\Users\\acmebob\\a.db|SUCCESS|5000000|Offset: 8,192, Length: 1,500\n"
    "shop.exe|WriteFile|C:\\Users\\acmebob\\a.db|SUCCESS|2500000|Offset: 0, Length: 2,000\n"
    "explorer.exe|QueryDirectory|C:\\Shop\\*.ini|SUCCESS|40000|\n"
    "explorer.exe|NotifyChangeDirectory|C:\\Shop|NOTIFY ENUM DIR|90000000|\n"
    "explorer.exe|FileSystemControl|C:\\Shop|SUCCESS|80000000|Control: FSCTL_REQUEST_OPLOCK\n"
    "explorer.exe|FileSystemControl|C:\\||-1|Control: FSCTL_READ_USN_JOURNAL\n"
    "explorer.exe|QueryInformationFile (71)|C:\\|0xC0001234|0|\n"
    "shop.exe|TCP Send|ACMEAPP:50000 -> db7.example.com:https|SUCCESS|0|Length: 300\n"
    "shop.exe|UDP Receive|ACMEAPP:50000 -> 2001:db8::9:443|SUCCESS|0|Length: 40\n"
    "shop.exe|Process Profiling||SUCCESS|0|\n"
    "shop.exe|Process Exit||SUCCESS|0|Exit Status: -1073741819, User Time: 0.0000000 seconds, "
    "Kernel Time: 0.0000000 seconds, Private Bytes: 0, Peak Private Bytes: 0, Working Set: 0, Peak "
    "Working Set: 0\n";

static void test_events(void)
{
    for (int is_64_bit = 0; is_64_bit < 2; is_64_bit++) {
        const PsEvidence *evidence =
            ps_test_read_capture(ps_test_write_shop_capture("a.pml", is_64_bit), NULL);
        const PsEvidenceFile *file = evidence->files->pdata[0];

        g_assert_cmpstr(ps_test_list_events(evidence), ==, shop_events);
        g_assert_cmpstr(file->computer, ==, "ACMEAPP");
        g_assert_cmpuint(file->records, ==, SHOP_EVENTS);
        g_assert_cmpint(file->range.begin, ==, PS_PML_START_SECONDS * PS_SECOND);
        g_assert_cmpint(file->range.end - file->range.begin, ==, 4300 * PS_MILLISECOND);
    }
}

static GByteArray *load_shop(void)
{
    char *data;
    gsize size;

    g_assert_true(
        g_file_get_contents(ps_test_write_shop_capture("a.pml", TRUE), &data, &size, NULL));

    GByteArray *bytes = g_byte_array_new_take((guint8 *)data, size);
    g_test_queue_destroy((GDestroyNotify)g_byte_array_unref, bytes);
    return bytes;
}

static PsEvidence *read_bytes(const GByteArray *bytes, gsize size, GError **error)
{
    return ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_input("a.pml", bytes->data, (gssize)size), NULL}, NULL,
        error);
}

static guint32 find_event(const GByteArray *bytes, gsize number)
{
    return ps_get_u32(bytes->data + ps_get_u64(bytes->data + 0x248) + 5 * number);
}

static void test_cut_short(void)
{
    const GByteArray *bytes = load_shop();
    const PsEvidence *evidence = read_bytes(bytes, find_event(bytes, 12) + 60, NULL);

    g_assert_cmpuint(((PsEvidenceFile *)evidence->files->pdata[0])->records, ==, 12);
    ps_assert_contains(ps_test_list_events(evidence), "Unknown process 100|WriteFile|C:\\Users");
    ps_assert_contains(ps_test_evidence_notes(evidence), "Searching it found 12 events.");
    ps_assert_contains(ps_test_evidence_notes(evidence), "lacks 2 of them");
}

static void test_not_closed(void)
{
    GByteArray *bytes = load_shop();
    gsize size = ps_get_u64(bytes->data + 0x248);

    memset(bytes->data + 0x234, 0, 0x268 - 0x234);
    memset(bytes->data + 0x3A0, 0, 8);

    const PsEvidence *evidence = read_bytes(bytes, size, NULL);
    g_assert_cmpuint(((PsEvidenceFile *)evidence->files->pdata[0])->records, ==, SHOP_EVENTS);
    ps_assert_contains(ps_test_list_events(evidence), "|192.0.2.1:50000 -> 192.0.2.7:443|");
}

static void test_damaged_events(void)
{
    GByteArray *bytes = load_shop();

    bytes->data[find_event(bytes, 3) + 0x08] = 9;    /* The class. */
    bytes->data[find_event(bytes, 4) + 0x2E] = 0x0F; /* The size of the details. */
    bytes->data[find_event(bytes, 7) + 52] = 0xFF;   /* The length of the path. */

    const PsEvidence *evidence = read_bytes(bytes, bytes->len, NULL);
    const PsEvidenceFile *file = evidence->files->pdata[0];
    g_assert_cmpuint(file->records, ==, SHOP_EVENTS - 3);
    g_assert_cmpuint(file->skipped, ==, 3);
    ps_assert_contains(ps_test_evidence_notes(evidence), "3, of which the first is number 4.");
}

static void test_refusals(void)
{
    GByteArray *bytes = load_shop();
    g_autoptr(GError) cut = NULL;
    g_autoptr(GError) newer = NULL;

    g_assert_null(read_bytes(bytes, 100, &cut));
    g_assert_cmpstr(cut->message, ==, "a.pml: The capture ends within its header, at byte 100.");
    bytes->data[4] = 10;
    g_assert_null(read_bytes(bytes, bytes->len, &newer));
    ps_assert_contains(newer->message, "version 10 of the format");
}

/* Rules are written as "+0c:shop": include or exclude, field, relation and value. */
static void check_filter(PsCapture *capture, PsCaptureFilter *base, const char *rules,
                         const char *expected)
{
    g_autoptr(PsCaptureFilter) filter = ps_capture_filter_copy(base);
    g_auto(GStrv) parts = g_strsplit(rules, ",", -1);
    g_autoptr(GString) found = g_string_new(NULL);

    for (char **part = parts; *part != NULL; part++)
        ps_capture_filter_add(filter, &(PsFilterRule){(*part)[1] - '0',
                                                      strcspn("cibe", (char[]){(*part)[2], 0}),
                                                      *part + 4, **part == '-'});

    g_autoptr(GArray) numbers = ps_capture_filter_apply(filter, capture, NULL, NULL);
    for (guint i = 0; i < numbers->len; i++)
        g_string_append_printf(found, i > 0 ? " %u" : "%u", g_array_index(numbers, guint, i));
    g_assert_cmpstr(found->str, ==, expected);
    g_assert_false(ps_capture_filter_passes_all(filter, capture));
}

static void test_filters(void)
{
    PsCapture *capture =
        ps_test_read_capture(ps_test_write_shop_capture("a.pml", TRUE), NULL)->captures->pdata[0];
    g_autoptr(PsCaptureFilter) filter = ps_capture_filter_new();

    g_assert_true(ps_capture_filter_passes_all(filter, capture));
    check_filter(capture, filter, "+0i:EXPLORER.exe", "0 12 13 14 15 16");
    check_filter(capture, filter, "-0i:200", "0 12 13 14 15 16");
    check_filter(capture, filter, "+0i:explorer", "");
    check_filter(capture, filter, "+1i:readfile,+1b:Reg", "7 8 10");
    check_filter(capture, filter, "+2e:.dll,+3c:not found", "3 4 5");
    check_filter(capture, filter, "+2e:.dll,-2c:windows", "3 5");
    check_filter(capture, filter, "+2c:GRÖSSE", "8");
    check_filter(capture, filter, "-3i:access denied,+3i:access denied", "9");

    filter->hides[PS_CLASS_FILE] = filter->hides[PS_CLASS_PROCESS] = TRUE;
    check_filter(capture, filter, "", "7 8 17 18 19");
    filter->range = (PsRange){capture->range.begin + 1100 * PS_MILLISECOND,
                              capture->range.begin + 4 * PS_SECOND};
    check_filter(capture, filter, "", "8 17");
}

static void test_parallel_filter(void)
{
    const char *path = ps_test_path("busy.pml");
    g_autoptr(PsCaptureFilter) filter = ps_capture_filter_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(PsWork) work = ps_work_new(cancellable, 3);
    g_autoptr(GError) error = NULL;

    ps_pml_write_busy_capture(path, 20001);
    ps_capture_filter_add(filter, &(PsFilterRule){PS_FILTER_RESULT, .value = (char *)"denied"});

    PsCapture *capture = ps_test_read_capture(path, NULL)->captures->pdata[0];
    g_autoptr(GArray) numbers = ps_capture_filter_apply(filter, capture, work, NULL);
    g_assert_cmpuint(numbers->len, ==, 21);
    for (guint i = 0; i < numbers->len; i++)
        g_assert_cmpuint(g_array_index(numbers, guint, i), ==, (guint64)1000 * i);
    g_cancellable_cancel(cancellable);
    g_assert_null(ps_capture_filter_apply(filter, capture, work, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/procmon/pml/events", test_events);
    g_test_add_func("/procmon/pml/cut-short", test_cut_short);
    g_test_add_func("/procmon/pml/not-closed", test_not_closed);
    g_test_add_func("/procmon/pml/damaged-events", test_damaged_events);
    g_test_add_func("/procmon/pml/refusals", test_refusals);
    g_test_add_func("/procmon/pml/filters", test_filters);
    g_test_add_func("/procmon/pml/parallel-filter", test_parallel_filter);
    return g_test_run();
}
