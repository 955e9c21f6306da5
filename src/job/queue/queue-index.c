/* Chooses the names of index pages, and gathers their rows. */
#include "job/queue/queue-index.h"

#include "base/paths.h"
#include "base/signature.h"
#include "job/queue/queue-entry-private.h"
#include "report/batch-index.h"

static gboolean has_index(gconstpointer entry, gconstpointer path)
{
    return g_strcmp0(((const PsQueueEntry *)entry)->index, path) == 0;
}

char *ps_queue_index_choose(const GPtrArray *entries, const char *folder)
{
    g_return_val_if_fail(entries != NULL, NULL);

    g_autofree char *absolute = g_canonicalize_filename(folder != NULL ? folder : ".", NULL);

    for (guint number = 1;; number++) {
        g_autofree char *name =
            number > 1 ? g_strdup_printf("index-%u.html", number) : g_strdup("index.html");
        g_autofree char *path = g_build_filename(absolute, name, NULL);

        if (!g_file_test(path, G_FILE_TEST_EXISTS) &&
            !g_ptr_array_find_with_equal_func((GPtrArray *)entries, path, has_index, NULL))
            return g_steal_pointer(&path);
    }
}

static char *get_link(const PsQueueEntry *entry, const char *folder)
{
    if (ps_job_list_count(entry->written) == 0)
        return NULL;

    g_autoptr(GFile) parent = g_file_new_for_path(folder);
    g_autoptr(GFile) report = g_file_new_for_path(entry->written[0]);
    return g_file_get_relative_path(parent, report);
}

static const char *get_problem(const PsQueueEntry *entry)
{
    if (entry->state == PS_JOB_CANCELLED)
        return "The job was cancelled.";

    /* An error names files, and through them machines. */
    return entry->error != NULL && entry->job->anonymize ? "The job failed." : entry->error;
}

gboolean ps_queue_index_write(const GPtrArray *entries, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !ps_file_has_signature(path)) {
        g_autofree char *name = g_filename_display_name(path);

        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                    "%s: this file is not our index page, and was left as it is.", name);
        return FALSE;
    }

    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PsBatchRow));

    for (guint i = 0; i < entries->len; i++) {
        const PsQueueEntry *entry = entries->pdata[i];

        if (!has_index(entry, path))
            continue;

        const PsJob *job = entry->job;
        char *title = ps_job_get_public_title(job);
        char *link = get_link(entry, folder);
        PsBatchRow row = {title, link, entry->summary, get_problem(entry)};
        g_array_append_val(rows, row);
        g_ptr_array_add(texts, title);
        g_ptr_array_add(texts, link);
    }

    g_autoptr(PsOutput) output =
        ps_paths_make_folder(folder, error) ? ps_output_open(path, error) : NULL;
    if (output == NULL)
        return FALSE;
    ps_batch_index_write((const PsBatchRow *)rows->data, rows->len, output);
    return ps_output_commit(output, error);
}
