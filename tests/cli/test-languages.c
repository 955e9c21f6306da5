/* Reports and their findings follow the user's language, and what programs read does not. */

#include <locale.h>
#include <string.h>

#include "readers/etw/etl-writer.h"
#include "readers/procmon/capture-fixture.h"
#include "support/cpu-log.h"

typedef struct {
    const char *locale;
    const char *frame[12];
    const char *catalog;
} Language;

static const Language english = {"C.UTF-8",
                                 {"<html lang=\"en\">", "performance report", " counters · ",
                                  ">1 critical finding", ">Peak<", ">CPU samples by process<",
                                  ">Server errors<", ">not recorded<", "(IIS log, ", "7.83 GB"},
                                 NULL};
static const Language german = {
    "de_DE.UTF-8",
    {"<html lang=\"de\">", "Leistungsbericht", " Indikatoren · ", ">1 kritischer Befund",
     ">Höchstwert<", ">CPU-Samples nach Prozess<", ">Serverfehler<", ">nicht aufgezeichnet<",
     "(IIS-Protokoll, ", "7,83 GB", "von einem Sprachmodell"},
    "../../po/de.po"};
static const Language spanish = {"es_ES.UTF-8",
                                 {"<html lang=\"es\">", "informe de rendimiento", " contadores · ",
                                  ">1 hallazgo crítico", ">Pico<", ">Muestras de CPU por proceso<",
                                  ">Errores del servidor<", ">no registrado<",
                                  "(Registro de IIS, "},
                                 "../../po/es.po"};

/* A counter log, and a folder with other evidence of every kind. */
static void write_logs(void)
{
    g_autoptr(GBytes) trace = ps_test_busy_trace((PsEtlSettings){0});

    ps_test_write_cpu_log("a.csv", "WEB1", 95);
    ps_test_write("more/a.etl", g_bytes_get_data(trace, NULL), (gssize)g_bytes_get_size(trace));
    ps_test_write_shop_capture("more/a.pml", TRUE);
    ps_test_write("more/a.log",
                  "#Fields: date time cs-uri-stem sc-status time-taken\n"
                  "2025-03-20 10:01:00 /a 500 12\n",
                  -1);
    ps_test_write("more/events.csv",
                  "Level,Date and Time,Source,Event ID,Task Category\n"
                  "Warning,2025-03-20 10:01:00,disk,153,None,Retried.\n",
                  -1);
}

/* The program inherits the language. Skips the case when the locale is not installed. */
static gboolean speak(const Language *language)
{
    if (setlocale(LC_ALL, language->locale) == NULL || setlocale(LC_ALL, "C") == NULL) {
        g_test_skip_printf("The locale %s is not installed", language->locale);
        return FALSE;
    }
    g_unsetenv("LANGUAGE");
    g_setenv("LC_ALL", language->locale, TRUE);
    return TRUE;
}

static const char *output_of(const char *const *arguments)
{
    PsTestRun run = ps_test_run_cliv(arguments);

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpstr(run.out, !=, "");
    return run.out;
}

static void test_frame(gconstpointer data)
{
    const Language *language = data;

    if (!speak(language))
        return;
    write_logs();
    const char *html = output_of((const char *[]){"analyze", "a.csv", "more", "--html", "-", NULL});

    for (const char *const *part = language->frame; *part != NULL; part++)
        ps_assert_contains(html, *part);
}

/* The entries of a catalog, with each string on one line. */
static GStrv read_entries(const Language *language)
{
    const char *text = ps_test_read(ps_test_fixture(language->catalog));
    g_auto(GStrv) pieces = g_strsplit(text, "\"\n\"", -1);
    g_autofree char *joined = g_strjoinv("", pieces);

    return g_strsplit(joined, "\n\n", -1);
}

