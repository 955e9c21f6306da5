/* Names, opens and commits the outputs of a job. */
#include "job/running/destination.h"

#include <glib/gstdio.h>

#include "base/paths.h"
#include "job/writing/output-guard.h"

typedef struct {
    PsOutput *output; /* NULL for a format that is not wanted. */
    char *path;
    gboolean is_numbered; /* We chose its name, so it must not replace anything. */
} Target;

struct PsDestination {
    Target targets[PS_JOB_OUTPUT_COUNT];
    char *stem;       /* The folder and the name of the numbered files. */
    guint number;     /* The first that was free for all of them. */
    char *own_folder; /* Made for a case, and removed again if it stays empty. */
};

static char *add_number(const char *stem, guint number)
{
    return number > 1 ? g_strdup_printf("%s-%u", stem, number) : g_strdup(stem);
}

static char *build_path(const PsDestination *self, PsJobOutput output, guint number)
{
    g_autofree char *stem = add_number(self->stem, number);

    return g_strconcat(stem, ".", ps_job_output_get_extension(output), NULL);
}

static gboolean is_folder_taken(const PsDestination *self, guint number)
{
    g_autofree char *folder = add_number(self->stem, number);

    return g_file_test(folder, G_FILE_TEST_EXISTS);
}

static gboolean is_file_taken(const PsDestination *self, guint number)
{
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        g_autofree char *path = build_path(self, output, number);

        if (self->targets[output].is_numbered && g_file_test(path, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    return FALSE;
}

/* By doubling and halving, since thousands of jobs of one name would each try every number. */
static guint find_number(const PsDestination *self,
                         gboolean (*is_taken)(const PsDestination *, guint))
{
    guint taken = 0;
    guint free = 1;

    for (; free < G_MAXINT / 2 && is_taken(self, free); free *= 2)
        taken = free;
    while (free - taken > 1) {
        guint middle = (taken + free) / 2;

        *(is_taken(self, middle) ? &taken : &free) = middle;
    }
    return free;
}

/* Creating a folder or a file is the one test of a free name that two jobs cannot both pass. */
static gboolean claim_from(PsDestination *self, guint first,
                           gboolean (*claim)(PsDestination *, guint, GError **), GError **error)
{
    for (guint number = first;; number++) {
        g_autoptr(GError) failure = NULL;

        if (claim(self, number, &failure))
            return TRUE;
        if (!g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
    }
}

static gboolean claim_folder(PsDestination *self, guint number, GError **error)
{
    g_autofree char *path = add_number(self->stem, number);
    g_autofree char *name = g_path_get_basename(self->stem);
    g_autoptr(GFile) folder = g_file_new_for_path(path);

    if (!g_file_make_directory(folder, NULL, error))
        return FALSE;
    g_free(self->stem);
    self->stem = g_build_filename(path, name, NULL);
    self->own_folder = g_steal_pointer(&path);
    return TRUE;
}

static gboolean choose_names(PsDestination *self, const PsJob *job, GError **error)
{
    g_autofree char *name = job->name != NULL && *job->name != '\0'
                                ? ps_paths_make_safe_name(job->name)
                                : ps_job_get_default_name(job);
    g_autofree char *stem =
        g_build_filename(job->output_dir != NULL ? job->output_dir : ".", name, NULL);
    gboolean uses_folder = FALSE;

    self->stem = g_canonicalize_filename(stem, NULL);
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++)
        uses_folder |= self->targets[output].is_numbered = ps_job_writes_into_folder(job, output);
    if (uses_folder && job->output_dir != NULL && !ps_paths_make_folder(job->output_dir, error))
        return FALSE;
    self->number = find_number(self, is_file_taken);
    return TRUE;
}

PsDestination *ps_destination_open(const PsJob *job, GError **error)
{
    g_return_val_if_fail(job != NULL, NULL);

    g_autoptr(PsDestination) self = g_new0(PsDestination, 1);

    if (!choose_names(self, job, error))
        return NULL;
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        Target *target = &self->targets[output];
        PsReplace allowed = output == PS_JOB_OUTPUT_CASE ? PS_REPLACE_CASE : PS_REPLACE_REPORT;

        target->path = target->is_numbered ? build_path(self, output, self->number)
                                           : g_strdup(ps_job_get_output_file(job, output));
        if (target->path == NULL)
            continue;
        if ((!target->is_numbered && !ps_output_guard_check(job, target->path, allowed, error)) ||
            (target->output = ps_output_open(target->path, error)) == NULL)
            return NULL;
    }
    return g_steal_pointer(&self);
}

void ps_destination_free(PsDestination *self)
{
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        g_clear_pointer(&self->targets[output].output, ps_output_free);
        g_free(self->targets[output].path);
    }
    if (self->own_folder != NULL)
        g_rmdir(self->own_folder);
    g_free(self->own_folder);
    g_free(self->stem);
    g_free(self);
}

gboolean ps_destination_make_folder(PsDestination *self, GError **error)
{
    Target *target = &self->targets[PS_JOB_OUTPUT_CASE];

    if (!target->is_numbered || self->own_folder != NULL)
        return TRUE;
    if (!claim_from(self, find_number(self, is_folder_taken), claim_folder, error))
        return FALSE;
    self->number = 1;
    g_free(target->path);
    target->path = build_path(self, PS_JOB_OUTPUT_CASE, self->number);
    return TRUE;
}

const char *ps_destination_get_path(const PsDestination *self, PsJobOutput output)
{
    return self->targets[output].path;
}

static void release_claims(PsDestination *self, PsJobOutput first, PsJobOutput end)
{
    for (PsJobOutput output = first; output < end; output++) {
        if (self->targets[output].is_numbered)
            g_unlink(self->targets[output].path);
    }
}

static gboolean claim_files(PsDestination *self, guint number, GError **error)
{
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        Target *target = &self->targets[output];

        if (!target->is_numbered)
            continue;
        g_free(target->path);
        target->path = build_path(self, output, number);

        g_autoptr(GFile) file = g_file_new_for_path(target->path);
        g_autoptr(GFileOutputStream) stream = g_file_create(file, 0, NULL, error);
        if (stream == NULL) {
            release_claims(self, 0, output);
            return FALSE;
        }
    }
    return TRUE;
}

GStrv ps_destination_write(PsDestination *self, const PsCaseContents *contents, PsWork *work,
                           GError **error)
{
    g_return_val_if_fail(self != NULL && contents != NULL, NULL);

    g_autoptr(GStrvBuilder) written = g_strv_builder_new();

    for (PsJobOutput format = 0; format < PS_JOB_OUTPUT_COUNT; format++) {
        PsOutput *output = self->targets[format].output;

        if (output != NULL && !(ps_case_contents_write(contents, format, output, work, error) &&
                                ps_output_flush(output, error)))
            return NULL;
    }
    if (!ps_log_check(contents->results->log, error) ||
        (contents->results->baseline != NULL &&
         !ps_log_check(contents->results->baseline, error)) ||
        !ps_work_continue(work, error) || !ps_destination_make_folder(self, error) ||
        !claim_from(self, self->number, claim_files, error))
        return NULL;

    for (PsJobOutput format = 0; format < PS_JOB_OUTPUT_COUNT; format++) {
        const Target *target = &self->targets[format];

        if (target->output == NULL)
            continue;
        if (target->is_numbered ? !ps_output_commit_as(target->output, target->path, error)
                                : !ps_output_commit(target->output, error)) {
            release_claims(self, format, PS_JOB_OUTPUT_COUNT);
            return NULL;
        }
        g_strv_builder_add(written, target->path);
    }
    return g_strv_builder_end(written);
}
