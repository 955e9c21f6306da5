/* Finds out what a file is, before an output replaces it. */
#include "job/writing/output-guard.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/signature.h"
#include "input/text/encoding.h"
#include "job/sources/sources.h"
#include "job/writing/case-container.h"
#include "knowledge/knowledge.h"

/* In an XML report, the first results come within the text of its threshold files. */
#define SNIFF_SIZE (1 << 20)

static char *get_file_id(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

    return info != NULL ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE)
                        : NULL;
}

static gboolean is_file(const char *path, const char *id)
{
    g_autofree char *own = get_file_id(path);

    return g_strcmp0(own, id) == 0;
}

static gboolean lies_in_folder(const char *path, const char *folder)
{
    g_autofree char *id = get_file_id(folder);
    g_autofree char *parent = g_canonicalize_filename(path, NULL);

    while (id != NULL && !is_file(parent, id)) {
        g_autofree char *child = g_steal_pointer(&parent);

        parent = g_path_get_dirname(child);
        if (g_str_equal(parent, child))
            return FALSE;
    }
    return id != NULL;
}

/* An earlier report in a folder of logs is no input, and may be replaced. */
static gboolean leads_to_file(const char *argument, const char *path, const char *id)
{
    return is_file(argument, id) || (lies_in_folder(path, argument) && ps_path_may_be_log(path));
}

static gboolean list_holds_file(GStrv list, const char *path, const char *id)
{
    for (guint i = 0; i < ps_job_list_count(list); i++) {
        g_auto(GStrv) parts = g_strsplit(list[i], ";", -1);

        if (leads_to_file(list[i], path, id))
            return TRUE;
        for (GStrv part = parts; *part != NULL; part++) {
            if (*g_strstrip(*part) != '\0' && leads_to_file(*part, path, id))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_input(const PsJob *job, const char *path)
{
    g_autofree char *id = get_file_id(path);
    char *others[] = {job->password_file, job->logo_file};

    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (id != NULL && others[i] != NULL && is_file(others[i], id))
            return TRUE;
    }
    return id != NULL &&
           (list_holds_file(job->files, path, id) || list_holds_file(job->baselines, path, id) ||
            list_holds_file(job->thresholds, path, id) ||
            list_holds_file(job->knowledge, path, id));
}

/* By its text and not by loading it, since a file with a mistake in it is as worth keeping. An XML
 * report, also PAL's own, has the same root, and is told apart by its results. */
static gboolean is_threshold_file(const char *path)
{
    g_autoptr(PsFile) file = ps_file_open(path, NULL);
    g_autofree char *bytes = g_malloc(SNIFF_SIZE);
    gssize size = file != NULL ? ps_file_read_at(file, 0, bytes, SNIFF_SIZE, NULL) : -1;
    g_autofree char *text = size > 0 ? ps_text_decode(bytes, size, NULL, NULL) : NULL;

    return text != NULL && g_regex_match_simple("<PAL[\\s>/]", text, G_REGEX_CASELESS, 0) &&
           strstr(text, "<COUNTERINSTANCE ") == NULL;
}

/* Says why the file must stay, or returns NULL. */
static const char *find_objection(const PsJob *job, const char *path, PsReplace allowed)
{
    if (g_str_equal(path, "-") || ps_platform_is_device(path) ||
        !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    if (job != NULL && is_input(job, path))
        return "this file is also an input, and would be lost. Choose another name.";
    if (ps_file_has_signature(path))
        return NULL;
    if (ps_file_has_case_header(path))
        return allowed == PS_REPLACE_CASE
                   ? NULL
                   : "this file is a case, and would be lost. Choose another name.";
    if (ps_knowledge_is_file(path))
        return "this file holds rules of diagnosis, and would be lost. Choose another name.";
    if (is_threshold_file(path))
        return allowed == PS_REPLACE_RULES
                   ? NULL
                   : "this file holds rules, and would be lost. Choose another name.";
    if (allowed != PS_REPLACE_LOG && ps_path_may_be_log(path))
        return "this file is a log or an archive, and would be lost. Choose another name.";
    return NULL;
}

gboolean ps_output_guard_check(const PsJob *job, const char *path, PsReplace allowed,
                               GError **error)
{
    g_return_val_if_fail(path != NULL, FALSE);

    const char *objection = find_objection(job, path, allowed);
    g_autofree char *name = g_filename_display_name(path);

    if (objection != NULL)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, "%s: %s", name, objection);
    return objection == NULL;
}
