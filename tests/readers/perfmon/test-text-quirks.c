/* Each way in which a text log differs from its clean form, with the right result. */
#include "log/log-fixture.h"
#include "support/options.h"
#include "support/reading.h"

#define PDH "\"(PDH-CSV 4.0) (W. Europe Standard Time)(-60)\""
#define NAMES "\"\\\\H\\O\\A\",\"\\\\H\\O\\B\""
#define HEADER PDH "," NAMES "\r\n"
#define ROW1 "\"03/24/2025 10:00:00.000\",\" \",\"2048\"\r\n"
#define ROW2 "\"03/24/2025 10:00:15.000\",\"1.5e-003\",\"1234567.25\"\r\n"
#define ROW3 "\"03/24/2025 10:00:30.000\""
#define VALUES "\\\\H\\O\\A=- 0.0015\n\\\\H\\O\\B=2048 1234567.25\n"
#define BARE(separator) "(PDH-CSV 4.0)" separator "\\\\H\\O\\A" separator "\\\\H\\O\\B\n"

typedef struct {
    const char *name;
    const char *text;
    const char *note;   /* NULL for no notes at all. */
    const char *values; /* NULL for those of the clean form. */
} Case;

static const Case cases[] = {
    {"clean", HEADER ROW1 ROW2},
    {"byte-order-mark", "\xEF\xBB\xBF" HEADER ROW1 ROW2},
    {"blank-lines", "\r\n" HEADER "\r\n" ROW1 "\n \r\r\n" ROW2 ",,\r\n\"\",\"\",\"\"\r\n\x1A"},
    {"tabs", BARE("\t") "03/24/2025 10:00:00\t\t2048\n03/24/2025 10:00:15\t0.0015\t1234567.25"},
    {"carriage-returns",
     PDH "," NAMES "\r03/24/2025 10:00:00,,2048\r03/24/2025 10:00:15,.0015,+1234567.25\r"},
    {"trailing-separator",
     PDH "," NAMES ",\n03/24/2025 10:00:00,,2048,\n03/24/2025 10:00:15,0.0015,1234567.25,\n"},
    {"decimal-comma", BARE(" ; ") " 03/24/2025 10:00:00,000 ;  ; 2.048 \n 03/24/2025 10:00:15,000 "
                                  "; 1,5E-03 ; 1.234.567,25 \n;;\n"},
    {"quoted-decimal-comma", HEADER ROW1 "\"03/24/2025 10:00:15.000\",\"0,0015\",\"1234567,25\"\n"},
    {"thousands",
     HEADER "03/24/2025 10:00:00,NaN,\"2,048\"\n03/24/2025 10:00:15,0.0015,\"1,234,567.25\"\n"},
    {"thousands-spaces",
     BARE(";") "03/24/2025 10:00:00;;2 048\n03/24/2025 10:00:15;0,0015;1\u202F234\u00A0567,25\n"},
    {"thousands-swiss",
     BARE(";") "03/24/2025 10:00:00;;2'048\n03/24/2025 10:00:15;0.0015;1’234’567.25\n"},
    {"lines-saved-as-one-cell",
     "\"(PDH-CSV 4.0) (UTC)(0),\"\"\\\\H\\O\\A\"\",\"\"\\\\H\\O\\B\"\"\";;\r\n"
     "\"03/24/2025 10:00:00.000,\"\" \"\",\"\"2048\"\"\";;\r\n"
     "\"03/24/2025 10:00:15.000,\"\"0.0015\"\",\"\"1234567.25\"\"\";;\r\n"},
    {"description-in-two-lines", PDH "," NAMES ",\"First, this.\r\nThen, that.\"\r\n" ROW1 ROW2,
     "a.csv:2: A line that is not"},
    {"renamed-first-cell", "Zeit," NAMES "\n" ROW1 ROW2},
    {"row-numbers", "," PDH "," NAMES "\n0," ROW1 "1," ROW2},
    {"date-and-time-apart",
     "Date,Time," NAMES "\n2025-03-24,10:00:00,,2048\n2025-03-24,10:00:15,0.0015,1234567.25\n"},
    {"description",
     PDH "," NAMES ",\"Say \"it\", \"now\",\"see\" a\\b.\"\n"
         "03/24/2025 10:00:00,,2048,\" \"\n03/24/2025 10:00:15,0.0015,1234567.25,\" \"\n"},
    {"title", "sep=,\nFrom C:\\Logs\\a.blg,by me\nExported,2025-03-25\n\n" HEADER ROW1 ROW2,
     "a.csv:5: The header is here"},
    {"repeated-header", HEADER ROW1 "\xEF\xBB\xBF" HEADER ROW2, "a.csv:3: The header is repeated"},
    {"typeperf",
     HEADER ROW1 ROW2 "Exiting, please wait...   \r\nDer Befehl wurde ausgef\x81hrt.\r\n",
     "a.csv:4: A line that is not a sample was skipped: \"Exiting, please wait...\""},
    {"impossible-time",
     HEADER ROW1 "03/24/2025 25:33:18.000,7,7\n02/30/2025 10:00:01.000,7,7\n"
                 "01/01/1601 00:00:00.000,7,7\n" ROW2,
     "a.csv:3: \"03/24/2025 25:33:18.000\" is an impossible time"},
    {"wide-row", HEADER ROW1 "03/24/2025 10:00:07.000,7,7,7\n" ROW2,
     "a.csv:3: The row is wider than the header: it has 4 cells for 3"},
    {"out-of-order", HEADER ROW2 ROW1, "a.csv:3: Rows are out of order"},
    {"cut-in-time", HEADER ROW1 ROW2 "\"03/24/2025 10:00:3", "a.csv:4: A line that is not"},
    {"cut-in-value", HEADER ROW1 ROW3 ",\"5\",\"20", "a.csv:3: The row is cut short",
     "\\\\H\\O\\A=- 5\n\\\\H\\O\\B=2048 -\n"},
    {"cut-unquoted", HEADER ROW1 ROW3 ",5", "a.csv:3: The row is cut short",
     "\\\\H\\O\\A=- -\n\\\\H\\O\\B=2048 -\n"},
    {"short-row", HEADER ROW1 ROW3 ",5\n", "a.csv:3: The row is shorter",
     "\\\\H\\O\\A=- 5\n\\\\H\\O\\B=2048 -\n"},
    {"text-cell", HEADER ROW1 ROW3 ",#DIV/0!,1e999\n",
     "a.csv:3: \"#DIV/0!\" under \\\\H\\O\\A is not a number",
     "\\\\H\\O\\A=- -\n\\\\H\\O\\B=2048 -\n"},
    {"ambiguous-number", BARE(";") "03/24/2025 10:00:00;1,250;3\n",
     "a.csv:2: \"1,250\" under \\\\H\\O\\A is ambiguous", "\\\\H\\O\\A=1.25\n\\\\H\\O\\B=3\n"},
    {"both-marks", BARE(";") "03/24/2025 10:00:00;0.5;2.25\n03/24/2025 10:00:01;0,5;1.995\n",
     "like 1,234 or 1.234, was read with a decimal point",
     "\\\\H\\O\\A=0.5 0.5\n\\\\H\\O\\B=2.25 1.995\n"},
    {"same-time", HEADER ROW1 ROW1, NULL, "\\\\H\\O\\A=- -\n\\\\H\\O\\B=2048 2048\n"},
    {"plain-names", "Report\nTime,CPU,\"Free, MB\"\n" ROW1, "plain names",
     "CPU=-\nFree, MB=2048\n"},
    {"short-paths", "Time,Memory\\Pages/sec,\"\\P(0,_Total)\\% Time\"\n" ROW1, NULL,
     "Memory\\Pages/sec=-\n\\P(0,_Total)\\% Time=2048\n"},
    {"same-column-twice", PDH ",\\O(i)\\A,\\o(I)\\a\n" ROW3 ",1,1\n", "count once: 1",
     "\\O(i)\\A=1\n"},
    {"namesake-column", PDH ",\\O(i)\\A,\\O(i)\\A\n" ROW3 ",1,2\n", "were numbered",
     "\\O(i)\\A=1\n\\O(i#1)\\A=2\n"},
    {"joined-files", HEADER ROW1 PDH ",\\\\H\\O\\B,\\\\G\\O\\C,\\\\H\\O\\A\n" ROW3 ",1,2,3\n",
     "a.csv:3: Another header", "\\\\H\\O\\A=- 3\n\\\\H\\O\\B=2048 1\n\\\\G\\O\\C=- 2\n"},
    {"typeperf-no-data", "\"(PDH-CSV 4.0)\"," NAMES "\n" ROW3 ",\"-1\",\"-1.000000\"\n",
     "a.csv:2: -1 under \\\\H\\O\\A", "\\\\H\\O\\A=-\n\\\\H\\O\\B=-1\n"},
    {"minus-one", HEADER ROW3 ",\"-1\",\"0.123456\"\n", NULL,
     "\\\\H\\O\\A=-1\n\\\\H\\O\\B=0.123456\n"},
    {"lost-letters", PDH ",\\O\\P\uFFFDginas\n" ROW3 ",1\n", "letters", "\\O\\P\uFFFDginas=1\n"},
};

