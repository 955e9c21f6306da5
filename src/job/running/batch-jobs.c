/* Makes a job for each machine from the list of whose each file is. */
#include "job/running/batch-jobs.h"

#include "job/sources/sources-private.h"

typedef struct {
    PsJob *job;
    GStrvBuilder *files;
    GStrvBuilder *assignments;
    GHashTable *paths;
} Draft;

static void free_draft(gpointer data)
{
    Draft *draft = data;

    g_strv_builder_unref(draft->files);
    g_strv_builder_unref(draft->assignments);
    g_hash_table_unref(draft->paths);
    g_free(draft);
}

static Draft *new_draft(const PsJob *model, const char *computer)
{
    Draft *draft = g_new(Draft, 1);
    PsJob own = *model;

    own.files = own.assignments = NULL;
    own.name = NULL;
    own.computer = (char *)computer;
    *draft = (Draft){ps_job_copy(&own), g_strv_builder_new(), g_strv_builder_new(),
                     g_hash_table_new(g_str_hash, g_str_equal)};
    ps_job_redirect(draft->job, model->output_dir != NULL ? model->output_dir : ".");
    return draft;
}

/* Run alone, the job does not see the other machines' files, by which its own were told. So it is
 * given those that do not name it. */
static void add_file(Draft *self, const PsJobSourceFile *source)
{
    const PsOwnedFile *file = &source->file;
    const char *computer = self->job->computer;
    g_autofree char *host = ps_computer_name_get_host(computer);

    if (g_hash_table_add(self->paths, source->path))
        g_strv_builder_add(self->files, source->path);
    if (*computer != '\0' && file->computers[1] == NULL &&
        (file->reason != PS_OWNER_NAMED || strcmp(host, computer) != 0)) {
        g_autofree char *assignment = g_strconcat(file->place, "=", computer, NULL);

        g_strv_builder_add(self->assignments, assignment);
    }
}

static PsJob *finish_draft(Draft *self, PsAnonymizer *anonymizer)
{
    PsJob *job = self->job;

    job->files = g_strv_builder_end(self->files);
    job->assignments = g_strv_builder_end(self->assignments);
    if (job->assignments[0] == NULL)
        g_clear_pointer(&job->assignments, g_strfreev);

    /* An anonymized report is named for the alias that it shows inside. */
    if (anonymizer != NULL && *job->computer != '\0')
        job->name = ps_anonymizer_rename(job->computer, anonymizer);
    return job;
}

static int compare_titles(gconstpointer a, gconstpointer b)
{
    g_autofree char *left = ps_job_get_title(*(const PsJob *const *)a);
    g_autofree char *right = ps_job_get_title(*(const PsJob *const *)b);

    return g_ascii_strcasecmp(left, right);
}

GPtrArray *ps_batch_make_jobs(const PsJob *job, const PsJobSources *sources)
{
    g_return_val_if_fail(job != NULL && sources != NULL, NULL);

    g_autoptr(GHashTable) drafts =
        g_hash_table_new_full(ps_name_hash, ps_name_equal, NULL, free_draft);
    for (guint i = 0; i < sources->private->files->len; i++) {
        const PsJobSourceFile *file = sources->private->files->pdata[i];

        for (char **computer = file->file.computers; *computer != NULL; computer++) {
            if (!g_hash_table_contains(drafts, *computer))
                g_hash_table_insert(drafts, *computer, new_draft(job, *computer));
            add_file(g_hash_table_lookup(drafts, *computer), file);
        }
    }

    GPtrArray *jobs = g_ptr_array_new_with_free_func((GDestroyNotify)ps_job_free);
    GHashTableIter iter;
    gpointer draft;
    for (g_hash_table_iter_init(&iter, drafts); g_hash_table_iter_next(&iter, NULL, &draft);)
        g_ptr_array_add(jobs, finish_draft(draft, sources->anonymizer));
    g_ptr_array_sort(jobs, compare_titles);
    return jobs;
}
