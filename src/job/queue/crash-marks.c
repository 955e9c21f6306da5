/* Writes and reads the file of the running jobs. */
#include "job/queue/crash-marks.h"

#include <glib/gstdio.h>

struct PsCrashMarks {
    GMutex lock;
    char *path;
    GPtrArray *marks; /* Each "POSITION DIGEST", a line of the file. */
};

PsCrashMarks *ps_crash_marks_new(const char *path)
{
    PsCrashMarks *self = g_new0(PsCrashMarks, 1);

    g_mutex_init(&self->lock);
    self->path = g_strdup(path);
    self->marks = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    return self;
}

void ps_crash_marks_free(PsCrashMarks *self)
{
    g_mutex_clear(&self->lock);
    g_ptr_array_unref(self->marks);
    g_free(self->path);
    g_free(self);
}

/* Of the logs alone, since `queue --output-dir` changes the outputs before they are saved. */
static char *digest(const PsJob *job)
{
    g_autofree char *files = job->files != NULL ? g_strjoinv("\n", job->files) : g_strdup("");

    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, files, -1);
}

char *ps_crash_mark_new(const PsJob *job, guint position)
{
    g_autofree char *sum = digest(job);

    return g_strdup_printf("%u %s", position, sum);
}

/* It need only outlive the process, so it is not synced to the disk. */
static void write_marks(PsCrashMarks *self)
{
    /* GLib before 2.78 would leave the end of a longer file in place. */
    g_unlink(self->path);
    if (self->marks->len == 0)
        return;

    g_autofree char *text = g_strjoinv("\n", (GStrv)self->marks->pdata);
    g_file_set_contents_full(self->path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
}

void ps_crash_marks_add(PsCrashMarks *self, const char *mark)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);

    g_ptr_array_add(self->marks, g_strdup(mark));
    write_marks(self);
}

void ps_crash_marks_remove(PsCrashMarks *self, const char *mark)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);
    guint position = 0;

    if (g_ptr_array_find_with_equal_func(self->marks, mark, g_str_equal, &position))
        g_ptr_array_remove_index(self->marks, position);
    write_marks(self);
}

void ps_crash_marks_reset(PsCrashMarks *self)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);

    write_marks(self);
}

static gboolean has_digest(gconstpointer job, gconstpointer sum)
{
    g_autofree char *own = job != NULL ? digest(job) : NULL;

    return g_strcmp0(own, sum) == 0;
}

GArray *ps_crash_marks_find(PsCrashMarks *self, const GPtrArray *jobs)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree char *text = NULL;

    if (!g_file_get_contents(self->path, &text, NULL, NULL))
        return positions;

    g_auto(GStrv) marks = g_strsplit(text, "\n", -1);
    for (GStrv mark = marks; *mark != NULL; mark++) {
        char *sum = NULL;
        guint position = (guint)g_ascii_strtoull(*mark, &sum, 10);

        /* The job may have been moved since it started. */
        g_strstrip(sum);
        if ((position < jobs->len && has_digest(jobs->pdata[position], sum)) ||
            g_ptr_array_find_with_equal_func((GPtrArray *)jobs, sum, has_digest, &position))
            g_array_append_val(positions, position);
    }
    return positions;
}
