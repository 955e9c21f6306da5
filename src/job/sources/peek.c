/* Asks the readers' peeks for the ends of each file on disk. */
#include "job/sources/peek.h"

#include "input/archives/archive.h"
#include "input/expansion/folder.h"
#include "readers/dispatch/formats.h"

typedef struct {
    PsReadOptions options;
    GPtrArray *paths;
    PsRange *ranges; /* For each path; PS_RANGE_ALL where it is no counter log. */
} Peek;

/* A link to a folder within a folder may make a loop, and is left to the survey. */
static gboolean list_files(GPtrArray *files, GStrv paths, gboolean were_found, PsWork *work)
{
    for (guint i = 0; i < ps_job_list_count(paths); i++) {
        if (!g_file_test(paths[i], G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(files, g_strdup(paths[i]));
            continue;
        }

        gboolean may_loop = were_found && g_file_test(paths[i], G_FILE_TEST_IS_SYMLINK);
        g_auto(GStrv) entries = may_loop ? NULL : ps_folder_list(paths[i], NULL);

        if (entries == NULL || !ps_work_continue(work, NULL) ||
            !list_files(files, entries, TRUE, work))
            return FALSE;
    }
    return TRUE;
}

/* Other evidence has no part in the range, and neither has a stray file in a folder. */
static gboolean peek_file(gsize index, guint worker, gpointer data, GError **error)
{
    Peek *self = data;
    g_autoptr(PsInput) input = ps_input_open(self->paths->pdata[index], error);

    self->ranges[index] = PS_RANGE_ALL;
    if (input == NULL)
        return FALSE;
    if (ps_archive_sniff(input)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, "It must be unpacked.");
        return FALSE;
    }

    g_autoptr(PsInput) head = ps_input_new_cached(input, PS_READER_HEAD_SIZE);
    const PsReader *reader = ps_reader_find(head);
    g_auto(PsPeek) peek = PS_PEEK_INIT;
    if (reader == NULL || reader->read_counters == NULL)
        return TRUE;
    peek.wants_range = TRUE;
    reader->peek(head, &self->options, &peek);
    self->ranges[index] = peek.range;
    if (peek.range.begin == PS_TIME_NONE)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, "It must be read.");
    return peek.range.begin != PS_TIME_NONE;
}

gboolean ps_job_peek_range(const PsJob *job, PsWork *work, PsRange *wall_range)
{
    g_return_val_if_fail(job != NULL && wall_range != NULL, FALSE);

    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    if (!list_files(paths, job->files, FALSE, work))
        return FALSE;

    g_autofree PsRange *ranges = g_new(PsRange, paths->len);
    Peek self = {ps_job_get_read_options(job), paths, ranges};

    if (!ps_work_parallel(work, paths->len, peek_file, &self, NULL))
        return FALSE;
    *wall_range = (PsRange){G_MAXINT64, PS_TIME_NONE};
    for (guint i = 0; i < paths->len; i++) {
        if (ranges[i].begin != PS_TIME_NONE)
            *wall_range = (PsRange){MIN(wall_range->begin, ranges[i].begin),
                                    MAX(wall_range->end, ranges[i].end)};
    }
    return wall_range->end != PS_TIME_NONE;
}