static char *translate(const Language *language, const char *message)
{
    g_auto(GStrv) entries = read_entries(language);
    g_autofree char *start = g_strdup_printf("msgid \"%s\"\nmsgstr \"", message);

    for (GStrv entry = entries; *entry != NULL; entry++) {
        if (g_str_has_prefix(*entry, start)) {
            const char *text = *entry + strlen(start);

            return g_strndup(text, (gsize)(strrchr(text, '"') - text));
        }
    }
    g_error("%s does not translate \"%s\"", language->catalog, message);
}

/* A title and advice from a knowledge file, an event's meaning, and a rule's name and advice. */
static void test_findings(gconstpointer data)
{
    static const char *const messages[] = {
        "The processors were saturated",
        "Watch the processes in Resource Monitor when it recurs, or log them all.",
        "A disk request had to be retried.",
        "The processors are more than 90% busy",
        "Give the times and the device to whoever runs the storage.",
    };
    const char *const command[] = {"analyze", "a.csv", "more", "--html", "-", NULL};
    const Language *language = data;

    if (!speak(&english))
        return;
    write_logs();
    const char *original = output_of(command);

    if (!speak(language))
        return;
    const char *html = output_of(command);

    for (gsize i = 0; i < G_N_ELEMENTS(messages); i++) {
        g_autofree char *translation = translate(language, messages[i]);

        ps_assert_contains(original, messages[i]);
        g_assert_cmpstr(translation, !=, "");
        ps_assert_contains(html, translation);
        g_assert_null(strstr(html, messages[i]));
    }
}

/* The number is a 64-bit one, whose format gettext adapts to the system. */
static void test_notes(void)
{
    if (!speak(&german))
        return;
    write_logs();
    ps_test_write("more/b.log",
                  "#Fields: date time cs-uri-stem sc-status time-taken\n"
                  "2025-03-20 10:02:00 /b 200 12\ncut\ncut\n2025-03-20 10:03:00 /b 200 12\n",
                  -1);
    ps_assert_contains(output_of((const char *[]){"analyze", "a.csv", "more", "--html", "-", NULL}),
                       "wurden übersprungen (insgesamt 2)");
    ps_assert_contains(output_of((const char *[]){"analyze", "a.csv", "more", "--json", "-", NULL}),
                       "were skipped (2 in all)");
}

/* A reason with and without a line, a phrase within a reason, and a flaw within a note. Anonymising
 * rewrites these messages, which must neither undo their translation nor keep a name in it. */
static void test_reasons(gconstpointer option)
{
    static const char *const parts[] = {
        "wurde nicht gelesen: Das Datum in „",
        "übersprungen. Die Datei hat eine Kopfzeile, aber keine Messpunkte",
        "übersprungen. Dies ist eine Excel-Arbeitsmappe",
        "ist keine Zahl und gilt als fehlend",
    };

    if (!speak(&german))
        return;
    ps_test_write("logs/a.csv",
                  "Time,\\\\ZZHOST\\Memory\\Available MBytes\n2025-03-20 10:00:00,900\n"
                  "2025-03-20 10:00:15,#DIV/0!\n2025-03-20 10:00:30,900\n",
                  -1);
    ps_test_write("logs/b.csv",
                  "Time,\\\\ZZHOST\\Memory\\Pages/sec\n3/4/2025 10:00:00,1\n3/4/2025 10:00:15,1\n",
                  -1);
    ps_test_write("logs/c.csv", "\"(PDH-CSV 4.0)\",\"\\\\OTHER\\Memory\\Pages/sec\"\n", -1);
    ps_test_write("logs/d.xlsx", "A workbook is known by its name.", -1);

    const char *html = output_of((const char *[]){"analyze", "logs", "--html", "-", option, NULL});
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        ps_assert_contains(html, parts[i]);
    g_assert_cmpint(strstr(html, "ZZHOST") == NULL, ==, option != NULL);
    ps_assert_contains(output_of((const char *[]){"analyze", "logs", "--json", "-", option, NULL}),
                       "The file has a header but no samples");
}