static void test_case(gconstpointer data)
{
    const Case *quirk = data;

    /* The smallest chunks put a boundary at every byte. */
    for (gsize chunk_size = 0; chunk_size < 3; chunk_size++) {
        PsReadOptions options = PS_READ_OPTIONS_INIT;
        g_autoptr(GError) error = NULL;

        options.chunk_size = chunk_size;

        g_autoptr(PsLog) log =
            ps_test_read_bytes(quirk->text, strlen(quirk->text), &options, 3, &error);
        g_assert_no_error(error);
        ps_assert_printed(ps_test_log_values(log), quirk->values != NULL ? quirk->values : VALUES);
        if (quirk->values == NULL)
            ps_assert_printed(ps_test_log_times(log, 0, PS_TIME_DISPLAY),
                              "2025-03-24 10:00:00 2025-03-24 10:00:15");
        if (quirk->note != NULL)
            ps_assert_note(log, quirk->note);
        else
            ps_assert_printed(ps_test_log_notes(log), "");
    }
}

static void test_refusals(void)
{
    static const struct {
        const char *text;
        PsError code;
        const char *message;
    } refusals[] = {
        {"", PS_ERROR_EMPTY, "a.csv: The file is empty"},
        {HEADER, PS_ERROR_EMPTY, "a header but no samples"},
        {PDH ",\\O\\A\n" ROW1 ROW2, PS_ERROR_DAMAGED, "a.csv:2: The rows are wider"},
        {HEADER "13/13/2025 10:00:00,1,2\n", PS_ERROR_DAMAGED, "impossible time"},
        {BARE(";") "03/24/2025 10:00:00;12.345.678.901.234.500;0\n", PS_ERROR_DAMAGED,
         "lost their decimal point"},
        {ROW1 ROW2, PS_ERROR_UNKNOWN_FORMAT, "no header"},
        {"name,age\nAnn,31\n", PS_ERROR_UNKNOWN_FORMAT, "not a counter log"},
        {"TimeCreated,Id,Level,Provider\n2025-03-24 10:00:00,129,Warning,disk\n",
         PS_ERROR_UNKNOWN_FORMAT, "not a counter log"},
        {"Time of Day,Process Name,PID,Path\n10:00:00.1 AM,a.exe,4,HKLM\\Software\n",
         PS_ERROR_UNKNOWN_FORMAT, "not a counter log"},
        {"Level,Date and Time,Source,ID\nError,3/24/2025 10:00:00,a,7,\"x,\\\\H\\b\\c\"\n"
         "Error,3/24/2025 10:00:01,a,7,y\n",
         PS_ERROR_UNKNOWN_FORMAT, "not a counter log"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(ps_test_read_texts((const char *[]){refusals[i].text, NULL}, NULL, &error));
        g_assert_error(error, PS_ERROR, (int)refusals[i].code);
        ps_assert_contains(error->message, refusals[i].message);
    }
}

static void test_zones(void)
{
    static const struct {
        const char *cell;
        gboolean known;
        int offset;
    } zones[] = {
        {"(PDH-CSV 4.0) (India Standard Time)(-330)", TRUE, 330},
        {"(PDH-TSV 4.0) (Pacific Standard Time (Mexico))(480)", TRUE, -480},
        {"(PDH-CSV 4.0) (UTC)(0)", TRUE, 0},
        {"(PDH-CSV 4.0) (RTZ 2 (", FALSE, 0},
        {"(PDH-CSV 4.0) (Zone)(48", FALSE, 0},
        {"(PDH-CSV 4.0)", FALSE, 0},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(zones); i++) {
        g_autofree char *text = g_strdup_printf("\"%s\"," NAMES "\n" ROW1, zones[i].cell);
        g_autoptr(PsLog) log = ps_test_read_text(text);

        g_assert_cmpint(ps_clock_is_known(ps_log_get_clock(log)), ==, zones[i].known);
        g_assert_cmpint(ps_log_get_range(log).begin, ==,
                        ps_test_wall("2025-03-24T10:00") - zones[i].offset * PS_MINUTE);
    }
}

static void test_code_pages(void)
{
    static const char *const names[][2] = {
        {"WINDOWS-1252", "Verfügbare MB"},
        {"WINDOWS-1252", "Größe"},
        {"WINDOWS-1252", "Mémoire, Défauts de page/s, Taille de la file d’attente"},
        {"WINDOWS-1252", "Páginas/s"},
        {"WINDOWS-1252", "Memória, Informações"},
        {"WINDOWS-1252", "Tillgängliga byte på disk"},
        {"WINDOWS-1252", "Mañana"},
        {"WINDOWS-1252", "Intel® Ethernet"},
        {"WINDOWS-1250", "Paměť, Počet čtení"},
        {"WINDOWS-1250", "Pamięć, Dostępne bajty, Błędy"},
        {"WINDOWS-1251", "Память"},
        {"WINDOWS-1251", "Процессор, % загруженности процессора"},
        {"WINDOWS-1253", "Μνήμη, Διαθέσιμα"},
        {"WINDOWS-1254", "İşlemci Zamanı"},
        {"CP932", "イーサネット"},
        {"CP932", "ローカル エリア接続, 性能表示ソフト"},
        {"CP936", "本地连接, 腾讯会议"},
        {"CP949", "로컬 영역 연결, 한글"},
        {"CP950", "乙太網路, 區域連線"},
        {"CP866", "Процессор, Память"},
        {"UTF-8", "Größe Память 以太网"},
        {"UTF-16LE", "Größe Память 以太网 😀 ਊ∬"},
        {"UTF-16BE", "Größe Память 以太网"},
        {"UTF-16", "Größe"},
        {"UTF-32", "Größe"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text =
            g_strdup_printf(PDH ",\"\\\\H\\O(%s)\\A\"\r\n" ROW3 ",1\r\n", names[i][1]);
        gsize size;
        g_autofree char *bytes = g_convert(text, -1, names[i][0], "UTF-8", NULL, &size, NULL);
        g_autoptr(PsLog) log = ps_test_read_bytes(bytes, size, NULL, 1, NULL);

        g_assert_cmpstr(ps_series_get_path(ps_log_get_series(log)->pdata[0])->instance, ==,
                        names[i][1]);
        if (!g_str_has_prefix(names[i][0], "UTF"))
            ps_assert_note(log, "--encoding");
    }
}

static void test_percentage_shows_comma(void)
{
    g_autoptr(PsLog) total = ps_test_read_text(PDH ",\\Processor(_Total)\\% User Time,\\O\\A\n" ROW3
                                                   ",\"12,100\",\"3,500\"\n");
    g_autoptr(PsLog) process =
        ps_test_read_text(PDH ",\\Process(a)\\% User Time\n" ROW3 ",\"1,200\"\n");

    ps_assert_printed(ps_test_log_values(total),
                      "\\Processor(_Total)\\% User Time=12.1\n\\O\\A=3.5\n");
    ps_assert_printed(ps_test_log_values(process), "\\Process(a)\\% User Time=1200\n");
}

static void test_chosen_encoding(void)
{
    const char *texts[] = {PDH ",\\O\\F\xE8r\n" ROW3 ",1\n", NULL};
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    options.encoding = "windows-1250";

    g_autoptr(PsLog) log = ps_test_read_texts(texts, &options, NULL);
    ps_assert_printed(ps_test_log_values(log), "\\O\\Fčr=1\n");
    options.encoding = "runes";
    g_assert_null(ps_test_read_texts(texts, &options, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_USAGE);
}

static void test_late_decimal_mark(void)
{
    g_autoptr(GString) text = g_string_new(BARE("\t"));

    for (int i = 0; i < 1000; i++)
        g_string_append_printf(text, "2025-03-24 10:%02d:%02d\t1,250\t%s\n", i / 60, i % 60,
                               i == 700 ? "0,5" : "3");

    g_autoptr(PsLog) log = ps_test_read_text(text->str);
    g_autofree char *values = ps_test_log_values(log);
    ps_assert_contains(values, "A=1.25 1.25 ");
    ps_assert_printed(ps_test_log_notes(log), "");
}

static void test_peeking(void)
{
    g_autoptr(GString) text = g_string_new(PDH ",\\\\A\\O\\X,\\\\a\\O\\Y,\\\\B\\O\\X\n");
    PsRange wall;

    for (int i = 0; i < 3000; i++)
        g_string_append_printf(text, "03/24/2025 10:%02d:%02d.000,1,2,3\n", i / 60, i % 60);
    g_string_append(text, "03/24/2025 10:5");

    g_autoptr(PsInput) input = ps_input_open(ps_test_write("a.csv", text->str, -1), NULL);
    g_auto(PsPeek) peek = PS_PEEK_INIT;
    peek.wants_range = TRUE;
    ps_reader_find(input)->peek(input, &PS_READ_OPTIONS_INIT, &peek);
    g_assert_cmpstrv(peek.computers, ((const char *[]){"A", "B", NULL}));
    wall = peek.range;
    g_assert_cmpint(wall.begin, ==, ps_test_wall("2025-03-24T10:00:00"));
    g_assert_cmpint(wall.end, ==, ps_test_wall("2025-03-24T10:49:59"));
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/text/quirk/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/text/refusals", test_refusals);
    g_test_add_func("/text/zones", test_zones);
    g_test_add_func("/text/code-pages", test_code_pages);
    g_test_add_func("/text/chosen-encoding", test_chosen_encoding);
    g_test_add_func("/text/late-decimal-mark", test_late_decimal_mark);
    g_test_add_func("/text/peeking", test_peeking);
    g_test_add_func("/text/quirks/percentage-shows-comma", test_percentage_shows_comma);
    return g_test_run();
}
