/* PAL's files, written anew by the editor, hold the same XML and give the same results. */
#include "support/support.h"

#include "base/paths.h"
#include "support/json.h"
#include "threshold/edit/changes.h"

#include <libxml/c14n.h>
#include <libxml/parser.h>

/* Canonical XML, comments included, by libxml2's own reader and writer. */
static char *canonicalize(const char *path)
{
    xmlDoc *document = xmlReadFile(path, NULL, XML_PARSE_NONET);
    xmlChar *text = NULL;

    g_assert_nonnull(document);
    g_assert_cmpint(xmlC14NDocDumpMemory(document, NULL, XML_C14N_1_0, NULL, 1, &text), >, 0);

    char *copy = g_strdup((const char *)text);
    xmlFree(text);
    xmlFreeDoc(document);
    return copy;
}

static void rewrite(const char *path)
{
    g_autoptr(PsEditedFile) document = ps_edited_file_new();
    g_autofree char *before = canonicalize(path);
    g_autoptr(PsFileSnapshot) opened = ps_file_snapshot_open(path, NULL);

    ps_edited_file_open(document, opened);
    ps_edited_file_write(document, "@TOUCHED", "True");
    ps_edited_file_end_step(document);
    ps_edited_file_write(document, "@TOUCHED", "");
    g_assert_true(ps_edited_file_can_undo(document));

    g_autoptr(PsFileSnapshot) changed = ps_edited_file_take_snapshot(document);
    g_autoptr(PsFileSnapshot) written = ps_file_snapshot_save(changed, path, NULL);
    g_assert_nonnull(written);

    g_autofree char *after = canonicalize(path);
    g_assert_true(g_str_equal(before, after));
}

/* Lines in messages may differ, since each tag is now on one line. */
static char *analyse(const GPtrArray *paths)
{
    g_autofree char *sample = ps_paths_get_data("samples/synthetic-web-server.csv");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add_many(builder, "analyze", sample, "--json", "-", NULL);
    for (guint i = 0; i < paths->len; i++)
        g_strv_builder_add_many(builder, "--thresholds", paths->pdata[i], NULL);

    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    PsTestRun run = ps_test_run_cliv((const char *const *)arguments);
    g_autoptr(GRegex) lines = g_regex_new("\\.xml:\\d+", 0, 0, NULL);

    g_assert_cmpint(run.status, ==, 0);

    g_autofree char *analyses = json_to_string(ps_test_json(run.out, "analyses"), FALSE);
    ps_assert_contains(analyses, "\"condition\":\"critical\"");
    return g_regex_replace_literal(lines, analyses, -1, 0, "", 0, NULL);
}

static void test_pal_files(void)
{
    const char *folder = ps_test_pal_thresholds();

    if (folder == NULL)
        return;

    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(files)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(PsThresholdFile) file =
            g_str_has_suffix(name, ".xml") ? ps_threshold_file_load(path, NULL) : NULL;
        g_autofree char *bytes = NULL;
        gsize size;

        if (file != NULL && g_file_get_contents(path, &bytes, &size, NULL))
            g_ptr_array_add(paths, (char *)ps_test_write(name, bytes, (gssize)size));
    }
    g_assert_cmpuint(paths->len, ==, 72);

    g_autofree char *before = analyse(paths);
    for (guint i = 0; i < paths->len; i++)
        rewrite(paths->pdata[i]);

    g_autofree char *after = analyse(paths);
    g_assert_true(g_str_equal(before, after));
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/edit/pal-files", test_pal_files);
    return g_test_run();
}