/* These are put together from parts, and English in JSON. */
static void test_composed_texts(gconstpointer language)
{
    static const char *const parts[] = {"The log lacks", "was logged", " on WEB1"};

    write_logs();
    ps_test_write("more/b.log",
                  "#Fields: date time s-sitename s-computername cs-uri-stem sc-status time-taken\n"
                  "2025-03-20 10:02:00 W3SVC2 WEB1 /b 200 12\n",
                  -1);
    if (!speak(language))
        return;

    const char *html = output_of((const char *[]){"analyze", "a.csv", "more", "--html", "-", NULL});
    const char *json = output_of((const char *[]){"analyze", "a.csv", "more", "--json", "-", NULL});
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        ps_assert_contains(json, parts[i]);
        ps_assert_lacks(html, parts[i]);
    }
}

static void test_reason_of_the_only_file(void)
{
    if (!speak(&german))
        return;
    ps_test_write("c.csv", "\"(PDH-CSV 4.0)\",\"\\\\OTHER\\Memory\\Pages/sec\"\n", -1);
    ps_assert_contains(ps_test_run_cli("analyze", "c.csv", NULL).err,
                       "c.csv: Die Datei hat eine Kopfzeile, aber keine Messpunkte");
}

static void test_decimals_in_notes(void)
{
    if (!speak(&german))
        return;
    ps_test_write("a.csv",
                  "Time,\\\\HOST\\Memory\\Available MBytes\n2025-03-20 10:00:00,900\n"
                  "2025-03-20 10:00:15,-1.25\n2025-03-20 10:00:30,900\n",
                  -1);
    ps_assert_contains(ps_test_run_cli("analyze", "a.csv", "--json", "a.json", NULL).err,
                       " -1,25 ");
    ps_assert_contains(ps_test_read(ps_test_path("a.json")), " -1.25 ");
}

/* The findings keep their language, and either side of the report may be the translated one. */
static void test_case_of_another_language(void)
{
    ps_test_write_cpu_log("a.csv", "WEB1", 95);
    if (!speak(&german))
        return;
    output_of((const char *[]){"analyze", "a.csv", "--case", "de.perfsleuth", NULL});
    ps_assert_lacks(output_of((const char *[]){"report", "de.perfsleuth", "--html", "-", NULL}),
                    "Fall erneut aus");
    if (!speak(&english))
        return;
    output_of((const char *[]){"analyze", "a.csv", "--case", "en.perfsleuth", NULL});

    const char *html = output_of((const char *[]){"report", "de.perfsleuth", "--html", "-", NULL});
    ps_assert_contains(html, "Run the case again");
    ps_assert_contains(html, "by a language model");
    speak(&german);
    html = output_of((const char *[]){"report", "en.perfsleuth", "--html", "-", NULL});
    ps_assert_contains(html, "Fall erneut aus");
    ps_assert_contains(html, "von einem Sprachmodell");
}

static void assert_placeholders_are_in(const char *text, const char *other)
{
    for (const char *open = text; (open = strchr(open, '{')) != NULL; open++) {
        g_autofree char *placeholder = g_strndup(open, strcspn(open, "}") + 1);

        ps_assert_contains(other, placeholder);
    }
}

/* Returns how many translations with placeholders the entry has. Both languages have the plural
 * forms of English, so the first form belongs to msgid and the second to msgid_plural. */
static guint check_placeholders(const char *entry)
{
    g_auto(GStrv) lines = g_strsplit(entry, "\n", -1);
    const char *one = "", *many = "";
    guint count = 0;

    for (GStrv line = lines; *line != NULL; line++) {
        if (g_str_has_prefix(*line, "msgid ")) {
            one = *line;
        } else if (g_str_has_prefix(*line, "msgid_plural ")) {
            many = *line;
        } else if (g_str_has_prefix(*line, "msgstr") && !g_str_has_suffix(*line, " \"\"")) {
            const char *message = g_str_has_prefix(*line, "msgstr[1]") ? many : one;

            assert_placeholders_are_in(message, *line);
            assert_placeholders_are_in(*line, message);
            count += strchr(message, '{') != NULL;
        }
    }
    return count;
}

/* A text is left out when one of its placeholders has no value, so a translation with other
 * placeholders would lose a sentence or choose another title. Fuzzy entries are never used. */
static void test_placeholders(gconstpointer data)
{
    g_auto(GStrv) entries = read_entries(data);
    guint count = 0;

    for (GStrv entry = entries; *entry != NULL; entry++) {
        if (strstr(*entry, "#, fuzzy") == NULL)
            count += check_placeholders(*entry);
    }
    g_assert_cmpuint(count, >, 100);
}

/* A string that was never marked would stay English without any warning. */
static void test_column_titles(void)
{
    const char *catalog = ps_test_read(ps_test_fixture(german.catalog));

    write_logs();

    PsInput *inputs[] = {ps_test_open_input(ps_test_path("more/a.etl")),
                         ps_test_open_input(ps_test_path("more/a.pml")),
                         ps_test_open_input(ps_test_path("more/a.log")),
                         ps_test_open_input(ps_test_path("more/events.csv")), NULL};
    const GPtrArray *tables = ps_test_read_evidence(inputs, NULL, NULL)->tables;
    g_assert_cmpuint(tables->len, >, 20);
    for (guint i = 0; i < tables->len; i++) {
        const PsTable *table = tables->pdata[i];

        for (guint k = 0; k <= table->column_count; k++) {
            g_autofree char *entry = g_strdup_printf(
                "msgid \"%s\"", k < table->column_count ? table->columns[k].title : table->title);

            ps_assert_contains(catalog, entry);
        }
    }
}

static void test_machine_readable(void)
{
    static const char *const commands[][6] = {
        {"analyze", "a.csv", "more", "--json", "-"}, {"analyze", "a.csv", "more", "--xml", "-"},
        {"info", "a.csv", "more", "--json", "-"},    {"stats", "a.csv", "--json", "-"},
        {"convert", "a.csv", "--output", "-"},
    };
    const Language *const others[] = {&german, &spanish};

    write_logs();
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!speak(&english))
            return;
        const char *expected = output_of(commands[i]);

        for (gsize other = 0; other < G_N_ELEMENTS(others); other++) {
            if (!speak(others[other]))
                return;
            g_assert_cmpstr(output_of(commands[i]), ==, expected);
        }
    }
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_data_func("/languages/frame/english", &english, test_frame);
    g_test_add_data_func("/languages/frame/german", &german, test_frame);
    g_test_add_data_func("/languages/frame/spanish", &spanish, test_frame);
    g_test_add_data_func("/languages/findings/german", &german, test_findings);
    g_test_add_data_func("/languages/findings/spanish", &spanish, test_findings);
    g_test_add_data_func("/languages/placeholders/german", &german, test_placeholders);
    g_test_add_data_func("/languages/placeholders/spanish", &spanish, test_placeholders);
    g_test_add_func("/languages/notes", test_notes);
    g_test_add_data_func("/languages/reasons/plain", NULL, test_reasons);
    g_test_add_data_func("/languages/reasons/anonymised", "--anonymize", test_reasons);
    g_test_add_func("/languages/reasons/only-file", test_reason_of_the_only_file);
    g_test_add_data_func("/languages/composed/german", &german, test_composed_texts);
    g_test_add_data_func("/languages/composed/spanish", &spanish, test_composed_texts);
    g_test_add_func("/languages/decimals-in-notes", test_decimals_in_notes);
    g_test_add_func("/languages/case-of-another-language", test_case_of_another_language);
    g_test_add_func("/languages/column-titles", test_column_titles);
    g_test_add_func("/languages/machine-readable", test_machine_readable);
    return g_test_run();
}
